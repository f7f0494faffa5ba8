//! The arrows between states. They run in lanes to the right of the cards, and share a lane only
//! where they share their target.

use egui::{Color32, Painter, Pos2, Rect, Stroke, pos2};
use popwizz_gal::Heading;
use popwizz_gal::edit::Diagram;

use crate::{theme, widgets};

/// The room that they have.
pub const MARGIN: f32 = 34.0;
const COLOURS: [Color32; 4] = [theme::CYAN, theme::MAGIC, theme::WARNING, theme::PACGUM];

/// The colour of the arrows that lead to a card.
pub fn colour(card: usize) -> Color32 {
    COLOURS[card % COLOURS.len()]
}

/// `rows` has the place of each transition, and `titles` that of each card's name.
pub fn draw(
    painter: &Painter,
    diagram: &Diagram,
    (rows, titles): (&[Rect], &[Rect]),
    lit: Option<usize>,
) {
    let leaving = diagram.arrows.iter().enumerate();
    let leaving =
        leaving.filter_map(|(number, it)| Some((number, it.to.filter(|&to| to != it.from)?)));
    let lanes = titles.len().clamp(2, 6);
    let is_lit = |it: &(usize, usize)| Some(it.0) == lit;
    for (number, to) in leaving.clone().filter(|it| !is_lit(it)).chain(leaving.filter(is_lit)) {
        let (tail, head) = (rows[number].right_center(), titles[to].right_center());
        let lane = tail.x + 13.0 + (MARGIN - 16.0) * (to % lanes) as f32 / (lanes - 1) as f32;
        if painter.clip_rect().intersects(Rect::from_two_pos(tail, head).expand(MARGIN)) {
            let pen = if Some(number) == lit {
                Stroke::new(3.0, theme::GOOD)
            } else {
                Stroke::new(1.5, colour(to))
            };
            painter.line(vec![tail, pos2(lane, tail.y), pos2(lane, head.y), head], pen);
            widgets::arrowhead(painter, pos2(head.x + 5.0, head.y), Heading::West, 5.5, pen.color);
        }
    }
}

/// An arrow that is being dragged.
pub fn in_hand(painter: &Painter, tail: Pos2, head: Pos2) {
    let along = (head - tail).normalized() * 12.0;
    let pen = Stroke::new(2.5, theme::YELLOW);
    painter.line_segment([tail, head], pen);
    painter.line(
        vec![head - along + along.rot90() / 2.0, head, head - along - along.rot90() / 2.0],
        pen,
    );
}
