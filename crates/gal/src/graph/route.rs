//! Placing the boxes and routing the arrows.
//!
//! Boxes stand in ranks, by their distance from the initial state. An arrow leaves its row for a
//! lane on the right of its box, follows it to the channel above or below the rank, and runs along
//! a track there to the top or the bottom of its target. To reach a rank further off, it takes a
//! lane in the right margin. Arrows share a track or a lane only when they share their target.

use std::collections::{BTreeMap, VecDeque};

use super::{Edge, Layout, Model, Node, Point};

/// A rank wider than this many columns is split.
const WIDEST_RANK: f32 = 130.0;
/// Lanes are on even columns in one rank and odd ones in the next, so that they never meet.
const LANE: f32 = 2.0;
const TRACK: f32 = 0.5;
const CLEARANCE: f32 = 0.75;
const LEFT_MARGIN: f32 = 6.0;

/// Numbers things in the order in which they come.
#[derive(Clone, Default)]
struct Slots(BTreeMap<usize, usize>);

impl Slots {
    fn reserve(&mut self, target: usize) {
        let next = self.0.len();
        self.0.entry(target).or_insert(next);
    }

    fn of(&self, target: usize) -> f32 {
        self.0[&target] as f32
    }

    fn count(&self) -> f32 {
        self.0.len() as f32
    }
}

/// The vertices in ranks, breadth first; those out of reach come last.
fn ranks(model: &Model, footprint: impl Fn(usize) -> f32) -> Vec<Vec<usize>> {
    let mut seen = vec![false; model.vertices.len()];
    let mut ranks: Vec<Vec<usize>> = Vec::new();
    let (mut last_depth, mut width) = (None, 0.0);
    for root in [model.initial].into_iter().chain(0..seen.len()) {
        let mut pending = VecDeque::from([(root, 0)]);
        while let Some((vertex, depth)) = pending.pop_front() {
            if std::mem::replace(&mut seen[vertex], true) {
                continue;
            }
            width += footprint(vertex);
            match ranks.last_mut() {
                Some(rank) if last_depth == Some(depth) && width <= WIDEST_RANK => {
                    rank.push(vertex)
                }
                _ => {
                    ranks.push(vec![vertex]);
                    width = footprint(vertex);
                }
            }
            // Nothing joins the initial state, whose left side is for the start arrow.
            last_depth = (vertex != model.initial).then_some(depth);
            pending.extend(model.vertices[vertex].arcs.iter().map(|arc| (arc.to, depth + 1)));
        }
    }
    ranks
}

/// The channel by which an arrow leaves, and the one by which it arrives. Channel `n` lies just
/// above rank `n`.
fn channels(from_rank: usize, to_rank: usize) -> (usize, usize) {
    match to_rank.cmp(&from_rank) {
        std::cmp::Ordering::Greater => (from_rank + 1, to_rank),
        std::cmp::Ordering::Equal => (from_rank, from_rank),
        std::cmp::Ordering::Less => (from_rank, to_rank + 1),
    }
}

fn place(node: &mut Node, at: Point) {
    node.at = at;
    for row in &mut node.rows {
        row.at = Point { x: row.at.x + at.x, y: row.at.y + at.y };
    }
}

pub(super) fn arrange(model: &Model, layout: &mut Layout) {
    let Layout { nodes, edges, size, .. } = layout;
    let exits = |from: usize| model.vertices[from].arcs.iter().filter(move |arc| arc.to != from);
    let mut lanes = vec![Slots::default(); nodes.len()];
    for (from, lanes) in lanes.iter_mut().enumerate() {
        exits(from).for_each(|arc| lanes.reserve(arc.to));
    }
    let footprints: Vec<_> = std::iter::zip(&*nodes, &lanes)
        .map(|(node, lanes)| node.size.x + LANE * (lanes.count() + 2.0))
        .collect();
    let ranks = ranks(model, |vertex| footprints[vertex]);
    let mut rank_of = vec![0; nodes.len()];
    for (rank, vertices) in ranks.iter().enumerate() {
        vertices.iter().for_each(|&vertex| rank_of[vertex] = rank);
    }

    let mut tracks = vec![Slots::default(); ranks.len() + 1];
    let mut margin = Slots::default();
    for from in 0..nodes.len() {
        for arc in exits(from) {
            let (leaving, arriving) = channels(rank_of[from], rank_of[arc.to]);
            tracks[leaving].reserve(arc.to);
            if leaving != arriving {
                tracks[arriving].reserve(arc.to);
                margin.reserve(arc.to);
            }
        }
    }

    let rank_width = |rank: &Vec<usize>| rank.iter().map(|&v| footprints[v]).sum::<f32>();
    let widest = ranks.iter().map(rank_width).fold(0.0, f32::max);
    let mut first_tracks = Vec::new();
    let mut y = 0.0;
    for (index, rank) in ranks.iter().enumerate() {
        first_tracks.push(y + CLEARANCE + TRACK / 2.0);
        y += CLEARANCE * if index == 0 { 1.0 } else { 2.0 } + TRACK * tracks[index].count();
        let indent = ((widest - rank_width(rank)) / (2.0 * LANE)).floor() * LANE;
        let mut x = LEFT_MARGIN + indent + (index % 2) as f32;
        for &vertex in rank {
            place(&mut nodes[vertex], Point { x, y });
            x += footprints[vertex];
        }
        y += rank.iter().map(|&vertex| nodes[vertex].size.y).fold(0.0, f32::max);
    }
    *size = Point { x: LEFT_MARGIN + widest + LANE * margin.count(), y: y + CLEARANCE };

    let start = &nodes[model.initial];
    let head = Point { y: start.at.y + start.title_height / 2.0, ..start.at };
    let points = vec![Point { x: head.x - 4.0, ..head }, head];
    edges.push(Edge { transition: None, to: model.initial, points });
    for (from, node) in nodes.iter().enumerate() {
        let last_rows =
            node.rows.chunk_by(|a, b| a.transition == b.transition).flat_map(<[_]>::last);
        let rows = model.vertices[from].arcs.iter().zip(last_rows);
        for (arc, row) in rows.filter(|(arc, _)| arc.to != from) {
            let (leaving, arriving) = channels(rank_of[from], rank_of[arc.to]);
            let track = |channel: usize| first_tracks[channel] + TRACK * tracks[channel].of(arc.to);
            let target = &nodes[arc.to];
            let side = node.at.x + node.size.x;
            let mut points = vec![Point { x: side, y: row.at.y + 0.5 }];
            let mut turn = |x, y| {
                let last = points[points.len() - 1];
                points.extend([Point { x, ..last }, Point { x, y }]);
            };
            turn(side + LANE * (1.0 + lanes[from].of(arc.to)), track(leaving));
            if leaving != arriving {
                turn(LEFT_MARGIN + widest + LANE * margin.of(arc.to), track(arriving));
            }
            // Arrows from below land near the corner, clear of those that go down the middle.
            if arriving == rank_of[arc.to] {
                turn(target.at.x + target.size.x / 2.0, target.at.y);
            } else {
                turn(target.at.x + target.size.x - 2.0 * LANE, target.at.y + target.size.y);
            }
            edges.push(Edge { transition: Some(arc.id), to: arc.to, points });
        }
    }
}
