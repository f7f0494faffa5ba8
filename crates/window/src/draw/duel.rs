//! A duel on screen: the arena, the bots, and all that ties or stops them.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_pacman::{
    ARENA, Activity, Arena, CENTRE, Duel, Duellist, Game, Pos, Rules, TICKS_PER_SECOND, TeamSide,
};

use super::{Instant, View, scoreboard, sprites, towards};
use crate::theme;

/// How long the middle field glows before it grows back.
const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) fn draw(painter: &Painter, game: &Game, duel: &Duel, instant: Instant) -> View {
    let room = painter.clip_rect().shrink(4.0);
    let board = (room.size() * vec2(0.1, 0.11)).min_elem().clamp(44.0, 130.0);
    let view = View::fitting(room.with_min_y(room.top() + board), ARENA);
    let floor = view
        .square(Pos::default(), 1.0)
        .union(view.square(Pos::new(ARENA.0 - 1, ARENA.1 - 1), 1.0));
    let width = (floor.width() * 1.2).min(room.width());
    let top =
        Rect::from_center_size(floor.center_top() - Vec2::Y * board / 2.0, vec2(width, board));
    scoreboard::draw(painter, top, game, duel);
    painter.rect(
        floor,
        view.cell * 0.3,
        theme::PANEL.gamma_multiply(0.7),
        Stroke::new(2.0, theme::LINE),
        StrokeKind::Outside,
    );
    let rules = &game.setup().rules;
    ground(painter, duel, rules, &view, instant);
    for bot in &duel.bots {
        if let Some(spell) = &bot.bewitchment {
            let ends =
                [&duel.bots[spell.caster], bot].map(|it| instant.on_screen(&it.actor, &view));
            tether(painter, ends, view.cell, instant.seconds());
        }
    }
    duel.bots.iter().for_each(|bot| draw_bot(painter, bot, rules.bag, &view, instant));
    if let Some(bot) = duel.controlled() {
        let above = instant.on_screen(&bot.actor, &view)
            - Vec2::Y * (view.cell * 1.3 + 3.0 * (instant.seconds() * 6.0).sin());
        crate::widgets::arrowhead(
            painter,
            above,
            Heading::South,
            (view.cell * 0.45).max(7.0),
            theme::YELLOW,
        );
    }
    view
}

fn ground(painter: &Painter, duel: &Duel, rules: &Rules, view: &View, instant: Instant) {
    let left = [rules.first_regrowth, rules.second_regrowth]
        .iter()
        .find_map(|tick| tick.checked_sub(instant.tick));
    if let Some(left) = left.filter(|&left| left < WARNING_TICKS) {
        let strength = 1.0 - left as f32 / WARNING_TICKS as f32;
        sprites::glow(
            painter,
            view.at(CENTRE),
            view.cell * 5.5,
            theme::GOOD.gamma_multiply(0.6 * strength),
        );
    }
    for pos in Arena::cells() {
        if let Some(team) = TeamSide::BOTH
            .into_iter()
            .find(|&team| duel.arena.home(team).distance(pos) <= rules.home_range)
        {
            painter.rect_filled(
                view.square(pos, 0.92),
                view.cell * 0.15,
                theme::team(team).gamma_multiply(0.16),
            );
        }
        if duel.arena.is_wall(pos) {
            painter.rect_filled(view.square(pos, 0.94), view.cell * 0.18, theme::LINE);
        } else if duel.arena.has_pacgum(pos) {
            painter.circle_filled(
                view.at(pos),
                view.cell * 0.12,
                theme::PACGUM.gamma_multiply(0.85),
            );
        }
    }
    for (team, facing) in TeamSide::BOTH.into_iter().zip([Heading::East, Heading::West]) {
        let home = view.at(duel.arena.home(team));
        emblem(painter, home, view.cell * 0.78, team, theme::team(team));
        emblem(painter, home, view.cell * 0.66, team, theme::NIGHT);
        sprites::pacman(
            painter,
            home,
            view.cell * 0.48,
            facing,
            sprites::chomp(instant.seconds() * 1.5),
        );
    }
}

