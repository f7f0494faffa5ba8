//! What is shown over a game: "Ready!", the end of a phase, the pause and the end of the game.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::{Arcade, Beat, Studio};
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, Message, m, t};

use super::PlayScreen;
use crate::app::Go;
use crate::screens::Page;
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
    /// Home, with the game kept to continue.
    Later,
    Home,
}

impl PlayScreen {
    pub(super) fn overlays(
        &mut self,
        ui: &Ui,
        screen: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let play = &self.play;
        if play.is_paused() {
            return self.pause_menu(ui, screen, arcade, language);
        } else if play.beat() == Beat::Over {
            return self.last_menu(ui, screen, arcade, language);
        }
        self.menu = Menu::default();
        let at = screen.lerp_inside([0.5, if play.bonus().is_none() { 0.5 } else { 0.3 }]);
        if let Beat::Ready(_) = play.beat() {
            // Above the pen, which is worth seeing.
            banner(ui, at - Vec2::Y * 70.0, &t!(language, "play-ready"), None, theme::YELLOW);
        } else if let Some((title, line)) = words::interlude(play, language) {
            banner(ui, at, &title, Some(&line), theme::GOOD);
        } else if let Some(advice) = words::advice(play, language) {
            widgets::panel(
                ui.painter(),
                Rect::from_center_size(at, vec2(600.0, 38.0)),
                theme::WARNING,
            );
            caption(ui, at, Align2::CENTER_CENTER, &advice, theme::text(17.0), theme::TEXT);
        }
        None
    }

    fn pause_menu(
        &mut self,
        ui: &Ui,
        screen: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let mut entries = vec![
            (Choice::Resume, m!("menu-resume")),
            (Choice::Studio, m!("menu-open-studio")),
            (
                Choice::Sound,
                if arcade.settings().muted { m!("menu-sound-off") } else { m!("menu-sound-on") },
            ),
            (Choice::Again, m!("menu-restart")),
            (Choice::Home, m!("menu-give-up")),
        ];
        entries.extend(self.play.can_be_continued().then_some((Choice::Later, m!("menu-later"))));
        let (top, title) = (frame(ui, screen, entries.len(), 76.0), t!(language, "play-paused"));
        caption(
            ui,
            top + Vec2::Y * 40.0,
            Align2::CENTER_CENTER,
            &title,
            theme::mono(34.0),
            theme::CYAN,
        );
        self.choose(ui, top + Vec2::Y * 76.0, &entries, arcade, language)
    }

    fn last_menu(
        &mut self,
        ui: &Ui,
        screen: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let game = self.play.game();
        let entries = [
            (Choice::Again, m!("menu-again")),
            (Choice::Watch, m!("menu-watch")),
            (Choice::SaveReplay, m!("menu-save-replay")),
            (Choice::Scores, m!("menu-scores")),
            (Choice::Home, m!("menu-home")),
        ];
        let ((title, is_good), top) =
            (words::ending(game, language), frame(ui, screen, entries.len(), 184.0));
        for (down, text, font, colour) in [
            (40.0, title, theme::mono(32.0), if is_good { theme::GOOD } else { theme::BAD }),
            (90.0, game.score().to_string(), theme::mono(40.0), theme::YELLOW),
            (132.0, words::rank(self.play.rank(), language), theme::text(17.0), theme::TEXT),
            (158.0, words::details(game, language), theme::text(14.0), theme::DIM),
        ] {
            caption(ui, top + Vec2::Y * down, Align2::CENTER_CENTER, &text, font, colour);
        }
        let leaves = pressed(ui, egui::Key::Escape).then_some(Go::Lobby(Page::Home));
        leaves.or(self.choose(ui, top + Vec2::Y * 184.0, &entries, arcade, language))
    }

    fn choose(
        &mut self,
        ui: &Ui,
        top: Pos2,
        entries: &[(Choice, Message)],
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let entries: Vec<_> =
            entries.iter().map(|&(choice, label)| (choice, t!(language, label))).collect();
        let play = &mut self.play;
        match self.menu.show(ui, top, WIDTH - 60.0, &entries)? {
            Choice::Resume => play.resume(),
            Choice::Sound => arcade.toggle_sound(),
            Choice::SaveReplay => arcade.export_replay(play.session().recording()),
            Choice::Again => return Some(arcade.play_again(play).into()),
            Choice::Studio => return Some(Studio::interrupting(play.clone(), arcade).into()),
            Choice::Watch => {
                return Some(Studio::watching(play.session().recording().clone(), arcade).into());
            }
            Choice::Scores => return Some(Go::Lobby(Page::Scores)),
            Choice::Later => {
                arcade.leave_game(play);
                return Some(Go::Lobby(Page::Home));
            }
            Choice::Home => {
                arcade.end_game(play);
                return Some(Go::Lobby(Page::Home));
            }
        }
        ui.ctx().request_repaint();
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
