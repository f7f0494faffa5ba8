//! What is shown over a game: "Ready!", the end of a phase, the pause and the end of the game.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_pacman::{Ending, Outcome, Stage};
use popwizz_text::t;

use super::{Beat, Play};
use crate::app::Go;
use crate::arcade::Arcade;
use crate::screens::Page;
use crate::studio::Studio;
use crate::theme;
use crate::widgets::{self, Menu, caption, pressed};

const WIDTH: f32 = 440.0;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Again,
    Studio,
    Watch,
    SaveReplay,
    Sound,
    Scores,
    Home,
}

impl Play {
    pub(super) fn overlays(&mut self, ui: &Ui, screen: Rect, arcade: &mut Arcade) -> Option<Go> {
        let (game, language) = (self.session.game(), arcade.language);
        let at = screen
            .lerp_inside([0.5, if matches!(game.stage(), Stage::Maze(_)) { 0.5 } else { 0.3 }]);
        match (self.beat, game.ending()) {
            _ if self.is_paused => return self.pause_menu(ui, screen, arcade),
            (Beat::Over, _) => return self.last_menu(ui, screen, arcade),
            (Beat::Ready { .. }, _) => {
                // Above the pen, which is worth seeing.
                banner(ui, at - Vec2::Y * 70.0, &t!(language, "play-ready"), None, theme::YELLOW);
            }
            (Beat::Interlude { .. }, Some(Ending::Cleared)) => {
                let bots = t!(language, "play-bots-earned", count = game.bots_earned());
                banner(ui, at, &t!(language, "play-cleared"), Some(&bots), theme::GOOD);
            }
            (Beat::Interlude { .. }, Some(Ending::TimeUp)) => {
                let haul = t!(language, "play-haul", points = game.round_score().to_string());
                banner(ui, at, &t!(language, "play-time-up"), Some(&haul), theme::GOOD);
            }
            _ => {}
        }
        None
    }

    fn pause_menu(&mut self, ui: &Ui, screen: Rect, arcade: &mut Arcade) -> Option<Go> {
        let entries = [
            (Choice::Resume, "menu-resume"),
            (Choice::Studio, "menu-open-studio"),
            (Choice::Sound, if arcade.settings.muted { "menu-sound-off" } else { "menu-sound-on" }),
            (Choice::Again, "menu-restart"),
            (Choice::Home, "menu-give-up"),
        ];
        let top = frame(ui, screen, entries.len(), 76.0);
        caption(
            ui,
            top + Vec2::Y * 40.0,
            Align2::CENTER_CENTER,
            &t!(arcade.language, "play-paused"),
            theme::mono(34.0),
            theme::CYAN,
        );
        self.choose(ui, top + Vec2::Y * 76.0, &entries, arcade)
    }

    fn last_menu(&mut self, ui: &Ui, screen: Rect, arcade: &mut Arcade) -> Option<Go> {
        let (game, language) = (self.session.game(), arcade.language);
        let entries = [
            (Choice::Again, "menu-again"),
            (Choice::Watch, "menu-watch"),
            (Choice::SaveReplay, "menu-save-replay"),
            (Choice::Scores, "menu-scores"),
            (Choice::Home, "menu-home"),
        ];
        let (title, colour) = match game.outcome() {
            Some(Outcome::Cleared) => ("play-cleared", theme::GOOD),
            Some(Outcome::TimeUp) => ("play-time-up", theme::GOOD),
            _ => ("play-game-over", theme::BAD),
        };
        let is_ranked = self.counts && game.setup().is_ranked();
        let verdict = match self.recorded.flatten() {
            Some(1) => t!(language, "over-best"),
            Some(place) => t!(language, "over-place", place = place),
            None if is_ranked => t!(language, "over-no-place"),
            None => t!(language, "over-unranked"),
        };
        let details =
            t!(language, "over-details", level = game.level(), seed = game.seed().to_string());
        let top = frame(ui, screen, entries.len(), 184.0);
        for (down, text, font, colour) in [
            (40.0, t!(language, title), theme::mono(32.0), colour),
            (90.0, game.score().to_string(), theme::mono(40.0), theme::YELLOW),
            (132.0, verdict, theme::text(17.0), theme::TEXT),
            (158.0, details, theme::text(14.0), theme::DIM),
        ] {
            caption(ui, top + Vec2::Y * down, Align2::CENTER_CENTER, &text, font, colour);
        }
        let leaves = pressed(ui, egui::Key::Escape).then_some(Go::Lobby(Page::Home));
        leaves.or(self.choose(ui, top + Vec2::Y * 184.0, &entries, arcade))
    }

    fn choose(
        &mut self,
        ui: &Ui,
        top: Pos2,
        entries: &[(Choice, &str)],
        arcade: &mut Arcade,
    ) -> Option<Go> {
        let entries: Vec<_> =
            entries.iter().map(|&(choice, id)| (choice, t!(arcade.language, id))).collect();
        let recording = self.session.recording();
        match self.menu.show(ui, top, WIDTH - 60.0, &entries)? {
            Choice::Resume => self.set_paused(false),
            Choice::Sound => arcade.toggle_sound(),
            Choice::SaveReplay => arcade.export_replay(recording),
            Choice::Again => return Some(Go::NewGame),
            Choice::Studio => {
                return Some(Go::Studio(Box::new(Studio::interrupting(
                    &self.session,
                    self.counts,
                ))));
            }
            Choice::Watch => {
                return Some(Go::Studio(Box::new(Studio::watching(recording.clone()))));
            }
            Choice::Scores => return Some(Go::Lobby(Page::Scores)),
            Choice::Home => return Some(Go::Lobby(Page::Home)),
        }
        None
    }
}

/// A panel in the middle of the screen, for a heading and a menu. Gives the middle of its top.
fn frame(ui: &Ui, screen: Rect, entries: usize, heading: f32) -> Pos2 {
    widgets::veil(ui, screen, 150);
    let rect = Rect::from_center_size(
        screen.center(),
        vec2(WIDTH, heading + entries as f32 * Menu::ROW + 22.0),
    );
    widgets::panel(ui.painter(), rect, theme::LINE);
    rect.center_top()
}

fn banner(ui: &Ui, centre: Pos2, title: &str, line: Option<&str>, colour: Color32) {
    let width =
        (title.chars().count() as f32 * 20.0 + 60.0).max(if line.is_some() { 380.0 } else { 0.0 });
    let rect =
        Rect::from_center_size(centre, vec2(width, if line.is_some() { 96.0 } else { 54.0 }));
    widgets::panel(ui.painter(), rect, colour);
    caption(
        ui,
        rect.center_top() + Vec2::Y * if line.is_some() { 34.0 } else { 27.0 },
        Align2::CENTER_CENTER,
        title,
        theme::mono(32.0),
        colour,
    );
    if let Some(line) = line {
        caption(
            ui,
            rect.center_bottom() - Vec2::Y * 24.0,
            Align2::CENTER_CENTER,
            line,
            theme::text(17.0),
            theme::TEXT,
        );
    }
}
