//! The maze: whole if it fits, or else the part round PacMan.

use popwizz_arcade::play::blinks;
use popwizz_pacman::{Carrier, Condition, Ending, EventKind, Game, Ghost, Maze, Pos, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::sprites::{self, Sprite};
use super::theme;
use super::view::{View, spot, spot_of};
use crate::app::{TRACE_SECONDS, Traces};

/// A wall by the sides that it joins: north 1, east 2, south 4, west 8.
const WALLS: [char; 16] =
    ['□', '│', '─', '╰', '│', '│', '╭', '├', '─', '╯', '─', '┴', '╮', '┤', '┬', '┼'];

pub fn draw(game: &Game, maze: &Maze, traces: &Traces, area: Rect, buffer: &mut Buffer) {
    let board = &maze.board;
    let pacman = spot_of(&maze.pacman, game.now());
    // There is a column to spare on each side, for the sprites' edges.
    let (columns, rows) = (board.width * 2 + 1, board.height);
    let (left, top) =
        (scroll(pacman.0 + 1, columns, area.width), scroll(pacman.1, rows, area.height));
    let mut view = View { buffer, area, corner: (left - 1, top) };
    for pos in view.cells().filter(|&pos| is_inside(maze, pos)) {
        if let Some(sprite) = scenery(game, maze, pos) {
            view.put(spot(pos), sprite);
        }
    }
    view.traces(traces);
    let mut ghosts: Vec<&Ghost> = maze.ghosts.iter().collect();
    ghosts.sort_by_key(|ghost| ghost.is_harmful());
    let spots = ghosts.iter().map(|ghost| spot_of(&ghost.actor, game.now()));
    let looks: Vec<_> = spots.zip(ghosts.iter().map(|ghost| look(game, maze, ghost))).collect();
    for &(at, sprite) in &looks {
        view.put(at, sprite);
    }
    // One ghost's spikes must not hide the next one's body.
    for &(at, sprite) in &looks {
        view.put(at, Sprite { signs: [' ', sprite.signs[1], ' '], ..sprite });
    }
    if let Some(rival) = maze.rival() {
        let sprite = look(game, maze, rival);
        view.put(
            spot_of(&rival.actor, game.now()),
            Sprite { signs: ['►', sprite.signs[1], '◄'], ..sprite },
        );
    }
    let sprite = if game.ending() == Some(Ending::Caught) {
        let catch = traces.iter().find(|(event, _)| event.kind == EventKind::Caught);
        sprites::dying(catch.map_or(TRACE_SECONDS, |&(_, age)| age))
    } else if maze.wave().is_some_and(|wave| wave.masks > 0) {
        let bare = sprites::pacman(&maze.pacman, game.now());
        Sprite { signs: ['[', bare.signs[1], ']'], ..bare }
    } else {
        sprites::pacman(&maze.pacman, game.now())
    };
    view.put(pacman, sprite);

    let (width, height) = (i32::from(area.width), i32::from(area.height));
    for (goes_on, sign, x, y) in [
        (top > 0, '▲', width - 1, 0),
        (top + height < rows, '▼', width - 1, height - 1),
        (left > 0, '◄', 0, height / 2),
        (left + width < columns, '►', width - 1, height / 2),
    ] {
        if goes_on {
            view.put((left - 1 + x, top + y), sprites::dot(sign, theme::TEXT));
        }
    }
}

/// Along one axis, the first of `length` places to show: negative to centre what fits.
fn scroll(focus: i32, length: i32, room: u16) -> i32 {
    let room = i32::from(room);
    if length <= room { (length - room) / 2 } else { (focus - room / 2).clamp(0, length - room) }
}

fn is_inside(maze: &Maze, pos: Pos) -> bool {
    (0..maze.board.width).contains(&pos.x) && (0..maze.board.height).contains(&pos.y)
}

fn scenery(game: &Game, maze: &Maze, pos: Pos) -> Option<Sprite> {
    match maze.tile(pos) {
        tile if tile.is(Tile::WALL) => wall(game, maze, pos),
        tile if tile.is(Tile::DOOR) => {
            Some(Sprite { signs: ['-'; 3], ..sprites::dot(' ', theme::PINK) })
        }
        tile if tile.is(Tile::BIG_PACGUM) => Some(sprites::BIG_PACGUM),
        tile if tile.is(Tile::SMALL_PACGUM) => Some(sprites::PACGUM),
        _ => None,
    }
}

/// Thin walls are lines, and thick ones are outlines.
fn wall(game: &Game, maze: &Maze, pos: Pos) -> Option<Sprite> {
    let is_wall = |offset| {
        let other = pos.shifted(offset);
        is_inside(maze, other) && maze.tile(other).is(Tile::WALL)
    };
    let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let joins = sides.map(|(x, y)| {
        let flanks = [(y, x), (-y, -x), (x + y, y + x), (x - y, y - x)];
        is_wall((x, y)) && !flanks.into_iter().all(is_wall)
    });
    let shape = joins.iter().rev().fold(0, |bits, &joined| bits * 2 + usize::from(joined));
    let is_buried = shape == 0 && sides.into_iter().any(is_wall);
    let signs = [' ', WALLS[shape], if joins[1] { '─' } else { ' ' }];
    (!is_buried).then(|| Sprite { signs, ..sprites::dot(' ', theme::walls(game.level())) })
}

fn look(game: &Game, maze: &Maze, ghost: &Ghost) -> Sprite {
    let mut sprite = match ghost.condition {
        Condition::Returning | Condition::Reviving => sprites::EYES,
        _ if ghost.vulnerable && blinks(game, maze) => sprites::RECOVERING,
        _ if ghost.vulnerable => sprites::SCARED,
        Condition::Paralysed => sprites::FROZEN,
        Condition::Active => sprites::ghost(ghost.colour).doing(&ghost.actor),
    };
    if !ghost.is_present() {
        return sprite;
    }
    let carrier = if ghost.vulnerable { Carrier::Panic } else { Carrier::Ghost(ghost.colour) };
    let genes = game.epidemic().map_or(0, |run| run.genes_of(carrier).len());
    if genes > 0 {
        sprite.signs[2] = char::from_digit(genes as u32, 10).unwrap_or('+');
    }
    if maze.patient_zero().is_some_and(|zero| zero.actor.id == ghost.actor.id) {
        sprite.signs[1] = 'Ω';
    }
    sprite
}
