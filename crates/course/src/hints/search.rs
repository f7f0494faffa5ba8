//! Looking for a repair: every single change, then more changes to the texts that did best.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use popwizz_gal::edit::{Arrow, Diagram, Edit};
use popwizz_gal::{Fix, Span, pause};

use super::changes::{Slip, Version};
use super::guesses::{Breadth, Guesser};
use super::trial::{Standing, Trial};
use super::{LONGEST_HINTED, Scope, spelling};
use crate::exercise::Exercise;

/// The most changes, of which those that make a text compile count for two at most.
const MOST_CHANGES: usize = 3;

/// A text that compiles, and fails.
struct Node {
    version: Version,
    standing: Standing,
    /// How near it comes to the first test that it fails.
    nearness: f32,
    /// The changes that it may still have.
    changes_left: usize,
    warnings: usize,
}

pub struct Search<'a> {
    trial: Trial<'a>,
    starter: Vec<Arrow>,
    nodes: Vec<Rc<Node>>,
    /// What is left to try, by its promise. Among equals, the earliest node goes first.
    queue: BinaryHeap<(i32, std::cmp::Reverse<(usize, Breadth)>)>,
    /// A hash of each text that has been tried.
    tried: HashSet<u64>,
    /// How many nodes play in each way.
    kin: HashMap<u64, i32>,
    /// The first repair that has a new warning. It is given if its siblings have none better.
    untidy: Option<Version>,
}

fn diagram(script: &popwizz_pacman::Script) -> Diagram {
    Diagram::new(script.automaton(), &script.source().text)
}

impl<'a> Search<'a> {
    pub fn new(exercise: &'a Exercise, scope: Scope) -> Self {
        let starter = exercise.starters().first().filter(|it| it.text().len() <= LONGEST_HINTED);
        let starter = starter.map(|it| diagram(it.script()).arrows).unwrap_or_default();
        let (nodes, queue, tried, kin, untidy) = Default::default();
        Self { trial: Trial::new(exercise, scope), starter, nodes, queue, tried, kin, untidy }
    }

    /// A text that passes. It has no slip if that one does.
    pub async fn repair(&mut self, text: &str) -> Option<Version> {
        let roots = match self.trial.read(text) {
            Some(answer) if self.trial.passes(&answer).await => return Some(Version::new(text)),
            _ if text.len() > LONGEST_HINTED => return None,
            Some(_) => vec![Version::new(text)],
            None => spelling::mendings(text, &mut self.trial).await,
        };
        for root in roots {
            if let Some(found) = self.consider(root, None).await {
                return Some(found);
            }
        }
        while let Some((_, std::cmp::Reverse((node, breadth)))) = self.queue.pop() {
            if self.trial.is_spent() {
                break;
            }
            let found = self.expand(&Rc::clone(&self.nodes[node]), breadth).await;
            if let Some(found) = found.or(self.untidy.take()) {
                return Some(found);
            }
        }
        None
    }

