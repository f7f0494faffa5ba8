//! The automaton that a search starts from, whose comments and spellings its result keeps.

use std::ops::Range;

use popwizz_gal::tree::{self, State, Transition, Tree};
use popwizz_gal::{Class, canonical, format, highlight, outline};
use popwizz_pacman::{Role, Script, Source};

use crate::plan::{MAX_SIZE, Refusal};
use crate::shape::{compiled_transitions, size};

/// The head of a block or one of its transitions, with the comments that go with it.
#[derive(Clone)]
struct Piece {
    state: State,
    transition: Option<Transition>,
    range: Range<usize>,
    /// Whether `gal check` is content with how it is written.
    is_clean: bool,
    above: Vec<String>,
    beside: Vec<String>,
}

pub struct Original {
    pub script: Script,
    pub tree: Tree,
    /// Formatted, and without the comment above it.
    pub text: String,
    pieces: Vec<Piece>,
}

/// A comment's lines, with the one marker that the course's parser knows.
fn portable(comment: &str) -> Vec<String> {
    let inside = comment.strip_prefix("/*").and_then(|rest| rest.strip_suffix("*/"));
    let lines = inside.map_or(&comment[2..], str::trim).lines();
    lines.map(|line| format!("//{}{line}", if inside.is_some() { " " } else { "" })).collect()
}

impl Original {
    pub fn new(script: &Script, role: Role) -> Result<Self, Refusal> {
        const SOUND: &str = "it has compiled once";
        // A tree compares names as they are written.
        let text = canonical(script.text()).replace("\r\n", "\n").replace('\r', "\n");
        let tree = tree::read(&text).expect(SOUND).remove(0);
        if size(&tree) > MAX_SIZE {
            return Err(Refusal::TooLarge);
        }
        let text = format(&text).map_err(|_| Refusal::TooLarge)?;
        let compiled = Source::compile("", &text).ok().and_then(|source| source.script(0));
        let compiled = compiled.ok_or(Refusal::TooLarge)?;
        let (warnings, mut pieces) = (role.check(&text), Vec::new());
        let mut spans = compiled_transitions(&compiled).into_iter().map(|it| it.span.range());
        for (block, written) in tree.blocks.iter().zip(&outline(&text)[0].blocks) {
            let head = (None, written.span.range().start..written.state.range().end);
            let transitions = block.transitions.iter().cloned().map(Some).zip(&mut spans);
            pieces.extend([head].into_iter().chain(transitions).map(|(transition, range)| Piece {
                is_clean: transition.is_some()
                    && !warnings.iter().any(|it| range.contains(&it.span.range().start)),
                state: block.state.clone(),
                transition,
                range,
                above: Vec::new(),
                beside: Vec::new(),
            }));
        }
        for (span, _) in highlight(&text).into_iter().filter(|it| it.1 == Class::Comment) {
            let (start, lines) = (span.range().start, portable(span.text(&text)));
            let next = pieces.partition_point(|piece| piece.range.end <= start);
            let is_beside = |piece: &Piece| !text[piece.range.end..start].contains('\n');
            match pieces.split_at_mut(next) {
                (_, [holder, ..]) if holder.is_clean && holder.range.contains(&start) => {}
                ([.., last], after) if after.is_empty() || is_beside(last) => {
                    last.beside.extend(lines)
                }
                (_, after) => after[0].above.extend(lines),
            }
        }
        Ok(Self { script: script.clone(), tree, text, pieces })
    }

    /// `printed` is the source of `tree`, with a line for each block and for each transition. Those
    /// that have not changed get back what the user wrote.
    pub fn restore(&self, tree: &Tree, printed: &str) -> String {
        let (mut lines, mut unused) = (printed.lines(), self.pieces.clone());
        let mut text = Vec::from_iter(lines.next().map(str::to_owned));
        for block in &tree.blocks {
            let transitions = [None].into_iter().chain(block.transitions.iter().map(Some));
            for (transition, line) in transitions.zip(&mut lines) {
                let is_it = |piece: &Piece| {
                    piece.state == block.state && piece.transition.as_ref() == transition
                };
                let Some(piece) = unused.iter().position(is_it).map(|index| unused.remove(index))
                else {
                    text.push(line.to_owned());
                    continue;
                };
                let own = format!("| {}", self.text[piece.range].trim_start_matches('|'));
                text.extend(piece.above);
                text.push(format!(
                    "{} {}",
                    if piece.is_clean { &own } else { line },
                    piece.beside.join("\n")
                ));
            }
        }
        text.extend(lines.map(str::to_owned));
        format(&text.join("\n")).expect("each piece is sound")
    }
}
