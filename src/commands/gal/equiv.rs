//! `popwizz gal equiv`.

use std::io::Write;

use clap::Args;
use popwizz_gal::Lines;
use popwizz_gal::equiv::{Comparison, Moment, Reaction};
use popwizz_pacman::{Role, Script};
use popwizz_text::pacman::letters;
use popwizz_text::{Language, proofs, t};
use serde_json::{Value, json};

use super::RoleName;
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::output;

#[derive(Args)]
pub struct Equiv {
    /// FILE (its first automaton), FILE:Name, or the name of a built-in one
    #[arg(value_name = "AUTOMATON")]
    first: String,
    /// The other automaton
    #[arg(value_name = "AUTOMATON")]
    second: String,
    /// Also compare their spells if they are teams, or their Bonus automata if they are players
    #[arg(long, value_enum)]
    role: Option<RoleName>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Equiv {
    pub fn run(self, language: Language) -> Outcome {
        // The role only chooses warnings, which are not printed here.
        let read = |name| Reader::new(language).automaton(name, Role::Bot);
        let mut scripts = [read(&self.first)?, read(&self.second)?];
        let (mut comparison, mut out) = (scripts[0].compare(&scripts[1]), output::stdout());
        let mut told = proofs::comparison(&scripts, &comparison, language);
        if comparison == Comparison::Equivalent {
            match (self.role, self.partners(&scripts)) {
                (None, _) if scripts.iter().any(|it| it.casts() && it.spell().is_some()) => {
                    output::notice(&t!(language, "equiv-spells-left"));
                }
                (_, [None, None]) => {}
                (_, [Some(first), Some(second)]) => {
                    comparison = first.compare(&second);
                    scripts = [first, second];
                    told.extend(proofs::comparison(&scripts, &comparison, language));
                }
                (_, [first, _]) => {
                    let name = if first.is_some() { &self.second } else { &self.first };
                    told = vec![t!(language, "equiv-no-spell", name = name)];
                    comparison = Comparison::Different(Vec::new());
                }
            }
        }
        match self.json {
            true => output::json_line(&mut out, &to_json(&scripts, &comparison))?,
            false => writeln!(out, "{}", told.join("\n"))?,
        }
        out.flush()?;
        if comparison == Comparison::Equivalent { Ok(()) } else { Err(Failure::Reported) }
    }

    fn partners(&self, scripts: &[Script; 2]) -> [Option<Script>; 2] {
        let role = self.role.map_or(Role::Bot, RoleName::role);
        let partners = scripts.each_ref().map(|script| script.partner(role));
        match role {
            // A player with no partner drives the bonus world too.
            Role::Player if partners != [None, None] => {
                [0, 1].map(|side| partners[side].clone().or(Some(scripts[side].clone())))
            }
            _ => partners,
        }
    }
}

fn to_json(scripts: &[Script; 2], comparison: &Comparison) -> Value {
    let lines = scripts.each_ref().map(|script| Lines::new(&script.source().text));
    let reaction = |Reaction { paths, choices, .. }: &Reaction, lines: &Lines| {
        let paths = paths.iter().map(|(state, span)| json!({ "state": state, "line": span.map(|it| lines.position(it.start).0) }));
        let choices =
            choices.iter().map(|(actions, chance)| json!({ "actions": actions, "chance": chance }));
        json!({ "paths": Value::from_iter(paths), "choices": Value::from_iter(choices) })
    };
    let moment = |moment: &Moment| {
        json!({
            "facing": moment.facing.map(letters),
            "answers": Value::from_iter(moment.answers.clone()),
            "first": reaction(&moment.reactions[0], &lines[0]),
            "second": reaction(&moment.reactions[1], &lines[1]),
            "taken": moment.taken,
        })
    };
    match comparison {
        Comparison::Equivalent => json!({ "verdict": "equivalent", "story": [] }),
        Comparison::Different(story) => {
            json!({ "verdict": "different", "story": Value::from_iter(story.iter().map(moment)) })
        }
        &Comparison::Unknown(doubt) => {
            json!({ "verdict": "unknown", "story": [], "reason": proofs::doubt(doubt, Language::English) })
        }
    }
}
