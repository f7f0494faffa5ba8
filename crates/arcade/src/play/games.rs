//! Running, pausing and ending games, and what is kept of each.

use popwizz_pacman::{Difficulty, Driver, Event, Game, Recording, Script, Timeline};

use super::suspended::{InPlay, Progress, Suspended};
use super::{Beat, Hint, LiveGame, Rank, Score, Scores};
use crate::core::Core;
use crate::core::documents::DocumentId;
use crate::core::load;
use crate::core::notices::Notice;
use crate::core::sound::Sound;
use crate::core::storage::{self, Shelf};

/// What is to become of a game that is kept.
#[derive(Clone, Copy, PartialEq)]
enum Future {
    /// It has ended, or is given up.
    None,
    /// It may go on now, and is kept in case the window does not.
    GoesOn,
    /// The player will come back to it.
    Later,
}

/// A game as it was kept, and what is yet to be written of it.
struct Snapshot {
    notes: Suspended,
    recording: Vec<u8>,
    /// The built-in genes that it has met.
    genes: Vec<String>,
    is_last: bool,
    is_to_rank: bool,
    /// Whether it goes on the list of games to continue, or off it.
    is_listed: Option<bool>,
}

/// The scores, the last game, and the games to continue.
pub struct Games {
    scores: Scores,
    last_game: Option<Recording>,
    /// Whether the last game was played in this run.
    has_played: bool,
    in_play: Vec<Suspended>,
    unwritten: Vec<Snapshot>,
}

fn load_replay(shelf: Shelf, core: &mut Core) -> Option<Recording> {
    let storage = core.host.storage();
    let read = |bytes: Vec<u8>| load::replay(&storage.location(shelf), &bytes);
    let loaded = storage.read(shelf).and_then(|bytes| bytes.map(read).transpose());
    core.notices.unless_failed(loaded).flatten()
}

fn progress(play: &LiveGame) -> Progress {
    (play.game().now(), play.session().recording().commands())
}

/// How far a game is, and a checksum of its recording and of its level, which opens on no tick.
fn stamp(play: &LiveGame, recording: &[u8]) -> (Progress, u32) {
    let mut checksum = flate2::Crc::new();
    checksum.update(recording);
    checksum.update(&play.game().level().to_le_bytes());
    (progress(play), checksum.sum())
}

/// Whether another window has played a game on since this one kept it, and this one has now
/// outlasted or outscored it. They are then two games.
fn has_forked(play: &LiveGame, kept_at: Progress, core: &mut Core) -> bool {
    core.load::<InPlay>().into_games().iter().any(|other| {
        let is_passed =
            progress(play) >= other.progress() || play.game().score() > other.reached.score;
        Some(other.id()) == play.id && other.progress() > kept_at && is_passed
    })
}

impl LiveGame {
    /// Whether it should go on while the player is elsewhere: with `--watch` and nobody steering,
    /// that is in an editor.
    pub fn runs_unattended(&self, core: &Core) -> bool {
        core.watches && self.game().setup().driver() != Driver::Keyboard
    }

    /// Takes the edits that were made while it was paused.
    pub fn catch_up(&mut self, core: &mut Core) {
        core.documents.settle();
        core.notices.extend(self.follow(&core.documents));
    }

    /// With `--watch`, takes a file that another program has changed.
    pub fn hear_of_change(&mut self, id: DocumentId, core: &mut Core) {
        if core.watches {
            core.notices.extend(self.follow(&core.documents));
            core.notices.extend(core.documents[id].fault().cloned().map(Notice::Failed));
        }
    }
}

impl Games {
    pub(crate) fn new(core: &mut Core) -> Self {
        Self {
            scores: core.load(),
            in_play: core.load::<InPlay>().into_games(),
            last_game: core.has_drafts.then(|| load_replay(Shelf::LastGame, core)).flatten(),
            has_played: false,
            unwritten: Vec::new(),
        }
    }

    /// Takes what another window has played meanwhile.
    pub(crate) fn restore(&mut self, core: &mut Core) {
        if self.unwritten.is_empty() {
            (self.scores, self.in_play) = (core.load(), core.load::<InPlay>().into_games());
        }
    }

