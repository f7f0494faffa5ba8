//! `popwizz replay`: a recorded game, on screen or checked.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use popwizz_arcade::load;
use popwizz_pacman::MAX_REPLAY_MEBIBYTES;
use popwizz_text::{Language, t};

use super::duel::print_outcome;
use super::headless::print_event;
use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::{files, output, screen};

#[derive(Args)]
pub struct Replay {
    /// The recording
    file: PathBuf,
    /// Play it with no screen, and fail if the game differs
    #[arg(long)]
    verify: bool,
    /// Play it with no screen, and print each event
    #[arg(long)]
    events: bool,
    /// Play it with no screen, and print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(&self, language: Language) -> Outcome {
        let path = self.file.display().to_string();
        let recording = load::replay(&path, &files::read(&self.file, MAX_REPLAY_MEBIBYTES)?)?;
        let progress = (!self.events).then(|| QuietBar::new(recording.ticks().into()));
        let (mut out, mut printed) = (output::stdout(), Ok(()));
        let (game, is_as_recorded) = recording.verify_with(|ticks, events| match &progress {
            Some(progress) => progress.add(ticks.into()),
            None if printed.is_err() => {}
            None => {
                printed =
                    events.iter().try_for_each(|it| print_event(it, self.json, &mut out, language))
            }
        });
        drop(progress);
        printed?;
        if is_as_recorded && !(self.verify || self.json || self.events) && screen::has_display() {
            return screen::watch(recording, language);
        }
        print_outcome(&game, self.json, &mut out, language)?;
        out.flush()?;
        match is_as_recorded {
            true => Ok(()),
            false => {
                Err(Failure::Refused(t!(language, "replay-differs", path = output::name(path))))
            }
        }
    }
}
