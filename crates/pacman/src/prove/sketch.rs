//! A practice world being drawn.

use std::collections::BTreeMap;
use std::sync::Arc;

use popwizz_gal::Heading;

use crate::bonus::Practice;
use crate::pos::Pos;
use crate::setup::map::{BOT_SIGNS, bot_facing};

/// The name of a world that refutes a claim.
const NAME: &str = "counterexample";

pub(super) fn bot_sign(facing: Heading) -> char {
    if facing == Heading::East { 'B' } else { BOT_SIGNS[facing as usize] }
}

/// The signs of a world's file, by cell.
#[derive(Clone, Debug)]
pub(super) struct Sketch(pub BTreeMap<Pos, char>);

impl Sketch {
    /// The first and the last cell of its file.
    pub fn corners(&self) -> (Pos, Pos) {
        let nothing = (Pos::new(i32::MAX, i32::MAX), Pos::new(i32::MIN, i32::MIN));
        self.0.keys().fold(nothing, |(low, high), cell| {
            (
                Pos::new(low.x.min(cell.x), low.y.min(cell.y)),
                Pos::new(high.x.max(cell.x), high.y.max(cell.y)),
            )
        })
    }

    /// Its bots and ghosts.
    pub fn crowd(&self) -> usize {
        self.0.values().filter(|sign| !"#u.P ".contains(**sign)).count()
    }

    pub fn area(&self) -> i32 {
        let (low, high) = self.corners();
        (high.x - low.x + 1) * (high.y - low.y + 1)
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let sign = |sign| bot_facing(sign).map_or(sign, |facing| bot_sign(facing.right()));
        Self(self.0.iter().map(|(cell, &it)| (Pos::new(-cell.y, cell.x), sign(it))).collect())
    }

    pub fn move_pacman(&mut self, to: Pos) {
        self.0.retain(|_, sign| *sign != 'P');
        self.0.insert(to, 'P');
    }

    /// `None` if it is past a file's limits.
    pub fn world(&self) -> Option<Arc<Practice>> {
        let ((low, high), mut text) = (self.corners(), String::new());
        for y in low.y..=high.y {
            text.extend((low.x..=high.x).map(|x| self.0.get(&Pos::new(x, y)).unwrap_or(&' ')));
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        Practice::read(NAME, &text).ok().map(Arc::new)
    }
}
