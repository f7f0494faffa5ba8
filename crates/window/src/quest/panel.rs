//! The side of the quest's screen: the team and the shop, what can be done now, and the story.

use egui::{Button, Grid, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use popwizz_quest::{Action, Context, DeadEnd, Direction, Encounter, Status, Unit};
use popwizz_text::{Language, m, quest as words, t};

use super::{Order, figures};
use crate::{form, theme, widgets};

pub(super) fn show(
    ui: &mut Ui,
    status: &Status,
    story: &[String],
    language: Language,
) -> Option<Order> {
    widgets::heading(
        ui,
        t!(language, "camp-loot", loot = words::loot(status.loot, language)),
        theme::YELLOW,
    );
    let is_compact = form::is_compact(ui);
    let standing = |ui: &mut Ui| {
        ui.label(words::score(status, language));
        ui.label(words::whereabouts(status, language));
    };
    if !is_compact {
        standing(ui);
        ui.separator();
    }
    let hired = match is_compact {
        // A phone needs the room for the odds of a fight.
        true if status.encounter.is_some() => None,
        true => stalls(ui, status, language),
        false => shop(ui, status, language),
    };
    match &status.encounter {
        Some(encounter) => combat(ui, encounter, status, language),
        None if status.context == Context::GameOver => {
            widgets::heading(ui, t!(language, "camp-over"), theme::BAD)
        }
        None => warning(ui, status, language),
    }
    if is_compact {
        standing(ui);
        ui.separator();
        story[story.len().saturating_sub(3)..].iter().for_each(|line| _ = ui.label(line));
        return hired;
    }
    let chosen = choices(ui, status, language);
    ui.separator();
    ScrollArea::vertical().id_salt("story").auto_shrink(false).stick_to_bottom(true).show(
        ui,
        |ui| {
            for (index, line) in story.iter().enumerate() {
                ui.colored_label(
                    if index + 2 >= story.len() { theme::TEXT } else { theme::DIM },
                    line,
                );
            }
        },
    );
    hired.or(chosen)
}

fn shop(ui: &mut Ui, status: &Status, language: Language) -> Option<Order> {
    let mut hired = None;
    Grid::new("shop").spacing([12.0, 4.0]).min_col_width(20.0).show(ui, |ui| {
        ui.label("");
        for heading in [
            m!("quest-shop-owned"),
            m!("quest-shop-damage"),
            m!("quest-shop-luck"),
            m!("quest-shop-flee"),
            m!("quest-shop-price"),
        ] {
            ui.label(RichText::new(t!(language, heading)).small().color(theme::DIM));
        }
        ui.end_row();
        for (key, &unit) in (1..).zip(Unit::ALL) {
            let (icon, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            figures::unit(ui.painter(), icon.center(), 13.0, unit);
            ui.label(RichText::new(status.team.count(unit).to_string()).font(theme::mono(17.0)));
            ui.label(words::damage(unit.damage(), language));
            ui.label(unit.luck().to_string());
            ui.label(unit.flee().to_string());
            ui.label(words::loot(unit.price(), language));
            let label = RichText::new(t!(
                language,
                "camp-hire",
                key = key,
                units = words::units(unit, 1, language)
            ))
            .small();
            hired = hired.take().or(ui
                .add_enabled(can_hire(status, unit), Button::new(label))
                .clicked()
                .then_some(Order::Hire(unit)));
            ui.end_row();
        }
    });
    ui.label(RichText::new(words::team(&status.team, language)).small().color(theme::DIM));
    ui.separator();
    hired
}

fn can_hire(status: &Status, unit: Unit) -> bool {
    status.context.actions().contains(&Action::Buy) && status.loot >= unit.price()
}

/// The shop, for a narrow screen.
fn stalls(ui: &mut Ui, status: &Status, language: Language) -> Option<Order> {
    let mut hired = None;
    for &unit in Unit::ALL {
        ui.horizontal(|ui| {
            let label = t!(language, "camp-hire-for", price = words::loot(unit.price(), language));
            let button = Button::new(label).min_size(vec2(116.0, 0.0));
            if ui.add_enabled(can_hire(status, unit), button).clicked() {
                hired = Some(Order::Hire(unit));
            }
            let (icon, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            figures::unit(ui.painter(), icon.center(), 13.0, unit);
            let damage = words::damage(unit.damage(), language);
            let figures = t!(
                language,
                "camp-figures",
                damage = damage,
                luck = unit.luck(),
                flee = unit.flee()
            );
            let owned = words::units(unit, status.team.count(unit), language);
            ui.add(egui::Label::new(RichText::new(format!("{owned}\n{figures}")).small()).wrap());
        });
    }
    hired
}

fn warning(ui: &mut Ui, status: &Status, language: Language) {
    let warning = match status.dead_end {
        Some(DeadEnd::Stranded) => Some(t!(language, "camp-stranded")),
        Some(_) => Some(t!(language, "camp-no-team")),
        None => words::warning(status, language),
    };
    if let Some(warning) = warning {
        ui.colored_label(theme::WARNING, warning);
    }
}

fn combat(ui: &mut Ui, encounter: &Encounter, status: &Status, language: Language) {
    widgets::heading(ui, words::enemy(&encounter.enemy, language), theme::BAD);
    let [fight, flee] = words::odds(encounter, &status.team, language);
    for (text, share, colour) in
        [(fight, encounter.win_chance, theme::GOOD), (flee, encounter.flee_risk, theme::WARNING)]
    {
        ui.label(text);
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        widgets::gauge(ui.painter(), bar, share as f32, colour);
    }
}

/// The buttons of what can be done now. A phone keeps them out of what scrolls.
pub(super) fn choices(ui: &mut Ui, status: &Status, language: Language) -> Option<Order> {
    let choices = match status.context {
        _ if status.encounter.is_some() => {
            vec![(Order::Fight, m!("camp-fight")), (Order::Flee, m!("camp-flee"))]
        }
        Context::GameOver => vec![(Order::Restart, m!("camp-again"))],
        _ => vec![
            (Order::Move(Direction::West), m!("camp-west")),
            (Order::Move(Direction::North), m!("camp-north")),
            (Order::Move(Direction::South), m!("camp-south")),
            (Order::Move(Direction::East), m!("camp-east")),
        ],
    };
    let width = (ui.available_width() + 8.0) / choices.len() as f32 - 9.0;
    let size = vec2(width, ui.spacing().interact_size.y.max(34.0));
    let buttons = |ui: &mut Ui| {
        Vec::from_iter(choices.into_iter().filter_map(|(order, label)| {
            ui.add_sized(size, Button::new(t!(language, label))).clicked().then_some(order)
        }))
    };
    ui.horizontal(buttons).inner.pop()
}
