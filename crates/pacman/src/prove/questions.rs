//! One decision's conditions, as clauses over what the cells hold, for a SAT solver.
//!
//! It restates `bonus/sight.rs` for a bot. What it leaves free, such as how many PacMen there are,
//! only adds worlds.

use std::collections::BTreeMap;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};
use popwizz_gal::tree::{Aim, Condition};
use popwizz_gal::{Category, Direction, Heading};
use rustc_hash::FxHashMap;

use super::knowledge::{Fact, HERE, Knowledge, Thing};
use crate::mind::role::Feature;
use crate::pos::{Pos, Route};
use crate::setup::rules::Rules;

/// The facing, and the value of `d`.
pub(super) type Stance = (Heading, Heading);

/// Stops a search that has met this many dead ends.
struct Patience(u32);

impl Callbacks for Patience {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(u32::from(matches!(kind, ClauseKind::Learnt)));
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub(super) struct TooCostly;

pub(super) struct Questions<'a> {
    solver: Solver<Patience>,
    known: &'a Knowledge,
    /// While it has never fallen, its trail has no hole.
    has_never_fallen: bool,
    sight: u32,
    facts: BTreeMap<Fact, Lit>,
    gates: FxHashMap<Vec<Lit>, Lit>,
    routes: FxHashMap<(Category, Heading, Option<u32>), Lit>,
    truth: Lit,
    budget: &'a mut u64,
}

impl<'a> Questions<'a> {
    pub fn new(known: &'a Knowledge, has_never_fallen: bool, budget: &'a mut u64) -> Self {
        let mut solver = Solver::new(Default::default(), Patience(20_000));
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let (sight, (facts, gates, routes)) = (Rules::default().bot_sight, Default::default());
        Self { solver, known, has_never_fallen, sight, facts, gates, routes, truth, budget }
    }

    /// From now on, one of these is true.
    pub fn require(&mut self, any: &[Lit]) {
        self.solver.add_clause_reuse(&mut any.to_vec());
    }

    pub fn is_possible(&mut self, all: &[Lit]) -> Result<bool, TooCostly> {
        let before = self.solver.num_propagations();
        let answer = self.solver.solve_limited(all);
        let cost = self.solver.num_propagations() - before + u64::from(self.solver.num_vars());
        *self.budget = self.budget.saturating_sub(cost);
        match answer == lbool::UNDEF || *self.budget == 0 {
            true => Err(TooCostly),
            false => Ok(answer == lbool::TRUE),
        }
    }

    /// What is sure when all of these are true, or `None` if they cannot be.
    pub fn learn(&mut self, all: &[Lit]) -> Result<Option<Knowledge>, TooCostly> {
        if !self.is_possible(all)? {
            return Ok(None);
        }
        let is_worth_knowing = |fact: Fact| match fact {
            Fact::At(Thing::Hole, cell) => cell.distance(HERE) <= 2 || cell.x * cell.y == 0,
            Fact::At(thing, cell) => thing <= Thing::Trail && cell.distance(HERE) == 1,
            _ => true,
        };
        let open = self
            .facts
            .iter()
            .filter(|(fact, _)| is_worth_knowing(**fact) && self.known.get(**fact).is_none());
        let mut guesses = Vec::from_iter(open.map(|(&fact, &lit)| (fact, lit, self.is_true(lit))));
        let mut learnt = self.known.clone();
        while let Some((fact, lit, value)) = guesses.pop() {
            match self.is_possible(&[all, &[lit ^ value]].concat())? {
                true => guesses.retain(|&(_, lit, value)| self.is_true(lit) == value),
                false => learnt.set(fact, value),
            }
        }
        Ok(Some(learnt))
    }

