//! The bar under the bonus world: a card for each bot, and one for the spells.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::play::{BotCard, BotStatus, bot_cards};
use popwizz_arcade::{Beat, Intent, LiveGame};
use popwizz_gal::Heading;
use popwizz_pacman::{Bonus, Script};
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, m, pacman, t};

use crate::draw::sprites;
use crate::widgets::{self, hotspot, paragraph};
use crate::{form, theme};

const GAP: f32 = 6.0;

pub fn height(ui: &Ui) -> f32 {
    if form::has_buttons(ui) { 62.0 } else { 116.0 }
}

/// With many bots the cards go in two rows, and with more still on pages. For fingers they
/// shrink to chips, in one row.
pub fn show(
    ui: &Ui,
    rect: Rect,
    play: &LiveGame,
    bonus: &Bonus,
    language: Language,
) -> Option<Intent> {
    let rect = rect.shrink2(vec2(GAP, 0.0)).with_min_y(rect.top() + GAP);
    let are_chips = form::has_buttons(ui);
    let (spell_width, narrowest, widest) =
        if are_chips { (76.0, 68.0, 120.0) } else { (210.0, 170.0, 260.0) };
    let (bots, spells) = rect.split_left_right_at_x(rect.right() - spell_width);
    let mut intent = Card { ui, rect: spells, language }.spells(play, bonus);
    let cards = bot_cards(play.game(), bonus);
    if cards.is_empty() {
        let text = t!(language, "bar-no-bots");
        let font = theme::text(15.0);
        paragraph(ui, bots.center(), Align2::CENTER_CENTER, &text, font, theme::DIM, bots.width());
        return intent;
    }
    let most = ((bots.width() / narrowest) as usize).max(2);
    let rows = if cards.len() > most && !are_chips { 2 } else { 1 };
    let columns = cards.len().div_ceil(rows).min(most);
    let size =
        vec2((bots.width() / columns as f32).min(widest), (bots.height() + GAP) / rows as f32);
    let place = |index: usize| {
        let corner = bots.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner, size - Vec2::splat(GAP))
    };
    let is_briefing = matches!(play.beat(), Beat::Briefing(_));
    let slot = if let Beat::Briefing(slot) = play.beat() { slot } else { 0 };
    let in_focus = [BotStatus::Driven, BotStatus::Held(slot)].into_iter();
    let in_focus =
        in_focus.filter_map(|status| cards.iter().position(|card| card.status == status)).next();
    let page = match rows * columns {
        room if room >= cards.len() => &cards[..],
        room => page(ui, place(room - 1), cards.chunks(room - 1).collect(), in_focus, language),
    };
    for (index, card) in page.iter().enumerate() {
        intent = intent.or(Card { ui, rect: place(index), language }.bot(card, slot, is_briefing));
    }
    intent
}

/// Draws the card that turns the page, and gives the page on show. That follows the bot in focus.
fn page<'a, T>(
    ui: &Ui,
    rect: Rect,
    pages: Vec<&'a [T]>,
    in_focus: Option<usize>,
    language: Language,
) -> &'a [T] {
    let id = ui.scope_id().with("page");
    let (followed, mut number) = ui.data(|data| data.get_temp(id)).unwrap_or((None, 0));
    if let Some(index) = in_focus.filter(|_| followed != in_focus) {
        number = index / pages[0].len();
    }
    let shown = pages[number % pages.len()];
    let others = pages.iter().map(|page| page.len()).sum::<usize>() - shown.len();
    let label = if form::has_buttons(ui) {
        format!("+{others}")
    } else {
        t!(language, "bar-more", count = others)
    };
    let turns = widgets::button(ui, rect, &label, theme::CYAN);
    ui.data_mut(|data| data.insert_temp(id, (in_focus, number + usize::from(turns))));
    shown
}

struct Card<'a> {
    ui: &'a Ui,
    rect: Rect,
    language: Language,
}

