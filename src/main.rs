//! The `popwizz` command: arguments, files and printing. The rules live in the other crates.

mod cli;
mod commands;
mod contest_options;
mod destination;
mod entries;
mod failure;
mod files;
mod folder;
mod gal_files;
mod game_options;
mod help;
mod interrupt;
mod output;
mod progress;
mod screen;
mod seal;
mod seed;
mod submissions;
mod tables;
mod threads;
mod value_parsers;
mod venues;
mod worksheet;

use std::process::ExitCode;

fn main() -> ExitCode {
    let (cli, language) = cli::parse();
    match commands::run(cli.command, language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(language),
    }
}
