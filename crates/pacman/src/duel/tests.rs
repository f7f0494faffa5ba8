//! Each rule, on a row of a bare arena.

use std::sync::Arc;

use popwizz_gal::Heading;

use super::arena::{field, holds, image, index};
use super::*;
use crate::game::{Game, Stage};
use crate::mind::twins;
use crate::setup::builtin;
use crate::setup::script::Source;
use crate::setup::team::Team;
use crate::turn::event::Log;

const ROW: i32 = 13;
const WAIT: &str = "True ? Wait";
const HOMEWARD: &str = "S(A){ * (A): Closest(@, d) ? Move(d) :(A) }";

/// `team` is whole GAL, or the transitions of one state, with no targets.
fn team(team: &str) -> Team {
    let looped =
        team.split('|').map(|transition| format!("| {transition} :(A)\n")).collect::<String>();
    let text =
        if team.contains('{') { team.to_owned() } else { format!("T(A){{ * (A): {looped} }}") };
    Team::new(Source::compile("team.gal", &text).unwrap().script(0).unwrap())
}

/// The row starts just east of the first PacMan, at (14, 13), and ends before the second. `a`
/// and `b` are bots of the first team, `x` and `y` of the second, and a digit is the load of the
/// bot before it. Other bots are out of the way.
fn game(row: &str, teams: [&str; 2]) -> Game {
    let mut setup = Setup::default();
    setup.set_duel(teams.map(team));
    let mut game = Game::new(Arc::new(setup), 1);
    let Stage::Duel(duel) = &mut game.stage else { unreachable!() };
    duel.arena = Arena::bare(Pos::new(13, ROW));
    let put = |duel: &mut Duel, bot: usize, pos: Pos, wake| {
        duel.bots[bot].actor.cross((pos, index(pos)), 0);
        duel.bots[bot].actor.wake = wake;
    };
    (0..12).for_each(|bot| put(duel, bot, Pos::new(bot as i32, 0), Tick::MAX));
    let (mut pos, mut last) = (Pos::new(13, ROW), 0);
    for sign in row.chars() {
        pos.x += i32::from(!sign.is_ascii_digit());
        match (sign, "ab....xy".find(sign)) {
            ('.', _) => duel.arena.sow(pos),
            ('#', _) => duel.arena.cells[index(pos)] = holds::WALL,
            ('1'..='8', _) => duel.bots[last].load = sign.to_digit(10).unwrap(),
            (_, Some(bot)) => {
                put(duel, bot, pos, 0);
                last = bot;
            }
            _ => {}
        }
    }
    (0..12).for_each(|bot| duel.mark(bot));
    game
}

