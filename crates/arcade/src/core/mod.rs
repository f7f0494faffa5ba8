//! What every feature needs: the host, the documents, the next game, the settings and the notices.
//! It knows no feature.

pub mod assignment;
pub mod challenge;
pub mod documents;
pub mod fault;
pub mod file;
mod files;
pub mod guard;
pub mod host;
pub mod id;
pub mod label;
pub mod lineup;
pub mod link;
pub mod load;
pub mod music;
pub mod named;
pub mod notices;
pub mod playback;
pub mod sound;
pub mod storage;
pub mod trial;

use std::collections::BTreeMap;

use documents::{DocumentId, Documents};
use fault::Fault;
use guard::Guard;
use host::Host;
use id::Id;
use lineup::Lineup;
use music::Tune;
use notices::{Notice, Notices};
use popwizz_pacman::{Role, Setup};
use sound::Sound;
use storage::{Settings, Shelf, Stored};

type Change = Box<dyn Fn(&mut Settings)>;

/// What every feature needs.
pub struct Core {
    /// The world outside.
    pub host: Box<dyn Host>,
    /// The user's texts.
    pub documents: Documents,
    /// What the user is being told.
    pub notices: Notices,
    /// Whether the screen is too new to be answered.
    pub guard: Guard,
    pub(crate) lineup: Lineup,
    /// What the studio last tried.
    pub(crate) last_trial: Option<trial::Trial>,
    /// Whether a game in play takes the changes made to its files.
    pub(crate) watches: bool,
    /// Whether drafts are read and written.
    pub(crate) has_drafts: bool,
    settings: Settings,
    /// Changes to the settings that are yet to be written.
    unwritten: Vec<Change>,
    seed: Option<u64>,
    /// What the host is looping.
    tune: Option<Tune>,
    /// The shelves that fail, each with the path that was reported. That is said once, and not at
    /// every key or every life.
    failing: BTreeMap<Shelf, String>,
}

impl Core {
    /// Reads the settings. With a `seed`, every game has that one.
    pub(crate) fn new(mut host: Box<dyn Host>, lineup: Lineup, seed: Option<u64>) -> Self {
        let mut core = Self {
            documents: Documents::new(host.entropy()),
            host,
            notices: Notices::default(),
            guard: Guard::default(),
            lineup,
            last_trial: None,
            watches: false,
            has_drafts: false,
            settings: Settings::default(),
            unwritten: Vec::new(),
            seed,
            tune: None,
            failing: BTreeMap::new(),
        };
        core.settings = core.load();
        core
    }

    /// Opens the files that the command line has named, and makes the last the current one.
    pub(crate) fn adopt_lineup(&mut self) {
        self.lineup.bind(|source, role| {
            let id = self.documents.adopt(source, role, &mut *self.host);
            *self.settings.document.insert(id)
        });
        self.watch_genes();
    }

    /// An id that nothing else has.
    pub(crate) fn fresh_id(&mut self) -> Id {
        self.documents.ids.fresh()
    }

    /// What a shelf holds; the default, and an error on show, if it cannot be read.
    pub(crate) fn load<T: Stored>(&mut self) -> T {
        self.unless_failed(T::SHELF, storage::load(self.host.storage())).unwrap_or_default()
    }

    fn unless_failed<T>(&mut self, shelf: Shelf, answer: Result<T, Fault>) -> Option<T> {
        match answer {
            Err(fault) if self.failing.insert(shelf, fault.path.clone()).is_some() => None,
            answer => self.notices.unless_failed(answer),
        }
    }

