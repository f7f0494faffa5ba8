//! The exercise that a command is given: a file, a lesson or a drill.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use popwizz_arcade::load;
use popwizz_course::{Drill, Exercise, Lesson};
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};
use crate::{files, gal_files, output};

#[derive(Args)]
pub struct Named {
    /// The exercise's file, or a lesson's name
    #[arg(value_name = "FILE")]
    pub exercise: PathBuf,
}

impl Named {
    fn built_in(&self) -> Option<Arc<Exercise>> {
        let name = self.exercise.to_str().filter(|_| !self.exercise.is_file())?;
        let lesson = Lesson::named(name).map(|lesson| Arc::clone(lesson.exercise()));
        lesson.or_else(|| Drill::named(name).map(Drill::exercise))
    }

    pub fn path(&self) -> String {
        output::name(&self.exercise)
    }

    pub fn read(&self, language: Language) -> Outcome<Arc<Exercise>> {
        if let Some(exercise) = self.built_in() {
            return Ok(exercise);
        }
        let path = self.path();
        if self.exercise.extension().is_none() && !self.exercise.exists() {
            let names = Vec::from_iter(Lesson::all().map(|lesson| lesson.name)).join(", ")
                + ", drill-1, drill-2…";
            return Err(Failure::Refused(t!(
                language,
                "check-no-lesson",
                path = path,
                names = names
            )));
        }
        match load::exercise(&path, &files::read_text(&self.exercise)?) {
            Err(_) if gal_files::is_gal(&self.exercise) => {
                Err(Failure::Refused(t!(language, "check-not-an-exercise", path = path)))
            }
            exercise => Ok(Arc::new(exercise?)),
        }
    }
}
