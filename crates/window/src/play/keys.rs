//! The keys: passed to the game, and shown under it.

use egui::{Event, Key, Rect, Ui};
use popwizz_arcade::{Arcade, Beat, Intent, LiveGame, Stroke};
use popwizz_gal::{Heading, Key as GalKey};
use popwizz_text::pacman::play::{self as words, Cap};
use popwizz_text::{Language, m};

use crate::widgets;

fn gal_key(key: Key) -> Option<GalKey> {
    Some(match (key, key.name().as_bytes()) {
        (Key::ArrowUp, _) => GalKey::Arrow(Heading::North),
        (Key::ArrowRight, _) => GalKey::Arrow(Heading::East),
        (Key::ArrowDown, _) => GalKey::Arrow(Heading::South),
        (Key::ArrowLeft, _) => GalKey::Arrow(Heading::West),
        (Key::Space, _) => GalKey::Space,
        (Key::Enter, _) => GalKey::Enter,
        (_, &[digit @ b'0'..=b'9']) => GalKey::Digit(digit - b'0'),
        (_, &[letter @ b'A'..=b'Z']) => GalKey::Letter(letter.to_ascii_lowercase().into()),
        _ => return None,
    })
}

/// This frame's presses and releases, in order.
pub fn intents(ui: &Ui) -> Vec<Intent> {
    let intent = |event: &Event| {
        let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
            return None;
        };
        let stroke = match (pressed, repeat) {
            (false, _) => Stroke::Release,
            _ if modifiers.ctrl || modifiers.alt || modifiers.command => return None,
            (true, true) => Stroke::Repeat,
            (true, false) if key == Key::Tab => return Some(Intent::NextBot),
            (true, false) => Stroke::Press,
        };
        Some(Intent::Key(gal_key(widgets::meant(key, physical_key))?, stroke))
    };
    ui.input(|input| input.events.iter().filter_map(intent).collect())
}

pub fn hints(ui: &Ui, rect: Rect, play: &LiveGame, arcade: &Arcade, language: Language) {
    let sound = if arcade.settings().muted { m!("hint-sound-on") } else { m!("hint-sound-off") };
    let own = match (play.beat(), play.bonus()) {
        (Beat::Briefing(_), _) => Some((Cap::Text("L"), m!("hint-load"))),
        (_, None) => {
            (play.has_shortcuts() && play.leg().is_none()).then_some((Cap::Text("M"), sound))
        }
        _ => None,
    };
    let hints =
        words::keys(play).iter().copied().chain(own).chain([(Cap::ESCAPE, m!("hint-pause"))]);
    widgets::key_hints(ui, rect.center(), &hints.collect::<Vec<_>>(), language);
}
