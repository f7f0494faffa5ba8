//! The margin of a text editor.

use egui::text_edit::TextEditOutput;
use egui::{Align2, Color32, Rect, Ui, pos2};

use crate::theme;

/// The margin that is left of an editor's text, whose lines do not wrap.
pub struct Gutter<'a> {
    pub ui: &'a Ui,
    pub editor: &'a TextEditOutput,
    pub width: f32,
}

impl Gutter<'_> {
    /// The part beside a line, numbered from 1.
    pub fn beside(&self, line: usize) -> Rect {
        let origin = self.editor.galley_pos;
        let row = self.editor.galley.rows.get(line - 1).map_or(Rect::NOTHING, |row| row.rect());
        Rect::from_x_y_ranges(
            origin.x - self.width..=origin.x - 4.0,
            row.translate(origin.to_vec2()).y_range(),
        )
    }

    /// Writes a figure beside a line, ending that far from the left.
    pub fn write(&self, line: usize, from_left: f32, text: String, colour: Color32) {
        let rect = self.beside(line);
        let end = pos2(rect.left() + from_left, rect.center().y);
        self.ui.painter().text(
            end,
            Align2::RIGHT_CENTER,
            text,
            theme::mono(if crate::form::is_compact(self.ui) { 14.0 } else { 11.0 }),
            colour,
        );
    }

    /// Numbers the lines, in red where `is_faulty`.
    pub fn numbers(&self, is_faulty: impl Fn(usize) -> bool) {
        let lines = 1..=self.editor.galley.rows.len();
        for line in lines.filter(|&line| self.ui.is_rect_visible(self.beside(line))) {
            let colour = if is_faulty(line) { theme::BAD } else { theme::DIM.gamma_multiply(0.7) };
            self.write(line, 38.0, line.to_string(), colour);
        }
    }
}
