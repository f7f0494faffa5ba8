//! `popwizz maze`: a generated maze.

use std::io::Write;

use clap::Args;
use popwizz_pacman::Board;
use popwizz_text::{Language, t};

use crate::failure::Outcome;
use crate::{output, seed};

#[derive(Args)]
pub struct Maze {
    /// The seed of all chance (default: a new one)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Maze {
    pub fn run(&self, language: Language) -> Outcome {
        let seed = self.seed.unwrap_or_else(seed::fresh);
        if self.seed.is_none() {
            output::notice(&t!(language, "seed-notice", seed = seed.to_string()));
        }
        let mut out = output::stdout();
        out.write_all(Board::generated(seed, 1).text.as_bytes())?;
        Ok(out.flush()?)
    }
}
