//! `popwizz gal minimize`.

use clap::Args;
use popwizz_gal::Fix;
use popwizz_gal::edit::Edit;
use popwizz_gal::equiv::minimize;
use popwizz_pacman::{Role, Script};
use popwizz_text::{Language, harmless_source, proofs, t};

use super::RoleName;
use crate::failure::{Failure, Outcome};
use crate::game_options::{Reader, split_reference};
use crate::output;

#[derive(Args)]
pub struct Minimize {
    /// FILE (all its automata), FILE:Name, or the name of a built-in one
    automaton: String,
    /// With team, a named automaton keeps its spell whether or not it has a Throw
    #[arg(long, value_enum)]
    role: Option<RoleName>,
}

impl Minimize {
    pub fn run(self, language: Language) -> Outcome {
        let first = Reader::new(language).automaton(&self.automaton, Role::Bot)?;
        let (source, mut outcome) = (first.source(), Ok(()));
        let mut smallest = |script: &Script| match minimize(script.automaton(), &source.text) {
            Ok(minimal) => {
                output::notice(&proofs::minimal(script, &minimal, language).join("\n"));
                minimal.text
            }
            Err(doubt) => {
                let (name, cause) = (script.name(), proofs::doubt(doubt, language));
                output::error(&t!(language, "minimal-left", name = name, cause = cause), language);
                outcome = Err(Failure::Reported);
                script.text().to_owned()
            }
        };
        let text = if let Some((_, None)) = split_reference(&self.automaton) {
            let fixes = source.scripts().map(|it| Fix::new(it.automaton().span(), smallest(&it)));
            Edit::new(fixes).expect("automata do not overlap").apply(&source.text)
        } else {
            let is_a_team = self.role.map_or(first.casts(), |name| name.role() == Role::Team);
            let mut scripts = vec![first.clone()];
            scripts.extend(first.spell().filter(|_| is_a_team));
            scripts.extend(first.partner(Role::Player));
            scripts.dedup();
            let commented = scripts.iter().map(|script| comment(script) + &smallest(script));
            Vec::from_iter(commented).join("\n\n")
        };
        output::bytes((harmless_source(text.trim_end()) + "\n").as_bytes())?;
        outcome
    }
}

fn comment(script: &Script) -> String {
    let lines = script.automaton().comment().lines().flat_map(|line| line.split('\r'));
    lines.map(|line| format!("// {line}").trim_end().to_owned() + "\n").collect()
}
