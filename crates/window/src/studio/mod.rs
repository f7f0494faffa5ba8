//! The studio: watch automata think, go back in time, and change them.

mod breakpoints;
mod desk;
mod document;
mod editor;
mod field;
mod graph;
mod inspector;
mod transport;

use std::sync::Arc;

use egui::{Align, Layout, Modal, Panel, Ui};
use popwizz_pacman::{
    Actor, ActorId, Driver, Game, Lesson, Recording, ScriptId, Session, Source, Stage, Timeline,
    builtin,
};
use popwizz_text::{pacman, t};

use self::breakpoints::Breakpoints;
use self::desk::Desk;
use self::transport::Transport;
use crate::app::Go;
use crate::arcade::Arcade;
use crate::draw::Scene;
use crate::play::Play;
use crate::screens::Page;
use crate::stored::Drafts;
use crate::{File, theme, widgets};

/// What the studio was opened on.
enum Origin {
    Recording,
    /// A paused game, as it was left, and whether its score counts.
    Game(Box<Session>, bool),
    Lesson(Lesson),
}

/// A way out, which waits for an answer about unsaved text.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Back,
    PlayOn,
    NextLesson,
    Quit,
}

pub(crate) struct Studio {
    origin: Origin,
    timeline: Timeline,
    transport: Transport,
    desk: Desk,
    breakpoints: Breakpoints,
    scene: Scene,
    graph: graph::Graph,
    selected: ActorId,
    /// The automaton on show: the selected actor's, or the one that it last ran.
    script: Option<ScriptId>,
    exit: Option<Exit>,
    /// The score at the end of a lesson's game.
    result: u64,
}

/// The first ghost or bot, unless PacMan runs a user's automaton and it does not.
fn first_shown(game: &Game) -> ActorId {
    let is_builtin = |actor: &Actor| game.setup().script(actor.script).source().is_builtin();
    let first = match game.stage() {
        Stage::Maze(_) => ActorId::ghost(1),
        Stage::Bonus(_) => ActorId::bot(1),
    };
    let first = game.actor(first).filter(|actor| !is_builtin(actor) || is_builtin(game.pacman()));
    first.map_or(ActorId::PACMAN, |actor| actor.id)
}

impl Studio {
    fn new(timeline: Timeline, origin: Origin) -> Self {
        Self {
            origin,
            selected: first_shown(timeline.game()),
            timeline,
            transport: Transport::default(),
            desk: Desk::default(),
            breakpoints: Breakpoints::default(),
            scene: Scene::default(),
            graph: graph::Graph::default(),
            script: None,
            exit: None,
            result: 0,
        }
    }

    /// A recording, playing from its start.
    pub fn watching(recording: Recording) -> Self {
        let mut timeline = Timeline::new(recording);
        timeline.seek(0);
        Self { transport: Transport::playing(), ..Self::new(timeline, Origin::Recording) }
    }

    /// A new game, with the autopilot in the place of a person.
    pub fn fresh(arcade: &mut Arcade) -> Self {
        let mut setup = arcade.setup.clone();
        if setup.driver() == Driver::Keyboard {
            setup.set_driver(Driver::Autopilot);
        }
        Self::watching(Session::new(Arc::new(setup), arcade.next_seed()).recording().clone())
    }

    /// A paused game, at its last tick.
    pub fn interrupting(session: &Session, counts: bool) -> Self {
        Self::new(
            Timeline::new(session.recording().clone()),
            Origin::Game(Box::new(session.clone()), counts),
        )
    }

