//! A transition as a plain sentence, and the words on the pictures that build one.

use popwizz_gal::edit::{Arrow, Call, Diagram, Phrase, Piece};
use popwizz_gal::tree::{Aim, Condition, State};
use popwizz_gal::{Category, Verb};
use popwizz_pacman::Role;

use crate::{Language, Message, m, t};

fn direction(form: &str, aim: Option<Aim>) -> Option<Message> {
    let name = match aim {
        Some(Aim::OppositeVariable) => "opposite".to_owned(),
        aim => aim.map_or("any", Aim::spelling).to_lowercase(),
    };
    Message::find(&format!("{form}-{name}"))
}

/// Where a cell is, such as "in front". With no direction, it is any of the four.
pub fn place(aim: Option<Aim>, language: Language) -> String {
    t!(language, direction("where", aim).unwrap_or(m!("where-any")))
}

/// Which way a step goes, such as "forward".
pub fn way(aim: Option<Aim>, language: Language) -> String {
    direction("way", aim).map_or_else(|| place(aim, language), |way| t!(language, way))
}

fn named(form: &str, category: Category, language: Language) -> Option<String> {
    Some(t!(language, Message::find(&format!("{form}-{category:?}").to_lowercase())?))
}

/// A category in a word or two, or its letter if it means nothing in any game here.
pub fn thing(category: Category, language: Language) -> String {
    named("thing", category, language).unwrap_or_else(|| category.name().to_owned())
}

fn plain_test(piece: &Piece, language: Language) -> Option<String> {
    let Call::Test(test) = piece.call() else { return None };
    let either = |yes, no| if piece.is_negated { no } else { yes };
    let within = |test: String, count: Option<u32>| match count {
        Some(count) => t!(language, "say-within", test = test, count = count),
        None => test,
    };
    Some(match *test {
        // "Not on some side" could be read as "on some side, not".
        Condition::Cell(None, ..) | Condition::Closest(None, ..) if piece.is_negated => {
            return None;
        }
        Condition::Cell(aim, category, range) => {
            let thing = named(if piece.is_negated { "none" } else { "some" }, category, language)?;
            let test = t!(
                language,
                either(m!("say-cell"), m!("say-not-cell")),
                thing = thing,
                place = place(aim, language)
            );
            within(test, Some(range).filter(|&it| it > 1))
        }
        Condition::Closest(aim, category, range) => {
            let thing = named("some", category, language)?;
            within(
                t!(
                    language,
                    either(m!("say-closest"), m!("say-not-closest")),
                    thing = thing,
                    way = way(aim, language)
                ),
                range,
            )
        }
        Condition::MyDir(aim) => t!(
            language,
            either(m!("say-mydir"), m!("say-not-mydir")),
            way = way(Some(aim), language)
        ),
        Condition::Struck(aim) => t!(
            language,
            either(m!("say-struck"), m!("say-not-struck")),
            place = place(aim, language)
        ),
        Condition::GotPower => t!(language, either(m!("say-power"), m!("say-not-power"))),
        Condition::GotStuff => t!(language, either(m!("say-stuff"), m!("say-not-stuff"))),
        Condition::Key(key) => {
            t!(language, either(m!("say-key"), m!("say-not-key")), key = key.spelling()?)
        }
        _ => return None,
    })
}

fn test(piece: &Piece, language: Language) -> String {
    let quoted = if piece.is_negated { m!("say-not-text") } else { m!("say-text") };
    plain_test(piece, language).unwrap_or_else(|| t!(language, quoted, text = piece.text()))
}

