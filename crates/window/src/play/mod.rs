//! A game being played: its rhythm from "Ready!" to "Game over", and the keys.

mod bar;
mod briefing;
pub mod hud;
mod keys;
mod overlays;

use egui::{Key, Rect, Sense, Ui, vec2};
use popwizz_arcade::{Keyboard, Pace};
use popwizz_pacman::{ActorId, Bonus, Command, Driver, Ending, Game, Log, Session, Side, Stage};
use popwizz_text::{pacman, t};

use crate::Sound;
use crate::app::Go;
use crate::arcade::Arcade;
use crate::draw::{self, Camera, Instant, Scene};
use crate::import::file_name;
use crate::widgets::{Menu, pressed};

const READY_SECONDS: f32 = 1.6;
/// After a pause, or the briefing, the player only needs a moment to find the keys.
const BREATH_SECONDS: f32 = 0.7;
const MINIMAP_SIDE: f32 = 180.0;

/// What the screen is doing. The game only ticks while it is `Running`.
#[derive(Clone, Copy, PartialEq)]
enum Beat {
    /// A life or a phase is about to start.
    Opening,
    Briefing {
        slot: usize,
    },
    Ready {
        seconds_left: f32,
    },
    Running,
    Interlude {
        seconds_left: f32,
    },
    Over,
}

pub(crate) struct Play {
    session: Session,
    beat: Beat,
    is_paused: bool,
    had_focus: bool,
    menu: Menu,
    keyboard: Keyboard,
    pace: Pace,
    scene: Scene,
    /// False once the past has been rewound, or an automaton changed in the studio.
    counts: bool,
    /// Once the game is kept, its place among the best scores.
    recorded: Option<Option<usize>>,
}

