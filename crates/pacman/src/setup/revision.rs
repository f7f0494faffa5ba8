//! The revisions of the engine's behaviour. Each is played for ever, for its recordings.

use popwizz_gal::{Names, Reading};

use super::rules::Rules;

/// A revision of the engine's behaviour. Any change that is not just a figure makes a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Revision {
    /// The first release's.
    First,
    /// In the maze, `U` is a big pacgum. Names that differ only in how an accent is saved are one.
    BigPacgumsSeen,
    /// There are lands, generated mazes, a second player and duels.
    Lands,
    /// `$` is what the condition found.
    Selections,
    /// There are runs and native bots. In the maze, `K`, `X` and `Y` have a meaning.
    Epidemic,
}

impl Revision {
    /// The revision of new games.
    pub const LATEST: Self = Self::Epidemic;

    /// What files call it.
    pub fn number(self) -> u32 {
        match self {
            Self::First => 1,
            Self::BigPacgumsSeen => 2,
            Self::Lands => 3,
            Self::Selections => 4,
            Self::Epidemic => 5,
        }
    }

    pub(crate) fn numbered(number: u32) -> Option<Self> {
        [Self::First, Self::BigPacgumsSeen, Self::Lands, Self::Selections, Self::Epidemic]
            .into_iter()
            .find(|known| known.number() == number)
    }

    /// How it compares the names of states and of automata.
    pub(crate) fn names(self) -> Names {
        if self == Self::First { Names::Verbatim } else { Names::Canonical }
    }

    /// How it reads GAL.
    pub(crate) fn reading(self) -> Reading {
        let reading = Reading::from(self.names());
        if self < Self::Selections { reading.without_selections() } else { reading }
    }

    /// The figures that its recordings have unless they say otherwise. Never tune these. A new
    /// figure gets the value here under which games play as they did without it.
    pub(crate) fn figures(self) -> Rules {
        match self {
            Self::First
            | Self::BigPacgumsSeen
            | Self::Lands
            | Self::Selections
            | Self::Epidemic => Rules {
                pacman_step: 8,
                ghost_step: 9,
                vulnerable_step: 13,
                eaten_step: 4,
                bot_step: 18,
                trail_length: 20,
                vulnerable_time: 360,
                blink_time: 120,
                revival_time: 120,
                pen_time: 120,
                pen_gap: 120,
                dash_recharge: 120,
                wall_recharge: 720,
                egg_recharge: 900,
                hatchlings: 3,
                paralysis_time: 240,
                paralysis_recharge: 480,
                hiding_time: 120,
                hiding_recharge: 600,
                level_speedup: 4,
                max_speedup: 40,
                level_vulnerable_loss: 30,
                min_vulnerable_time: 120,
                bonus_time: 3600,
                free_bots: 4,
                map_range: 60,
                wake_range: 24,
                bot_sight: 4,
                sight: 12,
                climb_time: 60,
                jump_recharge: 180,
                min_spells: 3,
                spell_step: 2,
                spell_range: 12,
                field_chance: 60,
                field_radius: 7,
                field_extra_radius: 3,
                field_ghosts: 2,
                stray_pacgums: 4,
                obstacles: 34,
                holes: 26,
                lives: 3,
                pacgum_points: 10,
                big_pacgum_points: 50,
                ghost_points: 200,
                crush_points: 200,
                rich_pacgum_points: 15,
                rich_pacgum_rise: 5,
                duel_time: 5400,
                first_regrowth: 3600,
                second_regrowth: 4500,
                bag: 8,
                home_range: 2,
                empty_step: 18,
                laden_step: 24,
                shielded_step: 42,
                gesture_time: 18,
                robbed_stun: 120,
                parried_stun: 360,
                duel_spell_time: 300,
                duel_spell_recharge: 600,
            },
        }
    }
}
