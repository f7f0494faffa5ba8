//! Above a duel: the names, the scores, the clock, and the race between them.

use egui::{Align2, Painter, Rect, Vec2, vec2};
use popwizz_pacman::{Duel, Game, TICKS_PER_SECOND, TeamSide};
use popwizz_text::pacman::clock;

use super::duel::emblem;
use crate::{theme, widgets};

/// About what two good teams gather, so that their bars meet at the end.
const USUAL_TOTAL: u32 = 450;

pub(super) fn draw(painter: &Painter, rect: Rect, game: &Game, duel: &Duel) {
    let (line, race) = rect.split_top_bottom_at_fraction(0.66);
    let (unit, race) = (line.height(), race.shrink2(Vec2::Y * race.height() * 0.25));
    let left = game.setup().rules.duel_time.saturating_sub(game.now());
    let colour = if left <= 10 * TICKS_PER_SECOND { theme::BAD } else { theme::TEXT };
    let font = |share: f32| theme::mono((unit * share).round().max(14.0));
    let time = painter.text(
        line.center(),
        Align2::CENTER_CENTER,
        clock(left + TICKS_PER_SECOND - 1),
        font(0.55),
        colour,
    );
    painter.rect_filled(race, race.height() / 2.0, theme::RAISED);
    let reach = |side: TeamSide| duel.scores[side as usize] + duel.carried(side);
    let whole = (reach(TeamSide::First) + reach(TeamSide::Second)).max(USUAL_TOTAL) as f32;
    for (side, team) in TeamSide::BOTH.into_iter().zip(game.setup().teams().into_iter().flatten()) {
        let (colour, score) = (theme::team(side), duel.scores[side as usize]);
        // Each team has its own half, and is laid out from its own end.
        let (inwards, own_end, other_end) = match side {
            TeamSide::First => (Vec2::X, Align2::LEFT_CENTER, Align2::RIGHT_CENTER),
            TeamSide::Second => (-Vec2::X, Align2::RIGHT_CENTER, Align2::LEFT_CENTER),
        };
        let inner = other_end.pos_in_rect(&line.with_min_x(time.right()).with_max_x(time.left()))
            - inwards * unit * 0.4;
        painter.text(inner, other_end, score, font(0.85), colour);
        let start = own_end.pos_in_rect(&line) + inwards * unit * 0.35;
        emblem(painter, start, unit * 0.24, side, colour);
        let start = start + inwards * unit * 0.5;
        let galley = widgets::one_line(
            painter,
            &team.name,
            font(0.62),
            colour,
            start.distance(inner) - unit * 1.7,
        );
        painter.galley(own_end.anchor_size(start, galley.size()).min, galley, colour);
        for (count, colour) in [(reach(side), colour.gamma_multiply(0.35)), (score, colour)] {
            let size = vec2(race.width() * count as f32 / whole, race.height());
            painter.rect_filled(
                own_end.anchor_size(own_end.pos_in_rect(&race), size),
                race.height() / 2.0,
                colour,
            );
        }
    }
    let halfway = race.center().x;
    painter.vline(halfway, race.expand(race.height() * 0.3).y_range(), (2.0, theme::TEXT));
}
