//! The game is fair and strategic, over 200 seeds. `--nocapture` prints the figures.

mod bonus;
mod duel;
mod epidemic;
mod lands;
mod maze;

use std::sync::Arc;

use popwizz_pacman::{Game, Setup};

const SEEDS: u64 = 200;
const TEN_MINUTES: u32 = 36_000;

fn games(setup: Setup) -> impl Iterator<Item = Game> {
    let setup = Arc::new(setup);
    (0..SEEDS).map(move |seed| Game::new(Arc::clone(&setup), seed))
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    values.sum::<f64>() / SEEDS as f64
}
