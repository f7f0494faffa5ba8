//! The tournament in the window: a roster to edit, its odds, and its fights.

mod ring;

use egui::{Align2, Frame, Margin, Panel, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2, vec2};
use popwizz_arcade::load::{self, LONGEST_ROSTER};
use popwizz_arcade::tournament::{Odds, replace_roster};
use popwizz_arcade::{Arcade, Arrival, Cause, Document, Purpose};
use popwizz_text::tournament::{self as words, Narrator};
use popwizz_text::{Language, fault, m, t};
use popwizz_tournament::{Remark, Roster};

use self::ring::RingView;
use crate::gamepad::Layout;
use crate::screen::{Context, Go, Manner, Screen};
use crate::widgets::{self, Gutter};
use crate::{form, theme};

const BAR_HEIGHT: f32 = 22.0;
const GUTTER: i8 = 46;

/// A part of the screen. A phone shows one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Fights,
    Odds,
    Roster,
}

pub(crate) struct TournamentScreen {
    tab: Tab,
    /// The last sound roster's, which stay on show while the text has an error.
    ring: RingView,
    odds: Odds,
    /// What had to be guessed to read it.
    remarks: Vec<Remark>,
    version: u32,
    /// A text that waits for leave to replace the one that was typed. `None` is the built-in one.
    offered: Option<Option<String>>,
}

fn roster(arcade: &Arcade) -> &Document {
    &arcade.documents[arcade.documents.roster()]
}

impl TournamentScreen {
    pub fn new(arcade: &mut Arcade, language: Language) -> Self {
        let seed = arcade.next_seed();
        Self::of(roster(arcade), seed, language)
    }

    fn of(document: &Document, seed: u64, language: Language) -> Self {
        let read = document.sound_text().and_then(|text| Roster::parse_with_remarks(text).ok());
        let (roster, remarks) = read.unwrap_or_else(|| (Roster::built_in(), Vec::new()));
        let ring = RingView::new(roster.clone(), seed, language);
        Self {
            tab: Tab::Fights,
            ring,
            odds: Odds::new(roster),
            remarks,
            version: document.version(),
            offered: None,
        }
    }
}

impl Screen for TournamentScreen {
    fn manner(&self) -> Manner {
        Manner { pad: Layout::Show, ..Manner::default() }
    }

    /// Takes a roster, and says what is wrong with a text that was meant for one.
    fn receive(&mut self, arrival: &Arrival, arcade: &mut Arcade) -> bool {
        match arrival {
            Arrival::Roster(_, text) => self.offered = Some(Some(text.clone())),
            Arrival::Unknown(path, text) => {
                _ = arcade.notices.unless_failed(load::roster(path, text))
            }
            _ => return false,
        }
        true
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, .. } = context;
        let mut leaves = self.offered.is_none() && widgets::escapes(ui);
        self.take_offer(ui, arcade, language);
        if roster(arcade).version() != self.version {
            *self = Self {
                tab: self.tab,
                offered: self.offered.take(),
                ..Self::of(roster(arcade), self.ring.seed(), language)
            };
        }
        widgets::work(ui, seconds, &mut self.odds);
        Panel::top("tournament-top").frame(widgets::bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                leaves |= ui.button(t!(language, "menu-back")).clicked();
                let tabs = [
                    (Tab::Fights, m!("tab-fights")),
                    (Tab::Odds, m!("tab-odds")),
                    (Tab::Roster, m!("ring-roster")),
                ];
                match form::is_compact(ui) {
                    true => widgets::tabs(ui, &mut self.tab, &tabs, language),
                    false => widgets::heading(ui, t!(language, "menu-tournament"), theme::YELLOW),
                }
            });
        });
        if form::is_compact(ui) {
            match self.tab {
                Tab::Fights => self.ring.show(ui, seconds, arcade, language),
                Tab::Odds => _ = widgets::bar_frame().show(ui, |ui| self.chart(ui, language)),
                Tab::Roster => {
                    _ = widgets::bar_frame().show(ui, |ui| self.editor(ui, arcade, language))
                }
            }
            return leaves.then_some(Go::Back);
        }
        let side = Panel::left("tournament-side").frame(widgets::bar_frame());
        side.resizable(false).exact_size(440.0).show(ui, |ui| {
            self.editor(ui, arcade, language);
            ui.separator();
            self.chart(ui, language);
        });
        self.ring.show(ui, seconds, arcade, language);
        leaves.then_some(Go::Back)
    }
}

impl TournamentScreen {
    fn take_offer(&mut self, ui: &Ui, arcade: &mut Arcade, language: Language) {
        let Some(text) = &self.offered else { return };
        let answers = [(false, m!("ring-replace-no")), (true, m!("ring-replace-yes"))];
        let answer = match roster(arcade).is_unsaved() && roster(arcade).is_altered() {
            true => {
                widgets::ask(ui, t!(language, "ring-replace-question"), &answers, false, language)
            }
            false => Some(true),
        };
        if answer == Some(true) {
            replace_roster(text.as_deref(), arcade);
        }
        self.offered.take_if(|_| answer.is_some());
    }

