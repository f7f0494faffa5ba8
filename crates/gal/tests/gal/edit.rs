//! Edits: examples, then seeded ones on untidy sources against the same change to a tree.

use popwizz_gal::edit::Part::{self, *};
use popwizz_gal::edit::{EditError, Editor, replace_automaton};
use popwizz_gal::tree::{self, State, read};
use popwizz_gal::{Class, Span, highlight};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::properties::untidy;

type Done = Result<(), EditError>;

fn edited(source: &str, change: impl FnOnce(&mut Editor) -> Done) -> Result<String, EditError> {
    let mut editor = Editor::nth(source, 0)?;
    change(&mut editor)?;
    Ok(editor.finish()?.apply(source))
}

const TWO: &str = "A(X){
  * (X): // x
    // first
    | true?Pop:(Y) // pop
    | GotPower :( )

  * (Y):
}";

#[test]
fn lines_come_and_go_whole_and_look_like_their_neighbours() {
    let check = |change: &dyn Fn(&mut Editor) -> Done, old: &str, new: &str| {
        for end in ["\n", "\r\n", "\r"] {
            let expected = TWO.replacen(old, new, 1).replace('\n', end);
            assert_eq!(edited(&TWO.replace('\n', end), change), Ok(expected));
        }
    };
    let new = "True ? :(X)";
    check(&|it| it.insert(Transition(0, 0), new), "// x", "// x\n    | True ? :(X)");
    check(&|it| it.insert(Transition(0, 1), new), "// pop", "// pop\n    | True ? :(X)");
    check(&|it| it.insert(Transition(1, 0), new), "* (Y):", "* (Y):\n    | True ? :(X)");
    check(
        &|it| it.insert(Block(2), "* (Z):\n| True :(Z)"),
        "\n}",
        "\n\n  * (Z):\n    | True :(Z)\n}",
    );
    check(&|it| it.remove(Transition(0, 1)), "\n    | GotPower :( )", "");
    check(&|it| it.remove(Transition(0, 0)), "| true?Pop:(Y) ", "");
    check(&|it| it.remove(Block(1)), "\n\n  * (Y):", "");
    let (first, second) = ("// first\n    | true?Pop:(Y) // pop", "| GotPower :( )");
    let [old, new] = [[first, second], [second, first]].map(|it| it.join("\n    "));
    check(&|it| it.move_to(Transition(0, 0), Transition(0, 2)), &old, &new);
    check(&|it| it.move_to(Transition(0, 1), Transition(0, 0)), &old, &new);
    check(&|it| it.replace(Actions(0, 1), "Move"), "GotPower", "GotPower ? Move");
    check(&|it| it.replace(Target(0, 1), "Y"), "( )", "(Y )");
    check(&|it| it.replace(Initial, "Y"), "A(X)", "A(Y)");
}

#[test]
fn calls_and_arguments_keep_their_signs_and_their_precedence() {
    let check = |old: &str, change: &dyn Fn(&mut Editor) -> Done, new: &str| {
        let [old, new] = [old, new].map(|it| crate::bot(&format!("{it} :(Go)")));
        assert_eq!(edited(&old, change), Ok(new));
    };
    let (call, argument) = (|c| Call(0, 0, c), |c, a| Argument(0, 0, c, a));
    let both = "!Key(a) & True ? Pop";
    check(both, &|it| it.add_call(call(0), "Struck", true), "(!Key(a) / Struck) & True ? Pop");
    check(both, &|it| it.add_call(call(2), "Move", false), "!Key(a) & True ? Pop ; Move");
    check(both, &|it| it.replace(call(1), "Struck / True"), "!Key(a) & (Struck / True) ? Pop");
    check(both, &|it| it.remove(call(0)), "True ? Pop");
    check(both, &|it| it.remove(call(2)), "!Key(a) & True ?");
    check(both, &|it| it.swap(call(0), call(1)), "True & !Key(a) ? Pop");
    check(both, &|it| it.insert(argument(2, 0), "L"), "!Key(a) & True ? Pop(L)");
    check(both, &|it| it.replace(argument(0, 0), "SPACE"), "!Key(SPACE) & True ? Pop");
    let either = "Struck / True ?";
    check(either, &|it| it.add_call(Condition(0, 0), "True", false), "(Struck / True) & True ?");
    check("!(Struck) ? 9% Pop / Hit", &|it| it.remove(call(0)), "True ? 9% Pop / Hit");
    check("True ? 9% Pop / Hit", &|it| it.remove(call(1)), "True ? Hit");
    check("True/Struck/**/&True ?", &|it| it.remove(call(1)), "True/ /**/True ?");
    check("Cell(F, V) ? Pop()", &|it| it.remove(argument(0, 0)), "Cell(V) ? Pop()");
    check("Cell(F, V) ? Pop()", &|it| it.insert(argument(0, 2), "3"), "Cell(F, V, 3) ? Pop()");
    check("Cell(F, V) ? Pop()", &|it| it.insert(argument(1, 0), "L"), "Cell(F, V) ? Pop(L)");
    check("Closest(A) ? Pop($)", &|it| it.remove(argument(1, 0)), "Closest(A) ? Pop");
    check("Cel(F, 0) ? Pop", &|it| it.replace(argument(0, 1), "O"), "Cel(F, O) ? Pop");
}

