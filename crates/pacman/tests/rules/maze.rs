use popwizz_gal::Heading;
use popwizz_pacman::{ActorId, Outcome, Stage};

use crate::harness::{GHOST, PACMAN, maze};

#[test]
fn a_cell_changes_halfway_through_a_step() {
    let played = maze("#P..  G#").player("Move(E); Move(E)").ghosts("Move(W)").play(100);
    let expected =
        ["4 step pacman 2,1", "4 step ghost1 5,1", "12 step pacman 3,1", "12 cleared pacman 3,1"];
    let played = played.check("step cleared", &expected).scores(20);
    assert_eq!(
        (played.game.outcome(), played.game.now(), played.game.steps()),
        (Some(Outcome::Cleared), 13, 3)
    );
}

#[test]
fn all_four_edges_wrap() {
    let played = maze("P  /   / . ").player("Move(W); Move(N); Move(E); Move(S)").play(100);
    played.check(
        "step",
        &["4 step pacman 2,0", "12 step pacman 2,2", "20 step pacman 0,2", "28 step pacman 0,0"],
    );
}

#[test]
fn a_maze_one_cell_wide_wraps_onto_itself() {
    maze("P/.")
        .player("Move(E); Move(S)")
        .play(100)
        .check("step", &["4 step pacman 0,0", "12 step pacman 0,1"]);
}

#[test]
fn turns_failures_and_empty_transitions_cost_a_tick_and_the_rest_a_step() {
    for (action, tick) in [
        ("Turn(N)", 5),
        ("Move(N)", 5),
        ("Move(NE)", 5),
        ("Egg", 5),
        ("Hit(E)", 5),
        ("Move(E, A)", 5),
        ("Wait", 12),
        ("Move(H)", 12),
        ("Protect", 12),
    ] {
        let played = maze("#P .#").player(&format!("{action}; Move(E)")).play(50);
        played.check("step", &[&format!("{tick} step pacman 2,1")]);
    }
    let played = maze("#P .#")
        .player("A(S){ * (S): True ? :(T) * (T): True ? Jump(E); Pick(E) :(T) }")
        .play(50);
    played.check("step", &["5 step pacman 2,1", "13 step pacman 3,1"]);
}

#[test]
fn only_an_action_that_succeeds_changes_the_facing() {
    for (action, facing) in [
        ("Move(N)", Heading::East),
        ("Move(W)", Heading::West),
        ("Turn(L)", Heading::North),
        ("Protect(S)", Heading::East),
    ] {
        assert_eq!(maze("# P.#").player(action).play(30).game.pacman().facing, facing, "{action}");
    }
}

#[test]
fn nobody_passes_through_a_ghost_head_on() {
    for (gap, delay) in (0..6).flat_map(|gap| (0..9).map(move |delay| (gap, delay))) {
        let ghost = format!("{}Move(W); Move(W); Move(W); Move(W)", "Turn(W); ".repeat(delay));
        let played = maze(&format!("#P{}G.#", " ".repeat(gap)))
            .player("True ? Move(E)")
            .ghosts(&ghost)
            .play(999);
        assert_eq!(
            (played.game.outcome(), played.game.score()),
            (Some(Outcome::GameOver), 0),
            "{gap} {delay}"
        );
    }
}

#[test]
fn a_touch_sends_everybody_back_and_the_third_ends_the_game() {
    let played = maze("#.P. G#").player("Move(E)").ghosts("True ? Move(W)").play(14);
    assert_eq!(played.game.lives(), 2);
    let played = played.until(15);
    assert_eq!((played.cell(PACMAN), played.cell(GHOST)), (Some((2, 1)), Some((5, 1))));
    let expected = [
        "4 pacgum pacman 3,1",
        "13 caught pacman 3,1",
        "27 caught pacman 3,1",
        "41 caught pacman 3,1",
        "41 game-over pacman 3,1",
    ];
    played.until(999).check("pacgum caught game-over", &expected);
}

#[test]
fn the_last_pacgum_clears_the_maze_even_under_a_ghost() {
    let played = maze("#P.G#").player("Wait; Move(E)").ghosts("Move(W)").play(99);
    played.check("cleared caught", &["12 cleared pacman 2,1"]);
}

