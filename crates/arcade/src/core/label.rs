//! The last line of a saved file, which says what it is: `// popwizz: ghost 0123456789abcdef`.
//! It comes last so that lines have the same numbers in the file and in the studio.

use popwizz_pacman::Role;

use super::file::Purpose;
use super::id::Id;

const OPENING: &str = "// popwizz:";
const KINDS: [(&str, Purpose); 7] = [
    ("bot", Purpose::Cast(Role::Bot)),
    ("ghost", Purpose::Cast(Role::Ghost)),
    ("player", Purpose::Cast(Role::Player)),
    ("spell", Purpose::Cast(Role::Spell)),
    ("team", Purpose::Cast(Role::Team)),
    ("maze", Purpose::Maze),
    ("world", Purpose::World),
];

/// What a file is, and which.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Label {
    pub kind: Purpose,
    pub id: Id,
}

impl Label {
    fn read(line: &str) -> Option<Self> {
        let (word, id) = line.trim().strip_prefix(OPENING)?.trim_start().split_once(' ')?;
        Some(Self { kind: KINDS.iter().find(|kind| kind.0 == word)?.1, id: Id::parse(id.trim())? })
    }

    /// A text's last label. Another editor may have added lines under it.
    pub fn of(text: &str) -> Option<Self> {
        text.rsplit(['\n', '\r']).find_map(Self::read)
    }

    pub fn role(self) -> Option<Role> {
        if let Purpose::Cast(role) = self.kind { Some(role) } else { None }
    }

    pub fn line(self) -> String {
        let word = KINDS.iter().find(|kind| kind.1 == self.kind).map_or("", |kind| kind.0);
        format!("{OPENING} {word} {}", self.id)
    }
}

/// A text without the last of the lines that Popwizz added. Another editor may have added more
/// lines under it.
pub(crate) fn without_last_line(text: &str, is_ours: impl Fn(&str) -> bool) -> String {
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let Some(place) = lines.iter().rposition(|line| is_ours(line.trim())) else {
        return text.to_owned();
    };
    let (before, after) = (lines[..place].concat(), lines[place + 1..].concat());
    if !after.trim().is_empty() {
        return before + &after;
    }
    let body = before.strip_suffix('\n').unwrap_or(&before);
    body.strip_suffix('\r').unwrap_or(body).to_owned()
}

/// A text as it was before it got its label.
pub(crate) fn unlabelled(text: &str) -> String {
    without_last_line(text, |line| Label::read(line).is_some())
}
