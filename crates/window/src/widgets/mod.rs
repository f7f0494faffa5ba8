//! Small pieces that several screens draw.

mod menu;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, Event, FontId, Key, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
pub use menu::Menu;
use popwizz_gal::Heading;

use crate::draw::towards;
use crate::theme;

/// Whether a key has just gone down. Repeats do not count, so a key still held from the game
/// chooses nothing in the menu that follows it.
pub fn pressed(ui: &Ui, wanted: Key) -> bool {
    let is_press = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    ui.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| !is_press(event));
        input.events.len() < before
    })
}

/// Whether Escape asks to leave the screen. The first one only leaves the widget that has the
/// keyboard, which egui has done before the screen is drawn.
pub fn escapes(ui: &Ui) -> bool {
    let (id, has_focus) = (egui::Id::unique("had-focus"), !is_free(ui));
    let had_focus =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), has_focus));
    !had_focus && pressed(ui, Key::Escape)
}

/// Whether no widget has the keyboard.
pub fn is_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

/// The frame of a screen's bars and side panels.
pub fn bar_frame() -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(8)
}

pub fn heading(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(egui::RichText::new(text).font(theme::mono(18.0)).color(colour));
}

/// A bar that is `share` full.
pub fn gauge(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let radius = (rect.height() / 2.0).min(7.0);
    painter.rect_filled(rect, radius, theme::RAISED);
    painter.rect_filled(
        rect.with_max_x(rect.lerp_inside([share.clamp(0.0, 1.0), 0.0]).x),
        radius,
        colour,
    );
}

/// Names a text field for screen readers and tests.
pub fn name_field(ui: &Ui, field: egui::Id, name: String) {
    ui.ctx().accesskit_node_builder(field, |node| node.set_label(name));
}

/// Painted text, which screen readers and tests can find too.
pub fn caption(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    paragraph(ui, at, anchor, text, font, colour, f32::INFINITY)
}

/// As [`caption`], wrapped to a width.
pub fn paragraph(
    ui: &Ui,
    at: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Rect {
    label(ui, at, anchor, LayoutJob::simple(text.to_owned(), font, colour, width))
}

/// As [`paragraph`], from its top left corner, and cut short after so many rows.
pub fn excerpt(
    ui: &Ui,
    at: Pos2,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    rows: usize,
) {
    let mut job = LayoutJob::simple(text.chars().take(400).collect(), font, colour, width);
    job.wrap.max_rows = rows;
    label(ui, at, Align2::LEFT_TOP, job);
}

fn label(ui: &Ui, at: Pos2, anchor: Align2, job: LayoutJob) -> Rect {
    let galley = ui.painter().layout_job(job);
    let (rect, text) = (anchor.anchor_size(at, galley.size()), galley.text());
    ui.painter().galley(rect.min, galley.clone(), theme::TEXT);
    let id = ui.scope_id().with((at.x as i32, at.y as i32, text));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    rect
}

/// A place that answers clicks but never takes the keyboard, which belongs to the game.
pub fn hotspot(ui: &Ui, rect: Rect, label: &str) -> Response {
    let response = ui.interact(
        rect,
        ui.scope_id().with((rect.min.x as i32, rect.min.y as i32, label)),
        Sense::CLICK,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

pub fn panel(painter: &Painter, rect: Rect, outline: Color32) {
    painter.rect(rect, 10.0, theme::PANEL, Stroke::new(1.5, outline), StrokeKind::Inside);
}

/// Darkens what has been drawn, and keeps clicks from it.
pub fn veil(ui: &Ui, rect: Rect, alpha: u8) {
    ui.painter().rect_filled(rect, 0.0, theme::NIGHT.gamma_multiply_u8(alpha));
    ui.interact(rect, ui.scope_id().with(("veil", alpha)), Sense::CLICK);
}

/// The fonts have no arrows.
pub fn arrowhead(painter: &Painter, centre: Pos2, heading: Heading, size: f32, colour: Color32) {
    let (ahead, across) = (towards(heading) * size, towards(heading).rot90() * size);
    let corners =
        vec![centre + ahead, centre - ahead * 0.7 + across, centre - ahead * 0.7 - across];
    painter.add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
}

/// What is written on a key.
#[derive(Clone, Copy)]
pub enum Cap<'a> {
    Text(&'a str),
    Arrows(&'a [Heading]),
}

/// A centred row of keys, each with what it does.
pub fn key_hints(ui: &Ui, centre: Pos2, hints: &[(Cap, String)]) {
    const HEIGHT: f32 = 20.0;
    let painter = ui.painter();
    let width_of =
        |text: &str, font| painter.layout_no_wrap(text.to_owned(), font, theme::TEXT).size().x;
    let cap_width = |cap: &Cap| match cap {
        Cap::Text(text) => width_of(text, theme::mono(12.0)) + 12.0,
        Cap::Arrows(arrows) => arrows.len() as f32 * 13.0 + 8.0,
    };
    let widths =
        hints.iter().map(|(cap, text)| cap_width(cap) + width_of(text, theme::text(14.0)) + 20.0);
    let mut at = centre - vec2((widths.sum::<f32>() - 14.0) / 2.0, 0.0);
    for (cap, text) in hints {
        let key = Rect::from_min_size(at - vec2(0.0, HEIGHT / 2.0), vec2(cap_width(cap), HEIGHT));
        painter.rect(key, 5.0, theme::RAISED, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
        match cap {
            Cap::Text(text) => {
                painter.text(
                    key.center(),
                    Align2::CENTER_CENTER,
                    text,
                    theme::mono(12.0),
                    theme::TEXT,
                );
            }
            Cap::Arrows(arrows) => {
                for (index, &heading) in arrows.iter().enumerate() {
                    arrowhead(
                        painter,
                        at + Vec2::X * (10.5 + 13.0 * index as f32),
                        heading,
                        4.5,
                        theme::TEXT,
                    );
                }
            }
        }
        let start = key.right_center() + Vec2::X * 6.0;
        at.x = caption(ui, start, Align2::LEFT_CENTER, text, theme::text(14.0), theme::DIM).right()
            + 14.0;
    }
}
