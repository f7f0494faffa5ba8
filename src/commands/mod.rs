//! One module for each subcommand.

mod quest;
mod tournament;

use clap::Subcommand;
use popwizz_text::Language;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Play the quest, a command at a time; with no command, open a prompt
    Quest(quest::Args),
    /// Play a tournament, or give each fighter's odds
    Tournament(tournament::Args),
}

/// Runs a subcommand.
pub fn run(command: Option<Command>, language: Language) -> Outcome {
    match command {
        None => Ok(()),
        Some(Command::Quest(args)) => quest::run(args, language),
        Some(Command::Tournament(args)) => tournament::run(args, language),
    }
}
