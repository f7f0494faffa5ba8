//! Opening the window, and finding out why it will not open.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use popwizz_pacman::Recording;
use popwizz_text::{Language, t};
use popwizz_window::Locale;

use super::host::Desktop;
use super::speaker::Speaker;
use super::{Request, is_set, libraries};
use crate::cli;

/// Runs the window until it is closed, and gives the last game played in it.
pub fn open(request: &Request, language: Language) -> Result<Option<Recording>, String> {
    let locale = Locale { language, is_fixed: cli::language_flag().is_some() };
    // Some window libraries panic when they cannot be loaded. Until the window is up, a panic is
    // such an error; from then on it is a fault of ours, and is reported as usual.
    let is_up = Arc::new(AtomicBool::new(false));
    let (report, hook_is_up) = (panic::take_hook(), Arc::clone(&is_up));
    panic::set_hook(Box::new(move |info| {
        if hook_is_up.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let run = AssertUnwindSafe(|| {
        popwizz_window::run(&request.options, locale, |wake| {
            is_up.store(true, Ordering::Relaxed);
            Box::new(Desktop::new(Some(Speaker::new()), wake))
        })
    });
    let result = panic::catch_unwind(run);
    let was_up = is_up.swap(true, Ordering::Relaxed);
    result.unwrap_or_else(|cause| match cause.downcast::<String>() {
        Ok(message) if !was_up => Err(*message),
        Ok(message) => panic::resume_unwind(message),
        Err(cause) if !was_up => Err(cause.downcast_ref::<&str>().unwrap_or(&"").to_string()),
        Err(cause) => panic::resume_unwind(cause),
    })
}

/// Why the window did not open, given its own error: in terms of what to install, if possible.
pub fn explain(error: &str, language: Language) -> String {
    let missing = match cfg!(target_os = "linux") {
        true => libraries::missing(is_set("WAYLAND_DISPLAY")),
        false => Vec::new(),
    };
    let (names, packages): (Vec<_>, Vec<_>) = missing.into_iter().unzip();
    if !names.is_empty() {
        let (names, packages) = (names.join(", "), packages.join(" "));
        t!(language, "terminal-missing-libraries", names = names, packages = packages)
    } else if ["glutin", "OpenGL", "opengl"].iter().any(|word| error.contains(word)) {
        match cfg!(target_os = "linux") {
            true => t!(language, "terminal-no-opengl"),
            false => t!(language, "terminal-no-driver"),
        }
    } else {
        // winit starts its errors with a place in its own source.
        let after_place = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        after_place.map_or(error, |(_, cause)| cause).to_owned()
    }
}
