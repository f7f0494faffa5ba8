//! `popwizz link` and `popwizz open`.

use std::path::{Path, PathBuf};

use clap::Args;
use popwizz_arcade::{Challenge, File, Link, News, Opening, Options, Purpose, decode, load};
use popwizz_text::{Language, t};

use crate::failure::Outcome;
use crate::{files, output, screen};

#[derive(Args)]
pub struct Make {
    /// The file; an exercise or a course goes without its solution and its hidden tests
    file: PathBuf,
    /// The address of a Popwizz site (default: POPWIZZ_SITE)
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

#[derive(Args)]
pub struct Open {
    /// A link, or a file as if it were dropped on the window
    #[arg(value_name = "FILE")]
    what: PathBuf,
}

fn read(path: &Path) -> Outcome<File> {
    Ok(File { path: path.display().to_string(), bytes: files::read(path, files::limit_for(path))? })
}

impl Make {
    pub fn run(self, language: Language) -> Outcome {
        let site = self.site.unwrap_or_else(screen::site);
        let mut link = Link::of_file(&read(&self.file)?)?;
        if let Link { purpose: Purpose::Course, file: File { bytes, .. } } = &mut link {
            *bytes = files::course(&self.file, &decode(bytes).text)?.handout().into();
        }
        if let Link { purpose: Purpose::Replay, file: File { path, bytes } } = &mut link {
            *bytes = output::replay(&load::replay(path, bytes)?, language);
        }
        let address = link.address(&site)?;
        output::bytes(format!("{address}\n").as_bytes())?;
        if site.is_empty() {
            output::notice(&t!(language, "link-no-site"));
        }
        Ok(())
    }
}

impl Open {
    pub fn run(self, language: Language) -> Outcome {
        let opening = match self.what.to_str().filter(|text| Link::is_in(text)).map(Link::read) {
            Some(Ok(Link { purpose: Purpose::Challenge, file })) => {
                Opening::Challenge(Challenge::read(&file.bytes)?)
            }
            Some(link) => Opening::News(News::Linked(link?)),
            None => Opening::News(News::Opened(Purpose::Any, read(&self.what)?)),
        };
        screen::open_studio(Options { opening, ..Options::default() }, language)
    }
}
