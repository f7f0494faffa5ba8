//! Keeps a hand that was busy with one screen from answering the next, which came by itself.

/// Longer than between two taps of somebody who is still playing, and shorter than reading takes.
const LULL_SECONDS: f32 = 0.6;

/// While it is up, front ends pass on no press but Escape. It comes down after a lull.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guard {
    seconds_left: f32,
}

impl Guard {
    /// A screen has appeared by itself.
    pub fn raise(&mut self) {
        self.seconds_left = LULL_SECONDS;
    }

    /// Whether presses are stopped.
    pub fn is_up(self) -> bool {
        self.seconds_left > 0.0
    }

    /// How much of the lull is left, from 0 to 1.
    pub fn height(self) -> f32 {
        self.seconds_left / LULL_SECONDS
    }

    /// Whether it stops a press. One that `would_choose` starts the lull again.
    pub fn stops(&mut self, would_choose: bool) -> bool {
        if self.is_up() && would_choose {
            self.raise();
        }
        self.is_up()
    }

    pub(crate) fn age(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }
}
