//! The screens that are not a game: home, how to play and the best scores.

use popwizz_arcade::Scores;
use popwizz_gal::Heading;
use popwizz_pacman::{Colour, Difficulty};
use popwizz_text::pacman::epidemic;
use popwizz_text::{Language, Message, m, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::sprites::{self, Sprite};
use super::{dialogs, theme};
use crate::app::{App, Page};
use crate::menu::Choice;

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▀▀▄ █   █ ▀█▀ ▀▀▀█ ▀▀▀█",
    "█▄▄▀ █  █ █▄▄▀ █ ▄ █  █   ▄▀   ▄▀ ",
    "█    ▀▄▄▀ █    ▀▄▀▄▀ ▄█▄ █▄▄▄ █▄▄▄",
];

pub fn home(app: &App, area: Rect, buffer: &mut Buffer) {
    let language = app.language;
    let mut cast = Vec::from(Colour::ALL.map(sprites::ghost));
    cast.extend([sprites::open_mouth(Heading::East), sprites::PACGUM, sprites::BIG_PACGUM]);
    let parade =
        cast.into_iter().flat_map(|sprite| sprite.spans().into_iter().chain([Span::raw(" ")]));
    let mut lines = Vec::from(LOGO.map(|row| Line::from(row).fg(theme::YELLOW)));
    let subtitle = t!(language, "home-subtitle").fg(theme::CYAN);
    lines.extend([Line::default(), subtitle.into(), Line::default()]);
    lines.extend([Line::from_iter(parade), Line::default()]);
    let menu = app.menu().map_or(Vec::new(), |menu| dialogs::menu_lines(app, &menu));
    if let Some(section) = app.section {
        let lines = match section {
            Choice::Play => &[m!("run-intro")][..],
            _ => &[m!("two-intro"), m!("two-choose")],
        };
        let lines = lines.iter().flat_map(|&line| [t!(language, line).into(), Line::default()]);
        let text = Text::from_iter(lines.chain(menu));
        let area = area.centered(Max(64), Max(12));
        return Paragraph::new(text).centered().wrap(Wrap { trim: true }).render(area, buffer);
    }
    lines.extend(menu);
    let best = t!(language, "home-best", score = app.arcade.games.scores().best().to_string());
    lines.extend([Line::default(), best.fg(theme::DIM).into()]);
    // On a short screen the menu matters more than the logo.
    lines.drain(..if lines.len() > area.height.into() { LOGO.len() + 1 } else { 0 });
    centred(lines, area, buffer);
}

fn centred(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let area = area.centered_vertically(Length(lines.len() as u16));
    Text::from(lines).centered().render(area, buffer);
}

pub fn page(page: Page, app: &App, area: Rect, buffer: &mut Buffer) {
    let (language, pacman) = (app.language, sprites::open_mouth(Heading::East));
    match page {
        Page::Scores(table) => scores(app, Scores::TABLES[table], area, buffer),
        Page::MazeGuide => {
            let entries = [
                (pacman, m!("how-steer")),
                (sprites::BIG_PACGUM, m!("how-big-pacgum")),
                (sprites::SCARED, m!("terminal-how-scared")),
                (sprites::FROZEN, m!("terminal-how-pop")),
                (sprites::MOUND, m!("how-wizz")),
                (sprites::ghost(Colour::Red), m!("how-red")),
                (sprites::ghost(Colour::Green), m!("how-green")),
                (sprites::ghost(Colour::Pink), m!("how-pink")),
                (sprites::ghost(Colour::Yellow), m!("how-yellow")),
                (sprites::ghost(Colour::Blue), m!("how-blue")),
            ];
            guide(m!("how-maze-title"), &entries, language, area, buffer);
        }
        Page::BonusGuide => {
            let entries = [
                (pacman, m!("how-bonus")),
                (sprites::bot(1), m!("how-drop")),
                (sprites::bot(2), m!("how-take-over")),
                (sprites::GRAZER, m!("how-grazers")),
                (sprites::BEWITCHED, m!("how-spells")),
                (sprites::OBSTACLE, m!("how-push")),
                (sprites::HOLE, m!("how-holes")),
            ];
            guide(m!("how-bonus-title"), &entries, language, area, buffer);
        }
    }
}

fn guide(
    title: Message,
    entries: &[(Sprite, Message)],
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) {
    let area = area.centered(Max(78), Max(22));
    let [heading, list] = Layout::vertical([Length(2), Fill(1)]).areas(area);
    Line::from(t!(language, title)).fg(theme::YELLOW).bold().centered().render(heading, buffer);
    let columns = Layout::horizontal([Length(5), Fill(1)]);
    let text = |message| Paragraph::new(t!(language, message)).wrap(Wrap { trim: true });
    let height = |&(_, message)| text(message).line_count(columns.split(list)[1].width) as u16;
    let has_room = entries.iter().map(|entry| height(entry) + 1).sum::<u16>() <= list.height + 1;
    let rows = Layout::vertical(entries.iter().map(height)).spacing(u16::from(has_room));
    for (&(sprite, message), &row) in entries.iter().zip(&*rows.split(list)) {
        let [icon, words] = columns.areas(row);
        Line::from_iter(sprite.spans()).render(icon, buffer);
        text(message).render(words, buffer);
    }
}

fn scores(app: &App, table: Option<Difficulty>, area: Rect, buffer: &mut Buffer) {
    let language = app.language;
    let row = |place: &str, [score, level, seed]: [String; 3]| {
        Line::from(format!("{place:>3} {score:>10} {level:>8} {seed:>21}"))
    };
    let title = t!(language, "menu-scores").fg(theme::YELLOW).bold();
    let name = t!(language, "scores-table", name = epidemic::mode(table, language));
    let scores = Vec::from_iter(app.arcade.games.scores().table(table));
    let mut lines = vec![title.into(), name.fg(theme::CYAN).into()];
    lines.push(match scores.is_empty() {
        true => t!(language, "scores-none").into(),
        false => row("", epidemic::score_headings(table).map(|id| t!(language, id))).fg(theme::DIM),
    });
    lines.extend(scores.iter().zip(1..=10).map(|(entry, place)| {
        let reached = epidemic::reached(entry, language);
        row(&format!("{place}."), [entry.score.to_string(), reached, entry.seed.to_string()])
    }));
    centred(lines, area, buffer);
}
