//! What an automaton sees in the maze.

use popwizz_gal::{Category, Headings};

use super::paths::{Paths, Walker};
use super::{Board, Ghost, Maze, Tile, Trail, barred};
use crate::mind::Senses;
use crate::pos::{Route, headings_where};
use crate::role::Feature;
use crate::{Activity, Actor, Pos};

/// With no more pacgums than this, looking each up in the table beats a search.
const FEW_PACGUMS: u32 = 40;

pub(super) struct Sight<'a> {
    scene: Scene<'a>,
    paths: &'a mut Paths,
}

/// The maze as one actor has it around itself.
struct Scene<'a> {
    board: &'a Board,
    tiles: &'a [Tile],
    trail: &'a Trail,
    ghosts: &'a [Ghost],
    pacgums_left: u32,
    /// PacMan's cell, if the viewer is a ghost and he is not hidden.
    pacman: Option<Pos>,
    /// The viewer's index, if it is a ghost.
    me: Option<usize>,
    pos: Pos,
    cell: usize,
    walker: Walker,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn of(maze: &'a mut Maze, me: Option<usize>) -> (&'a Actor, Self) {
        let actor = me.map_or(&maze.pacman, |index| &maze.ghosts[index].actor);
        let sees_pacman = me.is_some() && maze.pacman.activity != Activity::Hiding;
        let scene = Scene {
            board: &maze.board,
            tiles: &maze.tiles,
            trail: &maze.trail,
            ghosts: &maze.ghosts,
            pacgums_left: maze.pacgums_left,
            pacman: sees_pacman.then_some(maze.pacman.pos),
            me,
            pos: actor.pos,
            cell: maze.board.index(actor.pos),
            walker: if me.is_some() { Walker::Ghost } else { Walker::PacMan },
        };
        (actor, Self { scene, paths: &mut maze.paths })
    }

    #[inline]
    fn route_to(&mut self, to: usize) -> Route {
        let Scene { board, tiles, walker, cell, .. } = self.scene;
        if to == cell { Route::NONE } else { self.paths.between(board, tiles, walker, (cell, to)) }
    }

    #[inline]
    fn nearest_of(&mut self, cells: impl Iterator<Item = usize>) -> Route {
        cells.fold(Route::NONE, |best, cell| best.or(self.route_to(cell)))
    }
}

impl<'a> Scene<'a> {
    #[inline]
    fn barred(&self) -> Tile {
        barred(self.walker, self.tiles[self.cell])
    }

    /// PacMan's cell, if he has this feature in the viewer's eyes.
    #[inline]
    fn pacman_as(&self, feature: Feature) -> Option<Pos> {
        self.pacman.filter(|_| match feature {
            Feature::Adversary | Feature::PacMan | Feature::Taken => true,
            Feature::Danger => self.me.is_some_and(|index| self.ghosts[index].vulnerable),
            _ => false,
        })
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
        let tile = self.tiles[cell];
        let actor_there = || self.actors(feature).any(|pos| self.board.index(pos) == cell);
        match feature {
            Feature::Free => !tile.is(self.barred()),
            Feature::Obstacle => tile.is(self.barred()),
            Feature::Pacgum => tile.is(Tile::PACGUM),
            Feature::Pen => tile.is(Tile::PEN),
            Feature::Trail => self.trail.covers(cell),
            Feature::Taken => tile.is(self.barred()) || actor_there(),
            _ => actor_there(),
        }
    }

    /// For `Cell`, the floor beside a danger is dangerous too.
    #[inline]
    fn threatens(&self, danger: Pos, cell: Pos) -> bool {
        self.board.distance(danger, cell) <= 1 && !self.tiles[self.board.index(cell)].is(Tile::WALL)
    }

    #[inline(always)]
    fn around(&self, feature: Feature) -> Headings {
        let neighbours = self.board.neighbours[self.cell];
        headings_where(|heading| self.holds(usize::from(neighbours[heading as usize]), feature))
    }
}

