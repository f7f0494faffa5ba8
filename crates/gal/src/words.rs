//! GAL's vocabulary: every word, with all its spellings.

use crate::direction::Aim;
use crate::{Direction, Heading, Place};

/// Declares a kind of word. The first spelling of each is the usual one.
macro_rules! words {
    ($(#[$doc:meta])* $kind:ident { $($word:ident = $usual:literal $(| $other:literal)*,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $kind {
            $(#[doc = concat!("`", $usual, "`" $(, ", `", $other, "`")*)] $word,)*
        }

        impl $kind {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$word),*];

            /// Its usual spelling.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$word => $usual,)*
                }
            }

            pub(crate) const SPELLINGS: &[(&str, Self)] =
                &[$(($usual, Self::$word), $(($other, Self::$word),)*)*];

            #[inline]
            pub(crate) fn spelt(text: &str) -> Option<Self> {
                match text {
                    $($usual $(| $other)* => Some(Self::$word),)*
                    _ => None,
                }
            }
        }
    };
}

words! {
    /// What a condition asks. `GotPower` and `GotStuff` are also written `Got(Power)` and
    /// `Got(Stuff)`.
    Condition {
        Cell = "Cell" | "Step",
        True = "True",
        Closest = "Closest",
        Key = "Key",
        MyDir = "MyDir",
        GotPower = "GotPower",
        GotStuff = "GotStuff",
        Got = "Got",
        Struck = "Struck",
        Pushed = "Pushed",
    }
}

words! {
    /// What an action does. Each game gives the verbs their meaning.
    Verb {
        Move = "Move",
        Jump = "Jump",
        Turn = "Turn",
        Hit = "Hit",
        Protect = "Protect",
        Pick = "Pick",
        Throw = "Throw",
        Store = "Store",
        Get = "Get",
        Pop = "Pop",
        Wizz = "Wizz",
        Egg = "Egg",
        Wait = "Wait",
        Power = "Power" | "Rest",
        Explode = "Explode" | "Kamikaze",
        Add = "Add",
        Push = "Push",
    }
}

words! {
    /// A kind of thing that an actor can see. Each game says what belongs to which.
    Category {
        Adversary = "A" | "Adversary",
        Clue = "C" | "Clue",
        Danger = "D" | "Danger",
        Gate = "G" | "Gate",
        Jumpable = "J" | "Jumpable",
        Moveable = "M" | "Moveable",
        Obstacle = "O" | "Obstacle",
        Pickable = "P" | "Pickable",
        Team = "T" | "Team",
        Void = "V" | "Void",
        Player = "@" | "PlayerT",
        Opponent = "#" | "PlayerA",
        Anything = "_",
        Icon = "I" | "Icon",
        Killable = "K" | "Killable",
        Util = "U" | "Util",
        Qube = "Q" | "Qube",
        Xics = "X" | "Xics",
        Ygre = "Y" | "Ygre",
        Zedd = "Z" | "Zedd",
        Power = "Power",
        Stuff = "Stuff",
    }
}

words! {
    /// Something done with the mouse. `RightButtonReleaded` is how the course's parser spells it.
    Mouse {
        LeftPressed = "LBP" | "LeftButtonPressed",
        LeftReleased = "LBR" | "LeftButtonReleased",
        MiddlePressed = "MBP" | "MidButtonPressed",
        MiddleReleased = "MBR" | "MidButtonReleased",
        RightPressed = "RBP" | "RightButtonPressed",
        RightReleased = "RBR" | "RightButtonReleased" | "RightButtonReleaded",
        WheelUp = "WLU" | "WheelUp",
        WheelDown = "WLD" | "WheelDown",
    }
}

/// What `Key(…)` asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// `a` to `z`, always in lower case.
    Letter(char),
    /// `0` to `9`.
    Digit(u8),
    /// `SPACE`
    Space,
    /// `ENTER`
    Enter,
    /// `FU`, `FR`, `FD` or `FL`.
    Arrow(Heading),
    /// `_`
    Any,
    /// A button or the wheel.
    Mouse(Mouse),
}

const NAMED_KEYS: &[(&str, Key)] = &[
    ("SPACE", Key::Space),
    ("ENTER", Key::Enter),
    ("FU", Key::Arrow(Heading::North)),
    ("FD", Key::Arrow(Heading::South)),
    ("FL", Key::Arrow(Heading::West)),
    ("FR", Key::Arrow(Heading::East)),
];

const fn diagonal(vertical: Heading, horizontal: Heading) -> Aim {
    Aim::Fixed(Direction::Diagonal(vertical, horizontal))
}

pub(crate) const DIRECTIONS: &[(&str, Aim)] = &[
    ("F", Aim::FORWARD),
    ("B", Aim::Relative(2)),
    ("L", Aim::Relative(3)),
    ("R", Aim::RIGHT),
    ("H", Aim::Fixed(Direction::Here)),
    ("N", Aim::towards(Heading::North)),
    ("S", Aim::towards(Heading::South)),
    ("E", Aim::towards(Heading::East)),
    ("W", Aim::towards(Heading::West)),
    ("NE", diagonal(Heading::North, Heading::East)),
    ("NW", diagonal(Heading::North, Heading::West)),
    ("SE", diagonal(Heading::South, Heading::East)),
    ("SW", diagonal(Heading::South, Heading::West)),
    ("North", Aim::towards(Heading::North)),
    ("South", Aim::towards(Heading::South)),
    ("East", Aim::towards(Heading::East)),
    ("West", Aim::towards(Heading::West)),
    ("Forward", Aim::FORWARD),
    ("Front", Aim::FORWARD),
    ("BackWard", Aim::Relative(2)),
    ("Back", Aim::Relative(2)),
    ("Left", Aim::Relative(3)),
    ("Right", Aim::RIGHT),
    ("Here", Aim::Fixed(Direction::Here)),
];

