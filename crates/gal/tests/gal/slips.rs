//! Beginners' mistakes: each has one report, and a fix that mends it.

use popwizz_gal::{
    Category, Condition, Dead, Diagnostic, Expected, MAX_ERRORS, Mixup, Problem, Role, Slip, Verb,
    check, compile,
};

struct Gatherer;

impl Role for Gatherer {
    fn uses_verb(&self, _: Verb) -> bool {
        true
    }

    fn sees(&self, _: Category) -> bool {
        true
    }

    fn answers(&self, _: Condition) -> bool {
        true
    }

    fn pickable_is_void(&self) -> bool {
        true
    }
}

fn block(transitions: &str) -> String {
    format!("Bot(Go){{\n* (Go):\n{transitions}\n}}\n")
}

fn fixed(source: &str, found: &Diagnostic) -> String {
    let (mut source, fix) = (source.to_owned(), found.fix.as_ref().expect(source));
    source.replace_range(fix.span.range(), &fix.replacement);
    source
}

/// The only report has its caret between `‹` and `›`, and its fix leaves nothing to report.
#[track_caller]
fn mends(marked: &str, mended: &str) -> Problem {
    let problems = ["\n", "\r\n", "\r"].map(|end| {
        let (marked, mended) = (marked.replace('\n', end), mended.replace('\n', end));
        let source = marked.replace(['‹', '›'], "");
        let found = check(&source, Some(&Gatherer));
        let [found] = &found[..] else { panic!("{source}\n{found:#?}") };
        let mut shown = source.clone();
        shown.insert(found.span.range().end, '›');
        shown.insert(found.span.range().start, '‹');
        assert_eq!((shown, fixed(&source, found)), (marked, mended.clone()));
        assert_eq!(check(&mended, Some(&Gatherer)), [], "{mended}");
        assert_eq!(compile(&source).is_ok(), found.code() != "syntax");
        found.problem
    });
    problems[0]
}

#[track_caller]
fn all_mend(problem: Problem, cases: &[(&str, &str)]) {
    for (marked, mended) in cases {
        assert_eq!(mends(&block(marked), &block(mended)), problem, "{marked}");
    }
}

#[test]
fn a_letter_is_not_mistaken_for_its_look_alike() {
    all_mend(
        Problem::Mixup(Mixup::Zero),
        &[
            ("| Cell(F, ‹0›) ? Turn :(Go)", "| Cell(F, O) ? Turn :(Go)"),
            ("| Cell(‹0›) & Cell(L, 0, 2) ? Turn :(Go)", "| Cell(O) & Cell(L, O, 2) ? Turn :(Go)"),
        ],
    );
    all_mend(
        Problem::Mixup(Mixup::Gauche),
        &[
            ("| Cell(‹G›, P) ? Move(G) :(Go)", "| Cell(L, P) ? Move(L) :(Go)"),
            ("| Cell(‹G›, O) ? Turn(D) :(Go)", "| Cell(L, O) ? Turn(R) :(Go)"),
            ("| True ? Move(‹G›) :(Go)", "| True ? Move(L) :(Go)"),
        ],
    );
    all_mend(
        Problem::Mixup(Mixup::Droite),
        &[
            ("| Cell(F, D) ? Turn(‹D›) :(Go)", "| Cell(F, D) ? Turn(R) :(Go)"),
            ("| Cell(‹D›, P) ? Move(R) :(Go)", "| Cell(R, P) ? Move(R) :(Go)"),
            (
                "| Cell(L, P) ? Move(L) :(Go)\n| Cell(‹D›, P) ? Move(D) :(Go)",
                "| Cell(L, P) ? Move(L) :(Go)\n| Cell(R, P) ? Move(R) :(Go)",
            ),
        ],
    );
    all_mend(
        Problem::Mixup(Mixup::CapitalD),
        &[
            ("| Cell(‹D›, P) ? Move(D) :(Go)", "| Cell(d, P) ? Move(d) :(Go)"),
            ("| Cell(‹D›, P) ? Move(d) :(Go)", "| Cell(d, P) ? Move(d) :(Go)"),
            ("| Closest(P, d) ? Move(‹D›) :(Go)", "| Closest(P, d) ? Move(d) :(Go)"),
            (
                "| Closest(P, ‹D›) & Cell(d, V) ? Move(d) :(Go)",
                "| Closest(P, d) & Cell(d, V) ? Move(d) :(Go)",
            ),
        ],
    );
    for range in ["Cell(F, A, 0)", "Cell(0, P)", "Cell(O, 0)"] {
        let found = check(&block(&format!("| {range} ? Move :(Go)")), None);
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.problem)), [Problem::EmptyRange]);
    }
}

