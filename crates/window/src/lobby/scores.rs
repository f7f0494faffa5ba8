//! The best scores.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use popwizz_text::{Message, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::theme;
use crate::widgets::{Menu, caption};

#[derive(Default)]
pub struct ScoresPage {
    menu: Menu,
}

impl Page for ScoresPage {
    const SIZE: Vec2 = vec2(600.0, 560.0);
    const TITLE: Message = m!("menu-scores");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let scores = &arcade.games.scores().scores;
        let row = |index: usize, texts: [String; 4], size: f32, colour| {
            for (text, across) in texts.iter().zip([0.1, 0.38, 0.6, 0.96]) {
                let at = pos2(
                    room.lerp_inside([across, 0.0]).x,
                    room.top() + 16.0 + 36.0 * index as f32,
                );
                caption(ui, at, Align2::RIGHT_CENTER, text, theme::mono(size), colour);
            }
        };
        if scores.is_empty() {
            caption(
                ui,
                room.center(),
                Align2::CENTER_BOTTOM,
                &t!(language, "scores-none"),
                theme::text(18.0),
                theme::DIM,
            );
        } else {
            let [score, level, seed] =
                [m!("hud-score"), m!("hud-level"), m!("scores-seed")].map(|id| t!(language, id));
            row(0, [String::new(), score, level, seed], 14.0, theme::DIM);
        }
        for (place, entry) in (1..=10).zip(scores) {
            let is_last_game =
                arcade.games.last_game().is_some_and(|game| game.seed() == entry.seed);
            let texts = [
                place.to_string(),
                entry.score.to_string(),
                entry.level.to_string(),
                entry.seed.to_string(),
            ];
            row(
                place,
                texts,
                (room.width() / 24.0).clamp(14.0, 20.0),
                if is_last_game { theme::YELLOW } else { theme::TEXT },
            );
        }
        super::back(
            ui,
            room,
            room.top() + 36.0 * (scores.len().min(10) + 1) as f32,
            &mut self.menu,
            language,
        )
    }
}
