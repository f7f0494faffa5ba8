//! Measures whether the quest's choices matter: `cargo run --release -p popwizz-quest --example players`.
//!
//! Each kind of player is tuned on some seeds, then scored on others.

mod player;

use std::ops::Range;

use player::Player;
use player::Shopping::{self, LuckFirst, Only};
use popwizz_quest::Unit::{Hunter, Warrior, Wizard};

/// The best player with one of these shopping habits and thresholds, on these seeds.
fn best(shopping: &[Shopping], thresholds: &[f64], seeds: &Range<u64>) -> Player {
    let mut players = Vec::new();
    for &shopping in shopping {
        for &fights_from in thresholds {
            for boldness in [0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 1.0] {
                for banks_at in [1.0, 4.0, f64::INFINITY] {
                    let player = Player { shopping, fights_from, boldness, banks_at };
                    players.push((player.results(seeds).0, player));
                }
            }
        }
    }
    players.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("at least one player").1
}

fn main() {
    let mixed = [LuckFirst(80), LuckFirst(100)];
    let any = [LuckFirst(80), LuckFirst(100), Only(Warrior), Only(Wizard), Only(Hunter)];
    let reading = [0.8, 0.9, 0.97];
    let kinds: [(_, &[_], &[_]); 6] = [
        ("reads the odds, mixed team", &mixed, &reading),
        ("takes only sure fights", &any, &[1.0]),
        ("always fights", &any, &[0.0]),
        ("reads the odds, buys only warriors", &[Only(Warrior)], &reading),
        ("reads the odds, buys only wizards", &[Only(Wizard)], &reading),
        ("reads the odds, buys only hunters", &[Only(Hunter)], &reading),
    ];
    for (name, shopping, thresholds) in kinds {
        let player = best(shopping, thresholds, &(0..500));
        let (mean, error, defeats) = player.results(&(1000..11_000));
        println!(
            "{name}: {mean:.0} ± {error:.0}, defeated in {:.1}%\n    {player:?}",
            defeats * 100.0
        );
    }
}
