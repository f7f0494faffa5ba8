//! The list of fighters, and reading it from text.

mod columns;
mod error;
mod number;
mod read;
mod remark;
mod rows;

use std::sync::Arc;

pub use error::{Fault, RosterError};
pub use remark::Remark;

use crate::{Fighter, MAX_FIGHTERS};

/// From one to [`MAX_FIGHTERS`] fighters, in the order that they enter. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster(Arc<Vec<Fighter>>);

impl Roster {
    /// A roster of these fighters, unless there is none or there are too many.
    pub fn new(fighters: Vec<Fighter>) -> Result<Self, Fault> {
        match fighters.len() {
            0 => Err(Fault::NoFighter),
            1..=MAX_FIGHTERS => Ok(Self(Arc::new(fighters))),
            _ => Err(Fault::TooManyFighters),
        }
    }

    /// Reads `name hit-points force defence`, one fighter a line, typed or saved as CSV.
    ///
    /// A count, a title and a row of column names may stand above the fighters.
    pub fn parse(text: &str) -> Result<Self, RosterError> {
        read::roster(text).map(|(roster, _)| roster)
    }

    /// As [`parse`](Self::parse), with what it had to guess.
    pub fn parse_with_remarks(text: &str) -> Result<(Self, Vec<Remark>), RosterError> {
        read::roster(text)
    }

    /// Six fighters to try the game with.
    pub fn built_in() -> Self {
        Self::parse(include_str!("../../assets/roster.txt")).expect("the built-in roster is valid")
    }

    /// The fighters. The rest of this crate identifies them by their index here.
    pub fn fighters(&self) -> &[Fighter] {
        &self.0
    }
}
