//! The list of lessons.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, Studio};
use popwizz_pacman::Lesson;
use popwizz_text::{Language, pacman, t};

use super::Page;
use crate::app::Go;
use crate::draw::sprites;
use crate::widgets::{Menu, caption, paragraph};
use crate::{form, theme};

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
    let (row, margin) = (Menu::row(ui), if form::is_compact(ui) { 10.0 } else { 44.0 });
    for (index, lesson) in Lesson::ALL.iter().enumerate() {
        let at = top + Vec2::new(room.width() / 2.0 - margin, row * (index as f32 + 0.5));
        let best = arcade.settings().lessons.get(lesson.name).copied().unwrap_or(0);
        let colour = if best >= lesson.target() { theme::GOOD } else { theme::DIM };
        caption(
            ui,
            at,
            Align2::RIGHT_CENTER,
            &format!("{best}/{}", lesson.target()),
            theme::mono(14.0),
            colour,
        );
        if best >= lesson.target() && !form::is_compact(ui) {
            sprites::sparkle(ui.painter(), at + Vec2::X * 20.0, 11.0, theme::GOOD);
        }
    }
    if let Some(lesson) = Lesson::ALL.get(menu.selected()) {
        let at =
            room.left_top() + Vec2::Y * (top.y - room.top() + row * entries.len() as f32 + 14.0);
        let brief = paragraph(
            ui,
            at,
            Align2::LEFT_TOP,
            &pacman::lesson_brief(lesson, language),
            theme::text(15.0),
            theme::DIM,
            room.width(),
        );
        ui.expand_to_include_y(brief.bottom());
    }
    Some(chosen?.map_or(Go::Lobby(Page::Home), |lesson| Studio::teaching(lesson, arcade).into()))
}
