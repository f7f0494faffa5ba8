//! The prompt in a terminal, with history and completion.

use popwizz_quest::{Direction, Unit};
use popwizz_text::quest::{direction_word, unit_word};
use popwizz_text::{Language, t};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::lines::{Input, input_failed};
use super::request::USAGES;
use crate::failure::Outcome;

pub struct Prompt {
    editor: Editor<Words, DefaultHistory>,
    language: Language,
}

impl Prompt {
    pub fn new(language: Language) -> Outcome<Self> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        let mut editor =
            Editor::with_config(config.build()).map_err(|error| input_failed(&error, language))?;
        editor.set_helper(Some(Words(language)));
        Ok(Self { editor, language })
    }
}

impl Input for Prompt {
    fn command(&mut self) -> Outcome<Option<String>> {
        self.reply(&t!(self.language, "quest-prompt"))
    }

    fn reply(&mut self, question: &str) -> Outcome<Option<String>> {
        match self.editor.readline(&format!("{question} ")) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(input_failed(&error, self.language)),
        }
    }
}

/// Completes commands, units and directions.
struct Words(Language);

impl Words {
    /// Where the last word of `typed` starts, and what it may become.
    fn completions(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.trim_end_matches(|c: char| !c.is_whitespace()).len();
        let (before, word) = (typed[..start].trim().to_lowercase(), typed[start..].to_lowercase());
        let matching = |language| {
            let words: Vec<_> = match before.as_str() {
                "" => USAGES.map(|(name, _)| name).into(),
                "buy" => Unit::ALL.iter().map(|&unit| unit_word(unit, language)).collect(),
                "move" => Direction::ALL.map(|way| direction_word(way, language)).into(),
                "start" => vec!["--seed"],
                _ => Vec::new(),
            };
            let fitting = words.into_iter().filter(|known| known.starts_with(&word));
            fitting.map(|known| format!("{known} ")).collect::<Vec<_>>()
        };
        let mut by_language = [self.0].into_iter().chain(Language::ALL).map(matching);
        (start, by_language.find(|words| !words.is_empty()).unwrap_or_default())
    }
}

impl rustyline::completion::Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.completions(&line[..at]))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}

#[cfg(test)]
mod tests {
    use super::{Language, Words};

    #[test]
    fn completion_follows_the_command_and_prefers_the_players_language() {
        let complete = |typed| Words(Language::French).completions(typed);
        assert_eq!(complete("f"), (0, vec!["fight ".into(), "flee ".into()]));
        assert_eq!(complete("move N"), (5, vec!["nord ".into()]));
        assert_eq!(complete("buy  wi"), (5, vec!["wizard ".into()]));
        assert_eq!(complete("config é"), (7, vec![]));
    }
}