#[test]
fn ghosts_eaten_in_a_row_are_worth_more_until_the_next_big_pacgum() {
    maze("#PoGGGGG.#")
        .player("True ? Move(E)")
        .play(999)
        .scores(50 + 200 + 400 + 800 + 1600 + 1600 + 10);
    let played =
        maze("#PoGGoG.#").player("True ? Move(E)").play(999).scores(50 + 200 + 400 + 50 + 200 + 10);
    assert_eq!(played.game.bots_earned(), 2);
}

#[test]
fn a_big_pacgum_is_eaten_before_the_ghost_that_stands_on_it() {
    maze("#.PoG#")
        .player("Wait; Move(E)")
        .ghosts("Move(W)")
        .play(20)
        .check("caught", &[])
        .scores(250);
}

#[test]
fn two_ghosts_on_pacmans_cell_give_the_same_outcome_in_either_order() {
    // One ghost ends itself and revives, harmful, while the other is still vulnerable.
    let panic = "PanicGhost(S){ * (S): Cell(N, O) ? Wait :(S) | True ? Explode :(S) }";
    for rows in ["###### #/#.Po GG#/########", "##### ##/#.Po GG#/########"] {
        let meeting = if rows.starts_with("###### ") { 5 } else { 6 };
        let walk = format!("Move(E); {}{}", "Wait; ".repeat(16), "Move(E); ".repeat(meeting - 3));
        let played = maze(rows).ghost_file(panic);
        let played = played
            .ghosts("G(A){ * (A): True ? Wait :(B) * (B): Cell(N, V) & Cell(d, T) ? Move(d) :(B) }")
            .player(&format!("{walk}Wait"))
            .play(170);
        assert_eq!((played.game.lives(), played.game.score()), (2, 50 + 200 + 400), "{rows}");
    }
}

#[test]
fn a_vulnerable_ghost_is_slow_and_runs_panic_ghost_then_starts_afresh() {
    let ghosts = "RedGhost(A){ * (A): True ? Wait :(B) * (B): True ? Wait :(B) } PanicGhost(P){ * (P): True ? Move(E) :(P) }";
    let played = maze("#.Po G  #").ghost_file(ghosts).player("Move(E)").play(204);
    assert_eq!(played.runs(GHOST), "PanicGhost(P)");
    let played = played
        .check("step", &["4 step pacman 3,1", "15 step ghost1 6,1", "28 step ghost1 7,1"])
        .until(205);
    assert_eq!(played.runs(GHOST), "RedGhost(B)");
}

#[test]
fn another_big_pacgum_restarts_the_time() {
    let Stage::Maze(stage) =
        maze("#.Poo G#").player("Move(E); Move(E)").play(20).game.stage().clone()
    else {
        panic!()
    };
    assert_eq!(stage.vulnerable_until, Some(212));
}

#[test]
fn an_eaten_ghost_goes_home_and_revives_but_not_beside_pacman() {
    let ghosts =
        "RedGhost(A){ * (A): True ? Move(W) :(A) } PanicGhost(P){ * (P): True ? Move(W) :(P) }";
    let played = maze("#.Po  G#").ghost_file(ghosts).player("Move(E)").play(150);
    played
        .check("ghost-eaten caught", &["28 ghost-eaten ghost1 3,1"])
        .until(170)
        .check("caught", &["163 caught pacman 3,1"]);
    let camping =
        maze("#.PoG#").player("Move(E); Move(E); Move(W)").ghosts("Wait; Move(W)").play(900);
    camping.check("ghost-eaten caught", &["12 ghost-eaten ghost1 4,1"]);
}

#[test]
fn a_dash_is_twice_as_fast_and_needs_power() {
    let played = maze("#.P      G#").ghosts("True ? Pop(W)").play(60);
    played.check("step", &["2 step ghost1 8,1", "52 step ghost1 7,1"]);
}

#[test]
fn resting_recharges_three_times_as_fast() {
    let played = maze("#.P      G#").ghosts("GotPower ? Pop(W) | True ? Power").play(30);
    played.check("step", &["2 step ghost1 8,1", "24 step ghost1 7,1"]);
}

