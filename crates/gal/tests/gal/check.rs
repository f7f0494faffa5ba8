//! The warnings, and the sound sources that must get none.

use popwizz_gal::{Category, Condition, Dialect, Role, Verb, check, check_for};

use crate::{all_reports, bot, reports};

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
        &["Cell(d, V)", "Cell(L, V)"],
        &["MyDir(NE)", "MyDir(NE) & GotPower"],
        &["Cell(R, A)", "MyDir(SW) & Cell(NW, A)"],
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
fn only_a_role_may_assume_four_headings() {
    for conditions in [
        &["MyDir(NE)"][..],
        &["MyDir(N) / MyDir(S)", "MyDir(E) / MyDir(W)", "True"],
        &["Cell(N, V)", "Cell(S, V)", "Cell(E, V)", "Cell(O, V)", "Cell(L, V)"],
        &["Cell(F, V)", "Cell(B, V)", "Cell(L, V)", "Cell(R, V)", "Cell(N, V)"],
    ] {
        assert!(dead(conditions).is_empty(), "{conditions:?}");
        let transitions: String = conditions.iter().map(|c| format!("| {c} ? :(Go)")).collect();
        let last = format!("dead-transition: {}", conditions[conditions.len() - 1]);
        assert!(reports(&bot(&transitions), Some(&Walker)).contains(&last), "{conditions:?}");
    }
}

#[test]
fn a_name_is_the_same_however_its_accents_are_saved() {
    for (one, other) in [("Départ", "De\u{301}part"), ("が", "か\u{3099}")] {
        let source = format!(
            "{one}({one}){{ * ({other}): True ? Pop :({one}) * ({one}) }} {other}(S){{ * (S) }}"
        );
        let codes: Vec<_> = check(&source, None).iter().map(|found| found.code()).collect();
        let others: Vec<_> = codes.into_iter().filter(|&code| code != "not-portable").collect();
        assert_eq!(others, ["duplicate-name"; 2]);
        let automaton = &popwizz_gal::compile(&source).unwrap()[0];
        assert_eq!(
            (automaton.states().len(), automaton.cursor_at(one)),
            (1, Some(automaton.start()))
        );
    }
}

#[test]
fn mouse_buttons_have_long_names() {
    assert_eq!(dead(&["Key(LeftButtonPressed)", "Key(WheelUp)", "Key(LBP)"]), ["Key(LBP)"]);
    assert_eq!(dead(&["Key(RightButtonReleaded)", "Key(RBR)"]), ["Key(RBR)"]);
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
        &["Key(a)", "Key(_)", "Got(Util)", "Struck", "Cell(45°, V)"],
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
    let source = bot("Cell(F, V) ? Pop :(Go) | GotPower ? :(Go) | Cell(F, V) & GotStuff ? :(Go)");
    assert_eq!(check(&source, None)[0].earlier.unwrap().text(&source), "Cell(F, V)");
}

