//! The goals that games settle.

use popwizz_league::{Estimate, LeagueRole, Matchup, Watched};
use popwizz_pacman::{Event, EventKind, Outcome, Side, Tick};

use super::{Reason, TestCase, Verdict};
use crate::answer::Answer;
use crate::exercise::Test;

/// The seconds without a step after which a hasty game is given up.
const PATIENCE: u32 = 4;
/// The [work](Games::work) of setting a game up in a world that is drawn, and in any other place.
const WORK_OF_A_GAME: [u64; 2] = [200, 2000];

/// How far a test is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// For a mark.
    Thorough,
    /// For a search: what looks hopeless fails at once, so a sound answer may fail too.
    Hasty,
}

/// A test's games, as far as they have been played.
pub struct Games {
    pace: Pace,
    seeds: u64,
    count: u64,
    played: u64,
    /// The sum of their measures or, of duels, the wins.
    total: u64,
    /// For each seed, the sum of its measures.
    by_seed: Vec<i64>,
    worst: Option<(u32, TestCase, Tick)>,
    slowest: Option<Tick>,
    /// The pacgums that each side has scored in all the duels.
    goals: [u32; 2],
    /// How near they come to their goals, from 0 to 1.
    pub progress: f32,
    /// About the steps that they took.
    pub work: u64,
}

/// What the events of one game say.
#[derive(Default)]
struct Tally {
    taken: u32,
    /// The ticks played when the latest pacgum was taken.
    took: Tick,
    /// The pacgums that ghosts have taken, and the ticks played at the first.
    stolen: Option<(u32, Tick)>,
    fall: Option<Event>,
}

