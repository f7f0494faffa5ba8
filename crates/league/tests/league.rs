//! What each measure rewards, and the part's file.

use popwizz_league::{Entrant, Figure, League, LeagueRole, Mismatch, Part, PartError};
use popwizz_pacman::{Board, Practice, Setup, Side, Source, builtin};

const GHOSTS: &str = "
Chaser(Go){ * (Go): | Closest(A, d) & Cell(d, V) ? Move(d) :(Go) | Cell(d, V) ? Move(d) :(Go) }
Roamer(Go){ * (Go): Cell(d, V) ? 60% Move(d) / Move(L) / Move(R) :(Go) }
Drunk(Go){ * (Go): True ? Move(N) / Move(E) / Move(S) / Move(W) :(Go) }
Sleeper(Go){ * (Go): True ? Wait :(Go) }
";

fn league(contest: LeagueRole, base: Setup, names: &[&str]) -> League {
    let ghosts = Source::compile("ghosts.gal", GHOSTS).unwrap();
    let script = |name| ghosts.find(name).or_else(|| builtin::find(name)).unwrap();
    let entrants = names.iter().map(|&name| (name.to_owned(), Entrant::Automaton(script(name))));
    League::new(contest, base, entrants)
}

/// Each of `names` must beat the next by more than noise.
fn check_order(contest: LeagueRole, names: &[&str]) {
    check_order_in(Setup::default(), contest, names);
}

fn check_order_in(base: Setup, contest: LeagueRole, names: &[&str]) {
    let league = league(contest, base, names);
    let mut tally = league.tally();
    (0..200).for_each(|seed| league.play(seed, &mut tally));
    let part = league.part(0..200, tally, Vec::new());
    let ranks: Vec<_> = part.standings().iter().map(|line| (line.name, line.rank)).collect();
    assert_eq!(ranks, names.iter().copied().zip(1..).collect::<Vec<_>>());
}

#[test]
fn chasers_beat_random_walkers_who_beat_sleepers() {
    for (name, text) in builtin::MAZES {
        let mut base = Setup::default();
        base.set_maze(Board::read(name, text).unwrap());
        check_order_in(base.clone(), LeagueRole::Ghosts, &["Chaser", "Roamer", "Sleeper"]);
        check_order_in(base, LeagueRole::Ghosts, &["Chaser", "Drunk", "Sleeper"]);
    }
}

#[test]
fn better_bots_and_players_rank_higher() {
    check_order(LeagueRole::Bot, &["Miner", "Wanderer", "Sleeper"]);
    check_order(LeagueRole::Player, &["Careful", "Drunk", "Sleeper"]);
}

#[test]
fn bots_start_on_a_practice_worlds_own_cells_or_else_on_pacmans() {
    for (world, cells) in [("B.P.", vec![0]), ("..P.", vec![2; 4])] {
        let mut base = Setup::default();
        base.world = Some(Practice::read("world", world).unwrap().into());
        let (game, _) = league(LeagueRole::Bot, base, &["Sleeper"]).entries()[0].record(0).verify();
        let bots = game.actors().into_iter().filter(|actor| actor.id.side == Side::Bot);
        assert_eq!(bots.map(|bot| bot.pos.x).collect::<Vec<_>>(), cells);
    }
}

const VERSION_1: &str = include_str!("version-1.part");

#[test]
fn a_part_of_version_1_opens_whole() {
    let part = Part::from_text(VERSION_1).unwrap();
    assert_eq!((part.contest(), part.games()), (LeagueRole::Bot, 4));
    let best = &part.standings()[0];
    assert_eq!((best.name, best.measure.mean), ("Miner", 4195.0));
    assert_eq!(part.absent()[0].name, "lost.gal");
    assert_eq!(Part::from_text(&part.to_text()), Ok(part));
}

