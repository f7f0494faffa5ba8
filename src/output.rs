//! Printing: results to standard output, the rest to standard error. Nothing here panics on a
//! closed pipe, and colours are dropped where they are not wanted.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::builder::styling::{AnsiColor, Style};
use popwizz_arcade::{Cause, Fault, Notice};
use popwizz_pacman::Recording;
use popwizz_text::{Language, harmless, t};
use serde::Serialize;

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Drops what nobody reads any more.
struct Heedless<W>(W);

fn unless_unread(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            IS_UNREAD.store(true, Relaxed);
            Ok(())
        }
        result => result,
    }
}

impl<W: Write> Write for Heedless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = if is_unread() { Ok(()) } else { self.0.write_all(bytes) };
        unless_unread(written).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_unread(self.0.flush())
    }
}

/// Buffered standard output. Flush it, so that a failed write is reported. A closed pipe is no
/// failure: the command still writes its files, and ends with its own status.
pub fn stdout() -> impl Write {
    BufWriter::new(Heedless(anstream::stdout().lock()))
}

/// Whether [`stdout`] has met a closed pipe.
pub fn is_unread() -> bool {
    IS_UNREAD.load(Relaxed)
}

/// Standard output for a long job that does nothing but print, which a closed pipe ends.
pub fn stream() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Prints bytes that may not be UTF-8, so that nothing may filter them.
pub fn bytes(bytes: &[u8]) -> io::Result<()> {
    let mut out = Heedless(io::stdout().lock());
    out.write_all(bytes).and_then(|()| out.flush())
}

/// A file's name on one line, with nothing that would drive a terminal.
pub fn name(path: impl AsRef<Path>) -> String {
    harmless(&path.as_ref().to_string_lossy()).collect()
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

/// A game as a file to give away. The user is told which of their automata it holds.
pub fn replay(recording: &Recording, language: Language) -> Vec<u8> {
    let shared = recording.shared();
    let bytes = shared.recording.to_bytes();
    if let Some(holds) = Notice::of_shared("", shared) {
        notice(&popwizz_text::notice(&holds, language, false));
    }
    bytes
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
