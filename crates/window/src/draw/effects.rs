//! Short animations that events leave behind.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Painter, Shape, Stroke, Vec2, vec2};
use popwizz_pacman::{Activity, Duel, Event, EventKind, Game, Pos, Side, Stage};

use super::sprites::{self, Strain};
use super::{View, towards};
use crate::theme;

/// More than this at once, as at high speed in the studio, would show nothing more.
const MOST_EFFECTS: usize = 200;

enum Kind {
    Points(u32, Color32),
    Ring(Color32),
    Rubble(Color32),
    /// So many sparks, which fly further the more they are.
    Burst(u8, Color32),
    Shell,
    Streak(Vec2, Color32),
    /// So many pacgums, which fly to a cell.
    Loot(u32, Pos),
}

impl Kind {
    fn seconds(&self) -> f32 {
        match self {
            Self::Points(points, _) if *points != 10 => 1.3,
            Self::Rubble(_) | Self::Shell | Self::Loot(..) => 0.9,
            Self::Burst(..=5, _) => 0.25,
            _ => 0.5,
        }
    }
}

struct Effect {
    kind: Kind,
    at: Pos,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn add(&mut self, game: &Game, event: &Event) {
        let kinds = match game.duel() {
            Some(duel) => in_duel(duel, event),
            None => Self::in_pacman(game, event),
        };
        let room = MOST_EFFECTS.saturating_sub(self.0.len());
        self.0.extend(kinds.into_iter().flatten().take(room).map(|kind| Effect {
            // The ghost's own points show on the same tick as a bite's.
            at: event.at.shifted((
                0,
                -i32::from(event.kind == EventKind::Bitten && matches!(kind, Kind::Points(..))),
            )),
            kind,
            age: 0.0,
        }));
    }

    fn in_pacman(game: &Game, event: &Event) -> [Option<Kind>; 2] {
        let stone = Color32::from_rgb(120, 156, 255);
        let kind = match event.kind {
            EventKind::Step => streak(game, event),
            EventKind::Pacgum if event.who.side == Side::PacMan => {
                Some(Kind::Burst(5, theme::PACGUM))
            }
            EventKind::BigPacgum => Some(Kind::Burst(14, theme::PACGUM)),
            EventKind::GhostEaten => Some(Kind::Burst(16, theme::CYAN)),
            EventKind::Bitten => Some(Kind::Burst(28, theme::YELLOW)),
            EventKind::Unmasked => Some(Kind::Burst(20, theme::TEXT)),
            EventKind::Regrown => Some(Kind::Ring(theme::GOOD)),
            EventKind::Paralysed => Some(Kind::Ring(theme::CYAN)),
            EventKind::Bewitched | EventKind::Cast => Some(Kind::Ring(theme::MAGIC)),
            EventKind::BotDropped => Some(Kind::Ring(sprites::bot_colour(event.who.number))),
            EventKind::WallBroken | EventKind::HoleFilled | EventKind::Pushed => {
                Some(Kind::Rubble(stone))
            }
            EventKind::Hidden | EventKind::Fell => {
                Some(Kind::Rubble(Color32::from_rgb(176, 110, 60)))
            }
            EventKind::Crushed => Some(Kind::Rubble(Strain::BONUS.colour)),
            EventKind::Hatched => Some(Kind::Shell),
            _ => None,
        };
        let is_in_wave = matches!(game.stage(), Stage::Maze(maze) if maze.wave().is_some());
        let points = match (event.points, event.who.side) {
            _ if is_in_wave && matches!(event.kind, EventKind::Pacgum | EventKind::Won) => None,
            (points, _) if event.kind == EventKind::Bitten => {
                Some(Kind::Points(points, theme::YELLOW))
            }
            (0, _) | (10, Side::PacMan) => None,
            (points, Side::Bot) => {
                Some(Kind::Points(points, sprites::bot_colour(event.who.number)))
            }
            (points, _) => Some(Kind::Points(points, theme::TEXT)),
        };
        [kind, points]
    }

    pub fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|effect| {
            effect.age += seconds / effect.kind.seconds();
            effect.age < 1.0
        });
    }

    pub fn draw(&self, painter: &Painter, view: &View, is_calm: bool) {
        let visible = painter.clip_rect().expand(view.cell);
        self.0
            .iter()
            .filter(|effect| visible.contains(view.at(effect.at)))
            .for_each(|effect| effect.draw(painter, view, is_calm));
    }
}

