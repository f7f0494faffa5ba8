//! A hint from the student's own answer: the fewest changes that are found to make it pass.

mod changes;
mod guesses;
mod moment;
mod search;
mod spelling;
mod trial;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use changes::{Slip, SlipKind};
use popwizz_breed::{Edit, diff};
use popwizz_gal::Slip::{AfterBrace, EarlyBrace};
use popwizz_gal::{Diagnostic, Job, Lines, Problem, Span, Task, check};
use search::Search;

use crate::answer::{Unusable, definitions};
use crate::exercise::Exercise;
use crate::lessons::Lesson;
use crate::marking::{Moment, TestCase};

/// The most bytes of an answer for which a hint is sought.
pub const LONGEST_HINTED: usize = 8 << 10;

/// Which tests a repair must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those that students have.
    Visible,
    /// The hidden ones too.
    All,
}

/// How a search for a hint ends.
#[derive(Clone, Debug)]
pub enum Advice {
    /// The answer passes as it is.
    Passes,
    /// No repair was found.
    Unknown,
    /// None was sought, since the answer is past [`LONGEST_HINTED`].
    TooLong,
    /// A repair, which has been run.
    Hint(Box<Hint>),
}

/// Where an answer goes wrong, and what mends it.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Each change, in the order in which they were found.
    pub slips: Vec<Slip>,
    /// Where the first slip shows, in a visible test: its place, the game, and the decision.
    pub moment: Option<(usize, TestCase, Moment)>,
    /// The whole file, mended.
    pub repair: String,
    /// The lines that differ, with their neighbours.
    pub diff: Vec<(Edit, String)>,
}

/// The search for a [`Hint`], which never sees the exercise's solution or its written hints.
pub struct Hinting(Task<Advice>);

impl Job for Hinting {
    fn advance(&mut self) -> bool {
        self.0.advance()
    }
}

impl std::fmt::Debug for Hinting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.advice().fmt(f)
    }
}

impl Hinting {
    /// For the text of a student's file.
    pub fn new(exercise: Arc<Exercise>, text: &str, scope: Scope) -> Self {
        Self(Task::new(advise(exercise, text.to_owned(), scope)))
    }

    /// What it has found, once it is over.
    pub fn advice(&self) -> Option<&Advice> {
        self.0.result()
    }

    /// Takes every step that is left.
    pub fn into_advice(self) -> Advice {
        self.0.into_result()
    }
}

impl Advice {
    /// Its hint, if it is one.
    pub fn hint(&self) -> Option<&Hint> {
        if let Self::Hint(hint) = self { Some(hint) } else { None }
    }
}

impl Hint {
    /// The line of the first slip, in the student's file.
    pub fn line(&self) -> usize {
        self.slips[0].line
    }
}

/// Whether students may have more of a hint than its line.
pub fn gives_repairs(exercise: &Exercise) -> bool {
    exercise.file().repairs || Lesson::of(exercise).is_some()
}

/// The part of a file that is the answer. If errors keep it from being read, or cut some of it off,
/// that is the whole file.
fn own_part(exercise: &Exercise, text: &str) -> Option<Span> {
    let (whole, is_short) =
        (Span { start: 0, end: text.len() as u32 }, text.len() <= LONGEST_HINTED);
    let is_a_stray = |it: &Diagnostic| matches!(it.problem, Problem::Slip(AfterBrace | EarlyBrace));
    let answer = match exercise.answer("", text) {
        Ok(_) if is_short && check(text, None).iter().any(is_a_stray) => return Some(whole),
        Ok(answer) => answer,
        Err(Unusable::Gal(..)) if is_short => return Some(whole),
        Err(Unusable::Gal(..)) => {
            let (automata, places) = definitions(text, exercise.name.as_deref());
            return Some(automata[*places.first()?].span);
        }
        Err(_) => return None,
    };
    answer.place_in(text)
}

async fn advise(exercise: Arc<Exercise>, text: String, scope: Scope) -> Advice {
    let Some(own) = own_part(&exercise, &text) else { return Advice::Unknown };
    let (before, after) = (&text[..own.start as usize], &text[own.end as usize..]);
    let lines_above = Lines::new(&text).position(own.start).0 - 1;
    let mut search = Search::new(&exercise, scope);
    let Some(found) = search.repair(own.text(&text)).await else {
        return if own.range().len() > LONGEST_HINTED { Advice::TooLong } else { Advice::Unknown };
    };
    let Some(first) = found.slips.first() else { return Advice::Passes };
    let repair = [before, &found.text, after].concat();
    let moment = moment::first_shown(&exercise, &text, &repair, lines_above + first.line).await;
    let diff = changed_lines(&text, &repair);
    let in_file = |slip: Slip| Slip { line: lines_above + slip.line, ..slip };
    let slips = Vec::from_iter(found.slips.into_iter().map(in_file));
    Advice::Hint(Box::new(Hint { slips, moment, repair, diff }))
}

/// A line that moves shows only beside those that stay.
fn changed_lines(text: &str, repair: &str) -> Vec<(Edit, String)> {
    let all = diff(text, repair);
    let is_shown = |place: usize| {
        let mut near = all.iter().take(place + 2).skip(place.saturating_sub(1));
        near.any(|it| it.0 != Edit::Kept)
    };
    let shown = Vec::from_iter((0..all.len()).filter(|&it| is_shown(it) && !all[it].1.is_empty()));
    let runs = shown.chunk_by(|a, b| a + 1 == *b);
    let runs =
        Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().map(|&it| all[it].clone()))));
    runs.join(&(Edit::Kept, "…".to_owned()))
}

/// A class's slips, the commonest first, each with the places of the students who make it.
/// Names of states are their authors' own, so slips that differ only by them are one.
pub fn commonest_slips<'a>(
    hints: impl IntoIterator<Item = (usize, &'a Hint)>,
) -> Vec<(&'a Slip, Vec<usize>)> {
    let mut groups = BTreeMap::<_, (&Slip, Vec<usize>)>::new();
    for (student, hint) in hints {
        for slip in &hint.slips {
            let students = &mut groups.entry(slip.likeness()).or_insert((slip, Vec::new())).1;
            students.extend(Some(student).filter(|it| students.last() != Some(it)));
        }
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
    groups
}
