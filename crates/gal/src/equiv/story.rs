//! A difference, in the words of GAL and with only the answers that matter.

use super::actions::Act;
use super::conditions::{test, values_of_d};
use super::machine::{ENDED, Interned, Machine};
use super::search::Step;
use super::{BUDGET, Moment, Reaction};
use crate::Direction;
use crate::direction::Aim;
use crate::format::one_line;
use crate::logic::{Formula, Logic, Point};
use crate::meaning::{Deed, Test};
use crate::syntax::Shape;
use crate::tree::{spell_deed, spell_test};

pub(super) async fn tell(machine: &mut Machine<'_>, steps: &[Step]) -> Vec<Moment> {
    // The verdict is in, and must not be lost for the telling.
    let logic = machine.logic();
    (logic.budget, logic.capacity) = (usize::MAX, logic.size() + BUDGET / 16);
    let mut story = Vec::new();
    for step in steps {
        story.push(moment(machine, step).await);
    }
    story
}

async fn moment(machine: &mut Machine<'_>, step: &Step) -> Moment {
    let answers = answers(machine, step).await;
    let mut reactions = [0, 1].map(|automaton| {
        let (written, first) = (&machine.written[automaton], machine.first(automaton));
        let living = step.branches[automaton].iter().filter(|it| it.0 != ENDED);
        let paths = living
            .map(|(state, it)| (written.name(state - first), it.rule.map(|it| written.place(it))));
        Reaction { paths: paths.collect(), choices: Vec::new() }
    });
    for (reaction, choices) in reactions.iter_mut().zip(&step.choices) {
        for &(acts, chance) in choices {
            let text = spell(machine, acts, step.facing);
            machine.logic().work(text.len()).await;
            reaction.choices.push((text, *chance.numer() as f64 / *chance.denom() as f64));
        }
    }
    // After a sequence's first action, `d` can only be told by the compass.
    let mut later = step.choices.iter().flatten().flat_map(|it| &machine.sequences[it.0][1..]);
    let is_fixed =
        |act: &Act| matches!(act, Act::Do(Deed { aim: Aim::Fixed(Direction::Towards(_)), .. }));
    let needs_compass = machine.conditions.facings.len() > 1 || later.any(is_fixed);
    let taken = step.taken.map(|acts| spell(machine, acts, step.facing));
    Moment { facing: needs_compass.then(|| step.facing.direction()), answers, reactions, taken }
}

/// `F`, `L`, `R` or `B` if it is one of them.
fn seen_from(facing: Point, direction: Direction) -> Aim {
    let mut relative = (0..4).map(Aim::Relative);
    relative.find(|&aim| facing.resolve(aim, facing) == direction).unwrap_or(Aim::Fixed(direction))
}

fn spell(machine: &Machine, sequence: usize, facing: Point) -> String {
    let acts = &machine.sequences[sequence];
    let has_compass = machine.conditions.facings.len() > 1;
    let words = acts.iter().enumerate().map(|(index, act)| match *act {
        Act::Do(deed @ Deed { aim: Aim::Fixed(direction), .. }) if index == 0 && !has_compass => {
            spell_deed(Deed { aim: seen_from(facing, direction), ..deed })
        }
        Act::Do(deed) => spell_deed(deed),
        Act::Opaque((ref text, _)) => text.clone(),
        Act::Pass if acts.len() == 1 => String::new(),
        Act::Pass => "–".to_owned(),
        Act::Ended => "()".to_owned(),
    });
    Vec::from_iter(words).join(" ; ")
}

/// The calls that the step's transitions may have asked, with `d` spelt out.
async fn questions(machine: &mut Machine<'_>, step: &Step) -> Vec<(Formula, String)> {
    let (facing, mut seen, mut questions) = (step.facing, Interned::default(), Vec::new());
    for (automaton, written) in machine.written.iter().enumerate() {
        let (tree, first) = (&written.tree, machine.first(automaton));
        let mut nodes = Vec::new();
        for (state, branch) in step.branches[automaton].iter().filter(|it| it.0 != ENDED) {
            for rule in written.rules(state - first) {
                tree.walk(tree.rules[rule].condition, &mut |id, node| nodes.push((id, *node)));
                if branch.rule == Some(rule) {
                    break;
                }
            }
        }
        for (id, node) in nodes {
            for d in values_of_d(facing).filter(|_| matches!(node.shape, Shape::Test(..))) {
                let aim = seen_from(facing, facing.resolve(Aim::Variable(0), d));
                let aimed = |own| match own {
                    Some(own @ Aim::Variable(_)) => Some(seen_from(facing, facing.resolve(own, d))),
                    own => own.or(Some(aim)),
                };
                let asked = test(tree, node.shape).map(|test| match test {
                    Test::Cell(own, category, range) => Test::Cell(aimed(own), category, range),
                    Test::Closest(own, category, within) => {
                        Test::Closest(aimed(own), category, within)
                    }
                    Test::Struck(own) => Test::Struck(aimed(own)),
                    Test::Pushed(own) => Test::Pushed(aimed(own)),
                    other => other,
                });
                let formula = match asked {
                    Some(test) => machine.conditions.answer(test, (facing, d)).await,
                    None => machine.conditions.formula(tree, id, (facing, d)).await,
                };
                if let Some(formula) = formula.filter(|&formula| seen.insert(formula)) {
                    let text = asked.map_or_else(|| one_line(tree.text(node.span)), spell_test);
                    questions.push((formula, text));
                }
            }
        }
    }
    questions.retain(|(formula, _)| ![Formula::TRUE, Formula::FALSE].contains(formula));
    questions
}

/// Answers that are enough to bring the step about, as few of them true as can be.
async fn answers(machine: &mut Machine<'_>, step: &Step) -> Vec<(String, bool)> {
    let questions = questions(machine, step).await;
    let logic = machine.logic();
    let model = logic.simplest_model(step.answers);
    let answers = questions.into_iter().map(|(formula, text)| {
        let holds = logic.holds(formula, &model);
        (if holds { formula } else { !formula }, text, holds)
    });
    let mut answers = Vec::from_iter(answers);
    answers.sort_by_key(|it| it.2);
    // For each answer, the worlds that agree with those after it and yet lead elsewhere.
    let mut strays = vec![Some(!step.answers)];
    for (formula, ..) in answers.iter().skip(1).rev() {
        strays.push(both(logic, strays[strays.len() - 1], Some(*formula)).await);
    }
    let (mut kept, mut needed) = (Some(Formula::TRUE), Vec::new());
    for (formula, text, holds) in answers {
        if both(logic, strays.pop().flatten(), kept).await != Some(Formula::FALSE) {
            kept = both(logic, kept, Some(formula)).await;
            needed.push((text, holds));
        }
    }
    needed.sort_by_key(|it| !it.1);
    needed
}

async fn both(logic: &mut Logic, a: Option<Formula>, b: Option<Formula>) -> Option<Formula> {
    logic.both(a?, b?).await
}
