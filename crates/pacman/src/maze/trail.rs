//! The last cells that PacMan stood on.

#[derive(Clone, Debug)]
pub(super) struct Trail {
    /// For each cell, the value of `steps` from which it is off the trail.
    fades_at: Vec<u32>,
    steps: u32,
    /// A ring of the latest cells, as long as the trail. After `clear` some are off it.
    latest: Vec<u16>,
    oldest: usize,
}

impl Trail {
    pub fn new(cells: usize, length: u32) -> Self {
        Self { fades_at: vec![0; cells], steps: 0, latest: vec![0; length as usize], oldest: 0 }
    }

    #[inline]
    pub fn extend(&mut self, cell: usize) {
        self.steps += 1;
        self.fades_at[cell] = self.steps + self.latest.len() as u32;
        if let Some(oldest) = self.latest.get_mut(self.oldest) {
            *oldest = cell as u16;
            self.oldest = if self.oldest + 1 == self.latest.len() { 0 } else { self.oldest + 1 };
        }
    }

    pub fn clear(&mut self) {
        self.steps += self.latest.len() as u32;
    }

    #[inline]
    pub fn covers(&self, cell: usize) -> bool {
        self.fades_at[cell] > self.steps
    }

    /// Its cells, some more than once.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.latest.iter().map(|&cell| usize::from(cell)).filter(|&cell| self.covers(cell))
    }
}
