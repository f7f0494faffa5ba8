//! Keys, as people press them.

use egui::{Event, Id, Key, Popup, Ui};
use popwizz_arcade::Link;

/// The key that a person means. The top row counts by its place, since on a French keyboard it
/// needs Shift for its digits, and may come up as another key than it went down as.
pub fn meant(key: Key, physical: Option<Key>) -> Key {
    let is_digit = |key: &Key| matches!(key.name().as_bytes(), [b'0'..=b'9']);
    // Without Num Lock, the number pad steers.
    let steers = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    physical.filter(|physical| is_digit(physical) && !steers).unwrap_or(key)
}

/// Releases a key that has come up as another, as `+` does once Shift is up. egui would believe it
/// still down, and take each later press for a repeat.
pub fn release_keys(ui: &Ui) {
    let id = Id::unique("held-keys");
    let mut held: Vec<(Key, Key)> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.input_mut(|input| {
        for event in &input.events {
            match *event {
                Event::Key {
                    key, physical_key: Some(place), pressed: true, repeat: false, ..
                } => held.push((place, key)),
                Event::Key { physical_key: Some(place), pressed: false, .. } => {
                    held.extract_if(.., |held| held.0 == place)
                        .for_each(|(_, key)| _ = input.keys_down.remove(&key));
                }
                _ => {}
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, held));
}

/// Whether a key has just gone down, with no Ctrl, Alt or Cmd: those are the system's or the
/// browser's. Repeats do not count, so a key still held from the game chooses nothing in the menu
/// that follows it.
pub fn pressed(ui: &Ui, wanted: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(*event, Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if meant(key, physical_key) == wanted && (modifiers.is_none() || modifiers.shift_only()))
    };
    ui.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| !is_press(event));
        input.events.len() < before
    })
}

/// Whether Escape asks to leave the screen. The first one only closes a list, or leaves the widget
/// that has the keyboard, which egui has done before the screen is drawn.
pub fn escapes(ui: &Ui) -> bool {
    let (id, is_taken) = (Id::unique("had-focus"), !is_free(ui));
    let was_taken =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_taken));
    !is_taken && !was_taken && pressed(ui, Key::Escape)
}

/// Whether no widget has the keyboard, and no list is open.
pub fn is_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx())
}

/// What has just been pasted, unless it is for a field. Code is no place for a link.
pub fn pasted(ui: &Ui, is_coding: bool) -> Option<String> {
    let is_for_a_field = ui.ctx().text_edit_focused();
    let is_ours = |event: &mut Event| {
        let is_link = |text: &str| Link::is_in(text) && !text.contains('{');
        matches!(event, Event::Paste(text) if !is_for_a_field || is_coding && is_link(text))
    };
    let taken = ui.input_mut(|input| input.events.extract_if(.., is_ours).next());
    if let Some(Event::Paste(text)) = taken { Some(text) } else { None }
}
