//! A file in the fragment of an address, which no server ever sees.
//!
//! It is `#pw`, the version, a dot, a letter for its kind, a dot, and in URL-safe Base64 the zlib
//! stream of its name, a line end and its bytes.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use popwizz_course::{Course, Exercise};

use crate::core::fault::{Cause, Fault};
use crate::core::file::{File, Purpose, file_name};
use crate::core::load;

const OPENING: &str = "#pw";
/// What some mail programs make of it.
const ESCAPED_OPENING: &str = "%23pw";
const VERSION: u32 = 1;
/// What a link's faults are said of.
pub(crate) const PATH: &str = "#pw…";
/// In characters after the site's address. Every browser takes it.
pub const LONGEST_LINK: usize = 32_000;
/// What a link may unpack to, which the studio can still edit.
pub const LINK_KIBIBYTES: usize = 256;
const KINDS: [(&str, Purpose); 8] = [
    ("a", Purpose::Edit),
    ("m", Purpose::Maze),
    ("w", Purpose::World),
    ("e", Purpose::Exercise),
    ("r", Purpose::Replay),
    ("c", Purpose::Challenge),
    ("g", Purpose::Genes),
    ("t", Purpose::Course),
];

/// An automaton, a maze, a practice world, an exercise, a course, a replay, a challenge or genes.
#[derive(Clone, Debug)]
pub struct Link {
    /// Which kind of file it holds.
    pub purpose: Purpose,
    /// Its name, with no folder, and its bytes.
    pub file: File,
}

/// What follows the opening.
fn fragment(text: &str) -> Option<&str> {
    Some(text.split_once(OPENING).or(text.split_once(ESCAPED_OPENING))?.1)
}

impl Link {
    /// A file of that kind.
    pub fn new(purpose: Purpose, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let name = file_name(name).trim_start_matches(popwizz_pacman::builtin::PREFIX);
        let path = name.chars().filter(|&it| !it.is_control() && it != ':').take(60).collect();
        Self { purpose, file: File { path, bytes: bytes.into() } }
    }

    /// A file of whatever kind it is.
    pub fn of_file(File { path, bytes }: &File) -> Result<Self, Fault> {
        if load::is_replay(path, bytes) {
            return load::replay(path, bytes).map(|_| Self::new(Purpose::Replay, path, &**bytes));
        }
        let text = load::text(bytes).ok_or(Cause::NotText.at(path))?;
        let purpose = load::guess_purpose(path, &text).ok_or(Cause::NotForLinks.at(path))?;
        let text = match purpose {
            Purpose::Maze => load::maze(path, &text).map(|_| text)?,
            Purpose::World => load::world(path, &text).map(|_| text)?,
            Purpose::Genes => load::genes(path, &text).map(|_| text)?,
            _ => text,
        };
        Ok(Self::new(purpose, path, text))
    }

    /// An exercise or a course goes as its handout, whatever it is called and whatever it was taken for.
    fn without_secrets(&self) -> Result<Self, Fault> {
        let File { path, bytes } = &self.file;
        let text = (self.purpose != Purpose::Replay).then(|| load::text(bytes)).flatten();
        match text {
            Some(text) if self.purpose == Purpose::Course || Course::could_be(&text) => {
                Ok(Self::new(Purpose::Course, path, load::handout(path, &text)?.handout()))
            }
            Some(text) if self.purpose == Purpose::Exercise || Exercise::could_be(&text) => {
                Ok(Self::new(Purpose::Exercise, path, load::exercise(path, &text)?.handout()))
            }
            _ => Ok(self.clone()),
        }
    }

    /// Its address on a site. With no site, it is the fragment alone, which can still be pasted.
    pub fn address(&self, site: &str) -> Result<String, Fault> {
        let Self { purpose, file: File { path, bytes } } = &self.without_secrets()?;
        let kind = KINDS.iter().find(|kind| kind.1 == *purpose);
        let (letter, _) = kind.ok_or(Cause::NotForLinks.at(path))?;
        let content = [path.as_bytes(), b"\n", bytes].concat();
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        let packed = packer.write_all(&content).and_then(|()| packer.finish());
        let packed = URL_SAFE_NO_PAD.encode(packed.expect("it is written to memory"));
        let fragment = format!("{OPENING}{VERSION}.{letter}.{packed}");
        if content.len() > LINK_KIBIBYTES << 10 || fragment.len() > LONGEST_LINK {
            return Err(Cause::LongLink.at(path));
        }
        Ok(format!("{}{fragment}", site.split('#').next().unwrap_or("").trim()))
    }

    /// Whether a text is meant as one.
    pub fn is_in(text: &str) -> bool {
        fragment(text).is_some_and(|it| it.starts_with(|sign: char| sign.is_ascii_digit()))
    }

    /// Reads an address, even one that a mail has folded or a sentence has ended.
    pub fn read(address: &str) -> Result<Self, Fault> {
        let broken = || Cause::BrokenLink.at(PATH);
        let fragment: String = fragment(address).ok_or_else(broken)?.split_whitespace().collect();
        let mut parts = fragment.splitn(3, '.');
        match parts.next().and_then(|version| version.parse().ok()).ok_or_else(broken)? {
            VERSION => {}
            0 => return Err(broken()),
            _ => return Err(Cause::Newer.at(PATH)),
        }
        let letter = parts.next();
        let &(_, purpose) = KINDS.iter().find(|kind| Some(kind.0) == letter).ok_or_else(broken)?;
        let packed = parts.next().unwrap_or("").trim_end_matches(['.', ',', ')', '>', '"']);
        let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| broken())?;
        let (mut content, most) = (Vec::new(), LINK_KIBIBYTES << 10);
        let unpacked = ZlibDecoder::new(&*packed).take(most as u64 + 1).read_to_end(&mut content);
        if unpacked.map_err(|_| broken())? > most {
            return Err(Cause::LongLink.at(PATH));
        }
        let end = content.iter().position(|&byte| byte == b'\n').ok_or_else(broken)?;
        Ok(Self::new(purpose, &String::from_utf8_lossy(&content[..end]), &content[end + 1..]))
    }
}
