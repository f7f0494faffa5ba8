//! A hint from an answer, step by step, and a class's slips.

use popwizz_course::class::Marked;
use popwizz_course::{Advice, Exercise, Hint, LONGEST_HINTED, Slip, SlipKind, commonest_slips};

use super::{reading, story, test_name};
use crate::{Language, gal, harmless, m, printable, t};

/// The slips that are listed, and the students who are named for each.
const LISTED: (usize, usize) = (10, 5);

fn part(Slip { kind, before, .. }: &Slip, language: Language) -> String {
    let message = match kind {
        SlipKind::Reported(report) => {
            return t!(language, "advice-reported", message = gal::message(report, language));
        }
        SlipKind::Missing(state) => {
            return t!(language, "advice-missing", state = printable(state));
        }
        SlipKind::Start => m!("advice-start"),
        SlipKind::Name => m!("advice-name"),
        SlipKind::Condition => m!("advice-condition"),
        SlipKind::Actions if before.is_empty() => m!("advice-no-actions"),
        SlipKind::Actions => m!("advice-actions"),
        SlipKind::Direction => m!("advice-direction"),
        SlipKind::Target => m!("advice-target"),
        SlipKind::Order => m!("advice-order"),
        SlipKind::Surplus => m!("advice-surplus"),
    };
    t!(language, message, before = before)
}

fn moment(hint: &Hint, exercise: &Exercise, language: Language) -> Option<String> {
    let (test, case, moment) = hint.moment.as_ref()?;
    let when = match case.corridor.as_ref().map(|it| it.split(moment.at)) {
        Some((read, rest)) => t!(
            language,
            "advice-word-moment",
            word = reading::word(&[read, rest].concat(), language),
            state = printable(&moment.state),
            count = read.len(),
            read = read,
            ahead = reading::ahead(rest, language)
        ),
        None => {
            let test =
                t!(language, "advice-shows", test = test_name(&exercise.tests[*test], language));
            let setting = super::verdict::setting(case, m!("advice-seed"), language);
            let all = [test].into_iter().chain(setting).chain([story::moment(moment, language)]);
            Vec::from_iter(all).join(" ")
        }
    };
    let fires = if moment.line.is_some() { m!("advice-fires") } else { m!("advice-nothing-fires") };
    Some(format!("{when} {}", t!(language, fires, line = moment.line)))
}

/// The line; the part, with the moment that shows why; and what comes before [`diff_lines`].
pub fn hint_steps(hint: &Hint, exercise: &Exercise, language: Language) -> [String; 3] {
    let why = [part(&hint.slips[0], language)].into_iter().chain(moment(hint, exercise, language));
    [
        t!(language, "advice-line", line = hint.line(), count = hint.slips.len()),
        Vec::from_iter(why).join(" "),
        t!(language, "advice-repair"),
    ]
}

/// Why there is no hint, if there is none.
pub fn no_hint(advice: &Advice, language: Language) -> Option<String> {
    match advice {
        Advice::Hint(_) => None,
        Advice::Passes => Some(t!(language, "advice-passes")),
        Advice::Unknown => Some(t!(language, "advice-unknown")),
        Advice::TooLong => Some(t!(language, "advice-too-long", kibibytes = LONGEST_HINTED >> 10)),
    }
}

/// The lines that a repair takes out, and those that it puts in.
pub fn diff_lines(hint: &Hint) -> Vec<String> {
    let line = |(edit, line): &(_, String)| {
        format!("{} {}", popwizz_breed::Edit::sign(*edit), String::from_iter(harmless(line)))
    };
    hint.diff.iter().map(line).collect()
}

/// A slip and its repair, for a teacher.
pub fn slip(Slip { kind, before, after, .. }: &Slip, language: Language) -> String {
    let message = match kind {
        SlipKind::Reported(report) if !Slip::is_brief(before, after) => {
            return gal::message(report, language);
        }
        SlipKind::Start => m!("slip-start"),
        SlipKind::Name => m!("slip-name"),
        SlipKind::Target => m!("slip-target"),
        SlipKind::Order => m!("slip-order"),
        _ if before.is_empty() => m!("slip-lacking"),
        _ if after.is_empty() => m!("slip-surplus"),
        _ => m!("slip-replaced"),
    };
    t!(language, message, before = before, after = after)
}

/// How many answers were repaired, then a table of the commonest slips under its headings. There
/// is nothing unless hints were sought.
pub fn slips(class: &[&Marked], language: Language) -> Option<(String, Vec<Vec<String>>)> {
    let total = class
        .iter()
        .filter(|it| matches!(it.advice, Some(Advice::Hint(_) | Advice::Unknown | Advice::TooLong)))
        .count();
    let hints = Vec::from_iter((0..).zip(class).filter_map(|(row, it)| Some((row, it.hint()?))));
    let found = t!(language, "slips-found", count = hints.len(), total = total);
    let headings = [m!("slips-count"), m!("slips-slip"), m!("slips-names")];
    let rows = commonest_slips(hints).into_iter().take(LISTED.0).map(|(own, students)| {
        let names = students.iter().take(LISTED.1).map(|&it| printable(&class[it].student.name));
        vec![students.len().to_string(), slip(own, language), Vec::from_iter(names).join(", ")]
    });
    let rows = [headings.map(|it| t!(language, it)).to_vec()].into_iter().chain(rows);
    (total > 0).then(|| (found, rows.collect()))
}
