//! A run is hard but fair, the virus answers the player, and the haul keeps PacMan alive.

use std::sync::Arc;

use popwizz_pacman::{
    Difficulty, Epidemic, EventKind, Game, Genome, LAST_WAVE, Log, Outcome, Pilot, Setup, Source,
    TICKS_PER_SECOND, Terms, Tick, Treatment, builtin,
};

use crate::{SEEDS, games, mean};

const MINUTE: Tick = 60 * TICKS_PER_SECOND;
/// So many that no run ends early, and every life lost can be counted.
const PLENTY_OF_LIVES: u8 = 200;

fn run_of(pilot: Pilot, epidemic: Epidemic) -> Setup {
    let mut setup = Setup::default();
    setup.set_pilot(pilot);
    setup.set_epidemic(epidemic);
    setup
}

fn played(setup: Setup) -> Vec<Game> {
    let play = |mut game: Game| {
        game.run(60 * MINUTE, &mut Log::default());
        game
    };
    games(setup).map(play).collect()
}

fn share(games: &[Game], counts: impl Fn(&Game) -> bool) -> f64 {
    mean(games.iter().map(|game| f64::from(counts(game))))
}

fn wins(games: &[Game]) -> f64 {
    share(games, |game| game.outcome() == Some(Outcome::Won))
}

fn runs(pilot: Pilot, difficulty: Difficulty) -> Vec<Game> {
    let games = played(run_of(pilot, Epidemic::new(difficulty)));
    let won = Vec::from_iter(games.iter().filter(|game| game.outcome() == Some(Outcome::Won)));
    let minutes = won.iter().map(|game| f64::from(game.now() / 60) / 60.0).sum::<f64>().abs();
    println!(
        "{pilot:?} on {difficulty:?}: clears the first maze {:.1}%, wins {:.1}% in {:.1} min, {:.0}% of points from mazes",
        100.0 * share(&games, |game| game.level() > 1),
        100.0 * wins(&games),
        minutes / won.len().max(1) as f64,
        100.0 * from_mazes(&games),
    );
    assert!(games.iter().all(|game| game.outcome().is_some()), "every run ends");
    games
}

fn from_mazes(games: &[Game]) -> f64 {
    let total = |points: fn(&Game) -> u64| games.iter().map(points).sum::<u64>() as f64;
    total(|game| game.maze_score().unwrap()) / total(Game::score)
}

#[test]
fn in_the_endless_game_a_novice_lasts_two_levels_and_a_regular_four() {
    for (pilot, usual) in [(Pilot::Novice, 1..=2), (Pilot::Regular, 3..=4)] {
        let mut setup = Setup::default();
        setup.set_pilot(pilot);
        let usually = share(&played(setup), |game| usual.contains(&game.level()));
        println!("{pilot:?} ends on levels {usual:?}: {:.1}%", 100.0 * usually);
        assert!(usually > 0.6);
    }
}

#[test]
fn a_novice_gets_somewhere_but_only_wins_on_easy() {
    let normal = runs(Pilot::Novice, Difficulty::Normal);
    assert!(share(&normal, |game| game.level() > 1) >= 0.7 && wins(&normal) < 0.1);
    assert!(from_mazes(&normal) > 0.5);
    assert!(wins(&runs(Pilot::Novice, Difficulty::Easy)) >= 0.35);
}

#[test]
fn skill_pays_and_so_do_bots() {
    let games = runs(Pilot::Regular, Difficulty::Normal);
    let regular = wins(&games);
    assert!((0.2..=0.45).contains(&regular) && from_mazes(&games) > 0.5);
    assert!(wins(&runs(Pilot::Autopilot, Difficulty::Normal)) >= regular + 0.25);

    let mut idle = run_of(Pilot::Regular, Epidemic::new(Difficulty::Normal));
    idle.assign_bot(builtin::find("Idle").unwrap());
    let idle = wins(&played(idle));
    println!("Regular with bots that only wait wins {:.1}%", 100.0 * idle);
    assert!(idle <= regular - 0.15);
}

