//! Running, pausing and ending games, and what is kept of each.

use popwizz_pacman::{Driver, Event, Game, Recording, Timeline};
use serde::{Deserialize, Serialize};

use super::{Arcade, Arrival};
use crate::host::File;
use crate::load;
use crate::notices::Notice;
use crate::play::{Beat, Hint, Play, Rank};
use crate::sound::Sound;
use crate::storage::{self, Score, Scores, Shelf, Stored};

/// The game to continue, if there is one.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct GameInPlay {
    game: Option<Suspended>,
}

/// What its recording does not say.
#[derive(Clone, Serialize, Deserialize)]
struct Suspended {
    reached: Score,
    ranked: bool,
    /// What it has entered among the scores so far.
    entered: Option<Score>,
    /// For each of its scripts, the draft that holds it.
    documents: Vec<Option<String>>,
}

/// What is to become of a game that is kept.
#[derive(Clone, Copy, PartialEq)]
enum Future {
    /// It has ended, or is given up.
    None,
    /// It may go on now. It is kept in case of a crash, unless another waits to be continued.
    GoesOn,
    /// It is the one to continue.
    Later,
}

impl Stored for GameInPlay {
    const SHELF: Shelf = Shelf::GameInPlayNotes;
}

impl Arcade {
    /// Lets time pass in a game, with its sounds, and keeps it between two rounds. Gives whether a
    /// round has opened.
    pub fn advance_game(
        &mut self,
        play: &mut Play,
        seconds: f32,
        mut witness: impl FnMut(&Game, &[Event]),
    ) -> bool {
        let has_opened = play.advance(seconds, |game, events| {
            events.iter().filter_map(Sound::of).for_each(|sound| self.sound(sound));
            witness(game, events);
        });
        if !play.is_paused() && std::mem::take(&mut play.is_announcing) {
            self.sound(Sound::Ready);
        }
        if has_opened {
            self.keep_game(play);
        }
        let is_new = |hint: &Hint| !self.settings.hints.contains(hint.code());
        if let Some(hint) = play.teach(Hint::ALL.into_iter().filter(is_new)) {
            self.change_settings(|settings| _ = settings.hints.insert(hint.code().to_owned()));
        }
        has_opened
    }

    /// Leaves the haul, for the next level or the end of the game.
    pub fn go_on(&mut self, play: &mut Play) {
        if play.beat() == Beat::Haul {
            play.open_round();
            self.keep_game(play);
        }
    }

    /// Pauses a game, and keeps it.
    pub fn pause(&mut self, play: &mut Play) {
        if !play.is_paused() && play.beat() != Beat::Over {
            play.pause();
            self.keep_game(play);
        }
    }

    /// Whether a game should go on while the player is elsewhere: with `--watch` and nobody
    /// steering, that is in an editor.
    pub fn runs_unattended(&self, play: &Play) -> bool {
        self.watches && play.game().setup().driver() != Driver::Keyboard
    }

    /// The player has gone to another window.
    pub fn look_away(&mut self, play: &mut Play) {
        match play.beat() {
            _ if self.runs_unattended(play) => {}
            // It waits anyway, and may be waiting for a dialog.
            Beat::Briefing(_) | Beat::Haul => self.keep_game(play),
            _ => self.pause(play),
        }
    }

    /// Gives a game what has arrived for it: new bots or spells, or with `--watch` a changed file.
    pub fn bring(&mut self, play: &mut Play, arrival: &Arrival) {
        match *arrival {
            Arrival::Changed(id) if self.watches => {
                let fault = self.documents[id].fault().cloned();
                self.notices.extend(play.follow(&self.documents));
                self.notices.extend(fault.map(Notice::Failed));
            }
            Arrival::Opened(id) => {
                let refusals = play.follow(&self.documents).into_iter();
                self.notices.extend(refusals.filter(|notice| matches!(notice, Notice::Failed(_))));
                let document = &self.documents[id];
                if let Some(source) = document.source() {
                    play.offer(document.role(), &source.name, &source.text);
                }
                if play.is_paused() {
                    self.keep_game(play);
                }
            }
            _ => {}
        }
    }

    /// Pauses a game that the player is leaving, and makes it the one to continue. One that has
    /// scored nothing does not take another's place.
    pub fn leave_game(&mut self, play: &mut Play) {
        if play.beat() != Beat::Over {
            play.pause();
            self.keep(play, if play.game().score() > 0 { Future::Later } else { Future::GoesOn });
        }
    }

    /// Keeps a game that the player gives up.
    pub fn end_game(&mut self, play: &mut Play) {
        if play.beat() != Beat::Over {
            self.keep(play, Future::None);
        }
    }

    fn keep_game(&mut self, play: &mut Play) {
        self.keep(play, Future::GoesOn);
    }

