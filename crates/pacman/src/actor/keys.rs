//! The keys, as automata see them.

use std::ops::{BitAnd, BitOr, Not};

use popwizz_gal::{Heading, Key};

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u64);

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);

    /// The set for one of GAL's keys: everything for `_`, and nothing for the mouse.
    #[inline]
    pub fn of(key: Key) -> Self {
        Self(match key {
            Key::Arrow(heading) => 1 << heading as u32,
            Key::Space => 1 << 4,
            Key::Enter => 1 << 5,
            Key::Letter(letter @ 'a'..='z') => 1 << (6 + letter as u32 - 'a' as u32),
            Key::Digit(digit @ 0..=9) => 1 << (32 + digit),
            Key::Any => !0,
            _ => 0,
        })
    }

    /// The keys that steer this way: the arrow, WASD and ZQSD.
    pub fn steering(heading: Heading) -> Self {
        let letters = ["wz", "d", "s", "aq"][heading as usize].chars();
        letters.fold(Self::of(Key::Arrow(heading)), |keys, letter| {
            keys | Self::of(Key::Letter(letter))
        })
    }

    /// The keys of a second player: WASD, ZQSD and E.
    pub fn of_rival() -> Self {
        "wasdzqe".chars().fold(Self::NONE, |keys, letter| keys | Self::of(Key::Letter(letter)))
    }

    /// Whether the sets share a key.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Keys {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Keys {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Keys {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The keys over time, for the one actor that has them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keypad {
    down: Keys,
    pressed_this_tick: Keys,
    pressed_since_decision: Keys,
    /// Whether that actor's automaton asks about keys. One that does not is never turned round.
    pub heeded: bool,
}

impl Keypad {
    pub fn update(&mut self, down: Keys) {
        self.pressed_this_tick = down & !self.down;
        self.pressed_since_decision = self.pressed_since_decision | self.pressed_this_tick;
        self.down = down;
    }

    pub fn down(&self) -> Keys {
        self.down
    }

    /// Another actor gets the keys.
    pub fn change_hands(&mut self) {
        *self = Self { down: self.down, ..Self::default() };
    }

    /// What a decision sees. It uses the presses up.
    #[inline]
    pub fn take(&mut self) -> Keys {
        self.down | std::mem::take(&mut self.pressed_since_decision)
    }

    /// Whether the key opposite to a step has just been pressed.
    #[inline]
    pub fn turns_back(&mut self, step: Heading) -> bool {
        let turns = self.pressed_this_tick != Keys::NONE
            && self.heeded
            && self.pressed_this_tick.intersects(Keys::steering(step.opposite()));
        if turns {
            // Or the press that started the step would undo the turn.
            self.pressed_since_decision = self.pressed_since_decision & !Keys::steering(step);
        }
        turns
    }
}
