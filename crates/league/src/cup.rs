//! A knockout cup for teams, seeded from their league.

use std::cmp::{Ordering, Reverse};

use popwizz_gal::Job;
use popwizz_pacman::{Recording, Team};

use crate::{League, Matchup, Part, Results, Standing};

/// The most teams in a bracket: more could not be read across a room.
const CUP_PLACES: usize = 16;
/// The games that decide a tie: each seed from both sides.
pub const TIE_GAMES: usize = 200;
/// Ties are played on seeds of their own, far from a league's.
const FIRST_SEED: u64 = 1_000_000;
/// The node of the tie for third place, which no other leads from.
const BRONZE: usize = 0;

/// A tie's place in the cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Round {
    Sixteen,
    QuarterFinal,
    SemiFinal,
    ThirdPlace,
    Final,
}

/// Two teams' meeting, once it is decided. Teams go by their rank in the league, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// Its [node](Cup::node) in the bracket.
    pub node: usize,
    /// The winner, then the loser.
    pub teams: [usize; 2],
    /// The games that each won. If those are level, pacgums decide, and then the league.
    pub wins: [usize; 2],
    /// The seed of the game to show: the closest that the winner won.
    pub seed: u64,
    /// The teams in that game, first and second.
    pub sides: [usize; 2],
}

impl Tie {
    /// Its round.
    pub fn round(&self) -> Round {
        match self.node {
            BRONZE => Round::ThirdPlace,
            1 => Round::Final,
            2..4 => Round::SemiFinal,
            4..8 => Round::QuarterFinal,
            _ => Round::Sixteen,
        }
    }
}

/// A team's line in the league that seeds a cup.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    /// From 1. Teams with the same measure share it.
    pub rank: usize,
    /// The team's name.
    pub name: String,
    /// Its measure.
    pub mean: f64,
    /// Whether it plays in the cup.
    pub is_qualified: bool,
}

/// A cup, which is decided a game at a time.
#[derive(Clone, Debug)]
pub struct Cup {
    table: Vec<Placing>,
    teams: Vec<Matchup>,
    nodes: Vec<Option<usize>>,
    ties: Vec<Tie>,
    /// The nodes left to decide, the next one last.
    agenda: Vec<usize>,
    /// The upper team's lead in each game so far of the tie under way.
    leads: Vec<i32>,
}

impl Cup {
    /// For the best teams of a league of at least two, given its results.
    pub fn new(league: &League, results: &Part) -> Self {
        Self::seeded(league, &results.standings())
    }

    /// Likewise, but finals give the order and the ranks. The means are still the whole field's.
    pub fn after(league: &League, results: &Results) -> Self {
        let standings = results.standings();
        let mut cup = Self::seeded(league, &standings);
        let finalists = results.finals().first().map_or(0, |first| first.standings.len());
        cup.table
            .iter_mut()
            .zip(&standings)
            .take(finalists)
            .for_each(|(it, line)| it.rank = line.rank);
        cup
    }

    fn seeded(league: &League, standings: &[Standing]) -> Self {
        let placing = |(place, line): (usize, &Standing)| Placing {
            rank: 1 + standings.iter().filter(|it| it.measure.mean > line.measure.mean).count(),
            name: line.name.to_owned(),
            mean: line.measure.mean,
            is_qualified: place < CUP_PLACES,
        };
        let table = standings.iter().enumerate().map(placing).collect();
        let best = standings.iter().take(CUP_PLACES);
        let teams: Vec<_> = best.map(|line| league.entries()[line.entry].clone()).collect();
        let (size, mut places) = (teams.len().next_power_of_two(), vec![0]);
        // The best meets the worst, and the two best cannot meet before the final.
        while places.len() < size {
            let last = 2 * places.len() - 1;
            places = places.into_iter().flat_map(|rank| [rank, last - rank]).collect();
        }
        let mut nodes = vec![None; size];
        nodes.extend(places.into_iter().map(|rank| (rank < teams.len()).then_some(rank)));
        let mut agenda = Vec::new();
        for node in 1..size {
            match nodes[2 * node..][..2] {
                [Some(bye), None] => nodes[node] = Some(bye),
                _ => agenda.push(node),
            }
        }
        agenda.sort_by_key(|&node| (node.ilog2(), Reverse(node)));
        agenda.splice(1..1, (teams.len() > 3).then_some(BRONZE));
        Self { table, teams, nodes, ties: Vec::new(), agenda, leads: Vec::new() }
    }