impl Games {
    pub fn new(test: &Test, answer: &Answer, pace: Pace) -> Self {
        let seeds = if test.is_by_chance(answer) { test.seeds.end - test.seeds.start } else { 1 };
        let starts = test.starts.as_ref().map_or(1, |starts| starts.count() as u64);
        let count = seeds * starts * (u64::from(test.plays()) + u64::from(test.is_a_duel));
        let by_seed = vec![0; seeds as usize];
        let (played, total, worst, slowest, goals, progress, work) = Default::default();
        Self { pace, seeds, count, played, total, by_seed, worst, slowest, goals, progress, work }
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The one of that number, from 0.
    pub fn case(&self, test: &Test, number: u64) -> TestCase {
        let place = (number / self.seeds) as usize;
        let starts = test.starts.as_deref();
        TestCase {
            seed: test.seeds.start + number % self.seeds,
            is_by_chance: self.seeds > 1,
            start: starts.map(|starts| starts.get(place)),
            world: starts.and_then(|starts| starts.world(place)),
            is_second: test.is_a_duel && place == 1,
            corridor: None,
        }
    }

    /// Plays one game. Gives the verdict once there is one.
    pub fn advance(&mut self, test: &Test, role: LeagueRole, answer: &Answer) -> Option<Verdict> {
        if self.played == self.count || self.pace == Pace::Hasty && self.is_hopeless(test) {
            return Some(self.conclude(test));
        }
        let case = self.case(test, self.played);
        let matchup = case.matchup(test, role, answer);
        let (watched, tally) = play(&matchup, &case, test, self.pace);
        self.work += WORK_OF_A_GAME[usize::from(watched.game.setup().world.is_none())]
            + watched.game.steps()
            + u64::from(watched.game.now()) / 4;
        if let Some((reason, tick)) = fault(test, &case, role, &watched, &tally) {
            let all = match reason {
                Reason::Caught { left, .. } => Some(left + tally.taken),
                _ => case.world.as_ref().or(test.world()).map(|world| world.pacgums()),
            };
            let share = match reason {
                Reason::Late { took, most } => 0.9 + 0.09 * most as f32 / took as f32,
                _ => 0.9 * tally.taken as f32 / all.unwrap_or(tally.taken + 20).max(1) as f32,
            };
            self.progress = (self.played as f32 / self.count as f32).midpoint(share);
            return Some(Err(reason.failure(Some((case, tick)))));
        }
        if let Some(duel) = watched.game.duel() {
            let own = usize::from(case.is_second);
            self.goals = [self.goals[0] + duel.scores[own], self.goals[1] + duel.scores[1 - own]];
        }
        let measure = watched.measure;
        self.by_seed[(self.played % self.seeds) as usize] += i64::from(measure);
        self.played += 1;
        self.total +=
            if role == LeagueRole::Team { u64::from(measure == 100) } else { measure.into() };
        self.slowest = self.slowest.max(test.all_pacgums.then_some(tally.took));
        if self.worst.as_ref().is_none_or(|worst| measure < worst.0) {
            self.worst = Some((measure, case, watched.game.now()));
        }
        None
    }

    /// The mean of a test that asks for a score, once all its games are played.
    pub fn mean_score(&self, test: &Test) -> Option<Estimate> {
        (test.score.is_some() && self.played == self.count).then(|| {
            Estimate::of(self.by_seed.iter().copied()).shared_by((self.count / self.seeds) as f64)
        })
    }

    /// Whether the games so far are further below the mean that is asked than luck would explain.
    fn is_hopeless(&self, test: &Test) -> bool {
        let least = test.score.or(test.is_a_duel.then_some(0.5)).unwrap_or(0.0);
        let (played, luck) = (self.played as f64, if test.is_a_duel { 1.5 } else { 0.9 });
        (self.total as f64) < least * (played - luck * played.sqrt())
    }

    fn conclude(&mut self, test: &Test) -> Verdict {
        let mean = self.total as f64 / self.played as f64;
        let (reason, progress) =
            match (test.score, test.against.as_ref().filter(|_| test.is_a_duel)) {
                (Some(least), _) if mean < least => {
                    (Reason::LowScore { mean, least }, mean / least)
                }
                (_, Some(rival)) if 2 * self.total <= self.played => {
                    let [own, other] = self.goals.map(f64::from);
                    let rival = rival.scripts()[0].name().to_owned();
                    (Reason::Loses { won: self.total, of: self.played, rival }, own / (other + 1.0))
                }
                _ => return Ok(self.slowest),
            };
        self.progress = progress.min(0.99) as f32;
        Err(reason.failure(self.worst.take().map(|(_, case, end)| (case, end))))
    }
}

/// The number of pacgums that ends the game, if one does.
fn goal(case: &TestCase, test: &Test) -> Option<u32> {
    let world = case.world.as_ref().or(test.world());
    world.filter(|_| test.all_pacgums && test.score.is_none()).map(|it| it.pacgums())
}

/// The ticks played when that number is reached, if it is.
pub(super) fn cleared_on(matchup: &Matchup, case: &TestCase, test: &Test) -> Option<Tick> {
    let goal = goal(case, test)?;
    let (_, tally) = play(matchup, case, test, Pace::Thorough);
    (tally.taken == goal).then_some(tally.took)
}

fn is_a_fall(event: &Event) -> bool {
    event.kind == EventKind::Fell && event.who.side != Side::Ghost
}

pub(super) fn first_fall(matchup: &Matchup, case: &TestCase) -> Option<Event> {
    let mut fall = None;
    matchup.watch(case.seed, false, |log| {
        fall = log.events.drain(..).find(is_a_fall);
        fall.is_none()
    });
    fall
}

fn play(matchup: &Matchup, case: &TestCase, test: &Test, pace: Pace) -> (Watched, Tally) {
    let (goal, mut tally) = (goal(case, test), Tally::default());
    let is_over =
        |tally: &Tally| Some(tally.taken) == goal || test.no_falls && tally.fall.is_some();
    let (side, mut still_seconds) = (matchup.hero().side, 0);
    let is_patient = pace == Pace::Thorough || !test.all_pacgums && test.score.is_none();
    let watched = matchup.watch(case.seed, false, |log| {
        let has_moved = log.events.iter().any(|event| event.who.side == side);
        still_seconds = if has_moved || is_patient { 0 } else { still_seconds + 1 };
        for event in log.events.drain(..) {
            match event.kind {
                _ if is_over(&tally) => {}
                EventKind::Pacgum | EventKind::BigPacgum if event.who.side == Side::Ghost => {
                    tally.stolen.get_or_insert((0, event.tick + 1)).0 += 1;
                }
                EventKind::Pacgum | EventKind::BigPacgum => {
                    (tally.taken, tally.took) = (tally.taken + 1, event.tick + 1);
                }
                _ if is_a_fall(&event) => tally.fall = Some(event),
                _ => {}
            }
        }
        !is_over(&tally) && still_seconds < PATIENCE
    });
    (watched, tally)
}

/// The goal that this game misses by itself, and the tick at which to look.
fn fault(
    test: &Test,
    case: &TestCase,
    role: LeagueRole,
    Watched { game, is_cut_short, .. }: &Watched,
    tally: &Tally,
) -> Option<(Reason, Tick)> {
    if let Some(Event { who, at, tick, .. }) = tally.fall.filter(|_| test.no_falls) {
        return Some((Reason::Fell { who, at, tick }, tick));
    }
    let left = match case.world.as_ref().or(test.world()) {
        _ if !test.all_pacgums => 0,
        Some(world) => world.pacgums().saturating_sub(tally.taken),
        None => game.report().pacgums_left,
    };
    match test.within {
        // In a duel, it is a forfeit.
        _ if *is_cut_short && role != LeagueRole::Team && (left > 0 || !test.all_pacgums) => {
            Some((Reason::TooCostly, game.now()))
        }
        _ if left > 0 && game.outcome() == Some(Outcome::GameOver) => {
            Some((Reason::Caught { left, tick: game.now() }, game.now()))
        }
        _ if let Some((count, tick)) = tally.stolen.filter(|_| left > 0) => {
            Some((Reason::Robbed { count, of: left + tally.taken }, tick))
        }
        _ if left > 0 => Some((Reason::Left { count: left, of: left + tally.taken }, tally.took)),
        Some(most) if test.all_pacgums && tally.took > most => {
            Some((Reason::Late { took: tally.took, most }, most))
        }
        _ => None,
    }
}
