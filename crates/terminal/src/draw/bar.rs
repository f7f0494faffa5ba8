//! The bar under the bonus world: a line for each bot, and one for the spells.

use popwizz_arcade::play::{BotStatus, bot_cards};
use popwizz_arcade::{Beat, LiveGame};
use popwizz_pacman::Bonus;
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::sprites::{self, Sprite};
use super::{Targets, first_shown, harmless, theme};

struct Entry<'a> {
    sprite: Sprite,
    name: &'a str,
    status: Span<'a>,
    note: Span<'a>,
}

/// Its rows, out of the `room` that it shares with the world.
pub fn height(bonus: &Bonus, room: u16) -> u16 {
    let bots = bonus.bots_dropped as usize + bonus.hand.len();
    bots.clamp(1, usize::from(room / 4).max(1)) as u16 + 1
}

pub fn draw(
    play: &LiveGame,
    bonus: &Bonus,
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) -> Targets {
    let (game, setup) = (play.game(), play.game().setup());
    let [list, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let (cards, dropped) = (bot_cards(game, bonus), bonus.bots_dropped as usize);
    let (count, driven) =
        (cards.len(), cards.iter().position(|card| card.status == BotStatus::Driven));
    let selected =
        if let Beat::Briefing(slot) = play.beat() { Some(dropped + slot) } else { driven };
    let first = first_shown(selected.unwrap_or(dropped), count, list.height.into());
    let mut targets = Targets::new();
    for ((index, card), row) in cards.iter().enumerate().skip(first).zip(list.rows()) {
        let is_held = matches!(card.status, BotStatus::Held(_));
        targets.extend((!is_held).then_some((row, card.id)));
        let entry = Entry {
            sprite: sprites::bot(card.id.number),
            name: card.script.name(),
            status: words::bot_status(card, language).fg(if is_held {
                theme::DIM
            } else {
                theme::bot(card.id.number)
            }),
            note: harmless(&words::bot_note(card, language)).fg(match card.status {
                BotStatus::Idle(_) => theme::WARNING,
                BotStatus::Driven => theme::TEXT,
                _ => theme::DIM,
            }),
        };
        let mark = match index {
            _ if Some(index) == selected => "►",
            _ if row.y == list.y && first > 0 => "▲",
            _ if row.bottom() == list.bottom() && index + 1 < count => "▼",
            _ => " ",
        };
        entry.draw(mark, row, buffer);
    }
    if count == 0 {
        Line::from(format!(" {}", t!(language, "bar-no-bots"))).fg(theme::DIM).render(list, buffer);
    }
    let script = setup.script(setup.spells()[bonus.spell]);
    let spell = Entry {
        sprite: sprites::SPELL,
        name: script.name(),
        status: t!(language, "terminal-spells", count = bonus.spells_left).fg(theme::MAGIC),
        note: harmless(script.summary(language.code())).fg(theme::DIM),
    };
    spell.draw(" ", last_row, buffer);
    targets
}

impl Entry<'_> {
    fn draw(self, mark: &str, row: Rect, buffer: &mut Buffer) {
        let [icon, name, status, note] =
            Layout::horizontal([Length(4), Length(12), Length(16), Fill(1)]).spacing(1).areas(row);
        let signs = [mark.fg(theme::YELLOW)].into_iter().chain(self.sprite.spans());
        Line::from_iter(signs).render(icon, buffer);
        shortened(harmless(self.name).bold(), name, buffer);
        self.status.render(status, buffer);
        shortened(self.note, note, buffer);
    }
}

/// One line of text, which ends in an ellipsis if it is too long.
fn shortened(text: Span, area: Rect, buffer: &mut Buffer) {
    (&text).render(area, buffer);
    if text.width() > area.width.into() && !area.is_empty() {
        buffer[(area.right() - 1, area.y)].set_char('…');
    }
}
