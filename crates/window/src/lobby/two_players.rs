//! Before a game for two: the keys, and the choice of a ghost.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::LiveGame;
use popwizz_text::pacman::play::RIVALS;
use popwizz_text::{Message, m, t};

use super::Page;
use crate::play;
use crate::screen::{Context, Go};
use crate::widgets::Menu;

#[derive(Default)]
pub struct TwoPlayersPage {
    menu: Menu,
}

impl Page for TwoPlayersPage {
    const SIZE: Vec2 = vec2(600.0, 400.0);
    const TITLE: Message = m!("menu-two-players");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let language = context.language;
        let intro = format!("{}\n\n{}", t!(language, "two-intro"), t!(language, "two-choose"));
        let ghosts = RIVALS.map(|(ghost, label)| (Some(ghost), t!(language, label)));
        let entries: Vec<_> =
            ghosts.into_iter().chain([(None, t!(language, "menu-back"))]).collect();
        let top = super::intro(ui, room, &intro);
        ui.expand_to_include_y(top.y + Menu::row(ui) * entries.len() as f32);
        let chosen = self.menu.show(ui, top, room.width().min(380.0), &entries)?;
        Some(chosen.map_or(Go::Back, |ghost| {
            play::start(move |core| LiveGame::for_two(ghost, None, core)).instead()
        }))
    }
}