    fn editor(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let id = arcade.documents.roster();
        widgets::heading(ui, t!(language, "ring-roster"), theme::CYAN);
        widgets::toolbar(ui, |ui| {
            if ui.button(t!(language, "ring-open")).clicked() {
                arcade.host.pick(Purpose::Roster);
            }
            if ui.button(t!(language, "studio-save-as")).clicked() {
                arcade.save_as(id);
            }
            if ui.button(t!(language, "ring-example")).clicked() {
                self.offered = Some(None);
                ui.ctx().request_repaint();
            }
        });
        let document = &mut arcade.documents[id];
        let faulty_line = document.fault().and_then(|fault| match &*fault.cause {
            Cause::Roster(error) => Some(error.line),
            _ => None,
        });
        let height = if form::is_compact(ui) { ui.available_height() - 60.0 } else { 190.0 };
        ScrollArea::both().id_salt("roster").max_height(height).auto_shrink(false).show(ui, |ui| {
            let mut text = document.text().to_owned();
            let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
                ui.painter().layout_no_wrap(
                    text.as_str().to_owned(),
                    theme::mono(15.0),
                    theme::TEXT,
                )
            };
            let frame = Frame::new()
                .fill(theme::NIGHT)
                .inner_margin(Margin { left: GUTTER, ..Margin::same(4) });
            let editor = TextEdit::multiline(&mut text).layouter(&mut unwrapped).frame(frame);
            let editor = editor.font(theme::mono(15.0)).char_limit(LONGEST_ROSTER);
            let editor = editor.desired_width(f32::INFINITY).desired_rows(10).show(ui);
            widgets::name_field(ui, editor.response.id, t!(language, "ring-roster"));
            Gutter { ui, editor: &editor, width: GUTTER.into() }
                .numbers(|line| Some(line) == faulty_line);
            if editor.response.changed() {
                document.edit(&text);
            }
        });
        match document.fault() {
            Some(error) => ui.colored_label(theme::BAD, fault(error, language, false)),
            None if !self.remarks.is_empty() => {
                let remarks = self
                    .remarks
                    .iter()
                    .map(|remark| words::remark(document.title(), remark, language));
                ui.colored_label(theme::WARNING, remarks.collect::<Vec<_>>().join("\n"))
            }
            None => ui.label(RichText::new(t!(language, "ring-format")).small().color(theme::DIM)),
        };
    }

    fn chart(&self, ui: &mut Ui, language: Language) {
        widgets::heading(ui, t!(language, "ring-odds"), theme::CYAN);
        let narrator: &Narrator = self.ring.narrator();
        let ranking = match self.odds.ranking() {
            Ok(ranking) => ranking,
            Err(fight) => {
                ui.colored_label(theme::WARNING, narrator.endless(fight));
                return;
            }
        };
        let sampled = self.odds.runs().map(|runs| t!(language, "ring-sampled", runs = runs));
        for note in [t!(language, "ring-order")].into_iter().chain(sampled) {
            ui.label(RichText::new(note).small().color(theme::DIM));
        }
        let highest = ranking[0].1.max(f64::MIN_POSITIVE);
        let list = ScrollArea::vertical().id_salt("odds").auto_shrink(false);
        list.show_rows(ui, BAR_HEIGHT, ranking.len(), |ui, rows| {
            for &(fighter, chance) in &ranking[rows] {
                let size = vec2(ui.available_width() - 8.0, BAR_HEIGHT);
                let (row, font) =
                    (ui.allocate_exact_size(size, Sense::hover()).0, theme::text(15.0));
                widgets::excerpt(
                    ui,
                    row.min + Vec2::Y * 2.0,
                    narrator.name(fighter),
                    font.clone(),
                    theme::TEXT,
                    116.0,
                    1,
                );
                let id = ui.scope_id().with(fighter);
                let share = ui.ctx().animate_value_with_time(id, (chance / highest) as f32, 0.25);
                let bar = row.shrink2(vec2(0.0, 4.0)).with_min_x(row.left() + 122.0);
                widgets::gauge(
                    ui.painter(),
                    bar.with_max_x(row.right() - 84.0),
                    share,
                    ring::colour(fighter),
                );
                let chance = match self.odds.runs() {
                    Some(_) => format!("≈ {}", words::percent(chance, 0, language)),
                    None => words::chance(chance, 2, language),
                };
                widgets::caption(
                    ui,
                    row.right_center(),
                    Align2::RIGHT_CENTER,
                    &chance,
                    font,
                    theme::TEXT,
                );
            }
        });
    }
}
