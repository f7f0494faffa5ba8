//! `popwizz exercise`.

mod check;
mod hint;
mod named;
mod vpl;

use std::path::PathBuf;

pub use check::tests_json;
use check::{marked, tell};
use clap::{Subcommand, ValueEnum};
pub use named::{Named, Subject};
use popwizz_arcade::{Opening, Options};
use popwizz_course::{Answer, ExerciseFile};
use popwizz_gal::Job;
use popwizz_text::{Language, course as words, t};

use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::value_parsers::whole_in;
use crate::{output, screen};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Vpl,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open an exercise in the studio, or a course
    Open(Named),
    /// Check that the solution passes and that the starter fails, or try an answer
    Check {
        #[command(flatten)]
        named: Named,
        /// A file to try in their place; with --format, all those of a submission
        #[arg(value_name = "AUTOMATON")]
        answer: Vec<PathBuf>,
        /// Print the answer's mark and tests as one JSON object
        #[arg(long, requires = "answer")]
        json: bool,
        /// Print so many of the written hints, if a test fails
        #[arg(long, value_name = "N", value_parser = whole_in(0..=1000u16), requires = "answer", conflicts_with = "json")]
        hints: Option<u16>,
        /// Mark all the files as one student's work, and print the result for that platform
        #[arg(long, value_enum, value_name = "FORMAT", requires = "answer", conflicts_with_all = ["json", "hints"])]
        format: Option<Format>,
    },
    /// Look for the fewest changes that make an answer pass, and say where to look
    Hint(hint::Args),
    /// Print a whole exercise, with its solution, on the language of an expression
    New {
        /// A regular expression of a, b, |, *, ?, a count in braces, and parentheses
        #[arg(long, value_name = "EXPRESSION")]
        accepts: String,
    },
    /// Print the exercise or the course without solutions and hidden tests
    Handout(Named),
    /// Write the files with which Moodle's VPL marks each submission
    Vpl(vpl::Kit),
    /// Search for a bot that solves it with few states
    Search {
        #[command(flatten)]
        named: Named,
        /// The most states
        #[arg(long, value_name = "N", value_parser = whole_in(1..=64u8), default_value = "1")]
        max_states: u8,
        /// The number of games to play
        #[arg(long, value_name = "N", value_parser = whole_in(1000..=1_000_000_000u64), default_value = "100000")]
        games: u64,
        /// The seed of all chance
        #[arg(long, value_name = "N", default_value = "0")]
        seed: u64,
    },
}

impl Command {
    pub fn run(self, language: Language) -> Outcome {
        match self {
            Self::Open(named) => {
                let opening = match named.subject(language)? {
                    Subject::Exercise(exercise) => Opening::Exercise(exercise),
                    Subject::Course(course) => Opening::Course(course),
                };
                screen::open_studio(Options { opening, ..Options::default() }, language)
            }
            Self::Handout(named) => {
                let handout = match named.subject(language)? {
                    Subject::Exercise(exercise) => exercise.handout(),
                    Subject::Course(course) => course.handout(),
                };
                Ok(output::bytes(handout.as_bytes())?)
            }
            Self::Check { named, answer, json, hints, format } => match (&answer[..], format) {
                ([], _) => check::audit(&named, language),
                (paths, Some(Format::Vpl)) => vpl::evaluate(&named, paths, language),
                ([path], None) if json => check::print_json(&named.read(language)?, path),
                ([path], None) => check::try_out(
                    &named.read(language)?,
                    path,
                    hints.unwrap_or(0).into(),
                    language,
                ),
                (_, None) => Err(Failure::Usage(t!(language, "vpl-one-answer"))),
            },
            Self::Vpl(kit) => kit.write(language),
            Self::Hint(args) => args.run(language),
            Self::New { accepts } => {
                let refuse = |error| Failure::Refused(words::expression_error(error, language));
                let file = ExerciseFile::accepting(&accepts).map_err(refuse)?;
                Ok(output::bytes(file.with_its_id().to_toml().as_bytes())?)
            }
            Self::Search { named, max_states, games, seed } => {
                search(&named, max_states.into(), games, seed, language)
            }
        }
    }
}

fn search(named: &Named, states: usize, games: u64, seed: u64, language: Language) -> Outcome {
    let exercise = &named.read(language)?;
    let search =
        popwizz_course::search(exercise, states, games, seed, 256 * rayon::current_num_threads());
    let mut search = search
        .ok_or_else(|| Failure::Refused(t!(language, "search-no-world", path = named.path())))?;
    let bar = QuietBar::new(games);
    let mut played = 0;
    while search.advance() {
        let games = search.progress().games;
        bar.add(games - std::mem::replace(&mut played, games));
    }
    drop(bar);
    let bred = search.result().expect("it is over");
    output::bytes(format!("{}\n", bred.text).as_bytes())?;
    let answer = Answer::read("bred", &bred.text, exercise.role, None);
    let count = answer.as_ref().map_or(0, |answer| answer.size().0);
    let (name, marking) = (t!(language, "search-best"), marked(answer, exercise));
    output::notice(&match tell(&name, marking.as_ref(), exercise, language)? {
        true => t!(language, "search-solved", count = count),
        false => t!(language, "search-unsolved", games = games.to_string()),
    });
    Ok(())
}
