//! What an automaton's text uses.

use std::cell::LazyCell;

use popwizz_gal::{Class, Place, Span, Word, highlight, uses, vocabulary};

/// Something that an exercise forbids or a test requires, however it is spelt.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// What a spelling means.
    Word(Word),
    /// Several actions in a row.
    Sequence,
}

/// Where those signs stand between actions.
fn between_actions(text: &str, signs: &[&str]) -> Vec<Span> {
    let mut in_actions = false;
    let found = highlight(text).into_iter().filter(|&(span, class)| {
        in_actions = class == Class::Action || in_actions && class != Class::Condition;
        in_actions && class == Class::Operator && signs.contains(&span.text(text))
    });
    found.map(|(span, _)| span).collect()
}

/// False only if it never does.
pub fn may_draw_chance(text: &str) -> bool {
    let is_a_draw = |&(span, class): &(Span, Class)| {
        class != Class::Comment && span.text(text).contains('%')
            || class == Class::State && span.text(text) == "_"
    };
    !between_actions(text, &["/"]).is_empty() || highlight(text).iter().any(is_a_draw)
}

impl Term {
    /// A spelling that has several meanings has its first: `Power` is the action, and `O` an obstacle.
    pub fn named(spelling: &str) -> Option<Self> {
        let places = [Place::Condition, Place::Action, Place::Argument];
        let spelt = |is_same: fn(&str, &str) -> bool| {
            places
                .into_iter()
                .flat_map(vocabulary)
                .find(|it| is_same(it.0, spelling))
                .map(|it| it.1)
        };
        let angle = || {
            let source = format!("A(S){{ * (S): MyDir({spelling}) ? :(S) }}");
            uses(&source).into_iter().find(|it| it.0.text(&source) == spelling).map(|it| it.1)
        };
        let word = spelt(str::eq).or_else(|| spelt(str::eq_ignore_ascii_case)).or_else(angle);
        (spelling == ";").then_some(Self::Sequence).or(word.map(Self::Word))
    }
}

/// For each term, where a text uses it, in order.
pub fn places<'a>(terms: impl IntoIterator<Item = &'a Term>, text: &str) -> Vec<Vec<Span>> {
    let used = LazyCell::new(|| uses(text));
    let find = |term: &Term| match term {
        Term::Word(word) => used.iter().filter(|it| it.1 == *word).map(|it| it.0).collect(),
        Term::Sequence => between_actions(text, &[";", "&"]),
    };
    terms.into_iter().map(find).collect()
}

/// The first thing in a text that is forbidden, and the place of its taboo.
pub fn first_use(taboos: &[Term], text: &str) -> Option<(Span, usize)> {
    let found = places(taboos, text).into_iter().zip(0..);
    found.filter_map(|(spans, place)| Some((*spans.first()?, place))).min_by_key(|it| it.0.start)
}

/// GAL to quote in a sentence: on one line, and cut short if it is long.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let line = Vec::from_iter(text.split_whitespace().take(LONGEST)).join(" ").replace('`', "'");
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
