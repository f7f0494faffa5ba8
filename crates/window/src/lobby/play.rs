//! The ways to play PacMan: a run, today's, or the endless game.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::{Challenge, LiveGame};
use popwizz_pacman::builtin;
use popwizz_text::pacman::epidemic::mode;
use popwizz_text::{Message, m, t};

use super::Page;
use super::genes::GenesPage;
use crate::play;
use crate::screen::{Context, Go};
use crate::widgets::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Run,
    Difficulty,
    Daily,
    Endless,
    Genes,
    Back,
}

#[derive(Default)]
pub struct PlayPage {
    menu: Menu,
}

impl Page for PlayPage {
    const SIZE: Vec2 = vec2(640.0, 450.0);
    const TITLE: Message = m!("menu-play");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let (scores, difficulty) = (arcade.games.scores(), arcade.settings().difficulty);
        let (genome, today) = (builtin::genome(), arcade.host.today());
        let met = genome.genes.iter().filter(|gene| scores.has_met(gene)).count();
        let entries = [
            (Choice::Run, t!(language, "run-start")),
            (
                Choice::Difficulty,
                t!(language, "run-difficulty", name = mode(Some(difficulty), language)),
            ),
            (Choice::Daily, t!(language, "run-daily")),
            (Choice::Endless, t!(language, "run-classic")),
            (Choice::Genes, t!(language, "run-genes", met = met, count = genome.genes.len())),
            (Choice::Back, t!(language, "menu-back")),
        ];
        let top = super::intro(ui, room, &t!(language, "run-intro"));
        let chosen = self.menu.show(ui, top, room.width().min(400.0), &entries);
        let notes = [m!("run-easy-note"), m!("run-normal-note"), m!("run-hard-note")];
        let selected = entries[self.menu.selected()].0;
        let (note, best) = match selected {
            Choice::Daily => (m!("run-daily-note"), scores.best_on(today)),
            Choice::Endless => (m!("run-classic-note"), scores.best_of(None)),
            Choice::Genes => (m!("run-genes-note"), None),
            _ => (notes[difficulty as usize], scores.best_of(Some(difficulty))),
        };
        let best = best.map(|best| t!(language, "run-best", score = best.to_string()));
        let is_run = matches!(selected, Choice::Run | Choice::Difficulty);
        let chain = is_run.then(|| t!(language, "run-chain-note"));
        let note =
            Vec::from_iter([t!(language, note)].into_iter().chain(chain).chain(best)).join(" ");
        super::footnote(ui, room, top, entries.len(), &note);
        Some(match chosen? {
            Choice::Run => play::start(move |core| LiveGame::epidemic(difficulty, core)).instead(),
            Choice::Daily => play::take_up(Challenge::daily(today)).instead(),
            Choice::Endless => play::start(LiveGame::usual).instead(),
            Choice::Genes => Go::to(|_| GenesPage::default()),
            Choice::Back => Go::Back,
            Choice::Difficulty => {
                arcade.change_settings(move |settings| settings.difficulty = difficulty.next());
                return None;
            }
        })
    }
}
