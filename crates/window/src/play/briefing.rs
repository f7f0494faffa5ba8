//! Before the bonus clock starts: the map of the fields, and an automaton for each bot.

use egui::{Align2, Key, Modifiers, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use popwizz_pacman::{ActorId, Bonus, Command, Game, Stage};
use popwizz_text::{Language, pacman, t};

use super::bar::neighbour;
use crate::arcade::Arcade;
use crate::widgets::{self, caption, hotspot, paragraph, pressed};
use crate::{Purpose, draw, theme};

const ROW: f32 = 44.0;

/// Gives whether the player starts the clock. `slot` is the selected bot of PacMan's hand.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    slot: &mut usize,
    has_keys: bool,
    arcade: &mut Arcade,
    commands: &mut Vec<Command>,
) -> bool {
    let Stage::Bonus(bonus) = game.stage() else { return true };
    let (language, rules) = (arcade.language, &game.setup().rules);
    let rect = Rect::from_center_size(
        rect.center(),
        vec2(rect.width().min(1180.0) - 16.0, rect.height() - 4.0),
    );
    let (map, side) =
        rect.split_left_right_at_x(rect.left() + rect.height().min(rect.width() * 0.46));
    let range = game
        .setup()
        .world
        .as_ref()
        .map_or(rules.map_range, |world| world.size().0.max(world.size().1) as u32);
    draw::map::show(ui, map, game, bonus, range as f32 + 4.0, language);

    let side = side.with_min_x(side.left() + 18.0);
    let title = caption(
        ui,
        side.min,
        Align2::LEFT_TOP,
        &t!(language, "briefing-title"),
        theme::mono(26.0),
        theme::YELLOW,
    );
    let advice = t!(language, "briefing-advice", time = pacman::clock(rules.bonus_time));
    let advice = paragraph(
        ui,
        title.left_bottom() + Vec2::Y * 4.0,
        Align2::LEFT_TOP,
        &advice,
        theme::text(15.0),
        theme::TEXT,
        side.width(),
    );
    let (list, buttons) =
        side.with_min_y(advice.bottom() + 10.0).split_top_bottom_at_y(side.bottom() - 46.0);
    let (load, start) = buttons.with_min_y(buttons.top() + 8.0).split_left_right_at_fraction(0.5);
    let has_moved = has_keys && listen(ui, game, bonus, slot, commands);
    if *slot < bonus.hand.len() {
        commands.extend(automata(ui, list, game, (bonus, *slot), has_moved, language));
    }
    if button(ui, load.with_max_x(load.right() - 8.0), &t!(language, "briefing-load"), theme::TEXT)
        || has_keys && pressed(ui, Key::L)
    {
        arcade.host.pick(Purpose::Bots);
    }
    button(ui, start, &t!(language, "briefing-start"), theme::YELLOW)
        || has_keys && pressed(ui, Key::Enter)
}

/// Gives whether a key moved the selection.
fn listen(
    ui: &Ui,
    game: &Game,
    bonus: &Bonus,
    slot: &mut usize,
    commands: &mut Vec<Command>,
) -> bool {
    let presses =
        |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize;
    let (across, down) = (
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowDown) - presses(Key::ArrowUp),
    );
    let (bots, spells) = (game.setup().bots(), game.setup().spells());
    if pressed(ui, Key::R) {
        commands.push(Command::SelectSpell((bonus.spell + 1) % spells.len()));
    }
    if !bonus.hand.is_empty() {
        *slot = (*slot as isize + across).rem_euclid(bonus.hand.len() as isize) as usize;
        if down != 0 {
            commands.push(Command::Assign {
                slot: *slot,
                script: bots[neighbour(bots, bonus.hand[*slot], down)],
            });
        }
    }
    ui.input(|input| !input.keys_down.is_empty()) || across != 0 || down != 0
}

fn automata(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    (bonus, slot): (&Bonus, usize),
    follows_selection: bool,
    language: Language,
) -> Option<Command> {
    let bot = pacman::actor_name(ActorId::bot(bonus.bots_dropped + 1 + slot as u32), language);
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
            let response = hotspot(ui, row, script.name());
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
                theme::text(13.0),
                theme::DIM,
                row.width() - 24.0,
                1,
            );
            if is_current && follows_selection {
                ui.scroll_to_rect(row, None);
            }
            chosen = chosen
                .take()
                .or(response.clicked().then_some(Command::Assign { slot, script: id }));
        }
    });
    chosen
}

fn button(ui: &Ui, rect: Rect, label: &str, colour: egui::Color32) -> bool {
    let response = hotspot(ui, rect, label);
    widgets::panel(
        ui.painter(),
        rect,
        if response.hovered() { theme::TEXT } else { colour.gamma_multiply(0.7) },
    );
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, theme::mono(16.0), colour);
    response.clicked()
}
