//! The answers that are equivalent, whatever their names and layout.

use crate::answer::Answer;

/// Groups of answers, by their numbers. An answer is compared with the first of each group.
#[derive(Default)]
pub struct Twins<'a>(Vec<(&'a Answer, Vec<usize>)>);

impl<'a> Twins<'a> {
    /// An answer that is too hard to compare joins no group, so that it costs one budget and no more.
    pub fn add(&mut self, number: usize, answer: &'a Answer) {
        if answer.is_same_as(answer).is_none() {
            return;
        }
        match self.0.iter_mut().find(|(first, _)| answer.is_same_as(first) == Some(true)) {
            Some((_, members)) => members.push(number),
            None => self.0.push((answer, vec![number])),
        }
    }

    /// Those of two answers or more, the largest first.
    pub fn groups(self) -> Vec<Vec<usize>> {
        let mut groups =
            Vec::from_iter(self.0.into_iter().map(|it| it.1).filter(|it| it.len() > 1));
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }
}
