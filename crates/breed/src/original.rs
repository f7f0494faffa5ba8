//! The automaton that a search starts from, whose comments and spellings its result keeps.

use popwizz_gal::edit::{EditError, Editor, Part};
use popwizz_gal::tree::{self, State, Transition, Tree};
use popwizz_gal::{Class, canonical, format, highlight};
use popwizz_pacman::{Role, Script};

use crate::options::{MAX_SIZE, Refusal};
use crate::shape::size;

pub struct Original {
    pub script: Script,
    pub tree: Tree,
    /// Formatted, and without the comment above it.
    pub text: String,
    role: Role,
}

/// A comment's lines, with the one marker that the course's parser knows.
fn portable(comment: &str) -> Vec<String> {
    let inside = comment.strip_prefix("/*").and_then(|rest| rest.strip_suffix("*/"));
    let lines = inside.map_or(&comment[2..], str::trim).lines();
    lines.map(|line| format!("//{}{line}", if inside.is_some() { " " } else { "" })).collect()
}

/// The head of each block and each transition, with what makes it the same as another.
fn pieces(tree: &Tree) -> impl Iterator<Item = (Part, (&State, Option<&Transition>))> {
    tree.blocks.iter().enumerate().flat_map(|(b, block)| {
        let transitions = block.transitions.iter().enumerate();
        let transitions = transitions.map(move |(t, it)| (Part::Transition(b, t), Some(it)));
        let all = [(Part::Head(b), None)].into_iter().chain(transitions);
        all.map(|(part, transition)| (part, (&block.state, transition)))
    })
}

impl Original {
    pub fn new(script: &Script, role: Role) -> Result<Self, Refusal> {
        // A tree compares names as they are written.
        let text = canonical(script.text()).replace("\r\n", "\n").replace('\r', "\n");
        let tree = tree::read(&text).expect("it has compiled once").remove(0);
        if size(&tree) > MAX_SIZE {
            return Err(Refusal::TooLarge);
        }
        let text = format(&text).map_err(|_| Refusal::TooLarge)?;
        Ok(Self { script: script.clone(), tree, text, role })
    }

    /// `printed` is the source of `tree`. Its pieces that have not changed get back their comments,
    /// and their spelling too if `gal check` is content with it.
    pub fn restore(&self, tree: &Tree, printed: &str) -> Result<String, EditError> {
        let (old, mut new) = (Editor::nth(&self.text, 0)?, Editor::nth(printed, 0)?);
        let warnings = self.role.check(&self.text);
        let comments = highlight(&self.text).into_iter().filter(|it| it.1 == Class::Comment);
        let mut comments = comments.map(|it| it.0).peekable();
        let mut lines_before = |end| {
            let spans = std::iter::from_fn(|| comments.next_if(|it| it.start < end));
            Vec::from_iter(spans.flat_map(|it| portable(it.text(&self.text))))
        };
        let (mut olds, mut unused) = (pieces(&self.tree).peekable(), Vec::from_iter(pieces(tree)));
        while let Some((own, key)) = olds.next() {
            let (span, end) = (old.span(own)?, old.span_with_comments(own)?.end);
            let (mut above, inside) = (lines_before(span.start), lines_before(span.end));
            let beside = lines_before(if olds.peek().is_some() { end } else { u32::MAX });
            let Some(index) = unused.iter().position(|it| it.1 == key) else { continue };
            let part = unused.remove(index).0;
            let is_warned_of =
                warnings.iter().any(|it| (span.start..span.end).contains(&it.span.start));
            let code = if key.1.is_some() && !is_warned_of {
                old.text(own)?
            } else {
                above.extend(inside);
                new.text(part)?
            };
            new.replace(part, &format!("{}\n{code} {}", above.join("\n"), beside.join("\n")))?;
        }
        format(&new.finish()?.apply(printed)).or(Err(EditError::Unsound))
    }
}
