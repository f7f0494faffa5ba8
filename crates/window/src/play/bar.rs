//! The bar under the bonus world: a card for each bot, and one for the spells.

use egui::{Align2, Color32, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_pacman::{Actor, ActorId, Bonus, Command, Game, Script, ScriptId, Side};
use popwizz_text::{Language, pacman, t};

use super::toggle_control;
use crate::draw::sprites;
use crate::theme;
use crate::widgets::{self, caption, hotspot};

pub const HEIGHT: f32 = 112.0;
const GAP: f32 = 8.0;
const SPELL_WIDTH: f32 = 210.0;

/// In the briefing, `slot` is the selected bot of PacMan's hand.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    game: &Game,
    bonus: &Bonus,
    mut slot: Option<&mut usize>,
    language: Language,
    commands: &mut Vec<Command>,
) {
    let rect = rect.shrink2(vec2(GAP, 0.0)).with_min_y(rect.top() + GAP);
    let (bots, spells) = rect.split_left_right_at_x(rect.right() - SPELL_WIDTH);
    commands.extend(Card { ui, rect: spells, game, bonus, language }.spells());
    let mut dropped: Vec<&Actor> =
        bonus.roamers().iter().map(|roamer| &roamer.actor).chain(&bonus.retired).collect();
    dropped.retain(|actor| actor.id.side == Side::Bot);
    dropped.sort_by_key(|actor| actor.id);
    let count = dropped.len() + bonus.hand.len();
    if count == 0 {
        caption(
            ui,
            bots.center(),
            Align2::CENTER_CENTER,
            &t!(language, "bar-no-bots"),
            theme::text(15.0),
            theme::DIM,
        );
        return;
    }
    let width = (bots.width() / count as f32).clamp(180.0, 260.0);
    let mut strip = ui.new_child(UiBuilder::new().max_rect(bots));
    ScrollArea::horizontal().id_salt("cards").show(&mut strip, |ui| {
        let (row, _) =
            ui.allocate_exact_size(vec2(width * count as f32 - 1.0, bots.height()), Sense::hover());
        let place = |index: usize| {
            Rect::from_min_size(
                row.min + Vec2::X * width * index as f32,
                vec2(width - GAP, row.height()),
            )
        };
        for (index, bot) in dropped.iter().enumerate() {
            commands.extend(Card { ui, rect: place(index), game, bonus, language }.dropped(bot));
        }
        for held in 0..bonus.hand.len() {
            let card = Card { ui, rect: place(dropped.len() + held), game, bonus, language };
            let is_selected = slot.as_deref().map_or(held == 0, |&slot| slot == held);
            if is_selected && ui.input(|input| !input.keys_down.is_empty()) {
                ui.scroll_to_rect(card.rect, None);
            }
            commands.extend(card.held(held, is_selected, slot.as_deref_mut()));
        }
    });
}

/// The automaton `step` places further in a list, round again at its ends.
pub fn neighbour(list: &[ScriptId], current: ScriptId, step: isize) -> usize {
    let place = list.iter().position(|&id| id == current).unwrap_or(0);
    (place as isize + step).rem_euclid(list.len() as isize) as usize
}

struct Card<'a> {
    ui: &'a Ui,
    rect: Rect,
    game: &'a Game,
    bonus: &'a Bonus,
    language: Language,
}

