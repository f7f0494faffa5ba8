//! What is always on screen: the figures above a game, and the keys under every screen.

use popwizz_pacman::{Driver, TICKS_PER_SECOND};
use popwizz_text::{Language, pacman, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::theme;
use crate::app::{App, Page};
use crate::menu;
use crate::play::{Beat, Play};

const GAUGE: usize = 7;

pub fn figures(play: &Play, best: u64, language: Language, area: Rect, buffer: &mut Buffer) {
    let (game, bonus) = (play.game(), play.bonus());
    let time = bonus.map(|bonus| {
        let left = bonus.ends.saturating_sub(game.now());
        let colour = if left <= 10 * TICKS_PER_SECOND { theme::BAD } else { theme::GOOD };
        ("hud-time", pacman::clock(left + TICKS_PER_SECOND - 1), colour)
    });
    let bots = bonus.map_or(game.bots_earned() as usize, |bonus| bonus.hand.len());
    let charge = bonus.map_or(game.pacman(), |bonus| bonus.controlled()).charge(game.now());
    let full = ((charge * GAUGE as f32) as usize).min(GAUGE);
    let gauge = "■".repeat(full) + &"·".repeat(GAUGE - full);
    let figures = [
        Some(("hud-score", game.score().to_string(), theme::YELLOW)),
        Some(("hud-best", best.max(game.score()).to_string(), theme::TEXT)),
        Some(("hud-level", game.level().to_string(), theme::TEXT)),
        time,
        Some(("hud-lives", "♥".repeat(game.lives() as usize), theme::BAD)),
        Some(("hud-bots", bots.to_string(), theme::TEXT)),
        Some(("hud-power", gauge, if full == GAUGE { theme::CYAN } else { theme::LINE })),
    ];
    let widths = figures.iter().flatten().map(|_| Max(10));
    let columns = Layout::horizontal(widths).flex(Flex::Center).split(area);
    for ((label, value, colour), &column) in figures.into_iter().flatten().zip(&*columns) {
        let lines = [t!(language, label).fg(theme::DIM), value.fg(colour).bold()];
        Text::from_iter(lines).centered().render(column, buffer);
    }
}

/// Each key that matters now, and the name of the message that says what it does.
fn keys(app: &App) -> Vec<(&'static str, &'static str)> {
    let select = [("↑↓", "hint-select"), ("key-enter", "hint-confirm")];
    let play = match (app.page, &app.menu, &app.play) {
        _ if !app.alerts.is_empty() => return vec![("key-enter", "terminal-hint-close")],
        (Some(Page::Scores), ..) => return vec![("key-escape", "hint-back")],
        (Some(_), ..) => return vec![("←→", "terminal-hint-page"), ("key-escape", "hint-back")],
        (None, Some(menu), _) if menu.entries == menu::PAUSE => {
            return [&select[..], &[("key-escape", "hint-back")]].concat();
        }
        (None, None, Some(play)) => play,
        _ => return [&select[..], &[("Q", "terminal-hint-quit")]].concat(),
    };
    let mut keys = match (play.beat, play.bonus()) {
        (Beat::Briefing(_), _) => vec![
            ("←→", "hint-bot"),
            ("↑↓", "hint-automaton"),
            ("R", "hint-next-spell"),
            ("key-enter", "hint-start"),
        ],
        _ if play.game().setup().driver() != Driver::Keyboard => Vec::new(),
        (_, None) => {
            vec![("←↑↓→", "hint-steer"), ("key-space", "hint-paralyse"), ("X", "hint-hide")]
        }
        (_, Some(_)) => vec![
            ("E", "hint-drop"),
            ("C", "hint-jump"),
            ("X", "hint-push"),
            ("key-space", "hint-climb"),
            ("F", "hint-cast"),
            ("R", "hint-next-spell"),
            ("Tab", "hint-take-over"),
        ],
    };
    keys.push(("key-escape", "terminal-hint-menu"));
    keys
}

pub fn hints(app: &App, area: Rect, buffer: &mut Buffer) {
    let language = app.options.language;
    let mut lines: Vec<Line> = Vec::new();
    for (key, meaning) in keys(app) {
        let key = if key.starts_with("key-") { t!(language, key) } else { key.to_owned() };
        let meaning = format!(" {} ", t!(language, meaning));
        let hint = Line::from_iter([format!(" {key}").bold(), meaning.fg(theme::DIM)]);
        match lines.last_mut() {
            Some(line) if line.width() + hint.width() <= area.width.into() => line.extend(hint),
            _ => lines.push(hint),
        }
    }
    let [area] = Layout::vertical([Length(lines.len() as u16)]).flex(Flex::End).areas(area);
    Text::from(lines).centered().render(area, buffer);
}
