//! The answers of a class that may be copies, of one another or of a built-in automaton.

use std::cmp::Reverse;
use std::collections::HashMap;

use popwizz_league::{Entrant, LeagueRole};
use popwizz_pacman::builtin;

use super::conduct::alike;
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

    /// Those who play alike in some exercises of a course, and have no answer that plays in the others.
    pub fn throughout(class: &[Transcript], likenesses: &[Likeness]) -> Self {
        let mut groups = HashMap::<_, Vec<usize>>::new();
        for (student, transcript) in class.iter().enumerate() {
            let group = |(marked, likeness): (&Marked, &Likeness)| match marked.answer {
                Ok(_) => likeness.alike.by_student.get(&student).map(|&group| Some(group)),
                Err(_) => Some(None),
            };
            let key =
                Option::<Vec<_>>::from_iter(transcript.marks.iter().zip(likenesses).map(group));
            if let Some(key) = key.filter(|key| key.iter().any(Option::is_some)) {
                groups.entry(key).or_default().push(student);
            }
        }
        Self::new(groups.into_values().collect())
    }

    /// Whether those very students, in order, are one of them.
    pub fn has(&self, group: &[usize]) -> bool {
        group
            .first()
            .and_then(|it| self.by_student.get(it))
            .is_some_and(|&it| self.all[it] == group)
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
    /// Those that are, or that do the same in the tests' games and in further ones.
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
        let answer = |student: usize| class[student].answer.as_ref().ok();
        let sound = || (0..class.len()).filter_map(|student| Some((student, answer(student)?)));
        let twins = Groups::new(twins(sound()));
        // One answer plays for all that are equivalent to it.
        let is_a_delegate =
            |student| twins.others(student).next().is_none_or(|first| first > student);
        let (delegates, mut answers): (Vec<_>, Vec<_>) =
            sound().filter(|it| is_a_delegate(it.0)).unzip();
        let (names, stock): (Vec<_>, Vec<_>) = built_in(exercise.role).unzip();
        answers.extend(&stock);
        let (mut groups, mut built_in) = (Vec::new(), vec![None; class.len()]);
        for set in alike(&answers, delegates.len(), exercise) {
            let (own, stock) = set.split_at(set.partition_point(|&it| it < delegates.len()));
            let with_twins = |&it: &usize| twins.others(delegates[it]).chain([delegates[it]]);
            let mut group = Vec::from_iter(own.iter().flat_map(with_twins));
            group.sort_unstable();
            let name = stock.first().map(|&it| &names[it - delegates.len()]);
            group.iter().for_each(|&student| built_in[student] = name.cloned());
            groups.push(group);
        }
        Self { twins, alike: Groups::new(groups), built_in }
    }
}
