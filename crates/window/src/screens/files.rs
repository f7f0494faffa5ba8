//! Loading the player's own files.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_pacman::{Setup, builtin};
use popwizz_text::t;

use super::Page;
use crate::Purpose;
use crate::app::Go;
use crate::arcade::Arcade;
use crate::import::file_name;
use crate::theme;
use crate::widgets::{self, Menu, paragraph};

#[derive(Clone, Copy)]
enum Choice {
    Open(Purpose),
    Reset,
    Back,
}

pub fn show(ui: &Ui, room: Rect, menu: &mut Menu, arcade: &mut Arcade) -> Option<Go> {
    let language = arcade.language;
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
        (Choice::Open(Purpose::Bots), "files-bots"),
        (Choice::Open(Purpose::Spells), "files-spells"),
        (Choice::Open(Purpose::Ghosts), "files-ghosts"),
        (Choice::Open(Purpose::Player), "files-player"),
        (Choice::Open(Purpose::Maze), "files-maze"),
        (Choice::Open(Purpose::World), "files-world"),
        (Choice::Open(Purpose::Rules), "files-rules"),
        (Choice::Open(Purpose::Replay), "files-replay"),
        (Choice::Reset, "files-reset"),
        (Choice::Back, "menu-back"),
    ]
    .map(|(choice, id)| (choice, t!(language, id)));
    let top = room.with_min_y(intro.bottom() + 14.0).center_top();
    let names = own_files(&arcade.setup, &t!(language, "files-own-rules"));
    let loaded = if names.is_empty() {
        t!(language, "files-none")
    } else {
        t!(language, "files-loaded", names = names.join(", "))
    };
    let at = room.left_bottom() - Vec2::Y * 42.0;
    widgets::excerpt(ui, at, &loaded, theme::text(15.0), theme::CYAN, room.width(), 2);
    match menu.show(ui, top, 480.0, &entries)? {
        Choice::Open(purpose) => arcade.host.pick(purpose),
        Choice::Reset => arcade.setup = Setup::default(),
        Choice::Back => return Some(Go::Lobby(Page::Home)),
    }
    None
}

fn own_files<'a>(setup: &'a Setup, rules: &'a str) -> Vec<String> {
    let sources = setup.scripts().map(|(_, script)| script.source().name.as_str());
    let mazes = setup.mazes().iter().map(|maze| maze.name.as_str());
    let world = setup.world.iter().map(|world| world.name.as_str());
    let own = sources
        .chain(mazes)
        .chain(world)
        .filter(|name| !name.starts_with(builtin::PREFIX))
        .map(file_name);
    let mut names: Vec<_> = own
        .chain((setup.rules != Default::default()).then_some(rules))
        .map(str::to_owned)
        .collect();
    names.sort();
    names.dedup();
    names
}
