//! A match on the ladder: its verdict, over the two games side by side.

use std::cmp::Ordering;

use egui::{Button, Key, Panel, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use popwizz_arcade::Studio;
use popwizz_arcade::ladder::{LadderMatch, MATCH_GAMES};
use popwizz_league::LeagueRole;
use popwizz_text::{Language, breed, m, t};

use crate::draw::{Camera, GameView, Instant};
use crate::gamepad::Layout;
use crate::screen::{Context, Go, Manner, Screen};
use crate::widgets::{self, pressed};
use crate::{form, studio, theme};

/// The height of the two lines above a game.
const HEADING_HEIGHT: f32 = 42.0;

pub(crate) struct MatchScreen {
    meeting: LadderMatch,
    views: [GameView; 2],
}

/// To a match against the rival on that rung.
pub fn open(rung: usize) -> Go {
    Go::to(move |Context { arcade, .. }| {
        let meeting = LadderMatch::new(rung, &arcade.ladder, &mut arcade.core);
        MatchScreen { meeting, views: Default::default() }
    })
}

impl Screen for MatchScreen {
    fn manner(&self) -> Manner {
        Manner { pad: Layout::Show, stays: false, ..Manner::default() }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, .. } = context;
        let Self { meeting, views } = self;
        widgets::work(ui, seconds, meeting);
        meeting.watch(seconds, arcade, |side, game, events| views[side].witness(game, events));
        ui.ctx().request_repaint();
        let frame = widgets::bar_frame();
        let top = Panel::top("bout-top").frame(frame).show(ui, |ui| {
            let go = ui.horizontal(|ui| self.ways_out(ui, language)).inner;
            self.verdict(ui, language);
            go
        });
        Panel::bottom("bout-transport").frame(frame).show(ui, |ui| {
            ui.add_enabled_ui(self.meeting.decision().is_some(), |ui| {
                ui.horizontal_wrapped(|ui| self.transport(ui, language))
            })
        });
        let room = ui.available_rect_before_wrap();
        let (playback, view) = (&self.meeting.playback, &mut self.views[0]);
        if let (LeagueRole::Team, Some(game)) = (self.meeting.contest, playback.games().next()) {
            view.follow(playback, game, seconds);
            view.draw(
                &ui.painter_at(room),
                game,
                Instant::of(game, playback.fraction()),
                Camera::Controlled,
                language,
            );
            return top.inner;
        }
        let halves = match room.width() > room.height() {
            true => room.split_left_right_at_fraction(0.5),
            false => room.split_top_bottom_at_fraction(0.5),
        };
        for (side, half) in [halves.0, halves.1].into_iter().enumerate() {
            self.corner(ui, side, half.shrink(4.0), seconds, language);
        }
        top.inner
    }
}

impl MatchScreen {
    fn ways_out(&mut self, ui: &mut Ui, language: Language) -> Option<Go> {
        let mut go = None;
        if ui.button(t!(language, "menu-back")).clicked() | widgets::escapes(ui) {
            go = Some(Go::Back);
        }
        if ui.button(t!(language, "ladder-edit")).clicked() {
            let trial = self.meeting.trial();
            go = Some(studio::open(|core| Studio::trying(trial, core)));
        }
        if let Some(rung) = self.meeting.next_rung() {
            let next = ui.add(Button::new(t!(language, "ladder-next-rival")).selected(true));
            if next.on_hover_text("Enter").clicked()
                || widgets::is_free(ui) && pressed(ui, Key::Enter)
            {
                go = Some(open(rung));
            }
        }
        go
    }

    fn verdict(&self, ui: &mut Ui, language: Language) {
        let meeting = &self.meeting;
        let Some(decision) = meeting.decision() else {
            ui.label(t!(language, "ladder-measuring", games = MATCH_GAMES));
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
            return widgets::gauge(ui.painter(), rect, meeting.share(), theme::CYAN);
        };
        let colour = match decision.order() {
            Ordering::Greater => theme::GOOD,
            Ordering::Equal => theme::WARNING,
            Ordering::Less => theme::BAD,
        };
        let font = theme::text(if form::is_compact(ui) { 15.0 } else { 20.0 });
        ui.label(
            egui::RichText::new(breed::decision(meeting, decision, language))
                .font(font)
                .color(colour),
        );
        let remarks = [
            (meeting.is_outdated, m!("ladder-old-text")),
            (meeting.is_won() && !meeting.is_own, m!("ladder-not-own")),
            (meeting.is_won() && meeting.is_own && meeting.next_rung().is_none(), m!("ladder-top")),
        ];
        for (_, remark) in remarks.into_iter().filter(|(holds, _)| *holds) {
            ui.colored_label(theme::YELLOW, t!(language, remark));
        }
    }

    fn transport(&mut self, ui: &mut Ui, language: Language) {
        let (meeting, is_free) = (&mut self.meeting, widgets::is_free(ui));
        let asks = |ui: &mut Ui, label, keys: &[Key]| {
            widgets::keyed_button(ui, t!(language, label), keys, is_free)
        };
        if widgets::playback(ui, &mut meeting.playback, is_free, language) {
            meeting.toggle();
        }
        if asks(ui, m!("ladder-another"), &[Key::N]) {
            meeting.show_another();
        }
        if meeting.contest == LeagueRole::Bot && asks(ui, m!("ladder-next-bot"), &[Key::F6]) {
            meeting.follow_next();
        }
        if let Some((seed, _)) = meeting.shown() {
            ui.add(
                egui::Label::new(
                    egui::RichText::new(t!(language, "ladder-seed", seed = seed)).weak(),
                )
                .extend(),
            );
        }
    }

    /// One side's name, figures and game.
    fn corner(&mut self, ui: &Ui, side: usize, room: Rect, seconds: f32, language: Language) {
        let (meeting, view) = (&self.meeting, &mut self.views[side]);
        let (Some(decision), Some((_, measures))) = (meeting.decision(), meeting.shown()) else {
            return;
        };
        let games = Vec::from_iter(meeting.playback.games());
        let (game, mean) = (games[side], language.decimal(decision.means[side], 1));
        let title = t!(language, "ladder-corner", name = meeting.names()[side], mean = mean);
        let status = if meeting.contest == LeagueRole::Ghosts {
            m!("ladder-lives")
        } else {
            m!("ladder-score")
        };
        let (score, measure) = (game.score().to_string(), measures[side].to_string());
        let status = t!(language, status, score = score, lives = game.lives(), measure = measure);
        let colour = [theme::YELLOW, theme::MAGIC][side];
        widgets::excerpt(ui, room.min, &title, theme::text(16.0), colour, room.width(), 1);
        widgets::excerpt(
            ui,
            room.min + Vec2::Y * 20.0,
            &status,
            theme::text(14.0),
            theme::DIM,
            room.width(),
            1,
        );
        let field = room.with_min_y(room.top() + HEADING_HEIGHT);
        view.follow(&meeting.playback, game, seconds);
        // A game that is over stands still while the other goes on.
        let is_behind = game.now() < games[1 - side].now();
        let instant = Instant::of(game, if is_behind { 0.0 } else { meeting.playback.fraction() });
        view.draw(
            &ui.painter_at(field),
            game,
            instant,
            Camera::Inspecting(meeting.followed()),
            language,
        );
        ui.painter().rect_stroke(field, 4.0, Stroke::new(1.5, colour), StrokeKind::Inside);
    }
}
