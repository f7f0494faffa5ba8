//! The one rule on where a command may write its results, checked before the work starts.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use popwizz_arcade::{Cause, Fault, decode};
use popwizz_course::class::Worksheet;
use popwizz_league::{Part, PartError};
use popwizz_pacman::{Recording, ReplayError};

use crate::{files, gal_files};

/// The bytes that are enough to tell a file's kind.
const OPENING: u64 = 4096;

/// What a command writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Replay,
    Part,
    Page,
    Bred,
    Feedback,
    Worksheet,
}

impl Kind {
    fn could_start_with(self, opening: &[u8]) -> bool {
        let text = decode(opening).text;
        match self {
            Self::Replay => Recording::from_bytes(opening).err() != Some(ReplayError::NotAReplay),
            Self::Part => Part::from_text(&text).err() != Some(PartError::NotAPart),
            Self::Bred => text.contains(popwizz_breed::SIGNATURE),
            Self::Feedback => opening.windows(13).any(|name| name == b"feedback.html"),
            Self::Worksheet => Worksheet::read(text.lines().next().unwrap_or("")).is_ok(),
            Self::Page => {
                let text = text.trim_start().to_lowercase();
                text.starts_with("<!doctype html") || text.starts_with("<html")
            }
        }
    }
}

/// Refuses an output that cannot be written, or that would replace an input, another output or a
/// file of another kind. Pipes and devices replace nothing.
pub fn check<'a>(
    outputs: &[(&'a Option<PathBuf>, Kind)],
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Fault> {
    let mut used: Vec<_> = inputs.into_iter().collect();
    for (path, kind) in outputs.iter().filter_map(|&(path, kind)| Some((path.as_ref()?, kind))) {
        let refuse = |cause: Cause| Err(cause.at(path.display().to_string()));
        let holds_data = match fs::metadata(path) {
            Ok(found) if found.is_dir() => {
                return Err(files::unwritable(path, &ErrorKind::IsADirectory.into()));
            }
            Ok(found) if !found.is_file() => continue,
            Ok(found) => found.len() > 0,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(files::unwritable(path, &error)),
        };
        if used.iter().any(|other| is_same_file(path, other)) {
            return refuse(Cause::UsedTwice);
        }
        if kind != Kind::Bred && gal_files::is_gal(path) {
            return refuse(Cause::NamedAsGal);
        }
        let unreadable = |error| files::unreadable(path, &error);
        if holds_data && !kind.could_start_with(&opening(path).map_err(unreadable)?) {
            return refuse(Cause::OfAnotherKind);
        }
        files::probe(path)?;
        used.push(path);
    }
    Ok(())
}

/// Comparing opens both, which would wait for ever on a pipe.
fn is_same_file(a: &Path, b: &Path) -> bool {
    files::resolved(a) == files::resolved(b)
        || b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

fn opening(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OPENING).read_to_end(&mut bytes)?;
    Ok(bytes)
}
