//! What is sure of the cells round a bot, whichever way it came there.

use std::collections::BTreeMap;

use crate::pos::Pos;

/// The bot's own cell: cells are counted from it.
pub(super) const HERE: Pos = Pos::new(0, 0);
/// What is further is forgotten.
const MEMORY: u32 = 4;

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Thing {
    Hole,
    Obstacle,
    Pacgum,
    Trail,
    Ghost,
    Bot,
    PacMan,
    Spell,
}

impl Thing {
    /// A cell holds at most one of these.
    pub const GROUNDS: [Self; 3] = [Self::Hole, Self::Obstacle, Self::Pacgum];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    At(Thing, Pos),
    HasPower,
    /// Until then it has no trail.
    HasMoved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Knowledge(BTreeMap<Fact, bool>);

impl Knowledge {
    /// What is known of a bot that has just been dropped.
    pub fn new() -> Self {
        Self(
            [(Fact::At(Thing::Hole, HERE), false), (Fact::HasPower, true), (Fact::HasMoved, false)]
                .into(),
        )
    }

    pub fn get(&self, fact: Fact) -> Option<bool> {
        self.0.get(&fact).copied()
    }

    /// This knowledge, with one more fact. `None` if that is known to be untrue.
    pub fn given(&self, fact: Fact, value: bool) -> Option<Self> {
        let mut more = self.clone();
        if more.0.insert(fact, value) == Some(!value) {
            return None;
        }
        match fact {
            Fact::At(thing, cell) if value && Thing::GROUNDS.contains(&thing) => {
                let mut others = Thing::GROUNDS.into_iter().filter(|&other| other != thing);
                others.try_fold(more, |more, other| more.given(Fact::At(other, cell), false))
            }
            _ => Some(more),
        }
    }

    pub fn set(&mut self, fact: Fact, value: bool) {
        self.0.insert(fact, value);
    }

    /// Keeps what is still sure a moment later. Anybody may eat a pacgum and a push may fill a
    /// hole, but nothing makes either; an obstacle may be pushed anywhere.
    pub fn age(&mut self, ground_may_change: bool) {
        self.0.retain(|fact, &mut holds| match fact {
            Fact::At(Thing::Hole, _) => !holds || !ground_may_change,
            Fact::At(Thing::Obstacle, _) => !ground_may_change,
            Fact::At(Thing::Pacgum, _) => !holds,
            Fact::At(thing, _) => *thing == Thing::Trail,
            Fact::HasPower => holds,
            Fact::HasMoved => true,
        });
    }

    /// The bot has gone to that cell.
    pub fn move_to(&mut self, to: Pos) {
        let seen_from_there = |cell: Pos| cell.shifted((-to.x, -to.y));
        let moved = self.0.iter().filter_map(|(&fact, &holds)| match fact {
            // The oldest cell of the trail may have gone.
            Fact::At(thing, cell) if thing == Thing::Trail || cell.distance(to) > MEMORY => None,
            Fact::At(thing, cell) => Some((Fact::At(thing, seen_from_there(cell)), holds)),
            _ => Some((fact, holds)),
        });
        self.0 = moved.collect();
        let left = [(Thing::Trail, true), (Thing::Obstacle, false), (Thing::Pacgum, false)];
        self.0.extend(left.map(|(thing, holds)| (Fact::At(thing, seen_from_there(HERE)), holds)));
        self.0.extend([(Fact::HasMoved, true), (Fact::At(Thing::Pacgum, HERE), false)]);
    }

    /// Keeps what both are sure of. Gives whether anything was lost.
    pub fn meet(&mut self, other: &Self) -> bool {
        let before = self.0.len();
        self.0.retain(|&fact, &mut holds| other.get(fact) == Some(holds));
        self.0.len() < before
    }
}
