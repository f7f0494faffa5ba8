//! What all screens share: the host, the language, the next game's setup, and what is kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use popwizz_arcade::Scores;
use popwizz_pacman::{Game, Recording, Setup, Source};
use popwizz_text::{Language, pacman};

use crate::notices::Notices;
use crate::stored::{self, Settings, Stored};
use crate::{Host, Shelf, Sound};

pub(crate) struct Arcade {
    pub host: Box<dyn Host>,
    pub language: Language,
    pub settings: Settings,
    pub scores: Scores,
    pub notices: Notices,
    /// What the next game is made from.
    pub setup: Setup,
    /// The seed of every game, if one was given.
    pub seed: Option<u64>,
    /// Whether a game in play takes the changes made to its files.
    pub watches: bool,
    /// The text last seen in each GAL file that the host can write back.
    pub files: BTreeMap<String, String>,
    pub last_game: Option<Recording>,
    /// Whether the last game was played since the window opened.
    pub has_played: bool,
}

impl Arcade {
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
        self.host.set_language(language);
    }

    /// What a shelf holds; the default, and an error on screen, if it cannot be read.
    pub fn load<T: Stored>(&mut self) -> T {
        let loaded = stored::load(&mut *self.host, self.language);
        self.notices.unless_failed(loaded).unwrap_or_default()
    }

    pub fn update<T: Stored>(&mut self, change: impl FnMut(&mut T)) {
        let updated = stored::update(&mut *self.host, self.language, change);
        self.notices.unless_failed(updated);
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.update(change);
    }

    pub fn toggle_sound(&mut self) {
        let muted = !self.settings.muted;
        self.change_settings(|settings| settings.muted = muted);
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.host.play(sound);
        }
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seed.unwrap_or_else(|| self.host.fresh_seed())
    }

    /// Follows the changes to a user's file.
    pub fn follow(&mut self, source: &Arc<Source>) {
        if !source.is_builtin() && self.host.watch(&source.name) {
            self.files.insert(source.name.clone(), source.text.clone());
        }
    }

    /// Gives the next games a file's new text, if they use the file and the text is sound.
    pub fn refresh(&mut self, path: &str, text: &str) {
        self.files.insert(path.to_owned(), text.to_owned());
        if let (Some(script), Ok(source)) =
            (self.setup.script_in(path), Source::compile(path, text))
        {
            // With an automaton missing they keep the old text; the screen in use says why.
            let _ = self.setup.reload(script, &source);
        }
    }

    /// Keeps a game as the last one and, if it counts, enters its score. Gives its place.
    pub fn record(&mut self, recording: &Recording, game: &Game, counts: bool) -> Option<usize> {
        self.last_game = Some(recording.clone());
        self.has_played = true;
        let kept = self.host.update(Shelf::LastGame, &mut |_| Ok(recording.to_bytes()));
        self.notices.unless_failed(kept);
        if !counts || !game.setup().is_ranked() {
            return None;
        }
        let mut entered = None;
        self.update(|scores: &mut Scores| entered = Some((scores.enter(game), scores.clone())));
        // If the file cannot be read, the score still stands until the window closes.
        let (place, scores) =
            entered.unwrap_or_else(|| (self.scores.enter(game), self.scores.clone()));
        self.scores = scores;
        place
    }

    pub fn load_last_game(&mut self) {
        let path = self.host.location(Shelf::LastGame);
        let read = |bytes: Vec<u8>| {
            Recording::from_bytes(&bytes)
                .map_err(|error| pacman::replay_error(error, &path, self.language))
        };
        let loaded = self.host.load(Shelf::LastGame).and_then(|bytes| bytes.map(read).transpose());
        self.last_game = self.notices.unless_failed(loaded).flatten();
    }

    pub fn export_replay(&mut self, recording: &Recording) {
        self.host.export(&format!("popwizz-{}.replay", recording.seed()), recording.to_bytes());
    }
}
