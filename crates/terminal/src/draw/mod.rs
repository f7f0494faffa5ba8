//! Drawing each screen into a buffer.

mod bar;
mod bonus;
mod briefing;
mod dialogs;
mod duel;
mod hud;
mod laboratory;
mod map;
mod maze;
mod pages;
mod sprites;
mod theme;
mod view;

use popwizz_arcade::{Beat, LiveGame};
use popwizz_pacman::{ActorId, Stage};
use popwizz_text::t;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::app::App;

/// Where a click means PacMan or a bot.
type Targets = Vec<(Rect, ActorId)>;

/// Columns and rows. Screens are made for 80 × 24, and can be played down to this.
const SMALLEST: (u16, u16) = (56, 16);

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.0 && area.height >= SMALLEST.1
}

pub fn screen(app: &App, buffer: &mut Buffer) -> Targets {
    let (area, language) = (buffer.area, app.language);
    buffer.set_style(area, theme::GROUND);
    let mut targets = Targets::new();
    if fits(area) {
        let [body, foot] = Layout::vertical([Fill(1), Length(2)]).areas(area);
        match (app.page, &app.play) {
            (Some(page), _) => pages::page(page, app, body, buffer),
            (None, None) => pages::home(app, body, buffer),
            (None, Some(play)) => targets = game(app, play, body, buffer),
        }
        hud::hints(app, foot, buffer);
        dialogs::notices(app, body, buffer);
    } else {
        let message = t!(language, "terminal-too-small", columns = SMALLEST.0, rows = SMALLEST.1);
        prose(message, area, buffer);
    }
    if !app.colour {
        buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
    targets
}

fn game(app: &App, play: &LiveGame, area: Rect, buffer: &mut Buffer) -> Targets {
    let (game, language) = (play.game(), app.language);
    let [top, mut field] = Layout::vertical([Length(2), Fill(1)]).areas(area);
    if game.duel().is_none() {
        hud::figures(play, app.arcade.games.scores(), language, top, buffer);
    }
    let mut targets = Targets::new();
    match game.stage() {
        _ if play.laboratory().is_some() => _ = laboratory::draw(play, language, field, buffer),
        Stage::Maze(stage) => maze::draw(game, stage, &app.traces, field, buffer),
        Stage::Duel(stage) => {
            targets = duel::draw(game, stage, &app.traces, language, area, buffer)
        }
        Stage::Bonus(stage) => {
            let bar_area;
            let bar_rows = Length(bar::height(stage, field.height));
            [field, bar_area] = Layout::vertical([Fill(1), bar_rows]).areas(field);
            targets = bar::draw(play, stage, language, bar_area, buffer);
            if let Beat::Briefing(slot) = play.beat() {
                briefing::draw(game, stage, slot, language, field, buffer);
            } else {
                let minimap;
                [field, minimap] = Layout::horizontal([Fill(2), Fill(1)]).areas(field);
                targets.extend(bonus::draw(game, stage, &app.traces, field, buffer));
                targets.extend(map::draw(game, stage, map::NEARBY, minimap, buffer));
            }
        }
    }
    match app.menu() {
        Some(menu) => dialogs::game_menu(app, play, &menu, area, buffer),
        None => dialogs::banner(play, language, field, buffer),
    }
    targets
}

/// Text that is wrapped to its area.
fn prose<'a>(text: impl Into<Text<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(text).wrap(Wrap { trim: true }).fg(theme::TEXT).render(area, buffer);
}

/// A user's text, without what would drive the terminal, and no longer than a screen could use.
fn harmless(text: &str) -> String {
    popwizz_text::harmless(&text.replace('\t', " ")).take(400).collect()
}

/// The first of `count` rows to show in `room`, so that the one in `focus` is among them.
fn first_shown(focus: usize, count: usize, room: usize) -> usize {
    focus.saturating_sub(room / 2).min(count.saturating_sub(room))
}
