//! Moving through time: run, step, seek and speed.

use popwizz_pacman::{Event, Game, Log, TICKS_PER_SECOND, Thought, Tick, Timeline};

use super::{Showing, Spot, Studio};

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

impl Studio {
    /// Moves through time.
    pub fn go(&mut self, how: Move) {
        let now = self.game().now();
        match how {
            Move::Toggle => {
                let plays = !self.playback.is_playing;
                if plays && (self.game().outcome().is_some() || self.is_test_over(self.timeline()))
                {
                    self.seek(0);
                }
                self.playback.pause();
                self.playback.is_playing = plays;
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
            Move::Speed(by) => self.playback.hasten(by),
        }
    }

    /// A test's game stops where its verdict is settled, as on its last pacgum.
    fn is_test_over(&self, timeline: &Timeline) -> bool {
        self.showing == Showing::Test && timeline.game().now() >= timeline.recording().ticks()
    }

    fn seek(&mut self, tick: Tick) {
        self.playback.pause();
        self.playback.seek(tick);
    }

    pub(super) fn run(&mut self, seconds: f32, mut witness: impl FnMut(&Game, &[Event])) {
        let (mut log, mut playback) = (Log::of_thoughts(), std::mem::take(&mut self.playback));
        playback.is_playing &= playback.run(seconds, |playback| {
            log.events.clear();
            let goes_on = self.step(&mut playback.timelines[0], &mut log);
            witness(playback.timelines[0].game(), &log.events);
            goes_on
        });
        self.playback = playback;
    }

    fn tick(&mut self, log: &mut Log) -> bool {
        let mut playback = std::mem::take(&mut self.playback);
        let goes_on = self.step(&mut playback.timelines[0], log);
        self.playback = playback;
        goes_on
    }

    /// Plays one tick. False if the game is over or a breakpoint stops it.
    fn step(&mut self, timeline: &mut Timeline, log: &mut Log) -> bool {
        // A reload may follow the decisions, whose states and transitions are of the text before.
        let setup = timeline.game().setup().clone();
        if self.is_test_over(timeline) || !timeline.step(log) {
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
