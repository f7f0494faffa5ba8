//! What is always on screen: the figures above a game, and the keys under every screen.

use popwizz_arcade::play::Figures;
use popwizz_arcade::{LiveGame, Scores};
use popwizz_text::pacman::play::{self as words, Cap, MENU_KEYS};
use popwizz_text::{Language, Message, m, pacman, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::theme;
use crate::app::App;

const GAUGE: usize = 7;

pub fn figures(
    play: &LiveGame,
    scores: &Scores,
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) {
    let (game, Figures { best, time, bots, charge, chain, doses, bites }) =
        (play.game(), Figures::of(play, scores));
    let time = time.map(|(left, is_short)| {
        (m!("hud-time"), pacman::clock(left), if is_short { theme::BAD } else { theme::GOOD })
    });
    let full = ((charge * GAUGE as f32) as usize).min(GAUGE);
    let gauge = "■".repeat(full) + &"·".repeat(GAUGE - full);
    let (best, level) = (words::best(play, best), words::level(game));
    let lives = match game.lives() {
        lives @ ..=6 => "♥".repeat(lives as usize),
        lives => format!("♥ {lives}"),
    };
    let figures = [
        Some((m!("hud-score"), game.score().to_string(), theme::YELLOW)),
        Some((best.0, best.1, theme::TEXT)),
        Some((level.0, level.1, theme::TEXT)),
        chain.map(|(multiplier, _)| (m!("hud-chain"), format!("×{multiplier}"), theme::MAGIC)),
        doses.map(|doses| (m!("hud-doses"), doses.to_string(), theme::CYAN)),
        time,
        Some((m!("hud-lives"), lives, theme::BAD)),
        Some(match bites {
            Some(bites) => (m!("hud-bites"), bites.to_string(), theme::BAD),
            None => (m!("hud-bots"), bots.len().to_string(), theme::TEXT),
        }),
        Some((m!("hud-power"), gauge, if full == GAUGE { theme::CYAN } else { theme::LINE })),
    ];
    let widths = figures.iter().flatten().map(|_| Max(11));
    let columns = Layout::horizontal(widths).flex(Flex::Center).split(area);
    for ((label, value, colour), &column) in figures.into_iter().flatten().zip(&*columns) {
        let lines = [t!(language, label).fg(theme::DIM), value.fg(colour).bold()];
        Text::from_iter(lines).centered().render(column, buffer);
    }
}

/// Each key that matters now, and what it does.
fn keys(app: &App) -> Vec<(Cap, Message)> {
    let back = (Cap::ESCAPE, m!("hint-back"));
    let (keys, last) = match (app.page, &app.play) {
        _ if app.arcade.notices.first_waiting().is_some() => {
            (&[][..], (Cap::ENTER, m!("terminal-hint-close")))
        }
        (Some(_), _) => (&[(Cap::Text("←→"), m!("terminal-hint-page"))][..], back),
        _ if let Some(menu) = app.menu().filter(|menu| !menu.quits_on_q()) => {
            return MENU_KEYS.into_iter().chain(menu.has_back().then_some(back)).collect();
        }
        (None, Some(play)) if app.menu().is_none() => {
            let menu = if play.game().duel().is_some() {
                m!("hint-pause")
            } else {
                m!("terminal-hint-menu")
            };
            (words::keys(play), (Cap::ESCAPE, menu))
        }
        _ => (&MENU_KEYS[..], (Cap::Text("Q"), m!("terminal-hint-quit"))),
    };
    [keys, &[last]].concat()
}

pub fn hints(app: &App, area: Rect, buffer: &mut Buffer) {
    let language = app.language;
    let mut lines: Vec<Line> = Vec::new();
    for (key, meaning) in keys(app) {
        let key = key.text(language);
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
