//! Moving through time: play, step, speed and the timeline.

use egui::{
    Button, Color32, Key, Modifiers, Rect, RichText, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use popwizz_arcade::studio::{Move, Tool};
use popwizz_pacman::{EventKind, TICKS_PER_SECOND, Tick};
use popwizz_text::{Language, Message, m, pacman, t};

use super::StudioScreen;
use crate::theme;
use crate::widgets::{self, is_free, pressed, toolbar};

/// The timeline is never shown shorter than this.
const SHORTEST: Tick = 10 * TICKS_PER_SECOND;
const SECOND: i32 = TICKS_PER_SECOND as i32;
const BACK: [Message; 2] = [m!("transport-back-decision"), m!("transport-back-decision-keys")];
const ON: [Message; 2] = [m!("transport-decision"), m!("transport-decision-keys")];

impl StudioScreen {
    /// The function keys work while typing too.
    pub(super) fn transport_keys(&mut self, ui: &Ui) {
        let keys = [
            (Modifiers::NONE, Key::ArrowDown, Move::Decision),
            (Modifiers::NONE, Key::ArrowUp, Move::DecisionBack),
            (Modifiers::SHIFT, Key::ArrowLeft, Move::By(-SECOND)),
            (Modifiers::SHIFT, Key::ArrowRight, Move::By(SECOND)),
            (Modifiers::NONE, Key::ArrowRight, Move::Tick),
            (Modifiers::NONE, Key::ArrowLeft, Move::By(-1)),
            (Modifiers::NONE, Key::Home, Move::To(0)),
            (Modifiers::NONE, Key::End, Move::To(Tick::MAX)),
            (Modifiers::NONE, Key::Plus, Move::Speed(1)),
            (Modifiers::NONE, Key::Equals, Move::Speed(1)),
            (Modifiers::NONE, Key::Minus, Move::Speed(-1)),
        ];
        let is_free = is_free(ui);
        if pressed(ui, Key::F5) || is_free && pressed(ui, Key::Space) {
            self.studio.go(Move::Toggle);
        } else if pressed(ui, Key::F10) {
            self.studio.go(Move::Decision);
        }
        for (modifiers, key, how) in keys {
            if is_free && ui.input_mut(|input| input.consume_key(modifiers, key)) {
                self.studio.go(how);
            }
        }
    }

    pub(super) fn run_button(&mut self, ui: &mut Ui, language: Language) {
        let toggle = if self.studio.playback().is_playing {
            m!("transport-pause")
        } else {
            m!("transport-play")
        };
        // Run and Pause are as wide, so that the buttons after them stay under the pointer.
        let button =
            Button::new(RichText::new(t!(language, toggle)).color(theme::NIGHT)).fill(theme::GOOD);
        if ui
            .add(button.min_size(vec2(72.0, 0.0)))
            .on_hover_text(t!(language, "transport-play-keys"))
            .clicked()
        {
            self.studio.go(Move::Toggle);
        }
    }

    fn button(&mut self, ui: &mut Ui, [label, tip]: [Message; 2], how: Move, language: Language) {
        if ui
            .add(Button::new(t!(language, label)).min_size(vec2(72.0, 0.0)))
            .on_hover_text(t!(language, tip))
            .clicked()
        {
            self.studio.go(how);
        }
    }

    pub(super) fn transport_bar(&mut self, ui: &mut Ui, language: Language) {
        let (tools, speed) = (self.studio.tools(), self.studio.playback().speed);
        if tools.has(Tool::Timeline) {
            self.track(ui, language);
        }
        let buttons = [
            (Tool::Breakpoints, [m!("transport-rewind"), m!("transport-rewind-keys")], Move::To(0)),
            (Tool::Steps, BACK, Move::DecisionBack),
            (
                Tool::Breakpoints,
                [m!("transport-back-tick"), m!("transport-back-tick-keys")],
                Move::By(-1),
            ),
            (Tool::Breakpoints, [m!("transport-tick"), m!("transport-tick-keys")], Move::Tick),
            (Tool::Steps, ON, Move::Decision),
            (Tool::Speed, [m!("transport-slower"), m!("transport-slower-keys")], Move::Speed(-1)),
            (Tool::Speed, [m!("transport-faster"), m!("transport-faster-keys")], Move::Speed(1)),
        ];
        toolbar(ui, |ui| {
            self.run_button(ui, language);
            for (_, labels, how) in buttons.into_iter().filter(|it| tools.has(it.0)) {
                match how {
                    Move::Speed(-1) => _ = ui.separator(),
                    Move::Speed(_) => widgets::speed(ui, speed),
                    _ => {}
                }
                self.button(ui, labels, how, language);
            }
            if tools.has(Tool::Breakpoints) {
                ui.separator();
                let now = self.studio.game().now();
                ui.monospace(t!(language, "transport-time", time = pacman::clock(now), tick = now));
            }
        });
    }

    /// One row, for an exercise on a phone. Its speed goes round from ×1 to ×8.
    pub(super) fn short_transport(&mut self, ui: &mut Ui, language: Language) {
        let (tools, speed) = (self.studio.tools(), self.studio.playback().speed);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let faster = ui.button(t!(language, "transport-speed", times = 1 << speed.max(0)));
            widgets::name_field(ui, faster.id, t!(language, "transport-faster"));
            if faster.clicked() {
                self.studio.go(Move::Speed((speed + 1) % 4 - speed));
            }
            if tools.has(Tool::Steps) {
                self.button(ui, BACK, Move::DecisionBack, language);
                self.button(ui, ON, Move::Decision, language);
            }
            if tools.has(Tool::Timeline) {
                self.track(ui, language);
            }
        });
    }

    fn track(&mut self, ui: &mut Ui, language: Language) {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), ui.spacing().interact_size.y.max(26.0)),
            Sense::CLICK | Sense::DRAG,
        );
        let (rail, length) = (
            rect.shrink2(vec2(8.0, rect.height() / 2.0 - 4.0)),
            self.studio.timeline().recording().ticks(),
        );
        let span = length.max(SHORTEST) as f32;
        let x_of = |tick: Tick| rail.left() + rail.width() * tick as f32 / span;
        response.widget_info(|| {
            WidgetInfo::slider(
                true,
                self.studio.game().now().into(),
                t!(language, "transport-timeline"),
            )
        });
        if let Some(pointer) = response.interact_pointer_pos() {
            self.studio
                .go(Move::To(((pointer.x - rail.left()) / rail.width() * span).round() as Tick));
        }
        let painter = ui.painter();
        painter.rect_filled(rail, 4.0, theme::NIGHT);
        painter.rect_filled(rail.with_max_x(x_of(length)), 4.0, theme::RAISED);
        painter.rect_filled(
            rail.with_max_x(x_of(self.studio.game().now())),
            4.0,
            Color32::from_rgb(60, 90, 190),
        );
        let mut last = None;
        for mark in self.studio.timeline().marks() {
            let (x, colour) = match mark.kind {
                EventKind::Caught | EventKind::Robbed => (x_of(mark.tick), theme::BAD),
                EventKind::BigPacgum => (x_of(mark.tick), theme::PACGUM),
                EventKind::Parried => (x_of(mark.tick), theme::TEXT),
                EventKind::Bewitched => (x_of(mark.tick), theme::MAGIC),
                EventKind::Fell => (x_of(mark.tick), Color32::from_rgb(190, 110, 60)),
                _ => (x_of(mark.tick), theme::GOOD),
            };
            if last.replace((x as i32, colour)) != Some((x as i32, colour)) {
                painter.rect_filled(
                    Rect::from_center_size(pos2(x, rail.center().y), vec2(3.0, 20.0)),
                    1.0,
                    colour,
                );
            }
        }
        painter.circle(
            pos2(x_of(self.studio.game().now()), rail.center().y),
            7.0,
            theme::YELLOW,
            Stroke::new(2.0, theme::NIGHT),
        );
        if let Some(pointer) = response.hover_pos()
            && let Some(mark) = self
                .studio
                .timeline()
                .marks()
                .iter()
                .find(|mark| (x_of(mark.tick) - pointer.x).abs() < 4.0)
        {
            response.on_hover_text_at_pointer(format!(
                "{}  {}",
                pacman::clock(mark.tick),
                pacman::event(mark, language)
            ));
        }
    }
}
