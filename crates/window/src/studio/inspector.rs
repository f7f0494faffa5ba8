//! The selected actor's automaton: who it is, its graph, its source, and what is wrong with it.

use egui::{Align, ComboBox, Frame, Key, Layout, Panel, RichText, ScrollArea, Ui};
use popwizz_gal::{Automaton, Direction, Lines, Severity, StateId, TransitionId};
use popwizz_pacman::{ActorId, Role, Script, ScriptId, Side, Thought};
use popwizz_text::{Language, gal, pacman, t};

use super::breakpoints::{Breakpoint, Breakpoints};
use super::{Studio, editor};
use crate::arcade::Arcade;
use crate::theme;
use crate::widgets::pressed;

/// The most diagnostics listed under the editor.
const LISTED: usize = 20;

/// What the graph and the source both show of a running automaton.
pub struct Insight<'a> {
    pub id: ScriptId,
    pub script: &'a Script,
    pub state: Option<StateId>,
    pub thought: Option<&'a Thought>,
    pub counts: Option<&'a [u32]>,
    pub breakpoints: &'a mut Breakpoints,
}

impl Insight<'_> {
    pub fn automaton(&self) -> &Automaton {
        self.script.automaton()
    }

    /// Whether the transition held, if it was tried.
    pub fn held(&self, transition: TransitionId) -> Option<bool> {
        self.thought?.tried.iter().find(|(tried, _)| *tried == transition).map(|&(_, held)| held)
    }

    pub fn count(&self, transition: TransitionId) -> u32 {
        self.counts.map_or(0, |counts| counts[transition.index()])
    }

    pub fn at_state(&self, state: StateId) -> Breakpoint {
        Breakpoint::on_state(self.id, self.automaton(), state)
    }

    pub fn at_transition(&self, transition: TransitionId) -> Breakpoint {
        Breakpoint::on_transition(self.id, self.automaton(), transition)
    }
}

impl Studio {
    pub(super) fn inspector(&mut self, ui: &mut Ui, arcade: &mut Arcade) {
        let language = arcade.language;
        self.actor_picker(ui, language);
        self.follow_selection();
        let Some(id) = self.script else { return ui.take_available_space() };
        let index = self.desk.index_of(self.timeline.game().setup(), id, arcade);
        let role = match self.selected.side {
            _ if self.game().setup().spells().contains(&id) => Role::Spell,
            _ if self.game().setup().drives_bots(id) => Role::Player,
            Side::PacMan => Role::Player,
            Side::Bot => Role::Bot,
            Side::Ghost => Role::Ghost,
        };
        let height = ui.available_height();
        let source =
            Panel::bottom("studio-source").frame(Frame::new().inner_margin([0, 4])).resizable(true);
        source.default_size(height * 0.58).size_range(height * 0.2..=height * 0.95).show(
            ui,
            |ui| {
                self.file_bar(ui, index, role, arcade);
                let problems =
                    Panel::bottom("studio-problems").frame(Frame::new().inner_margin([0, 4]));
                problems
                    .show_separator_line(false)
                    .show(ui, |ui| self.problems(ui, index, role, language));
                let insight = insight(&self.timeline, self.selected, id, &mut self.breakpoints);
                editor::show(ui, &mut self.desk.documents[index], insight, role, language);
            },
        );
        self.graph.show(
            ui,
            insight(&self.timeline, self.selected, id, &mut self.breakpoints),
            language,
        );
    }

    fn actor_picker(&mut self, ui: &mut Ui, language: Language) {
        let game = self.timeline.game();
        let actors = game.actors();
        let label = |id: ActorId| match game.actor(id) {
            Some(actor) => format!(
                "{} · {}",
                pacman::actor_name(id, language),
                game.setup().script(actor.script).name()
            ),
            None => pacman::actor_name(id, language),
        };
        if pressed(ui, Key::F6) {
            let next = actors.iter().find(|actor| actor.id > self.selected);
            self.selected = next.map_or(ActorId::PACMAN, |actor| actor.id);
        }
        ui.horizontal(|ui| {
            let picker =
                ComboBox::from_id_salt("actor").selected_text(label(self.selected)).height(400.0);
            let picker = picker.show_ui(ui, |ui| {
                actors.iter().for_each(|actor| {
                    _ = ui.selectable_value(&mut self.selected, actor.id, label(actor.id))
                });
            });
            let tip = t!(language, "studio-actor");
            picker
                .response
                .widget_info(|| egui::WidgetInfo::labeled(egui::Role::ComboBox, true, &tip));
            picker.response.on_hover_text(tip);
            let thought = self.timeline.thought(self.selected);
            let idleness = game
                .actor(self.selected)
                .filter(|actor| game.is_programmed(actor))
                .and_then(|actor| actor.idleness(game.now()));
            let (text, colour) = match (thought, idleness) {
                _ if game.actor(self.selected).is_none() => {
                    (t!(language, "studio-absent"), theme::DIM)
                }
                (_, Some((reason, _))) => (
                    t!(language, "bar-idle", reason = pacman::idleness(reason, language)),
                    theme::WARNING,
                ),
                (Some(thought), _) => (verdict(thought, language), theme::TEXT),
                (None, _) => (t!(language, "studio-undecided"), theme::DIM),
            };
            ui.add(egui::Label::new(RichText::new(text).color(colour)).truncate());
        });
    }

