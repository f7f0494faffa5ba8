//! What holds for every automaton, tried on seeded random ones.

use popwizz_gal::graph::layout;
use popwizz_gal::tree::{State, Tree, read};
use popwizz_gal::{
    Class, Dialect, Observer, Span, TransitionId, check, check_for, compile, compile_uncharted,
    format, highlight, is_name, outline, uses,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::graph::assert_tidy;
use crate::model::{Noise, Walker, models, text};

const GAPS: &[&str] = &[
    " ",
    " ",
    " ",
    " ",
    "\t",
    "\n",
    "\n\n\n",
    "\r\n",
    " // é \n",
    "\n-- x\r",
    " /* a\nb */",
    "\u{a0}",
];

/// A model, and its source with all sorts of things between the tokens.
pub fn untidy() -> impl Strategy<Value = (Tree, String)> {
    let gaps = proptest::collection::vec(proptest::sample::select(GAPS), 1..60);
    (models(), gaps).prop_map(|(model, gaps)| {
        let text = text(&model);
        let pieces = text.split(' ').zip(gaps.iter().cycle()).flat_map(|(word, gap)| [word, gap]);
        (model, pieces.collect())
    })
}

fn tokens(source: &str) -> Vec<(&str, Class)> {
    highlight(source)
        .into_iter()
        .map(|(span, class)| (span.text(source).trim_end(), class))
        .collect()
}

#[derive(Default)]
struct Taken(Vec<TransitionId>);

impl Observer for Taken {
    fn tried(&mut self, transition: TransitionId, holds: bool) {
        self.0.extend(holds.then_some(transition));
    }
}

fn assert_runs_as(model: &Tree, source: &str, seed: u64) {
    let automaton = &compile(source).unwrap()[0];
    let mut walker = Walker::new(model);
    let mut cursor = automaton.start();
    let mut world = Noise { moment: seed, dice: seed };
    for _ in 0..60 {
        world.moment = world.moment.wrapping_add(1);
        let (mut walked, mut watched, mut twin) = (world.clone(), world.clone(), cursor);
        let decision = automaton.decide(&mut cursor, &mut world);
        let state = cursor.state().map_or("", |state| automaton.state_name(state));
        assert_eq!((decision, state, &world), (walker.decide(&mut walked), walker.state, &walked));
        let observed = automaton.decide_observed(&mut twin, &mut watched, &mut Taken::default());
        assert_eq!((decision, cursor, &world), (observed, twin, &watched));
    }
}

/// An observer makes the interpreter evaluate conditions as they are written, with no chart.
#[test]
fn automata_too_large_for_their_charts_decide_alike() {
    let categories = ["V", "O", "P", "A", "T", "G", "C", "D"];
    let tangled = categories.iter().zip(categories.iter().cycle().skip(3)).map(|(first, second)| {
        format!("| Cell(d, {first}) & Closest(d, {second}) & !Closest(d, {first}) & Cell(N, _) ? Move(d) :(_)")
    });
    let tangled = format!("* (S0): {}", tangled.collect::<String>());
    let state = |n| {
        format!("* (S{n}): Cell(d, V) & Closest(d, P) ? Pop(d) :(_) | True ? Move(L) :(S{})", n / 2)
    };
    for states in [2, 3000] {
        let source =
            format!("Large(S0){{ {tangled} {} }}", (1..states).map(state).collect::<String>());
        let automaton = &compile(&source).unwrap()[0];
        let (mut cursor, mut world) = (automaton.start(), Noise { moment: 0, dice: 0 });
        for moment in 0..2000 {
            world.moment = moment;
            let (mut watched, mut twin) = (world.clone(), cursor);
            let observed = automaton.decide_observed(&mut twin, &mut watched, &mut ());
            let decision = automaton.decide(&mut cursor, &mut world);
            assert_eq!((decision, cursor, &world), (observed, twin, &watched));
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(2018),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_tables_agree_with_a_tree_walker((model, source) in untidy(), seed: u64) {
        assert_runs_as(&model, &source, seed);
    }

    #[test]
    fn flowcharts_drawn_late_or_never_change_no_decision(model in models(), seed: u64) {
        let source = text(&model);
        let (usual, uncharted) = (&compile(&source).unwrap()[0], &compile_uncharted(&source).unwrap()[0]);
        let late = &uncharted.clone().charted();
        assert_eq!(format!("{late:?}"), format!("{usual:?}"));
        let (mut cursor, mut world) = (usual.start(), Noise { moment: seed, dice: seed });
        for _ in 0..60 {
            world.moment = world.moment.wrapping_add(1);
            let (mut other, mut twin) = (world.clone(), cursor);
            let decision = usual.decide(&mut cursor, &mut world);
            assert_eq!((uncharted.decide(&mut twin, &mut other), twin, &other), (decision, cursor, &world));
        }
    }

    #[test]
    fn formatting_settles_and_keeps_the_tree((model, source) in untidy(), seed: u64) {
        let once = format(&source).unwrap();
        assert_eq!(format(&once).unwrap(), once);
        assert_eq!(tokens(&once), tokens(&source));
        assert_runs_as(&model, &once, seed);
    }

    #[test]
    fn a_printed_tree_is_formatted_and_runs_as_built(model in models(), seed: u64) {
        let printed = model.print().unwrap();
        assert_eq!(format(&printed).unwrap(), printed);
        assert_runs_as(&model, &printed, seed);
        let codes = ["ambiguous-precedence", "not-portable"];
        assert!(!check(&printed, None).iter().any(|found| codes.contains(&found.code())));
    }

    #[test]
    fn a_source_read_and_printed_runs_alike_and_is_the_same_tree((model, source) in untidy(), seed: u64) {
        let trees = read(&source).unwrap();
        let printed = trees[0].print().unwrap();
        assert_runs_as(&model, &printed, seed);
        assert_eq!(read(&printed).unwrap(), trees);
    }

    #[test]
    fn no_name_or_comment_adds_to_an_automaton(
        mut model in models(),
        names in ["[Aé1]{1,2}|[Aé1_'(){}*/ \n-]{0,4}"; 2],
        comment in "([/*\r\n\u{2028}\u{85}-]|X\\(\\)\\{\\*\\(\\)\\}){0,6}",
    ) {
        let blocks = read(&model.print().unwrap()).unwrap().remove(0).blocks;
        let [name, initial] = names;
        let is_sound = (name == "_" || is_name(&name)) && is_name(&initial);
        (model.name, model.initial, model.comment) = (name, State::Named(initial), comment);
        assert_eq!(model.print().is_ok(), is_sound);
        if let Ok(printed) = model.print() {
            let [tree] = &read(&printed).unwrap()[..] else { panic!("{printed}") };
            assert_eq!((&tree.name, &tree.initial, &tree.blocks), (&model.name, &model.initial, &blocks));
            assert_eq!(format(&printed).unwrap(), printed);
        }
    }

    #[test]
    fn offered_parentheses_keep_the_meaning_and_end_the_warning(model in models(), seed: u64) {
        let ambiguous = |source: &str| {
            check(source, None).into_iter().filter(|found| found.code() == "ambiguous-precedence")
        };
        let mut source = text(&model);
        for fix in ambiguous(&source).rev().map(|found| found.fix.unwrap()) {
            source.replace_range(fix.span.range(), &fix.replacement);
        }
        assert_eq!(ambiguous(&source).count(), 0);
        assert_runs_as(&model, &source, seed);
    }

    #[test]
    fn a_transition_called_dead_is_never_taken(model in models()) {
        let source = text(&model);
        let automaton = &compile(&source).unwrap()[0];
        let reports = check(&source, None).into_iter();
        let dead: Vec<Span> = reports.filter(|r| r.code() == "dead-transition").map(|r| r.span).collect();
        let mut taken = Taken::default();
        for state in automaton.states() {
            for moment in 0..100 {
                let mut cursor = automaton.cursor_at(&state.name).unwrap();
                automaton.decide_observed(&mut cursor, &mut Noise { moment, dice: 0 }, &mut taken);
            }
        }
        assert!(!taken.0.iter().any(|id| dead.contains(&automaton.transitions()[id.index()].condition)));
    }

    #[test]
    fn every_layout_is_tidy(model in models()) {
        let source = text(&model);
        assert_tidy(&layout(&compile(&source).unwrap()[0], &source));
    }

    #[test]
    fn a_damaged_source_gets_reports_that_lie_within_it(
        (_, mut source) in untidy(),
        edits in proptest::collection::vec((0.0..1.0, 0..8usize, "[(){}|*?:;,/!$%é1A #&]{0,3}| (if|else|et|->|Move) "), 1..5),
    ) {
        for (place, length, text) in edits {
            let start = source.floor_char_boundary((place * source.len() as f64) as usize);
            source.replace_range(start..source.floor_char_boundary(start + length), &text);
        }
        let reports = check_for(&source, None, Some(Dialect::Of2026)).into_iter();
        let spans = reports.flat_map(|found| found.fix.map(|fix| fix.span).into_iter().chain([found.span]));
        let spans = spans.chain(uses(&source).into_iter().map(|(span, _)| span));
        let mut spans = spans.chain(outline(&source).into_iter().map(|automaton| automaton.span));
        assert!(spans.all(|span| source.get(span.range()).is_some()));
        assert_eq!(compile(&source).is_ok(), format(&source).is_ok());
        for tree in read(&source).unwrap_or_default() {
            assert_eq!(read(&tree.print().unwrap()).unwrap()[0].blocks, tree.blocks);
        }
    }
}
