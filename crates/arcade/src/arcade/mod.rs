//! What outlasts a screen: the host, the documents, the next game, and what is kept.

mod files;
mod games;
mod links;
mod starts;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use files::Arrival;
use popwizz_course::Exercise;
use popwizz_league::Cup;
use popwizz_pacman::prove::Refutation;
use popwizz_pacman::{Recording, Setup, Squad};

use crate::assignments::Assignment;
use crate::documents::{DocumentId, Documents};
use crate::fault::Fault;
use crate::host::{Host, News};
use crate::ladder::Ladder;
use crate::lineup::Lineup;
use crate::notices::{Notice, Notices};
use crate::sound::Sound;
use crate::storage::{self, Scores, Settings, Shelf, Stored};
use crate::studio::Trial;
use crate::teams::Teams;
use crate::workshop::Workshop;

/// Drafts are written this often while they change, so typing that never stops is kept too.
const KEEPING_SECONDS: f32 = 0.5;

/// What is shown first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// A new game.
    Game,
    /// A recorded game, in the studio.
    Replay(Box<Recording>),
    /// The game that refutes a claim, in the studio.
    Refutation(Box<Refutation>),
    /// A duel, to watch or to join.
    Duel(Box<[Squad; 2]>),
    /// An exercise, in the studio.
    Exercise(Arc<Exercise>),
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

/// What outlasts a screen.
pub struct Arcade {
    /// The world outside.
    pub host: Box<dyn Host>,
    /// The user's texts.
    pub documents: Documents,
    /// What the user is being told.
    pub notices: Notices,
    pub(crate) lineup: Lineup,
    settings: Settings,
    scores: Scores,
    seed: Option<u64>,
    watches: bool,
    last_game: Option<Recording>,
    /// Whether the last game was played in this run.
    has_played: bool,
    in_play: games::GameInPlay,
    /// What the studio last tried.
    pub(crate) trial: Option<Trial>,
    /// The ladder on show, and who climbs it.
    pub ladder: Ladder,
    /// Who can meet in a duel.
    pub teams: Teams,
    /// The editor of mazes, worlds and exercises.
    pub workshop: Workshop,
    pub(crate) assignments: Vec<Assignment>,
    /// Seconds since the drafts were kept, in a run that keeps them.
    since_kept: Option<f32>,
    /// The shelves that have failed, which is said once and not at every key or every life.
    failed: BTreeSet<String>,
}

impl Arcade {
    /// Reads the settings, the scores and the game to continue, and opens the files of the lineup.
    pub fn new(options: &Options, host: Box<dyn Host>) -> Self {
        let mut arcade = Self {
            host,
            documents: Documents::default(),
            notices: Notices::default(),
            lineup: options.lineup.clone(),
            settings: Settings::default(),
            scores: Scores::default(),
            seed: options.seed,
            watches: options.watch,
            last_game: None,
            has_played: false,
            in_play: games::GameInPlay::default(),
            trial: None,
            ladder: Ladder::default(),
            teams: Teams::default(),
            workshop: Workshop::default(),
            assignments: Vec::new(),
            since_kept: None,
            failed: BTreeSet::new(),
        };
        arcade.notices.extend(options.warnings.iter().cloned().map(Notice::Worded));
        (arcade.settings, arcade.scores) = (arcade.load(), arcade.load());
        arcade.in_play = arcade.load();
        if let Opening::Cup(cup) = &options.opening {
            arcade.teams.guests = cup.squads().cloned().collect();
        }
        for (role, source) in options.lineup.sources() {
            arcade.documents.adopt(source, role, &mut *arcade.host);
        }
        arcade
    }

    /// Reads the drafts and the last game too, and keeps drafts from now on. A front
    /// end with no editor does without, since it could not show the text that a draft would run.
    pub fn with_editor(mut self) -> Self {
        if let Some(id) = self.documents.own().last().map(|(id, _)| id) {
            self.settings.document = Some(self.documents[id].key().to_owned());
        }
        self.since_kept = Some(0.0);
        self.restore_drafts();
        self.last_game = self.load_replay(Shelf::LastGame);
        self
    }

