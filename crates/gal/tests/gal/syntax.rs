//! What is read, what is refused, and how reading goes on after an error.

use popwizz_gal::{
    Class, Limit, MAX_ERRORS, MAX_NESTING, MAX_SOURCE_BYTES, MAX_STATES, Problem, check, compile,
    format, highlight, is_name, outline,
};

use crate::{bot, reports};

/// Automata, blocks and transitions.
fn counts(source: &str) -> [usize; 3] {
    assert!(compile(source).is_ok(), "{source}: {:?}", reports(source, None));
    let automata = outline(source);
    let blocks = || automata.iter().flat_map(|automaton| &automaton.blocks);
    [automata.len(), blocks().count(), blocks().map(|block| block.transitions).sum()]
}

#[test]
fn every_form_is_read() {
    for (source, expected) in [
        ("", [0, 0, 0]),
        ("// nothing yet", [0, 0, 0]),
        ("A(S){*(S)}B(S){*(S):*()*(_)}", [2, 4, 0]),
        ("A(S){*(S)True?:(S)True?Move:()(True)?(Pop):(_)}", [1, 1, 3]),
        ("A(S){*(S)(True)?:(S)(GotPower):(S)}", [1, 1, 2]),
        ("True(not){*(not):not True()?Move():(Cell)*(Cell)*(opposite)}", [1, 3, 1]),
        ("A(S){*(S):|!!(True/!(True&(True)))?10%(Pop&Wizz)/((Move;5%Egg)/Wait):(S)}", [1, 1, 1]),
        (
            "A(S){*(S):Key(0)/Key(_)/Key(WLU)/Struck/Got(Util,+3,- 4%)?Add($1.d,$.c,$12,a):(S)}",
            [1, 1, 1],
        ),
        (
            "A(S){*(S):Cell(opposite(opposite(-270°)),PlayerA,99999999999999)?Hit(45 º):(S)}",
            [1, 1, 1],
        ),
        ("2(e\u{301}té){*(e\u{301}té):True:(Demi-tour)*(1a)--x\r*(L'eau)/***/}", [1, 3, 1]),
        ("\u{feff}A\u{a0}(S)\u{200b}{*(S)\u{202f}:}\u{feff}B(){*()}", [2, 2, 0]),
    ] {
        assert_eq!(counts(source), expected, "{source}");
    }
}

#[test]
fn each_slip_gets_one_report() {
    for (transitions, expected) in [
        ("True ? Move (Go) | True ? :(Go)", "syntax: ( => :"),
        ("True ? Move(F) (Go)", "syntax: ( => :"),
        ("True ? (Go)", "syntax: ( => :"),
        ("True ? Move(Go)", "syntax: ( => :"),
        ("True Move :(Go)", "syntax: Move =>  ?"),
        ("True ? Move : Go", "syntax: Go => (Go)"),
        ("True ? Move :(Go", "syntax: } => )"),
        ("True && True ? Move :(Go)", "syntax: && => &"),
        ("True || True ? Move :(Go)", "syntax: || => /"),
        ("(True ? Move :(Go)", "syntax: ? => )"),
        ("Cell(F V) ? Move :(Go)", "syntax: V => ,"),
        ("Cell(F,) ? Move :(Go)", "syntax: )"),
        ("True ? 50 Move :(Go)", "syntax: Move"),
        ("True ? Move / :(Go)", "syntax: :"),
        ("True ? Move :(Go) ; | True ? :(Go)", "syntax: ;"),
        ("True ? Explose :(Go)", "unknown-word: Explose => Explode"),
        ("True ? Protéger :(Go)", "unknown-word: Protéger => Protect"),
        ("Cell(F, Ennemi) ? :(Go)", "unknown-word: Ennemi => A"),
        ("Key(Espace) ? :(Go)", "unknown-word: Espace => SPACE"),
        ("Closet(A, d) ? Move(d) :(Go)", "unknown-word: Closet => Closest"),
        ("True ? Teleport :(Go)", "unknown-word: Teleport"),
        ("Move ? :(Go)", "unknown-word: Move"),
        ("True ? Pick($1.x) :(Go)", "unknown-word: $1.x"),
    ] {
        let mut found = reports(&bot(transitions), None);
        found.retain(|report| !report.starts_with("dead"));
        assert_eq!(found, [expected], "{transitions}");
    }
    for (source, expected) in [
        ("A(S){ * (S): B(S){ * (S) }", "syntax: B =>  }"),
        ("A(S){ * (S):", "syntax:  =>  }"),
        ("A(S) * (S): }", "syntax: * => {"),
        ("A(S){ (S): True ? :(S) }", "syntax: ( => * "),
        ("A(S){ True ? :(S) }", "syntax: True"),
        ("A(S){ * S: True ? :(S) }", "syntax: S"),
        ("A{ * (S): }", "syntax: {"),
        ("A(S){}", "syntax: }"),
        ("A(S){ * (S) }}", "syntax: }"),
        ("A(S){ * (S) } /* open", "syntax: /*"),
    ] {
        assert_eq!(reports(source, None), [expected], "{source}");
    }
}

