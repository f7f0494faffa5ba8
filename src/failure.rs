//! Why a command ends early, and its exit status.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use popwizz_arcade::Fault;
use popwizz_text::{Language, system_error, t};

use crate::output;

/// The result of a command or of one of its steps.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or a refused command, in the user's language.
    Refused(String),
    /// Options that make no sense together, in the user's language.
    Usage(String),
    /// A file that cannot be read, understood or written.
    File(Fault),
    /// The command has already said why.
    Reported,
    /// Standard output failed. Errors on files are worded where the path is known.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::File(fault)
    }
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self, language: Language) -> ExitCode {
        match self {
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                let message =
                    t!(language, "output-failed", cause = system_error(&(&error).into(), language));
                output::error(&message, language);
            }
            Self::Refused(message) => output::error(&message, language),
            Self::Usage(message) => {
                output::error(&message, language);
                return ExitCode::from(2);
            }
            Self::File(fault) => output::fault(&fault, language),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}
