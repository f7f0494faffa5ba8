//! The slips that an automaton may have, as the gestures that would mend each.

use std::cell::LazyCell;

use popwizz_gal::edit::{Arrow, Call, Card, Diagram, Gesture, Phrase, Piece, Slot};
use popwizz_gal::tree::{Aim, Condition as Test, State};
use popwizz_gal::{Category, Verb, pause};
use popwizz_league::LeagueRole;

use super::trial::Involvement;
use crate::exercise::Exercise;

/// Gestures that make one change, and how odd the slip that they mend would be.
pub type Guess = (Vec<Gesture>, u32);

/// A condition, its actions, and how odd it is to have left them out.
type LostTransition = (Phrase, Phrase, u32);

/// The kinds of change, from the fewest to try to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breadth {
    Alterations,
    Additions,
    Insertions,
}

/// More would not be tried within a search's budget.
const MOST_GUESSES: usize = 20_000;
const SIDES: [Aim; 5] = [Aim::Variable, Aim::Forward, Aim::Left, Aim::Right, Aim::Back];
const COMPASS: [Aim; 4] = [Aim::North, Aim::East, Aim::South, Aim::West];
/// How far a transition is moved, and the most tests, actions or states that a guess chooses among.
const REACH: usize = 12;

/// The words worth trying in a role, the commonest first.
fn vocabulary(role: LeagueRole) -> (&'static [Category], &'static [Verb]) {
    use Category::{
        Adversary, Clue, Danger, Jumpable, Killable, Obstacle, Pickable, Player, Team, Void,
    };
    use Verb::{Hit, Jump, Move, Pop, Power, Protect, Throw, Turn, Wait, Wizz};
    match role {
        LeagueRole::Bot => (
            &[Void, Pickable, Obstacle, Jumpable, Clue],
            &[Move, Turn, Jump, Pop, Wizz, Power, Wait],
        ),
        LeagueRole::Player => {
            (&[Void, Pickable, Danger, Obstacle, Adversary], &[Move, Turn, Pop, Wizz, Wait])
        }
        LeagueRole::Ghosts => {
            (&[Void, Adversary, Team, Obstacle, Clue], &[Move, Turn, Pop, Wizz, Wait])
        }
        LeagueRole::Team => (
            &[Void, Pickable, Player, Killable, Obstacle, Adversary],
            &[Move, Turn, Hit, Throw, Protect],
        ),
    }
}

fn aimed(call: &Call, aim: Aim) -> Option<Call> {
    Some(match *call {
        Call::Act(Verb::Wait | Verb::Power, _) => return None,
        Call::Act(..) | Call::Test(Test::Closest(..)) if aim == Aim::Here => return None,
        Call::Act(verb, _) => Call::Act(verb, aim),
        Call::Test(Test::Cell(_, thing, range)) => Call::Test(Test::Cell(Some(aim), thing, range)),
        Call::Test(Test::Closest(_, thing, range)) => {
            Call::Test(Test::Closest(Some(aim), thing, range))
        }
        Call::Test(Test::MyDir(_)) => Call::Test(Test::MyDir(aim)),
        _ => return None,
    })
}

fn alone(call: Call) -> Option<Phrase> {
    Some(Phrase(vec![Piece::new(call).ok()?]))
}

fn with(phrase: &Phrase, change: impl FnOnce(&mut Phrase) -> Option<()>) -> Option<Phrase> {
    let mut changed = phrase.clone();
    change(&mut changed).filter(|()| changed != *phrase).map(|()| changed)
}

/// Each once, in their order.
fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() < most && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// What guesses about an automaton are made from.
pub struct Guesser<'a> {
    diagram: &'a Diagram,
    things: &'static [Category],
    verbs: &'static [Verb],
    /// Its own transitions, and the starter's.
    known: Vec<&'a Arrow>,
    /// The ways that it speaks of, and the four sides.
    aims: Vec<Aim>,
}

