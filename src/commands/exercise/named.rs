//! The exercise or the course that a command is given: a file, or a built-in one.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use popwizz_arcade::load;
use popwizz_course::{Course, Exercise, Lesson};
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};
use crate::{files, gal_files, output};

#[derive(Args)]
pub struct Named {
    /// The file of an exercise or of a course, or a lesson's name
    #[arg(value_name = "FILE")]
    pub exercise: PathBuf,
}

pub enum Subject {
    Exercise(Arc<Exercise>),
    Course(Arc<Course>),
}

impl Named {
    fn built_in(&self) -> Option<Subject> {
        let name = self.exercise.to_str().filter(|_| !self.exercise.is_file())?;
        let course = || (name == Course::BUILT_IN).then(|| Arc::clone(Course::built_in()));
        Course::built_in_exercise(name)
            .map(Subject::Exercise)
            .or_else(|| course().map(Subject::Course))
    }

    pub fn path(&self) -> String {
        output::name(&self.exercise)
    }

    /// Each of its exercises, and what messages call it.
    pub fn exercises<'a>(
        &self,
        subject: &'a Subject,
    ) -> impl Iterator<Item = (String, &'a Arc<Exercise>)> {
        match subject {
            Subject::Exercise(exercise) => vec![(self.path(), exercise)],
            Subject::Course(course) => {
                let name = |entry: &str| format!("{} ({entry})", self.path());
                course.entries.iter().map(|entry| (name(&entry.name), &entry.exercise)).collect()
            }
        }
        .into_iter()
    }

    /// One exercise.
    pub fn read(&self, language: Language) -> Outcome<Arc<Exercise>> {
        let Subject::Exercise(exercise) = self.subject(language)? else {
            let refusal = t!(language, "course-not-one-exercise", path = self.path());
            return Err(Failure::Refused(refusal));
        };
        Ok(exercise)
    }

    pub fn subject(&self, language: Language) -> Outcome<Subject> {
        if let Some(subject) = self.built_in() {
            return Ok(subject);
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
        let text = files::read_text(&self.exercise)?;
        if Course::could_be(&text) {
            return Ok(Subject::Course(Arc::new(files::course(&self.exercise, &text)?)));
        }
        match load::exercise(&path, &text) {
            Err(_) if gal_files::is_gal(&self.exercise) => {
                Err(Failure::Refused(t!(language, "check-not-an-exercise", path = path)))
            }
            exercise => Ok(Subject::Exercise(Arc::new(exercise?))),
        }
    }
}
