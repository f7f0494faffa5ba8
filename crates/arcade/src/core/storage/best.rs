//! The best answers to an exercise. A mark is given afresh, so without them a solved exercise
//! would earn nothing after "Start again".

use serde::{Deserialize, Serialize};

/// For one exercise. A browser's storage is small, and a teacher tries only so many answers.
const MOST_KEPT: usize = 4;
const LONGEST: usize = 32 << 10;

/// A text, and what it has earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earner {
    /// The checksum of the tests. What other tests gave cannot be compared with it.
    pub tests: String,
    /// Of their points, in thousandths.
    pub share: u32,
    pub text: String,
}

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best(Vec<Earner>);

impl Best {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Earner> {
        self.0.iter()
    }

    /// Whether it earns something, is new, and no other has earned more on the same tests.
    pub fn admits(&self, new: &Earner) -> bool {
        let beats_it = |old: &Earner| old == new || old.tests == new.tests && old.share > new.share;
        new.share > 0 && new.text.len() <= LONGEST && !self.0.iter().any(beats_it)
    }

    /// Adds one that it [admits](Self::admits). One that `is_later` replaces its equals too.
    pub fn add(&mut self, new: &Earner, is_later: bool) {
        if self.admits(new) {
            let stays =
                |old: &Earner| old.tests != new.tests || old.share == new.share && !is_later;
            self.0.retain(|old| old.text != new.text && stays(old));
            self.0.push(new.clone());
            self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        }
    }
}
