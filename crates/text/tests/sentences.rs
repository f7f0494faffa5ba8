//! Transitions as sentences, in both languages.

use popwizz_gal::edit::Diagram;
use popwizz_pacman::{Role, Source};
use popwizz_text::Language::{self, English, French};
use popwizz_text::gal::sentence;

fn said(transition: &str, language: Language) -> String {
    let text = format!("A(Go){{ * (Go): {transition} * (Rest): True ? Wait :(Rest) }}");
    let script = Source::compile("a.gal", &text).unwrap().script(0).unwrap();
    sentence(&Diagram::new(script.automaton(), &text), 0, Role::Bot, language)
}

#[test]
fn a_transition_reads_as_a_sentence() {
    let cases = [
        ("True ? Move :(Go)", "Always step forward.", "Toujours faire un pas vers l’avant."),
        (
            "Cell(F, O) & !Cell(L, O) ? Turn(L) ; Move :(Rest)",
            "If there is an obstacle in front and there is no obstacle on the left: turn to the \
             left, then step forward, and go to Rest.",
            "S’il y a un obstacle devant et s’il n’y a pas d’obstacle à gauche : se tourner à \
             gauche, puis faire un pas vers l’avant, et passer à Rest.",
        ),
        (
            "Closest(P, d) / Cell(d, J, 2) ? 30% Jump(d) / Wait :()",
            "If, for some side d, a step towards d leads nearer to a pacgum, or there is a hole on \
             side d within 2 cells: at random, jump towards d (30% of the time), or wait, and end.",
            "Si, pour un côté d, un pas vers d mène vers une pacgomme, ou s’il y a un trou du côté \
             d à 2 cases au plus : au hasard, sauter vers d (30 % du temps), ou attendre, et finir.",
        ),
        (
            "!(Cell(F, V) & GotPower) ? :(_)",
            "If “(Cell(F, V) & GotPower)” is false: go to a state at random.",
            "Si « (Cell(F, V) & GotPower) » est faux : passer à un état au hasard.",
        ),
    ];
    for (transition, english, french) in cases {
        assert_eq!(said(transition, English), english);
        assert_eq!(said(transition, French).replace(['\u{a0}', '\u{202f}'], " "), french);
    }
}

#[test]
fn percentages_are_said_as_they_are_drawn() {
    assert_eq!(
        said("True ? 90% Move / 90% Wait / Jump :(Go)", English),
        "Always at random, step forward (50% of the time), or wait (50% of the time), or jump \
         forward (0% of the time)."
    );
    assert_eq!(
        said("True ? 30% Move :(Rest)", English),
        "Always step forward (30% of the time), and go to Rest. The rest of the time, do nothing \
         and stay in this state."
    );
}

#[test]
fn no_step_is_promised_that_is_never_made() {
    for action in ["Move(NE)", "Move(d)", "Jump(opposite(d))"] {
        let transition = format!("True ? {action} :(Go)");
        assert_eq!(said(&transition, English), format!("Always do “{action}”."));
    }
}
