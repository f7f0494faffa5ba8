//! From the game's cells to the terminal's: two columns and one row each, which is about square.

use popwizz_pacman::{Actor, Pos, Tick};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::sprites::{self, Sprite};
use super::theme;
use crate::app::{TRACE_SECONDS, Traces};

/// A column and a row, counted from the middle of cell (0, 0).
pub type Spot = (i32, i32);

pub fn spot(pos: Pos) -> Spot {
    (pos.x * 2, pos.y)
}

/// Sideways, an actor is also seen halfway between two cells.
pub fn spot_of(actor: &Actor, now: Tick) -> Spot {
    let (across, down) = actor.offset(now, 0.0);
    let is_leap = down.abs() > 0.75;
    let rows = if is_leap { down.signum() as i32 } else { 0 };
    (actor.pos.x * 2 + (across * 2.0).round() as i32, actor.pos.y + rows)
}

pub struct View<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
    /// What is in the top left corner.
    pub corner: Spot,
}

impl View<'_> {
    /// The cells that can be seen.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (left, top) = self.corner;
        let columns = left.div_euclid(2)..=(left + i32::from(self.area.width)).div_euclid(2);
        (top..top + i32::from(self.area.height))
            .flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }

    fn place(&self, (column, row): Spot) -> Option<Position> {
        let x = u16::try_from(column - self.corner.0).ok().filter(|&x| x < self.area.width)?;
        let y = u16::try_from(row - self.corner.1).ok().filter(|&y| y < self.area.height)?;
        Some(Position::new(self.area.x + x, self.area.y + y))
    }

    /// Gives the area that it covers, which is empty if it is out of sight.
    pub fn put(&mut self, (column, row): Spot, sprite: Sprite) -> Rect {
        for (part, sign) in sprite.signs.into_iter().enumerate() {
            if let Some(place) = self.place((column + part as i32 - 1, row)).filter(|_| sign != ' ')
            {
                self.buffer[place].set_char(sign).set_style(sprite.style(part));
            }
        }
        self.place((column, row))
            .map_or(Rect::ZERO, |at| Rect::new(at.x.saturating_sub(1), at.y, 3, 1))
    }

    /// The points that events gave, floating up, and their other traces.
    pub fn traces(&mut self, traces: &Traces) {
        for &(event, age) in traces {
            let (column, row) = spot(event.at);
            if event.points > 0 {
                let rise = 1 + i32::from(age > TRACE_SECONDS / 2.0);
                self.label((column, row - rise), &format!("+{}", event.points), theme::CYAN);
            } else if let Some(sprite) = sprites::trace(&event, age) {
                self.put((column, row), sprite);
            }
        }
    }

    fn label(&mut self, (middle, row): Spot, text: &str, colour: Color) {
        for (column, sign) in (middle - text.len() as i32 / 2..).zip(text.chars()) {
            self.put((column, row), sprites::dot(sign, colour));
        }
    }
}
