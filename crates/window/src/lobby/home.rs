//! The home screen's menu: games to play, and three sections for the rest.

use egui::{Align2, Key, Rect, Ui, Vec2};
use popwizz_arcade::{Arcade, LiveGame, Studio};
use popwizz_text::pacman::play::to_continue;
use popwizz_text::{Language, Message, m, t};

use super::files::FilesPage;
use super::how_to::HowToPage;
use super::lessons::CoursePage;
use super::play::PlayPage;
use super::two_players::TwoPlayersPage;
use super::work::WorkPage;
use super::{LadderPage, ScoresPage, TeamsPage};
use crate::draw::logo;
use crate::editor::EditorScreen;
use crate::quest::QuestScreen;
use crate::screen::{Context, Go, Manner, Screen};
use crate::tournament::TournamentScreen;
use crate::widgets::{Menu, caption, pressed};
use crate::{form, play, studio, theme};

pub const WIDTH: f32 = 400.0;
/// The height of the logo and the lines under it.
pub const TITLE_HEIGHT: f32 = 156.0;
/// The entries of the longest menu.
pub const MOST_ROWS: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The games to continue, when there are several.
    Continue,
    Learn,
    Compete,
    More,
}

#[derive(Clone, Copy)]
enum Choice {
    /// The game at that place among those kept.
    Continue(usize),
    Play,
    Bonus,
    Section(Section),
    Back,
    Open(fn() -> Go),
    Studio,
    LastGame,
    Language,
    Sound,
    Music,
    Motion,
    Quit,
}

#[derive(Default)]
pub struct Home {
    menu: Menu,
    section: Option<(Section, Menu)>,
}

fn entries(section: Option<Section>, arcade: &Arcade) -> Vec<(Choice, Message)> {
    let sound = if arcade.settings().muted { m!("menu-sound-off") } else { m!("menu-sound-on") };
    let music = if arcade.settings().no_music { m!("menu-music-off") } else { m!("menu-music-on") };
    let motion = if arcade.is_calm() { m!("menu-motion-calm") } else { m!("menu-motion-full") };
    let kept = arcade.games.to_continue().len();
    let mut entries = match section {
        Some(Section::Continue) => {
            (0..kept).map(|it| (Choice::Continue(it), m!("menu-continue"))).collect()
        }
        None => vec![
            match kept {
                0 | 1 => (Choice::Continue(0), m!("menu-continue")),
                _ => (Choice::Section(Section::Continue), m!("menu-continue-which")),
            },
            (Choice::Play, m!("menu-play")),
            (Choice::Bonus, m!("menu-bonus")),
            (
                Choice::Open(|| Go::to(|it| QuestScreen::new(&mut it.arcade, it.language))),
                m!("menu-quest"),
            ),
            (Choice::Section(Section::Learn), m!("menu-learn")),
            (Choice::Section(Section::Compete), m!("menu-compete")),
            (Choice::Section(Section::More), m!("menu-more")),
        ],
        Some(Section::Learn) => vec![
            (Choice::Open(|| Go::to(|_| HowToPage::default())), m!("menu-how-to")),
            (Choice::Open(|| Go::to(|it| CoursePage::new(&it.arcade))), m!("menu-lessons")),
            (Choice::Studio, m!("menu-studio")),
            (Choice::Open(|| Go::to(|_| EditorScreen::default())), m!("menu-editor")),
            (Choice::Open(|| Go::to(|_| FilesPage::default())), m!("menu-files")),
            (Choice::Open(|| Go::to(|_| WorkPage::default())), m!("menu-work")),
        ],
        Some(Section::Compete) => vec![
            (Choice::Open(|| Go::to(|it| LadderPage::new(&it.arcade))), m!("menu-ladder")),
            (Choice::Open(|| Go::to(|_| TeamsPage::default())), m!("menu-teams")),
            (Choice::Open(|| Go::to(|_| TwoPlayersPage::default())), m!("menu-two-players")),
            (Choice::Open(|| Go::to(|it| ScoresPage::new(&it.arcade))), m!("menu-scores")),
            (
                Choice::Open(|| Go::to(|it| TournamentScreen::new(&mut it.arcade, it.language))),
                m!("menu-tournament"),
            ),
        ],
        Some(Section::More) => vec![
            (Choice::Language, m!("menu-other-language")),
            (Choice::Sound, sound),
            (Choice::Music, music),
            (Choice::Motion, motion),
            (Choice::LastGame, m!("menu-last-game")),
            (Choice::Quit, m!("menu-quit")),
        ],
    };
    entries.extend(section.map(|_| (Choice::Back, m!("menu-back"))));
    entries.retain(|(choice, _)| match choice {
        Choice::Continue(_) => kept > 0,
        Choice::LastGame => arcade.games.last_game().is_some(),
        Choice::Quit => cfg!(not(target_arch = "wasm32")),
        _ => true,
    });
    entries
}

