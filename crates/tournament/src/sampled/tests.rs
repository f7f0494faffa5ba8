use rand_xoshiro::Xoshiro256Plus;

use super::lanes::generators;
use super::*;

#[test]
fn the_lanes_run_xoshiro256_plus() {
    let mut state = generators(&mut batch_dice(1, 0));
    let mut references: [_; 4] = std::array::from_fn(|lane| {
        let seed: Vec<u8> = state.iter().flat_map(|words| words[lane].to_le_bytes()).collect();
        Xoshiro256Plus::from_seed(seed.try_into().unwrap())
    });
    for _ in 0..100 {
        assert_eq!(portable::next_words(&mut state), references.each_mut().map(Rng::next_u64));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_instructions_change_no_count() {
    let zeros = Roster::parse("A 0 3 0\nB 9 0 2\nC 4 2 0\nD 0 5 5").unwrap();
    for roster in [Roster::built_in(), zeros] {
        for (single_precision, shuffled) in
            [(true, true), (true, false), (false, true), (false, false)]
        {
            let counts = [pulp::x86::V3::try_new(), None].map(|avx2| {
                let sampling = Sampling::new(20_003, 5).shuffled(shuffled);
                sampling.run_on(Engine { single_precision, avx2 }, roster.fighters(), &|_| {})
            });
            assert_eq!(counts[0], counts[1]);
            assert_eq!(counts[0].as_ref().unwrap().wins.iter().sum::<u64>(), 20_003);
        }
    }
}

#[test]
fn single_precision_is_kept_for_fighters_of_like_sizes() {
    let fits = |text| fits_single_precision(Roster::parse(text).unwrap().fighters());
    assert!(fits("A 30 4 6\nB 0 0 0"));
    for text in ["A 1e5 4 6\nB 1 1 1", "A 3 4 600\nB 1 1 1", "A 1e-50 1 1\nB 1 1 1", "A 1 1e39 1"] {
        assert!(!fits(text), "{text}");
    }
}

#[test]
fn intervals_are_wilsons() {
    let tally = Tally { runs: 100, wins: vec![0, 20, 100] };
    let rounded = |end: f64| (end * 1e4).round() / 1e4;
    let ends =
        [0, 1, 2].map(|i| tally.interval(i)).map(|(low, high)| (rounded(low), rounded(high)));
    assert_eq!(ends, [(0.0, 0.037), (0.1334, 0.2888), (0.963, 1.0)]);
}
