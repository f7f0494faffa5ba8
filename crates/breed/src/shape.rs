//! Taking trees apart, and putting them together.

use popwizz_gal::Verb;
use popwizz_gal::tree::{Actions, Aim, Condition, State, Transition, Tree};
use popwizz_pacman::Script;

/// A transition's block, and its place there.
pub type Spot = (usize, usize);

/// The operands of a condition's `&`.
pub fn tests(condition: &Condition) -> Vec<Condition> {
    match condition {
        Condition::True => Vec::new(),
        Condition::And(operands) => operands.iter().flat_map(tests).collect(),
        test => vec![test.clone()],
    }
}

/// Each test once. Negations go last, where they need no parentheses.
pub fn conjunction(tests: impl IntoIterator<Item = Condition>) -> Condition {
    let mut all = Vec::new();
    for test in tests {
        if !all.contains(&test) {
            all.push(test);
        }
    }
    all.sort_by_key(|test| matches!(test, Condition::Not(_)));
    match all.len() {
        0 => Condition::True,
        1 => all.remove(0),
        _ => Condition::And(all),
    }
}

pub fn not(test: Condition) -> Condition {
    match test {
        Condition::Not(inner) => *inner,
        test => Condition::Not(test.into()),
    }
}

/// Visits each call of a condition.
pub fn each_call(condition: &mut Condition, visit: &mut impl FnMut(&mut Condition)) {
    match condition {
        Condition::Not(inner) => each_call(inner, visit),
        Condition::And(all) | Condition::Or(all) => {
            all.iter_mut().for_each(|it| each_call(it, visit))
        }
        call => visit(call),
    }
}

/// Visits the direction of each action.
pub fn each_act(actions: &mut Actions, visit: &mut impl FnMut(&mut Aim)) {
    match actions {
        Actions::Act(_, aim, _) => visit(aim),
        Actions::Sequence(steps) => steps.iter_mut().for_each(|step| each_act(step, visit)),
        Actions::Choice(options) => options.iter_mut().for_each(|it| each_act(&mut it.1, visit)),
        _ => {}
    }
}

/// Changes each direction of a transition.
pub fn turn(transition: &mut Transition, new: impl Fn(Aim) -> Aim) {
    each_call(&mut transition.condition, &mut |call| {
        if let Condition::Cell(Some(aim), ..)
        | Condition::Closest(Some(aim), ..)
        | Condition::MyDir(aim) = call
        {
            *aim = new(*aim);
        }
    });
    transition
        .actions
        .iter_mut()
        .for_each(|actions| each_act(actions, &mut |aim| *aim = new(*aim)));
}

pub fn first_act(actions: &Actions) -> Option<(Verb, Aim)> {
    match actions {
        &Actions::Act(verb, aim, _) => Some((verb, aim)),
        Actions::Sequence(steps) => first_act(steps.first()?),
        Actions::Choice(options) => first_act(&options.first()?.1),
        _ => None,
    }
}

/// Where a transition acts, or else `d`.
pub fn aim_of(transition: &Transition) -> Aim {
    match transition.actions.as_ref().and_then(first_act) {
        None | Some((Verb::Wait | Verb::Power | Verb::Egg | Verb::Protect, _)) => Aim::Variable,
        Some((_, aim)) => aim,
    }
}

/// In the order of the source.
pub fn spots(tree: &Tree) -> Vec<Spot> {
    let blocks = tree.blocks.iter().enumerate();
    blocks
        .flat_map(|(index, block)| (0..block.transitions.len()).map(move |row| (index, row)))
        .collect()
}

pub fn transitions(tree: &Tree) -> impl Iterator<Item = &Transition> {
    tree.blocks.iter().flat_map(|block| &block.transitions)
}

/// The named states that have a block.
pub fn states(tree: &Tree) -> Vec<State> {
    let all = tree.blocks.iter().map(|block| block.state.clone());
    all.filter(|state| matches!(state, State::Named(_))).collect()
}

/// Changes each state that `new` has another for, wherever it is named.
pub fn rename_states<'a>(tree: &mut Tree, new: impl Fn(&State) -> Option<&'a State>) {
    let rename = |state: &mut State| {
        if let Some(new) = new(state) {
            state.clone_from(new);
        }
    };
    rename(&mut tree.initial);
    for block in &mut tree.blocks {
        rename(&mut block.state);
        block.transitions.iter_mut().for_each(|transition| rename(&mut transition.target));
    }
}

/// Drops a state, and has what led there lead to its heir.
pub fn merge_states(tree: &mut Tree, gone: &State, heir: &State) {
    tree.blocks.retain(|block| block.state != *gone);
    rename_states(tree, |state| (state == gone).then_some(heir));
}

/// In the order of [`spots`].
pub fn compiled_transitions(script: &Script) -> Vec<&popwizz_gal::Transition> {
    let mut all = Vec::from_iter(script.automaton().transitions());
    all.sort_by_key(|transition| transition.span.start);
    all
}

/// How much there is to read: its blocks, transitions, tests and actions.
pub fn size(tree: &Tree) -> usize {
    fn of_actions(actions: &Actions) -> usize {
        match actions {
            Actions::Sequence(steps) => steps.iter().map(of_actions).sum(),
            Actions::Choice(options) => options.iter().map(|option| of_actions(&option.1)).sum(),
            _ => 1,
        }
    }
    fn of_condition(condition: &Condition) -> usize {
        match condition {
            Condition::True => 0,
            Condition::Not(inner) => of_condition(inner),
            Condition::And(all) | Condition::Or(all) => all.iter().map(of_condition).sum(),
            _ => 1,
        }
    }
    let of = |it: &Transition| {
        1 + of_condition(&it.condition) + it.actions.as_ref().map_or(0, of_actions)
    };
    tree.blocks.len() + transitions(tree).map(of).sum::<usize>()
}