/// The events of so many beats, as `beat kind bot [pacgums]`.
fn story(game: &mut Game, beats: Tick) -> String {
    let mut log = Log::of_events();
    game.run(beats * BEAT, &mut log);
    let told = log.events.iter().map(|event| {
        let count = if event.points > 0 { format!(" {}", event.points) } else { String::new() };
        format!("{} {:?} {}{count}", event.tick / BEAT, event.kind, event.who.number)
    });
    told.collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn check(row: &str, teams: [&str; 2], beats: Tick, expected: &str) -> Duel {
    let mut game = game(row, teams);
    assert_eq!(story(&mut game, beats), expected);
    game.duel().unwrap().clone()
}

#[test]
fn a_load_slows_a_bot_a_shield_more_and_it_scores_within_two_cells() {
    let west = "True ? Move(W)";
    check(
        "  . a",
        [west, WAIT],
        12,
        "0 Step 1, 3 Step 1, 3 Pacgum 1, 6 Step 1, 6 Scored 1 1, 10 Step 1",
    );
    let shielded = "T(A){ * (A): True ? Protect :(B) * (B): True ? Move(W) :(B) }";
    let duel = check(
        "   a3",
        [shielded, WAIT],
        18,
        "0 Shielded 1, 3 Step 1, 10 Step 1, 10 Scored 1 3, 17 Step 1",
    );
    assert_eq!((duel.scores, duel.bots[0].is_shielded), ([3, 0], false));
}

#[test]
fn a_full_bag_leaves_the_pacgum_which_tells_the_bot_so() {
    let duel = check(
        "   a7..",
        ["Cell(H, P) ? Protect | True ? Move(E)", WAIT],
        9,
        "0 Step 1, 0 Pacgum 1, 4 Step 1, 8 Shielded 1",
    );
    assert!(duel.bots[0].load == 8 && duel.arena.has_pacgum(Pos::new(19, ROW)));
}

#[test]
fn a_blocked_step_only_turns_and_the_second_team_has_the_other_compass() {
    let duel = check(
        "a#  x",
        ["True ? Move(E)", "Closest(@, W) & Closest(#, E) ? Move(E)"],
        9,
        "0 Step 7, 3 Step 7",
    );
    assert_eq!([0, 6].map(|bot| duel.bots[bot].actor.facing), [Heading::East, Heading::West]);
}

#[test]
fn a_robber_takes_what_fits_and_stuns_but_an_empty_hit_does_nothing() {
    let (rob, flee) = ("Cell(d, A) ? Hit(d)", "Struck(E) ? Move(W)");
    let duel = check("   a5x6", [rob, flee], 22, "0 Robbed 7 3, 20 Step 7");
    assert_eq!([0, 6].map(|bot| duel.bots[bot].load), [8, 3]);
    check("   ax", [rob, flee], 22, "");
    check("   ab4", ["True ? Hit(E)", WAIT], 9, "");
}

#[test]
fn a_shield_parries_a_hit_or_a_spell_and_takes_the_load() {
    let guard = "True ? Protect";
    let attacker = |attack| {
        format!(
            "T(A){{ * (A): True ? Turn(E) ; {attack} :(B) * (B): Struck(E) ? Move(W) :(B) }} {HOMEWARD}"
        )
    };
    check("    a5x6", [&attacker("Hit"), guard], 70, "0 Shielded 7, 1 Parried 1 2, 61 Step 1");
    let duel = check(
        "    a5   x",
        [&attacker("Throw"), guard],
        70,
        "0 Shielded 7, 1 Cast 1, 1 Parried 1 5, 61 Step 1",
    );
    assert!(duel.bots[6].is_shielded);
}

#[test]
fn a_shield_falls_at_any_action_but_moving_turning_and_shielding_even_a_failed_one() {
    for (action, stays) in [
        ("Turn(L)", true),
        ("Move(NE)", true),
        ("", true),
        ("Wait", false),
        ("Hit(F, K)", false),
        ("Throw", false),
        ("Egg", false),
    ] {
        let team = format!("T(A){{ * (A): True ? Protect :(B) * (B): True ? {action} :(B) }}");
        assert_eq!(
            check("   a", [&team, WAIT], 6, "0 Shielded 1").bots[0].is_shielded,
            stays,
            "{action}"
        );
    }
}

#[test]
fn a_victim_scores_for_the_caster_who_stands_still_then_resumes_its_own_sequence() {
    let caster = "T(A){ * (A): True ? Turn(E) ; Throw ; Move(N) :() }
        S(A){ * (A): GotStuff ? Move(W) :(A) | True ? :() }";
    let victim = "T(A){ * (A): True ? Hit ; Turn(N) ; Turn(N) ; Protect :() }";
    let expected =
        "1 Cast 1, 1 Bewitched 7, 3 Step 7, 3 Scored 7 4, 8 Freed 7, 9 Step 1, 11 Shielded 7";
    let duel = check("a x4", [caster, victim], 20, expected);
    assert_eq!((duel.scores, duel.bots[6].actor.team), ([4, 0], TeamSide::Second));
}

#[test]
fn a_spell_lasts_five_seconds_needs_ten_to_recharge_and_stops_at_walls_and_at_four_cells() {
    let caster = "T(A){ * (A): GotPower ? Throw(E) :(A) } S(A){ * (A): GotPower ? Protect :(A) }";
    check(
        "a   x",
        [caster, WAIT],
        101,
        "0 Cast 1, 0 Bewitched 7, 50 Freed 7, 100 Cast 1, 100 Bewitched 7",
    );
    for row in ["a    x", "a #x"] {
        check(row, [caster, WAIT], 9, "0 Cast 1");
    }
    check("a x", ["True ? Throw(E) | GotPower ? Protect", WAIT], 9, "");
}

#[test]
fn hitting_a_caster_frees_its_victim_even_with_nothing_to_take() {
    let caster = "T(A){ * (A): True ? Throw(E) :() } S(A){ * (A): True ? Wait :(A) }";
    let rescuer = "T(A){ * (A): True ? Wait ; Wait :(B) * (B): Cell(d, A) ? Hit(d) :() }";
    check("  ya x", [caster, rescuer], 9, "0 Cast 1, 0 Bewitched 7, 2 Robbed 1, 2 Freed 7");
}

#[test]
fn a_bot_sees_four_cells_and_a_look_stops_at_a_bot() {
    let sees = |row, test: &str| {
        !story(&mut game(row, [&format!("{test} ? Protect"), WAIT]), 1).is_empty()
    };
    assert!(
        sees("a   .", "Closest(P, E)")
            && !sees("a    .", "Closest(P)")
            && sees("a#.", "Closest(P)")
    );
    assert!(
        sees("a  x1", "Cell(E, K, 9)")
            && !sees("a  x", "Cell(E, K, 4)")
            && !sees("ax.", "Cell(E, P, 4)")
    );
    assert!(
        sees(". a .", "Closest(P, E) & Closest(P, W)") && !sees("a", "Closest(T) / Cell(H, _)")
    );
}

#[test]
fn the_middle_field_grows_back_twice_and_the_clock_ends_it_all() {
    let duel = check("a", [WAIT, WAIT], 1000, "600 Regrown 0, 750 Regrown 0, 899 TimeUp 0");
    assert_eq!(
        Arena::cells().filter(|&pos| duel.arena.has_pacgum(pos)).count(),
        field(CENTRE).count()
    );
}

#[test]
fn an_arena_is_its_own_image_with_walls_apart_and_about_375_pacgums() {
    let mut pacgums = 0;
    for seed in 0..200 {
        let arena = Arena::generate(&mut LevelSeed::new(seed, 1).dice(Stream::Arena));
        let ground = |pos| (arena.is_wall(pos), arena.has_pacgum(pos));
        assert!(Arena::cells().all(|pos| ground(pos) == ground(image(pos))));
        let touches = |pos: Pos| {
            [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                .into_iter()
                .any(|corner| arena.is_wall(pos.shifted(corner)))
        };
        assert!(!Arena::cells().any(|pos| arena.is_wall(pos) && touches(pos)));
        pacgums += Arena::cells().filter(|&pos| arena.has_pacgum(pos)).count();
    }
    assert!((365..385).contains(&(pacgums / 200)), "{}", pacgums / 200);
}

#[test]
fn quick_senses_are_the_plain_ones_and_the_grid_holds_exactly_the_bots() {
    let mut setup = Setup::default();
    setup.set_duel(["Knight", "Warlord"].map(|name| Team::new(builtin::script(name))));
    twins::at_many_moments(setup, |stage| {
        let Stage::Duel(duel) = stage else { unreachable!() };
        (0..12).for_each(|bot| twins::check(Sight::of(duel, bot, Headings::NONE, true)));
        let mut fresh = duel.clone();
        fresh.arena.cells.iter_mut().for_each(|cell| *cell &= !holds::ANY_BOT);
        (0..12).for_each(|bot| fresh.mark(bot));
        assert!(fresh.arena.cells == duel.arena.cells);
        assert_eq!(duel.arena.cells.iter().filter(|&cell| cell & holds::ANY_BOT != 0).count(), 12);
    });
}
