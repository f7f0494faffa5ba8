//! The bonus world on screen.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Mesh, Painter, Rect, Vec2};
use popwizz_pacman::{
    Activity, Bonus, DISTRICT, Flight, Game, Ground, Land, MAX_SIDE, Pos, Roamer, Side,
    district_of, districts_near,
};
use popwizz_text::{Language, pacman};

use super::maze::draw_pacman;
use super::sprites::{self, Mood, Strain};
use super::{Camera, Instant, View, cells, ground, obstacles, pits, towards};
use crate::theme;

/// The rows of cells that the view shows.
const ROWS: f32 = 17.0;
/// A practice world is shown whole if its cells can be this large.
const SMALLEST_CELL: f32 = 14.0;
/// A puzzle's view widens for a hero who strays, by this many cells at most.
const FURTHEST: f32 = 12.0;

pub(super) fn draw(
    painter: &Painter,
    game: &Game,
    bonus: &Bonus,
    instant: Instant,
    camera: Camera,
    language: Language,
) -> View {
    let rect = painter.clip_rect();
    let view = view(rect, game, bonus, instant, camera);
    draw_world(painter, bonus, &view);
    let hides_pacman = matches!(camera, Camera::Puzzle { hides_pacman: true, .. });
    let roamers = bonus.sleepers().chain(bonus.roamers().iter().rev());
    for roamer in roamers.filter(|it| !hides_pacman || it.actor.id.side != Side::PacMan) {
        if rect.expand(view.cell * 2.0).contains(instant.on_screen(&roamer.actor, &view)) {
            draw_roamer(painter, game, roamer, &view, instant, language);
        }
    }
    for flight in &bonus.flights {
        draw_spell(painter, flight, game.setup().rules.spell_step, &view, instant);
    }
    view
}

fn view(rect: Rect, game: &Game, bonus: &Bonus, instant: Instant, camera: Camera) -> View {
    let followed = match camera {
        Camera::Controlled => bonus.controlled(),
        Camera::Inspecting(id) | Camera::Puzzle { hero: id, .. } => {
            game.actor(id).unwrap_or(bonus.controlled())
        }
    };
    match (camera, &game.setup().world) {
        (Camera::Inspecting(_), Some(world)) => {
            let whole = View::fitting(rect.shrink(16.0), world.size());
            if whole.cell >= SMALLEST_CELL && rect.contains(whole.at(followed.pos)) {
                return whole;
            }
        }
        (Camera::Puzzle { hides_pacman, .. }, Some(world)) => {
            let (width, height) = world.size();
            let corners = if hides_pacman {
                world.corners()
            } else {
                [Pos::default(), Pos::new(width - 1, height - 1)]
            };
            let mut shown = Rect::from_points(&corners.map(|it| cells(it).to_pos2()));
            shown.extend_with(shown.expand(FURTHEST).clamp(instant.place(followed).to_pos2()));
            let cell = (rect.size() / (shown.size() + Vec2::splat(2.0))).min_elem();
            return View::centred(rect, shown.center().to_vec2(), cell.clamp(0.1, 64.0));
        }
        _ => {}
    }
    View::centred(rect, instant.place(followed), (rect.size().min_elem() / ROWS).max(8.0))
}

fn draw_world(painter: &Painter, bonus: &Bonus, view: &View) {
    let rect = painter.clip_rect();
    let (middle, reach) = (
        view.cell_at(rect.center()),
        (rect.size().max_elem() / view.cell / 2.0).min(MAX_SIDE as f32) as i32 + 3,
    );
    let soils = Vec::from_iter(districts_near(middle, reach).map(|it| (it, bonus.soil(it))));
    let (visible, mut mesh, mut shown) =
        (rect.expand(view.cell * 1.5), Mesh::default(), Vec::new());
    for (place, soil) in &soils {
        let (corner, land) = (Pos::new(place.x * DISTRICT, place.y * DISTRICT), bonus.land(*place));
        for pos in (0..DISTRICT * DISTRICT).map(|it| corner.shifted((it % DISTRICT, it / DISTRICT)))
        {
            if visible.contains(view.at(pos)) {
                ground::add_cell(&mut mesh, view, pos, land);
                let held = [Ground::Obstacle, Ground::Hole, Ground::Pacgum]
                    .into_iter()
                    .find(|&it| soil.has(pos, it));
                shown.push((pos, land, held));
            }
        }
    }
    painter.add(mesh);
    let is_hole =
        |pos| soils.iter().any(|it| it.0 == district_of(pos) && it.1.has(pos, Ground::Hole));
    for layer in pits::LAYERS {
        for &(pos, land, _) in shown.iter().filter(|it| it.2 == Some(Ground::Hole)) {
            let joins = |dx, dy| is_hole(pos.shifted((dx, dy)));
            pits::draw(painter, view.at(pos), view.cell, land, layer, &joins);
        }
    }
    for (pos, land, held) in shown {
        match held {
            Some(Ground::Obstacle) => obstacles::draw(painter, view.at(pos), view.cell, land),
            Some(Ground::Pacgum) => {
                let radius = if land == Land::Plains { 0.13 } else { 0.17 };
                painter.circle_filled(view.at(pos), view.cell * radius, theme::PACGUM);
            }
            None if view.cell >= SMALLEST_CELL => ground::scenery(painter, view, pos, land),
            _ => {}
        }
    }
}

