//! Moving through time: run, step, seek and speed.

use std::ops::RangeInclusive;

use popwizz_pacman::{Event, Game, Log, TICKS_PER_SECOND, Thought, Tick};

use super::{Spot, Studio};
use crate::play::Pace;

/// Speeds are powers of two.
const SPEEDS: RangeInclusive<i32> = -3..=6;
/// How far to look for an actor's next decision.
const PATIENCE: Tick = 30 * TICKS_PER_SECOND;

/// A move through time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Run, or pause.
    Toggle,
    /// To that tick, or to the end of the recording.
    To(Tick),
    /// So many ticks, within the recording.
    By(i32),
    /// One tick on, even past its end.
    Tick,
    /// On to the selected actor's next decision.
    Decision,
    /// Back to its decision before the one on show.
    DecisionBack,
    /// Twice as fast for 1, and half as fast for -1.
    Speed(i32),
}

/// How time passes.
#[derive(Debug, Default)]
pub struct Transport {
    /// Whether it does.
    pub is_playing: bool,
    /// The speed is two to this power.
    pub speed: i32,
    /// Counts the times that the game has jumped, after which its effects are stale.
    pub jumps: u32,
    pub(crate) pace: Pace,
}

impl Transport {
    /// How far it is to the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.pace.fraction()
    }

    /// The game's seconds in so many real ones.
    pub fn scale(&self, seconds: f32) -> f32 {
        if self.is_playing { seconds * (self.speed as f32).exp2() } else { 0.0 }
    }

    /// Twice as fast for 1, and half as fast for -1.
    pub fn hasten(&mut self, by: i32) {
        self.speed = (self.speed + by).clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    pub(crate) fn pause(&mut self) {
        self.is_playing = false;
        self.pace.reset();
    }
}

impl Studio {
    /// Moves through time.
    pub fn go(&mut self, how: Move) {
        let now = self.game().now();
        match how {
            Move::Toggle => {
                let plays = !self.transport.is_playing;
                if plays && self.game().outcome().is_some() {
                    self.seek(0);
                }
                self.transport.pause();
                self.transport.is_playing = plays;
            }
            Move::To(tick) => self.seek(tick),
            Move::By(ticks) => self.seek(now.saturating_add_signed(ticks)),
            Move::Tick => {
                self.seek(now);
                self.tick(&mut Log::of_thoughts());
            }
            Move::Decision => {
                self.seek(now);
                let (mut log, who) = (Log::of_thoughts(), self.selected);
                while self.tick(&mut log)
                    && self.game().now() < now + PATIENCE
                    && log.thoughts.iter().all(|thought| thought.who != who)
                {}
            }
            Move::DecisionBack => {
                let latest = |studio: &Self| studio.thought().map(|thought| thought.tick);
                let tick = latest(self).unwrap_or(now.saturating_sub(1));
                self.seek(tick);
                self.seek(latest(self).map_or(tick, |earlier| earlier + 1));
            }
            Move::Speed(by) => self.transport.hasten(by),
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.transport.pause();
        self.transport.jumps += 1;
        self.timeline.seek(tick);
    }

    pub(super) fn run(&mut self, seconds: f32, mut witness: impl FnMut(&Game, &[Event])) {
        let mut log = Log::of_thoughts();
        self.transport.pace.add(self.transport.scale(seconds));
        while self.transport.is_playing && self.transport.pace.take() {
            if !self.tick(&mut log) {
                self.transport.pause();
            }
            witness(self.game(), &log.events);
        }
    }

    /// Plays one tick. False if the game is over or a breakpoint stops it.
    fn tick(&mut self, log: &mut Log) -> bool {
        // A reload may follow the decisions, whose states and transitions are of the text before.
        let setup = self.game().setup().clone();
        if !self.timeline.step(log) {
            return false;
        }
        let stops = |thought: &&Thought| {
            let Some(&document) = self.files.get(&thought.script) else { return false };
            let spots = self.breakpoints.spots(document, setup.script(thought.script));
            let met =
                [thought.before.state().map(Spot::State), thought.taken().map(Spot::Transition)];
            !thought.before.in_sequence() && met.iter().flatten().any(|spot| spots.contains(spot))
        };
        let stop =
            log.thoughts.iter().filter(stops).min_by_key(|thought| thought.who != self.selected);
        let Some(stop) = stop else { return true };
        (self.selected, self.stopped_in) = (stop.who, Some(stop.script));
        false
    }
}
