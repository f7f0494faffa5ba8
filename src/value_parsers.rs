//! The values of options that clap cannot refuse with a typed error by itself.

use std::error::Error;
use std::fmt;
use std::ops::{Range, RangeInclusive};

/// Why a value is refused. clap displays it in English, and `help::reword` words it in French.
#[derive(Debug)]
pub enum BadValue {
    Outside { number: i128, least: i128, most: i128 },
    NotSeedRange,
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Outside { number, least, most } => {
                write!(f, "{number} is not in {least}..={most}")
            }
            Self::NotSeedRange => f.write_str("expected A..B with A below B, such as 0..100"),
        }
    }
}

impl Error for BadValue {}

/// Reads a whole number within `range`.
pub fn whole_in<T: Copy + Into<i128> + TryFrom<i128>>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Box<dyn Error + Send + Sync>> + Clone {
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    move |text| {
        let number: i128 = text.parse()?;
        let within = T::try_from(number).ok().filter(|_| (least..=most).contains(&number));
        Ok(within.ok_or(BadValue::Outside { number, least, most })?)
    }
}

/// Reads `A..B`, with A below B.
pub fn seed_range(text: &str) -> Result<Range<u64>, BadValue> {
    let bounds = text.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    bounds.filter(|range| !range.is_empty()).ok_or(BadValue::NotSeedRange)
}
