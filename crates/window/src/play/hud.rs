//! The strip above the field: score, level, lives, bots, power and the clock.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use popwizz_arcade::play::Figures;
use popwizz_arcade::{LiveGame, Scores};
use popwizz_gal::Heading;
use popwizz_text::{Language, m, pacman, t};

use crate::draw::sprites;
use crate::widgets::{self, caption};
use crate::{form, theme};

pub const HEIGHT: f32 = 56.0;
/// With more bots than this, the strip gives their count.
const BOTS_DRAWN: u32 = 5;

/// Gives whether the pause is asked for.
pub fn show(ui: &Ui, rect: Rect, play: &LiveGame, scores: &Scores, language: Language) -> bool {
    if !form::has_buttons(ui) {
        figures(ui, rect, play, scores, language);
        return false;
    }
    let (rest, corner) = rect.split_left_right_at_x(rect.right() - HEIGHT);
    figures(ui, rest, play, scores, language);
    widgets::panel(ui.painter(), corner.shrink(5.0), theme::LINE);
    for across in [-5.0, 5.0] {
        let bar = Rect::from_center_size(corner.center() + Vec2::X * across, vec2(5.0, 18.0));
        ui.painter().rect_filled(bar, 1.0, theme::TEXT);
    }
    widgets::hotspot(ui, corner, "pause", &t!(language, "button-pause")).clicked()
}

/// A narrow strip leaves out what matters least.
fn figures(ui: &Ui, rect: Rect, play: &LiveGame, scores: &Scores, language: Language) {
    if play.game().duel().is_some() {
        return;
    }
    let (painter, is_wide) = (ui.painter(), rect.width() >= 760.0);
    let (game, Figures { best, time, bots, charge, chain, doses, bites }) =
        (play.game(), Figures::of(play, scores));
    let has_lives = is_wide || time.is_none();
    // The chain or the doses take the place of the bots.
    let is_run = game.epidemic().is_some();
    let has_bots = is_wide || !is_run;
    let optional = [is_wide, is_wide, time.is_some(), has_lives, has_bots, is_run];
    let columns = 2.0 + optional.map(f32::from).iter().sum::<f32>();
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
    if let Some((multiplier, progress)) = chain {
        let at = column(m!("hud-chain"));
        figure(
            at - Vec2::Y * 2.0,
            format!("×{multiplier}"),
            if multiplier > 1 { theme::MAGIC } else { theme::TEXT },
        );
        let bar = Rect::from_center_size(at + Vec2::Y * 13.0, vec2(width.min(90.0) * 0.7, 4.0));
        widgets::gauge(painter, bar, progress, theme::MAGIC);
    } else if let Some(doses) = doses {
        figure(column(m!("hud-doses")), doses.to_string(), theme::CYAN);
    }
    if is_wide {
        let (heading, best) = pacman::play::best(play, best);
        figure(column(heading), best, theme::TEXT);
        let (heading, level) = pacman::play::level(game);
        figure(column(heading), level, theme::TEXT);
    }
    if let Some((left, is_short)) = time {
        figure(
            column(m!("hud-time")),
            pacman::clock(left),
            if is_short { theme::BAD } else { theme::GOOD },
        );
    }
    if has_lives {
        let (at, lives) = (column(m!("hud-lives")), game.lives());
        let life = |at| sprites::pacman(painter, at, 10.0, Heading::East, 0.6);
        if 25.0 * lives as f32 <= width.max(75.0) {
            in_a_row(at, lives).for_each(life);
        } else {
            life(at - Vec2::X * 14.0);
            figure(at + Vec2::X * 12.0, lives.to_string(), theme::YELLOW);
        }
    }
    if let Some(bites) = bites.filter(|_| has_bots) {
        figure(column(m!("hud-bites")), bites.to_string(), theme::BAD);
    } else if has_bots {
        let at = column(m!("hud-bots"));
        match bots.len() as u32 {
            count @ 1..=BOTS_DRAWN if is_wide => {
                in_a_row(at, count).zip(bots).for_each(|(at, number)| {
                    sprites::bot(painter, at, 10.0, number, Heading::South)
                });
            }
            count => figure(at, count.to_string(), theme::TEXT),
        }
    }
    let gauge = Rect::from_center_size(column(m!("hud-power")), vec2(width * 0.75, 14.0));
    let colour = if charge >= 1.0 { theme::CYAN } else { theme::CYAN.gamma_multiply(0.4) };
    widgets::gauge(painter, gauge, charge, colour);
}