#[test]
fn what_would_make_an_error_or_reach_past_its_part_is_refused() {
    let refusal = |change: &dyn Fn(&mut Editor) -> Done| edited(TWO, change).unwrap_err();
    for text in ["", "True ? :(X) | True", "True // no", "Cel(F)", "Move", "(True"] {
        assert_eq!(refusal(&|it| it.replace(Condition(0, 0), text)), EditError::Unsound, "{text}");
    }
    assert_eq!(refusal(&|it| it.remove(Block(0)).and(it.remove(Block(1)))), EditError::Unsound);
    assert_eq!(
        refusal(&|it| it.remove(Block(0)).and(it.rename_state("X", "Z"))),
        EditError::Unsound
    );
    assert_eq!(refusal(&|it| it.insert(Transition(0, 3), "True :(X)")), EditError::Missing);
    assert_eq!(refusal(&|it| it.rename_state("X", "Y")), EditError::Taken("Y".into()));
    assert_eq!(refusal(&|it| it.replace(Initial, "a b")), EditError::Name("a b".into()));
    assert_eq!(Editor::nth(&TWO.replace('?', "??"), 0).err(), Some(EditError::Broken));
}

#[test]
fn an_automaton_is_replaced_by_its_place_whatever_else_has_its_text() {
    let (old, new) = ("A(S){ * (S): True ? Pop :(S) }", "B(S){\n* (S):\n}\n");
    let source = format!("// {old}\r\n{old}\r\n// Mine\r\n{old} C(S){{ * ? }}");
    let expected = format!("// {old}\r\n{old}\r\n// Mine\r\nB(S){{\r\n* (S):\r\n}} C(S){{ * ? }}");
    assert_eq!(replace_automaton(&source, 1, new), Ok(expected));
    assert_eq!(replace_automaton(&source, 3, new), Err(EditError::Missing));
    assert_eq!(replace_automaton(&source, 0, "B(S){"), Err(EditError::Unsound));
}

fn comments(source: &str) -> Vec<&str> {
    let all = highlight(source).into_iter().filter(|it| it.1 == Class::Comment);
    let mut all = Vec::from_iter(all.map(|it| it.0.text(source).trim_end()));
    all.sort_unstable();
    all
}

fn calls(source: &str, b: usize, t: usize) -> Vec<Vec<String>> {
    let editor = Editor::nth(source, 0).unwrap();
    let arguments =
        |c| (0..).map_while(|a| editor.text(Argument(b, t, c, a)).ok()).map(Into::into).collect();
    (0..).take_while(|&c| editor.span(Call(b, t, c)).is_ok()).map(arguments).collect()
}

