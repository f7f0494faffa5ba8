//! Why a test fails.

use popwizz_course::{Answer, Failure, Reason, Scene};

use super::number;
use crate::pacman::idleness;
use crate::proofs::{self, compass};
use crate::{Language, t};

/// A sentence or two or, for an automaton that differs, the lines of its story.
pub fn why(failure: &Failure, answer: &Answer, language: Language) -> String {
    let sentence = match failure.reason {
        Reason::Forbidden { ref word, line } => {
            t!(language, "why-forbidden", word = word, line = line)
        }
        Reason::Fell { at, tick, line } => {
            t!(language, "why-fell", x = at.x, y = at.y, tick = tick, line = line)
        }
        Reason::Left { count, of, ref stop } => {
            let stop = stop.iter().map(|(at, state, reason)| {
                let reason = idleness(*reason, language);
                t!(language, "why-stops", x = at.x, y = at.y, state = state, reason = reason)
            });
            let left = t!(language, "why-left", count = count, total = of);
            Vec::from_iter([left].into_iter().chain(stop)).join(" ")
        }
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
            let verdict = proofs::verdict(claim, Some(finding), language);
            return format!(
                "{verdict}. {}",
                proofs::explanation(answer.script(), claim, finding, language)
            );
        }
        Reason::Differs(ref reference, ref comparison) => {
            let scripts = [answer.script().clone(), reference.clone()];
            proofs::comparison(&scripts, comparison, language).join("\n")
        }
        Reason::States { count, most } => t!(language, "why-states", count = count, most = most),
        Reason::Transitions { count, most } => {
            t!(language, "why-transitions", count = count, most = most)
        }
    };
    let setting = failure.game.iter().flat_map(|(scene, _)| setting(scene, language));
    Vec::from_iter([sentence].into_iter().chain(setting)).join(" ")
}

/// Which of the test's games it is, if it has several.
fn setting(scene: &Scene, language: Language) -> impl Iterator<Item = String> {
    let start = scene.start.map(|(at, facing)| {
        t!(language, "why-start", x = at.x, y = at.y, direction = compass(facing, language))
    });
    let seed = scene.is_by_chance.then(|| t!(language, "why-seed", seed = scene.seed.to_string()));
    start.into_iter().chain(seed)
}
