//! Usage errors in French. clap only words them in English, but gives what they are made of.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};
use popwizz_text::{Language, printable, t};

/// The error's message, unless clap's own will do, as for help and the version.
pub fn reword(error: &Error, language: Language) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let id = match error.kind() {
        _ if language == Language::English => return None,
        ErrorKind::InvalidValue if part(ContextKind::InvalidValue).is_none() => "no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "bad-value",
        ErrorKind::TooManyValues => "extra-value",
        ErrorKind::UnknownArgument => "unknown-argument",
        ErrorKind::InvalidSubcommand => "unknown-command",
        ErrorKind::MissingRequiredArgument => "missing-argument",
        ErrorKind::MissingSubcommand => "missing-command",
        ErrorKind::InvalidUtf8 => "not-unicode",
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            prior if prior == part(ContextKind::InvalidArg) => "repeated",
            _ => "conflict",
        },
        _ => return None,
    };
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand));
    let mut lines = vec![t!(
        language,
        &format!("help-error-{id}"),
        argument = printable(&argument.unwrap_or_default()),
        value = printable(&part(ContextKind::InvalidValue).unwrap_or_default()),
        other = part(ContextKind::PriorArg).unwrap_or_default(),
    )];
    let cause = error.source().map(ToString::to_string).unwrap_or_default();
    let expected = match cause.split_once(" is not in ") {
        Some((_, range)) => Some(range.replace("..=", " … ")),
        None if cause.contains("A..B") => Some(t!(language, "help-error-range")),
        None if cause.contains("digit") => Some(t!(language, "help-error-number")),
        None => part(ContextKind::ValidValue),
    };
    lines.extend(expected.map(|values| t!(language, "help-error-expected", values = values)));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let similar = similar.into_iter().find_map(part);
    lines.extend(similar.map(|name| t!(language, "help-error-similar", name = name)));
    lines.push(t!(language, "help-error-more"));
    Some(lines.join("\n"))
}
