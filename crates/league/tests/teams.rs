//! Leagues in which entries meet, and the cup.

use std::ops::Range;

use popwizz_gal::Job;
use popwizz_league::{Cup, League, LeagueRole, Matchup, Mismatch, Part, Round, TIE_GAMES};
use popwizz_pacman::{Script, Setup, Source, TeamSide, builtin};

const TEAMS: [&str; 4] = ["Beginner", "Gatherer", "Guard", "Knight"];

fn entrants(contest: LeagueRole, names: &[&str]) -> Vec<(String, popwizz_league::Entrant)> {
    let written = |text| Source::compile("own.gal", text).unwrap().script(0).unwrap();
    let script = |name| -> Script { builtin::find_or_rival(name).unwrap_or_else(|| written(name)) };
    let entrant =
        |(place, &name)| (format!("{}{place}", script(name).name()), contest.entrant(script(name)));
    names.iter().enumerate().map(entrant).collect()
}

fn league(names: &[&str]) -> League {
    League::new(LeagueRole::Team, Setup::default(), entrants(LeagueRole::Team, names))
}

fn play(league: &League, seeds: Range<u64>) -> Part {
    let mut tally = league.tally();
    seeds.clone().for_each(|seed| league.play(seed, &mut tally));
    league.part(seeds, tally, Vec::new())
}

#[test]
fn the_cross_table_is_what_each_pair_plays_from_both_sides() {
    let (league, part) = (league(&TEAMS), play(&league(&TEAMS), 0..10));
    let (standings, entries) = (part.standings(), league.entries());
    let cross = part.cross(&standings).unwrap();
    assert_eq!((part.games(), standings[3].name), (60, "Beginner0"));
    for (line, row) in standings.iter().zip(&cross.rows) {
        for (rival, cell) in
            standings.iter().zip(row).filter(|(rival, _)| rival.entry != line.entry)
        {
            let (ours, theirs) = (&entries[line.entry], &entries[rival.entry]);
            let both = |seed| ours.facing(theirs).play(seed) + 100 - theirs.facing(ours).play(seed);
            assert_eq!(*cell, Some(f64::from((0..10).map(both).sum::<u32>()) / 20.0));
        }
        assert!((row.iter().flatten().sum::<f64>() / 3.0 - line.measure.mean).abs() < 1e-9);
    }
}

#[test]
fn ratings_predict_each_teams_share_and_lie_in_their_intervals() {
    let part = play(&league(&["Gatherer", "Guard", "Knight", "Knight", "Forager"]), 0..40);
    let standings = part.standings();
    let points: Vec<_> = standings.iter().map(|line| line.rating.unwrap().points).collect();
    assert!((points.iter().sum::<f64>() / 5.0 - 1500.0).abs() < 1.0);
    for (line, own) in standings.iter().zip(&points) {
        let expected: f64 =
            points.iter().map(|other| 100.0 / (1.0 + 10f64.powf((other - own) / 400.0))).sum();
        assert!(((expected - 50.0) / 4.0 - line.measure.mean).abs() < 0.5, "{line:?}");
        let (low, high) = line.rating.unwrap().interval.unwrap();
        assert!(low < *own && *own < high, "{line:?}");
    }
    let whitewash = play(&league(&["Beginner", "Knight"]), 0..5);
    assert_eq!(
        whitewash.standings().iter().map(|line| line.rating.unwrap().points).collect::<Vec<_>>(),
        [1764.0, 1236.0]
    );
}

#[test]
fn neither_the_order_of_the_games_nor_their_split_in_parts_changes_anything() {
    let league = league(&TEAMS);
    let mut tally = league.tally();
    for seed in (0..6).rev() {
        league.add(
            seed,
            &Vec::from_iter((0..league.fixtures()).rev().map(|index| league.fixture(seed, index))),
            &mut tally,
        );
    }
    let mut merged = Part::from_text(&play(&league, 4..6).to_text()).unwrap();
    merged.merge(&play(&league, 0..4)).unwrap();
    assert_eq!(merged, league.part(0..6, tally, Vec::new()));
    let other = league.against(entrants(LeagueRole::Team, &["Guard"]));
    assert_eq!(merged.merge(&play(&other, 6..7)), Err(Mismatch::Rivals));
}

#[test]
fn a_part_of_version_2_still_opens() {
    let part = Part::from_text(include_str!("version-2.part")).unwrap();
    let ratings: Vec<_> =
        part.standings().iter().map(|line| (line.name, line.rating.unwrap().points)).collect();
    assert_eq!(
        (part.games(), ratings),
        (40, vec![("Guard", 1506.0), ("Gatherer", 1500.0), ("Knight", 1494.0)])
    );
}