#[test]
fn what_is_plainly_meant_is_left_alone() {
    for transition in [
        "Cell(d, D) ? Jump(d)",
        "Cell(F, G) ? Move(G)",
        "Cell(F, D) ? Jump(D)",
        "True ? Hit(F, A) ; Hit(F, D)",
        "Closest(D, d) ? Move(opposite(d))",
        "Closest(G, d) & Closest(D, O) & Cell(D) ? Move(d)",
        "Cell(d, A) ? Turn(B)",
        "Cell(d, A) ? Wait",
        "Cell(d, A) ? Wizz",
        "Cell(d, O) ? Move",
        "!Cell(d, V) ? Move",
        "Cell(d, P) ? 95% Move(d) / Turn(L)",
        "Cell(d, P) ? Turn(d) ; Move",
        "Cell(d, P) ? Move(F)",
        "Cell(d, P) & Cell(F, V) ? Move",
        "Cell(F, V) ? Move :(Go) | Cell(F, P, 3) ? Jump",
        "Cell(F, V) ? Move :(Go) | Cell(L, P) ? Move(L)",
        "Cell(F, // c\n # // d\n) & Cell( # ) ? Hit(#)",
    ] {
        assert_eq!(check(&block(&format!("| {transition} :(Go)")), Some(&Gatherer)), []);
    }
}

#[test]
fn d_is_carried_from_the_condition_to_the_action() {
    all_mend(
        Problem::ForgottenDirection,
        &[
            ("| Cell(d, P) ? ‹Move› :(Go)", "| Cell(d, P) ? Move(d) :(Go)"),
            ("| Cell(d, J) ? ‹Jump()› :(Go)", "| Cell(d, J) ? Jump(d) :(Go)"),
        ],
    );
    all_mend(
        Problem::UnboundVariable,
        &[
            (
                "| Closest(P) ? Turn(‹d›) ; Move(d) :(Go)",
                "| Closest(P, d) ? Turn(d) ; Move(d) :(Go)",
            ),
            ("| Cell(P) ? Move(‹d›) :(Go)", "| Cell(d, P) ? Move(d) :(Go)"),
        ],
    );
    assert_eq!(check(&block("| Cell(d, P) ? Move :(Go)"), None), []);
}

#[test]
fn an_action_leaves_the_targets_place() {
    all_mend(
        Problem::ActionAsState,
        &[
            ("| True ? Wait :(‹Move›)", "| True ? Move :(Go)"),
            ("| True ? :(‹Move›)", "| True ? Move :(Go)"),
            ("| True ? Move :(‹Move›)", "| True ? Move :(Go)"),
            ("| True ? Turn(L) :(‹Move›)", "| True ? Turn(L) ; Move :(Go)"),
        ],
    );
    all_mend(
        Problem::Slip(Slip::ActionAsTarget),
        &[
            ("| True ? :‹Move›", "| True ? Move :(Go)"),
            ("| True ? :(‹Turn(L)›)", "| True ? Turn(L) :(Go)"),
        ],
    );
    let named = |target| block(&format!("| True ? Pop :{target}\n* (Move):"));
    assert_eq!(mends(&named("‹Move›"), &named("(Move)")), Problem::Slip(Slip::BareTarget));
}

