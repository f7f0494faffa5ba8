//! `popwizz init`: the built-in files, written out to edit.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use popwizz_pacman::{Rules, builtin};
use popwizz_text::{Language, t};

use crate::failure::Outcome;
use crate::{files, output};

#[derive(Args)]
pub struct Init {
    /// The folder; files that are already there are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Init {
    pub fn run(&self, language: Language) -> Outcome {
        let assets = builtin::AUTOMATA.iter().chain(&builtin::MAZES);
        let mut kit: Vec<_> =
            assets.map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
        kit.push(("rules.toml".to_owned(), Rules::default().to_toml()));
        let mut count = 0;
        for (name, text) in kit {
            let path = self.folder.join(name);
            if path.symlink_metadata().is_ok() {
                output::notice(&t!(language, "init-kept", path = path.display().to_string()));
            } else {
                files::replace(&path, text.as_bytes(), language)?;
                count += 1;
            }
        }
        let (mut out, path) = (output::stdout(), self.folder.display().to_string());
        writeln!(out, "{}", t!(language, "init-done", count = count, path = path))?;
        writeln!(out, "  popwizz play --watch --ghosts ghosts.gal --bots bots.gal")?;
        writeln!(out, "  popwizz sim --phase bonus --bot bots.gal:Miner --seeds 0..20")?;
        Ok(out.flush()?)
    }
}
