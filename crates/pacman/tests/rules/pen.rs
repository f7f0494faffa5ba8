use popwizz_pacman::ActorId;

use crate::harness::{GHOST, maze};

const PEN: &str = "#######/#P.   #/###-###/##GGG##/#######";

#[test]
fn pacman_cannot_pass_the_door() {
    let played = maze("#####/#.P #/##-##/#   #/#####").player("Move(S)").play(50);
    played.check("step", &[]);
}

#[test]
fn the_door_is_shut_from_within_and_ghosts_are_walked_out_in_turn() {
    let mut played = maze(PEN).ghosts("True ? Move(N)").play(0);
    let mut out = Vec::new();
    while out.len() < 3 {
        let next = played.game.now() + 1;
        played = played.until(next);
        if played.cell(ActorId::ghost(out.len() as u32 + 1)) == Some((3, 1)) {
            out.push(next - 1);
        }
    }
    assert_eq!(out, [90 + 22, 270 + 13, 450 + 22]);
    played.check("step", &[]);
}

#[test]
fn a_ghost_goes_in_freely_and_runs_inside() {
    let played = maze("#######/#P.G  #/###-###/##   ##/#######")
        .ghosts("Move(S); Move(S); Move(E); Move(N)")
        .play(90);
    let played =
        played.check("step", &["4 step ghost1 3,2", "13 step ghost1 3,3", "22 step ghost1 4,3"]);
    assert_eq!(played.until(130).cell(GHOST), Some((3, 1)));
}

#[test]
fn the_pens_walls_cannot_be_broken() {
    maze("#######/#P. G #/###-###/##   ##/#######")
        .ghosts("Wizz(S); Wizz(N)")
        .play(9)
        .check("wall-broken", &["1 wall-broken ghost1 4,0"]);
}

#[test]
fn eggs_hatch_in_the_pen_up_to_a_limit_and_hatchlings_cannot_lay() {
    let played = maze("#######/#P.  G#/###-###/## G ##/#######").ghosts("True ? Egg").play(80);
    let played = played.check("hatched", &["0 hatched ghost3 3,3", "30 hatched ghost4 3,3"]);
    assert!(
        !played.game.actor(ActorId::ghost(2)).unwrap().has_power(80),
        "a barren egg still takes the power"
    );
}

#[test]
fn hatched_ghosts_vanish_when_a_life_is_lost() {
    let played = maze("#######/#P.   #/###-###/## G ##/#######")
        .ghosts("Egg")
        .player("Wait; Explode")
        .play(10);
    let ids: Vec<_> = played.game.actors().iter().map(|actor| actor.id.to_string()).collect();
    assert_eq!(ids, ["pacman", "ghost1", "ghost3"]);
}

#[test]
fn a_pen_with_no_way_out_holds_up_no_other() {
    let played = maze("#########/#G-#P.  #/######-##/######G##/#########").play(120);
    assert_eq!((played.cell(GHOST), played.cell(ActorId::ghost(2))), (Some((1, 1)), Some((6, 1))));
}
