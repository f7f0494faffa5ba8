//! A transition in its card.

use egui::{Id, Rect, Sense, StrokeKind, Ui, Vec2, vec2};
use popwizz_arcade::studio::{Focus, Insight, Side, Spot, Tool, Wish};
use popwizz_gal::Heading;
use popwizz_gal::edit::Diagram;
use popwizz_text::{gal, t};

use super::{Bench, Graph, Held, arrows, controls, line_number, opener, spelling, title};
use crate::draw::{sketch, words};
use crate::studio::colours;
use crate::{theme, widgets};

impl Graph {
    /// Its grip, its text and its arrow.
    pub(super) fn row(
        &mut self,
        ui: &Ui,
        bench: &mut Bench,
        (diagram, number, place): (&Diagram, usize, usize),
        insight: Option<&Insight>,
        is_in_words: bool,
    ) {
        let (builder, language, painter) = (bench.builder, bench.language, ui.painter());
        let (arrow, tools, least) =
            (&diagram.arrows[number], builder.tools(), controls::square(ui));
        let (state, sentence) = (
            title(&diagram.cards[arrow.from], bench),
            gal::sentence(diagram, number, bench.role, language),
        );
        let ink = arrow.to.filter(|&to| to != arrow.from).map_or(theme::DIM, arrows::colour);
        let target = tools.has(Tool::States).then(|| {
            painter.layout_no_wrap(spelling(&arrow.target).to_owned(), theme::mono(14.0), ink)
        });
        let widths =
            [least.x, target.as_ref().map_or(0.0, |it| (it.size().x + 22.0).clamp(least.x, 110.0))];
        let (condition, actions) = (arrow.condition.as_condition(), arrow.actions.as_actions());
        let code = format!("{condition} ? {actions}");
        let mut job = if is_in_words {
            egui::text::LayoutJob::simple_singleline(
                sentence.clone(),
                theme::text(15.0),
                theme::TEXT,
            )
        } else {
            colours::transition(&code)
        };
        job.wrap.max_width = self.rows[number].width() - widths[0] - widths[1] - 8.0;
        let text = painter.layout_job(job);
        let rect = self.rows[number]
            .with_max_y(self.rows[number].top() + (text.size().y + 6.0).max(least.y));
        self.rows[number] = rect;
        let (grip, rest) = rect.split_left_right_at_x(rect.left() + widths[0]);
        let (middle, end) = rest.split_left_right_at_x(rect.right() - widths[1]);
        if let Some(held) = insight.and_then(|it| it.held(arrow.id)) {
            painter.rect_filled(
                rect,
                0.0,
                if held {
                    theme::GOOD.gamma_multiply(0.25)
                } else {
                    theme::BAD.gamma_multiply(0.14)
                },
            );
        }
        if builder.focus().and_then(Focus::arrow) == Some(number) {
            painter.rect_stroke(rect, 4.0, (2.0, theme::CYAN), StrokeKind::Inside);
        }

        let drags = if builder.is_editable() { Sense::DRAG } else { Sense::empty() };
        let (spot, counted) =
            (Spot::Transition(arrow.id), insight.filter(|_| tools.has(Tool::Breakpoints)));
        if let Some(insight) = counted {
            let (count, is_set) = (insight.count(arrow.id), insight.breakpoints.contains(&spot));
            let label = t!(language, "studio-break-on", transition = code.trim_end());
            let zone = controls::zone(
                ui,
                grip,
                (Id::unique(spot), Sense::click() | drags),
                &label,
                Some(is_set),
            );
            let zone = zone
                .on_hover_text(format!("{} {label}", t!(language, "studio-fired", count = count)));
            self.hold(&zone, Held::Row(number));
            self.breakpoint(ui, &zone, spot, is_set);
        } else if tools.has(Tool::Order) {
            let label = t!(language, "build-grip", number = place + 1, state = &state);
            self.hold(
                &controls::zone(ui, grip, (Id::unique(spot), drags), &label, None),
                Held::Row(number),
            );
        }
        let line = builder.line(Focus::Target(number));
        if tools.has(Tool::Order) {
            let shift = if line.is_some() { 0.25 * grip.width() } else { 0.0 };
            sketch::draw(painter, grip.center() + Vec2::X * shift, 10.0, words::GRIP);
        }
        line_number(painter, grip, line, theme::DIM);

        let label = t!(
            language,
            "build-transition",
            state = &state,
            number = place + 1,
            sentence = &sentence
        );
        let zone = controls::zone(
            ui,
            middle,
            (opener(Focus::Target(number)), Sense::click()),
            &label,
            None,
        );
        let corner = middle.left_center() + vec2(4.0, -text.size().y / 2.0);
        if zone.clicked() {
            let pointed =
                zone.interact_pointer_pos().map(|it| text.cursor_from_pos(it - corner).index.0);
            let is_on_actions = !is_in_words && pointed > Some(condition.chars().count() + 1)
                || !tools.has(Tool::Transitions);
            bench.wishes.push(Wish::Open(Some(Focus::Piece(
                number,
                if is_on_actions { Side::Actions } else { Side::Condition },
                0,
            ))));
        }
        let mut faded = painter.clone();
        faded.multiply_opacity(if counted.is_some_and(|it| it.count(arrow.id) == 0) {
            0.6
        } else {
            1.0
        });
        faded.galley(corner, text, theme::TEXT);
        controls::outline(ui, &if is_in_words { zone } else { zone.on_hover_text(sentence) });

        let Some(target) = target else { return };
        let label = t!(
            language,
            "build-arrow",
            number = place + 1,
            state = state,
            target = spelling(&arrow.target)
        );
        let zone = controls::zone(
            ui,
            end,
            (Id::unique(("arrow", number)), Sense::click() | drags),
            &label,
            None,
        );
        let pill = Rect::from_center_size(end.center(), vec2(end.width() - 2.0, 22.0));
        painter.rect(pill, 11.0, theme::NIGHT, (1.0, ink), StrokeKind::Inside);
        widgets::arrowhead(painter, pill.left_center() + Vec2::X * 9.0, Heading::East, 3.5, ink);
        painter.with_clip_rect(pill).galley(
            pill.left_center() + vec2(15.0, -target.size().y / 2.0),
            target,
            ink,
        );
        controls::outline(ui, &zone);
        self.hold(&zone, Held::Arrow(number));
        bench.wishes.extend(zone.clicked().then_some(Wish::Open(Some(Focus::Target(number)))));
    }
}
