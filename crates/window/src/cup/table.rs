//! The table of the league that seeds the cup, with the teams that go on lit.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::cup::TABLE_PAGE;
use popwizz_league::Cup;
use popwizz_text::{Language, t};

use super::Board;
use crate::{theme, widgets};

const ROWS: usize = TABLE_PAGE / 2;

pub(super) fn draw(ui: &Ui, board: Board, (cup, page): (&Cup, usize), language: Language) {
    let note = t!(language, "cup-table-note", count = cup.teams().count());
    let heading = vec![(t!(language, "cup-table"), 1.4, theme::YELLOW), (note, 0.7, theme::DIM)];
    let (room, first) = (board.head(ui, heading).room, page * TABLE_PAGE);
    let lines = &cup.table()[first..cup.table().len().min(first + TABLE_PAGE)];
    let columns = lines.len().div_ceil(ROWS) as f32;
    let size = vec2(
        (room.width() / columns).min(board.unit * 24.0),
        (room.height() / lines.len().min(ROWS) as f32).min(board.unit * 2.2),
    );
    let font = theme::mono((size.y * 0.62).min(board.unit * 1.1).round().max(14.0));
    let corner = room.center_top() - Vec2::X * size.x * columns / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let cell = vec2((index / ROWS) as f32, (index % ROWS) as f32);
        let rect = Rect::from_min_size(corner + cell * size, size).shrink2(vec2(4.0, 1.0));
        ui.painter().rect_filled(rect, 4.0, theme::PANEL);
        let (rect, colour) =
            (rect.shrink2(Vec2::X * 6.0), if line.is_qualified { theme::TEXT } else { theme::DIM });
        let share = t!(language, "pick-chance", percent = line.mean.round() as u32);
        let share = widgets::caption(
            ui,
            rect.right_center(),
            Align2::RIGHT_CENTER,
            &share,
            font.clone(),
            colour,
        );
        let (at, name) = (
            rect.left_center() - Vec2::Y * font.size * 0.58,
            format!("{:>2} {}", line.rank, line.name),
        );
        widgets::excerpt(ui, at, &name, font.clone(), colour, share.left() - rect.left() - 6.0, 1);
    }
}
