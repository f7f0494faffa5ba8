//! The built-in genes: what is known of those that the player has met.

use egui::{Key, Rect, RichText, Sense, Ui, Vec2, vec2};
use popwizz_pacman::builtin;
use popwizz_text::pacman::epidemic as words;
use popwizz_text::{Message, m, t};

use super::Page;
use crate::draw::genes;
use crate::screen::{Context, Go};
use crate::theme;
use crate::widgets::{self, Menu};

#[derive(Default)]
pub struct GenesPage {
    menu: Menu,
}

impl Page for GenesPage {
    const SIZE: Vec2 = vec2(820.0, 660.0);
    const TITLE: Message = m!("genes-title");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (scores, language) = (context.arcade.games.scores(), context.language);
        let presses =
            |key| ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key));
        let rows = presses(Key::ArrowUp) as f32 - presses(Key::ArrowDown) as f32;
        ui.scroll_with_delta(Vec2::Y * rows * 120.0);
        let genome = builtin::genome();
        let (met, unknown): (Vec<_>, Vec<_>) =
            genome.genes.iter().enumerate().partition(|(_, gene)| scores.has_met(gene));
        for (place, gene) in met {
            ui.horizontal(|ui| {
                let (spot, _) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
                genes::mark(ui.painter(), spot.center(), 10.0, place);
                widgets::heading(ui, gene.name(language.code()).to_owned(), theme::YELLOW);
            });
            ui.label(gene.summary(language.code()));
            ui.label(
                RichText::new(words::weakness(gene, language).unwrap_or_default())
                    .color(theme::GOOD),
            );
            ui.label(RichText::new(words::carriers(gene, language)).small().color(theme::DIM));
            widgets::code(ui, &words::transitions(gene));
            ui.add_space(12.0);
        }
        if !unknown.is_empty() {
            ui.label(
                RichText::new(t!(language, "genes-unknown", count = unknown.len()))
                    .color(theme::DIM),
            );
        }
        super::back(ui, room, ui.cursor().top(), &mut self.menu, language)
    }
}
