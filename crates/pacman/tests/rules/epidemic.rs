use std::sync::Arc;

use popwizz_gal::equiv::Comparison;
use popwizz_pacman::{
    Carrier, Colour, Command, Difficulty, Driver, Epidemic, EventKind, Game, GeneFault, Genome,
    Habit, Keys, LAST_WAVE, Land, Log, Outcome, Pilot, Recording, Session, Setup, Source, Stage,
    Terms, Timeline, Treatment, Wave, builtin,
};

use crate::harness::{BOT, Case, GHOST, Played, automaton, maze};

const LUNGE: &str = "Lunge(Any){ * (Any): Cell(F, A) ? Pop :(Any) }";

fn genome(text: &str) -> Result<Genome, (usize, GeneFault)> {
    let source = Source::compile("genes.gal", text).unwrap();
    Genome::read(&source).map_err(|error| (error.line, error.cause))
}

/// One gene that does nothing for each habit, named after it.
fn one_for_each_habit() -> String {
    let gene = |(name, habit)| {
        format!("// answers: {name}\n{habit:?}(A){{ * (A): Cell(H, O) ? Wait :(A) }}\n")
    };
    Habit::NAMED.map(gene).concat()
}

/// A run with a bonus world of one tick, in which all is on offer for nothing.
fn run(mut case: Case, genes: &str, change: impl Fn(&mut Terms)) -> Case {
    let mut epidemic = Epidemic::new(Difficulty::Normal).with_genome(genome(genes).unwrap().into());
    let terms = &mut epidemic.terms;
    (terms.speed, terms.offers) = (100, 12);
    terms.treatments.values_mut().for_each(|dosage| dosage.price = 0);
    change(terms);
    case.setup.set_epidemic(epidemic);
    case.setup.rules.bonus_time = 1;
    case
}

fn unsold(terms: &mut Terms) {
    terms.treatments.clear();
}

fn at_laboratory(mut played: Played) -> Played {
    let wave = played.game.level();
    while played.game.level() == wave {
        played.game.tick(Keys::NONE, &mut played.log);
        played.game.proceed();
    }
    played
}

/// A person's run that has walked east through a first maze.
fn shopper(rows: &str, genes: &str, change: impl Fn(&mut Terms)) -> Played {
    let east = Keys::steering(popwizz_gal::Heading::East);
    at_laboratory(run(maze(rows).keyboard(), genes, change).play(0).hold(east, 1))
}

fn buy(played: Played, treatment: Treatment) -> Played {
    let offers = &played.game.epidemic().unwrap().laboratory.as_ref().unwrap().offers;
    let place = offers.iter().position(|offer| offer.treatment == treatment).unwrap();
    played.apply(Command::Buy(place))
}

fn wave(game: &Game) -> &Wave {
    let Stage::Maze(maze) = game.stage() else { panic!("it is not in a maze") };
    maze.wave().unwrap()
}

fn points(played: &Played) -> Vec<u32> {
    played.log.events.iter().map(|event| event.points).filter(|&points| points > 0).collect()
}

fn short_chain(terms: &mut Terms) {
    (terms.links_per_step, terms.top_multiplier) = (2.try_into().unwrap(), 3);
    unsold(terms);
}

#[test]
fn a_chain_multiplies_up_to_its_top_and_goes_on_in_the_next_wave() {
    let case = run(maze("#P.....#G#").player("True ? Move"), &one_for_each_habit(), short_chain);
    let played = at_laboratory(case.play(0));
    assert_eq!(points(&played), [10, 20, 20, 30, 30]);
    assert_eq!((wave(&played.game).multiplier(), played.game.maze_score()), (3, Some(110)));
}

#[test]
fn a_pacgum_beside_a_ghost_is_three_links_and_a_catch_breaks_the_chain() {
    let case = run(maze("#P..  G.#").player("True ? Move"), &one_for_each_habit(), short_chain);
    let played = case.play(30);
    assert_eq!((wave(&played.game).links, played.game.lives()), (1 + 3, 3));
    let played = played.until(40);
    assert_eq!((wave(&played.game).links, played.game.lives()), (0, 2));
}