    /// The best scores.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The place among [`Scores::TABLES`] of the last game's or, with none, of the best score's.
    pub fn latest_table(&self) -> usize {
        let best = self.scores.scores.first().map_or(Some(Difficulty::Normal), |it| it.difficulty);
        let last = self.last_game().map(|game| game.setup().epidemic().map(|it| it.difficulty));
        Scores::TABLES.iter().position(|&table| table == last.unwrap_or(best)).unwrap_or(0)
    }

    /// Lets time pass in a game, with its sounds, and keeps it between two rounds. Gives whether a
    /// round has opened.
    pub fn advance(
        &mut self,
        play: &mut LiveGame,
        seconds: f32,
        core: &mut Core,
        mut witness: impl FnMut(&Game, &[Event]),
    ) -> bool {
        let was_waiting = play.beat().waits();
        let has_opened = play.advance(seconds, |game, events| {
            events.iter().filter_map(Sound::of).for_each(|sound| core.sound(sound));
            witness(game, events);
        });
        if !play.is_paused()
            && let Some(sound) = play.unheard.take()
        {
            core.sound(sound);
        }
        if play.beat().waits() && !was_waiting {
            core.guard.raise();
        }
        if has_opened {
            self.keep(play, Future::GoesOn, core);
        }
        let is_new = |hint: &Hint| !core.settings().hints.contains(hint.code());
        if let Some(hint) = play.teach(Hint::ALL.into_iter().filter(is_new)) {
            core.change_settings(move |settings| _ = settings.hints.insert(hint.code().to_owned()));
        }
        has_opened
    }

    /// Leaves the haul, for the next level or the end of the game.
    pub fn go_on(&mut self, play: &mut LiveGame, core: &mut Core) {
        if play.beat() == Beat::Haul {
            play.open_round();
            if play.beat().waits() {
                core.guard.raise();
            }
            self.keep(play, Future::GoesOn, core);
        }
    }

    /// Pauses a game, and keeps it.
    pub fn pause(&mut self, play: &mut LiveGame, core: &mut Core) {
        self.stop(play, Future::GoesOn, core);
    }

    /// Pauses a game that the player leaves for later.
    pub fn leave(&mut self, play: &mut LiveGame, core: &mut Core) {
        self.stop(play, Future::Later, core);
    }

    /// Keeps the score of a game that the player gives up.
    pub fn give_up(&mut self, play: &mut LiveGame, core: &mut Core) {
        self.stop(play, Future::None, core);
    }

    fn stop(&mut self, play: &mut LiveGame, future: Future, core: &mut Core) {
        if play.beat() != Beat::Over {
            play.pause();
            self.keep(play, future, core);
        }
    }

    /// The player has gone to another window.
    pub fn look_away(&mut self, play: &mut LiveGame, core: &mut Core) {
        match play.beat() {
            _ if play.runs_unattended(core) => {}
            // It waits anyway, and may be waiting for a dialog.
            Beat::Briefing(_) | Beat::Laboratory(_) | Beat::Haul => {
                self.keep(play, Future::GoesOn, core)
            }
            _ => self.pause(play, core),
        }
    }

    /// Gives a game the bots or the spells of a file that has just been opened.
    pub fn offer(&mut self, play: &mut LiveGame, id: DocumentId, core: &mut Core) {
        let refusals = play.follow(&core.documents).into_iter();
        core.notices.extend(refusals.filter(|notice| matches!(notice, Notice::Failed(_))));
        let document = &core.documents[id];
        if let Some(source) = document.source() {
            play.offer(document.role(), &source.name, &source.text);
        }
        if play.is_paused() {
            self.keep(play, Future::GoesOn, core);
        }
    }

