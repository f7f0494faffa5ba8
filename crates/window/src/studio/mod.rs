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
use popwizz_arcade::studio::{Answer, Claims, Minimizing};
use popwizz_arcade::{Arcade, Studio};
use popwizz_course::Lesson;
use popwizz_text::{Language, m, t};

use crate::app::Go;
use crate::draw::Scene;
use crate::screens::Page;
use crate::{form, theme, widgets};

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
    scene: Scene,
    /// The jumps of the game that the scene has been cleared for.
    jumps: u32,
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

impl StudioScreen {
    pub fn new(studio: Studio) -> Self {
        Self {
            studio,
            scene: Scene::default(),
            jumps: 0,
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
        }
    }

    /// Whether every file is as it is shown. If not, it asks.
    pub fn may_quit(&mut self, arcade: &Arcade) -> bool {
        self.exit = Some(Exit::Quit);
        self.studio.unsaved(arcade).is_none()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let is_asking = self.exit.is_some() || self.doubt.is_some();
        if !is_asking {
            self.listen(ui, arcade);
        }
        self.advance(ui, if is_asking { 0.0 } else { seconds }, arcade);
        self.improving.advance(ui, seconds);
        self.claims.follow(&self.studio, arcade);
        widgets::work(ui, seconds, || self.claims.advance());
        widgets::work(ui, seconds, || self.studio.mark(arcade));
        self.minimizing.take_if(|it| !it.is_current(&self.studio, arcade));
        let frame = widgets::bar_frame();
        Panel::top("studio-top").frame(frame).show(ui, |ui| self.top_bar(ui, arcade, language));
        if form::is_compact(ui) && self.shows_source {
            frame.show(ui, |ui| self.inspector(ui, arcade, language));
        } else {
            self.workbench(ui, arcade, language);
        }
        self.settle_doubt(ui, arcade, language);
        self.leave(ui, arcade, language)
    }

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
        let Self { studio, scene, .. } = self;
        studio.advance(seconds, arcade, |game, events| scene.witness(game, events));
        let (game, transport) = (studio.game(), studio.transport());
        if std::mem::replace(&mut self.jumps, transport.jumps) != transport.jumps {
            scene.clear();
        }
        scene.age(game, if game.ending().is_some() { 0.0 } else { transport.scale(seconds) });
        // What is clicked in this frame shows in the next.
        if transport.is_playing || ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        widgets::toolbar(ui, |ui| {
            let back = if self.studio.has_paused_game() {
                m!("studio-back-to-game")
            } else {
                m!("menu-back")
            };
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
                (Some(Answer::Save), m!("studio-save-and-leave")),
                (Some(Answer::Keep), m!("studio-keep-draft")),
                (Some(Answer::Discard), m!("studio-discard")),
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
            Exit::Play => studio.play(arcade).into(),
            Exit::Ladder => {
                studio.climb(arcade);
                Go::Lobby(Page::Ladder)
            }
            Exit::Lesson(lesson) => Studio::teaching(lesson, arcade).into(),
            Exit::Back => {
                let page = studio.attempt().map_or(Page::Home, |it| Page::of(&it.assignment));
                studio.leave(arcade).map_or(Go::Lobby(page), Go::from)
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
