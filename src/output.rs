//! Printing: results to standard output, the rest to standard error. Nothing here panics on a
//! closed pipe, and colours are dropped where they are not wanted.

use std::io::{self, BufWriter, Write};

use clap::builder::styling::{AnsiColor, Style};
use popwizz_arcade::{Cause, Fault};
use popwizz_text::{Language, t};
use serde::Serialize;

/// Buffered standard output. Flush it, so that a failed write is reported.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Writes one JSON object and a line end.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Tells the user something that is not a result.
pub fn notice(message: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Tells the user what went wrong.
pub fn error(message: &str, language: Language) {
    let red = Style::new().bold().fg_color(Some(AnsiColor::Red.into()));
    notice(&format!("{red}{}{red:#} {message}", t!(language, "error-label")));
}

/// Tells the user what is wrong with a file.
pub fn fault(fault: &Fault, language: Language) {
    let message = popwizz_text::fault(fault, language, true);
    if has_own_label(fault) { notice(message.trim_end()) } else { error(&message, language) }
}

/// GAL's diagnostics say by themselves that they are errors.
pub fn has_own_label(fault: &Fault) -> bool {
    matches!(*fault.cause, Cause::Gal(..))
}
