//! The checksum by which a replay is verified. Its codes never change.

use crate::actor::Side;
use crate::turn::event::{Event, EventKind};

/// A checksum of every event so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Digest(pub u64);

impl Digest {
    pub fn add(&mut self, event: &Event) {
        let Event { tick, kind, who, at, points } = *event;
        let (kind, side) = (kind_code(kind), side_code(who.side));
        for word in [tick, kind, side, who.number, at.x as u32, at.y as u32, points] {
            self.0 = (self.0.rotate_left(5) ^ u64::from(word)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

fn side_code(side: Side) -> u32 {
    match side {
        Side::PacMan => 0,
        Side::Bot => 1,
        Side::Ghost => 2,
    }
}

fn kind_code(kind: EventKind) -> u32 {
    match kind {
        EventKind::Step => 0,
        EventKind::Pacgum => 1,
        EventKind::BigPacgum => 2,
        EventKind::Hidden => 3,
        EventKind::Fell => 4,
        EventKind::Climbed => 5,
        EventKind::Cast => 6,
        EventKind::Caught => 7,
        EventKind::GhostEaten => 8,
        EventKind::Paralysed => 9,
        EventKind::Hatched => 10,
        EventKind::Crushed => 11,
        EventKind::Bewitched => 12,
        EventKind::BotDropped => 13,
        EventKind::WallBroken => 14,
        EventKind::Pushed => 15,
        EventKind::HoleFilled => 16,
        EventKind::Cleared => 17,
        EventKind::TimeUp => 18,
        EventKind::GameOver => 19,
        EventKind::Scored => 20,
        EventKind::Robbed => 21,
        EventKind::Parried => 22,
        EventKind::Shielded => 23,
        EventKind::Freed => 24,
        EventKind::Regrown => 25,
        EventKind::Unmasked => 26,
        EventKind::Bitten => 27,
        EventKind::Won => 28,
    }
}
