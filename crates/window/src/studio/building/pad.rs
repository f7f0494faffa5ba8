//! The cells round a picture of the actor, which give a test or an action its direction.

use egui::{Align2, Id, Rect, Ui, Vec2, vec2};
use popwizz_arcade::studio::{Pick, Side, is_aimed};
use popwizz_gal::edit::Call;
use popwizz_gal::tree::Aim::{self, *};
use popwizz_gal::tree::Condition;
use popwizz_text::{gal, t};

use super::{Bench, controls};
use crate::draw::words;
use crate::theme;

const CELL: f32 = 48.0;
const OWN: [(Option<Aim>, i8, i8); 8] = [
    (Some(Forward), 1, 0),
    (Some(Left), 0, 1),
    (Some(Here), 1, 1),
    (Some(Right), 2, 1),
    (Some(Back), 1, 2),
    (Some(Variable), 0, 0),
    (Some(OppositeVariable), 2, 2),
    (None, 2, 0),
];
const COMPASS: [(Option<Aim>, i8, i8); 9] = [
    (Some(NorthWest), 0, 0),
    (Some(North), 1, 0),
    (Some(NorthEast), 2, 0),
    (Some(West), 0, 1),
    (Some(Here), 1, 1),
    (Some(East), 2, 1),
    (Some(SouthWest), 0, 2),
    (Some(South), 1, 2),
    (Some(SouthEast), 2, 2),
];

/// Unless the user has said, it has the points of the compass if the open piece does.
pub(super) fn show(ui: &mut Ui, bench: &mut Bench, side: Side, has_compass: &mut Option<bool>) {
    let (builder, language, role) = (bench.builder, bench.language, bench.role);
    let offer = |way| builder.offers().iter().find(|it| it.0 == Pick::Way(way)).map(|it| it.1);
    if !builder.offers().iter().any(|it| matches!(it.0, Pick::Way(_))) {
        return;
    }
    let points = || COMPASS.iter().filter(|it| it.0 != Some(Here)).filter_map(|it| offer(it.0));
    let is_compass = has_compass.unwrap_or(points().any(|is_on| is_on));
    ui.vertical(|ui| {
        let (_, pad) = ui.allocate_space(Vec2::splat(CELL * 3.0));
        for &(way, x, y) in if is_compass { &COMPASS[..] } else { &OWN[..] } {
            let rect =
                Rect::from_min_size(pad.min + vec2(x.into(), y.into()) * CELL, Vec2::splat(CELL))
                    .shrink(1.5);
            let (is_on, painter) = (offer(way), ui.painter());
            if is_on.is_some() {
                let label = if side == Side::Condition {
                    gal::place(way, language)
                } else {
                    gal::way(way, language)
                };
                let key = controls::key_at(ui, rect, Id::unique(("way", way)), &label, is_on);
                bench.pick(key.on_hover_text(label).clicked(), Pick::Way(way));
            }
            if way == Some(Here) {
                words::actor(painter, rect.center(), 17.0, role);
            }
            let Some(is_on) = is_on else { continue };
            let name =
                if way == Some(OppositeVariable) { "-d" } else { way.map_or("_", Aim::spelling) };
            let (mut at, mut anchor) = (rect.min + vec2(3.0, 1.0), Align2::LEFT_TOP);
            match builder.piece().map(|it| it.call()).filter(|_| is_on) {
                Some(&Call::Test(
                    Condition::Cell(_, thing, _) | Condition::Closest(_, thing, _),
                )) => words::thing(painter, rect.center() + vec2(4.0, 4.0), 13.0, thing, role),
                Some(&Call::Act(verb, _)) if is_aimed(verb) => {
                    words::actor(painter, rect.center() + vec2(4.0, 4.0), 11.0, role)
                }
                _ if way == Some(Here) => {}
                _ => (at, anchor) = (rect.center(), Align2::CENTER_CENTER),
            }
            painter.text(at, anchor, name, theme::mono(15.0), theme::TEXT);
        }
        if points().next().is_some()
            && controls::button(ui, &t!(language, "pick-compass"), Some(is_compass))
        {
            *has_compass = Some(!is_compass);
        }
    });
}
