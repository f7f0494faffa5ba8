//! Where commands come from, a line at a time.

use std::io::{self, BufRead, Read};

use popwizz_arcade::decode;
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};
use crate::output;

const MAX_LINE_BYTES: usize = 1 << 16;

/// A source of lines. `None` is the end of the input.
pub trait Input {
    fn command(&mut self) -> Outcome<Option<String>>;

    fn reply(&mut self, question: &str) -> Outcome<Option<String>>;
}

/// Standard input, with no prompt and no editing.
pub struct Piped {
    language: Language,
}

impl Piped {
    pub fn new(language: Language) -> Self {
        Self { language }
    }
}

impl Input for Piped {
    fn command(&mut self) -> Outcome<Option<String>> {
        let mut line = Vec::new();
        let read = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        match read.map_err(|error| input_failed(&error, self.language))? {
            0 => Ok(None),
            1..=MAX_LINE_BYTES => Ok(Some(decode(&line).text)),
            _ => Err(Failure::Refused(t!(
                self.language,
                "quest-line-too-long",
                limit = MAX_LINE_BYTES
            ))),
        }
    }

    fn reply(&mut self, question: &str) -> Outcome<Option<String>> {
        output::notice(question);
        self.command()
    }
}

pub fn input_failed(error: &dyn std::error::Error, language: Language) -> Failure {
    Failure::Refused(t!(language, "quest-input-failed", cause = error.to_string()))
}
