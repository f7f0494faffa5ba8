//! One tournament, blow by blow.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{MAX_BLOWS, Roster, dice};

/// A tournament in progress: the survivor of each fight meets the next fighter, and strikes first.
///
/// A roster and a seed always give the same blows, however the tournament is stepped.
///
/// ```
/// use popwizz_tournament::{Roster, Tournament};
///
/// let mut tournament = Tournament::new(&Roster::built_in(), 7);
/// while let Some(blow) = tournament.next_blow()? {
///     if let Some(fight) = blow.ends {
///         assert_eq!(fight.winner, blow.attacker);
///     }
/// }
/// assert!(tournament.winner().is_some());
/// # Ok::<(), popwizz_tournament::EndlessFight>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tournament {
    roster: Roster,
    generator: Xoshiro256PlusPlus,
    /// The two fighters in the ring, the one who strikes first at index 0.
    ring: [usize; 2],
    hp: [f64; 2],
    blows: u32,
}

/// One blow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blow {
    /// Who strikes.
    pub attacker: usize,
    /// Who is struck.
    pub target: usize,
    /// The hit points taken: 0 if the blow is parried.
    pub damage: f64,
    /// The target's hit points afterwards: below 0 if it is eliminated.
    pub target_hp: f64,
    /// The fight, if this blow ends it.
    pub ends: Option<Fight>,
}

/// A finished fight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fight {
    /// The survivor of the earlier fights, who struck first.
    pub first: usize,
    /// The fresh fighter.
    pub second: usize,
    /// One of the two.
    pub winner: usize,
    /// The hit points that the winner takes to the next fight.
    pub winner_hp: f64,
    /// The blows of both fighters, parried ones included.
    pub blows: u32,
}

impl Fight {
    /// The fighter who was eliminated.
    pub fn loser(&self) -> usize {
        if self.winner == self.first { self.second } else { self.first }
    }
}

/// A fight in which both fighters still stand after [`MAX_BLOWS`] blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndlessFight {
    /// The fighter who strikes first.
    pub first: usize,
    /// The other one.
    pub second: usize,
}

impl fmt::Display for EndlessFight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = (self.first + 1, self.second + 1);
        write!(f, "fighters {first} and {second} both stand after {MAX_BLOWS} blows")
    }
}

impl std::error::Error for EndlessFight {}

impl Tournament {
    /// The tournament before its first blow.
    pub fn new(roster: &Roster, seed: u64) -> Self {
        let mut tournament = Self {
            roster: roster.clone(),
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            ring: [0; 2],
            hp: [0.0; 2],
            blows: 0,
        };
        tournament.call_next(0, roster.fighters()[0].hp);
        tournament
    }

    fn call_next(&mut self, survivor: usize, hp: f64) {
        let next = self.ring[1] + 1;
        self.ring = [survivor, next];
        self.hp = [hp, self.roster.fighters().get(next).map_or(0.0, |fighter| fighter.hp)];
        self.blows = 0;
    }

    /// The two fighters of the current fight and their hit points, or `None` once it is all over.
    pub fn ring(&self) -> Option<[(usize, f64); 2]> {
        self.winner().is_none().then(|| [0, 1].map(|side| (self.ring[side], self.hp[side])))
    }

    /// The last one standing, once every fight is over.
    pub fn winner(&self) -> Option<usize> {
        (self.ring[1] == self.roster.fighters().len()).then_some(self.ring[0])
    }

    /// Plays one blow, or gives `None` once there is a winner.
    #[inline]
    pub fn next_blow(&mut self) -> Result<Option<Blow>, EndlessFight> {
        let [first, second] = self.ring;
        if self.winner().is_some() {
            return Ok(None);
        }
        if self.blows == MAX_BLOWS {
            return Err(EndlessFight { first, second });
        }
        let side = (self.blows % 2) as usize;
        let (attacker, target) = (self.ring[side], self.ring[1 - side]);
        let fighters = self.roster.fighters();
        let attack = dice::unit(self.generator.next_u64()) * fighters[attacker].force;
        let parry = dice::unit(self.generator.next_u64()) * fighters[target].defence;
        let damage = (attack - parry).max(0.0);
        self.blows += 1;
        self.hp[1 - side] -= damage;
        let (target_hp, winner_hp, blows) = (self.hp[1 - side], self.hp[side], self.blows);
        let mut ends = None;
        if target_hp < 0.0 {
            ends = Some(Fight { first, second, winner: attacker, winner_hp, blows });
            self.call_next(attacker, winner_hp);
        }
        Ok(Some(Blow { attacker, target, damage, target_hp, ends }))
    }

    /// Plays the current fight to its end, or gives `None` once there is a winner.
    pub fn next_fight(&mut self) -> Result<Option<Fight>, EndlessFight> {
        while let Some(blow) = self.next_blow()? {
            if blow.ends.is_some() {
                return Ok(blow.ends);
            }
        }
        Ok(None)
    }

    /// Plays every fight that is left, and gives the winner.
    pub fn finish(mut self) -> Result<usize, EndlessFight> {
        while self.next_fight()?.is_some() {}
        Ok(self.ring[0])
    }
}
