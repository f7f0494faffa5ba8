//! `popwizz completions` and `popwizz manual`: the command line, described for shells and for man.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use popwizz_text::Language;

use crate::cli::Cli;
use crate::failure::Outcome;
use crate::{files, help, output};

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, language: Language) -> Outcome {
        // The generator panics on a closed pipe.
        let (mut script, mut command) = (Vec::new(), help::translate(Cli::command(), language));
        clap_complete::generate(self.shell, &mut command, "popwizz", &mut script);
        let mut out = output::stdout();
        out.write_all(&script)?;
        Ok(out.flush()?)
    }
}

#[derive(Args)]
pub struct Manual {
    /// The folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Manual {
    pub fn run(&self) -> Outcome {
        std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .map_err(|error| files::unwritable(&self.folder, &error).into())
    }
}
