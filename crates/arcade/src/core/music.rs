//! Music: loops of eight bars, synthesised from a melody, a bass and drums.

use super::sound::SAMPLE_RATE;

/// The steps in a bar. Each is a quaver.
const BAR: usize = 8;
/// Samples over which a note fades in and out, so that it does not click.
const EDGE: f32 = 90.0;

/// A loop of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tune {
    /// In a maze.
    Maze,
    /// While the ghosts are vulnerable.
    Chase,
    /// In the bonus world.
    Bonus,
    /// Between two waves.
    Laboratory,
    /// In the last maze of a run.
    Source,
}

/// A part has a sign for each step: `-` holds a note, and `.` is a rest.
struct Score {
    beats_a_minute: usize,
    /// `C` to `B` from middle C, then `c` to `b`. Spaces part the bars.
    melody: &'static str,
    /// The root of each bar.
    roots: &'static [u8; 8],
    /// One bar, as degrees from its root: `1`, `5` or `8`.
    bass: &'static [u8; BAR],
    /// One bar of `k`ick, `s`nare and `h`at.
    drums: &'static [u8; BAR],
}

impl Tune {
    /// Every tune.
    pub const ALL: [Self; 5] =
        [Self::Maze, Self::Chase, Self::Bonus, Self::Laboratory, Self::Source];

    /// All keep to the white keys, as the fanfare does, each in a mode of its own.
    fn score(self) -> &'static Score {
        match self {
            Self::Maze => &Score {
                beats_a_minute: 132,
                melody: "D.FA.Ac- A.GF.DF- F.Ac.cd- B.dB.GA- D.FA.Ad- e.dc.Ac- G.ce.dcG A-E.A-..",
                roots: b"DDFGDACA",
                bass: b"1.81.158",
                drums: b"k.h.s.hh",
            },
            Self::Chase => &Score {
                beats_a_minute: 192,
                melody: "AceAcea. geceA.c. GBdGBdg. fdBdG.B. FAcFAcf. ecAcF.A. GBdgdBdg e.e.BGE.",
                roots: b"AAGGFFGE",
                bass: b"18181858",
                drums: b"khshkhsh",
            },
            Self::Bonus => &Score {
                beats_a_minute: 120,
                melody: "G-.ce-dc A-.cf-e. e.g.ecG- B-dBG--. A-.ce-ga f-.ec-A. d.BGd.fe c--G.c..",
                roots: b"CFCGAFGC",
                bass: b"1-.5.85.",
                drums: b"k.hks.h.",
            },
            Self::Laboratory => &Score {
                beats_a_minute: 100,
                melody: "A--e--c- B---..G. A--e--g- d---.... c--a--e- g---..d. e--B--c- G---....",
                roots: b"FGFGAEAC",
                bass: b"1--5--8-",
                drums: b"k..h..h.",
            },
            Self::Source => &Score {
                beats_a_minute: 150,
                melody: "E--B.BcB A-F---.. E--B.Bde f--ec-.. e.eB.Be. f.fc.cf. d-A-f-ed e-B-F-E.",
                roots: b"EFEFEFDE",
                bass: b"11.11.81",
                drums: b"k.hks.kh",
            },
        }
    }

    /// One turn of the loop, mono, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let score = self.score();
        let step = SAMPLE_RATE as usize * 30 / score.beats_a_minute;
        let melody = Vec::from_iter(score.melody.bytes().filter(|&sign| sign != b' '));
        let mut samples = vec![0.0; melody.len() * step];
        for (index, &sign) in melody.iter().enumerate() {
            let (rest, beat) = (&mut samples[index * step..], index % BAR);
            let length =
                |part: &[u8]| step * (1 + part[1..].iter().take_while(|&&it| it == b'-').count());
            if sign.is_ascii_alphabetic() {
                let note = &mut rest[..length(&melody[index..])];
                add_note(note, pitch(sign), 0.032, 2.2);
            }
            if let Some(rise) = degree(score.bass[beat]) {
                let note = &mut rest[..length(&score.bass[beat..])];
                add_note(note, pitch(score.roots[index / BAR]) - 24 + rise, 0.04, 1.5);
            }
            add_drum(&mut rest[..step], score.drums[beat]);
        }
        samples
    }
}

