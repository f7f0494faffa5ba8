//! The way that an actor went in a failed game, and the ground round it.

use popwizz_league::LeagueRole;
use popwizz_pacman::{ARENA, ActorId, Log, Pos, Side, Stage, TeamSide, Tick};

use super::replay::sign;
use super::{Failure, Reason};
use crate::answer::Answer;
use crate::exercise::{LONGEST_GAME, Test};
use crate::regular::Corridor;

/// How far the picture follows an actor out of a practice world, or from its start in the endless one.
const STRAY: (i32, i32) = (3, 24);
/// The most cells along a side of it.
const MAX_SIDE: i32 = 80;

/// What a picture of a failure is drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The ticks that have been played.
    pub tick: Tick,
    /// The cell at the top left.
    pub origin: Pos,
    /// The ground by then, in the signs of a world's file: `#`, `u`, `.` or a space.
    pub rows: Vec<String>,
    /// The actor that it follows, if that is one of several.
    pub who: Option<ActorId>,
    /// The cells that the actor went through from its start, in each of PacMan's lives. Two that
    /// are far apart are on opposite edges of a maze.
    pub paths: Vec<Vec<Pos>>,
    /// The cell where it goes wrong, if that is one cell.
    pub mark: Option<Pos>,
    /// Where PacMan is by then. A duel has two.
    pub pacmen: Vec<Pos>,
    /// Where the ghosts are.
    pub ghosts: Vec<Pos>,
    /// The word that is being read, if any.
    pub corridor: Option<Corridor>,
}

/// The first and the last cell to show along one axis, where the ground is `size` cells long. They
/// hold `mark`, and the start if it is not too far from that.
fn extent(path: &[i32], mark: i32, size: Option<i32>, may_stray: bool) -> (i32, i32) {
    let start = path[0];
    let (ground, stray) = size.map_or(((start, start), STRAY.1), |size| ((0, size - 1), STRAY.0));
    let margin = if may_stray { 2 } else { 0 };
    let stray = if may_stray { stray } else { 0 };
    let (low, high) =
        path.iter().fold(ground, |(low, high), at| (low.min(at - 2), high.max(at + 2)));
    let low = low.max(ground.0 - stray).min(mark - margin);
    let high = high.min(ground.1 + stray).max(mark + margin);
    let middle = start.midpoint(mark).clamp(mark + 3 - MAX_SIDE / 2, mark - 3 + MAX_SIDE / 2);
    let low = (middle - MAX_SIDE / 2).min(high + 1 - MAX_SIDE).max(low);
    (low, high.min(low + MAX_SIDE - 1))
}

impl Trace {
    /// Whether that cell is in the picture.
    pub fn shows(&self, at: Pos) -> bool {
        let (x, y) = (at.x - self.origin.x, at.y - self.origin.y);
        (0..self.rows[0].len() as i32).contains(&x) && (0..self.rows.len() as i32).contains(&y)
    }

    /// Whether the start is in the picture, which is of the mark if both do not fit.
    pub fn shows_start(&self) -> bool {
        self.shows(self.paths[0][0])
    }

    /// There is none for a failure that has no game.
    pub fn of(failure: &Failure, test: &Test, role: LeagueRole, answer: &Answer) -> Option<Self> {
        let (case, story) = (&failure.game.as_ref()?.0, failure.story.as_ref());
        let matchup = case.matchup(test, role, answer);
        let end = match failure.reason {
            Reason::Late { most, .. } => most,
            _ => story.map_or(LONGEST_GAME, |story| story.end),
        };
        let tick = matchup.clone().within(end).watch(case.seed, false, |_| true).game.now();
        let who = story.map_or(matchup.hero(), |story| story.who);
        let start = matchup.start(case.seed);
        let mut game = start.game().clone();
        let mut paths = vec![vec![game.actor(who)?.pos]];
        while game.now() < tick {
            if game.ending().is_some() {
                game.proceed();
                paths.push(Vec::from_iter(game.actor(who).map(|it| it.pos)));
            }
            game.run(game.now() + 1, &mut Log::default());
            let (path, at) = (paths.last_mut()?, game.actor(who).map(|it| it.pos));
            path.extend(at.filter(|at| Some(at) != path.last()));
        }
        let (size, may_stray) = match game.stage() {
            Stage::Maze(maze) => (Some((maze.board.width, maze.board.height)), false),
            Stage::Duel(_) => (Some(ARENA), false),
            Stage::Bonus(_) => (game.setup().world.as_ref().map(|world| world.size()), true),
        };
        let mark = story.and_then(|story| story.mark);
        let (xs, ys): (Vec<_>, Vec<_>) =
            paths.iter().flatten().map(|cell| (cell.x, cell.y)).unzip();
        let centre = mark.unwrap_or(paths[0][0]);
        let (left, right) = extent(&xs, centre.x, size.map(|size| size.0), may_stray);
        let (top, bottom) = extent(&ys, centre.y, size.map(|size| size.1), may_stray);
        let is_shown = |at: &Pos| (left..=right).contains(&at.x) && (top..=bottom).contains(&at.y);
        let pacmen = match game.duel() {
            Some(duel) => TeamSide::BOTH.map(|team| duel.arena.home(team)).into(),
            None => Vec::from_iter(game.actor(ActorId::PACMAN).map(|it| it.pos)),
        };
        let ghosts = game.actors().into_iter().filter(|it| it.id.side == Side::Ghost);
        // A word is shown whole, with the letters that have been eaten.
        let ground = if case.corridor.is_some() { start.game() } else { &game };
        let row = |y| (left..=right).map(|x| sign(ground, Pos::new(x, y))).collect();
        Some(Self {
            tick,
            origin: Pos::new(left, top),
            rows: (top..=bottom).map(row).collect(),
            who: story.filter(|story| story.has_others).map(|story| story.who),
            paths,
            mark,
            pacmen: pacmen.into_iter().filter(is_shown).collect(),
            ghosts: ghosts.map(|it| it.pos).filter(is_shown).collect(),
            corridor: case.corridor.clone(),
        })
    }
}
