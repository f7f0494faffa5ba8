//! Equivalence and minimising: examples, then seeded properties against the twin.

use popwizz_gal::equiv::{
    Comparison, Doubt, Minimal, Moment, compare, comparing, fingerprint, minimize, minimizing,
};
use popwizz_gal::tree::{Actions, State};
use popwizz_gal::{Decision, Direction, Job, Observer, Problem, TransitionId, check, compile};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::bot;
use crate::model::{Noise, models, text};
use crate::twin::{Answers, Scripted, Table, all_answers, pairs};

fn compared(first: &str, second: &str) -> Comparison {
    let comparison =
        compare((&compile(first).unwrap()[0], first), (&compile(second).unwrap()[0], second));
    if comparison == Comparison::Equivalent {
        assert_eq!(print(first), print(second), "{first} and {second}");
    }
    comparison
}

fn print(source: &str) -> u64 {
    fingerprint(&compile(source).unwrap()[0], source).unwrap()
}

fn story(first: &str, second: &str) -> Vec<Moment> {
    match compared(first, second) {
        Comparison::Different(story) => story,
        other => panic!("{other:?} for {first} and {second}"),
    }
}

fn minimal(source: &str) -> Minimal {
    let minimal = minimize(&compile(source).unwrap()[0], source).unwrap();
    assert_eq!(compared(source, &minimal.text), Comparison::Equivalent, "{}", minimal.text);
    minimal
}

fn counter(length: usize) -> String {
    let block = |n| {
        let action = if n + 1 == length { "Move" } else { "Wait" };
        format!("* (S{n}): True ? {action} :(S{})\n", (n + 1) % length)
    };
    format!("A(S0){{\n{}}}", String::from_iter((0..length).map(block)))
}

#[test]
fn what_is_only_written_differently_is_equivalent() {
    let four =
        ["F", "L", "R", "B"].map(|to| format!("| Cell({to}, V) ? Move({to}) :(Go)")).concat();
    for (first, second) in [
        ("Cell(d, V) ? Move(d) :(Go)", &*four),
        ("!(GotPower & Cell(F, V)) ? Pop :(Go)", "(!Step(V)) / !Got(Power) ? Pop(F) :(Go)"),
        ("MyDir(N) ? Move :(Go)", "MyDir(N) ? Move(N) :(Go)"),
        ("Key(a) ? Pop :(Go)", "Key(a) & Key(_) ? Pop :(Go) | True ? :(Go)"),
        ("True ? Pop / Wizz :(Go)", "True ? 25% Wizz / 50% Pop / Wizz :(Go)"),
        ("True ? Move ; (Pop / Wizz) :(Go)", "True ? Move ; Wizz / Move ; Pop :(Go)"),
        ("Cell(F, A, 3) ? Pop :(Go)", "Cell(F, A, 2) / Cell(F, A, 3) ? Pop :(Go)"),
        ("Closest(A, N, 2) & Closest(A, E) ? Pop :(Go)", "Closest(A, NE, 2) ? Pop :(Go)"),
        ("Cell($1) ? Move($1) :(Go)", "Cell( $1 ) & Cell($1) ? Move($1) :(Go)"),
    ] {
        assert_eq!(compared(&bot(first), &bot(second)), Comparison::Equivalent, "{first}");
    }
}

#[test]
fn a_dollar_is_what_the_condition_found() {
    for (dollars, plain) in [
        ("Closest(A) ? Move($.d)", "Closest(A, d) ? Move(d)"),
        ("Step(A, _) ? Hit($) ; Move($1)", "Cell(d, A) ? Hit(d) ; Move(d)"),
        ("GotPower & Cell(L, J) ? Jump($)", "GotPower & Cell(L, J) ? Jump(L)"),
        ("Closest(A, 5) ? Move(opposite($))", "Closest(A, d, 5) ? Move(opposite(d))"),
        ("Closest(P) & Cell($, V) ? Move($)", "Closest(P, d) & Cell(d, V) ? Move(d)"),
        ("Closest(A) / Struck ? Hit($)", "Closest(A, d) / Struck(d) ? Hit(d)"),
        (
            "Cell(N, V) & Closest(P) ? Move($2) ; Move($1)",
            "Cell(N, V) & Closest(P, d) ? Move(d) ; Move(N)",
        ),
        ("(!Closest(D)) & Cell(_, _) ? Hit($, $.c)", "(!Closest(D)) & Cell(d, _) ? Hit(d, _)"),
        ("Closest(A) & Cell(F, $.c) ? Pop", "Closest(A) & Cell(F, A) ? Pop"),
    ] {
        let [dollars, plain] = [dollars, plain].map(|it| bot(&format!("{it} :(Go)")));
        assert_eq!(compared(&dollars, &plain), Comparison::Equivalent, "{dollars}");
        assert_eq!(popwizz_gal::tree::read(&dollars), popwizz_gal::tree::read(&plain));
        assert_eq!(check(&dollars, None), [], "{dollars}");
    }
}