fn draw_roamer(
    painter: &Painter,
    game: &Game,
    roamer: &Roamer,
    view: &View,
    instant: Instant,
    language: Language,
) {
    let actor = &roamer.actor;
    let progress = instant.progress(actor);
    let (mut centre, mut radius) = (instant.on_screen(actor, view), view.cell * 0.48);
    match actor.activity {
        Activity::Jumping => {
            let height = (progress * PI).sin();
            painter.circle_filled(centre, radius * 0.6, Color32::from_black_alpha(150));
            (centre, radius) =
                (centre - Vec2::Y * height * view.cell * 0.7, radius * (1.0 + 0.25 * height));
        }
        Activity::Climbing => radius *= 0.6 + 0.4 * progress,
        Activity::Working => {
            centre += towards(actor.facing) * (progress * PI).sin() * view.cell * 0.2
        }
        _ if actor.in_hole => radius *= 0.6,
        _ => {}
    }
    let label = |text: &str, colour| {
        let galley = painter.layout_no_wrap(text.to_owned(), theme::text(14.0), colour);
        let (mut at, sight) = (centre - Vec2::Y * view.cell * 0.75, painter.clip_rect());
        if sight.contains(centre) {
            let half = galley.size().x / 2.0 + 2.0;
            at.x = at.x.min(sight.right() - half).max(sight.left() + half);
            at.y = at.y.max(sight.top() + galley.size().y + 2.0);
        }
        let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
        painter.rect_filled(rect.expand(2.0), 4.0, theme::NIGHT.gamma_multiply(0.85));
        painter.galley(rect.min, galley, colour);
    };
    match actor.id.side {
        Side::PacMan => draw_pacman(painter, actor, centre, radius, instant),
        Side::Bot => {
            sprites::bot(painter, centre, radius * 0.95, actor.id.number, actor.facing);
            if let Some((reason, _)) =
                actor.idleness(game.now()).filter(|_| game.is_programmed(actor))
            {
                label(&pacman::idleness(reason, language), theme::WARNING);
            }
        }
        Side::Ghost => {
            let mood = if roamer.bewitched { Mood::Dazed } else { Mood::Fierce };
            sprites::virus(
                painter,
                centre,
                radius,
                Strain::BONUS,
                actor.facing,
                mood,
                instant.seconds(),
            );
            if roamer.bewitched {
                for star in 0..3 {
                    let orbit = Vec2::angled(instant.seconds() * 3.0 + TAU * star as f32 / 3.0);
                    sprites::sparkle(
                        painter,
                        centre + orbit * radius * 1.3,
                        radius * 0.42,
                        theme::YELLOW,
                    );
                }
                label(game.setup().script(actor.script).name(), theme::MAGIC);
            }
        }
    }
}

fn draw_spell(painter: &Painter, flight: &Flight, step: u32, view: &View, instant: Instant) {
    let left =
        (flight.moves_at.saturating_sub(instant.tick) as f32 - instant.fraction) / step as f32;
    let ahead = towards(flight.heading);
    let centre = view.point(cells(flight.pos) + ahead * (1.0 - left));
    painter.line_segment(
        [centre, centre - ahead * view.cell * 1.2],
        (view.cell * 0.14, theme::MAGIC.gamma_multiply(0.5)),
    );
    sprites::glow(painter, centre, view.cell * 0.8, theme::MAGIC);
    painter.circle_filled(centre, view.cell * 0.16, theme::PACGUM);
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use popwizz_pacman::{ActorId, Log, Practice, Setup, Source, Stage};

    use super::*;

    #[test]
    fn a_puzzle_stays_in_sight_when_its_bot_strays() {
        let stray = Source::compile("stray", "S(A){ * (A): True ? Move(S) :(A) }").unwrap();
        let world = Arc::new(Practice::read("line", "P\nB....").unwrap());
        let mut game = Game::new(Arc::new(Setup::practising(world, stray.script(0).unwrap())), 0);
        game.run(1000, &mut Log::default());
        let Stage::Bonus(bonus) = game.stage() else { panic!("it is in the bonus world") };
        let rect = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(500.0));
        let shows_start = |camera| {
            rect.contains(
                view(rect, &game, bonus, Instant::of(&game, 0.0), camera).at(Pos::default()),
            )
        };
        let hero = ActorId::bot(1);
        assert!(shows_start(Camera::Puzzle { hero, hides_pacman: false }));
        assert!(!shows_start(Camera::Inspecting(hero)));
    }
}
