//! Moving through time: play, step, speed and the timeline.

use egui::{Color32, Key, Modifiers, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use popwizz_arcade::Pace;
use popwizz_pacman::{EventKind, Log, TICKS_PER_SECOND, Tick};
use popwizz_text::{Language, pacman, t};

use super::Studio;
use crate::theme;
use crate::widgets::{is_free, pressed};

/// Speeds are powers of two.
const SPEEDS: std::ops::RangeInclusive<i32> = -3..=6;
/// How far to look for an actor's next decision.
const PATIENCE: Tick = 30 * TICKS_PER_SECOND;
/// The timeline is never shown shorter than this.
const SHORTEST: Tick = 10 * TICKS_PER_SECOND;

type Step = fn(&mut Studio);

#[derive(Default)]
pub struct Transport {
    pub is_playing: bool,
    /// The speed is two to this power.
    pub speed: i32,
    pub pace: Pace,
}

impl Transport {
    pub fn playing() -> Self {
        Self { is_playing: true, ..Self::default() }
    }

    fn shift_speed(&mut self, by: i32) {
        self.speed = (self.speed + by).clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    fn pause(&mut self) {
        self.is_playing = false;
        self.pace.reset();
    }
}

impl Studio {
    /// Plays one tick. False if the game is over or a breakpoint stops it.
    fn tick(&mut self, log: &mut Log) -> bool {
        if !self.timeline.step(log) {
            return false;
        }
        let game = self.timeline.game();
        self.scene.witness(game, &log.events);
        let stops =
            log.thoughts.iter().filter(|thought| self.breakpoints.stops(thought, game.setup()));
        let stop = stops.min_by_key(|thought| thought.who != self.selected);
        self.selected = stop.map_or(self.selected, |thought| thought.who);
        stop.is_none()
    }

    pub(super) fn advance(&mut self, ui: &Ui, seconds: f32) {
        let mut log = Log::of_thoughts();
        let scaled = seconds * (self.transport.speed as f32).exp2();
        if self.transport.is_playing {
            ui.ctx().request_repaint();
            self.transport.pace.add(scaled);
            self.scene.age(
                self.timeline.game(),
                if self.game().ending().is_some() { 0.0 } else { scaled },
            );
        }
        while self.transport.is_playing && self.transport.pace.take() {
            if !self.tick(&mut log) {
                self.transport.pause();
            }
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.transport.pause();
        self.scene.clear();
        self.timeline.seek(tick);
    }

    fn toggle_play(&mut self) {
        let plays = !self.transport.is_playing;
        if plays && self.game().outcome().is_some() {
            self.seek(0);
        }
        self.transport.pause();
        self.transport.is_playing = plays;
    }

    fn step_tick(&mut self) {
        self.seek(self.game().now());
        self.tick(&mut Log::of_thoughts());
    }

    fn step_decision(&mut self) {
        self.seek(self.game().now());
        let (mut log, limit, who) =
            (Log::of_thoughts(), self.game().now() + PATIENCE, self.selected);
        while self.tick(&mut log)
            && self.game().now() < limit
            && log.thoughts.iter().all(|thought| thought.who != who)
        {}
        self.scene.clear();
    }

    /// Back to just after the selected actor's decision before the one on show.
    fn step_back_decision(&mut self) {
        let latest =
            |studio: &Self| studio.timeline.thought(studio.selected).map(|thought| thought.tick);
        let Some(tick) = latest(self) else {
            return self.seek(self.game().now().saturating_sub(1));
        };
        self.seek(tick);
        self.seek(latest(self).map_or(tick, |earlier| earlier + 1));
    }

    /// The function keys work while typing too.
    pub(super) fn transport_keys(&mut self, ui: &Ui) {
        let is_free = is_free(ui);
        let key =
            |modifiers, key| is_free && ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(ui, Key::F5) || is_free && pressed(ui, Key::Space) {
            self.toggle_play();
        } else if pressed(ui, Key::F10) || key(Modifiers::NONE, Key::ArrowDown) {
            self.step_decision();
        } else if key(Modifiers::NONE, Key::ArrowUp) {
            self.step_back_decision();
        } else if key(Modifiers::SHIFT, Key::ArrowLeft) {
            self.seek(self.game().now().saturating_sub(TICKS_PER_SECOND));
        } else if key(Modifiers::SHIFT, Key::ArrowRight) {
            self.seek(self.game().now() + TICKS_PER_SECOND);
        } else if key(Modifiers::NONE, Key::ArrowRight) {
            self.step_tick();
        } else if key(Modifiers::NONE, Key::ArrowLeft) {
            self.seek(self.game().now().saturating_sub(1));
        } else if key(Modifiers::NONE, Key::Home) {
            self.seek(0);
        } else if key(Modifiers::NONE, Key::End) {
            self.seek(Tick::MAX);
        } else if key(Modifiers::NONE, Key::Plus) || key(Modifiers::NONE, Key::Equals) {
            self.transport.shift_speed(1);
        } else if key(Modifiers::NONE, Key::Minus) {
            self.transport.shift_speed(-1);
        }
    }

    pub(super) fn transport_bar(&mut self, ui: &mut Ui, language: Language) {
        self.track(ui, language);
        ui.horizontal(|ui| {
            let button = |ui: &mut Ui, id: &str| {
                let tip = t!(language, &format!("{id}-keys"));
                ui.button(t!(language, id)).on_hover_text(tip).clicked()
            };
            let steps: [(&str, Step); 6] = [
                ("transport-rewind", |studio| studio.seek(0)),
                ("transport-back-decision", Self::step_back_decision),
                ("transport-back-tick", |studio| {
                    studio.seek(studio.game().now().saturating_sub(1))
                }),
                (
                    if self.transport.is_playing { "transport-pause" } else { "transport-play" },
                    Self::toggle_play,
                ),
                ("transport-tick", Self::step_tick),
                ("transport-decision", Self::step_decision),
            ];
            for (id, step) in steps {
                if button(ui, id) {
                    step(self);
                    ui.ctx().request_repaint();
                }
            }
            ui.separator();
            self.transport.shift_speed(-i32::from(button(ui, "transport-slower")));
            let (speed, factor) = (self.transport.speed, 1 << self.transport.speed.unsigned_abs());
            ui.monospace(format!(
                "{:^5}",
                if speed < 0 { format!("×1/{factor}") } else { format!("×{factor}") }
            ));
            self.transport.shift_speed(i32::from(button(ui, "transport-faster")));
            ui.separator();
            let now = self.game().now();
            ui.monospace(t!(language, "transport-time", time = pacman::clock(now), tick = now));
        });
    }

    fn track(&mut self, ui: &mut Ui, language: Language) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::CLICK | Sense::DRAG);
        let (rail, length) = (rect.shrink2(vec2(8.0, 9.0)), self.timeline.recording().ticks());
        let span = length.max(SHORTEST) as f32;
        let x_of = |tick: Tick| rail.left() + rail.width() * tick as f32 / span;
        response.widget_info(|| {
            WidgetInfo::slider(true, self.game().now().into(), t!(language, "transport-timeline"))
        });
        if let Some(pointer) = response.interact_pointer_pos() {
            self.seek(((pointer.x - rail.left()) / rail.width() * span).round() as Tick);
        }
        let painter = ui.painter();
        painter.rect_filled(rail, 4.0, theme::NIGHT);
        painter.rect_filled(rail.with_max_x(x_of(length)), 4.0, theme::RAISED);
        painter.rect_filled(
            rail.with_max_x(x_of(self.game().now())),
            4.0,
            Color32::from_rgb(60, 90, 190),
        );
        let mut last = None;
        for mark in self.timeline.marks() {
            let (x, colour) = match mark.kind {
                EventKind::Caught => (x_of(mark.tick), theme::BAD),
                EventKind::BigPacgum => (x_of(mark.tick), theme::PACGUM),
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
            pos2(x_of(self.game().now()), rail.center().y),
            7.0,
            theme::YELLOW,
            Stroke::new(2.0, theme::NIGHT),
        );
        if let Some(pointer) = response.hover_pos()
            && let Some(mark) =
                self.timeline.marks().iter().find(|mark| (x_of(mark.tick) - pointer.x).abs() < 4.0)
        {
            response.on_hover_text_at_pointer(format!(
                "{}  {}",
                pacman::clock(mark.tick),
                pacman::event(mark, language)
            ));
        }
    }
}
