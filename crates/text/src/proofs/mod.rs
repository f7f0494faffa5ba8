//! Equivalence, minimising, and claims about bots.

mod claims;
mod story;

pub use claims::{explanation, line_at_fault, verdict, world};
use popwizz_gal::equiv::{BUDGET, Doubt, Minimal};
use popwizz_gal::{Heading, Lines};
use popwizz_pacman::Script;
pub use story::comparison;

use crate::{Language, m, t};

/// The most names in a list.
const LISTED: usize = 20;

pub(crate) fn list(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items = Vec::from_iter(items.take(LISTED + 1).map(|item| item.to_string()));
    items.iter_mut().skip(LISTED).for_each(|last| *last = "…".to_owned());
    items.join(", ")
}

pub(crate) fn compass(heading: Heading, language: Language) -> String {
    let names = [m!("compass-north"), m!("compass-east"), m!("compass-south"), m!("compass-west")];
    t!(language, names[heading as usize])
}

/// Why two automata could not be compared, or one minimised.
pub fn doubt(doubt: Doubt, language: Language) -> String {
    match doubt {
        Doubt::Chance => t!(language, "equiv-chance"),
        _ => t!(language, "equiv-too-costly", budget = BUDGET),
    }
}

/// What minimising has changed, a sentence a line.
pub fn minimal(script: &Script, minimal: &Minimal, language: Language) -> Vec<String> {
    if minimal.is_unchanged() {
        return vec![t!(language, "minimal-already", name = script.name())];
    }
    let mut told =
        vec![t!(language, "minimal-size", name = script.name(), states = minimal.states)];
    for group in &minimal.merged {
        told.push(t!(
            language,
            "minimal-merged",
            kept = &group[0],
            others = list(group[1..].iter())
        ));
    }
    if !minimal.unreachable.is_empty() {
        told.push(t!(language, "minimal-unreachable", states = list(minimal.unreachable.iter())));
    }
    if !minimal.dead.is_empty() {
        let lines = Lines::new(&script.source().text);
        let lines = list(minimal.dead.iter().map(|span| lines.position(span.start).0));
        told.push(t!(language, "minimal-dead", count = minimal.dead.len(), lines = lines));
    }
    told
}
