//! One module for each subcommand, and `headless` for what `sim` and `duel` share.

mod breed;
mod duel;
mod exercise;
mod gal;
mod grade;
mod headless;
mod init;
mod league;
mod link;
mod maze;
mod play;
mod prove;
mod quest;
mod replay;
mod shell;
mod sim;
mod tournament;

use clap::Subcommand;
use popwizz_text::Language;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Play PacMan
    Play(Box<play::Play>),
    /// Play the quest, a command at a time; with no command, open a prompt
    Quest(quest::Args),
    /// Play a tournament, or give each fighter's odds
    Tournament(tournament::Args),
    /// Play PacMan with no screen, as fast as it can
    Sim(Box<sim::Sim>),
    /// Play a recorded game again
    Replay(replay::Replay),
    /// Rank automata by having them play the same games
    League(Box<league::Args>),
    /// Play two teams of bots against each other
    Duel(duel::Duel),
    /// Search for a good automaton, from nothing or from yours, and print it
    Breed(Box<breed::Breed>),
    /// Prove that a bot never falls, is never stuck or clears a world, or show that it fails
    Prove(prove::Prove),
    /// Open, check or hand out an exercise
    #[command(subcommand)]
    Exercise(exercise::Command),
    /// Mark a class's submissions for an exercise or a course
    Grade(grade::Args),
    /// Print a link that holds an automaton, a maze, an exercise, a course or a short replay
    Link(link::Make),
    /// Open a link or a file in the window
    Open(link::Open),
    /// Print a generated maze, to play or to edit
    Maze(maze::Maze),
    /// Write the built-in automata, mazes, rules and lessons in a folder, to edit
    Init(init::Init),
    /// Check, format, draw, compare and edit GAL automata
    #[command(subcommand)]
    Gal(gal::Gal),
    /// Print the script that completes this command in a shell
    Completions(shell::Completions),
    /// Write the manual pages in a folder
    Manual(shell::Manual),
}

/// Runs a subcommand.
pub fn run(command: Option<Command>, language: Language) -> Outcome {
    match command {
        Some(Command::Quest(args)) => quest::run(args, language),
        Some(Command::Tournament(args)) => tournament::run(args, language),
        Some(Command::Sim(sim)) => sim.run(language),
        Some(Command::Replay(replay)) => replay.run(language),
        Some(Command::League(args)) => league::run(&args, language),
        Some(Command::Duel(duel)) => duel.run(language),
        Some(Command::Breed(breed)) => breed.run(language),
        Some(Command::Prove(prove)) => prove.run(language),
        Some(Command::Exercise(exercise)) => exercise.run(language),
        Some(Command::Grade(grade)) => grade.run(language),
        Some(Command::Link(link)) => link.run(language),
        Some(Command::Open(open)) => open.run(language),
        Some(Command::Maze(maze)) => maze.run(language),
        Some(Command::Init(init)) => init.run(language),
        Some(Command::Gal(gal)) => gal.run(language),
        Some(Command::Play(play)) => play.run(language),
        Some(Command::Completions(completions)) => completions.run(language),
        Some(Command::Manual(manual)) => manual.run(),
        None => play::arcade(language),
    }
}