/// Whether the menu needs two columns, which leaves no room for the demo.
pub fn is_too_low(ui: &Ui) -> bool {
    ui.max_rect().height() < MOST_ROWS * Menu::row(ui)
}

fn title(ui: &Ui, rect: Rect, arcade: &Arcade, language: Language) {
    let (top, seconds) = (rect.center_top(), form::animation_seconds(ui.ctx()));
    logo::draw(ui.painter(), top + Vec2::Y * 36.0, 54.0 * (rect.width() / WIDTH).min(1.0), seconds);
    let best = t!(language, "home-best", score = arcade.games.scores().best().to_string());
    let lines =
        [(98.0, t!(language, "home-subtitle"), 17.0, theme::TEXT), (126.0, best, 14.0, theme::DIM)];
    for (down, text, size, colour) in lines.into_iter().filter(|it| it.0 + 10.0 < rect.height()) {
        caption(ui, top + Vec2::Y * down, Align2::CENTER_CENTER, &text, theme::mono(size), colour);
    }
}

impl Screen for Home {
    fn manner(&self) -> Manner {
        super::manner()
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let [_, top, rect] = super::backdrop(ui, self.section.is_some(), context);
        let Context { arcade, language, .. } = context;
        title(ui, top, arcade, *language);
        self.section.take_if(|_| pressed(ui, Key::Escape));
        let (section, menu) = match &mut self.section {
            Some((section, menu)) => (Some(*section), menu),
            None => (None, &mut self.menu),
        };
        let kept = arcade.games.to_continue();
        let label = |(choice, id)| match choice {
            Choice::Continue(place) => (choice, to_continue(&kept[place], *language)),
            _ => (choice, t!(*language, id)),
        };
        let entries: Vec<_> = entries(section, arcade).into_iter().map(label).collect();
        let margin = if form::is_compact(ui) { 32.0 } else { 60.0 };
        let columns = if is_too_low(ui) { 2 } else { 1 };
        let width = rect.width().min(WIDTH * columns as f32) - margin;
        let choice = menu.show_in_columns(ui, rect.center_top(), (width, columns), &entries)?;
        self.follow(choice, context)
    }
}

impl Home {
    fn follow(
        &mut self,
        choice: Choice,
        Context { arcade, language, .. }: &mut Context,
    ) -> Option<Go> {
        match choice {
            Choice::Section(section) => self.section = Some((section, Menu::default())),
            Choice::Back => self.section = None,
            Choice::Sound => arcade.toggle_sound(),
            Choice::Music => {
                let is_off = !arcade.settings().no_music;
                arcade.change_settings(move |settings| settings.no_music = is_off);
            }
            Choice::Motion => {
                let is_calm = !arcade.is_calm();
                arcade.change_settings(move |settings| settings.calm = Some(is_calm));
            }
            Choice::Language => {
                let is_english = *language == Language::English;
                *language = if is_english { Language::French } else { Language::English };
                let code = language.code();
                arcade.change_settings(move |settings| settings.language = Some(code.into()));
            }
            Choice::Open(go) => return Some(go()),
            Choice::Quit => return Some(Go::Quit),
            Choice::Play => return self.leave_for(Go::to(|_| PlayPage::default())),
            Choice::Bonus => return self.leave_for(play::start(LiveGame::bonus_alone)),
            Choice::Studio => return self.leave_for(studio::open(Studio::open)),
            Choice::Continue(place) => {
                let game = arcade.games.resume(place, &mut arcade.core)?;
                return self.leave_for(play::start(|_| game));
            }
            Choice::LastGame => {
                let recording = arcade.games.last_game()?.clone();
                return self.leave_for(studio::open(|core| Studio::watching(recording, core)));
            }
        }
        None
    }

    /// After a game or the studio, the home screen offers to play.
    fn leave_for(&mut self, go: Go) -> Option<Go> {
        *self = Self::default();
        Some(go)
    }
}
