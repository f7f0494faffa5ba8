//! `popwizz play`, and `popwizz` alone.

use clap::Args;
use popwizz_arcade::{Challenge, Opening, Options};
use popwizz_pacman::Driver;
use popwizz_text::{Language, m, t};

use super::sim::Sim;
use crate::failure::{Failure, Outcome};
use crate::game_options::GameOptions;
use crate::output;
use crate::screen::{self, Request, Shown};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameOptions,
    /// Play today's run, which is the same for everybody
    #[arg(long, conflicts_with_all = ["seed", "mode", "difficulty", "genes", "phase", "maze", "world", "land", "rules", "ghosts", "player"])]
    daily: bool,
    /// Play in the terminal rather than in a window
    #[arg(long)]
    terminal: bool,
    /// Reload automata when their files change
    #[arg(long)]
    watch: bool,
}

impl Play {
    pub fn run(&self, language: Language) -> Outcome {
        let opening = match self.game.run(language)? {
            _ if self.daily => Opening::Challenge(Challenge::daily(crate::seed::today())),
            Some(difficulty) => Opening::Run(difficulty),
            None => Opening::Game,
        };
        let (lineup, warnings) = self.game.lineup(Driver::Keyboard, language)?;
        let (seed, watch) = (self.game.seed, self.watch);
        let options = Options { opening, lineup, seed, watch, warnings };
        let request = Request { options, in_terminal: self.terminal, record: self.game.record()? };
        let refusal = if self.terminal { m!("terminal-needed") } else { m!("nowhere-to-play") };
        match screen::show(request, language)? {
            Shown::Nowhere => Err(Failure::Refused(t!(language, refusal))),
            Shown::Played => Ok(()),
        }
    }
}

/// The home screen or, with nowhere to show it, a game by the autopilot.
pub fn arcade(language: Language) -> Outcome {
    if let Shown::Nowhere = screen::show(Request::default(), language)? {
        Sim::demonstration().run(language)?;
        output::notice(&t!(language, "no-display"));
    }
    Ok(())
}
