//! The quest in the window, on the same save as the command.

mod figures;
mod map;
mod panel;

use egui::{Align, Key, Layout, Modal, Panel, TextEdit, Ui};
use popwizz_quest::{
    Action, Context, Direction, Game, MAX_NAME, Refusal, SCORED_MOVES, Status, Unit,
};
use popwizz_text::{Language, quest as words, t};

use crate::app::Go;
use crate::arcade::Arcade;
use crate::screens::Page;
use crate::widgets::{self, pressed};
use crate::{Sound, theme};

/// The lines of the story that are kept.
const STORY_LENGTH: usize = 60;

#[derive(Clone)]
enum Order {
    Rename(String),
    Hire(Unit),
    Move(Direction),
    Fight,
    Flee,
}

pub(crate) struct QuestScreen {
    /// With its status, which is long to work out in combat; or why the save cannot be read.
    saved: Result<(Game, Status), String>,
    name: String,
    story: Vec<String>,
    is_asking: bool,
}

impl QuestScreen {
    pub fn new(arcade: &mut Arcade) -> Self {
        let story = vec![t!(arcade.language, "quest-goal", moves = SCORED_MOVES)];
        let mut screen =
            Self { saved: Err(String::new()), name: String::new(), story, is_asking: false };
        screen.reload(arcade);
        screen
    }

    fn reload(&mut self, arcade: &mut Arcade) {
        self.take(arcade.host.quest(&mut |_| {}, arcade.language));
    }

    fn take(&mut self, game: Result<Game, String>) {
        self.saved = game.map(|game| {
            let status = game.status();
            self.name.clone_from(&status.name);
            (game, status)
        });
    }

    fn obey(&mut self, order: &Order, arcade: &mut Arcade) {
        let (language, mut answer) = (arcade.language, Ok((Vec::new(), None)));
        let game =
            arcade.host.quest(&mut |game| answer = carry_out(order, game, language), language);
        let Some(game) = arcade.notices.unless_failed(game) else { return };
        self.take(Ok(game));
        let (lines, sound) =
            answer.unwrap_or_else(|refusal| (vec![words::refusal(&refusal, language)], None));
        self.story.extend(lines);
        self.story.drain(..self.story.len().saturating_sub(STORY_LENGTH));
        sound.into_iter().for_each(|sound| arcade.play(sound));
    }

    fn start(&mut self, arcade: &mut Arcade) {
        let (language, started) = (arcade.language, arcade.host.start_quest(arcade.language));
        let Some((game, aside)) = arcade.notices.unless_failed(started) else { return };
        aside
            .into_iter()
            .for_each(|path| arcade.notices.warn(t!(language, "camp-aside", path = path)));
        self.story = vec![t!(language, "quest-goal", moves = SCORED_MOVES)];
        self.take(Ok(game));
    }

    pub fn show(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Option<Go> {
        // The command may have played meanwhile.
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.reload(arcade);
        }
        let language = arcade.language;
        let mut leaves = widgets::escapes(ui) && !self.is_asking;
        let mut order = self
            .saved
            .as_ref()
            .ok()
            .filter(|_| !self.is_asking)
            .and_then(|(_, status)| listen(ui, status));
        let mut restarts = false;
        Panel::top("quest-top").frame(widgets::bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                leaves |= ui.button(t!(language, "menu-back")).clicked();
                widgets::heading(ui, t!(language, "menu-quest"), theme::YELLOW);
                let field =
                    TextEdit::singleline(&mut self.name).hint_text(t!(language, "camp-name"));
                let field = ui.add(field.char_limit(MAX_NAME).desired_width(200.0));
                widgets::name_field(ui, field.id, t!(language, "camp-name"));
                if field.lost_focus() && !self.name.trim().is_empty() {
                    order = Some(Order::Rename(self.name.clone()));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    restarts = ui.button(t!(language, "camp-new")).clicked();
                });
            });
        });
        match &self.saved {
            Ok((game, status)) => {
                let side = Panel::right("quest-side")
                    .frame(widgets::bar_frame())
                    .resizable(false)
                    .exact_size(480.0);
                order = side
                    .show(ui, |ui| panel::show(ui, status, &self.story, language))
                    .inner
                    .or(order);
                map::show(ui, game, status, language);
            }
            Err(error) => {
                _ = widgets::bar_frame().show(ui, |ui| ui.colored_label(theme::BAD, error))
            }
        }
        let is_under_way = self.saved.as_ref().is_ok_and(|(_, status)| {
            status.context != Context::GameOver && status.dead_end.is_none()
        });
        self.is_asking |= restarts && is_under_way;
        if restarts && !is_under_way || self.is_asking && self.confirms(ui, language) {
            self.start(arcade);
        }
        if let Some(order) = order {
            self.obey(&order, arcade);
            ui.ctx().request_repaint();
        }
        leaves.then_some(Go::Lobby(Page::Home))
    }

    fn confirms(&mut self, ui: &Ui, language: Language) -> bool {
        let question = Modal::new(ui.scope_id().with("restart")).show(ui.ctx(), |ui| {
            ui.label(t!(language, "camp-new-question"));
            ui.horizontal(|ui| {
                ["camp-new-yes", "camp-new-no"].map(|id| ui.button(t!(language, id)).clicked())
            })
            .inner
        });
        let [yes, no] = question.inner;
        self.is_asking = !(yes || no || question.should_close());
        yes
    }
}

fn listen(ui: &Ui, status: &Status) -> Option<Order> {
    let keys = [
        (Key::ArrowUp, Action::Move, Order::Move(Direction::North)),
        (Key::ArrowDown, Action::Move, Order::Move(Direction::South)),
        (Key::ArrowRight, Action::Move, Order::Move(Direction::East)),
        (Key::ArrowLeft, Action::Move, Order::Move(Direction::West)),
        (Key::Num1, Action::Buy, Order::Hire(Unit::Warrior)),
        (Key::Num2, Action::Buy, Order::Hire(Unit::Hunter)),
        (Key::Num3, Action::Buy, Order::Hire(Unit::Wizard)),
        (Key::F, Action::Fight, Order::Fight),
        (Key::R, Action::Flee, Order::Flee),
    ];
    let is_possible = |action| widgets::is_free(ui) && status.context.actions().contains(&action);
    keys.into_iter()
        .find(|&(key, action, _)| is_possible(action) && pressed(ui, key))
        .map(|(.., order)| order)
}

/// What to tell the player, and what it sounds like.
fn carry_out(
    order: &Order,
    game: &mut Game,
    language: Language,
) -> Result<(Vec<String>, Option<Sound>), Refusal> {
    Ok(match *order {
        Order::Rename(ref name) => game.config(name).map(|()| (Vec::new(), None))?,
        Order::Hire(unit) => {
            let cost = game.buy(unit, 1)?;
            (vec![words::purchase(unit, 1, cost, &game.status(), language)], Some(Sound::Pop))
        }
        Order::Move(direction) => {
            let (step, after) = (game.move_to(direction)?, game.status());
            let sound = if after.encounter.is_some() { Sound::Crash } else { Sound::MunchUp };
            (words::step(&step, &after, language), Some(sound))
        }
        Order::Fight => {
            let battle = game.fight()?;
            let sound = if battle.won { Sound::GhostEaten } else { Sound::Caught };
            (words::battle(&battle, &game.status(), language), Some(sound))
        }
        Order::Flee => (vec![words::flight(&game.flee()?, language)], Some(Sound::Sink)),
    })
}
