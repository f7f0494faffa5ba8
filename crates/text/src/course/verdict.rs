//! Why a test fails.

use popwizz_course::{Answer, Failure, Reason, TestCase};

use super::number;
use super::reading::misreading;
use super::story::story;
use crate::proofs::{self, compass};
use crate::{Language, Message, m, printable, t};

/// The goal that is missed, then a line for each part of its story.
pub fn why(failure: &Failure, answer: &Answer, language: Language) -> String {
    let sentence = match failure.reason {
        Reason::Forbidden { ref word, ref listed, line } if word.eq_ignore_ascii_case(listed) => {
            t!(language, "why-forbidden", word = word, line = line)
        }
        Reason::Forbidden { ref word, ref listed, line } => {
            t!(
                language,
                "why-means-forbidden",
                word = printable(word),
                listed = listed,
                line = line
            )
        }
        Reason::Lacks(ref word) => t!(language, "why-lacks", word = word),
        Reason::Unused { ref word, line } => t!(language, "why-unused", word = word, line = line),
        Reason::Robbed { count, of } => t!(language, "why-robbed", count = count, total = of),
        Reason::NoSpell => t!(language, "why-no-spell"),
        Reason::Fell { at, tick, .. } => t!(language, "why-fell", x = at.x, y = at.y, tick = tick),
        Reason::Left { count, of } => t!(language, "why-left", count = count, total = of),
        Reason::Misreads(ref wrong) => misreading(wrong, answer.script(), language),
        Reason::Caught { left, tick } => t!(language, "why-caught", count = left, tick = tick),
        Reason::Late { took, most } => t!(language, "why-late", took = took, most = most),
        Reason::LowScore { mean, least } => {
            // Rounding must not show the goal as reached.
            let mean = number((mean * 100.0).floor() / 100.0, language);
            t!(language, "why-score", mean = mean, least = number(least, language))
        }
        Reason::Loses { won, of, ref rival } => {
            t!(language, "why-loses", count = won, total = of, rival = rival)
        }
        Reason::TooCostly => t!(language, "why-costly"),
        Reason::Unproved(ref claim, ref finding) => {
            proofs::explanation(answer.script(), claim, finding, language)
        }
        Reason::Differs(ref scripts, ref comparison) => {
            proofs::comparison(scripts, comparison, language).join("\n")
        }
        Reason::States { count, most } => t!(language, "why-states", count = count, most = most),
        Reason::Transitions { count, most } => {
            t!(language, "why-transitions", count = count, most = most)
        }
    };
    let is_a_mean = matches!(failure.reason, Reason::LowScore { .. } | Reason::Loses { .. });
    let seed = if is_a_mean { m!("why-worst-seed") } else { m!("why-seed") };
    let setting = failure.game.iter().flat_map(|(case, _)| setting(case, seed, language));
    let first = Vec::from_iter([sentence].into_iter().chain(setting)).join(" ");
    let rest = failure.story.iter().flat_map(|it| story(it, language));
    Vec::from_iter([first].into_iter().chain(rest)).join("\n")
}

/// Which of the test's games it is, if it has several. `message` gives the seed.
pub fn setting(
    case: &TestCase,
    message: Message,
    language: Language,
) -> impl Iterator<Item = String> {
    let start = case.start.map(|(at, facing)| {
        t!(language, "why-start", x = at.x, y = at.y, direction = compass(facing, language))
    });
    let seed = case.is_by_chance.then(|| t!(language, message, seed = case.seed.to_string()));
    start.into_iter().chain(seed)
}
