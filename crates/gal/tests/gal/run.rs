//! The meaning of the language, case by case.

use popwizz_gal::Heading::{East, North, South, West};
use popwizz_gal::{
    Category, Decision, Direction, Heading, Headings, Key, Observer, Span, TransitionId, World,
    compile,
};

use crate::bot;

/// The actor faces east. Questions and draws are noted.
#[derive(Default)]
struct Script {
    seen: Headings,
    draws: Vec<u32>,
    asked: Vec<String>,
}

impl World for Script {
    fn facing(&self) -> Heading {
        East
    }

    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool {
        self.asked.push(format!("cell {:?} {} {range}", direction.offset(), category.name()));
        matches!(direction, Direction::Towards(heading) if self.seen.contains(heading))
    }

    fn closest(&mut self, category: Category, within: Option<u32>) -> Headings {
        self.asked.push(format!("closest {} {within:?}", category.name()));
        self.seen
    }

    fn key(&mut self, key: Key) -> bool {
        self.asked.push(format!("{key:?}"));
        false
    }

    fn draw(&mut self, below: u32) -> u32 {
        self.asked.push(format!("draw {below}"));
        self.draws.remove(0)
    }
}

/// Some decisions, each with the state after it.
fn play(source: &str, world: &mut Script, count: usize) -> String {
    let automaton = &compile(source).unwrap()[0];
    let mut cursor = automaton.start();
    let mut one = || {
        let decision = match automaton.decide(&mut cursor, world) {
            Decision::Act(action) => {
                let category = action.category.map_or("", Category::name);
                format!("{}{:?}{category}", action.verb.name(), action.direction.offset())
            }
            other => format!("{other:?}"),
        };
        format!("{decision}:{}", cursor.state().map_or("", |state| automaton.state_name(state)))
    };
    (0..count).map(|_| one()).collect::<Vec<_>>().join(" ")
}

fn seeing(headings: &[Heading]) -> Script {
    Script { seen: headings.iter().copied().collect(), ..Script::default() }
}

#[test]
fn arguments_of_conditions_are_sorted_by_kind() {
    for (condition, question) in [
        ("Cell(V)", "cell (1, 0) V 1"),
        ("Step(3, Adversary, Left)", "cell (0, -1) A 3"),
        ("Cell(O)", "cell (1, 0) O 1"),
        ("Cell(E)", "cell (1, 0) A 1"),
        ("Cell(O, P)", "cell (-1, 0) P 1"),
        ("Cell(N, E)", "cell (0, -1) A 1"),
        ("Cell(O, E)", "cell (1, 0) O 1"),
        ("Cell(O, O)", "cell (-1, 0) O 1"),
        ("Cell(O, _)", "cell (-1, 0) _ 1"),
        ("Cell(opposite(NE), e)", "cell (-1, 1) _ 1"),
        ("Cell(450°, @)", "cell (0, 1) @ 1"),
        ("Closest(E, O)", "closest O None"),
        ("Closest(d, #, 5)", "closest # Some(5)"),
        ("Closest(P, H)", "cell (0, 0) P 1"),
        ("Key(D)", "Letter('d')"),
        ("Key(7)", "Digit(7)"),
        ("Key(FL)", "Arrow(West)"),
    ] {
        let mut world = Script::default();
        let automaton = &compile(&bot(&format!("{condition} ? :(Go)"))).unwrap()[0];
        // Only a watched decision asks its questions just as they are written.
        automaton.decide_observed(&mut automaton.start(), &mut world, &mut ());
        assert_eq!(world.asked, [question], "{condition}");
    }
}

#[test]
fn arguments_of_actions_are_sorted_by_kind() {
    for (action, expected) in [
        ("Move", "Move(1, 0)"),
        ("Turn", "Turn(0, 1)"),
        ("Turn(-90°)", "Turn(0, -1)"),
        ("Hit(O)", "Hit(-1, 0)"),
        ("Hit(N, E)", "Hit(0, -1)A"),
        ("Wizz(O, E)", "Wizz(1, 0)O"),
        ("Egg(H, P, 1)", "Egg(0, 0)P"),
        ("Kamikaze(50%)", "Explode(1, 0)"),
        ("Move(d)", "Move(1, 0)"),
        ("Pick($1)", "Pass"),
    ] {
        let played = play(&bot(&format!("True ? {action} :(Go)")), &mut Script::default(), 1);
        assert_eq!(played, format!("{expected}:Go"));
    }
}

