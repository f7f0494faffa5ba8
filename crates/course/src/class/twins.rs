//! The answers that are equivalent, whatever their names and layout.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::answer::Answer;

/// The most others that an answer is compared with. They all have its fingerprint, so there is
/// nearly always one at most.
const MOST_COMPARISONS: usize = 16;

/// Groups of two answers or more, by their places, the largest first. An answer that is too hard to
/// compare joins only its copies.
pub fn twins<'a>(answers: impl Iterator<Item = (usize, &'a Answer)>) -> Vec<Vec<usize>> {
    let mut copies = HashMap::<String, (&Answer, Vec<usize>)>::new();
    for (place, answer) in answers {
        copies.entry(answer.wording()).or_insert((answer, Vec::new())).1.push(place);
    }
    // With the smallest first in each group, no answer pays for a larger one.
    let mut copies = Vec::from_iter(copies.into_values());
    copies.sort_by_key(|(answer, places)| (answer.text().len(), places[0]));
    let mut groups: Vec<(&Answer, Vec<usize>)> = Vec::new();
    let mut by_print = HashMap::<Vec<u64>, Vec<usize>>::new();
    for (answer, places) in copies {
        let alike = answer.fingerprint().map(|print| by_print.entry(print).or_default());
        let mut tried = alike.iter().flat_map(|it| it.iter().copied()).take(MOST_COMPARISONS);
        match tried.find(|&group| answer.is_same_as(groups[group].0)) {
            Some(group) => groups[group].1.extend(places),
            None => {
                if let Some(alike) = alike {
                    alike.push(groups.len());
                }
                groups.push((answer, places));
            }
        }
    }
    let mut groups = Vec::from_iter(groups.into_iter().map(|it| it.1).filter(|it| it.len() > 1));
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_by_key(|group| (Reverse(group.len()), group[0]));
    groups
}
