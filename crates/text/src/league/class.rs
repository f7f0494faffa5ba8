//! A class in a league: whose work is replaced, and what each student's rank earns.

use popwizz_course::class::{Doubt, Filled, Overlap, Placed, Remark, Unmarked};
use popwizz_league::{Absent, Results};

use super::measure;
use crate::course::{doubt, number, unusable, upload};
use crate::tournament::grouped;
use crate::{Language, Message, m, t};

/// A heading with its count, then the names, unless there are none.
fn listed(heading: Message, names: &[String], language: Language) -> Option<String> {
    let (count, names) = (names.len(), format!("\n  {}", names.join(", ")));
    (count > 0).then(|| t!(language, heading, count = count, names = names))
}

/// What a later download has done to an earlier one. `absent` are those who cannot play.
pub fn overlap(overlap: &Overlap, absent: &[Absent], language: Language) -> Vec<String> {
    let Overlap { earlier, later, replaced, late, unsure } = overlap;
    let is_absent = |name: &&String| absent.iter().any(|it| it.name == **name);
    let lost = Vec::from_iter(replaced.iter().filter(is_absent).cloned());
    let lists = [
        (m!("league-replaced"), replaced),
        (m!("league-replaced-absent"), &lost),
        (m!("league-replaced-late"), late),
        (m!("league-replaced-unsure"), unsure),
    ];
    let worded = |(message, names): (Message, &Vec<String>)| {
        let (count, names) = (names.len(), format!("\n  {}", names.join(", ")));
        t!(language, message, earlier = earlier, later = later, count = count, names = names)
    };
    lists.into_iter().filter(|(_, names)| !names.is_empty()).map(worded).collect()
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().to_owned()
}

/// A few lines of plain text for a student, which name no other.
pub fn comment(placed: &Placed, results: &Results, language: Language) -> String {
    let Some((line, place)) = &placed.standing else {
        let cause = placed.contender.entry.as_ref().err().map(|why| unusable(why, language));
        return t!(
            language,
            "league-comment-absent",
            cause = first_line(&cause.unwrap_or_default())
        );
    };
    let (part, (rank, field)) = (results.field(), (place.rank, place.field));
    let (mean, games) = (language.decimal(line.measure.mean, 1), grouped(part.games(), language));
    let last_final = results.finals().iter().rev().find_map(|round| {
        let mean = language.decimal(round.line(line.name)?.measure.mean, 1);
        Some(t!(language, "league-comment-final", count = round.standings.len(), mean = mean))
    });
    let lines = [
        t!(language, "league-comment-rank", rank = rank, field = field, others = place.sharers - 1),
        t!(language, "league-comment-mean", mean = mean, games = games),
        measure(part.contest(), part.measure(), part.has_meetings(), language),
    ];
    Vec::from_iter(lines.into_iter().chain(last_final)).join("\n")
}

/// Why a mark is withheld, and what the entry that played would earn.
fn unmarked(placed: &Placed, language: Language) -> Option<String> {
    let cause = match placed.share.as_ref().err()? {
        Unmarked::Unread(cause) => first_line(&unusable(cause, language)),
        Unmarked::Untried(count) => t!(language, "league-untried", count = count),
        Unmarked::Whose(Doubt::Twice) => t!(language, "league-twice"),
        Unmarked::Whose(other) => doubt(other, language),
    };
    let (name, cause) =
        (&placed.contender.student.name, t!(language, "grade-withheld", cause = cause));
    let earned = placed.standing.as_ref().map(|(_, place)| {
        t!(language, "league-would-earn", share = number(100.0 * place.share(), language))
    });
    let told = t!(language, "league-unmarked", name = name, cause = cause);
    Some(Vec::from_iter([told].into_iter().chain(earned)).join(" "))
}

/// What the teacher is told of the marks, and of what their upload will change.
pub fn marks(
    class: &[Placed],
    results: &Results,
    filled: &Filled,
    language: Language,
) -> Vec<String> {
    let named = |is_listed: &dyn Fn(&Placed) -> bool| {
        let students = class.iter().filter(|it| is_listed(it));
        Vec::from_iter(students.map(|it| it.contender.student.name.clone()))
    };
    let marked_with = |is_it: fn(&Remark) -> bool| {
        named(&|it| it.share.is_ok() && it.contender.student.remarks.iter().any(is_it))
    };
    let is_late = |it: &Remark| matches!(it, Remark::Late | Remark::GivenApart | Remark::Replaces);
    let is_a_students =
        |name: &&str| class.iter().flat_map(|it| &it.standing).any(|(line, _)| line.name == *name);
    let entries = results.standings().into_iter().map(|line| line.name);
    let lists = [
        (m!("league-marks-zero"), named(&|it| it.share.is_ok() && it.standing.is_none())),
        (m!("league-marks-drafts"), marked_with(|it| matches!(it, Remark::Draft))),
        (m!("league-marks-late"), marked_with(is_late)),
        (
            m!("league-marks-guests"),
            entries.filter(|it| !is_a_students(it)).map(Into::into).collect(),
        ),
    ];
    let lists = lists.into_iter().filter_map(|(heading, names)| listed(heading, &names, language));
    let causes = class.iter().filter_map(|placed| unmarked(placed, language));
    let students = Vec::from_iter(class.iter().map(|it| &it.contender.student));
    causes.chain(upload(filled, &students, [].into_iter(), language)).chain(lists).collect()
}
