//! A batch of runs, each in its own order. Pairings differ from run to run, so each lane of a pack
//! plays one whole tournament, and the pack waits for its longest fight.

use std::array::from_fn;

use rand_xoshiro::rand_core::Rng;

use super::Batch;
use super::lanes::{Lanes, Real, Ring, WIDTH, generators};
use crate::{EndlessFight, MAX_ROUNDS, dice};

pub fn play<L: Lanes>(
    lanes: L,
    Batch { fighters, runs, dice: mut shuffler, .. }: Batch,
    wins: &mut [u64],
) -> Result<(), EndlessFight> {
    let mut dice = lanes.dice(generators(&mut shuffler));
    let mut orders: Vec<[u32; WIDTH]> = (0..fighters.len() as u32).map(|i| [i; WIDTH]).collect();
    // One step of Fisher and Yates's shuffle in each lane, which may start from any order.
    let mut draw = |place: usize| -> [usize; WIDTH] {
        from_fn(|lane| {
            let other = place + dice::below(shuffler.next_u64(), fighters.len() - place);
            let drawn = orders[other][lane];
            orders[other][lane] = orders[place][lane];
            orders[place][lane] = drawn;
            drawn as usize
        })
    };
    let fresh = |who: [usize; WIDTH]| who.map(|who| L::Real::of(fighters[who].hp));
    let scales = |attackers: [usize; WIDTH], targets: [usize; WIDTH]| -> [L::Pack; 3] {
        let each: [_; WIDTH] =
            from_fn(|i| L::Real::scales(&fighters[attackers[i]], &fighters[targets[i]]));
        from_fn(|which| lanes.pack(each.map(|scales| scales[which])))
    };
    for start in (0..runs).step_by(WIDTH) {
        let used = WIDTH.min(runs - start);
        let mut firsts = draw(0);
        let mut hp = fresh(firsts);
        for place in 1..fighters.len() {
            hp[used..].fill(Real::of(-1.0));
            let seconds = draw(place);
            let mut ring = Ring::<L> {
                hp: [lanes.pack(hp), lanes.pack(fresh(seconds))],
                scales: [scales(firsts, seconds), scales(seconds, firsts)],
            };
            let fought = lanes.enter(
                #[inline(always)]
                || ring.finish(lanes, &mut dice, MAX_ROUNDS),
            );
            fought.map_err(|lane| EndlessFight { first: firsts[lane], second: seconds[lane] })?;
            let after = ring.hp.map(|pack| lanes.unpack(pack));
            for lane in 0..WIDTH {
                let side = usize::from(after[0][lane].into() < 0.0);
                (firsts[lane], hp[lane]) = ([firsts[lane], seconds[lane]][side], after[side][lane]);
            }
        }
        firsts[..used].iter().for_each(|&winner| wins[winner] += 1);
    }
    Ok(())
}
