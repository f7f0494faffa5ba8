//! The plain fight, the exact odds and the sampled odds, each checked against the others.

use popwizz_tournament::{Fighter, OddsError, Patience, Roster, Sampling, Tournament, exact_odds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn roster(text: &str) -> Roster {
    Roster::parse(&text.replace('/', "\n")).unwrap()
}

#[track_caller]
fn check(text: &str, expected: &[f64]) {
    let odds = exact_odds(&roster(text), Patience::Long).unwrap();
    assert_eq!(odds.len(), expected.len());
    for (found, expected) in odds.iter().zip(expected) {
        assert!((found - expected).abs() < 1e-7, "{text}: {found} instead of {expected}");
    }
}

/// Within five standard deviations, and a few wins for chances too small for that rule.
#[track_caller]
fn assert_likely(wins: &[u64], odds: &[f64]) {
    let runs = wins.iter().sum::<u64>() as f64;
    for (&won, chance) in wins.iter().zip(odds) {
        let allowed = 5.0 * (runs * chance * (1.0 - chance)).sqrt() + 4.0;
        assert!((won as f64 - runs * chance).abs() < allowed, "{wins:?} against {odds:?}");
    }
}

fn sampled(roster: &Roster, runs: u64) -> Vec<u64> {
    Sampling::new(runs, 1).run(roster, |_| {}).unwrap().wins().to_vec()
}

#[test]
fn odds_that_have_a_closed_form() {
    check("A 3 2 1", &[1.0]);
    // With no hit points the first hit wins, and here each blow hits one time in two.
    check("A 0 4 4/B 0 4 4", &[2.0 / 3.0, 1.0 / 3.0]);
    check("A 0 1 0/B 0 9 0", &[1.0, 0.0]);
    check("A 50 0 3/B 1 1 0", &[0.0, 1.0]);
    // With no defence, n blows spare hit points equal to the force with chance 1/n!.
    let spared = |n: u32| 1.0 / (1..=n).map(f64::from).product::<f64>();
    let first: f64 = (0..20).map(|n| (spared(n) - spared(n + 1)) * spared(n)).sum();
    for size in ["5", "1e-200", "1e200"] {
        check(&format!("A {size} {size} 0/B {size} {size} 0"), &[first, 1.0 - first]);
    }
    // A giant falls to the first blow of a greater one, which a gnat cannot stop.
    check("Giant 1e9 5 0/Gnat 3 1 1/Titan 1e3 1e30 4", &[0.0, 0.0, 1.0]);
}

#[test]
fn fighters_of_very_different_sizes() {
    for (text, runs) in [
        ("A 2000 5 3/B 2000 5 3/C 50 5 3", 4000),
        ("Tank 1e6 1 0/Glass 200 5000 0/Rat 2 900 1", 20_000),
        ("A 1 1 300/B 1 1 250", 4000),
        ("Wall 1e9 0.5 0/Gnat 100 1 0/Ram 50 1e7 0", 20_000),
        ("A 0.001 5 100/B 30 4 1e-9/C 0 3 40", 100_000),
    ] {
        let roster = roster(text);
        assert_likely(&sampled(&roster, runs), &exact_odds(&roster, Patience::Long).unwrap());
    }
}

#[test]
fn endless_fights_are_named_by_every_method() {
    for text in ["Z 0 0 0/A 5 0.001 1000/B 5 0.001 1000", "Z 0 0 0/A 1e9 1 1/B 1e9 1 1"] {
        let roster = roster(text);
        let fight = Tournament::new(&roster, 1).finish().unwrap_err();
        assert_eq!((fight.first, fight.second), (1, 2));
        assert_eq!(exact_odds(&roster, Patience::Brief), Err(OddsError::Endless(fight)));
        assert_eq!(Sampling::new(u64::MAX, 1).run(&roster, |_| {}), Err(fight));
    }
    let harmless = roster("A 5 0 1/B 5 0 1");
    assert!(matches!(exact_odds(&harmless, Patience::Brief), Err(OddsError::Endless(_))));
    assert!(Sampling::new(1000, 1).shuffled(true).run(&harmless, |_| {}).is_err());
}

#[test]
fn harmless_fighters_who_never_meet_are_no_obstacle() {
    check("A 5 0 1/B 5 3 1/C 5 0 1", &[0.0, 1.0, 0.0]);
    assert_eq!(sampled(&roster("A 5 0 1/B 5 3 1/C 5 0 1"), 13), [0, 13, 0]);
}

#[test]
fn odds_out_of_reach_are_refused() {
    let crowd = roster(&"A 10 5 3/".repeat(1000));
    assert_eq!(exact_odds(&crowd, Patience::Brief), Err(OddsError::TooCostly));
}

#[test]
fn threads_change_no_count() {
    for shuffled in [false, true] {
        let tallies = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let sampling = Sampling::new(50_001, 9).shuffled(shuffled);
            pool.install(|| sampling.run(&Roster::built_in(), |_| {})).unwrap()
        });
        assert_eq!(tallies[0], tallies[1]);
    }
}

