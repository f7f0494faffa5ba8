//! The words that mean something in each contest, and random pieces of GAL made of them.

use popwizz_gal::tree::{Actions, Aim, Condition, Transition};
use popwizz_gal::{Category, Verb};
use popwizz_league::LeagueRole;

use crate::dice::Dice;
use crate::shape::{conjunction, first_act, not, tests};

const RELATIVE: [Aim; 4] = [Aim::Forward, Aim::Left, Aim::Right, Aim::Back];
const COMPASS: [Aim; 4] = [Aim::North, Aim::East, Aim::South, Aim::West];
const DIAGONALS: [Aim; 4] = [Aim::NorthEast, Aim::SouthEast, Aim::SouthWest, Aim::NorthWest];

/// What an action needs, if it is not to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Power,
    /// Something of this category in the cell that it is aimed at.
    Ahead(Category),
    Here(Category),
    /// Something of this category within range of a spell.
    InLine(Category),
}

/// An action of a contest.
pub struct Deed {
    pub verb: Verb,
    weight: usize,
    needs: &'static [Need],
    /// What to call a state that mostly does it, unless its condition says more.
    pub name: &'static str,
}

pub struct Words {
    pub deeds: &'static [Deed],
    /// What `Cell` and `Closest` look for, with weights.
    cells: &'static [(usize, Category)],
    sought: &'static [(usize, Category)],
    ranges: &'static [u32],
    /// Whether it carries pacgums, and can be struck.
    is_duellist: bool,
}

const fn deed(weight: usize, verb: Verb, needs: &'static [Need], name: &'static str) -> Deed {
    Deed { verb, weight, needs, name }
}

