//! Boolean formulas as binary decision diagrams: two formulas are equivalent exactly when they
//! are equal. A diagram can grow exponentially, so all work is paid from a budget.

use rustc_hash::FxHashMap;

/// A node's number, doubled; the low bit negates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Formula(u32);

impl Formula {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn constant(value: bool) -> Self {
        Self(value.into())
    }
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A variable, then the formula when it is false and when it is true.
type Fork = (u32, Formula, Formula);

/// The newest variable is tested first, so a condition on new things costs only its own size.
#[derive(Default)]
pub(super) struct Logic {
    /// Node `n` is at `n - 1`: node 0 is the constant.
    forks: Vec<Fork>,
    numbers: FxHashMap<Fork, Formula>,
    conjunctions: FxHashMap<(Formula, Formula), Formula>,
    variables: u32,
    pub budget: usize,
}

/// Operations recurse once for each variable.
const MOST_VARIABLES: u32 = 1024;

impl Logic {
    /// A new variable. Here and below, `None` means that the question is too costly.
    pub fn variable(&mut self) -> Option<Formula> {
        self.variables += 1;
        (self.variables <= MOST_VARIABLES)
            .then(|| self.fork((self.variables, Formula::FALSE, Formula::TRUE)))
    }

    pub fn size(&self) -> usize {
        self.conjunctions.len()
    }

    pub fn or(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        Some(!self.and(!a, !b)?)
    }

    pub fn and(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        let (a, b) = (a.min(b), a.max(b));
        if a == Formula::FALSE || a == !b {
            return Some(Formula::FALSE);
        }
        if a == Formula::TRUE || a == b {
            return Some(b);
        }
        if let Some(&known) = self.conjunctions.get(&(a, b)) {
            return Some(known);
        }
        self.budget = self.budget.checked_sub(1)?;
        let top = self.open(a).0.max(self.open(b).0);
        let [(a_false, a_true), (b_false, b_true)] =
            [a, b].map(|formula| match self.open(formula) {
                (variable, when_false, when_true) if variable == top => (when_false, when_true),
                _ => (formula, formula),
            });
        let fork = (top, self.and(a_false, b_false)?, self.and(a_true, b_true)?);
        let result = self.fork(fork);
        self.conjunctions.insert((a, b), result);
        Some(result)
    }

    fn open(&self, formula: Formula) -> Fork {
        let (variable, when_false, when_true) = self.forks[formula.0 as usize / 2 - 1];
        if formula.0 & 1 == 0 {
            (variable, when_false, when_true)
        } else {
            (variable, !when_false, !when_true)
        }
    }

    fn fork(&mut self, fork @ (variable, when_false, when_true): Fork) -> Formula {
        if when_false == when_true {
            return when_false;
        }
        // Of a formula and its negation, only one is stored.
        if when_false.0 & 1 == 1 {
            return !self.fork((variable, !when_false, !when_true));
        }
        *self.numbers.entry(fork).or_insert_with(|| {
            self.forks.push(fork);
            Formula(2 * self.forks.len() as u32)
        })
    }
}
