//! The fights, blow by blow.

use std::f32::consts::PI;

use egui::ecolor::Hsva;
use egui::{
    Align2, Color32, Key, Painter, Panel, Pos2, Rect, ScrollArea, Shape, Stroke, Ui, Vec2, vec2,
};
use popwizz_arcade::Arcade;
use popwizz_arcade::tournament::Ring;
use popwizz_text::tournament::{self as words, Narrator};
use popwizz_text::{Language, m, t};
use popwizz_tournament::Roster;

use crate::draw::sprites;
use crate::theme;
use crate::widgets::{self, caption, pressed};

/// The latest fights that are told.
const STORY_LENGTH: usize = 200;

pub fn colour(fighter: usize) -> Color32 {
    Hsva::new((0.52 + fighter as f32 * 0.382).fract(), 0.85, 0.9, 1.0).into()
}

pub struct RingView {
    ring: Ring,
    narrator: Narrator,
}

impl RingView {
    pub fn new(roster: Roster, seed: u64, language: Language) -> Self {
        Self { narrator: Narrator::new(&roster, language), ring: Ring::new(roster, seed) }
    }

    pub fn seed(&self) -> u64 {
        self.ring.seed
    }

    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32, arcade: &mut Arcade, language: Language) {
        if self.ring.is_running {
            self.ring.watch(seconds, arcade);
            ui.ctx().request_repaint();
        }
        widgets::work(ui, seconds, &mut self.ring);
        let room = ui.available_size();
        let story = match room.y < 400.0 && room.x > room.y {
            true => Panel::right("ring-aside").exact_size(room.x * 0.45),
            false => Panel::bottom("ring-story").exact_size((room.y * 0.36).min(230.0)),
        };
        story.frame(widgets::bar_frame()).resizable(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.controls(ui, arcade, language));
            ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                for told in &self.ring.story[self.ring.story.len().saturating_sub(STORY_LENGTH)..] {
                    ui.label(match told {
                        Ok(fight) => self.narrator.fight(fight),
                        Err(endless) => self.narrator.endless(endless),
                    });
                }
            });
        });
        let rect = ui.available_rect_before_wrap();
        if let Some(winner) = self.ring.winner() {
            sprites::glow(ui.painter(), rect.center(), 190.0, theme::YELLOW.gamma_multiply(0.4));
            fighter(ui.painter(), rect.center(), 62.0, 1.0, colour(winner), -0.3);
            let text = self.narrator.winner(winner);
            widgets::paragraph(
                ui,
                rect.lerp_inside([0.5, 0.86]),
                Align2::CENTER_CENTER,
                &text,
                theme::mono(24.0),
                theme::YELLOW,
                rect.width() - 20.0,
            );
        } else if let Some(pair) = self.ring.pair {
            let (count, seed) = (self.ring.roster.fighters().len() - 1, self.ring.seed.to_string());
            let round = t!(language, "ring-round", number = pair[1].0, count = count, seed = seed);
            caption(
                ui,
                rect.center_top() + Vec2::Y * 14.0,
                Align2::CENTER_TOP,
                &round,
                theme::mono(14.0),
                theme::DIM,
            );
            let (left, right) = rect.split_left_right_at_fraction(0.5);
            self.corner(ui, left, pair[0], 1.0, language);
            self.corner(ui, right, pair[1], -1.0, language);
        }
    }

    fn controls(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let toggle = egui::Button::new(t!(
            language,
            if self.ring.is_running { m!("transport-pause") } else { m!("ring-fight") }
        ));
        let space = widgets::is_free(ui) && pressed(ui, Key::Space);
        if (ui.add_enabled(!self.ring.is_over(), toggle).clicked() || space) && !self.ring.is_over()
        {
            self.ring.is_running = !self.ring.is_running;
        }
        if ui
            .add_enabled(!self.ring.is_over(), egui::Button::new(t!(language, "ring-skip")))
            .clicked()
        {
            self.ring.skip();
        }
        let to_winner = egui::Button::new(t!(language, "ring-skip-all"));
        if ui.add_enabled(!self.ring.is_over(), to_winner).clicked() {
            self.ring.skip_to_winner();
            ui.ctx().request_repaint();
        }
        if ui.button(t!(language, "ring-again")).clicked() {
            self.ring = Ring::new(self.ring.roster.clone(), arcade.host.fresh_seed());
            self.ring.is_running = true;
        }
    }

    /// One fighter, who faces right if `facing` is 1.
    fn corner(
        &self,
        ui: &Ui,
        rect: Rect,
        (index, hp): (usize, f64),
        facing: f32,
        language: Language,
    ) {
        let (painter, who) = (ui.painter(), &self.ring.roster.fighters()[index]);
        let bar = Rect::from_center_size(
            rect.center_top() + Vec2::Y * (rect.height() * 0.32).clamp(74.0, 96.0),
            vec2(rect.width() - 50.0, 20.0),
        );
        widgets::excerpt(
            ui,
            bar.left_top() - Vec2::Y * 32.0,
            self.narrator.name(index),
            theme::mono(20.0),
            colour(index),
            bar.width(),
            1,
        );
        let share = if who.hp() > 0.0 { (hp / who.hp()) as f32 } else { f32::from(hp >= 0.0) };
        let drained =
            ui.ctx().animate_value_with_time(ui.scope_id().with(("hp", index)), share, 0.25);
        widgets::gauge(
            painter,
            bar,
            drained,
            theme::BAD.lerp_to_gamma(theme::GOOD, drained.clamp(0.0, 1.0)),
        );
        let left = format!(
            "{} / {}",
            words::points(hp.max(0.0), language),
            words::number(who.hp(), language)
        );
        widgets::excerpt(
            ui,
            bar.left_bottom() + Vec2::Y * 4.0,
            &left,
            theme::mono(15.0),
            theme::TEXT,
            bar.width(),
            1,
        );
        let stats = t!(
            language,
            "ring-stats",
            force = words::number(who.force(), language),
            defence = words::number(who.defence(), language)
        );
        widgets::excerpt(
            ui,
            bar.left_bottom() + Vec2::Y * 24.0,
            &stats,
            theme::text(14.0),
            theme::DIM,
            bar.width(),
            1,
        );

        let age = self.ring.swing();
        let swing = self
            .ring
            .last_blow
            .filter(|blow| blow.attacker == index)
            .map_or(0.0, |_| (age.sqrt() * PI).sin());
        let floor = rect.with_min_y(bar.bottom() + 42.0);
        let radius = (floor.height() * 0.4).clamp(12.0, 48.0);
        let mut centre = rect.lerp_inside([0.5 + facing * (0.1 + 0.16 * swing), 0.7]);
        centre.y = centre.y.max(floor.top() + 1.3 * radius);
        fighter(
            painter,
            centre,
            radius,
            facing,
            colour(index).gamma_multiply(if hp < 0.0 { 0.3 } else { 1.0 }),
            swing,
        );
        if let Some(blow) = self.ring.last_blow.filter(|blow| blow.target == index) {
            let (text, colour) = match blow.damage > 0.0 {
                true => (format!("-{}", words::points(blow.damage, language)), theme::BAD),
                false => (t!(language, "ring-parried"), theme::CYAN),
            };
            painter.text(
                centre - Vec2::Y * radius * (1.8 + 0.4 * age),
                Align2::CENTER_CENTER,
                text,
                theme::mono(22.0),
                colour,
            );
        }
    }
}

