//! Between two waves: the new variant, and the treatments on offer.

use std::f32::consts::PI;

use egui::{Align2, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use popwizz_arcade::{Intent, LiveGame};
use popwizz_gal::Heading;
use popwizz_pacman::{Carrier, Colour, Game, Laboratory, Offer};
use popwizz_text::pacman::epidemic::{self as words, Variant};
use popwizz_text::{Language, m, t};

use crate::draw::sprites::{self, Mood, Strain};
use crate::draw::{genes, treatments};
use crate::widgets::{self, caption, excerpt, hotspot};
use crate::{form, theme};

const GAP: f32 = 6.0;

pub fn show(ui: &mut Ui, rect: Rect, play: &LiveGame, language: Language) -> Option<Intent> {
    let ((laboratory, selected), game) = (play.laboratory()?, play.game());
    let size = (rect.size() - vec2(16.0, GAP)).min(vec2(1040.0, f32::INFINITY));
    let (virus, shop) = if size.y > size.x {
        let rect = Rect::from_center_size(rect.center(), size);
        let (virus, shop) = rect.split_top_bottom_at_y(rect.bottom() - 290.0);
        (virus.with_max_y(virus.bottom() - GAP), shop)
    } else {
        let rect = Rect::from_center_size(rect.center(), vec2(size.x, size.y.min(440.0)));
        if size.y > 540.0 {
            let (at, title) = (rect.center_top() - Vec2::Y * 14.0, t!(language, "lab-title"));
            caption(ui, at, Align2::CENTER_BOTTOM, &title, theme::mono(28.0), theme::YELLOW);
        }
        let (virus, shop) = rect.split_left_right_at_fraction(0.56);
        (virus.with_max_x(virus.right() - 2.0 * GAP), shop)
    };
    widgets::panel(ui.painter(), virus, theme::BAD.gamma_multiply(0.6));
    let margin = if form::is_compact(ui) { 10.0 } else { 22.0 };
    let mut sheet = ui.new_child(UiBuilder::new().max_rect(virus.shrink(margin)));
    let variant = words::variant(game, language)?;
    ScrollArea::vertical().id_salt(game.level()).auto_shrink(false).show(&mut sheet, |ui| {
        tell_of(ui, &variant, play, language);
    });
    counter(ui, shop, game, (laboratory, selected), language)
}

fn tell_of(ui: &mut Ui, variant: &Variant, play: &LiveGame, language: Language) {
    let (title, body) = if form::is_compact(ui) { (18.0, 15.0) } else { (26.0, 18.0) };
    let say = |ui: &mut Ui, text: &str, colour| {
        ui.label(RichText::new(text).font(theme::text(body)).color(colour));
    };
    ui.horizontal_top(|ui| {
        if let Some((gene, _)) = variant.gene {
            let (spot, _) = ui.allocate_exact_size(Vec2::splat(1.2 * title), Sense::hover());
            genes::mark(ui.painter(), spot.center(), 0.45 * title, gene);
        }
        let title = RichText::new(&variant.title).font(theme::mono(title)).color(theme::BAD);
        ui.add(egui::Label::new(title).wrap());
    });
    // On a phone's side, the words matter more.
    if ui.available_height() > 240.0 {
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), 3.4 * title), Sense::hover());
        strains(ui, row, variant, play);
    }
    say(ui, &variant.news, theme::TEXT);
    if let Some(warning) = &variant.warning {
        say(ui, warning, theme::WARNING);
    }
    let Some((_, gene)) = variant.gene else { return };
    match words::weakness(gene, language) {
        _ if variant.is_cut => say(ui, &t!(language, "lab-cut"), theme::GOOD),
        Some(weakness) => say(ui, &weakness, theme::GOOD),
        None => {}
    }
    ui.add_space(GAP);
    ui.label(RichText::new(words::carriers(gene, language)).small().color(theme::DIM));
    widgets::code(ui, &words::transitions(gene));
}

