//! Automata that are built in the graph, by the pointer and by the keyboard.

use egui::{Key, Modifiers, vec2};
use popwizz_arcade::studio::{Side, is_aimed};
use popwizz_course::Lesson;
use popwizz_gal::edit::{Call, Diagram, Piece};
use popwizz_gal::tree::{Aim, Condition, State};
use popwizz_league::LeagueRole;
use popwizz_pacman::{Script, Source};
use popwizz_text::{Language, gal};

use crate::rig::{Rig, browser};

const ENGLISH: Language = Language::English;
const TWO_STATES: &str = "Mine(Go){
* (Go):
| Cell(F, P) ? Move :(Go) // eat
| True ? Turn(R) :(Go)
* (Rest):
| True ? Wait :(Rest)
}
";

fn diagram(script: &Script) -> Diagram {
    Diagram::new(script.automaton(), &script.source().text)
}

fn name(state: &State) -> &str {
    let State::Named(name) = state else { panic!("{state:?} has no name") };
    name
}

fn names(diagram: &Diagram) -> Vec<&str> {
    diagram.cards.iter().map(|card| name(&card.state)).collect()
}

fn meaning(piece: &Piece) -> (&Call, bool, bool, Option<u32>) {
    (piece.call(), piece.is_negated, piece.is_alternative, piece.percent)
}

fn studio_on(text: &str) -> Rig {
    let mut rig = Rig::home(&browser());
    rig.window.set_size(vec2(1100.0, 1400.0));
    rig.visit("Studio");
    rig.drop_file("mine.gal", text);
    rig
}

impl Rig {
    fn drawn(&self) -> Diagram {
        diagram(&Source::compile("drawn", &self.source()).unwrap().script(0).unwrap())
    }

    #[track_caller]
    fn click_start(&mut self, start: &str) {
        self.click(&self.label_from(start));
    }

    fn build_states(&mut self, model: &Diagram) {
        for state in names(model) {
            if !names(&self.drawn()).contains(&state) {
                self.click("+ State");
                self.type_keys(state);
                self.click("Done");
            }
        }
        let first = names(model)[model.initial.unwrap()];
        if self.shows(&format!("State {first}")) && !self.shows(&format!("{first}, the first")) {
            self.click(&format!("State {first}"));
            self.choose("Start here", "Done");
        }
        for state in names(&self.drawn()).into_iter().filter(|it| !names(model).contains(it)) {
            self.click(&format!("State {state}"));
            self.click_start("Delete");
        }
    }

    fn build_piece(&mut self, piece: &Piece) {
        let point = |rig: &mut Self, aim, label: String| {
            if !rig.labels().contains(&label) && aim != Some(Aim::Here) {
                rig.click("Compass");
            }
            rig.click(&label);
        };
        match *piece.call() {
            Call::Test(Condition::True) => self.click("Always"),
            Call::Test(Condition::GotPower) => self.click("Power"),
            Call::Test(Condition::Cell(aim, thing, range)) => {
                self.click("Next cell");
                point(self, aim, gal::place(aim, ENGLISH));
                self.click(&gal::thing(thing, ENGLISH));
                (1..range).for_each(|_| self.click("Look further"));
            }
            Call::Test(Condition::Closest(aim, thing, range)) => {
                self.click("Closest");
                point(self, aim, gal::place(aim, ENGLISH));
                self.click(&gal::thing(thing, ENGLISH));
                (0..range.unwrap_or(0)).for_each(|_| self.click("Look further"));
            }
            Call::Act(verb, aim) => {
                self.click(verb.name());
                if is_aimed(verb) {
                    point(self, Some(aim), gal::way(Some(aim), ENGLISH));
                }
            }
            _ => panic!("no picture makes {piece}"),
        }
        if piece.is_negated {
            self.click("not");
        }
    }

    /// Makes half of the open transition, which has that number, like the model's.
    fn build_side(&mut self, number: usize, side: Side, model: &[Piece]) {
        let now = |rig: &Self| side.of(&rig.drawn().arrows[number]).0.clone();
        let is_done = |rig: &Self| now(rig).iter().map(meaning).eq(model.iter().map(meaning));
        if is_done(self) {
            return;
        }
        let (chip, joints) = match side {
            Side::Condition => ("Condition", ["+ and", "+ or"]),
            Side::Actions => ("Action", ["+ then", "+ or, at random"]),
        };
        self.click_start(&format!("{chip} 1: "));
        for _ in 0..now(self).len() {
            if self.shows("Take out") {
                self.click("Take out");
            }
        }
        for (index, piece) in model.iter().enumerate() {
            if index > 0 {
                self.click(joints[usize::from(piece.is_alternative)]);
            }
            self.build_piece(piece);
        }
        for (index, wanted) in model.iter().enumerate().filter(|it| it.1.percent.is_some()) {
            self.click_start(&format!("{chip} {}: ", index + 1));
            let gap = |rig: &Self| {
                Some(wanted.percent? as i32 - now(rig)[index].percent? as i32).filter(|&it| it != 0)
            };
            self.click("+1%");
            for _ in 0..20 {
                let Some(gap) = gap(self) else { break };
                self.click(&format!("{:+}%", gap.signum() * if gap.abs() < 10 { 1 } else { 10 }));
            }
        }
        assert!(is_done(self), "{:?} is not {model:?}", now(self));
    }

