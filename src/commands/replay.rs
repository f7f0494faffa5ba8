//! `popwizz replay`: a recorded game, on screen or checked.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use popwizz_arcade::load;
use popwizz_pacman::MAX_REPLAY_MEBIBYTES;
use popwizz_text::{Language, t};

use super::sim::print_report;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::{files, output, screen};

#[derive(Args)]
pub struct Replay {
    /// The recording
    file: PathBuf,
    /// Play it with no screen, and fail if the game differs
    #[arg(long)]
    verify: bool,
    /// Play it with no screen, and print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(&self, language: Language) -> Outcome {
        let path = self.file.display().to_string();
        let recording = load::replay(&path, &files::read(&self.file, MAX_REPLAY_MEBIBYTES)?)?;
        let progress = Progress::new(recording.ticks().into());
        let (game, is_as_recorded) = recording.verify_with(|ticks| progress.add(ticks.into()));
        drop(progress);
        if is_as_recorded && !self.verify && !self.json && screen::has_display() {
            return screen::watch(recording, language);
        }
        let mut out = output::stdout();
        print_report(&game.report(), self.json, true, &mut out, language)?;
        out.flush()?;
        match is_as_recorded {
            true => Ok(()),
            false => {
                Err(Failure::Refused(t!(language, "replay-differs", path = output::name(path))))
            }
        }
    }
}
