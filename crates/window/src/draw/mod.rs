//! Drawing a game. Nothing here changes it.

mod bonus;
mod drama;
mod duel;
mod effects;
pub mod genes;
mod ground;
pub mod logo;
pub mod map;
mod maze;
pub mod obstacles;
mod outfits;
pub mod pits;
mod scoreboard;
pub mod sketch;
pub mod sprites;
pub mod treatments;
mod walls;
pub mod words;

use egui::{Painter, Pos2, Rect, Vec2, vec2};
use popwizz_arcade::Playback;
use popwizz_gal::Heading;
use popwizz_pacman::{Actor, ActorId, Event, Game, Pos, Stage, Tick};
use popwizz_text::Language;

use crate::form;
use drama::Drama;
use effects::Effects;
use walls::Walls;

pub fn towards(heading: Heading) -> Vec2 {
    let (dx, dy) = heading.offset();
    vec2(dx as f32, dy as f32)
}

fn cells(pos: Pos) -> Vec2 {
    vec2(pos.x as f32, pos.y as f32)
}

/// Where cells are on screen.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The place on screen of `focus`.
    anchor: Pos2,
    /// In cells.
    focus: Vec2,
    /// A cell's side.
    pub cell: f32,
}

impl View {
    fn centred(rect: Rect, focus: Vec2, cell: f32) -> Self {
        Self { anchor: rect.center(), focus, cell }
    }

    /// All of a grid, as large as fits.
    pub fn fitting(rect: Rect, (width, height): (i32, i32)) -> Self {
        let size = vec2(width as f32, height as f32);
        let cell = (rect.size() / size).min_elem().clamp(0.1, 56.0);
        Self::centred(rect, (size - Vec2::splat(1.0)) / 2.0, cell)
    }

    fn point(&self, cells: Vec2) -> Pos2 {
        self.anchor + (cells - self.focus) * self.cell
    }

    /// A cell's centre.
    pub fn at(&self, pos: Pos) -> Pos2 {
        self.point(cells(pos))
    }

    pub fn square(&self, pos: Pos, side: f32) -> Rect {
        Rect::from_center_size(self.at(pos), Vec2::splat(self.cell * side))
    }

    pub fn cell_at(&self, point: Pos2) -> Pos {
        let cells = ((point - self.anchor) / self.cell + self.focus).round();
        Pos::new(cells.x as i32, cells.y as i32)
    }
}

/// The instant drawn: a fraction of a tick after the last one played.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    tick: Tick,
    fraction: f32,
    is_calm: bool,
}

impl Instant {
    pub fn of(game: &Game, fraction: f32) -> Self {
        Self { tick: game.now().saturating_sub(1), fraction, is_calm: false }
    }

    /// Game time for animations, wrapped so that it stays precise. It stands still in the calm.
    fn seconds(self) -> f32 {
        if self.is_calm {
            return 0.0;
        }
        ((self.tick % 36_000) as f32 + self.fraction) / 60.0
    }

    fn progress(self, actor: &Actor) -> f32 {
        actor.progress(self.tick, self.fraction)
    }

    /// Where an actor is, in cells.
    fn place(self, actor: &Actor) -> Vec2 {
        cells(actor.pos) + Vec2::from(actor.offset(self.tick, self.fraction))
    }

    pub fn on_screen(self, actor: &Actor, view: &View) -> Pos2 {
        view.point(self.place(actor))
    }
}

/// What the view of the bonus world shows.
#[derive(Clone, Copy)]
pub enum Camera {
    /// The actor that has the keys, in the centre.
    Controlled,
    /// The actor on show, or all of a small practice world.
    Inspecting(ActorId),
    /// All of the practice world, wherever that actor strays. With no such world, that actor.
    Puzzle {
        hero: ActorId,
        /// Whether PacMan, who has no part in it, is left out of the picture.
        hides_pacman: bool,
    },
}

/// A game's picture, and the effects that play over it.
#[derive(Default)]
pub struct GameView {
    walls: Walls,
    effects: Effects,
    drama: Drama,
    /// How long ago the life or the phase ended.
    seconds_since_ending: f32,
    /// The jumps of a playback that the effects have been cleared for.
    jumps: u32,
}

impl GameView {
    /// Starts the effects of the tick that the game has just played.
    pub fn witness(&mut self, game: &Game, events: &[Event]) {
        events.iter().for_each(|event| self.effects.add(game, event));
        events.iter().for_each(|event| self.drama.add(event.kind));
    }

    pub fn clear(&mut self) {
        (self.effects, self.drama) = Default::default();
    }

    /// Lets the time of a playback pass. Its effects go when it jumps.
    pub fn follow(&mut self, playback: &Playback, game: &Game, seconds: f32) {
        if std::mem::replace(&mut self.jumps, playback.jumps()) != playback.jumps() {
            self.clear();
        }
        self.age(game, playback.scale(seconds));
    }

    pub fn age(&mut self, game: &Game, seconds: f32) {
        self.effects.age(seconds);
        self.drama.age(seconds);
        self.seconds_since_ending =
            if game.ending().is_some() { self.seconds_since_ending + seconds } else { 0.0 };
    }

    pub fn draw(
        &mut self,
        painter: &Painter,
        game: &Game,
        instant: Instant,
        camera: Camera,
        language: Language,
    ) -> View {
        let instant = Instant { is_calm: form::is_calm(painter.ctx()), ..instant };
        let view = match game.stage() {
            Stage::Maze(stage) => maze::draw(painter, game, stage, instant, self),
            Stage::Bonus(stage) => bonus::draw(painter, game, stage, instant, camera, language),
            Stage::Duel(stage) => duel::draw(painter, game, stage, instant),
        };
        self.effects.draw(painter, &view, instant.is_calm);
        self.drama.draw(painter, instant.is_calm);
        view
    }
}

/// Where a button has just gone down. What moves is chosen then: by the time that the button
/// comes up, it has gone.
pub fn pressed_point(response: &egui::Response) -> Option<Pos2> {
    let has_begun = response.ctx.input(|input| input.pointer.primary_pressed());
    response.interact_pointer_pos().filter(|_| has_begun)
}

/// The actor nearest to a point of the screen, if one is under it.
pub fn actor_at(
    game: &Game,
    instant: Instant,
    view: &View,
    point: Pos2,
    wanted: impl Fn(ActorId) -> bool,
) -> Option<ActorId> {
    let distance = |actor: &Actor| instant.on_screen(actor, view).distance(point);
    let near = game
        .actors()
        .into_iter()
        .filter(|actor| wanted(actor.id) && distance(actor) < view.cell.max(12.0));
    near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|actor| actor.id)
}
