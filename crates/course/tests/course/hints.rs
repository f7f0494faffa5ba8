//! Repairs of a student's own answer.

use std::sync::Arc;

use popwizz_course::{
    Advice, Exercise, Hint, Hinting, Lesson, Scope, SlipKind, commonest_slips, gives_repairs,
};
use popwizz_gal::Job;

use crate::mark;

/// With no solution and no written hint to copy from.
fn handout(lesson: &str) -> Arc<Exercise> {
    let mut file = Lesson::named(lesson).unwrap().exercise().file().handout();
    file.hints.clear();
    Arc::new(Exercise::read(&file.to_toml()).unwrap())
}

fn solution(lesson: &str) -> String {
    Lesson::named(lesson).unwrap().exercise().file().solution.clone().unwrap()
}

#[track_caller]
fn hint(exercise: &Arc<Exercise>, text: &str, scope: Scope) -> Hint {
    let advice = Hinting::new(Arc::clone(exercise), text, scope).into_advice();
    advice.hint().unwrap_or_else(|| panic!("{advice:?}: {text}")).clone()
}

#[test]
fn one_slip_is_undone_on_its_own_line_with_the_moment_that_shows_it() {
    for (lesson, right, wrong, line, kind) in [
        ("2-corners", "Move(R)", "Move(L)", 5, "Actions"),
        ("wall-ahead", "Cell(F, V)", "!Cell(F, V)", 3, "Condition"),
        ("wall-ahead", "Cell(F, O)", "Cell(F, 0)", 4, "Reported"),
        ("detour", "Closest(P, d) &", "Closest(P, d) /", 3, "Condition"),
        (
            "odd-or-even",
            "Move    :(Even)\n| Cell(F, V)",
            "Move    :(Odd)\n| Cell(F, V)",
            7,
            "Target",
        ),
        ("odd-or-even", "* (Odd)", "* (Od)", 6, "Name"),
        ("ends-in-a", "Pupil(No)", "Pupil(Yes)", 1, "Start"),
        ("third-from-end", "Move(L) :(Aab)", "Move(R) :(Aab)", 29, "Actions"),
        ("ghost-hunt", "Move(d)", "Move", 4, "Reported"),
    ] {
        let text = solution(lesson).replacen(right, wrong, 1);
        let found = hint(&handout(lesson), &text, Scope::Visible);
        assert_eq!((found.line(), &found.repair), (line, &solution(lesson)), "{lesson}: {wrong}");
        assert!(format!("{:?}", found.slips[0].kind).starts_with(kind), "{found:?}");
        assert!(found.slips.len() == 1 && found.moment.is_some(), "{found:?}");
    }
}

#[test]
fn errors_and_slips_are_mended_together_and_the_rest_of_the_file_is_left_alone() {
    let body = "Moi(A){ // essai\n* (A):\n| Cell(F,P) ? Move :(A)\n| Cell(L,P) ? Move(R) :(A) /* gauche */\n| Cell(R,P) ? Move(R) :(A)\n}";
    for end in ["\n", "\r\n", "\r"] {
        for (above, below) in
            [("", ""), ("Bonjour, voici\nmon robot :\n", "\nVieux(B){ * (B): ? }")]
        {
            let right = body.replacen("Move(R)", "Move(L)", 1);
            let file = |body: &str| format!("{above}{body}{below}").replace('\n', end);
            for (text, changes) in
                [(body.to_owned(), 1), (body.replacen("? Move", "-> Mvoe", 1), 3)]
            {
                let found = hint(&handout("2-corners"), &file(&text), Scope::Visible);
                assert!(found.diff.iter().all(|it| it.1.matches('|').count() <= 1), "{found:?}");
                let line = above.lines().count() + if changes == 1 { 4 } else { 3 };
                assert_eq!(
                    (found.line(), found.slips.len(), found.repair),
                    (line, changes, file(&right))
                );
            }
        }
    }
}

#[test]
fn a_lost_transition_is_put_back_and_a_repair_has_no_forbidden_word() {
    let text = solution("odd-or-even").replace("| True       ? Move(R) :(Odd)\n", "");
    let found = hint(&handout("odd-or-even"), &text, Scope::Visible);
    assert_eq!((found.line(), &found.slips[0].kind), (6, &SlipKind::Missing("Odd".into())));
    assert!(found.repair.contains("| True ? Move(R) :(Odd)"), "{}", found.repair);
    let file = "title = 'T'\nforbid = ['Move']\n[[test]]\nworld = \"PB.\"\nall_pacgums = true";
    let exercise = Arc::new(Exercise::read(file).unwrap());
    let advice =
        Hinting::new(exercise, "A(S){ * (S): True ? Wait :(S) }", Scope::Visible).into_advice();
    assert!(advice.hint().is_none_or(|it| !it.repair.contains("Move")), "{advice:?}");
}