#[test]
fn states_are_followed_through_wildcards() {
    for (source, expected) in [
        ("A(S){ *(S): True ? :(_) *(T) *() }", &[][..]),
        (
            "A(S){ *(S): True ? Pop :(S) | GotPower ? :(T) *(T): True ? :(U) *(U): True ? :(T) }",
            &["dead-transition: GotPower", "unreachable-state: T", "unreachable-state: U"],
        ),
        (
            "A(S){ *(S): True ? Pop :(S) *(T) *(U) *(_): True ? :(U) }",
            &["unreachable-state: T", "unreachable-state: U"],
        ),
        ("A(S){ *(S): True ? :(T) *(T): Key(a) ? :(U) *(U): True ? :(T) }", &["idle-loop: T"]),
        (
            "A(S){ *(S): Key(a) ? :(T) | True ? Pop :(U) *(T): True ? :(T) *(U): True ? :(U) }",
            &["idle-loop: T", "idle-loop: U"],
        ),
        ("A(S){ *(S): True ? :(_) *(T): True ? :(_) }", &["idle-loop: S"]),
        ("A(S){ *(S): Key(a) ? Mvoe :(S) }", &["unknown-word: Mvoe => Move"]),
        ("A(S){ *(S): Kye ? :(S) }", &["unknown-word: Kye => Key"]),
        ("A(S){ *(S): Key(a) ? :() | True ? :(S) }", &[]),
        ("A(S){ *(S): Key(a) ? :(S) *(_): True ? Pop :(S) }", &[]),
        ("A(S){ *(S) *(T) *(_): GotPower ? :(T) }", &["idle-loop: T"]),
        ("A(S){ *(S) *(T): True ? :(_) }", &["unreachable-state: T"]),
        ("A(Strat){ *(Start) }", &["undefined-state: Strat => Start", "unreachable-state: Start"]),
        ("A(S){ *(S): True ? :(Dead) }", &["undefined-state: Dead"]),
        (
            "A(S){ *(S): True ? :(S) *(_): Struck ? :() }",
            &["idle-loop: S", "dead-transition: Struck"],
        ),
        ("A(S){ *(S) *(): True ? :(S) }", &["dead-transition: True"]),
        (
            "A(S){ *(S): True ? Pop :(S) *(S): Struck ? :(S) }",
            &["duplicate-name: S", "dead-transition: Struck"],
        ),
        ("A(S){ *(S) } A(S){ *(S) }", &["duplicate-name: A"]),
    ] {
        assert_eq!(all_reports(source, None), expected, "{source}");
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
        "Cell(V) & Got(Power) & Cell(Q) & Got(Stuff) ? Move; Pop; Move(NE); Move(K); Move(45°) :(Go)",
    );
    let expected = ["Q", "Got(Stuff)", "Pop", "Move(NE)", "K", "45°"];
    assert_eq!(reports(&source, Some(&Walker)), expected.map(|text| format!("no-effect: {text}")));
    assert!(reports(&source, None).is_empty());
}

#[test]
fn a_dollar_that_stands_for_nothing_is_reported() {
    for (transition, dollar) in [
        ("True ? Move($)", "$"),
        ("!Closest(A) ? Move($1)", "$1"),
        ("Closest(A) / GotPower ? Move($1)", "$1"),
        ("Cell(L, A) / Cell(R, A) ? Hit($)", "$"),
        ("Closest(A) & Cell(d, V) ? Move($1)", "$1"),
        ("Closest(A) & Closest(P) ? Hit($1) ; Move($2)", "$2"),
        ("Struck ? Hit($.c)", "$.c"),
        ("Closest(A) ? Move($99999999999)", "$99999999999"),
    ] {
        expect(&format!("{transition} :(Go)"), &[&format!("argument: {dollar}")]);
    }
    expect("Cell(d, A) ? Move(Opp(d)) :(Go)", &["unknown-word: Opp => opposite"]);
}

#[test]
fn a_dialects_fixes_lead_to_what_its_parser_takes() {
    let source = "// Mine
A(S){ * (S): /* two
 lines */
| GotPower & GotStuff() ? (Power & Kamikaze(F)) :(S)
| Key(RightButtonReleased) ? (Move) / Pop :(S) }";
    let body = "| Got(Power) & Got(Stuff) ? Rest ; Explode(F) :(S)\n| Key(RBR) ? Move / Pop :(S) }";
    assert_eq!(check(source, None).len(), 1);
    for (dialect, head) in [
        (Dialect::Of2024, "\nA(S){ * (S): \n"),
        (Dialect::Of2026, "// Mine\nA(S){ * (S): // two\n// lines\n\n"),
    ] {
        let mut mended = source.to_owned();
        while let Some(found) = check_for(&mended, None, Some(dialect)).pop() {
            let fix = found.fix.unwrap();
            mended.replace_range(fix.span.range(), &fix.replacement);
        }
        assert_eq!(mended, format!("{head}{body}"));
    }
}

#[test]
fn no_fix_changes_what_actions_do() {
    for (actions, expected) in [
        ("Move ; Turn / Pop", "ambiguous-precedence"),
        ("(Move / Turn) / Pop", "not-portable"),
        ("Move ; 50% (Turn ; Pop) ; Wait", "not-portable"),
    ] {
        let found =
            check_for(&bot(&format!("True ? {actions} :(Go)")), None, Some(Dialect::Of2026));
        let found = found.iter().filter(|it| it.code() != "percentages");
        assert_eq!(Vec::from_iter(found.map(|it| (it.code(), &it.fix))), [(expected, &None)]);
    }
}
