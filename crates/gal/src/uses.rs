//! The words that a source uses, by their meaning.

use crate::direction::Aim;
use crate::meaning::{self, Test};
use crate::syntax::{Argument, Shape, parse};
use crate::words::{Value, direction_name};
use crate::{Category, Condition, Key, Span, Verb, Word, words};

/// What a call comes to.
struct Sense {
    words: Vec<Word>,
    aim: Option<Aim>,
    category: Option<Category>,
}

/// Every word that a source means, with what is written for it, in order. `180°` and `opposite(F)`
/// are `B`, the `O` of `Move(O)` is `W`, a bare `Turn` has its `R`, and an argument that is ignored
/// is nothing.
///
/// ```
/// use popwizz_gal::{Word, uses};
/// let source = "A(S){ * (S): True ? Turn(180°) :(S) }";
/// let (span, word) = uses(source)[2];
/// assert_eq!((span.text(source), word), ("180°", Word::Direction("B")));
/// ```
pub fn uses(source: &str) -> Vec<(Span, Word)> {
    let tree = parse(source);
    let mut found = Vec::from_iter(words(source).filter(|it| it.1 == Word::Opposite));
    for node in &tree.nodes {
        let (Shape::Test(_, arguments) | Shape::Act(_, arguments)) = node.shape else { continue };
        let (arguments, text) = (tree.arguments_of(arguments), tree.text(node.span));
        let sense = match node.shape {
            Shape::Test(word, _) => of_test(word, arguments),
            Shape::Act(verb, _) => of_action(verb, arguments),
            _ => continue,
        };
        let length = text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len());
        let name = Span { end: node.span.start + length as u32, ..node.span };
        let written = |value: Value| {
            let is_it = |it: &&Argument| it.value == value;
            let has_two_senses = |it: &&Argument| meaning::may_mean(it.value, value);
            let argument = arguments.iter().find(is_it).or(arguments.iter().find(has_two_senses));
            argument.map_or(node.span, |it| it.span)
        };
        found.extend(sense.words.into_iter().map(|word| (name, word)));
        found.extend(sense.aim.map(|aim| {
            let word = direction_name(aim).map_or(Word::DirectionVariable, Word::Direction);
            (written(Value::Aim(aim)), word)
        }));
        found.extend(sense.category.map(|it| (written(Value::Category(it)), Word::Category(it))));
        let variables =
            arguments.iter().filter(|it| matches!(it.value, Value::CategoryVariable(_)));
        found.extend(variables.map(|it| (it.span, Word::CategoryVariable)));
    }
    found.sort_by_key(|(span, _)| span.start);
    found
}

fn of_test(written: Condition, arguments: &[Argument]) -> Sense {
    let test = meaning::test(written, arguments, |_| {});
    let got = |condition| vec![Word::Condition(Condition::Got), Word::Condition(condition)];
    let (words, category) = match test {
        Test::Cell(_, category, _) => (vec![Word::Condition(Condition::Cell)], Some(category)),
        Test::Closest(_, category, _) => (vec![Word::Condition(written)], Some(category)),
        Test::GotPower => (got(Condition::GotPower), None),
        Test::GotStuff => (got(Condition::GotStuff), Some(Category::Stuff)),
        Test::Key(Key::Letter(_) | Key::Digit(_)) => (vec![Word::Condition(written)], None),
        Test::Key(key) => (vec![Word::Condition(written), Word::Key(key)], None),
        _ => (vec![Word::Condition(written)], None),
    };
    Sense { words, aim: test.aim(), category }
}

fn of_action(verb: Verb, arguments: &[Argument]) -> Sense {
    use Verb::{Add, Egg, Explode, Get, Power, Protect, Store, Wait};
    let deed = meaning::deed(verb, arguments, |_| {});
    let goes_nowhere = matches!(verb, Add | Egg | Explode | Get | Power | Protect | Store | Wait);
    let aim = deed.map(|it| it.aim).filter(|&aim| !goes_nowhere || aim != Aim::FORWARD);
    Sense { words: vec![Word::Verb(verb)], aim, category: deed.and_then(|it| it.category) }
}