fn action(piece: &Piece, gives_d: bool, role: Role, language: Language) -> String {
    let plain = || {
        let &Call::Act(verb, aim) = piece.call() else { return None };
        // Plain words would promise a step that is never made.
        if aim.is_diagonal() || aim.is_variable() && !gives_d {
            return None;
        }
        let deed = match (verb, role) {
            (Verb::Pop, Role::Bot | Role::Spell) => m!("deed-climb"),
            (Verb::Wizz, Role::Bot | Role::Spell) => m!("deed-shove"),
            _ => Message::find(&format!("deed-{}", verb.name().to_lowercase()))?,
        };
        Some(t!(language, deed, way = way(Some(aim), language)))
    };
    plain().unwrap_or_else(|| t!(language, "say-do-text", text = piece.text()))
}

fn has_d(phrase: &Phrase) -> bool {
    phrase.0.iter().any(|it| it.call().aim().is_some_and(Aim::is_variable))
}

fn actions(arrow: &Arrow, role: Role, language: Language) -> Option<String> {
    let (is_full, gives_d) = (arrow.actions.total() >= 100, has_d(&arrow.condition));
    let sequence = |(steps, percent): (&[Piece], u32)| {
        let said = Vec::from_iter(steps.iter().map(|step| action(step, gives_d, role, language)));
        let said = said.join(&format!(", {} ", t!(language, "say-then")));
        match is_full || steps[0].percent.is_some() {
            true => t!(language, "say-percent", actions = said, percent = percent),
            false => said,
        }
    };
    let options = arrow.actions.alternatives().zip(arrow.actions.chances());
    let mut options = Vec::from_iter(options.map(sequence));
    if options.len() < 2 {
        return options.pop();
    }
    Some(t!(
        language,
        "say-at-random",
        options = options.join(&format!(", {} ", t!(language, "say-or")))
    ))
}

/// The transition of that number. It names its target only if that is another state.
pub fn sentence(diagram: &Diagram, number: usize, role: Role, language: Language) -> String {
    let (arrow, said) = (&diagram.arrows[number], rule(diagram, number, role, language));
    let is_all_given = arrow.actions.alternatives().all(|it| it[0].percent.is_some());
    let has_gap = is_all_given && !arrow.actions.0.is_empty() && arrow.actions.total() < 100;
    if has_gap { format!("{said} {}", t!(language, "say-gap")) } else { said }
}

fn rule(diagram: &Diagram, number: usize, role: Role, language: Language) -> String {
    let arrow = &diagram.arrows[number];
    let (deeds, nothing) = (actions(arrow, role, language), || t!(language, "say-nothing"));
    let state = match &arrow.target {
        State::Named(name) => name.clone(),
        _ => t!(language, "say-any-state"),
    };
    let then = match deeds {
        deeds if arrow.to == Some(arrow.from) => deeds.unwrap_or_else(nothing),
        deeds if arrow.target == State::End => {
            t!(language, "say-end", actions = deeds.unwrap_or_else(nothing))
        }
        Some(deeds) => t!(language, "say-go", actions = deeds, state = state),
        None => t!(language, "say-only-go", state = state),
    };
    if arrow.condition.is_always() {
        let card = &diagram.cards[arrow.from];
        let is_first = card.arrows[0] == number && card.id.is_some();
        return t!(
            language,
            if is_first { m!("say-always") } else { m!("say-otherwise") },
            then = then
        );
    }
    let all = |tests: &[Piece]| {
        Vec::from_iter(tests.iter().map(|it| test(it, language)))
            .join(&format!(" {} ", t!(language, "say-and")))
    };
    let condition = Vec::from_iter(arrow.condition.alternatives().map(all))
        .join(&format!(", {} ", t!(language, "say-or")));
    let frame = if has_d(&arrow.condition) { m!("say-if-some") } else { m!("say-if") };
    let said = t!(language, frame, condition = condition, then = then);
    // French elides "si", and repeats it after a conjunction.
    let joins = [("Si il ", "S’il "), (" et il ", " et s’il "), (" ou il ", " ou s’il ")];
    let joins = joins.into_iter().filter(|_| language == Language::French);
    joins.fold(said, |said, (plain, joined)| said.replace(plain, joined))
}
