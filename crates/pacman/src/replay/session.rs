//! A game that is recorded as it is played.

use std::sync::Arc;

use super::{Digest, Playhead, Recording};
use crate::actor::keys::Keys;
use crate::game::Game;
use crate::game::command::{Command, Refusal};
use crate::setup::{Driver, Setup};
use crate::turn::event::Log;

/// A game that is recorded as it is played.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) recording: Recording,
    pub(super) head: Playhead,
}

impl Session {
    /// A game at tick 0.
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        let (keys, commands) = (Vec::new(), Vec::new());
        let recording =
            Recording { setup, seed, keys, commands, ticks: 0, digest: Digest::default() };
        Self { head: recording.start(), recording }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.head.game
    }

    /// The game so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Plays one tick with these keys down, or with the autopilot's if it drives.
    pub fn tick(&mut self, keys: Keys, log: &mut Log) {
        self.recording.shop(&mut self.head);
        let is_unattended = self.game().setup().driver() == Driver::Autopilot;
        let keys = if is_unattended { self.head.game.unattended_keys() } else { keys };
        self.recording.extend(&mut self.head, keys, log);
    }

    /// See [`Game::apply`].
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.head.game.apply(&command)?;
        self.recording.commands.push((self.recording.ticks, command));
        Ok(())
    }

    /// See [`Game::proceed`].
    pub fn proceed(&mut self) {
        self.head.game.proceed();
    }
}