#[test]
fn signs_from_elsewhere_are_translated() {
    let sound = "| Key(a) & Key(b) ? Move :(Go)";
    for (slip, marked) in [
        (Slip::Bar, "‹l› Key(a) & Key(b) ? Move :(Go)"),
        (Slip::Bar, "‹I› Key(a) & Key(b) ? Move :(Go)"),
        (Slip::Bar, "‹1› Key(a) & Key(b) ? Move :(Go)"),
        (Slip::And, "| Key(a) ‹&&› Key(b) ? Move :(Go)"),
        (Slip::And, "| Key(a) ‹et› Key(b) ? Move :(Go)"),
        (Slip::Keyword, "| ‹if› Key(a) and Key(b) then Move :(Go)"),
        (Slip::Keyword, "‹Si› Key(a) & Key(b) alors Move"),
        (Slip::Keyword, "| ‹else› if Key(a) & Key(b): Move :(Go)"),
        (Slip::Keyword, "| Key(a) & Key(b) ‹then› Move :(Go)"),
        (Slip::Arrow, "| Key(a) & Key(b) ‹->› Move :(Go)"),
        (Slip::Arrow, "| Key(a) & Key(b) ‹=>› Move ->(Go)"),
        (Slip::NoTarget, "| Key(a) & Key(b) ? Move‹›"),
        (Slip::NoTarget, "| Key(a) & Key(b) ? Move :‹›"),
        (Slip::BareTarget, "| Key(a) & Key(b) ? Move :‹Go›"),
    ] {
        all_mend(Problem::Slip(slip), &[(marked, sound)]);
    }
    all_mend(
        Problem::Slip(Slip::Or),
        &[
            (
                "| Key(a) ‹||› Key(b) ou Key(c) ? Pop :(Go)",
                "| Key(a) / Key(b) / Key(c) ? Pop :(Go)",
            ),
            ("| True ? Pop ‹or› Wizz | Egg :(Go)", "| True ? Pop / Wizz / Egg :(Go)"),
        ],
    );
    all_mend(
        Problem::Slip(Slip::Keyword),
        &[
            ("| ‹else› Move :(Go)", "| True ? Move :(Go)"),
            ("| Key(a) ? Pop ‹else› Move :(Go)", "| Key(a) ? Pop :(Go) | True ? Move :(Go)"),
            (
                "| ‹if› Key(a) then Pop :(Go) // a\n| else Move :(Go)",
                "| Key(a) ? Pop :(Go) // a\n| True ? Move :(Go)",
            ),
            (
                "| ‹si› Key(a) alors Pop sinon Move :(Go)",
                "| Key(a) ? Pop :(Go) | True ? Move :(Go)",
            ),
        ],
    );
}

#[test]
fn missing_signs_are_added() {
    all_mend(
        Problem::Slip(Slip::TwoActions),
        &[
            ("| True ? Turn(L) ‹Move› :(Go)", "| True ? Turn(L) ; Move :(Go)"),
            ("| True ? 50% Pop ‹50›% Move :(Go)", "| True ? 50% Pop / 50% Move :(Go)"),
        ],
    );
    all_mend(
        Problem::Slip(Slip::NoTarget),
        &[(
            "| Key(a) ? Turn(R)‹› // a\n| True ? Move :(Go)",
            "| Key(a) ? Turn(R) :(Go) // a\n| True ? Move :(Go)",
        )],
    );
    for (sign, marked) in [
        (',', "| Cell(F ‹V›) ? Turn(L) :(Go)"),
        (')', "| Cell(F, V ‹?› Turn(L) :(Go)"),
        (')', "| Cell(F, V) ? Turn(L ‹:›(Go)"),
        (')', "| Cell(F, V) ? Turn(L) :(Go‹›"),
    ] {
        let problem = mends(&block(marked), &block("| Cell(F, V) ? Turn(L) :(Go)"));
        let Problem::Syntax { expected, .. } = problem else { panic!("{marked}") };
        assert_eq!(expected, Expected::Sign(sign));
    }
}

#[test]
fn a_hash_comment_is_one_mistake() {
    let sound = block("| True ? Move :(Go)");
    for (line, _) in sound.match_indices('\n').chain([(0, "")]) {
        for comment in [" ‹#› if | l'eau /* } (a, b)\n", "\n‹##›\n", "\n‹#› -- a, # b\n"]
        {
            let marked = [&sound[..line], comment, &sound[line..]].concat();
            let mended = marked.replace("‹#›", "//").replace("‹##›", "//");
            assert_eq!(mends(&marked, &mended), Problem::Slip(Slip::HashComment));
        }
    }
}

