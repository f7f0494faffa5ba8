//! What GAL's words mean here. The engine acts from these tables, and the linter reads them.

use popwizz_gal::{Category, Verb};

use crate::actor::Side;
use crate::setup::revision::Revision;

/// What an action does, in any phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect<Special> {
    Step,
    /// A step onto an adversary.
    Hit,
    Turn,
    Wait,
    Recharge,
    End,
    Special(Special),
    /// Takes no time, and fails.
    Refused,
    /// Takes a step's time, and does nothing.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazePower {
    Dash,
    BreakWall,
    Lay,
    Paralyse,
    Hide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BonusSkill {
    Climb,
    Push,
    Jump,
    Pick,
    DropBot,
    Cast,
    NextSpell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelMove {
    Step,
    Turn,
    Rob,
    Cast,
    Shield,
}

#[inline]
fn common_effect<Special>(verb: Verb) -> Effect<Special> {
    match verb {
        Verb::Move => Effect::Step,
        Verb::Hit => Effect::Hit,
        Verb::Turn => Effect::Turn,
        Verb::Wait => Effect::Wait,
        Verb::Power => Effect::Recharge,
        Verb::Explode => Effect::End,
        _ => Effect::Nothing,
    }
}

#[inline]
pub(crate) fn maze_effect(side: Side, verb: Verb) -> Effect<MazePower> {
    match (verb, side) {
        (Verb::Jump | Verb::Pick, _) => Effect::Step,
        (Verb::Pop, Side::Ghost) => Effect::Special(MazePower::Dash),
        (Verb::Wizz, Side::Ghost) => Effect::Special(MazePower::BreakWall),
        (Verb::Egg, Side::Ghost) => Effect::Special(MazePower::Lay),
        (Verb::Pop, _) => Effect::Special(MazePower::Paralyse),
        (Verb::Wizz, _) => Effect::Special(MazePower::Hide),
        (Verb::Egg, _) => Effect::Refused,
        _ => common_effect(verb),
    }
}

#[inline]
pub(crate) fn bonus_effect(side: Side, verb: Verb) -> Effect<BonusSkill> {
    match (verb, side) {
        (Verb::Pop, _) => Effect::Special(BonusSkill::Climb),
        (Verb::Wizz, _) => Effect::Special(BonusSkill::Push),
        (Verb::Jump, _) => Effect::Special(BonusSkill::Jump),
        (Verb::Pick, _) => Effect::Special(BonusSkill::Pick),
        (Verb::Egg, Side::PacMan) => Effect::Special(BonusSkill::DropBot),
        (Verb::Throw, Side::PacMan) => Effect::Special(BonusSkill::Cast),
        (Verb::Get, Side::PacMan) => Effect::Special(BonusSkill::NextSpell),
        _ => common_effect(verb),
    }
}

#[inline]
pub(crate) fn duel_effect(verb: Verb) -> Effect<DuelMove> {
    Effect::Special(match verb {
        Verb::Move => DuelMove::Step,
        Verb::Turn => DuelMove::Turn,
        Verb::Hit => DuelMove::Rob,
        Verb::Throw => DuelMove::Cast,
        Verb::Protect => DuelMove::Shield,
        Verb::Wait => return Effect::Nothing,
        _ => return Effect::Refused,
    })
}

/// What a category stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Free,
    Taken,
    Obstacle,
    /// Of either size.
    Pacgum,
    BigPacgum,
    Adversary,
    Teammate,
    PacMan,
    Trail,
    /// An actor in the maze, a hole in the bonus world.
    Danger,
    Pen,
    LadenAdversary,
    RivalPacMan,
    /// PacMan, while he has no power.
    SpentPacMan,
    /// The fork that PacMan is heading for.
    Crossing,
    /// The floor on a maze's edge.
    Tunnel,
    Spell,
}

impl Feature {
    pub const COUNT: usize = Self::Spell as usize + 1;

    #[inline]
    fn common(category: Category) -> Option<Self> {
        Some(match category {
            Category::Void => Self::Free,
            Category::Anything => Self::Taken,
            Category::Obstacle => Self::Obstacle,
            Category::Pickable => Self::Pacgum,
            Category::Adversary => Self::Adversary,
            Category::Team => Self::Teammate,
            Category::Player => Self::PacMan,
            Category::Clue => Self::Trail,
            Category::Danger => Self::Danger,
            _ => return None,
        })
    }

    #[inline]
    pub fn in_maze(category: Category, revision: Revision) -> Option<Self> {
        match category {
            Category::Gate => Some(Self::Pen),
            Category::Util if revision >= Revision::BigPacgumsSeen => Some(Self::BigPacgum),
            Category::Killable if revision >= Revision::Epidemic => Some(Self::SpentPacMan),
            Category::Xics if revision >= Revision::Epidemic => Some(Self::Crossing),
            Category::Ygre if revision >= Revision::Epidemic => Some(Self::Tunnel),
            _ => Self::common(category),
        }
    }

    #[inline]
    pub fn in_bonus(category: Category) -> Option<Self> {
        match category {
            Category::Jumpable => Some(Self::Danger),
            Category::Moveable => Some(Self::Spell),
            _ => Self::common(category),
        }
    }

    #[inline]
    pub fn in_duel(category: Category) -> Option<Self> {
        match category {
            Category::Killable => Some(Self::LadenAdversary),
            Category::Opponent => Some(Self::RivalPacMan),
            Category::Clue | Category::Danger => None,
            _ => Self::common(category),
        }
    }
}

/// The part that an automaton plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A ghost, in either phase.
    Ghost,
    /// PacMan, in either phase.
    Player,
    /// A bot of the bonus world.
    Bot,
    /// A bewitched ghost of the bonus world.
    Spell,
    /// A duel's bots, or their spell.
    Team,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 5] = [Self::Bot, Self::Ghost, Self::Player, Self::Spell, Self::Team];

    fn side(self) -> Side {
        match self {
            Self::Ghost | Self::Spell => Side::Ghost,
            Self::Player => Side::PacMan,
            Self::Bot | Self::Team => Side::Bot,
        }
    }

    fn plays_maze(self) -> bool {
        matches!(self, Self::Ghost | Self::Player)
    }

    /// Whether the action can ever do something for this role.
    pub fn uses_verb(self, verb: Verb) -> bool {
        if self == Self::Team {
            return duel_effect(verb) != Effect::Refused;
        }
        let in_maze = !matches!(maze_effect(self.side(), verb), Effect::Nothing | Effect::Refused);
        bonus_effect(self.side(), verb) != Effect::Nothing || self.plays_maze() && in_maze
    }

    /// Whether this role can ever see something of the category.
    pub fn sees(self, category: Category) -> bool {
        if self == Self::Team {
            return Feature::in_duel(category).is_some();
        }
        let in_maze = Feature::in_maze(category, Revision::LATEST).filter(|_| self.plays_maze());
        match Feature::in_bonus(category).or(in_maze) {
            // An actor never sees itself.
            Some(Feature::PacMan | Feature::SpentPacMan | Feature::Crossing) => {
                self != Self::Player
            }
            feature => feature.is_some(),
        }
    }

    /// Whether `Key` can be true for this role.
    pub fn has_keys(self) -> bool {
        self == Self::Player
    }

    /// Whether `GotStuff` can be true for this role.
    pub fn has_stuff(self) -> bool {
        matches!(self, Self::Player | Self::Team)
    }
}
