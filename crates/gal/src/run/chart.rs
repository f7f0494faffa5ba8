//! States as flowcharts: each answer leads to the next question that matters, or to the decision.
//!
//! A question is asked once, however many transitions use it. A state with no chart, because it is
//! too large, asks about keys or was compiled without, has its conditions evaluated one by one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::sieve::{MAX_TRANSITIONS, Need, POWER, Question, Sieve, Sifting, VOID};
use super::tables::{Plain, Step, Tables};
use crate::Verb;

/// The work that one call may put into charts, in terms and forks.
pub(super) const BUDGET: usize = 16_384;
/// The most forks that are tried for one state.
const MAX_FORKS: usize = 1024;
/// What a state's opening takes, in the same unit.
const OPENING_COST: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Charts {
    /// For the first states, as far as the budget went.
    pub openings: Vec<Opening>,
    /// Whether any of them depends on the void.
    pub asks_void: bool,
    pub forks: Vec<Fork>,
}

/// The two cheapest and commonest questions, asked together: `GotPower`, then the void around.
pub(super) type Opening = [[Edge; 16]; 2];

#[derive(Clone, Debug)]
pub(super) struct Fork {
    pub question: Question,
    /// By answer.
    pub next: [Edge; 16],
}

/// The index of a fork or, beyond any index, a packed `Leaf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge(u32);

/// Where a chart ends. Directions are quarter turns from the front.
pub(super) enum Leaf {
    /// The commonest by far: a plain `Move` that leads to a state.
    Move {
        quarters: u8,
        state: u32,
    },
    Perform {
        d: u8,
        step: u32,
    },
    Stuck,
    Uncharted,
}

impl Edge {
    /// Below these flags come a state or a step, then two bits of direction.
    const MOVE: u32 = 1 << 31;
    const PERFORM: u32 = 1 << 30;
    const STUCK: Self = Self(1 << 29);
    pub const UNCHARTED: Self = Self(1 << 28);

    fn to_step(step: u32, d: u8, tables: &Tables) -> Self {
        match tables.steps[step as usize] {
            Step::Plain(Plain { verb: Verb::Move, from_d, quarters, goes_on: false, next })
                if (next as usize) < tables.own.len() =>
            {
                let quarters = (quarters + if from_d { d } else { 0 }) % 4;
                Self(Self::MOVE | next << 2 | u32::from(quarters))
            }
            _ => Self(Self::PERFORM | step << 2 | u32::from(d)),
        }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// It must not be a fork's index.
    #[inline(always)]
    pub fn verdict(self) -> Leaf {
        let (target, quarters) = ((self.0 & (Self::PERFORM - 1)) >> 2, self.0 as u8 & 3);
        match self {
            _ if self.0 & Self::MOVE != 0 => Leaf::Move { quarters, state: target },
            _ if self.0 & Self::PERFORM != 0 => Leaf::Perform { d: quarters, step: target },
            Self::STUCK => Leaf::Stuck,
            _ => Leaf::Uncharted,
        }
    }
}

impl Charts {
    pub fn new(tables: &Tables, budget: &mut usize) -> Self {
        let mut charts = Self::default();
        for own in &tables.own {
            let Some(left) = budget.checked_sub(OPENING_COST) else { break };
            *budget = left;
            let forks_before = charts.forks.len();
            let opening = charts.draw(own, tables, budget).unwrap_or_else(|| {
                charts.forks.truncate(forks_before);
                [[Edge::UNCHARTED; _]; _]
            });
            charts.openings.push(opening);
        }
        charts
    }

    fn draw(&mut self, own: &Range<u32>, tables: &Tables, budget: &mut usize) -> Option<Opening> {
        let of = |range: &Range<u32>| &tables.branches[range.start as usize..range.end as usize];
        let branches = of(own).iter().chain(of(&tables.shared));
        if branches.clone().nth(MAX_TRANSITIONS).is_some() {
            return None;
        }
        *budget = budget.checked_sub(branches.clone().map(|branch| branch.terms.len()).sum())?;
        let sieve = &Sieve::new(branches, tables)?;
        let mut draft =
            Draft { sieve, tables, forks: &mut self.forks, drawn: FxHashMap::default(), budget };
        let mut with_power = |answer| draft.edges(sieve.answer(sieve.start(), POWER, answer), VOID);
        let opening = [with_power(0)?, with_power(15)?];
        self.asks_void |= sieve.uses(VOID);
        Some(opening)
    }
}

/// One state's chart, while it is drawn.
struct Draft<'a> {
    sieve: &'a Sieve,
    tables: &'a Tables,
    forks: &'a mut Vec<Fork>,
    drawn: FxHashMap<Sifting, Edge>,
    budget: &'a mut usize,
}

impl Draft<'_> {
    fn edges(&mut self, progress: Sifting, question: usize) -> Option<[Edge; 16]> {
        let mut edges = [Edge::STUCK; 16];
        for (answer, edge) in edges.iter_mut().enumerate() {
            *edge = self.edge(self.sieve.answer(progress, question, answer))?;
        }
        Some(edges)
    }

    fn edge(&mut self, progress: Sifting) -> Option<Edge> {
        let question = match self.sieve.need(progress) {
            Need::Nothing => return Some(Edge::STUCK),
            Need::Step { step, d } => return Some(Edge::to_step(step, d, self.tables)),
            Need::Question(question) => question,
        };
        if let Some(&edge) = self.drawn.get(&progress) {
            return Some(edge);
        }
        *self.budget = self.budget.checked_sub(1).filter(|_| self.drawn.len() < MAX_FORKS)?;
        let next = self.edges(progress, question)?;
        let mut edge = next[0];
        if next != [edge; 16] {
            edge = Edge(self.forks.len() as u32);
            self.forks.push(Fork { question: self.sieve.question(question).clone(), next });
        }
        self.drawn.insert(progress, edge);
        Some(edge)
    }
}
