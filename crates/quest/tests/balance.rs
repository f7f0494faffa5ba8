//! The game's choices matter. Each player has the settings that the `players` example finds best.

#[path = "../examples/players/player.rs"]
mod player;

use player::Player;
use player::Shopping::{LuckFirst, Only};
use popwizz_quest::Unit;

fn score(shopping: player::Shopping, fights_from: f64, boldness: f64) -> f64 {
    Player { shopping, fights_from, boldness, banks_at: f64::INFINITY }.results(&(0..150)).0
}

#[test]
fn reading_the_odds_and_mixing_the_team_pay() {
    let reader = score(LuckFirst(80), 0.9, 0.7);
    for boldness in [0.3, 0.35, 0.4, 0.5] {
        assert!(reader > 1.5 * score(LuckFirst(80), 0.0, boldness));
        assert!(reader > score(LuckFirst(80), 1.0, boldness));
    }
    for &unit in Unit::ALL {
        assert!(reader > score(Only(unit), 0.9, 0.7), "{unit:?}");
    }
}