impl Words {
    pub fn of(contest: LeagueRole) -> &'static Self {
        use Category::*;
        use Need::{Ahead, Here};
        const FREE: Need = Ahead(Void);
        const BOT: Words = Words {
            deeds: &[
                deed(60, Verb::Move, &[FREE], "Roam"),
                deed(18, Verb::Turn, &[], "Turn"),
                deed(6, Verb::Pick, &[Ahead(Pickable)], "Pick"),
                deed(5, Verb::Jump, &[Ahead(Jumpable), Need::Power], "Leap"),
                deed(6, Verb::Wizz, &[Ahead(Obstacle)], "Push"),
                deed(1, Verb::Pop, &[Here(Jumpable)], "Climb"),
                deed(1, Verb::Power, &[], "Rest"),
            ],
            cells: &[
                (12, Pickable),
                (4, Void),
                (3, Obstacle),
                (2, Jumpable),
                (4, Clue),
                (2, Adversary),
                (1, Team),
            ],
            sought: &[
                (12, Pickable),
                (4, Adversary),
                (3, Team),
                (4, Player),
                (3, Clue),
                (2, Obstacle),
                (1, Jumpable),
            ],
            ranges: &[1, 2, 2, 3, 3, 4, 4],
            is_duellist: false,
        };
        const PLAYER: Words = Words {
            deeds: &[
                deed(70, Verb::Move, &[FREE], "Roam"),
                deed(8, Verb::Pop, &[Need::Power], "Guard"),
                deed(4, Verb::Wizz, &[Need::Power], "Hide"),
                deed(5, Verb::Turn, &[], "Turn"),
                deed(4, Verb::Wait, &[], "Wait"),
                deed(6, Verb::Power, &[], "Rest"),
            ],
            cells: &[(8, Danger), (5, Pickable), (5, Util), (4, Adversary), (3, Void), (2, Clue)],
            sought: &[(6, Pickable), (6, Util), (8, Adversary), (8, Danger), (2, Gate), (1, Clue)],
            ranges: &[1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 12, 16],
            is_duellist: false,
        };
        const GHOSTS: Words = Words {
            deeds: &[
                deed(55, Verb::Move, &[FREE], "Roam"),
                deed(14, Verb::Pop, &[FREE, Need::Power], "Dash"),
                deed(10, Verb::Wizz, &[Ahead(Obstacle), Need::Power], "Breach"),
                deed(5, Verb::Egg, &[Here(Gate), Need::Power], "Lay"),
                deed(4, Verb::Turn, &[], "Turn"),
                deed(3, Verb::Wait, &[], "Wait"),
                deed(5, Verb::Power, &[], "Rest"),
            ],
            cells: &[
                (5, Adversary),
                (4, Team),
                (5, Clue),
                (4, Pickable),
                (4, Void),
                (3, Gate),
                (1, Util),
            ],
            sought: &[
                (10, Adversary),
                (6, Player),
                (6, Team),
                (3, Clue),
                (3, Pickable),
                (2, Util),
                (2, Gate),
            ],
            ranges: &[1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 12, 16],
            is_duellist: false,
        };
        const TEAM: Words = Words {
            deeds: &[
                deed(58, Verb::Move, &[FREE], "Roam"),
                deed(8, Verb::Turn, &[], "Turn"),
                deed(11, Verb::Hit, &[Ahead(Adversary)], "Rob"),
                deed(11, Verb::Throw, &[Need::InLine(Adversary), Need::Power], "Cast"),
                deed(12, Verb::Protect, &[], "Shield"),
            ],
            cells: &[
                (10, Pickable),
                (3, Void),
                (1, Obstacle),
                (3, Adversary),
                (5, Killable),
                (2, Team),
            ],
            sought: &[
                (10, Pickable),
                (9, Player),
                (4, Opponent),
                (4, Adversary),
                (4, Killable),
                (3, Team),
            ],
            ranges: &[1, 2, 2, 3, 3, 4, 4, 4, 8, 12],
            is_duellist: true,
        };
        match contest {
            LeagueRole::Team => &TEAM,
            LeagueRole::Bot => &BOT,
            LeagueRole::Player => &PLAYER,
            LeagueRole::Ghosts => &GHOSTS,
        }
    }

    /// The direction of an action.
    pub fn aim(dice: &mut Dice) -> Aim {
        match dice.below(100) {
            0..60 => Aim::Variable,
            60..70 => Aim::Forward,
            70..86 => RELATIVE[dice.below(4)],
            _ => COMPASS[dice.below(4)],
        }
    }

    /// Where a test looks, in a transition that acts towards `aim`.
    pub fn gaze(aim: Aim, dice: &mut Dice) -> Option<Aim> {
        match dice.below(100) {
            0..56 => Some(aim),
            56..74 => None,
            74..81 if aim == Aim::Variable => Some(Aim::OppositeVariable),
            74..91 => dice.among(&RELATIVE),
            91..95 => dice.among(&COMPASS),
            95..98 => dice.among(&DIAGONALS),
            _ => Some(Aim::Here),
        }
    }

    pub fn range(&self, dice: &mut Dice) -> u32 {
        self.ranges[dice.below(self.ranges.len())]
    }

    /// A test for a transition that acts towards `aim`.
    pub fn test(&self, aim: Aim, dice: &mut Dice) -> Condition {
        let (gaze, range) = (Self::gaze(aim, dice), self.range(dice));
        let test = match dice.below(100) {
            _ if self.is_duellist && dice.chance(25) => match dice.below(10) {
                0..6 => Condition::GotStuff,
                6..9 => Condition::Cell(Some(Aim::Here), Category::Pickable, 1),
                _ => Condition::Struck(gaze.filter(|gaze| *gaze == aim)),
            },
            0..42 if gaze == Some(Aim::Here) => Condition::Cell(gaze, dice.weighted(self.cells), 1),
            0..42 => Condition::Cell(
                gaze,
                dice.weighted(self.cells),
                if dice.chance(60) { 1 } else { range },
            ),
            42..92 => Condition::Closest(
                gaze,
                dice.weighted(self.sought),
                dice.chance(50).then_some(range),
            ),
            92..95 => Condition::GotPower,
            _ if aim == Aim::Variable && dice.chance(70) => Condition::MyDir(Aim::OppositeVariable),
            _ => Condition::MyDir(COMPASS[dice.below(4)]),
        };
        if dice.chance(38) { not(test) } else { test }
    }

    pub fn act(&self, aim: Aim, dice: &mut Dice) -> Actions {
        let weights: Vec<_> = self.deeds.iter().map(|deed| (deed.weight, deed.verb)).collect();
        match dice.weighted(&weights) {
            verb @ (Verb::Wait | Verb::Power | Verb::Egg | Verb::Protect) => {
                Actions::Act(verb, Aim::Forward, None)
            }
            verb => Actions::Act(verb, aim, None),
        }
    }

    /// Adds to a condition what its first action needs, since an action that fails is mostly tried
    /// again for ever.
    pub fn guard(&self, transition: &mut Transition) {
        let Some((verb, aim)) = transition.actions.as_ref().and_then(first_act) else { return };
        let mut all = tests(&transition.condition);
        let is_on_pacgum = all.contains(&Condition::Cell(Some(aim), Category::Pickable, 1));
        let is_on_rival = all.iter().any(|test| {
            matches!(*test, Condition::Cell(gaze, Category::Adversary | Category::Killable, range)
                if gaze == Some(aim) && (range == 1 || verb == Verb::Throw))
        });
        let deeds = self.deeds.iter().filter(|deed| deed.verb == verb);
        all.extend(deeds.flat_map(|deed| deed.needs).filter_map(|&need| match need {
            Need::Power => Some(Condition::GotPower),
            Need::Ahead(Category::Void) if is_on_pacgum && !self.is_duellist => None,
            Need::Ahead(Category::Adversary) | Need::InLine(_) if is_on_rival => None,
            Need::InLine(category) => Some(Condition::Cell(Some(aim), category, 4)),
            Need::Ahead(category) => Some(Condition::Cell(Some(aim), category, 1)),
            Need::Here(category) => Some(Condition::Cell(Some(Aim::Here), category, 1)),
        }));
        transition.condition = conjunction(all);
    }
}
