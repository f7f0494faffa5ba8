//! Exercises, their marking, the built-in course, and a class's files.

mod answers;
mod class;
mod copies;
mod courses;
mod demands;
mod file;
mod hints;
mod languages;
mod lessons;
mod marking;
mod stories;
mod worksheet;

use std::sync::Arc;

use popwizz_course::{Exercise, Marking};
use popwizz_gal::Job;

fn mark(exercise: &Arc<Exercise>, text: &str) -> Marking {
    Marking::new(Arc::clone(exercise), exercise.answer("a.gal", text).unwrap()).finished()
}
