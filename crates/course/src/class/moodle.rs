//! The names in Moodle's zips, both ways, and its online text.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::archive::pack;
use super::student::Student;

const MARK: &str = "_assignsubmission_";

/// What a file's or a folder's name says in Moodle's zip.
pub(super) struct Label<'a> {
    pub name: &'a str,
    /// The default group has none.
    pub id: Option<&'a str>,
    /// The file's own name, in a zip that has no folders.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn of(part: &'a str) -> Option<Self> {
        let (prefix, plugin) = part.split_once(MARK)?;
        let rest = plugin.split_once('_').map_or("", |(_, rest)| rest);
        let is_number = |id: &str| !id.is_empty() && id.bytes().all(|it| it.is_ascii_digit());
        Some(match prefix.rsplit_once('_').filter(|(_, id)| is_number(id)) {
            Some((name, id)) => Self { name, id: Some(id), rest },
            None => Self { name: prefix, id: None, rest },
        })
    }
}

/// Whether a path has one of the names that Moodle gives.
pub fn is_moodles(path: &str) -> bool {
    path.contains(MARK)
}

/// What was typed in Moodle's editor, with its line ends.
pub(super) fn typed(page: &str) -> String {
    const BLOCKS: [&[u8]; 8] = [b"p", b"div", b"pre", b"li", b"tr", b"h3", b"h4", b"h5"];
    // A tag's line end is kept back, since the page's source may have its own after it.
    let (mut text, mut is_at_a_break) = (Vec::new(), false);
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        let words = match event {
            CallbackEvent::String { value } => value,
            CallbackEvent::OpenStartTag { .. } | CallbackEvent::EndTag { .. } => &[],
            _ => return None,
        };
        if std::mem::take(&mut is_at_a_break) && !words.starts_with(b"\n") {
            text.push(b'\n');
        }
        text.extend(words);
        match event {
            CallbackEvent::EndTag { name: b"head" } => text.clear(),
            CallbackEvent::EndTag { name } => is_at_a_break = BLOCKS.contains(&name),
            CallbackEvent::OpenStartTag { name } => is_at_a_break = name == b"br",
            _ => {}
        }
        None::<()>
    });
    Tokenizer::new_with_emitter(page, emitter).count();
    String::from_utf8_lossy(&text).replace('\u{a0}', " ").trim().to_owned()
}

/// The zip that Moodle takes back, with a page for each student, and that comment. Moodle skips the
/// page of one who is not [reachable](Student::is_reachable).
pub fn feedback_zip<'a>(
    pages: impl IntoIterator<Item = (&'a Student, String)>,
    comment: &str,
) -> Vec<u8> {
    let files = (1..).zip(pages).map(|(number, (student, page))| {
        // Moodle cuts the name at its underscores, and skips one that starts with a dot.
        let safe = |sign: char| if sign.is_alphanumeric() || sign == '-' { sign } else { ' ' };
        let name: String = student.name.chars().map(safe).take(60).collect();
        let name = match student.id.as_ref().filter(|_| student.is_reachable) {
            Some(id) => format!("{}_{id}{MARK}file_feedback.html", name.trim()),
            None => format!("{} {number} feedback.html", name.trim()),
        };
        (name, page)
    });
    pack(files, comment)
}