impl Card<'_> {
    fn icon(&self) -> Pos2 {
        self.rect.min + vec2(22.0, 26.0)
    }

    /// Writes a chip's one line, and gives the place of its picture.
    fn chip(&self, text: &str, colour: Color32) -> Pos2 {
        let line = self.rect.shrink(4.0).with_min_y(self.rect.bottom() - 22.0);
        widgets::centred_line(self.ui, line, text, theme::text(14.0), colour);
        self.rect.center_top() + Vec2::Y * 19.0
    }

    fn has_room_for_note(&self) -> bool {
        self.rect.height() > 80.0
    }

    fn text(&self, offset: Vec2, text: &str, font: egui::FontId, colour: Color32, rows: usize) {
        let width = self.rect.width() - offset.x - 8.0;
        widgets::excerpt(self.ui, self.rect.min + offset, text, font, colour, width, rows);
    }

    fn status(&self, text: &str, colour: Color32) {
        self.text(vec2(44.0, 29.0), text, theme::text(14.0), colour, 1);
    }

    fn note(&self, text: &str, colour: Color32) {
        self.text(vec2(10.0, 51.0), text, theme::text(14.0), colour, 3);
    }

    /// The automaton's name between two arrows. Gives the step that was asked for.
    fn picker(&self, script: &Script, owner: &str) -> Option<isize> {
        let (left, right) =
            (self.rect.min + vec2(50.0, 17.0), self.rect.right_top() + vec2(-14.0, 17.0));
        let name = Rect::from_two_pos(left, right).shrink2(vec2(9.0, 0.0));
        widgets::centred_line(self.ui, name, script.name(), theme::mono(15.0), theme::TEXT);
        let arrows = [
            (left, Heading::West, m!("bar-previous"), -1),
            (right, Heading::East, m!("bar-next"), 1),
        ];
        arrows.into_iter().fold(None, |asked, (at, heading, label, step)| {
            let label = t!(self.language, label, owner = owner);
            let response =
                hotspot(self.ui, Rect::from_center_size(at, Vec2::splat(28.0)), &label, &label);
            let colour = if response.hovered() { theme::YELLOW } else { theme::CYAN };
            widgets::arrowhead(self.ui.painter(), at, heading, 6.5, colour);
            asked.or(response.clicked().then_some(step))
        })
    }

    fn bot(&self, card: &BotCard, selected: usize, is_briefing: bool) -> Option<Intent> {
        let (language, own_colour) = (self.language, sprites::bot_colour(card.id.number));
        let (name, note) = (pacman::actor_name(card.id, language), words::bot_note(card, language));
        let (outline, colour, note_colour) = match card.status {
            BotStatus::Held(slot) if slot == selected => (theme::YELLOW, theme::CYAN, theme::DIM),
            BotStatus::Held(_) => (theme::LINE, theme::CYAN, theme::DIM),
            BotStatus::Driven => (theme::TEXT, own_colour, theme::TEXT),
            BotStatus::Idle(_) => (theme::WARNING, own_colour, theme::WARNING),
            _ => (own_colour.gamma_multiply(0.6), own_colour, theme::DIM),
        };
        widgets::panel(self.ui.painter(), self.rect, outline);
        let response = hotspot(self.ui, self.rect, card.id, &name);
        let is_clicked = response.clicked();
        if form::has_buttons(self.ui) {
            let (text, intent) = match card.status {
                BotStatus::Held(slot) if is_briefing => {
                    (card.script.name().into(), Intent::Select(slot))
                }
                BotStatus::Held(slot) => {
                    (card.script.name().into(), Intent::StepAutomaton(slot, 1))
                }
                _ => (card.points.to_string(), Intent::Drive(card.id)),
            };
            let at = self
                .chip(&text, if note_colour == theme::WARNING { note_colour } else { theme::TEXT });
            sprites::bot(self.ui.painter(), at, 12.0, card.id.number, card.facing);
            return is_clicked.then_some(intent);
        }
        sprites::bot(self.ui.painter(), self.icon(), 14.0, card.id.number, card.facing);
        match card.status {
            BotStatus::Idle(_) | BotStatus::Gone if !self.has_room_for_note() => {
                self.status(&note, note_colour)
            }
            _ => self.status(&words::bot_status(card, language), colour),
        }
        match self.has_room_for_note() {
            true => self.note(&note, note_colour),
            false => _ = response.on_hover_text(&note),
        }
        let BotStatus::Held(slot) = card.status else {
            self.text(vec2(44.0, 8.0), card.script.name(), theme::mono(15.0), theme::TEXT, 1);
            return is_clicked.then_some(Intent::Drive(card.id));
        };
        let stepped = self.picker(card.script, &name).map(|by| Intent::StepAutomaton(slot, by));
        stepped.or(is_clicked.then_some(Intent::Select(slot)))
    }

    fn spells(&self, play: &LiveGame, bonus: &Bonus) -> Option<Intent> {
        let (setup, count) = (play.game().setup(), bonus.spells_left);
        let script = setup.script(setup.spells()[bonus.spell]);
        widgets::panel(self.ui.painter(), self.rect, theme::MAGIC.gamma_multiply(0.6));
        let colour = if count > 0 { theme::MAGIC } else { theme::LINE };
        if form::has_buttons(self.ui) {
            let (at, font) = (self.chip(script.name(), theme::TEXT), theme::mono(15.0));
            sprites::sparkle(self.ui.painter(), at - Vec2::X * 12.0, 12.0, colour);
            self.ui.painter().text(at + Vec2::X * 4.0, Align2::LEFT_CENTER, count, font, colour);
            let label = t!(self.language, "bar-next", owner = t!(self.language, "bar-spell"));
            return hotspot(self.ui, self.rect, "spell", &label)
                .clicked()
                .then_some(Intent::StepSpell(1));
        }
        sprites::sparkle(self.ui.painter(), self.icon(), 15.0, colour);
        self.status(&t!(self.language, "bar-spells", count = count), theme::MAGIC);
        self.note(script.summary(self.language.code()), theme::DIM);
        self.picker(script, &t!(self.language, "bar-spell")).map(Intent::StepSpell)
    }
}
