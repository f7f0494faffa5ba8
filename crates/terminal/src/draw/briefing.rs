//! Before the bonus clock starts: the map of the fields, and an automaton for each bot.

use popwizz_arcade::play::{held_bot, lands};
use popwizz_pacman::{Bonus, Game};
use popwizz_text::{Language, pacman, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{first_shown, harmless, map, prose, sprites, theme};

/// `slot` is the selected bot of PacMan's hand.
pub fn draw(
    game: &Game,
    bonus: &Bonus,
    slot: usize,
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) {
    let setup = game.setup();
    let map_columns = Length((area.height * 2 + 1).min(area.width * 2 / 5));
    let [map_area, side] = Layout::horizontal([map_columns, Fill(1)]).spacing(1).areas(area);
    let world_side = setup.world.as_ref().map(|world| world.size().0.max(world.size().1) as u32);
    map::draw(game, bonus, world_side.unwrap_or(setup.rules.map_range), map_area, buffer);

    // On a short screen the list matters more than the words round it.
    let (advice_rows, summary_rows) = if side.height < 13 { (0, 0) } else { (2, 2) };
    let lands = lands(game);
    let [title, advice, legend, heading, list, summary] = Layout::vertical([
        Length(1),
        Length(advice_rows),
        Length(if side.height < 8 { 0 } else { lands.len() as u16 }),
        Length(1),
        Fill(1),
        Length(summary_rows),
    ])
    .areas(side);
    t!(language, "briefing-title").fg(theme::YELLOW).bold().render(title, buffer);
    let time = pacman::clock(setup.rules.bonus_time);
    prose(t!(language, "terminal-briefing", time = time), advice, buffer);
    for (&land, row) in lands.iter().zip(legend.rows()) {
        let [_, sign, gap] = sprites::field(land).spans();
        let line = pacman::play::land_line(land, language).fg(sprites::field(land).colour);
        Line::from_iter([sign, gap, line]).render(row, buffer);
    }
    let Some(&chosen) = bonus.hand.get(slot) else { return };
    let (bots, bot) = (setup.bots(), pacman::actor_name(held_bot(bonus, slot), language));
    let place = bots.iter().position(|&id| id == chosen).unwrap_or(0);
    let choose = t!(language, "briefing-choose", bot = bot);
    format!("{choose} ({}/{})", place + 1, bots.len()).fg(theme::CYAN).render(heading, buffer);
    let first = first_shown(place, bots.len(), list.height.into());
    for (&id, row) in bots[first..].iter().zip(list.rows()) {
        let name = harmless(setup.script(id).name());
        match id == chosen {
            true => format!("► {name}").fg(theme::YELLOW).bold().render(row, buffer),
            false => format!("  {name}").render(row, buffer),
        }
    }
    let about = harmless(setup.script(chosen).summary(language.code()));
    prose(Line::from(about).fg(theme::DIM), summary, buffer);
}
