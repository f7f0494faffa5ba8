//! Usage errors in French. clap only words them in English, but gives what they are made of.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, Error, ErrorKind};
use popwizz_text::{Language, printable, t};

use crate::value_parsers::BadValue;

/// The error's message, unless clap's own will do, as for help and the version.
pub fn reword(error: &Error, language: Language) -> Option<String> {
    if language == Language::English {
        return None;
    }
    let mut lines = vec![headline(error, language)?];
    let expected = expected(error, language);
    lines.extend(expected.map(|values| t!(language, "help-error-expected", values = values)));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let similar = similar.into_iter().find_map(|kind| part(error, kind));
    lines.extend(similar.map(|name| t!(language, "help-error-similar", name = name)));
    lines.push(t!(language, "help-error-more"));
    Some(lines.join("\n"))
}

fn part(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

fn headline(error: &Error, language: Language) -> Option<String> {
    let part = |kind| part(error, kind);
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand));
    let argument = printable(&argument.unwrap_or_default());
    let value = printable(&part(ContextKind::InvalidValue).unwrap_or_default());
    let other = part(ContextKind::PriorArg).unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            t!(language, "help-error-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            t!(language, "help-error-bad-value", argument = argument, value = value)
        }
        ErrorKind::TooManyValues => {
            t!(language, "help-error-extra-value", argument = argument, value = value)
        }
        ErrorKind::UnknownArgument => {
            t!(language, "help-error-unknown-argument", argument = argument)
        }
        ErrorKind::InvalidSubcommand => {
            t!(language, "help-error-unknown-command", argument = argument)
        }
        ErrorKind::MissingRequiredArgument => {
            t!(language, "help-error-missing-argument", argument = argument)
        }
        ErrorKind::MissingSubcommand => {
            t!(language, "help-error-missing-command", argument = argument)
        }
        ErrorKind::InvalidUtf8 => t!(language, "help-error-not-unicode"),
        ErrorKind::ArgumentConflict if other == argument => {
            t!(language, "help-error-repeated", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            t!(language, "help-error-conflict", argument = argument, other = other)
        }
        _ => return None,
    })
}

/// What the option takes, by the type of its parser's error.
fn expected(error: &Error, language: Language) -> Option<String> {
    let Some(cause) = error.source() else { return part(error, ContextKind::ValidValue) };
    if let Some(cause) = cause.downcast_ref::<ParseIntError>() {
        let is_no_number = *cause.kind() == IntErrorKind::InvalidDigit;
        return is_no_number.then(|| t!(language, "help-error-number"));
    }
    Some(match cause.downcast_ref()? {
        BadValue::Outside { least, most, .. } => format!("{least} … {most}"),
        BadValue::NotSeedRange => t!(language, "help-error-range"),
    })
}
