//! The figures that can be tuned, and their TOML form.

use std::collections::BTreeMap;
use std::fmt::Write;

use toml::de::{DeTable, DeValue};

use super::revision::Revision;
use crate::duel::DUEL_TICKS;

/// A new game's points for a small pacgum, in either phase.
pub const PACGUM_POINTS: u32 = 10;
/// The version of the rules file that this release writes.
const VERSION: u32 = 1;
/// A day of ticks: long enough for any experiment, and short enough that no sum overflows.
const DAY: u32 = 24 * 3600 * 60;

struct Figure {
    name: &'static str,
    about: &'static str,
    min: u32,
    max: u32,
    field: fn(&mut Rules) -> &mut u32,
}

macro_rules! figures {
    ($($group:ident { $(#[doc = $about:literal] $name:ident = $value:expr, $min:literal..=$max:expr;)* })*) => {
        /// Every figure that a recording keeps. Times are in ticks, 60 to a second.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[doc = $about] pub $name: u32,)*)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($($name: $value,)*)* }
            }
        }

        $(const $group: &[Figure] = &[$(Figure {
            name: stringify!($name),
            about: $about,
            min: $min,
            max: $max,
            field: |rules| &mut rules.$name,
        },)*];)*
    };
}

figures! {
  // A rules file can change these.
  OPEN {
    /// Ticks that PacMan takes for a step.
    pacman_step = 8, 2..=600;
    /// Ticks that a ghost takes for a step, on level 1 and in the bonus world.
    ghost_step = 9, 2..=600;
    /// Ticks that a vulnerable ghost takes for a step.
    vulnerable_step = 13, 2..=600;
    /// Ticks that an eaten ghost takes for a step on its way home.
    eaten_step = 4, 2..=600;
    /// Ticks that a bot takes for a step.
    bot_step = 18, 2..=600;
    /// Cells in the trail that category C sees.
    trail_length = 20, 0..=200;
    /// Ticks that ghosts stay vulnerable on level 1.
    vulnerable_time = 360, 1..=DAY;
    /// Ticks that they blink for, at the end of that time.
    blink_time = 120, 0..=DAY;
    /// Ticks that an eaten ghost waits at its start.
    revival_time = 120, 1..=DAY;
    /// Ticks that a ghost spends in the pen before it is walked out.
    pen_time = 120, 0..=DAY;
    /// Ticks between two ghosts walked out.
    pen_gap = 120, 0..=DAY;
    /// Ticks to recharge after a ghost's Pop.
    dash_recharge = 120, 0..=DAY;
    /// Ticks to recharge after a ghost's Wizz.
    wall_recharge = 720, 0..=DAY;
    /// Ticks to recharge after a ghost's Egg.
    egg_recharge = 900, 0..=DAY;
    /// Hatched ghosts that may be alive at once.
    hatchlings = 3, 0..=64;
    /// Ticks that PacMan's Pop paralyses a ghost for.
    paralysis_time = 240, 1..=DAY;
    /// Ticks to recharge after PacMan's Pop.
    paralysis_recharge = 480, 0..=DAY;
    /// Ticks that PacMan's Wizz hides him for.
    hiding_time = 120, 1..=DAY;
    /// Ticks to recharge after PacMan's Wizz.
    hiding_recharge = 600, 0..=DAY;
    /// Per cent of speed that ghosts gain with each level.
    level_speedup = 4, 0..=100;
    /// Per cent of speed that they gain at most.
    max_speedup = 40, 0..=400;
    /// Ticks of vulnerability lost with each level.
    level_vulnerable_loss = 30, 0..=DAY;
    /// Ticks of vulnerability below which levels take no more.
    min_vulnerable_time = 120, 1..=DAY;
    /// Ticks that the bonus phase lasts.
    bonus_time = 3600, 1..=DAY;
    /// Bots that PacMan holds when the endless world is played alone and no bot is named.
    free_bots = 4, 0..=64;
    /// Cells from the start within which the map shows the fields.
    map_range = 60, 1..=200;
    /// Cells from PacMan or a bot within which ghosts run.
    wake_range = 24, 2..=100;
    /// Cells that a bot sees.
    bot_sight = 4, 1..=15;
    /// Cells that PacMan and ghosts see in the bonus world.
    sight = 12, 1..=15;
    /// Ticks to climb out of a hole.
    climb_time = 60, 2..=DAY;
    /// Ticks to recharge after a Jump.
    jump_recharge = 180, 0..=DAY;
    /// Spells that PacMan has at least.
    min_spells = 3, 0..=999;
    /// Ticks that a spell takes for a cell.
    spell_step = 2, 1..=600;
    /// Cells that a spell flies.
    spell_range = 12, 1..=100;
    /// Per cent of the districts, squares of 32 cells, that hold a rich field.
    field_chance = 60, 0..=100;
    /// Radius of the smallest field, in cells.
    field_radius = 7, 1..=10;
    /// Cells of radius that a field may have beyond that.
    field_extra_radius = 3, 0..=4;
    /// Ghosts born in a field.
    field_ghosts = 2, 0..=16;
    /// Pacgums scattered over a district's poor land.
    stray_pacgums = 4, 0..=1000;
    /// Rows of one to three obstacles in a district.
    obstacles = 34, 0..=300;
    /// Holes in a district.
    holes = 26, 0..=300;
  }
  // Only a release tunes these.
  BUILT_IN {
    /// Lives that PacMan starts with.
    lives = 3, 1..=99;
    /// Points for a small pacgum in the maze, or for one on the plains.
    pacgum_points = PACGUM_POINTS, 0..=9999;
    /// Points for a big pacgum.
    big_pacgum_points = 50, 0..=9999;
    /// Points for the first ghost eaten on a big pacgum. They double up to the fourth.
    ghost_points = 200, 0..=9999;
    /// Points for a ghost crushed.
    crush_points = 200, 0..=9999;
    /// Points for a rich land's pacgum on level 1.
    rich_pacgum_points = 15, 0..=9999;
    /// Points that a rich land's pacgum gains with each level, up to the fourth.
    rich_pacgum_rise = 5, 0..=9999;
    /// Ticks that a duel lasts.
    duel_time = DUEL_TICKS, 1..=DAY;
    /// The tick, on a beat, at which a duel's middle field first grows back.
    first_regrowth = 3600, 0..=DAY;
    /// The tick, on a beat, at which that field grows back again.
    second_regrowth = 4500, 0..=DAY;
    /// Pacgums that a duellist can carry.
    bag = 8, 1..=99;
    /// Cells from its PacMan within which a load is scored.
    home_range = 2, 1..=99;
    /// Ticks that a duellist takes for a step with an empty bag.
    empty_step = 18, 2..=600;
    /// Ticks that a duellist takes for a step with a load.
    laden_step = 24, 2..=600;
    /// Ticks that a duellist takes for a step behind its shield.
    shielded_step = 42, 2..=600;
    /// Ticks for a hit, for a spell that misses, and to raise a shield.
    gesture_time = 18, 2..=600;
    /// Ticks that a robbed duellist is stunned for.
    robbed_stun = 120, 0..=DAY;
    /// Ticks that a parried duellist is stunned for.
    parried_stun = 360, 0..=DAY;
    /// Ticks that a duel's spell lasts.
    duel_spell_time = 300, 1..=DAY;
    /// Ticks to recharge after a duel's spell.
    duel_spell_recharge = 600, 0..=DAY;
  }
}

/// Why a rules file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: RulesFault,
}

