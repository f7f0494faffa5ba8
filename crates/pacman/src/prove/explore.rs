//! Every state that a bot may be in, with what is then sure round it, until nothing changes.

use std::collections::{BTreeMap, BTreeSet};

use popwizz_gal::tree::{self, Actions, Aim, Condition};
use popwizz_gal::{Heading, Span, Target, Transition};

use super::Claim;
use super::deeds::Situation;
use super::knowledge::{Fact, HERE, Knowledge, Thing};
use super::questions::{Questions, TooCostly};
use crate::mind::role::Feature;
use crate::setup::script::Script;

/// In the solver's assignments.
const BUDGET: u64 = 20_000_000;
/// What setting a decision out, and following one action, count for.
const VISIT_COST: u64 = 1000;
const ACTION_COST: u64 = 100;

/// What the other actors are taken to do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Neighbours {
    Any,
    NeverPush,
}

pub(super) enum Explored {
    GoesOn,
    Safe,
    MayFail(Span),
    TooCostly,
}

impl From<TooCostly> for Explored {
    fn from(_: TooCostly) -> Self {
        Self::TooCostly
    }
}

/// A state's number, the facing, and whether the bot is in a hole.
type Place = (usize, Heading, bool);

pub(super) struct Exploration {
    script: Script,
    /// Beside the automaton's own transitions.
    written: Vec<(Condition, Option<Actions>)>,
    /// The transitions of each state, and of `* (_)`.
    by_state: BTreeMap<Option<usize>, Vec<usize>>,
    forbids_falls: bool,
    others_push: bool,
    reached: BTreeMap<Place, Knowledge>,
    due: BTreeSet<Place>,
    budget: u64,
}

impl Exploration {
    pub fn new(script: &Script, claim: &Claim, neighbours: Neighbours) -> Self {
        let automaton = script.automaton();
        let blocks = tree::read(script.text()).expect("it has compiled").remove(0).blocks;
        let living = blocks.into_iter().filter(|block| block.state != tree::State::End);
        let written =
            living.flat_map(|block| block.transitions).map(|it| (it.condition, it.actions));
        let mut by_state = BTreeMap::<_, Vec<_>>::new();
        for Transition { id, source, .. } in automaton.transitions() {
            by_state.entry(source.map(|state| state.index())).or_default().push(id.index());
        }
        // Every bot is dropped facing east, but a practice world may say otherwise.
        let starts = automaton.start().state().into_iter();
        let due = BTreeSet::from_iter(
            starts.flat_map(|it| Heading::ALL.map(|facing| (it.index(), facing, false))),
        );
        Self {
            script: script.clone(),
            written: written.collect(),
            by_state,
            forbids_falls: *claim == Claim::NeverFalls,
            others_push: neighbours == Neighbours::Any,
            reached: due.iter().map(|&place| (place, Knowledge::new())).collect(),
            due,
            budget: BUDGET,
        }
    }

    pub fn advance(&mut self) -> Explored {
        let Some(place) = self.due.pop_first() else { return Explored::Safe };
        self.visit(place).err().unwrap_or(Explored::GoesOn)
    }

    fn spend(&mut self, cost: u64) -> Result<(), TooCostly> {
        self.budget = self.budget.checked_sub(cost).ok_or(TooCostly)?;
        Ok(())
    }

    fn visit(&mut self, place @ (state, facing, in_hole): Place) -> Result<(), Explored> {
        self.spend(VISIT_COST)?;
        let script = self.script.clone();
        let states = script.automaton().states();
        for (taken, d, known) in self.decide(place)? {
            let start = vec![Situation { facing, in_hole, known }];
            let Some(index) = taken else {
                let waited = self.pass(start);
                self.reach(state, &waited);
                continue;
            };
            let (transition, actions) =
                (&script.automaton().transitions()[index], self.written[index].1.clone());
            let mut course =
                Course { exploration: self, d, place: transition.span, in_gap: Vec::new() };
            let ends = course.follow(actions.as_ref().unwrap_or(&Actions::Pass), start, true)?;
            let in_gap = course.in_gap;
            self.reach(state, &in_gap);
            match transition.target {
                Target::State(next) => self.reach(next.index(), &ends),
                Target::End => {}
                Target::Random => {
                    self.spend(ACTION_COST * states.len() as u64)?;
                    let pool = states.iter().filter(|it| it.defined || !states[0].defined);
                    pool.for_each(|it| self.reach(it.id.index(), &ends));
                }
            }
        }
        Ok(())
    }

