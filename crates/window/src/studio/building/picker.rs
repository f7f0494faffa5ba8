//! The open part of the automaton: a state's name, or a transition piece by piece.

use egui::{Id, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};
use popwizz_arcade::studio::{Change, Focus, Pick, Side, Tool, Wish};
use popwizz_gal::edit::{Call, Diagram};
use popwizz_gal::tree::{Condition, State};
use popwizz_gal::{Class, Word};
use popwizz_text::{Message, gal, m, t};

use super::graph::spelling;
use super::{Bench, controls, pad};
use crate::draw::{sketch, words};
use crate::studio::colours;
use crate::{theme, widgets};

/// The thing in the picker that stands for a part.
pub fn chip_id(focus: Focus) -> Id {
    Id::unique(("chip", focus))
}

impl Bench<'_> {
    fn offer(&mut self, ui: &mut Ui, label: Message, is_on: Option<bool>, wish: Wish) {
        self.wishes.extend(controls::button(ui, &t!(self.language, label), is_on).then_some(wish));
    }

    pub(super) fn pick(&mut self, is_picked: bool, pick: Pick) {
        self.wishes.extend(is_picked.then_some(Wish::Change(Change::Pick(pick))));
    }
}

/// What of the picker is drawn in one place.
#[derive(Clone, Copy, PartialEq, Hash, Debug)]
pub enum Half {
    /// The transition's buttons, its sentence and its pieces.
    Transition,
    /// What can be picked for the open part.
    Pictures,
    Both,
}

pub(super) fn show(
    ui: &mut Ui,
    bench: &mut Bench,
    half: Half,
    name: &mut String,
    has_compass: &mut Option<bool>,
) {
    let (builder, language) = (bench.builder, bench.language);
    let Some((diagram, focus)) = builder.diagram().zip(builder.focus()) else { return };
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().interact_size = controls::square(ui);
    if half != Half::Pictures {
        ui.horizontal(|ui| {
            bench.offer(ui, m!("pick-done"), Some(true), Wish::Open(None));
            if let Some(number) = focus.arrow() {
                transition_buttons(ui, bench, diagram, number);
            }
        });
    }
    let page = ScrollArea::vertical().id_salt(half).min_scrolled_height(0.0);
    page.auto_shrink(false).show(ui, |ui| {
        if let Some(number) = focus.arrow().filter(|_| half != Half::Pictures) {
            ui.horizontal_wrapped(|ui| pieces(ui, bench, diagram, number));
            // Two lines at least, so that the pictures seldom move under a finger.
            ui.scope(|ui| {
                ui.set_min_height(36.0);
                ui.label(gal::sentence(diagram, number, bench.role, language));
            });
            ui.separator();
        }
        match focus {
            _ if half == Half::Transition => return,
            Focus::State(card) => state(ui, bench, diagram, card, name),
            Focus::Target(number) => {
                _ = ui.horizontal_wrapped(|ui| targets(ui, bench, diagram, number))
            }
            Focus::Piece(_, side, _) => piece(ui, bench, side, has_compass),
        }
        if let Some(refusal) = builder.refusal() {
            ui.colored_label(theme::WARNING, gal::edit_error(refusal, language));
        }
        for warning in builder.warnings() {
            ui.colored_label(theme::WARNING, gal::message(warning, language));
        }
    });
}

fn transition_buttons(ui: &mut Ui, bench: &mut Bench, diagram: &Diagram, number: usize) {
    let (tools, from) = (bench.builder.tools(), diagram.arrows[number].from);
    let siblings = &diagram.cards[from].arrows;
    let place = siblings.partition_point(|&it| it < number);
    // Past the first place or the last, it goes to the next state.
    let earlier = place
        .checked_sub(1)
        .map(|it| (from, it))
        .or(from.checked_sub(1).map(|it| (it, usize::MAX)));
    let later = if place + 1 < siblings.len() {
        Some((from, place + 2))
    } else {
        (from + 1 < diagram.cards.len()).then_some((from + 1, 0))
    };
    for (label, to, up) in [(m!("pick-earlier"), earlier, 9.0), (m!("pick-later"), later, -9.0)]
        .into_iter()
        .filter(|_| tools.has(Tool::Order))
    {
        let label = t!(bench.language, label);
        let key =
            controls::key(ui, &label, controls::square(ui), &label, None).on_hover_text(&label);
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if to.is_some() { 1.0 } else { 0.3 });
        sketch::along(&painter, key.rect.center(), [Vec2::X * 9.0, Vec2::Y * up], words::ARROW);
        bench.wishes.extend(
            to.filter(|_| key.clicked()).map(|(card, place)| Wish::Move(number, card, place)),
        );
    }
    if tools.has(Tool::Transitions) {
        bench.offer(ui, m!("pick-delete"), None, Wish::Remove(number));
    }
}

