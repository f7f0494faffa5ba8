//! What `prove` finds.

use popwizz_gal::{Lines, Span};
use popwizz_pacman::Script;
use popwizz_pacman::prove::{Breach, Claim, Doubt, Finding, Mishap, Refutation};

use super::compass;
use crate::{Language, t};

/// The claim and its answer in a few words. With no finding, it is being checked.
pub fn verdict(claim: &Claim, finding: Option<&Finding>, language: Language) -> String {
    let claim = match claim {
        Claim::NeverFalls => t!(language, "claim-never-falls"),
        Claim::NeverStuck => t!(language, "claim-never-stuck"),
        Claim::Clears(_) => t!(language, "claim-clears"),
    };
    let verdict = match finding {
        None => t!(language, "claim-checking"),
        Some(Finding::Proved) => t!(language, "claim-proved"),
        Some(Finding::Refuted(_)) => t!(language, "claim-refuted"),
        Some(Finding::Unknown(_)) => t!(language, "claim-unknown"),
    };
    t!(language, "claim-verdict", claim = claim, verdict = verdict)
}

/// The line of the transition or of the state that a finding is about.
pub fn line_at_fault(script: &Script, finding: &Finding) -> Option<usize> {
    finding.place().map(|Span { start, .. }| Lines::new(&script.source().text).position(start).0)
}

/// What the answer means, in a sentence or two.
pub fn explanation(
    script: &Script,
    claim: &Claim,
    finding: &Finding,
    language: Language,
) -> String {
    let (name, line) = (script.name(), line_at_fault(script, finding).unwrap_or(0));
    match *finding {
        Finding::Proved => match claim {
            Claim::NeverFalls => t!(language, "proved-never-falls", name = name),
            Claim::NeverStuck => t!(language, "proved-never-stuck", name = name),
            Claim::Clears(_) => t!(language, "proved-clears", name = name),
        },
        Finding::Refuted(Refutation { breach: Breach { tick, at, mishap }, .. }) => match mishap {
            Mishap::Falls(_) => t!(
                language,
                "refuted-falls",
                name = name,
                x = at.x,
                y = at.y,
                line = line,
                tick = tick
            ),
            Mishap::Sticks(state) => {
                let state = state.text(&script.source().text);
                t!(
                    language,
                    "refuted-sticks",
                    name = name,
                    x = at.x,
                    y = at.y,
                    state = state,
                    tick = tick
                )
            }
            Mishap::Leaves(facing, count) => {
                let direction = compass(facing, language);
                t!(
                    language,
                    "refuted-leaves",
                    name = name,
                    x = at.x,
                    y = at.y,
                    direction = direction,
                    count = count
                )
            }
        },
        Finding::Unknown(doubt) => match doubt {
            Doubt::TooCostly => t!(language, "doubt-too-costly"),
            Doubt::Pushers(_) => t!(language, "doubt-pushers", line = line),
            Doubt::NotShown(_) => t!(language, "doubt-not-shown", line = line),
            Doubt::Chance(seeds) => t!(language, "doubt-chance", seeds = seeds),
            Doubt::NoBot => t!(language, "doubt-no-bot"),
        },
    }
}

/// A refutation's world, under a line that gives its seed.
pub fn world(refutation: &Refutation, language: Language) -> String {
    let seed = t!(language, "refuted-world", seed = refutation.seed.to_string());
    format!("{seed}\n\n{}", refutation.world.text)
}