#[test]
fn an_error_hides_no_later_report() {
    let source = "A(S){ * (S): | Cell(F ? Move :(S) | True ? Wiz :(S) | True ? :(S)
                  B(S){ * (S): ? :(S) True ? 1% Pop :(S) }
                  C(S){ * (S): True ? :(T) }";
    let codes: Vec<_> = check(source, None).iter().map(|found| found.code()).collect();
    let expected = "syntax unknown-word dead-transition syntax syntax percentages undefined-state";
    assert_eq!(codes.join(" "), expected);
}

#[test]
fn a_line_that_stops_short_is_blamed_and_not_the_next() {
    let source = "A(S){\n* (S):\n| True ? Move // on\n| True ? :(S)\n}";
    assert_eq!(compile(source).unwrap_err()[0].span.start as usize, source.find(" // on").unwrap());
}

fn limit(source: &str) -> Option<Limit> {
    match check(source, None).last()?.problem {
        Problem::Limit(limit) => Some(limit),
        _ => None,
    }
}

#[test]
fn nesting_works_up_to_its_limit_and_is_refused_past_it() {
    let nestings = [
        ("", "(True / True & ", "True", ")", " ? :(Go)"),
        ("", "!", "True", "", " ? :(Go)"),
        ("True ? ", "(Pop / 1% Pop; 2% ", "Move", ")", " :(Go)"),
        ("True ? Move(", "opposite(", "N", ")", ") :(Go)"),
    ];
    for (before, open, inside, close, after) in nestings {
        let nest = |n| bot(&[before, &open.repeat(n), inside, &close.repeat(n), after].concat());
        assert_eq!(limit(&nest(MAX_NESTING)), None);
        assert!(compile(&nest(MAX_NESTING)).is_ok() && format(&nest(MAX_NESTING)).is_ok());
        assert_eq!(limit(&nest(MAX_NESTING + 1)), Some(Limit::Nesting));
        assert_eq!(compile(&nest(100_000)).unwrap_err().len(), 1);
    }
}

#[test]
fn the_other_limits_are_exact() {
    let states = |n| format!("A(S0){{{}}}", (0..n).map(|i| format!("*(S{i})")).collect::<String>());
    assert_eq!(compile(&states(MAX_STATES)).unwrap()[0].states().len(), MAX_STATES);
    assert_eq!(limit(&states(MAX_STATES + 1)), Some(Limit::States));
    assert_eq!(limit(&" ".repeat(MAX_SOURCE_BYTES)), None);
    assert_eq!(limit(&" ".repeat(MAX_SOURCE_BYTES + 1)), Some(Limit::Size));
    let errors = compile(&bot(&"|?".repeat(3 * MAX_ERRORS))).unwrap_err();
    assert_eq!(errors.len(), MAX_ERRORS + 1);
    assert_eq!(errors[MAX_ERRORS].problem, Problem::Limit(Limit::Errors));
}

#[test]
fn an_automaton_has_the_comment_just_above_it() {
    let source = "// Title\n\n// One,\r\n-- two.\nA(S){*(S)} // not B's\nB(S){*(S)}\n\
                  /* Three,\n * four. */\nC(S){*(S)}";
    let automata = compile(source).unwrap();
    let comments: Vec<_> = automata.iter().map(|automaton| automaton.comment()).collect();
    assert_eq!(comments, ["One,\ntwo.", "", "Three,\nfour."]);
}

#[test]
fn words_are_classed_by_their_place() {
    let source = "Move(A){ *(A): (not Key(d)) & Cell(d,A) ? 5% Move(opposite(N),Zz) :(Key) // x";
    let classes = highlight(source).into_iter().filter(|&(_, class)| class != Class::Punctuation);
    let found: Vec<_> =
        classes.map(|(span, class)| format!("{}={class:?}", span.text(source))).collect();
    assert_eq!(
        found.join(" "),
        "Move=Automaton A=State A=State not=Operator Key=Condition d=Key &=Operator \
         Cell=Condition d=Variable A=Category 5=Number %=Number Move=Action opposite=Direction \
         N=Direction Zz=Unknown Key=State // x=Comment"
    );
}

#[test]
fn names_are_single_words() {
    assert!(["Go", "été", "1", "Move"].into_iter().all(is_name));
    assert!(!["", "_", "@", "a b", "a)", " a", "$1"].into_iter().any(is_name));
}