#[test]
fn d_is_the_first_of_forward_left_right_and_back() {
    let chosen = |headings| play(&bot("Cell(d, V) ? Move(d) :(Go)"), &mut seeing(headings), 1);
    assert_eq!(chosen(&[North, East, South, West]), "Move(1, 0):Go");
    assert_eq!(chosen(&[North, South, West]), "Move(0, -1):Go");
    assert_eq!(chosen(&[South, West]), "Move(0, 1):Go");
    assert_eq!(chosen(&[West]), "Move(-1, 0):Go");
    assert_eq!(chosen(&[]), "Stuck:Go");
}

#[test]
fn states_add_up_share_the_wildcard_block_and_end() {
    let source = "A(S){ *(_): True ? Pop; Egg :() *(S): Cell(V) ? :(S) *(S): True ? :(Idle) }";
    let played = play(source, &mut Script::default(), 5);
    assert_eq!(played, "Pass:Idle Pop(1, 0):Idle Egg(1, 0): End: End:");
    assert_eq!(play("A(S){ *(T): True ? :(T) }", &mut Script::default(), 2), "Stuck:S Stuck:S");
}

/// Recordings depend on every figure here.
#[test]
fn draws_are_made_only_for_real_choices_and_in_lowest_terms() {
    for (actions, draws, asked, expected) in [
        ("Pop :(T)", &[][..], "", "Pop(1, 0):T"),
        ("100% Pop / Egg / 0% Wizz :(T)", &[], "", "Pop(1, 0):T"),
        ("Pop / Egg :(T)", &[1], "draw 2", "Egg(1, 0):T"),
        ("90% Pop / Egg :(T)", &[8], "draw 10", "Pop(1, 0):T"),
        ("90% Pop / Egg :(T)", &[9], "draw 10", "Egg(1, 0):T"),
        ("Pop / 50% Egg / Hit / Wizz :(T)", &[4], "draw 6", "Hit(1, 0):T"),
        ("80% Pop / 30% Egg / Hit :(T)", &[10], "draw 11", "Egg(1, 0):T"),
        ("25% Pop :(_)", &[1], "draw 4", "Pass:S"),
        ("25% Pop :(_)", &[0, 1], "draw 4, draw 2", "Pop(1, 0):T"),
        ("(Pop / Egg / Hit) / Wizz :(T)", &[0, 2], "draw 2, draw 3", "Hit(1, 0):T"),
        ("Pop; 50% Egg; Hit :(T)", &[1], "draw 2", "Pop(1, 0):S Pass:S Hit(1, 0):T"),
        ("4294967295% Pop / 4294967294% Egg :(T)", &[0], "draw 4294967294", "Pop(1, 0):T"),
    ] {
        let mut world = Script { draws: draws.to_vec(), ..Script::default() };
        let source = format!("A(S){{ *(S): True ? {actions} *(T) }}");
        assert_eq!(play(&source, &mut world, expected.matches(':').count()), expected, "{actions}");
        assert_eq!(world.asked.join(", "), asked, "{actions}");
    }
    assert_eq!(play(&bot("True ? :(_)"), &mut Script::default(), 1), "Pass:Go");
}

#[test]
fn an_observer_hears_each_test_under_the_chosen_d() {
    struct Notes<'a>(&'a str, Vec<String>);
    impl Observer for Notes<'_> {
        fn tested(&mut self, call: Span, holds: bool) {
            self.1.push(format!("{}={holds}", call.text(self.0)));
        }
        fn tried(&mut self, transition: TransitionId, holds: bool) {
            self.1.push(format!("{}={holds}", transition.index()));
        }
    }
    let source = bot("Cell(d,V) & GotPower & GotStuff ? :(Go) | (!MyDir(d)) & Cell(d,P) ? :(Go)");
    let automaton = &compile(&source).unwrap()[0];
    let mut notes = Notes(&source, Vec::new());
    automaton.decide_observed(&mut automaton.start(), &mut seeing(&[East, West]), &mut notes);
    let expected = "Cell(d,V)=true GotPower=false 0=false MyDir(d)=false Cell(d,P)=true 1=true";
    assert_eq!(notes.1.join(" "), expected);
}
