//! The list of lessons.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, Studio};
use popwizz_pacman::Lesson;
use popwizz_text::{Language, pacman, t};

use super::Page;
use crate::app::Go;
use crate::draw::sprites;
use crate::theme;
use crate::widgets::{Menu, caption, paragraph};

pub fn show(
    ui: &Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let intro = paragraph(
        ui,
        room.min,
        Align2::LEFT_TOP,
        &t!(language, "lessons-intro"),
        theme::text(15.0),
        theme::TEXT,
        room.width(),
    );
    let top = room.with_min_y(intro.bottom() + 14.0).center_top();
    let lessons = Lesson::ALL.map(|lesson| (Some(lesson), pacman::lesson_title(&lesson, language)));
    let entries: Vec<_> = lessons.into_iter().chain([(None, t!(language, "menu-back"))]).collect();
    let chosen = menu.show(ui, top, room.width(), &entries);
    for (index, lesson) in Lesson::ALL.iter().enumerate() {
        let at = top + Vec2::new(room.width() / 2.0 - 44.0, Menu::ROW * (index as f32 + 0.5));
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
        if best >= lesson.target() {
            sprites::sparkle(ui.painter(), at + Vec2::X * 20.0, 11.0, theme::GOOD);
        }
    }
    if let Some(lesson) = Lesson::ALL.get(menu.selected()) {
        let at = room.left_top()
            + Vec2::Y * (top.y - room.top() + Menu::ROW * entries.len() as f32 + 14.0);
        paragraph(
            ui,
            at,
            Align2::LEFT_TOP,
            &pacman::lesson_brief(lesson, language),
            theme::text(15.0),
            theme::DIM,
            room.width(),
        );
    }
    Some(chosen?.map_or(Go::Lobby(Page::Home), |lesson| Studio::teaching(lesson, arcade).into()))
}
