//! The finals of a large field of teams.

use std::collections::BTreeSet;
use std::ops::Range;

use popwizz_league::{Cup, Entrant, Figure, League, LeagueRole, Part, Results, Standing};
use popwizz_pacman::{Setup, Source, builtin};

/// Far fewer than the command's, so that the tests are quick.
const GAMES: u64 = 2400;

/// A built-in team that goes straight on for that per cent of its aimless steps.
fn variant(name: &str, straight: usize) -> Entrant {
    let team = LeagueRole::Team.entrant(builtin::find(name).unwrap());
    let text = team.text().replace("97%", &format!("{straight}%"));
    LeagueRole::Team.entrant(Source::compile("own.gal", &text).unwrap().script(0).unwrap())
}

/// Every team is there twice, as `a` and as `b`.
fn field(pairs: usize) -> Vec<(String, Entrant)> {
    let team = |pair: usize| variant(["Knight", "Gatherer", "Guard"][pair % 3], 99 - 4 * pair);
    let copies = |pair| ["a", "b"].map(|copy| (format!("{copy}{pair}"), team(pair)));
    (0..pairs).flat_map(copies).collect()
}

fn league(teams: Vec<(String, Entrant)>) -> League {
    League::new(LeagueRole::Team, Setup::default(), teams)
}

fn play(league: &League, seeds: Range<u64>) -> Part {
    let mut tally = league.tally();
    seeds.clone().for_each(|seed| league.play(seed, &mut tally));
    league.part(seeds, tally, Vec::new())
}

fn hold(league: &League) -> Results {
    let mut results = Results::new(play(league, league.usual_seeds(GAMES)));
    while let Some((leaders, seeds)) = results.next_final(league, GAMES) {
        assert!(leaders.fixtures() as u64 * (seeds.end - seeds.start) <= GAMES);
        results.add_final(play(&leaders, seeds));
    }
    results
}

fn firsts(standings: &[Standing]) -> usize {
    standings.iter().filter(|line| line.rank == 1).count()
}

#[test]
fn finals_part_the_leaders_but_not_copies_and_leave_the_fields_figures_alone() {
    let league = league(field(17));
    let results = hold(&league);
    let (before, after, finals) =
        (results.field().standings(), results.standings(), results.finals());
    assert!(firsts(&before) > firsts(&after), "{} then {}", firsts(&before), firsts(&after));
    for (place, line) in after.iter().enumerate() {
        let own = before.iter().find(|it| it.name == line.name).unwrap();
        assert_eq!((line.measure, line.rating), (own.measure, own.rating));
        let sharers = Vec::from_iter(after.iter().filter(|it| it.rank == line.rank));
        assert_eq!(after[line.rank - 1].name, sharers[0].name);
        assert!(
            line.tied && sharers.iter().filter(|it| it.name[1..] == line.name[1..]).count() == 2
        );
        if let Some(next) = after.get(place + 1) {
            assert!((line.lead.unwrap().mean - line.measure.mean + next.measure.mean).abs() < 1e-9);
        }
        let last = finals.iter().rev().find_map(|round| round.line(line.name));
        assert_eq!(last.is_some(), place < finals[0].standings.len());
        assert!(last.is_none_or(|last| last.rank == line.rank));
    }

    let mut played = results.field().seeds()[0].clone();
    for round in &finals {
        let (seeds, names) =
            (round.part.seeds()[0].clone(), round.standings.iter().map(|it| it.name));
        assert!(seeds.start == played.end && seeds.end - seeds.start > played.end - played.start);
        let names = BTreeSet::from_iter(names);
        let alone =
            self::league(field(17).into_iter().filter(|it| names.contains(&*it.0)).collect());
        assert_eq!(&play(&alone, seeds.clone()), round.part);
        played = seeds;
    }

    let cup = Cup::after(&league, &results);
    assert!(cup.table().iter().map(|it| &*it.name).eq(after.iter().map(|it| it.name)));
}

#[test]
fn the_order_of_the_entries_changes_no_final() {
    let backwards = field(17).into_iter().rev().collect();
    assert_eq!(hold(&league(backwards)), hold(&league(field(17))));
}

#[test]
fn a_field_of_copies_shares_first_place_and_plays_no_more() {
    let results =
        hold(&league((0..33).map(|it| (it.to_string(), variant("Knight", 97))).collect()));
    assert_eq!((firsts(&results.standings()), results.finals().len()), (33, 0));
}

#[test]
fn only_a_large_field_that_is_ranked_by_its_wins_has_finals() {
    let has_a_final = |league: League| {
        Results::new(play(&league, 0..2)).next_final(&league, 10 * GAMES).is_some()
    };
    let against = |teams| league(teams).against([("Guard".to_owned(), variant("Guard", 97))]);
    assert!(has_a_final(against(field(17))));
    assert!(!has_a_final(against(field(16))));
    assert!(!has_a_final(against(field(17)).ranked_by(Figure::Idle)));
}