#[test]
fn a_broken_wall_stays_broken_after_a_life_is_lost() {
    let played = maze("#.P#G#").ghosts("Cell(W, O) ? Wizz(W) | True ? Move(W)").play(40);
    played.check(
        "wall-broken caught",
        &["0 wall-broken ghost1 3,1", "22 caught pacman 2,1", "36 caught pacman 2,1"],
    );
}

#[test]
fn pop_paralyses_the_ghost_in_its_direction_first_and_for_a_time() {
    let played = maze("#.GPG#").player("Pop(W)").ghosts("Closest(A, E) ? Move(E)").play(80);
    played.check(
        "paralysed caught",
        &["0 paralysed ghost1 2,1", "74 caught pacman 3,1", "75 paralysed ghost1 2,1"],
    );
}

#[test]
fn pop_catches_a_ghost_that_comes_near_in_time_and_else_keeps_the_power() {
    let caught = maze("#.P G#")
        .player("Pop")
        .ghosts("True ? Move(W)")
        .play(20)
        .check("paralysed", &["4 paralysed ghost1 3,1"]);
    assert!(!caught.game.pacman().has_power(299) && caught.game.pacman().has_power(300));
    let missed = maze("#.P  G#").player("Pop; Move(W)").ghosts("True ? Move(W)").play(13);
    assert!(
        missed.check("paralysed pacgum", &["12 pacgum pacman 1,1"]).game.pacman().has_power(13)
    );
}

#[test]
fn a_paralysed_ghost_is_harmless_until_it_thaws() {
    maze("#PG .#").player("Pop; Move(E)").play(71).check("caught", &["70 caught pacman 2,1"]);
}

#[test]
fn hidden_pacman_is_neither_seen_nor_touched_until_he_comes_up() {
    maze("#.PG#")
        .player("Wizz")
        .ghosts("Move(W)")
        .play(41)
        .check("hidden caught", &["0 hidden pacman 2,1", "40 caught pacman 2,1"]);
    let seekers = "Closest(A, d) / Closest(@, d) / Cell(d, A) ? Move(d)";
    maze("#.PG#").player("Wizz").ghosts(seekers).play(45).check("step", &["44 step ghost1 2,1"]);
}

#[test]
fn hit_steps_only_onto_an_adversary() {
    maze("#.PG #").ghosts("Hit(E); Hit(W)").play(6).check("step", &["5 step ghost1 2,1"]);
}

#[test]
fn ending_sends_a_ghost_home_for_no_points_and_costs_pacman_a_life() {
    maze("#.P  G#")
        .ghosts("Move(W); Kamikaze")
        .play(20)
        .check("ghost-eaten", &["9 ghost-eaten ghost1 4,1"])
        .scores(0);
    maze("#.P#")
        .player("A(S){ * (S): True ? Wait :() }")
        .play(9)
        .check("caught", &["8 caught pacman 2,1"]);
}

#[test]
fn levels_follow_the_bonus_phase_with_faster_ghosts_and_shorter_vulnerability() {
    let played = maze("#Po.#G   #")
        .world("P")
        .whole_game()
        .player("True ? Move(E)")
        .ghosts("Move(E); Move(E)")
        .play(1020);
    let Stage::Maze(stage) = played.game.stage() else { panic!() };
    assert_eq!((played.game.level(), stage.vulnerable_until), (2, Some(1017 + 150)));
    let ghost_steps = played.log.events.iter().filter(|event| event.who == ActorId::ghost(1));
    assert_eq!(ghost_steps.map(|event| event.tick).collect::<Vec<_>>(), [4, 1016]);
    played.check("cleared time-up", &["12 cleared pacman 3,1", "1012 time-up pacman 125,0"]);
}

#[test]
fn a_huge_automaton_slows_itself_and_not_the_game() {
    let transitions = "Closest(_, d) & Cell(d, G) ? Wait |".repeat(20_000);
    let played = maze("#.P  G#").ghosts(&format!("{transitions} True ? Move(W)")).play(20);
    played.check("step", &["11 step ghost1 4,1"]);
}
