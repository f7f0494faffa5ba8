//! The keys: passed to the game, and shown under it.

use egui::{Event, Key, Rect, Ui};
use popwizz_arcade::Keyboard;
use popwizz_gal::{Heading, Key as GalKey};
use popwizz_pacman::{Bonus, Command, Driver, Game, Side, Stage};
use popwizz_text::t;

use super::Beat;
use crate::arcade::Arcade;
use crate::widgets::{self, Cap, pressed};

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

/// Passes on this frame's presses and releases, in order.
pub fn forward(ui: &Ui, keyboard: &mut Keyboard) {
    ui.input(|input| {
        for event in &input.events {
            let &Event::Key { key, pressed, repeat, .. } = event else { continue };
            match gal_key(key) {
                // A repeat is news only for a key that went down before the game was listening.
                Some(key) if pressed && !(repeat && keyboard.holds(key)) => keyboard.press(key),
                Some(key) if !pressed => keyboard.release(key),
                _ => {}
            }
        }
    });
}

/// Tab gives the keys to the next bot, then back to PacMan; a digit, to that bot.
pub fn takeover(ui: &Ui, bonus: &Bonus, has_digits: bool) -> Option<Command> {
    let controlled = bonus.controlled().id;
    if pressed(ui, Key::Tab) {
        let mut ids = bonus.roamers().iter().map(|roamer| roamer.actor.id);
        let next = ids.find(|&id| id.side == Side::Bot && id > controlled);
        return Some(next.map_or(Command::Release, |bot| Command::TakeOver(bot.number)));
    }
    // By their place, since the top row of a French keyboard needs Shift for its digits.
    let digit = |event: &Event| match *event {
        Event::Key { physical_key, key, pressed: true, repeat: false, .. } => {
            match gal_key(physical_key.unwrap_or(key)) {
                Some(GalKey::Digit(digit)) if has_digits => Some(u32::from(digit)),
                _ => None,
            }
        }
        _ => None,
    };
    let number = ui.input(|input| input.events.iter().find_map(digit))?;
    Some(if number == 0 || number == controlled.number {
        Command::Release
    } else {
        Command::TakeOver(number)
    })
}

pub fn hints(ui: &Ui, rect: Rect, game: &Game, beat: Beat, arcade: &Arcade) {
    let language = arcade.language;
    let (space, enter, escape) =
        (t!(language, "key-space"), t!(language, "key-enter"), t!(language, "key-escape"));
    let arrows = Cap::Arrows(&[Heading::West, Heading::North, Heading::South, Heading::East]);
    let mut hints = match (game.stage(), beat) {
        (_, Beat::Briefing { .. }) => vec![
            (Cap::Arrows(&[Heading::West, Heading::East]), "hint-bot"),
            (Cap::Arrows(&[Heading::North, Heading::South]), "hint-automaton"),
            (Cap::Text("R"), "hint-next-spell"),
            (Cap::Text("L"), "hint-load"),
            (Cap::Text(&enter), "hint-start"),
        ],
        _ if game.setup().driver() != Driver::Keyboard => Vec::new(),
        (Stage::Maze(_), _) => {
            vec![
                (arrows, "hint-steer"),
                (Cap::Text(&space), "hint-paralyse"),
                (Cap::Text("X"), "hint-hide"),
            ]
        }
        (Stage::Bonus(_), _) => vec![
            (Cap::Text("E"), "hint-drop"),
            (Cap::Text("C"), "hint-jump"),
            (Cap::Text("X"), "hint-push"),
            (Cap::Text(&space), "hint-climb"),
            (Cap::Text("F"), "hint-cast"),
            (Cap::Text("R"), "hint-next-spell"),
            (Cap::Text("Tab"), "hint-take-over"),
        ],
    };
    if matches!(game.stage(), Stage::Maze(_)) && game.setup().driver() != Driver::Automaton {
        hints.push((
            Cap::Text("M"),
            if arcade.settings.muted { "hint-sound-on" } else { "hint-sound-off" },
        ));
    }
    hints.push((Cap::Text(&escape), "hint-pause"));
    let hints: Vec<_> = hints.into_iter().map(|(cap, id)| (cap, t!(language, id))).collect();
    widgets::key_hints(ui, rect.center(), &hints);
}
