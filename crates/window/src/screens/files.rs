//! Loading the player's own files.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, Purpose};
use popwizz_pacman::Role;
use popwizz_text::{Language, m, t};

use super::Page;
use crate::app::Go;
use crate::theme;
use crate::widgets::{self, Menu, paragraph};

#[derive(Clone, Copy)]
enum Choice {
    Open(Purpose),
    Reset,
    Back,
}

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
        &t!(language, "files-intro"),
        theme::text(15.0),
        theme::TEXT,
        room.width(),
    );
    let entries = [
        (Choice::Open(Purpose::Cast(Role::Bot)), m!("files-bots")),
        (Choice::Open(Purpose::Cast(Role::Spell)), m!("files-spells")),
        (Choice::Open(Purpose::Cast(Role::Ghost)), m!("files-ghosts")),
        (Choice::Open(Purpose::Cast(Role::Player)), m!("files-player")),
        (Choice::Open(Purpose::Maze), m!("files-maze")),
        (Choice::Open(Purpose::World), m!("files-world")),
        (Choice::Open(Purpose::Rules), m!("files-rules")),
        (Choice::Open(Purpose::Replay), m!("files-replay")),
        (Choice::Reset, m!("files-reset")),
        (Choice::Back, m!("menu-back")),
    ]
    .map(|(choice, id)| (choice, t!(language, id)));
    let top = room.with_min_y(intro.bottom() + 14.0).center_top();
    let (own_rules, (mut names, has_own_rules)) =
        (t!(language, "files-own-rules"), arcade.files_in_use());
    names.extend(has_own_rules.then_some(&*own_rules));
    let loaded = if names.is_empty() {
        t!(language, "files-none")
    } else {
        t!(language, "files-loaded", names = names.join(", "))
    };
    let at = room.left_bottom() - Vec2::Y * 42.0;
    widgets::excerpt(ui, at, &loaded, theme::text(15.0), theme::CYAN, room.width(), 2);
    match menu.show(ui, top, 480.0, &entries)? {
        Choice::Open(purpose) => arcade.host.pick(purpose),
        Choice::Reset => arcade.reset_lineup(),
        Choice::Back => return Some(Go::Lobby(Page::Home)),
    }
    None
}
