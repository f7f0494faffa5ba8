//! A league's results on some seeds: its file, and how several are merged.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::fixtures::Format;
use crate::{Estimate, Figure, LeagueRole, MAX_ENTRIES, MAX_SEEDS, Standing, Tally};

const MAGIC: &str = "popwizz-league ";
/// Version 2 has a cross table, and version 3 says its release.
const VERSION: u32 = 3;
/// Parts merge only if this is the same. Raise it when a game is measured in another way: a change
/// to the game itself already shows in the part's `arena`.
pub(crate) const RELEASE: u32 = 4;

/// A file that could not be entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absent {
    /// What the table calls it.
    pub name: String,
    /// Why, by language code, since parts may be merged in another language.
    pub error: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature {
    pub name: String,
    /// A checksum of its GAL.
    pub code: String,
}

/// A league's results on some seeds, or on all of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    #[serde(default)]
    pub(crate) release: u32,
    pub(crate) role: LeagueRole,
    #[serde(default, skip_serializing_if = "Figure::is_score")]
    pub(crate) measure: Figure,
    /// A checksum of all that the entries' games have in common.
    pub(crate) arena: String,
    /// In order, and none touching the next.
    pub(crate) seeds: Vec<Range<u64>>,
    pub(crate) entries: Vec<Signature>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rivals: Vec<Signature>,
    pub(crate) absent: Vec<Absent>,
    pub(crate) tally: Tally,
}

/// The keys of a file that its part does not keep.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Envelope {
    /// A checksum of all the rest. The first release wrote none.
    check: Option<String>,
    /// Only the third release wrote it.
    is_bounded: bool,
    /// What `arena` now is, where line ends made that differ.
    plain_arena: Option<String>,
}

/// Why a part's file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartError {
    /// It is some other kind of file.
    NotAPart,
    /// It comes from a later release.
    Newer,
    /// It is cut short or altered.
    Damaged,
}

/// Why two parts cannot be merged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// Different releases wrote them.
    Release,
    /// Their entries play different roles.
    Role,
    /// They are ranked by different figures.
    Measure,
    /// Their rules, maze, world, ghosts or release differ.
    Arena,
    /// They were played against different rivals.
    Rivals,
    /// Only one has this entry.
    Entry(String),
    /// This entry's GAL differs.
    Code(String),
    /// Both have played these seeds.
    Overlap(Range<u64>),
    /// Together they pass [`MAX_SEEDS`].
    TooManySeeds,
}

impl Part {
    /// The part that its entries play.
    pub fn contest(&self) -> LeagueRole {
        self.role
    }

    /// The figure that it is ranked by.
    pub fn measure(&self) -> Figure {
        self.measure
    }

    /// The seeds played, in order. There is a gap between any two ranges.
    pub fn seeds(&self) -> &[Range<u64>] {
        &self.seeds
    }

    /// The games that each entry has played.
    pub fn games(&self) -> u64 {
        self.tally.games * self.format().games_each() as u64
    }

    pub(crate) fn format(&self) -> Format {
        Format::new(self.role, self.entries.len(), self.rivals.len())
    }

    /// Whether its entries meet rivals or each other, so that it has a [cross table](Self::cross).
    pub fn has_meetings(&self) -> bool {
        self.format() != Format::Alone
    }

    /// The files that could not be entered.
    pub fn absent(&self) -> &[Absent] {
        &self.absent
    }

