//! The arcade's guard, which stops presses on a screen that has just appeared by itself.

use egui::{Area, Event, Id, Key, Order, Sense, Ui};
use popwizz_arcade::Guard;

use crate::theme;

/// Takes the keys away. Call it before the screen.
pub fn stop_keys(ui: &Ui, guard: &mut Guard) {
    ui.input_mut(|input| {
        guard.stops(input.pointer.any_down() || input.pointer.any_pressed());
        input.events.retain(|event| match *event {
            Event::Key { key, pressed: true, repeat, .. } if key != Key::Escape => {
                !guard.stops(!repeat && matches!(key, Key::Space | Key::Enter))
            }
            _ => true,
        });
    });
}

/// Covers the screen with a veil that takes the next frame's clicks, and fades with the lull.
pub fn stop_clicks(ui: &Ui, guard: Guard) {
    if guard.is_up() {
        let screen = ui.ctx().content_rect();
        let veil = Area::new(Id::unique("guard")).order(Order::Foreground).fixed_pos(screen.min);
        veil.default_size(screen.size()).fade_in(false).show(ui.ctx(), |ui| {
            ui.allocate_rect(screen, Sense::CLICK | Sense::DRAG);
            ui.painter().rect_filled(
                screen,
                0.0,
                theme::NIGHT.gamma_multiply(0.4 * guard.height()),
            );
        });
    }
}
