//! Names for a bred automaton, and for its states from what they mostly do.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use popwizz_gal::tree::{Aim, Condition, State, Transition, Tree};
use popwizz_gal::{Category, Verb};
use popwizz_league::{League, LeagueRole, Matchup};
use popwizz_pacman::Timeline;

use crate::candidate::Candidate;
use crate::evaluator::Evaluator;
use crate::options::SearchOptions;
use crate::original::Original;
use crate::shape::{compiled_transitions, first_act, rename_states, spots, states, tests};
use crate::words::Words;

/// The games in which the transitions are counted.
const GAMES: u64 = 4;

/// The champion's tree with its names. The user's own stay, unless `gal check` would warn of them.
pub async fn christen(
    champion: &Candidate,
    options: &SearchOptions,
    original: Option<&Original>,
    evaluator: &mut Evaluator,
) -> Tree {
    let (contest, tree) = (evaluator.league.contest(), &champion.tree);
    let is_portable = |name: &str| {
        contest.role().check(&format!("A({name}){{*({name}):True?Wait:({name})}}")).is_empty()
    };
    let own = original.map_or(Vec::new(), |original| states(&original.tree));
    let stays = |state: &State| match state {
        State::Named(name) => own.contains(state) && is_portable(name),
        _ => true,
    };
    let habits = habits(champion, evaluator).await;
    let mut names: Vec<_> = tree.blocks.iter().map(|block| block.state.clone()).collect();
    for (index, block) in tree.blocks.iter().enumerate().filter(|(_, block)| !stays(&block.state)) {
        let (first, others) = habits[index].split_first().unwrap_or((&"Stay", &[]));
        let is_alone = habits.iter().filter(|other| other.first() == Some(first)).count() <= 1;
        let alone = (is_alone || others.is_empty()).then(|| first.to_string());
        let pairs = others.iter().take(2).map(|other| format!("{first}Or{other}"));
        let numbered = (2..).map(|number| format!("{first}{number}"));
        let choices = alone.into_iter().chain(pairs).chain(numbered).map(State::named);
        // Under its old name, the first state makes a shorter diff.
        let old = original
            .map(|it| it.tree.initial.clone())
            .filter(|old| block.state == tree.initial && stays(old));
        let free = old
            .into_iter()
            .chain(choices)
            .find(|name| *name == block.state || !names.contains(name));
        names[index] = free.expect("numbers go on");
    }
    let mut named = tree.clone();
    rename_states(&mut named, |old| {
        Some(&names[tree.blocks.iter().position(|it| it.state == *old)?])
    });
    named.name = match original.map(|_| tree.name.as_str()) {
        Some(name) if options.is_in_place => name.to_owned(),
        // Under such a name, its file would give it to one ghost alone.
        Some(name) if contest == LeagueRole::Ghosts && champion.script.source().holds_ghost() => {
            format!("Bred{name}")
        }
        Some(name) if is_portable(name) => name.to_owned(),
        _ if !evaluator.frame.before.is_empty() => tree.name.clone(),
        _ => format!("Bred{:?}", contest.role()),
    };
    named
}

/// For each block, what it does, the most frequent first.
async fn habits(champion: &Candidate, evaluator: &mut Evaluator) -> Vec<Vec<&'static str>> {
    let Candidate { tree, script, entry, .. } = champion;
    let fired = |league: &League, entry: &Matchup, seed| {
        let timeline = Timeline::new(league.record(entry, seed));
        let id = timeline.game().setup().scripts().find(|(_, known)| *known == script);
        id.and_then(|(id, _)| timeline.counts(id)).map(<[u32]>::to_vec)
    };
    let first = evaluator.fresh_seeds();
    let games = evaluator.play(&[entry], first..first + GAMES, fired).await.remove(0);
    let mut counts = vec![BTreeMap::<_, u32>::new(); tree.blocks.len()];
    for ((block, row), compiled) in spots(tree).into_iter().zip(compiled_transitions(script)) {
        let count: u32 = games.iter().flatten().map(|game| game[compiled.id.index()]).sum();
        let habit = habit(&tree.blocks[block].transitions[row], evaluator.league.contest());
        *counts[block].entry(habit).or_default() += count;
    }
    let by_count = |counts: BTreeMap<&'static str, u32>| {
        let mut habits: Vec<_> = counts.keys().copied().collect();
        habits.sort_by_key(|habit| Reverse(counts[habit]));
        habits
    };
    counts.into_iter().map(by_count).collect()
}

fn habit(transition: &Transition, contest: LeagueRole) -> &'static str {
    let Some((verb, aim)) = transition.actions.as_ref().and_then(first_act) else { return "Pause" };
    if verb != Verb::Move {
        let deed = Words::of(contest).deeds.iter().find(|deed| deed.verb == verb);
        return deed.map_or(verb.name(), |deed| deed.name);
    }
    let purpose =
        tests(&transition.condition).iter().filter_map(|test| purpose(test, aim, contest)).min();
    purpose.map(|(_, name)| name).unwrap_or(match aim {
        Aim::North => "North",
        Aim::East => "East",
        Aim::South => "South",
        Aim::West => "West",
        Aim::Left => "Left",
        Aim::Right => "Right",
        Aim::Back => "Back",
        _ => "Roam",
    })
}

/// What a test says of a step towards `aim`, after a rank that is lowest for the most telling.
fn purpose(test: &Condition, aim: Aim, contest: LeagueRole) -> Option<(u8, &'static str)> {
    use Category::{
        Adversary, Clue, Danger, Gate, Killable, Opponent, Pickable, Player, Team, Util,
    };
    let (is_towards, gaze, category) = match *test {
        Condition::Not(ref inner) => match **inner {
            Condition::Cell(gaze, category, _) | Condition::Closest(gaze, category, _) => {
                (false, gaze?, category)
            }
            _ => return None,
        },
        Condition::Cell(gaze, category, _) | Condition::Closest(gaze, category, _) => {
            (true, gaze?, category)
        }
        _ => return None,
    };
    let is_behind = (aim, gaze) == (Aim::Variable, Aim::OppositeVariable);
    let is_ghost = contest == LeagueRole::Ghosts;
    Some(match (is_towards != is_behind, category) {
        _ if gaze != aim && !is_behind => return None,
        (true, Adversary | Killable) => (0, "Chase"),
        (true, Opponent) => (1, "Raid"),
        (true, Player) => (0, if is_ghost { "Chase" } else { "Return" }),
        (true, Util) => (1, if is_ghost { "Guard" } else { "Arm" }),
        (true, Pickable) => (2, if is_ghost { "Patrol" } else { "Eat" }),
        (true, Clue) => (3, "Track"),
        (true, Team) => (3, "Join"),
        (true, Gate) => (3, "Home"),
        (false, Danger | Adversary) => (4, "Dodge"),
        (false, Team | Player) => (5, "Spread"),
        (false, Clue) if !is_ghost => (6, "Explore"),
        _ => return None,
    })
}
