use popwizz_gal::Key;
use popwizz_pacman::{
    Command, Driver, Game, Keys, Land, Lands, Log, Phase, Setup, Stage, builtin, district_of,
};

use crate::games;

/// Fewer than elsewhere, since ten choices are played and outbreaks are slow.
const SEEDS: usize = 50;
/// The best bot of each land, in the order of [`Land::ALL`].
const SPECIALISTS: [&str; 4] = ["Miner", "Sapper", "Wader", "Trapper"];

fn mixed() -> Setup {
    let mut setup = Setup::default();
    (setup.phase, setup.lands) = (Phase::Bonus, Some(Lands::Mixed));
    setup.offer_bots(builtin::find("Sapper").unwrap().source());
    setup.set_driver(Driver::Autopilot);
    setup
}

/// The score of a bonus phase in which the autopilot takes a bot to each of the four nearest
/// fields, and then stops. Each has the automaton that `choose` names for the land.
fn score<'a>(choose: impl Fn(Land) -> &'a str) -> f64 {
    let play = |mut game: Game| {
        while game.outcome().is_none() {
            let Stage::Bonus(bonus) = game.stage() else { unreachable!() };
            let mut keys = Keys::of(Key::Space);
            if let Some(&held) = bonus.hand.first() {
                let name = choose(bonus.land(district_of(bonus.pacman().pos)));
                let setup = game.setup();
                let script =
                    *setup.bots().iter().find(|&&id| setup.script(id).name() == name).unwrap();
                if script != held {
                    game.apply(&Command::Assign { slot: 0, script }).unwrap();
                }
                keys = game.unattended_keys();
            }
            game.tick(keys, &mut Log::default());
        }
        game.score() as f64
    };
    games(mixed()).take(SEEDS).map(play).sum::<f64>() / SEEDS as f64
}

#[test]
fn matching_bots_to_lands_beats_any_one_bot_by_a_fifth() {
    let (setup, matched) = (mixed(), score(|land| SPECIALISTS[land as usize]));
    println!("Matched to the lands: {matched:.0}");
    for name in setup.bots().iter().map(|&id| setup.script(id).name()) {
        let alone = score(|_| name);
        println!("{name} everywhere: {alone:.0}");
        assert!(matched >= 1.2 * alone, "{name}");
    }
}
