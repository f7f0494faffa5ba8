//! What is shown over a screen: banners, menus and notices.

use popwizz_arcade::{Beat, LiveGame};
use popwizz_text::pacman::{epidemic, play as words};
use popwizz_text::{Language, notice, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};

use super::{harmless, theme};
use crate::app::App;
use crate::menu::{Choice, Menu};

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

pub fn banner(play: &LiveGame, language: Language, field: Rect, buffer: &mut Buffer) {
    let is_ready = matches!(play.beat(), Beat::Ready(_));
    let ready = || words::ready_line(play, language).unwrap_or_else(|| t!(language, "play-ready"));
    if let Some((title, line)) = words::interlude(play, language) {
        panel(title, vec![line.into()], theme::GOOD, field, buffer);
    } else if let Beat::Hint(hint, _) = play.beat() {
        let (title, line) = words::hint(hint, false, language);
        // At the top, where it is least likely to hide PacMan.
        let strip = Rect { x: 0, width: buffer.area.width, height: 4, ..field };
        panel(title, vec![line.into()], theme::YELLOW, strip, buffer);
    } else if let Some(text) = is_ready.then(ready).or(words::advice(play, language)) {
        // One line, above the middle: the player needs to see the ghosts and PacMan.
        let row =
            Rect { x: 0, y: field.y + (field.height / 2).saturating_sub(2), height: 1, ..field };
        let row = if is_ready { row } else { Rect { width: buffer.area.width, ..row } };
        Line::from(format!("  {text}  ").fg(theme::YELLOW).reversed().bold())
            .centered()
            .render(row, buffer);
    }
}

pub fn menu_lines(app: &App, menu: &Menu) -> Vec<Line<'static>> {
    let difficulty = epidemic::mode(Some(app.arcade.settings().difficulty), app.language);
    let kept = app.arcade.games.to_continue();
    let labels = menu.entries.iter().map(|&(choice, label)| match (choice, kept.first()) {
        (Choice::Continue, Some(reached)) => words::to_continue(reached, app.language),
        _ => t!(app.language, label, name = &difficulty),
    });
    let line = |(index, label): (usize, String)| match index == menu.selected {
        true => format!("► {label} ◄").fg(theme::YELLOW).bold().into(),
        false => label.into(),
    };
    labels.enumerate().map(line).collect()
}

/// The pause, a haul, or the end of the game.
pub fn game_menu(app: &App, play: &LiveGame, menu: &Menu, area: Rect, buffer: &mut Buffer) {
    let (game, language, mut lines) = (play.game(), app.language, Vec::new());
    let (title, colour) = match words::ending(play, language) {
        _ if play.is_paused() => {
            lines.extend(game.duel().map(|_| t!(language, "duel-signs").fg(theme::DIM).into()));
            (t!(language, "play-paused"), theme::CYAN)
        }
        _ if play.beat() == Beat::Haul => {
            lines.extend(words::haul(play, language).iter().map(|row| harmless(row).into()));
            lines.extend(words::doses(play, language).map(|doses| doses.fg(theme::CYAN).into()));
            (t!(language, "play-haul", points = game.round_score().to_string()), theme::GOOD)
        }
        (title, is_good) => {
            let (score, fate) = words::result(play, language);
            lines.extend([Line::default(), score.fg(theme::YELLOW).bold().into(), fate.into()]);
            (title, if is_good { theme::GOOD } else { theme::BAD })
        }
    };
    lines.extend([words::details(game, language).fg(theme::DIM).into(), Line::default()]);
    lines.extend(menu_lines(app, menu));
    panel(title, lines, colour, area, buffer);
}

/// The first alert or, failing that, the news, at the foot of an area.
pub fn notices(app: &App, area: Rect, buffer: &mut Buffer) {
    if let Some(alert) = app.arcade.notices.first_waiting() {
        let text = notice(alert, app.language, false);
        let lines = text.lines().take(area.height.into()).map(harmless);
        let text = Paragraph::new(Text::from_iter(lines)).wrap(Wrap { trim: false });
        let height = (text.line_count(area.width - 4) + 2).min(area.height.into()) as u16;
        let area = Rect { y: area.bottom() - height, height, ..area };
        text.render(frame(theme::WARNING, area, buffer), buffer);
    } else if let Some(news) = app.arcade.notices.iter().next_back() {
        let news = format!(" {} ", harmless(&notice(news, app.language, false)))
            .fg(theme::GOOD)
            .reversed();
        Line::from(news).centered().render(Rect { y: area.y + 2, height: 1, ..area }, buffer);
    }
}
