//! Small pieces that several screens draw.

mod gutter;
mod input;
mod menu;
mod text;

use egui::{
    Align2, AsIdSalt, Color32, ComboBox, Modal, Painter, Pos2, Rect, Response, Role, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
pub use gutter::Gutter;
pub use input::{escapes, is_free, meant, pasted, pressed, release_keys};
pub use menu::Menu;
use popwizz_arcade::{Arcade, Link, Playback};
use popwizz_gal::{Heading, Job};
use popwizz_text::pacman::play::Cap;
use popwizz_text::{Language, Message, m, t};
pub use text::{
    Stack, caption, centred_line, code, excerpt, one_line, paragraph, prose, test_sign,
};

use crate::draw::towards;
use crate::{form, theme};

/// Room of at least that size, which scrolls if the window has less.
pub fn canvas<R>(ui: &mut Ui, least: Vec2, show: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_size();
    let area =
        ScrollArea::new([room.x < least.x, room.y < least.y]).id_salt("canvas").auto_shrink(false);
    area.show(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(room.max(least), Sense::hover());
        show(&mut ui.new_child(UiBuilder::new().id_salt("screen").max_rect(rect)))
    })
    .inner
}

/// A question over the screen. Gives the answer once there is one: `otherwise` for Escape or a
/// click outside. The first answer has the keyboard.
pub fn ask<T: Copy>(
    ui: &Ui,
    question: String,
    answers: &[(T, Message)],
    otherwise: T,
    language: Language,
) -> Option<T> {
    let modal = Modal::new(egui::Id::unique("question")).show(ui.ctx(), |ui| {
        ui.set_max_width(ui.max_rect().width().min(ui.ctx().content_rect().width() - 40.0));
        ui.label(question);
        let buttons = |ui: &mut Ui| {
            answers.iter().map(|&(_, label)| ui.button(t!(language, label))).collect()
        };
        let buttons: Vec<Response> = ui.horizontal_wrapped(buttons).inner;
        if !buttons.iter().any(Response::has_focus) {
            buttons[0].request_focus();
        }
        buttons.iter().position(Response::clicked).map(|index| answers[index].0)
    });
    modal.inner.or(modal.should_close().then_some(otherwise))
}

/// A list to choose from, of a fixed width, with a name for screen readers and tests.
pub fn list(
    ui: &mut Ui,
    list: ComboBox,
    width: f32,
    name: String,
    entries: impl FnOnce(&mut Ui),
) -> Response {
    let within = |ui: &mut Ui| {
        ui.set_max_width(width);
        list.width(width).truncate().height(420.0).show_ui(ui, entries).response
    };
    let response = ui.scope(within).inner;
    name_field(ui, response.id, name);
    response
}

/// A painted button, which never takes the keyboard.
pub fn button(ui: &Ui, rect: Rect, label: &str, colour: Color32) -> bool {
    let response = hotspot(ui, rect, label, label);
    panel(
        ui.painter(),
        rect,
        if response.hovered() { theme::TEXT } else { colour.gamma_multiply(0.7) },
    );
    let font = theme::mono(if form::is_compact(ui) { 14.0 } else { 16.0 });
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, colour);
    response.clicked()
}

/// A button of a transport bar, which these keys press too if it `listens`.
pub fn keyed_button(ui: &mut Ui, label: String, keys: &[egui::Key], listens: bool) -> bool {
    let button = ui.add(egui::Button::new(label).min_size(vec2(72.0, 0.0)));
    button.on_hover_text(keys[0].symbol_or_name()).clicked()
        || listens && keys.iter().any(|&key| pressed(ui, key))
}

/// The buttons that pause a playback and set its speed. Gives whether to run or pause.
pub fn playback(ui: &mut Ui, playback: &mut Playback, listens: bool, language: Language) -> bool {
    use egui::Key::{Equals, Minus, Plus, Space};
    let asks =
        |ui: &mut Ui, label, keys: &[_]| keyed_button(ui, t!(language, label), keys, listens);
    let toggle = if playback.is_playing { m!("transport-pause") } else { m!("transport-play") };
    let (toggles, slower) =
        (asks(ui, toggle, &[Space]), asks(ui, m!("transport-slower"), &[Minus]));
    speed(ui, playback.speed);
    playback
        .hasten(i32::from(asks(ui, m!("transport-faster"), &[Plus, Equals])) - i32::from(slower));
    toggles
}

