//! A cup, for a projector: every size is a share of the screen.

mod bracket;
mod podium;
mod table;

use egui::{Align2, Color32, Key, Panel, Pos2, Rect, Ui, Vec2, ViewportCommand, vec2};
use popwizz_arcade::Arcade;
use popwizz_arcade::cup::{Act, CupPlayback};
use popwizz_league::TIE_GAMES;
use popwizz_text::{Language, duel as words, m, t};

use crate::draw::{Camera, GameView, Instant};
use crate::gamepad::Layout;
use crate::screen::{Context, Go, Manner, Screen};
use crate::theme;
use crate::widgets::{self, Stack};

pub(crate) struct CupScreen {
    show: CupPlayback,
    view: GameView,
    is_leaving: bool,
    /// What the window was last asked to be.
    is_full_screen: Option<bool>,
}

/// The room, and the type that suits it.
#[derive(Clone, Copy)]
struct Board {
    room: Rect,
    /// The size of ordinary text.
    unit: f32,
}

impl Board {
    fn font(self, scale: f32) -> egui::FontId {
        theme::mono((self.unit * scale).round().max(14.0))
    }

    /// Writes centred lines at the top, and gives the room under them.
    fn head(self, ui: &Ui, lines: Vec<(String, f32, Color32)>) -> Self {
        let stack = Stack(
            lines
                .into_iter()
                .map(|(text, scale, colour)| (text, self.font(scale), colour))
                .collect(),
        );
        stack.show(ui, self.room.center_top(), self.room.width());
        let bottom = self.room.top() + stack.size(ui, self.room.width()).y;
        Self { room: self.room.with_min_y(bottom + self.unit * 0.3), ..self }
    }
}

/// One line of a name, as large as its box allows.
fn name(ui: &Ui, rect: Rect, text: &str, size: f32, colour: Color32) {
    let fitting = rect.width() / (0.61 * text.chars().count().max(1) as f32);
    let font = theme::mono(fitting.clamp(size * 0.6, size).floor().max(14.0));
    widgets::centred_line(ui, rect, text, font, colour);
}

impl Screen for CupScreen {
    fn manner(&self) -> Manner {
        Manner { pad: Layout::Show, least: Vec2::ZERO, ..Manner::default() }
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, .. } = context;
        let Self { show, view, .. } = self;
        widgets::work(ui, seconds, show);
        show.watch(if self.is_leaving { 0.0 } else { seconds }, arcade, |game, events| {
            view.witness(game, events)
        });
        ui.ctx().request_repaint();
        if self.is_full_screen.is_none() {
            self.fill_screen(ui, true);
        }
        Panel::bottom("cup-transport")
            .frame(widgets::bar_frame())
            .show(ui, |ui| ui.horizontal_wrapped(|ui| self.transport(ui, arcade, language)));
        let room = ui.available_rect_before_wrap();
        let unit = (room.size() / vec2(40.0, 24.0)).min_elem();
        self.draw(ui, Board { room: room.shrink(unit * 0.3), unit }, seconds, language);
        self.leave(ui, language)
    }
}

impl CupScreen {
    pub fn new(show: CupPlayback) -> Self {
        Self { show, view: GameView::default(), is_leaving: false, is_full_screen: None }
    }

