//! The bar under the bonus world: a line for each bot, and one for the spells.

use popwizz_pacman::{Actor, ActorId, Bonus, Game, Script, Side};
use popwizz_text::{Language, pacman, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::sprites::{self, Sprite};
use super::{Targets, first_shown, harmless, theme};
use crate::play::{Beat, Play};

struct Entry<'a> {
    sprite: Sprite,
    script: &'a Script,
    status: Span<'a>,
    /// What there is to say in place of the automaton's summary.
    note: Option<Span<'a>>,
}

/// Its rows, out of the `room` that it shares with the world.
pub fn height(bonus: &Bonus, room: u16) -> u16 {
    let bots = bonus.bots_dropped as usize + bonus.hand.len();
    bots.clamp(1, usize::from(room / 4).max(1)) as u16 + 1
}

pub fn draw(
    play: &Play,
    bonus: &Bonus,
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) -> Targets {
    let (game, setup) = (play.game(), play.game().setup());
    let [list, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let actors = bonus.roamers().iter().map(|roamer| &roamer.actor).chain(&bonus.retired);
    let mut dropped: Vec<&Actor> = actors.filter(|actor| actor.id.side == Side::Bot).collect();
    dropped.sort_by_key(|actor| actor.id);
    let count = dropped.len() + bonus.hand.len();
    let selected = match play.beat {
        Beat::Briefing(slot) => Some(dropped.len() + slot),
        _ => dropped.iter().position(|bot| bot.id == bonus.controlled().id),
    };
    let first = first_shown(selected.unwrap_or(dropped.len()), count, list.height.into());
    let mut targets = Targets::new();
    for (index, row) in (first..count).zip(list.rows()) {
        let entry = match dropped.get(index) {
            Some(bot) => {
                targets.push((row, bot.id));
                at_work(bot, game, bonus, language)
            }
            None => held(index - dropped.len(), game, bonus, language),
        };
        let mark = match index {
            _ if Some(index) == selected => "►",
            _ if row.y == list.y && first > 0 => "▲",
            _ if row.bottom() == list.bottom() && index + 1 < count => "▼",
            _ => " ",
        };
        entry.draw(mark, language, row, buffer);
    }
    if count == 0 {
        Line::from(format!(" {}", t!(language, "bar-no-bots"))).fg(theme::DIM).render(list, buffer);
    }
    let spell = Entry {
        sprite: sprites::SPELL,
        script: setup.script(setup.spells()[bonus.spell]),
        status: t!(language, "terminal-spells", count = bonus.spells_left).fg(theme::MAGIC),
        note: None,
    };
    spell.draw(" ", language, last_row, buffer);
    targets
}

fn at_work<'a>(bot: &Actor, game: &'a Game, bonus: &Bonus, language: Language) -> Entry<'a> {
    let note = if bonus.retired.iter().any(|retired| retired.id == bot.id) {
        Some(t!(language, "bar-gone").fg(theme::DIM))
    } else if bonus.controlled().id == bot.id {
        Some(t!(language, "terminal-has-keys").fg(theme::TEXT))
    } else {
        bot.idleness(game.now()).map(|(reason, _)| {
            t!(language, "bar-idle", reason = pacman::idleness(reason, language)).fg(theme::WARNING)
        })
    };
    Entry {
        sprite: sprites::bot(bot.id.number),
        script: game.setup().script(bonus.own_script(bot)),
        status: t!(language, "bar-haul", pacgums = bot.pacgums).fg(theme::bot(bot.id.number)),
        note,
    }
}

/// The bot at that place in PacMan's hand.
pub fn held_id(bonus: &Bonus, slot: usize) -> ActorId {
    ActorId::bot(bonus.bots_dropped + 1 + slot as u32)
}

fn held<'a>(slot: usize, game: &'a Game, bonus: &Bonus, language: Language) -> Entry<'a> {
    let status = if slot == 0 { "bar-next-to-drop" } else { "bar-in-hand" };
    Entry {
        sprite: sprites::bot(held_id(bonus, slot).number),
        script: game.setup().script(bonus.hand[slot]),
        status: t!(language, status).fg(theme::DIM),
        note: None,
    }
}

impl Entry<'_> {
    fn draw(self, mark: &str, language: Language, row: Rect, buffer: &mut Buffer) {
        let [icon, name, status, note] =
            Layout::horizontal([Length(4), Length(12), Length(16), Fill(1)]).spacing(1).areas(row);
        let signs = [mark.fg(theme::YELLOW)].into_iter().chain(self.sprite.spans());
        Line::from_iter(signs).render(icon, buffer);
        shortened(harmless(self.script.name()).bold(), name, buffer);
        self.status.render(status, buffer);
        let summary = || harmless(self.script.summary(language.code())).fg(theme::DIM);
        shortened(self.note.unwrap_or_else(summary), note, buffer);
    }
}

/// One line of text, which ends in an ellipsis if it is too long.
fn shortened(text: Span, area: Rect, buffer: &mut Buffer) {
    (&text).render(area, buffer);
    if text.width() > area.width.into() && !area.is_empty() {
        buffer[(area.right() - 1, area.y)].set_char('…');
    }
}
