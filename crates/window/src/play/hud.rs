//! The strip above the field: score, level, lives, bots, power and the clock.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use popwizz_arcade::LiveGame;
use popwizz_arcade::play::Figures;
use popwizz_gal::Heading;
use popwizz_text::{Language, m, pacman, t};

use crate::draw::sprites;
use crate::widgets::{self, caption};
use crate::{form, theme};

pub const HEIGHT: f32 = 56.0;
/// With more bots than this, the strip gives their count.
const BOTS_DRAWN: u32 = 5;

/// Gives whether the pause is asked for.
pub fn show(ui: &Ui, rect: Rect, play: &LiveGame, best: u64, language: Language) -> bool {
    if !form::has_buttons(ui) {
        figures(ui, rect, play, best, language);
        return false;
    }
    let (rest, corner) = rect.split_left_right_at_x(rect.right() - HEIGHT);
    figures(ui, rest, play, best, language);
    widgets::panel(ui.painter(), corner.shrink(5.0), theme::LINE);
    for across in [-5.0, 5.0] {
        let bar = Rect::from_center_size(corner.center() + Vec2::X * across, vec2(5.0, 18.0));
        ui.painter().rect_filled(bar, 1.0, theme::TEXT);
    }
    widgets::hotspot(ui, corner, "pause", &t!(language, "button-pause")).clicked()
}

/// A narrow strip leaves out what matters least.
fn figures(ui: &Ui, rect: Rect, play: &LiveGame, best: u64, language: Language) {
    if play.game().duel().is_some() {
        return;
    }
    let (painter, is_wide) = (ui.painter(), rect.width() >= 760.0);
    let (game, Figures { best, time, bots, charge }) = (play.game(), Figures::of(play, best));
    let has_lives = is_wide || time.is_none();
    let columns = 3.0 + 2.0 * f32::from(is_wide) + f32::from(time.is_some()) + f32::from(has_lives);
    let width = (rect.width() / columns).min(160.0);
    let mut left = rect.center().x - width * columns / 2.0;
    let mut column = |id| {
        left += width;
        let top = pos2(left - width / 2.0, rect.top() + 5.0);
        caption(ui, top, Align2::CENTER_TOP, &t!(language, id), theme::mono(14.0), theme::DIM);
        top + Vec2::Y * 33.0
    };
    let figure = |at: Pos2, text: String, colour: Color32| {
        caption(
            ui,
            at,
            Align2::CENTER_CENTER,
            &text,
            theme::mono(if is_wide { 24.0 } else { 20.0 }),
            colour,
        );
    };
    let in_a_row = |at: Pos2, count: u32| {
        (0..count).map(move |index| at + Vec2::X * 25.0 * (index as f32 - (count - 1) as f32 / 2.0))
    };

    figure(column(m!("hud-score")), game.score().to_string(), theme::YELLOW);
    if is_wide {
        let (heading, best) = pacman::play::best(play, best);
        figure(column(heading), best, theme::TEXT);
        figure(column(m!("hud-level")), game.level().to_string(), theme::TEXT);
    }
    if let Some((left, is_short)) = time {
        figure(
            column(m!("hud-time")),
            pacman::clock(left),
            if is_short { theme::BAD } else { theme::GOOD },
        );
    }
    if has_lives {
        in_a_row(column(m!("hud-lives")), game.lives())
            .for_each(|at| sprites::pacman(painter, at, 10.0, Heading::East, 0.6));
    }
    let at = column(m!("hud-bots"));
    match bots.len() as u32 {
        count @ 1..=BOTS_DRAWN if is_wide => {
            in_a_row(at, count)
                .zip(bots)
                .for_each(|(at, number)| sprites::bot(painter, at, 10.0, number, Heading::South));
        }
        count => figure(at, count.to_string(), theme::TEXT),
    }
    let gauge = Rect::from_center_size(column(m!("hud-power")), vec2(width * 0.75, 14.0));
    let colour = if charge >= 1.0 { theme::CYAN } else { theme::CYAN.gamma_multiply(0.4) };
    widgets::gauge(painter, gauge, charge, colour);
}
