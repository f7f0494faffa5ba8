//! What can be picked for a test or an action: the role's words, less those that are forbidden.

use std::sync::Arc;

use popwizz_course::Exercise;
use popwizz_gal::edit::{Call, Phrase, Piece};
use popwizz_gal::tree::{Aim, Condition as Test};
use popwizz_gal::{Category, Condition as Kind, Key, Place, Role as _, Verb, Word};
use popwizz_pacman::Role;

use super::{Side, Tool, Tools, words};

/// One choice about a call, which leaves the rest of it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// What a test asks.
    Kind(Kind),
    /// Its direction, or any of the four.
    Way(Option<Aim>),
    /// What it looks for.
    Thing(Category),
    /// The key that it asks about.
    Key(Key),
    /// How far it looks. For `Closest`, 0 is as far as it can.
    Range(u32),
    /// What an action does.
    Verb(Verb),
}

const KINDS: [Kind; 8] = [
    Kind::True,
    Kind::Cell,
    Kind::Closest,
    Kind::GotPower,
    Kind::GotStuff,
    Kind::MyDir,
    Kind::Struck,
    Kind::Key,
];
const FIRST_THINGS: [Category; 4] =
    [Category::Void, Category::Obstacle, Category::Pickable, Category::Jumpable];
const FIRST_VERBS: [Verb; 3] = [Verb::Move, Verb::Turn, Verb::Wait];
pub(super) const SIDES: [Aim; 4] = [Aim::Forward, Aim::Left, Aim::Right, Aim::Back];

/// Whether an action goes some way.
pub fn is_aimed(verb: Verb) -> bool {
    !matches!(
        verb,
        Verb::Wait | Verb::Power | Verb::Explode | Verb::Egg | Verb::Get | Verb::Protect
    )
}

/// What a test asks, which way, of what and how far.
fn parts(call: &Call) -> (Option<Kind>, Option<Option<Aim>>, Option<Category>, u32) {
    let Call::Test(test) = call else { return (None, None, None, 0) };
    match *test {
        Test::Cell(aim, thing, range) => (Some(Kind::Cell), Some(aim), Some(thing), range),
        Test::Closest(aim, thing, within) => {
            (Some(Kind::Closest), Some(aim), Some(thing), within.unwrap_or(0))
        }
        Test::MyDir(aim) => (Some(Kind::MyDir), Some(Some(aim)), None, 0),
        Test::Struck(aim) => (Some(Kind::Struck), Some(aim), None, 0),
        Test::GotPower => (Some(Kind::GotPower), None, None, 0),
        Test::GotStuff => (Some(Kind::GotStuff), None, None, 0),
        Test::Key(_) => (Some(Kind::Key), None, None, 0),
        Test::True => (Some(Kind::True), None, None, 0),
        _ => (None, None, None, 0),
    }
}

/// How far a test looks, if that can be said.
pub fn range(call: &Call) -> Option<u32> {
    let (_, way, thing, range) = parts(call);
    thing.filter(|_| way != Some(Some(Aim::Here))).map(|_| range)
}

fn test(kind: Kind, way: Option<Aim>, thing: Category, range: u32, key: Key) -> Option<Test> {
    let is_a_side = way.is_none_or(|aim| aim != Aim::Here && !aim.is_diagonal());
    Some(match kind {
        Kind::Cell => Test::Cell(way, thing, if way == Some(Aim::Here) { 1 } else { range.max(1) }),
        Kind::Closest if way != Some(Aim::Here) => {
            Test::Closest(way, thing, (range > 0).then_some(range))
        }
        Kind::MyDir if is_a_side => Test::MyDir(way?),
        Kind::Struck if is_a_side => Test::Struck(way),
        Kind::GotPower => Test::GotPower,
        Kind::GotStuff => Test::GotStuff,
        Kind::Key => Test::Key(key),
        Kind::True => Test::True,
        _ => return None,
    })
}

/// The one value that was picked, or else the call's own and then the usual ones.
fn tried<T: Copy>(picked: Option<T>, own: Option<T>, usual: &[T]) -> Vec<T> {
    picked.map_or_else(|| own.into_iter().chain(usual.iter().copied()).collect(), |it| vec![it])
}

#[derive(Clone, Debug)]
pub(super) struct Palette {
    pub role: Role,
    pub tools: Tools,
    pub exercise: Option<Arc<Exercise>>,
}

impl Palette {
    pub fn forbids(&self, side: Side, text: &str) -> bool {
        // An unknown word stands for the other side, since any other may be forbidden.
        let (condition, actions) =
            if side == Side::Condition { (text, "") } else { ("Anything", text) };
        self.exercise
            .as_ref()
            .is_some_and(|it| it.forbids(&format!("A(S){{*(S):{condition}?{actions}:(S)}}")))
    }

    pub fn allows(&self, side: Side, call: &Call) -> bool {
        Piece::new(call.clone()).is_ok_and(|piece| !self.forbids(side, piece.text()))
    }

    /// A call once something is picked, unless that cannot be or is forbidden.
    pub fn apply(&self, side: Side, call: &Call, pick: Pick) -> Option<Call> {
        let calls = if side == Side::Condition { tests(call, pick) } else { actions(call, pick) };
        calls.into_iter().find(|call| self.allows(side, call))
    }