    /// What writing a shelf gave. An error is shown once, and withdrawn when a later try succeeds.
    pub(crate) fn written<T>(&mut self, shelf: Shelf, answer: Result<T, Fault>) -> Option<T> {
        if let Some(path) = answer.is_ok().then(|| self.failing.remove(&shelf)).flatten() {
            self.notices.withdraw(&path);
        }
        self.unless_failed(shelf, answer)
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, here and for later runs.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.settings);
        self.unwritten.push(Box::new(change));
        self.keep_settings();
    }

    fn keep_settings(&mut self) {
        let changes = |stored: &mut Settings| self.unwritten.iter().for_each(|it| it(stored));
        if self.written(Shelf::Settings, storage::update(self.host.storage(), changes)).is_some() {
            self.unwritten.clear();
        }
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
        self.change_settings(move |settings| settings.muted = muted);
    }

    /// Plays a sound, unless it is off.
    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.host.play(sound);
        }
    }

    /// Keeps that tune looping, or none, unless the sound or the music is off. It can be called on
    /// every frame: the host hears only of changes.
    pub fn hum(&mut self, tune: Option<Tune>) {
        let tune = tune.filter(|_| !self.settings.muted && !self.settings.no_music);
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.host.loop_tune(tune);
        }
    }

    /// Whether motion is reduced: by the player's choice, or else by the system's.
    pub fn is_calm(&self) -> bool {
        self.settings.calm.unwrap_or_else(|| self.host.prefers_calm())
    }

    /// The document that the user last worked on.
    pub(crate) fn current_document(&self) -> Option<DocumentId> {
        let current = self.settings.document.filter(|&id| self.documents.get(id).is_some());
        current.or(self.documents.own().last().map(|(id, _)| id))
    }

    pub(crate) fn set_current_document(&mut self, id: DocumentId) {
        if self.settings.document != Some(id) {
            self.change_settings(move |settings| settings.document = Some(id));
        }
    }

    /// Ghosts and players are not kept in the lineup, so that the usual game is ranked at each start.
    fn is_offered(lineup: &Lineup) -> impl Fn(DocumentId, Role) -> bool {
        |id, role| matches!(role, Role::Bot | Role::Spell) && lineup.uses(id, Some(role))
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.unwritten.is_empty()
            || self.has_drafts && self.documents.has_changes(Self::is_offered(&self.lineup))
    }

    /// Writes the drafts, and tries again to write the settings if that has failed.
    pub(crate) fn keep(&mut self) {
        if !self.unwritten.is_empty() {
            self.keep_settings();
        }
        if self.has_drafts && self.documents.has_changes(Self::is_offered(&self.lineup)) {
            let kept = self.documents.keep(Self::is_offered(&self.lineup), self.host.storage());
            self.written(Shelf::Drafts, kept);
        }
    }

    /// Takes what another window has achieved. Its other choices stay its own.
    pub(crate) fn restore_progress(&mut self) {
        let is_there = matches!(self.host.storage().read(Shelf::Settings), Ok(Some(_)));
        if let (true, Ok(mut stored)) = (is_there, storage::load::<Settings>(self.host.storage())) {
            self.unwritten.iter().for_each(|change| change(&mut stored));
            let Settings { progress, best, saved, beaten, .. } = stored;
            self.settings = Settings { progress, best, saved, beaten, ..self.settings.clone() };
        }
    }

    /// Takes the drafts of an earlier run or of another window.
    pub(crate) fn restore(&mut self) {
        let restored = self.documents.restore(Self::is_offered(&self.lineup), &mut *self.host);
        let (offered, notices): (Vec<_>, Vec<Notice>) =
            self.unless_failed(Shelf::Drafts, restored).unwrap_or_default();
        offered.into_iter().for_each(|id| self.set_in_use(id, true));
        self.notices.extend(notices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Arcade, MemoryHost, Options};

    fn arcade() -> (Arcade, MemoryHost) {
        let host = MemoryHost::default();
        (Arcade::new(&Options::default(), Box::new(host.clone())), host)
    }

    #[test]
    fn the_host_hears_only_of_changes_of_tune() {
        let ((mut arcade, host), maze, chase) = (arcade(), Some(Tune::Maze), Some(Tune::Chase));
        [None, maze, maze, chase, chase].into_iter().for_each(|tune| arcade.hum(tune));
        for (muted, no_music) in [(true, false), (false, false), (false, true), (true, true)] {
            arcade.change_settings(move |it| (it.muted, it.no_music) = (muted, no_music));
            arcade.hum(chase);
        }
        assert_eq!(host.memory().tunes, [maze, chase, None, chase, None]);
    }

    #[test]
    fn calm_follows_the_system_until_it_is_chosen() {
        let (mut arcade, host) = arcade();
        assert!(!arcade.is_calm());
        host.memory().prefers_calm = true;
        assert!(arcade.is_calm());
        arcade.change_settings(|settings| settings.calm = Some(false));
        assert!(!arcade.is_calm());
    }
}
