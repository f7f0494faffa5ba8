//! The studio's worst frame after a gesture and after a key, as the automaton grows.

use std::time::Instant;

use egui::{Event, Key};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use popwizz_arcade::{MemoryHost, Options, Purpose};
use popwizz_window::{App, Locale};

/// A second, in which typing is taken and its game is played again.
const FRAMES: usize = 60;

fn ring_of(states: usize) -> String {
    let state = |it: usize| {
        let next = (it + 1) % states;
        format!(
            "* (S{it}):\n| Cell(d, P) ? Move(d) :(S{next})\n| Cell(F, V) ? Move :(S{it})\n\
             | Cell(L, V) ? Turn(L) :(S{next})\n| True ? Turn(R) :(S{it})\n"
        )
    };
    format!("Ring(S0){{\n{}}}\n", String::from_iter((0..states).map(state)))
}

fn click(window: &Harness<App>, label: &str) {
    window.query_all_by_label(label).last().expect(label).click();
}

/// In milliseconds: the median, over five tries, of the worst frame that follows `act`.
fn worst_frame(window: &mut Harness<App>, act: impl Fn(&mut Harness<App>, usize)) -> f64 {
    let mut tries = [0, 1, 2, 3, 4].map(|turn| {
        act(window, turn);
        let frame = |_| {
            let start = Instant::now();
            window.step();
            start.elapsed()
        };
        (0..FRAMES).map(frame).max().unwrap_or_default()
    });
    tries.sort();
    tries[2].as_secs_f64() * 1e3
}

fn main() {
    println!("transitions  at rest  gesture      key  gesture/key");
    for states in [3, 25, 250, 1500] {
        let host = MemoryHost::default();
        let options = Options { seed: Some(1), ..Options::default() };
        let app = App::new(&options, Locale::default(), Box::new(host.clone()));
        let builder = Harness::builder().with_size([1100.0, 720.0]).with_max_steps(1);
        let mut window =
            builder.with_step_dt(1.0 / 60.0).build_ui_state(|ui, app: &mut App| app.ui(ui), app);
        for entry in ["Learn…", "Studio"] {
            window.run_steps(3);
            click(&window, entry);
        }
        window.run_steps(3);
        host.give(Purpose::Edit, "ring.gal", ring_of(states));
        window.run_steps(FRAMES);
        let rest = worst_frame(&mut window, |_, _| {});
        let gesture = worst_frame(&mut window, |window, turn| match turn {
            0 => click(window, "Add a transition to S0"),
            _ => click(window, ["Obstacle", "Pacgum"][turn % 2]),
        });
        for key in [Key::Escape, Key::F2] {
            window.key_press(key);
            window.run_steps(3);
        }
        let key = worst_frame(&mut window, |window, _| window.event(Event::Text(" ".into())));
        println!(
            "{:>11} {rest:>8.1} {gesture:>8.1} {key:>8.1} {:>12.2}",
            states * 4,
            gesture / key
        );
    }
}