#[test]
fn hard_is_hard_for_the_autopilot() {
    assert!((0.05..=0.35).contains(&wins(&runs(Pilot::Autopilot, Difficulty::Hard))));
}

/// What a gene does to one run, in the five mazes between the first and the source.
struct Toll {
    lives: f64,
    long_mazes: usize,
}

/// Runs with no bonus world to speak of, and so with nothing to buy.
fn bare(pilot: Pilot, genome: Arc<Genome>) -> Setup {
    let mut epidemic = Epidemic::new(Difficulty::Normal).with_genome(genome);
    epidemic.terms.spare_lives = PLENTY_OF_LIVES;
    let mut setup = run_of(pilot, epidemic);
    setup.rules.bonus_time = 1;
    setup
}

fn tolls(pilot: Pilot, gene: &str) -> Vec<Toll> {
    let source = Source::compile("gene.gal", &format!("// answers: greed\n{gene}")).unwrap();
    let toll = |mut game: Game| {
        let mut log = Log::of_events();
        while game.level() < LAST_WAVE && game.now() < 60 * MINUTE && game.outcome().is_none() {
            game.run(game.now() + 600, &mut log);
            log.events.retain(|it| matches!(it.kind, EventKind::Caught | EventKind::Cleared));
        }
        let mazes = log.events.split_inclusive(|event| event.kind == EventKind::Cleared);
        let mazes = Vec::from_iter(mazes.take(6));
        let ends = Vec::from_iter(mazes.iter().map(|maze| maze[maze.len() - 1].tick));
        let long = ends.windows(2).filter(|pair| pair[1] - pair[0] >= 4 * MINUTE).count();
        let lives = mazes[1..].iter().map(|maze| maze.len() as f64 - 1.0).sum::<f64>() / 5.0;
        Toll { lives, long_mazes: long + usize::from(game.level() < LAST_WAVE) }
    };
    games(bare(pilot, Arc::new(Genome::read(&source).unwrap()))).map(toll).collect()
}

/// Gives, for each gene, the lives that it adds to those lost in a maze.
fn genes_against(pilot: Pilot) -> Vec<f64> {
    let genome = builtin::genome();
    let wild = tolls(pilot, "Silent(A){ * (A): !True ? Wait :(A) }");
    let wild = mean(wild.iter().map(|toll| toll.lives));
    let by_gene = Vec::from_iter(genome.genes.iter().map(|gene| {
        let ghosts = Vec::from_iter(gene.carriers.iter().map(|carrier| carrier.name())).join(" ");
        tolls(pilot, &format!("// ghosts: {ghosts}\n{}", gene.script.text()))
    }));
    let first = |mut game: Game| {
        while game.epidemic().unwrap().mutations.is_empty() {
            game.run(game.now() + 600, &mut Log::default());
        }
        game.epidemic().unwrap().mutations[0].gene
    };
    let chosen = Vec::from_iter(games(bare(pilot, Arc::clone(&genome))).map(first));
    let mut costs = Vec::new();
    for (place, (gene, tolls)) in genome.genes.iter().zip(&by_gene).enumerate() {
        let cost = costs.push_mut(mean(tolls.iter().map(|toll| toll.lives)) - wild);
        let long: usize = tolls.iter().map(|toll| toll.long_mazes).sum();
        let times = chosen.iter().filter(|&&gene| gene == place).count();
        let name = gene.script.name();
        println!(
            "{pilot:?}, {name}: {cost:+.2} lives a maze, {long} long mazes, first {times} times"
        );
        assert!(long * 100 < 5 * SEEDS as usize, "{name} makes stalemates");
    }
    let answered =
        mean(chosen.iter().enumerate().map(|(seed, &it)| by_gene[it][seed].lives)) - wild;
    let at_random = costs.iter().sum::<f64>() / costs.len() as f64;
    println!(
        "{pilot:?} loses {wild:.2} lives a maze; the gene chosen adds {answered:.3}, and any {at_random:.3}"
    );
    assert!(answered >= 1.2 * at_random);
    costs
}

