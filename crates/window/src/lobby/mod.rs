//! The lobby: the home screen and its pages, with the autopilot playing behind them.

mod files;
mod genes;
mod home;
mod how_to;
mod ladder;
mod lessons;
mod play;
mod scores;
mod teams;
mod two_players;
mod work;

use egui::{Align2, Key, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
pub use home::Home;
pub use ladder::LadderPage;
pub use lessons::open_course;
use popwizz_arcade::{Arcade, Arrival, Purpose};
use popwizz_text::pacman::play::{Cap, MENU_KEYS};
use popwizz_text::{Language, Message, m, t};
pub use scores::ScoresPage;
pub use teams::TeamsPage;

use crate::draw::sprites;
use crate::screen::{Context, Go, Manner, Screen};
use crate::widgets::{self, Menu, caption, pressed};
use crate::{form, theme};

/// A screen that is a titled sheet over the demo.
pub trait Page: 'static {
    /// On a desktop.
    const SIZE: Vec2;
    /// What a file that is dropped on it is for.
    const DROPS: Purpose = Purpose::Any;
    const TITLE: Message;

    fn title(&self, language: Language) -> String {
        t!(language, Self::TITLE)
    }

    /// Draws it in some room. One that is longer makes the `Ui` include it, and scrolls.
    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go>;

    /// It is on top again, or saved work has been opened.
    fn refresh(&mut self, _: &Arcade) {}
}

fn manner() -> Manner {
    Manner { least: vec2(1080.0, 690.0), ..Manner::default() }
}

/// Draws the demo and the keys. Gives the room of all but the keys, of the title and of its menu.
fn backdrop(ui: &Ui, has_back: bool, context: &mut Context) -> [Rect; 3] {
    ui.ctx().request_repaint();
    let mut screen = ui.max_rect();
    if !form::is_compact(ui) {
        let hints;
        (screen, hints) = screen.split_top_bottom_at_y(screen.bottom() - 34.0);
        let back = has_back.then_some((Cap::ESCAPE, m!("hint-back")));
        let keys = [&MENU_KEYS[..], back.as_slice()].concat();
        widgets::key_hints(ui, hints.center(), &keys, context.language);
    }
    let [title, choices, stage] = layout(ui, screen);
    if stage.height() > 100.0 {
        context.demo.show(ui, stage.shrink(12.0), context.seconds, context.language);
    }
    if pressed(ui, Key::M) {
        context.arcade.toggle_sound();
    }
    [screen, title, choices]
}

impl<P: Page> Screen for P {
    fn manner(&self) -> Manner {
        Manner { drops: P::DROPS, ..manner() }
    }

    fn receive(&mut self, arrival: &Arrival, arcade: &mut Arcade) -> bool {
        matches!(arrival, Arrival::Work).then(|| self.refresh(arcade)).is_some()
    }

    fn uncover(&mut self, arcade: &mut Arcade) {
        self.refresh(arcade);
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let ([screen, ..], language) = (backdrop(ui, true, context), context.language);
        let title = self.title(language);
        let (room, leaves) = sheet(ui, screen, P::SIZE, &title, language);
        let mut sheet = ui.new_child(UiBuilder::new().max_rect(room));
        let area = ScrollArea::vertical().id_salt(title).auto_shrink(false);
        let page = area.show(&mut sheet, |ui| {
            let room = Rect::from_min_size(ui.max_rect().min, room.size());
            self.fill(ui, room, context)
        });
        page.inner.or((leaves || pressed(ui, Key::Escape)).then_some(Go::Back))
    }
}

/// The room of the title, of the home screen's menu, and of the demo.
fn layout(ui: &Ui, screen: Rect) -> [Rect; 3] {
    let rows = home::MOST_ROWS * Menu::row(ui);
    let centred =
        |rect: Rect, height| Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    let (column, stage) = match form::is_compact(ui) {
        true if home::is_too_low(ui) => {
            let (title, menu) =
                screen.split_top_bottom_at_y(screen.bottom() - (rows + Menu::row(ui)) / 2.0 - 4.0);
            return [title, menu, Rect::ZERO];
        }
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

/// A page that is one list, and "Back". Gives the place of the entry chosen, or `None` for that.
fn list(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    labels: impl Iterator<Item = String>,
    language: Language,
) -> Option<Option<usize>> {
    let entries = (0..).map(Some).zip(labels).chain([(None, t!(language, "menu-back"))]);
    let entries = Vec::from_iter(entries);
    ui.expand_to_include_y(room.top() + Menu::row(ui) * entries.len() as f32);
    menu.show(ui, room.center_top(), room.width() - 16.0, &entries)
}

/// The lone "Back" at the foot of a page, which ends no higher than `bottom`.
fn back(ui: &mut Ui, room: Rect, bottom: f32, menu: &mut Menu, language: Language) -> Option<Go> {
    let top = Pos2::new(room.center().x, bottom.max(room.bottom() - Menu::row(ui)));
    ui.expand_to_include_y(top.y + Menu::row(ui));
    menu.show(ui, top, 220.0, &[((), t!(language, "menu-back"))]).map(|()| Go::Back)
}
