//! An automaton's graph, with its state and its last decision lit.

use egui::{
    Align2, Color32, Painter, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use popwizz_arcade::studio::{Insight, Spot};
use popwizz_gal::Heading;
use popwizz_gal::graph::{Edge, Layout, Node, NodeKind, Point, layout};
use popwizz_pacman::Script;
use popwizz_text::{Language, t};

use crate::theme;
use crate::widgets::{self, hotspot};

/// The sizes of type between which the graph is fitted. Below the first, it scrolls.
const FONT_SIZES: (f32, f32) = (9.5, 14.0);
/// A character's width and a row's height, for type of size 1.
const CHARACTER: Vec2 = vec2(0.602, 1.45);

#[derive(Default)]
pub struct Graph {
    drawn: Option<(Script, Layout)>,
    /// What was lit when the view last followed it.
    followed: Option<NodeKind>,
}

struct Grid<'a> {
    painter: &'a Painter,
    origin: Pos2,
    size: f32,
}

impl Grid<'_> {
    fn at(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * CHARACTER * self.size
    }

    fn frame(&self, node: &Node) -> Rect {
        Rect::from_min_size(
            self.at(node.at),
            vec2(node.size.x, node.size.y) * CHARACTER * self.size,
        )
    }
}

impl Graph {
    /// Gives the breakpoint that the user sets or clears.
    pub fn show(&mut self, ui: &mut Ui, insight: &Insight, language: Language) -> Option<Spot> {
        let (script, mut toggled) = (insight.script, None);
        if self.drawn.take_if(|(drawn, _)| drawn != script).is_some() {
            self.followed = None;
        }
        let (_, layout) = self.drawn.get_or_insert_with(|| {
            (script.clone(), layout(script.automaton(), &script.source().text))
        });
        let (room, extent) =
            (ui.available_rect_before_wrap(), vec2(layout.size.x, layout.size.y) * CHARACTER);
        let size = (((room.size() - Vec2::splat(4.0)) / extent)
            .min_elem()
            .clamp(FONT_SIZES.0, FONT_SIZES.1)
            * 2.0)
            .floor()
            / 2.0;
        ScrollArea::both().id_salt("graph").auto_shrink(false).show(ui, |ui| {
            let (rect, _) = ui.allocate_exact_size(
                (extent * size).max(room.size() - Vec2::splat(2.0)),
                Sense::hover(),
            );
            let sheet =
                Grid { painter: ui.painter(), origin: rect.center() - extent * size / 2.0, size };
            let taken = insight.thought.and_then(|thought| thought.taken());
            for is_lit in [false, true] {
                let edges = layout
                    .edges
                    .iter()
                    .filter(|edge| (taken.is_some() && edge.transition == taken) == is_lit);
                edges.for_each(|edge| draw_edge(&sheet, edge, is_lit));
            }
            let deciding = insight
                .thought
                .and_then(|thought| thought.before.state())
                .or(insight.state)
                .map(NodeKind::State);
            for node in &layout.nodes {
                if Some(node.kind) == deciding && self.followed.replace(node.kind) != deciding {
                    ui.scroll_to_rect(sheet.frame(node), None);
                }
                if ui.is_rect_visible(sheet.frame(node)) {
                    toggled = toggled.or(draw_node(ui, &sheet, node, insight, language));
                }
            }
        });
        toggled
    }
}

fn draw_edge(sheet: &Grid, edge: &Edge, is_lit: bool) {
    let points: Vec<_> = edge.points.iter().map(|&point| sheet.at(point)).collect();
    let [.., before, head] = points[..] else { return };
    let pen = if is_lit {
        Stroke::new(2.2, theme::GOOD)
    } else {
        Stroke::new(1.2, Color32::from_rgb(96, 110, 170))
    };
    let along =
        |heading: &Heading| (crate::draw::towards(*heading).dot(head - before) * 100.0) as i32;
    let heading = Heading::ALL.into_iter().max_by_key(along).unwrap_or(Heading::East);
    widgets::arrowhead(
        sheet.painter,
        head - crate::draw::towards(heading) * 4.0,
        heading,
        4.5,
        pen.color,
    );
    sheet.painter.line(points, pen);
}

fn draw_node(
    ui: &Ui,
    sheet: &Grid,
    node: &Node,
    insight: &Insight,
    language: Language,
) -> Option<Spot> {
    let (painter, frame, font) = (sheet.painter, sheet.frame(node), theme::mono(sheet.size));
    let row_height = CHARACTER.y * sheet.size;
    let is_current = insight.state.map(NodeKind::State) == Some(node.kind);
    let title = frame.with_max_y(frame.top() + node.title_height * row_height);
    painter.rect_filled(frame, 6.0, theme::PANEL);
    painter.rect_filled(title, 6.0, if is_current { theme::YELLOW } else { theme::RAISED });
    painter.text(
        title.center(),
        Align2::CENTER_CENTER,
        &node.title,
        font.clone(),
        if is_current { theme::NIGHT } else { theme::TEXT },
    );
    let mut toggled = None;
    let mut breakpoint = |rect: Rect, label: String, spot| {
        let response = hotspot(ui, rect, (spot, (rect.top() - frame.top()).round() as i32), &label);
        toggled = toggled.or(response.on_hover_text(&label).clicked().then_some(spot));
        if insight.breakpoints.contains(&spot) {
            painter.circle_filled(rect.left_center(), sheet.size * 0.42, theme::BAD);
        }
    };
    if let NodeKind::State(state) = node.kind {
        breakpoint(title, t!(language, "studio-break-in", state = &node.title), Spot::State(state));
    }
    let band = |row: &popwizz_gal::graph::Row| {
        Rect::from_x_y_ranges(frame.x_range(), sheet.at(row.at).y..=sheet.at(row.at).y + row_height)
    };
    for row in node.rows.iter().filter(|row| ui.is_rect_visible(band(row))) {
        breakpoint(
            band(row),
            t!(language, "studio-break-on", transition = row.text.trim()),
            Spot::Transition(row.transition),
        );
    }
    for row in node.rows.iter().filter(|row| ui.is_rect_visible(band(row))) {
        if let Some(held) = insight.held(row.transition) {
            painter.rect_filled(
                band(row),
                0.0,
                if held {
                    theme::GOOD.gamma_multiply(0.35)
                } else {
                    theme::BAD.gamma_multiply(0.16)
                },
            );
        }
        let colour = if insight.count(row.transition) == 0 {
            theme::DIM.gamma_multiply(0.75)
        } else {
            theme::TEXT
        };
        painter.text(
            sheet.at(row.at) + Vec2::Y * row_height / 2.0,
            Align2::LEFT_CENTER,
            &row.text,
            font.clone(),
            colour,
        );
    }
    let outline =
        if is_current { Stroke::new(1.5, theme::YELLOW) } else { Stroke::new(1.0, theme::LINE) };
    painter.rect_stroke(frame, 6.0, outline, StrokeKind::Middle);
    toggled
}