#[test]
fn against_careful_alone_ghosts_measure_as_they_do_by_default() {
    let alone = League::new(
        LeagueRole::Ghosts,
        Setup::default(),
        entrants(LeagueRole::Ghosts, &["RedGhost", "Drifter"]),
    );
    let crossed =
        play(&alone.clone().against(entrants(LeagueRole::Player, &["Careful", "Snacker"])), 0..8);
    let (standings, plain) = (crossed.standings(), play(&alone, 0..8));
    let cross = crossed.cross(&standings).unwrap();
    let careful = cross.columns.iter().position(|column| column.name == "Careful0").unwrap();
    assert!(
        cross
            .rows
            .iter()
            .map(|row| row[careful].unwrap())
            .eq(plain.standings().iter().map(|line| line.measure.mean))
    );
}

#[test]
fn a_team_that_costs_too_much_forfeits_and_its_rival_does_not() {
    let heavy =
        format!("Heavy(A){{ * (A): {} }}", "| Cell(F, K, 4) & Struck ? Hit :(A)".repeat(200));
    let part = play(&league(&["Idle(A){ * (A): True ? Wait :(A) }", &heavy]), 0..2);
    let lines: Vec<_> = part
        .standings()
        .iter()
        .map(|line| (line.name, line.measure.mean, line.cut_short))
        .collect();
    assert_eq!(lines, [("Idle0", 100.0, 0), ("Heavy1", 0.0, 4)]);
}

#[test]
fn the_default_seeds_keep_a_large_field_to_about_as_many_games() {
    let seeds = |teams| league(&vec!["Knight"; teams]).usual_seeds(popwizz_league::USUAL_GAMES).end;
    assert_eq!([2, 8, 40, 300].map(seeds), [1000, 571, 20, 2]);
}

#[test]
fn a_cup_of_any_size_shows_games_that_agree_with_its_ties() {
    for (count, ties) in [(2, 1), (3, 2), (5, 5), (8, 8), (17, 16)] {
        let league = league(&Vec::from_iter(TEAMS.into_iter().cycle().take(count)));
        let cup = Cup::new(&league, &play(&league, 0..2)).finished();
        assert_eq!((cup.ties().len(), cup.podium().len()), (ties, count.min(3)));
        let last = &cup.ties()[ties - 1];
        assert_eq!((last.round(), &last.teams[..]), (Round::Final, &cup.podium()[..2]));
        let mut out = Vec::new();
        for tie in cup.ties() {
            let winner = cup.record(tie).verify().0.duel_report().unwrap().winner.unwrap();
            assert_eq!(tie.sides[winner], tie.teams[0]);
            assert!(tie.wins[0] >= tie.wins[1] && tie.wins[0] + tie.wins[1] <= TIE_GAMES);
            assert!(
                tie.teams
                    .iter()
                    .all(|team| out.contains(team) == (tie.round() == Round::ThirdPlace))
            );
            out.push(tie.teams[1]);
        }
    }
}

#[test]
fn a_part_of_the_third_revision_opens_and_does_not_merge_with_a_new_one() {
    let mut old = Part::from_text(include_str!("revision-3.part")).unwrap();
    assert_eq!(old.games(), 4);
    assert_eq!(old.merge(&play(&league(&["Knight", "Guard"]), 2..4)), Err(Mismatch::Release));
}

#[test]
fn a_matchup_keeps_its_opponent_and_its_side_when_its_entrant_is_swapped() {
    let [beginner, guard, knight] = ["Beginner", "Guard", "Knight"]
        .map(|name| LeagueRole::Team.entrant(builtin::find(name).unwrap()));
    let new = |entrant| Matchup::new(LeagueRole::Team, entrant, Setup::default());
    let second = new(beginner).against(guard.clone()).on_side(TeamSide::Second);
    let (swapped, mirror) = (second.with_entrant(knight.clone()), new(guard).against(knight));
    for seed in 0..6 {
        assert_eq!(swapped.play(seed), 100 - mirror.play(seed));
        assert_eq!(swapped.record(seed).to_bytes(), mirror.record(seed).to_bytes());
        let league = League::like(&mirror);
        assert_eq!(league.spar(&league.entry(mirror.entrant().clone()), seed).0, mirror.play(seed));
    }
}
