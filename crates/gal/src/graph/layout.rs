//! Boxes and their rows.
//!
//! The order of transitions is most of an automaton's meaning, so a box lists all of its state's
//! transitions in order, and an arrow leaves from each row that leads elsewhere. Labels then never
//! collide, however tangled the automaton.

use super::{Model, NodeKind, Vertex, route};
use crate::{Automaton, TransitionId};

/// A row's text is wrapped at this many columns.
const WIDEST_ROW: usize = 88;
/// A condition wider than this does not push out the `?` of the other rows.
const WIDEST_CONDITION: usize = 46;
/// The columns between a box's side and its text.
const PADDING: usize = 1;
const TITLE_HEIGHT: f32 = 1.5;

/// A place in a [`Layout`]: `x` in character widths, `y` in line heights, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

/// A picture of an automaton for a monospace font. Multiply each `x` by the font's character width
/// and each `y` by its line height.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The automaton's name.
    pub name: String,
    /// The bottom right corner of the picture.
    pub size: Point,
    /// The boxes. They never overlap.
    pub nodes: Vec<Node>,
    /// The arrows. They never cross a box.
    pub edges: Vec<Edge>,
}

/// A box: a title, then a row for each transition, in the order in which they are tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// What it stands for.
    pub kind: NodeKind,
    /// Whether actors start here.
    pub initial: bool,
    /// The state's name, to be centred in the title band.
    pub title: String,
    /// The height of the title band, at the top of the box.
    pub title_height: f32,
    /// Its top left corner.
    pub at: Point,
    /// Its width and height.
    pub size: Point,
    /// Its lines of text. A long transition has several.
    pub rows: Vec<Row>,
}

/// One line of text in a box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The transition that it shows.
    pub transition: TransitionId,
    /// `condition ? actions`, then `:(Target)` if that is another state. Spaces align it.
    pub text: String,
    /// The top left corner of the text, which is one line high.
    pub at: Point,
}

/// An arrow. Those that lead to one state may share their last stretch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// The transition, whose row is the arrow's label; `None` for the arrow to the initial state.
    pub transition: Option<TransitionId>,
    /// Where it leads, as an index into [`Layout::nodes`].
    pub to: usize,
    /// Its corners, from tail to head. Each stretch is horizontal or vertical.
    pub points: Vec<Point>,
}

/// Lays an automaton out, in time close to proportional to its size.
///
/// # Panics
/// It may, if `source` is not what the automaton was compiled from.
pub fn layout(automaton: &Automaton, source: &str) -> Layout {
    let model = Model::new(automaton, source);
    let nodes = (0..model.vertices.len()).map(|index| node(&model, index)).collect();
    let mut layout = Layout {
        name: automaton.name().to_owned(),
        size: Point::default(),
        nodes,
        edges: Vec::new(),
    };
    route::arrange(&model, &mut layout);
    layout
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// A box at the origin.
fn node(model: &Model, index: usize) -> Node {
    let Vertex { kind, title, arcs } = &model.vertices[index];
    let conditions = arcs.iter().map(|arc| width(&arc.condition));
    let column = conditions.filter(|&width| width <= WIDEST_CONDITION).max().unwrap_or(0);
    let mut rows = Vec::new();
    for arc in arcs {
        let mut text = format!("{:column$} ? {}", arc.condition, arc.actions).trim_end().to_owned();
        match &model.vertices[arc.to] {
            _ if arc.to == index => {}
            Vertex { kind: NodeKind::State(_), title, .. } => text += &format!(" :({title})"),
            Vertex { title, .. } => text += &format!(" :{title}"),
        }
        for text in wrap(&text) {
            let at = Point { x: PADDING as f32, y: TITLE_HEIGHT + 0.25 + rows.len() as f32 };
            rows.push(Row { transition: arc.id, text, at });
        }
    }
    let widest = rows.iter().map(|row| width(&row.text)).chain([width(title), 6]).max();
    let size = Point {
        x: (widest.unwrap_or(0) + 2 * PADDING).next_multiple_of(4) as f32,
        y: rows.last().map_or(TITLE_HEIGHT, |row| row.at.y + 1.25),
    };
    let (initial, title) = (index == model.initial, title.clone());
    Node {
        kind: *kind,
        initial,
        title,
        title_height: TITLE_HEIGHT,
        at: Point::default(),
        size,
        rows,
    }
}

/// Lines that break before an operator or a target.
fn wrap(text: &str) -> Vec<String> {
    let is_break = |&(at, _): &(usize, &str)| text[at + 1..].starts_with(['&', '/', ';', '?', ':']);
    let breaks = text.match_indices(' ').filter(is_break).map(|(at, _)| at);
    let mut lines = Vec::new();
    let (mut line, mut start) = (String::new(), 0);
    for end in breaks.chain([text.len()]) {
        let piece = &text[std::mem::replace(&mut start, end)..end];
        if !line.is_empty() && width(&line) + width(piece) > WIDEST_ROW {
            lines.push(std::mem::replace(&mut line, "  ".to_owned()).trim_end().to_owned());
        }
        line += piece;
    }
    lines.push(line);
    lines
}
