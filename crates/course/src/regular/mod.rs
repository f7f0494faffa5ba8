//! Regular languages of `a` and `b`, and the bots that read their words as corridors.

mod corridor;
mod expression;
mod reader;

use std::collections::HashMap;
use std::hash::Hash;

pub use corridor::Corridor;
use expression::Letters;
pub use expression::{ExpressionError, LONGEST_EXPRESSION};
pub(crate) use reader::Reader;
pub use reader::{Foul, Misreading, Outcome};

/// The most states of an expression's automaton, before they are merged.
pub const MOST_STATES: usize = 2000;
const ALPHABET: [char; 2] = ['a', 'b'];

/// A regular language, as its smallest complete automaton. States are numbered in the order of the
/// first word that reaches each, so two of one language are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regular {
    /// For each state, the next on each letter, and whether it accepts.
    states: Vec<([usize; 2], bool)>,
}

/// Numbers values in the order in which they are met.
struct Numbering<T> {
    values: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }

    fn of(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

impl Regular {
    /// The language of an expression, which has `a`, `b`, `ε`, `|`, `*`, `?`, `{n}` and parentheses.
    pub fn read(expression: &str) -> Result<Self, ExpressionError> {
        let whole = expression::read(expression)?;
        // A state is the letters that may come next, and whether the word may end.
        let (mut met, mut states) = (Numbering::new(), Vec::new());
        met.of((whole.first.clone(), whole.has_empty_word));
        while let Some((next, accepts)) = met.values.get(states.len()).cloned() {
            if states.len() == MOST_STATES {
                return Err(ExpressionError::TooLarge);
            }
            let after = |letter| {
                let mut read = next.iter().filter(|&&it| whole.letters[it].0 == letter);
                let following = read.clone().flat_map(|&it| &whole.letters[it].1).copied();
                met.of((Letters::from_iter(following), read.any(|it| whole.last.contains(it))))
            };
            states.push(([0, 1].map(after), accepts));
        }
        Ok(Self { states }.minimal())
    }

    /// Moore's way: states are told apart by their verdicts, then by where they lead.
    fn minimal(self) -> Self {
        let (mut classes, mut count) = (vec![0; self.states.len()], 0);
        loop {
            let mut met = Numbering::new();
            let class = |&(next, accepts): &([usize; 2], _)| {
                met.of((next.map(|state| classes[state]), accepts))
            };
            classes = self.states.iter().map(class).collect();
            if std::mem::replace(&mut count, met.values.len()) == count {
                return Self { states: met.values };
            }
        }
    }

    /// The states of its smallest automaton that has a transition for every letter.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// Whether it has a word, in which anything but `a` is a `b`.
    pub fn has(&self, word: &str) -> bool {
        let step = |state: usize, letter| self.states[state].0[usize::from(letter != 'a')];
        self.states[word.chars().fold(0, step)].1
    }

    /// The first few words that it has, or that it lacks, among the short ones.
    pub(crate) fn samples(&self, are_in: bool) -> impl Iterator<Item = String> {
        short_words(10).filter(move |word| self.has(word) == are_in)
    }

    /// Its smallest automaton, as a bot that reads corridors.
    pub(crate) fn to_gal(&self, name: &str) -> String {
        let block = |(state, &([on_a, on_b], accepts)): (usize, &([usize; 2], bool))| {
            let side = if accepts { 'L' } else { 'R' };
            format!(
                "* (Q{state}):\n| Cell(F, P) ? Move    :(Q{on_a})\n\
                 | Cell(F, V) ? Move    :(Q{on_b})\n| True       ? Move({side}) :(Q{state})\n"
            )
        };
        format!(
            "{name}(Q0){{\n{}}}\n",
            String::from_iter(self.states.iter().enumerate().map(block))
        )
    }
}

/// Every word of up to so many letters: the shortest first, then in alphabetical order.
fn short_words(longest: u32) -> impl Iterator<Item = String> {
    // The binary digits that follow a number's first are a word.
    (1usize..2 << longest)
        .map(|code| (0..code.ilog2()).rev().map(|bit| ALPHABET[code >> bit & 1]).collect())
}
