//! Moodle's grading worksheet: the file that was downloaded, and the one to upload.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use popwizz_course::class::{Filled, Grade, Upload, Worksheet};
use popwizz_text::{Language, course as words};

use crate::failure::{Failure, Outcome};
use crate::tables::inert;
use crate::{files, output, seal};

/// A worksheet, and when it left Moodle.
pub struct Downloaded {
    pub worksheet: Worksheet,
    date: Option<String>,
}

impl Downloaded {
    pub fn read(path: &Path, language: Language) -> Outcome<Self> {
        // A file that is replaced in between then has too early a date, which is the safe side.
        let date = earliest_date(path);
        let worksheet = Worksheet::read(&files::read_text(path)?).map_err(|error| {
            Failure::Refused(words::worksheet_error(&error, &output::name(path), language))
        })?;
        Ok(Self { worksheet, date })
    }

    /// The worksheet to upload, for a `Destination` of the kind `Worksheet`.
    pub fn fill(&self, grades: &[Grade]) -> Filled {
        let upload = Upload { downloaded: self.date.as_deref(), seal: seal::BLANK, inert };
        self.worksheet.fill(grades, &upload)
    }
}

/// The earliest date that a file has, in ISO 8601. Saving it again changes only one of them.
fn earliest_date(path: &Path) -> Option<String> {
    let found = path.metadata().ok().filter(|it| it.is_file())?;
    let date = found.created().into_iter().fold(found.modified().ok()?, Ord::min);
    Some(humantime::format_rfc3339_seconds(date.min(SystemTime::now()).max(UNIX_EPOCH)).to_string())
}
