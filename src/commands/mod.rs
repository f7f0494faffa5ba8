//! One module for each subcommand.

use clap::Subcommand;
use popwizz_text::Language;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {}

/// Runs a subcommand.
pub fn run(command: Option<Command>, _language: Language) -> Outcome {
    match command {
        None => Ok(()),
        Some(command) => match command {},
    }
}