impl Senses for Sight<'_> {
    #[inline]
    fn feature(category: Category) -> Option<Feature> {
        Feature::in_maze(category)
    }

    #[inline]
    fn shifted(&self, from: Pos, offset: (i32, i32)) -> Pos {
        self.scene.board.shifted(from, offset)
    }

    #[inline]
    fn reach(&self) -> u32 {
        self.scene.board.width.max(self.scene.board.height) as u32
    }

    #[inline]
    fn has(&mut self, cell: Pos, feature: Feature) -> bool {
        let scene = &self.scene;
        match feature {
            Feature::Danger => scene.actors(feature).any(|danger| scene.threatens(danger, cell)),
            _ => scene.holds(scene.board.index(cell), feature),
        }
    }

    #[inline]
    fn around(&mut self, feature: Feature) -> Headings {
        let scene @ &Scene { board, pos, .. } = &self.scene;
        match feature {
            // Spelled out so that each is compiled without the test of the feature.
            Feature::Free => scene.around(Feature::Free),
            Feature::Pacgum => scene.around(Feature::Pacgum),
            Feature::Pen => scene.around(Feature::Pen),
            Feature::Trail => scene.around(Feature::Trail),
            Feature::Danger => scene
                .actors(Feature::Danger)
                .filter(|&danger| board.distance(danger, pos) <= 2)
                .map(|danger| headings_where(|side| scene.threatens(danger, board.next(pos, side))))
                .fold(Headings::NONE, |all, sides| all | sides),
            _ => scene.around(feature),
        }
    }

    #[inline]
    fn nearest(&mut self, feature: Feature) -> Route {
        let Scene { board, tiles, pos, cell, walker, pacgums_left, .. } = self.scene;
        match (feature, walker) {
            (Feature::PacMan, _) => {
                let elsewhere = self.scene.pacman.filter(|&pacman| pacman != pos);
                return elsewhere.map_or(Route::NONE, |pacman| board.beeline(pos, pacman));
            }
            (Feature::Adversary | Feature::Danger, Walker::Ghost) => {
                let pacman = self.scene.pacman_as(feature);
                return pacman.map_or(Route::NONE, |pacman| self.route_to(board.index(pacman)));
            }
            (Feature::Adversary | Feature::Danger | Feature::Teammate, _) => {
                let mut actors = self.scene.actors(feature).map(|pos| board.index(pos));
                if self.paths.has_table() {
                    return self.nearest_of(actors);
                } else if actors.next().is_none() {
                    return Route::NONE;
                }
            }
            (Feature::Pen, _) if board.doors.is_empty() => return Route::NONE,
            (Feature::Pen, _) if self.paths.has_table() && !tiles[cell].is(Tile::PEN) => {
                return self.nearest_of(board.doors.iter().copied());
            }
            (Feature::Pacgum, _) => {
                let adjacent = self.scene.around(Feature::Pacgum);
                if !adjacent.is_empty() && !tiles[cell].is(Tile::PACGUM) {
                    return Route::new(1, adjacent);
                } else if pacgums_left <= FEW_PACGUMS && self.paths.has_table() {
                    return self
                        .nearest_of((0..tiles.len()).filter(|&at| tiles[at].is(Tile::PACGUM)));
                }
                let is_pacgum = |at: usize| tiles[at].is(Tile::PACGUM);
                return self.paths.search(board, tiles, walker.barred(), cell, is_pacgum).0;
            }
            _ => {}
        }
        self.search(feature).0
    }

    fn search(&mut self, feature: Feature) -> (Route, Pos) {
        let scene = &self.scene;
        let through_walls = matches!(feature, Feature::PacMan | Feature::Obstacle);
        let barred = if through_walls { Tile::FLOOR } else { scene.walker.barred() };
        let wanted = |cell| scene.holds(cell, feature);
        let (route, cell) = self.paths.search(scene.board, scene.tiles, barred, scene.cell, wanted);
        (route, scene.board.pos(cell))
    }

    fn holds_bot(&self) -> bool {
        false
    }
}
