//! The way that an actor went, as SVG.

use std::collections::BTreeSet;

use maud::{Markup, html};
use popwizz_course::Trace;
use popwizz_pacman::Pos;

use crate::{Language, m, t};

/// In pixels. A word's letters need larger ones.
const CELL: (usize, usize) = (20, 32);
const PACMAN: &str = "l.33 -.22a.4 .4 0 1 0 0 .44z";
/// In a corner of its cell, so that PacMan shows when he is caught.
const GHOST: &str = "m-.05 .1v-.33a.27 .27 0 0 1 .54 0v.33l-.135 -.12l-.135 .12l-.135 -.12z";
const CROSS: &str = "m-.25 -.25l.5 .5m0 -.5l-.5 .5";

/// One shape on each of those cells.
fn shapes(cells: impl IntoIterator<Item = Pos>, shape: &str) -> String {
    cells.into_iter().map(|Pos { x, y }| format!("M{x} {y}{shape}")).collect()
}

fn cells(Trace { origin, rows, .. }: &Trace, sign: char) -> impl Iterator<Item = Pos> {
    (0..).zip(rows).flat_map(move |(y, row)| {
        (0..)
            .zip(row.chars())
            .filter(move |it| it.1 == sign)
            .map(move |it| origin.shifted((it.0, y)))
    })
}

/// Each step once, and none that is out of sight.
fn steps(trace: &Trace) -> String {
    let steps = trace.paths.iter().flat_map(|path| path.windows(2));
    let steps = steps.filter(|step| step.iter().any(|&at| trace.shows(at))).flat_map(|step| {
        let [from, to] = [step[0], step[1]].map(|it| (it.x, it.y));
        let (from, to) = (from.min(to), from.max(to));
        let (dx, dy) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        match step[0].distance(step[1]) {
            // A jump is two cells, and anything longer goes out by one edge and in by the other.
            0..=2 => vec![(from, to)],
            _ => vec![(from, (from.0 - dx, from.1 - dy)), (to, (to.0 + dx, to.1 + dy))],
        }
    });
    let steps = BTreeSet::from_iter(steps).into_iter();
    steps.map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}")).collect()
}

/// It speaks only of what is drawn.
fn caption(trace: &Trace, language: Language) -> String {
    if trace.corridor.is_some() {
        return t!(language, "picture-word");
    }
    let parts = [
        (trace.shows_start(), m!("picture-start")),
        (trace.paths.iter().any(|path| path.len() > 1), m!("picture-path")),
        (trace.mark.is_some(), m!("picture-mark")),
        (cells(trace, '.').next().is_some(), m!("picture-pacgums")),
        (cells(trace, 'u').next().is_some(), m!("picture-holes")),
        (!trace.pacmen.is_empty(), m!("picture-pacman")),
        (!trace.ghosts.is_empty(), m!("picture-ghosts")),
    ];
    let Pos { x, y } = trace.mark.unwrap_or_default();
    let (side, number) =
        trace.who.map_or(("alone", 0), |who| (super::story::side(who), who.number));
    let parts = parts
        .into_iter()
        .filter(|it| it.0)
        .map(|it| t!(language, it.1, x = x, y = y, side = side, number = number));
    t!(language, "picture-tick", tick = trace.tick, parts = Vec::from_iter(parts).join(", "))
}

pub fn picture(trace: &Trace, language: Language) -> Markup {
    let (Trace { origin, rows, paths, corridor, .. }, caption) = (trace, caption(trace, language));
    let (width, height) = (rows[0].len(), rows.len());
    let cell = if corridor.is_some() { CELL.1 } else { CELL.0 };
    let holes = shapes(cells(trace, 'u'), "h0");
    let letters =
        corridor.iter().flat_map(|it| it.letters().chain(it.exits().into_iter().zip(['✔', '✘'])));
    html! {
        figure {
            svg.trace role="img" aria-label=(caption) width=(width * cell) height=(height * cell)
                viewBox={ (origin.x as f32 - 0.5) " " (origin.y as f32 - 0.5) " " (width) " " (height) }
                fill="none" stroke-linecap="round" {
                path d=(shapes(cells(trace, '#'), "m-.5 -.5h1v1h-1z")) fill="#3d4fb0" {}
                path d=(holes) stroke="#8a5a34" stroke-width=".9" {}
                path d=(holes) stroke="#000" stroke-width=".7" {}
                path d=(steps(trace)) stroke="#48d6ff" stroke-width=".15" {}
                path d=(shapes(cells(trace, '.'), "h0")) stroke="#ffd6b0" stroke-width=".35" {}
                path d=(shapes(trace.pacmen.iter().copied(), PACMAN)) fill="#ffd23f" {}
                path d=(shapes(trace.ghosts.iter().copied(), GHOST)) fill="#ff9fd8" {}
                circle cx=(paths[0][0].x) cy=(paths[0][0].y) r=".4" stroke="#58e68c" stroke-width=".14" {}
                path d=(shapes(trace.mark, CROSS)) stroke="#ff5c68" stroke-width=".16" {}
                @for (Pos { x, y }, letter) in letters {
                    text x=(x as f32 + 0.27) y=(y as f32 - 0.14) font-size=".5" font-weight="bold"
                        text-anchor="middle" fill="#fff" { (letter) }
                }
            }
            figcaption { (caption) }
        }
    }
}
