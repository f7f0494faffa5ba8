//! The buttons of the graph and of the pickers. Each has a name, and takes the keyboard.

use egui::{
    AsIdSalt, Color32, FontId, Id, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};

use crate::{form, theme};

/// The smallest button.
pub fn square(ui: &Ui) -> Vec2 {
    Vec2::splat(if form::has_buttons(ui) { form::FINGER } else { 26.0 })
}

/// Something to press that its caller paints. `is_on` says whether a choice is the one made.
pub fn zone(
    ui: &Ui,
    rect: Rect,
    (id, sense): (Id, Sense),
    label: &str,
    is_on: Option<bool>,
) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo {
        selected: is_on,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), label)
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Shows that the pointer or the keyboard is on it.
pub fn outline(ui: &Ui, response: &Response) {
    if response.has_focus() || response.hovered() {
        let pen = if response.has_focus() {
            Stroke::new(3.0, theme::CYAN)
        } else {
            Stroke::new(1.0, theme::DIM)
        };
        ui.painter().rect_stroke(response.rect, 6.0, pen, StrokeKind::Inside);
    }
}

pub fn key_at(ui: &Ui, rect: Rect, id: Id, label: &str, is_on: Option<bool>) -> Response {
    let response = zone(ui, rect, (id, Sense::click()), label, is_on);
    let fill = if is_on == Some(true) { ui.visuals().selection.bg_fill } else { theme::RAISED };
    ui.painter().rect_filled(rect, 6.0, fill);
    outline(ui, &response);
    response
}

/// A blank button. `what` keeps the keyboard on it while others come and go.
pub fn key(
    ui: &mut Ui,
    what: impl AsIdSalt,
    size: Vec2,
    label: &str,
    is_on: Option<bool>,
) -> Response {
    let (_, rect) = ui.allocate_space(size);
    key_at(ui, rect, Id::unique(("key", what)), label, is_on)
}

/// A button that shows a text, which wraps rather than overflow.
pub fn chip(
    ui: &mut Ui,
    id: Id,
    (text, font, colour): (&str, FontId, Color32),
    label: &str,
    is_on: Option<bool>,
) -> Response {
    let galley = ui.painter().layout(text.to_owned(), font, colour, ui.max_rect().width() - 20.0);
    let (_, rect) = ui.allocate_space((galley.size() + vec2(16.0, 6.0)).max(square(ui)));
    let response = key_at(ui, rect, id, label, is_on);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, colour);
    response
}

/// A button that is named by its text.
pub fn button(ui: &mut Ui, text: &str, is_on: Option<bool>) -> bool {
    chip(ui, Id::unique(("button", text)), (text, theme::text(15.0), theme::TEXT), text, is_on)
        .clicked()
}

/// A picture over its name.
pub fn tile(
    ui: &mut Ui,
    name: &str,
    is_on: bool,
    picture: &dyn Fn(&Painter, Pos2, f32),
) -> Response {
    let galley = ui.painter().layout_no_wrap(name.to_owned(), theme::text(14.0), theme::TEXT);
    let response =
        key(ui, ("tile", name), vec2((galley.size().x + 10.0).max(60.0), 48.0), name, Some(is_on));
    picture(ui.painter(), response.rect.center_top() + Vec2::Y * 16.0, 12.0);
    ui.painter().galley(
        response.rect.center_bottom() - vec2(galley.size().x / 2.0, 19.0),
        galley,
        theme::TEXT,
    );
    response
}
