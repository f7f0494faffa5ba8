//! The answers of a class that may be copies, of one another or of a built-in automaton.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use popwizz_league::{Entrant, LeagueRole};
use popwizz_pacman::builtin;

use super::conduct::Conduct;
use super::marked::Marked;
use super::transcript::Transcript;
use super::twins::twins;
use crate::answer::Answer;
use crate::exercise::Exercise;

/// Groups of two students or more, by their places in the class.
pub struct Groups {
    /// The largest first.
    pub all: Vec<Vec<usize>>,
    by_student: HashMap<usize, usize>,
}

impl Groups {
    fn new(mut all: Vec<Vec<usize>>) -> Self {
        all.retain(|group| group.len() > 1);
        all.sort_by_key(|group| (Reverse(group.len()), group[0]));
        let places = (0..).zip(&all).flat_map(|(at, group)| group.iter().map(move |&it| (it, at)));
        Self { by_student: places.collect(), all }
    }

    /// Those who have one key. Some have none.
    fn by<K: Hash + Eq>(keys: impl Iterator<Item = Option<K>>) -> Self {
        let mut groups = HashMap::<K, Vec<usize>>::new();
        for (place, key) in keys.enumerate().filter_map(|(place, key)| Some((place, key?))) {
            groups.entry(key).or_default().push(place);
        }
        Self::new(groups.into_values().collect())
    }

    /// Those who have answered the same exercises of a course, and play alike in each.
    pub fn throughout(class: &[Transcript]) -> Self {
        Self::by(class.iter().map(|transcript| {
            let conducts = Vec::from_iter(transcript.marks.iter().map(|it| it.conduct.as_ref()));
            conducts.iter().any(Option::is_some).then_some(conducts)
        }))
    }

    /// The others in a student's group.
    pub fn others(&self, student: usize) -> impl Iterator<Item = usize> {
        let group = self.by_student.get(&student).map_or(&[][..], |&group| &self.all[group]);
        group.iter().copied().filter(move |&other| other != student)
    }
}

/// What the answers to one exercise have in common. It changes no mark.
pub struct Likeness {
    /// The answers that are equivalent.
    pub twins: Groups,
    /// Those that do the same in every game in which they were [observed](Marked::observed).
    pub alike: Groups,
    /// For each student, the built-in automaton that their answer plays like.
    pub built_in: Vec<Option<String>>,
}

/// Each built-in answer in a role, with its name.
fn built_in(role: LeagueRole) -> impl Iterator<Item = (String, Answer)> {
    let scripts = builtin::playing(role.role());
    let alone = scripts.map(move |it| (it.name().to_owned(), role.entrant(it)));
    let usual = builtin::playing(role.role()).take(usize::from(role == LeagueRole::Ghosts));
    let usual = usual.map(|it| ("ghosts.gal".to_owned(), Entrant::GhostFile(it.source().clone())));
    alone.chain(usual).map(|(name, entrant)| (name, Answer::playing(entrant)))
}

impl Likeness {
    /// It takes a time in proportion to the class.
    pub fn of(class: &[&Marked], exercise: &Exercise) -> Self {
        let conducts = || class.iter().map(|marked| marked.conduct.as_ref());
        let openings = HashSet::<u64>::from_iter(conducts().flatten().map(Conduct::opening));
        let mut known = HashMap::new();
        for (name, answer) in built_in(exercise.role) {
            if openings.contains(&Conduct::opening_of(&answer, exercise))
                && let Some(conduct) = Conduct::of(&answer, exercise)
            {
                known.entry(conduct).or_insert(name);
            }
        }
        let answers =
            (0..).zip(class).filter_map(|(row, it)| Some((row, it.answer.as_ref().ok()?)));
        Self {
            twins: Groups::new(twins(answers)),
            alike: Groups::by(conducts()),
            built_in: conducts().map(|conduct| known.get(conduct?).cloned()).collect(),
        }
    }
}
