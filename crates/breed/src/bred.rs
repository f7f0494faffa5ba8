//! A search's result: its text, its measure, and what it changes.

use std::ops::Range;

use popwizz_gal::tree::Tree;
use popwizz_league::{Estimate, League, Matchup};
use popwizz_pacman::{Script, Source};
use similar::{Algorithm, ChangeTag};

use crate::evaluator::Evaluator;
use crate::original::Original;

/// The seeds that a result is measured on: those of a league, which no search plays.
pub const MEASURING_SEEDS: Range<u64> = 0..1000;
/// What each line of a bred file's own comment holds, by which it is told from the user's.
pub const SIGNATURE: &str = "popwizz breed";

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
pub struct Bred {
    /// The automaton, with no comment above it, and after a team its spell if that is new.
    pub text: String,
    /// Its mean of the league's measure, on [`MEASURING_SEEDS`].
    pub measure: Estimate,
    /// How it differs from the automaton that the search started from.
    pub change: Option<Change>,
    /// The games that were played to find it and to prune it.
    pub games: u64,
    /// Whether the search was stopped, so that its plan does not give it again.
    pub was_stopped: bool,
    /// The lines that the user had above the automaton.
    comment: Vec<String>,
    /// The spell that the user had after it, which is left as it was.
    own_spell: String,
}

/// How a result differs from its original.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The original's measure.
    pub before: Estimate,
    /// By how much the result is better, seed for seed.
    pub gain: Estimate,
    /// The lines of both, with single spaces, since aligning the columns is no change.
    pub diff: Vec<(Edit, String)>,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Edit {
    Kept,
    Removed,
    Added,
}

impl Edit {
    /// What starts such a line of a diff.
    pub fn sign(self) -> char {
        [' ', '-', '+'][self as usize]
    }
}

impl Change {
    /// Whether it is better by more than chance could explain.
    pub fn is_a_gain(&self) -> bool {
        self.gain.mean > 0.0 && !self.gain.is_noise()
    }
}

/// The lines of both texts, with single spaces.
pub fn diff(old: &str, new: &str) -> Vec<(Edit, String)> {
    let plain = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let texts = [old, new].map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
    let [old, new] = texts.map(|text| text.lines().map(plain).collect::<Vec<_>>());
    let runs = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
    let edit = |change: similar::Change<String>| match change.tag() {
        ChangeTag::Equal => (Edit::Kept, change.value()),
        ChangeTag::Delete => (Edit::Removed, change.value()),
        ChangeTag::Insert => (Edit::Added, change.value()),
    };
    runs.iter().flat_map(|run| run.iter_changes(&old, &new)).map(edit).collect()
}

async fn measures(script: &Script, evaluator: &mut Evaluator) -> Vec<i64> {
    let entry = evaluator.league.entry(evaluator.league.contest().entrant(script.clone()));
    let measure = |league: &League, entry: &Matchup, seed| i64::from(league.spar(entry, seed).0);
    evaluator.play(&[&entry], MEASURING_SEEDS, measure).await.remove(0)
}

impl Bred {
    pub(crate) async fn measure(
        tree: &Tree,
        [new_spell, own_spell]: [String; 2],
        original: Option<Original>,
        was_stopped: bool,
        evaluator: &mut Evaluator,
    ) -> Self {
        let printed = tree.print().expect("only its names have changed since it was printed");
        let restored = original.as_ref().and_then(|it| it.restore(tree, &printed).ok());
        let text = restored.unwrap_or(printed) + &new_spell;
        let script = Source::compile("", &(text.clone() + &own_spell))
            .ok()
            .and_then(|source| source.script(0));
        let games = evaluator.played();
        let after = measures(&script.expect("what is formatted compiles"), evaluator).await;
        let mut measure = Estimate::of(after.iter().copied());
        if evaluator.league.measure().is_a_share(evaluator.league.contest()) {
            measure = measure.as_share(1);
        }
        let mut bred = Self {
            text,
            measure,
            change: None,
            games,
            was_stopped,
            comment: Vec::new(),
            own_spell,
        };
        if let Some(Original { script, text, .. }) = original {
            let (before, sign) = (measures(&script, evaluator).await, i64::from(evaluator.sign()));
            let gain = Estimate::of(after.iter().zip(&before).map(|(new, old)| sign * (new - old)));
            bred.change =
                Some(Change { before: Estimate::of(before), gain, diff: diff(&text, &bred.text) });
            let lines =
                script.automaton().comment().lines().filter(|line| !line.contains(SIGNATURE));
            bred.comment = lines.map(str::to_owned).collect();
        }
        bred
    }

    /// A file that holds it, under the user's comment and then these lines.
    pub fn file(&self, notes: &[String]) -> String {
        let lines = self.comment.iter().chain(notes).flat_map(|note| note.split(['\n', '\r']));
        lines.map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect::<String>()
            + &self.text
            + &self.own_spell
    }
}
