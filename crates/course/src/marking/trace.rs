//! The way that an actor went in a failed game, and the ground round it.

use popwizz_league::LeagueRole;
use popwizz_pacman::prove::Claim;
use popwizz_pacman::{ARENA, EventKind, Game, Ground, Pos, Stage, Tile, district_of};

use super::{Failure, Reason};
use crate::answer::Answer;
use crate::exercise::Test;

/// How far the picture follows an actor out of a practice world, or from its start in the endless one.
const STRAY: (i32, i32) = (3, 24);
/// The most cells along a side of it.
const MAX_SIDE: i32 = 64;

/// What a picture of a failure is drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The cell at the top left.
    pub origin: Pos,
    /// The ground at the end, in the signs of a world's file: `#`, `u`, `.` or a space.
    pub rows: Vec<String>,
    /// The cells that the actor went through, from its start.
    pub path: Vec<Pos>,
}

fn sign(game: &Game, cell: Pos) -> char {
    let [is_wall, is_hole, has_pacgum] = match game.stage() {
        Stage::Maze(maze) => {
            [maze.tile(cell).is(Tile::WALL), false, maze.tile(cell).is(Tile::PACGUM)]
        }
        Stage::Duel(duel) => [duel.arena.is_wall(cell), false, duel.arena.has_pacgum(cell)],
        Stage::Bonus(bonus) => {
            let soil = bonus.soil(district_of(cell));
            [Ground::Obstacle, Ground::Hole, Ground::Pacgum].map(|ground| soil.has(cell, ground))
        }
    };
    let signs = [(is_wall, '#'), (is_hole, 'u'), (has_pacgum, '.')];
    signs.into_iter().find(|sign| sign.0).map_or(' ', |sign| sign.1)
}

/// The first and the last cell to show along one axis, where the ground is `size` cells long.
fn extent(path: &[i32], size: Option<i32>, may_stray: bool) -> (i32, i32) {
    let (start, end) = (path[0], path[path.len() - 1]);
    let (ground, stray) = size.map_or(((start, start), STRAY.1), |size| ((0, size - 1), STRAY.0));
    let stray = if may_stray { stray } else { 0 };
    let (low, high) =
        path.iter().fold(ground, |(low, high), at| (low.min(at - 2), high.max(at + 2)));
    let (low, high) = (low.max(ground.0 - stray), high.min(ground.1 + stray));
    let low = (end - MAX_SIDE / 2).min(high + 1 - MAX_SIDE).max(low);
    (low, high.min(low + MAX_SIDE - 1))
}

impl Trace {
    /// There is none for a failure that has no game.
    pub fn of(failure: &Failure, test: &Test, role: LeagueRole, answer: &Answer) -> Option<Self> {
        let (case, moment) = failure.game.as_ref()?;
        let matchup = case.matchup(test, role, answer);
        let hero = matchup.hero();
        let start = matchup.start(case.seed).game().actor(hero)?.pos;
        let matchup = match failure.reason {
            Reason::Fell { tick, .. } => matchup.within(tick + 1),
            Reason::Late { .. } | Reason::Unproved(Claim::NeverStuck, _) => matchup.within(*moment),
            _ => matchup,
        };
        let ends_in_a_hole = matches!(failure.reason, Reason::Unproved(Claim::NeverFalls, _));
        let mut path = vec![start];
        let watched = matchup.watch(case.seed, false, |log| {
            log.events.drain(..).filter(|event| event.who == hero).all(|event| {
                path.extend(
                    matches!(event.kind, EventKind::Step | EventKind::Fell).then_some(event.at),
                );
                event.kind != EventKind::Fell || !ends_in_a_hole
            })
        });
        path.dedup();
        let game = &watched.game;
        let (size, may_stray) = match game.stage() {
            Stage::Maze(maze) => (Some((maze.board.width, maze.board.height)), false),
            Stage::Duel(_) => (Some(ARENA), false),
            Stage::Bonus(_) => (game.setup().world.as_ref().map(|world| world.size()), true),
        };
        let (xs, ys): (Vec<_>, Vec<_>) = path.iter().map(|cell| (cell.x, cell.y)).unzip();
        let (left, right) = extent(&xs, size.map(|size| size.0), may_stray);
        let (top, bottom) = extent(&ys, size.map(|size| size.1), may_stray);
        let row = |y| (left..=right).map(|x| sign(game, Pos::new(x, y))).collect();
        Some(Self { origin: Pos::new(left, top), rows: (top..=bottom).map(row).collect(), path })
    }
}
