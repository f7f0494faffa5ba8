//! A look-ahead player for demos and balance tests. It stands outside the game: it reads the
//! state, and presses the keys that a person has. It keeps no memory, so it can take over anywhere.

mod bonus;
mod maze;

use popwizz_gal::{Heading, Key};

use crate::actor::keys::Keys;
use crate::game::{Game, Stage};

/// The keys to hold from now on, or `None` to leave them as they are.
pub(crate) fn keys(game: &Game) -> Option<Keys> {
    let rules = &game.setup().rules;
    game.pacman().decides_at(game.now()).then(|| match game.stage() {
        Stage::Maze(stage) => maze::keys(stage, rules, game.now()),
        Stage::Bonus(stage) => bonus::keys(stage, game.setup()),
    })
}

fn arrow(heading: Heading) -> Keys {
    Keys::of(Key::Arrow(heading))
}

fn letter(letter: char) -> Keys {
    Keys::of(Key::Letter(letter))
}
