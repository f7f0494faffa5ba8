//! A duel: the score race, and as much of the arena as fits.

use popwizz_pacman::{
    ARENA, Arena, CENTRE, Duel, Duellist, Game, Pos, TICKS_PER_SECOND, TeamSide, Tick,
};
use popwizz_text::pacman::clock;
use popwizz_text::{Language, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::sprites::{self, Sprite};
use super::view::{View, spot, spot_of};
use super::{Targets, harmless, theme};
use crate::app::Traces;

/// Each team's sign, its PacMan's, and its colour.
const LOOKS: [(char, char, Color); 2] = [('o', '@', theme::CYAN), ('^', '#', theme::WARNING)];

pub fn draw(
    game: &Game,
    duel: &Duel,
    traces: &Traces,
    language: Language,
    area: Rect,
    buffer: &mut Buffer,
) -> Targets {
    let [names, race, field] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
    scoreboard(game, duel, [names, race], buffer);
    let focus = spot(duel.controlled().map_or(CENTRE, |bot| bot.actor.pos));
    let start = |focus: i32, whole: i32, room: u16| match whole - i32::from(room) {
        spare @ ..=0 => spare / 2,
        hidden => (focus + 1 - i32::from(room) / 2).clamp(0, hidden),
    };
    let corner =
        (start(focus.0, 2 * ARENA.0 + 2, field.width) - 1, start(focus.1, ARENA.1, field.height));
    let mut view = View { buffer, area: field, corner };
    for pos in Arena::cells() {
        let is_edge = pos.x % (ARENA.0 - 1) == 0 || pos.y % (ARENA.1 - 1) == 0;
        let ground = [
            (duel.arena.is_wall(pos), sprites::OBSTACLE),
            (duel.arena.has_pacgum(pos), sprites::CROP),
            (is_edge, sprites::dot('.', theme::FAINT)),
        ];
        ground
            .into_iter()
            .find(|it| it.0)
            .into_iter()
            .for_each(|(_, sprite)| _ = view.put(spot(pos), sprite));
    }
    for (bot, spell) in duel.bots.iter().filter_map(|bot| Some((bot, bot.bewitchment.as_ref()?))) {
        let (from, to) = (duel.bots[spell.caster].actor.pos, bot.actor.pos);
        let length = from.distance(to) as i32;
        for step in 1..length {
            let pos = Pos::new(
                from.x + (to.x - from.x) * step / length,
                from.y + (to.y - from.y) * step / length,
            );
            view.put(spot(pos), sprites::dot('~', theme::MAGIC));
        }
    }
    for side in TeamSide::BOTH {
        let (_, sign, colour) = LOOKS[side as usize];
        view.put(
            spot(duel.arena.home(side)),
            Sprite { signs: ['[', sign, ']'], colour, is_solid: true },
        );
    }
    view.traces(traces);
    let mut targets = Targets::new();
    for bot in &duel.bots {
        let has_keys = duel.controlled().is_some_and(|driven| driven.actor.id == bot.actor.id);
        targets.push((
            view.put(spot_of(&bot.actor, game.now()), sprite(bot, has_keys, game.now())),
            bot.actor.id,
        ));
    }
    if i32::from(field.height) < ARENA.1 && game.now() < 4 * TICKS_PER_SECOND {
        let advice = t!(language, "duel-cropped", columns = 2 * ARENA.0 + 2, rows = ARENA.1 + 4);
        Line::from(advice.fg(theme::TEXT))
            .centered()
            .render(Rect { y: field.bottom() - 1, height: 1, ..field }, buffer);
    }
    targets
}

/// What is the matter with it, its team's sign, and its load.
fn sprite(bot: &Duellist, has_keys: bool, now: Tick) -> Sprite {
    let (sign, _, colour) = LOOKS[bot.own_team() as usize];
    let (status, colour) = match () {
        () if bot.is_stunned(now) => ('*', theme::DIM),
        () if bot.bewitchment.is_some() => ('~', theme::MAGIC),
        () if bot.is_shielded => ('(', colour),
        () => (if has_keys { '>' } else { ' ' }, colour),
    };
    let load = char::from_digit(bot.load, 10).filter(|_| bot.load > 0).unwrap_or(' ');
    Sprite {
        signs: [status, sign, load],
        colour: if has_keys { theme::YELLOW } else { colour },
        is_solid: true,
    }
}

fn scoreboard(game: &Game, duel: &Duel, [names, race]: [Rect; 2], buffer: &mut Buffer) {
    let [west, middle, east] = Layout::horizontal([Fill(1), Length(18), Fill(1)]).areas(names);
    for (side, team) in TeamSide::BOTH.into_iter().zip(game.setup().teams().into_iter().flatten()) {
        let (sign, _, colour) = LOOKS[side as usize];
        let name = Line::from(format!("{sign} {}", harmless(&team.name)).fg(colour).bold());
        if side == TeamSide::First {
            name.right_aligned().render(west, buffer)
        } else {
            name.render(east, buffer)
        }
    }
    let ([first, second], left) = (
        duel.scores,
        game.setup().rules.duel_time.saturating_sub(game.now()) + TICKS_PER_SECOND - 1,
    );
    let figures = [
        format!("{first:>3}  ").fg(LOOKS[0].2),
        clock(left).fg(theme::TEXT),
        format!("  {second:<3}").fg(LOOKS[1].2),
    ];
    Line::from_iter(figures).bold().centered().render(middle, buffer);
    let (width, whole) = (usize::from(race.width), (first + second).max(400) as usize);
    let [first, second] = duel.scores.map(|score| score as usize * width / whole);
    let gap = "·".repeat(width - first - second).fg(theme::FAINT);
    Line::from_iter(["━".repeat(first).fg(LOOKS[0].2), gap, "═".repeat(second).fg(LOOKS[1].2)])
        .render(race, buffer);
}