/// A round knight. At a `swing` of 1 its sword is level.
fn fighter(painter: &Painter, centre: Pos2, radius: f32, facing: f32, colour: Color32, swing: f32) {
    let at = |x: f32, y: f32| centre + vec2(x * facing, y) * radius;
    let steel = Color32::from_rgb(200, 210, 235).gamma_multiply_u8(colour.a());
    painter.circle_filled(at(0.0, -1.05), radius * 0.22, theme::BAD.gamma_multiply_u8(colour.a()));
    painter.circle_filled(centre, radius, colour);
    painter.rect_filled(
        Rect::from_two_pos(at(-0.2, -0.5), at(0.85, -0.1)),
        radius * 0.15,
        theme::NIGHT,
    );
    for x in [0.15, 0.55] {
        painter.circle_filled(at(x, -0.3), radius * 0.1, steel);
    }
    let shield = [(-0.85, 0.05), (-0.05, 0.05), (-0.05, 0.65), (-0.45, 1.1), (-0.85, 0.65)]
        .map(|(x, y)| at(x, y));
    painter.add(Shape::convex_polygon(
        shield.to_vec(),
        theme::RAISED,
        Stroke::new(radius * 0.08, steel),
    ));
    let (hand, blade) =
        (at(1.0, 0.3), Vec2::angled(-1.2 + 1.2 * swing) * vec2(facing, 1.0) * radius);
    painter.line_segment([hand - blade * 0.25, hand + blade * 1.4], (radius * 0.14, steel));
    painter.line_segment(
        [hand + blade * 0.15 - blade.rot90() * 0.25, hand + blade * 0.15 + blade.rot90() * 0.25],
        (radius * 0.12, theme::WARNING),
    );
}
