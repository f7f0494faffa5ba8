//! `league --cup`: the knockout that follows a league of teams.

use std::io::Write;

use popwizz_arcade::{Opening, Options};
use popwizz_gal::Job;
use popwizz_league::{Cup, League, Results};
use popwizz_text::{Language, duel as words};

use crate::failure::Outcome;
use crate::output;
use crate::screen::{self, Request};

/// Shows it if there is a window, and then tells how it went: beside JSON or CSV, as notices.
pub fn hold(league: &League, results: &Results, is_aside: bool, language: Language) -> Outcome {
    let cup = Cup::after(league, results).finished();
    let options = Options { opening: Opening::Cup(Box::new(cup.clone())), ..Options::default() };
    screen::show(Request { options, ..Request::default() }, language)?;
    let (story, mut out) = (words::story(&cup, language).join("\n"), output::stdout());
    match is_aside {
        true => output::notice(&story),
        false => writeln!(out, "\n{story}")?,
    }
    Ok(out.flush()?)
}