/// What is wrong with a line of a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum RulesFault {
    /// It is not TOML; the parser's own words.
    Syntax(String),
    UnknownFigure {
        name: String,
        nearest: &'static str,
    },
    BadValue {
        name: &'static str,
        min: u32,
        max: u32,
    },
    /// The file comes from a later release.
    Newer,
}

impl Rules {
    /// The built-in figures, with those that the text names replaced.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        // As pasted from a web page or a word processor.
        let text = &text.replace(['\u{a0}', '\u{202f}'], " ");
        let error = |offset: usize, cause| {
            let before = &text.as_bytes()[..offset.min(text.len())];
            RulesError { line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(), cause }
        };
        let table = DeTable::parse(text).map_err(|fault| {
            let offset = fault.span().map_or(0, |span| span.start);
            error(offset, RulesFault::Syntax(fault.message().to_owned()))
        })?;
        let mut entries: Vec<_> = table.get_ref().iter().collect();
        // The version goes first: it explains any figure that this release does not know.
        entries.sort_by_key(|(key, _)| (key.get_ref() != "version", key.span().start));
        let mut rules = Self::default();
        for (key, value) in entries {
            let number = whole_number(value.get_ref());
            let set = match (key.get_ref().as_ref(), number) {
                ("version", Some(VERSION)) => Ok(()),
                ("version", Some(later)) if later > VERSION => Err(RulesFault::Newer),
                ("version", _) => {
                    Err(RulesFault::BadValue { name: "version", min: 1, max: VERSION })
                }
                (name, _) => rules.set(OPEN, name, number),
            };
            set.map_err(|cause| error(key.span().start, cause))?;
        }
        Ok(rules)
    }

    /// A commented file that holds every figure that a file can change.
    pub fn to_toml(&self) -> String {
        let mut text = format!(
            "# Popwizz's rules: play them with `popwizz play --rules rules.toml`.\n\
             # There are 60 ticks in a second. A figure left out keeps its built-in value.\n\
             version = {VERSION}\n"
        );
        let mut rules = self.clone();
        for Figure { name, about, field, .. } in OPEN {
            let _ = write!(text, "\n#{about}\n{name} = {}\n", field(&mut rules));
        }
        text
    }

    /// What a recording writes down. A built-in figure that has its revision's frozen value is left
    /// out, so that releases which do not know its name can still read the file.
    pub(crate) fn recorded(&self, revision: Revision) -> BTreeMap<String, u32> {
        let value = |figure: &Figure, rules: &Self| *(figure.field)(&mut rules.clone());
        let tuned = BUILT_IN.iter().filter(|it| value(it, self) != value(it, &revision.figures()));
        OPEN.iter().chain(tuned).map(|it| (it.name.to_owned(), value(it, self))).collect()
    }

    /// A recording's figures, and its revision's for those that it lacks: never the defaults.
    pub(crate) fn from_recorded(named: &BTreeMap<String, u32>, revision: Revision) -> Option<Self> {
        let mut rules = revision.figures();
        for (name, &value) in named {
            rules
                .set(OPEN, name, Some(value))
                .or_else(|_| rules.set(BUILT_IN, name, Some(value)))
                .ok()?;
        }
        Some(rules)
    }

    fn set(&mut self, among: &[Figure], name: &str, value: Option<u32>) -> Result<(), RulesFault> {
        let Some(figure) = among.iter().find(|figure| figure.name == name) else {
            let name: String = name.chars().take(60).collect();
            let nearest = among.iter().min_by_key(|known| strsim::levenshtein(known.name, &name));
            let nearest = nearest.map_or("", |figure| figure.name);
            return Err(RulesFault::UnknownFigure { name, nearest });
        };
        let &Figure { name, min, max, field, .. } = figure;
        let value = value.filter(|value| (min..=max).contains(value));
        *field(self) = value.ok_or(RulesFault::BadValue { name, min, max })?;
        Ok(())
    }
}

fn whole_number(value: &DeValue) -> Option<u32> {
    if let Some(quoted) = value.as_str() {
        return quoted.trim().parse().ok();
    }
    let integer = value.as_integer()?;
    u32::from_str_radix(integer.as_str(), integer.radix()).ok()
}
