//! The studio's tools, each of which appears with the first lesson that needs it.

use popwizz_course::Lesson;

use super::Studio;

/// Something that the first lessons do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Adding and deleting transitions.
    Transitions,
    /// Faster and slower.
    Speed,
    /// Moving transitions.
    Order,
    /// Going from one decision to the next.
    Steps,
    /// `d`
    Variable,
    /// `Closest`
    Closest,
    /// `&`
    And,
    /// More states than one, and targets.
    States,
    /// Going anywhere in time.
    Timeline,
    /// `;`
    Sequence,
    /// Breakpoints, counts and single ticks.
    Breakpoints,
    /// `/` between actions, and percentages.
    Chance,
    /// Other actors, files and replays.
    Files,
    /// The rest of the role's words.
    Words,
    /// How far a look goes.
    Range,
    /// `!`
    Not,
    /// `/` between conditions.
    Or,
}

const FIRST_NEEDED: [(Tool, &str); 17] = [
    (Tool::Transitions, "wall-ahead"),
    (Tool::Speed, "2-corners"),
    (Tool::Order, "battlements"),
    (Tool::Steps, "battlements"),
    (Tool::Variable, "one-for-four"),
    (Tool::Closest, "3-scatter"),
    (Tool::And, "detour"),
    (Tool::States, "stairs"),
    (Tool::Timeline, "there-and-back"),
    (Tool::Sequence, "mower"),
    (Tool::Breakpoints, "odd-or-even"),
    (Tool::Chance, "coin-toss"),
    (Tool::Files, "loaded-dice"),
    (Tool::Words, "4-holes"),
    (Tool::Range, "stepping-stones"),
    (Tool::Not, "careful-pacman"),
    (Tool::Or, "say-it-shorter"),
];

/// The tools on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools(u32);

impl Tools {
    pub(super) const ALL: Self = Self((1 << FIRST_NEEDED.len()) - 1);

    pub(super) fn of(lesson: Lesson) -> Self {
        let mut tools = Self(0);
        for earlier in Lesson::all().take(lesson.number()) {
            tools = Tool::new_in(earlier).fold(tools, Self::with);
        }
        tools
    }

    pub(super) fn with(self, tool: Tool) -> Self {
        Self(self.0 | 1 << tool as u32)
    }

    pub(super) fn without(self, tool: Tool) -> Self {
        Self(self.0 & !(1 << tool as u32))
    }

    /// Whether it is among them.
    pub fn has(self, tool: Tool) -> bool {
        self == self.with(tool)
    }

    /// Whether none is held back.
    pub fn is_whole(self) -> bool {
        self == Self::ALL
    }
}

impl Tool {
    /// Those that a lesson brings.
    pub fn new_in(lesson: Lesson) -> impl Iterator<Item = Self> {
        FIRST_NEEDED.into_iter().filter(move |it| it.1 == lesson.name).map(|it| it.0)
    }
}

impl Studio {
    /// Those of the lesson so far. Anywhere else, all.
    pub fn tools(&self) -> Tools {
        self.tools
    }

    /// Holds none back.
    pub fn show_all_tools(&mut self) {
        self.tools = Tools::ALL;
    }
}
