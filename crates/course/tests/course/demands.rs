//! A test's own opponent, and the words that it requires.

use std::sync::Arc;

use popwizz_course::{Exercise, Flaw, Reason, Shape};

use crate::mark;

const HUNTER: &str = "H(S){ * (S): Closest(A, d) ? Move(d) :(S) }";

fn exercise(text: &str) -> Arc<Exercise> {
    Arc::new(Exercise::read(&format!("title = 'T'\n{text}")).unwrap())
}

fn passes(exercise: &Arc<Exercise>, answer: &str) -> Vec<bool> {
    mark(exercise, answer).verdicts().iter().map(Result::is_ok).collect()
}

#[test]
fn a_test_meets_the_opponent_that_it_names_or_holds() {
    let (idle, tests) = ("I(S){ * (S): True ? Wait :(S) }", |goal: &str, opponents: [&str; 2]| {
        String::from_iter(
            opponents.map(|it| format!("[[test]]\nseeds = '0..3'\n{goal}\nagainst = '{it}'\n")),
        )
    });
    let ghosts =
        exercise(&format!("role = 'ghosts'\n{}", tests("score = 480", [idle, " nemesis "])));
    assert_eq!(passes(&ghosts, HUNTER), [true, false]);
    let player = exercise(&format!("role = 'player'\n{}", tests("score = 2300", [idle, "Plague"])));
    assert_eq!(
        passes(&player, popwizz_pacman::builtin::find("Careful").unwrap().text()),
        [true, false]
    );
    let teams = exercise(&format!("role = 'team'\n{}", tests("", [idle, "Warlord"])));
    assert_eq!(
        passes(&teams, popwizz_pacman::builtin::find("Gatherer").unwrap().team_text()),
        [true, false]
    );
}

#[test]
fn a_required_word_must_be_in_a_transition_that_fires() {
    let both = exercise(
        "[[test]]\nworld = 'PB..'\nall_pacgums = true\nrequire = ['closest', ';']\n[[test]]\nrequire = 'Closest'",
    );
    let reasons = |transitions: &str| {
        let marking = mark(&both, &format!("// Closest ;\nA(S){{ * (S):\n{transitions} }}"));
        Vec::from_iter(
            marking.verdicts().iter().map(|it| it.as_ref().err().map(|it| it.reason.clone())),
        )
    };
    assert!(matches!(reasons("Closest(P, d) ? Move(d) ; Move :(S)")[..], [None, None]));
    assert!(
        matches!(&reasons("Closest(P, d) ? Move(d) :(S)")[..], [Some(Reason::Lacks(it)), None] if it == ";")
    );
    assert!(matches!(reasons("True ? Move ; Move :(S)")[1], Some(Reason::Lacks(_))));
    let for_show = reasons("True ? Move ; Move :(S)\n| Closest(P, d) ? Move(d) :(S)");
    assert!(matches!(for_show[..], [Some(Reason::Unused { line: 4, .. }), None]));
}

#[test]
fn a_demand_that_cannot_be_met_is_a_mistake() {
    let flaw = |text: &str| *Exercise::read(&format!("title = 'T'\n{text}")).unwrap_err().flaw;
    assert!(matches!(flaw("[[test]]\nscore = 1\nagainst = 'Miner'"), Flaw::NotForRole(..)));
    assert!(matches!(
        flaw("role = 'player'\n[[test]]\nscore = 1\nagainst = 'Miner'"),
        Flaw::BadValue(_, Shape::Opponent(_))
    ));
    assert!(matches!(
        flaw("role = 'player'\n[[test]]\nscore = 1\nagainst = 'A(S){'"),
        Flaw::Gal("against", _)
    ));
    assert!(matches!(
        flaw("role = 'player'\n[[test]]\nmax_states = 1\nagainst = 'Plague'"),
        Flaw::Needs(..)
    ));
    assert!(matches!(
        flaw("role = 'team'\n[[test]]\nbeats = 'Guard'\nagainst = 'Guard'"),
        Flaw::Clash(..)
    ));
    assert!(matches!(flaw("[[test]]\nrequire = ['Fly']"), Flaw::UnknownWord(_)));
    assert!(matches!(flaw("[[test]]\nrequire = []"), Flaw::NoGoal));
    assert!(matches!(flaw("forbid = 'B'\n[[test]]\nrequire = '180°'"), Flaw::RequiredAndForbidden));
}
