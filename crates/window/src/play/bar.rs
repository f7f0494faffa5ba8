//! The bar under the bonus world: a card for each bot, and one for the spells.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::play::{BotCard, BotStatus, bot_cards};
use popwizz_arcade::{Beat, Intent, Play};
use popwizz_gal::Heading;
use popwizz_pacman::{Bonus, Script};
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, m, pacman, t};

use crate::draw::sprites;
use crate::theme;
use crate::widgets::{self, caption, hotspot};

pub const HEIGHT: f32 = 112.0;
const GAP: f32 = 6.0;
const SPELL_WIDTH: f32 = 210.0;
const CARD_WIDTHS: (f32, f32) = (170.0, 260.0);

/// With many bots the cards go in two rows, and with more still on pages.
pub fn show(ui: &Ui, rect: Rect, play: &Play, bonus: &Bonus, language: Language) -> Option<Intent> {
    let rect = rect.shrink2(vec2(GAP, 0.0)).with_min_y(rect.top() + GAP);
    let (bots, spells) = rect.split_left_right_at_x(rect.right() - SPELL_WIDTH);
    let mut intent = Card { ui, rect: spells, language }.spells(play, bonus);
    let cards = bot_cards(play.game(), bonus);
    if cards.is_empty() {
        let text = t!(language, "bar-no-bots");
        caption(ui, bots.center(), Align2::CENTER_CENTER, &text, theme::text(15.0), theme::DIM);
        return intent;
    }
    let most = ((bots.width() / CARD_WIDTHS.0) as usize).max(1);
    let rows = if cards.len() > most { 2 } else { 1 };
    let columns = cards.len().div_ceil(rows).min(most);
    let size = vec2(
        (bots.width() / columns as f32).min(CARD_WIDTHS.1),
        (bots.height() + GAP) / rows as f32,
    );
    let place = |index: usize| {
        let corner = bots.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner, size - Vec2::splat(GAP))
    };
    let slot = if let Beat::Briefing(slot) = play.beat() { slot } else { 0 };
    let in_focus = [BotStatus::Driven, BotStatus::Held(slot)].into_iter();
    let in_focus =
        in_focus.filter_map(|status| cards.iter().position(|card| card.status == status)).next();
    let page = match rows * columns {
        room if room >= cards.len() => &cards[..],
        room => page(ui, place(room - 1), cards.chunks(room - 1).collect(), in_focus, language),
    };
    for (index, card) in page.iter().enumerate() {
        intent = intent.or(Card { ui, rect: place(index), language }.bot(card, slot));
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
    let turns = widgets::button(ui, rect, &t!(language, "bar-more", count = others), theme::CYAN);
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

    fn has_room_for_note(&self) -> bool {
        self.rect.height() > 80.0
    }

    fn text(&self, offset: Vec2, text: &str, font: egui::FontId, colour: Color32, rows: usize) {
        let width = self.rect.width() - offset.x - 8.0;
        widgets::excerpt(self.ui, self.rect.min + offset, text, font, colour, width, rows);
    }

    fn status(&self, text: &str, colour: Color32) {
        self.text(vec2(44.0, 29.0), text, theme::text(13.0), colour, 1);
    }

    fn note(&self, text: &str, colour: Color32) {
        self.text(vec2(10.0, 51.0), text, theme::text(13.0), colour, 3);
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

    fn bot(&self, card: &BotCard, selected: usize) -> Option<Intent> {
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

    fn spells(&self, play: &Play, bonus: &Bonus) -> Option<Intent> {
        let (setup, count) = (play.game().setup(), bonus.spells_left);
        let script = setup.script(setup.spells()[bonus.spell]);
        widgets::panel(self.ui.painter(), self.rect, theme::MAGIC.gamma_multiply(0.6));
        sprites::sparkle(
            self.ui.painter(),
            self.icon(),
            15.0,
            if count > 0 { theme::MAGIC } else { theme::LINE },
        );
        self.status(&t!(self.language, "bar-spells", count = count), theme::MAGIC);
        self.note(script.summary(self.language.code()), theme::DIM);
        self.picker(script, &t!(self.language, "bar-spell")).map(Intent::StepSpell)
    }
}