    fn build_transitions(&mut self, model: &Diagram, card: usize, state: &str) {
        let numbers = |rig: &Self| {
            let drawn = rig.drawn();
            drawn.cards[names(&drawn).iter().position(|&it| it == state).unwrap()].arrows.clone()
        };
        let (wanted, had) = (&model.cards[card].arrows, numbers(self).len());
        for _ in had..wanted.len() {
            self.choose(&format!("Add a transition to {state}"), "Done");
        }
        for _ in wanted.len()..had {
            self.click_start(&format!("{state}, transition 1: "));
            self.click("Delete");
        }
        for (place, (number, &wanted)) in numbers(self).into_iter().zip(wanted).enumerate() {
            let arrow = &model.arrows[wanted];
            self.click_start(&format!("{state}, transition {}: ", place + 1));
            self.build_side(number, Side::Condition, &arrow.condition.0);
            self.build_side(number, Side::Actions, &arrow.actions.0);
            self.click("Done");
            if arrow.to != Some(card) || self.drawn().arrows[number].target != arrow.target {
                let target = format!("State {}", name(&arrow.target));
                let target =
                    self.labels().into_iter().find(|it| it.split(',').next() == Some(&target));
                let from = self.label_from(&format!("Arrow {} of {state},", place + 1));
                self.drag(self.place(&from).center(), self.place(&target.unwrap()).center());
            }
        }
    }
}

#[test]
fn the_pointer_alone_solves_every_lesson_for_a_bot() {
    let lessons = Vec::from_iter(Lesson::all().filter(|it| it.exercise().role == LeagueRole::Bot));
    assert!(lessons.len() >= 24);
    for lesson in lessons {
        println!("{}", lesson.name);
        let mut rig = Rig::home(&browser());
        rig.window.set_size(vec2(1100.0, 2400.0));
        rig.drop_file("lesson.toml", lesson.exercise().handout());
        let model = diagram(lesson.exercise().solution.as_ref().unwrap().script());
        let starter = rig.drawn();
        // Before the lesson on states, the only one keeps the starter's name.
        let has_states = rig.shows("+ State");
        if has_states {
            rig.build_states(&model);
        }
        for (card, state) in names(if has_states { &model } else { &starter }).iter().enumerate() {
            rig.build_transitions(&model, card, state);
        }
        rig.until("the tests", |rig| rig.shows("Solved!") || rig.shows("× "), |rig| rig.wait(0.1));
        rig.expect("Solved!");
    }
}

#[test]
fn an_arrow_and_a_transition_are_dragged_and_undone_with_the_typing() {
    let mut rig = studio_on(TWO_STATES);
    rig.drag(rig.place("Arrow 2 of Go, to Go").center(), rig.place("State Rest").center());
    let led = TWO_STATES.replace("Turn(R) :(Go)", "Turn(R) :(Rest)");
    assert_eq!(rig.text(), led);

    let row = |rig: &Rig, start| rig.place(&rig.label_from(start));
    let grip = row(&rig, "Go, transition 1: ").left_center() - vec2(12.0, 0.0);
    rig.drag(grip, row(&rig, "Rest, transition 1: ").center_top() + vec2(0.0, 2.0));
    let moved = rig.text();
    assert!(
        moved.contains("* (Rest):\n| Cell(F, P) ? Move :(Go) // eat\n| True ? Wait"),
        "{moved}"
    );

    let titles = |rig: &Rig| [rig.place("State Go, the first"), rig.place("State Rest")];
    let before = titles(&rig);
    rig.retype(&moved.replace("Wait :(Rest)", "Jump :(Go)"));
    rig.expect("Rest, transition 2: Otherwise, jump forward, and go to Go.");
    assert_eq!(titles(&rig), before);

    rig.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(rig.text(), moved);
    rig.click("Undo");
    assert_eq!(rig.text(), led);
    rig.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(rig.text(), TWO_STATES);
    rig.click("Redo");
    assert_eq!(rig.text(), led);
}

