//! `league --worksheet`: the marks that ranks earn, as a worksheet to upload.

use std::path::Path;

use popwizz_course::class::{Contender, Grade, Placed};
use popwizz_league::Results;
use popwizz_text::{Language, league as words, t};

use crate::destination::{Destination, Kind, Overwrite};
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::worksheet::Downloaded;

/// Who is to be marked, and where the marks go.
pub struct Marks {
    downloaded: Downloaded,
    class: Vec<Contender>,
    destination: Destination,
    path: String,
}

impl Marks {
    /// Refuses, before any game, a class that ranks cannot mark.
    pub fn claim(
        downloaded: Downloaded,
        class: Vec<Contender>,
        path: &Path,
        overwrite: Overwrite,
        language: Language,
    ) -> Outcome<Self> {
        if class.iter().filter(|it| it.entry.is_ok()).count() < 2 {
            return Err(Failure::Refused(t!(language, "league-marks-too-few")));
        }
        let destination = overwrite.claim(path, Kind::Worksheet)?;
        Ok(Self { downloaded, class, destination, path: output::name(path) })
    }

    pub fn write(&self, results: &Results, language: Language) -> Outcome {
        let class = Placed::all(&self.class, results);
        let grades = class.iter().map(|placed| Grade {
            student: &placed.contender.student,
            share: placed.share.as_ref().ok().copied(),
            comment: words::comment(placed, results, language),
        });
        let filled = self.downloaded.fill(&Vec::from_iter(grades));
        self.destination.write(filled.text.as_bytes())?;
        words::marks(&class, results, &filled, language).iter().for_each(|it| output::notice(it));
        output::notice(&t!(language, "league-marks-written", path = &self.path));
        Ok(())
    }

    /// Says that there are none, after Ctrl-C.
    pub fn give_up(&self, language: Language) {
        output::notice(&t!(language, "league-marks-interrupted", path = &self.path));
    }
}
