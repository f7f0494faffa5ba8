//! What tells two automata apart, decision by decision.

use popwizz_gal::equiv::{Comparison, Moment, Reaction};
use popwizz_gal::{Direction, Lines};
use popwizz_pacman::Script;

use super::{compass, doubt, list};
use crate::{Language, m, t};

/// The verdict, and then the story if there is one.
pub fn comparison(
    scripts: &[Script; 2],
    comparison: &Comparison,
    language: Language,
) -> Vec<String> {
    // Two versions of an automaton often have one name.
    let names = scripts.each_ref().map(|script| match scripts[0].name() == scripts[1].name() {
        true => format!("{}:{}", script.source().name, script.name()),
        false => script.name().to_owned(),
    });
    let [first, second] = &names;
    let story = match comparison {
        Comparison::Equivalent => {
            return vec![t!(language, "equiv-same", first = first, second = second)];
        }
        &Comparison::Unknown(why) => return vec![doubt(why, language)],
        Comparison::Different(story) => story,
    };
    let Some((last, earlier)) = story.split_last() else { return Vec::new() };
    let mut told = vec![
        t!(language, "equiv-different", first = first, second = second, count = story.len()),
        String::new(),
    ];
    let sentences =
        Vec::from_iter(earlier.iter().map(|moment| agreement(moment, language)).enumerate());
    for same in sentences.chunk_by(|a, b| a.1 == b.1) {
        let (index, sentence) = &same[0];
        told.push(match same.len() {
            1 => {
                let [first, second] = earlier[*index]
                    .reactions
                    .each_ref()
                    .map(|it| list(it.paths.iter().map(|path| &path.0)));
                format!(
                    "{}. {sentence} ({}).",
                    index + 1,
                    t!(language, "equiv-states", first = first, second = second)
                )
            }
            count => format!("{}–{}. {sentence}.", index + 1, index + count),
        });
    }
    told.push(format!(
        "{}. {}",
        story.len(),
        t!(language, "equiv-parting", when = when(last, language))
    ));
    for ((script, name), reaction) in scripts.iter().zip(&names).zip(&last.reactions) {
        told.push(format!("   {}", deed(name, reaction, language)));
        told.extend(paths(script, reaction, language).map(|path| format!("     {path}")));
    }
    told
}

fn when(moment: &Moment, language: Language) -> String {
    let facing = moment.facing.map(|facing| match facing {
        Direction::Diagonal(a, b) => format!("{}-{}", compass(a, language), compass(b, language)),
        Direction::Towards(heading) => compass(heading, language),
        Direction::Here => String::new(),
    });
    let facing = facing.map(|direction| t!(language, "equiv-facing", direction = direction));
    let answers = moment.answers.chunk_by(|a, b| a.1 == b.1).map(|same| {
        let calls = Vec::from_iter(same.iter().map(|(call, _)| format!("`{call}`"))).join(", ");
        t!(
            language,
            if same[0].1 { m!("equiv-true") } else { m!("equiv-false") },
            calls = calls,
            count = same.len()
        )
    });
    match Vec::from_iter(facing.into_iter().chain(answers)).join(&t!(language, "equiv-and")) {
        answers if answers.is_empty() => t!(language, "equiv-anyhow"),
        answers => t!(language, "equiv-when", answers = answers),
    }
}

fn agreement(moment: &Moment, language: Language) -> String {
    let actions = moment.taken.as_deref().unwrap_or_default();
    let message = match (moment.reactions[0].choices.len(), actions) {
        (1, "") => m!("equiv-both-pass"),
        (1, _) => m!("equiv-both"),
        (_, "") => m!("equiv-both-may-pass"),
        _ => m!("equiv-both-may"),
    };
    t!(language, message, when = when(moment, language), actions = format!("`{actions}`"))
}

fn deed(name: &str, reaction: &Reaction, language: Language) -> String {
    let actions = match &reaction.choices[..] {
        _ if reaction.paths.is_empty() => return t!(language, "equiv-ended", name = name),
        [(only, _)] if only.is_empty() => return t!(language, "equiv-passes", name = name),
        [(only, _)] => format!("`{only}`"),
        choices => {
            let share = |(actions, chance): &(String, f64)| {
                let actions = if actions.is_empty() {
                    t!(language, "equiv-nothing")
                } else {
                    format!("`{actions}`")
                };
                let percent = ((chance * 1e6).round() / 1e4).to_string();
                let percent =
                    if language == Language::French { percent.replace('.', ",") } else { percent };
                t!(language, "equiv-share", actions = actions, percent = percent)
            };
            Vec::from_iter(choices.iter().map(share)).join(&t!(language, "equiv-or"))
        }
    };
    t!(language, "equiv-does", name = name, actions = actions)
}

fn paths(script: &Script, reaction: &Reaction, language: Language) -> impl Iterator<Item = String> {
    let source = script.source();
    let lines = Lines::new(&source.text);
    reaction.paths.iter().map(move |(state, transition)| match transition {
        Some(span) => {
            let text = Vec::from_iter(span.text(&source.text).split_whitespace()).join(" ");
            t!(
                language,
                "equiv-line",
                state = state,
                file = &source.name,
                line = lines.position(span.start).0,
                text = text
            )
        }
        None => t!(language, "equiv-no-line", state = state),
    })
}
