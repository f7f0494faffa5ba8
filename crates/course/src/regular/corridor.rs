//! A word as a practice world.

use popwizz_pacman::{Pos, Practice, Rules, Tick};

/// Where the bot starts, just before the first letter.
const START: Pos = Pos::new(2, 3);

/// A word that is short enough to be played: a pacgum for each `a`, and a bare cell for each `b`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corridor(Box<str>);

impl Corridor {
    const LONGEST: usize = 250;

    pub(crate) fn of(word: &str) -> Option<Self> {
        (word.len() <= Self::LONGEST).then(|| Self(word.into()))
    }

    /// Each letter, with its cell.
    pub fn letters(&self) -> impl Iterator<Item = (Pos, char)> {
        (1..).map(|step| START.shifted((step, 0))).zip(self.0.chars())
    }

    /// What a bot on that cell has read, and the rest.
    pub fn split(&self, at: Pos) -> (&str, &str) {
        self.0.split_at((at.x - START.x).clamp(0, self.0.len() as i32) as usize)
    }

    /// The cell that accepts, and the one that rejects.
    pub fn exits(&self) -> [Pos; 2] {
        [-1, 1].map(|side| START.shifted((self.0.len() as i32, side)))
    }

    pub(crate) fn world(&self) -> Practice {
        let cells = self.0.replace('a', ".").replace('b', " ");
        let (gap, wall) = (" ".repeat(cells.len()), "#".repeat(cells.len()));
        let text = format!("P\n {gap}###\n {wall}# #\n #B{cells}#\n {wall}# #\n {gap}###\n");
        Practice::read("word", &text).expect("it is within a world's size")
    }

    /// The ticks that it takes to read it, and to step aside.
    pub(crate) fn ticks(&self) -> Tick {
        (self.0.len() as Tick + 1) * Self::rules().bot_step
    }

    /// Those of every corridor.
    pub(crate) fn rules() -> Rules {
        let mut rules = Rules::default();
        (rules.bot_sight, rules.trail_length) = (1, 0);
        rules.bonus_time = (Self::LONGEST as Tick + 2) * rules.bot_step;
        rules
    }
}
