//! The search's chance. It draws 32 bits at a time, so that a browser and a desktop agree.

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of the items, unless there is none.
    pub fn among<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    /// One of the items, each with its weight.
    pub fn weighted<T: Copy>(&mut self, items: &[(usize, T)]) -> T {
        let mut left = self.below(items.iter().map(|item| item.0).sum());
        let is_drawn = |item: &&(usize, T)| {
            let before = left;
            left = left.saturating_sub(item.0);
            before < item.0
        };
        items.iter().find(is_drawn).expect("the draw is below the total").1
    }
}