    /// Every team of the league, the best first.
    pub fn table(&self) -> &[Placing] {
        &self.table
    }

    /// The bracket's places in the first round, byes included.
    pub fn size(&self) -> usize {
        self.nodes.len() / 2
    }

    /// Who holds a node. Node 1 is the winner, node `n` comes from `2n` and `2n + 1`, and the last
    /// [`size`](Self::size) are the first round. Node 0 is the third place.
    pub fn node(&self, node: usize) -> Option<usize> {
        self.nodes[node]
    }

    /// Its teams, by rank.
    pub fn teams(&self) -> impl Iterator<Item = &Team> {
        self.teams.iter().filter_map(Matchup::team)
    }

    /// The team of that rank.
    pub fn team(&self, team: usize) -> &Team {
        self.teams[team].team().expect("a cup is for teams")
    }

    /// The ties decided so far, in the order of play.
    pub fn ties(&self) -> &[Tie] {
        &self.ties
    }

    /// How far it has come, from 0 to 1.
    pub fn share(&self) -> f32 {
        let done = self.ties.len() as f32 + self.leads.len() as f32 / TIE_GAMES as f32;
        done / (self.ties.len() + self.agenda.len()) as f32
    }

    fn losers(&self, round: Round) -> impl Iterator<Item = usize> {
        self.ties.iter().filter(move |tie| tie.round() == round).map(|tie| tie.teams[1])
    }

    /// The game to show of a tie.
    pub fn record(&self, tie: &Tie) -> Recording {
        self.teams[tie.sides[0]].facing(&self.teams[tie.sides[1]]).record(tie.seed)
    }

    /// The first three, once every tie is decided.
    pub fn podium(&self) -> Vec<usize> {
        let third = self.nodes[BRONZE].or(self.losers(Round::SemiFinal).next());
        self.nodes[1].into_iter().chain(self.losers(Round::Final)).chain(third).collect()
    }
}

impl Job for Cup {
    /// Plays one game. False once every tie is decided.
    fn advance(&mut self) -> bool {
        let Some(&node) = self.agenda.last() else { return false };
        let pair: Vec<_> = match node {
            BRONZE => self.losers(Round::SemiFinal).collect(),
            _ => self.nodes[2 * node..][..2].iter().flatten().copied().collect(),
        };
        let first_seed = FIRST_SEED + (node * TIE_GAMES / 2) as u64;
        let game =
            |index: usize| (first_seed + index as u64 / 2, [pair[index % 2], pair[1 - index % 2]]);
        let (seed, [first, second]) = game(self.leads.len());
        let played = self.teams[first].facing(&self.teams[second]).measure(seed, false);
        self.leads.push(played[self.leads.len() % 2].lead);
        if self.leads.len() == TIE_GAMES {
            let leads = std::mem::take(&mut self.leads);
            let wins = |sign: i32| leads.iter().filter(|lead| lead.signum() == sign).count();
            let order = wins(1).cmp(&wins(-1)).then(leads.iter().sum::<i32>().cmp(&0));
            let (sign, teams) = match order.then(pair[1].cmp(&pair[0])) {
                Ordering::Less => (-1, [pair[1], pair[0]]),
                _ => (1, [pair[0], pair[1]]),
            };
            let closeness = |&index: &usize| (leads[index].signum() != sign, leads[index].abs());
            let (seed, sides) = game((0..TIE_GAMES).min_by_key(closeness).unwrap_or(0));
            self.ties.push(Tie { node, teams, wins: [wins(sign), wins(-sign)], seed, sides });
            self.nodes[node] = Some(teams[0]);
            self.agenda.pop();
        }
        !self.agenda.is_empty()
    }
}
