//! The arcade's notices. Those that wait take room under the screen, so that they hide nothing.

use egui::text::CCursorRange;
use egui::{
    Align2, Area, Frame, Id, Key, Label, Modifiers, Order, Panel, RichText, ScrollArea, Stroke,
    TextEdit, Ui,
};
use popwizz_arcade::{Arcade, Notice, Tone};
use popwizz_text::{Language, t};

use crate::{theme, widgets};

/// The most notices that are worded at each frame.
const MOST_SHOWN: usize = 4;

/// Gives whether the user asks to save their work.
fn card(ui: &mut Ui, notice: &Notice, margin: i8, language: Language) -> bool {
    let colour = match notice.tone() {
        Tone::Error => theme::BAD,
        Tone::Warning => theme::WARNING,
        Tone::Gift | Tone::News => theme::GOOD,
    };
    let frame = Frame::new().fill(theme::PANEL).stroke(Stroke::new(1.5, colour));
    let card = frame.corner_radius(8).inner_margin(margin).show(ui, |ui| {
        let text = RichText::new(popwizz_text::notice(notice, language, false)).monospace();
        ui.add(Label::new(text.color(theme::TEXT)).wrap());
        if let Notice::Link(link) = notice {
            address(ui, &link.address, language);
        }
        matches!(notice, Notice::MuchToLose(_)) && ui.button(t!(language, "work-save")).clicked()
    });
    card.inner
}

/// A click selects all of it.
fn address(ui: &mut Ui, mut address: &str, language: Language) {
    let mut field = TextEdit::singleline(&mut address).desired_width(f32::INFINITY).show(ui);
    widgets::name_field(ui, field.response.id, t!(language, "link-address"));
    if field.response.clicked() || field.response.gained_focus() {
        field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), field.response.id);
    }
}

/// Call it before the screen, which must not see the Escape that closes them, unless it
/// `shares_escape`: a running game must pause too.
pub fn show(ui: &mut Ui, arcade: &mut Arcade, shares_escape: bool, language: Language) {
    let (room, notices) = (ui.max_rect().size(), &mut arcade.notices);
    let (mut closes, mut saves) = (false, false);
    if notices.first_waiting().is_some() {
        closes = match shares_escape {
            true => ui.input(|input| input.key_pressed(Key::Escape)),
            false => ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)),
        };
        let panel = Panel::bottom("notices").frame(widgets::bar_frame()).resizable(false);
        panel.show(ui, |ui| {
            ui.horizontal_top(|ui| {
                closes |= ui.button(t!(language, "notice-dismiss")).clicked();
                let list = ScrollArea::vertical().auto_shrink([false, true]);
                list.max_height(room.y * 0.3).min_scrolled_height(room.y * 0.3).show(ui, |ui| {
                    let latest = notices.iter().rev().take(MOST_SHOWN).collect::<Vec<_>>();
                    ui.vertical(|ui| {
                        latest
                            .iter()
                            .rev()
                            .for_each(|notice| saves |= card(ui, notice, 6, language))
                    });
                });
            });
        });
    } else if let Some(news) = notices.iter().next_back() {
        let area = Area::new(Id::unique("news")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::RIGHT_BOTTOM, [-4.0, -3.0]).default_size(room * 0.8).show(
            ui.ctx(),
            |ui| {
                ui.set_max_width(room.x * 0.8);
                card(ui, news, 5, language);
            },
        );
    }
    if closes {
        notices.clear();
    }
    if saves {
        arcade.save_work();
    }
}
