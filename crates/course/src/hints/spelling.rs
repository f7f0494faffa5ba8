//! Making a text compile, by the quick fixes and by changing the signs round each error.

use std::collections::HashSet;

use popwizz_gal::edit::Edit;
use popwizz_gal::{
    Class, Diagnostic, Fix, Lines, Problem, Severity, Span, highlight, outline, pause, vocabulary,
};

use super::changes::{Slip, Version};
use super::trial::Trial;

/// The most errors that are mended.
const MOST_ERRORS: usize = 12;
/// The texts that are kept after each change, and the most that are given.
const KEPT: usize = 24;
const SIGNS: [&str; 13] = ["?", ":", ")", "(", ",", "&", "/", ";", "|", "*", "}", "{", "%"];

fn errors(text: &str, trial: &mut Trial) -> Vec<Diagnostic> {
    let mut found = trial.check(text);
    found.retain(|it| it.severity() == Severity::Error);
    found
}

/// A source's tokens but its comments. An arrow, or any other run of signs that GAL lacks, is one.
fn tokens(text: &str) -> Vec<Span> {
    let tokens = Vec::from_iter(highlight(text).into_iter().filter(|it| it.1 != Class::Comment));
    let is_foreign = |it: &(Span, Class)| it.1 == Class::Unknown || it.0.text(text) == "-";
    let is_a_sign =
        |it: &(Span, Class)| is_foreign(it) && !it.0.text(text).starts_with(char::is_alphabetic);
    let runs = tokens.chunk_by(|a, b| a.0.end == b.0.start && is_a_sign(a) && is_a_sign(b));
    runs.map(|run| Span { end: run[run.len() - 1].0.end, ..run[0].0 }).collect()
}

/// What may mend an error, the likeliest first.
fn fixes(text: &str, error: &Diagnostic) -> Vec<Fix> {
    let mut fixes = Vec::from_iter(error.fix.clone());
    if let Problem::UnknownWord(place) | Problem::MisplacedWord(place) = error.problem {
        let mut words = vocabulary(place);
        words.dedup_by_key(|word| word.1);
        let (wrong, words) = (error.subject.to_lowercase(), words.into_iter().map(|it| it.0));
        let mut words = Vec::from_iter(words);
        words.sort_by_key(|word| {
            (!text.contains(word), strsim::osa_distance(&wrong, &word.to_lowercase()))
        });
        fixes.extend(words.into_iter().take(KEPT / 2).map(|word| Fix::new(error.span, word)));
    }
    let tokens = tokens(text);
    let here = tokens.partition_point(|token| token.end <= error.span.start);
    let near =
        || [0, 1, 2].into_iter().filter_map(|back| tokens.get(here.checked_sub(back)?).copied());
    let at = |offset| Span { start: offset, end: offset };
    let gaps = || near().map(|token| at(token.end)).skip(usize::from(here < tokens.len()));
    fixes.extend(gaps().flat_map(|gap| SIGNS.map(|sign| Fix::new(gap, sign))));
    fixes.extend(near().flat_map(|token| SIGNS.map(|sign| Fix::new(token, sign))));
    fixes.extend(near().map(|token| Fix::new(token, "")));
    let blocks = outline(text).into_iter().flat_map(|automaton| automaton.blocks);
    let own = blocks.rev().find(|block| block.span.start <= error.span.start);
    let state = own.map_or("", |block| block.state.text(text));
    let missing = [format!(" :({state})"), format!("({state})"), " True".into(), " True ?".into()];
    fixes.extend(gaps().flat_map(|gap| missing.clone().map(|it| Fix::new(gap, it))));
    // A word may be a call that has lost its first parenthesis.
    let capitals = near().flat_map(|token| {
        let inner = token.text(text).char_indices().skip(1).take(KEPT);
        inner
            .filter(|it| it.1.is_uppercase() || it.1 == 'd')
            .map(move |it| token.start + it.0 as u32)
    });
    fixes.extend(capitals.map(|offset| Fix::new(at(offset), "(")));
    fixes.extend(near().map(|token| Fix::new(token, format!("({})", token.text(text)))));
    // A brace too many would only cut the error off.
    let lacks_brace = text.matches('{').count() > text.matches('}').count();
    fixes.retain(|fix| lacks_brace || fix.replacement != "}");
    fixes
}

/// Ways to make it an answer, those of the fewest changes first.
pub async fn mendings(text: &str, trial: &mut Trial<'_>) -> Vec<Version> {
    let (mut sound, mut met) = (Vec::new(), HashSet::new());
    let mut broken = vec![(Version::new(text), errors(text, trial))];
    // A guess may wreck the answer's heading, so that the next automaton would play in its place.
    let first_error = first_that_matters(text, &broken[0].1, trial).map(|it| it.span.start);
    let latest_start = first_error.map_or(0, |start| Lines::new(text).position(start).0);
    for _ in 0..MOST_ERRORS {
        let (mut next, has_some) = (Vec::new(), !sound.is_empty());
        for (version, found) in &broken {
            let Some(error) = first_that_matters(&version.text, found, trial) else { continue };
            for fix in fixes(&version.text, error) {
                if trial.is_spent() {
                    break;
                }
                pause().await;
                let is_guess = Some(&fix) != error.fix.as_ref();
                let (slip, edit) = (Slip::reported(&version.text, error, &fix), Edit::from(fix));
                let changed = version.then(slip, &edit, is_guess.into());
                if !met.insert(String::from_iter(changed.text.split(' '))) {
                    continue;
                }
                if let Some(answer) = trial.read(&changed.text) {
                    sound.extend((answer.first_line() <= latest_start).then_some(changed));
                    continue;
                }
                let left = errors(&changed.text, trial);
                let from_end =
                    |text: &str, error: &Diagnostic| text.len() - error.span.start as usize;
                let rest = first_that_matters(&changed.text, &left, trial)
                    .map(|it| from_end(&changed.text, it));
                if rest.is_some_and(|rest| !is_guess || rest + 1 < from_end(&version.text, error)) {
                    next.push((changed, left));
                }
            }
        }
        // One change more than the fewest may be what was meant.
        if has_some {
            break;
        }
        next.sort_by_key(|(version, errors)| errors.len() as u32 * 3 + version.oddness);
        next.truncate(KEPT / 4);
        broken = next;
    }
    sound.sort_by_key(|version| 2 * version.slips.len() as u32 + version.oddness);
    sound.truncate(KEPT);
    sound
}

/// Prose above the answer spoils nothing, and is left alone.
fn first_that_matters<'a>(
    text: &str,
    errors: &'a [Diagnostic],
    trial: &Trial,
) -> Option<&'a Diagnostic> {
    let (automata, places) = crate::answer::definitions(text, trial.exercise.name.as_deref());
    let start = places.first().map_or(0, |&first| automata[first].span.start);
    errors.iter().find(|error| error.span.start >= start).or(errors.first())
}
