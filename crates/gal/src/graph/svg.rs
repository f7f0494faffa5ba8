//! A layout as SVG.

use super::{Edge, Layout, Node, NodeKind, Point, escape};

/// Monospace fonts are 0.6 of their size wide, within a hundredth.
const FONT_SIZE: f32 = 14.0;
const COLUMN: f32 = 8.5;
const LINE: f32 = 22.0;
const CORNER: f32 = 5.0;

/// A dark and a pale shade. A state and the arrows that lead to it share one colour.
const COLOURS: [(&str, &str); 6] = [
    ("#1d4ed8", "#dbeafe"),
    ("#b45309", "#fef3c7"),
    ("#047857", "#d1fae5"),
    ("#be185d", "#fce7f3"),
    ("#6d28d9", "#ede9fe"),
    ("#0e7490", "#cffafe"),
];

fn pixels(point: Point) -> (f32, f32) {
    (point.x * COLUMN, point.y * LINE)
}

impl Layout {
    /// The picture as a standalone SVG document.
    pub fn svg(&self) -> String {
        let (width, height) = pixels(self.size);
        let mut out = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-size=\"{FONT_SIZE}\" \
             font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
            escape(&self.name)
        );
        out.extend(self.nodes.iter().enumerate().map(|(index, node)| node_svg(index, node)));
        out.extend(self.edges.iter().map(edge_svg));
        out + "</svg>\n"
    }
}

fn node_svg(index: usize, node: &Node) -> String {
    let (dark, pale) = COLOURS[index % COLOURS.len()];
    let ((x, y), (width, height)) = (pixels(node.at), pixels(node.size));
    let band = node.title_height * LINE;
    let outline = match node.kind {
        NodeKind::State(_) => "stroke-width=\"1.5\"",
        NodeKind::End => "stroke-width=\"4\"",
        NodeKind::EveryState | NodeKind::RandomState => "stroke-dasharray=\"5 3\"",
    };
    let frame = format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" rx=\"6\"");
    let mut out = format!(
        "{frame} height=\"{band}\" fill=\"{pale}\"/>\n\
         {frame} height=\"{height}\" fill=\"none\" stroke=\"{dark}\" {outline}/>\n\
         <text x=\"{}\" y=\"{}\" text-anchor=\"middle\" font-weight=\"bold\" fill=\"{dark}\">{}</text>\n",
        x + width / 2.0,
        y + band / 2.0 + 5.0,
        escape(&node.title)
    );
    for row in &node.rows {
        let (x, y) = pixels(row.at);
        let (baseline, text) = (y + LINE / 2.0 + 5.0, escape(&row.text));
        out += &format!(
            "<text x=\"{x}\" y=\"{baseline}\" xml:space=\"preserve\" fill=\"#111827\">{text}</text>\n"
        );
    }
    out
}

/// The point `distance` along the way from `from` to `to`, but no more than halfway.
fn towards(from: (f32, f32), to: (f32, f32), distance: f32) -> (f32, f32) {
    let along = |from: f32, to: f32| from + ((to - from) / 2.0).clamp(-distance, distance);
    (along(from.0, to.0), along(from.1, to.1))
}

fn edge_svg(edge: &Edge) -> String {
    let (colour, _) = COLOURS[edge.to % COLOURS.len()];
    let points: Vec<_> = edge.points.iter().copied().map(pixels).collect();
    let [(tail_x, tail_y), ..] = points[..] else { return String::new() };
    let [.., before, (x, y)] = points[..] else { return String::new() };
    let mut path = format!("M{tail_x} {tail_y}");
    for corner in points.windows(3) {
        let (corner_x, corner_y) = corner[1];
        let [(x1, y1), (x2, y2)] =
            [corner[0], corner[2]].map(|end| towards(corner[1], end, CORNER));
        path += &format!("L{x1} {y1}Q{corner_x} {corner_y} {x2} {y2}");
    }
    let (base_x, base_y) = towards((x, y), before, 10.0);
    let (wing_x, wing_y) = ((base_y - y) / 2.0, (base_x - x) / 2.0);
    format!(
        "<g fill=\"{colour}\"><circle cx=\"{tail_x}\" cy=\"{tail_y}\" r=\"3.5\"/>\
         <path d=\"{path}L{base_x} {base_y}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.5\"/>\
         <path d=\"M{x} {y}L{} {}L{} {}z\"/></g>\n",
        base_x + wing_x,
        base_y + wing_y,
        base_x - wing_x,
        base_y - wing_y
    )
}
