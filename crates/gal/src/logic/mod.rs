//! Boolean formulas as binary decision diagrams: two formulas are equivalent exactly when they
//! are equal. A diagram can grow exponentially, so all work is paid from a budget.
//!
//! Its operations can instead work on a sample of 64 worlds, a bit each. That is far
//! quicker, and proves that a formula can be true, though never that it cannot.

mod facts;
mod steps;
mod table;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub(crate) use facts::{Fact, Facts, Point};
use rustc_hash::{FxHashMap, FxHashSet};
use table::Table;

/// A node's number or its complement; when sampling, the formula's value in each world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Formula(u64);

impl Formula {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(!0);

    fn is_negated(self) -> bool {
        self.0 >> 63 == 1
    }

    /// Worlds at random, always the same for one key.
    fn sampled(key: impl Hash) -> Self {
        let hash = |salt| BuildHasherDefault::<DefaultHasher>::new().hash_one((&key, salt));
        // Late transitions need worlds where little is true, so half of them are sparse.
        let [a, b, c] = [0, 1, 2].map(hash);
        Self(a & ((b & c) | u64::from(u32::MAX)))
    }

    /// The sampled worlds in which it is true.
    pub fn worlds(self) -> impl Iterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |world| self.0 >> world & 1 == 1)
    }

    pub fn constant(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A variable, then the formula when it is false and when it is true.
type Fork = (u32, Formula, Formula);

/// The newest variable is tested first, so a condition on new things costs only its own size.
#[derive(Default)]
pub(crate) struct Logic {
    /// Node `n` is at `n - 1`: node 0 is the constant.
    forks: Vec<Fork>,
    numbers: Table<Fork, Formula>,
    conjunctions: Table<(Formula, Formula), Formula>,
    variables: u32,
    pub budget: usize,
    /// The most conjunctions that it holds, which bounds memory.
    pub capacity: usize,
    pub sampling: bool,
    /// The work done in this step of a job.
    worked: usize,
}

/// Operations recurse once for each variable.
const MOST_VARIABLES: u32 = 1024;

impl Logic {
    pub fn new(sampling: bool, budget: usize, capacity: usize) -> Self {
        Self { sampling, budget, capacity, ..Self::default() }
    }

    /// A new variable. Here and below, `None` means that the question is too costly.
    pub fn variable(&mut self) -> Option<Formula> {
        self.variables += 1;
        if self.sampling {
            return Some(Formula::sampled(self.variables));
        }
        (self.variables <= MOST_VARIABLES)
            .then(|| self.fork((self.variables, Formula::FALSE, Formula::TRUE)))
    }

    pub fn size(&self) -> usize {
        self.conjunctions.len()
    }

    pub fn or(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        Some(!self.and(!a, !b)?)
    }

    #[inline]
    pub fn and(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        if self.sampling { Some(Formula(a.0 & b.0)) } else { self.conjoin(a, b) }
    }

    fn conjoin(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        let (a, b) = (a.min(b), a.max(b));
        if a == Formula::FALSE || a == !b {
            return Some(Formula::FALSE);
        }
        if b == Formula::TRUE || a == b {
            return Some(a);
        }
        if let Some(known) = self.conjunctions.get(&(a, b)) {
            return Some(known);
        }
        self.budget = self.budget.checked_sub(1).filter(|_| self.size() < self.capacity)?;
        let top = self.open(a).0.max(self.open(b).0);
        let [(a_false, a_true), (b_false, b_true)] =
            [a, b].map(|formula| match self.open(formula) {
                (variable, when_false, when_true) if variable == top => (when_false, when_true),
                _ => (formula, formula),
            });
        let fork = (top, self.conjoin(a_false, b_false)?, self.conjoin(a_true, b_true)?);
        let result = self.fork(fork);
        self.conjunctions.insert((a, b), result);
        Some(result)
    }

    /// As few variables as can be that, being true alone, make a formula true. It must not be
    /// `FALSE`.
    pub fn simplest_model(&self, mut formula: Formula) -> FxHashSet<u32> {
        let (mut fewest, mut model) = (FxHashMap::default(), FxHashSet::default());
        while formula != Formula::TRUE {
            let (variable, when_false, when_true) = self.open(formula);
            let is_needed =
                self.fewest(when_true, &mut fewest) < self.fewest(when_false, &mut fewest);
            model.extend(is_needed.then_some(variable));
            formula = if is_needed { when_true } else { when_false };
        }
        model
    }

    fn fewest(&self, formula: Formula, known: &mut FxHashMap<Formula, u32>) -> u32 {
        match (formula, known.get(&formula)) {
            (Formula::TRUE, _) => 0,
            (Formula::FALSE, _) => MOST_VARIABLES + 1,
            (_, Some(&count)) => count,
            _ => {
                let (_, when_false, when_true) = self.open(formula);
                let count = self.fewest(when_false, known).min(1 + self.fewest(when_true, known));
                known.insert(formula, count);
                count
            }
        }
    }

    pub fn holds(&self, mut formula: Formula, model: &FxHashSet<u32>) -> bool {
        while formula != Formula::TRUE && formula != Formula::FALSE {
            let (variable, when_false, when_true) = self.open(formula);
            formula = if model.contains(&variable) { when_true } else { when_false };
        }
        formula == Formula::TRUE
    }

    fn open(&self, formula: Formula) -> Fork {
        if !formula.is_negated() {
            return self.forks[formula.0 as usize - 1];
        }
        let (variable, when_false, when_true) = self.open(!formula);
        (variable, !when_false, !when_true)
    }

    fn fork(&mut self, fork @ (variable, when_false, when_true): Fork) -> Formula {
        if when_false == when_true {
            return when_false;
        }
        // Of a formula and its negation, only one is stored.
        if when_false.is_negated() {
            return !self.fork((variable, !when_false, !when_true));
        }
        self.numbers.get(&fork).unwrap_or_else(|| {
            self.forks.push(fork);
            self.numbers.insert(fork, Formula(self.forks.len() as u64));
            Formula(self.forks.len() as u64)
        })
    }
}
