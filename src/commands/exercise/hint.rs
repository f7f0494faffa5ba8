//! `popwizz exercise hint`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use popwizz_course::{Advice, Hinting, Scope, gives_repairs};
use popwizz_text::{Language, course as words, t};
use serde_json::json;

use super::named::Named;
use crate::failure::{Failure, Outcome};
use crate::value_parsers::whole_in;
use crate::{files, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// The answer's file
    #[arg(value_name = "AUTOMATON")]
    answer: PathBuf,
    /// How far to go: 1 for the line, 2 for the part and the moment, 3 for the change
    #[arg(long, value_name = "N", value_parser = whole_in(1..=3u8), default_value = "1")]
    step: u8,
    /// Print the line and, if the exercise allows it, the mended text, as one JSON object
    #[arg(long, conflicts_with = "step")]
    json: bool,
}

impl Args {
    pub fn run(&self, language: Language) -> Outcome {
        let (exercise, text) = (&self.named.read(language)?, files::read_text(&self.answer)?);
        let advice = Hinting::new(Arc::clone(exercise), &text, Scope::Visible).into_advice();
        let (is_allowed, out) = (gives_repairs(exercise), &mut output::stdout());
        if self.json {
            let (line, repair) = advice.hint().map(|it| (it.line(), &it.repair)).unzip();
            let passed = matches!(advice, Advice::Passes);
            let row =
                json!({ "line": line, "repair": repair.filter(|_| is_allowed), "passed": passed });
            output::json_line(out, &row)?;
        } else {
            let lines = match (&advice, exercise.answer(&output::name(&self.answer), &text)) {
                (Advice::Hint(hint), _) => {
                    let step = if is_allowed { self.step } else { 1 };
                    let mut lines =
                        words::hint_steps(hint, exercise, language)[..step.into()].to_vec();
                    match step {
                        3 => lines.extend(words::diff_lines(hint)),
                        _ if is_allowed => lines.push(t!(language, "advice-more", step = step + 1)),
                        _ => lines.push(t!(language, "advice-last")),
                    }
                    lines
                }
                (Advice::Unknown, Err(why)) => vec![words::unusable(&why, language)],
                _ => Vec::from_iter(words::no_hint(&advice, language)),
            };
            writeln!(out, "{}", lines.join("\n"))?;
        }
        out.flush()?;
        if matches!(advice, Advice::Unknown | Advice::TooLong) {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}
