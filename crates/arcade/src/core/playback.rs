//! Time on screen: real seconds as ticks, and recorded games that run, pause and jump.

use std::ops::RangeInclusive;

use popwizz_pacman::{Event, Game, Log, Recording, TICKS_PER_SECOND, Tick, Timeline};

/// Speeds are powers of two.
const SPEEDS: RangeInclusive<i32> = -3..=6;

/// The time that has passed and is not yet played, in ticks.
#[derive(Clone, Debug, Default)]
pub struct Pace(f32);

impl Pace {
    /// A frame longer than this many seconds is a stall, after which a game must not race.
    pub const LONGEST_FRAME: f32 = 0.25;

    /// Counts time that has passed.
    pub fn add(&mut self, seconds: f32) {
        self.0 += seconds * TICKS_PER_SECOND as f32;
    }

    /// Whether a tick is due. If so it counts as played.
    pub fn take(&mut self) -> bool {
        let is_due = self.0 >= 1.0;
        self.0 -= f32::from(is_due);
        is_due
    }

    /// Forgets the ticks that are due.
    pub fn reset(&mut self) {
        self.0 = 0.0;
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.0.min(1.0)
    }
}

/// Recorded games on show, which keep step with each other.
#[derive(Debug, Default)]
pub struct Playback {
    /// Whether time passes.
    pub is_playing: bool,
    /// The speed is two to this power.
    pub speed: i32,
    pub(crate) timelines: Vec<Timeline>,
    pub(crate) jumps: u32,
    pace: Pace,
}

fn goes_on(timeline: &Timeline) -> bool {
    timeline.game().now() < timeline.recording().ticks()
}

impl Playback {
    /// Takes other games, each at its end. The speed stays.
    pub(crate) fn load(&mut self, recordings: impl IntoIterator<Item = Recording>) {
        self.timelines = recordings.into_iter().map(Timeline::new).collect();
        self.jumps += 1;
    }

    /// Each game, at the playhead.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.timelines.iter().map(Timeline::game)
    }

    /// Counts the times that the games have jumped, after which their effects are stale.
    pub fn jumps(&self) -> u32 {
        self.jumps
    }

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

    /// Moves to a tick, or to the end of a recording that is shorter.
    pub(crate) fn seek(&mut self, tick: Tick) {
        self.timelines.iter_mut().for_each(|timeline| timeline.seek(tick));
        self.jumps += 1;
        self.pace.reset();
    }

    pub(crate) fn is_at_end(&self) -> bool {
        !self.timelines.iter().any(goes_on)
    }

    /// Calls `tick` for each tick that is due in so many seconds. False if it has said to stop.
    pub(crate) fn run(&mut self, seconds: f32, mut tick: impl FnMut(&mut Self) -> bool) -> bool {
        self.pace.add(self.scale(seconds));
        while self.is_playing && self.pace.take() {
            if !tick(self) {
                self.pace.reset();
                return false;
            }
        }
        true
    }

    /// Lets time pass. `witness` is told which game has played a tick. False once all have ended.
    pub(crate) fn advance(
        &mut self,
        seconds: f32,
        mut witness: impl FnMut(usize, &Game, &[Event]),
    ) -> bool {
        let mut log = Log::of_thoughts();
        self.run(seconds, |playback| {
            for (side, game) in playback.timelines.iter_mut().enumerate().filter(|it| goes_on(it.1))
            {
                game.step(&mut log);
                witness(side, game.game(), &log.events);
            }
            !playback.is_at_end()
        })
    }
}