const NEW: &str = "Key(z) ? Egg :(A)";

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_edit_gives_the_intended_tree_and_touches_nothing_else(
        (_, text) in untidy(), kind in 0..11, picks: [prop::sample::Index; 4],
    ) {
        let source = format!("{text}\r\n// Other\n{text}");
        let [mut own, other] = read(&source).unwrap().try_into().unwrap();
        let new = read(&crate::bot(NEW)).unwrap().remove(0).blocks.remove(0);
        let (blocks, mut editor) = (&mut own.blocks, Editor::nth(&source, 0).unwrap());
        let [b, to] = [0, 1].map(|it| picks[it].index(blocks.len()));
        prop_assume!(!blocks[b].transitions.is_empty());
        let (t, at) = (picks[2].index(blocks[b].transitions.len()), picks[3].index(blocks[to].transitions.len() + 1));
        let (rule, given) = (&mut blocks[b].transitions[t], new.transitions[0].clone());
        let touched: Part = match kind {
            0 => { rule.condition = given.condition; editor.replace(Condition(b, t), "Key(z)")?; Condition(b, t) }
            1 => { rule.actions = given.actions; editor.replace(Actions(b, t), "Egg")?; Actions(b, t) }
            2 => { rule.target = State::Any; editor.replace(Target(b, t), "_")?; Target(b, t) }
            3 => { *rule = given; editor.replace(Transition(b, t), NEW)?; Transition(b, t) }
            4 => { blocks[b].transitions.remove(t); editor.remove(Transition(b, t))?; Transition(b, t) }
            5 => { blocks[to].transitions.insert(at, given); editor.insert(Transition(to, at), NEW)?; Block(to) }
            6 => { blocks.insert(b + 1, new); editor.insert(Block(b + 1), &format!("* (Go):\n{NEW}"))?; Block(b) }
            7 => {
                let moved = blocks[b].transitions.remove(t);
                blocks[to].transitions.insert(at - usize::from(b == to && at > t), moved);
                editor.move_to(Transition(b, t), Transition(to, at))?;
                Automaton
            }
            8 => {
                let moved = blocks.remove(b);
                blocks.insert(to - usize::from(to > b), moved);
                editor.move_to(Block(b), Block(to))?;
                Automaton
            }
            9 => {
                let gone = State::named("B");
                prop_assume!(editor.remove_state("B").is_ok());
                blocks.retain(|block| block.state != gone);
                blocks.iter_mut().for_each(|block| block.transitions.retain(|it| it.target != gone));
                Automaton
            }
            _ => {
                let named = blocks.iter_mut().flat_map(|tree::Block { state, transitions, .. }| {
                    transitions.iter_mut().map(|it| &mut it.target).chain([state])
                });
                named.chain([&mut own.initial]).filter(|it| **it == State::named("A")).for_each(|it| *it = State::named("Z"));
                editor.rename_state("A", "Z")?;
                Automaton
            }
        };
        let Span { start, end } = editor.span_with_comments(touched)?;
        let changed = editor.finish()?.apply(&source);
        prop_assert_eq!(read(&changed).unwrap(), [own, other], "{}", changed);
        prop_assert_eq!(comments(&changed), comments(&source));
        let (before, after) = (source[..start as usize].trim_end(), source[end as usize..].trim_start());
        prop_assert!(changed.starts_with(before) && changed.ends_with(after), "{}", changed);
    }

    #[test]
    fn calls_and_arguments_come_and_go_one_at_a_time(
        (model, source) in untidy(), kind in 0..4, picks: [prop::sample::Index; 3],
    ) {
        prop_assume!(!model.blocks[0].transitions.is_empty());
        let t = picks[0].index(model.blocks[0].transitions.len());
        let (mut expected, editor) = (calls(&source, 0, t), Editor::nth(&source, 0).unwrap());
        let c = picks[1].index(expected.len());
        let (call, a) = (Call(0, t, c), picks[2].index(expected[c].len() + 1));
        let condition = editor.span(Condition(0, t))?;
        let is_test = |c| editor.span(Call(0, t, c)).is_ok_and(|it| it.end <= condition.end);
        let changed = edited(&source, |it| match kind {
            0 => {
                expected.insert(c + 1, vec!["SE".into()]);
                it.add_call(call, if is_test(c) { "MyDir(SE)" } else { "Egg(SE)" }, a % 2 == 0)
            }
            1 => {
                expected.splice(c..=c, (c == 0 && !is_test(1)).then(Vec::new));
                it.remove(call)
            }
            2 if a < expected[c].len() => {
                expected[c].remove(a);
                it.remove(Argument(0, t, c, a))
            }
            _ => {
                expected[c].insert(a, "SE".into());
                it.insert(Argument(0, t, c, a), "SE")
            }
        });
        // Removing `a` from `9% a ; 9% b` would leave two percentages in a row.
        prop_assume!(changed.is_ok() || kind != 1 || is_test(c));
        let changed = changed?;
        prop_assert_eq!(calls(&changed, 0, t), expected, "{}", changed);
        prop_assert_eq!(comments(&changed), comments(&source));
        let Span { start, end } = editor.span(Transition(0, t))?;
        prop_assert!(changed.starts_with(&source[..start as usize]) && changed.ends_with(&source[end as usize..]));
    }
}
