//! The studio: try automata, watch them think, go back in time, and change them.

mod assist;
mod brief;
mod building;
mod coaching;
mod colours;
mod editor;
mod exercise;
mod field;
mod files;
mod improve;
mod inspector;
mod layout;
mod problems;
mod proofs;
mod transport;

use egui::{Key, Modifiers, Ui};
use popwizz_arcade::studio::{Claims, Farewell, Minimizing, Wish};
use popwizz_arcade::{Arcade, Arrival, Core, LiveGame, Next, Studio};
use popwizz_pacman::Game;
use popwizz_text::{Language, m, t};

use crate::draw::GameView;
use crate::gamepad::Layout;
use crate::lobby::LadderPage;
use crate::screen::{Context, Go, Manner, Screen};
use crate::{form, play, widgets};

/// A way out, which waits for an answer about unsaved text.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Back,
    Play,
    Ladder,
    Next(Next),
    Quit,
}

/// What a phone, which has room for one, shows.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Game,
    Graph,
    Text,
}

pub(crate) struct StudioScreen {
    pub studio: Studio,
    view: GameView,
    building: building::Building,
    editor: editor::Editor,
    /// Whether the role's words are on show in the place of the graph.
    shows_words: bool,
    tab: Tab,
    /// The share of the inspector's height that is above the source.
    split: f32,
    /// The seed, while it is typed.
    seed: Option<String>,
    exit: Option<Exit>,
    doubt: Option<files::Doubt>,
    improving: improve::Improving,
    claims: Claims,
    minimizing: Option<Minimizing>,
}

/// To the studio that `make` gives.
pub fn open(make: impl FnOnce(&mut Core) -> Studio + 'static) -> Go {
    Go::to(|context| StudioScreen {
        studio: make(&mut context.arcade),
        view: GameView::default(),
        building: building::Building::default(),
        editor: editor::Editor::default(),
        shows_words: false,
        tab: Tab::Game,
        split: 0.4,
        seed: None,
        exit: None,
        doubt: None,
        improving: improve::Improving::default(),
        claims: Claims::default(),
        minimizing: None,
    })
}

/// To the studio, on that exercise.
pub fn next_exercise(next: Next, arcade: &mut Arcade) -> Option<Go> {
    let assignment = arcade.exercises.open_next(next, &mut arcade.core)?;
    Some(open(|core| Studio::teaching(assignment, core)))
}

/// To the studio, on a new file for that role.
pub fn write(role: popwizz_pacman::Role) -> Go {
    open(move |core| {
        let mut studio = Studio::open(core);
        studio.create(role, core);
        studio
    })
}

impl Screen for StudioScreen {
    fn manner(&self) -> Manner {
        Manner {
            pad: Layout::Show,
            takes_function_keys: true,
            is_for_code: true,
            stays: false,
            ..Manner::default()
        }
    }

    fn receive(&mut self, arrival: &Arrival, arcade: &mut Arcade) -> bool {
        match *arrival {
            Arrival::Opened(id) => self.studio.show_opened(id, arcade),
            Arrival::Changed(id) => self.studio.hear_of_change(id, arcade),
            Arrival::Setting(purpose) => self.studio.take_setting(purpose, arcade),
            _ => return false,
        }
        true
    }

    fn close(&mut self, arcade: &mut Arcade) {
        self.studio.close(arcade);
    }

    fn may_quit(&mut self, arcade: &Arcade) -> bool {
        self.exit = Some(Exit::Quit);
        self.studio.unsaved(arcade).is_none()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.studio.game())
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, back, .. } = context;
        let is_asking = self.exit.is_some() || self.doubt.is_some();
        if !is_asking {
            self.listen(ui, arcade);
        }
        // The game could put another automaton under a drag, and a phone's picker covers it.
        let waits = is_asking
            || self.building.is_dragging(ui)
            || form::is_compact(ui) && self.is_picking_in_sight();
        self.advance(ui, if waits { 0.0 } else { seconds }, arcade);
        self.improving.advance(ui, seconds);
        self.claims.follow(&self.studio, arcade);
        widgets::work(ui, seconds, &mut self.claims);
        if let Some(tests) = self.studio.tests() {
            widgets::work(ui, seconds, tests);
        }
        self.minimizing.take_if(|it| !it.is_current(&self.studio, arcade));
        if let Some(minimizing) = &mut self.minimizing {
            widgets::work(ui, seconds, minimizing);
        }
        self.building.builder.follow(&self.studio, arcade);
        self.lay_out(ui, back, arcade, language);
        self.build(ui, arcade);
        self.settle_doubt(ui, arcade, language);
        self.leave(ui, arcade, language)
    }
}

impl StudioScreen {
    fn is_picking_in_sight(&self) -> bool {
        self.tab == Tab::Graph && self.building.is_picking()
    }

    fn advance(&mut self, ui: &Ui, seconds: f32, arcade: &mut Arcade) {
        let Self { studio, view, .. } = self;
        // Points fly off only where they count.
        let has_effects = studio.attempt().is_none_or(|it| it.counts_score());
        studio.advance(seconds, arcade, |game, events| {
            view.witness(game, if has_effects { events } else { &[] })
        });
        let (game, playback) = (studio.game(), studio.playback());
        view.follow(playback, game, if game.ending().is_some() { 0.0 } else { seconds });
        // What is clicked in this frame shows in the next.
        if playback.is_playing || ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
    }

    fn leave(&mut self, ui: &Ui, arcade: &mut Arcade, language: Language) -> Option<Go> {
        let (exit, studio) = (self.exit?, &mut self.studio);
        if let Some(id) = studio.unsaved(arcade) {
            let answers = [
                (Some(Farewell::Save), m!("studio-save-and-leave")),
                (Some(Farewell::Keep), m!("studio-keep-draft")),
                (Some(Farewell::Discard), m!("studio-discard")),
                (None, m!("studio-stay")),
            ];
            let question =
                t!(language, "studio-unsaved", name = arcade.documents.distinct_title(id));
            let answer = widgets::ask(ui, question, &answers, None, language)?;
            self.exit.take_if(|_| !answer.is_some_and(|answer| studio.answer(id, answer, arcade)));
            ui.ctx().request_repaint();
            return None;
        }
        Some(match exit {
            Exit::Quit => Go::Quit,
            Exit::Back => Go::Back,
            Exit::Next(next) => next_exercise(next, arcade)?,
            Exit::Play => {
                let game = match studio.take_trial(arcade) {
                    Some(trial) => LiveGame::trying(trial, arcade),
                    None => LiveGame::playing_on(studio.session(), arcade),
                };
                play::start(|_| game)
            }
            Exit::Ladder => {
                let challenger = studio.take_trial(arcade)?;
                arcade.ladder.enter(challenger);
                Go::to(|context| LadderPage::new(&context.arcade))
            }
        })
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            self.building.builder.grant(Wish::Rename, &mut self.studio, arcade);
            arcade.save(self.studio.document());
        }
        self.building_keys(ui);
        if widgets::escapes(ui) && self.minimizing.take().is_none() {
            self.exit = Some(Exit::Back);
        }
        if widgets::pressed(ui, Key::F6) {
            self.studio.select_next(arcade);
        }
        self.shows_words ^= widgets::pressed(ui, Key::F1);
        self.transport_keys(ui);
    }
}
