//! Where a game is shown: in a window if there can be one, or else in the terminal.

mod dialogs;
mod host;
#[cfg(feature = "window")]
mod libraries;
#[cfg_attr(not(feature = "window"), allow(dead_code))]
mod speaker;
mod terminal;
mod watcher;
#[cfg(feature = "window")]
mod window;

use popwizz_arcade::{Opening, Options};
use popwizz_pacman::Recording;
use popwizz_text::{Language, t};

use crate::destination::Destination;
use crate::failure::{Failure, Outcome};

/// What to show.
#[derive(Default)]
pub struct Request {
    pub options: Options,
    /// Whether to play in the terminal even if there is a display.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub in_terminal: bool,
    /// Where the last game played is recorded.
    pub record: Option<Destination>,
}

impl Request {
    fn record(&self, recording: &Recording, language: Language) -> Outcome {
        Ok(self
            .record
            .iter()
            .try_for_each(|it| it.write(&crate::output::replay(recording, language)))?)
    }
}

/// How it went.
pub enum Shown {
    /// There was nowhere to show it.
    Nowhere,
    /// The user has left.
    Played,
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// The address that links start with, which may be empty.
pub fn site() -> String {
    std::env::var("POPWIZZ_SITE").unwrap_or_default()
}

/// Whether a window is worth trying.
pub fn has_display() -> bool {
    let always = cfg!(any(windows, target_os = "macos"));
    let is_there = always || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    cfg!(feature = "window") && is_there && !is_set("POPWIZZ_NO_WINDOW")
}

/// Shows it until the user leaves. If a window cannot open, says why.
#[cfg_attr(not(feature = "window"), allow(unused_mut))]
pub fn show(mut request: Request, language: Language) -> Outcome<Shown> {
    #[cfg(feature = "window")]
    if has_display() && !request.in_terminal {
        match window::open(&request, language) {
            Ok(last_game) => {
                last_game.iter().try_for_each(|game| request.record(game, language))?;
                return Ok(Shown::Played);
            }
            Err(cause) => {
                let message = t!(language, "no-window", cause = window::explain(&cause, language));
                crate::output::notice(&message);
                #[cfg(windows)]
                dialogs::alert_if_mute(&format!(
                    "{message}\n\n{}",
                    t!(language, "terminal-beside")
                ));
                // The terminal's screen is about to hide what was printed.
                let instead = t!(language, "terminal-instead");
                request.options.warnings.insert(0, format!("{message}\n{instead}"));
            }
        }
    }
    let needs_window = !matches!(
        request.options.opening,
        Opening::Home | Opening::Game | Opening::Run(_) | Opening::Challenge(_) | Opening::Duel(_)
    );
    if needs_window || !terminal::is_there() {
        return Ok(Shown::Nowhere);
    }
    terminal::play(&request, language).map(|()| Shown::Played)
}

/// Opens a recorded game in the studio.
pub fn watch(recording: Recording, language: Language) -> Outcome {
    open_studio(
        Options { opening: Opening::Replay(Box::new(recording)), ..Options::default() },
        language,
    )
}

/// Opens what only the window can show.
pub fn open_studio(options: Options, language: Language) -> Outcome {
    match show(Request { options, ..Request::default() }, language)? {
        Shown::Nowhere => Err(Failure::Refused(t!(language, "nowhere-to-watch"))),
        Shown::Played => Ok(()),
    }
}