    fn candidates(&self, side: Side, call: &Call) -> Vec<Pick> {
        let (has, role) = (|tool| self.tools.has(tool), self.role);
        let is_known = |aim: &&Aim| match aim {
            Aim::Variable => has(Tool::Variable),
            _ => SIDES.contains(aim) || has(Tool::Words),
        };
        let ways = Aim::ALL.iter().filter(is_known).map(|&aim| Pick::Way(Some(aim)));
        let mut picks = Vec::from_iter(ways.chain(has(Tool::Words).then_some(Pick::Way(None))));
        let is_taught = |kind: &Kind| match kind {
            Kind::True | Kind::Cell => true,
            Kind::Closest => has(Tool::Closest),
            _ => has(Tool::Words) && role.answers(*kind),
        };
        picks.extend(KINDS.into_iter().filter(is_taught).map(Pick::Kind));
        picks.extend(FIRST_THINGS.into_iter().filter(|&it| role.sees(it)).map(Pick::Thing));
        picks.extend(FIRST_VERBS.map(Pick::Verb));
        let place = if side == Side::Actions {
            Place::Action
        } else if matches!(call, Call::Test(Test::Key(_))) {
            Place::Key
        } else {
            Place::Argument
        };
        picks.extend(words(role, place).into_iter().filter(|_| has(Tool::Words)).filter_map(
            |(_, word)| match word {
                Word::Category(thing) if !FIRST_THINGS.contains(&thing) => Some(Pick::Thing(thing)),
                Word::Verb(verb) if !FIRST_VERBS.contains(&verb) => Some(Pick::Verb(verb)),
                Word::Key(key) => Some(Pick::Key(key)),
                _ => None,
            },
        ));
        let typed = ('a'..='z').map(Key::Letter).chain((0..10).map(Key::Digit));
        picks.extend(typed.filter(|&key| place == Place::Key && role.reads(key)).map(Pick::Key));
        picks
    }

    /// What can be picked for a call, and whether it is so already.
    pub fn offers(&self, side: Side, call: &Call) -> Vec<(Pick, bool)> {
        let offer = |pick| Some((pick, self.apply(side, call, pick)? == *call));
        self.candidates(side, call).into_iter().filter_map(offer).collect()
    }

    /// A new piece, from the first of those picks that can be, or else from any.
    pub fn piece(&self, side: Side, like: &Call, wanted: &[Pick]) -> Option<Piece> {
        let mut picks = wanted.iter().copied().chain(self.candidates(side, like));
        Piece::new(picks.find_map(|pick| self.apply(side, like, pick))?).ok()
    }

    /// What a new transition does until something is picked.
    pub fn idling(&self) -> Phrase {
        let wait = self.apply(Side::Actions, &Call::Other, Pick::Verb(Verb::Wait));
        Phrase(Vec::from_iter(wait.and_then(|call| Piece::new(call).ok())))
    }
}

/// What a test may become, the likeliest first.
fn tests(call: &Call, pick: Pick) -> Vec<Call> {
    let (own, mut way, mut thing, mut range) = parts(call);
    let (mut picked_way, mut picked_thing) = (None, None);
    let mut key = if let Call::Test(Test::Key(key)) = *call { key } else { Key::Space };
    let looks = own.is_none_or(|it| it == Kind::True).then_some(Kind::Cell);
    let kind = match pick {
        Pick::Kind(kind) if own == Some(kind) => return vec![call.clone()],
        Pick::Kind(kind) => {
            range = 0;
            match kind {
                Kind::Closest => {
                    (way, thing) = (
                        Some(Some(Aim::Variable)),
                        thing.filter(|&it| it != Category::Void).or(Some(Category::Pickable)),
                    )
                }
                Kind::MyDir => way = Some(Some(Aim::North)),
                Kind::Struck => way = Some(None),
                _ => {}
            }
            Some(kind)
        }
        Pick::Way(new) => {
            picked_way = Some(new);
            looks.or(own.filter(|_| way.is_some()))
        }
        Pick::Thing(new) => {
            picked_thing = Some(new);
            looks.or(own.filter(|_| thing.is_some()))
        }
        Pick::Range(new) => {
            range = new;
            own.filter(|_| thing.is_some())
        }
        Pick::Key(new) => {
            key = new;
            own.filter(|&it| it == Kind::Key)
        }
        Pick::Verb(_) => None,
    };
    let Some(kind) = kind else { return Vec::new() };
    let usual = [Aim::Forward, Aim::Variable, Aim::Left, Aim::Right, Aim::North].map(Some);
    let (ways, things) =
        (tried(picked_way, way, &usual), tried(picked_thing, thing, &FIRST_THINGS));
    let pairs = ways.iter().flat_map(|&way| things.iter().map(move |&thing| (way, thing)));
    pairs.filter_map(|(way, thing)| test(kind, way, thing, range, key)).map(Call::Test).collect()
}

/// What an action may become, the likeliest first.
fn actions(call: &Call, pick: Pick) -> Vec<Call> {
    let own = if let Call::Act(verb, aim) = *call { Some((verb, aim)) } else { None };
    let aimed = own.filter(|it| is_aimed(it.0));
    match pick {
        Pick::Verb(verb) if own.is_some_and(|it| it.0 == verb) => vec![call.clone()],
        Pick::Verb(verb) if !is_aimed(verb) => vec![Call::Act(verb, Aim::Forward)],
        Pick::Verb(verb) => {
            let aims = tried(
                None,
                aimed.map(|it| it.1),
                &[Aim::Forward, Aim::Right, Aim::Left, Aim::North],
            );
            // Turning to the front does nothing.
            let aims = aims.into_iter().filter(|&aim| (verb, aim) != (Verb::Turn, Aim::Forward));
            aims.map(|aim| Call::Act(verb, aim)).collect()
        }
        Pick::Way(Some(aim)) if aim != Aim::Here && !aim.is_diagonal() => {
            vec![Call::Act(aimed.map_or(Verb::Move, |it| it.0), aim)]
        }
        _ => Vec::new(),
    }
}