#[test]
fn the_strongest_habit_is_answered_first_and_each_habit_once() {
    for (player, rows, habit, count) in [
        ("Wizz ; Move", "#P.#G#", Habit::Hiding, 1),
        ("Pop ; Move", "#GP.#", Habit::Freezing, 1),
        ("Move(W)", "P#G#.", Habit::Tunnels, 1),
        ("Move ; Move(B) ; Move", "#.P.#G#", Habit::UTurns, 1),
        ("Move ; Move ; Move", "#PoG.#", Habit::Chasing, 1),
        ("Move ; Move ; Move", "#P..o#G#", Habit::Saving, 1),
        (&format!("Move ; {} Move", "Wait ; ".repeat(16)), "#P .#G#", Habit::Waiting, 2),
    ] {
        let rare = |terms: &mut Terms| {
            unsold(terms);
            terms.habits.values_mut().for_each(|usual| *usual = [500, 10]);
            terms.habits.insert(habit, [0, 10]);
        };
        let case = run(maze(rows).player(player), &one_for_each_habit(), rare);
        let played = at_laboratory(at_laboratory(case.play(0)));
        let mutations = &played.game.epidemic().unwrap().mutations;
        assert_eq!((mutations[0].gene, mutations[0].count), (habit as usize, count), "{habit:?}");
        assert_ne!(mutations[1].gene, mutations[0].gene);
    }
}

#[test]
fn a_gene_goes_first_in_every_state_of_its_carriers_and_leaves_the_state_alone() {
    let ghost = "RedGhost(One){ * (One): True ? Move(W) :(Two) * (_): True ? Move(W) :(One) }";
    let gene = "// answers: greed\n// ghosts: Red\nShy(A){ * (A): Cell(W, U) ? Wait :(A) }";
    let case = maze("#P.####/#######/#     G").ghost_file(ghost).player("True ? Move");
    let played = at_laboratory(run(case, gene, unsold).play(0));
    let genes_of = |colour| played.game.epidemic().unwrap().genes_of(Carrier::Ghost(colour));
    assert_eq!((genes_of(Colour::Red), genes_of(Colour::Green)), (&[0][..], &[][..]));
    let script = played.game.setup().script(played.game.actor(GHOST).unwrap().script);
    let by_hand = automaton(
        "Red(One){ * (One): Cell(W, U) ? Wait :(One) | True ? Move(W) :(Two)
                   * (Two): Cell(W, U) ? Wait :(Two) * (_): True ? Move(W) :(One) }",
    );
    assert!(matches!(script.compare(&by_hand), Comparison::Equivalent));
}

#[test]
fn a_gene_means_in_a_ghost_what_it_means_alone_however_it_is_written() {
    for rule in [
        "(Cell(F, A) / Cell(L, A)) & GotPower ? (Pop ; Move) / Wait",
        "(GotPower) ? 70% Move / 30% (Turn ; Move)",
        "!(GotPower) ? 10% (Move)",
        "Cell(F, A) // near?\n & GotPower ? /* now */ Pop",
        "Closest(A) ? Move($.d)",
        "Cell(F, O) ?",
    ] {
        let gene = format!("// answers: greed\nG(Any){{ * (Any): {rule} :(Any) }}");
        let game = shopper("#P.#G#", &gene, unsold).game;
        let script = game.setup().script(game.actor(GHOST).unwrap().script);
        let by_hand = automaton(&format!(
            "T(Go){{ * (Go): {rule} :(Go) | True ? Wait :(Done) * (Done): {rule} :(Done) | True ? Wait :(Done) }}"
        ));
        assert!(matches!(script.compare(&by_hand), Comparison::Equivalent), "{}", script.text());
    }
}

#[test]
fn soap_wipes_pacmans_trail_and_leaves_the_bots_theirs() {
    let game = buy(shopper("#P.#G#", &one_for_each_habit(), |_| {}), Treatment::Soap).game;
    let Stage::Maze(maze) = game.stage() else { panic!("it is not in a maze") };
    assert!(!maze.is_on_trail(maze.pacman.pos) && game.setup().rules.trail_length > 0);
}

#[test]
fn a_ghost_that_is_reloaded_keeps_its_genes() {
    let genes = format!("// answers: greed\n{LUNGE}");
    let played = shopper("#P.#G#", &genes, unsold);
    let wild = played.game.setup().scripts().find(|(_, it)| it.name() == "Test").unwrap().0;
    let text = "Test(New){ * (New): True ? Turn :(New) }".to_owned();
    let played = played.apply(Command::Reload { script: wild, text });
    let script = played.game.setup().script(played.game.actor(GHOST).unwrap().script);
    assert!(script.text().contains("Pop :(New)") && played.runs(GHOST) == "Test(New)");
}

