//! The smallest equivalent automaton, made by cutting the author's own text.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::gcd;

use super::Doubt;
use super::classes::classes;
use super::machine::{ENDED, Machine, Next, Written};
use crate::syntax::{StateKind, StateRef, line_ends};
use crate::{Automaton, Span, format};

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
    let written = [Written::new(automaton, source)];
    let mut machine = Machine::new(&written).ok_or(Doubt::TooCostly)?;
    let heirs = heirs(&mut machine).ok_or(Doubt::TooCostly)?;
    let kept = Vec::from_iter((0..heirs.len()).filter(|&state| heirs[state] == Some(state)));
    let branches = kept.iter().flat_map(|state| machine.branches[state + 1].iter().flatten());
    let live = branches.filter_map(|branch| branch.rule).collect();
    let [written] = &written;
    let (text, dead) = Cut { written, heirs: &heirs, live }.text();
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
fn heirs(machine: &mut Machine) -> Option<Vec<Option<usize>>> {
    let class_of = classes(machine)?;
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

struct Cut<'a> {
    written: &'a Written<'a>,
    heirs: &'a [Option<usize>],
    live: BTreeSet<usize>,
}

/// The start of a header, a block or a transition, and what becomes of it.
struct Piece {
    start: u32,
    is_kept: bool,
    /// A state in it, and the name to put there.
    renamed: Option<(Span, String)>,
}

impl Cut<'_> {
    /// The text without what has gone, and the dead transitions.
    fn text(&self) -> (String, Vec<Span>) {
        let (tree, states) = (&self.written.tree, &self.written.states);
        let initial = self.written.initial().and_then(|state| self.heir(state));
        let start = initial.as_ref().map_or("", |it| &it.1).to_owned();
        let mut pieces = vec![Piece { start: 0, is_kept: true, renamed: initial }];
        let (mut dead, mut opened) = (Vec::new(), BTreeSet::new());
        for block in &tree.blocks {
            let named = block.state.filter(|state| state.kind == StateKind::Named);
            let state = named.map(|state| states.number(state) as usize);
            let has_gone = state.is_some_and(|state| self.heirs[state] != Some(state));
            let rules = block.rules.start as usize..block.rules.end as usize;
            let is_first = state.is_some_and(|state| opened.insert(state));
            let is_kept =
                !has_gone && (is_first || self.live.range(rules.clone()).next().is_some());
            pieces.push(Piece { start: block.span.start, is_kept, renamed: None });
            for index in rules {
                let (rule, is_kept) = (&tree.rules[index], self.live.contains(&index));
                dead.extend((!is_kept && !has_gone).then(|| self.written.place(index)));
                // A target that has no heir has no chance either, as after `0%`.
                let renamed = (rule.target.kind == StateKind::Named)
                    .then(|| self.heir(rule.target).unwrap_or((rule.target.span, start.clone())));
                pieces.push(Piece { start: rule.span.start, is_kept, renamed });
            }
        }
        let has_block = pieces[1..].iter().any(|piece| piece.is_kept);
        pieces.push(Piece { start: tree.source.len() as u32 - 1, is_kept: true, renamed: None });
        let mut text = self.assemble(&pieces);
        if !has_block {
            text.insert_str(text.len() - 1, &format!("* ({start}):"));
        }
        (text, dead)
    }

    fn heir(&self, state: StateRef) -> Option<(Span, String)> {
        let heir = self.heirs[self.written.states.number(state) as usize]?;
        Some((state.span, self.written.name(heir)))
    }

    /// A piece takes with it the comments on the lines above it, and those that end its own line.
    fn assemble(&self, pieces: &[Piece]) -> String {
        let source = self.written.tree.source;
        let starts = pieces.iter().skip(1).map(|piece| self.claimed_from(piece.start));
        let ends = starts.clone().chain([source.len()]);
        let (mut text, mut line_end) = (String::new(), None);
        for ((piece, from), to) in pieces.iter().zip([0].into_iter().chain(starts)).zip(ends) {
            let above = &source[from..piece.start as usize];
            let own_end = ["\r\n", "\n", "\r"].into_iter().find(|end| above.contains(end));
            line_end = own_end.or(line_end);
            if !piece.is_kept {
                continue;
            }
            // What is above may end with a comment.
            text.extend(line_end.take().filter(|_| own_end.is_none()));
            match &piece.renamed {
                Some((Span { start, end }, name)) => {
                    text.extend([&source[from..*start as usize], name, &source[*end as usize..to]]);
                }
                None => text += &source[from..to],
            }
        }
        text
    }

    /// Where the code before `start` ends, with the comments on its line.
    fn claimed_from(&self, start: u32) -> usize {
        let tree = &self.written.tree;
        let code_before = |at: usize| tree.source[..at].trim_end().len();
        let mut from = code_before(start as usize);
        let mut above =
            tree.comments[..tree.comments.partition_point(|it| it.start < start)].iter();
        while let Some(comment) = above.next_back().filter(|it| it.end as usize >= from) {
            let before = code_before(comment.start as usize);
            if line_ends(&tree.source[before..comment.start as usize]) == 0 {
                return comment.end as usize;
            }
            from = before;
        }
        from
    }
}