/// The shortest spelling of a direction that is not made from `d`.
pub(crate) fn direction_name(aim: Aim) -> Option<&'static str> {
    DIRECTIONS.iter().find(|entry| entry.1 == aim).map(|entry| entry.0)
}

/// `$`, `$1`, `$1.d` or `$1.c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    /// From 1.
    pub call: Option<u16>,
    pub is_category: bool,
    pub is_opposite: bool,
}

/// An argument, before its call has said what it is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Aim(Aim),
    Category(Category),
    /// `E`: east, or *ennemi*.
    EastOrEnemy,
    /// `O`: an obstacle, or *ouest*.
    ObstacleOrWest,
    /// `_`: any thing, key or direction.
    Any,
    /// `e` or `c`.
    CategoryVariable(char),
    /// One that stands for nothing. The parser has replaced the others.
    Selection(Selection),
    /// Not written: a `$` needs the direction of this call, which would otherwise be any.
    TowardsD,
    Key(Key),
    Number(i32),
    /// Degrees that make no right angle.
    Angle,
    Percentage,
    /// `opposite(…)` of something that is no direction.
    NoOpposite,
    /// Not a word of GAL, and already reported.
    Unknown,
}

impl Value {
    /// The argument with exactly this spelling, outside `Key(…)`.
    #[inline]
    pub fn spelt(text: &str) -> Option<Self> {
        Some(match text {
            "d" => Self::Aim(Aim::Variable(0)),
            "e" => Self::CategoryVariable('e'),
            "c" => Self::CategoryVariable('c'),
            "E" => Self::EastOrEnemy,
            "O" => Self::ObstacleOrWest,
            "_" => Self::Any,
            _ => Category::spelt(text)
                .map(Self::Category)
                .or_else(|| exact(DIRECTIONS, text).map(Self::Aim))
                .or_else(|| exact(NAMED_KEYS, text).map(Self::Key))
                .or_else(|| Mouse::spelt(text).map(|mouse| Self::Key(Key::Mouse(mouse))))?,
        })
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Aim(aim) => Self::Aim(aim.opposite()),
            Self::EastOrEnemy => Self::Aim(Aim::towards(Heading::West)),
            Self::ObstacleOrWest => Self::Aim(Aim::towards(Heading::East)),
            Self::Selection(it) => {
                Self::Selection(Selection { is_opposite: !it.is_opposite, ..it })
            }
            Self::Angle | Self::Unknown => self,
            _ => Self::NoOpposite,
        }
    }
}

#[inline]
fn exact<T: Copy>(table: &[(&str, T)], text: &str) -> Option<T> {
    let first = text.as_bytes().first();
    let found = table.iter().find(|(word, _)| word.as_bytes().first() == first && *word == text);
    found.map(|&(_, meaning)| meaning)
}

pub(crate) fn spellings<T>(
    table: &'static [(&'static str, T)],
) -> impl Iterator<Item = &'static str> {
    table.iter().map(|&(word, _)| word)
}

/// The keys that have a name rather than a letter or a digit.
pub(crate) fn key_spellings() -> impl Iterator<Item = &'static str> {
    spellings(NAMED_KEYS).chain(spellings(Mouse::SPELLINGS))
}

pub(crate) fn argument_spellings() -> impl Iterator<Item = &'static str> {
    spellings(DIRECTIONS).chain(spellings(Category::SPELLINGS)).chain(key_spellings())
}

/// A word of GAL, whatever its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Word {
    /// A condition.
    Condition(Condition),
    /// An action.
    Verb(Verb),
    /// A category.
    Category(Category),
    /// A direction, by its shortest spelling, such as `F` or `NE`.
    Direction(&'static str),
    /// A key that has a name.
    Key(Key),
    /// `d`
    DirectionVariable,
    /// `e` or `c`
    CategoryVariable,
    /// `opposite`
    Opposite,
}

/// Every spelling that can stand at a place, with its word. Letters and digits are left out of
/// the keys.
pub fn vocabulary(place: Place) -> Vec<(&'static str, Word)> {
    fn each<T: Copy>(
        table: &'static [(&'static str, T)],
        word: impl Fn(T) -> Word,
    ) -> impl Iterator<Item = (&'static str, Word)> {
        table.iter().map(move |&(spelling, meaning)| (spelling, word(meaning)))
    }
    match place {
        Place::Condition => each(Condition::SPELLINGS, Word::Condition).collect(),
        Place::Action => each(Verb::SPELLINGS, Word::Verb).collect(),
        Place::Argument => {
            each(DIRECTIONS, |aim| Word::Direction(direction_name(aim).unwrap_or("")))
                .chain(each(Category::SPELLINGS, Word::Category))
                .chain([("d", Word::DirectionVariable), ("opposite", Word::Opposite)])
                .chain([("e", Word::CategoryVariable), ("c", Word::CategoryVariable)])
                .collect()
        }
        Place::Key => each(NAMED_KEYS, Word::Key)
            .chain(each(Mouse::SPELLINGS, |mouse| Word::Key(Key::Mouse(mouse))))
            .chain([("_", Word::Key(Key::Any))])
            .collect(),
    }
}
