//! Reading maze files and practice worlds.

use popwizz_gal::Heading;

use crate::pos::Pos;

/// The most cells along a side of a maze or of a practice world.
pub const MAX_SIDE: usize = 256;
/// The most ghosts in a file, and the most bots in a file or in PacMan's hand.
pub const MAX_CROWD: usize = 64;

/// A bot that starts facing each heading. `B` is the same as `>`.
pub(crate) const BOT_SIGNS: [char; 4] = ['^', '>', 'v', '<'];
/// The signs that only a practice world may have.
pub const WORLD_SIGNS: [char; 7] = ['u', 'U', 'B', '^', '>', 'v', '<'];

/// Why a maze or a practice world is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapError {
    /// The line at fault, from 1.
    pub line: usize,
    /// The column at fault, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: MapFault,
}

/// What is wrong with a maze or a practice world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum MapFault {
    UnknownCharacter(char),
    /// A hole or a bot, in a maze.
    OnlyInWorlds(char),
    NoPacMan,
    /// It has the four numbered starts of CS188's capture the flag, and none for PacMan.
    CaptureLayout,
    SecondPacMan,
    NoPacgum,
    UnreachablePacgum,
    TooLarge,
    TooManyGhosts,
    TooManyBots,
}

impl MapFault {
    /// Whether one cell is at fault, rather than the whole.
    pub fn is_in_one_place(self) -> bool {
        !matches!(self, Self::NoPacMan | Self::CaptureLayout | Self::NoPacgum)
    }

    pub(crate) fn at(self, cell: Pos) -> MapError {
        MapError { line: cell.y as usize + 1, column: cell.x as usize + 1, cause: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Floor,
    Wall,
    Pacgum,
    BigPacgum,
    Door,
    Hole,
}

/// A file's cells, before they get the meaning of a maze or of a world.
#[derive(Debug)]
pub(crate) struct MapFile {
    pub width: usize,
    pub height: usize,
    /// Row after row.
    pub marks: Vec<Mark>,
    pub pacman: Pos,
    pub ghosts: Vec<Pos>,
    pub bots: Vec<(Pos, Heading)>,
}

impl MapFile {
    pub fn read(text: &str, is_world: bool) -> Result<Self, MapError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // The editor says what the file is in a comment under the last row.
        let text = text.split("\n//").next().unwrap_or("");
        let last_row_ends = text.trim_end().len();
        let end = text[last_row_ends..].find('\n').map_or(text.len(), |n| last_row_ends + n);
        let lines = text[..end].split('\n');
        let walled_width = walled_width(lines.clone());
        let mut rows = Vec::new();
        let (mut pacman, mut ghosts, mut bots) = (None, Vec::new(), Vec::new());
        for (y, line) in lines.enumerate() {
            if y == MAX_SIDE {
                return Err(MapFault::TooLarge.at(Pos::new(0, y as i32)));
            }
            let mut row = Vec::new();
            for (x, character) in line.chars().take(walled_width.unwrap_or(usize::MAX)).enumerate()
            {
                let cell = Pos::new(x as i32, y as i32);
                let refuse = |fault: MapFault| Err(fault.at(cell));
                match character {
                    _ if x == MAX_SIDE => return refuse(MapFault::TooLarge),
                    _ if !is_world && WORLD_SIGNS.contains(&character) => {
                        return refuse(MapFault::OnlyInWorlds(character));
                    }
                    'P' if pacman.is_some() => return refuse(MapFault::SecondPacMan),
                    'P' => pacman = Some(cell),
                    _ if let Some(facing) = bot_facing(character) => match bots.len() {
                        MAX_CROWD => return refuse(MapFault::TooManyBots),
                        _ => bots.push((cell, facing)),
                    },
                    'G' | 'U' | '0'..='9' if ghosts.len() == MAX_CROWD => {
                        return refuse(MapFault::TooManyGhosts);
                    }
                    'G' | 'U' | '0'..='9' => ghosts.push(cell),
                    _ => {}
                }
                row.push(mark(character).ok_or(MapFault::UnknownCharacter(character).at(cell))?);
            }
            rows.push(row);
        }
        let is_for_teams = ('1'..='4').all(|start| text.contains(start));
        let lack = if is_for_teams { MapFault::CaptureLayout } else { MapFault::NoPacMan };
        let pacman = pacman.ok_or(lack.at(Pos::default()))?;
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        rows.iter_mut().for_each(|row| row.resize(width, Mark::Floor));
        Ok(Self { width, height, marks: rows.concat(), pacman, ghosts, bots })
    }

    pub fn cells(&self) -> impl Iterator<Item = (Pos, Mark)> {
        let cell =
            |index: usize| Pos::new((index % self.width) as i32, (index / self.width) as i32);
        self.marks.iter().enumerate().map(move |(index, &mark)| (cell(index), mark))
    }
}

/// The columns up to the last one drawn, if that has a wall. Spaces beyond it were typed by
/// accident, and would open an unseen corridor outside the maze.
fn walled_width<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    let ends =
        lines.map(str::trim_end).map(|line| (line.chars().count(), line.ends_with(['#', '%'])));
    ends.max().filter(|&(_, is_wall)| is_wall).map(|(width, _)| width)
}

pub(crate) fn bot_facing(character: char) -> Option<Heading> {
    let sign = if character == 'B' { '>' } else { character };
    Heading::ALL.into_iter().find(|&heading| BOT_SIGNS[heading as usize] == sign)
}

fn mark(character: char) -> Option<Mark> {
    Some(match character {
        '#' | '%' => Mark::Wall,
        '.' => Mark::Pacgum,
        'o' => Mark::BigPacgum,
        '-' => Mark::Door,
        'u' | 'U' => Mark::Hole,
        ' ' | '\u{a0}' | '\u{202f}' | 'P' | 'G' | '0'..='9' => Mark::Floor,
        _ if bot_facing(character).is_some() => Mark::Floor,
        _ => return None,
    })
}
