//! Messages shown over any screen. They stop nothing.

use egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, Label, Modifiers, Order, RichText, ScrollArea,
    Stroke,
};
use popwizz_text::{Language, t};

use crate::theme;

const SECONDS_SHOWN: f32 = 5.0;
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    colour: Color32,
    /// `None` until it is dismissed.
    seconds_left: Option<f32>,
}

impl Notices {
    fn add(&mut self, text: String, colour: Color32, seconds_left: Option<f32>) {
        let text = text.trim_end().to_owned();
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, colour, seconds_left });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub fn tell(&mut self, text: String) {
        self.add(text, theme::GOOD, Some(SECONDS_SHOWN));
    }

    pub fn warn(&mut self, text: String) {
        self.add(text, theme::WARNING, None);
    }

    pub fn fail(&mut self, text: String) {
        self.add(text, theme::BAD, None);
    }

    pub fn unless_failed<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|error| self.fail(error)).ok()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Call it before the screen, which must not see the Escape that dismisses a message.
    pub fn show(&mut self, ctx: &Context, seconds: f32, language: Language) {
        self.0.retain_mut(|notice| {
            notice.seconds_left = notice.seconds_left.map(|left| left - seconds);
            notice.seconds_left.is_none_or(|left| left > 0.0)
        });
        let waits = self.0.iter().any(|notice| notice.seconds_left.is_none());
        if self.0.is_empty()
            || waits && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            return self.clear();
        }
        ctx.request_repaint();
        let room = ctx.content_rect().size();
        let area = Area::new(Id::unique("notices"))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_TOP, [0.0, 64.0]);
        area.default_size(room * 0.8).show(ctx, |ui| {
            ui.set_max_width(room.x * 0.8);
            for (index, notice) in self.0.iter().enumerate() {
                let frame = Frame::new().fill(theme::PANEL).stroke(Stroke::new(1.5, notice.colour));
                frame.corner_radius(8).inner_margin(12).show(ui, |ui| {
                    let height = room.y * 0.6 / self.0.len() as f32;
                    ScrollArea::vertical()
                        .id_salt(index)
                        .max_height(height)
                        .min_scrolled_height(height)
                        .show(ui, |ui| {
                            ui.add(
                                Label::new(
                                    RichText::new(&notice.text).monospace().color(theme::TEXT),
                                )
                                .wrap(),
                            );
                        });
                });
            }
            if waits && ui.button(t!(language, "notice-dismiss")).clicked() {
                self.clear();
            }
        });
    }
}