    fn fill_screen(&mut self, ui: &Ui, fills: bool) {
        self.is_full_screen = Some(fills);
        if cfg!(not(target_arch = "wasm32")) {
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(fills));
        }
    }

    /// A stray Escape must not end a cup before a class.
    fn leave(&mut self, ui: &Ui, language: Language) -> Option<Go> {
        self.is_leaving.then_some(())?;
        let answers = [(false, m!("studio-stay")), (true, m!("cup-leave"))];
        let is_at_stake = !matches!(self.show.act(), Act::Preparing(_));
        let leaves = !is_at_stake
            || widgets::ask(ui, t!(language, "cup-leave-question"), &answers, false, language)?;
        self.is_leaving = false;
        leaves.then(|| self.fill_screen(ui, false)).map(|()| Go::Back)
    }

    fn transport(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let is_free = widgets::is_free(ui) && !self.is_leaving;
        let asks = |ui: &mut Ui, label, keys: &[Key]| {
            widgets::keyed_button(ui, t!(language, label), keys, is_free)
        };
        self.is_leaving |= asks(ui, m!("cup-quit"), &[Key::Escape]);
        self.show.playback.is_playing ^=
            widgets::playback(ui, &mut self.show.playback, is_free, language);
        // A presenter's remote sends the page keys.
        if asks(ui, m!("cup-previous"), &[Key::Backspace, Key::PageUp]) {
            self.show.go_back();
        }
        if asks(ui, m!("cup-skip"), &[Key::Enter, Key::N, Key::PageDown]) {
            self.show.skip(arcade);
        }
        if cfg!(not(target_arch = "wasm32")) && asks(ui, m!("cup-full-screen"), &[Key::F11, Key::F])
        {
            self.fill_screen(ui, self.is_full_screen != Some(true));
        }
    }

    fn draw(&mut self, ui: &Ui, board: Board, seconds: f32, language: Language) {
        let show = &self.show;
        if let (Some(cup), Act::Table(page, _)) = (show.cup(), show.act()) {
            return table::draw(ui, board, (cup, page), language);
        }
        let (Some(cup), Act::Bracket(_) | Act::Match | Act::Result(_) | Act::Podium) =
            (show.cup(), show.act())
        else {
            let Act::Preparing(share) = show.act() else { return };
            let board = Board {
                room: board.room.with_min_y(board.room.center().y - 3.0 * board.unit),
                ..board
            };
            let rest = board
                .head(
                    ui,
                    vec![
                        (t!(language, "cup-title"), 2.0, theme::YELLOW),
                        (t!(language, "cup-preparing"), 1.0, theme::TEXT),
                    ],
                )
                .room;
            let gauge = Align2::CENTER_TOP
                .anchor_size(rest.center_top(), vec2(rest.width() * 0.6, board.unit * 0.6));
            return widgets::gauge(ui.painter(), gauge, share, theme::CYAN);
        };
        let Some(tie) = show.tie() else { return podium::draw(ui, board, cup, language) };
        let round = words::round(tie.round(), language);
        let Some(game) = show.game() else {
            let [first, second] = tie.sides.map(|team| &cup.team(team).name);
            let meeting = t!(language, "cup-meeting", first = first, second = second);
            return bracket::draw(
                ui,
                board.head(ui, vec![(round, 1.2, theme::DIM), (meeting, 1.7, theme::YELLOW)]),
                show,
            );
        };
        let notice = t!(language, "cup-shown", round = round, games = TIE_GAMES);
        let field = board.head(ui, vec![(notice, 0.7, theme::DIM)]).room;
        self.view.follow(&show.playback, game, seconds);
        let instant = Instant::of(game, show.playback.fraction());
        self.view.draw(&ui.painter_at(field), game, instant, Camera::Controlled, language);
        if let Act::Result(_) = show.act() {
            let title = t!(language, "duel-wins", team = &cup.team(tie.teams[0]).name);
            let colour = theme::team(
                popwizz_pacman::TeamSide::BOTH[usize::from(tie.sides[1] == tie.teams[0])],
            );
            let stack = Stack(vec![
                (title, board.font(2.2), colour),
                (words::tie(cup, tie, language), board.font(1.0), theme::TEXT),
            ]);
            let size = stack.size(ui, field.width() * 0.8);
            widgets::panel(
                ui.painter(),
                Rect::from_center_size(field.center(), size + Vec2::splat(2.0 * board.unit)),
                colour,
            );
            stack.show(
                ui,
                Pos2::new(field.center().x, field.center().y - size.y / 2.0),
                field.width() * 0.8,
            );
        }
    }
}