    /// Each transition that may be taken, or none, with its `d` and what is then sure.
    fn decide(
        &mut self,
        place @ (state, facing, _): Place,
    ) -> Result<Vec<(Option<usize>, Heading, Knowledge)>, Explored> {
        let mut questions =
            Questions::new(&self.reached[&place], self.forbids_falls, &mut self.budget);
        let mut choices = Vec::new();
        for &index in [Some(state), None].iter().filter_map(|it| self.by_state.get(it)).flatten() {
            let (condition, actions) = &self.written[index];
            for d in [facing, facing.left(), facing.right(), facing.opposite()] {
                let holds = questions.holds(condition, (facing, d));
                // Where the first action aims is taken case by case: "an obstacle, or no hole
                // behind it" is safe, though neither half is sure.
                let aimed = actions
                    .as_ref()
                    .and_then(first_aim)
                    .map_or(HERE, |aim| HERE.shifted(aim.resolve(facing, d).offset()));
                let [hole, obstacle] =
                    [Thing::Hole, Thing::Obstacle].map(|it| questions.fact(Fact::At(it, aimed)));
                if questions.is_possible(&[holds])? {
                    for [first, second] in
                        [[hole, !obstacle], [!hole, obstacle], [!hole, !obstacle]]
                    {
                        choices.extend(
                            questions
                                .learn(&[holds, first, second])?
                                .map(|it| (Some(index), d, it)),
                        );
                    }
                }
                questions.require(&[!holds]);
            }
        }
        if !self.forbids_falls {
            let sides =
                Heading::ALL.map(|side| questions.has(HERE.next(side), Some(Feature::Free)));
            let has_a_way_out = questions.any(sides.to_vec());
            if questions.is_possible(&[has_a_way_out])? {
                return Err(Explored::MayFail(self.script.automaton().states()[state].span));
            }
        }
        choices.extend(questions.learn(&[])?.map(|known| (None, facing, known)));
        Ok(choices)
    }

    /// Lets time pass, and keeps one situation of each posture.
    fn pass(&self, situations: Vec<Situation>) -> Vec<Situation> {
        let mut kept: Vec<Situation> = Vec::new();
        for mut one in situations {
            one.known.age(self.others_push);
            match kept.iter_mut().find(|it| (it.facing, it.in_hole) == (one.facing, one.in_hole)) {
                Some(other) => _ = other.known.meet(&one.known),
                None => kept.push(one),
            }
        }
        kept
    }

    fn reach(&mut self, state: usize, situations: &[Situation]) {
        for Situation { facing, in_hole, known } in situations {
            let place = (state, *facing, *in_hole);
            let is_news = self.reached.get_mut(&place).is_none_or(|before| before.meet(known));
            self.reached.entry(place).or_insert_with(|| known.clone());
            self.due.extend(is_news.then_some(place));
        }
    }
}

fn first_aim(actions: &Actions) -> Option<Aim> {
    match actions {
        Actions::Act(_, aim, _) => Some(*aim),
        Actions::Sequence(steps) => first_aim(steps.first()?),
        Actions::Choice(options) => first_aim(&options.first()?.1),
        _ => None,
    }
}

/// One transition's actions, being followed.
struct Course<'a> {
    exploration: &'a mut Exploration,
    d: Heading,
    place: Span,
    /// The situations in which the first draw picked nothing, so that the state is kept.
    in_gap: Vec<Situation>,
}

impl Course<'_> {
    fn follow(
        &mut self,
        actions: &Actions,
        mut from: Vec<Situation>,
        is_first: bool,
    ) -> Result<Vec<Situation>, Explored> {
        self.exploration.spend(ACTION_COST * from.len() as u64)?;
        let mut ends = Vec::new();
        match *actions {
            Actions::Act(verb, aim, category) => {
                for one in &from {
                    let direction = aim.resolve(one.facing, self.d);
                    ends.extend(one.attempt(
                        verb,
                        direction,
                        category,
                        self.exploration.others_push,
                    ));
                }
                if self.exploration.forbids_falls && ends.iter().any(|end| end.in_hole) {
                    return Err(Explored::MayFail(self.place));
                }
            }
            Actions::Sequence(ref steps) => {
                for (index, step) in steps.iter().enumerate() {
                    from = self.follow(step, from, is_first && index == 0)?;
                }
                ends = from;
            }
            Actions::Choice(ref options) => {
                let total: u64 = options.iter().filter_map(|it| it.0.map(u64::from)).sum();
                for (_, option) in options.iter().filter(|it| it.0.map_or(total < 100, |it| it > 0))
                {
                    ends.extend(self.follow(option, from.clone(), is_first)?);
                }
                if total < 100 && options.iter().all(|it| it.0.is_some()) {
                    if is_first { &mut self.in_gap } else { &mut ends }
                        .extend(self.exploration.pass(from));
                }
            }
            Actions::Pass => ends = from,
            _ => return Err(Explored::MayFail(self.place)),
        }
        Ok(self.exploration.pass(ends))
    }
}
