//! What an automaton sees in the maze.

use popwizz_gal::{Category, Direction, Heading, Headings, Verb};

use super::paths::{Paths, Walker};
use super::square::{Sides, Square};
use super::{Board, Ghost, Maze, Tile, Trail, barred};
use crate::actor::{Activity, Actor, Side};
use crate::mind::role::{Effect, Feature, MazePower, maze_effect};
use crate::mind::senses::Senses;
use crate::pos::{Pos, Route, headings_where};
use crate::setup::rules::Rules;
use crate::turn::context::Context;

/// An actor's senses. One is made for each decision, so it holds only what most of them need.
pub(super) struct Sight<'a, const GHOST: bool> {
    maze: &'a mut Maze,
    /// Among the ghosts, if it is one.
    index: usize,
    cell: usize,
    sides: Sides,
}

/// The maze as one actor has it around itself.
#[derive(Clone, Copy)]
struct Scene<'a> {
    board: &'a Board,
    squares: &'a [Square],
    trail: &'a Trail,
    ghosts: &'a [Ghost],
    /// PacMan, if the viewer is a ghost and he is not hidden.
    pacman: Option<&'a Actor>,
    /// The viewer's index, if it is a ghost.
    me: Option<usize>,
    cell: usize,
    walker: Walker,
}

impl<'a> Sight<'a, false> {
    #[inline(always)]
    pub fn of_pacman(maze: &'a mut Maze) -> Self {
        Self::new(maze.pacman.place(), 0, maze)
    }
}

impl<'a> Sight<'a, true> {
    #[inline(always)]
    pub fn of_ghost(maze: &'a mut Maze, index: usize) -> Self {
        Self::new(maze.ghosts[index].actor.place(), index, maze)
    }
}

impl<'a, const GHOST: bool> Sight<'a, GHOST> {
    #[inline(always)]
    fn new(cell: usize, index: usize, maze: &'a mut Maze) -> Self {
        Self { sides: maze.squares[cell].sides, maze, index, cell }
    }

    #[inline(always)]
    fn square(&self) -> &Square {
        &self.maze.squares[self.cell]
    }

    #[inline(always)]
    fn pos(&self) -> Pos {
        self.square().pos()
    }

    #[inline(always)]
    fn me(&self) -> Option<usize> {
        GHOST.then_some(self.index)
    }

    /// PacMan's cell, if the viewer is a ghost and he is not hidden.
    #[inline(always)]
    fn pacman(&self) -> Option<Pos> {
        let pacman = &self.maze.pacman;
        (self.me().is_some() && pacman.activity != Activity::Hiding).then_some(pacman.pos)
    }

    #[inline(always)]
    fn scene(&mut self) -> (Scene<'_>, &mut Paths) {
        let (is_seen, me, cell) = (self.pacman().is_some(), self.me(), self.cell);
        let Maze { board, squares, trail, ghosts, paths, pacman, .. } = &mut *self.maze;
        let pacman = is_seen.then_some(&*pacman);
        (Scene { board, squares, trail, ghosts, pacman, me, cell, walker: Walker::of(me) }, paths)
    }

    #[inline(never)]
    fn actors_around(&mut self, feature: Feature) -> Headings {
        let next = self.square().neighbours();
        let (scene, _) = self.scene();
        let cells = scene.actors(feature).map(|pos| scene.board.index(pos));
        cells.fold(Headings::NONE, |sides, cell| {
            sides | headings_where(|side| next[side as usize] == cell)
        })
    }

    #[inline(never)]
    fn tiles_around(&mut self, feature: Feature) -> Headings {
        let (square, (scene, _)) = (*self.square(), self.scene());
        headings_where(|side| scene.holds(square.next(side), feature))
    }

    #[inline(always)]
    fn dangers_around(&self) -> Headings {
        let (board, pos) = (&*self.maze.board, self.pos());
        let threatened = match self.me() {
            Some(me) => {
                let pacman = self.pacman().filter(|_| self.maze.ghosts[me].vulnerable);
                pacman.map_or(Headings::NONE, |pacman| board.threatened(pos, pacman))
            }
            None => {
                let harmful = self.maze.ghosts.iter().filter(|ghost| ghost.is_harmful());
                let mut sides = Headings::NONE;
                // A fold would not be inlined, and would work `pos`'s part out for each ghost.
                for ghost in harmful {
                    sides = sides | board.threatened(pos, ghost.actor.pos);
                }
                sides
            }
        };
        threatened & self.sides.open()
    }

