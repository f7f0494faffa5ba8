//! From a student's standing in a league to a mark.

use popwizz_league::{LeagueRole, Results, Standing};

use super::reading::Decode;
use super::student::{Doubt, Student};
use crate::answer::Unusable;

/// The share of the maximum that the last place earns, so that playing beats not playing.
const LAST_SHARE: f64 = 0.5;

/// A student of a league that is to be marked.
pub struct Contender {
    /// Who.
    pub student: Student,
    /// The name of their entry, or why they cannot play.
    pub entry: Result<String, Unusable>,
    /// Why they may deserve more than that entry earns.
    reserve: Option<Unmarked>,
}

/// Why the teacher must mark.
#[derive(Clone, Debug)]
pub enum Unmarked {
    /// It may be somebody else's.
    Whose(Doubt),
    /// The answer, or a better one, may be in what was not read.
    Unread(Unusable),
    /// So many different answers could play, and only one did.
    Untried(usize),
}

/// A rank among the class's entries. Others, such as the built-in ones, take no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub rank: usize,
    /// The students who have that rank.
    pub sharers: usize,
    /// The students who play.
    pub field: usize,
}

impl Place {
    /// Of the maximum. Places are evenly spaced, and a shared rank earns the mean of those that it
    /// fills, so that a tie costs and gives the class nothing.
    pub fn share(self) -> f64 {
        let above = (self.rank - 1) as f64 + (self.sharers - 1) as f64 / 2.0;
        1.0 - (1.0 - LAST_SHARE) * above / (self.field - 1).max(1) as f64
    }
}

/// A student, once the league is over.
pub struct Placed<'a> {
    /// Who.
    pub contender: &'a Contender,
    /// Their line of the table and their place, if they have played.
    pub standing: Option<(Standing<'a>, Place)>,
    /// Of the maximum, from 0 to 1.
    pub share: Result<f64, Unmarked>,
}

impl Contender {
    /// Reads their files as [`Entrants`](super::Entrants) does. If they play, it is as `entry`.
    pub fn new(
        student: Student,
        entry: String,
        role: LeagueRole,
        name: Option<&str>,
        decode: Decode,
    ) -> Self {
        let submission = student.entries(role, name, decode);
        let candidates = match submission.candidates() {
            Ok(candidates) => candidates,
            Err(why) => {
                return Self {
                    student,
                    entry: Err(why.clone()),
                    reserve: Some(Unmarked::Unread(why)),
                };
            }
        };
        let sound = Vec::from_iter(candidates.iter().filter(|it| it.answer.is_ok()));
        let chosen = sound.first().map_or(candidates[0], |it| it);
        // An answer in a `.gal` goes before one that notes quote.
        let rivals = sound.iter().filter(|it| it.is_named_gal == chosen.is_named_gal).count();
        let are_only_notes = !candidates.iter().any(|it| it.is_named_gal);
        let unread = Some(submission.unread.clone()).filter(|it| are_only_notes && !it.is_empty());
        let elsewhere = submission.obstacles.first().cloned().or(unread.map(Unusable::NotRead));
        let untried = (rivals > 1).then_some(Unmarked::Untried(rivals));
        let entry = chosen.answer.as_ref().map(|_| entry).map_err(Clone::clone);
        Self { student, entry, reserve: elsewhere.map(Unmarked::Unread).or(untried) }
    }
}

impl<'a> Placed<'a> {
    /// Each student's mark. One who cannot play earns nothing.
    pub fn all(class: &'a [Contender], results: &'a Results) -> Vec<Self> {
        let (standings, has_finals) = (results.standings(), !results.finals().is_empty());
        let line = |it: &Contender| {
            standings.iter().find(|line| it.entry.as_ref().is_ok_and(|name| name == line.name))
        };
        // In a table with no finals, an equal mean may come between two copies and part their ranks.
        let rank = |line: &Standing| {
            let twin = standings.iter().find(|it| !has_finals && it.measure == line.measure);
            twin.map_or(line.rank, |twin| twin.rank)
        };
        let ranks = Vec::from_iter(class.iter().filter_map(line).map(rank));
        let place = |own: usize| Place {
            rank: 1 + ranks.iter().filter(|&&other| other < own).count(),
            sharers: ranks.iter().filter(|&&other| other == own).count(),
            field: ranks.len(),
        };
        let placed = |contender: &'a Contender| {
            let standing = line(contender).map(|line| (line.clone(), place(rank(line))));
            let share = standing.as_ref().map_or(0.0, |(_, place)| place.share());
            let doubt = contender.student.doubt.clone().map(Unmarked::Whose);
            let cause = doubt.or(contender.reserve.clone().filter(|_| share < 1.0));
            Self { contender, standing, share: cause.map_or(Ok(share), Err) }
        };
        class.iter().map(placed).collect()
    }
}
