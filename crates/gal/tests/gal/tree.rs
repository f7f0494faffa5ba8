//! The public tree: every call, odd sources, and trees that GAL cannot say.

use popwizz_gal::tree::{
    Actions, Aim, Block, Condition, PrintError, State, Transition, Tree, read,
};
use popwizz_gal::{
    Category, Key, Limit, MAX_NESTING, MAX_STATES, Place, Problem, Verb, Word, compile, vocabulary,
};

use crate::bot;

fn tree_of(transitions: impl IntoIterator<Item = (Condition, Option<Actions>)>) -> Tree {
    let go = || State::named("Go");
    let transitions = transitions.into_iter().map(|(when, what)| Transition::new(when, what, go()));
    Tree::new("Bot", go(), vec![Block::new(go(), transitions.collect())])
}

fn guarded_by(condition: Condition) -> Tree {
    tree_of([(condition, None)])
}

fn doing(actions: Actions) -> Tree {
    tree_of([(Condition::True, Some(actions))])
}

/// The one transition of a tree, without its target.
fn line(tree: &Tree) -> String {
    let source = tree.print().unwrap();
    source.lines().nth(2).unwrap().trim_start_matches("| ").replace(" :(Go)", "")
}

/// `E`, `O` and `_` have two senses each, so every pair of arguments is tried.
#[test]
fn every_call_is_read_back_as_it_was_built() {
    let named_keys = vocabulary(Place::Key).into_iter().filter_map(|(_, word)| match word {
        Word::Key(key) => Some(key),
        _ => None,
    });
    let keys = ('a'..='z').map(Key::Letter).chain((0..10).map(Key::Digit)).chain(named_keys);
    let mut conditions: Vec<_> = keys.map(Condition::Key).collect();
    conditions.extend([Condition::True, Condition::GotPower, Condition::GotStuff]);
    let mut actions = vec![Actions::Pass];
    for aim in Aim::ALL.iter().copied().map(Some).chain([None]) {
        conditions.extend([Condition::Struck(aim), Condition::Pushed(aim)]);
        conditions.extend(aim.map(Condition::MyDir));
        for &category in Category::ALL {
            conditions.push(Condition::Cell(aim, category, 1));
            if aim != Some(Aim::Here) {
                conditions.push(Condition::Cell(aim, category, 3));
                conditions.extend([None, Some(1)].map(|n| Condition::Closest(aim, category, n)));
            }
        }
    }
    for category in Category::ALL.iter().copied().map(Some).chain([None]) {
        for &aim in Aim::ALL {
            actions.extend(Verb::ALL.iter().map(|&verb| Actions::Act(verb, aim, category)));
        }
    }
    for tree in conditions.into_iter().map(guarded_by).chain(actions.into_iter().map(doing)) {
        assert_eq!(read(&tree.print().unwrap()).unwrap(), [tree]);
    }
}

#[test]
fn reading_keeps_the_meaning_and_not_the_spelling() {
    for (source, expected) in [
        ("step(O, Void)? kamikaze", "Cell(W, V) ? Explode"),
        ("Closest(E, O) ? Turn", "Closest(O, E) ? Turn(R)"),
        ("((Got(Power))) /* soon */ ? Move(-90°, 3)", "GotPower ? Move(L)"),
        ("Cell($) / Cell(F, A, 0) ? Move($1)", "(!True) / !True ? Wait($0)"),
        ("not Struck & True / Pushed ?", "((!Struck) & True) / Pushed ?"),
        ("True ? 30% Pop & 50% Egg / Get", "True ? 30% Pop ; (50% Egg) / Get"),
    ] {
        assert_eq!(line(&read(&bot(&format!("{source} :(Go)"))).unwrap()[0]), expected);
    }
    let odd = "// Two\n//\n// lines\n_(_){\n* ():\n| True ? :()\n* (Demi-tour):\n* (_):\n}\n";
    assert_eq!(read(odd).unwrap()[0].print().unwrap(), odd);
    let broken = bot("Vrai ? :()");
    assert_eq!(read(&broken).unwrap_err(), compile(&broken).unwrap_err());
}

#[test]
fn what_pruning_leaves_of_a_group_is_printed_bare() {
    let lone = Condition::Or(vec![Condition::And(vec![Condition::GotPower])]);
    assert_eq!(line(&guarded_by(Condition::And(vec![lone, Condition::True]))), "GotPower & True ?");
    assert_eq!(line(&guarded_by(Condition::And(vec![]))), "True ?");
    assert_eq!(line(&guarded_by(Condition::Or(vec![]))), "!True ?");
    let lone = Actions::Choice(vec![(None, Actions::Act(Verb::Pop, Aim::Back, None))]);
    assert_eq!(line(&doing(Actions::Sequence(vec![lone]))), "True ? Pop(B)");
}

#[test]
fn what_gal_cannot_say_is_refused() {
    for name in ["", "_", "a b", "Go):|True?Explode:(Go", "Go//", "\u{feff}Go"] {
        let mut tree = guarded_by(Condition::True);
        tree.blocks[0].transitions[0].target = State::named(name);
        assert_eq!(tree.print(), Err(PrintError::Name(name.into())));
    }
    for key in [Key::Letter(')'), Key::Letter('A'), Key::Digit(10)] {
        assert_eq!(guarded_by(Condition::Key(key)).print(), Err(PrintError::Key(key)));
    }
    assert_eq!(Tree::new("Bot", State::End, vec![]).print(), Err(PrintError::NoBlock));
    for actions in [Actions::Sequence(vec![]), Actions::Choice(vec![])] {
        assert_eq!(doing(actions).print(), Err(PrintError::NoAction));
    }
}

#[test]
fn a_tree_has_the_limits_of_a_source() {
    let past = |limit| Err(PrintError::Unreadable(Problem::Limit(limit)));
    let negated = |times| (0..times).fold(Condition::True, |inner, _| Condition::Not(inner.into()));
    let deepest = guarded_by(negated(MAX_NESTING));
    assert_eq!(read(&deepest.print().unwrap()).unwrap(), [deepest]);
    for times in [MAX_NESTING + 1, 5000] {
        assert_eq!(guarded_by(negated(times)).print(), past(Limit::Nesting));
    }
    let blocks = (0..=MAX_STATES).map(|n| Block::new(State::named(format!("S{n}")), vec![]));
    assert_eq!(Tree::new("Bot", State::End, blocks.collect()).print(), past(Limit::States));
}
