//! The figures that can be tuned, and their TOML form.

use std::collections::BTreeMap;
use std::fmt::Write;

use toml::de::{DeTable, DeValue};

/// Points for a small pacgum, in either phase.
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
    ($(#[doc = $about:literal] $name:ident = $value:literal in $min:literal..=$max:expr;)*) => {
        /// Every figure that `--rules` can change. Times are in ticks, 60 to a second.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules {
            $(#[doc = $about] pub $name: u32,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        const FIGURES: &[Figure] = &[$(Figure {
            name: stringify!($name),
            about: $about,
            min: $min,
            max: $max,
            field: |rules| &mut rules.$name,
        },)*];
    };
}

figures! {
    /// Ticks that PacMan takes for a step.
    pacman_step = 8 in 2..=600;
    /// Ticks that a ghost takes for a step, on level 1 and in the bonus world.
    ghost_step = 9 in 2..=600;
    /// Ticks that a vulnerable ghost takes for a step.
    vulnerable_step = 13 in 2..=600;
    /// Ticks that an eaten ghost takes for a step on its way home.
    eaten_step = 4 in 2..=600;
    /// Ticks that a bot takes for a step.
    bot_step = 18 in 2..=600;
    /// Cells in the trail that category C sees.
    trail_length = 20 in 0..=200;
    /// Ticks that ghosts stay vulnerable on level 1.
    vulnerable_time = 360 in 1..=DAY;
    /// Ticks that they blink for, at the end of that time.
    blink_time = 120 in 0..=DAY;
    /// Ticks that an eaten ghost waits at its start.
    revival_time = 120 in 1..=DAY;
    /// Ticks that a ghost spends in the pen before it is walked out.
    pen_time = 120 in 0..=DAY;
    /// Ticks between two ghosts walked out.
    pen_gap = 120 in 0..=DAY;
    /// Ticks to recharge after a ghost's Pop.
    dash_recharge = 120 in 0..=DAY;
    /// Ticks to recharge after a ghost's Wizz.
    wall_recharge = 720 in 0..=DAY;
    /// Ticks to recharge after a ghost's Egg.
    egg_recharge = 900 in 0..=DAY;
    /// Hatched ghosts that may be alive at once.
    hatchlings = 3 in 0..=64;
    /// Ticks that PacMan's Pop paralyses a ghost for.
    paralysis_time = 240 in 1..=DAY;
    /// Ticks to recharge after PacMan's Pop.
    paralysis_recharge = 480 in 0..=DAY;
    /// Ticks that PacMan's Wizz hides him for.
    hiding_time = 120 in 1..=DAY;
    /// Ticks to recharge after PacMan's Wizz.
    hiding_recharge = 600 in 0..=DAY;
    /// Per cent of speed that ghosts gain with each level.
    level_speedup = 4 in 0..=100;
    /// Per cent of speed that they gain at most.
    max_speedup = 40 in 0..=400;
    /// Ticks of vulnerability lost with each level.
    level_vulnerable_loss = 30 in 0..=DAY;
    /// Ticks of vulnerability below which levels take no more.
    min_vulnerable_time = 120 in 1..=DAY;
    /// Ticks that the bonus phase lasts.
    bonus_time = 3600 in 1..=DAY;
    /// Bots that PacMan holds when the endless world is played alone and no bot is named.
    free_bots = 4 in 0..=64;
    /// Cells from the start within which the map shows the fields.
    map_range = 60 in 1..=200;
    /// Cells from PacMan or a bot within which ghosts run.
    wake_range = 24 in 2..=100;
    /// Cells that a bot sees.
    bot_sight = 4 in 1..=15;
    /// Cells that PacMan and ghosts see in the bonus world.
    sight = 12 in 1..=15;
    /// Ticks to climb out of a hole.
    climb_time = 60 in 2..=DAY;
    /// Ticks to recharge after a Jump.
    jump_recharge = 180 in 0..=DAY;
    /// Spells that PacMan has at least.
    min_spells = 3 in 0..=999;
    /// Ticks that a spell takes for a cell.
    spell_step = 2 in 1..=600;
    /// Cells that a spell flies.
    spell_range = 12 in 1..=100;
    /// Per cent of the districts, squares of 32 cells, that hold a rich field.
    field_chance = 60 in 0..=100;
    /// Radius of the smallest field, in cells.
    field_radius = 7 in 1..=10;
    /// Cells of radius that a field may have beyond that.
    field_extra_radius = 3 in 0..=4;
    /// Ghosts born in a field.
    field_ghosts = 2 in 0..=16;
    /// Pacgums scattered over a district's poor land.
    stray_pacgums = 4 in 0..=1000;
    /// Rows of one to three obstacles in a district.
    obstacles = 34 in 0..=300;
    /// Holes in a district.
    holes = 26 in 0..=300;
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
                (name, _) => rules.set(name, number),
            };
            set.map_err(|cause| error(key.span().start, cause))?;
        }
        Ok(rules)
    }

    /// A commented file that holds every figure.
    pub fn to_toml(&self) -> String {
        let mut text = format!(
            "# Popwizz's rules: play them with `popwizz play --rules rules.toml`.\n\
             # There are 60 ticks in a second. A figure left out keeps its built-in value.\n\
             version = {VERSION}\n"
        );
        let mut rules = self.clone();
        for Figure { name, about, field, .. } in FIGURES {
            let _ = write!(text, "\n#{about}\n{name} = {}\n", field(&mut rules));
        }
        text
    }

    pub(crate) fn figures(&self) -> BTreeMap<String, u32> {
        let mut rules = self.clone();
        FIGURES.iter().map(|figure| (figure.name.to_owned(), *(figure.field)(&mut rules))).collect()
    }

    pub(crate) fn set(&mut self, name: &str, value: Option<u32>) -> Result<(), RulesFault> {
        let Some(figure) = FIGURES.iter().find(|figure| figure.name == name) else {
            let name: String = name.chars().take(60).collect();
            let nearest = FIGURES.iter().min_by_key(|known| strsim::levenshtein(known.name, &name));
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