    /// A lesson, with the text that the pupil last left.
    pub fn teaching(lesson: Lesson, arcade: &mut Arcade) -> Self {
        let name = format!("{}{}.gal", builtin::PREFIX, lesson.name);
        let starter =
            Source::compile(&name, lesson.starter).ok().and_then(|source| source.script(0));
        let session = Session::new(Arc::new(lesson.setup(starter.expect("starters compile"))), 0);
        let mut studio =
            Self::new(Timeline::new(session.recording().clone()), Origin::Lesson(lesson));
        studio.follow_selection();
        if let (Some(script), Some(draft)) =
            (studio.script, arcade.load::<Drafts>().drafts.remove(&name))
        {
            studio.desk.document(studio.timeline.game().setup(), script, arcade).replace(draft);
        }
        studio.grade(arcade);
        studio
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    fn lesson(&self) -> Option<Lesson> {
        if let Origin::Lesson(lesson) = self.origin { Some(lesson) } else { None }
    }

    /// Plays a lesson's game to its end, notes the score, and rewinds it.
    fn grade(&mut self, arcade: &mut Arcade) {
        let Some(lesson) = self.lesson() else { return };
        let mut game = self.game().clone();
        game.run(popwizz_pacman::MAX_TICKS, &mut Default::default());
        self.result = game.score();
        if self.result > arcade.settings.lessons.get(lesson.name).copied().unwrap_or(0) {
            arcade.change_settings(|settings| {
                _ = settings.lessons.insert(lesson.name.to_owned(), game.score())
            });
        }
    }

    /// Whether nothing would be lost by closing the window. If not, it asks.
    pub fn may_quit(&mut self) -> bool {
        self.exit = Some(Exit::Quit);
        self.unsaved().is_none()
    }

    /// A lesson's text is kept as it is typed.
    fn unsaved(&self) -> Option<usize> {
        self.desk.first_unsaved().filter(|_| self.lesson().is_none())
    }

    /// Keeps what would otherwise go with the studio: a lesson's text, or the paused game.
    pub fn finish(&mut self, arcade: &mut Arcade) {
        match &self.origin {
            Origin::Game(session, counts) => {
                _ = arcade.record(session.recording(), session.game(), *counts)
            }
            Origin::Lesson(_) => self.desk.keep_drafts(arcade),
            Origin::Recording => {}
        }
    }

    pub fn exported(&mut self, file: &File, arcade: &mut Arcade) {
        self.desk.exported(file, arcade);
    }

    pub fn file_changed(&mut self, path: &str, text: String) {
        self.desk.file_changed(self.timeline.game().setup(), path, text);
    }

    fn follow_selection(&mut self) {
        let known = |id: &ScriptId| self.game().setup().scripts().any(|(known, _)| known == *id);
        self.script = self
            .game()
            .actor(self.selected)
            .map(|actor| actor.script)
            .or(self.script.filter(known));
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32, arcade: &mut Arcade) -> Option<Go> {
        if self.exit.is_none() {
            self.listen(ui, arcade);
            self.advance(ui, seconds);
        }
        self.apply_edits(ui, seconds, arcade);
        let frame = widgets::bar_frame();
        Panel::top("studio-top").frame(frame).show(ui, |ui| self.top_bar(ui, arcade));
        Panel::bottom("studio-transport")
            .frame(frame)
            .show(ui, |ui| self.transport_bar(ui, arcade.language));
        self.follow_selection();
        let width = ui.available_width();
        let inspector = Panel::right("studio-inspector").frame(frame).resizable(true);
        inspector
            .default_size(width * 0.54)
            .size_range(width * 0.3..=width * 0.8)
            .show(ui, |ui| self.inspector(ui, arcade));
        if let Some(lesson) = self.lesson() {
            Panel::top("studio-lesson").frame(frame).show(ui, |ui| self.brief(ui, lesson, arcade));
        }
        self.field(ui, arcade.language);
        self.leave(ui, arcade)
    }

    fn top_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade) {
        let (language, game) = (arcade.language, self.timeline.game());
        ui.horizontal(|ui| {
            let back = if matches!(self.origin, Origin::Game(..)) {
                "studio-back-to-game"
            } else {
                "menu-back"
            };
            if ui.button(t!(language, back)).clicked() {
                self.exit = Some(Exit::Back);
            }
            widgets::heading(ui, t!(language, "menu-studio"), theme::YELLOW);
            let (score, seed) = (game.score().to_string(), game.seed().to_string());
            ui.weak(t!(
                language,
                "studio-status",
                score = score,
                level = game.level(),
                lives = game.lives(),
                seed = seed
            ));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(t!(language, "menu-save-replay")).clicked() {
                    arcade.export_replay(self.timeline.recording());
                }
                let can_play =
                    game.setup().driver() == Driver::Keyboard && game.outcome().is_none();
                if can_play && ui.button(t!(language, "studio-play-on")).clicked() {
                    self.exit = Some(Exit::PlayOn);
                }
            });
        });
    }

    fn brief(&mut self, ui: &mut Ui, lesson: Lesson, arcade: &Arcade) {
        let (language, target) = (arcade.language, lesson.target());
        widgets::heading(ui, pacman::lesson_title(&lesson, language), theme::CYAN);
        ui.label(pacman::lesson_brief(&lesson, language));
        ui.horizontal_wrapped(|ui| {
            let (id, colour) = if self.result >= target {
                ("lesson-passed", theme::GOOD)
            } else {
                ("lesson-short", theme::WARNING)
            };
            ui.colored_label(colour, t!(language, id, score = self.result, target = target));
            if self.result >= target
                && next(lesson).is_some()
                && ui.button(t!(language, "lesson-next")).clicked()
            {
                self.exit = Some(Exit::NextLesson);
            }
        });
    }

    fn leave(&mut self, ui: &Ui, arcade: &mut Arcade) -> Option<Go> {
        let exit = self.exit?;
        if let Some(index) = self.unsaved() {
            self.ask_about(ui, index, arcade);
            return None;
        }
        Some(match (exit, &self.origin) {
            (Exit::Quit, _) => Go::Quit,
            (Exit::NextLesson, Origin::Lesson(lesson)) => Go::Lesson(next(*lesson)?),
            (_, Origin::Lesson(_)) => Go::Lobby(Page::Lessons),
            (Exit::Back, Origin::Game(session, counts)) if !self.desk.has_changed_the_game => {
                Go::Play(Box::new(Play::resumed(Session::clone(session), *counts)))
            }
            (Exit::Back, Origin::Game(session, _)) => {
                self.timeline.seek(session.game().now());
                Go::Play(Box::new(Play::resumed(self.timeline.resume(), false)))
            }
            (Exit::PlayOn, _) => Go::Play(Box::new(Play::resumed(self.timeline.resume(), false))),
            _ => Go::Lobby(Page::Home),
        })
    }

    fn ask_about(&mut self, ui: &Ui, index: usize, arcade: &mut Arcade) {
        let language = arcade.language;
        let question = Modal::new(ui.scope_id().with("unsaved")).show(ui.ctx(), |ui| {
            ui.label(t!(language, "studio-unsaved", name = self.desk.documents[index].title()));
            ui.horizontal(|ui| {
                let save = ui.button(t!(language, "studio-save-and-leave"));
                if widgets::is_free(ui) {
                    save.request_focus();
                }
                if save.clicked() && !self.desk.save(index, arcade) {
                    self.exit = None;
                }
                if ui.button(t!(language, "studio-discard")).clicked() {
                    self.desk.documents.remove(index);
                }
                ui.button(t!(language, "studio-stay")).clicked()
            })
            .inner
        });
        if question.inner || question.should_close() {
            self.exit = None;
        }
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        let saves = ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::S));
        if let Some(script) = self.script.filter(|_| saves) {
            let index = self.desk.index_of(self.timeline.game().setup(), script, arcade);
            self.desk.save(index, arcade);
        }
        if widgets::escapes(ui) {
            self.exit = Some(Exit::Back);
        }
        self.transport_keys(ui);
    }
}

fn next(lesson: Lesson) -> Option<Lesson> {
    Lesson::ALL.into_iter().skip_while(|&other| other != lesson).nth(1)
}