#[test]
fn the_keyboard_alone_builds_a_state_and_leads_to_it() {
    let mut rig = studio_on(TWO_STATES);
    let reach = |rig: &mut Rig, start: &str| {
        for _ in 0..150 {
            if rig.focused().is_some_and(|it| it.starts_with(start)) {
                return rig.press(&[Key::Enter]);
            }
            rig.press(&[Key::Tab]);
        }
        panic!("Tab never reaches {start:?}, but {:?}, in {}", rig.focused(), rig.source());
    };
    rig.press(&[Key::F3]);
    reach(&mut rig, "+ State");
    rig.type_keys("Flee");
    rig.press(&[Key::Enter, Key::Escape]);
    for start in ["Add a transition to Flee", "on the left", "Obstacle", "Action 1", "Jump"] {
        reach(&mut rig, start);
    }
    reach(&mut rig, "Next state");
    reach(&mut rig, "Go to Rest");
    rig.press(&[Key::Escape]);
    assert_eq!(rig.text(), TWO_STATES.replace('}', "* (Flee):\n| Cell(L, O) ? Jump :(Rest)\n}"));
}

#[test]
fn a_text_with_an_error_keeps_its_graph_and_takes_no_gesture() {
    let mut rig = studio_on(TWO_STATES);
    rig.edit();
    rig.type_keys("?");
    rig.wait(1.0);
    rig.expect("The text has an error.");
    rig.click_start("Go, transition 1: ");
    rig.drag(rig.place("Arrow 2 of Go, to Go").center(), rig.place("State Rest").center());
    assert!(!rig.shows("Condition 1") && rig.text() == format!("{TWO_STATES}?"));
    rig.click("Undo");
    assert!(rig.text() == TWO_STATES && !rig.shows("The text has an error."));
}

#[test]
fn a_name_that_is_taken_is_refused_and_can_be_mended() {
    let mut rig = studio_on(TWO_STATES);
    rig.click("State Rest");
    rig.chord(Modifiers::COMMAND, Key::A);
    rig.type_keys("Go");
    rig.click("Done");
    assert!(rig.source() == TWO_STATES && rig.shows("already"), "{:#?}", rig.labels());
    rig.click("The state’s name");
    rig.type_keys("ne");
    rig.click("Done");
    assert_eq!(rig.text(), TWO_STATES.replace("Rest", "Gone"));

    rig.click("State Gone");
    rig.type_keys("x");
    rig.press(&[Key::Escape]);
    rig.click("State Gone");
    rig.type_keys("Far");
    rig.chord(Modifiers::COMMAND, Key::S);
    let saved = rig.host.memory().exported.pop().unwrap().bytes;
    assert!(saved.starts_with(TWO_STATES.replace("Rest", "GoneFar").as_bytes()));
}

#[test]
fn the_first_lesson_is_calm_and_stops_on_its_success() {
    let mut rig = Rig::home(&browser());
    rig.drop_file("lesson.toml", Lesson::all().next().unwrap().exercise().handout());
    let said = rig.labels().join("\n").to_lowercase();
    for noise in ["score", "lives", "seed", "amber", "break", "replay", "+ state", "faster"] {
        assert!(!said.contains(noise), "{noise} is in {said}");
    }
    rig.click_start(&format!("{}, transition 1: ", names(&rig.drawn())[0]));
    rig.choose("Move", "Done");
    rig.wait_for("Solved!");
    rig.wait(60.0);
    let (now, is_playing) = (rig.game().now(), rig.studio().playback().is_playing);
    assert!(!is_playing && now > 0 && rig.studio().insight().is_some(), "at {now}");
    rig.click("All the tools");
    rig.expect("+ State");
}

#[test]
fn tab_passes_through_the_text_until_something_is_done_there() {
    let mut rig = studio_on(TWO_STATES);
    rig.edit();
    let source = rig.focused();
    rig.press(&[Key::F3]);
    let mut visits = 0;
    for _ in 0..200 {
        rig.press(&[Key::Tab]);
        visits += usize::from(rig.focused() == source);
    }
    assert!(visits > 0 && rig.text() == TWO_STATES, "{visits} visits");
    rig.edit();
    rig.press(&[Key::Tab]);
    assert_eq!(rig.text(), format!("{TWO_STATES}\t"));
}

#[test]
fn the_picker_shows_the_warnings_of_its_own_transition() {
    let mut rig = studio_on(&TWO_STATES.replace("Turn(R)", "Turn(d)"));
    for (transition, is_warned) in [("Go, transition 1: ", false), ("Go, transition 2: ", true)] {
        rig.click_start(transition);
        assert_eq!(rig.shows("gives no value"), is_warned, "{:#?}", rig.labels());
    }
}