#[test]
fn shuffling_averages_the_odds_of_every_order() {
    let three = roster("A 12 6 3/B 9 7.5 4/C 15 5 2");
    let mut mean = [0.0; 3];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let ordered = Roster::new(order.map(|i| three.fighters()[i].clone()).into()).unwrap();
        for (fighter, chance) in
            order.into_iter().zip(exact_odds(&ordered, Patience::Long).unwrap())
        {
            mean[fighter] += chance / 6.0;
        }
    }
    assert_likely(
        Sampling::new(300_000, 1).shuffled(true).run(&three, |_| {}).unwrap().wins(),
        &mean,
    );
}

#[test]
fn blows_alternate_and_wounds_carry_over() {
    let roster = Roster::built_in();
    let mut hp: Vec<_> = roster.fighters().iter().map(Fighter::hp).collect();
    let (mut by_blow, mut by_fight) = (Tournament::new(&roster, 3), Tournament::new(&roster, 3));
    let mut turn = (0, 1);
    while let Some(blow) = by_blow.next_blow().unwrap() {
        assert_eq!((blow.attacker, blow.target), turn);
        hp[blow.target] -= blow.damage;
        assert_eq!((blow.target_hp, blow.ends.is_some()), (hp[blow.target], hp[blow.target] < 0.0));
        turn = (turn.1, turn.0);
        if let Some(fight) = blow.ends {
            assert_eq!(
                (by_fight.next_fight(), fight.winner_hp),
                (Ok(Some(fight)), hp[fight.winner])
            );
            turn = (fight.winner, fight.second + 1);
        }
    }
    assert_eq!(hp.iter().filter(|&&hp| hp >= 0.0).count(), 1);
    assert_eq!(by_blow.winner(), hp.iter().position(|&hp| hp >= 0.0));
}

fn any_roster() -> impl Strategy<Value = Roster> {
    let number =
        |most: f64| prop_oneof![1 => Just(0.0), 3 => (1..8).prop_map(f64::from), 4 => 0.0..most];
    let fighter = (number(30.0), prop_oneof![Just(4.0), 1.0..10.0], number(10.0))
        .prop_map(|(hp, force, defence)| Fighter::new("A", hp, force, defence).unwrap());
    prop::collection::vec(fighter, 1..7).prop_map(|fighters| Roster::new(fighters).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 60, failure_persistence: None, ..Default::default() })]

    #[test]
    fn exact_odds_sum_to_one_and_agree_with_packs_and_plain_fights(roster in any_roster()) {
        let odds = exact_odds(&roster, Patience::Long).unwrap();
        prop_assert!((odds.iter().sum::<f64>() - 1.0).abs() < 1e-7);
        assert_likely(&sampled(&roster, 50_000), &odds);
        let mut plain = vec![0; odds.len()];
        for seed in 0..5000 {
            plain[Tournament::new(&roster, seed).finish().unwrap()] += 1;
        }
        assert_likely(&plain, &odds);
    }
}
