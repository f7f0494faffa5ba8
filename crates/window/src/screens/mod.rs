//! The lobby: the home screen and its pages, with the autopilot playing behind them.

mod demo;
mod files;
mod home;
mod how_to;
mod lessons;
mod scores;

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_text::t;

use crate::app::Go;
use crate::arcade::Arcade;
use crate::theme;
use crate::widgets::{self, Cap, Menu, caption, pressed};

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

    pub fn show(&mut self, ui: &mut Ui, seconds: f32, arcade: &mut Arcade) -> Option<Go> {
        ui.ctx().request_repaint();
        let (screen, language) = (ui.max_rect(), arcade.language);
        let (body, hints) = screen.split_top_bottom_at_y(screen.bottom() - 34.0);
        let (side, stage) = body.split_left_right_at_x(body.left() + home::WIDTH);
        self.demo.show(ui, stage.shrink(12.0), seconds, language);
        if pressed(ui, Key::M) {
            arcade.toggle_sound();
        }
        let (enter, escape) = (t!(language, "key-enter"), t!(language, "key-escape"));
        let keys = [
            (Cap::Arrows(&[Heading::North, Heading::South]), t!(language, "hint-select")),
            (Cap::Text(&enter), t!(language, "hint-confirm")),
            (Cap::Text(&escape), t!(language, "hint-back")),
        ];
        widgets::key_hints(
            ui,
            hints.center(),
            &keys[..if self.page == Page::Home { 2 } else { 3 }],
        );
        let menu = &mut self.page_menu;
        match self.page {
            Page::Home => home::show(ui, side, &mut self.home_menu, arcade),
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
            ),
            Page::Lessons => lessons::show(
                ui,
                sheet(ui, body, vec2(700.0, 480.0), &t!(language, "menu-lessons")),
                menu,
                arcade,
            ),
            Page::Files => files::show(
                ui,
                sheet(ui, body, vec2(760.0, 580.0), &t!(language, "menu-files")),
                menu,
                arcade,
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
fn back(ui: &Ui, room: Rect, menu: &mut Menu, language: popwizz_text::Language) -> Option<Go> {
    let top = room.center_bottom() - Vec2::Y * Menu::ROW;
    menu.show(ui, top, 220.0, &[(Page::Home, t!(language, "menu-back"))]).map(Go::Lobby)
}
