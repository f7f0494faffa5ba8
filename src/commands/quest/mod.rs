//! `popwizz quest`.

mod json;
mod lines;
mod prompt;
mod reply;
mod request;
mod telling;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use popwizz_text::{Language, t};

use self::reply::Happened;
use self::request::Request;
use crate::failure::{Failure, Outcome};
use crate::folder::Folder;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The save file (default: quest.json in Popwizz's folder)
    #[arg(long, global = true, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Print each answer as a line of JSON
    #[arg(long, global = true)]
    json: bool,

    #[command(subcommand)]
    request: Option<Request>,
}

/// What stays the same from one command to the next.
struct Sitting {
    save: Folder,
    json: bool,
    /// The language of answers: English in JSON, which is never translated.
    language: Language,
    /// What the player types before a command.
    prefix: &'static str,
}

/// How a command went, once the player has been told.
#[derive(PartialEq)]
enum Handling {
    Done,
    Refused,
    SaveFailed,
}

pub fn run(args: Args, language: Language) -> Outcome {
    let language = if args.json { Language::English } else { language };
    let prefix = if args.request.is_some() { "popwizz quest " } else { "" };
    let sitting = Sitting { save: Folder::new(args.save), json: args.json, language, prefix };
    match args.request {
        Some(request) => match sitting.play(Ok(request), &mut lines::Piped::new(language))? {
            Handling::Done => Ok(()),
            _ => Err(Failure::Reported),
        },
        None if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            let mut prompt = prompt::Prompt::new(language)?;
            output::notice(&t!(language, "quest-prompt-help"));
            sitting.play(Ok(Request::Status), &mut prompt)?;
            sitting.play_all(&mut prompt)
        }
        None => sitting.play_all(&mut lines::Piped::new(language)),
    }
}

impl Sitting {
    /// Plays until the input or the output ends. A refusal is part of the game; a save that fails
    /// is not.
    fn play_all(&self, input: &mut impl lines::Input) -> Outcome {
        let mut save_failed = false;
        while !output::is_unread()
            && let Some(line) = input.command()?
        {
            match request::parse(&line, self.language) {
                Ok(Request::Nothing) => {}
                Ok(Request::Quit) => break,
                request => save_failed |= self.play(request, input)? == Handling::SaveFailed,
            }
        }
        if save_failed { Err(Failure::Reported) } else { Ok(()) }
    }

    /// Carries out one command, or refuses a line that was not one, and tells the player.
    fn play(
        &self,
        mut request: Result<Request, String>,
        input: &mut impl lines::Input,
    ) -> Outcome<Handling> {
        // Asked before the save is locked, since the player may take any time to answer.
        if let Ok(Request::Config { name }) = &mut request
            && name.is_empty()
        {
            name.extend(input.reply(&t!(self.language, "quest-ask-name"))?);
        }
        let mut out = output::stdout();
        let handling = match reply::to(request, &self.save, self.language) {
            Ok(reply) => {
                match self.json {
                    true => output::json_line(&mut out, &json::of(&reply))?,
                    false => telling::tell(&mut out, &reply, self.prefix, self.language)?,
                }
                if let Happened::Refused(_) = reply.happened {
                    Handling::Refused
                } else {
                    Handling::Done
                }
            }
            Err(fault) => {
                let message = popwizz_text::fault(&fault, self.language, false);
                if self.json {
                    output::json_line(&mut out, &serde_json::json!({ "error": message }))?;
                }
                output::error(&message, self.language);
                Handling::SaveFailed
            }
        };
        out.flush()?;
        Ok(handling)
    }
}
