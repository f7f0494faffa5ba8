//! Where a game is shown: in a window if there can be one.

#[cfg(feature = "window")]
mod host;
#[cfg(feature = "window")]
mod speaker;
#[cfg(feature = "window")]
mod watcher;
#[cfg(feature = "window")]
mod window;

use popwizz_pacman::{Recording, Setup};
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};

/// What is shown first.
#[derive(Default)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub enum Start {
    #[default]
    Home,
    Game,
    Replay(Recording),
}

/// What to show.
#[derive(Default)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub struct Request {
    pub start: Start,
    pub setup: Setup,
    pub seed: Option<u64>,
    /// Whether games take the changes made to their files.
    pub watch: bool,
    /// What there was to say about the files.
    pub warnings: Vec<String>,
}

/// How it went.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub enum Shown {
    /// There was nowhere to show it.
    Nowhere,
    /// The user has left, after this game if any.
    Played(Option<Recording>),
}

/// Whether a window is worth trying.
pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let always = cfg!(any(windows, target_os = "macos"));
    cfg!(feature = "window") && (always || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
}

/// Shows it until the user leaves. If a window cannot open, says why.
#[cfg_attr(not(feature = "window"), allow(unused_variables))]
pub fn show(request: Request, language: Language) -> Shown {
    #[cfg(feature = "window")]
    if has_display() {
        match window::open(&request, language) {
            Ok(last_game) => return Shown::Played(last_game),
            Err(cause) => crate::output::notice(&t!(language, "no-window", cause = cause)),
        }
    }
    Shown::Nowhere
}

/// Opens a recorded game in the studio.
pub fn watch(recording: Recording, language: Language) -> Outcome {
    match show(Request { start: Start::Replay(recording), ..Request::default() }, language) {
        Shown::Nowhere => Err(Failure::Refused(t!(language, "nowhere-to-watch"))),
        Shown::Played(_) => Ok(()),
    }
}
