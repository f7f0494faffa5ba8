//! From raw bits to draws. Seeds are replayed, so these formulas never change.

/// A real number from 0 up to 1, from the high 52 bits.
#[inline(always)]
pub fn unit(bits: u64) -> f64 {
    f64::from_bits(bits >> 12 | 1f64.to_bits()) - 1.0
}

/// A whole number below `bound`.
#[inline(always)]
pub fn below(bits: u64, bound: usize) -> usize {
    ((u128::from(bits) * bound as u128) >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::{below, unit};

    #[test]
    fn draws_span_their_range() {
        let bits = [0, 1 << 63, u64::MAX];
        assert_eq!(bits.map(unit), [0.0, 0.5, 1.0 - f64::EPSILON]);
        assert_eq!(bits.map(|bits| below(bits, 6)), [0, 3, 5]);
    }
}
