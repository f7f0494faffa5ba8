//! The home screen's menu.

use egui::{Align2, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, Studio};
use popwizz_text::{Language, m, t};

use super::Page;
use crate::app::Go;
use crate::draw::logo;
use crate::theme;
use crate::widgets::{Menu, caption};

pub const WIDTH: f32 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue,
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

pub fn show(
    ui: &Ui,
    rect: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let entries = [
        (Choice::Continue, m!("menu-continue")),
        (Choice::Play, m!("menu-play")),
        (Choice::Quest, m!("menu-quest")),
        (Choice::Tournament, m!("menu-tournament")),
        (Choice::Page(Page::HowTo), m!("menu-how-to")),
        (Choice::Page(Page::Scores), m!("menu-scores")),
        (Choice::Page(Page::Lessons), m!("menu-lessons")),
        (Choice::Studio, m!("menu-studio")),
        (Choice::LastGame, m!("menu-last-game")),
        (Choice::Page(Page::Files), m!("menu-files")),
        (Choice::Language, m!("menu-other-language")),
        (
            Choice::Sound,
            if arcade.settings().muted { m!("menu-sound-off") } else { m!("menu-sound-on") },
        ),
        (Choice::Quit, m!("menu-quit")),
    ];
    let is_offered = |choice: Choice| match choice {
        Choice::Continue => arcade.game_to_continue().is_some(),
        Choice::LastGame => arcade.last_game().is_some(),
        Choice::Quit => cfg!(not(target_arch = "wasm32")),
        _ => true,
    };
    let entries = entries.into_iter().filter(|entry| is_offered(entry.0));
    let score = arcade.game_to_continue().map_or(0, |reached| reached.score).to_string();
    let entries: Vec<_> =
        entries.map(|(choice, id)| (choice, t!(language, id, score = &score))).collect();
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
    let best = t!(language, "home-best", score = arcade.scores().best().to_string());
    caption(ui, top + Vec2::Y * 126.0, Align2::CENTER_CENTER, &best, theme::mono(14.0), theme::DIM);
    Some(match menu.show(ui, top + Vec2::Y * 156.0, WIDTH - 60.0, &entries)? {
        Choice::Continue => arcade.continue_game()?.into(),
        Choice::Play => arcade.new_game().into(),
        Choice::Quest => Go::Quest,
        Choice::Tournament => Go::Tournament,
        Choice::Page(page) => Go::Lobby(page),
        Choice::Studio => Studio::open(arcade).into(),
        Choice::LastGame => Studio::watching(arcade.last_game()?.clone(), arcade).into(),
        Choice::Quit => Go::Quit,
        Choice::Language if language == Language::English => Go::Language(Language::French),
        Choice::Language => Go::Language(Language::English),
        Choice::Sound => {
            arcade.toggle_sound();
            return None;
        }
    })
}