/// The transition as it is written, each piece a button.
fn pieces(ui: &mut Ui, bench: &mut Bench, diagram: &Diagram, number: usize) {
    let (arrow, builder, language) = (&diagram.arrows[number], bench.builder, bench.language);
    let sign = |ui: &mut Ui, sign: &str| {
        _ = ui.add(egui::Label::new(RichText::new(sign).font(theme::mono(15.0))).extend())
    };
    let mut chip = |ui: &mut Ui, focus, text: &str, class, label: String| {
        let look = (text, theme::mono(14.0), colours::of_class(class));
        let chip =
            controls::chip(ui, chip_id(focus), look, &label, Some(builder.focus() == Some(focus)));
        bench.wishes.extend(chip.clicked().then_some(Wish::Open(Some(focus))));
    };
    for (side, class, label, both) in [
        (Side::Condition, Class::Condition, m!("pick-test"), "&"),
        (Side::Actions, Class::Action, m!("pick-action"), ";"),
    ] {
        let mut texts =
            Vec::from_iter(side.of(arrow).0.iter().map(|it| (it.to_string(), it.is_alternative)));
        texts.extend(texts.is_empty().then(|| (t!(language, "pick-no-action"), false)));
        for (index, (text, is_alternative)) in texts.into_iter().enumerate() {
            match (index, side) {
                (0, Side::Condition) => {}
                (0, Side::Actions) => sign(ui, "?"),
                _ => sign(ui, if is_alternative { "/" } else { both }),
            }
            chip(
                ui,
                Focus::Piece(number, side, index),
                &text,
                class,
                t!(language, label, number = index + 1, text = &text),
            );
        }
    }
    if builder.tools().has(Tool::States) {
        let name = spelling(&arrow.target);
        sign(ui, ":");
        chip(
            ui,
            Focus::Target(number),
            name,
            Class::State,
            t!(language, "pick-target", name = name),
        );
    }
}

fn piece(ui: &mut Ui, bench: &mut Bench, side: Side, has_compass: &mut Option<bool>) {
    let (builder, language, role) = (bench.builder, bench.language, bench.role);
    if builder.is_counted() {
        ui.colored_label(theme::DIM, t!(language, "pick-counted"));
    } else if builder.piece().is_some_and(|it| *it.call() == Call::Other) {
        ui.colored_label(theme::DIM, t!(language, "pick-only-text"));
    }
    let about = |word| gal::meaning(word, language).replace('`', "");
    if side == Side::Condition {
        ui.horizontal_wrapped(|ui| {
            for &(pick, is_on) in builder.offers() {
                let Pick::Kind(kind) = pick else { continue };
                let label = Message::composed(&format!("pick-kind-{}", kind.name().to_lowercase()));
                bench.offer(ui, label, Some(is_on), Wish::Change(Change::Pick(pick)));
            }
        });
    }
    ui.horizontal_top(|ui| {
        pad::show(ui, bench, side, has_compass);
        ui.horizontal_wrapped(|ui| {
            for &(pick, is_on) in builder.offers() {
                let tile = match pick {
                    Pick::Thing(thing) => controls::tile(
                        ui,
                        &gal::thing(thing, language),
                        is_on,
                        &|painter, at, size| words::thing(painter, at, size, thing, role),
                    )
                    .on_hover_text(about(Word::Category(thing))),
                    Pick::Verb(verb) => {
                        controls::tile(ui, verb.name(), is_on, &|painter, at, size| {
                            words::verb(painter, at, size, verb)
                        })
                        .on_hover_text(about(Word::Verb(verb)))
                    }
                    Pick::Key(key) => {
                        let name = key.spelling().unwrap_or_default();
                        controls::chip(
                            ui,
                            Id::unique(pick),
                            (&name, theme::mono(14.0), theme::TEXT),
                            &name,
                            Some(is_on),
                        )
                    }
                    _ => continue,
                };
                bench.pick(tile.clicked(), pick);
            }
        });
    });
    ui.horizontal_wrapped(|ui| joints(ui, bench, side));
    ui.horizontal_wrapped(|ui| figures(ui, bench));
}

