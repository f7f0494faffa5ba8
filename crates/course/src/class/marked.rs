//! One student's row.

use std::sync::Arc;

use popwizz_gal::Job;

use super::claim::Claim;
use super::reading::{Decode, Reading};
use super::remark::Remark;
use super::student::{Doubt, Student};
use super::submission::Candidate;
use crate::answer::{Answer, Unusable};
use crate::exercise::{Effort, Exercise};
use crate::hints::{Advice, Hint, Hinting, Scope};
use crate::marking::{Failure, Marking, Reason, Score, Verdict, hundredths};

/// The most files that could not be read that get a remark each.
const MOST_NAMED: usize = 4;

/// A student, once every test has been run on each of their answers.
pub struct Marked {
    /// Who.
    pub student: Student,
    /// The best answer, or why there is none.
    pub answer: Result<Answer, Unusable>,
    /// The name of its file, and all of that file.
    pub file: Option<(String, Arc<str>)>,
    /// One for each test, or none if there is no answer.
    pub verdicts: Vec<Verdict>,
    /// Of the points, from 0 to 1.
    pub share: Result<f64, Withheld>,
    /// What it took, if it passes every test.
    pub effort: Option<Effort>,
    /// What else there is to know.
    pub remarks: Vec<Remark>,
    /// What would mend it, if that was [sought](Self::advised).
    pub advice: Option<Advice>,
}

/// Why the teacher must mark.
#[derive(Clone, Debug)]
pub enum Withheld {
    /// It may be somebody else's.
    Whose(Doubt),
    /// The answer, or a better one, may be in what was not read.
    Unread(Unusable),
    /// No file is known to be the answer, and one of these may be.
    Unclaimed(Vec<String>),
    /// This file, which no exercise has claimed, would earn more than the answer.
    Better(String),
    /// These files hold the answers to several exercises, which cannot be told apart.
    Crowded(Vec<String>),
}

/// The first of those that earn the most.
fn best<'a>(
    candidates: &[&'a Candidate],
    exercise: &Arc<Exercise>,
) -> (&'a Candidate, Option<Marking>, Score) {
    let mark = |candidate: &'a Candidate| match candidate.answer.clone() {
        Ok(answer) => {
            let marking = Marking::new(Arc::clone(exercise), answer).finished();
            let score = marking.score();
            (candidate, Some(marking), score)
        }
        Err(_) => (candidate, None, Score::default()),
    };
    candidates[1..].iter().fold(mark(candidates[0]), |best, &candidate| {
        let next = (best.2.share < 1.0).then(|| mark(candidate));
        next.filter(|next| next.2.share > best.2.share).unwrap_or(best)
    })
}

impl Marked {
    /// Reads a student's files, and runs the tests. `stem` is that of the exercise's file.
    pub fn new(student: Student, exercise: &Arc<Exercise>, stem: &str, decode: Decode) -> Self {
        let (reading, claim) =
            (Reading::of(&student.items, decode), Claim { exercise, name: stem });
        let is_tagged = reading.texts.iter().any(|(_, text)| claim.by_tag(text));
        let is_wanted = |place: usize| {
            let (item, text) = &reading.texts[place];
            item.saved_in.is_none()
                || claim.by_tag(text)
                || claim.by_name(&item.label())
                || !is_tagged && claim.may_own(item, text)
        };
        let part = reading.part(is_wanted, |_| true);
        let is_all_else = part.texts.is_empty() && !reading.texts.is_empty();
        let mut marked = if is_all_else && part.unread.is_empty() && part.obstacles.is_empty() {
            Self::unanswered(student, Vec::new())
        } else {
            Self::of(student, part, exercise, stem)
        };
        marked.remarks.splice(..0, marked.student.remarks.clone());
        marked
    }

    /// With no answer, it earns 0, unless one of the `unclaimed` files may be it.
    pub(super) fn unanswered(student: Student, unclaimed: Vec<String>) -> Self {
        let unclaimed = (!unclaimed.is_empty()).then_some(Withheld::Unclaimed(unclaimed));
        let withheld = student.doubt.clone().map(Withheld::Whose).or(unclaimed);
        Self {
            student,
            answer: Err(Unusable::Unanswered),
            file: None,
            verdicts: Vec::new(),
            share: withheld.map_or(Ok(0.0), Err),
            effort: None,
            remarks: Vec::new(),
            advice: None,
        }
    }

