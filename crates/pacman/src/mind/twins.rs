//! What the tests of both phases use to hold the quick senses to the plain ones.

use std::sync::Arc;

use popwizz_gal::{Category, Heading};

use super::senses::Senses;
use crate::game::{Game, Stage};
use crate::pos::headings_where;
use crate::setup::script::Source;
use crate::setup::{Phase, Setup, builtin};
use crate::turn::event::Log;

const RESTLESS: &str = "Restless(Go){ * (Go):
| Cell(H, J) ? Pop(F) / Pop(L) :(Go)
| GotPower & Cell(d, O) ? Wizz(d) / Move(L) / Move(R) / Egg :(Go)
| True ? 60% Move(F) / Move(L) / Move(R) / Egg :(Go) }";

/// A game whose ghosts break walls, push obstacles and lay eggs.
pub fn restless(phase: Phase) -> Setup {
    let mut setup = Setup { phase, ..Setup::default() };
    setup.rules.wall_recharge = 150;
    setup.set_player(builtin::script("Careful"));
    setup.set_every_ghost(Source::compile("restless", RESTLESS).unwrap().script(0).unwrap());
    setup
}

pub fn at_many_moments(setup: Setup, mut inspect: impl FnMut(&mut Stage)) {
    let setup = Arc::new(setup);
    for seed in 0..8 {
        let mut game = Game::new(Arc::clone(&setup), seed);
        while game.outcome().is_none() && game.now() < 3000 {
            inspect(&mut game.stage);
            game.run(game.now() + 23, &mut Log::default());
        }
    }
}

/// Compares every shortcut with `has` or `search`, for every feature of the phase.
pub fn check(mut senses: impl Senses) {
    let (who, pos) = (senses.actor().id, senses.actor().pos);
    for &category in Category::ALL {
        let Some(feature) = senses.feature(category) else { continue };
        let (quick, plain) = (senses.nearest(feature), senses.search(feature).0);
        assert_eq!(quick, plain, "nearest {feature:?}, for {who} at {pos:?}");
        assert!(senses.nearest_at_once(feature).is_none_or(|route| route == plain));
        let plain = headings_where(|side| senses.has(senses.shifted(pos, side.offset()), feature));
        assert_eq!(senses.around(feature), plain, "{feature:?} around {who} at {pos:?}");
        assert_eq!(senses.here(feature), senses.has(pos, feature), "{feature:?} under {who}");
        let ranges = [1, 3, senses.reach()];
        let Some(range) = ranges.into_iter().rfind(|&range| !senses.may_be_in_line(feature, range))
        else {
            continue;
        };
        for side in Heading::ALL {
            let mut cell = pos;
            for _ in 0..range {
                cell = senses.shifted(cell, side.offset());
                assert!(!senses.has(cell, feature), "{feature:?} in line with {who} at {pos:?}");
            }
        }
    }
}
