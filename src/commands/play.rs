//! `popwizz play`, and `popwizz` alone.

use clap::Args;
use popwizz_pacman::Driver;
use popwizz_text::{Language, t};

use super::sim::Sim;
use crate::failure::{Failure, Outcome};
use crate::game_options::GameOptions;
use crate::screen::{self, Request, Shown, Start};
use crate::{files, output};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameOptions,
    /// Reload automata when their files change
    #[arg(long)]
    watch: bool,
}

impl Play {
    pub fn run(&self, language: Language) -> Outcome {
        let (setup, warnings) = self.game.setup(Driver::Keyboard, language)?;
        let request = Request {
            start: Start::Game,
            setup,
            seed: self.game.seed,
            watch: self.watch,
            warnings,
        };
        match (screen::show(request, language), &self.game.record) {
            (Shown::Nowhere, _) => Err(Failure::Refused(t!(language, "nowhere-to-play"))),
            (Shown::Played(Some(recording)), Some(path)) => {
                files::replace(path, &recording.to_bytes(), language)
            }
            (Shown::Played(_), _) => Ok(()),
        }
    }
}

/// The home screen or, with nowhere to show it, a game by the autopilot.
pub fn arcade(language: Language) -> Outcome {
    if let Shown::Nowhere = screen::show(Request::default(), language) {
        Sim::demonstration().run(language)?;
        output::notice(&t!(language, "no-display"));
    }
    Ok(())
}