    #[inline(never)]
    fn nearest_pacgum(&mut self) -> Route {
        let (Scene { board, squares, walker, cell, .. }, paths) = self.scene();
        let is_pacgum = |at: usize| squares[at].tile.is(Tile::PACGUM);
        match paths.has_table() {
            true => paths.nearest_pacgum(board, walker, cell),
            false => paths.search(squares, walker.barred(), cell, is_pacgum).0,
        }
    }

    #[inline(never)]
    fn nearest_of_the_rest(&mut self, feature: Feature) -> Route {
        let (scene @ Scene { board, squares, trail, walker, cell, .. }, paths) = self.scene();
        let has_table = paths.has_table();
        let mut closer = |best: Route, to: usize| match to == cell {
            true => best,
            false => best.or(paths.between(board, squares, walker, (cell, to))),
        };
        match feature {
            Feature::Adversary
            | Feature::Danger
            | Feature::Teammate
            | Feature::SpentPacMan
            | Feature::Crossing => {
                let actors = || scene.actors(feature).map(|pos| board.index(pos));
                if has_table
                    || actors().next().is_none()
                    || walker == Walker::Ghost && feature != Feature::Teammate
                {
                    return actors().fold(Route::NONE, closer);
                }
            }
            Feature::Pen
                if board.doors.is_empty() || has_table && !squares[cell].tile.is(Tile::PEN) =>
            {
                return board.doors.iter().fold(Route::NONE, |best, &door| closer(best, door));
            }
            Feature::BigPacgum => {
                let is_left = |&cell: &usize| squares[cell].tile.is(Tile::BIG_PACGUM);
                let mut left = board.big_pacgums.iter().copied().filter(is_left).peekable();
                if has_table || left.peek().is_none() {
                    return left.fold(Route::NONE, closer);
                }
            }
            Feature::Trail if has_table => {
                let others = trail.cells().filter(|&to| to != cell);
                let route = |to| paths.look_up(board, walker, (cell, to));
                return others.map(route).fold(Route::NONE, Route::or);
            }
            _ => {}
        }
        self.search(feature).0
    }
}

impl<'a> Scene<'a> {
    #[inline]
    fn barred(&self) -> Tile {
        barred(self.walker, self.squares[self.cell].tile)
    }

    /// The cell that PacMan gives this feature to, in the viewer's eyes.
    #[inline]
    fn pacman_as(&self, feature: Feature) -> Option<Pos> {
        let (pacman, viewer) = (self.pacman?, &self.ghosts[self.me?]);
        match feature {
            Feature::Adversary | Feature::PacMan | Feature::Taken => true,
            Feature::Danger => viewer.vulnerable,
            // An actor looks at the tick at which it wakes.
            Feature::SpentPacMan => !pacman.has_power(viewer.actor.wake),
            Feature::Crossing => return Some(self.crossing_ahead_of(pacman)),
            _ => false,
        }
        .then_some(pacman.pos)
    }

    /// The first fork along his corridor, round its bends, or else where that look ends.
    #[cold]
    fn crossing_ahead_of(&self, pacman: &Actor) -> Pos {
        const FURTHEST: usize = 16;
        let (mut square, mut way) = (&self.squares[pacman.place()], pacman.facing);
        for _ in 0..FURTHEST {
            let free = square.sides.free(Walker::PacMan);
            let onward = [way, way.left(), way.right()].into_iter().find(|&it| free.contains(it));
            let Some(onward) = onward else { break };
            (square, way) = (&self.squares[square.next(onward)], onward);
            if square.sides.free(Walker::PacMan).bits().count_ones() > 2 {
                break;
            }
        }
        square.pos()
    }

