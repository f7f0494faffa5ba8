//! Messages as editors really send them: `lsp-server` and `lsp-types` refuse a text with a lone
//! surrogate, and a URI with brackets.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use lsp_types::Uri;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

/// The JSON of each message, read on another thread so that the server can work between two.
pub fn listen(mut input: impl BufRead + Send + 'static) -> Receiver<io::Result<String>> {
    let (sender, messages) = sync_channel(1);
    std::thread::spawn(move || {
        std::iter::from_fn(|| read(&mut input).transpose()).try_for_each(|json| sender.send(json))
    });
    messages
}

/// The JSON of the next message, unless the input has ended.
fn read(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let invalid = |why: String| io::Error::new(ErrorKind::InvalidData, why);
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => {
                length = value.trim().parse().ok();
            }
            Some(_) => {}
            None if line.trim().is_empty() => break,
            None => return Err(invalid(format!("malformed header: {line:?}"))),
        }
    }
    let length = length.ok_or_else(|| invalid("no Content-Length".into()))?;
    let mut body = Vec::new();
    if (input.take(length).read_to_end(&mut body)? as u64) < length {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok(Some(without_lone_surrogates(String::from_utf8_lossy(&body).into_owned())))
}

/// Sends one message.
pub fn write(output: &mut impl Write, json: &str) -> io::Result<()> {
    write!(output, "Content-Length: {}\r\n\r\n{json}", json.len())?;
    output.flush()
}

/// The replacement character is one UTF-16 unit too, so no position moves.
fn without_lone_surrogates(mut json: String) -> String {
    let unit = |json: &str, at: usize| {
        u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok()
    };
    let mut at = 0;
    while let Some(distance) = json.get(at..).and_then(|rest| rest.find('\\')) {
        at += distance;
        match (unit(&json, at), unit(&json, at + 6)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => at += 6,
            (Some(0xd800..0xe000), _) => json.replace_range(at..at + 6, "\\ufffd"),
            _ => {}
        }
        at += 2;
    }
    json
}

/// A valid URI that stands in for the editor's, from a message to its reply.
pub struct Alias {
    ours: String,
    editors: String,
}

impl Alias {
    /// Replaces the URI of the document that `params` are about, if it is not valid.
    pub fn substitute(params: &mut Value) -> Option<Self> {
        let uri = params.pointer_mut("/textDocument/uri")?;
        let invalid = uri.as_str().filter(|text| text.parse::<Uri>().is_err())?;
        let valid = json!(format!("alias:{}", utf8_percent_encode(invalid, NON_ALPHANUMERIC)));
        Some(Self { ours: valid.to_string(), editors: std::mem::replace(uri, valid).to_string() })
    }

    /// The reply, with the URI as the editor wrote it.
    pub fn restore(alias: Option<&Self>, reply: String) -> String {
        alias.map(|alias| reply.replace(&alias.ours, &alias.editors)).unwrap_or(reply)
    }
}