    /// Keeps a game as the last one and as one to continue, and enters its score. A game that has
    /// not moved is not written again, since another window may have played on or ended it.
    fn keep(&mut self, play: &mut LiveGame, future: Future, core: &mut Core) {
        let recording = play.session().recording().to_bytes();
        let kept_as = stamp(play, &recording);
        let before = play.kept_as.replace(kept_as);
        if play.game().now() == 0 || before == Some(kept_as) && future == Future::GoesOn {
            return;
        }
        if before.is_some_and(|(kept_at, _)| has_forked(play, kept_at, core)) {
            (play.id, play.entered) = (None, None);
        }
        let (id, game) = (*play.id.get_or_insert_with(|| core.fresh_id()), play.game());
        let document = |(_, script): (_, &Script)| core.documents.holding(script.source());
        let notes = Suspended {
            reached: Score::of(game, id),
            ticks: game.now(),
            commands: play.session().recording().commands(),
            is_left: future == Future::Later,
            ranked: play.rank != Rank::Unranked,
            entered: play.entered,
            challenge: play.challenge,
            documents: game.setup().scripts().map(document).collect(),
        };
        let goes_on = future != Future::None && game.outcome().is_none();
        let is_listed = play.can_be_continued().then_some(goes_on);
        (self.last_game, self.has_played) = (Some(play.session().recording().clone()), true);
        // If the table cannot be written, the score still stands until the player leaves.
        let genes = game.report().run.filter(|_| notes.ranked).map_or(Vec::new(), |run| run.genes);
        if notes.ranked {
            self.scores.enter(notes.reached, notes.entered, core.host.today());
            self.scores.genes.extend(genes.clone());
        }
        self.unwritten.retain(|old| old.notes.id() != id);
        self.unwritten.iter_mut().for_each(|old| old.is_last = false);
        let (is_to_rank, reached) = (notes.ranked, notes.reached);
        self.unwritten.push(Snapshot {
            notes,
            recording,
            genes,
            is_last: true,
            is_to_rank,
            is_listed,
        });
        self.write(core);
        if play.rank != Rank::Unranked {
            play.rank = self.scores.place(reached).map_or(Rank::TooLow, Rank::Place);
        }
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Writes what was kept. What fails is tried again at the next call.
    pub(crate) fn write(&mut self, core: &mut Core) {
        self.unwritten.retain_mut(
            |Snapshot { notes, recording, genes, is_last, is_to_rank, is_listed }| {
                if *is_last {
                    let written = core.host.storage().write(Shelf::LastGame, recording);
                    *is_last = core.written(Shelf::LastGame, written).is_none();
                }
                if *is_to_rank {
                    let written = storage::update(core.host.storage(), |scores: &mut Scores| {
                        scores.enter(notes.reached, notes.entered, core.host.today());
                        scores.genes.extend(genes.clone());
                        scores.clone()
                    });
                    if let Some(scores) = core.written(Shelf::Scores, written) {
                        (self.scores, *is_to_rank) = (scores, false);
                    }
                }
                if let Some(goes_on) = *is_listed {
                    let written =
                        InPlay::store(notes, goes_on.then_some(recording), core.host.storage());
                    if let Some(games) = core.written(Shelf::GameInPlayNotes, written) {
                        (self.in_play, *is_listed) = (games, None);
                    }
                }
                *is_last || *is_to_rank || is_listed.is_some()
            },
        );
    }

    /// Where each game to continue stands, the latest first.
    pub fn to_continue(&self) -> Vec<Score> {
        self.in_play.iter().map(|game| game.reached).collect()
    }

    /// The game at that place in the list, paused where it was, with its files as they are now.
    pub fn resume(&mut self, place: usize, core: &mut Core) -> Option<LiveGame> {
        let id = self.in_play.get(place)?.id();
        // Another window may have played on, or ended it.
        self.in_play = core.load::<InPlay>().into_games();
        let notes = self.in_play.iter().find(|game| game.id() == id)?;
        let session = Timeline::new(load_replay(Shelf::GameInPlay(id), core)?).resume();
        for ((_, script), &document) in session.game().setup().scripts().zip(&notes.documents) {
            if let Some(document) = document.filter(|&it| core.documents.get(it).is_some()) {
                core.documents[document].recognise(&script.source().text);
            }
        }
        let mut play = LiveGame::new(session);
        (play.id, play.takes_hints, play.challenge) = (Some(id), notes.ranked, notes.challenge);
        play.kept_as = Some(stamp(&play, &play.session().recording().to_bytes()));
        if notes.ranked && play.game().seed() == notes.reached.seed {
            (play.rank, play.entered) = (Rank::TooLow, notes.entered);
        }
        play.pause();
        // Without the drafts, a file may seem to have changed when it has not.
        if core.has_drafts {
            play.catch_up(core);
        }
        Some(play)
    }

    /// The last game, from this run or an earlier one.
    pub fn last_game(&self) -> Option<&Recording> {
        self.last_game.as_ref()
    }

    /// The last game, if it was played in this run.
    pub fn last_played(&self) -> Option<&Recording> {
        self.last_game().filter(|_| self.has_played)
    }
}
