//! The quest in the window, on the same save as the command.

mod figures;
mod map;
mod panel;

use egui::{Align, Key, Layout, Panel, ScrollArea, TextEdit, Ui};
use popwizz_arcade::{Arcade, Fault, Notice, Sound, quest};
use popwizz_quest::{
    Action, Context, Direction, Game, MAX_NAME, Refusal, SCORED_MOVES, Status, Unit,
};
use popwizz_text::{Language, fault, m, quest as words, t};

use crate::gamepad::Layout as Pad;
use crate::screen::{self, Go, Manner, Screen};
use crate::widgets::{self, pressed};
use crate::{form, theme};

/// The lines of the story that are kept.
const STORY_LENGTH: usize = 60;

#[derive(Clone)]
enum Order {
    Rename(String),
    Hire(Unit),
    Move(Direction),
    Fight,
    Flee,
    Restart,
}

pub(crate) struct QuestScreen {
    /// With its status, which is long to work out in combat; or why the save cannot be read.
    saved: Result<(Game, Status), Fault>,
    name: String,
    story: Vec<String>,
    is_asking: bool,
}

impl QuestScreen {
    pub fn new(arcade: &mut Arcade, language: Language) -> Self {
        let story = vec![t!(language, "quest-goal", moves = SCORED_MOVES)];
        let saved = Self::load(arcade);
        let name = saved.as_ref().map(|(_, status)| status.name.clone()).unwrap_or_default();
        Self { saved, name, story, is_asking: false }
    }

    fn load(arcade: &Arcade) -> Result<(Game, Status), Fault> {
        let game = quest::load(arcade.host.storage())?.unwrap_or_else(|| Game::new(0));
        Ok((game.clone(), game.status()))
    }

    fn obey(&mut self, order: &Order, arcade: &mut Arcade, language: Language) {
        if let Order::Restart = order {
            self.is_asking =
                self.saved.as_ref().is_ok_and(|(_, status)| quest::is_under_way(status));
            return if self.is_asking {
            } else {
                self.start(arcade, language)
            };
        }
        let seed = arcade.host.fresh_seed();
        let played =
            quest::update(arcade.host.storage(), seed, |game| carry_out(order, game, language));
        let Some((game, answer)) = arcade.notices.unless_failed(played) else { return };
        self.saved = Ok((game.clone(), game.status()));
        let (lines, sound) =
            answer.unwrap_or_else(|refusal| (vec![words::refusal(&refusal, language)], None));
        self.story.extend(lines);
        self.story.drain(..self.story.len().saturating_sub(STORY_LENGTH));
        if let Some(sound) = sound {
            arcade.sound(sound);
        }
    }

    fn start(&mut self, arcade: &mut Arcade, language: Language) {
        let seed = arcade.host.fresh_seed();
        let started = quest::start(arcade.host.storage(), seed);
        let Some((_, aside)) = arcade.notices.unless_failed(started) else { return };
        arcade.notices.extend(aside.map(Notice::QuestSetAside));
        *self = Self::new(arcade, language);
    }
}

impl Screen for QuestScreen {
    fn manner(&self) -> Manner {
        let is_over = self.saved.as_ref().is_ok_and(|it| it.1.context == Context::GameOver);
        Manner { pad: if is_over { Pad::Menu } else { Pad::Quest }, ..Manner::default() }
    }

    fn follow_focus(&mut self, has_focus: bool, arcade: &mut Arcade) {
        if has_focus {
            self.saved = Self::load(arcade);
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut screen::Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let mut leaves = !self.is_asking && widgets::escapes(ui);
        let status = self.saved.as_ref().ok().filter(|_| !self.is_asking).map(|(_, status)| status);
        let mut orders = Vec::from_iter(status.and_then(|status| listen(ui, status)));
        let (is_keyed, buttons) = (!orders.is_empty(), self.buttons());
        Panel::top("quest-top").frame(widgets::bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                leaves |= ui.button(t!(language, "menu-back")).clicked();
                if ui.max_rect().width() > 600.0 {
                    widgets::heading(ui, t!(language, "menu-quest"), theme::YELLOW);
                }
                orders.extend(self.name_field(ui, language));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    orders.extend(
                        ui.button(t!(language, "camp-new")).clicked().then_some(Order::Restart),
                    );
                });
            });
        });
        match &self.saved {
            Ok((game, status)) => {
                let room = ui.available_size();
                let is_compact = form::is_compact(ui);
                let is_upright = is_compact && room.y > room.x;
                let choices = |ui: &mut Ui| {
                    let bar = Panel::bottom("quest-choices").frame(widgets::bar_frame());
                    bar.resizable(false).show(ui, |ui| panel::choices(ui, status, language)).inner
                };
                orders.extend(is_upright.then(|| choices(ui)).flatten());
                let side = match is_upright {
                    true => Panel::bottom("quest-foot").exact_size((room.y * 0.6).round()),
                    false => {
                        Panel::right("quest-side").exact_size((room.x * 0.55).min(500.0).round())
                    }
                };
                side.frame(widgets::bar_frame()).resizable(false).show(ui, |ui| {
                    let area = ScrollArea::new([false, is_compact]).auto_shrink(false);
                    area.show(ui, |ui| {
                        orders.extend(panel::show(ui, status, &self.story, language))
                    });
                });
                orders.extend((is_compact && !is_upright).then(|| choices(ui)).flatten());
                map::show(ui, game, status, language);
            }
            Err(error) => {
                widgets::bar_frame()
                    .show(ui, |ui| ui.colored_label(theme::BAD, fault(error, language, false)));
            }
        }
        let answers = [(false, m!("camp-new-no")), (true, m!("camp-new-yes"))];
        if self.is_asking
            && let Some(restarts) =
                widgets::ask(ui, t!(language, "camp-new-question"), &answers, false, language)
        {
            self.is_asking = false;
            restarts.then(|| self.start(arcade, language));
            ui.ctx().request_repaint();
        }
        for order in orders {
            self.obey(&order, arcade, language);
            ui.ctx().request_repaint();
        }
        // Each order has a key of its own, but the buttons take each other's places.
        if !is_keyed && self.buttons() != buttons {
            arcade.guard.raise();
        }
        leaves.then_some(Go::Back)
    }
}

impl QuestScreen {
    /// Whether they are those of a fight, and whether they are those of the end.
    fn buttons(&self) -> Option<(bool, bool)> {
        let (_, status) = self.saved.as_ref().ok()?;
        Some((status.encounter.is_some(), status.context == Context::GameOver))
    }

    /// The name is saved as it is typed, so that no click or reload can lose it.
    fn name_field(&mut self, ui: &mut Ui, language: Language) -> Option<Order> {
        let field = TextEdit::singleline(&mut self.name).hint_text(t!(language, "camp-name"));
        let size = egui::vec2(
            (ui.available_width() - 150.0).clamp(60.0, 200.0),
            ui.spacing().interact_size.y,
        );
        let field = ui.add_sized(size, field.char_limit(MAX_NAME).align(egui::Align2::LEFT_CENTER));
        widgets::name_field(ui, field.id, t!(language, "camp-name"));
        if let (false, Ok((_, status))) = (field.has_focus() || field.changed(), &self.saved) {
            self.name.clone_from(&status.name);
        }
        (field.changed() && !self.name.trim().is_empty()).then(|| Order::Rename(self.name.clone()))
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
    if !widgets::is_free(ui) {
        return None;
    } else if status.context == Context::GameOver && pressed(ui, Key::Enter) {
        return Some(Order::Restart);
    }
    let is_possible = |action| status.context.actions().contains(&action);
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
        Order::Restart => (Vec::new(), None),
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
