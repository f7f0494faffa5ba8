//! A column of choices, for the arrows or the mouse.

use egui::{Align2, Key, Modifiers, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use popwizz_gal::Heading;

use super::{hotspot, pressed};
use crate::draw::sprites;
use crate::{form, theme};

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    /// The height of an entry.
    pub fn row(ui: &Ui) -> f32 {
        if form::has_buttons(ui) { form::FINGER + 4.0 } else { 36.0 }
    }

    /// With that entry selected.
    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Draws the entries downwards from `top`, and gives the one chosen.
    pub fn show<T: Copy>(
        &mut self,
        ui: &Ui,
        top: Pos2,
        width: f32,
        entries: &[(T, String)],
    ) -> Option<T> {
        self.show_in_columns(ui, top, (width, 1), entries)
    }

    /// The same, in so many columns that share the width.
    pub fn show_in_columns<T: Copy>(
        &mut self,
        ui: &Ui,
        top: Pos2,
        (width, columns): (f32, usize),
        entries: &[(T, String)],
    ) -> Option<T> {
        let (row, font) =
            (Self::row(ui), theme::mono(if form::is_compact(ui) { 15.0 } else { 17.0 }));
        let (rows, size) = (entries.len().div_ceil(columns), vec2(width / columns as f32, row));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let moves = presses(Key::ArrowDown) as isize - presses(Key::ArrowUp) as isize;
        self.selected = popwizz_arcade::play::step(self.selected, moves, entries.len());
        let mut chosen =
            (pressed(ui, Key::Enter) | pressed(ui, Key::Space)).then_some(self.selected);
        for (index, (_, label)) in entries.iter().enumerate() {
            let cell = vec2((index / rows) as f32 + 0.5, (index % rows) as f32 + 0.5);
            let centre = top - Vec2::X * width / 2.0 + cell * size;
            let rect = Rect::from_center_size(centre, size - Vec2::Y * 4.0);
            let response = hotspot(ui, rect, ("menu", index), label);
            if index == self.selected && moves != 0 {
                ui.scroll_to_rect(rect, None);
            }
            if response.clicked()
                || response.hovered() && ui.input(|input| input.pointer.is_moving())
            {
                self.selected = index;
                chosen = chosen.or(response.clicked().then_some(index));
            }
            let (painter, mut colour) = (ui.painter(), theme::TEXT);
            if index == self.selected {
                colour = theme::YELLOW;
                painter.rect(
                    rect,
                    16.0,
                    theme::RAISED,
                    Stroke::new(1.5, colour),
                    StrokeKind::Inside,
                );
                let mouth = sprites::chomp(form::animation_seconds(ui.ctx()) * 2.5);
                sprites::pacman(
                    painter,
                    rect.left_center() + Vec2::X * 20.0,
                    10.0,
                    Heading::East,
                    mouth,
                );
            }
            painter.text(centre, Align2::CENTER_CENTER, label, font.clone(), colour);
        }
        chosen.map(|index| entries[index].0)
    }
}
