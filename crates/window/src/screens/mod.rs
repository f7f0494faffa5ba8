//! The lobby: the home screen and its pages, with the autopilot playing behind them.

mod demo;
mod files;
mod home;
mod how_to;
mod lessons;
mod scores;

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use popwizz_arcade::Arcade;
use popwizz_text::pacman::play::{Cap, MENU_KEYS};
use popwizz_text::{Language, m, t};

use crate::app::Go;
use crate::theme;
use crate::widgets::{self, Menu, caption, pressed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    HowTo,
    Scores,
    Lessons,
    Files,
}

pub(crate) struct Lobby {
    page: Page,
    demo: demo::Demo,
    home_menu: Menu,
    page_menu: Menu,
}

impl Lobby {
    pub fn new(arcade: &mut Arcade) -> Self {
        let demo = demo::Demo::new(arcade.host.fresh_seed());
        Self { page: Page::Home, demo, home_menu: Menu::default(), page_menu: Menu::default() }
    }

    pub fn open(&mut self, page: Page) {
        if page != self.page {
            self.page_menu = Menu::default();
        }
        self.page = page;
    }

    /// After a game, the home screen offers to continue it or to play another.
    pub fn select_first(&mut self) {
        self.home_menu = Menu::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        ui.ctx().request_repaint();
        let screen = ui.max_rect();
        let (body, hints) = screen.split_top_bottom_at_y(screen.bottom() - 34.0);
        let (side, stage) = body.split_left_right_at_x(body.left() + home::WIDTH);
        self.demo.show(ui, stage.shrink(12.0), seconds, language);
        if pressed(ui, Key::M) {
            arcade.toggle_sound();
        }
        let back = (self.page != Page::Home).then_some((Cap::ESCAPE, m!("hint-back")));
        widgets::key_hints(
            ui,
            hints.center(),
            &[&MENU_KEYS[..], back.as_slice()].concat(),
            language,
        );
        let menu = &mut self.page_menu;
        match self.page {
            Page::Home => home::show(ui, side, &mut self.home_menu, arcade, language),
            _ if pressed(ui, Key::Escape) => Some(Go::Lobby(Page::Home)),
            Page::HowTo => how_to::show(
                ui,
                sheet(ui, body, vec2(1060.0, 660.0), &t!(language, "menu-how-to")),
                menu,
                language,
            ),
            Page::Scores => scores::show(
                ui,
                sheet(ui, body, vec2(600.0, 560.0), &t!(language, "menu-scores")),
                menu,
                arcade,
                language,
            ),
            Page::Lessons => lessons::show(
                ui,
                sheet(ui, body, vec2(700.0, 480.0), &t!(language, "menu-lessons")),
                menu,
                arcade,
                language,
            ),
            Page::Files => files::show(
                ui,
                sheet(ui, body, vec2(760.0, 580.0), &t!(language, "menu-files")),
                menu,
                arcade,
                language,
            ),
        }
    }
}

/// A titled panel over the demo. Gives the room under the title.
fn sheet(ui: &Ui, screen: Rect, size: Vec2, title: &str) -> Rect {
    widgets::veil(ui, screen, 170);
    let rect = Rect::from_center_size(screen.center(), size.min(screen.size() - Vec2::splat(16.0)));
    widgets::panel(ui.painter(), rect, theme::LINE);
    caption(
        ui,
        rect.center_top() + Vec2::Y * 34.0,
        Align2::CENTER_CENTER,
        title,
        theme::mono(28.0),
        theme::YELLOW,
    );
    rect.shrink2(vec2(28.0, 14.0)).with_min_y(rect.top() + 66.0)
}

/// The lone "Back" at the foot of a page.
fn back(ui: &Ui, room: Rect, menu: &mut Menu, language: Language) -> Option<Go> {
    let top = room.center_bottom() - Vec2::Y * Menu::ROW;
    menu.show(ui, top, 220.0, &[(Page::Home, t!(language, "menu-back"))]).map(Go::Lobby)
}
