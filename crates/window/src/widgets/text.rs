//! Painted text.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use crate::theme;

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
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, width);
    job.halign = if width.is_finite() { anchor.x() } else { job.halign };
    label(ui, at, anchor, job)
}

/// Paragraphs, centred one under the other.
pub struct Stack(pub Vec<(String, FontId, Color32)>);

impl Stack {
    const GAP: f32 = 6.0;

    pub fn size(&self, ui: &Ui, width: f32) -> Vec2 {
        self.0.iter().fold(vec2(0.0, -Self::GAP), |whole, (text, font, colour)| {
            let size = ui.painter().layout(text.clone(), font.clone(), *colour, width).size();
            vec2(whole.x.max(size.x), whole.y + Self::GAP + size.y)
        })
    }

    pub fn show(&self, ui: &Ui, mut top: Pos2, width: f32) {
        for (text, font, colour) in &self.0 {
            let shown = paragraph(ui, top, Align2::CENTER_TOP, text, font.clone(), *colour, width);
            top.y = shown.bottom() + Self::GAP;
        }
    }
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
    (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
    label(ui, at, Align2::LEFT_TOP, job);
}

/// One line in the middle of a rectangle. If it is too long, its start is what shows.
pub fn centred_line(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let galley = one_line(ui.painter(), text, font, colour, rect.width());
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, colour);
}

/// A line that is cut short at a width.
pub fn one_line(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.chars().take(400).collect(), font, colour, width.max(0.0));
    (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
    painter.layout_job(job)
}

fn label(ui: &Ui, at: Pos2, anchor: Align2, job: LayoutJob) -> Rect {
    let galley = ui.painter().layout_job(job);
    let (rect, text) = (anchor.anchor_size(at, galley.size()), galley.text());
    ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley.clone(), theme::TEXT);
    let id = ui.scope_id().with((at.x as i32, at.y as i32, text));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    rect
}

/// A paragraph in which what is between backticks is set as GAL.
pub fn prose(ui: &mut Ui, text: &str, colour: Color32) {
    let mut job = LayoutJob::default();
    let styles = [(theme::text(15.0), colour), (theme::mono(14.0), theme::YELLOW)];
    for (part, (font, colour)) in text.split('`').zip(styles.into_iter().cycle()) {
        job.append(part, 0.0, egui::TextFormat::simple(font, colour));
    }
    ui.label(job);
}

/// Transitions of GAL, in a box.
pub fn code(ui: &mut Ui, transitions: &[String]) {
    egui::Frame::new().fill(theme::NIGHT).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        for transition in transitions {
            let (condition, action) = transition.split_once('?').unwrap_or((transition, ""));
            let mut job = LayoutJob::default();
            let parts = [
                ("| ", theme::DIM),
                (condition, theme::CYAN),
                ("?", theme::DIM),
                (action, theme::YELLOW),
            ];
            for (part, colour) in parts {
                job.append(part, 0.0, egui::TextFormat::simple(theme::mono(14.0), colour));
            }
            ui.label(job);
        }
    });
}

/// How a test is shown: passed, failed, or not known yet.
pub fn test_sign(passes: Option<bool>) -> (char, Color32) {
    match passes {
        Some(true) => ('√', theme::GOOD),
        Some(false) => ('×', theme::WARNING),
        None => ('•', theme::DIM),
    }
}
