//! One student's marks over a course, and the one that they make.

use super::claim::Claim;
use super::marked::{Marked, Withheld};
use super::reading::{Decode, Reading};
use super::remark::Remark;
use super::student::{Doubt, Earlier, Student};
use crate::answer::Unusable;
use crate::course::{Course, Entry};
use crate::marking::hundredths;

/// A student, once each exercise of a course is marked.
pub struct Transcript {
    /// Who.
    pub student: Student,
    /// One for each entry of the course.
    pub marks: Vec<Marked>,
    /// The files that no exercise has claimed, and that may be meant for one.
    pub unclaimed: Vec<String>,
}

/// A student's files, and which exercises claim them.
struct Files<'a> {
    reading: Reading,
    claims: Vec<Claim<'a>>,
    /// For each text, whether any does.
    is_claimed: Vec<bool>,
}

impl<'a> Files<'a> {
    fn new(reading: Reading, course: &'a Course) -> Self {
        let claim = |entry: &'a Entry| Claim { exercise: &entry.exercise, name: &entry.name };
        let claims = Vec::from_iter(course.entries.iter().map(claim));
        let is_claimed = reading.texts.iter().map(|(item, text)| {
            let path = item.label();
            claims.iter().any(|claim| claim.by_name(&path) || claim.by_tag(text))
        });
        Self { is_claimed: is_claimed.collect(), reading, claims }
    }

    /// The files that no exercise has claimed, and that one of these may own.
    fn unclaimed(&self, by: &[Claim]) -> Vec<String> {
        let texts = self.reading.texts.iter().zip(&self.is_claimed).filter(|it| !it.1);
        let texts = texts.filter(|((item, text), _)| by.iter().any(|it| it.may_own(item, text)));
        let is_named = |path: &str| self.claims.iter().any(|claim| claim.by_name(path));
        let unread = self.reading.unread.iter().filter(|path| !is_named(path));
        texts.map(|((item, _), _)| item.label()).chain(unread.cloned()).collect()
    }

    /// Marks the files that carry the id of the entry at that place, or else those of its name.
    fn mark(&self, student: &Student, place: usize, entry: &Entry) -> Marked {
        let (claim, texts) = (self.claims[place], &self.reading.texts);
        let tagged = Vec::from_iter(texts.iter().map(|(_, text)| claim.by_tag(text)));
        let named = Vec::from_iter(texts.iter().map(|(item, _)| claim.by_name(&item.label())));
        let own = if tagged.contains(&true) { &tagged } else { &named };
        let part = self.reading.part(|text| own[text], |path| claim.by_name(path));
        let is_all_gal = part.unread.is_empty() && part.texts.iter().all(|it| it.0.is_named_gal());
        let mut marked = Marked::of(student.clone(), part, &entry.exercise, &entry.name);
        if is_all_gal && matches!(marked.answer, Err(Unusable::NoAutomaton(_))) {
            return Marked::unanswered(student.clone(), self.unclaimed(&[claim]));
        }
        let passed_over = (0..texts.len()).filter(|&text| named[text] && !own[text]);
        let passed_over = Vec::from_iter(passed_over.map(|text| texts[text].0.label()));
        marked.remarks.extend((!passed_over.is_empty()).then_some(Remark::Untagged(passed_over)));
        marked
    }
}

impl Transcript {
    /// Reads a student's files once, and marks each exercise afresh. `finish` is given each in turn.
    pub fn new(
        student: Student,
        course: &Course,
        decode: Decode,
        finish: impl Fn(Marked, &Entry) -> Marked,
    ) -> Self {
        let works = [&student.items].into_iter().chain(student.earlier.works.iter().rev());
        let works =
            Vec::from_iter(works.map(|items| Files::new(Reading::of(items, decode), course)));
        let may_be_more = student.earlier.may_be_more;
        let student = Student { items: Vec::new(), earlier: Earlier::default(), ..student };
        let mark = |(place, entry)| {
            // Later work replaces only the answers that it has.
            let mut marks = works.iter().map(|files| files.mark(&student, place, entry));
            let marked =
                marks.find(|it| !it.is_unanswered() || it.share.is_err()).unwrap_or_else(|| {
                    let share =
                        if may_be_more { Err(Withheld::Whose(Doubt::Elsewhere)) } else { Ok(0.0) };
                    Marked { share, ..Marked::unanswered(student.clone(), Vec::new()) }
                });
            finish(marked, entry)
        };
        let marks = course.entries.iter().enumerate().map(mark).collect();
        let unclaimed = works.iter().flat_map(|files| files.unclaimed(&files.claims)).collect();
        Self { student, marks, unclaimed }
    }

    /// The first exercise that counts and has no mark, by its place, and why it has none.
    pub fn withheld(&self, course: &Course) -> Option<(usize, &Withheld)> {
        let counted = self.marks.iter().enumerate().filter(|it| course.entries[it.0].weight > 0.0);
        counted.into_iter().find_map(|(place, marked)| Some((place, marked.share.as_ref().err()?)))
    }

    /// What the exercises that have a mark earn together, from 0 to 1.
    pub fn earned(&self, course: &Course) -> f64 {
        course.share(|place| self.marks[place].share.as_ref().map_or(0.0, |&share| share))
    }

    /// From 0 to 1, unless it is withheld.
    pub fn share(&self, course: &Course) -> Option<f64> {
        self.withheld(course).is_none().then(|| self.earned(course))
    }

    /// Out of the course's `out_of`, unless it is withheld.
    pub fn mark(&self, course: &Course) -> Option<f64> {
        self.share(course).map(|share| hundredths(share * course.out_of))
    }
}