#[test]
fn hidden_tests_count_only_when_asked_and_never_give_their_moment() {
    let tests = "[[test]]\naccepts = 'a*'\nhidden = true\n[[test]]\nmax_states = 1";
    let exercise = Arc::new(Exercise::read(&format!("title = 'T'\n{tests}")).unwrap());
    let text = "A(S){ * (S):\nCell(F, V) ? Move :(S)\n| Cell(F, O) ? Move(L) :(S) }";
    let seen = Hinting::new(Arc::clone(&exercise), text, Scope::Visible).into_advice();
    assert!(matches!(seen, Advice::Passes));
    let found = hint(&exercise, text, Scope::All);
    assert!(mark(&exercise, &found.repair).effort().is_some() && found.moment.is_none());
}

#[test]
fn a_search_ends_and_gives_the_same_in_steps_or_at_once() {
    let exercise = handout("ab-again");
    let text =
        solution("ab-again").replacen("(Half)", "(Lost)", 1).replacen("Move(L)", "Move(R)", 1);
    let mut hinting = Hinting::new(Arc::clone(&exercise), &text, Scope::Visible);
    let steps = std::iter::from_fn(|| hinting.advance().then_some(())).count();
    let repair = &hinting.advice().unwrap().hint().unwrap().repair;
    assert!(steps > 100 && *repair == hint(&exercise, &text, Scope::Visible).repair);
    for hopeless in [
        "",
        "Bonjour !",
        &"?".repeat(5000),
        &solution("1-line").replace('}', &"| True ? Wait :(Go)\n".repeat(999)),
    ] {
        let advice = Hinting::new(Arc::clone(&exercise), hopeless, Scope::Visible).into_advice();
        assert!(matches!(advice, Advice::Unknown | Advice::TooLong), "{advice:?}");
    }
}

#[test]
fn only_a_lesson_or_an_exercise_that_says_so_gives_repairs() {
    let lesson = Lesson::named("1-line").unwrap().exercise().handout();
    let own = lesson.replace("Walk a line", "Week 1");
    let gives = |text: &str| gives_repairs(&Exercise::read(text).unwrap());
    assert!(gives(&lesson) && !gives(&own) && gives(&format!("repairs = true\n{own}")));
}

#[test]
fn a_class_makes_the_same_slip_whatever_its_names_and_layout() {
    let exercise = handout("3-scatter");
    let hints = [
        "A(S){*(S):Closest(P,d)?Move:(S)}",
        "B(Go){ * (Go): Closest(P, d) ? Wait :(Go) }",
        "C(T){\n* (T):\n| Closest(P, d) ? Move :(T)\n}",
    ]
    .map(|text| hint(&exercise, text, Scope::All));
    let slips = commonest_slips(hints.iter().enumerate());
    let (first, students) = &slips[0];
    assert_eq!(
        (&*first.before, &*first.after, &students[..], slips.len()),
        ("Move", "Move(d)", &[0, 2][..], 2)
    );
}

#[test]
fn a_transition_after_the_brace_is_moved_rather_than_written_again() {
    let last = "| Cell(F, O) ? Move(R) :(Go)\n";
    let text = solution("wall-ahead").replace(last, "") + last;
    assert_eq!(hint(&handout("wall-ahead"), &text, Scope::Visible).repair, solution("wall-ahead"));
}

#[test]
fn a_repair_is_of_the_first_automaton_and_leaves_the_next_alone() {
    let file = |first: &str| format!("{first}Other(X){{\n* (X):\n| True ? Wait :(X)\n}}");
    let right = solution("wall-ahead");
    for wrong in [
        right.replace('{', "").replace("(R) :(Go)", "(R) :Go"),
        right.replace("* (Go)", "(Go)").replace("? Move(R)", "-> Move(R)"),
        right.replace("* (Go)", "* Go)"),
    ] {
        let found = hint(&handout("wall-ahead"), &file(&wrong), Scope::Visible);
        assert_eq!(found.repair.replace(' ', ""), file(&right).replace(' ', ""), "{wrong}");
    }
}
