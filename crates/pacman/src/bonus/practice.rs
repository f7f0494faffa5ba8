//! A practice world: a known puzzle in place of the generator.

use super::terrain::{Ground, Terrain};
use crate::pos::Pos;
use crate::setup::map::{MapError, MapFile, Mark};

/// A practice world's file, checked.
#[derive(Debug)]
pub struct Practice {
    /// The file's name.
    pub name: String,
    /// The file's text.
    pub text: String,
    pub(crate) map: MapFile,
}

impl PartialEq for Practice {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Practice {}

impl Practice {
    /// Reads a practice world.
    pub fn read(name: &str, text: &str) -> Result<Self, MapError> {
        Ok(Self { name: name.to_owned(), text: text.to_owned(), map: MapFile::read(text, true)? })
    }

    /// The corners of what it holds but PacMan: the top left, and the bottom right.
    pub fn corners(&self) -> [Pos; 2] {
        let (map, mut corners) = (&self.map, None);
        let marked = (0..).zip(&map.marks).filter(|(_, mark)| **mark != Mark::Floor);
        let marked = marked.map(|(at, _)| Pos::new(at % map.width as i32, at / map.width as i32));
        for pos in marked.chain(map.bots.iter().map(|bot| bot.0)).chain(map.ghosts.iter().copied())
        {
            let [least, most] = corners.get_or_insert([pos; 2]);
            *least = Pos::new(least.x.min(pos.x), least.y.min(pos.y));
            *most = Pos::new(most.x.max(pos.x), most.y.max(pos.y));
        }
        corners.unwrap_or([map.pacman; 2])
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.map.width as i32, self.map.height as i32)
    }

    /// How many it has.
    pub fn pacgums(&self) -> u32 {
        let is_one = |mark: &&Mark| matches!(mark, Mark::Pacgum | Mark::BigPacgum);
        self.map.marks.iter().filter(is_one).count() as u32
    }

    /// Whether it has any, which makes each seed another game.
    pub fn has_ghosts(&self) -> bool {
        !self.map.ghosts.is_empty()
    }

    pub(super) fn terrain(&self, pacgum_points: u32) -> Terrain {
        let mut terrain = Terrain::new(None, pacgum_points);
        for (cell, mark) in self.map.cells() {
            let ground = match mark {
                Mark::Wall => Ground::Obstacle,
                Mark::Hole => Ground::Hole,
                Mark::Pacgum | Mark::BigPacgum => Ground::Pacgum,
                Mark::Floor | Mark::Door => continue,
            };
            terrain.set(cell, Some(ground));
        }
        terrain
    }
}
