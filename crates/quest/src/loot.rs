//! Money.

use std::fmt;

/// An amount of loot, counted exactly in hundredths. Sums stop at [`Loot::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Loot(u64);

impl Loot {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// A billion, which any reader of JSON still holds to the hundredth.
    pub const MAX: Self = Self(100_000_000_000);

    /// The amount in hundredths.
    pub fn hundredths(self) -> u64 {
        self.0
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub(crate) fn from_hundredths(hundredths: impl Into<u64>) -> Self {
        Self(hundredths.into()).min(Self::MAX)
    }

    /// The amount, if it is in range and, but for the noise of floating point, in hundredths.
    pub(crate) fn from_f64(value: f64) -> Option<Self> {
        let hundredths = (value * 100.0).round();
        let is_exact = (value * 100.0 - hundredths).abs() < 1e-4;
        (is_exact && value >= 0.0 && value <= Self::MAX.to_f64()).then_some(Self(hundredths as u64))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self::from_hundredths(self.0 + other.0)
    }

    pub(crate) fn minus(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }
}

/// `40` or `12.50`.
impl fmt::Display for Loot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, hundredths) => write!(f, "{whole}.{hundredths:02}"),
        }
    }
}
