//! What a call means once its arguments are sorted by kind. The compiler and the checks both
//! read calls here, so a warning always tells the truth about what will run.

use crate::direction::Aim;
use crate::syntax::Argument;
use crate::words::Value;
use crate::{Category, Condition, Direction, Heading, Key, Span, Verb};

/// An atomic condition. A direction of `None` is any of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Test {
    True,
    /// It has no meaning in any game.
    Never,
    Cell(Option<Aim>, Category, u32),
    Closest(Option<Aim>, Category, Option<u32>),
    Key(Key),
    MyDir(Aim),
    GotPower,
    GotStuff,
    Struck(Option<Aim>),
    Pushed(Option<Aim>),
}

/// An action whose direction is not resolved yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deed {
    pub verb: Verb,
    pub aim: Aim,
    pub category: Option<Category>,
}

/// Something amiss in a call's arguments.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Flaw {
    Missing,
    Surplus(Span),
    WrongKind(Span),
    EmptyRange(Span),
    /// Sound GAL to which no game here can give a meaning.
    Meaningless(Span),
    /// A `$` that stands for nothing.
    Unbound(Span),
}

impl Flaw {
    /// Whether some other game may give the call a meaning.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Meaningless(_) | Self::Unbound(_))
    }
}

/// Which kinds of argument a call takes.
#[derive(Clone, Copy, PartialEq)]
enum Wants {
    Nothing,
    Key,
    Direction,
    Possession,
    /// `Cell` and `Closest`.
    Sight {
        category_first: bool,
    },
    Action,
}

#[derive(Default)]
struct Sorted {
    /// `Some(None)` is `_`, any direction.
    aim: Option<Option<Aim>>,
    category: Option<Category>,
    key: Option<Key>,
    range: Option<u32>,
    meaningless: bool,
}

fn fill<T>(slot: &mut Option<T>, value: T) -> bool {
    slot.is_none() && slot.replace(value).is_none()
}

/// `E`, `O` and `_` as a direction and as a category, and whether the first is its plain sense.
fn two_senses(value: Value) -> Option<(Option<Aim>, Category, bool)> {
    match value {
        Value::EastOrEnemy => Some((Some(Aim::towards(Heading::East)), Category::Adversary, true)),
        Value::ObstacleOrWest => {
            Some((Some(Aim::towards(Heading::West)), Category::Obstacle, false))
        }
        Value::Any => Some((None, Category::Anything, false)),
        _ => None,
    }
}

/// Whether that is one of the two senses of `E`, `O` or `_`.
pub(crate) fn may_mean(written: Value, sense: Value) -> bool {
    two_senses(written).is_some_and(|(aim, category, _)| {
        sense == Value::Category(category) || Some(sense) == aim.map(Value::Aim)
    })
}

fn sort(arguments: &[Argument], wants: Wants, flaw: &mut impl FnMut(Flaw)) -> Sorted {
    let sight = matches!(wants, Wants::Sight { .. });
    let takes_aim = sight || matches!(wants, Wants::Direction | Wants::Action);
    let takes_category = sight || matches!(wants, Wants::Possession | Wants::Action);
    let mut sorted = Sorted::default();
    for &Argument { span, value } in arguments {
        let placed = match value {
            Value::Unknown => {
                sorted.meaningless = true;
                true
            }
            Value::Number(_) | Value::Percentage if !sight && wants != Wants::Key => true,
            _ if wants == Wants::Nothing => false,
            Value::Angle => {
                sorted.meaningless |= wants != Wants::Action;
                flaw(Flaw::Meaningless(span));
                true
            }
            Value::Selection(_) => {
                sorted.meaningless = true;
                flaw(Flaw::Unbound(span));
                true
            }
            Value::TowardsD => true,
            Value::Key(key) if wants == Wants::Key => fill(&mut sorted.key, key),
            Value::Any if wants == Wants::Key => fill(&mut sorted.key, Key::Any),
            Value::Aim(aim) if takes_aim => fill(&mut sorted.aim, Some(aim)),
            Value::Category(category) if takes_category => fill(&mut sorted.category, category),
            Value::CategoryVariable(_) if takes_category => {
                fill(&mut sorted.category, Category::Anything)
            }
            Value::Number(range) if sight => {
                if range < 1 && sorted.range.is_none() {
                    flaw(Flaw::EmptyRange(span));
                }
                fill(&mut sorted.range, range.max(0) as u32)
            }
            _ if wants != Wants::Key && two_senses(value).is_some() => true,
            _ => {
                flaw(Flaw::WrongKind(span));
                true
            }
        };
        if !placed {
            flaw(Flaw::Surplus(span));
        }
    }
    if !takes_aim && !takes_category {
        return sorted;
    }

    // The words with two senses take the places that are left.
    let mut rest = arguments.iter().filter_map(|a| Some((a.span, two_senses(a.value)?))).peekable();
    while let Some((span, (aim, category, plainly_aim))) = rest.next() {
        let aim_is_free =
            takes_aim && sorted.aim.is_none() && (aim.is_some() || wants != Wants::Action);
        let category_is_free = takes_category && sorted.category.is_none();
        let prefers_aim = match rest.peek() {
            None => wants == Wants::Action,
            Some(&(_, (_, _, next_plainly_aim))) if next_plainly_aim != plainly_aim => plainly_aim,
            Some(_) => wants != Wants::Sight { category_first: true },
        };
        if aim_is_free && (prefers_aim || !category_is_free) {
            sorted.aim = Some(aim);
        } else if category_is_free {
            sorted.category = Some(category);
        } else {
            flaw(Flaw::Surplus(span));
        }
    }
    if arguments.last().is_some_and(|last| last.value == Value::TowardsD) {
        sorted.aim = Some(Some(Aim::Variable(0)));
    }
    sorted
}