    /// In the last world found.
    fn is_true(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn all(&mut self, mut lits: Vec<Lit>) -> Lit {
        lits.retain(|&lit| lit != self.truth);
        match lits[..] {
            [] => return self.truth,
            [only] => return only,
            _ if lits.contains(&!self.truth) => return !self.truth,
            _ if let Some(&known) = self.gates.get(&lits) => return known,
            _ => {}
        }
        let gate = self.fresh();
        lits.iter().for_each(|&lit| self.require(&[!gate, lit]));
        self.require(&Vec::from_iter(lits.iter().map(|&lit| !lit).chain([gate])));
        self.gates.insert(lits, gate);
        gate
    }

    pub fn any(&mut self, lits: Vec<Lit>) -> Lit {
        !self.all(lits.into_iter().map(|lit| !lit).collect())
    }

    pub fn fact(&mut self, fact: Fact) -> Lit {
        if let Some(&lit) = self.facts.get(&fact) {
            return lit;
        }
        let lit = match (fact, self.known.get(fact)) {
            (Fact::At(Thing::Obstacle | Thing::Pacgum, HERE), _) => !self.truth,
            (_, Some(value)) => self.truth ^ !value,
            _ => self.fresh(),
        };
        self.facts.insert(fact, lit);
        let Fact::At(thing, cell) = fact else { return lit };
        // Two grounds are tied once both are asked of, which keeps far cells cheap.
        let excluded: &[Thing] = match thing {
            Thing::Ghost | Thing::Bot | Thing::PacMan => &[Thing::Obstacle],
            Thing::Trail if self.has_never_fallen => &[Thing::Hole],
            Thing::Trail | Thing::Spell => &[],
            _ => &Thing::GROUNDS,
        };
        for &other in excluded.iter().filter(|&&other| other != thing) {
            let other = Fact::At(other, cell);
            if !Thing::GROUNDS.contains(&thing) || self.facts.contains_key(&other) {
                let other = self.fact(other);
                self.require(&[!lit, !other]);
            }
        }
        if thing == Thing::Trail {
            let has_moved = self.fact(Fact::HasMoved);
            self.require(&[!lit, has_moved]);
        }
        lit
    }

    pub fn has(&mut self, cell: Pos, feature: Option<Feature>) -> Lit {
        use Thing::{Bot, Ghost, Hole, Obstacle, PacMan, Pacgum, Spell, Trail};
        let things: &[Thing] = match feature {
            Some(Feature::Free) => &[Hole, Obstacle],
            Some(Feature::Taken) => &[Hole, Obstacle, Ghost, Bot, PacMan],
            Some(Feature::Obstacle) => &[Obstacle],
            Some(Feature::Pacgum) => &[Pacgum],
            Some(Feature::Danger) => &[Hole],
            Some(Feature::Trail) => &[Trail],
            Some(Feature::Spell) => &[Spell],
            Some(Feature::Adversary) => &[Ghost],
            Some(Feature::Teammate) => &[Bot, PacMan],
            Some(Feature::PacMan) => &[PacMan],
            None => &[],
            Some(other) => unreachable!("the bonus world has no {other:?}"),
        };
        let lits = things.iter().map(|&thing| self.fact(Fact::At(thing, cell))).collect();
        self.any(lits) ^ (feature == Some(Feature::Free))
    }

    pub fn holds(&mut self, condition: &Condition, stance @ (facing, d): Stance) -> Lit {
        let aims = |aim: Option<Aim>| match aim {
            Some(aim) => vec![aim.resolve(facing, d)],
            None => Heading::ALL.map(Direction::Towards).to_vec(),
        };
        let any = match *condition {
            Condition::True => return self.truth,
            Condition::GotPower => return self.fact(Fact::HasPower),
            Condition::MyDir(aim) => {
                return self.truth ^ (aim.resolve(facing, d) != Direction::Towards(facing));
            }
            Condition::Not(ref operand) => return !self.holds(operand, stance),
            Condition::And(ref operands) => {
                let operands = operands.iter().map(|it| self.holds(it, stance)).collect();
                return self.all(operands);
            }
            Condition::Or(ref operands) => {
                operands.iter().map(|it| self.holds(it, stance)).collect()
            }
            Condition::Cell(aim, category, range) => aims(aim)
                .into_iter()
                .map(|to| self.sees(to, Feature::in_bonus(category), range))
                .collect(),
            Condition::Closest(aim, category, within) => {
                let towards = |to| match to {
                    Direction::Here => self.sees(to, Feature::in_bonus(category), 1),
                    Direction::Towards(heading) => self.nears(heading, category, within),
                    Direction::Diagonal(a, b) => {
                        let both = [a, b].map(|heading| self.nears(heading, category, within));
                        self.all(both.to_vec())
                    }
                };
                aims(aim).into_iter().map(towards).collect()
            }
            Condition::Key(_)
            | Condition::GotStuff
            | Condition::Struck(_)
            | Condition::Pushed(_) => Vec::new(),
            _ => return self.fresh(),
        };
        self.any(any)
    }

    /// `Cell`, from the far end of the line.
    fn sees(&mut self, direction: Direction, feature: Option<Feature>, range: u32) -> Lit {
        let (dx, dy) = direction.offset();
        (1..=range.min(self.sight) as i32).rev().fold(!self.truth, |further, steps| {
            let cell = Pos::new(dx * steps, dy * steps);
            // Whatever a bot looks for, it may learn that there is no hole.
            self.fact(Fact::At(Thing::Hole, cell));
            let is_clear = !self.fact(Fact::At(Thing::Obstacle, cell));
            let cases = vec![self.has(cell, feature), self.all(vec![is_clear, further])];
            self.any(cases)
        })
    }

    /// `Closest`, from the outermost ring.
    fn nears(&mut self, heading: Heading, category: Category, within: Option<u32>) -> Lit {
        if let Some(&known) = self.routes.get(&(category, heading, within)) {
            return known;
        }
        let (feature, limit) = (Feature::in_bonus(category), within.unwrap_or(u32::MAX));
        // PacMan is seen at any distance.
        let beyond = if feature == Some(Feature::PacMan) && limit > self.sight {
            self.fresh()
        } else {
            !self.truth
        };
        let lit = (1..=limit.min(self.sight) as i32).rev().fold(beyond, |further, radius| {
            let (mut ring, mut ahead) = (Vec::new(), Vec::new());
            for x in -radius..=radius {
                for y in [radius - x.abs(), x.abs() - radius] {
                    let lit = self.has(Pos::new(x, y), feature);
                    ring.push(lit);
                    ahead.extend(Route::straight(x, y).steps().contains(heading).then_some(lit));
                }
            }
            let is_empty = !self.any(ring);
            ahead.push(self.all(vec![is_empty, further]));
            self.any(ahead)
        });
        self.routes.insert((category, heading, within), lit);
        lit
    }
}
