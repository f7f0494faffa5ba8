//! GAL's diagnostics and words, in both languages. A missing message or argument panics here.

use std::collections::BTreeSet;

use popwizz_gal::{Category, Condition, Place, Role, Verb, check, vocabulary};
use popwizz_text::Language::{self, English};
use popwizz_text::gal::{fix_title, hint, meaning, message, render};

struct Inert;

impl Role for Inert {
    fn uses_verb(&self, _: Verb) -> bool {
        false
    }

    fn sees(&self, _: Category) -> bool {
        false
    }

    fn answers(&self, condition: Condition) -> bool {
        condition == Condition::Cell
    }
}

const EVERY_MISTAKE: &str = "# a
A(S){ *(S): | Struck & !Struck ? Pop :(T) | !Key(a) & Key(b) ? 9% Pop :(S) | Key(a) & Key(b) / Key
  ? 101% Pop :(Ss) | Cell(Q, 0, N, S) & Got & MyDir & Cell ? 100% Pop(d) / Pop(1°, FU) :(S)
  | True ? :(S) | True ? :(S) *(S) *(u): not(key(a))\u{a0}:(u) *(): True ? :() *(_): True ? :() }
A(S){ *(S): True ? :(S) *(_): Struck ? :(S) } -- x
B(S){ Oops ? Oops(Oops) :(S) | Key(Oops) ? True :(S) | Move ? Mvoe (S) | True ? 5 | True ? ? |
  Cell(- | Cell(, | Cell(F F) | (True ? | True, | True ? : \u{1b} | && }
C(S) x D(S){ *(S): True ? Move";

#[test]
fn every_report_is_worded_in_both_languages() {
    let deep = format!("A(S){{*(S){}", "!".repeat(300));
    let states = format!("A(S){{{}}}", (0..70_000).map(|n| format!("*(S{n})")).collect::<String>());
    let flood = format!("A(S){{*(S){}", "|?".repeat(10_001));
    let mut codes = BTreeSet::new();
    for source in [EVERY_MISTAKE, "/*", &deep, &states, &flood, &" ".repeat(17 << 20)] {
        let diagnostics = check(source, Some(&Inert));
        for found in diagnostics.iter().rev().take(100) {
            for wording in [message, hint, fix_title] {
                let [english, french] = Language::ALL.map(|language| wording(found, language));
                assert!(english != french && !english.contains('\n'), "{english}");
            }
            codes.insert(found.code());
        }
        let report = render(&diagnostics, "a.gal", source, Language::French, false);
        assert!(report.contains("a.gal") && !report.contains('\u{1b}') && report.len() < 200_000);
    }
    assert_eq!(codes.len(), 13, "{codes:?}");
}

#[test]
fn a_slip_is_named_and_its_fix_has_a_true_title() {
    for (transition, said, title) in [
        ("| Cell(F, 0) ? Pop :(S)", "the digit `0`", "Replace with `O`"),
        ("| True ? Turn(D) :(S)", "droite", "Replace with `R`"),
        ("| True ? Turn(G) :(S)", "gauche", "Replace with `L`"),
        ("| Cell(d, P) ? Move(D) :(S)", "variable `d`", "Replace with `d`"),
        ("| Closest(P) ? Move(d) :(S)", "`Closest(P, d)`", "Replace with `Closest(P, d)`"),
        ("| True ? :(Move)", "is an action", "Do the action, and stay in this state"),
        ("l True ? Pop :(S)", "the bar", "Replace with `|`"),
        ("| if True then Pop :(S)", "no `if`", "Write it with GAL’s signs"),
        ("| True && True ? Pop :(S)", "“and”", "Replace with `&`"),
        ("| True or True ? Pop :(S)", "“or”", "Replace with `/`"),
        ("| True -> Pop :(S)", "arrow", "Replace with `?`"),
        ("| True ? Pop Move :(S)", "two actions", "Insert `;`"),
        ("| True ? Pop", "add `:(S)`", "Insert `:(S)`"),
        ("| True ? Pop :S", "write `(S)`", "Replace with `(S)`"),
        ("| Cell(F V) ? Pop :(S)", "add the missing `,`", "Insert `,`"),
        ("| Cell(F V ? Pop :(S)", "write `, V)`", "Replace with `, V)`"),
        ("# a b\n", "starts with `//`", "Replace with `//`"),
        ("} | True ? Pop :(S)", "before this line", "Remove the early `}`"),
        ("} | True ? Pop :(S) B(S){ *(S)", "after the `}`", "Move it into the block"),
        (
            "True ? Pop :(S) | Key(a) ? :(S)",
            "never",
            "Move it above the transition that fires first",
        ),
    ] {
        let [found] = &check(&format!("A(S){{ *(S): {transition} }}"), None)[..] else {
            panic!("{transition}")
        };
        let words = |language| message(found, language) + &hint(found, language);
        assert!(words(English).contains(said), "{}", words(English));
        assert_ne!(words(English), words(Language::French));
        assert_eq!(fix_title(found, English), title);
    }
}

#[test]
fn a_long_line_is_cut_round_the_caret_and_keeps_its_column() {
    let source = format!("A(S){{*(S) {}True ? Wiz :(S){}}}", "\t".repeat(5000), " ".repeat(5000));
    let report = render(&check(&source, None), "a.gal", &source, English, false);
    assert!(report.contains("a.gal:1:5018") && report.len() < 2000, "{report}");
    let column =
        |text| report.lines().rev().find_map(|line| Some(line[..line.find(text)?].chars().count()));
    assert_eq!(column("^^^"), column("Wiz :"));
}

#[test]
fn warnings_never_crowd_out_an_error() {
    let source = format!("A(S){{*(S) {} True ? Wiz :(S)}}", "True ? :(S)\n".repeat(300));
    let report = render(&check(&source, None), "a.gal", &source, English, false);
    assert!(report.contains("no action `Wiz`") && report.contains("and 101 more"));
}

#[test]
fn every_word_has_a_meaning() {
    let places = [Place::Condition, Place::Action, Place::Argument, Place::Key];
    let words = places.into_iter().flat_map(vocabulary);
    let idle =
        words.filter(|&(_, word)| meaning(word, English).contains("no meaning in this game"));
    assert_eq!(
        idle.map(|(spelling, _)| spelling).collect::<Vec<_>>().join(" "),
        "Pushed Store Add Push I Icon Q Qube \
         Z Zedd LBP LeftButtonPressed LBR LeftButtonReleased MBP MidButtonPressed \
         MBR MidButtonReleased RBP RightButtonPressed RBR RightButtonReleased RightButtonReleaded \
         WLU WheelUp WLD WheelDown"
    );
}