#[test]
fn an_offer_is_bought_once_with_enough_doses_and_only_until_the_maze_begins() {
    let dear_life = |terms: &mut Terms| {
        terms
            .treatments
            .retain(|it, _| [Treatment::Life, Treatment::Mask, Treatment::Soap].contains(it));
        terms.treatments.get_mut(&Treatment::Life).unwrap().price = 1;
    };
    let mut played = buy(shopper("#P.#G#", &one_for_each_habit(), dear_life), Treatment::Mask);
    assert!([0, 2, 3].into_iter().all(|place| played.game.apply(&Command::Buy(place)).is_err()));
    assert!(played.game.clone().apply(&Command::Buy(1)).is_ok());
    assert!(played.hold(Keys::NONE, 1).game.apply(&Command::Buy(1)).is_err());
}

#[test]
fn a_mask_takes_one_catch_and_lasts_one_maze() {
    let masked = buy(shopper("#GP.#", &one_for_each_habit(), |_| {}), Treatment::Mask);
    let unused = Played { game: masked.game.clone(), log: Log::default() };
    let [west, east] = [3, 1].map(|way| Keys::steering(popwizz_gal::Heading::ALL[way]));
    assert_eq!(wave(&at_laboratory(unused.hold(east, 1)).game).masks, 0);
    let saved = masked.hold(west, 40).check("unmasked caught", &["10 unmasked pacman 1,1"]);
    assert_eq!((saved.game.lives(), wave(&saved.game).links), (3, 3));
    assert_eq!(saved.hold(Keys::NONE, 45).game.lives(), 2);
}

#[test]
fn a_vaccine_cuts_the_latest_gene_out_and_other_treatments_change_their_figures() {
    let played = shopper("#P.#G#", &format!("// answers: greed\n{LUNGE}"), |_| {});
    let before = played.game.setup().rules.clone();
    let all = [Treatment::Vaccine, Treatment::Life, Treatment::Booster, Treatment::Antiviral];
    let game = all.into_iter().fold(played, buy).game;
    let (rules, ghost) = (&game.setup().rules, game.actor(GHOST).unwrap());
    assert!(!game.setup().script(ghost.script).text().contains("Pop"));
    assert_eq!((game.lives(), rules.hatchlings), (4, 0));
    assert!(rules.vulnerable_time > before.vulnerable_time);
    assert_eq!(game.report().run.unwrap().treatments, all);
}

fn builtin_run(difficulty: Difficulty, pilot: Pilot) -> Arc<Setup> {
    let mut setup = Setup::default();
    setup.set_pilot(pilot);
    setup.set_epidemic(Epidemic::new(difficulty));
    Arc::new(setup)
}

#[test]
fn three_bites_end_the_epidemic_and_patient_zero_has_every_gene() {
    let mut log = Log::of_events();
    let mut game = Game::new(builtin_run(Difficulty::Easy, Pilot::Autopilot), 2);
    game.run(200_000, &mut log);
    let count = |kind| log.events.iter().filter(|event| event.kind == kind).count();
    assert_eq!((game.outcome(), game.level()), (Some(Outcome::Won), LAST_WAVE));
    assert_eq!([EventKind::Bitten, EventKind::TimeUp, EventKind::Won].map(count), [3, 6, 1]);
    assert_eq!(log.events.iter().map(|event| u64::from(event.points)).sum::<u64>(), game.score());
    let (run, genome) = (game.epidemic().unwrap(), builtin::genome());
    let met = run.mutations.iter().map(|it| it.gene);
    let harmful = met.filter(|&gene| genome.genes[gene].carriers != [Carrier::Panic]);
    assert!(run.mutations.iter().any(|it| it.is_cut));
    assert!(harmful.eq(run.genes_of(Carrier::Ghost(Colour::Red)).iter().copied()));
}

#[test]
fn the_big_pacgums_of_the_source_grow_back_but_give_no_more_points() {
    let case = maze("#P.#G#").player("Closest(U, d) ? Move(d) | True ? Move");
    let mut played = run(case, &one_for_each_habit(), unsold).play(0);
    played = (1..LAST_WAVE).fold(played, |played, _| at_laboratory(played));
    played.log.events.clear();
    let played = played.until(4000);
    let eaten = played.log.events.iter().filter(|event| event.kind == EventKind::BigPacgum);
    let gave_points = Vec::from_iter(eaten.map(|event| event.points > 0));
    assert_eq!(gave_points[..8], [true, true, true, true, false, false, false, false]);
}