    /// What a shelf holds; the default, and an error on show, if it cannot be read.
    pub(crate) fn load<T: Stored>(&mut self) -> T {
        self.unless_failed(storage::load(self.host.storage())).unwrap_or_default()
    }

    /// What a shelf answered, or nothing and, the first time, an error on show.
    pub(crate) fn unless_failed<T>(&mut self, answer: Result<T, Fault>) -> Option<T> {
        match answer {
            Err(fault) if !self.failed.insert(fault.path.clone()) => None,
            answer => self.notices.unless_failed(answer),
        }
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes them, here and for later runs.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.unless_failed(storage::update(self.host.storage(), change));
    }

    /// The best scores.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// What the next game is made from.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The next game, with every document's latest text.
    pub fn setup(&mut self) -> Setup {
        self.documents.settle();
        self.lineup.setup_from(&self.documents)
    }

    /// The seed of the next game.
    pub fn next_seed(&mut self) -> u64 {
        self.seed.unwrap_or_else(|| self.host.fresh_seed())
    }

    /// Turns the sound off, or on again.
    pub fn toggle_sound(&mut self) {
        let muted = !self.settings.muted;
        self.change_settings(|settings| settings.muted = muted);
    }

    /// Plays a sound, unless it is off.
    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.host.play(sound);
        }
    }

    /// The document that the user last worked on.
    pub(crate) fn current_document(&self) -> Option<DocumentId> {
        let key = self.settings.document.as_deref();
        let current = self.documents.find(|document| Some(document.key()) == key);
        current.or(self.documents.own().last().map(|(id, _)| id))
    }

    pub(crate) fn set_current_document(&mut self, id: DocumentId) {
        let key = Some(self.documents[id].key().to_owned());
        if self.settings.document != key {
            self.change_settings(|settings| settings.document.clone_from(&key));
        }
    }

    /// Lets time pass, and hears from the host. Gives what is left for the screen to take.
    pub fn advance(&mut self, seconds: f32) -> Vec<Arrival> {
        self.notices.age(seconds);
        self.documents.age(seconds);
        let arrivals = std::iter::from_fn(|| self.host.poll()).collect::<Vec<_>>();
        let arrivals = arrivals.into_iter().filter_map(|news| self.hear(news)).collect();
        self.since_kept = self.since_kept.map(|since| since + seconds);
        if self.since_kept.is_some_and(|since| since >= KEEPING_SECONDS) {
            self.keep_drafts();
        }
        arrivals
    }

    /// Whether something will happen by itself, so that time must go on being told.
    pub fn is_busy(&self) -> bool {
        let has_news = self.notices.iter().any(|notice| notice.tone() == crate::Tone::News);
        let can_keep = !self.failed.contains(&self.host.storage().location(Shelf::Drafts));
        let has_changes =
            can_keep && (self.documents.has_changes(&self.lineup) || self.workshop.has_changes());
        has_news
            || self.documents.iter().any(|(_, document)| document.is_settling())
            || self.since_kept.is_some() && has_changes
    }

    /// Writes the drafts now.
    pub fn keep_drafts(&mut self) {
        if self.since_kept.is_some() {
            self.since_kept = Some(0.0);
            let kept = self.documents.keep(&self.lineup, self.host.storage());
            self.unless_failed(kept);
            let kept = self.workshop.keep(self.host.storage());
            self.unless_failed(kept);
        }
    }

    /// Takes the drafts that another window has written meanwhile.
    pub fn restore_drafts(&mut self) {
        self.restore_assignments();
        let project = self.load();
        self.workshop.restore(project);
        let restored = self.documents.restore(&mut self.lineup, &mut *self.host);
        for notice in self.unless_failed(restored).unwrap_or_default() {
            match notice {
                Notice::Failed(fault) => _ = self.unless_failed::<()>(Err(fault)),
                notice => self.notices.add(notice),
            }
        }
    }
}
