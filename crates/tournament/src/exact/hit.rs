//! The damage of a hit: a blow that is not parried.

use num_complex::Complex64;

use crate::Fighter;

/// The distribution of a hit, in units of the target's hit points.
///
/// Its density is flat from 0, then falls in a straight line to nothing at the attacker's force.
#[derive(Clone, Copy)]
pub struct Hit {
    /// The attacker's force.
    pub reach: f64,
    /// The share of the reach over which the density falls.
    slope: f64,
}

impl Hit {
    pub fn new(attacker: &Fighter, target: &Fighter) -> Self {
        // All the blows of a fight together would not show in the target's hit points.
        if attacker.force <= target.hp * 1e-25 {
            return Self { reach: 0.0, slope: 1.0 };
        }
        // Beyond this, as with no hit points at all, any hit eliminates.
        let reach = (attacker.force / target.hp).min(1e30);
        Self { reach, slope: (target.defence / attacker.force).min(1.0) }
    }

    fn area(self) -> f64 {
        1.0 - self.slope / 2.0
    }

    /// The chance that an unhurt target still stands after one hit.
    pub fn spares(self) -> f64 {
        let hp = 1.0 / self.reach;
        if hp >= 1.0 {
            1.0
        } else if hp <= 1.0 - self.slope {
            hp / self.area()
        } else {
            1.0 - (1.0 - hp).powi(2) / (2.0 * self.slope) / self.area()
        }
    }

    /// The Laplace transform at `s`.
    pub fn transform(self, s: Complex64) -> Complex64 {
        let (flat, z) = (1.0 - self.slope, s * self.reach);
        let (level, _, decay) = moments(z * flat);
        let (_, falling, _) = moments(z * self.slope);
        (level * flat + decay * falling * self.slope) / self.area()
    }

    /// The logarithm of the transform. For a tiny hit it keeps the digits that are lost beside 1,
    /// and that a power of a million would need.
    pub fn log_transform(self, s: Complex64) -> Complex64 {
        let z = s * self.reach;
        if z.norm_sqr() > 1e-3 {
            return self.transform(s).ln();
        }
        // The series of the moments, without its first term, which is 1.
        let (flat, mut power, mut less_one) = (1.0 - self.slope, Complex64::ONE, Complex64::ZERO);
        let mut geometric = 1.0 + flat;
        for n in (1..9).map(f64::from) {
            power *= -z / n;
            geometric = 1.0 + flat * geometric;
            less_one += power * (geometric / ((n + 1.0) * (n + 2.0) * self.area()));
        }
        let modulus = (2.0 * less_one.re + less_one.norm_sqr()).ln_1p() / 2.0;
        Complex64::new(modulus, less_one.im.atan2(1.0 + less_one.re))
    }
}

/// The integrals from 0 to 1 of `exp(-zt)` and of `(1 - t) exp(-zt)`, and `exp(-z)`.
fn moments(z: Complex64) -> (Complex64, Complex64, Complex64) {
    let one = Complex64::ONE;
    if z.norm_sqr() < 0.25 {
        // The closed forms cancel near 0.
        let falling = (3..16).rev().fold(one, |rest, n| one - z * rest / f64::from(n)) / 2.0;
        let level = one - z * falling;
        return (level, falling, one - z * level);
    }
    let decay = if z.re < 50.0 { (-z).exp() } else { Complex64::ZERO };
    let inverse = z.inv();
    let level = (one - decay) * inverse;
    (level, (one - level) * inverse, decay)
}