#[test]
fn a_run_is_the_same_at_once_tick_by_tick_from_its_file_and_in_the_studio() {
    for (seed, pilot) in (0..).zip([Pilot::Novice, Pilot::Regular]) {
        let setup = builtin_run(Difficulty::Easy, pilot);
        let (mut game, mut session) =
            (Game::new(Arc::clone(&setup), seed), Session::new(setup, seed));
        game.run(20_000, &mut Log::default());
        (0..20_000).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
        assert!(!game.report().run.unwrap().treatments.is_empty());
        let recording = Recording::from_bytes(&session.recording().to_bytes()).unwrap();
        let mut timeline = Timeline::new(recording.clone());
        timeline.seek(100);
        timeline.seek(20_000);
        let (replayed, is_as_recorded) = recording.verify();
        assert!(is_as_recorded);
        for other in [session.game(), &replayed, timeline.game()] {
            assert_eq!(other.report(), game.report());
        }
    }
}

#[test]
fn a_shared_run_keeps_a_ghost_that_only_played_as_a_mutant_and_names_the_genes() {
    let ghosts = "PanicGhost(A){ * (A): True ? Move(E) :(A) } Secret(A){ * (A): True ? Wait :(A) }";
    let genes = format!("// answers: greed\n// ghosts: Panic\n{LUNGE}");
    let case = maze("#P.#G#").ghost_file(ghosts).player("Closest(U, d) ? Move(d) | True ? Move");
    let mut session = Session::new(Arc::new(run(case, &genes, unsold).setup), 0);
    (0..1000).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    let shared = session.recording().shared();
    assert!(shared.recording.verify().1);
    assert_eq!(shared.automata, ["PanicGhost", "Test", "Lunge"]);
}

#[test]
fn a_shared_run_holds_only_the_genes_that_came() {
    let genes = format!("// Secret\n\n{}\n// Secret", builtin::GENES.1);
    let genome = Arc::new(genome(&genes).unwrap());
    for (seed, ticks) in [(0, 100), (1, 20_000), (2, 60_000)] {
        let mut setup = Setup::default();
        setup.set_pilot(Pilot::Autopilot);
        setup.set_epidemic(Epidemic::new(Difficulty::Easy).with_genome(Arc::clone(&genome)));
        let mut session = Session::new(Arc::new(setup), seed);
        while session.game().now() < ticks && session.game().outcome().is_none() {
            session.tick(Keys::NONE, &mut Log::default());
        }
        let (shared, report) = (session.recording().shared(), session.game().report());
        let (game, is_same) = Recording::from_bytes(&shared.recording.to_bytes()).unwrap().verify();
        assert!(is_same && game.report() == report);
        let (text, came) =
            (&game.setup().epidemic().unwrap().genome.source.text, report.run.unwrap().genes);
        assert!(!text.contains("Secret") && shared.automata.len() == came.len());
        for gene in &genome.genes {
            let has_come = came.iter().any(|name| name == gene.script.name());
            assert_eq!(
                [gene.script.text(), gene.weakness("fr")].map(|it| text.contains(it)),
                [has_come; 2]
            );
        }
    }
}

#[test]
fn a_native_bot_suits_its_land_and_the_haul_says_where_a_bot_worked() {
    for (land, name) in Land::ALL.into_iter().zip(["Miner", "Sapper", "Wader", "Trapper"]) {
        let mut case = Case::new(popwizz_pacman::Phase::Bonus);
        case.setup.lands = Some(popwizz_pacman::Lands::Only(land));
        case.setup.offer_native_bots();
        let played = case.play(0).apply(Command::PlaceBot { x: 5, y: 0 });
        assert!(played.runs(BOT).starts_with(name));
    }
    let mut setup = Setup::default();
    (setup.phase, setup.lands) = (popwizz_pacman::Phase::Bonus, Some(popwizz_pacman::Lands::Mixed));
    setup.set_driver(Driver::Idle);
    setup.assign_bot(builtin::find("Bulldozer").unwrap());
    let setup = Arc::new(setup);
    let has_moved = |seed| {
        let mut game = Game::new(Arc::clone(&setup), seed);
        game.apply(&Command::PlaceBot { x: 0, y: 0 }).unwrap();
        let workplace = |game: &Game| match game.stage() {
            Stage::Bonus(bonus) => bonus.workplace(BOT),
            _ => None,
        };
        let dropped_on = workplace(&game);
        game.run(3600, &mut Log::default());
        workplace(&game) != dropped_on
    };
    assert!((0..20).any(has_moved) && !(0..20).all(has_moved));
}

