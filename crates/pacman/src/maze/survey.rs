//! The shortest walks from one cell of a maze to all the others.

use popwizz_gal::{Heading, Headings};

use super::Walker;
use super::square::Square;
use crate::pos::Route;

/// The shortest walks between a survey's origin and one cell. It is the route from the cell, with
/// the first steps from the origin in four bits that a route leaves free.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

impl Link {
    const OUTWARD: u32 = 4;
    const NONE: Self = Self(Route::NONE.bits());
    const ORIGIN: Self = Self(0);

    /// The route from the cell to the origin.
    #[inline(always)]
    pub fn home(self) -> Route {
        Route::from_bits(self.0 & !(15 << Self::OUTWARD))
    }

    /// The route from the origin to the cell.
    #[inline(always)]
    pub fn away(self) -> Route {
        Route::new(self.distance(), Headings::from_bits((self.0 >> Self::OUTWARD) as u8))
    }

    #[inline(always)]
    pub fn distance(self) -> u32 {
        self.home().distance()
    }

    /// The walk from the cell to the origin, then along `onward`. If either does not exist, no
    /// [`Route::or`] takes it.
    #[inline(always)]
    pub fn then(self, onward: Route) -> Route {
        let first = if self.distance() == 0 { onward } else { self.home() };
        Route::new(self.distance() + onward.distance(), first.steps())
    }
}

/// A link for each cell. One that bars the walker, but is no wall, can be walked to and not through.
pub(super) fn survey(squares: &[Square], walker: Walker, origin: usize) -> Vec<Link> {
    let mut links = vec![Link::NONE; squares.len()];
    links[origin] = Link::ORIGIN;
    let mut queue = Vec::with_capacity(squares.len());
    queue.push(origin as u16);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        let (here, square) = (links[usize::from(cell)], &squares[usize::from(cell)]);
        let barred = if walker == Walker::PacMan { square.sides.pen() } else { Headings::NONE };
        let distance = here.distance() + 1;
        let further = here.0 & 15 << Link::OUTWARD | Route::new(distance, Headings::NONE).bits();
        let first_step = if done == 1 { 1 << Link::OUTWARD } else { 0 };
        let mut onward = (square.sides.open() & !here.home().steps()).bits();
        while onward != 0 {
            let heading = Heading::ALL[onward.trailing_zeros() as usize % 4];
            onward &= onward - 1;
            let link = &mut links[square.next(heading)];
            let walk = further | first_step << heading as u32 | 1 << heading.opposite() as u32;
            if !link.home().exists() {
                *link = Link(walk);
                if !barred.contains(heading) {
                    queue.push(square.next(heading) as u16);
                }
            } else if link.distance() == distance {
                link.0 |= walk;
            }
        }
    }
    links
}
