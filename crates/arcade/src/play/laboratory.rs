//! A person in the laboratory.

use popwizz_gal::{Heading, Key};
use popwizz_pacman::{Command, Laboratory};

use super::{Beat, Intent, LiveGame, READY_SECONDS, Sound, Stroke, step};

/// The virus takes this long to mutate.
const MUTATION_SECONDS: f32 = 0.9;

impl LiveGame {
    /// The laboratory and the selected offer, if it is on screen. One past the last is the way out.
    pub fn laboratory(&self) -> Option<(&Laboratory, usize)> {
        let Beat::Laboratory(selected) = self.beat else { return None };
        Some((self.game().epidemic()?.laboratory.as_ref()?, selected))
    }

    /// How far the mutation on screen has gone, from 0 to 1.
    pub fn mutation_progress(&self) -> f32 {
        (self.seconds_in_laboratory / MUTATION_SECONDS).min(1.0)
    }

    /// The beat of an open laboratory, on the first offer within reach or else on the way out.
    pub(super) fn at_the_counter(&self) -> Option<Beat> {
        let run = self.game().epidemic()?;
        let offers = run.laboratory.as_ref()?.offers.len();
        let first = (0..offers).find(|&place| run.affordable(place).is_some());
        Some(Beat::Laboratory(first.unwrap_or(offers)))
    }

    pub(super) fn shop(&mut self, intent: Intent) {
        let Some((laboratory, selected)) = self.laboratory() else { return };
        let way_out = laboratory.offers.len();
        match intent {
            Intent::Key(Key::Arrow(way), Stroke::Press | Stroke::Tap | Stroke::Repeat) => {
                let by = if matches!(way, Heading::North | Heading::West) { -1 } else { 1 };
                self.beat = Beat::Laboratory(step(selected, by, way_out + 1));
            }
            Intent::Key(key, Stroke::Press | Stroke::Tap) => match key {
                Key::Enter | Key::Space if selected == way_out => self.shop(Intent::Start),
                Key::Enter | Key::Space => self.shop(Intent::Buy(selected)),
                Key::Digit(number @ 1..) => self.shop(Intent::Buy(usize::from(number) - 1)),
                _ => {}
            },
            Intent::Buy(place) if self.session.apply(Command::Buy(place)).is_ok() => {
                // It stays on what is bought, so that a key pressed twice buys nothing more.
                self.beat = Beat::Laboratory(if self.can_buy() { place } else { way_out });
                self.unheard = Some(Sound::Bought);
            }
            Intent::Start => {
                (self.beat, self.unheard) = (Beat::Ready(READY_SECONDS), Some(Sound::Ready))
            }
            _ => {}
        }
    }

    fn can_buy(&self) -> bool {
        let way_out = self.laboratory().map(|(laboratory, _)| laboratory.offers.len());
        self.at_the_counter() != way_out.map(Beat::Laboratory)
    }
}
