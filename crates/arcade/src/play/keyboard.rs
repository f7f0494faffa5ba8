//! A person's fingers, as a game's keys.

use std::ops::BitOr;

use popwizz_gal::{Heading, Key};
use popwizz_pacman::Keys;

/// Turns a person's presses and releases into each tick's keys.
///
/// A tap shorter than a tick lasts one tick, and of several steering keys only the latest counts.
#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    held: Vec<Held>,
    tapped: Keys,
    /// A key that counts for so many more ticks, though it may be up.
    lingering: (Keys, u32),
}

#[derive(Clone, Debug)]
struct Held {
    key: Keys,
    ticks: u32,
    overridden: bool,
}

impl Keyboard {
    /// A steering key released sooner than this was a turn asked early, which the key still held
    /// must not cancel.
    const TAP_TICKS: u32 = 15;

    fn all_steering() -> Keys {
        Heading::ALL.into_iter().map(Keys::steering).fold(Keys::NONE, BitOr::bitor)
    }

    /// Whether a key is down.
    pub fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.key == Keys::of(key))
    }

    /// A key goes down.
    pub fn press(&mut self, key: Key) {
        let (key, steering) = (Keys::of(key), Self::all_steering());
        self.held.retain(|held| held.key != key);
        if key.intersects(steering) {
            self.tapped = self.tapped & !steering;
            for held in &mut self.held {
                held.overridden = held.key.intersects(steering);
            }
        }
        self.tapped = self.tapped | key;
        self.held.push(Held { key, ticks: 0, overridden: false });
    }

    /// A key that counts for one tick, however long it is held.
    pub(crate) fn tap(&mut self, key: Key) {
        self.press(key);
        self.release(key);
    }

    /// A key counts for so many ticks, however soon it comes up.
    pub(crate) fn linger(&mut self, key: Key, ticks: u32) {
        self.lingering = (Keys::of(key), ticks);
    }

    /// A key comes up.
    pub fn release(&mut self, key: Key) {
        let Some(index) = self.held.iter().position(|held| held.key == Keys::of(key)) else {
            return;
        };
        let released = self.held.remove(index);
        if released.key.intersects(Self::all_steering())
            && !released.overridden
            && released.ticks >= Self::TAP_TICKS
            && let Some(earlier) = self.held.iter_mut().rfind(|held| held.overridden)
        {
            earlier.overridden = false;
        }
    }

    /// The keys for the next tick.
    pub fn next_tick(&mut self) -> Keys {
        let mut keys = std::mem::take(&mut self.tapped);
        if let (key, ticks @ 1..) = &mut self.lingering {
            (keys, *ticks) = (keys | *key, *ticks - 1);
        }
        for held in self.held.iter_mut().filter(|held| !held.overridden) {
            held.ticks = held.ticks.saturating_add(1);
            keys = keys | held.key;
        }
        keys
    }
}