fn in_duel(duel: &Duel, event: &Event) -> [Option<Kind>; 2] {
    let Some(bot) = duel.bots.iter().find(|bot| bot.actor.id == event.who) else {
        return [(event.kind == EventKind::Regrown).then_some(Kind::Ring(theme::GOOD)), None];
    };
    let (loot, team) = (Kind::Loot(event.points, bot.struck_from), bot.actor.team);
    match event.kind {
        EventKind::Scored => [
            Some(Kind::Loot(event.points, duel.arena.home(team))),
            (event.points > 1).then_some(Kind::Points(event.points, theme::team(team))),
        ],
        EventKind::Robbed => [Some(Kind::Ring(theme::BAD)), Some(loot)],
        EventKind::Parried => [Some(Kind::Ring(theme::TEXT)), Some(loot)],
        EventKind::Cast => {
            [Some(Kind::Streak(-towards(bot.actor.facing) * 2.2, theme::MAGIC)), None]
        }
        EventKind::Bewitched => [Some(Kind::Ring(theme::MAGIC)), None],
        _ => [None, None],
    }
}

fn streak(game: &Game, step: &Event) -> Option<Kind> {
    let Stage::Maze(maze) = game.stage() else { return None };
    let ghost = maze.ghosts.iter().find(|ghost| ghost.actor.id == step.who)?;
    let streak = Kind::Streak(towards(ghost.actor.facing), Strain::of(ghost.colour).colour);
    (ghost.actor.activity == Activity::Dashing).then_some(streak)
}

impl Effect {
    fn draw(&self, painter: &Painter, view: &View, is_calm: bool) {
        let (centre, cell, age) = (view.at(self.at), view.cell, self.age);
        let faded = |colour: Color32| colour.gamma_multiply((2.0 - 2.0 * age).min(1.0));
        // In the calm an effect fades where it is.
        let age = if is_calm { 0.4 } else { age };
        match self.kind {
            Kind::Burst(..=5, _) if is_calm => {}
            Kind::Burst(sparks, colour) => {
                let (count, twist) = (f32::from(sparks), (self.at.x + 2 * self.at.y) as f32);
                for spark in 0..sparks {
                    let reach = (0.4 + 0.11 * count) * if spark % 2 == 0 { 1.0 } else { 0.7 };
                    let out = Vec2::angled(twist + TAU * f32::from(spark) / count) * reach * cell;
                    let pen = (cell * (0.08 + 0.005 * count) * (1.0 - age), faded(colour));
                    painter.line_segment([centre + out * age, centre + out * age.sqrt()], pen);
                }
            }
            Kind::Points(points, colour) => {
                let font =
                    theme::mono((cell * if points != 10 { 0.7 } else { 0.4 }).round().max(10.0));
                let at = centre - Vec2::Y * cell * (0.6 + age);
                painter.text(at, Align2::CENTER_CENTER, points, font, faded(colour));
            }
            Kind::Ring(colour) => {
                painter.circle_stroke(
                    centre,
                    cell * (0.4 + 1.8 * age),
                    (cell * 0.14 * (1.0 - age), faded(colour)),
                );
            }
            Kind::Rubble(colour) => {
                for piece in 0..12 {
                    let speed = 0.5 + (piece * 7 % 5) as f32 * 0.2;
                    let flight = Vec2::angled(TAU * piece as f32 / 12.0) * speed * age.sqrt()
                        + Vec2::Y * age * age * 0.6;
                    let chip = egui::Rect::from_center_size(
                        centre + flight * cell,
                        Vec2::splat(cell * 0.2 * (1.1 - age)),
                    );
                    painter.rect_filled(chip, 1.0, faded(colour));
                }
            }
            Kind::Shell => {
                let gap = ((age - 0.35) * 1.6).max(0.0);
                let shake = if gap == 0.0 { (age * 70.0).sin() * 0.06 } else { 0.0 };
                for (side, height) in [(-1.0, 0.7), (1.0, 0.5)] {
                    let middle =
                        centre + vec2(shake + side * gap * 0.3, 0.1 + side * gap * 0.7) * cell;
                    let rim = (0..=12).map(|step| {
                        Vec2::angled(PI * step as f32 / 12.0) * vec2(0.5, height) * side
                    });
                    let half = rim.map(|point| middle + point * cell).collect();
                    painter.add(Shape::convex_polygon(
                        half,
                        faded(Color32::from_rgb(240, 244, 255)),
                        Stroke::NONE,
                    ));
                }
            }
            Kind::Loot(count, to) => {
                for piece in 0..count {
                    let along = (age * 2.0 - piece as f32 / 8.0).clamp(0.0, 1.0);
                    let at =
                        centre.lerp(view.at(to), along) - Vec2::Y * (along * PI).sin() * cell * 1.3;
                    painter.circle_filled(
                        at,
                        cell * 0.24 * (along * PI).sin().max(0.0).sqrt(),
                        theme::YELLOW,
                    );
                }
            }
            Kind::Streak(ahead, colour) => {
                for (across, length) in [(-0.28, 1.2), (0.0, 1.8), (0.28, 1.2)] {
                    let head = centre + ahead.normalized().rot90() * across * cell;
                    let pen = (cell * 0.13 * (1.0 - age), faded(colour));
                    painter.line_segment([head, head - ahead * cell * length], pen);
                }
            }
        }
    }
}
