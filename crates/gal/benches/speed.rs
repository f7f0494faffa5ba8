//! Throughput, each figure beside a baseline from the same run: `cargo bench -p popwizz-gal`.

use std::hint::black_box;
use std::time::Instant;

use popwizz_gal::{
    Automaton, Category, Decision, Direction, Heading, Headings, World, check, compile,
    compile_uncharted, format, outline,
};

const MINER: &str = "
// Digs towards the nearest pacgum, and rests when there is none.
Miner(Seek){
* (Seek):
| Cell(H, J) & Cell(d, V) ? Pop(d) :(Seek)
| Closest(P, d) & Cell(d, V) ? Move(d) :(Seek)
| Closest(P, d, 3) & (Cell(d, O) / Cell(d, A)) ? Wizz(d) ; Move(d) :(Seek)
| Cell(d, V) & !Cell(d, C) ? 90% Move(d) / Turn(L) :(Seek)
| True ? Turn(B) :(Doze)
* (Doze):
| GotPower ? Jump(F) :(Seek)
| True ? Rest :(Doze)
}
";

/// About that many bytes of sound automata.
fn many_automata(bytes: usize) -> String {
    (0..bytes / MINER.len()).map(|n| MINER.replace("Miner", &format!("M{n}"))).collect()
}

/// One automaton in which every target is undefined, the worst case for suggestions.
fn many_states(bytes: usize) -> String {
    let rules = "| Cell(d, V) & Closest(P, d) ? Move(d) :(S0)\n".repeat(8);
    let block = |n| format!("* (S{n}):\n{rules}| True ? Turn :(T{n})\n");
    format!("A(S0){{\n{}}}", (0..bytes / block(0).len()).map(block).collect::<String>())
}

/// The shortest of some runs, in seconds.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(run).fold(f64::INFINITY, f64::min)
}

/// A world that costs next to nothing and that no branch predictor can learn.
struct Noise(u64);

impl Noise {
    fn around(&self, category: Category) -> Headings {
        let bits = self.0.rotate_right(5 * category as u32);
        Headings::from_bits((bits & (bits >> 32)) as u8)
    }
}

impl World for Noise {
    fn facing(&self) -> Heading {
        Heading::ALL[(self.0 >> 62) as usize]
    }

    fn cell(&mut self, _: Direction, category: Category, _: u32) -> bool {
        self.around(category).bits() == 1
    }

    fn cells_around(&mut self, category: Category, _: u32) -> Headings {
        !self.around(category)
    }

    fn closest(&mut self, category: Category, _: Option<u32>) -> Headings {
        self.around(category)
    }

    fn got_power(&mut self) -> bool {
        self.0 >> 61 & 1 == 1
    }

    fn draw(&mut self, below: u32) -> u32 {
        (((self.0 >> 32) * u64::from(below)) >> 32) as u32
    }
}

fn main() {
    let source = many_automata(1_000_000);
    let megabytes = source.len() as f64 / 1e6;
    let baseline = time(30, || black_box(&source).split_whitespace().count());
    println!("split at spaces {:6.0} MB/s", megabytes / baseline);
    for (name, seconds) in [
        ("parse", time(30, || outline(&source))),
        ("compile", time(30, || compile(&source))),
        ("format", time(10, || format(&source))),
        ("check", time(10, || check(&source, None))),
    ] {
        let (speed, ratio) = (megabytes / seconds, seconds / baseline);
        println!("{name:15} {speed:6.0} MB/s, {ratio:.1} times as long");
    }

    for (name, build) in [("automata", many_automata as fn(_) -> _), ("states", many_states)] {
        let [small, large] = [1_000_000, 10_000_000].map(build);
        let [small, large] = [small, large].map(|source| time(5, || check(&source, None)));
        let growth = large / small;
        println!(
            "check, many {name}: {small:.3} s for 1 MB, {large:.3} s for 10 MB ({growth:.1} times)"
        );
    }

    let [with, without] = [compile, compile_uncharted].map(|way| time(1000, || way(MINER)) * 1e6);
    println!("compile one automaton: {with:.1} µs with flowcharts, {without:.1} µs without");

    let [with, without] = [compile, compile_uncharted]
        .map(|way| millions_of_decisions_a_second(&way(MINER).expect("the sample is sound")[0]));
    println!("decide in a random world: {with:.0} million a second with, {without:.0} without");
}

fn millions_of_decisions_a_second(miner: &Automaton) -> f64 {
    let seconds = time(5, || {
        let (mut cursor, mut world) = (miner.start(), Noise(1));
        let mut acts = || {
            world.0 = world.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            matches!(black_box(miner.decide(&mut cursor, &mut world)), Decision::Act(_))
        };
        (0..10_000_000).filter(|_| acts()).count()
    });
    10.0 / seconds
}