    /// The table, best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let (is_cost, format) = (self.measure.is_a_cost(self.role), self.format());
        let (is_share, name) =
            (self.measure.is_a_share(self.role), |entry: usize| &*self.entries[entry].name);
        let mut standings = self.tally.standings(is_cost, is_share, format.games_each(), name);
        if matches!(format, Format::RoundRobin(_)) && self.measure == Figure::Score {
            self.rate(&mut standings);
        }
        standings
    }

    /// By how much an entry beats another, seed for seed.
    pub(crate) fn lead(&self, entry: usize, other: usize) -> Estimate {
        let (is_cost, is_share) =
            (self.measure.is_a_cost(self.role), self.measure.is_a_share(self.role));
        self.tally.lead([entry, other], is_cost, is_share, self.format().games_each())
    }

    /// Adds the games of another part of the same league, or changes nothing.
    pub fn merge(&mut self, other: &Self) -> Result<(), Mismatch> {
        self.check_same_league(other)?;
        let mut all = [&self.seeds[..], &other.seeds].concat();
        all.sort_by_key(|seeds| seeds.start);
        let mut joined: Vec<Range<u64>> = Vec::new();
        for seeds in all {
            match joined.last_mut() {
                Some(last) if seeds.start < last.end => {
                    return Err(Mismatch::Overlap(seeds.start..last.end.min(seeds.end)));
                }
                Some(last) if seeds.start == last.end => last.end = seeds.end,
                _ => joined.push(seeds),
            }
        }
        if self.tally.games + other.tally.games > MAX_SEEDS {
            return Err(Mismatch::TooManySeeds);
        }
        self.seeds = joined;
        self.tally.absorb(&other.tally);
        Ok(())
    }

    fn check_same_league(&self, other: &Self) -> Result<(), Mismatch> {
        if self.release != other.release {
            return Err(Mismatch::Release);
        }
        if self.role != other.role {
            return Err(Mismatch::Role);
        }
        if self.measure != other.measure {
            return Err(Mismatch::Measure);
        }
        if self.arena != other.arena {
            return Err(Mismatch::Arena);
        }
        if self.rivals != other.rivals {
            return Err(Mismatch::Rivals);
        }
        let (ours, theirs) = (self.codes(), other.codes());
        let mut names = ours.keys().chain(theirs.keys());
        match names.find(|name| ours.get(*name) != theirs.get(*name)) {
            Some(&name) if ours.contains_key(name) && theirs.contains_key(name) => {
                Err(Mismatch::Code(name.to_owned()))
            }
            Some(&name) => Err(Mismatch::Entry(name.to_owned())),
            None => Ok(()),
        }
    }

    /// Each entry's checksum, and none for a file that is absent.
    fn codes(&self) -> BTreeMap<&str, Option<&str>> {
        let absent = self.absent.iter().map(|absent| (&*absent.name, None));
        absent.chain(self.entries.iter().map(|entry| (&*entry.name, Some(&*entry.code)))).collect()
    }

    /// Its file: a line that gives the version, then JSON.
    pub fn to_text(&self) -> String {
        let json = serde_json::to_string(self).expect("plain data is written to memory");
        let check = check_key(&checksum(json.bytes()));
        format!("{MAGIC}{VERSION}\n{}{check}}}\n", &json[..json.len() - 1])
    }

    /// Reads its file.
    pub fn from_text(text: &str) -> Result<Self, PartError> {
        let rest = text.trim_start().strip_prefix(MAGIC).ok_or(PartError::NotAPart)?;
        let (version, json) = rest.split_once(['\n', '\r']).ok_or(PartError::Damaged)?;
        match version.trim().parse() {
            Ok(1..=VERSION) => {}
            Ok(later) if later > VERSION => return Err(PartError::Newer),
            _ => return Err(PartError::Damaged),
        }
        let read = serde_json::from_str::<Self>(json).ok().zip(serde_json::from_str(json).ok());
        let (mut part, Envelope { check, is_bounded, plain_arena }) =
            read.ok_or(PartError::Damaged)?;
        let is_intact = check.is_none_or(|check| {
            check == checksum(json.trim().replacen(&check_key(&check), "", 1).bytes())
        });
        part.arena = plain_arena.unwrap_or(part.arena);
        if part.release == 0 {
            let has_figures = part.tally.sums.iter().all(|sums| sums.details.is_some());
            part.release = 1 + u32::from(has_figures) + u32::from(has_figures && is_bounded);
        }
        (is_intact && part.is_sound()).then_some(part).ok_or(PartError::Damaged)
    }

    /// Checks all that merging and ranking take for granted.
    fn is_sound(&self) -> bool {
        (1..=MAX_SEEDS).contains(&self.tally.games)
            && self.rivals.len() <= MAX_ENTRIES
            && self.format().games_each() > 0
            && (1..=MAX_ENTRIES).contains(&self.entries.len())
            && self.entries.is_sorted_by(|a, b| a.name < b.name)
            && self.entries.len() == self.tally.sums.len()
            && self.seeds.iter().all(|seeds| !seeds.is_empty())
            && self.seeds.is_sorted_by(|a, b| a.end < b.start)
            && self.seeds.iter().map(|seeds| seeds.end - seeds.start).sum::<u64>()
                == self.tally.games
            && self.tally.is_sound(self.format())
    }
}

fn check_key(check: &str) -> String {
    format!(r#","check":"{check}""#)
}

/// FNV-1a, to catch a file that differs by mistake. It is no proof against a forger.
pub(crate) fn fnv(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Sixteen hexadecimal digits, which are the same in every release.
pub fn checksum(bytes: impl IntoIterator<Item = u8>) -> String {
    format!("{:016x}", fnv(bytes))
}
