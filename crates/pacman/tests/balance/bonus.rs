use popwizz_gal::Key;
use popwizz_pacman::{
    Driver, EventKind, Game, Keys, Log, PACGUM_POINTS, Phase, Setup, Source, Stage, builtin,
};

use crate::{games, mean};

/// Four of one bot, which the autopilot walks to the four nearest fields. It casts no spell.
fn in_fields(bot: &str) -> Setup {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    setup.rules.min_spells = 0;
    setup.set_driver(Driver::Autopilot);
    (0..4).for_each(|_| setup.assign_bot(builtin::find(bot).unwrap()));
    setup
}

/// Four of one bot, dropped where PacMan starts, each facing another way.
fn at_start(bot: &str) -> Setup {
    let text = "Drop(Go){ * (Go): GotStuff ? Egg ; Move(L) :(Go) }";
    let mut setup = in_fields(bot);
    setup.set_player(Source::compile("drop.gal", text).unwrap().script(0).unwrap());
    setup
}

fn on_rough_ground(bot: &str) -> Setup {
    let mut setup = at_start(bot);
    (setup.rules.obstacles, setup.rules.holes) = (130, 100);
    setup
}

fn among_ghosts(bot: &str) -> Setup {
    let mut setup = in_fields(bot);
    setup.rules.field_ghosts = 8;
    setup
}

/// The points that the bots make in a game, and the ghosts that they crush.
fn results(setup: Setup) -> (f64, f64) {
    let play = |mut game: Game| {
        let mut log = Log::of_events();
        while game.outcome().is_none() {
            // Once his hand is empty PacMan stops, so as not to eat the last bot's field.
            let Stage::Bonus(bonus) = game.stage() else { unreachable!() };
            let keys =
                if bonus.hand.is_empty() { Keys::of(Key::Space) } else { game.unattended_keys() };
            game.tick(keys, &mut log);
        }
        let crushed = log.events.iter().filter(|event| event.kind == EventKind::Crushed).count();
        ((game.score() - u64::from(game.pacman().pacgums * PACGUM_POINTS)) as f64, crushed as f64)
    };
    let games: Vec<_> = games(setup).map(play).collect();
    (mean(games.iter().map(|game| game.0)), mean(games.iter().map(|game| game.1)))
}

fn haul(setup: Setup) -> f64 {
    results(setup).0
}

#[test]
fn the_best_bot_gathers_three_times_a_random_walkers_haul_and_each_is_best_where_it_says() {
    let setup = Setup::default();
    let measure = |&id| {
        let bot = setup.script(id).name();
        let (fields, crushed) = results(in_fields(bot));
        let [start, crowded, rough] =
            [at_start(bot), among_ghosts(bot), on_rough_ground(bot)].map(haul);
        println!("| {bot} | {fields:.0} | {start:.0} | {crowded:.0} | {rough:.0} | {crushed:.2} |");
        (bot, [fields, start, crowded, rough, crushed])
    };
    let table: Vec<_> = setup.bots().iter().map(measure).collect();
    let best = |case: usize| table.iter().max_by(|a, b| a.1[case].total_cmp(&b.1[case])).unwrap();
    let walker = table.iter().find(|(bot, _)| *bot == "Wanderer").unwrap();
    assert!(best(0).1[0] >= 3.0 * walker.1[0] && best(1).1[1] >= 3.0 * walker.1[1]);
    assert_eq!([0, 2, 3, 4].map(|case| best(case).0), ["Miner", "Nomad", "Bulldozer", "Hunter"]);
}

#[test]
fn walking_to_the_fields_pays() {
    let (walked, dropped) = (haul(in_fields("Miner")), haul(at_start("Miner")));
    println!("Miner: {:.2} times as much in the fields", walked / dropped);
    assert!(walked >= 1.25 * dropped);
}

#[test]
fn ghosts_left_alone_cost_a_fifth_of_the_haul() {
    let mut peaceful = in_fields("Miner");
    peaceful.rules.field_ghosts = 0;
    let cost = 1.0 - haul(in_fields("Miner")) / haul(peaceful);
    println!("Ghosts cost {:.0}% of the haul", cost * 100.0);
    assert!(cost >= 0.2);
}
