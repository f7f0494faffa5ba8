//! A file as it comes and goes, and what it is for.

use std::collections::{HashMap, VecDeque};

use popwizz_gal::usual_line_end;
use popwizz_pacman::{Role, builtin};

use super::id::Id;

/// What a file is opened as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Purpose {
    /// Its label, its name and its content say what it is.
    Any,
    /// Automata for the next games.
    Cast(Role),
    /// Automata to work on, whatever their role.
    Edit,
    /// The new text of that answer to an exercise.
    Answer(Id),
    /// As `Any`, but automata or a class's zip are teams for a cup. Several can be picked at once.
    Teams,
    /// As `Any`, but a maze, a world or an exercise is for the editor.
    Draw,
    Maze,
    World,
    Rules,
    Genes,
    /// Only a link holds one.
    Challenge,
    Exercise,
    Course,
    /// The zip of all of a user's work.
    Work,
    Replay,
    Roster,
}

impl Purpose {
    /// The extensions that such a file usually has.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Any | Self::Draw => &["gal", "txt", "lay", "toml", "replay", "zip"],
            Self::Cast(_) | Self::Edit | Self::Answer(_) | Self::Genes => &["gal"],
            Self::Challenge => &[],
            Self::Teams => &["gal", "zip"],
            Self::Maze | Self::World => &["txt", "lay"],
            Self::Work => &["zip"],
            Self::Rules | Self::Exercise | Self::Course => &["toml"],
            Self::Replay => &["replay"],
            Self::Roster => &["txt", "csv", "tsv"],
        }
    }
}

/// A file that the host has read, or is to write.
#[derive(Clone, Debug)]
pub struct File {
    /// Its path, or its name where there are no paths.
    pub path: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `bot.gal` or, if that is taken, the first of `bot-2.gal`, `bot-3.gal` and so on that is free.
pub(crate) fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = file_name(wanted).trim_start_matches(builtin::PREFIX);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "gal"));
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| !is_taken(name)).expect("numbers go on")
}

/// A text with `\n` for line ends, which is all that an editor knows.
pub(crate) fn plain(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Each line, and its end, which only the last may lack.
fn ended_lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let end;
        (end, text) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        Some((line, end)).filter(|&it| it != ("", ""))
    })
}

/// A [plain] text whose lines end as they do in `file`. A new line ends as most do there.
pub(crate) fn ended_like(file: &str, text: &str) -> String {
    let mut ends = HashMap::<_, VecDeque<_>>::new();
    for (line, end) in ended_lines(file).filter(|it| !it.1.is_empty()) {
        ends.entry(line).or_default().push_back(end);
    }
    let (usual, mut ended) = (usual_line_end(file), String::new());
    for (line, end) in ended_lines(text) {
        let own = ends.get_mut(line).and_then(VecDeque::pop_front).unwrap_or(usual);
        // An LF right after a CR would be read as the same line end.
        let own = if line.is_empty() && own == "\n" && ended.ends_with('\r') { "\r" } else { own };
        ended.extend([line, if end.is_empty() { end } else { own }]);
    }
    ended
}
