//! `popwizz gal equiv` and `popwizz gal minimize`.

use std::io::Write;

use clap::Args;
use popwizz_gal::Lines;
use popwizz_gal::equiv::{Comparison, Moment, Reaction, compare, minimize};
use popwizz_pacman::{Role, Script};
use popwizz_text::pacman::letters;
use popwizz_text::{Language, proofs};
use serde_json::{Value, json};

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
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Equiv {
    pub fn run(self, language: Language) -> Outcome {
        // The role only chooses warnings, which are not printed here.
        let read = |name| Reader::new(language).automaton(name, Role::Bot);
        let scripts = [read(&self.first)?, read(&self.second)?];
        let [first, second] = scripts.each_ref().map(|it| (it.automaton(), &*it.source().text));
        let (comparison, mut out) = (compare(first, second), output::stdout());
        match self.json {
            true => output::json_line(&mut out, &to_json(&scripts, &comparison))?,
            false => {
                writeln!(out, "{}", proofs::comparison(&scripts, &comparison, language).join("\n"))?
            }
        }
        out.flush()?;
        if comparison == Comparison::Equivalent { Ok(()) } else { Err(Failure::Reported) }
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

#[derive(Args)]
pub struct Minimize {
    /// FILE (its first automaton), FILE:Name, or the name of a built-in one
    automaton: String,
}

impl Minimize {
    pub fn run(self, language: Language) -> Outcome {
        let script = Reader::new(language).automaton(&self.automaton, Role::Bot)?;
        let minimal = minimize(script.automaton(), &script.source().text)
            .map_err(|doubt| Failure::Refused(proofs::doubt(doubt, language)))?;
        let comment = script
            .automaton()
            .comment()
            .lines()
            .map(|line| format!("// {line}").trim_end().to_owned() + "\n");
        let text = String::from_iter(comment)
            + &minimal.text.replace("\r\n", "\n").replace('\r', "\n")
            + "\n";
        output::bytes(text.as_bytes())?;
        output::notice(&proofs::minimal(&script, &minimal, language).join("\n"));
        Ok(())
    }
}
