//! What is said beside a mark, or in its place.

use popwizz_course::class::{Doubt, Marked, Remark, Withheld};
use popwizz_course::{Exercise, Void};

use super::{mark, unusable, why};
use crate::fault::list;
use crate::{Language, t};

/// Why the mark is withheld or, if it is not, why no test was run. Errors in GAL come in full.
pub fn trouble(marked: &Marked, language: Language) -> Option<String> {
    match (&marked.share, &marked.answer) {
        (Ok(_), Ok(answer)) => Some(why(marked.refusal()?, answer, language)),
        (Ok(_), Err(cause)) => Some(unusable(cause, language)),
        (Err(cause), _) => Some(t!(language, "grade-withheld", cause = withheld(cause, language))),
    }
}

pub(super) fn withheld(cause: &Withheld, language: Language) -> String {
    match cause {
        Withheld::Unread(cause) => unusable(cause, language),
        Withheld::Unclaimed(names) => t!(language, "withheld-unclaimed", names = list(names)),
        Withheld::Better(path) => t!(language, "withheld-better", path = path),
        Withheld::Crowded(names) => t!(language, "withheld-crowded", names = list(names)),
        Withheld::Whose(cause) => doubt(cause, language),
    }
}

/// Why it is not known whose a work is.
pub(crate) fn doubt(doubt: &Doubt, language: Language) -> String {
    match doubt {
        Doubt::Namesakes(ids) => {
            let example = ids.first().map_or("1", String::as_str);
            t!(language, "doubt-namesakes", ids = list(ids), example = example)
        }
        Doubt::OtherName(name) => t!(language, "doubt-other-name", name = name),
        Doubt::SeveralGroups => t!(language, "doubt-several-groups"),
        Doubt::Twice => t!(language, "doubt-twice"),
        Doubt::Elsewhere => t!(language, "doubt-elsewhere"),
    }
}

/// The first line of the [`trouble`].
pub fn headline(marked: &Marked, language: Language) -> Option<String> {
    trouble(marked, language)?.lines().next().map(str::to_owned)
}

/// Why the tests that are passed earn nothing.
pub fn void(void: Void, language: Language) -> String {
    match void {
        Void::NoProgress => t!(language, "void-no-progress"),
        Void::Starter => t!(language, "void-starter"),
    }
}

pub(super) fn remark(remark: &Remark, exercise: &Exercise, language: Language) -> String {
    match remark {
        Remark::Draft => t!(language, "remark-draft"),
        Remark::Late => t!(language, "remark-late"),
        Remark::GivenApart => t!(language, "remark-given-apart"),
        Remark::Replaces => t!(language, "remark-replaces"),
        Remark::Best(count, path, line) => {
            let place =
                line.filter(|&line| line > 1).map_or(path.clone(), |it| format!("{path}:{it}"));
            t!(language, "remark-best", count = count, place = place)
        }
        Remark::Shortlisted(count) => t!(language, "remark-shortlisted", count = count),
        Remark::Misnamed(names) => {
            let name = exercise.name.as_deref().unwrap_or("");
            t!(language, "remark-misnamed", name = name, names = list(names))
        }
        Remark::Untagged(names) => t!(language, "remark-untagged", names = list(names)),
        Remark::Void(cause) => void(*cause, language),
        Remark::Unread(names) => t!(language, "unusable-not-read", names = list(names)),
        Remark::Obstacle(cause) => unusable(cause, language),
        Remark::WouldEarn(share) => {
            t!(
                language,
                "remark-would-earn",
                mark = mark(share * exercise.out_of, exercise, language)
            )
        }
    }
}

/// All that the teacher is told.
pub fn remarks(marked: &Marked, exercise: &Exercise, language: Language) -> Vec<String> {
    marked.remarks.iter().map(|it| remark(it, exercise, language)).collect()
}

/// The remarks that explain the mark. What lateness costs is for the teacher to say.
pub(super) fn for_the_student(
    marked: &Marked,
    exercise: &Exercise,
    language: Language,
) -> Vec<String> {
    let is_of_time = |it: &&Remark| {
        matches!(it, Remark::Draft | Remark::Late | Remark::GivenApart | Remark::Replaces)
    };
    marked
        .remarks
        .iter()
        .filter(|it| !is_of_time(it))
        .map(|it| remark(it, exercise, language))
        .collect()
}
