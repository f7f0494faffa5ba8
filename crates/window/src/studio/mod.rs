//! The studio: try automata, watch them think, go back in time, and change them.

mod assist;
mod brief;
mod colours;
mod editor;
mod exercise;
mod field;
mod files;
mod graph;
mod improve;
mod inspector;
mod problems;
mod proofs;
mod transport;

use egui::{Key, Modifiers, Panel, Ui};
use popwizz_arcade::studio::{Claims, Farewell, Minimizing};
use popwizz_arcade::{Arcade, Arrival, Core, LiveGame, Studio};
use popwizz_course::Lesson;
use popwizz_pacman::Game;
use popwizz_text::{Language, Message, m, t};

use crate::draw::GameView;
use crate::gamepad::Layout;
use crate::lobby::LadderPage;
use crate::screen::{Context, Go, Manner, Screen};
use crate::{form, play, theme, widgets};

/// A way out, which waits for an answer about unsaved text.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Back,
    Play,
    Ladder,
    Lesson(Lesson),
    Quit,
}

pub(crate) struct StudioScreen {
    pub studio: Studio,
    view: GameView,
    graph: graph::Graph,
    editor: editor::Editor,
    /// Whether the role's words are on show in the place of the graph.
    shows_words: bool,
    /// Whether a phone, which has room for one, shows the source and not the game.
    shows_source: bool,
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
        graph: graph::Graph::default(),
        editor: editor::Editor::default(),
        shows_words: false,
        shows_source: false,
        split: 0.32,
        seed: None,
        exit: None,
        doubt: None,
        improving: improve::Improving::default(),
        claims: Claims::default(),
        minimizing: None,
    })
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
        self.advance(ui, if is_asking { 0.0 } else { seconds }, arcade);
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
        let frame = widgets::bar_frame();
        Panel::top("studio-top")
            .frame(frame)
            .show(ui, |ui| self.top_bar(ui, back, arcade, language));
        if form::is_compact(ui) && self.shows_source {
            frame.show(ui, |ui| self.inspector(ui, arcade, language));
        } else {
            self.workbench(ui, arcade, language);
        }
        self.settle_doubt(ui, arcade, language);
        self.leave(ui, arcade, language)
    }
}

impl StudioScreen {
    /// The game with what moves it and, where there is room, the inspector beside it.
    fn workbench(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (frame, width) = (widgets::bar_frame(), ui.available_width());
        Panel::bottom("studio-transport")
            .frame(frame)
            .show(ui, |ui| self.transport_bar(ui, language));
        if !form::is_compact(ui) {
            let side = Panel::right("studio-inspector").frame(frame).resizable(true);
            let side = side.default_size(width * 0.54).size_range(width * 0.4..=width * 0.7);
            side.show(ui, |ui| self.inspector(ui, arcade, language));
        }
        if self.minimizing.is_some() {
            return frame.show(ui, |ui| self.minimal(ui, arcade, language)).inner;
        }
        if self.improving.has_offer() {
            return frame.show(ui, |ui| self.offer(ui, arcade, language)).inner;
        }
        if self.studio.attempt().is_some() || self.studio.trial().is_some() {
            let is_low = form::is_compact(ui) && width > ui.available_height() * 2.0;
            let brief = match is_low {
                true => Panel::left("studio-aside").resizable(false).exact_size(width / 2.0),
                false => Panel::top("studio-brief"),
            };
            brief.frame(frame).show(ui, |ui| match is_low {
                true => {
                    _ = egui::ScrollArea::vertical().show(ui, |ui| self.brief(ui, arcade, language))
                }
                false => self.brief(ui, arcade, language),
            });
        }
        self.field(ui, arcade, language);
    }

    fn advance(&mut self, ui: &Ui, seconds: f32, arcade: &mut Arcade) {
        let Self { studio, view, .. } = self;
        studio.advance(seconds, arcade, |game, events| view.witness(game, events));
        let (game, playback) = (studio.game(), studio.playback());
        view.follow(playback, game, if game.ending().is_some() { 0.0 } else { seconds });
        // What is clicked in this frame shows in the next.
        if playback.is_playing || ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, back: Message, arcade: &mut Arcade, language: Language) {
        widgets::toolbar(ui, |ui| {
            if ui.button(t!(language, back)).clicked() {
                self.exit = Some(Exit::Back);
            }
            let tabs = [(false, m!("tab-game")), (true, m!("studio-source"))];
            match form::is_compact(ui) {
                true => widgets::tabs(ui, &mut self.shows_source, &tabs, language),
                false => widgets::heading(ui, t!(language, "menu-studio"), theme::YELLOW),
            }
            if self.studio.attempt().is_none() {
                self.library(ui, arcade, language);
            }
            widgets::at_end(ui, |ui| {
                if ui.button(t!(language, "menu-save-replay")).clicked() {
                    arcade.export_replay(self.studio.timeline().recording());
                }
                let play = if self.studio.trial().is_some() {
                    m!("studio-play-trial")
                } else {
                    m!("studio-play-on")
                };
                if self.studio.can_be_played() && ui.button(t!(language, play)).clicked() {
                    self.exit = Some(Exit::Play);
                }
            });
        });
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
            let question = t!(language, "studio-unsaved", name = arcade.documents[id].title());
            let answer = widgets::ask(ui, question, &answers, None, language)?;
            self.exit.take_if(|_| !answer.is_some_and(|answer| studio.answer(id, answer, arcade)));
            ui.ctx().request_repaint();
            return None;
        }
        Some(match exit {
            Exit::Quit => Go::Quit,
            Exit::Back => Go::Back,
            Exit::Lesson(lesson) => open(move |core| Studio::teaching(lesson, core)),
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
            arcade.save(self.studio.document());
        }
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
