//! Pictures of an automaton: a [`Layout`] to draw yourself or as SVG, and text for Graphviz and
//! Mermaid. Each takes the automaton and the source that it was compiled from.

mod layout;
mod route;
mod svg;
mod text;

pub use layout::{Edge, Layout, Node, Point, Row, layout};
pub use text::{dot, mermaid};

use crate::format::one_line;
use crate::{Automaton, StateId, Target, TransitionId};

/// What a box of the picture stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeKind {
    /// A named state.
    State(StateId),
    /// The block `* (_)`, whose transitions every state has.
    EveryState,
    /// The target `(_)`.
    RandomState,
    /// The target `()`.
    End,
}

/// What every picture shows, before it has a shape.
struct Model {
    vertices: Vec<Vertex>,
    initial: usize,
}

struct Vertex {
    kind: NodeKind,
    title: String,
    /// In the order in which they are tried.
    arcs: Vec<Arc>,
}

struct Arc {
    id: TransitionId,
    condition: String,
    actions: String,
    to: usize,
}

impl Model {
    fn new(automaton: &Automaton, source: &str) -> Self {
        let vertex = |kind, title: &str| Vertex { kind, title: title.to_owned(), arcs: Vec::new() };
        let states = automaton.states();
        let mut vertices: Vec<_> =
            states.iter().map(|state| vertex(NodeKind::State(state.id), &state.name)).collect();
        let special = |vertices: &mut Vec<Vertex>, kind, title| {
            let known = vertices[states.len()..].iter().position(|vertex| vertex.kind == kind);
            known.map(|index| states.len() + index).unwrap_or_else(|| {
                vertices.push(vertex(kind, title));
                vertices.len() - 1
            })
        };
        for transition in automaton.transitions() {
            let from = match transition.source {
                Some(state) => state.index(),
                None => special(&mut vertices, NodeKind::EveryState, "* (_)"),
            };
            let to = match transition.target {
                Target::State(state) => state.index(),
                Target::Random => special(&mut vertices, NodeKind::RandomState, "(_)"),
                Target::End => special(&mut vertices, NodeKind::End, "()"),
            };
            let condition = one_line(transition.condition.text(source));
            let actions = one_line(transition.actions.map_or("", |span| span.text(source)));
            vertices[from].arcs.push(Arc { id: transition.id, condition, actions, to });
        }
        let initial = match automaton.start().state() {
            Some(state) => state.index(),
            None => special(&mut vertices, NodeKind::End, "()"),
        };
        Self { vertices, initial }
    }
}

/// Text for XML or for Graphviz's HTML labels.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