/// In semitones from the A of 440 Hz.
fn pitch(letter: u8) -> i8 {
    let octave = if letter.is_ascii_lowercase() { 12 } else { 0 };
    [0, 2, -9, -7, -5, -4, -2][usize::from(letter.to_ascii_uppercase() - b'A')] + octave
}

fn degree(sign: u8) -> Option<i8> {
    match sign {
        b'1' => Some(0),
        b'5' => Some(7),
        b'8' => Some(12),
        _ => None,
    }
}

/// A phase goes once round the integers in each period.
fn phase_step(hertz: f32) -> i32 {
    (hertz / SAMPLE_RATE as f32 * u32::MAX as f32) as i32
}

fn triangle(phase: i32) -> f32 {
    (phase as f32).abs() * (2.0 / i32::MAX as f32) - 1.0
}

/// A plucked note: a triangle that is clipped towards a square by `drive`, and mellows as it fades.
fn add_note(samples: &mut [f32], pitch: i8, volume: f32, drive: f32) {
    let step = phase_step(440.0 * (f32::from(pitch) / 12.0).exp2());
    let (mut phase, mut left, mut time) = (0i32, samples.len() as f32, 0.0f32);
    let fading = 0.8 / left;
    for sample in samples {
        let strength = 1.0 - time * fading;
        let edges = (time * (1.0 / EDGE)).min(left * (0.25 / EDGE)).min(1.0);
        *sample += (triangle(phase) * drive * strength).clamp(-1.0, 1.0) * edges * volume;
        (phase, left, time) = (phase.wrapping_add(step), left - 1.0, time + 1.0);
    }
}

/// A falling tone and a hiss, which die away.
fn add_drum(samples: &mut [f32], sign: u8) {
    let (length, hertz, tone, hiss) = match sign {
        b'k' => (2400, 150.0, 0.05, 0.0),
        b's' => (2000, 240.0, 0.012, 0.022),
        b'h' => (700, 0.0, 0.0, 0.013),
        _ => return,
    };
    let (mut phase, mut noise) = (0i32, 1i32);
    for (time, sample) in samples.iter_mut().take(length).enumerate() {
        let left = 1.0 - time as f32 / length as f32;
        phase = phase.wrapping_add(phase_step(hertz * (0.3 + 0.7 * left)));
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let wave = triangle(phase) * tone + triangle(noise) * hiss;
        *sample += wave * left * left * (time as f32 * 4.0 / EDGE).min(1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::sound::Sound;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    fn loudness(samples: &[f32]) -> f32 {
        (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[test]
    fn a_tune_is_audible_and_stays_under_the_sounds() {
        let munch = Sound::MunchUp.samples();
        for tune in Tune::ALL {
            let samples = tune.samples();
            assert!((0.02..loudness(&munch) / 2.0).contains(&loudness(&samples)), "{tune:?}");
            assert!(peak(&samples) < peak(&munch), "{tune:?}");
        }
    }

    #[test]
    fn a_tune_is_whole_bars_that_loop_with_no_click() {
        for tune in Tune::ALL {
            let bars = tune.score().melody.split(' ').map(str::len);
            assert_eq!(Vec::from_iter(bars), [BAR; 8], "{tune:?}");
            let samples = tune.samples();
            assert!((8..20).contains(&(samples.len() as u32 / SAMPLE_RATE)), "{tune:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{tune:?}");
        }
    }

    #[test]
    fn no_two_tunes_open_alike() {
        let openings = Tune::ALL.map(|tune| tune.samples()[..SAMPLE_RATE as usize].to_vec());
        for (index, one) in openings.iter().enumerate() {
            for other in &openings[..index] {
                let difference = Vec::from_iter(one.iter().zip(other).map(|(a, b)| a - b));
                assert!(loudness(&difference) > 0.02);
            }
        }
    }
}
