//! The lobby: the home screen and its pages, with the autopilot playing behind them.

mod demo;
mod files;
mod home;
mod how_to;
mod ladder;
mod lessons;
mod scores;
mod teams;
mod two_players;

use egui::{Align2, Key, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use popwizz_arcade::{Arcade, Assignment};
use popwizz_course::{CHAPTERS, Lesson};
use popwizz_pacman::Team;
use popwizz_text::pacman::play::{Cap, MENU_KEYS};
use popwizz_text::{Language, m, t};

use crate::app::Go;
use crate::draw::sprites;
use crate::widgets::{self, Menu, caption, pressed};
use crate::{form, theme};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Page {
    Home,
    HowTo,
    Scores,
    Lessons,
    /// The chapter at that place or, past the last, the exercises that the user has opened.
    Chapter(usize),
    Files,
    TwoPlayers,
    Ladder,
    Challengers,
    Teams,
    /// The choice of the team on that side.
    Squads(Team),
}

impl Page {
    /// The one that lists it.
    pub fn of(assignment: &Assignment) -> Self {
        Self::Chapter(assignment.lesson.map_or(CHAPTERS.len(), Lesson::chapter))
    }

    fn parent(self) -> Self {
        match self {
            Self::Challengers => Self::Ladder,
            Self::Squads(_) => Self::Teams,
            Self::Chapter(_) => Self::Lessons,
            _ => Self::Home,
        }
    }
}

pub(crate) struct Lobby {
    page: Page,
    demo: demo::Demo,
    home: home::Home,
    page_menu: Menu,
}

impl Lobby {
    pub fn new(arcade: &mut Arcade) -> Self {
        let demo = demo::Demo::new(arcade.host.fresh_seed());
        Self { page: Page::Home, demo, home: home::Home::default(), page_menu: Menu::default() }
    }

    pub fn open(&mut self, page: Page, arcade: &Arcade) {
        match std::mem::replace(&mut self.page, page) {
            _ if let Page::Chapter(chapter) = page => {
                let all = lessons::assignments(chapter, arcade).into_iter().map(|it| vec![it]);
                self.page_menu = Menu::at(lessons::next(all, arcade));
            }
            before if before == page => {}
            Page::Chapter(chapter) => self.page_menu = Menu::at(chapter),
            _ if page == Page::Lessons => {
                let all = (0..CHAPTERS.len()).map(|chapter| lessons::assignments(chapter, arcade));
                self.page_menu = Menu::at(lessons::next(all, arcade));
            }
            _ if page == Page::Ladder => self.select_rival(arcade.next_rung()),
            Page::Squads(side) => self.page_menu = Menu::at(side as usize + 1),
            _ => self.page_menu = Menu::default(),
        }
    }

    /// The studio goes back to the ladder or the teams, if it came from there.
    pub fn page_after_studio(&self) -> Page {
        match self.page {
            Page::Ladder | Page::Challengers => Page::Ladder,
            Page::Teams => Page::Teams,
            _ => Page::Home,
        }
    }

    pub fn is_on_teams(&self) -> bool {
        matches!(self.page, Page::Teams | Page::Squads(_))
    }

    pub fn select_rival(&mut self, rung: usize) {
        self.page_menu = Menu::at(ladder::FIRST_RIVAL + rung);
    }

    /// After a game or the studio, the home screen offers to play.
    pub fn select_first(&mut self) {
        self.home = home::Home::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        ui.ctx().request_repaint();
        let mut screen = ui.max_rect();
        if !form::is_compact(ui) {
            let hints;
            (screen, hints) = screen.split_top_bottom_at_y(screen.bottom() - 34.0);
            let has_back = self.page != Page::Home || self.home.is_in_section();
            let back = has_back.then_some((Cap::ESCAPE, m!("hint-back")));
            let keys = [&MENU_KEYS[..], back.as_slice()].concat();
            widgets::key_hints(ui, hints.center(), &keys, language);
        }
        let [title, choices, stage] = layout(ui, screen);
        if stage.height() > 100.0 {
            self.demo.show(ui, stage.shrink(12.0), seconds, language);
        }
        if pressed(ui, Key::M) {
            arcade.toggle_sound();
        }
        let (size, name, show): (_, _, Show) = match self.page {
            Page::Home => {
                home::title(ui, title, arcade, language);
                return self.home.show(ui, choices, arcade, language);
            }
            _ if pressed(ui, Key::Escape) => return Some(Go::Lobby(self.page.parent())),
            Page::HowTo => (vec2(1060.0, 660.0), m!("menu-how-to"), how_to::show),
            Page::Scores => (vec2(600.0, 560.0), m!("menu-scores"), scores::show),
            Page::Lessons | Page::Chapter(_) => {
                (vec2(760.0, 600.0), m!("menu-lessons"), lessons::chapters)
            }
            Page::Files => (vec2(760.0, 660.0), m!("menu-files"), files::show),
            Page::TwoPlayers => (vec2(600.0, 400.0), m!("menu-two-players"), two_players::show),
            Page::Ladder => (vec2(700.0, 520.0), m!("menu-ladder"), ladder::show),
            Page::Challengers => (vec2(700.0, 520.0), m!("ladder-choose"), ladder::challengers),
            Page::Teams => (vec2(700.0, 620.0), m!("menu-teams"), teams::show),
            Page::Squads(Team::First) => {
                (vec2(700.0, 620.0), m!("teams-choose"), teams::squads::<0>)
            }
            Page::Squads(Team::Second) => {
                (vec2(700.0, 620.0), m!("teams-choose"), teams::squads::<1>)
            }
        };
        let chapter = if let Page::Chapter(chapter) = self.page { Some(chapter) } else { None };
        let title = chapter.map_or(t!(language, name), |chapter| lessons::title(chapter, language));
        let (room, leaves) = sheet(ui, screen, size, &title, language);
        let mut sheet = ui.new_child(UiBuilder::new().max_rect(room));
        let area = ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
        let page = area.show(&mut sheet, |ui| {
            let room = Rect::from_min_size(ui.max_rect().min, room.size());
            match chapter {
                Some(chapter) => {
                    lessons::lessons(ui, room, &mut self.page_menu, chapter, arcade, language)
                }
                None => show(ui, room, &mut self.page_menu, arcade, language),
            }
        });
        page.inner.or(leaves.then_some(Go::Lobby(self.page.parent())))
    }
}

/// Draws a page in some room. One that is longer makes the `Ui` include it, and scrolls.
type Show = fn(&mut Ui, Rect, &mut Menu, &mut Arcade, Language) -> Option<Go>;

/// The room of the title, of the home screen's menu, and of the demo.
fn layout(ui: &Ui, screen: Rect) -> [Rect; 3] {
    let rows = home::MOST_ROWS * Menu::row(ui);
    let centred =
        |rect: Rect, height| Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    let (column, stage) = match form::is_compact(ui) {
        true if screen.height() < screen.width() => {
            let (left, right) = screen.split_left_right_at_fraction(0.5);
            let (title, stage) = left.split_top_bottom_at_y(left.top() + home::TITLE_HEIGHT);
            return [title.translate(Vec2::Y * 8.0), centred(right, rows), stage];
        }
        true => screen.split_top_bottom_at_y(screen.top() + home::TITLE_HEIGHT + rows + 16.0),
        false => screen.split_left_right_at_x(screen.left() + home::WIDTH),
    };
    let column = centred(column, home::TITLE_HEIGHT + rows);
    let (title, choices) = column.split_top_bottom_at_y(column.top() + home::TITLE_HEIGHT);
    [title, choices, stage]
}

/// A titled panel over the demo. Gives the room under the title and, since on a phone a page may
/// be long and has a button up there, whether the player goes back.
fn sheet(ui: &Ui, screen: Rect, size: Vec2, title: &str, language: Language) -> (Rect, bool) {
    widgets::veil(ui, screen, 170);
    if form::is_compact(ui) {
        ui.painter().rect_filled(screen, 0.0, theme::PANEL);
        let back = Rect::from_min_size(screen.min + Vec2::splat(6.0), vec2(76.0, form::FINGER));
        let at = back.right_center() + Vec2::X * 14.0;
        caption(ui, at, Align2::LEFT_CENTER, title, theme::mono(20.0), theme::YELLOW);
        let leaves = widgets::button(ui, back, &t!(language, "menu-back"), theme::TEXT);
        return (screen.shrink2(vec2(10.0, 0.0)).with_min_y(back.bottom() + 8.0), leaves);
    }
    let rect = Rect::from_center_size(screen.center(), size.min(screen.size() - Vec2::splat(16.0)));
    widgets::panel(ui.painter(), rect, theme::LINE);
    let at = rect.center_top() + Vec2::Y * 34.0;
    caption(ui, at, Align2::CENTER_CENTER, title, theme::mono(28.0), theme::YELLOW);
    (rect.shrink2(vec2(28.0, 14.0)).with_min_y(rect.top() + 66.0), false)
}

/// A menu's entry does not wrap, and users' names may be of any length.
fn short(name: &str, most: usize) -> String {
    let cut = name.chars().nth(most).map(|_| '…');
    name.chars().take(most - usize::from(cut.is_some())).chain(cut).collect()
}

/// The paragraph that opens a page. Gives the middle of the top of what follows.
fn intro(ui: &Ui, room: Rect, text: &str) -> Pos2 {
    let font = theme::text(15.0);
    let intro =
        widgets::paragraph(ui, room.min, Align2::LEFT_TOP, text, font, theme::TEXT, room.width());
    room.with_min_y(intro.bottom() + 14.0).center_top()
}

/// A word at the end of a menu's entry, and a star if it is done with. The menu is as wide as `room`.
fn tally(ui: &Ui, room: Rect, top: Pos2, entry: usize, word: &str, is_done: bool) {
    let margin = if form::is_compact(ui) { 10.0 } else { 44.0 };
    let at = top + vec2(room.width() / 2.0 - margin, Menu::row(ui) * (entry as f32 + 0.5));
    let colour = if is_done { theme::GOOD } else { theme::DIM };
    caption(ui, at, Align2::RIGHT_CENTER, word, theme::mono(14.0), colour);
    if is_done && !form::is_compact(ui) {
        sprites::sparkle(ui.painter(), at + Vec2::X * 20.0, 11.0, colour);
    }
}

/// What is said of the selected entry, under a menu of so many.
fn footnote(ui: &mut Ui, room: Rect, top: Pos2, entries: usize, text: &str) {
    let at = Pos2::new(room.left(), top.y + Menu::row(ui) * entries as f32 + 14.0);
    let note = widgets::paragraph(
        ui,
        at,
        Align2::LEFT_TOP,
        text,
        theme::text(15.0),
        theme::DIM,
        room.width(),
    );
    ui.expand_to_include_y(note.bottom());
}

/// The lone "Back" at the foot of a page, which ends no higher than `bottom`.
fn back(ui: &mut Ui, room: Rect, bottom: f32, menu: &mut Menu, language: Language) -> Option<Go> {
    let top = Pos2::new(room.center().x, bottom.max(room.bottom() - Menu::row(ui)));
    ui.expand_to_include_y(top.y + Menu::row(ui));
    menu.show(ui, top, 220.0, &[(Page::Home, t!(language, "menu-back"))]).map(Go::Lobby)
}
