//! A terminal's keys, as the game's.

use popwizz_arcade::{Intent, Stroke};
use popwizz_gal::{Heading, Key};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// What the keys 0 to 9 of a French keyboard type without Shift.
const FRENCH_DIGITS: [char; 10] = ['à', '&', 'é', '"', '\'', '(', '-', 'è', '_', 'ç'];

/// A key, whatever Shift and Caps Lock make of it.
pub fn plain(event: &KeyEvent) -> KeyCode {
    match event.code {
        KeyCode::Char(typed) => KeyCode::Char(
            (FRENCH_DIGITS.iter().position(|&sign| sign == typed))
                .map_or(typed.to_ascii_lowercase(), |digit| char::from(b'0' + digit as u8)),
        ),
        code => code,
    }
}

/// What a [plain] key asks of a game.
pub fn intent(code: KeyCode, stroke: Stroke) -> Option<Intent> {
    let key = match code {
        KeyCode::Tab if matches!(stroke, Stroke::Press | Stroke::Tap) => {
            return Some(Intent::NextBot);
        }
        KeyCode::Up => Key::Arrow(Heading::North),
        KeyCode::Right => Key::Arrow(Heading::East),
        KeyCode::Down => Key::Arrow(Heading::South),
        KeyCode::Left => Key::Arrow(Heading::West),
        KeyCode::Enter => Key::Enter,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(digit @ '0'..='9') => Key::Digit(digit as u8 - b'0'),
        KeyCode::Char(letter @ 'a'..='z') => Key::Letter(letter),
        _ => return None,
    };
    Some(Intent::Key(key, stroke))
}

/// Whether this is Ctrl and that letter, which a raw terminal does not turn into a signal.
pub fn is_control(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.modifiers.contains(KeyModifiers::CONTROL) && plain(&key) == KeyCode::Char(letter)
    })
}
