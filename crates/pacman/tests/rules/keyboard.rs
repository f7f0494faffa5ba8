use popwizz_gal::Heading::{self, East, North, South, West};
use popwizz_gal::Key;
use popwizz_pacman::Keys;

use crate::harness::{PACMAN, Played, maze, world};

const FORK: &str = "########/####.###/#  P   #/#.######/########";

fn arrow(heading: Heading) -> Keys {
    Keys::of(Key::Arrow(heading))
}

fn tap(played: Played, keys: Keys, then: u32) -> Played {
    played.hold(keys, 1).hold(Keys::NONE, then)
}

#[test]
fn one_tap_keeps_pacman_going_with_arrows_wasd_or_zqsd() {
    for (heading, letters) in [(North, "wz"), (East, "d"), (South, "s"), (West, "aq")] {
        let keys =
            letters.chars().map(|letter| Keys::of(Key::Letter(letter))).chain([arrow(heading)]);
        for keys in keys {
            let played = tap(maze(".    /     /  P  /     /.    ").keyboard().play(0), keys, 13);
            let (dx, dy) = heading.offset();
            assert_eq!(played.cell(PACMAN), Some((2 + 2 * dx, 2 + 2 * dy)));
        }
    }
}

#[test]
fn a_turn_pressed_early_is_taken_at_the_next_opening_without_slowing() {
    let played = tap(tap(maze(FORK).keyboard().play(0), arrow(West), 1), arrow(South), 40);
    played.check("step", &["4 step pacman 2,2", "12 step pacman 1,2", "20 step pacman 1,3"]);
}

#[test]
fn pressing_the_way_that_he_goes_cancels_an_early_turn() {
    let played = tap(tap(maze(FORK).keyboard().play(0), arrow(West), 1), arrow(South), 7);
    assert_eq!(tap(played, arrow(West), 40).cell(PACMAN), Some((1, 2)));
}

#[test]
fn turning_back_is_instant_from_wherever_he_is() {
    for ticks in 1..8 {
        let before = tap(maze(FORK).keyboard().play(0), arrow(East), ticks - 1);
        let place = |played: &Played| {
            played.game.pacman().pos.x as f32
                + played.game.pacman().offset(played.game.now() - 1, 0.0).0
        };
        let was = place(&before) + 1.0 / 8.0;
        let after = tap(before, arrow(West), 0);
        assert_eq!((after.game.pacman().facing, place(&after)), (West, was));
        let home = after.hold(Keys::NONE, ticks + 4);
        assert_eq!(home.cell(PACMAN), Some((2, 2)), "after {ticks} ticks");
    }
}

#[test]
fn turning_back_twice_in_a_step_goes_on_as_before() {
    let played = tap(
        tap(tap(maze(FORK).keyboard().play(0), arrow(East), 2), arrow(West), 0),
        arrow(East),
        40,
    );
    assert_eq!(played.cell(PACMAN), Some((6, 2)));
}

#[test]
fn an_automaton_that_reads_no_key_is_not_turned_round() {
    let played = tap(maze(FORK).player("Move(E)").play(2), arrow(West), 20);
    assert_eq!(played.cell(PACMAN), Some((4, 2)));
}

#[test]
fn pop_wizz_drop_and_jump_each_have_a_key() {
    let letter = |letter| Keys::of(Key::Letter(letter));
    tap(maze("#.PG#").keyboard().play(0), Keys::of(Key::Space), 0)
        .check("paralysed", &["0 paralysed ghost1 3,1"]);
    tap(maze("#.P#").keyboard().play(0), letter('x'), 0).check("hidden", &["0 hidden pacman 2,1"]);
    let at_the_edge = tap(world("P u #").keyboard().bot("Wait").play(0), arrow(East), 19);
    let beyond = tap(tap(tap(at_the_edge, letter('c'), 19), letter('e'), 19), letter('x'), 0);
    let expected = [
        "4 step pacman 1,0",
        "28 step pacman 3,0",
        "40 bot-dropped bot1 3,0",
        "60 pushed pacman 5,0",
    ];
    beyond.check("step fell bot-dropped pushed", &expected);
}
