//! What an automaton's text uses.

use popwizz_gal::{Class, Place, Span, Word, highlight, vocabulary, words};

/// Something that an exercise forbids, however it is spelt.
#[derive(Clone, Debug)]
pub enum Taboo {
    /// The meanings of a spelling: `Power` has two.
    Words(Vec<Word>),
    /// Several actions in a row.
    Sequence,
}

/// Where those signs stand between actions.
fn between_actions(text: &str, signs: &[&str]) -> Option<Span> {
    let mut in_actions = false;
    let found = highlight(text).into_iter().find(|&(span, class)| {
        in_actions = class == Class::Action || in_actions && class != Class::Condition;
        in_actions && class == Class::Operator && signs.contains(&span.text(text))
    });
    found.map(|(span, _)| span)
}

/// False only if it never does.
pub fn may_draw_chance(text: &str) -> bool {
    let is_a_draw = |&(span, class): &(Span, Class)| {
        class != Class::Comment && span.text(text).contains('%')
            || class == Class::State && span.text(text) == "_"
    };
    between_actions(text, &["/"]).is_some() || highlight(text).iter().any(is_a_draw)
}

impl Taboo {
    pub fn named(spelling: &str) -> Option<Self> {
        let places = [Place::Condition, Place::Action, Place::Argument];
        let spelt = |is_same: fn(&str, &str) -> bool| {
            let all = places.into_iter().flat_map(vocabulary);
            let found = Vec::from_iter(all.filter(|it| is_same(it.0, spelling)).map(|it| it.1));
            (!found.is_empty()).then_some(Self::Words(found))
        };
        let sequence = (spelling == ";").then_some(Self::Sequence);
        sequence.or_else(|| spelt(str::eq)).or_else(|| spelt(str::eq_ignore_ascii_case))
    }

    /// Its first use in a text.
    pub fn find(&self, text: &str) -> Option<Span> {
        match self {
            Self::Words(banned) => words(text).find(|it| banned.contains(&it.1)).map(|it| it.0),
            Self::Sequence => between_actions(text, &[";", "&"]),
        }
    }
}