    /// Gives it back if it passes, and otherwise keeps it for more changes.
    async fn consider(&mut self, version: Version, parent: Option<&Node>) -> Option<Version> {
        let squeezed = String::from_iter(version.text.split_whitespace());
        if !self.tried.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(squeezed)) {
            return None;
        }
        let answer = self.trial.read(&version.text)?;
        let forbids = |text| self.trial.exercise.forbids(text);
        if forbids(answer.text()) && parent.is_some_and(|it| !forbids(&it.version.text)) {
            return None;
        }
        let changes_left = match parent {
            Some(parent) => parent.changes_left - 1,
            None => MOST_CHANGES - version.slips.len().min(MOST_CHANGES - 1),
        };
        let first = parent.and_then(|it| it.standing.failure.as_ref()).map_or(0, |it| it.0);
        // A first change may well gain nothing until the second is made. A later one must.
        let to_beat = match parent {
            Some(_) if changes_left == 0 => 1.0,
            Some(parent) if changes_left + 1 < MOST_CHANGES => parent.nearness,
            _ => -1.0,
        };
        let (standing, nearness) = self.trial.standing(&answer, first, to_beat).await;
        if standing.failure.is_none() && self.trial.passes(&answer).await {
            if parent.is_none_or(|it| self.warnings(&version) <= it.warnings) {
                return Some(version);
            }
            self.untidy.get_or_insert(version);
            return None;
        }
        let is_stale =
            standing.failure.as_ref().is_some_and(|it| it.0 == first) && nearness <= to_beat;
        if changes_left > 0 && !is_stale {
            let warnings = self.warnings(&version);
            self.keep(Node { version, standing, nearness, changes_left, warnings }, parent);
        }
        None
    }

    fn warnings(&mut self, version: &Version) -> usize {
        self.trial.check(&version.text).len()
    }

    /// A node's promise is its progress in thousandths, less for all that makes it unlikely.
    fn keep(&mut self, node: Node, parent: Option<&Node>) {
        let kin = self.kin.entry(node.standing.signature).or_default();
        *kin += 1;
        // Every single change to the student's own text comes before any second one.
        let head_start = match parent {
            None if self.nodes.is_empty() => 100_000,
            // Where no quick fix says what was meant, one guess is about as good as another.
            None if self.nodes[0].version.oddness > 0 => 700,
            None => -300,
            Some(_) => 0,
        };
        let promise = head_start + (1000.0 * node.standing.progress) as i32
            - 300 * node.version.slips.len() as i32
            - 30 * node.version.oddness as i32
            - 60 * kin.ilog2() as i32
            - 100 * node.warnings as i32;
        for (breadth, cost) in
            [(Breadth::Alterations, 0), (Breadth::Additions, 100), (Breadth::Insertions, 200)]
        {
            self.queue.push((promise - cost, std::cmp::Reverse((self.nodes.len(), breadth))));
        }
        self.nodes.push(Rc::new(node));
    }

    async fn expand(&mut self, node: &Node, breadth: Breadth) -> Option<Version> {
        let (version, answer) = (&node.version, self.trial.read(&node.version.text)?);
        let mut reports = self.trial.check(&version.text);
        reports.retain(|_| breadth == Breadth::Alterations);
        for (report, fix) in reports.iter().filter_map(|it| Some((it, it.fix.clone()?))) {
            let fixed = version.then(Slip::reported(&version.text, report, &fix), &fix.into(), 0);
            if let Some(found) = self.consider(fixed, Some(node)).await {
                return Some(found);
            }
        }
        let suspects = self.trial.suspects(&answer, &node.standing).await;
        let diagrams = Vec::from_iter(answer.scripts.iter().map(diagram));
        let mut guesses = Vec::new();
        for (script, diagram) in diagrams.iter().enumerate() {
            let guesser = Guesser::new(diagram, &self.starter, self.trial.exercise);
            let own = guesser.guesses(breadth, |arrow| suspects.of(script, arrow)).await;
            guesses.extend(own.into_iter().map(|guess| (script, guess)));
        }
        guesses.sort_by_key(|(_, guess)| guess.1);
        // What plays has lost any prose that the file has before it.
        let shift =
            answer.place_in(&version.text)?.start - answer.script().automaton().span().start;
        for (script, (gestures, oddness)) in guesses {
            if self.trial.is_spent() {
                break;
            }
            pause().await;
            self.trial.count_edit(&version.text);
            let change = Slip::of(&gestures, &answer.scripts[script], &diagrams[script]);
            let Some((slip, edit)) = change else { continue };
            let changed = version.then(slip, &shifted(&edit, shift)?, oddness);
            if let Some(found) = self.consider(changed, Some(node)).await {
                return Some(found);
            }
        }
        None
    }
}

fn shifted(edit: &Edit, by: u32) -> Option<Edit> {
    let moved = |fix: &Fix| {
        Fix::new(Span { start: fix.span.start + by, end: fix.span.end + by }, &fix.replacement)
    };
    Edit::new(edit.fixes().iter().map(moved)).ok()
}