    /// The cells of the other actors that have this feature in the viewer's eyes.
    #[inline]
    fn actors(&self, feature: Feature) -> impl Iterator<Item = Pos> + use<'a> {
        let me = self.me;
        let ghosts = match (feature, self.walker) {
            (Feature::Adversary | Feature::Danger, Walker::PacMan)
            | (Feature::Teammate, Walker::Ghost)
            | (Feature::Taken, _) => self.ghosts,
            _ => &[],
        };
        let ghosts = ghosts.iter().enumerate().filter(move |&(index, ghost)| {
            let counts =
                if feature == Feature::Danger { ghost.is_harmful() } else { ghost.is_present() };
            counts && Some(index) != me
        });
        ghosts.map(|(_, ghost)| ghost.actor.pos).chain(self.pacman_as(feature))
    }

    #[inline(always)]
    fn holds(&self, cell: usize, feature: Feature) -> bool {
        let tile = self.squares[cell].tile;
        match feature {
            Feature::Free => !tile.is(self.barred()),
            Feature::Obstacle => tile.is(self.barred()),
            Feature::Pacgum => tile.is(Tile::PACGUM),
            Feature::BigPacgum => tile.is(Tile::BIG_PACGUM),
            Feature::Pen => tile.is(Tile::PEN),
            Feature::Trail => self.trail.covers(cell),
            Feature::Tunnel => !tile.is(Tile::WALL) && self.board.is_on_edge(self.board.pos(cell)),
            Feature::Taken => tile.is(self.barred()) || self.has_actor(cell, feature),
            _ => self.has_actor(cell, feature),
        }
    }

    #[inline(always)]
    fn has_actor(&self, cell: usize, feature: Feature) -> bool {
        self.actors(feature).any(|pos| self.board.index(pos) == cell)
    }

    /// For `Cell`, the floor beside a danger is dangerous too.
    #[inline]
    fn threatens(&self, danger: Pos, cell: Pos) -> bool {
        self.board.distance(danger, cell) <= 1
            && !self.squares[self.board.index(cell)].tile.is(Tile::WALL)
    }
}

