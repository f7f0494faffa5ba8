use popwizz_gal::{Key, Verb};
use popwizz_pacman::{ActorId, Command, Idleness, Keys, Outcome, Stage};

use crate::harness::{BOT, GHOST, PACMAN, Played, maze, world};

fn bonus(played: &Played) -> &popwizz_pacman::Bonus {
    let Stage::Bonus(bonus) = played.game.stage() else { panic!("not in the bonus phase") };
    bonus
}

#[test]
fn pacman_then_bots_then_ghosts_eat_and_only_ghosts_score_nothing() {
    let played = world("G./B./P.")
        .player("Wait; Pick(E)")
        .bot("Move(E)")
        .ghosts("Turn(E); Turn(E); Turn(E); Turn(E); Move(E)")
        .play(2000);
    let expected = [
        "8 pacgum pacman 0,2",
        "8 pacgum bot1 1,1",
        "8 pacgum ghost1 1,0",
        "999 time-up pacman 0,2",
    ];
    assert_eq!(
        played.check("pacgum time-up", &expected).scores(20).game.outcome(),
        Some(Outcome::TimeUp)
    );
}

#[test]
fn bots_are_dropped_in_order_and_start_at_once() {
    let played = world("P").player("Egg; Move(E); Egg; Egg").bot("Move(N)").bot("Move(S)").play(99);
    let expected = [
        "0 bot-dropped bot1 0,0",
        "8 step bot1 0,-1",
        "12 step pacman 1,0",
        "16 bot-dropped bot2 1,0",
        "24 step bot2 1,1",
    ];
    played.check("bot-dropped step", &expected);
}

#[test]
fn too_few_automata_are_given_out_round_again() {
    let played = world("BBB P").bot("Move(N)").bot("Move(S)").play(20);
    assert!(
        bonus(&played.check("step", &["8 step bot1 0,-1", "8 step bot2 1,1", "8 step bot3 2,-1"]))
            .hand
            .is_empty()
    );
}

#[test]
fn the_maze_earns_bots_and_spells_and_a_choice_lasts_to_the_next_level() {
    let mut played = maze("#PooGGG.#").world("P").whole_game().player("True ? Move(E)").play(46);
    assert_eq!((bonus(&played).hand.len(), bonus(&played).spells_left), (2, 3));
    let script = played.game.setup().bots()[3];
    played = played.apply(Command::Assign { slot: 1, script }).until(1100);
    assert_eq!((played.game.level(), bonus(&played).hand[1]), (2, script));
    assert_ne!(bonus(&played).hand[0], script);
    assert!(played.game.apply(&Command::Assign { slot: 2, script }).is_err());
}

#[test]
fn pacman_blocks_a_ghost_even_in_mid_step_and_nobody_else_blocks() {
    let played = world("G P").player("Move(W)").ghosts("True ? Move(E)").play(99);
    played.check("step", &["4 step pacman 1,0"]);
    let played = world("GB/P").player("Move(N)").ghosts("Wait; Move(E)").bot("Wait").play(99);
    played.check("step", &["4 step pacman 0,0", "13 step ghost1 1,0"]);
}

#[test]
fn in_a_hole_only_turn_wait_and_pop_work() {
    let played = world("Pu./ #")
        .player(
            "Move(E); Move(E); Pick(E); Wizz(S); Explode; Pop(S); Turn(N); Wait; Pop(E); Pop(E)",
        )
        .play(200);
    played.check(
        "fell climbed pacgum pushed",
        &["4 fell pacman 1,0", "52 climbed pacman 2,0", "52 pacgum pacman 2,0"],
    );
}

#[test]
fn a_jump_needs_a_hole_a_landing_and_power() {
    world("Pu u ")
        .player("True ? Jump(E)")
        .play(120)
        .check("step fell", &["8 step pacman 2,0", "108 step pacman 4,0"]);
    world("uP u#")
        .player("Jump(E); Move(E); Jump(E)")
        .play(99)
        .check("step", &["5 step pacman 2,0"]);
    world("Puu").player("Jump(E)").play(99).check("fell", &["8 fell pacman 2,0"]);
}

#[test]
fn a_pushed_obstacle_crushes_fills_or_buries() {
    let push = |rows| world(rows).player("Wizz(E); Move(E); Move(E); Move(E)").bot("Wait").play(99);
    assert_eq!(
        push("P#G")
            .check("pushed crushed", &["0 pushed pacman 2,0", "0 crushed ghost1 2,0"])
            .scores(200)
            .cell(GHOST),
        None
    );
    push("P#u.").check("hole-filled fell", &["0 hole-filled pacman 2,0"]).scores(10);
    assert_eq!(push("P#.").scores(0).cell(PACMAN), Some((1, 0)));
    for stopped in ["P##", "P#B", "P "] {
        push(stopped).check("pushed", &[]);
    }
}

