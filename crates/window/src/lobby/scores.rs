//! The best scores.

use egui::{Align2, Key, Rect, Ui, Vec2, pos2, vec2};
use popwizz_arcade::play::step;
use popwizz_arcade::{Arcade, Scores};
use popwizz_text::pacman::epidemic;
use popwizz_text::{Message, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::widgets::{Menu, button, caption, pressed};
use crate::{form, theme};

pub struct ScoresPage {
    menu: Menu,
    /// Its place among the tables.
    table: usize,
}

impl ScoresPage {
    /// On the table of the last game.
    pub fn new(arcade: &Arcade) -> Self {
        Self { menu: Menu::default(), table: arcade.games.latest_table() }
    }
}

impl Page for ScoresPage {
    const SIZE: Vec2 = vec2(600.0, 610.0);
    const TITLE: Message = m!("menu-scores");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let (tabs, room) = room.split_top_bottom_at_y(room.top() + form::FINGER);
        let turn =
            isize::from(pressed(ui, Key::ArrowRight)) - isize::from(pressed(ui, Key::ArrowLeft));
        self.table = step(self.table, turn, Scores::TABLES.len());
        let size = tabs.size() / vec2(Scores::TABLES.len() as f32, 1.0);
        for (place, table) in Scores::TABLES.into_iter().enumerate() {
            let tab = Rect::from_min_size(tabs.min + Vec2::X * size.x * place as f32, size);
            let colour = if place == self.table { theme::YELLOW } else { theme::DIM };
            if button(ui, tab.shrink2(vec2(2.0, 0.0)), &epidemic::mode(table, language), colour) {
                self.table = place;
            }
        }
        let table = Scores::TABLES[self.table];
        let scores = Vec::from_iter(arcade.games.scores().table(table));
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
            let [score, level, seed] = epidemic::score_headings(table).map(|id| t!(language, id));
            row(0, [String::new(), score, level, seed], 14.0, theme::DIM);
        }
        for (place, entry) in (1..=10).zip(&scores) {
            let is_last_game =
                arcade.games.last_game().is_some_and(|game| game.seed() == entry.seed);
            let texts = [
                place.to_string(),
                entry.score.to_string(),
                epidemic::reached(entry, language),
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