#[test]
fn automata_that_differ_seldom_share_a_fingerprint() {
    let lines = ["F", "L", "N", "d"].into_iter().flat_map(|aim| {
        ["V", "P", "A, 3"].into_iter().flat_map(move |thing| {
            ["Move", "Pop / Wizz", "40% Pop / Wizz"]
                .map(|it| format!("Cell({aim}, {thing}) ? {it}"))
        })
    });
    let sources = lines.map(|line| bot(&format!("{line} :(Go)"))).chain((1..40).map(counter));
    let prints = Vec::from_iter(sources.map(|source| print(&source)));
    assert_eq!(std::collections::HashSet::<_>::from_iter(&prints).len(), prints.len());
}

#[test]
fn what_some_game_tells_apart_is_different() {
    for (first, second, length) in [
        ("Cell(F, V) ? Move :(Go)", "!Cell(F, O) ? Move :(Go)", 1),
        ("True ? Move :(Go)", "True ? Move(N) :(Go)", 1),
        ("True ? Turn(N) ; Move :(Go)", "True ? Turn(N) ; Move(N) :(Go)", 1),
        ("True ? Move ; Move :(Go)", "True ? Move :(Go)", 1),
        ("True ? Pop / Wizz :(Go)", "True ? 51% Pop / Wizz :(Go)", 1),
        ("True ? Hit(F, A) :(Go)", "True ? Hit :(Go)", 1),
        ("MyDir(NE) ? Pop :(Go)", "", 1),
        ("Cell($1) ? Move :(Go)", "Cell($2) ? Move :(Go)", 1),
        ("True ? Move($1) :(Go)", "True ? Pop($1) :(Go)", 1),
        ("True ? :()", "True ? :(Go)", 2),
        ("True ? 50% Move :()", "True ? 50% Move :(Go)", 2),
    ] {
        assert_eq!(story(&bot(first), &bot(second)).len(), length, "{first}");
    }
}

#[test]
fn a_story_has_only_the_answers_that_matter() {
    let first = bot("Cell(d, P) ? Move(d) :(Go) | GotPower & Cell(F, J) ? Jump :(Go)");
    let [moment] = &story(&first, &bot("Cell(F, P) ? Move :(Go) | Cell(R, P) ? Move(R) :(Go)"))[..]
    else {
        panic!()
    };
    let answers = Vec::from_iter(moment.answers.iter().map(|(call, holds)| (&**call, *holds)));
    assert_eq!(answers, [("Cell(L, P)", true), ("Cell(R, P)", true), ("Cell(F, P)", false)]);
    assert_eq!(moment.facing, None);
    assert_eq!(moment.reactions.each_ref().map(|it| &*it.choices[0].0), ["Move(L)", "Move(R)"]);
    assert_eq!(moment.reactions[0].paths[0].1.unwrap().text(&first), "Cell(d, P) ? Move(d) :(Go)");
}

#[test]
fn chance_that_is_drawn_at_another_moment_is_followed() {
    let early = "A(X){ * (X): True ? Pop :(_) * (Y): True ? Wizz :(_) }";
    let late = "A(X){ * (X): True ? Pop :(Y) * (Y): True ? Pop / Wizz :(Y) }";
    assert_eq!(compared(early, late), Comparison::Equivalent);
    assert_eq!(story(early, &late.replace("Pop /", "40% Pop /")).len(), 2);
    let fading =
        "A(I){ * (X): True ? 50% Pop :() * (Y): True ? 25% Pop :() * (_): True ? Wait :(_) }";
    assert_eq!(story(fading, &fading.replace("25%", "26%")).len(), 2);
}

#[test]
fn a_thousand_states_are_within_the_budget() {
    assert_eq!(story(&counter(1000), &counter(999)).len(), 999);
    assert_eq!(minimal(&counter(1000)).states, 1000);
    let drawing = counter(1000).replace("True ? Move", "GotPower ? Pop :(_) | True ? Move");
    assert_eq!(compared(&drawing, &drawing), Comparison::Equivalent);
}

#[test]
fn past_the_budget_nothing_is_claimed() {
    let tosses = bot(&format!("True ? {} :(Go)", ["(Pop / Wizz)"; 40].join(" ; ")));
    assert_eq!(compared(&tosses, &tosses), Comparison::Unknown(Doubt::TooCostly));
    assert_eq!(minimize(&compile(&tosses).unwrap()[0], &tosses), Err(Doubt::TooCostly));
}

