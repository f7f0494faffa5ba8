//! What proofs cost, each beside a baseline from the same run: `cargo bench -p popwizz-pacman --bench proofs`.

use std::hint::black_box;
use std::time::Instant;

use popwizz_gal::equiv::{Comparison, compare};
use popwizz_gal::{check, compile_uncharted};
use popwizz_pacman::builtin;
use popwizz_pacman::prove::{Claim, Proof};

/// The shortest of five runs, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(run).fold(f64::INFINITY, f64::min)
}

/// A thousand states, each with so many transitions of two random tests.
fn tangle(transitions: usize, aims: &[&str]) -> String {
    let mut seed = 1u64;
    let mut below = move |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let mut text = "A(S0){\n".to_owned();
    for state in 0..1000 {
        text += &format!("* (S{state}):\n");
        for _ in 0..transitions {
            let [first, second] = [(); 2].map(|()| {
                let word = ["Cell", "Cell", "!Cell", "Closest"][below(4)];
                format!(
                    "{word}({}, {})",
                    aims[below(aims.len())],
                    ["V", "O", "P", "J", "A"][below(5)]
                )
            });
            let actions = ["Move(d)", "Turn(L)", "Pop / Wait", "Wizz ; Move"][below(4)];
            text += &format!("| {first} & {second} ? {actions} :(S{})\n", below(1000));
        }
        text += &format!("| True ? Wait :(S{})\n", (state + 1) % 1000);
    }
    text + "}"
}

fn main() {
    let tosses = format!("A(S){{ * (S): True ? {} :(S) }}", ["(Pop / Wizz)"; 40].join(" ; "));
    let baseline = time(|| check(&tangle(5, &["F", "L", "d"]), None));
    println!("make and check a thousand states of 5 transitions: {baseline:.1} ms");
    for (name, first) in [
        ("5 transitions", tangle(5, &["F", "L", "d"])),
        ("10 transitions", tangle(10, &["F", "L", "d"])),
        ("10, with the compass", tangle(10, &["F", "N", "d"])),
        ("40, with the compass", tangle(40, &["F", "N", "d"])),
        ("forty tosses", tosses),
    ] {
        let second = first.replace("True ? Wait :(S500)", "True ? Egg :(S500)");
        let [a, b] = [&first, &second]
            .map(|source| compile_uncharted(source).expect("it is sound").remove(0));
        let is_unknown = matches!(compare((&a, &first), (&b, &second)), Comparison::Unknown(_));
        let spent = time(|| compare((&a, &first), (&b, &second)));
        println!(
            "equiv, {name}: {spent:.0} ms, {:.0} times as long; unknown: {is_unknown}",
            spent / baseline
        );
    }
    let files = ["Miner", "Sapper"]
        .map(|name| builtin::find(name).expect("it is built in").source().clone());
    for bot in files.iter().flat_map(|file| file.scripts()) {
        for claim in Claim::GENERAL {
            let spent = time(|| Proof::new(bot.clone(), claim.clone()).settle());
            println!(
                "{} {}: {spent:.1} ms, {:.1} times as long",
                bot.name(),
                claim.code(),
                spent / baseline
            );
        }
    }
}