impl<'a> Guesser<'a> {
    pub fn new(diagram: &'a Diagram, starter: &'a [Arrow], exercise: &Exercise) -> Self {
        let (things, verbs) = vocabulary(exercise.role);
        let known = Vec::from_iter(diagram.arrows.iter().chain(starter));
        let pieces = known.iter().flat_map(|it| it.condition.0.iter().chain(&it.actions.0));
        let used = Vec::from_iter(pieces.filter_map(|it| it.call().aim()));
        // A beginner who has yet to meet `d` must not be given it.
        let brief = exercise.brief.get("");
        let knows_d = used.contains(&Aim::Variable)
            || ["`d`", "(d", "d)"].iter().any(|it| brief.contains(it));
        let sides =
            SIDES.into_iter().filter(|&it| knows_d || it != Aim::Variable).chain([Aim::Here]);
        let compass = COMPASS.into_iter().filter(|_| used.iter().any(|it| COMPASS.contains(it)));
        Self { diagram, things, verbs, known, aims: sides.chain(compass).collect() }
    }

    /// Those of that breadth that could change a failure, given each transition's part in it.
    pub async fn guesses(
        &self,
        breadth: Breadth,
        part: impl Fn(usize) -> Involvement,
    ) -> Vec<Guess> {
        let mut guesses = match breadth {
            Breadth::Alterations => [self.renamings(), self.starts()].concat(),
            _ => Vec::new(),
        };
        let lost = LazyCell::new(|| self.lost_transitions());
        for (number, card) in self.diagram.cards.iter().enumerate().filter(|it| it.1.is_defined) {
            for place in (0..=card.arrows.len()).rev() {
                if guesses.len() > MOST_GUESSES {
                    return guesses;
                }
                pause().await;
                let own = card.arrows.get(place);
                let is_reached =
                    own.or(card.arrows.last()).is_none_or(|&it| part(it) >= Involvement::Tried);
                guesses.extend(match (breadth, own) {
                    (Breadth::Alterations, Some(&arrow)) => self.alterations(arrow, part(arrow)),
                    (Breadth::Additions, Some(&arrow)) => self.additions(arrow, part(arrow)),
                    (Breadth::Insertions, _) if is_reached => self.insertions(number, place, &lost),
                    _ => Vec::new(),
                });
            }
        }
        guesses
    }

