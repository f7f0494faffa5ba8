//! All that outlasts a screen: the core, and what each feature keeps beside it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use popwizz_course::{Course, Exercise};
use popwizz_league::Cup;
use popwizz_pacman::prove::Refutation;
use popwizz_pacman::{Difficulty, Recording, Team};

use crate::core::Core;
use crate::core::challenge::Challenge;
use crate::core::host::{Host, News};
use crate::core::lineup::Lineup;
use crate::core::notices::{Notice, Tone};
use crate::cup::Teams;
use crate::editor::MapEditor;
use crate::ladder::Ladder;
use crate::lessons::Exercises;
use crate::play::Games;
use crate::visit::Visit;

/// Changes are written this often, so typing that never stops is kept too.
const KEEPING_SECONDS: f32 = 0.5;

/// What is shown first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// A new endless game.
    Game,
    /// A new run.
    Run(Difficulty),
    /// Today's run, or a friend's.
    Challenge(Challenge),
    /// A recorded game, in the studio.
    Replay(Box<Recording>),
    /// The game that refutes a claim, in the studio.
    Refutation(Box<Refutation>),
    /// A duel, to watch or to join.
    Duel(Box<[Team; 2]>),
    /// An exercise, in the studio.
    Exercise(Arc<Exercise>),
    /// A course, with the user's progress in it.
    Course(Arc<Course>),
    /// Whatever a link or a file holds.
    News(News),
    /// A cup.
    Cup(Box<Cup>),
}

/// How a run starts.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What it shows first.
    pub opening: Opening,
    /// What games are made from.
    pub lineup: Lineup,
    /// The seed of every game, if one was given.
    pub seed: Option<u64>,
    /// Whether a game in play takes the changes made to its files.
    pub watch: bool,
    /// What there was to say about the files, in words.
    pub warnings: Vec<String>,
}

/// All that outlasts a screen. Features know only its [`Core`], which it stands for.
#[allow(missing_docs)]
pub struct Arcade {
    pub core: Core,
    pub games: Games,
    pub exercises: Exercises,
    pub ladder: Ladder,
    pub teams: Teams,
    pub editor: MapEditor,
    /// Seconds since it was last kept.
    since_kept: f32,
    /// As it was last written, if the host is a page.
    pub(crate) kept_visit: Option<Visit>,
    /// Whether the zip of the user's work has been offered, and not saved since.
    pub(crate) has_offered: bool,
    pub(crate) has_asked_to_last: bool,
}

impl Deref for Arcade {
    type Target = Core;
    fn deref(&self) -> &Core {
        &self.core
    }
}

impl DerefMut for Arcade {
    fn deref_mut(&mut self) -> &mut Core {
        &mut self.core
    }
}

impl Arcade {
    /// For a front end with no editor. It neither reads nor writes drafts, since it could not show
    /// the text that one would run.
    pub fn new(options: &Options, host: Box<dyn Host>) -> Self {
        Self::open(options, host, false)
    }

    /// With the drafts, the exercises, the drawings and the last game too.
    pub fn with_drafts(options: &Options, host: Box<dyn Host>) -> Self {
        Self::open(options, host, true)
    }

    fn open(options: &Options, host: Box<dyn Host>, has_drafts: bool) -> Self {
        let mut core = Core::new(host, options.lineup.clone(), options.seed);
        (core.watches, core.has_drafts) = (options.watch, has_drafts);
        core.notices.extend(options.warnings.iter().cloned().map(Notice::Worded));
        let mut arcade = Self {
            games: Games::new(&mut core),
            exercises: Exercises::new(&mut core),
            ladder: Ladder::default(),
            teams: Teams::default(),
            editor: MapEditor::new(core.host.entropy()),
            since_kept: 0.0,
            kept_visit: None,
            has_offered: false,
            has_asked_to_last: false,
            core,
        };
        if let Opening::Cup(cup) = &options.opening {
            cup.teams().for_each(|team| arcade.teams.invite(arcade.core.fresh_id(), team.clone()));
        }
        arcade.restore();
        if has_drafts && arcade.host.is_a_page() {
            arcade.restore_visit();
        }
        arcade.adopt_lineup();
        arcade
    }

    /// Lets time pass, and keeps what has changed.
    pub fn advance(&mut self, seconds: f32) {
        self.notices.age(seconds);
        self.guard.age(seconds);
        self.documents.age(seconds);
        self.since_kept += seconds;
        if self.since_kept >= KEEPING_SECONDS {
            self.keep();
        }
    }

    /// Whether something on screen will change by itself, so that frames must go on.
    pub fn is_busy(&self) -> bool {
        self.guard.is_up()
            || self.notices.iter().any(|notice| notice.tone() == Tone::News)
            || self.documents.iter().any(|(_, document)| document.is_settling())
    }

    /// Whether something is yet to be written, or has failed to be.
    pub fn has_changes(&self) -> bool {
        self.core.has_changes()
            || self.games.has_changes()
            || self.exercises.has_changes()
            || self.editor.has_changes()
    }

    /// Writes all that now. What fails is tried again the next time.
    pub fn keep(&mut self) {
        self.since_kept = 0.0;
        self.core.keep();
        self.games.write(&mut self.core);
        self.exercises.keep(&mut self.core);
        self.editor.keep(&mut self.core);
        self.keep_visit();
        self.ask_to_last();
    }

    /// Takes what an earlier run or another window has written.
    pub fn restore(&mut self) {
        self.games.restore(&mut self.core);
        if self.has_drafts {
            self.core.restore_progress();
            self.exercises.restore(&mut self.core);
            self.core.restore();
            self.editor.restore(&mut self.core);
        }
    }
}
