//! Before the bonus clock starts: the map of the fields, and an automaton for each bot.

use egui::{Align2, Key, Pos2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use popwizz_arcade::play::{held_bot, lands};
use popwizz_arcade::{Arcade, Intent, LiveGame, Purpose};
use popwizz_pacman::{Bonus, Game, Role};
use popwizz_text::{Language, pacman, t};

use crate::widgets::{self, button, caption, hotspot, paragraph, pressed};
use crate::{draw, theme};

const ROW: f32 = 44.0;
const LEGEND_ROW: f32 = 19.0;

/// The room of the map, of the heading if it has any, of the lands' lines, and of the rest.
fn layout(rect: Rect, lands: usize) -> (Rect, Option<Rect>, Pos2, Rect) {
    let legend = LEGEND_ROW * lands as f32 + 8.0;
    if rect.height() > rect.width() {
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + rect.width() * 0.48);
        let (map, heading) = top.split_left_right_at_fraction(0.48);
        let heading = heading.with_min_x(heading.left() + 10.0);
        return (
            map,
            Some(heading),
            rest.min + Vec2::Y * 4.0,
            rest.with_min_y(rest.top() + legend),
        );
    }
    let (left, side) = rect.split_left_right_at_fraction(0.44);
    let (map, side) =
        (left.with_max_y(left.bottom() - legend), side.with_min_x(side.left() + 18.0));
    (map, Some(side).filter(|side| side.height() > 360.0), map.left_bottom() + Vec2::Y * 4.0, side)
}

/// `slot` is the selected bot of PacMan's hand.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    play: &LiveGame,
    (bonus, slot): (&Bonus, usize),
    arcade: &mut Arcade,
    language: Language,
) -> Option<Intent> {
    let (game, rules) = (play.game(), &play.game().setup().rules);
    let rect = Rect::from_center_size(
        rect.center(),
        vec2(rect.width().min(1180.0) - 16.0, rect.height() - 4.0),
    );
    let (map, heading, legend, side) = layout(rect, lands(game).len());
    let world = game.setup().world.as_ref();
    let range = world.map_or(rules.map_range, |world| world.size().0.max(world.size().1) as u32);
    draw::map::show(ui, map, game, bonus, range as f32 + 4.0, language);
    for (row, land) in (0u8..).zip(lands(game)) {
        let at = legend + vec2(8.0, LEGEND_ROW * (f32::from(row) + 0.5));
        ui.painter().circle_filled(at, 6.0, theme::land(land));
        let (line, font) = (pacman::play::land_line(land, language), theme::text(15.0));
        caption(ui, at + Vec2::X * 14.0, Align2::LEFT_CENTER, &line, font, theme::land(land));
    }
    let heading_end = heading.map_or(side.top(), |heading| {
        let (title, size) = (t!(language, "briefing-title"), (heading.width() / 11.0).min(26.0));
        let title =
            caption(ui, heading.min, Align2::LEFT_TOP, &title, theme::mono(size), theme::YELLOW);
        let advice = t!(language, "briefing-advice", time = pacman::clock(rules.bonus_time));
        let (at, font) = (title.left_bottom() + Vec2::Y * 4.0, theme::text(15.0));
        paragraph(ui, at, Align2::LEFT_TOP, &advice, font, theme::TEXT, heading.width()).bottom()
            + 10.0
    });
    let side = side.with_min_y(side.top().max(heading_end));
    let (list, buttons) = side.split_top_bottom_at_y(side.bottom() - ROW - 8.0);
    let (load, start) = buttons.with_min_y(buttons.top() + 8.0).split_left_right_at_fraction(0.5);
    if button(ui, load.with_max_x(load.right() - 8.0), &t!(language, "briefing-load"), theme::TEXT)
        || !play.is_paused() && pressed(ui, Key::L)
    {
        arcade.host.pick(Purpose::Cast(Role::Bot));
    }
    let starts = button(ui, start, &t!(language, "briefing-start"), theme::YELLOW);
    let assigned =
        bonus.hand.get(slot).and_then(|_| automata(ui, list, game, (bonus, slot), language));
    assigned.or(starts.then_some(Intent::Start))
}

fn automata(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    (bonus, slot): (&Bonus, usize),
    language: Language,
) -> Option<Intent> {
    let bot = pacman::actor_name(held_bot(bonus, slot), language);
    let heading = caption(
        ui,
        rect.min,
        Align2::LEFT_TOP,
        &t!(language, "briefing-choose", bot = bot),
        theme::mono(14.0),
        theme::CYAN,
    );
    let mut chosen = None;
    let mut list = ui.new_child(UiBuilder::new().max_rect(rect.with_min_y(heading.bottom() + 6.0)));
    list.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical().show(&mut list, |ui| {
        for &id in game.setup().bots() {
            let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
            let (script, is_current) = (game.setup().script(id), id == bonus.hand[slot]);
            let response = hotspot(ui, row, id, script.name());
            let outline = if is_current {
                theme::YELLOW
            } else if response.hovered() {
                theme::LINE
            } else {
                theme::PANEL
            };
            widgets::panel(ui.painter(), row, outline);
            let colour = if is_current { theme::YELLOW } else { theme::TEXT };
            ui.painter_at(row).text(
                row.min + vec2(12.0, 5.0),
                Align2::LEFT_TOP,
                script.name(),
                theme::mono(15.0),
                colour,
            );
            let summary = script.summary(language.code());
            widgets::excerpt(
                ui,
                row.min + vec2(12.0, 23.0),
                summary,
                theme::text(14.0),
                theme::DIM,
                row.width() - 24.0,
                1,
            );
            if is_current
                && ui.input(|input| {
                    input.events.iter().any(|event| matches!(event, egui::Event::Key { .. }))
                })
            {
                ui.scroll_to_rect(row, None);
            }
            chosen = chosen.take().or(response.clicked().then_some(Intent::Assign(slot, id)));
        }
    });
    chosen
}
