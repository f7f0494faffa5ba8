//! Playing in the terminal.

use std::env;
use std::io::{self, IsTerminal, Write};

use popwizz_text::{Language, duel, pacman, system_error, t};

use super::Request;
use super::host::Desktop;
use crate::failure::{Failure, Outcome};
use crate::output;

/// Whether somebody is at a terminal that can show a game.
pub fn is_there() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Plays until the user leaves, then says how the last game went.
pub fn play(request: &Request, language: Language) -> Outcome {
    let host = Box::new(Desktop::new(None, Box::new(|| {})));
    let colour = !super::is_set("NO_COLOR");
    let (farewell, shown) = popwizz_terminal::run(&request.options, host, language, colour);
    farewell.failures.iter().for_each(|fault| output::fault(fault, language));
    let recorded = farewell.last_game.map_or(Ok(()), |recording| {
        // The terminal may be gone, and the recording is still wanted.
        let game = recording.verify().0;
        let report = match game.duel_report() {
            Some(report) => duel::report(&report, language),
            None => pacman::report(&game.report(), false, language),
        };
        let _ = writeln!(anstream::stdout(), "{}", report.trim_end());
        if let Some(Ok(link)) = farewell.dare.map(|dare| dare.link().address(&super::site())) {
            let _ = writeln!(
                anstream::stdout(),
                "{}",
                t!(language, "run-challenge-printed", link = link)
            );
        }
        request.record(&recording, language)
    });
    if let (Some(signal), Ok(())) = (farewell.signal, &recorded) {
        signal.obey();
    }
    recorded.and(shown.map_err(|error| {
        let cause = system_error(&(&error).into(), language);
        Failure::Refused(t!(language, "terminal-failed", cause = cause))
    }))
}
