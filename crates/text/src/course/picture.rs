//! The way that an actor went, as SVG.

use std::collections::BTreeSet;

use maud::{Markup, html};
use popwizz_course::Trace;

/// In pixels.
const CELL: usize = 20;

pub fn picture(Trace { origin, rows, path }: &Trace) -> Markup {
    let (width, height) = (rows[0].len(), rows.len());
    let cells = |wanted: u8, shape: &str| -> String {
        let row = |(y, row): (usize, &String)| {
            let found = row.bytes().enumerate().filter(move |it| it.1 == wanted);
            Vec::from_iter(found.map(|(x, _)| format!("M{x} {y}{shape}")))
        };
        rows.iter().enumerate().flat_map(row).collect()
    };
    let (walls, holes, pacgums) =
        (cells(b'#', "m-.5 -.5h1v1h-1z"), cells(b'u', "h0"), cells(b'.', "h0"));
    let path = Vec::from_iter(path.iter().map(|cell| (cell.x - origin.x, cell.y - origin.y)));
    // A longer step goes through a maze's edge, or starts another life.
    let is_step =
        |step: &&[(i32, i32)]| (step[0].0 - step[1].0).abs() + (step[0].1 - step[1].1).abs() <= 2;
    let is_shown =
        |&(x, y): &(i32, i32)| (0..width as i32).contains(&x) && (0..height as i32).contains(&y);
    let steps = path.windows(2).filter(is_step).filter(|step| step.iter().any(is_shown));
    let steps = BTreeSet::from_iter(steps.map(|step| (step[0].min(step[1]), step[0].max(step[1]))));
    let steps: String =
        steps.iter().map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}")).collect();
    let ((start_x, start_y), (end_x, end_y)) = (path[0], path[path.len() - 1]);
    let cross = format!("M{end_x} {end_y}m-.2 -.2l.4 .4m0 -.4l-.4 .4");
    html! {
        svg.trace width=(width * CELL) height=(height * CELL) viewBox={ "-.5 -.5 " (width) " " (height) }
            fill="none" stroke-linecap="round" {
            path d=(walls) fill="#3d4fb0" {}
            path d=(holes) stroke="#8a5a34" stroke-width=".9" {}
            path d=(holes) stroke="#000" stroke-width=".7" {}
            path d=(pacgums) stroke="#ffd6b0" stroke-width=".35" {}
            path d=(steps) stroke="#48d6ff" stroke-width=".15" {}
            circle cx=(start_x) cy=(start_y) r=".33" stroke="#58e68c" stroke-width=".14" {}
            path d=(cross) stroke="#ff5c68" stroke-width=".14" {}
        }
    }
}