impl<const GHOST: bool> Senses for Sight<'_, GHOST> {
    type Special = MazePower;

    #[inline(always)]
    fn actor(&mut self) -> &mut Actor {
        self.maze.actor_mut(self.me())
    }

    #[inline]
    fn feature(&self, category: Category) -> Option<Feature> {
        Feature::in_maze(category, self.maze.revision)
    }

    #[inline(always)]
    fn effect(&self, verb: Verb) -> Effect<MazePower> {
        maze_effect(if GHOST { Side::Ghost } else { Side::PacMan }, verb)
    }

    #[inline]
    fn shifted(&self, from: Pos, offset: (i32, i32)) -> Pos {
        self.maze.board.shifted(from, offset)
    }

    #[inline]
    fn reach(&self) -> u32 {
        self.maze.board.width.max(self.maze.board.height) as u32
    }

    #[inline]
    fn has(&mut self, cell: Pos, feature: Feature) -> bool {
        let (scene, _) = self.scene();
        match feature {
            Feature::Danger => scene.actors(feature).any(|danger| scene.threatens(danger, cell)),
            _ => scene.holds(scene.board.index(cell), feature),
        }
    }

    #[inline(always)]
    fn here(&mut self, feature: Feature) -> bool {
        match feature {
            Feature::Pen => self.square().tile.is(Tile::PEN),
            _ => self.has(self.pos(), feature),
        }
    }

    #[inline(always)]
    fn around(&mut self, feature: Feature) -> Headings {
        match feature {
            Feature::Free => self.sides.free(Walker::of(self.me())),
            Feature::Obstacle => !self.sides.free(Walker::of(self.me())),
            Feature::Pacgum => self.sides.pacgums(),
            Feature::BigPacgum | Feature::Tunnel => self.tiles_around(feature),
            Feature::Pen => self.sides.pen(),
            Feature::Trail => {
                let (next, trail) = (self.square().neighbours(), &self.maze.trail);
                let covers = |side: usize| u8::from(trail.covers(next[side])) << side;
                Headings::from_bits(covers(0) | covers(1) | covers(2) | covers(3))
            }
            Feature::Danger => self.dangers_around(),
            Feature::Taken => !self.sides.free(Walker::of(self.me())) | self.actors_around(feature),
            _ => self.actors_around(feature),
        }
    }

    #[inline(always)]
    fn may_be_in_line(&self, feature: Feature, range: u32) -> bool {
        let pos = self.pos();
        let is_in_line = |other: Pos| {
            ((other.x == pos.x) | (other.y == pos.y))
                && self.maze.board.distance(other, pos) <= range
        };
        match (feature, self.me()) {
            (Feature::Adversary | Feature::PacMan, Some(_)) => is_in_line(self.maze.pacman.pos),
            (Feature::Adversary, None) => {
                self.maze.ghosts.iter().any(|ghost| is_in_line(ghost.actor.pos))
            }
            _ => true,
        }
    }

    fn nearest(&mut self, feature: Feature) -> Route {
        self.nearest_at_once(feature).unwrap_or_else(|| match feature {
            Feature::Pacgum => self.nearest_pacgum(),
            _ => self.nearest_of_the_rest(feature),
        })
    }

    #[inline(always)]
    fn nearest_at_once(&mut self, feature: Feature) -> Option<Route> {
        let Maze { board, paths, pacman, .. } = &*self.maze;
        let is_in_sight = self.pacman().is_some() && pacman.place() != self.cell;
        let pacgums = self.sides.pacgums();
        Some(match feature {
            Feature::PacMan if is_in_sight => board.beeline(self.pos(), pacman.pos),
            Feature::PacMan => Route::NONE,
            Feature::Adversary if is_in_sight && paths.has_table() => {
                paths.look_up(board, Walker::Ghost, (self.cell, pacman.place()))
            }
            // In a maze one cell wide or high, an actor is its own neighbour.
            Feature::Pacgum if !pacgums.is_empty() && board.width.min(board.height) > 1 => {
                Route::new(1, pacgums)
            }
            _ => return None,
        })
    }

    fn search(&mut self, feature: Feature) -> (Route, Pos) {
        let (scene, paths) = self.scene();
        let through_walls = matches!(feature, Feature::PacMan | Feature::Obstacle);
        let barred = if through_walls { Tile::FLOOR } else { scene.walker.barred() };
        let wanted = |cell| scene.holds(cell, feature);
        let (route, cell) = paths.search(scene.squares, barred, scene.cell, wanted);
        (route, scene.board.pos(cell))
    }

    fn has_stuff(&self) -> bool {
        false
    }

    #[inline(always)]
    fn can_walk(&mut self, heading: Heading) -> bool {
        self.around(Feature::Free).contains(heading)
    }

    #[inline(always)]
    fn pace(&mut self, rules: &Rules) -> (&mut Actor, u32) {
        self.maze.pace(self.me(), rules)
    }

    fn is_able(&self, _: Effect<MazePower>) -> bool {
        true
    }

    fn use_special(
        &mut self,
        power: MazePower,
        direction: Direction,
        context: &mut Context,
    ) -> bool {
        self.maze.use_power(self.me(), power, direction, context)
    }

    fn end(&mut self, context: &mut Context) {
        self.maze.end(self.me(), context);
    }
}

#[cfg(test)]
mod tests {
    use super::Sight;
    use crate::game::Stage;
    use crate::maze::Board;
    use crate::mind::twins::{at_many_moments, check, restless};
    use crate::setup::Phase;

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let street = |row: &str| row.repeat(12) + "\n";
        let too_large_for_a_table =
            "P.oGGG#.\n".to_owned() + &[street("##.###"), street("..o...")].concat().repeat(15);
        let pen_with_two_doors = "P.......\n.#####.#\n.-GGG-.o\n.#####.#";
        let mazes = [
            None,
            Some(&*too_large_for_a_table),
            Some("P.G#.o G.."),
            Some(pen_with_two_doors),
            Some("P#\n..\no#\nG.\n.."),
        ];
        let mut most_walls_broken = 0;
        for maze in mazes {
            let mut setup = restless(Phase::Maze);
            maze.inspect(|text| setup.set_maze(Board::read("maze", text).unwrap()));
            at_many_moments(setup, |stage| {
                let Stage::Maze(maze) = stage else { unreachable!() };
                most_walls_broken = most_walls_broken.max(maze.walls_broken);
                check(Sight::of_pacman(maze));
                (0..maze.ghosts.len()).for_each(|index| check(Sight::of_ghost(maze, index)));
            });
        }
        assert!(most_walls_broken > 30, "the table must be mended, then given up");
    }
}
