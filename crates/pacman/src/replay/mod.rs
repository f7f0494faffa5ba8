//! Recording games, and playing them again.

mod codes;
mod digest;
mod file;
mod session;
mod share;
mod timeline;

use std::sync::Arc;

use digest::Digest;
pub use file::{MAX_REPLAY_MEBIBYTES, ReplayError};
pub use session::Session;
pub use share::Shared;
pub use timeline::Timeline;

use crate::actor::keys::Keys;
use crate::game::Game;
use crate::game::command::Command;
use crate::setup::Setup;
use crate::time::Tick;
use crate::turn::event::{Event, Log};

/// All that is needed to play a game again.
#[derive(Clone, Debug)]
pub struct Recording {
    /// As it was at tick 0.
    setup: Arc<Setup>,
    seed: u64,
    /// The keys down, from each tick at which they changed.
    keys: Vec<(Tick, Keys)>,
    /// Each with the tick that it came before.
    commands: Vec<(Tick, Command)>,
    ticks: Tick,
    digest: Digest,
}

/// A game at some tick of a recording, after the commands that came before that tick.
#[derive(Clone, Debug)]
struct Playhead {
    game: Game,
    digest: Digest,
}

impl Playhead {
    fn tick(&mut self, keys: Keys, log: &mut Log) {
        let (kept, known) = (std::mem::replace(&mut log.keeps_events, true), log.events.len());
        self.game.tick(keys, log);
        log.events[known..].iter().for_each(|event| self.digest.add(event));
        if !kept {
            log.events.truncate(known);
        }
        log.keeps_events = kept;
    }
}

impl Recording {
    /// Its length.
    pub fn ticks(&self) -> Tick {
        self.ticks
    }

    /// How many clicks, choices and reloads it holds.
    pub fn commands(&self) -> usize {
        self.commands.len()
    }

    /// What it was made from, at tick 0.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays it to its end. Gives the game, and whether every event was as recorded.
    pub fn verify(&self) -> (Game, bool) {
        self.verify_with(|_, _| {})
    }

    /// Verifies it, and tells `witness` now and then how many more ticks it has played, with their
    /// events.
    pub fn verify_with(&self, mut witness: impl FnMut(Tick, &[Event])) -> (Game, bool) {
        const STRIDE: Tick = 256;
        let (mut head, mut log) = (self.start(), Log::of_events());
        while self.goes_on(&head.game) {
            let from = head.game.now();
            while self.goes_on(&head.game) && head.game.now() < from + STRIDE {
                self.advance(&mut head, &mut log);
            }
            witness(head.game.now() - from, &log.events);
            log.events.clear();
        }
        let same = head.digest == self.digest && head.game.now() == self.ticks;
        (head.game, same)
    }

    fn goes_on(&self, game: &Game) -> bool {
        game.now() < self.ticks && game.outcome().is_none()
    }

    fn start(&self) -> Playhead {
        let game = Game::new(Arc::clone(&self.setup), self.seed);
        let mut head = Playhead { game, digest: Digest::default() };
        self.obey(&mut head.game);
        head
    }

    fn advance(&self, head: &mut Playhead, log: &mut Log) {
        head.tick(self.keys_at(head.game.now()), log);
        self.obey(&mut head.game);
    }

    fn keys_at(&self, tick: Tick) -> Keys {
        let changes = self.keys.partition_point(|&(since, _)| since <= tick);
        changes.checked_sub(1).map_or(Keys::NONE, |last| self.keys[last].1)
    }

    fn obey(&self, game: &mut Game) {
        let now = game.now();
        let first = self.commands.partition_point(|&(tick, _)| tick < now);
        for (_, command) in self.commands[first..].iter().take_while(|&&(tick, _)| tick == now) {
            // After an edit in the past, a later click may find no bot to click on.
            let _ = game.apply(command);
        }
    }

    /// Carries out, at its end, what is bought when no person chooses.
    fn shop(&mut self, head: &mut Playhead) {
        while let Some(purchase) = head.game.unattended_purchase() {
            head.game.apply(&purchase).expect("it is within reach");
            self.commands.push((self.ticks, purchase));
        }
    }

    /// Plays one more tick at its end.
    fn extend(&mut self, head: &mut Playhead, keys: Keys, log: &mut Log) {
        if head.game.outcome().is_some() {
            return;
        }
        if keys != self.keys_at(self.ticks) {
            self.keys.push((self.ticks, keys));
        }
        head.tick(keys, log);
        (self.ticks, self.digest) = (head.game.now(), head.digest);
    }

    /// Forgets what comes after the playhead.
    fn cut(&mut self, head: &Playhead) {
        (self.ticks, self.digest) = (head.game.now(), head.digest);
        self.keys.retain(|&(tick, _)| tick < self.ticks);
        self.commands.retain(|&(tick, _)| tick <= self.ticks);
    }
}
