//! The home screen's menu.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_text::{Language, t};

use super::Page;
use crate::app::Go;
use crate::arcade::Arcade;
use crate::draw::logo;
use crate::studio::Studio;
use crate::theme;
use crate::widgets::{Menu, caption};

pub const WIDTH: f32 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Quest,
    Tournament,
    Page(Page),
    Studio,
    LastGame,
    Language,
    Sound,
    Quit,
}

pub fn show(ui: &Ui, rect: Rect, menu: &mut Menu, arcade: &mut Arcade) -> Option<Go> {
    let language = arcade.language;
    let entries = [
        (Choice::Play, "menu-play"),
        (Choice::Quest, "menu-quest"),
        (Choice::Tournament, "menu-tournament"),
        (Choice::Page(Page::HowTo), "menu-how-to"),
        (Choice::Page(Page::Scores), "menu-scores"),
        (Choice::Page(Page::Lessons), "menu-lessons"),
        (Choice::Studio, "menu-studio"),
        (Choice::LastGame, "menu-last-game"),
        (Choice::Page(Page::Files), "menu-files"),
        (Choice::Language, "menu-other-language"),
        (Choice::Sound, if arcade.settings.muted { "menu-sound-off" } else { "menu-sound-on" }),
        (Choice::Quit, "menu-quit"),
    ];
    let is_offered = |choice: Choice| match choice {
        Choice::LastGame => arcade.last_game.is_some(),
        Choice::Quit => cfg!(not(target_arch = "wasm32")),
        _ => true,
    };
    let entries = entries.into_iter().filter(|entry| is_offered(entry.0));
    let entries: Vec<_> = entries.map(|(choice, id)| (choice, t!(language, id))).collect();
    let top = rect.center() - Vec2::Y * (entries.len() as f32 * Menu::ROW + 160.0) / 2.0;
    logo::draw(
        ui.painter(),
        top + Vec2::Y * 36.0,
        54.0,
        (ui.input(|input| input.time) % 600.0) as f32,
    );
    caption(
        ui,
        top + Vec2::Y * 98.0,
        Align2::CENTER_CENTER,
        &t!(language, "home-subtitle"),
        theme::mono(17.0),
        theme::TEXT,
    );
    let best = t!(language, "home-best", score = arcade.scores.best().to_string());
    caption(ui, top + Vec2::Y * 126.0, Align2::CENTER_CENTER, &best, theme::mono(14.0), theme::DIM);
    match menu.show(ui, top + Vec2::Y * 156.0, WIDTH - 60.0, &entries)? {
        Choice::Play => return Some(Go::NewGame),
        Choice::Quest => return Some(Go::Quest),
        Choice::Tournament => return Some(Go::Tournament),
        Choice::Page(page) => return Some(Go::Lobby(page)),
        Choice::Studio => return Some(Go::Studio(Box::new(Studio::fresh(arcade)))),
        Choice::LastGame => {
            return Some(Go::Studio(Box::new(Studio::watching(arcade.last_game.clone()?))));
        }
        Choice::Quit => return Some(Go::Quit),
        Choice::Sound => arcade.toggle_sound(),
        Choice::Language => {
            let other =
                if language == Language::English { Language::French } else { Language::English };
            arcade.set_language(other);
            arcade.change_settings(|settings| settings.language = Some(other));
        }
    }
    None
}
