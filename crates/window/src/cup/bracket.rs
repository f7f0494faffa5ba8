//! The bracket, from the first round on the left, with only the results that have been shown.

use egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use popwizz_arcade::cup::CupPlayback;
use popwizz_league::Round;

use super::Board;
use crate::theme;

pub(super) fn draw(ui: &Ui, board: Board, show: &CupPlayback) {
    let (Some(cup), (known, to_come)) = (show.cup(), show.ties()) else { return };
    let (room, rounds) = (board.room, cup.size().ilog2() + 1);
    let (width, height) =
        (room.width() / rounds as f32, (room.height() / cup.size() as f32).min(board.unit * 2.6));
    let place = |node: usize| {
        let depth = node.ilog2();
        let down = ((node - (1 << depth)) as f32 + 0.5) / (1 << depth) as f32;
        let centre =
            pos2(room.right() - width * (depth as f32 + 0.5), room.top() + room.height() * down);
        Rect::from_center_size(centre, vec2(width * 0.88, height * 0.88))
    };
    let next = &to_come[0];
    for node in 1..2 * cup.size() {
        let is_secret = to_come.iter().any(|tie| tie.node == node);
        let (team, rect) = (cup.node(node).filter(|_| !is_secret), place(node));
        if team.is_none() && !is_secret {
            continue;
        }
        let played = known.iter().find(|tie| tie.node == node / 2 && node > 1);
        let is_out = played.is_some_and(|tie| team == Some(tie.teams[1]));
        let is_next = match next.round() {
            Round::ThirdPlace => (4..8).contains(&node) && is_out,
            _ => node / 2 == next.node,
        };
        if node > 1 {
            let (from, to) = (rect.right_center(), place(node / 2).left_center());
            let bend = |at: Pos2| pos2((from.x + to.x) / 2.0, at.y);
            let colour = if played.is_some() && !is_out { theme::GOOD } else { theme::LINE };
            ui.painter().line(vec![from, bend(from), bend(to), to], (board.unit * 0.09, colour));
        }
        let (outline, colour) = match () {
            () if is_next => (theme::YELLOW, theme::YELLOW),
            () if is_out => (theme::RAISED, theme::DIM.gamma_multiply(0.7)),
            () => (theme::LINE, theme::TEXT),
        };
        ui.painter().rect(
            rect,
            height * 0.2,
            theme::PANEL,
            Stroke::new(board.unit * 0.08, outline),
            StrokeKind::Inside,
        );
        let Some(team) = team else { continue };
        let size = (height * 0.62).min(board.unit * 1.3);
        let mut inside = rect.shrink2(Vec2::X * size * 0.3);
        if let Some(tie) = played {
            let font = theme::mono((size * 0.7).round().max(14.0));
            let wins = ui.painter().text(
                inside.right_center(),
                Align2::RIGHT_CENTER,
                tie.wins[usize::from(is_out)],
                font,
                colour,
            );
            inside.max.x = wins.left() - size * 0.2;
        }
        super::name(ui, inside, &cup.team(team).name, size, colour);
    }
}
