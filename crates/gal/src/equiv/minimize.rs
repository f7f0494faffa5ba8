//! The smallest equivalent automaton, made by cutting the author's own text.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::gcd;

use super::Doubt;
use super::classes::classes;
use super::machine::{ENDED, Excerpt, Machine, Next, Written};
use crate::edit::{EditError, Editor, Part};
use crate::syntax::StateKind;
use crate::{Automaton, Span, Task, format, pause};

/// An automaton with the fewest states, and no transition that is never taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimal {
    /// Its text, to stand in the place of [`Automaton::span`].
    pub text: String,
    /// How many states it has.
    pub states: usize,
    /// The states that became one, in groups, each with the name that is kept first.
    pub merged: Vec<Vec<String>>,
    /// The states that were never reached.
    pub unreachable: Vec<String>,
    /// The transitions of the other states that were never taken, as places in the source.
    pub dead: Vec<Span>,
}

impl Minimal {
    /// Whether the automaton was minimal already.
    pub fn is_unchanged(&self) -> bool {
        self.merged.is_empty() && self.unreachable.is_empty() && self.dead.is_empty()
    }
}

/// Minimises an automaton, given the source that it was compiled from. What is kept keeps its
/// names, its conditions and its comments.
///
/// # Errors
/// If it is past the [`BUDGET`](super::BUDGET).
///
/// # Panics
/// It may, if the automaton comes from another source.
pub fn minimize(automaton: &Automaton, source: &str) -> Result<Minimal, Doubt> {
    minimizing(automaton, source).into_result()
}

/// [`minimize`], as a job.
pub fn minimizing(automaton: &Automaton, source: &str) -> Task<Result<Minimal, Doubt>> {
    Task::new(minimal(Excerpt::new(automaton, source)))
}

async fn minimal(excerpt: Excerpt) -> Result<Minimal, Doubt> {
    let written = [Written::new(&excerpt)];
    let mut machine = Machine::new(&written).await.ok_or(Doubt::TooCostly)?;
    let heirs = heirs(&mut machine).await.ok_or(Doubt::TooCostly)?;
    let kept = Vec::from_iter((0..heirs.len()).filter(|&state| heirs[state] == Some(state)));
    let branches = kept.iter().flat_map(|state| machine.branches[state + 1].iter().flatten());
    let live = branches.filter_map(|branch| branch.rule).collect();
    let [written] = &written;
    pause().await;
    // Only a text that longer names take past the limit on size is refused.
    let (text, dead) = cut(written, &heirs, &live).or(Err(Doubt::TooCostly))?;
    pause().await;
    let text = format(&text).map_or(text, |tidy| tidy.trim_end().to_owned());

    let (mut groups, mut unreachable) = (BTreeMap::new(), Vec::new());
    for (state, heir) in heirs.iter().enumerate().filter(|&(state, &heir)| heir != Some(state)) {
        match *heir {
            Some(heir) => groups.entry(heir).or_insert_with(|| vec![written.name(heir)]),
            None => &mut unreachable,
        }
        .push(written.name(state));
    }
    Ok(Minimal {
        text,
        states: kept.len(),
        merged: groups.into_values().collect(),
        unreachable,
        dead,
    })
}

/// For each of the automaton's states that is reached, the one that takes its place.
async fn heirs(machine: &mut Machine<'_>) -> Option<Vec<Option<usize>>> {
    let class_of = classes(machine).await?;
    let (written, initial) = (&machine.written[0], machine.initial(0));
    let nexts = |state: usize| {
        let branches = machine.branches[state].iter().flatten();
        branches.flat_map(|branch| &machine.outcomes[branch.outcome]).map(|it| it.0.1)
    };
    let (mut seen, mut pending) = (BTreeSet::new(), vec![Next::State(initial)]);
    let mut members: BTreeMap<usize, BTreeSet<_>> = BTreeMap::new();
    while let Some(next) = pending.pop() {
        for state in machine.states_of(next).filter(|&state| state != ENDED) {
            // `(_)` as the initial state has no name that a target could use.
            let rank = (
                state > written.states.with_block,
                written.name(state - 1) == "_",
                state != initial,
            );
            members.entry(class_of[state]).or_default().insert((rank, state));
            pending.extend(nexts(state).filter(|&next| seen.insert(next)));
        }
    }
    let groups =
        Vec::from_iter(members.values().map(|it| Vec::from_iter(it.iter().map(|it| it.1))));
    // `(_)` keeps its chances if each class keeps its share of the states that it draws from.
    let is_drawn = groups.iter().any(|group| nexts(group[0]).any(|next| next == Next::Drawn(0)));
    let pool = if is_drawn { machine.states_of(Next::Drawn(0)) } else { 0..0 };
    let share = |group: &Vec<usize>| group.iter().filter(|state| pool.contains(state)).count();
    let unit = groups.iter().map(share).fold(0, gcd).max(1);
    let mut heirs = vec![None; class_of.len() - 1];
    for group in &groups {
        let copies = share(group) / unit;
        for (rank, &state) in group.iter().enumerate() {
            heirs[state - 1] = Some(if rank < copies { state } else { group[0] } - 1);
        }
    }
    Some(heirs)
}

/// The text without what has gone, and the dead transitions.
fn cut(
    written: &Written,
    heirs: &[Option<usize>],
    live: &BTreeSet<usize>,
) -> Result<(String, Vec<Span>), EditError> {
    let Written { tree, states, .. } = written;
    let heir = |state| heirs[states.number(state) as usize].map(|heir| written.name(heir));
    let mut editor = Editor::nth(tree.source, 0)?.dropping_comments();
    let start = written.initial().and_then(heir).unwrap_or_default();
    editor.replace(Part::Initial, &start)?;
    let (mut dead, mut opened, mut has_block) = (Vec::new(), BTreeSet::new(), false);
    for (b, block) in tree.blocks.iter().enumerate() {
        let named = block.state.filter(|state| state.kind == StateKind::Named);
        let state = named.map(|state| states.number(state) as usize);
        let has_gone = state.is_some_and(|state| heirs[state] != Some(state));
        let rules = block.rules.start as usize..block.rules.end as usize;
        let is_first = state.is_some_and(|state| opened.insert(state));
        if has_gone || !is_first && live.range(rules.clone()).next().is_none() {
            editor.remove(Part::Block(b))?;
        } else {
            has_block = true;
        }
        for (t, index) in rules.enumerate().filter(|_| !has_gone) {
            let target = tree.rules[index].target;
            if !live.contains(&index) {
                dead.push(written.place(index));
                editor.remove(Part::Transition(b, t))?;
            } else if target.kind == StateKind::Named {
                // A target that has no heir has no chance either, as after `0%`.
                editor.replace(Part::Target(b, t), heir(target).as_ref().unwrap_or(&start))?;
            }
        }
    }
    if !has_block {
        editor.insert(Part::Block(0), &format!("* ({start}):"))?;
    }
    Ok((editor.finish()?.apply(tree.source), dead))
}