#[test]
fn a_stray_transition_is_moved_into_its_block() {
    let (pop, step) = ("// a\n  | Key(a) ? Pop :(Go) // b", "| Key(b) ? Move :(Go) // c");
    let marked = pop.replace('|', "‹|").replace("(Go)", "(Go)›");
    for (slip, marked, mended) in [
        (Slip::AboveBlock, format!("Bot(Go){{\n{marked}\n* (Go):\n{step}\n}}\n"), [pop, step]),
        (Slip::AfterBrace, format!("{}{marked}\n", block(step)), [step, pop]),
        (Slip::EarlyBrace, block(&format!("{step}\n}}{marked}")), [step, pop]),
    ] {
        assert_eq!(mends(&marked, &block(&mended.join("\n"))), Problem::Slip(slip));
    }
    mends("A(S){ *(S): } ‹| True ? Pop :(S)›", "A(S){ *(S): | True ? Pop :(S) } ");
    mends(
        "A(S){ *(S): True ? Pop :(T) }‹*›(T): True ? Pop :(S) }",
        "A(S){ *(S): True ? Pop :(T) *(T): True ? Pop :(S) }",
    );
    mends(
        "A(S){ ‹(›S): True ? Pop :(T) *(T): True ? Pop :(S) }",
        "A(S){ * (S): True ? Pop :(T) *(T): True ? Pop :(S) }",
    );
    let headless = check("A(S){ | True ? Pop :(T) *(T): }", None);
    assert!(matches!(headless[0].problem, Problem::Syntax { expected: Expected::Block, .. }));
}

#[test]
fn a_shadowed_transition_is_moved_up() {
    all_mend(
        Problem::DeadTransition(Dead::Shadowed),
        &[
            (
                "// a\n| True ? Move :(Go) // b\n// c\n| ‹Key(a)› ? Pop :(Go) // d",
                "// c\n| Key(a) ? Pop :(Go) // d\n// a\n| True ? Move :(Go) // b",
            ),
            ("True ? Move :(Go) | ‹Key(a)› ? Pop :(Go)", "| Key(a) ? Pop :(Go) True ? Move :(Go) "),
        ],
    );
    for aim in ["F", "N", "d"] {
        let line = |condition: String| format!("| {condition} ? Move({aim}) :(Go)");
        let (void, pacgum) = (line(format!("Cell({aim}, V)")), format!("Cell({aim}, P)"));
        let marked = format!("{void}\n{}", line(format!("‹{pacgum}›")));
        let mended = format!("{}\n{void}", line(pacgum));
        all_mend(Problem::DeadTransition(Dead::PickableIsVoid), &[(&marked, &mended)]);
        assert_eq!(check(&block(&marked.replace(['‹', '›'], "")), None), []);
    }
}

#[test]
fn no_move_is_offered_that_would_leave_a_dead_transition() {
    for conditions in [
        &["Key(a)", "Key(a)"][..],
        &["GotPower", "True", "GotPower & GotStuff"],
        &["GotPower & GotStuff", "GotPower & !GotStuff", "True", "GotPower"],
    ] {
        let lines = String::from_iter(conditions.iter().map(|it| format!("| {it} ? Pop :(Go)\n")));
        let found = check(&block(&lines), None);
        assert_eq!((found.len(), &found[0].fix), (1, &None), "{lines}");
    }
}

#[test]
fn fixes_take_room_in_proportion_to_the_source() {
    let name = "N".repeat(50_000);
    for line in ["| Key(a) ? Pop :(S)\n", "| True ? Pop\n", "| True ? :(Move)\n"] {
        let source = format!("A({name}){{ *({name}): | True ? Pop :(S)\n{} }}", line.repeat(5000));
        let fixes = check(&source, None).into_iter().filter_map(|found| found.fix);
        assert!(fixes.map(|fix| fix.replacement.len()).sum::<usize>() < 2 * source.len());
    }
}

#[test]
fn slips_stop_at_the_limit_of_errors() {
    for (before, line) in [("", "# a\n"), ("", "l True ? :(S)\n"), ("}", "True && True ? :(S)\n")] {
        let source = format!("A(S){{ *(S): {before} {}", line.repeat(MAX_ERRORS + 9));
        assert_eq!(compile(&source).unwrap_err().len(), MAX_ERRORS + 1);
    }
}

#[test]
fn a_slip_hides_no_other_error() {
    let source = block("| Kye(a) && Key(b) # c\n ? Pop :(Go)\n| True ? Mvoe :(Go)");
    let found = check(&source, None);
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it.subject)), ["Kye", "&&", "#", "Mvoe"]);
}
