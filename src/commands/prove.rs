//! `popwizz prove`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use popwizz_arcade::{Lineup, Opening, Options, load};
use popwizz_pacman::prove::{Claim, Finding, Proof, Refutation};
use popwizz_pacman::{Practice, Role, Script};
use popwizz_text::{Language, proofs, t};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::game_options::{self, Reader};
use crate::{output, screen};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ClaimName {
    NeverFalls,
    NeverStuck,
    Clears,
}

#[derive(Args)]
pub struct Prove {
    /// FILE (its first automaton), FILE:Name, or the name of a built-in one
    automaton: String,
    /// What to prove (default: all that can be)
    #[arg(long, value_enum)]
    claim: Option<ClaimName>,
    /// The practice world to clear
    #[arg(long, value_name = "FILE", required_if_eq("claim", "clears"))]
    world: Option<PathBuf>,
    /// Open the counterexample in the studio, at the fatal decision
    #[arg(long)]
    show: bool,
    /// Print one line of JSON for each claim
    #[arg(long)]
    json: bool,
}

impl Prove {
    pub fn run(self, language: Language) -> Outcome {
        let mut reader = Reader::new(language);
        let script = reader.automaton(&self.automaton, Role::Bot)?;
        let claims = self.claims(language)?;
        reader.print_notices();
        let world = claims
            .iter()
            .find_map(|it| if let Claim::Clears(world) = it { Some(world.clone()) } else { None });
        let (mut out, mut is_proved, mut first) = (output::stdout(), true, None);
        for claim in claims {
            let finding = Proof::new(script.clone(), claim.clone()).settle();
            match self.json {
                true => output::json_line(&mut out, &to_json(&script, &claim, &finding))?,
                false => {
                    let verdict = proofs::verdict(&claim, Some(&finding), language);
                    writeln!(
                        out,
                        "{verdict}. {}",
                        proofs::explanation(&script, &claim, &finding, language)
                    )?;
                }
            }
            is_proved &= matches!(finding, Finding::Proved);
            if let Finding::Refuted(refutation) = finding {
                if !self.json {
                    writeln!(out, "{}", proofs::world(&refutation, language))?;
                }
                first.get_or_insert(refutation);
            }
            out.flush()?;
        }
        match first {
            Some(refutation) if self.show => show(refutation, world, language)?,
            None if self.show => output::notice(&t!(language, "refuted-none")),
            Some(_) if !self.json => output::notice(&t!(language, "refuted-how")),
            _ => {}
        }
        if is_proved { Ok(()) } else { Err(Failure::Reported) }
    }

    fn claims(&self, language: Language) -> Outcome<Vec<Claim>> {
        let world = self.world.as_deref().map(|path| game_options::read(path, load::world));
        let clears = world.transpose()?.map(Claim::Clears).into_iter();
        Ok(match self.claim {
            None => Claim::GENERAL.into_iter().chain(clears).collect(),
            Some(ClaimName::Clears) => clears.collect(),
            _ if self.world.is_some() => {
                return Err(Failure::Refused(t!(language, "prove-world-unused")));
            }
            Some(ClaimName::NeverFalls) => vec![Claim::NeverFalls],
            Some(ClaimName::NeverStuck) => vec![Claim::NeverStuck],
        })
    }
}

fn to_json(script: &Script, claim: &Claim, finding: &Finding) -> Value {
    let (verdict, refutation) = match finding {
        Finding::Proved => ("proved", None),
        Finding::Refuted(refutation) => ("refuted", Some(refutation)),
        Finding::Unknown(_) => ("unknown", None),
    };
    json!({
        "claim": claim.code(),
        "verdict": verdict,
        "reason": proofs::explanation(script, claim, finding, Language::English),
        "line": proofs::line_at_fault(script, finding),
        "world": refutation.map(|it| &it.world.text),
        "seed": refutation.map(|it| it.seed),
        "tick": refutation.map(|it| it.breach.tick),
    })
}

fn show(refutation: Refutation, world: Option<Arc<Practice>>, language: Language) -> Outcome {
    let mut lineup = Lineup::default();
    lineup.base.world = world;
    lineup.cast_file(Role::Bot, refutation.script.source());
    let opening = Opening::Refutation(Box::new(refutation));
    screen::open_studio(Options { opening, lineup, ..Options::default() }, language)
}
