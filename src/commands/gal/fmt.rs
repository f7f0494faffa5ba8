//! `popwizz gal fmt`

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use popwizz_arcade::{Cause, Decoded, decode, load};
use popwizz_gal::Lines;
use popwizz_text::{Language, gal, harmless_source, t};

use super::{for_each_file, is_standard_input, read};
use crate::failure::{Failure, Outcome};
use crate::{files, output};

#[derive(Args)]
pub struct Fmt {
    /// The .gal files, or folders of them; `-` reads standard input and prints the result
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write nothing, and fail if a file is not formatted
    #[arg(long)]
    check: bool,
}

impl Fmt {
    pub fn run(self, language: Language) -> Outcome {
        for_each_file(&self.files, language, |path| self.file(&path?, language))
    }

    fn file(&self, path: &Path, language: Language) -> Outcome {
        let name = output::name(path);
        let bytes = read(path)?;
        let Decoded { text, encoding, .. } = decode(&bytes);
        let formatted = popwizz_gal::format(&text).map_err(|errors| {
            if !load::is_text(&text) {
                return Cause::NotText.at(&name).into();
            }
            output::notice(&(gal::render(&errors, &name, &text, language, true) + "\n"));
            Failure::Refused(t!(language, "gal-fmt-untouched", path = &*name))
        })?;
        let prints = is_standard_input(path) && !self.check;
        if formatted == text && !prints {
            return Ok(());
        }
        if self.check {
            let same = text.bytes().zip(formatted.bytes()).take_while(|(a, b)| a == b).count();
            let (line, _) = Lines::new(&text).position(same as u32);
            output::notice(&t!(language, "gal-fmt-needed", path = name, line = line));
            return Err(Failure::Reported);
        }

        let mark = &bytes[..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length)];
        let as_saved = |text| [mark, &encode(text, encoding)].concat();
        if as_saved(&text) != bytes {
            let message = t!(language, "gal-fmt-encoding", path = name, encoding = encoding.name());
            return Err(Failure::Refused(message));
        }
        if prints && std::io::stdout().is_terminal() {
            return Ok(output::bytes(harmless_source(&formatted).as_bytes())?);
        }
        if prints {
            return Ok(output::bytes(&as_saved(&formatted))?);
        }
        Ok(files::revise(path, &as_saved(&formatted))?)
    }
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}
