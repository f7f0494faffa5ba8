//! DOT and Mermaid. A state's transitions to itself are listed in its box, parallel edges are
//! merged, and numbers give the order in which transitions are tried.

use std::collections::BTreeMap;

use super::{Model, NodeKind, Vertex, escape};
use crate::Automaton;

/// A vertex's transitions as numbered labels, by target.
fn labels(vertex: &Vertex) -> BTreeMap<usize, Vec<String>> {
    let mut labels = BTreeMap::<_, Vec<_>>::new();
    for (rank, arc) in vertex.arcs.iter().enumerate() {
        let label = format!("[{}] {} ? {}", rank + 1, arc.condition, arc.actions);
        labels.entry(arc.to).or_default().push(label.trim_end().to_owned());
    }
    labels
}

/// The automaton in Graphviz's DOT language.
pub fn dot(automaton: &Automaton, source: &str) -> String {
    let model = Model::new(automaton, source);
    let left_aligned = |lines: &[String]| -> String {
        lines.iter().map(|line| escape(line) + "<br align=\"left\"/>").collect()
    };
    let mut out = format!("digraph \"{}\" {{\n", automaton.name());
    out += "  node [shape=box, style=rounded, fontname=\"monospace\", fontsize=11];\n";
    out += "  edge [fontname=\"monospace\", fontsize=11];\n";
    out += &format!("  start [shape=point];\n  start -> s{};\n", model.initial);
    for (index, vertex) in model.vertices.iter().enumerate() {
        let mut labels = labels(vertex);
        let inside = left_aligned(&labels.remove(&index).unwrap_or_default());
        let style = match vertex.kind {
            NodeKind::State(_) => "",
            NodeKind::End => ", peripheries=2",
            NodeKind::EveryState | NodeKind::RandomState => ", style=\"rounded,dashed\"",
        };
        let title = escape(&vertex.title);
        out += &format!("  s{index} [label=<<b>{title}</b><br/>{inside}>{style}];\n");
        for (to, lines) in labels {
            out += &format!("  s{index} -> s{to} [label=<{}>];\n", left_aligned(&lines));
        }
    }
    out + "}\n"
}

/// Mermaid reads Markdown and HTML in labels, so the signs of both become entity codes.
fn mermaid_text(text: &str) -> String {
    let encode = |c| match c {
        '#' | '&' | '*' | '_' | '$' | '%' | '\'' => format!("#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(encode).collect()
}

/// The automaton as a Mermaid flowchart.
pub fn mermaid(automaton: &Automaton, source: &str) -> String {
    let model = Model::new(automaton, source);
    let encoded = |lines: Vec<String>| lines.into_iter().map(|line| mermaid_text(&line));
    let mut out = format!("flowchart TD\n  start((\" \")) --> s{}\n", model.initial);
    for (index, vertex) in model.vertices.iter().enumerate() {
        let mut labels = labels(vertex);
        let mut lines = vec![format!("<b>{}</b>", mermaid_text(&vertex.title))];
        lines.extend(encoded(labels.remove(&index).unwrap_or_default()));
        out += &format!("  s{index}(\"{}\")\n", lines.join("<br/>"));
        for (to, lines) in labels {
            let label = encoded(lines).collect::<Vec<_>>().join("<br/>");
            out += &format!("  s{index} -->|\"{label}\"| s{to}\n");
        }
    }
    out
}