impl Play {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            beat: Beat::Opening,
            is_paused: false,
            had_focus: false,
            menu: Menu::default(),
            keyboard: Keyboard::default(),
            pace: Pace::default(),
            scene: Scene::default(),
            counts: true,
            recorded: None,
        }
    }

    /// A game that comes back from the studio, paused.
    pub fn resumed(session: Session, counts: bool) -> Self {
        Self { is_paused: true, counts, ..Self::new(session) }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Keeps the game as the last one, and enters its score, once.
    pub fn finish(&mut self, arcade: &mut Arcade) {
        if self.recorded.is_none() && self.game().now() > 0 {
            self.recorded =
                Some(arcade.record(self.session.recording(), self.session.game(), self.counts));
        }
    }

    /// A click that comes too late, such as on a bot that has just ended, does nothing.
    fn offer(&mut self, command: Command) {
        let _ = self.session.apply(command);
    }

    /// Adds a file's bots or spells. A file that the game has already is brought up to date first.
    pub fn offer_file(&mut self, command: Command) {
        if let Command::OfferBots { name, text } | Command::OfferSpells { name, text } = &command
            && let Some(script) = self.game().setup().script_in(name)
        {
            self.offer(Command::Reload { script, text: text.clone() });
        }
        self.offer(command);
    }

    pub fn reload(&mut self, path: &str, text: String, arcade: &mut Arcade) {
        let Some(script) = self.game().setup().script_in(path) else { return };
        arcade.notices.clear();
        match self.session.apply(Command::Reload { script, text: text.clone() }) {
            Ok(()) => arcade.notices.tell(t!(arcade.language, "reloaded", name = file_name(path))),
            Err(refusal) => {
                arcade.notices.fail(pacman::refusal(&refusal, path, &text, arcade.language))
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32, arcade: &mut Arcade) -> Option<Go> {
        self.listen(ui, arcade);
        if !self.is_paused {
            self.advance(seconds, arcade);
            ui.ctx().request_repaint();
        }
        let (screen, language) = (ui.max_rect(), arcade.language);
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + hud::HEIGHT);
        let (middle, hints) = rest.split_top_bottom_at_y(rest.bottom() - 34.0);
        let commands = self.draw_stage(ui, middle, arcade);
        commands.into_iter().for_each(|command| self.offer(command));
        hud::show(ui, top, self.session.game(), arcade.scores.best(), language);
        keys::hints(ui, hints, self.session.game(), self.beat, arcade);
        self.overlays(ui, screen, arcade)
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        // Tab, the arrows and Space belong to the game, not to egui's focus.
        ui.memory_mut(|memory| {
            memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
        });
        // Another automaton may give any letter a meaning of its own.
        let has_shortcuts = self.game().setup().driver() != Driver::Automaton;
        if has_shortcuts && pressed(ui, Key::M) {
            arcade.toggle_sound();
        }
        let has_focus = ui.input(|input| input.focused);
        let loses_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        let is_live =
            matches!(self.beat, Beat::Running | Beat::Ready { .. } | Beat::Interlude { .. });
        // With --watch, the player is expected to be in an editor.
        let must_wait = loses_focus
            && is_live
            && !(arcade.watches && self.game().setup().driver() != Driver::Keyboard);
        let toggles = || pressed(ui, Key::Escape) || has_shortcuts && pressed(ui, Key::P);
        if self.beat != Beat::Over && (toggles() || must_wait && !self.is_paused) {
            self.set_paused(!self.is_paused);
        }
        if self.is_paused || !matches!(self.beat, Beat::Running | Beat::Ready { .. }) {
            self.keyboard = Keyboard::default();
            return;
        }
        keys::forward(ui, &mut self.keyboard);
        if let Stage::Bonus(bonus) = self.session.game().stage()
            && let Some(command) = keys::takeover(ui, bonus, has_shortcuts)
        {
            self.offer(command);
        }
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.menu = Menu::default();
        if self.beat == Beat::Running {
            self.beat = Beat::Ready { seconds_left: BREATH_SECONDS };
        }
    }

    fn advance(&mut self, seconds: f32, arcade: &mut Arcade) {
        match &mut self.beat {
            Beat::Ready { seconds_left } | Beat::Interlude { seconds_left }
                if *seconds_left > seconds =>
            {
                *seconds_left -= seconds;
            }
            Beat::Ready { .. } => self.beat = Beat::Running,
            Beat::Opening | Beat::Interlude { .. } => self.open_round(arcade),
            Beat::Running => self.run(seconds, arcade),
            Beat::Briefing { .. } | Beat::Over => {}
        }
        self.scene.age(self.session.game(), seconds);
    }

    fn open_round(&mut self, arcade: &mut Arcade) {
        self.session.proceed();
        self.scene.clear();
        self.pace.reset();
        let game = self.session.game();
        let is_person = game.setup().driver() == Driver::Keyboard;
        self.beat = match game.stage() {
            _ if game.outcome().is_some() => Beat::Over,
            Stage::Bonus(_) if is_person && game.is_at_round_start() => Beat::Briefing { slot: 0 },
            _ => Beat::Ready { seconds_left: READY_SECONDS },
        };
        match self.beat {
            Beat::Over => {
                self.menu = Menu::default();
                self.finish(arcade);
            }
            Beat::Ready { .. } => arcade.play(Sound::Ready),
            _ => {}
        }
    }

    fn run(&mut self, seconds: f32, arcade: &mut Arcade) {
        let mut log = Log::of_events();
        self.pace.add(seconds);
        while self.game().ending().is_none() && self.game().outcome().is_none() && self.pace.take()
        {
            self.session.tick(self.keyboard.next_tick(), &mut log);
            self.scene.witness(self.session.game(), &log.events);
            log.events
                .drain(..)
                .filter_map(|event| Sound::of(&event))
                .for_each(|sound| arcade.play(sound));
        }
        let seconds_left = match (self.game().ending(), self.game().outcome()) {
            (Some(Ending::TimeUp), _) => 3.0,
            (Some(_), _) => 1.9,
            (None, Some(_)) => 0.0,
            (None, None) => return,
        };
        self.pace.reset();
        self.beat = Beat::Interlude { seconds_left };
    }

    /// Draws the field and, in the bonus phase, what goes round it. Gives what was clicked.
    fn draw_stage(&mut self, ui: &mut Ui, rect: Rect, arcade: &mut Arcade) -> Vec<Command> {
        let (game, language) = (self.session.game(), arcade.language);
        let instant = Instant::of(game, self.pace.fraction());
        let Stage::Bonus(bonus) = game.stage() else {
            self.scene.draw(&ui.painter_at(rect), game, instant, Camera::Controlled, language);
            return Vec::new();
        };
        let (field, bar) = rect.split_top_bottom_at_y(rect.bottom() - bar::HEIGHT);
        let mut commands = Vec::new();
        if let Beat::Briefing { slot: selected } = &mut self.beat {
            let starts =
                briefing::show(ui, field, game, selected, !self.is_paused, arcade, &mut commands);
            bar::show(ui, bar, game, bonus, Some(selected), language, &mut commands);
            if starts {
                self.beat = Beat::Ready { seconds_left: BREATH_SECONDS };
                arcade.play(Sound::Ready);
            }
            return commands;
        }
        let view =
            self.scene.draw(&ui.painter_at(field), game, instant, Camera::Controlled, language);
        let click = ui.interact(field, ui.scope_id().with("field"), Sense::CLICK);
        let point = click.interact_pointer_pos().filter(|_| click.clicked());
        let in_view = point.and_then(|point| {
            draw::actor_at(game, instant, &view, point, |id| id.side != Side::Ghost)
        });
        let minimap = Rect::from_min_size(
            field.right_top() + vec2(-MINIMAP_SIDE - 10.0, 10.0),
            vec2(MINIMAP_SIDE, MINIMAP_SIDE),
        );
        let on_map = draw::map::show(ui, minimap, game, bonus, 36.0, language).map(ActorId::bot);
        commands.extend(in_view.or(on_map).map(|id| toggle_control(bonus, id)));
        bar::show(ui, bar, game, bonus, None, language, &mut commands);
        commands
    }
}

/// A click on a bot takes it over; one on PacMan, or on the bot that has the keys, releases it.
fn toggle_control(bonus: &Bonus, clicked: ActorId) -> Command {
    if clicked.side == Side::Bot && bonus.controlled().id != clicked {
        Command::TakeOver(clicked.number)
    } else {
        Command::Release
    }
}
