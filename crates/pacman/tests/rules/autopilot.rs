use std::collections::BTreeSet;

use popwizz_gal::Heading;
use popwizz_pacman::{Board, EventKind, MAX_SIDE, Outcome, Phase, Pos, Stage};
use proptest::prelude::*;

use crate::harness::{Case, maze, world};
use crate::properties::{any_maze, seeded};

/// Each walk to the nearest pacgum crosses the maze once at most.
#[track_caller]
fn clears(text: &str) {
    let mut case = Case::new(Phase::Maze).autopilot();
    case.setup.set_maze(Board::read("maze", text).unwrap());
    let steps = text.len() as u64 * text.matches(['.', 'o']).count() as u64;
    let game = case.play((8 * steps).min(2_000_000) as u32).game;
    assert_eq!((game.outcome(), game.lives()), (Some(Outcome::Cleared), 3), "\n{text}");
}

/// A maze with one walk between any two cells, so all dead ends, and `fill` along its corridors.
fn tree(side: usize, turns: &[usize], fill: &[char]) -> String {
    let mut rows = vec![vec!['#'; 2 * side + 1]; 2 * side + 1];
    let (mut path, mut turns, mut fill) =
        (vec![(1usize, 1usize)], turns.iter().cycle(), fill.iter().cycle());
    rows[1][1] = 'P';
    while let Some(&(x, y)) = path.last() {
        let mut ways = vec![(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
        ways.retain(|&(x, y)| x < 2 * side && y < 2 * side && rows[y][x] == '#');
        let Some(&(to_x, to_y)) = ways.get(turns.next().unwrap() % ways.len().max(1)) else {
            path.pop();
            continue;
        };
        rows[(y + to_y) / 2][(x + to_x) / 2] = *fill.next().unwrap();
        rows[to_y][to_x] = *fill.next().unwrap();
        path.push((to_x, to_y));
    }
    rows[2 * side - 1][2 * side - 1] = '.';
    rows.iter().map(|row| String::from_iter(row) + "\n").collect()
}

#[test]
fn it_goes_straight_down_a_dead_end() {
    maze("#.    P#").autopilot().play(100).check("cleared", &["36 cleared pacman 1,1"]);
}

#[test]
fn it_clears_odd_shapes_and_pays_no_heed_to_a_ghost_that_is_walled_in() {
    for rows in [
        "P.",
        "P/ /o/ /.",
        "P /#.",
        "#######/#. P o#/#######",
        "#######/#P- -.#/# ### #/#     #/#######",
        "#########/#.#P#G#.#/# # ### #/#  o    #/#########",
    ] {
        clears(&rows.replace('/', "\n"));
    }
}

#[test]
fn it_clears_the_largest_maze_with_no_wall() {
    let mut rows = vec![" ".repeat(MAX_SIDE - 1) + "."; MAX_SIDE];
    rows[100].replace_range(128..129, "P");
    rows[200].replace_range(60..61, "o");
    clears(&rows.join("\n"));
}

#[test]
fn it_enters_a_dead_end_only_while_there_is_time_to_leave() {
    let eats_first = |rows| {
        let played = maze(rows).autopilot().ghosts("Closest(A, d) ? Move(d)").play(30);
        let first = played.log.events.iter().find(|event| event.kind == EventKind::Pacgum);
        first.is_some_and(|event| event.at == Pos::new(9, 3))
    };
    let below = "######### ###########/#########.###########/#####################";
    let [far, near] = ["#G       P         .#", "#     G  P         .#"]
        .map(|row| format!("{}/{row}/{below}", "#".repeat(21)));
    assert_eq!([eats_first(&far), eats_first(&near)], [true, false]);
}

#[test]
fn it_drops_every_bot_however_rough_the_ground() {
    let mut case = Case::new(Phase::Bonus).autopilot();
    (case.setup.rules.obstacles, case.setup.rules.holes) = (300, 300);
    case.setup.rules.bonus_time = 3600;
    let played = case.play(3600);
    let Stage::Bonus(bonus) = played.game.stage() else { panic!() };
    assert_eq!(bonus.bots_dropped, 4);
}

#[test]
fn it_keeps_finding_pacgums_in_a_very_long_bonus_phase() {
    let mut case = Case::new(Phase::Bonus).autopilot();
    let rules = &mut case.setup.rules;
    (rules.bonus_time, rules.free_bots, rules.field_ghosts) = (2_500_000, 0, 0);
    let played = case.play(2_400_000);
    let before = played.game.pacman().pacgums;
    assert!(played.until(2_500_000).game.pacman().pacgums > before + 1000);
}

#[test]
fn it_stands_still_with_nothing_in_reach_until_a_way_opens() {
    world("P ###/  #.#/  ###").autopilot().play(500).check("step", &[]);
    // The bot pushes the cage's west wall away.
    let opened = world("P   # /   #.#/   B# ").bot("Wait ; Wizz(N)").autopilot().play(500);
    assert_eq!(opened.game.pacman().pacgums, 1);
}

/// The steps to the pacgum of a practice world, by plain search.
fn walk(cells: &[char], width: usize) -> Option<u64> {
    let at = |cell: Pos| match (usize::try_from(cell.x), usize::try_from(cell.y)) {
        (Ok(x), Ok(y)) if x < width => cells.get(y * width + x).copied().unwrap_or(' '),
        _ => ' ',
    };
    let mut seen = BTreeSet::from([Pos::default()]);
    let mut edge = vec![Pos::default()];
    (1..64).find(|_| {
        edge = edge.iter().flat_map(|cell| Heading::ALL.map(|way| cell.next(way))).collect();
        edge.retain(|&cell| !"#u".contains(at(cell)) && seen.insert(cell));
        edge.iter().any(|&cell| at(cell) == '.')
    })
}

fn chars(list: &str, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<char>> + use<> {
    prop::collection::vec(prop::sample::select(Vec::from_iter(list.chars())), count)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_clears_any_jumble_of_walls_and_doors_that_has_no_ghost(board in any_maze()) {
        prop_assume!(board.is_some());
        clears(&board.unwrap().text.replace('G', " "));
    }

    #[test]
    fn it_clears_any_maze_of_dead_ends(side in 2..28usize, turns in prop::collection::vec(0..12usize, 40), fill in chars("      ..o", 1..40)) {
        clears(&tree(side, &turns, &fill));
    }

    #[test]
    fn it_takes_a_shortest_walk_in_a_practice_world(mut cells in chars("      ##u", 2..1200), width in 5..50usize) {
        cells[0] = 'P';
        *cells.last_mut().unwrap() = '.';
        let rows: Vec<_> = cells.chunks(width).map(String::from_iter).collect();
        let game = world(&rows.join("/")).autopilot().play(600).game;
        let expected = walk(&cells, width).map_or((0, 0), |steps| (steps, 1));
        prop_assert_eq!((game.steps(), game.pacman().pacgums), expected);
    }
}
