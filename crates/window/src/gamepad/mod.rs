//! Gamepads. Each button stands for a key, which depends on the screen.

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod devices;

use std::collections::BTreeMap;

use egui::{Context, Event, Key, Modifiers};

/// A gamepad's button, by its place. The left stick counts as the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Pad {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

/// What the screen takes keys for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Menu,
    Game,
    Quest,
    /// Something to run and to pause.
    Show,
}

impl Layout {
    fn key(self, button: Pad) -> Option<Key> {
        Some(match (self, button) {
            (_, Pad::Up) => Key::ArrowUp,
            (_, Pad::Down) => Key::ArrowDown,
            (_, Pad::Left) => Key::ArrowLeft,
            (_, Pad::Right) => Key::ArrowRight,
            (Self::Menu, Pad::South | Pad::Start) => Key::Enter,
            (Self::Game | Self::Show, Pad::South) => Key::Space,
            (Self::Game, Pad::East) => Key::C,
            (Self::Game, Pad::West) => Key::X,
            (Self::Game, Pad::North) => Key::E,
            (Self::Game, Pad::Select) => Key::Tab,
            (Self::Game, Pad::RightShoulder) | (Self::Quest, Pad::South) => Key::F,
            (Self::Game | Self::Menu, Pad::LeftShoulder) | (Self::Quest, Pad::East) => Key::R,
            (Self::Quest, Pad::West) => Key::Num1,
            (Self::Quest, Pad::North) => Key::Num2,
            (Self::Quest, Pad::RightShoulder) => Key::Num3,
            (_, Pad::East | Pad::Select | Pad::Start) => Key::Escape,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(crate) struct Gamepads {
    #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
    devices: devices::Devices,
    /// A button comes up as the key that it went down as, though the screen has changed.
    held: BTreeMap<Pad, Key>,
}

impl Gamepads {
    /// The buttons that have gone down or come up.
    #[cfg(any(feature = "gamepads", not(target_os = "linux")))]
    pub fn poll(&mut self, ctx: &Context) -> Vec<(Pad, bool)> {
        self.devices.poll(ctx)
    }

    #[cfg(not(any(feature = "gamepads", not(target_os = "linux"))))]
    pub fn poll(&mut self, _: &Context) -> Vec<(Pad, bool)> {
        Vec::new()
    }

    pub fn key(&mut self, button: Pad, pressed: bool, layout: Layout) -> Option<Event> {
        let key = match pressed {
            true if self.held.contains_key(&button) => return None,
            true => *self.held.entry(button).or_insert(layout.key(button)?),
            false => self.held.remove(&button)?,
        };
        Some(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
    }
}