/// Pairs of keys, whose variables a first transition sets far apart: one conjunction is huge.
fn tangle(pairs: usize) -> String {
    let keys = Vec::from_iter(('a'..='z').chain('0'..='9').map(|key| format!("Key({key})")));
    let pair = |at: usize| format!("{} & {}", keys[at], keys[at + pairs]);
    let (all, any) = (keys.join(" & "), Vec::from_iter((0..pairs).map(pair)).join(" / "));
    bot(&format!("{all} ? Pop :(Go) | {any} ? Move :(Go)"))
}

#[test]
fn hard_questions_take_many_steps_and_have_no_result_until_the_last() {
    let tosses = bot(&format!("True ? {} :(Go)", ["(Pop / Wizz)"; 40].join(" ; ")));
    for (source, is_settled) in [(tangle(16), true), (counter(20_000), true), (tosses, false)] {
        let automaton = &compile(&source).unwrap()[0];
        let mut smallest = minimizing(automaton, &source);
        let mut same = comparing((automaton, &source), (automaton, &source));
        for _ in 0..20 {
            assert!(smallest.advance() && smallest.result().is_none());
            assert!(same.advance() && same.result().is_none());
        }
        let (mut smallest, same) = (smallest.finished(), same.finished());
        assert_eq!(smallest.result().unwrap().is_ok(), is_settled);
        assert_eq!(same.result() == Some(&Comparison::Equivalent), is_settled);
        assert!(!smallest.advance() && smallest.result().is_some());
    }
}

#[test]
fn minimising_keeps_names_and_the_comments_of_what_stays() {
    let source = "A(Out){ // header
// Out
* (Out):
| Cell(F, V) ? Move :(Out) // ahead
// shadowed
| Cell(F, V) ? Pop :(Lost) /* too */ | True ? Turn(B) :(Back) // turn
// Back
* (Back): Cell(F, V) ? Move :(Back) | True ? Turn(B) :(Out) // back
* (Lost): True ? Wait :(Lost)
// last
}";
    let minimal = minimal(source);
    let expected = "A(Out){ // header
// Out
* (Out):
| Cell(F, V) ? Move    :(Out) // ahead
| True       ? Turn(B) :(Out) // turn
// last
}";
    assert_eq!(minimal.text, expected);
    assert_eq!(
        (minimal.merged, minimal.unreachable),
        (vec![vec!["Out".into(), "Back".into()]], vec!["Lost".into()])
    );
    assert_eq!(
        Vec::from_iter(minimal.dead.iter().map(|it| it.text(source))),
        ["| Cell(F, V) ? Pop :(Lost)"]
    );
}

#[test]
fn merging_keeps_the_chances_of_a_drawn_state() {
    let drawn = |actions: &[&str]| {
        let blocks =
            actions.iter().enumerate().map(|(n, it)| format!("* (S{n}): True ? {it} :(_)"));
        minimal(&format!("A(S0){{ {} }}", String::from_iter(blocks))).states
    };
    assert_eq!(drawn(&["Pop", "Pop", "Wizz"]), 3);
    assert_eq!(drawn(&["Pop", "Wizz", "Pop", "Pop", "Wizz", "Pop"]), 3);
    assert_eq!(drawn(&["Pop", "Pop"]), 1);
}

#[test]
fn an_automaton_with_nothing_left_keeps_a_block() {
    for source in ["A(X){ * (Y): True ? Move :(Y) }", "A(_){ * (Y) }", "A(){ * (Y): True ? :(Y) }"]
    {
        assert!(minimal(source).states <= 1);
    }
}

struct Taken(Option<TransitionId>);

impl Observer for Taken {
    fn tried(&mut self, transition: TransitionId, holds: bool) {
        self.0 = holds.then_some(transition);
    }
}

/// Every set of answers that a moment allows takes the transitions that it names.
fn assert_is_told_truly(sources: &[String; 2], story: &[Moment]) {
    let automata = sources.each_ref().map(|source| compile(source).unwrap().remove(0));
    let mut cursors = automata.each_ref().map(|automaton| automaton.start());
    for moment in story {
        let calls = moment
            .answers
            .iter()
            .map(|(call, holds)| format!("({}{call})", if *holds { "" } else { "!" }));
        let condition = Vec::from_iter(calls.chain(["True".to_owned()])).join(" & ");
        let judge = &compile(&bot(&format!("{condition} ? :(Go)"))).unwrap()[0];
        let is_allowed = |answers: &Answers| {
            moment.facing.is_none_or(|facing| facing == Direction::Towards(answers.facing))
                && judge.decide(&mut judge.start(), &mut Scripted::from(*answers)) == Decision::Pass
        };
        let allowed = Vec::from_iter(all_answers().filter(is_allowed));
        assert!(!allowed.is_empty());
        for ((automaton, cursor), reaction) in
            automata.iter().zip(&mut cursors).zip(&moment.reactions)
        {
            let before = *cursor;
            for &answers in &allowed {
                let (mut taken, mut world) = (Taken(None), Scripted::from(answers));
                *cursor = before;
                automaton.decide_observed(cursor, &mut world, &mut taken);
                let span = taken.0.map(|it| automaton.transitions()[it.index()].span);
                let state = before.state().map(|it| automaton.state_name(it).to_owned());
                assert_eq!(reaction.paths, Vec::from_iter(state.map(|state| (state, span))));
                while cursor.in_sequence() {
                    automaton.decide(cursor, &mut world);
                }
            }
        }
    }
}

