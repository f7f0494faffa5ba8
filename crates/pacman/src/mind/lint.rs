//! What the linter is told about each role, read from the engine's own tables.

use popwizz_gal::{Category, Condition, Diagnostic, Key, Verb};

use super::role::Role;
use crate::actor::keys::Keys;

impl Role {
    /// Every error and warning of a source that plays this role.
    pub fn check(self, source: &str) -> Vec<Diagnostic> {
        popwizz_gal::check(source, Some(&self))
    }
}

impl popwizz_gal::Role for Role {
    fn uses_verb(&self, verb: Verb) -> bool {
        Role::uses_verb(*self, verb)
    }

    fn sees(&self, category: Category) -> bool {
        Role::sees(*self, category)
    }

    fn answers(&self, condition: Condition) -> bool {
        match condition {
            Condition::Key => self.has_keys(),
            Condition::GotStuff => self.has_stuff(),
            Condition::Struck => *self == Self::Team,
            Condition::Pushed => false,
            _ => true,
        }
    }

    fn reads(&self, key: Key) -> bool {
        Keys::of(key) != Keys::NONE
    }

    fn acts_diagonally(&self) -> bool {
        false
    }

    /// Not in a duel, where a bot with a full bag stands on a pacgum and blocks its cell.
    fn pickable_is_void(&self) -> bool {
        *self != Self::Team
    }
}
