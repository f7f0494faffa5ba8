//! What events do to the whole picture: a shake, a wash of colour, and confetti.

use egui::{Color32, Painter, Vec2, vec2};
use popwizz_pacman::EventKind;

use super::sprites;
use crate::theme;

const BLOW_SECONDS: f32 = 0.45;
const PARTY_SECONDS: f32 = 9.0;

/// Each time is the seconds that are left.
#[derive(Default)]
pub struct Drama {
    blow: f32,
    wash: Color32,
    party: f32,
}

impl Drama {
    pub fn add(&mut self, event: EventKind) {
        match event {
            EventKind::Caught => (self.blow, self.wash) = (BLOW_SECONDS, theme::BAD),
            EventKind::Unmasked => (self.blow, self.wash) = (BLOW_SECONDS * 0.6, theme::CYAN),
            EventKind::Bitten => (self.blow, self.wash) = (BLOW_SECONDS * 0.8, theme::YELLOW),
            EventKind::Won => self.party = PARTY_SECONDS,
            _ => {}
        }
    }

    pub fn age(&mut self, seconds: f32) {
        (self.blow, self.party) = ((self.blow - seconds).max(0.0), (self.party - seconds).max(0.0));
    }

    pub fn shake(&self) -> Vec2 {
        vec2((self.blow * 70.0).sin(), (self.blow * 53.0).cos()) * 6.0 * self.blow / BLOW_SECONDS
    }

    pub fn draw(&self, painter: &Painter, is_calm: bool) {
        let rect = painter.clip_rect();
        if self.blow > 0.0 && !is_calm {
            painter.rect_filled(
                rect,
                0.0,
                self.wash.gamma_multiply(0.25 * self.blow / BLOW_SECONDS),
            );
        }
        let time = if is_calm { 5.0 } else { PARTY_SECONDS - self.party };
        for piece in 0..if self.party > 0.0 { 180 } else { 0 } {
            let spread = |step: f32| (piece as f32 * step).fract();
            let sway = (time * 2.5 + piece as f32).sin();
            let fall = time * (0.2 + 0.2 * spread(0.414)) - 1.6 * spread(0.755);
            let at = rect.lerp_inside([spread(0.618) + 0.015 * sway, fall]);
            let (half, colour) = (Vec2::angled(sway * 2.0) * 6.0, sprites::bot_colour(piece));
            painter.line_segment(
                [at - half, at + half],
                (6.0, colour.gamma_multiply(self.party.min(1.0))),
            );
        }
    }
}
