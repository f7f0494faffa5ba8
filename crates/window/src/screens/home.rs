//! The home screen's menu: games to play, and three sections for the rest.

use egui::{Align2, Key, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, Studio};
use popwizz_text::{Language, Message, m, t};

use super::Page;
use crate::app::Go;
use crate::draw::logo;
use crate::widgets::{Menu, caption, pressed};
use crate::{form, theme};

pub const WIDTH: f32 = 400.0;
/// That of the logo and the lines under it.
pub const TITLE_HEIGHT: f32 = 156.0;
/// The entries of the longest menu.
pub const MOST_ROWS: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Learn,
    Compete,
    More,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue,
    Play,
    Bonus,
    Quest,
    Tournament,
    Section(Section),
    Back,
    Page(Page),
    Studio,
    Editor,
    LastGame,
    Language,
    Sound,
    Quit,
}

#[derive(Default)]
pub struct Home {
    menu: Menu,
    section: Option<(Section, Menu)>,
}

fn entries(section: Option<Section>, arcade: &Arcade) -> Vec<(Choice, Message)> {
    let sound = if arcade.settings().muted { m!("menu-sound-off") } else { m!("menu-sound-on") };
    let mut entries = match section {
        None => vec![
            (Choice::Continue, m!("menu-continue")),
            (Choice::Play, m!("menu-play")),
            (Choice::Bonus, m!("menu-bonus")),
            (Choice::Quest, m!("menu-quest")),
            (Choice::Section(Section::Learn), m!("menu-learn")),
            (Choice::Section(Section::Compete), m!("menu-compete")),
            (Choice::Section(Section::More), m!("menu-more")),
        ],
        Some(Section::Learn) => vec![
            (Choice::Page(Page::HowTo), m!("menu-how-to")),
            (Choice::Page(Page::Lessons), m!("menu-lessons")),
            (Choice::Studio, m!("menu-studio")),
            (Choice::Editor, m!("menu-editor")),
            (Choice::Page(Page::Files), m!("menu-files")),
        ],
        Some(Section::Compete) => vec![
            (Choice::Page(Page::Ladder), m!("menu-ladder")),
            (Choice::Page(Page::Teams), m!("menu-teams")),
            (Choice::Page(Page::TwoPlayers), m!("menu-two-players")),
            (Choice::Page(Page::Scores), m!("menu-scores")),
            (Choice::Tournament, m!("menu-tournament")),
        ],
        Some(Section::More) => vec![
            (Choice::Language, m!("menu-other-language")),
            (Choice::Sound, sound),
            (Choice::LastGame, m!("menu-last-game")),
            (Choice::Quit, m!("menu-quit")),
        ],
    };
    entries.extend(section.map(|_| (Choice::Back, m!("menu-back"))));
    entries.retain(|(choice, _)| match choice {
        Choice::Continue => arcade.game_to_continue().is_some(),
        Choice::LastGame => arcade.last_game().is_some(),
        Choice::Quit => cfg!(not(target_arch = "wasm32")),
        _ => true,
    });
    entries
}

pub fn title(ui: &Ui, rect: Rect, arcade: &Arcade, language: Language) {
    let (top, seconds) = (rect.center_top(), (ui.input(|input| input.time) % 600.0) as f32);
    logo::draw(ui.painter(), top + Vec2::Y * 36.0, 54.0 * (rect.width() / WIDTH).min(1.0), seconds);
    let best = t!(language, "home-best", score = arcade.scores().best().to_string());
    for (down, text, size, colour) in
        [(98.0, t!(language, "home-subtitle"), 17.0, theme::TEXT), (126.0, best, 14.0, theme::DIM)]
    {
        caption(ui, top + Vec2::Y * down, Align2::CENTER_CENTER, &text, theme::mono(size), colour);
    }
}

impl Home {
    pub fn is_in_section(&self) -> bool {
        self.section.is_some()
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        self.section.take_if(|_| pressed(ui, Key::Escape));
        let (section, menu) = match &mut self.section {
            Some((section, menu)) => (Some(*section), menu),
            None => (None, &mut self.menu),
        };
        let score = arcade.game_to_continue().map_or(0, |reached| reached.score).to_string();
        let label = |(choice, id)| (choice, t!(language, id, score = &score));
        let entries: Vec<_> = entries(section, arcade).into_iter().map(label).collect();
        let margin = if form::is_compact(ui) { 32.0 } else { 60.0 };
        match menu.show(ui, rect.center_top(), rect.width().min(WIDTH) - margin, &entries)? {
            Choice::Section(section) => self.section = Some((section, Menu::default())),
            Choice::Back => self.section = None,
            Choice::Sound => arcade.toggle_sound(),
            Choice::Continue => return Some(arcade.continue_game()?.into()),
            Choice::Play => return Some(arcade.new_game().into()),
            Choice::Bonus => return Some(arcade.bonus_game().into()),
            Choice::Editor => return Some(Go::Editor),
            Choice::Quest => return Some(Go::Quest),
            Choice::Tournament => return Some(Go::Tournament),
            Choice::Page(page) => return Some(Go::Lobby(page)),
            Choice::Studio => return Some(Studio::open(arcade).into()),
            Choice::LastGame => {
                return Some(Studio::watching(arcade.last_game()?.clone(), arcade).into());
            }
            Choice::Quit => return Some(Go::Quit),
            Choice::Language if language == Language::English => {
                return Some(Go::Language(Language::French));
            }
            Choice::Language => return Some(Go::Language(Language::English)),
        }
        None
    }
}