impl Card<'_> {
    fn icon(&self) -> egui::Pos2 {
        self.rect.min + vec2(24.0, 26.0)
    }

    fn text(&self, offset: Vec2, text: &str, font: egui::FontId, colour: Color32, rows: usize) {
        let width = self.rect.width() - offset.x - 8.0;
        widgets::excerpt(self.ui, self.rect.min + offset, text, font, colour, width, rows);
    }

    fn status(&self, text: &str, colour: Color32) {
        self.text(vec2(46.0, 30.0), text, theme::text(13.0), colour, 1);
    }

    fn note(&self, text: &str, colour: Color32) {
        self.text(vec2(10.0, 51.0), text, theme::text(13.0), colour, 3);
    }

    /// The automaton's name between two arrows. Gives the step that was asked for.
    fn picker(&self, script: &Script, owner: &str) -> Option<isize> {
        let (left, right) =
            (self.rect.min + vec2(54.0, 17.0), self.rect.right_top() + vec2(-16.0, 17.0));
        let name = Rect::from_two_pos(left - Vec2::Y * 12.0, right + Vec2::Y * 12.0)
            .shrink2(vec2(10.0, 0.0));
        let painter = self.ui.painter_at(name);
        painter.text(
            name.center(),
            Align2::CENTER_CENTER,
            script.name(),
            theme::mono(15.0),
            theme::TEXT,
        );
        self.note(script.summary(self.language.code()), theme::DIM);
        let arrows =
            [(left, Heading::West, "bar-previous", -1), (right, Heading::East, "bar-next", 1)];
        arrows.into_iter().fold(None, |asked, (at, heading, label, step)| {
            let response = hotspot(
                self.ui,
                Rect::from_center_size(at, Vec2::splat(28.0)),
                &t!(self.language, label, owner = owner),
            );
            let colour = if response.hovered() { theme::YELLOW } else { theme::CYAN };
            widgets::arrowhead(self.ui.painter(), at, heading, 6.5, colour);
            asked.or(response.clicked().then_some(step))
        })
    }

    fn held(
        &self,
        slot: usize,
        is_selected: bool,
        selection: Option<&mut usize>,
    ) -> Option<Command> {
        let (setup, current) = (self.game.setup(), self.bonus.hand[slot]);
        let id = ActorId::bot(self.bonus.bots_dropped + 1 + slot as u32);
        let name = pacman::actor_name(id, self.language);
        widgets::panel(
            self.ui.painter(),
            self.rect,
            if is_selected { theme::YELLOW } else { theme::LINE },
        );
        let is_clicked = hotspot(self.ui, self.rect, &name).clicked();
        sprites::bot(self.ui.painter(), self.icon(), 14.0, id.number, Heading::South);
        self.status(
            &t!(self.language, if slot == 0 { "bar-next-to-drop" } else { "bar-in-hand" }),
            theme::CYAN,
        );
        let step = self.picker(setup.script(current), &name);
        if let Some(selection) = selection.filter(|_| is_clicked || step.is_some()) {
            *selection = slot;
        }
        step.map(|step| Command::Assign {
            slot,
            script: setup.bots()[neighbour(setup.bots(), current, step)],
        })
    }

    fn dropped(&self, bot: &Actor) -> Option<Command> {
        let (language, colour) = (self.language, sprites::bot_colour(bot.id.number));
        let has_keys = self.bonus.controlled().id == bot.id;
        let is_gone = self.bonus.retired.iter().any(|retired| retired.id == bot.id);
        widgets::panel(
            self.ui.painter(),
            self.rect,
            if has_keys { theme::TEXT } else { colour.gamma_multiply(0.6) },
        );
        let is_clicked =
            hotspot(self.ui, self.rect, &pacman::actor_name(bot.id, language)).clicked();
        sprites::bot(self.ui.painter(), self.icon(), 14.0, bot.id.number, bot.facing);
        let script = self.game.setup().script(self.bonus.own_script(bot));
        self.text(vec2(46.0, 8.0), script.name(), theme::mono(15.0), theme::TEXT, 1);
        self.status(&t!(language, "bar-haul", pacgums = bot.pacgums), colour);
        match bot.idleness(self.game.now()) {
            _ if is_gone => self.note(&t!(language, "bar-gone"), theme::DIM),
            _ if has_keys => self.note(&t!(language, "bar-has-keys"), theme::TEXT),
            Some((reason, _)) => self.note(
                &t!(language, "bar-idle", reason = pacman::idleness(reason, language)),
                theme::WARNING,
            ),
            None => self.note(script.summary(language.code()), theme::DIM),
        }
        (is_clicked && !is_gone).then(|| toggle_control(self.bonus, bot.id))
    }

    fn spells(&self) -> Option<Command> {
        let (setup, count) = (self.game.setup(), self.bonus.spells_left);
        let current = setup.spells()[self.bonus.spell];
        widgets::panel(self.ui.painter(), self.rect, theme::MAGIC.gamma_multiply(0.6));
        sprites::sparkle(
            self.ui.painter(),
            self.icon(),
            15.0,
            if count > 0 { theme::MAGIC } else { theme::LINE },
        );
        self.status(&t!(self.language, "bar-spells", count = count), theme::MAGIC);
        let step = self.picker(setup.script(current), &t!(self.language, "bar-spell"))?;
        Some(Command::SelectSpell(neighbour(setup.spells(), current, step)))
    }
}
