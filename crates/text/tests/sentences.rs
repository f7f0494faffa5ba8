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
        ("True ? Move :(Go)", "", ""),
        ("Cell(F, O) & !Cell(L, O) ? Turn(L) ; Move :(Rest)", "", ""),
        ("Closest(P, d) / Cell(d, J, 2) ? 30% Jump(d) / Wait :()", "", ""),
        ("Cell(F, $x) ? :(_)", "", ""),
    ];
    for (transition, english, french) in cases {
        println!("{}\n{}", said(transition, English), said(transition, French));
    }
}