#[test]
fn a_ghost_sees_a_spent_pacman_his_next_crossing_and_tunnels() {
    let fork = "###.###/#P....#/### ###/###G###/### ###/#######";
    maze(fork)
        .ghosts("Closest(X, d) ? Move(d)")
        .play(60)
        .check("step", &["4 step ghost1 3,2", "13 step ghost1 3,1"]);
    let played = maze(fork).ghosts("Closest(Y, d, 3) ? Move(d)").play(60);
    assert_eq!(played.cell(GHOST), Some((3, 0)));
    let vulture =
        |player| maze("#.P    G#").player(player).ghosts("Closest(K, d) ? Move(d)").play(60);
    assert_eq!(
        (vulture("Wait").cell(GHOST), vulture("Wizz").cell(GHOST)),
        (Some((7, 1)), Some((5, 1)))
    );
}

#[test]
fn a_genes_file_is_read_as_people_type_it() {
    let text = format!(
        "//Pounces: at once,\r\n// and hard.\r\n// fr\u{a0}: Bondit.\r\n//  Answers : Daring \r\n// GHOSTS: pink;RedGhost, red.\r\n{LUNGE}"
    );
    let gene = &genome(&text).unwrap().genes[0];
    assert_eq!(gene.carriers, [Colour::Red, Colour::Pink].map(Carrier::Ghost));
    assert_eq!(
        (gene.summary("en"), gene.summary("fr")),
        ("Pounces: at once, and hard.", "Bondit.")
    );
    assert_eq!((gene.habit, gene.name("fr")), (Habit::Daring, "Lunge"));
    for list in ["ghosts Green", "Ghosts = green"] {
        let text = format!("// Ghosts pounce.\n// {list}\n// answers: daring\n{LUNGE}");
        assert_eq!(genome(&text).unwrap().genes[0].carriers, [Carrier::Ghost(Colour::Green)]);
    }
}

#[test]
fn a_faulty_genes_file_is_refused_at_its_line() {
    let sound = format!("// answers: daring\n{LUNGE}\n");
    let many: String = (0..65).map(|it| sound.replace("Lunge", &format!("L{it}"))).collect();
    for (text, line, cause) in [
        (format!("// version: 2\n\n{sound}"), 1, GeneFault::Newer),
        (sound.repeat(2), 4, GeneFault::Namesake("Lunge".into())),
        (many, 130, GeneFault::TooMany),
        (format!("// answers: daring\n\n{LUNGE}"), 3, GeneFault::NoHabit("Lunge".into())),
        (sound.replace("daring", "luck"), 1, GeneFault::UnknownHabit("luck".into())),
        (format!("\n// ghosts: Rouge\n{sound}"), 2, GeneFault::UnknownGhost("Rouge".into())),
        (format!("// ghost: Red\n{sound}"), 1, GeneFault::MisspeltKey("ghost".into(), "ghosts")),
        (
            format!("// Fantômes : Vert\n{sound}"),
            1,
            GeneFault::MisspeltKey("fantômes".into(), "ghosts"),
        ),
        (format!("// ghosts: Red\n\n{sound}"), 1, GeneFault::StrayGhosts),
        (format!("// answers: greed\n{sound}"), 2, GeneFault::KeyTwice("answers")),
        (sound.replace(":(Any) }", ":(Any)\nTrue ? Wait :(Rest) }"), 3, GeneFault::SecondState),
        ("// answers: daring\nNil(A){ * (A): }".into(), 2, GeneFault::Length("Nil".into())),
    ] {
        assert_eq!(genome(&text).unwrap_err(), (line, cause));
    }
}

#[test]
fn the_built_in_genes_answer_every_habit_in_both_languages() {
    let genome = builtin::genome();
    assert!(
        genome.genes.len() >= 12 && genome.source.warnings(popwizz_pacman::Role::Ghost).is_empty()
    );
    assert!(Habit::NAMED.iter().all(|it| genome.genes.iter().any(|gene| gene.habit == it.1)));
    for gene in &genome.genes {
        assert!(
            gene.summary("en") != gene.summary("fr") && gene.weakness("en") != gene.weakness("fr")
        );
    }
}
