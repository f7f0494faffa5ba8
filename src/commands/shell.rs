//! `popwizz completions` and `popwizz manual`: the command line, described for shells and for man.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use popwizz_text::Language;

use crate::cli::Cli;
use crate::destination::{Kind, Overwrite};
use crate::failure::Outcome;
use crate::{help, output};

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
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Manual {
    pub fn run(&self) -> Outcome {
        let mut top = Cli::command().disable_help_subcommand(true);
        top.build();
        let (mut commands, mut pages) = (vec![top], Vec::new());
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands().filter(|it| !it.is_hide_set()).cloned());
            let (page, mut text) = (clap_mangen::Man::new(command), Vec::new());
            page.render(&mut text).expect("it is written to memory");
            let path = self.folder.join(page.get_filename());
            pages.push((self.overwrite.claim(&path, Kind::Manual)?, text));
        }
        Ok(pages.iter().try_for_each(|(file, text)| file.write(text))?)
    }
}