#[test]
fn a_stored_part_merges_with_those_of_its_own_release_alone() {
    let new = first_games(&league(LeagueRole::Bot, Setup::default(), &["Miner", "Wanderer"]));
    let stored = [
        include_str!("revision-1.part"),
        include_str!("unbounded.part"),
        include_str!("bounded.part"),
    ];
    for (place, text) in stored.into_iter().enumerate() {
        let mut part = Part::from_text(text).unwrap();
        for (_, other) in stored.iter().enumerate().filter(|it| it.0 != place) {
            assert_eq!(part.merge(&Part::from_text(other).unwrap()), Err(Mismatch::Release));
        }
        assert_eq!(part.merge(&new), Err(Mismatch::Release));
        let (seeds, games) = (part.seeds()[0].clone(), part.games());
        let range = |by| format!(r#"{{"start":{},"end":{}}}"#, seeds.start + by, seeds.end + by);
        let later = text.replace(&range(0), &range(10)).replace(r#""check""#, r#""was""#);
        // It stays of its release when it is written again.
        part = Part::from_text(&part.to_text()).unwrap();
        part.merge(&Part::from_text(&later).unwrap()).unwrap();
        assert_eq!(part.games(), 2 * games);
    }
}

#[test]
fn an_altered_part_is_refused() {
    let altered = |from, to| Part::from_text(&VERSION_1.replacen(from, to, 1)).unwrap_err();
    assert_eq!(altered("league 1", "league 4"), PartError::Newer);
    assert_eq!(altered("league", "replay"), PartError::NotAPart);
    for (from, to) in [
        ("\"games\":4", "\"games\":5"),
        ("\"total\":", "\"total\":99"),
        ("16780", "16781"),
        ("16780", "18000"),
        ("16780", "15000"),
        ("\"products\":[", "\"products\":[1,"),
        ("\"start\":", "\"start\":9"),
        ("}]}}", ""),
    ] {
        assert_eq!(altered(from, to), PartError::Damaged, "{to}");
    }
}

#[test]
fn a_new_part_is_refused_whatever_figure_is_edited() {
    let text = Part::from_text(VERSION_1).unwrap().to_text();
    for (from, to) in [("16780", "16782"), ("5790", "5800"), ("Miner", "Mine")] {
        assert_eq!(Part::from_text(&text.replacen(from, to, 1)), Err(PartError::Damaged));
    }
    assert_eq!(Part::from_text(&text.replace('\n', "\r\n")), Part::from_text(&text));
}

/// `tests` that are false, then one that is true.
fn costly(contest: LeagueRole, tests: u32, action: &str) -> League {
    let never: String = (0..tests).map(|n| format!("| Cell(F, Q, {}) ? :(S)", n + 1)).collect();
    let source =
        Source::compile("a.gal", &format!("A(S){{ * (S): {never} | Cell(d, V) ? {action} :(S) }}"));
    let entrant = Entrant::Automaton(source.unwrap().script(0).unwrap());
    League::new(contest, Setup::default(), [("A".to_owned(), entrant)])
}

fn first_games(league: &League) -> Part {
    let mut tally = league.tally();
    (0..2).for_each(|seed| league.play(seed, &mut tally));
    league.part(0..2, tally, Vec::new())
}

#[test]
fn a_large_entry_that_keeps_moving_has_the_figures_of_a_small_one() {
    for contest in [LeagueRole::Bot, LeagueRole::Player, LeagueRole::Ghosts] {
        let [small, large] = [0, 100].map(|tests| first_games(&costly(contest, tests, "Move(d)")));
        assert_eq!(small.standings(), large.standings());
    }
}

#[test]
fn a_game_stops_when_its_entry_has_used_up_its_work() {
    for contest in [LeagueRole::Bot, LeagueRole::Player, LeagueRole::Ghosts] {
        let part = first_games(&costly(contest, 3000, ""));
        assert_eq!(Part::from_text(&part.to_text()).unwrap().standings()[0].cut_short, 2);
    }
    // Four bots make 100 tests too many at each tick, out of 40 × 3600.
    let recording = costly(LeagueRole::Bot, 147, "").entries()[0].record(0);
    assert_eq!((recording.ticks(), recording.verify().1), (361, true));
}

#[test]
fn a_ghost_that_never_acts_is_idle_once_it_is_out_of_the_pen() {
    let league = league(LeagueRole::Ghosts, Setup::default(), &["Sleeper", "Roamer"]);
    let league = league.ranked_by(Figure::Idle);
    let [roamer, sleeper] = [0, 1].map(|entry| league.spar(&league.entries()[entry], 0).0);
    assert!(roamer < 5 && sleeper > 60, "{roamer} {sleeper}");
}
