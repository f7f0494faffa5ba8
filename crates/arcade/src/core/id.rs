//! What a document, a drawing, a team or a game is known by, whatever it is called.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An identity. It is stored as sixteen hexadecimal digits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "String", into = "String")]
pub struct Id(u64);

impl Id {
    /// The id of what has one name on every machine, such as a built-in file. Formats from before
    /// ids hold such names, which is how they are migrated.
    pub fn named(name: &str) -> Self {
        Self::parse(&popwizz_league::checksum(name.bytes())).expect("sixteen digits")
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(digits: &str) -> Option<Self> {
        u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<String> for Id {
    fn from(stored: String) -> Self {
        Self::parse(&stored).unwrap_or_else(|| Self::named(&stored))
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

/// Gives out ids that no other run has.
#[derive(Debug)]
pub(crate) struct Ids(fastrand::Rng);

impl Ids {
    pub fn new(entropy: u64) -> Self {
        Self(fastrand::Rng::with_seed(entropy))
    }

    pub fn fresh(&mut self) -> Id {
        Id(self.0.u64(..))
    }
}
