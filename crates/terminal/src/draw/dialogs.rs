//! What is shown over a screen: banners, menus and notices.

use popwizz_pacman::{Ending, Outcome};
use popwizz_text::{Language, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::{harmless, theme};
use crate::app::{App, Rank};
use crate::menu::{self, Menu};
use crate::play::{Beat, Play};

/// Clears an area and frames it. Gives its inside.
fn frame(colour: Color, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Double)
        .border_style(colour)
        .style(theme::GROUND)
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inside
}

/// A title and some lines, in a box in the middle of an area.
fn panel(title: String, lines: Vec<Line>, colour: Color, area: Rect, buffer: &mut Buffer) {
    let text = Text::from_iter([Line::from(title).fg(colour).bold()].into_iter().chain(lines));
    let area = area.centered(Length(text.width() as u16 + 8), Length(text.height() as u16 + 2));
    text.centered().render(frame(colour, area, buffer), buffer);
}

pub fn banner(play: &Play, language: Language, field: Rect, buffer: &mut Buffer) {
    let game = play.game();
    let (title, line) = match (play.beat, game.ending()) {
        (Beat::Ready(_), _) => {
            // One line, above the middle: the player needs to see the ghosts and PacMan.
            let ready = format!("  {}  ", t!(language, "play-ready"));
            let row =
                Rect { y: field.y + (field.height / 2).saturating_sub(2), height: 1, ..field };
            return Line::from(ready.fg(theme::YELLOW).reversed().bold())
                .centered()
                .render(row, buffer);
        }
        (Beat::Interlude(_), Some(Ending::Cleared)) => {
            ("play-cleared", t!(language, "play-bots-earned", count = game.bots_earned()))
        }
        (Beat::Interlude(_), Some(Ending::TimeUp)) => {
            let points = game.round_score().to_string();
            ("play-time-up", t!(language, "play-haul", points = points))
        }
        _ => return,
    };
    panel(t!(language, title), vec![line.into()], theme::GOOD, field, buffer);
}

pub fn menu_lines(menu: &Menu, language: Language) -> impl Iterator<Item = Line<'static>> {
    menu.entries.iter().enumerate().map(move |(index, &(_, label))| match t!(language, label) {
        label if index == menu.selected => format!("► {label} ◄").fg(theme::YELLOW).bold().into(),
        label => label.into(),
    })
}

/// The pause, or the end of the game.
pub fn game_menu(app: &App, play: &Play, menu: &Menu, area: Rect, buffer: &mut Buffer) {
    let (game, language) = (play.game(), app.options.language);
    let (title, colour) = match game.outcome() {
        _ if menu.entries == menu::PAUSE => ("play-paused", theme::CYAN),
        Some(Outcome::Cleared) => ("play-cleared", theme::GOOD),
        Some(Outcome::TimeUp) => ("play-time-up", theme::GOOD),
        _ => ("play-game-over", theme::BAD),
    };
    let mut lines: Vec<Line> = Vec::new();
    if let Some(rank) = app.rank {
        let verdict = match rank {
            Rank::Place(1) => t!(language, "over-best"),
            Rank::Place(place) => t!(language, "over-place", place = place),
            Rank::TooLow => t!(language, "over-no-place"),
            Rank::Unranked => t!(language, "over-unranked"),
        };
        let score = game.score().to_string().fg(theme::YELLOW).bold();
        lines.extend([Line::default(), score.into(), verdict.into()]);
    }
    let details =
        t!(language, "over-details", level = game.level(), seed = game.seed().to_string());
    lines.extend([details.fg(theme::DIM).into(), Line::default()]);
    lines.extend(menu_lines(menu, language));
    panel(t!(language, title), lines, colour, area, buffer);
}

/// The first alert or, failing that, the news, at the foot of an area.
pub fn notices(app: &App, area: Rect, buffer: &mut Buffer) {
    if let Some(alert) = app.alerts.first() {
        let lines = alert.text.trim_end().lines().take(area.height.into()).map(harmless);
        let text = Paragraph::new(Text::from_iter(lines)).wrap(Wrap { trim: false });
        let height = (text.line_count(area.width - 4) + 2).min(area.height.into()) as u16;
        let area = Rect { y: area.bottom() - height, height, ..area };
        text.render(frame(theme::WARNING, area, buffer), buffer);
    } else if let Some((news, _)) = &app.news {
        let news = format!(" {} ", harmless(news)).fg(theme::GOOD).reversed();
        Line::from(news).centered().render(Rect { y: area.y + 2, height: 1, ..area }, buffer);
    }
}
