//! The bonus world from above: the map of the fields, and the minimap.

use std::collections::BTreeSet;

use popwizz_pacman::{Bonus, Game, Pos, Side, district_of};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, BorderType, Widget};

use super::sprites::{self, Sprite};
use super::view::View;
use super::{Targets, theme};

/// The cells that the minimap reaches, until a bot is further.
pub const NEARBY: u32 = 40;
/// The cells shown beyond the furthest bot.
const MARGIN: u32 = 10;

/// Draws the fields and the explored land round the actor that has the keys, out to at least
/// `range` cells and to every bot.
pub fn draw(game: &Game, bonus: &Bonus, range: u32, area: Rect, buffer: &mut Buffer) -> Targets {
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(theme::LINE);
    let inside = frame.inner(area);
    frame.render(area, buffer);
    let centre = bonus.controlled().pos;
    let actors = || bonus.roamers().iter().map(|roamer| &roamer.actor);
    let range = actors()
        .filter(|actor| actor.id.side != Side::Ghost)
        .map(|actor| actor.pos.x.abs_diff(centre.x).max(actor.pos.y.abs_diff(centre.y)) + MARGIN)
        .fold(range, u32::max);
    let (columns, rows) = (i32::from(inside.width), i32::from(inside.height));
    let cells_a_row = range as f32 / ((rows - 1) / 2).min((columns - 1) / 4).max(1) as f32;
    let spot = |pos: Pos| {
        let [across, down] = [2 * (pos.x - centre.x), pos.y - centre.y];
        ((across as f32 / cells_a_row).round() as i32, (down as f32 / cells_a_row).round() as i32)
    };
    let (left, top) = (-columns / 2, -rows / 2);
    let mut view = View { buffer, area: inside, corner: (left, top) };

    let explored: BTreeSet<_> = bonus.explored().map(|(place, _)| (place.x, place.y)).collect();
    let fields = bonus.fields(Pos::default(), game.setup().rules.map_range);
    for (column, row) in (top..top + rows).flat_map(|y| (left..left + columns).map(move |x| (x, y)))
    {
        let offset = [column as f32 / 2.0, row as f32].map(|at| (at * cells_a_row).round() as i32);
        let pos = centre.shifted(offset.into());
        if let Some(field) = fields.iter().find(|field| field.covers(pos, 0)) {
            view.put((column, row), sprites::field(field.land));
        } else if explored.contains(&(district_of(pos).x, district_of(pos).y)) {
            view.put((column, row), sprites::dot('·', theme::FAINT));
        }
    }
    // A field smaller than one sign of the map still shows.
    for field in &fields {
        view.put(spot(field.centre), sprites::field(field.land));
    }
    let mut targets = Targets::new();
    for actor in actors().rev() {
        let sprite = match actor.id.side {
            Side::Ghost => sprites::dot('¤', theme::MAGIC),
            Side::Bot => sprites::bot(actor.id.number),
            Side::PacMan => sprites::open_mouth(actor.facing),
        };
        let covered =
            view.put(spot(actor.pos), Sprite { signs: [' ', sprite.signs[1], ' '], ..sprite });
        targets.extend((actor.id.side != Side::Ghost).then_some((covered, actor.id)));
    }
    targets
}
