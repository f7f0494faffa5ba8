//! The warnings, and the sound sources that must get none.

use popwizz_gal::{Category, Condition, Role, Verb, check};

use crate::{bot, reports};

#[track_caller]
fn expect(transitions: &str, expected: &[&str]) {
    assert_eq!(reports(&bot(transitions), None), expected, "{transitions}");
}

/// Which of these conditions, tried in order, are never taken.
#[track_caller]
fn dead(conditions: &[&str]) -> Vec<String> {
    let transitions: String = conditions.iter().map(|c| format!("| {c} ? :(Go)")).collect();
    let found = reports(&bot(&transitions), None);
    found.iter().map(|report| report.strip_prefix("dead-transition: ").unwrap().into()).collect()
}

#[test]
fn a_transition_is_dead_when_the_earlier_ones_cover_it() {
    for conditions in [
        &["True", "GotPower"][..],
        &["GotPower", "!Got(Power)", "True"],
        &["Cell(F, V)", "Step(Void) & Cell(P)"],
        &["Cell(d, V)", "Cell(N, V)"],
        &["Cell(N, V)", "Cell(S, V)", "Cell(E, V)", "Cell(O, V)", "Cell(L, V)"],
        &["MyDir(N) / MyDir(S)", "MyDir(E) / MyDir(W)", "True"],
        &["Cell(F, A)", "MyDir(N) & Cell(N, A)"],
        &["Closest(A, N)", "Closest(NE, A, 4)"],
        &["Closest(A, d)", "Closest(A)"],
        &["Cell(F, A, 3)", "Cell(F, A)"],
        &["Key(_)", "Key(a)"],
        &["GotPower & !GotPower"],
        &["MyDir(N) & MyDir(S)"],
        &["Cell(d, V) & !Cell(d, V)"],
    ] {
        assert_eq!(dead(conditions), conditions[conditions.len() - 1..]);
    }
}

#[test]
fn a_transition_that_can_fire_is_not_dead() {
    for conditions in [
        &["Cell(F, V) & Cell(F, P)", "Cell(F, V)", "True"][..],
        &["Cell(d, V) & Cell(d, P)", "Cell(d, V)", "!Cell(d, V)"],
        &["Cell(d, V)", "!Cell(d, P)", "True"],
        &["Cell(F, A)", "Cell(N, A)", "Cell(F, A, 3)"],
        &["Closest(A, NE)", "Closest(A, N, 2)", "Closest(A, N)", "Closest(A, S)"],
        &["Cell(N, A)", "Cell(E, A)", "Cell(NE, A)"],
        &["Cell(d, V) & !Cell(opposite(d), V)"],
        &["Key(a)", "Key(_)", "Got(Util)", "Struck", "Cell($1, V)"],
    ] {
        assert!(dead(conditions).is_empty(), "{conditions:?}");
    }
}

#[test]
fn a_state_too_tangled_to_solve_still_gets_the_plain_reports() {
    let pairs = |name: fn(u32) -> String| (2..60).map(name).collect::<Vec<_>>().join(" / ");
    let first = pairs(|n| format!("Cell(N, A, {n})"));
    let tangle = pairs(|n| format!("(Cell(N, A, {n}) & Cell(S, A, {n}))"));
    assert_eq!(
        dead(&[&format!("GotPower & ({first})"), &tangle, "True", "GotStuff"]),
        ["GotStuff"]
    );
}

#[test]
fn the_transition_that_wins_is_named() {
    let source = bot("Cell(F, V) ? :(Go) | GotPower ? :(Go) | Cell(F, V) & GotStuff ? :(Go)");
    assert_eq!(check(&source, None)[0].earlier.unwrap().text(&source), "Cell(F, V)");
}

#[test]
fn states_are_followed_through_wildcards() {
    for (source, expected) in [
        ("A(S){ *(S): True ? :(_) *(T) *() }", &[][..]),
        ("A(S){ *(S) *(T) *(_): GotPower ? :(T) }", &[]),
        ("A(S){ *(S) *(T): True ? :(_) }", &["unreachable-state: T"]),
        ("A(Strat){ *(Start) }", &["undefined-state: Strat => Start", "unreachable-state: Start"]),
        ("A(S){ *(S): True ? :(Dead) }", &["undefined-state: Dead"]),
        ("A(S){ *(S): True ? :(S) *(_): Struck ? :() }", &["dead-transition: Struck"]),
        ("A(S){ *(S) *(): True ? :(S) }", &["dead-transition: True"]),
        (
            "A(S){ *(S): True ? :(S) *(S): Struck ? :(S) }",
            &["duplicate-name: S", "dead-transition: Struck"],
        ),
        ("A(S){ *(S) } A(S){ *(S) }", &["duplicate-name: A"]),
    ] {
        assert_eq!(reports(source, None), expected, "{source}");
    }
}

