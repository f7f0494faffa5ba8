//! What waits for the player: the pause, a haul, and the end of the game.

use egui::{Key, Pos2, Rect, Ui, vec2};
use popwizz_arcade::play::weakest;
use popwizz_arcade::{Arcade, Beat, Challenge, Leg, LiveGame, Studio};
use popwizz_pacman::Colour;
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, Message, m, t};

use super::{PlayScreen, start};
use crate::lobby::ScoresPage;
use crate::screen::Go;
use crate::widgets::{self, Menu, Stack, pressed};
use crate::{form, studio, theme};

const WIDTH: f32 = 440.0;
const MARGIN: f32 = 18.0;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    GoOn,
    Improve,
    Again,
    Swap(Colour),
    Studio,
    Watch,
    SaveReplay,
    Dare(Challenge),
    Sound,
    Scores,
    /// Home, with the game kept to continue.
    Later,
    Home,
}

/// A heading, and the choices under it.
type Dialog = (Stack, Vec<(Choice, Message)>);

fn pause(play: &LiveGame, arcade: &Arcade, language: Language) -> Dialog {
    let sound = if arcade.settings().muted { m!("menu-sound-off") } else { m!("menu-sound-on") };
    let mut entries = vec![
        (Choice::Resume, m!("menu-resume")),
        (Choice::Studio, m!("menu-open-studio")),
        (Choice::Sound, sound),
        (Choice::Again, m!("menu-restart")),
        (Choice::Home, m!("menu-give-up")),
    ];
    entries.extend(play.can_be_continued().then_some((Choice::Later, m!("menu-later"))));
    (Stack(vec![(t!(language, "play-paused"), theme::mono(32.0), theme::CYAN)]), entries)
}

fn haul(play: &LiveGame, language: Language) -> Dialog {
    let title = t!(language, "play-haul", points = play.game().round_score().to_string());
    let rows = words::haul(play, language).into_iter();
    let mut lines = vec![(title, theme::mono(20.0), theme::GOOD)];
    lines.extend(rows.map(|row| (row, theme::mono(16.0), theme::TEXT)));
    let mut entries = vec![(Choice::GoOn, m!("menu-go-on"))];
    if let (Some(bot), Some((.., colour))) = (weakest(play), lines.last_mut()) {
        *colour = theme::WARNING;
        let advice = t!(language, "haul-advice", name = bot.script.name());
        lines.push((advice, theme::text(14.0), theme::DIM));
        entries.push((Choice::Improve, m!("menu-improve")));
    }
    if let Some(doses) = words::doses(play, language) {
        lines.insert(1, (doses, theme::text(16.0), theme::CYAN));
    }
    (Stack(lines), entries)
}

fn end(play: &LiveGame, size: f32, language: Language) -> Dialog {
    let ((title, is_good), (score, fate)) =
        (words::ending(play, language), words::result(play, language));
    let lines = vec![
        (title, theme::mono(size), if is_good { theme::GOOD } else { theme::BAD }),
        (score, theme::mono(size + 8.0), theme::YELLOW),
        (fate, theme::text(17.0), theme::TEXT),
        (words::details(play.game(), language), theme::text(14.0), theme::DIM),
    ];
    let mut entries = match play.leg() {
        Some(Leg::First) => words::RIVALS.map(|(ghost, label)| (Choice::Swap(ghost), label)).into(),
        _ => vec![
            (Choice::Again, m!("menu-again")),
            (Choice::Watch, m!("menu-watch")),
            (Choice::SaveReplay, m!("menu-save-replay")),
            (Choice::Scores, m!("menu-scores")),
        ],
    };
    if let Some(dare) = play.dare() {
        entries.insert(1, (Choice::Dare(dare), m!("run-challenge")));
    }
    let is_duel = play.game().duel().is_some();
    entries.retain(|(choice, _)| !is_duel || !matches!(choice, Choice::Scores));
    entries.push((Choice::Home, if is_duel { m!("menu-back") } else { m!("menu-home") }));
    (Stack(lines), entries)
}

/// Draws a heading in a panel with room for a menu: under it or, on a low screen, beside it. Gives
/// the middle of the menu's top, and its width.
fn frame(ui: &Ui, screen: Rect, heading: &Stack, entries: usize) -> (Pos2, f32) {
    widgets::veil(ui, screen, 150);
    let (menu, is_low) =
        (entries as f32 * Menu::row(ui), screen.height() < form::SMALLEST.y.min(screen.width()));
    let columns = if is_low { 2.0 } else { 1.0 };
    let width = ((screen.width() - 8.0 - MARGIN) / columns).min(WIDTH) - MARGIN;
    let text = heading.size(ui, width).y;
    let height = if is_low { text.max(menu) } else { text + MARGIN + menu };
    let room =
        Rect::from_center_size(screen.center(), vec2((width + MARGIN) * columns - MARGIN, height));
    widgets::panel(ui.painter(), room.expand(MARGIN), theme::LINE);
    let (left, right) = (room.left() + width / 2.0, room.right() - width / 2.0);
    let top_of =
        |block: f32, otherwise: f32| if is_low { room.center().y - block / 2.0 } else { otherwise };
    heading.show(ui, Pos2::new(left, top_of(text, room.top())), width);
    (Pos2::new(right, top_of(menu, room.bottom() - menu)), width)
}

impl PlayScreen {
    pub(super) fn menus(
        &mut self,
        ui: &Ui,
        screen: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let play = &mut self.play;
        let can_escape = play.leg() != Some(Leg::First);
        let (heading, entries) = match play.beat() {
            _ if play.is_paused() => pause(play, arcade, language),
            Beat::Haul => haul(play, language),
            Beat::Over if can_escape && pressed(ui, Key::Escape) => return Some(Go::Back),
            Beat::Over => end(play, if form::is_compact(ui) { 24.0 } else { 32.0 }, language),
            _ => return None,
        };
        let (top, width) = frame(ui, screen, &heading, entries.len());
        let entries: Vec<_> =
            entries.iter().map(|&(choice, label)| (choice, t!(language, label))).collect();
        match self.menu.show(ui, top, width, &entries)? {
            Choice::Resume => play.resume(),
            Choice::GoOn => {
                arcade.games.go_on(play, &mut arcade.core);
                self.view.clear();
            }
            Choice::Sound => arcade.toggle_sound(),
            Choice::SaveReplay => arcade.export_replay(play.session().recording()),
            Choice::Dare(dare) => widgets::copy_link(ui, &dare.link(), arcade),
            Choice::Again => {
                arcade.games.give_up(play, &mut arcade.core);
                let next = play.again(arcade);
                return Some(start(|_| next));
            }
            Choice::Swap(ghost) => {
                let next = LiveGame::for_two(ghost, Some(play), arcade);
                return Some(start(|_| next));
            }
            Choice::Improve => {
                let trial = play.weakest_on_trial(arcade);
                arcade.games.go_on(play, &mut arcade.core);
                return trial.map(super::try_out);
            }
            choice @ (Choice::Studio | Choice::Watch) => {
                let recording = play.session().recording().clone();
                return Some(studio::open(move |core| match choice {
                    Choice::Watch => Studio::watching(recording, core),
                    _ => Studio::interrupting(recording, core),
                }));
            }
            Choice::Scores => return Some(Go::to(|it| ScoresPage::new(&it.arcade)).instead()),
            Choice::Later => {
                arcade.games.leave(play, &mut arcade.core);
                return Some(Go::Back);
            }
            Choice::Home => {
                arcade.games.give_up(play, &mut arcade.core);
                return Some(Go::Back);
            }
        }
        ui.ctx().request_repaint();
        None
    }
}
