//! Sounds, synthesised from a few notes each.

use std::f32::consts::TAU;

use popwizz_pacman::{Event, EventKind, Side};

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 22_050;
const VOLUME: f32 = 0.16;
/// Seconds over which a note fades in and out, so that it does not click.
const EDGE: f32 = 0.004;

/// A sound of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Sound {
    Ready,
    MunchUp,
    MunchDown,
    BigPacgum,
    GhostEaten,
    Caught,
    Fanfare,
    Freeze,
    Crash,
    Sink,
    Pop,
    Spell,
    Unmasked,
    Bitten,
    Mutation,
    Bought,
    /// It waits for the fanfare, which starts on the same tick, and then carries it on.
    Victory,
}

/// Seconds, and the pitch at each end, in semitones from the A of 440 Hz.
type Note = (f32, i8, i8);
/// The pitch of a silence.
const REST: i8 = i8::MIN;

impl Sound {
    /// What an event sounds like. Of the bonus world's pacgums, only PacMan's are heard.
    pub(crate) fn of(event: &Event) -> Option<Self> {
        Some(match (event.kind, event.who.side) {
            (EventKind::Pacgum, Side::PacMan) if (event.at.x + event.at.y) % 2 == 0 => {
                Self::MunchUp
            }
            (EventKind::Pacgum, Side::PacMan) => Self::MunchDown,
            (EventKind::BigPacgum | EventKind::Regrown, _) => Self::BigPacgum,
            (EventKind::GhostEaten | EventKind::Crushed | EventKind::Bewitched, _) => {
                Self::GhostEaten
            }
            (EventKind::Caught, _) => Self::Caught,
            (EventKind::Cleared | EventKind::TimeUp, _) => Self::Fanfare,
            (EventKind::Paralysed | EventKind::Parried, _) => Self::Freeze,
            (EventKind::WallBroken, _) | (EventKind::Pushed, Side::PacMan) => Self::Crash,
            (EventKind::Hidden | EventKind::Fell, Side::PacMan) => Self::Sink,
            (EventKind::Hatched | EventKind::BotDropped, _) => Self::Pop,
            (EventKind::Cast, _) => Self::Spell,
            (EventKind::Scored, _) => Self::MunchUp,
            (EventKind::Robbed, _) => Self::Crash,
            (EventKind::Unmasked, _) => Self::Unmasked,
            (EventKind::Bitten, _) => Self::Bitten,
            (EventKind::Won, _) => Self::Victory,
            _ => return None,
        })
    }

    fn notes(self) -> &'static [Note] {
        match self {
            Self::Ready => {
                &[(0.14, -2, -2), (0.14, 5, 5), (0.14, 2, 2), (0.14, 7, 7), (0.32, 10, 10)]
            }
            Self::MunchUp => &[(0.06, -9, -2)],
            Self::MunchDown => &[(0.06, -4, -11)],
            Self::BigPacgum => &[(0.09, -10, 2), (0.09, -5, 7), (0.18, 0, 14)],
            Self::GhostEaten => &[(0.07, 3, 10), (0.07, 10, 15), (0.12, 15, 22)],
            Self::Caught => &[(0.25, 8, 7), (0.22, 5, 3), (0.22, 1, -1), (0.6, -4, -24)],
            Self::Fanfare => &[
                (0.11, 3, 3),
                (0.11, 7, 7),
                (0.11, 10, 10),
                (0.2, 15, 15),
                (0.11, 12, 12),
                (0.45, 17, 17),
            ],
            Self::Freeze => &[(0.05, 27, 27), (0.05, 22, 22), (0.05, 29, 29), (0.2, 24, 24)],
            Self::Crash => &[(0.04, -20, -32), (0.04, -17, -30), (0.14, -22, -38)],
            Self::Sink => &[(0.28, 4, -20)],
            Self::Pop => &[(0.05, -2, 14), (0.07, 19, 19)],
            Self::Spell => &[(0.06, 10, 17), (0.06, 14, 21), (0.1, 17, 29)],
            // These two are low, since a ghost is frozen or eaten on the same tick.
            Self::Unmasked => &[(0.04, 7, -17), (0.1, -17, -2), (0.08, -5, -9), (0.2, -9, -2)],
            Self::Bitten => &[(0.08, -9, -26), (0.08, -5, -22), (0.4, -2, -33)],
            Self::Mutation => &[(0.14, -12, -6), (0.14, -13, -7), (0.14, -14, -8), (0.45, -6, -18)],
            Self::Bought => &[(0.05, 3, 3), (0.05, 12, 12), (0.05, 10, 10), (0.18, 19, 19)],
            Self::Victory => &[
                (1.15, REST, REST),
                (0.22, 19, 19),
                (0.11, 15, 15),
                (0.22, 20, 20),
                (0.11, 17, 17),
                (0.22, 22, 22),
                (0.11, 19, 19),
                (0.11, 24, 24),
                (0.11, 22, 22),
                (0.11, 26, 26),
                (0.8, 27, 27),
            ],
        }
    }

    /// The sound, mono, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let (mut samples, mut phase) = (Vec::new(), 0.0f32);
        for &(seconds, from, to) in self.notes() {
            for index in 0..(seconds * SAMPLE_RATE as f32) as u32 {
                let time = index as f32 / SAMPLE_RATE as f32;
                let pitch = f32::from(from) + f32::from(to - from) * time / seconds;
                phase = (phase + TAU * 440.0 * (pitch / 12.0).exp2() / SAMPLE_RATE as f32) % TAU;
                let envelope =
                    (time.min(seconds - time) / EDGE).min(1.0) * (1.0 - 0.5 * time / seconds);
                // The first odd harmonics: a square wave, without its harshness.
                let wave = phase.sin() + (3.0 * phase).sin() / 3.0 + (5.0 * phase).sin() / 7.0;
                samples.push(if from == REST { 0.0 } else { wave * envelope * VOLUME });
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Sound;

    #[test]
    fn the_victory_waits_for_the_fanfare() {
        let fanfare = Sound::Fanfare.samples().len();
        assert!(Sound::Victory.samples()[..fanfare].iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn a_sound_is_audible_and_neither_clips_nor_clicks() {
        let of_runs =
            [Sound::Unmasked, Sound::Bitten, Sound::Mutation, Sound::Bought, Sound::Victory];
        for sound in
            [Sound::MunchUp, Sound::Caught, Sound::Freeze, Sound::Crash].into_iter().chain(of_runs)
        {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.3).contains(&peak), "{sound:?}");
            assert!(
                samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
                "{sound:?}"
            );
        }
    }
}