/// The ghosts with their genes. Those that gain the new one swell as it takes.
fn strains(ui: &Ui, row: Rect, variant: &Variant, play: &LiveGame) {
    let Some(run) = play.game().epidemic() else { return };
    let progress = if form::is_calm(ui.ctx()) { 1.0 } else { play.mutation_progress() };
    let seconds = form::animation_seconds(ui.ctx());
    let width = row.width() / Carrier::NAMED.len() as f32;
    for (place, (_, carrier)) in (0u8..).zip(Carrier::NAMED) {
        let centre = row.left_center() + Vec2::X * width * (f32::from(place) + 0.5);
        let mut carried = run.genes_of(carrier).to_vec();
        let gains = variant.gene.is_some_and(|(gene, _)| carried.contains(&gene));
        let mut painter = ui.painter().clone();
        let mut radius = width.min(row.height()) * 0.27;
        if gains {
            radius *= 1.0 + 0.45 * (progress * PI).sin();
            let ring = (radius * 0.3 * (1.0 - progress), theme::BAD);
            painter.circle_stroke(centre, radius * (1.0 + progress), ring);
            carried.truncate(carried.len() - usize::from(progress < 0.5));
        } else {
            painter.set_opacity(0.35);
        }
        let (colour, mood) = match carrier {
            Carrier::Ghost(colour) => (colour, Mood::Fierce),
            Carrier::Panic => (Colour::Red, Mood::Scared),
        };
        sprites::virus(&painter, centre, radius, Strain::of(colour), Heading::South, mood, seconds);
        genes::carried(&painter, centre, radius, &carried, seconds);
    }
}

/// The doses, the offers and the way out.
fn counter(
    ui: &Ui,
    rect: Rect,
    game: &Game,
    (laboratory, selected): (&Laboratory, usize),
    language: Language,
) -> Option<Intent> {
    let (run, size) = (game.epidemic()?, if form::is_compact(ui) { 16.0 } else { 22.0 });
    let doses = t!(language, "lab-doses", count = run.doses);
    let heading = caption(ui, rect.min, Align2::LEFT_TOP, &doses, theme::mono(size), theme::CYAN);
    let rest = rect.with_min_y(heading.bottom() + GAP);
    let (cards, way_out) = rest.split_top_bottom_at_y(rest.bottom() - form::FINGER);
    let height = cards.height() / laboratory.offers.len().max(3) as f32;
    let (gap, mut intent) = ((height - form::FINGER).clamp(0.0, GAP), None);
    for (place, &offer) in laboratory.offers.iter().enumerate() {
        let top = cards.top() + height * place as f32;
        let rect = cards.with_min_y(top).with_max_y(top + height - gap);
        let look = (place == selected, run.affordable(place).is_some());
        if card(ui, rect, offer, &words::offer(offer, game, language)?, look) {
            intent = Some(Intent::Buy(place));
        }
    }
    let label = if game.is_at_source() { m!("lab-go-source") } else { m!("lab-go") };
    let colour = if selected == laboratory.offers.len() { theme::YELLOW } else { theme::TEXT };
    let goes = widgets::button(ui, way_out, &t!(language, label, wave = game.level()), colour);
    intent.or(goes.then_some(Intent::Start))
}

/// Gives whether it is clicked.
fn card(
    ui: &Ui,
    rect: Rect,
    offer: Offer,
    [name, effect, price]: &[String; 3],
    (is_selected, is_within_reach): (bool, bool),
) -> bool {
    let response = hotspot(ui, rect, offer.treatment as u8, name);
    let (text, tag) = match is_within_reach {
        true => (theme::TEXT, theme::CYAN),
        false if offer.is_bought => (theme::TEXT, theme::GOOD),
        false => (theme::DIM, theme::BAD),
    };
    let outline = match is_selected {
        true => theme::YELLOW,
        false if offer.is_bought => theme::GOOD,
        false if response.hovered() && is_within_reach => theme::TEXT,
        false => theme::LINE,
    };
    widgets::panel(ui.painter(), rect, outline);
    let radius = (rect.height() * 0.3).min(28.0);
    let mut painter = ui.painter().clone();
    painter.set_opacity(if is_within_reach || offer.is_bought { 1.0 } else { 0.4 });
    treatments::icon(
        &painter,
        rect.left_center() + Vec2::X * (radius + 10.0),
        radius,
        offer.treatment,
    );
    let (title, body) = if form::is_compact(ui) { (15.0, 14.0) } else { (20.0, 16.0) };
    let rows = if rect.height() > 60.0 { 2 } else { 1 };
    let top = rect.center().y - (title + body * rows as f32) * 0.6;
    let words = rect.shrink(10.0).with_min_x(rect.left() + 2.0 * radius + 20.0).with_min_y(top);
    let named = caption(ui, words.min, Align2::LEFT_TOP, name, theme::mono(title), text);
    caption(ui, words.right_top(), Align2::RIGHT_TOP, price, theme::mono(title.min(17.0)), tag);
    excerpt(ui, named.left_bottom(), effect, theme::text(body), text, words.width(), rows);
    response.clicked()
}
