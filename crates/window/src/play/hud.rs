//! The strip above the field: score, level, lives, bots, power and the clock.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use popwizz_arcade::Play;
use popwizz_arcade::play::Figures;
use popwizz_gal::Heading;
use popwizz_text::{Language, m, pacman, t};

use crate::draw::sprites;
use crate::theme;
use crate::widgets::{self, caption};

pub const HEIGHT: f32 = 56.0;
/// With more bots than this, the strip gives their count.
const BOTS_DRAWN: u32 = 5;

pub fn show(ui: &Ui, rect: Rect, play: &Play, best: u64, language: Language) {
    let painter = ui.painter();
    let (game, Figures { best, time, bots, charge }) = (play.game(), Figures::of(play, best));
    let columns = if time.is_some() { 7.0 } else { 6.0 };
    let width = (rect.width() / columns).min(160.0);
    let mut left = rect.center().x - width * columns / 2.0;
    let mut column = |id| {
        left += width;
        let top = pos2(left - width / 2.0, rect.top() + 6.0);
        caption(ui, top, Align2::CENTER_TOP, &t!(language, id), theme::mono(12.0), theme::DIM);
        top + Vec2::Y * 31.0
    };
    let figure = |at: Pos2, text: String, colour: Color32| {
        caption(ui, at, Align2::CENTER_CENTER, &text, theme::mono(24.0), colour);
    };
    let in_a_row = |at: Pos2, count: u32| {
        (0..count).map(move |index| at + Vec2::X * 25.0 * (index as f32 - (count - 1) as f32 / 2.0))
    };

    figure(column(m!("hud-score")), game.score().to_string(), theme::YELLOW);
    let (heading, best) = pacman::play::best(best);
    figure(column(heading), best, theme::TEXT);
    figure(column(m!("hud-level")), game.level().to_string(), theme::TEXT);
    if let Some((left, is_short)) = time {
        figure(
            column(m!("hud-time")),
            pacman::clock(left),
            if is_short { theme::BAD } else { theme::GOOD },
        );
    }
    in_a_row(column(m!("hud-lives")), game.lives())
        .for_each(|at| sprites::pacman(painter, at, 10.0, Heading::East, 0.6));
    let at = column(m!("hud-bots"));
    match bots.len() as u32 {
        count @ 1..=BOTS_DRAWN => {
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
