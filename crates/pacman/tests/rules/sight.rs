use popwizz_pacman::{ActorId, Role};

use crate::harness::{BOT, Case, GHOST, PACMAN, maze, world};

/// Whether `condition` holds for an actor once it has done `first`.
fn holds(case: Case, who: ActorId, first: &str, condition: &str) -> bool {
    let probe = format!(
        "Probe(First){{ * (First): True ? {first} :(Look) * (Look): {condition} ? :(Yes) | True ? :(No) }}"
    );
    let case = match who {
        PACMAN => case.player(&probe),
        BOT => case.bot(&probe),
        _ => case.ghosts(&probe),
    };
    let state = case.play(100).runs(who);
    assert!(state != "Probe(First)" && state != "Probe(Look)");
    state == "Probe(Yes)"
}

#[track_caller]
fn check(case: impl Fn() -> Case, who: ActorId, first: &str, yes: &[&str], no: &[&str]) {
    for (conditions, expected) in [(yes, true), (no, false)] {
        for condition in conditions {
            assert_eq!(holds(case(), who, first, condition), expected, "{condition}");
        }
    }
}

#[test]
fn pacman_sees_the_maze() {
    let case = || maze("#######/#.P  G#/##-####/## ####/#######");
    let yes = [
        "Cell(W, P)",
        "Cell(W, V)",
        "Cell(N, O)",
        "Cell(S, O)",
        "Cell(S, G)",
        "Cell(S, _)",
        "Cell(NE, O)",
        "Cell(E, A, 3)",
        "Cell(E, D, 2)",
        "Closest(A, E)",
        "Closest(D, E, 3)",
        "GotPower",
        "MyDir(E)",
    ];
    let no = [
        "Cell(S, V)",
        "Cell(E, _)",
        "Cell(E, D)",
        "Cell(E, A, 2)",
        "Cell(H, @)",
        "Cell(H, T)",
        "Cell(H, _)",
        "Closest(A, E, 2)",
        "Closest(@)",
        "Closest(J)",
        "Closest(M)",
        "GotStuff",
        "Key(_)",
        "Cell(W, Q)",
    ];
    check(case, PACMAN, "Turn(E)", &yes, &no);
}

#[test]
fn danger_is_a_ghost_and_the_floor_beside_it_but_not_a_harmless_one() {
    check(
        || maze("#.P G#"),
        PACMAN,
        "Turn(E)",
        &["Cell(E, D)"],
        &["Cell(H, D)", "Cell(NE, D)", "Cell(E, A)"],
    );
    check(
        || maze("#.PoG#"),
        PACMAN,
        "Move(E)",
        &["Cell(E, A)", "Cell(E, V)", "Cell(E, _)"],
        &["Cell(d, D)", "Closest(D)"],
    );
    check(|| maze("#.PG#"), PACMAN, "Pop(E)", &["Cell(E, A)"], &["Cell(E, D)"]);
}

#[test]
fn a_ghost_sees_walks_round_walls_and_pacman_through_them() {
    let case = || maze("#########/#.P#G   #/# ### # #/#     #G#/#########");
    let yes = [
        "Closest(A, E)",
        "Closest(@, W)",
        "Closest(T, E)",
        "Closest(O, NW)",
        "Closest(@, W, 2)",
        "Cell(W, O)",
    ];
    check(
        case,
        GHOST,
        "Turn(E)",
        &yes,
        &["Closest(A, W)", "Closest(@, E)", "Cell(W, A, 5)", "Closest(D)", "Closest(G)"],
    );
}

#[test]
fn closest_is_true_towards_any_that_is_equally_near_and_round_the_torus() {
    check(
        || maze("#. P .#"),
        PACMAN,
        "Turn(E)",
        &["Closest(P, E) & Closest(P, W)"],
        &["Closest(P, N)", "Closest(P, H)"],
    );
    check(
        || maze(" G.   P"),
        GHOST,
        "Turn(E)",
        &["Closest(A, W)", "Closest(@, W)", "Cell(W, A, 2)"],
        &["Closest(A, E)", "Closest(@, E)"],
    );
    check(
        || maze(" G. P "),
        GHOST,
        "Turn(E)",
        &["Closest(@, W) & Closest(@, E)", "Closest(A, W) & Closest(A, E)"],
        &[],
    );
}