#[test]
fn a_ghost_crushes_a_ghost_for_no_points_and_cannot_crush_pacman() {
    world("G#G#P")
        .ghosts("Wizz(E)")
        .play(9)
        .check("crushed pushed", &["0 pushed ghost1 2,0", "0 crushed ghost2 2,0"])
        .scores(0);
    world("G#P").ghosts("Wizz(E)").play(9).check("pushed", &[]);
}

#[test]
fn an_obstacle_pushed_into_a_step_stops_it() {
    assert_eq!(
        world("P# /  B").player("Turn(E); Wizz(E)").bot("Move(N)").play(99).cell(BOT),
        Some((2, 1))
    );
}

#[test]
fn ending_removes_a_bot_or_a_ghost_and_stills_pacman() {
    let played = world("PBG")
        .player("Explode; Move(N)")
        .bot("Explode")
        .ghosts("A(S){ * (S): True ? :() }")
        .play(999);
    assert_eq!([PACMAN, BOT, GHOST].map(|who| played.cell(who)), [Some((0, 0)), None, None]);
}

#[test]
fn a_ghost_runs_only_with_somebody_near() {
    let far = format!("P{}G", " ".repeat(25));
    world(&far).ghosts("True ? Move(E)").play(99).check("step", &[]);
    let played = world(&far).player("Move(E); Move(E)").ghosts("True ? Move(E)").play(99);
    played.check("step", &["4 step pacman 1,0", "12 step pacman 2,0", "16 step ghost1 27,0"]);
}

#[test]
fn a_spell_flies_straight_and_replaces_the_automaton_of_the_ghost_that_it_hits() {
    let played = world("P  u G/     .").player("Throw(E)").spell("Move(S)").play(99);
    let played = played.check(
        "cast bewitched pacgum",
        &["0 cast pacman 0,0", "10 bewitched ghost1 5,0", "22 pacgum ghost1 5,1"],
    );
    assert_eq!(bonus(&played.scores(0)).spells_left, 1);
}

#[test]
fn spells_stop_at_obstacles_and_at_their_range_and_run_out() {
    let cast = |rows: &str| world(rows).player("True ? Throw(E)").play(99);
    cast("P # G").check("cast bewitched", &["0 cast pacman 0,0", "8 cast pacman 0,0"]);
    cast("P            G").check("bewitched", &[]);
    cast("P           G")
        .check("bewitched", &["24 bewitched ghost1 12,0", "32 bewitched ghost1 12,0"]);
}

#[test]
fn no_ghost_slips_through_a_spell() {
    for (gap, delay) in (2..8).flat_map(|gap| (0..9).map(move |delay| (gap, delay))) {
        let throw = format!("{}Throw(E)", "Turn(E); ".repeat(delay));
        let played = world(&format!("P{}G", " ".repeat(gap)))
            .player(&throw)
            .ghosts("True ? Move(W)")
            .play(60);
        assert_eq!(played.runs(GHOST), "Sleep(Snore)", "{gap} {delay}");
    }
}

#[test]
fn get_and_a_click_both_select_a_spell() {
    assert_eq!(world("P G").player("Get; Throw").play(30).runs(GHOST), "Flee(Run)");
    let played =
        world("P G").player("Wait; Throw").play(1).apply(Command::SelectSpell(2)).until(30);
    assert_eq!(played.runs(GHOST), "Follow(Heel)");
}

#[test]
fn a_bot_taken_over_has_the_keys_while_pacman_stands_and_then_resumes() {
    let bot =
        "Bot(A){ * (A): True ? Wait :(B) * (B): True ? Move(S) :(C) * (C): True ? Wait :(C) }";
    let played =
        world("P/ /B").player("True ? Move(E)").bot(bot).play(5).apply(Command::TakeOver(1));
    let played = played.hold(Keys::of(Key::Letter('q')), 25).apply(Command::Release).until(42);
    assert_eq!(played.runs(BOT), "Bot(C)");
    played.check(
        "step",
        &["4 step pacman 1,0", "24 step bot1 -1,2", "34 step pacman 2,0", "40 step bot1 -1,3"],
    );
}

#[test]
fn an_actor_that_has_long_done_nothing_says_why() {
    let reason = |rows, bot, tick| {
        let played = world(rows).bot(bot).play(tick);
        played.game.actor(ActorId::bot(1)).unwrap().idleness(tick).map(|(reason, _)| reason)
    };
    assert_eq!(reason("B P", "Cell(F, P) ? Move", 100), None);
    assert_eq!(reason("B P", "Cell(F, P) ? Move", 200), Some(Idleness::NoTrueCondition));
    assert_eq!(reason("B#P", "True ? Move(E); Turn(L)", 200), Some(Idleness::Failing(Verb::Move)));
    assert_eq!(reason("BuP", "True ? Move", 200), Some(Idleness::InHole));
    assert_eq!(reason("B#P", "Move", 200), Some(Idleness::Waiting), "it failed only once");
    assert_eq!(reason("B P", "True ? Protect", 200), Some(Idleness::Waiting));
    assert_eq!(reason("B P", "True ? Move", 200), None);
}
