//! The list of lessons.

use egui::{Rect, Ui};
use popwizz_arcade::{Arcade, Studio};
use popwizz_pacman::Lesson;
use popwizz_text::{Language, pacman, t};

use super::Page;
use crate::app::Go;
use crate::widgets::Menu;

pub fn show(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let top = super::intro(ui, room, &t!(language, "lessons-intro"));
    let lessons = Lesson::ALL.map(|lesson| (Some(lesson), pacman::lesson_title(&lesson, language)));
    let entries: Vec<_> = lessons.into_iter().chain([(None, t!(language, "menu-back"))]).collect();
    let chosen = menu.show(ui, top, room.width(), &entries);
    for (index, lesson) in Lesson::ALL.iter().enumerate() {
        let (best, target) =
            (arcade.settings().lessons.get(lesson.name).copied().unwrap_or(0), lesson.target());
        super::tally(ui, room, top, index, &format!("{best}/{target}"), best >= target);
    }
    if let Some(lesson) = Lesson::ALL.get(menu.selected()) {
        super::footnote(ui, room, top, entries.len(), &pacman::lesson_brief(lesson, language));
    }
    Some(chosen?.map_or(Go::Lobby(Page::Home), |lesson| Studio::teaching(lesson, arcade).into()))
}
