//! The tournament in the window: a roster to edit, its odds, and its fights.

mod ring;

use egui::{Align2, Panel, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2, vec2};
use popwizz_text::tournament::{self as words, Narrator};
use popwizz_text::{Language, decode, t};
use popwizz_tournament::{Patience, Roster, exact_odds};

use self::ring::Ring;
use crate::app::Go;
use crate::arcade::Arcade;
use crate::screens::Page;
use crate::stored::Drafts;
use crate::{File, Purpose, theme, widgets};

const FILE_NAME: &str = "personnages.txt";
/// The longest roster that the window edits, in bytes: a few thousand fighters.
const LONGEST: usize = 64 << 10;
/// Typing is taken once it has stopped for this long.
const SETTLING_SECONDS: f32 = 0.25;
const BAR_HEIGHT: f32 = 22.0;

pub(crate) struct TournamentScreen {
    text: String,
    settles_in: Option<f32>,
    /// What is wrong with the text. The last sound roster stays on show meanwhile.
    error: Option<String>,
    ring: Ring,
    odds: Result<Vec<f64>, String>,
}

fn built_in() -> String {
    let line = |fighter: &popwizz_tournament::Fighter| {
        format!("{} {} {} {}\n", fighter.name(), fighter.hp(), fighter.force(), fighter.defence())
    };
    Roster::built_in().fighters().iter().map(line).collect()
}

impl TournamentScreen {
    pub fn new(arcade: &mut Arcade) -> Self {
        let text = arcade.load::<Drafts>().drafts.remove(FILE_NAME).unwrap_or_else(built_in);
        let ring = Ring::new(Roster::built_in(), arcade.next_seed(), arcade.language);
        let mut screen = Self { text, settles_in: None, error: None, ring, odds: Ok(Vec::new()) };
        screen.read(arcade.language);
        screen
    }

    /// Keeps the text for the next visit.
    pub fn keep(&self, arcade: &mut Arcade) {
        arcade.update(|kept: &mut Drafts| {
            _ = kept.drafts.insert(FILE_NAME.to_owned(), self.text.clone())
        });
    }

    pub fn open(&mut self, file: &File, arcade: &mut Arcade) {
        let language = arcade.language;
        if file.bytes.len() > LONGEST {
            return arcade.notices.fail(t!(language, "ring-too-large", path = &file.path));
        }
        let text = decode(&file.bytes).text;
        match Roster::parse(&text) {
            Ok(_) => (self.text, self.settles_in) = (text, Some(0.0)),
            Err(error) => arcade.notices.fail(words::roster_error(&file.path, &error, language)),
        }
    }

    fn read(&mut self, language: Language) {
        let roster = Roster::parse(&self.text)
            .map_err(|error| words::roster_error(FILE_NAME, &error, language));
        self.error = roster.as_ref().err().cloned();
        let Ok(roster) = roster else { return };
        let odds = exact_odds(&roster, Patience::Brief);
        self.odds = odds.map_err(|error| Narrator::new(&roster, language).odds_error(&error));
        self.ring = Ring::new(roster, self.ring.seed(), language);
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32, arcade: &mut Arcade) -> Option<Go> {
        let language = arcade.language;
        self.settles_in =
            self.settles_in.map(|left| left - seconds).inspect(|_| ui.ctx().request_repaint());
        if self.settles_in.take_if(|left| *left <= 0.0).is_some() {
            self.read(language);
            self.keep(arcade);
        }
        let mut leaves = widgets::escapes(ui);
        Panel::top("tournament-top").frame(widgets::bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                leaves |= ui.button(t!(language, "menu-back")).clicked();
                widgets::heading(ui, t!(language, "menu-tournament"), theme::YELLOW);
            });
        });
        let side = Panel::left("tournament-side")
            .frame(widgets::bar_frame())
            .resizable(false)
            .exact_size(440.0);
        side.show(ui, |ui| {
            self.editor(ui, arcade);
            ui.separator();
            self.chart(ui, language);
        });
        self.ring.show(ui, seconds, arcade);
        leaves.then_some(Go::Lobby(Page::Home))
    }

    fn editor(&mut self, ui: &mut Ui, arcade: &mut Arcade) {
        let language = arcade.language;
        widgets::heading(ui, t!(language, "ring-roster"), theme::CYAN);
        ui.horizontal(|ui| {
            if ui.button(t!(language, "ring-open")).clicked() {
                arcade.host.pick(Purpose::Roster);
            }
            if ui.button(t!(language, "studio-save-as")).clicked() {
                arcade.host.export(FILE_NAME, self.text.clone().into_bytes());
            }
            if ui.button(t!(language, "ring-example")).clicked() {
                (self.text, self.settles_in) = (built_in(), Some(0.0));
            }
        });
        ScrollArea::vertical().id_salt("roster").max_height(190.0).show(ui, |ui| {
            let editor =
                TextEdit::multiline(&mut self.text).font(theme::mono(15.0)).char_limit(LONGEST);
            let editor = ui.add(editor.desired_width(f32::INFINITY).desired_rows(10));
            widgets::name_field(ui, editor.id, t!(language, "ring-roster"));
            if editor.changed() {
                self.settles_in = Some(SETTLING_SECONDS);
                ui.ctx().request_repaint();
            }
        });
        match &self.error {
            Some(error) => ui.colored_label(theme::BAD, error),
            None => ui.label(RichText::new(t!(language, "ring-format")).small().color(theme::DIM)),
        };
    }

    fn chart(&self, ui: &mut Ui, language: Language) {
        widgets::heading(ui, t!(language, "ring-odds"), theme::CYAN);
        let odds = match &self.odds {
            Ok(odds) => odds,
            Err(error) => {
                ui.colored_label(theme::WARNING, error);
                return;
            }
        };
        ui.label(RichText::new(t!(language, "ring-order")).small().color(theme::DIM));
        let highest = odds.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        ScrollArea::vertical().id_salt("odds").auto_shrink(false).show_rows(
            ui,
            BAR_HEIGHT,
            odds.len(),
            |ui, rows| {
                for fighter in rows {
                    let (row, _) = ui.allocate_exact_size(
                        vec2(ui.available_width() - 8.0, BAR_HEIGHT),
                        Sense::hover(),
                    );
                    widgets::excerpt(
                        ui,
                        row.min + Vec2::Y * 2.0,
                        self.ring.name(fighter),
                        theme::text(15.0),
                        theme::TEXT,
                        116.0,
                        1,
                    );
                    let share = ui.ctx().animate_value_with_time(
                        ui.scope_id().with(fighter),
                        (odds[fighter] / highest) as f32,
                        0.25,
                    );
                    let bar = row
                        .shrink2(vec2(0.0, 4.0))
                        .with_min_x(row.left() + 122.0)
                        .with_max_x(row.right() - 84.0);
                    widgets::gauge(ui.painter(), bar, share, ring::colour(fighter));
                    let chance = words::chance(odds[fighter], 2, language);
                    widgets::caption(
                        ui,
                        row.right_center(),
                        Align2::RIGHT_CENTER,
                        &chance,
                        theme::text(15.0),
                        theme::TEXT,
                    );
                }
            },
        );
    }
}