#[test]
fn the_way_to_pacman_goes_through_a_wall_once_it_is_broken() {
    check(
        || maze("#######/#.P#G #/# ### #/#     #/#######"),
        GHOST,
        "Wizz(W)",
        &["Closest(A, W, 2)"],
        &["Closest(A, E)"],
    );
}

#[test]
fn the_trail_is_pacmans_last_cells() {
    let case =
        || maze("#########/#P     .#/#G#######/#########").player("Move(E); Move(E); Move(E)");
    check(case, GHOST, "Wait", &["Cell(N, C)", "Cell(NE, C)"], &["Cell(H, C)"]);
    check(case, GHOST, "Wait; Wait; Wait", &["Cell(NE, C)", "Closest(C, N, 2)"], &["Cell(N, C)"]);
}

#[test]
fn a_bot_sees_the_bonus_world_but_only_so_far() {
    let case = || world("  #/ uB.    ./  G/ / /  .                    P");
    let yes = [
        "Cell(N, O)",
        "Cell(N, _)",
        "Cell(W, J)",
        "Cell(W, D)",
        "Cell(W, _)",
        "Cell(E, P)",
        "Cell(S, A)",
        "Cell(S, V)",
        "Cell(S, _)",
        "Closest(@, SE)",
        "Closest(J, W)",
        "Closest(A, S)",
    ];
    check(
        case,
        BOT,
        "Turn(E)",
        &yes,
        &["Cell(W, V)", "Cell(N, V)", "Closest(T)", "Closest(G)", "Cell(H, C)", "GotStuff"],
    );
    check(case, BOT, "Move(E)", &["Cell(W, C)"], &["Closest(P)", "Cell(E, P, 9999999)"]);
    check(
        case,
        BOT,
        "Move(E); Move(E)",
        &["Closest(P, E)", "Cell(E, P, 9999999)"],
        &["Closest(P, S)"],
    );
}

#[test]
fn closest_crosses_district_borders_in_every_direction() {
    let case = || world("B/ / /P.");
    check(case, BOT, "Move(W)", &["Closest(@, SE)"], &["Closest(P)"]);
    check(
        || world("B./ / /P"),
        BOT,
        "Move(N); Move(W)",
        &["Closest(P, SE, 3)"],
        &["Closest(P, N)", "Closest(P, S, 2)"],
    );
}

#[test]
fn a_bonus_ghost_cannot_step_on_pacman_and_sees_further() {
    check(
        || world("PG B         ."),
        GHOST,
        "Turn(E)",
        &["Cell(W, @)", "Cell(E, A, 2)", "Closest(P, E)"],
        &["Cell(W, V)", "Cell(W, O)"],
    );
}

#[test]
fn pacman_has_stuff_while_he_holds_a_bot_and_sees_his_spell() {
    check(|| world("P").bot("Wait"), PACMAN, "Wait", &["GotStuff"], &[]);
    check(|| world("P").bot("Wait"), PACMAN, "Egg", &["Cell(H, T)"], &["GotStuff"]);
    check(|| world("P"), PACMAN, "Throw(E)", &["Closest(M, E)"], &["Closest(M, W)"]);
}

#[test]
fn u_is_a_big_pacgum_of_the_maze_which_p_includes() {
    let case = || maze("#o.Po G . o#");
    let yes = ["Cell(E, U)", "Cell(E, P)", "Cell(W, U, 2)", "Closest(Util, E, 1)"];
    check(case, PACMAN, "Turn(E)", &yes, &["Cell(W, U)", "Cell(H, U)", "Closest(U, W)"]);
    check(case, GHOST, "Turn(E)", &["Closest(U, W, 2)", "Cell(E, U, 4)"], &["Cell(E, U, 3)"]);
    check(|| maze("#.Po#"), PACMAN, "Move(E)", &["Closest(P)"], &["Closest(U)"]);
    check(|| world("Po"), PACMAN, "Turn(E)", &["Cell(E, P)"], &["Cell(E, U)", "Closest(U)"]);
}

#[test]
fn only_the_roles_of_the_maze_may_look_for_u() {
    let source = |condition| format!("U(U){{ * (U): {condition} ? Move :(U) }} // Cell(F, U)");
    let is_clean = |role: Role| role.check(&source("Cell(F, U)")).is_empty();
    assert_eq!(Role::ALL.map(is_clean), [false, true, true, false, false]);
}
