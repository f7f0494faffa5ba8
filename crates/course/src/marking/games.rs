//! The goals that games settle.

use popwizz_gal::{Lines, Span};
use popwizz_league::{Estimate, LeagueRole, Matchup, Watched};
use popwizz_pacman::{Event, EventKind, Outcome, Side, Tick};

use super::{Failure, Reason, TestCase, Verdict};
use crate::answer::Answer;
use crate::exercise::Test;

/// A test's games, as far as they have been played.
pub struct Games {
    seeds: u64,
    count: u64,
    played: u64,
    /// The sum of their measures or, of duels, the wins.
    total: u64,
    /// For each seed, the sum of its measures.
    by_seed: Vec<i64>,
    worst: Option<(u32, TestCase, Tick)>,
    slowest: Option<Tick>,
}

/// What the events of one game say.
#[derive(Default)]
struct Story {
    taken: u32,
    /// The ticks played when the latest pacgum was taken.
    took: Tick,
    /// The pacgums that ghosts have taken, and the ticks played at the first.
    stolen: Option<(u32, Tick)>,
    fall: Option<Event>,
}

impl Games {
    pub fn new(test: &Test, answer: &Answer) -> Self {
        let seeds = if test.is_by_chance(answer) { test.seeds.end - test.seeds.start } else { 1 };
        let starts = test.starts.as_ref().map_or(1, |starts| starts.count() as u64);
        let count = seeds * starts * (u64::from(test.plays()) + u64::from(test.beats.is_some()));
        let by_seed = vec![0; seeds as usize];
        Self { seeds, count, played: 0, total: 0, by_seed, worst: None, slowest: None }
    }

    fn case(&self, test: &Test) -> TestCase {
        let place = (self.played / self.seeds) as usize;
        let starts = test.starts.as_deref();
        TestCase {
            seed: test.seeds.start + self.played % self.seeds,
            is_by_chance: self.seeds > 1,
            start: starts.map(|starts| starts.get(place)),
            world: starts.and_then(|starts| starts.world(place)),
            is_second: test.beats.is_some() && place == 1,
        }
    }

    /// Plays one game. Gives the verdict once there is one.
    pub fn advance(&mut self, test: &Test, role: LeagueRole, answer: &Answer) -> Option<Verdict> {
        if self.played == self.count {
            return Some(self.conclude(test));
        }
        let case = self.case(test);
        let matchup = case.matchup(test, role, answer);
        let (watched, story) = play(&matchup, &case, test);
        if let Some((reason, tick)) = fault(test, &case, &matchup, (role, answer), &watched, &story)
        {
            return Some(Err(Failure { reason, game: Some((case, tick)) }));
        }
        let measure = watched.measure;
        self.by_seed[(self.played % self.seeds) as usize] += i64::from(measure);
        self.played += 1;
        self.total +=
            if role == LeagueRole::Team { u64::from(measure == 100) } else { measure.into() };
        self.slowest = self.slowest.max(test.all_pacgums.then_some(story.took));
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

    fn conclude(&mut self, test: &Test) -> Verdict {
        let mean = self.total as f64 / self.count as f64;
        let reason = match (test.score, &test.beats) {
            (Some(least), _) if mean < least => Reason::LowScore { mean, least },
            (_, Some(rival)) if 2 * self.total <= self.count => {
                Reason::Loses { won: self.total, of: self.count, rival: rival.name().to_owned() }
            }
            _ => return Ok(self.slowest),
        };
        Err(Failure { reason, game: self.worst.take().map(|(_, case, end)| (case, end)) })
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
    let (_, story) = play(matchup, case, test);
    (story.taken == goal).then_some(story.took)
}

fn play(matchup: &Matchup, case: &TestCase, test: &Test) -> (Watched, Story) {
    let (goal, mut story) = (goal(case, test), Story::default());
    let is_over =
        |story: &Story| Some(story.taken) == goal || test.no_falls && story.fall.is_some();
    let watched = matchup.watch(case.seed, false, |log| {
        for event in log.events.drain(..) {
            match event.kind {
                _ if is_over(&story) => {}
                EventKind::Pacgum | EventKind::BigPacgum if event.who.side == Side::Ghost => {
                    story.stolen.get_or_insert((0, event.tick + 1)).0 += 1;
                }
                EventKind::Pacgum | EventKind::BigPacgum => {
                    (story.taken, story.took) = (story.taken + 1, event.tick + 1);
                }
                EventKind::Fell if event.who.side != Side::Ghost => story.fall = Some(event),
                _ => {}
            }
        }
        !is_over(&story)
    });
    (watched, story)
}

/// The goal that this game misses by itself, and the tick at which to look.
fn fault(
    test: &Test,
    case: &TestCase,
    matchup: &Matchup,
    (role, answer): (LeagueRole, &Answer),
    Watched { game, is_cut_short, .. }: &Watched,
    story: &Story,
) -> Option<(Reason, Tick)> {
    if let Some(fall) = story.fall.filter(|_| test.no_falls) {
        let (transition, decided) = last_transition(matchup, case, answer, fall);
        let line = Lines::new(&answer.script().source().text).position(transition.start).0;
        return Some((Reason::Fell { at: fall.at, tick: fall.tick, line }, decided + 1));
    }
    let left = match case.world.as_ref().or(test.world()) {
        _ if !test.all_pacgums => 0,
        Some(world) => world.pacgums().saturating_sub(story.taken),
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
        _ if let Some((count, tick)) = story.stolen.filter(|_| left > 0) => {
            Some((Reason::Robbed { count, of: left + story.taken }, tick))
        }
        _ if left > 0 => {
            let stop = game.actor(matchup.hero()).and_then(|hero| {
                let (automaton, idle) = (answer.script().automaton(), game.idleness(hero)?);
                let state = automaton.state_name(hero.cursor.state()?).to_owned();
                Some(((hero.pos, state, idle.reason), idle.since + 1))
            });
            let (stop, since) = stop.unzip();
            Some((
                Reason::Left { count: left, of: left + story.taken, end: game.now(), stop },
                since.unwrap_or(story.took),
            ))
        }
        Some(most) if test.all_pacgums && story.took > most => {
            Some((Reason::Late { took: story.took, most }, most))
        }
        _ => None,
    }
}

/// The transition that led to a fall, and its tick. The game is played again for its thoughts.
fn last_transition(
    matchup: &Matchup,
    case: &TestCase,
    answer: &Answer,
    fall: Event,
) -> (Span, Tick) {
    let mut last = (answer.script().automaton().span(), 0);
    matchup.clone().within(fall.tick + 1).watch(case.seed, true, |log| {
        for thought in log.thoughts.drain(..).filter(|thought| thought.who == fall.who) {
            let transitions = answer.script().automaton().transitions();
            let taken = thought.taken().and_then(|id| transitions.get(id.index()));
            last = (taken.map_or(last.0, |transition| transition.span), thought.tick);
        }
        true
    });
    last
}