#[test]
fn each_gene_costs_lives_and_the_one_that_is_chosen_costs_more() {
    let [regular, autopilot] = std::thread::scope(|scope| {
        let pilots = [Pilot::Regular, Pilot::Autopilot];
        pilots.map(|pilot| scope.spawn(move || genes_against(pilot))).map(|it| it.join().unwrap())
    });
    for (gene, costs) in builtin::genome().genes.iter().zip(regular.into_iter().zip(autopilot)) {
        assert!(costs.0.max(costs.1) >= 0.05, "{} does nothing", gene.script.name());
    }
}

/// The run of a regular whose laboratory has only that treatment, or none.
fn treated_with(only: Option<Treatment>, change: impl Fn(&mut Terms)) -> Setup {
    let mut epidemic = Epidemic::new(Difficulty::Normal);
    epidemic.terms.treatments.retain(|&treatment, _| Some(treatment) == only);
    change(&mut epidemic.terms);
    run_of(Pilot::Regular, epidemic)
}

#[test]
fn each_treatment_saves_lives_or_adds_to_the_haul() {
    let for_free = |terms: &mut Terms| {
        terms.spare_lives = PLENTY_OF_LIVES;
        terms.treatments.values_mut().for_each(|dosage| (dosage.price, dosage.rise) = (0, 0));
    };
    // Lives lost vary much from run to run, so this takes twice as many, and leaves the source out.
    let lives = |only, player: Option<&str>| {
        let mut setup = treated_with(only, for_free);
        setup.rules.bonus_time = 1;
        if let Some(name) = player {
            setup.set_player(builtin::find_or_rival(name).unwrap());
        }
        let setup = Arc::new(setup);
        let left = |seed| {
            let mut game = Game::new(Arc::clone(&setup), seed);
            while game.level() < LAST_WAVE && game.now() < 30 * MINUTE && game.outcome().is_none() {
                game.run(game.now() + 120, &mut Log::default());
            }
            f64::from(game.lives())
        };
        mean((0..2 * SEEDS).map(left)) / 2.0
    };
    let haul = |only| {
        let games = played(treated_with(only, for_free));
        mean(games.iter().map(|game| (game.score() - game.maze_score().unwrap()) as f64))
    };
    let untreated = (lives(None, None), haul(None));
    for treatment in Terms::of(Difficulty::Normal).treatments.into_keys() {
        if matches!(treatment, Treatment::Bot | Treatment::Battery) {
            let richer = haul(Some(treatment)) / untreated.1 - 1.0;
            println!("{treatment:?} adds {:.0}% to the haul", 100.0 * richer);
            assert!(richer >= 0.05);
        } else {
            let saved = match treatment {
                // The pilots seldom use their power twice in a maze, and `Nemesis` does.
                Treatment::Vitamins => {
                    lives(Some(treatment), Some("Nemesis")) - lives(None, Some("Nemesis"))
                }
                _ => lives(Some(treatment), None) - untreated.0,
            };
            println!("{treatment:?} saves {saved:.1} lives a run");
            assert!(saved >= 0.5);
        }
    }
}

#[test]
fn no_treatment_alone_wins_as_often_as_a_mix() {
    let mixed = wins(&played(run_of(Pilot::Regular, Epidemic::new(Difficulty::Normal))));
    for treatment in Terms::of(Difficulty::Normal).treatments.into_keys() {
        let alone = wins(&played(treated_with(Some(treatment), |_| {})));
        println!("{treatment:?} alone wins {:.1}%, and a mix {:.1}%", 100.0 * alone, 100.0 * mixed);
        assert!(alone < mixed);
    }
}
