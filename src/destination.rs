//! The one rule on where a command may write its results: over nothing but Popwizz's own unedited
//! output of that kind, and never over an input.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use popwizz_arcade::{Cause, Fault};
use popwizz_league::Part;
use popwizz_pacman::Recording;

use crate::{files, gal_files, seal};

/// No output is larger, so a file that is cannot be one.
const LARGEST_MEBIBYTES: u64 = 512;

/// What a command writes. Its number is part of its checksum, so a new one goes last.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Replay,
    Part,
    /// A league's.
    Page,
    /// A class's.
    Report,
    Bred,
    Manual,
    /// It must hold a [`seal::BLANK`].
    Feedback,
    /// It must hold a [`seal::BLANK`].
    Worksheet,
    /// For a shell.
    Script,
    /// A copy of this one. Linux loads nothing that follows a program's end.
    Program,
}

impl Kind {
    /// With a checksum, if the format has none of its own.
    pub fn sealed(self, bytes: &[u8]) -> Vec<u8> {
        let last_line = match self {
            Self::Replay | Self::Part => return bytes.to_vec(),
            Self::Page | Self::Report => format!("<!-- {} -->\n", seal::BLANK),
            Self::Bred => format!("// {}\n", seal::BLANK),
            Self::Manual => format!(".\\\" {}\n", seal::BLANK),
            Self::Script | Self::Program => format!("# {}\n", seal::BLANK),
            Self::Feedback | Self::Worksheet => String::new(),
        };
        seal::fill([bytes, last_line.as_bytes()].concat(), self as u8)
    }

    /// Whether that file is one, just as Popwizz wrote it.
    pub fn is_unedited(self, path: &Path) -> bool {
        let is_part = |text: &str| Part::from_text(text).is_ok_and(|part| part.to_text() == text);
        files::peek(path, LARGEST_MEBIBYTES).is_ok_and(|bytes| match self {
            Self::Replay => Recording::from_bytes(&bytes).is_ok(),
            Self::Part => str::from_utf8(&bytes).is_ok_and(is_part),
            _ => seal::is_intact(&bytes, self as u8),
        })
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Overwrite {
    /// Replace an output's file even if Popwizz did not write it, or if it was edited since
    #[arg(long)]
    force: bool,
}

/// A path that an output may be written to.
#[derive(Clone)]
pub struct Destination {
    path: PathBuf,
    kind: Kind,
    overwrite: Overwrite,
}

impl Overwrite {
    /// Refuses a path that cannot be written, or must not be. Call it once the inputs are read, and
    /// before the work starts. Pipes and devices replace nothing.
    pub fn claim(self, path: &Path, kind: Kind) -> Result<Destination, Fault> {
        let destination = Destination { path: path.to_owned(), kind, overwrite: self };
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => {
                return Err(files::unwritable(path, &ErrorKind::IsADirectory.into()));
            }
            Ok(found) if !found.is_file() => return Ok(destination),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(files::unwritable(path, &error));
            }
            _ => {}
        }
        if files::is_in_use(path) {
            return Err(Cause::UsedTwice.at(path.display().to_string()));
        }
        if kind != Kind::Bred && gal_files::is_gal(path) && !self.force {
            return Err(Cause::NamedAsGal.at(path.display().to_string()));
        }
        destination.check_content()?;
        files::probe(path)?;
        files::note_use(path);
        Ok(destination)
    }

    /// [Claims](Self::claim) the path of an option, if it was given.
    pub fn claim_if(self, path: Option<&Path>, kind: Kind) -> Result<Option<Destination>, Fault> {
        path.map(|path| self.claim(path, kind)).transpose()
    }
}

impl Destination {
    fn check_content(&self) -> Result<(), Fault> {
        let holds_data = fs::metadata(&self.path).is_ok_and(|it| it.is_file() && it.len() > 0);
        match holds_data && !self.overwrite.force && !self.kind.is_unedited(&self.path) {
            true => Err(Cause::NotOurs.at(self.path.display().to_string())),
            false => Ok(()),
        }
    }

    /// The file is looked at again, since somebody may have edited it during the work.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Fault> {
        self.check_content()?;
        files::replace(&self.path, &self.kind.sealed(bytes))
    }
}

/// Writes files of one folder that must agree: none if one is refused, and not between another run's.
pub fn write_together(folder: &Path, files: &[(&Destination, Vec<u8>)]) -> Result<(), Fault> {
    // Not every system can lock a folder.
    let lock = fs::create_dir_all(folder).and_then(|()| fs::File::open(folder));
    let _lock = lock.and_then(|lock| lock.lock().map(|()| lock));
    files.iter().try_for_each(|(file, _)| file.check_content())?;
    files.iter().try_for_each(|(file, bytes)| file.write(bytes))
}