    /// Keeps a game as the last one, and enters its score.
    fn keep(&mut self, play: &mut Play, future: Future) {
        if play.game().now() == 0 {
            return;
        }
        let (recording, reached) = (play.session().recording().clone(), Score::of(play.game()));
        let bytes = recording.to_bytes();
        self.unless_failed(self.host.storage().write(Shelf::LastGame, &bytes));
        (self.last_game, self.has_played) = (Some(recording), true);
        if play.rank != Rank::Unranked {
            let place = self.enter_score(reached, play.entered.replace(reached));
            play.rank = place.map_or(Rank::TooLow, Rank::Place);
        }
        let future = if play.game().outcome().is_some() { Future::None } else { future };
        let is_another_kept = self.game_to_continue().is_some_and(|kept| kept.seed != reached.seed);
        if play.can_be_continued() && (future == Future::Later || !is_another_kept) {
            self.suspend((future != Future::None).then_some(play), reached, &bytes);
        }
    }

    fn enter_score(&mut self, score: Score, earlier: Option<Score>) -> Option<usize> {
        let enter = |scores: &mut Scores| (scores.enter(score, earlier), scores.clone());
        let entered = storage::update(self.host.storage(), enter);
        // If the file cannot be read, the score still stands until the player leaves.
        let place;
        (place, self.scores) =
            self.unless_failed(entered).unwrap_or_else(|| enter(&mut self.scores));
        place
    }

    /// Makes a game the one to continue. With none, the game of that seed is no longer to be.
    fn suspend(&mut self, play: Option<&mut Play>, reached: Score, recording: &[u8]) {
        let game = play.map(|play| {
            let key = |(_, script): (_, &popwizz_pacman::Script)| {
                Some(self.documents[self.documents.holding(script.source())?].key().to_owned())
            };
            let documents = play.game().setup().scripts().map(key).collect();
            Suspended {
                reached,
                ranked: play.rank != Rank::Unranked,
                entered: play.entered,
                documents,
            }
        });
        let is_this = |kept: &Suspended| kept.reached.seed == reached.seed;
        if game.is_none() && self.in_play.game.is_none() {
            return;
        }
        let storage = self.host.storage();
        let kept = storage::update(storage, |kept: &mut GameInPlay| {
            if game.is_some() {
                storage.write(Shelf::GameInPlay, recording)?;
                kept.game = game;
            } else if kept.game.take_if(|kept| is_this(kept)).is_some() {
                storage.remove(Shelf::GameInPlay);
            }
            Ok(kept.clone())
        });
        self.in_play = self.unless_failed(kept.flatten()).unwrap_or_default();
    }

    /// Where the game to continue stands, if there is one.
    pub fn game_to_continue(&self) -> Option<Score> {
        self.in_play.game.as_ref().map(|game| game.reached)
    }

    /// That game, paused where it was, with its files as they are now.
    pub fn continue_game(&mut self) -> Option<Play> {
        // Another window may have played on, or ended it.
        self.in_play = self.load();
        let notes = self.in_play.game.take()?;
        let session = Timeline::new(self.load_replay(Shelf::GameInPlay)?).resume();
        for ((_, script), key) in session.game().setup().scripts().zip(&notes.documents) {
            if let Some(id) = self.documents.find(|document| Some(document.key()) == key.as_deref())
            {
                self.documents[id].recognise(&script.source().text);
            }
        }
        let mut play = Play::new(session);
        play.takes_hints = notes.ranked;
        if notes.ranked && play.game().seed() == notes.reached.seed {
            (play.rank, play.entered) = (Rank::TooLow, notes.entered);
        }
        self.in_play.game = Some(notes);
        play.pause();
        // Without the drafts, a file may seem to have changed when it has not.
        if self.since_kept.is_some() {
            self.catch_up(&mut play);
        }
        Some(play)
    }

    /// Gives a paused game the edits made meanwhile.
    pub(crate) fn catch_up(&mut self, play: &mut Play) {
        self.documents.settle();
        self.notices.extend(play.follow(&self.documents));
    }

    pub(super) fn load_replay(&mut self, shelf: Shelf) -> Option<Recording> {
        let storage = self.host.storage();
        let read = |bytes: Vec<u8>| load::replay(&storage.location(shelf), &bytes);
        let loaded = storage.read(shelf).and_then(|bytes| bytes.map(read).transpose());
        self.notices.unless_failed(loaded).flatten()
    }

    /// The last game, from this run or an earlier one.
    pub fn last_game(&self) -> Option<&Recording> {
        self.last_game.as_ref()
    }

    /// The last game, if it was played in this run.
    pub fn last_played(&self) -> Option<&Recording> {
        self.last_game().filter(|_| self.has_played)
    }

    /// Asks the user where to put a replay.
    pub fn export_replay(&mut self, recording: &Recording) {
        let path = format!("popwizz-{}.replay", recording.seed());
        self.host.export(File { path, bytes: recording.to_bytes() }, None);
    }
}
