//! What the course's parser would refuse.

use std::collections::HashSet;

use super::{Checker, Dialect};
use crate::syntax::{Liberty, StateKind, comment_lines};
use crate::{Diagnostic, Fix, Looseness, Problem, Span, canonical};

fn is_portable_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Checker<'_> {
    pub(super) fn portability(&mut self, dialect: Option<Dialect>) {
        self.liberties();
        if dialect.is_some() {
            self.dialect();
        }
        let tree = self.tree;
        for &comment in &tree.comments {
            let marker = Span { end: comment.start + 2, ..comment };
            match tree.text(marker) {
                _ if dialect == Some(Dialect::Of2024) => {
                    self.loose(comment, Looseness::AnyComment, Some(String::new()));
                }
                "//" => {}
                "/*" if dialect.is_some() => {
                    let lines = comment_lines(tree.text(comment)).map(|it| format!("// {it}\n"));
                    let fix = Some(Fix { span: comment, replacement: lines.collect() });
                    let found = self.diagnostic(marker, Problem::NotPortable(Looseness::Comment));
                    self.found.push(Diagnostic { fix, ..found });
                }
                text => self.loose(marker, Looseness::Comment, (text == "--").then(|| "//".into())),
            }
        }
        for automaton in &tree.automata {
            let states = tree.mentions(automaton).filter(|state| state.kind == StateKind::Named);
            let mut seen = HashSet::new();
            for name in [automaton.name].into_iter().chain(states.map(|state| state.span)) {
                if !is_portable_name(tree.text(name)) && seen.insert(canonical(tree.text(name))) {
                    self.loose(name, Looseness::Name, None);
                }
            }
        }
    }

    fn liberties(&mut self) {
        let tree = self.tree;
        for &(span, liberty) in &tree.liberties {
            let (looseness, portable) = match liberty {
                Liberty::Space => (Looseness::Space, " ".to_owned()),
                Liberty::Case(word) => (Looseness::Case, word.to_owned()),
                Liberty::UpperCaseKey => (Looseness::Case, tree.text(span).to_lowercase()),
                Liberty::NotCall => (Looseness::NotCall, "!".to_owned()),
                Liberty::NoQuestionMark => (Looseness::NoQuestionMark, "? :".to_owned()),
            };
            self.loose(span, looseness, Some(portable));
        }
    }

    pub(super) fn loose(&mut self, span: Span, looseness: Looseness, portable: Option<String>) {
        self.found.push(self.diagnostic(span, Problem::NotPortable(looseness)).suggest(portable));
    }
}
