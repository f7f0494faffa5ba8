//! Loading the player's own files.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::Purpose;
use popwizz_pacman::Role;
use popwizz_text::{Message, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::theme;
use crate::widgets::{self, Menu};

#[derive(Clone, Copy)]
enum Choice {
    Open(Purpose),
    Reset,
    Back,
}

#[derive(Default)]
pub struct FilesPage {
    menu: Menu,
}

impl Page for FilesPage {
    const SIZE: Vec2 = vec2(760.0, 660.0);
    const TITLE: Message = m!("menu-files");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let top = super::intro(ui, room, &t!(language, "files-intro"));
        let entries = [
            (Choice::Open(Purpose::Cast(Role::Bot)), m!("files-bots")),
            (Choice::Open(Purpose::Cast(Role::Spell)), m!("files-spells")),
            (Choice::Open(Purpose::Cast(Role::Ghost)), m!("files-ghosts")),
            (Choice::Open(Purpose::Cast(Role::Player)), m!("files-player")),
            (Choice::Open(Purpose::Maze), m!("files-maze")),
            (Choice::Open(Purpose::World), m!("files-world")),
            (Choice::Open(Purpose::Rules), m!("files-rules")),
            (Choice::Open(Purpose::Genes), m!("files-genes")),
            (Choice::Open(Purpose::Replay), m!("files-replay")),
            (Choice::Reset, m!("files-reset")),
            (Choice::Back, m!("menu-back")),
        ]
        .map(|(choice, id)| (choice, t!(language, id)));
        let (own_rules, (mut names, has_own_rules)) =
            (t!(language, "files-own-rules"), arcade.files_in_use());
        names.extend(has_own_rules.then_some(&*own_rules));
        let loaded = if names.is_empty() {
            t!(language, "files-none")
        } else {
            t!(language, "files-loaded", names = names.join(", "))
        };
        let at = top + Vec2::new(-room.width() / 2.0, Menu::row(ui) * entries.len() as f32 + 10.0);
        ui.expand_to_include_y(at.y + 40.0);
        widgets::excerpt(ui, at, &loaded, theme::text(15.0), theme::CYAN, room.width(), 2);
        match self.menu.show(ui, top, room.width().min(480.0), &entries)? {
            Choice::Open(purpose) => arcade.host.pick(purpose),
            Choice::Reset => arcade.reset_lineup(),
            Choice::Back => return Some(Go::Back),
        }
        None
    }
}
