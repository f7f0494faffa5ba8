//! The drawing, and the strokes on it.

use egui::{
    Color32, Key, Modifiers, Painter, Popup, Pos2, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};
use popwizz_arcade::editor::MapEditor;
use popwizz_gal::Heading;
use popwizz_pacman::{Colour, Land, Pos};
use popwizz_text::{Language, t};

use super::EditorScreen;
use crate::draw::sprites::{self, Mood, Strain};
use crate::draw::{View, obstacles, pits, towards};
use crate::{theme, widgets};

const ARROWS: [(Key, Heading); 4] = [
    (Key::ArrowUp, Heading::North),
    (Key::ArrowRight, Heading::East),
    (Key::ArrowDown, Heading::South),
    (Key::ArrowLeft, Heading::West),
];

/// What a sign of a file stands for, in a cell of that side.
pub fn draw_sign(painter: &Painter, centre: Pos2, cell: f32, sign: char, is_world: bool) {
    let radius = cell * 0.42;
    let bot = |facing| {
        sprites::bot(painter, centre, radius * 0.8, 1, facing);
        widgets::arrowhead(
            painter,
            centre + towards(facing) * cell * 0.46,
            facing,
            cell * 0.13,
            theme::YELLOW,
        );
    };
    match sign {
        '#' if is_world => obstacles::draw(painter, centre, cell, Land::Plains),
        '#' => sprites::wall(painter, centre, cell),
        '.' => _ = painter.circle_filled(centre, cell * 0.13, theme::PACGUM),
        'o' => sprites::big_pacgum(painter, centre, cell, 0.0),
        '-' => {
            _ = painter.hline(
                centre.x - radius..=centre.x + radius,
                centre.y,
                (cell * 0.14, theme::MAGIC),
            )
        }
        'u' => pits::lone(painter, centre, cell),
        'P' => sprites::pacman(painter, centre, radius, Heading::East, 0.6),
        'G' | 'U' => {
            draw_sign(painter, centre, cell, if sign == 'U' { 'u' } else { ' ' }, is_world);
            let strain = if is_world { Strain::BONUS } else { Strain::of(Colour::Red) };
            sprites::virus(painter, centre, radius, strain, Heading::East, Mood::Fierce, 0.0);
        }
        'B' => bot(Heading::East),
        'v' => bot(Heading::South),
        '<' => bot(Heading::West),
        '^' => bot(Heading::North),
        _ => {}
    }
}

impl EditorScreen {
    pub(super) fn canvas(&mut self, ui: &mut Ui, editor: &mut MapEditor, language: Language) {
        let (rect, (width, height)) = (ui.available_rect_before_wrap(), editor.grid().size());
        let (width, height) = (width as i32, height as i32);
        let (view, painter) =
            (View::fitting(rect.shrink(10.0), (width, height)), ui.painter_at(rect));
        let whole = view
            .square(Pos::default(), 1.0)
            .union(view.square(Pos::new(width - 1, height - 1), 1.0));
        let response =
            ui.interact(whole, ui.scope_id().with("drawing"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(egui::Role::Canvas, true, t!(language, "editor-canvas"))
        });
        let within = |cell: Pos| Pos::new(cell.x.clamp(0, width - 1), cell.y.clamp(0, height - 1));
        let is_erasing = ui.input(|input| input.pointer.secondary_down());
        let brush = if is_erasing { ' ' } else { editor.grid().brushes()[self.brush] };
        let is_free = widgets::is_free(ui);
        for (key, heading) in ARROWS.into_iter().filter(|_| is_free) {
            let presses = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            self.cursor = (0..presses).fold(self.cursor, |cell, _| cell.next(heading));
        }
        let is_held = response.is_pointer_button_down_on() && !self.is_closing_menu;
        let pointer = response
            .interact_pointer_pos()
            .or(response.hover_pos().filter(|_| ui.input(|it| it.pointer.is_moving())));
        self.cursor = within(pointer.map_or(self.cursor, |point| view.cell_at(point)));
        let is_down = is_held || is_free && ui.input(|input| input.key_down(Key::Space));
        // A tap may go down and come up within one frame.
        let is_tapped = response.clicked() && !self.is_closing_menu
            || is_free && widgets::pressed(ui, Key::Space);
        match self.stroke {
            Some(from) if is_down => editor.drag(from, self.cursor, brush),
            None if is_down || is_tapped => editor.press(self.cursor, brush),
            _ => {}
        }
        self.stroke = is_down.then_some(self.cursor);
        self.is_closing_menu = Popup::is_any_open(ui.ctx())
            || self.is_closing_menu && ui.input(|input| input.pointer.any_down());

        painter.rect(whole, 0.0, theme::NIGHT, Stroke::new(1.0, theme::LINE), StrokeKind::Outside);
        for (cell, sign) in editor.grid().cells() {
            if (cell.x + cell.y) % 2 == 0 {
                painter.rect_filled(view.square(cell, 1.0), 0.0, theme::PANEL);
            }
            draw_sign(&painter, view.at(cell), view.cell, sign, editor.grid().is_world);
        }
        let above = editor.grid().top() as f32 * view.cell;
        let middle = whole.center() + Vec2::Y * above / 2.0;
        let axes = [Vec2::Y * (whole.height() - above), Vec2::X * whole.width()];
        for (axis, _) in axes.into_iter().zip(editor.mirrors).filter(|it| it.1) {
            painter.line_segment([middle - axis / 2.0, middle + axis / 2.0], (1.0, theme::CYAN));
        }
        let outline = |cell: Pos, side: f32, colour: Color32| {
            painter.rect_stroke(
                view.square(cell, side),
                3.0,
                Stroke::new(2.0, colour),
                StrokeKind::Outside,
            );
        };
        editor
            .fault()
            .and_then(|fault| fault.1)
            .into_iter()
            .for_each(|cell| outline(cell, 1.1, theme::BAD));
        outline(self.cursor, 0.9, theme::YELLOW);
    }
}
