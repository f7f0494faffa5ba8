//! Finding a failure's story in its game.

use std::collections::{BTreeMap, BTreeSet};

use popwizz_gal::Verb;
use popwizz_league::{LeagueRole, Matchup};
use popwizz_pacman::prove::{Breach, Finding, Mishap};
use popwizz_pacman::{ActorId, Idleness, Pos, Tick};

use super::games::first_fall;
use super::replay::{Decision, Moment, Replay, around, sign};
use super::{Failure, Habit, Mischance, Reason, Story, TestCase};
use crate::answer::Answer;
use crate::exercise::{LONGEST_GAME, Test};
use crate::words::excerpt;

/// The changes of state that are kept from the start, beside the last.
const FIRST_STATES: usize = 7;
/// A stay on one cell that is longer than any wait for power.
const LONG_STAY: Tick = 200;
/// The decisions that must repeat before luck is ruled out.
const REPEATS: usize = 20;
/// The habits that are kept, and the share of the time below which one is not.
const HABITS: usize = 2;
const LEAST_PERCENT: u32 = 5;

/// The failure with its story, and with the tick that matters in it. A wrong word has its own.
pub async fn told(
    mut failure: Box<Failure>,
    test: Test,
    role: LeagueRole,
    answer: Answer,
) -> Box<Failure> {
    let Failure { reason, game: Some((case, tick)), story } = &mut *failure else { return failure };
    if matches!(reason, Reason::TooCostly | Reason::Misreads(_)) {
        return failure;
    }
    let matchup = case.matchup(&test, role, &answer);
    let (who, end, mark) = frame(reason, &matchup, case);
    let replay = Replay::of(&matchup, case.seed, end, &answer).await;
    let own = Vec::from_iter(replay.decisions.iter().filter(|it| it.who == who));
    let (teller, is_by_chance) =
        (Teller { replay: &replay, answer: &answer, own }, test.is_by_chance(&answer));
    let crux = match reason {
        Reason::Fell { .. } => teller.last(Mischance::Falls(false)),
        Reason::Caught { .. } => teller.last(Mischance::Caught),
        Reason::Left { .. } | Reason::Robbed { .. } | Reason::Unproved(..) if mark.is_none() => {
            let world = case.world.as_ref().or(test.world());
            teller.ending(is_by_chance, world.map(|world| world.corners()))
        }
        _ => None,
    };
    // A fall or an action that fails says enough by itself.
    let (may_have_missed, is_about_time) = match crux.as_ref().map(|it| &it.1) {
        None | Some(Mischance::Caught | Mischance::Slow) => (false, mark.is_none()),
        Some(
            Mischance::Falls(_) | Mischance::Fails(_) | Mischance::Ends | Mischance::Explodes(_),
        ) => (false, false),
        Some(other) => (!is_by_chance, matches!(other, Mischance::Wanders(_))),
    };
    let crux_tick = crux.as_ref().map(|it| it.0.tick);
    if let Some(crux) = crux_tick.filter(|_| !matches!(reason, Reason::Robbed { .. })) {
        *tick = crux + 1;
    }
    let is_a_dead_end = |it: &Moment| it.around.iter().filter(|&&sign| sign == '#').count() == 3;
    let fork =
        crux.as_ref().filter(|it| is_a_dead_end(&it.0)).and_then(|it| teller.fork(it.0.tick));
    let missed = may_have_missed.then(|| teller.missed()).flatten();
    *story = Some(Story {
        who,
        has_others: teller.own.len() < replay.decisions.len(),
        end: replay.game.now(),
        mark: mark.or(crux.as_ref().map(|it| it.0.at)),
        states: teller.states(),
        missed: missed.filter(|it| Some(it.0.tick) < crux_tick),
        fork,
        crux,
        habits: if is_about_time { teller.habits() } else { Vec::new() },
        unfired: teller.unfired(),
    });
    failure
}

/// Whom a story follows, for how long, and the cell that the failure names.
fn frame(reason: &Reason, matchup: &Matchup, case: &TestCase) -> (ActorId, Tick, Option<Pos>) {
    let (end, mark) = match *reason {
        Reason::Fell { who, at, tick } => return (who, tick + 1, Some(at)),
        Reason::Late { took, .. } => (took, None),
        Reason::Unproved(_, Finding::Refuted(ref refutation)) => match refutation.breach {
            Breach { at, mishap: Mishap::Falls(_), tick } => {
                (first_fall(matchup, case).map_or(tick, |fall| fall.tick) + 1, Some(at))
            }
            Breach { at, mishap: Mishap::Sticks(_), tick } => (tick + 1, Some(at)),
            _ => (LONGEST_GAME, None),
        },
        _ => (LONGEST_GAME, None),
    };
    (matchup.hero(), end, mark)
}

