//! The lessons' titles and briefs.

use popwizz_pacman::Lesson;

use crate::{Language, Message, t};

/// A lesson's number and name.
pub fn lesson_title(lesson: &Lesson, language: Language) -> String {
    t!(language, Message::composed(&format!("lesson-{}-title", lesson.name)))
}

/// What a lesson asks, and the words that it teaches.
pub fn lesson_brief(lesson: &Lesson, language: Language) -> String {
    t!(language, Message::composed(&format!("lesson-{}-brief", lesson.name)))
}