/// A team's shape: a disc for the first, and a diamond for the second.
pub fn emblem(painter: &Painter, centre: Pos2, radius: f32, team: TeamSide, colour: Color32) {
    let corners = Heading::ALL.map(|way| centre + towards(way) * radius * 1.28);
    painter.add(match team {
        TeamSide::First => Shape::circle_filled(centre, radius, colour),
        TeamSide::Second => Shape::convex_polygon(corners.into(), colour, Stroke::NONE),
    });
}

/// A bot keeps its own team's shape, and takes the colour of the team that it plays for.
fn draw_bot(painter: &Painter, bot: &Duellist, bag: u32, view: &View, instant: Instant) {
    let (actor, radius, seconds) = (&bot.actor, view.cell * 0.58, instant.seconds());
    let (mut centre, is_stunned) = (instant.on_screen(actor, view), bot.is_stunned(instant.tick));
    if actor.activity == Activity::Working {
        centre += towards(actor.facing) * (instant.progress(actor) * PI).sin() * view.cell * 0.4;
    }
    if bot.bewitchment.is_some() || actor.activity == Activity::Guarding {
        sprites::glow(painter, centre, radius * 2.8, theme::MAGIC);
    }
    let colour =
        theme::team(actor.team).lerp_to_gamma(theme::NIGHT, if is_stunned { 0.5 } else { 0.0 });
    let ahead = towards(actor.facing) * radius;
    if bot.load > 0 {
        // The bag swells with the load, and turns yellow once it is full.
        let size = radius * (0.4 + 0.45 * bot.load as f32 / bag as f32);
        let cloth = if bot.load == bag { theme::YELLOW } else { theme::PACGUM };
        painter.circle_filled(centre - ahead * 1.05, size, cloth);
    }
    emblem(painter, centre, radius * 1.1, bot.own_team(), theme::NIGHT);
    emblem(painter, centre, radius, bot.own_team(), colour);
    for side in [-1.0, 1.0] {
        let eye = centre + ahead * 0.78 + ahead.rot90() * side * 0.36;
        painter.circle_filled(eye, radius * 0.25, theme::NIGHT);
        painter.circle_filled(
            eye + ahead * 0.03,
            radius * 0.16,
            if is_stunned { theme::NIGHT } else { Color32::WHITE },
        );
    }
    if bot.load > 0 && radius >= 10.0 {
        let font = theme::mono((radius * 1.25).round());
        painter.text(centre - ahead * 0.1, Align2::CENTER_CENTER, bot.load, font, theme::NIGHT);
    }
    if bot.is_shielded {
        let corners =
            (0..6).map(|corner| centre + Vec2::angled(TAU * corner as f32 / 6.0) * radius * 1.65);
        painter.add(Shape::convex_polygon(
            corners.collect(),
            Color32::from_white_alpha(18),
            Stroke::new(radius * 0.16, Color32::WHITE),
        ));
    }
    for star in (0..3).filter(|_| is_stunned) {
        let orbit = Vec2::angled(seconds * 4.0 + TAU * star as f32 / 3.0) * vec2(1.1, 0.4);
        sprites::sparkle(
            painter,
            centre + (orbit - Vec2::Y * 1.1) * radius,
            radius * 0.5,
            theme::YELLOW,
        );
    }
}

/// A wave that runs from a caster to its victim.
fn tether(painter: &Painter, [from, to]: [Pos2; 2], cell: f32, seconds: f32) {
    let (across, length) = ((to - from).normalized().rot90(), from.distance(to) / cell);
    let steps = (length * 6.0) as u32 + 2;
    let point = |step: u32| {
        let along = step as f32 / steps as f32;
        from.lerp(to, along) + across * (along * length * 4.0 - seconds * 12.0).sin() * cell * 0.18
    };
    painter.line((0..=steps).map(point).collect(), (cell * 0.13, theme::MAGIC));
}