struct Teller<'a> {
    replay: &'a Replay<'a>,
    answer: &'a Answer,
    /// The decisions of the actor that the story follows.
    own: Vec<&'a Decision>,
}

impl Teller<'_> {
    fn last(&self, mischance: Mischance) -> Option<(Moment, Mischance)> {
        Some((self.replay.firing(self.own.last()?), mischance))
    }

    fn lines(&self, decisions: &[&Decision]) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(decisions.iter().filter_map(|it| self.replay.line(it))))
    }

    fn actions(&self, decision: &Decision) -> String {
        let script = &self.answer.scripts[decision.script];
        let transition =
            decision.transition.map(|it| &script.automaton().transitions()[it.index()]);
        let text = transition.and_then(|it| it.actions).map(|it| it.text(&script.source().text));
        excerpt(text.unwrap_or(""))
    }

    fn states(&self) -> Vec<Option<(String, Option<usize>)>> {
        let Some(first) = self.own.first() else { return Vec::new() };
        let name = |it: &Decision, state| self.replay.state_name(it.script, state).to_owned();
        let changes = self
            .own
            .iter()
            .filter(|it| it.after.state().is_some() && it.after.state() != it.before.state());
        let mut changes =
            changes.map(|it| Some((name(it, it.after.state()), self.replay.line(it))));
        let mut states = vec![Some((name(first, first.before.state()), None))];
        states.extend(changes.by_ref().take(FIRST_STATES));
        let last = changes.next_back();
        states.extend(changes.next().map(|_| None).into_iter().chain(last));
        states
    }

    /// Why it takes no more pacgums. `corners` are those of its world.
    fn ending(&self, is_by_chance: bool, corners: Option<[Pos; 2]>) -> Option<(Moment, Mischance)> {
        let last = *self.own.last()?;
        let meals = self.replay.meals.iter().filter(|meal| meal.0 == last.who);
        let meals = Vec::from_iter(meals.map(|meal| meal.1));
        let meal = meals.last().copied();
        let hungry = &self.own[self.own.partition_point(|it| Some(it.tick) <= meal)..];
        let told = |decision, mischance| Some((self.replay.firing(decision), mischance));
        if let Some(end) = self.own.iter().find(|it| it.after.state().is_none()) {
            return told(end, Mischance::Ends);
        }
        if last.action.is_some_and(|it| it.verb == Verb::Explode) && last.trouble.is_none() {
            return told(last, Mischance::Explodes(self.actions(last)));
        }
        let stay = suffix(&self.own, |it| it.at == last.at);
        let hero = self.replay.game.actor(last.who);
        if hero.is_some_and(|it| it.in_hole && it.pos == last.at) {
            let step = self.own.len().checked_sub(stay.len() + 1);
            return told(self.own[step.unwrap_or(0)], Mischance::Falls(true));
        }
        let is_long = self.replay.game.now() - stay[0].tick >= LONG_STAY;
        let round = repeating(hungry, is_by_chance);
        let is_still = |round: &&[&Decision]| round.len() <= stay.len();
        if let Some(still) = round.filter(is_still).or(is_long.then_some(stay)) {
            // It may have tried something else there first.
            let settled = &still[still.len() / 2..];
            let first = |is_it: fn(&Decision) -> bool| {
                still.iter().find(|it| is_it(it)).filter(|_| settled.iter().any(|it| is_it(it)))
            };
            return match (first(|it| it.transition.is_none()), first(Decision::fails)) {
                (Some(it), _) => told(it, Mischance::NoTrueCondition),
                (_, Some(it)) => told(it, Mischance::Fails(self.actions(it))),
                _ => told(still[0], Mischance::Stands(self.lines(settled))),
            };
        }
        if let Some(round) = round {
            return told(round[0], Mischance::Circles(self.lines(round)));
        }
        let longest_fast = meals.windows(2).map(|pair| pair[1] - pair[0]).max();
        if meal.zip(longest_fast).is_some_and(|(meal, fast)| self.replay.game.now() - meal <= fast)
        {
            return told(last, Mischance::Slow);
        }
        let Pos { x, y } = last.at;
        let is_outside = corners.is_some_and(|[least, most]| {
            !(least.x - 2..=most.x + 2).contains(&x) || !(least.y - 2..=most.y + 2).contains(&y)
        });
        let straight = suffix(hungry, |it| it.facing == last.facing);
        match straight.first().filter(|_| is_outside && straight.len() > REPEATS / 2) {
            Some(first) => told(first, Mischance::Strays(self.lines(straight))),
            None => told(hungry.first()?, Mischance::Wanders(self.lines(hungry))),
        }
    }

    fn missed(&self) -> Option<(Moment, usize)> {
        // At the start of a ring, one of the two ways must be left for last.
        self.own.windows(2).skip(1).filter(|it| it[0].at != it[1].at).find_map(|it| {
            let ground = around(it[0].at, it[0].facing).map(|cell| sign(&self.replay.game, cell));
            let side = ground.iter().position(|&sign| sign == '.')?;
            Some((self.replay.moment(it[0]), side))
        })
    }

    /// The last step before that tick from a cell that has three ways out or more. A way that
    /// has led to a pacgum was no mistake.
    fn fork(&self, tick: Tick) -> Option<(Moment, usize)> {
        let meal = self.replay.meals.last().map(|meal| meal.1);
        let steps = self.own.windows(2).rev().take_while(|it| Some(it[0].tick) > meal);
        steps.filter(|it| it[1].tick <= tick).find_map(|it| {
            let cells = around(it[0].at, it[0].facing);
            let side = cells.iter().position(|&cell| cell == it[1].at)?;
            let ways = cells.iter().filter(|&&cell| sign(&self.replay.game, cell) != '#').count();
            (ways >= 3).then(|| (self.replay.moment(it[0]), side))
        })
    }

    fn habits(&self) -> Vec<(Habit, u32)> {
        let (mut times, mut last_steps) = (BTreeMap::<_, (u64, &Decision)>::new(), BTreeMap::new());
        for own in &self.replay.decisions {
            // Time in a hole goes to the step that led there.
            let is_in_a_hole = own.trouble == Some(Idleness::InHole);
            if own.trouble.is_none()
                && own
                    .action
                    .is_some_and(|it| matches!(it.verb, Verb::Move | Verb::Jump | Verb::Pop))
            {
                last_steps.insert(own.who, own);
            }
            let it = last_steps.get(&own.who).copied().filter(|_| is_in_a_hole).unwrap_or(own);
            let state = it.before.state().filter(|_| it.transition.is_none());
            let key = (is_in_a_hole, it.script, state, it.transition, it.fails());
            times.entry(key).or_insert((0, it)).0 += u64::from(own.ticks);
        }
        let total = times.values().map(|it| it.0).sum::<u64>().max(1);
        let habit = |is_in_a_hole: bool, it: &Decision| match self.replay.line(it) {
            None => Habit::NoTrueCondition(
                self.replay.state_name(it.script, it.before.state()).to_owned(),
            ),
            Some(line) if is_in_a_hole => Habit::InHole(line),
            Some(line) if it.after.state().is_none() => Habit::Ended(line),
            Some(line) if it.fails() => Habit::Fails(line, self.actions(it)),
            Some(line) => Habit::Acts(line, self.actions(it)),
        };
        let shares =
            times.into_iter().map(|(key, (time, it))| (key.0, it, (100 * time / total) as u32));
        let mut shares = Vec::from_iter(shares.filter(|it| it.2 >= LEAST_PERCENT));
        shares.sort_by_key(|it| std::cmp::Reverse(it.2));
        shares.into_iter().take(HABITS).map(|it| (habit(it.0, it.1), it.2)).collect()
    }

    fn unfired(&self) -> Vec<usize> {
        let decisions = &self.replay.decisions;
        let scripts = BTreeSet::from_iter(decisions.iter().map(|it| it.script));
        let fired = BTreeSet::from_iter(
            decisions.iter().filter_map(|it| Some((it.script, it.transition?))),
        );
        let fired =
            BTreeSet::from_iter(fired.into_iter().map(|it| self.replay.line_of(it.0, it.1)));
        let lines = scripts.into_iter().flat_map(|script| {
            let transitions = self.answer.scripts[script].automaton().transitions();
            transitions.iter().map(move |it| self.replay.line_of(script, it.id))
        });
        BTreeSet::from_iter(lines).difference(&fired).copied().collect()
    }
}

/// The last decisions, as far back as they are all so.
fn suffix<'a, 'b>(
    decisions: &'a [&'b Decision],
    is_so: impl Fn(&Decision) -> bool,
) -> &'a [&'b Decision] {
    &decisions[decisions.iter().rposition(|it| !is_so(it)).map_or(0, |other| other + 1)..]
}

/// The last decisions, from where they begin to repeat, if they do.
fn repeating<'a, 'b>(
    decisions: &'a [&'b Decision],
    is_by_chance: bool,
) -> Option<&'a [&'b Decision]> {
    let key = |it: &Decision| (it.at, it.facing, it.before, it.transition);
    let (last, earlier) = decisions.split_last()?;
    let period = 1 + earlier.iter().rev().position(|it| key(it) == key(last))?;
    let pairs = decisions.iter().rev().zip(decisions.iter().rev().skip(period));
    let repeats = pairs.take_while(|(a, b)| key(a) == key(b)).count();
    (!is_by_chance || repeats >= REPEATS.max(period))
        .then(|| &decisions[decisions.len() - repeats - period..])
}
