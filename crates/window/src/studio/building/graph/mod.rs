//! The states in a column, in the order of the text, each with its transitions.

mod dragging;
mod row;

use dragging::Held;
use egui::{Align2, Id, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use popwizz_arcade::studio::{Focus, Insight, Spot, Tool, Wish};
use popwizz_gal::Heading;
use popwizz_gal::edit::{Card, Diagram};
use popwizz_gal::tree::State;
use popwizz_text::{Message, gal, t};

use super::{Bench, arrows, controls, opener};
use crate::{theme, widgets};

/// Rows this far out of sight are still laid out, so that Tab finds them.
const REACH: f32 = 600.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct Graph {
    /// Where each transition was last laid out. One that is far out of sight keeps its height.
    rows: Vec<Rect>,
    titles: Vec<Rect>,
    held: Option<(Held, Pos2)>,
    /// The lit card and the open part, when the view last followed them.
    followed: (Option<usize>, Option<Focus>),
    toggled: Option<Spot>,
}

/// What else the graph says.
#[derive(Clone, Copy)]
pub struct Notes {
    pub is_in_words: bool,
    pub is_broken: bool,
    pub tip: Option<Message>,
}

pub fn spelling(state: &State) -> &str {
    match state {
        State::Named(name) => name,
        State::Any => "(_)",
        _ => "()",
    }
}

fn title(card: &Card, bench: &Bench) -> String {
    if card.id.is_some() {
        spelling(&card.state).to_owned()
    } else {
        t!(bench.language, "build-every-state")
    }
}

fn line_number(painter: &egui::Painter, margin: Rect, line: Option<usize>, ink: egui::Color32) {
    if let Some(line) = line {
        let at = margin.left_center() + Vec2::X * 3.0;
        painter.text(at, Align2::LEFT_CENTER, line, theme::mono(11.0), ink);
    }
}

impl Graph {
    pub fn has_something_in_hand(&self) -> bool {
        self.held.is_some()
    }

    /// Gives the breakpoint that the user sets or clears.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        insight: Option<&Insight>,
        notes: Notes,
    ) -> Option<Spot> {
        let (builder, language) = (bench.builder, bench.language);
        ui.painter().rect_filled(ui.max_rect(), 6.0, theme::NIGHT);
        if notes.is_broken {
            egui::Frame::new()
                .inner_margin(6)
                .show(ui, |ui| ui.colored_label(theme::WARNING, t!(language, "build-locked")));
        }
        let diagram = builder.diagram()?;
        let insight = insight.filter(|it| builder.draws(it.script));
        let least = Rect::from_min_size(Pos2::ZERO, controls::square(ui));
        self.rows.resize(diagram.arrows.len(), least);
        self.titles.resize(diagram.cards.len(), least);
        ScrollArea::vertical().id_salt("graph").animated(false).auto_shrink(false).show(ui, |ui| {
            let room = ui.available_rect_before_wrap().shrink2(vec2(6.0, 0.0));
            let has_lanes = builder.tools().has(Tool::States);
            let right = room.right().min(room.left() + 680.0)
                - if has_lanes { arrows::MARGIN } else { 0.0 };
            let mut line = Rect::from_min_max(
                pos2(room.left(), room.top() + 6.0),
                pos2(right, room.top() + 6.0),
            );
            for card in 0..diagram.cards.len() {
                let bottom = self.card(ui, bench, (diagram, card), line, insight, notes);
                line = line.translate(Vec2::Y * (bottom + GAP - line.top()));
            }
            let taken = insight.and_then(|it| it.thought?.taken()).map(|it| it.index());
            arrows::draw(ui.painter(), diagram, (&self.rows, &self.titles), taken);
            ui.advance_cursor_after_rect(room.with_max_y(line.top() - GAP));
            egui::Frame::new().inner_margin(6).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    if has_lanes
                        && builder.is_editable()
                        && controls::button(ui, &t!(language, "build-add-state"), None)
                    {
                        bench.wishes.push(Wish::AddState);
                    }
                });
                if let Some(refusal) = builder.refusal().filter(|_| builder.focus().is_none()) {
                    ui.colored_label(theme::WARNING, gal::edit_error(refusal, language));
                } else if let Some(tip) = notes.tip {
                    ui.colored_label(theme::DIM, t!(language, tip));
                }
            });
            self.carry(ui, bench, diagram);
            self.follow(ui, bench, insight);
        });
        self.toggled.take()
    }

    /// Scrolls to what is opened, and to each state that decides, unless a hand is on the graph.
    fn follow(&mut self, ui: &Ui, bench: &Bench, insight: Option<&Insight>) {
        let deciding =
            insight.and_then(|it| it.thought.and_then(|it| it.before.state()).or(it.state));
        let now = (deciding.map(|it| it.index()), bench.builder.focus());
        let before = std::mem::replace(&mut self.followed, now);
        let is_handled = ui.rect_contains_pointer(ui.clip_rect())
            || !widgets::is_free(ui)
            || crate::form::has_buttons(ui);
        let sought = match (now, now.1.or(before.1)) {
            (_, Some(Focus::State(card))) if now.1 != before.1 => self.titles.get(card),
            (_, Some(focus)) if now.1 != before.1 => focus.arrow().and_then(|it| self.rows.get(it)),
            ((Some(card), None), _) if now.0 != before.0 && !is_handled => self.titles.get(card),
            _ => None,
        };
        if let Some(rect) = sought {
            ui.scroll_to_rect(rect.with_max_y(rect.bottom() + controls::square(ui).y), None);
        }
    }

    /// Draws a card under a line, and gives where it ends.
    fn card(
        &mut self,
        ui: &Ui,
        bench: &mut Bench,
        (diagram, index): (&Diagram, usize),
        line: Rect,
        insight: Option<&Insight>,
        notes: Notes,
    ) -> f32 {
        let (card, near) = (&diagram.cards[index], ui.clip_rect().expand2(Vec2::Y * REACH));
        let background = ui.painter().add(egui::Shape::Noop);
        let mut rect = line.with_max_y(line.top() + controls::square(ui).y + 2.0);
        self.titles[index] = rect;
        let is_current = card.id.is_some() && insight.is_some_and(|it| it.state == card.id);
        if near.intersects(rect) {
            self.title(ui, bench, (diagram, index), is_current, insight);
        }
        for (place, &number) in card.arrows.iter().enumerate() {
            rect = rect
                .with_min_y(rect.bottom())
                .with_max_y(rect.bottom() + self.rows[number].height());
            self.rows[number] = rect;
            if near.intersects(rect) {
                self.row(ui, bench, (diagram, number, place), insight, notes.is_in_words);
                rect = self.rows[number];
            }
        }
        let frame = line.with_max_y(rect.bottom() + 2.0);
        if ui.is_rect_visible(frame) {
            let pen = if is_current {
                Stroke::new(1.5, theme::YELLOW)
            } else {
                Stroke::new(1.0, theme::LINE)
            };
            ui.painter().set(
                background,
                egui::epaint::RectShape::new(frame, 6.0, theme::PANEL, pen, StrokeKind::Outside),
            );
        }
        frame.bottom()
    }

    fn title(
        &mut self,
        ui: &Ui,
        bench: &mut Bench,
        (diagram, index): (&Diagram, usize),
        is_current: bool,
        insight: Option<&Insight>,
    ) {
        let (card, band, language) = (&diagram.cards[index], self.titles[index], bench.language);
        let (builder, painter, name) = (bench.builder, ui.painter(), title(card, bench));
        let ink = if is_current {
            theme::NIGHT
        } else if card.is_defined {
            theme::TEXT
        } else {
            theme::WARNING
        };
        painter.rect_filled(band, 6.0, if is_current { theme::YELLOW } else { theme::RAISED });
        let (margin, mut rest) = band.split_left_right_at_x(band.left() + controls::square(ui).x);
        let line = builder.line(Focus::State(index)).filter(|_| card.is_defined);
        line_number(painter, margin, line, ink);
        if diagram.initial == Some(index) {
            let shift = if line.is_some() { 0.25 * margin.width() } else { 2.0 };
            widgets::arrowhead(painter, margin.center() + Vec2::X * shift, Heading::East, 6.0, ink);
        }
        if let Some((state, insight)) =
            card.id.zip(insight).filter(|_| builder.tools().has(Tool::Breakpoints))
        {
            let (label, spot) =
                (t!(language, "studio-break-in", state = &name), Spot::State(state));
            let is_set = insight.breakpoints.contains(&spot);
            let zone = controls::zone(
                ui,
                margin,
                (Id::unique(spot), Sense::click()),
                &label,
                Some(is_set),
            );
            self.breakpoint(ui, &zone.on_hover_text(label), spot, is_set);
        }
        let adds = (builder.tools().has(Tool::Transitions) && builder.is_editable()).then(|| {
            let text = painter.layout_no_wrap(
                t!(language, "build-add-transition"),
                theme::text(14.0),
                theme::TEXT,
            );
            let (left, right) = rest.split_left_right_at_x(rest.right() - text.size().x - 16.0);
            rest = left;
            (right.shrink(1.0), text)
        });
        painter.with_clip_rect(rest).text(
            rest.left_center() + Vec2::X * 4.0,
            Align2::LEFT_CENTER,
            &name,
            theme::mono(15.0),
            ink,
        );
        if card.id.is_some() && builder.tools().has(Tool::States) {
            let label = if diagram.initial == Some(index) {
                popwizz_text::m!("build-first-state")
            } else {
                popwizz_text::m!("build-state")
            };
            let zone = controls::zone(
                ui,
                rest,
                (opener(Focus::State(index)), Sense::click()),
                &t!(language, label, name = &name),
                None,
            );
            if is_current && zone.has_focus() {
                painter.rect_stroke(rest.shrink(2.0), 5.0, (2.0, theme::NIGHT), StrokeKind::Inside);
            }
            controls::outline(ui, &zone);
            bench.wishes.extend(zone.clicked().then_some(Wish::Open(Some(Focus::State(index)))));
        }
        if let Some((rect, text)) = adds {
            let label = t!(language, "build-add-transition-to", state = name);
            let key = controls::key_at(ui, rect, Id::unique(("add", index)), &label, None);
            painter.galley(rect.center() - text.size() / 2.0, text, theme::TEXT);
            bench.wishes.extend(key.clicked().then_some(Wish::AddTransition(index)));
        }
    }

    fn breakpoint(&mut self, ui: &Ui, zone: &egui::Response, spot: Spot, is_set: bool) {
        self.toggled = self.toggled.or(zone.clicked().then_some(spot));
        controls::outline(ui, zone);
        if is_set {
            ui.painter().circle_filled(zone.rect.left_center() + Vec2::X * 2.0, 6.0, theme::BAD);
        }
    }
}
