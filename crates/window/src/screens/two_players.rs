//! Before a game for two: the keys, and the choice of a ghost.

use egui::{Rect, Ui};
use popwizz_arcade::Arcade;
use popwizz_text::pacman::play::RIVALS;
use popwizz_text::{Language, t};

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
    let intro = format!("{}\n\n{}", t!(language, "two-intro"), t!(language, "two-choose"));
    let ghosts = RIVALS.map(|(ghost, label)| (Some(ghost), t!(language, label)));
    let entries: Vec<_> = ghosts.into_iter().chain([(None, t!(language, "menu-back"))]).collect();
    let top = super::intro(ui, room, &intro);
    ui.expand_to_include_y(top.y + Menu::row(ui) * entries.len() as f32);
    let chosen = menu.show(ui, top, room.width().min(380.0), &entries)?;
    Some(chosen.map_or(Go::Lobby(Page::Home), |ghost| arcade.two_players(ghost, None).into()))
}