/// What makes a row of pieces longer or shorter.
fn joints(ui: &mut Ui, bench: &mut Bench, side: Side) {
    let (builder, tools) = (bench.builder, bench.builder.tools());
    let Some(piece) = builder.piece().filter(|_| !builder.is_counted()) else { return };
    let is_always = *piece.call() == Call::Test(Condition::True) && !piece.is_negated;
    if side == Side::Condition && tools.has(Tool::Not) && !is_always {
        bench.offer(ui, m!("pick-not"), Some(piece.is_negated), Wish::Change(Change::Negate));
    }
    let labels =
        [[m!("pick-and"), m!("pick-or")], [m!("pick-then"), m!("pick-at-random")]][side as usize];
    for (label, is_alternative) in labels.into_iter().zip([false, true]) {
        if tools.has(side.joint(is_alternative)) && !is_always {
            bench.offer(ui, label, None, Wish::Change(Change::Append { is_alternative }));
        }
    }
    let has_rows = [Tool::And, side.joint(false), side.joint(true)].map(|it| tools.has(it));
    if has_rows.contains(&true) && !builder.is_lone_true() {
        bench.offer(ui, m!("pick-remove"), None, Wish::Change(Change::Remove));
    }
}

/// A range, or a percentage.
fn figures(ui: &mut Ui, bench: &mut Bench) {
    let (builder, language) = (bench.builder, bench.language);
    let mut step = |ui: &mut Ui, text: &str, label: &str, change| {
        let chip = controls::chip(
            ui,
            Id::unique(("step", text)),
            (text, theme::mono(14.0), theme::TEXT),
            label,
            None,
        );
        bench.wishes.extend(chip.clicked().then_some(Wish::Change(change)));
    };
    let figure = match (builder.range(), builder.chance()) {
        (Some(count), _) => {
            step(
                ui,
                "-",
                &t!(language, "pick-nearer"),
                Change::Pick(Pick::Range(count.saturating_sub(1))),
            );
            step(ui, "+", &t!(language, "pick-further"), Change::Pick(Pick::Range(count + 1)));
            t!(
                language,
                if count == 0 { m!("pick-no-range") } else { m!("pick-range") },
                count = count
            )
        }
        (_, Some(percent)) => {
            for by in [-10, -1, 1, 10] {
                step(ui, &format!("{by:+}"), &format!("{by:+}%"), Change::Load(by));
            }
            t!(language, "pick-chance", percent = percent)
        }
        _ => return,
    };
    ui.label(figure);
}

fn targets(ui: &mut Ui, bench: &mut Bench, diagram: &Diagram, number: usize) {
    let (target, language) = (&diagram.arrows[number].target, bench.language);
    for state in diagram
        .cards
        .iter()
        .filter(|card| card.id.is_some())
        .map(|card| &card.state)
        .take(popwizz_pacman::MAX_OFFERED)
    {
        let (name, ink) = (spelling(state), colours::of_class(Class::State));
        let label = t!(language, "pick-go-to", state = name);
        let chip = controls::chip(
            ui,
            Id::unique(("target", name)),
            (name, theme::mono(14.0), ink),
            &label,
            Some(state == target),
        );
        bench.wishes.extend(chip.clicked().then(|| Wish::Lead(number, state.clone())));
    }
    for (label, state, tool) in [
        (m!("pick-any-state"), State::Any, Tool::Chance),
        (m!("pick-end"), State::End, Tool::Words),
    ] {
        if bench.builder.tools().has(tool) {
            bench.offer(ui, label, Some(state == *target), Wish::Lead(number, state));
        }
    }
}

fn state(ui: &mut Ui, bench: &mut Bench, diagram: &Diagram, card: usize, name: &mut String) {
    let (id, label) = (chip_id(Focus::State(card)), t!(bench.language, "pick-name"));
    ui.label(&label);
    let field = TextEdit::singleline(name).id(id).font(theme::mono(16.0)).char_limit(60);
    let field = field.hint_text(spelling(&diagram.cards[card].state));
    let field = field.margin(vec2(8.0, controls::square(ui).y / 2.0 - 9.0)).show(ui);
    widgets::name_field(ui, id, label);
    if field.response.lost_focus() {
        bench.wishes.push(Wish::Rename);
    }
    ui.horizontal_wrapped(|ui| {
        bench.offer(ui, m!("pick-start"), Some(diagram.initial == Some(card)), Wish::StartIn(card));
        let count =
            diagram.arrows.iter().filter(|it| it.to == Some(card) && it.from != card).count();
        let has_another = diagram
            .cards
            .iter()
            .enumerate()
            .any(|(other, it)| other != card && it.is_defined && it.id.is_some());
        if has_another
            && controls::button(ui, &t!(bench.language, "pick-delete-state", count = count), None)
        {
            bench.wishes.push(Wish::RemoveState(card));
        }
    });
}