/// Puts a link on the clipboard.
pub fn copy_link(ui: &Ui, link: &Link, arcade: &mut Arcade) {
    if let Some(address) = arcade.share(link) {
        ui.ctx().copy_text(address);
    }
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

/// Gives a long job its share of a frame that lasts `seconds`.
pub fn work(ui: &Ui, seconds: f32, job: &mut impl Job) {
    let (start, share) = (web_time::Instant::now(), (0.4 * seconds).clamp(0.01, 0.04));
    while job.advance() {
        if start.elapsed().as_secs_f32() > share {
            return ui.ctx().request_repaint();
        }
    }
}

/// A speed that is a power of two, always as wide.
pub fn speed(ui: &mut Ui, power: i32) {
    let over = if power < 0 { "1/" } else { "" };
    ui.monospace(format!("{:^5}", format!("×{over}{}", 1 << power.unsigned_abs())));
}

/// Names a text field for screen readers and tests.
pub fn name_field(ui: &Ui, field: egui::Id, name: String) {
    ui.ctx().accesskit_node_builder(field, |node| node.set_label(name));
}

/// A row of buttons, which slides on a phone.
pub fn toolbar(ui: &mut Ui, show: impl FnOnce(&mut Ui)) {
    match form::is_compact(ui) {
        true => {
            _ = ScrollArea::horizontal()
                .id_salt(ui.next_auto_id())
                .show(ui, |ui| ui.horizontal(show))
        }
        false => _ = ui.horizontal(show),
    }
}

/// The end of a [`toolbar`], from its right edge if it has one.
pub fn at_end(ui: &mut Ui, show: impl FnOnce(&mut Ui)) {
    match form::is_compact(ui) {
        true => show(ui),
        false => _ = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), show),
    }
}

/// Buttons that choose one of a screen's parts, on a phone.
pub fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    shown: &mut T,
    tabs: &[(T, Message)],
    language: Language,
) {
    for &(tab, label) in tabs {
        if ui.add(egui::Button::new(t!(language, label)).selected(*shown == tab)).clicked() {
            *shown = tab;
        }
    }
}

/// A place that answers clicks but never takes the keyboard, which belongs to the game. A click
/// lasts several frames, so `what` must not change when the place moves or its label does.
pub fn hotspot(ui: &Ui, rect: Rect, what: impl AsIdSalt, label: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("hotspot", what)), Sense::CLICK);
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

/// A centred row of keys, each with what it does.
pub fn key_hints(ui: &Ui, centre: Pos2, hints: &[(Cap, Message)], language: Language) {
    let hints: Vec<_> = hints.iter().map(|&(cap, meaning)| (cap, t!(language, meaning))).collect();
    const HEIGHT: f32 = 20.0;
    let painter = ui.painter();
    let width_of =
        |text: &str, font| painter.layout_no_wrap(text.to_owned(), font, theme::TEXT).size().x;
    let cap_width = |cap: &Cap| match cap {
        Cap::Arrows(arrows) => arrows.len() as f32 * 13.0 + 8.0,
        _ => width_of(&cap.text(language), theme::mono(12.0)) + 12.0,
    };
    let widths =
        hints.iter().map(|(cap, text)| cap_width(cap) + width_of(text, theme::text(14.0)) + 20.0);
    let mut at = centre - vec2((widths.sum::<f32>() - 14.0) / 2.0, 0.0);
    for (cap, text) in &hints {
        let key = Rect::from_min_size(at - vec2(0.0, HEIGHT / 2.0), vec2(cap_width(cap), HEIGHT));
        painter.rect(key, 5.0, theme::RAISED, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
        match cap {
            Cap::Text(_) | Cap::Named(_) => {
                painter.text(
                    key.center(),
                    Align2::CENTER_CENTER,
                    cap.text(language),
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

/// A box to tick, whose outline shows while it is empty.
pub fn checkbox(ui: &mut Ui, is_ticked: &mut bool, label: String) -> Response {
    let outlined = |ui: &mut Ui| {
        let idle = &mut ui.visuals_mut().widgets.inactive;
        (idle.bg_stroke, idle.corner_radius) = (Stroke::new(1.5, theme::DIM), 3.into());
        ui.checkbox(is_ticked, label)
    };
    ui.scope(outlined).inner
}
