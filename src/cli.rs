//! The top of the command line, and the choice of language.

use clap::{CommandFactory, FromArgMatches, Parser};
use popwizz_text::Language;

use crate::commands::Command;
use crate::{help, output};

/// A programmable arcade: PacMan against COVID-19, a quest and a tournament
#[derive(Parser)]
#[command(name = "popwizz", version)]
pub struct Cli {
    /// The language of messages (default: the system's)
    #[arg(long, global = true, value_parser = ["en", "fr"], display_order = 900)]
    pub lang: Option<String>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

/// Reads the command line, or exits with help or a usage error. Windows leaves wildcards to us.
pub fn parse() -> (Cli, Language) {
    let locale = language_flag().or_else(sys_locale::get_locale);
    let language = Language::from_locale(&locale.unwrap_or_default());
    let matches = help::translate(Cli::command(), language).try_get_matches_from(wild::args_os());
    let matches = matches.unwrap_or_else(|error| {
        match help::reword(&error, language) {
            Some(message) => output::error(&message, language),
            // clap quotes an argument as it is, among its own colours.
            None if error.use_stderr() && has_control_characters() => {
                let message = error.to_string();
                message.lines().for_each(|line| output::notice(&output::name(line)));
            }
            None => error.exit(),
        }
        std::process::exit(error.exit_code())
    });
    (Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), language)
}

fn has_control_characters() -> bool {
    wild::args_os().any(|word| output::name(&word) != word.to_string_lossy())
}

/// `--lang` is needed before the real parse, which prints help in that language.
pub fn language_flag() -> Option<String> {
    let mut words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let flag =
        words.find(|word| word == "--" || word == "--lang" || word.starts_with("--lang="))?;
    match flag.strip_prefix("--lang")?.strip_prefix('=') {
        Some(value) => Some(value.to_owned()),
        None => words.next(),
    }
}
