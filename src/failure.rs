//! Why a command ends early, and its exit status.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use popwizz_text::{Language, t};

use crate::output;

/// The result of a command or of one of its steps.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or a refused command, in the user's language.
    Refused(String),
    /// The same, when the command has already said why.
    Reported,
    /// Standard output failed. Errors on files are worded where the path is known.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    /// Its words, for a screen to show.
    pub fn into_message(self, language: Language) -> String {
        match self {
            Self::Refused(message) => message,
            Self::Output(error) => cause(&error, language),
            Self::Reported => String::new(),
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self, language: Language) -> ExitCode {
        match self {
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                let message = t!(language, "output-failed", cause = cause(&error, language));
                output::error(&message, language);
            }
            Self::Refused(message) => output::error(&message, language),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

/// The system's error in the user's language, where it is a common one.
pub fn cause(error: &io::Error, language: Language) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!(language, "cause-not-found"),
        ErrorKind::PermissionDenied => t!(language, "cause-denied"),
        ErrorKind::IsADirectory => t!(language, "cause-is-folder"),
        ErrorKind::StorageFull => t!(language, "cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => t!(language, "cause-read-only"),
        _ => error.to_string(),
    }
}