    /// Runs the tests on the answers in what was read.
    pub(super) fn of(
        student: Student,
        reading: Reading,
        exercise: &Arc<Exercise>,
        stem: &str,
    ) -> Self {
        let (name, claim) = (exercise.name.as_deref(), Claim { exercise, name: stem });
        let submission = reading.submission(exercise.role, name, |id| claim.has_id(id));
        let mut remarks = Vec::new();
        let doubt = student.doubt.clone().map(Withheld::Whose);
        let (unread, mut obstacles) = (&submission.unread, submission.obstacles.iter().cloned());
        let words = Vec::from_iter(name.into_iter().chain([stem]));
        let (candidates, count) = match submission.shortlist(&words) {
            Ok(shortlist) => shortlist,
            Err(why) => {
                // Where there is no candidate and no doubt, the first is the cause that is given.
                let told = usize::from(doubt.is_none() && !matches!(why, Unusable::TooMany(_)));
                remarks.extend(obstacles.skip(told).take(MOST_NAMED).map(Remark::Obstacle));
                let share = Err(doubt.unwrap_or(Withheld::Unread(why.clone())));
                let none = Self::unanswered(student, Vec::new());
                return Self { answer: Err(why), share, remarks, ..none };
            }
        };
        let (chosen, marking, Score { share, void }) = best(&candidates, exercise);
        // A report beside a `.gal` is usual. Beside notes that quote some GAL, it may be the work.
        let are_only_notes = !candidates.iter().any(|it| it.is_named_gal) && !unread.is_empty();
        let elsewhere = (share < 1.0 && doubt.is_none()).then(|| {
            obstacles.next().or_else(|| are_only_notes.then(|| Unusable::NotRead(unread.clone())))
        });
        let withheld = doubt.or(elsewhere.flatten().map(Withheld::Unread));
        if candidates.len() > 1 {
            let line = chosen.answer.as_ref().ok().map(Answer::first_line);
            remarks.push(Remark::Best(candidates.len(), chosen.path.clone(), line));
        }
        remarks.extend((count > candidates.len()).then_some(Remark::Shortlisted(count)));
        let misnamed = Some(submission.misnamed.clone()).filter(|it| !it.is_empty() && share < 1.0);
        remarks.extend(misnamed.map(Remark::Misnamed));
        remarks.extend(void.map(Remark::Void));
        remarks.extend(obstacles.take(MOST_NAMED).map(Remark::Obstacle));
        if !unread.is_empty() && !matches!(withheld, Some(Withheld::Unread(Unusable::NotRead(_)))) {
            remarks.push(Remark::Unread(unread.clone()));
        }
        remarks.extend(withheld.as_ref().map(|_| Remark::WouldEarn(share)));
        let (answer, file) =
            (chosen.answer.clone(), Some((chosen.path.clone(), chosen.text.clone())));
        let share = withheld.map_or(Ok(share), Err);
        let verdicts = marking.as_ref().map(|it| it.verdicts().to_vec()).unwrap_or_default();
        let effort = marking.and_then(|it| it.effort());
        Self { student, answer, file, verdicts, share, effort, remarks, advice: None }
    }

    /// With a repair that passes the hidden tests too, if it fails some and one is found.
    #[must_use]
    pub fn advised(self, exercise: &Arc<Exercise>) -> Self {
        let fails = self.answer.is_err() || self.verdicts.iter().any(Result::is_err);
        // The answer that counts may not be its file's first.
        let is_first = |answer: &Answer, text: &str| {
            exercise.answer("", text).is_ok_and(|first| first.first_line() == answer.first_line())
        };
        let text = self.file.as_ref().map(|(_, text)| match &self.answer {
            Ok(answer) if !is_first(answer, text) => answer.alone(),
            _ => text.to_string(),
        });
        let hinting = |text: String| Hinting::new(Arc::clone(exercise), &text, Scope::All);
        Self { advice: text.filter(|_| fails).map(|it| hinting(it).into_advice()), ..self }
    }

    /// Its hint, if one was sought and found.
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.as_ref()?.hint()
    }

    /// Out of the exercise's `out_of`, unless it is withheld.
    pub fn mark(&self, exercise: &Exercise) -> Option<f64> {
        self.share.as_ref().ok().map(|share| hundredths(share * exercise.out_of))
    }

    /// Whether it has a mark, and not the full one.
    pub(super) fn is_short(&self) -> bool {
        self.share.as_ref().is_ok_and(|&share| share < 1.0)
    }

    /// Whether none of their files is for the exercise.
    pub fn is_unanswered(&self) -> bool {
        matches!(self.answer, Err(Unusable::Unanswered))
    }

    /// Whether the test at that place is passed.
    pub fn passes(&self, test: usize) -> bool {
        self.verdicts.get(test).is_some_and(Result::is_ok)
    }

    /// The use of a forbidden word, which fails every test.
    pub fn refusal(&self) -> Option<&Failure> {
        let failure = self.verdicts.first()?.as_ref().err()?;
        matches!(failure.reason, Reason::Forbidden { .. }).then_some(failure)
    }
}
