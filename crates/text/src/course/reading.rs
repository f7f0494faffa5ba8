//! Regular expressions, and how a word is misread.

use popwizz_course::{ExpressionError, Foul, LONGEST_EXPRESSION, MOST_STATES, Misreading, Outcome};
use popwizz_gal::Lines;
use popwizz_pacman::Script;

use crate::{Language, m, printable, t};

/// The letters whose reading is told, counted from the last.
const TOLD: usize = 12;

/// What is wrong with an expression.
pub fn expression_error(error: ExpressionError, language: Language) -> String {
    match error {
        ExpressionError::Empty => t!(language, "expression-empty"),
        ExpressionError::Plus(place) => t!(language, "expression-plus", place = place),
        ExpressionError::Unknown(place, sign) => {
            t!(language, "expression-unknown", place = place, sign = sign.to_string())
        }
        ExpressionError::Unpaired(place) => t!(language, "expression-unpaired", place = place),
        ExpressionError::NothingToRepeat(place, sign) => {
            t!(language, "expression-nothing", place = place, sign = sign.to_string())
        }
        ExpressionError::Count(place) => t!(language, "expression-count", place = place),
        ExpressionError::TooLarge => {
            t!(language, "expression-large", length = LONGEST_EXPRESSION, states = MOST_STATES)
        }
    }
}

pub fn word(word: &str, language: Language) -> String {
    if word.is_empty() {
        t!(language, "word-empty")
    } else {
        t!(language, "word-named", word = word)
    }
}

/// Before what is left of a word.
pub fn ahead(rest: &str, language: Language) -> String {
    t!(language, "word-ahead", letter = rest.get(..1).unwrap_or("wall"))
}

/// The word, then how it is read.
pub fn misreading(wrong: &Misreading, script: &Script, language: Language) -> String {
    let (automaton, lines) = (script.automaton(), Lines::new(&script.source().text));
    let mut decisions = Vec::from_iter(wrong.decisions.iter().map(|&(state, transition)| {
        let span = transition.map(|it| automaton.transitions()[it.index()].span);
        (printable(automaton.state_name(state)), span.map(|it| lines.position(it.start).0))
    }));
    let (state, line) = decisions.pop_if(|_| wrong.outcome != Outcome::Ended).unwrap_or_default();
    let (verdict, ending) = match wrong.outcome {
        Outcome::Accepts => (m!("word-accepted"), m!("word-left")),
        Outcome::Rejects => (m!("word-rejected"), m!("word-right")),
        Outcome::Stops => (m!("word-rejected"), m!("word-stops")),
        Outcome::Ended => (m!("word-rejected"), m!("word-ended")),
        Outcome::Foul(Foul::Peeks) => (m!("word-unread"), m!("word-peeks")),
        Outcome::Foul(Foul::Dice) => (m!("word-unread"), m!("word-dice")),
        Outcome::Foul(Foul::Sequence) => (m!("word-unread"), m!("word-sequence")),
        Outcome::Foul(Foul::NoStep) => (m!("word-unread"), m!("word-no-step")),
        Outcome::Foul(Foul::NoVerdict) => (m!("word-unread"), m!("word-no-verdict")),
    };
    let skipped = decisions.len().saturating_sub(TOLD);
    let steps =
        decisions.iter().zip(wrong.word.chars()).skip(skipped).map(|((state, line), letter)| {
            t!(language, "word-step", letter = letter.to_string(), state = state, line = *line)
        });
    let steps = Vec::from_iter((skipped > 0).then(|| "…".to_owned()).into_iter().chain(steps));
    let steps = (!steps.is_empty())
        .then(|| t!(language, "word-steps", steps = steps.join(&t!(language, "word-then"))));
    let ahead = ahead(&wrong.word[decisions.len()..], language);
    let ending = t!(language, ending, state = state, line = line, ahead = ahead);
    let story = Vec::from_iter(steps.into_iter().chain([ending])).join(" ");
    format!("{}\n{story}", t!(language, verdict, word = word(&wrong.word, language)))
}