fn without_chance(actions: &mut Actions) {
    match actions {
        Actions::Choice(options) => {
            *actions = options.remove(0).1;
            without_chance(actions);
        }
        Actions::Sequence(steps) => steps.iter_mut().for_each(without_chance),
        _ => {}
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Config::default() })]

    #[test]
    fn with_no_chance_the_twin_has_the_same_verdict_and_length(sources in pairs(false)) {
        let shortest = Table::new(&[&sources[0], &sources[1]]).shortest_story();
        match compared(&sources[0], &sources[1]) {
            Comparison::Different(story) => {
                prop_assert_eq!(Some(story.len()), shortest);
                assert_is_told_truly(&sources, &story);
            }
            verdict => prop_assert_eq!((verdict, shortest), (Comparison::Equivalent, None)),
        }
    }

    #[test]
    fn with_chance_what_matches_state_for_state_is_equivalent(sources in pairs(true)) {
        let table = Table::new(&[&sources[0], &sources[1]]);
        let [first, second] = [0, 1].map(|it| table.classes()[table.initials[it]]);
        let verdict = compared(&sources[0], &sources[1]);
        prop_assert_eq!(first == second, verdict == Comparison::Equivalent, "{:?}", verdict);
    }

    #[test]
    fn a_minimal_automaton_has_one_state_for_each_class([source, _] in prop_oneof![pairs(false), pairs(true)]) {
        let small = minimal(&source);
        let table = Table::new(&[&source, &small.text]);
        let classes = table.classes();
        prop_assert_eq!(classes[table.initials[0]], classes[table.initials[1]]);
        prop_assert_eq!(small.states, compile(&small.text).unwrap()[0].states().len());
        prop_assert!(small.text.contains(":(_)") || small.states == table.reached_classes());
        prop_assert!(minimal(&small.text).is_unchanged());
    }

    #[test]
    fn a_minimal_automaton_runs_alike_and_wastes_nothing(mut model in models(), seed: u64) {
        for transition in model.blocks.iter_mut().flat_map(|block| &mut block.transitions) {
            if let Some(actions) = &mut transition.actions { without_chance(actions); }
            if transition.target == State::Any {
                transition.target = State::named("B");
            }
        }
        let sources = [text(&model), minimal(&text(&model)).text];
        let is_waste = |problem| matches!(problem, Problem::DeadTransition(_) | Problem::UnreachableState);
        prop_assert!(!check(&sources[1], None).iter().any(|found| is_waste(found.problem)), "{}", sources[1]);
        let [first, second] = sources.map(|source| {
            let automaton = &compile(&source).unwrap()[0];
            let mut cursor = automaton.start();
            let decide = |moment| match automaton.decide(&mut cursor, &mut Noise { moment: seed ^ moment, dice: 0 }) {
                Decision::Stuck => Decision::Pass,
                decision => decision,
            };
            Vec::from_iter((0..200).map(decide))
        });
        prop_assert_eq!(first, second);
    }

    #[test]
    fn no_run_belies_a_warning_on_a_state(model in models(), seed: u64) {
        let source = text(&model);
        let automaton = &compile(&source).unwrap()[0];
        for found in check(&source, None) {
            let mut cursor = match found.problem {
                Problem::UnreachableState => automaton.start(),
                Problem::IdleLoop => automaton.cursor_at(&found.subject).unwrap(),
                _ => continue,
            };
            for moment in 0..300 {
                let decision = automaton.decide(&mut cursor, &mut Noise { moment: seed ^ moment, dice: moment });
                let is_borne_out = match found.problem {
                    Problem::IdleLoop => matches!(decision, Decision::Pass | Decision::Stuck),
                    _ => cursor.state().is_none_or(|it| automaton.state_name(it) != found.subject),
                };
                prop_assert!(is_borne_out);
            }
        }
    }
}
