//! Simulated players, who know only what `status` shows.

use std::ops::Range;

use popwizz_quest::{Context, Direction, Game, Position, SCORED_MOVES, Status, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shopping {
    Only(Unit),
    /// Wizards until the team has this much luck, then warriors.
    LuckFirst(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub shopping: Shopping,
    /// It fights when the chance of winning is at least this.
    pub fights_from: f64,
    /// It goes where the danger is this share of the team's mean damage.
    pub boldness: f64,
    /// It goes home, besides at the end, when it carries this many times its score.
    pub banks_at: f64,
}

impl Player {
    /// The mean score, its standard error, and the share of games that end in defeat.
    pub fn results(&self, seeds: &Range<u64>) -> (f64, f64, f64) {
        let ends: Vec<_> = seeds.clone().map(|seed| self.play(seed)).collect();
        let games = ends.len() as f64;
        let mean_of = |value: &dyn Fn(&Status) -> f64| ends.iter().map(value).sum::<f64>() / games;
        let mean = mean_of(&|end| end.score.to_f64());
        let variance = mean_of(&|end| (end.score.to_f64() - mean).powi(2));
        (
            mean,
            (variance / games).sqrt(),
            mean_of(&|end| f64::from(end.context == Context::GameOver)),
        )
    }

    fn play(&self, seed: u64) -> Status {
        let mut game = Game::new(seed);
        loop {
            let status = game.status();
            match status.encounter {
                Some(encounter) if encounter.win_chance >= self.fights_from => {
                    game.fight().expect("in combat");
                }
                Some(_) => {
                    game.flee().expect("in combat");
                }
                None if status.context == Context::GameOver || status.moves_left == 0 => {
                    return status;
                }
                None if game.buy(self.wanted(&status), 1).is_ok() => {}
                None => {
                    game.move_to(self.heading(&status)).expect("free to move");
                }
            }
        }
    }

    fn wanted(&self, status: &Status) -> Unit {
        match self.shopping {
            Shopping::Only(unit) => unit,
            // What is left of the starting loot is better spent than kept.
            Shopping::LuckFirst(_)
                if status.moves_left == SCORED_MOVES && status.loot < Unit::Wizard.price() =>
            {
                Unit::Warrior
            }
            Shopping::LuckFirst(luck) if status.team.luck() < luck => Unit::Wizard,
            Shopping::LuckFirst(_) => Unit::Warrior,
        }
    }

    /// It keeps to the road north of the camp: all directions are alike.
    fn heading(&self, status: &Status) -> Direction {
        let damage = f64::from(status.team.damage().start() + status.team.damage().end()) / 2.0;
        let further = Position { x: 0, y: status.position.y + 1 };
        let too_dangerous = f64::from(further.danger()) > self.boldness * damage;
        let too_late = further.distance() >= status.moves_left;
        let laden = status.carried.to_f64() > self.banks_at * status.score.to_f64().max(20.0);
        let turns_back = status.position.y > 0 && (too_dangerous || too_late || laden);
        if turns_back { Direction::South } else { Direction::North }
    }
}
