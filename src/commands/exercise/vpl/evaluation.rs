//! `popwizz exercise check --format vpl`. The student may read all that it prints, errors too.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use popwizz_arcade::load;
use popwizz_course::Exercise;
use popwizz_course::class::{Item, Marked, Pile, Roll};
use popwizz_text::course::{roll_error, vpl};
use popwizz_text::{Language, printable, t};
use walkdir::WalkDir;

use crate::commands::exercise::named::Named;
use crate::failure::{Failure, Outcome};
use crate::{files, output, submissions};

/// All that is in a folder so named is one student's, whatever it is called.
const MOODLES_FOLDER: &str = "VPL_1_assignsubmission_file";

/// Prints the comments and the grade of those files, or a comment on why it cannot.
pub fn evaluate(named: &Named, paths: &[PathBuf], language: Language) -> Outcome {
    match report(named, paths, language) {
        Ok(report) => Ok(output::bytes(report.as_bytes())?),
        Err(why) => {
            output::bytes(vpl::comments(&why).as_bytes())?;
            Err(Failure::Refused(why))
        }
    }
}

fn report(named: &Named, paths: &[PathBuf], language: Language) -> Result<String, String> {
    let exercise = &Arc::new(exercise(named, language)?);
    let pile = Pile {
        folder: String::new(),
        name: MOODLES_FOLDER.to_owned(),
        items: paths.iter().flat_map(|path| items(path)).collect(),
        holds_files: true,
    };
    let roll = Roll::call(vec![pile], None, None, load::text);
    let students = roll.map_err(|error| roll_error(&error, language))?.students.into_iter();
    let stem = named.exercise.file_stem().unwrap_or_default().to_string_lossy();
    let marked = students.map(|student| Marked::new(student, exercise, &stem, load::text));
    Ok(marked.map(|marked| vpl::report(&marked, exercise, language)).collect())
}

/// Out of the activity's maximum, if it has one.
fn exercise(named: &Named, language: Language) -> Result<Exercise, String> {
    // The true error may quote the solution or a hidden test.
    let unreadable = |_| t!(language, "vpl-bad-exercise", path = named.path());
    let mut exercise = Arc::unwrap_or_clone(named.read(language).map_err(unreadable)?);
    if exercise.hidden_tests > 0 {
        return Err(t!(language, "grade-handout", path = named.path()));
    }
    if let Some(value) = std::env::var_os("VPL_GRADEMAX").filter(|value| !value.is_empty()) {
        let value = value.to_string_lossy();
        // A French Moodle may write its own decimal mark.
        let maximum = value.trim().replace(',', ".").parse().ok();
        exercise.out_of = maximum
            .filter(|&it: &f64| it > 0.0 && (it * 100.0).is_finite())
            .ok_or_else(|| t!(language, "vpl-bad-maximum", value = printable(&value)))?;
    }
    Ok(exercise)
}

/// A file, or those of a folder, but never the exercise's own. One that is missing is unreadable.
fn items(given: &Path) -> Vec<Item> {
    let base = match given {
        _ if given.is_dir() => given,
        _ if given.is_absolute() => given.parent().unwrap_or(given),
        _ => Path::new(""),
    };
    let item =
        |path: PathBuf| submissions::item(path.clone(), path.strip_prefix(base).unwrap_or(&path));
    let found =
        WalkDir::new(given).sort_by_file_name().into_iter().filter_map(|entry| match entry {
            Ok(entry) => Some(entry.into_path()).filter(|it| it.is_file() && !files::is_in_use(it)),
            Err(error) => error.path().map(Path::to_owned),
        });
    found.map(item).collect()
}
