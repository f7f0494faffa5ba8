//! A maze or a practice world as it is drawn: the signs of its file.

use popwizz_pacman::{Board, MAX_SIDE, MapError, Pos, Practice};
use serde::{Deserialize, Serialize};

use crate::core::file::plain;

/// The least that can be resized: a border, and a line within it.
pub const MIN_SIDE: usize = 3;
/// A bot's signs, in the order in which it turns.
const BOTS: [char; 4] = ['B', 'v', '<', '^'];

/// Rows of one length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Grid {
    /// Whether it is a practice world, rather than a maze.
    pub is_world: bool,
    rows: Vec<Vec<char>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    is_world: bool,
    rows: Vec<String>,
}

impl From<Stored> for Grid {
    fn from(Stored { is_world, rows }: Stored) -> Self {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let (width, height) =
            (width.clamp(MIN_SIDE, MAX_SIDE), rows.len().clamp(MIN_SIDE, MAX_SIDE));
        let sign = |sign| match sign {
            '%' => '#',
            '>' => 'B',
            '0'..='9' => 'G',
            _ if sign.is_whitespace() => ' ',
            _ => sign,
        };
        let row = |y: usize| {
            let signs = rows.get(y).map_or("", String::as_str).chars().map(sign);
            signs.chain(std::iter::repeat(' ')).take(width).collect()
        };
        Self { is_world, rows: (0..height).map(row).collect() }
    }
}

impl From<Grid> for Stored {
    fn from(Grid { is_world, rows }: Grid) -> Self {
        Self { is_world, rows: rows.iter().map(String::from_iter).collect() }
    }
}

/// What a copy of a cell holds: PacMan and bots are not repeated.
fn ground(sign: char) -> char {
    if sign == 'P' || BOTS.contains(&sign) { ' ' } else { sign }
}

/// Lines come and go just inside the last one, so that a border stays a border.
fn resize<T>(lines: &mut Vec<T>, count: usize, copy: impl Fn(&T) -> T) {
    let last = lines.pop();
    lines.truncate(count - 1);
    while lines.len() < count - 1 {
        lines.push(copy(&lines[lines.len() - 1]));
    }
    lines.extend(last);
}

impl Grid {
    /// The grid of a file's text, which may end with a label.
    pub fn new(text: &str, is_world: bool) -> Self {
        let text = plain(text);
        let rows = text
            .split("\n//")
            .next()
            .unwrap_or("")
            .trim_end()
            .lines()
            .map(|row| row.trim_end().to_owned())
            .collect();
        Stored { is_world, rows }.into()
    }

    /// Its columns and its rows.
    pub fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    /// Each cell and its sign.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, char)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &sign)| (Pos::new(x, y), sign)))
    }

    /// The signs that can be painted on it.
    pub fn brushes(&self) -> &'static [char] {
        if self.is_world {
            &['#', '.', ' ', 'u', 'G', 'P', 'B']
        } else {
            &['#', '.', ' ', 'o', 'G', 'P', '-']
        }
    }

    /// The first row that is mirrored: PacMan may have one to himself, above a practice world.
    pub fn top(&self) -> usize {
        usize::from(self.is_world && String::from_iter(&self.rows[0]).trim() == "P")
    }

    /// Whether it is a practice world in which no bot is placed.
    pub fn lacks_bot(&self) -> bool {
        self.is_world && !self.cells().any(|(_, sign)| BOTS.contains(&sign))
    }

    /// Its file.
    pub fn text(&self) -> String {
        self.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    /// The size that the game reads its file as, which leaves out blank lines at its edges.
    pub(super) fn check(&self) -> Result<(i32, i32), MapError> {
        match self.is_world {
            true => Practice::read("", &self.text())
                .map(|_| (self.size().0 as i32, self.size().1 as i32)),
            false => Board::read("", &self.text()).map(|board| (board.width, board.height)),
        }
    }

    /// PacMan moves, and a bot that is painted again turns. `mirrors` are left to right, and top to bottom.
    pub(super) fn paint(&mut self, cell: Pos, brush: char, mirrors: [bool; 2]) {
        let ((width, height), (x, y)) = (self.size(), (cell.x as usize, cell.y as usize));
        let Some(&old) = self.rows.get(y).and_then(|row| row.get(x)) else { return };
        if brush == 'P' {
            self.rows
                .iter_mut()
                .flatten()
                .filter(|sign| **sign == 'P')
                .for_each(|sign| *sign = ' ');
        } else if brush != 'B' {
            let (other_x, other_y) = (
                if mirrors[0] { width - 1 - x } else { x },
                if mirrors[1] && y >= self.top() { self.top() + height - 1 - y } else { y },
            );
            [(other_x, y), (x, other_y), (other_x, other_y)]
                .into_iter()
                .for_each(|it| self.reflect(it, brush));
        }
        let facing = BOTS.iter().position(|&bot| bot == old).filter(|_| brush == 'B');
        self.rows[y][x] = facing.map_or(brush, |facing| BOTS[(facing + 1) % BOTS.len()]);
    }

    /// A reflection spares PacMan and bots.
    fn reflect(&mut self, (x, y): (usize, usize), sign: char) {
        if ground(self.rows[y][x]) == self.rows[y][x] {
            self.rows[y][x] = ground(sign);
        }
    }

    /// Copies the left half to the right, or else the top half down.
    pub(super) fn mirror(&mut self, is_across: bool) {
        let ((width, height), top) = (self.size(), self.top());
        let (columns, end) =
            if is_across { (width / 2, height) } else { (width, (top + height) / 2) };
        for (x, y) in (top..end).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let other = if is_across { (width - 1 - x, y) } else { (x, top + height - 1 - y) };
            self.reflect(other, self.rows[y][x]);
        }
    }

    pub(super) fn resize(&mut self, (width, height): (usize, usize)) {
        let copy = |&sign: &char| if "#.".contains(sign) { sign } else { ' ' };
        self.rows.iter_mut().for_each(|row| resize(row, width.clamp(MIN_SIDE, MAX_SIDE), copy));
        resize(&mut self.rows, height.clamp(MIN_SIDE, MAX_SIDE), |row| {
            row.iter().map(copy).collect()
        });
    }
}
