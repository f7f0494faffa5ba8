//! The exact chances of a fight and of a flight.

use crate::{Enemy, Team, Unit};

/// A chance that is dropped from the ends of a distribution.
const TAIL: f64 = 1e-24;

/// The chance that the team's damage is strictly greater than the enemy's.
/// It is 0 or 1 only when no roll can change the outcome.
pub fn win(team: &Team, enemy: &Enemy) -> f64 {
    let (ours, theirs) = (team.damage(), enemy.damage());
    if ours.start() > theirs.end() {
        return 1.0;
    }
    if ours.end() <= theirs.start() {
        return 0.0;
    }
    // Count what the team rolls above its least and the enemy below its most: both are dice.
    let mut lead = Sum { least: 0, chances: vec![1.0] };
    let dice = Unit::ALL.iter().map(|&unit| (unit.damage(), team.count(unit)));
    for (damage, count) in dice.chain([(enemy.kind.damage(), enemy.count)]) {
        (0..count).for_each(|_| lead.add_die(damage.clone().count()));
    }
    let needed = (theirs.end() - ours.start() + 1) as usize;
    let chance: f64 = lead.chances.iter().skip(needed.saturating_sub(lead.least)).sum();
    chance.clamp(TAIL, 1f64.next_down())
}

/// The chance that a flight costs at least one unit.
pub fn loss_in_flight(team: &Team) -> f64 {
    match team.size() {
        0 => 0.0,
        size => 1.0 - (1.0 - 1.0 / f64::from(team.flee())).powi(size as i32),
    }
}

/// The distribution of a sum of dice numbered from 0.
struct Sum {
    least: usize,
    chances: Vec<f64>,
}

impl Sum {
    fn add_die(&mut self, faces: usize) {
        let mut next = vec![0.0; self.chances.len() + faces - 1];
        let each = 1.0 / faces as f64;
        for face in 0..faces {
            next[face..]
                .iter_mut()
                .zip(&self.chances)
                .for_each(|(sum, chance)| *sum += chance * each);
        }
        // The distribution is symmetric, so both tails are as long.
        let tail = next.iter().take_while(|&&chance| chance < TAIL).count();
        next.truncate(next.len() - tail);
        next.drain(..tail);
        (self.least, self.chances) = (self.least + tail, next);
    }
}