#[test]
fn percentages_must_come_to_a_hundred() {
    for sound in
        ["100% Pop", "99% Pop / Wizz", "50% Pop; Wizz / 50% (10% Egg / Move)", "Pop / Wizz"]
    {
        expect(&format!("True ? {sound} :(Go)"), &[]);
    }
    for wrong in ["50% Pop", "80% Pop / 30% Wizz", "60% Pop / 40% Wizz / Egg"] {
        expect(&format!("True ? {wrong} :(Go)"), &[&format!("percentages: {wrong}")]);
    }
    expect("True ? Move; 50% Pop; Wizz :(Go)", &["percentages: 50% Pop"]);
}

#[test]
fn precedence_is_reported_only_where_the_readings_differ() {
    let keys = |text: &str| {
        ["a", "b", "c"].iter().fold(text.into(), |t: String, k| t.replace(k, &format!("Key({k})")))
    };
    for same in ["a & !b", "a / b & c", "!(a & b)", "(!a) & b", "(a & b) / c", "!!a & b", "a / !b"]
    {
        expect(&format!("{} ? :(Go)", keys(same)), &[]);
    }
    for (written, mended) in [
        ("!a & b", "(!a) & b"),
        ("!(a) / b", "(!(a)) / b"),
        ("a & b / c", "(a & b) / c"),
        ("a & !b / c", "(a & !b) / c"),
        ("!a & !b / c", "((!a) & !b) / c"),
        ("a & !(!b & c)", "a & !((!b) & c)"),
    ] {
        let report = format!("ambiguous-precedence: {} => {}", keys(written), keys(mended));
        expect(&format!("{} ? :(Go)", keys(written)), &[&report]);
        expect(&format!("{} ? :(Go)", keys(mended)), &[]);
    }
}

#[test]
fn arguments_must_fit_their_call() {
    expect(
        "Closest(E, O) & Cell(_, A) & Cell(d, e, 2) ? Hit(opposite(d), e, 9%); Wait(3) :(Go)",
        &[],
    );
    expect("Cell(F) ? :(Go)", &["argument: Cell(F)"]);
    expect("Key ? :(Go)", &["argument: Key"]);
    expect("Key(Left) ? :(Go)", &["argument: Left => FL"]);
    expect("Key(a, b) ? :(Go)", &["argument: b"]);
    expect("MyDir(A) ? :(Go)", &["argument: A"]);
    expect("GotPower(N) ? :(Go)", &["argument: N"]);
    expect("Cell(F, A, 0) ? :(Go)", &["argument: 0"]);
    expect("True ? Move(N, S); Hit(SPACE) :(Go)", &["argument: S", "argument: SPACE"]);
    expect("Key(d) & Cell(F, c) ? Hit(d, e) :(Go)", &["argument: d", "argument: e"]);
}

#[test]
fn each_liberty_is_reported_with_its_portable_form() {
    expect("not Key(a) ? :(Go) // fine\n", &[]);
    expect(
        "not(Key(A)) :(Go)",
        &["not-portable: not => !", "not-portable: A => a", "not-portable: : => ? :"],
    );
    expect("TRUE ? Move(n) :(Go)", &["not-portable: TRUE => True", "not-portable: n => N"]);
    expect(
        "-- a\n/* b */\u{a0}",
        &["not-portable: -- => //", "not-portable: /*", "not-portable: \u{a0} =>  "],
    );
    let names = reports("\u{feff}Été(go){ *(go): True ? :(1) *(1) }", None);
    assert_eq!(names, ["not-portable: Été", "not-portable: go", "not-portable: 1"]);
}

struct Walker;

impl Role for Walker {
    fn uses_verb(&self, verb: Verb) -> bool {
        verb == Verb::Move
    }

    fn sees(&self, category: Category) -> bool {
        category == Category::Void
    }

    fn answers(&self, condition: Condition) -> bool {
        matches!(condition, Condition::Cell | Condition::GotPower)
    }

    fn acts_diagonally(&self) -> bool {
        false
    }
}

#[test]
fn a_role_says_what_has_no_effect() {
    let source = bot(
        "Cell(V) & Got(Power) & Cell(Q) & Got(Stuff) ? Move; Pop; Move(NE); Move(K); Move($) :(Go)",
    );
    let expected = ["Q", "Got(Stuff)", "Pop", "Move(NE)", "K", "$"];
    assert_eq!(reports(&source, Some(&Walker)), expected.map(|text| format!("no-effect: {text}")));
    assert!(reports(&source, None).is_empty());
}
