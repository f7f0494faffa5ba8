//! An automaton that is fit to be played: rid of all that `gal check` would warn of, and compiled.

use std::collections::BTreeSet;

use popwizz_gal::Problem;
use popwizz_gal::tree::{Actions, Aim, Block, State, Tree};
use popwizz_league::{League, Matchup};
use popwizz_pacman::{Script, Source};

use crate::shape::{compiled_transitions, each_act, size, spots, states};
use crate::team::Frame;

#[derive(Clone)]
pub struct Candidate {
    pub tree: Tree,
    pub script: Script,
    pub entry: Matchup,
    pub size: usize,
}

impl Candidate {
    /// There is none for a tree that is past GAL's limits.
    pub fn new(mut tree: Tree, league: &League, frame: &Frame) -> Option<Self> {
        loop {
            mend_states(&mut tree);
            let text = [&*frame.before, &tree.print().ok()?, &frame.after].concat();
            let source = Source::compile("bred.gal", &text).ok()?;
            let script = source.script(usize::from(!frame.before.is_empty()))?;
            let (spots, before) = (spots(&tree), tree.clone());
            let (compiled, mut doomed) = (compiled_transitions(&script), BTreeSet::new());
            let mut warnings = league.contest().role().check(&text);
            warnings
                .retain(|it| script.automaton().span().range().contains(&it.span.range().start));
            for warning in warnings {
                let index = compiled
                    .iter()
                    .position(|it| it.span.range().contains(&warning.span.range().start));
                match (warning.problem, index.map(|index| spots[index])) {
                    (Problem::UnreachableState, _) => {
                        let state = State::named(warning.span.text(&text));
                        let block = tree.blocks.iter_mut().find(|block| block.state == state)?;
                        block.state = State::End;
                    }
                    (Problem::NotPortable(_), _) | (_, None) => {}
                    (Problem::UnboundVariable, Some((block, row))) => {
                        if let Some(actions) = &mut tree.blocks[block].transitions[row].actions {
                            unbind(actions);
                        }
                    }
                    (Problem::Percentages { .. }, Some((block, row))) => {
                        if let Some(actions) = &mut tree.blocks[block].transitions[row].actions {
                            even_out(actions);
                        }
                    }
                    (_, Some(spot)) => _ = doomed.insert(spot),
                }
            }
            doomed
                .into_iter()
                .rev()
                .for_each(|(block, row)| drop(tree.blocks[block].transitions.remove(row)));
            if tree == before {
                // Otherwise each thread that plays its first games would wait for the flowcharts.
                source.scripts().for_each(|script| _ = script.chart());
                let entry = league.entry(league.contest().entrant(source.script(0)?));
                return Some(Self { entry, script, size: size(&tree), tree });
            }
        }
    }
}

/// Gives each state one block, and each target a block.
fn mend_states(tree: &mut Tree) {
    for block in std::mem::take(&mut tree.blocks) {
        match tree.blocks.iter_mut().find(|known| known.state == block.state) {
            Some(known) => known.transitions.extend(block.transitions),
            None if block.state == State::End => {}
            None => tree.blocks.push(block),
        }
    }
    tree.blocks.retain(|block| block.state != State::Any || !block.transitions.is_empty());
    if !states(tree).contains(&tree.initial) {
        tree.initial = states(tree).into_iter().next().unwrap_or_else(|| {
            tree.blocks.insert(0, Block::new(State::named("New1"), Vec::new()));
            State::named("New1")
        });
    }
    let known = states(tree);
    for Block { state, transitions, .. } in &mut tree.blocks {
        for transition in transitions {
            if matches!(transition.target, State::Named(_)) && !known.contains(&transition.target) {
                transition.target.clone_from(if *state == State::Any {
                    &tree.initial
                } else {
                    state
                });
            }
        }
    }
}

/// A `d` that no test binds is the first that is tried: forward.
fn unbind(actions: &mut Actions) {
    each_act(actions, &mut |aim| match aim {
        Aim::Variable => *aim = Aim::Forward,
        Aim::OppositeVariable => *aim = Aim::Back,
        _ => {}
    });
}

fn even_out(actions: &mut Actions) {
    match actions {
        Actions::Sequence(steps) => steps.iter_mut().for_each(even_out),
        Actions::Choice(options) => {
            for (percent, option) in options {
                *percent = None;
                even_out(option);
            }
        }
        _ => {}
    }
}