    /// The states that have a block, those round that card first.
    fn states(&self, card: usize) -> Vec<&'a State> {
        let cards = self.diagram.cards.iter().enumerate();
        let mut cards = Vec::from_iter(cards.filter(|it| it.1.is_defined && it.1.id.is_some()));
        cards.sort_by_key(|it| it.0.abs_diff(card));
        cards.into_iter().take(2 * REACH).map(|it| &it.1.state).collect()
    }

    /// The calls that differ from one in one word.
    /// `ways` are those of all the calls of its transition, which mostly agree.
    fn neighbours(&self, call: &Call, ways: &[Aim]) -> Vec<(Call, u32)> {
        let agrees = ways.iter().filter(|&&it| Some(it) == call.aim()).count() > 1;
        let oddness = |aim| match aim {
            _ if ways.contains(&aim) => 0,
            Aim::Here | Aim::Back | Aim::Variable => 2 + u32::from(agrees),
            _ => 1 + u32::from(agrees),
        };
        let mut calls = Vec::from_iter(
            self.aims.iter().filter_map(|&aim| Some((aimed(call, aim)?, oddness(aim)))),
        );
        let things = self.things.iter().copied();
        let mut ask = |tests: Vec<Test>, oddness| {
            calls.extend(tests.into_iter().map(|it| (Call::Test(it), oddness)))
        };
        match *call {
            Call::Test(Test::Cell(aim, thing, range)) => {
                ask(things.map(|thing| Test::Cell(aim, thing, range)).collect(), 1);
                ask([1, 2].map(|range| Test::Cell(aim, thing, range)).into(), 2);
                ask(vec![Test::Closest(aim, thing, None)], 2);
            }
            Call::Test(Test::Closest(aim, thing, within)) => {
                ask(things.map(|thing| Test::Closest(aim, thing, within)).collect(), 1);
                ask(vec![Test::Closest(aim, thing, None), Test::Cell(aim, thing, 1)], 2);
            }
            Call::Test(Test::GotPower | Test::GotStuff) => {
                ask(vec![Test::GotPower, Test::GotStuff], 2)
            }
            Call::Act(own, aim) => {
                let aim = |verb| match verb {
                    Verb::Wait | Verb::Power => Aim::Forward,
                    // A bare `Turn` is to the right.
                    Verb::Turn if aim == Aim::Forward => Aim::Right,
                    _ => aim,
                };
                calls.extend(self.verbs.iter().map(|&verb| (Call::Act(verb, aim(verb)), 1)));
                if matches!(own, Verb::Wait | Verb::Power | Verb::Turn) {
                    calls.extend(SIDES.map(|aim| (Call::Act(Verb::Move, aim), 2)));
                }
            }
            _ => {}
        }
        calls
    }

    /// The tests that a transition may have lost. They look its way, or ahead.
    fn lost_tests(&self, arrow: &Arrow) -> Vec<Piece> {
        let pieces = arrow.condition.0.iter().chain(&arrow.actions.0);
        let own = pieces.filter_map(|it| it.call().aim()).chain([Aim::Forward]);
        let looks = distinct(own, 2)
            .into_iter()
            .flat_map(|aim| self.things.iter().map(move |&thing| Test::Cell(Some(aim), thing, 1)));
        let tests = [Test::GotPower].into_iter().chain(looks).map(Call::Test);
        let known = self.known.iter().flat_map(|it| &it.condition.0).map(|it| it.call().clone());
        let calls = distinct(distinct(known, REACH).into_iter().chain(tests), usize::MAX);
        let calls = calls.into_iter().filter(|it| *it != Call::Test(Test::True));
        calls.filter_map(|call| Piece::new(call).ok()).collect()
    }

    /// What differs from half a transition by one word, one sign, or one call less.
    fn variants(&self, arrow: &Arrow, is_condition: bool) -> Vec<(Phrase, u32)> {
        let (phrase, mut variants) =
            (if is_condition { &arrow.condition } else { &arrow.actions }, Vec::new());
        let ways = Vec::from_iter(
            arrow.condition.0.iter().chain(&arrow.actions.0).filter_map(|it| it.call().aim()),
        );
        for (place, piece) in phrase.0.iter().enumerate().take(REACH) {
            let mut change = |oddness, change: &dyn Fn(&mut Phrase) -> Option<()>| {
                variants.extend(with(phrase, change).map(|it| (it, oddness)));
            };
            for (call, oddness) in self.neighbours(piece.call(), &ways) {
                change(oddness, &|it| it.0[place].set(call.clone()).ok());
            }
            let is_plain = phrase.0.iter().all(|it| it.percent.is_none());
            change(1, &|it| (place > 0 && is_plain).then(|| it.0[place].is_alternative ^= true));
            change((!piece.is_negated).into(), &|it| {
                is_condition.then(|| it.0[place].is_negated ^= true)
            });
            change(2, &|it| (is_condition || it.0.len() > 1).then(|| it.remove(place)));
            change(2, &|it| {
                let next = it.0.get(place + 1).filter(|_| !is_condition)?.call().clone();
                it.0[place + 1].set(piece.call().clone()).and(it.0[place].set(next)).ok()
            });
            for percent in
                piece.percent.into_iter().flat_map(|old| [95, 100u32.saturating_sub(old), 50])
            {
                change(2, &|it| {
                    Some(percent).filter(|&it| it > 0).map(|new| it.0[place].percent = Some(new))
                });
            }
        }
        variants
    }

    /// The small changes to one transition.
    fn alterations(&self, number: usize, involvement: Involvement) -> Vec<Guess> {
        let (arrow, mut guesses) = (&self.diagram.arrows[number], Vec::new());
        let (card, mut guess) = (&self.diagram.cards[arrow.from], |gesture, oddness| {
            guesses.push((vec![gesture], oddness))
        });
        if involvement >= Involvement::Preceded {
            let own = card.arrows.iter().position(|&it| it == number).unwrap_or(0);
            // A swap of neighbours is told as the later one moving up.
            let places = own.saturating_sub(REACH)..=card.arrows.len().min(own + REACH);
            for place in places.filter(|place| !(own..=own + 2).contains(place)) {
                guess(Gesture::Move(number, slot(card, place)), 1);
            }
        }
        if involvement == Involvement::Fired {
            for state in self.states(arrow.from).into_iter().filter(|&it| *it != arrow.target) {
                guess(Gesture::SetTarget(number, state.clone()), 0);
            }
            for (actions, oddness) in self.variants(arrow, false) {
                guess(Gesture::SetActions(number, actions), oddness);
            }
            let twins = card
                .arrows
                .iter()
                .filter(|&&it| self.diagram.arrows[it].condition == arrow.condition);
            guess(Gesture::Remove(number), if twins.count() > 1 { 0 } else { 3 });
        }
        if involvement >= Involvement::Tried {
            for (condition, oddness) in self.variants(arrow, true) {
                guess(Gesture::SetCondition(number, condition), oddness);
            }
            guesses.extend(self.turnings(number));
        }
        guesses
    }

    /// A transition that looks one way and goes there, turned to another.
    fn turnings(&self, number: usize) -> Vec<Guess> {
        let Arrow { condition, actions, .. } = &self.diagram.arrows[number];
        let own = actions.0.first().and_then(|it| it.call().aim());
        let turned = |phrase, aim| {
            with(phrase, |it| {
                let mut same = it.0.iter_mut().filter(|it| own.is_some() && it.call().aim() == own);
                same.try_for_each(|it| it.set(aimed(it.call(), aim)?).ok())
            })
        };
        let turn = |&aim| {
            let condition = Gesture::SetCondition(number, turned(condition, aim)?);
            Some((vec![condition, Gesture::SetActions(number, turned(actions, aim)?)], 2))
        };
        self.aims.iter().filter_map(turn).collect()
    }

    /// A test or an action more in one transition, or another in the place of all its own.
    fn additions(&self, number: usize, involvement: Involvement) -> Vec<Guess> {
        let (arrow, mut guesses) = (&self.diagram.arrows[number], Vec::new());
        let longer = |phrase: &Phrase, place: usize, piece: &Piece| {
            with(phrase, |it| (place <= it.0.len()).then(|| it.0.insert(place, piece.clone())))
        };
        let count = arrow.condition.0.len();
        for mut test in
            self.lost_tests(arrow).into_iter().filter(|_| involvement >= Involvement::Tried)
        {
            let mut conditions = vec![(Some(Phrase(vec![test.clone()])), 3)];
            for (is_negated, is_alternative) in [(false, false), (true, false), (false, true)] {
                (test.is_negated, test.is_alternative) = (is_negated, is_alternative);
                let has_effect = !arrow.condition.is_always()
                    && (is_alternative || involvement == Involvement::Fired);
                conditions.push((longer(&arrow.condition, count, &test).filter(|_| has_effect), 3));
            }
            guesses.extend(conditions.into_iter().filter_map(|(condition, oddness)| {
                Some((vec![Gesture::SetCondition(number, condition?)], oddness))
            }));
        }
        let mut actions = Vec::new();
        for phrase in self
            .likely_actions(&arrow.condition)
            .into_iter()
            .filter(|_| involvement == Involvement::Fired)
        {
            if let [piece] = &phrase.0[..]
                && !arrow.actions.0.is_empty()
            {
                let (count, mut piece) = (arrow.actions.0.len(), piece.clone());
                actions.extend(longer(&arrow.actions, count, &piece));
                actions.extend(
                    longer(&arrow.actions, 0, &piece).filter(|it| it.0[1].percent.is_none()),
                );
                piece.is_alternative = true;
                actions.extend(longer(&arrow.actions, count, &piece));
            }
            actions.push(phrase);
        }
        guesses.extend(actions.into_iter().map(|it| (vec![Gesture::SetActions(number, it)], 4)));
        guesses
    }

    /// What a transition with that condition may do.
    fn likely_actions(&self, condition: &Phrase) -> Vec<Phrase> {
        let own = condition.0.iter().find_map(|it| it.call().aim().filter(|&aim| aim != Aim::Here));
        let along = self.verbs.iter().map(|&verb| match verb {
            Verb::Wait | Verb::Power => Call::Act(verb, Aim::Forward),
            _ => Call::Act(verb, own.unwrap_or(Aim::Forward)),
        });
        let aside = [Verb::Move, Verb::Turn]
            .into_iter()
            .flat_map(|verb| SIDES[1..].iter().map(move |&aim| Call::Act(verb, aim)));
        let calls = along.chain(aside).filter(|it| *it != Call::Act(Verb::Turn, Aim::Forward));
        let known = distinct(self.known.iter().map(|it| it.actions.clone()), REACH);
        let phrases = calls.filter_map(alone).chain(known);
        let is_bound = |it: &Piece| {
            own == Some(Aim::Variable) || !it.call().aim().is_some_and(Aim::is_variable)
        };
        distinct(phrases.filter(|phrase| phrase.0.iter().all(is_bound)), usize::MAX)
    }

    /// The transitions that a state may lack, without their targets.
    fn lost_transitions(&self) -> Vec<LostTransition> {
        let mut lost = Vec::from_iter(
            self.known
                .iter()
                .take(2 * REACH)
                .map(|it| (it.condition.clone(), it.actions.clone(), 3)),
        );
        let things = &self.things[..4];
        let looks = SIDES[..4]
            .iter()
            .flat_map(|&aim| things.iter().map(move |&it| Test::Cell(Some(aim), it, 1)));
        let nearest = things[1..2].iter().map(|&it| Test::Closest(Some(Aim::Variable), it, None));
        let here = things[3..].iter().map(|&it| Test::Cell(Some(Aim::Here), it, 1));
        let tests = [Test::True].into_iter().chain(looks).chain(nearest).chain(here);
        for test in tests
            .filter(|it| Call::Test(it.clone()).aim().is_none_or(|aim| self.aims.contains(&aim)))
        {
            // A free cell or a pacgum is stepped on, whereas anything may follow the rest.
            let is_open = matches!(
                test,
                Test::Cell(_, Category::Void | Category::Pickable, _) | Test::Closest(..)
            );
            let is_aside = matches!(test, Test::Cell(Some(Aim::Left | Aim::Right), ..));
            let oddness = if test == Test::True { 2 } else { 4 - u32::from(is_open) };
            let Some(condition) = alone(Call::Test(test)) else { continue };
            let count = if is_open || is_aside { 1 } else { usize::MAX };
            let mut actions =
                Vec::from_iter(self.likely_actions(&condition).into_iter().take(count));
            actions.extend(alone(Call::Act(Verb::Move, Aim::Forward)).filter(|_| is_aside));
            lost.extend(actions.into_iter().map(|it| (condition.clone(), it, oddness)));
        }
        let mut kept: Vec<LostTransition> = Vec::new();
        lost.into_iter().for_each(|new| {
            if !kept.iter().any(|old| (&old.0, &old.1) == (&new.0, &new.1)) {
                kept.push(new);
            }
        });
        kept
    }

    /// A transition more in a state, at that place among its own.
    fn insertions(&self, card: usize, place: usize, lost: &[LostTransition]) -> Vec<Guess> {
        let (states, card) = (self.states(card), &self.diagram.cards[card]);
        let own = Vec::from_iter(card.arrows.iter().map(|&it| &self.diagram.arrows[it].condition));
        let is_live = |condition: &Phrase| {
            let is_last = place == own.len();
            !own[..place].iter().any(|it| it.is_always() || *it == condition)
                && (is_last || !condition.is_always())
        };
        let lost = lost.iter().filter(|it| is_live(&it.0));
        let guesses = lost.flat_map(|(condition, actions, oddness)| {
            states.iter().take(REACH).map(move |&target| {
                let gesture = Gesture::Add(
                    slot(card, place),
                    condition.clone(),
                    actions.clone(),
                    target.clone(),
                );
                (vec![gesture], *oddness)
            })
        });
        guesses.collect()
    }

    /// One name for a state that has no block and for one that is spelt nearly so: the commoner.
    fn renamings(&self) -> Vec<Guess> {
        let Diagram { cards, arrows, initial, .. } = self.diagram;
        let named = cards.iter().enumerate().filter_map(|(place, card)| {
            let State::Named(name) = &card.state else { return None };
            let leading = arrows.iter().filter(|it| it.to == Some(place)).count();
            let mentions =
                leading + usize::from(*initial == Some(place)) + usize::from(card.is_defined);
            Some((mentions, name, card.is_defined))
        });
        let (defined, undefined): (Vec<_>, Vec<_>) = named.partition(|it| it.2);
        let pairs = undefined
            .iter()
            .take(REACH)
            .flat_map(|one| defined.iter().map(move |other| (one, other)));
        let near = pairs.filter(|(one, other)| {
            one.1.len() < 50 && strsim::osa_distance(one.1, other.1) <= 2 || other.0 == 1
        });
        near.map(|(one, other)| {
            (vec![Gesture::RenameState(one.min(other).1.clone(), one.max(other).1.clone())], 0)
        })
        .collect()
    }

    /// Another first state.
    fn starts(&self) -> Vec<Guess> {
        let own = self.diagram.initial.map(|card| &self.diagram.cards[card].state);
        let start = |state: &State| match state {
            State::Named(name) if Some(state) != own => {
                Some((vec![Gesture::StartIn(name.clone())], 0))
            }
            _ => None,
        };
        self.states(0).into_iter().filter_map(start).collect()
    }
}

fn slot(card: &Card, place: usize) -> Slot {
    card.arrows.get(place).map_or_else(|| Slot::Last(card.state.clone()), |&it| Slot::Before(it))
}
