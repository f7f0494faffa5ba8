//! One student's marks over a course, and the one that they make.

use super::archive::Item;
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

/// The files that a student has handed in at one time, and which exercises claim them.
struct Files<'a> {
    reading: Reading,
    claims: Vec<Claim<'a>>,
    /// For each text, the places of those that do.
    claimants: Vec<Vec<usize>>,
    /// The texts that hold more than their one exercise's answer, such as a whole term's in one.
    crowded: Vec<usize>,
}

/// Whether a text may hold an answer, or lead to one. A greeting does not.
fn may_be_work(item: &Item, text: &str) -> bool {
    let has_a_transition = text.contains('?') && text.contains('(');
    item.is_named_gal()
        || has_a_transition
        || ["{", "://", "#pw"].iter().any(|it| text.contains(it))
}

impl<'a> Files<'a> {
    fn new(mut reading: Reading, course: &'a Course) -> Self {
        let claim = |entry: &'a Entry| Claim { exercise: &entry.exercise, name: &entry.name };
        let claims = Vec::from_iter(course.entries.iter().map(claim));
        let claimants = reading.texts.iter().map(|(item, text)| {
            let path = item.label();
            Vec::from_iter(
                (0..claims.len())
                    .filter(|&it| claims[it].by_name(&path) || claims[it].by_tag(text)),
            )
        });
        let claimants = Vec::from_iter(claimants);
        let crowded = Vec::from_iter((0..claimants.len()).filter(|&place| {
            let (item, text) = &reading.texts[place];
            claimants[place].iter().any(|&it| claims[it].leaves_some_of(item, text))
        }));
        // Students send back the handouts too.
        reading.unread.retain(|path| !path.to_lowercase().ends_with(".toml"));
        Self { reading, claims, claimants, crowded }
    }

    /// The places of the texts that no exercise has claimed, and that one of these may own.
    fn strays(&self, by: &[Claim], keeps_prose: bool) -> Vec<usize> {
        let is_stray = |&place: &usize| {
            let (item, text) = &self.reading.texts[place];
            self.claimants[place].is_empty()
                && (keeps_prose || may_be_work(item, text))
                && by.iter().any(|claim| claim.may_own(item, text))
        };
        (0..self.claimants.len()).filter(is_stray).collect()
    }

    fn labels(&self, places: impl IntoIterator<Item = usize>) -> Vec<String> {
        places.into_iter().map(|place| self.reading.texts[place].0.label()).collect()
    }

    /// Those texts, and the files that are not read.
    fn unclaimed(&self, by: &[Claim], keeps_prose: bool) -> Vec<String> {
        let is_named = |path: &str| self.claims.iter().any(|claim| claim.by_name(path));
        let unread = self.reading.unread.iter().filter(|path| !is_named(path)).cloned();
        self.labels(self.strays(by, keeps_prose)).into_iter().chain(unread).collect()
    }

    /// Marks the files that carry the id of the entry at that place, or else those of its name.
    fn mark(&self, student: &Student, place: usize, entry: &Entry) -> Option<Marked> {
        let (claim, texts) = (self.claims[place], &self.reading.texts);
        let claimed = (0..texts.len()).filter(|&text| self.claimants[text].contains(&place));
        let (tagged, named): (Vec<_>, _) = claimed.partition(|&text| claim.by_tag(&texts[text].1));
        let (own, passed_over) = if tagged.is_empty() { (named, tagged) } else { (tagged, named) };
        let part = self.reading.part(|text| own.contains(&text), |path| claim.by_name(path));
        let is_all_gal = part.unread.is_empty() && part.texts.iter().all(|it| it.0.is_named_gal());
        let mut marked = Marked::of(student.clone(), part, &entry.exercise, &entry.name);
        if is_all_gal && matches!(marked.answer, Err(Unusable::NoAutomaton(_))) {
            return None;
        }
        let is_shared = |text: &usize| own.contains(text) && self.claimants[*text].len() > 1;
        let shared = self.labels(self.crowded.iter().copied().filter(is_shared));
        if !shared.is_empty() && entry.exercise.name.is_none() && marked.is_short() {
            marked.share = Err(Withheld::Crowded(shared));
        }
        marked
            .remarks
            .extend((!passed_over.is_empty()).then(|| Remark::Untagged(self.labels(passed_over))));
        Some(marked)
    }

    /// The file that no exercise has claimed, and that would earn more than `share` in this one.
    fn better_stray(
        &self,
        student: &Student,
        place: usize,
        entry: &Entry,
        share: f64,
    ) -> Option<String> {
        let strays = Some(self.strays(&[self.claims[place]], false)).filter(|it| !it.is_empty())?;
        let mut part = self.reading.part(|text| strays.contains(&text), |_| false);
        part.obstacles.clear();
        let tried = Marked::of(student.clone(), part, &entry.exercise, &entry.name);
        tried.file.filter(|_| tried.share.is_ok_and(|it| it > share)).map(|file| file.0)
    }
}

/// The best answer in all that a student has handed in, the latest first.
fn mark(works: &[Files], student: &Student, place: usize, entry: &Entry) -> Marked {
    let mut marks = works.iter().filter_map(|files| files.mark(student, place, entry));
    let Some(mut best) = marks.next() else {
        // With no answer at all, even prose is for the teacher to read.
        let is_bare = works.iter().flat_map(|files| &files.claimants).all(Vec::is_empty);
        let unclaimed = works.iter().flat_map(|it| it.unclaimed(&[it.claims[place]], is_bare));
        let mut marked = Marked::unanswered(student.clone(), unclaimed.collect());
        let crowded = Vec::from_iter(
            works.iter().flat_map(|files| files.labels(files.crowded.iter().copied())),
        );
        if !crowded.is_empty() && marked.share.is_ok() {
            marked.share = Err(Withheld::Crowded(crowded));
        }
        return marked;
    };
    // What is withheld may be anything short of full marks.
    let worth = |marked: &Marked| marked.share.clone().unwrap_or(1.0 - f64::EPSILON);
    while worth(&best) < 1.0
        && let Some(earlier) = marks.next()
    {
        best = if worth(&earlier) > worth(&best) { earlier } else { best };
    }
    if let (&Ok(share), true) = (&best.share, best.is_short())
        && let Some(path) =
            works.iter().find_map(|it| it.better_stray(student, place, entry, share))
    {
        best.share = Err(Withheld::Better(path));
        best.remarks.push(Remark::WouldEarn(share));
    }
    best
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
        let marks = course.entries.iter().enumerate().map(|(place, entry)| {
            let mut marked = mark(&works, &student, place, entry);
            if may_be_more && marked.is_short() {
                marked.share = Err(Withheld::Whose(Doubt::Elsewhere));
            }
            finish(marked, entry)
        });
        let unclaimed = works.iter().flat_map(|it| it.unclaimed(&it.claims, false)).collect();
        Self { marks: marks.collect(), student, unclaimed }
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