pub(crate) fn test(word: Condition, arguments: &[Argument], mut flaw: impl FnMut(Flaw)) -> Test {
    let wants = match word {
        Condition::Cell => Wants::Sight { category_first: false },
        Condition::Closest => Wants::Sight { category_first: true },
        Condition::Key => Wants::Key,
        Condition::MyDir | Condition::Struck | Condition::Pushed => Wants::Direction,
        Condition::Got => Wants::Possession,
        Condition::True | Condition::GotPower | Condition::GotStuff => Wants::Nothing,
    };
    let mut misfit = false;
    let sorted = sort(arguments, wants, &mut |found| {
        misfit |= matches!(found, Flaw::WrongKind(_) | Flaw::Surplus(_));
        flaw(found);
    });
    if sorted.meaningless || sorted.range == Some(0) {
        return Test::Never;
    }
    // An argument that does not fit was meant for the empty place: one report is enough.
    let mut lacks = || {
        if !misfit {
            flaw(Flaw::Missing);
        }
    };
    match word {
        Condition::Cell | Condition::Closest => {
            let category = sorted.category.unwrap_or_else(|| {
                lacks();
                Category::Anything
            });
            match (word, sorted.aim) {
                (_, Some(here @ Some(Aim::Fixed(Direction::Here)))) => {
                    Test::Cell(here, category, 1)
                }
                (Condition::Closest, aim) => Test::Closest(aim.flatten(), category, sorted.range),
                (_, aim) => {
                    let aim = aim.unwrap_or(Some(Aim::FORWARD));
                    Test::Cell(aim, category, sorted.range.unwrap_or(1))
                }
            }
        }
        Condition::Key => sorted.key.map(Test::Key).unwrap_or_else(|| {
            lacks();
            Test::Never
        }),
        Condition::MyDir => match sorted.aim {
            Some(aim) => aim.map_or(Test::True, Test::MyDir),
            None => {
                lacks();
                Test::MyDir(Aim::FORWARD)
            }
        },
        Condition::Got => match sorted.category {
            Some(Category::Power) => Test::GotPower,
            Some(Category::Stuff) => Test::GotStuff,
            Some(_) => {
                flaw(Flaw::Meaningless(arguments[0].span));
                Test::Never
            }
            None => {
                lacks();
                Test::Never
            }
        },
        Condition::True => Test::True,
        Condition::GotPower => Test::GotPower,
        Condition::GotStuff => Test::GotStuff,
        Condition::Struck => Test::Struck(sorted.aim.flatten()),
        Condition::Pushed => Test::Pushed(sorted.aim.flatten()),
    }
}

/// `None` is an action that does nothing in any game.
pub(crate) fn deed(verb: Verb, arguments: &[Argument], mut flaw: impl FnMut(Flaw)) -> Option<Deed> {
    let sorted = sort(arguments, Wants::Action, &mut flaw);
    let default = if verb == Verb::Turn { Aim::RIGHT } else { Aim::FORWARD };
    let aim = sorted.aim.flatten().unwrap_or(default);
    (!sorted.meaningless).then_some(Deed { verb, aim, category: sorted.category })
}

impl Test {
    /// Its direction, if it has one and that is not any.
    pub fn aim(self) -> Option<Aim> {
        match self {
            Self::Cell(aim, ..)
            | Self::Closest(aim, ..)
            | Self::Struck(aim)
            | Self::Pushed(aim) => aim,
            Self::MyDir(aim) => Some(aim),
            _ => None,
        }
    }

    pub fn uses_d(self) -> bool {
        matches!(self.aim(), Some(Aim::Variable(_)))
    }
}

/// The odds of each option of a choice, then of the gap, from their percentages.
pub(crate) fn odds(percentages: impl Iterator<Item = Option<u32>> + Clone) -> Vec<u64> {
    let total: u64 = percentages.clone().flatten().map(u64::from).sum();
    let sharing = percentages.clone().filter(Option::is_none).count() as u64;
    let left = 100u64.saturating_sub(total);
    let scale = if left == 0 { 1 } else { sharing.max(1) };
    let options = percentages.map(|percent| percent.map_or(left, |p| u64::from(p) * scale));
    options.chain([if sharing == 0 { left } else { 0 }]).collect()
}