    fn file_bar(&mut self, ui: &mut Ui, index: usize, role: Role, arcade: &mut Arcade) {
        let (language, lesson) = (arcade.language, self.lesson());
        ui.horizontal(|ui| {
            let document = &mut self.desk.documents[index];
            let mark = if document.is_unsaved() && lesson.is_none() { " *" } else { "" };
            ui.label(
                RichText::new(format!("{}{mark}", document.title())).monospace().color(theme::CYAN),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let document = &mut self.desk.documents[index];
                let save = t!(
                    language,
                    if document.path.is_some() { "studio-save" } else { "studio-save-as" }
                );
                let saves = ui.small_button(save).on_hover_text("Ctrl+S").clicked();
                if ui.small_button(t!(language, "studio-format")).clicked()
                    && let Ok(formatted) = popwizz_gal::format(&document.text)
                {
                    document.replace(formatted);
                }
                if saves {
                    self.desk.save(index, arcade);
                }
                if let Some(draft) = self.desk.draft(index, arcade)
                    && ui.small_button(t!(language, "studio-restore")).clicked()
                {
                    let draft = draft.clone();
                    self.desk.documents[index].replace(draft);
                }
            });
        });
        let document = &mut self.desk.documents[index];
        if let Some(outside) = document.outside_text.clone() {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(
                    theme::WARNING,
                    t!(language, "studio-changed-outside", name = document.title()),
                );
                if ui.small_button(t!(language, "studio-take-theirs")).clicked() {
                    document.revert(outside);
                } else if ui.small_button(t!(language, "studio-keep-mine")).clicked() {
                    (document.saved, document.outside_text) = (outside, None);
                }
            });
        }
        let running = self.script.map(|id| &self.timeline.game().setup().script(id).source().text);
        let is_waiting =
            document.is_settling() || document.refusal.is_some() || document.has_errors(role);
        if running != Some(&document.text) && !is_waiting {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::WARNING, t!(language, "studio-earlier-version"));
                if ui.small_button(t!(language, "studio-apply-here")).clicked() {
                    self.apply(index, arcade);
                }
            });
        }
    }

    fn problems(&mut self, ui: &mut Ui, index: usize, role: Role, language: Language) {
        let document = &mut self.desk.documents[index];
        let (text, refusal, is_broken) =
            (document.text.clone(), document.refusal.clone(), document.has_errors(role));
        let mut diagnostics: Vec<_> = document.diagnostics(role).iter().collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity());
        let lines = Lines::new(&text);
        ScrollArea::vertical()
            .max_height(76.0)
            .min_scrolled_height(76.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let mut line =
                    |text: String, colour| ui.label(RichText::new(text).small().color(colour));
                refusal.into_iter().for_each(|refusal| _ = line(refusal, theme::BAD));
                for diagnostic in diagnostics.iter().take(LISTED) {
                    let colour = if diagnostic.severity() == Severity::Error {
                        theme::BAD
                    } else {
                        theme::WARNING
                    };
                    let (message, hint) =
                        (gal::message(diagnostic, language), gal::hint(diagnostic, language));
                    let number = lines.position(diagnostic.span.start).0;
                    line(
                        t!(
                            language,
                            "studio-problem",
                            line = number,
                            message = message,
                            hint = hint
                        ),
                        colour,
                    );
                }
                if is_broken {
                    line(t!(language, "studio-old-runs-on"), theme::DIM);
                } else if diagnostics.is_empty() {
                    line(t!(language, "studio-legend"), theme::DIM);
                }
            });
    }
}

fn insight<'a>(
    timeline: &'a popwizz_pacman::Timeline,
    who: ActorId,
    id: ScriptId,
    breakpoints: &'a mut Breakpoints,
) -> Insight<'a> {
    Insight {
        id,
        script: timeline.game().setup().script(id),
        state: timeline
            .game()
            .actor(who)
            .filter(|actor| actor.script == id)
            .and_then(|actor| actor.cursor.state()),
        thought: timeline.thought(who).filter(|thought| thought.script == id),
        counts: timeline.counts(id),
        breakpoints,
    }
}

/// What a decision came to, in GAL's own words.
fn verdict(thought: &Thought, language: Language) -> String {
    let letter = |heading| ["N", "E", "S", "W"][heading as usize];
    let what = match thought.action {
        Some(action) => {
            let direction = match action.direction {
                Direction::Here => "H".to_owned(),
                Direction::Towards(heading) => letter(heading).to_owned(),
                Direction::Diagonal(first, second) => {
                    format!("{}{}", letter(first), letter(second))
                }
            };
            format!("{}({direction})", action.verb.name())
        }
        None if thought.taken().is_some() => t!(language, "studio-no-action"),
        None => t!(language, "idle-no-true-condition"),
    };
    t!(language, "studio-decided", tick = thought.tick, what = what)
}
