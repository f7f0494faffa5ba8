//! A bot as a deterministic automaton, and the first word that it gets wrong.

use std::cell::Cell;

use popwizz_gal::{
    Action, Automaton, Category, Cursor, Decision, Direction, Heading, Headings, Observer, StateId,
    TransitionId, Verb, World,
};

use super::{ALPHABET, Regular};

/// Those of up to five letters.
const JUDGED_WORDS: usize = 63;

/// What a reader of words may not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It asks about more than the cell ahead.
    Peeks,
    /// It draws an action or a state.
    Dice,
    /// It has several actions in a row.
    Sequence,
    /// It does not step on the letter.
    NoStep,
    /// At the wall, it steps neither left nor right.
    NoVerdict,
}

/// How the reading of a word ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes left.
    Accepts,
    /// It goes right.
    Rejects,
    /// No condition is true before a letter or at the wall; which rejects.
    Stops,
    /// It has reached `()`; which rejects.
    Ended,
    /// It fails, whatever the word.
    Foul(Foul),
}

/// A word that a bot gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// The shortest, and the first of those in alphabetical order.
    pub word: String,
    /// Each decision's state and transition: one for each letter, then one for the outcome.
    pub decisions: Vec<(StateId, Option<TransitionId>)>,
    /// How it ends.
    pub outcome: Outcome,
}

/// A bot that faces east along a corridor, before a letter or the wall.
#[derive(Clone, Copy)]
struct Ahead<'a> {
    letter: Option<char>,
    foul: &'a Cell<Option<Foul>>,
    last_tried: &'a Cell<Option<TransitionId>>,
    culprit: &'a Cell<Option<TransitionId>>,
}

impl World for Ahead<'_> {
    fn facing(&self) -> Heading {
        Heading::East
    }

    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool {
        if (direction, range) != (Direction::Towards(Heading::East), 1) {
            self.foul.set(Some(Foul::Peeks));
        }
        match category {
            Category::Pickable => self.letter == Some('a'),
            Category::Void => self.letter.is_some(),
            Category::Obstacle | Category::Anything => self.letter.is_none(),
            _ => false,
        }
    }

    fn closest(&mut self, _: Category, _: Option<u32>) -> Headings {
        self.foul.set(Some(Foul::Peeks));
        Headings::NONE
    }

    fn got_power(&mut self) -> bool {
        true
    }

    fn draw(&mut self, _: u32) -> u32 {
        self.foul.set(self.foul.get().or(Some(Foul::Dice)));
        0
    }
}

impl Observer for Ahead<'_> {
    const WANTS_TESTS: bool = false;

    fn tried(&mut self, transition: TransitionId, _: bool) {
        self.last_tried.set(Some(transition));
        self.culprit.set(self.culprit.get().or(self.foul.get().and(Some(transition))));
    }
}

/// Where a bot is in a word, or how it has ended.
type Place = Result<Cursor, Outcome>;

/// An automaton, as it reads words.
pub struct Reader<'a>(pub &'a Automaton);

impl Reader<'_> {
    /// One decision, and the transition that it takes or that is at fault.
    fn decide(&self, mut cursor: Cursor, letter: Option<char>) -> (Place, Option<TransitionId>) {
        let (foul, last_tried, culprit) = &Default::default();
        let mut ahead = Ahead { letter, foul, last_tried, culprit };
        let decision = self.0.decide_observed(&mut cursor, &mut { ahead }, &mut ahead);
        let goes =
            |way| decision == Decision::Act(Action::new(Verb::Move, Direction::Towards(way)));
        let place = match (foul.get(), decision, letter) {
            (Some(foul), ..) => Err(Outcome::Foul(foul)),
            (_, Decision::Stuck, _) => return (Err(Outcome::Stops), None),
            (_, Decision::End, _) => Err(Outcome::Ended),
            _ if cursor.in_sequence() => Err(Outcome::Foul(Foul::Sequence)),
            (.., Some(_)) if goes(Heading::East) => Ok(cursor),
            (.., Some(_)) => Err(Outcome::Foul(Foul::NoStep)),
            _ if goes(Heading::North) => Err(Outcome::Accepts),
            _ if goes(Heading::South) => Err(Outcome::Rejects),
            _ => Err(Outcome::Foul(Foul::NoVerdict)),
        };
        (place, culprit.get().or(last_tried.get()))
    }

    fn after(&self, place: Place, letter: Option<char>) -> Place {
        self.decide(place?, letter).0
    }

    fn is_right(&self, place: Place, is_in: bool) -> bool {
        let outcome = self.after(place, None);
        !matches!(outcome, Err(Outcome::Foul(_))) && (outcome == Err(Outcome::Accepts)) == is_in
    }

    /// The first word that it gets wrong, if there is one.
    pub fn misreading(&self, language: &Regular) -> Option<Misreading> {
        // Hopcroft and Karp's way: a pair of states that are already taken for the same is skipped.
        // What tells those two apart tells an earlier pair apart, so the first word is never missed.
        let rejected = language.states.len() + self.0.states().len();
        let mut leaders = Vec::from_iter(0..=rejected);
        let mut pairs = vec![(Ok(self.0.start()), 0, None)];
        let mut index = 0;
        while let Some(&(place, state, _)) = pairs.get(index) {
            let (next, is_in) = language.states[state];
            if !self.is_right(place, is_in) {
                let back = std::iter::successors(pairs[index].2, |&(from, _): &(usize, char)| {
                    pairs[from].2
                });
                let word = Vec::from_iter(back).into_iter().rev().map(|it| it.1).collect();
                return Some(self.reading(word));
            }
            let own = place.ok().and_then(|cursor| cursor.state());
            let own = own.map_or(rejected, |own| language.states.len() + own.index());
            let [own, other] = [own, state].map(|it| leader(&mut leaders, it));
            if own != other {
                leaders[own] = other;
                for (letter, next) in ALPHABET.into_iter().zip(next) {
                    pairs.push((self.after(place, Some(letter)), next, Some((index, letter))));
                }
            }
            index += 1;
        }
        None
    }

    fn reading(&self, word: String) -> Misreading {
        let mut decisions = Vec::new();
        let end =
            word.chars().map(Some).chain([None]).try_fold(self.0.start(), |cursor, letter| {
                let (place, transition) = self.decide(cursor, letter);
                decisions.extend(cursor.state().map(|state| (state, transition)));
                place
            });
        Misreading { word, decisions, outcome: end.expect_err("the wall ends a reading") }
    }

    /// How near it is to a language, from 0 to 1: the short words that it gets right, where those
    /// of the language weigh as much as the others.
    pub fn accuracy(&self, language: &Regular) -> f32 {
        let (mut pairs, mut counts) = (vec![(Ok(self.0.start()), 0)], [[0.0; 2]; 2]);
        for index in 0..JUDGED_WORDS {
            let (place, state) = pairs[index];
            let (next, is_in) = language.states[state];
            counts[usize::from(is_in)][usize::from(self.is_right(place, is_in))] += 1.0;
            pairs.extend(
                ALPHABET.map(|letter| self.after(place, Some(letter))).into_iter().zip(next),
            );
        }
        counts.iter().map(|[wrong, right]| right / (wrong + right + 1.0) / 2.0).sum()
    }
}

fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}
