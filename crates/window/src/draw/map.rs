//! The bonus world from above: the map of the fields, and the minimap.

use egui::{Color32, Mesh, Painter, Rect, Stroke, Ui, Vec2};
use popwizz_pacman::{
    ActorId, Bonus, DISTRICT, Game, Ground, Land, MAX_SIDE, Pos, Side, Soil, districts_near,
};
use popwizz_text::{Language, pacman, t};

use super::{View, cells, sprites};
use crate::{form, theme, widgets};

/// The cells shown beyond the furthest bot.
const MARGIN: f32 = 10.0;

/// Draws the explored world and the mapped fields, round `centre` and out to at least `range`
/// cells and every bot. Gives the bot that was clicked.
pub fn show(
    ui: &Ui,
    rect: Rect,
    game: &Game,
    bonus: &Bonus,
    range: f32,
    language: Language,
) -> Option<ActorId> {
    widgets::panel(ui.painter(), rect, theme::LINE);
    let painter = &ui.painter_at(rect.shrink(3.0));
    let centre = bonus.controlled().pos;
    let friends = || {
        bonus
            .roamers()
            .iter()
            .map(|roamer| &roamer.actor)
            .filter(|actor| actor.id.side != Side::Ghost)
    };
    let range = friends()
        .map(|actor| (cells(actor.pos) - cells(centre)).abs().max_elem() + MARGIN)
        .fold(range, f32::max);
    let view = View::centred(rect, cells(centre), rect.size().min_elem() / (2.0 * range));
    for field in bonus.fields(Pos::default(), game.setup().rules.map_range) {
        let radius = (field.radius as f32 + 0.8) * view.cell;
        painter.circle(
            view.at(field.centre),
            radius,
            theme::PANEL.lerp_to_gamma(theme::land(field.land), 0.25),
            Stroke::new(1.0, theme::land(field.land)),
        );
    }
    if game.is_at_round_start() {
        // Before the clock starts nothing is explored, so the map is a survey of all in range.
        let surveyed = districts_near(
            centre,
            (rect.size().max_elem() / view.cell / 2.0).min(MAX_SIDE as f32) as i32,
        );
        surveyed.for_each(|place| {
            draw_district(painter, place, (&bonus.soil(place), bonus.land(place)), &view)
        });
    } else {
        bonus.explored().for_each(|(place, soil)| {
            draw_district(painter, place, (soil, bonus.land(place)), &view)
        });
    }
    let size = (view.cell * 1.6).clamp(5.5, 11.0);
    let mut clicked = None;
    for actor in bonus.roamers().iter().rev().map(|roamer| &roamer.actor) {
        let at = view.at(actor.pos);
        match actor.id.side {
            Side::Ghost => {
                _ = painter.circle_filled(at, size * 0.45, sprites::Strain::BONUS.colour)
            }
            Side::PacMan => sprites::pacman(painter, at, size * 1.3, actor.facing, 0.6),
            Side::Bot => {
                painter.circle_filled(at, size * 1.4, theme::NIGHT);
                sprites::bot(painter, at, size, actor.id.number, actor.facing);
                // It is too small for a finger, which would steer over it too.
                if form::has_buttons(ui) {
                    continue;
                }
                let label = t!(language, "map-bot", name = pacman::actor_name(actor.id, language));
                let place = Rect::from_center_size(at, Vec2::splat(24.0));
                let response = widgets::hotspot(ui, place, ("map", actor.id), &label);
                clicked = super::pressed_point(&response).map(|_| actor.id).or(clicked);
            }
        }
    }
    clicked
}

fn draw_district(painter: &Painter, place: Pos, (soil, land): (&Soil, Land), view: &View) {
    let corner = Pos::new(place.x * DISTRICT, place.y * DISTRICT);
    let span = |x: i32, y: i32, width: i32, height: i32| {
        let first = view.square(corner.shifted((x, y)), 1.0);
        first.union(view.square(corner.shifted((x + width - 1, y + height - 1)), 1.0))
    };
    if !painter.clip_rect().intersects(span(0, 0, DISTRICT, DISTRICT)) {
        return;
    }
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(span(0, 0, DISTRICT, DISTRICT), theme::land(land).gamma_multiply(0.08));
    let layers = [
        (Ground::Pacgum, theme::land(land).gamma_multiply(0.65)),
        (Ground::Obstacle, Color32::from_rgb(42, 58, 128)),
        (Ground::Hole, Color32::from_rgb(104, 52, 36)),
    ];
    for (y, (ground, colour)) in (0..DISTRICT).flat_map(|y| layers.map(|layer| (y, layer))) {
        let mut row = u64::from(soil.row(y, ground));
        while row != 0 {
            let start = row.trailing_zeros();
            let length = (row >> start).trailing_ones();
            mesh.add_colored_rect(span(start as i32, y, length as i32, 1), colour);
            row &= !0 << (start + length);
        }
    }
    painter.add(mesh);
}
