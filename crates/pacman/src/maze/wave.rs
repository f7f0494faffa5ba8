//! What a maze has in a run: the chain, masks, the watch on PacMan's habits, and patient zero.

use popwizz_gal::Heading;

use super::square::Sides;
use super::{Ghost, Maze, Tempo, Tile, Walker};
use crate::actor::ActorId;
use crate::epidemic::{Habit, Habits, Terms};
use crate::time::{TICKS_PER_SECOND, Tick};
use crate::turn::context::{Context, Ending};
use crate::turn::event::EventKind;

/// A harmful ghost within this walk makes a pacgum daring, and is frozen when a mask is used.
const BESIDE: u32 = 3;

/// A maze's part in a run.
#[derive(Clone, Debug)]
pub struct Wave {
    /// The links of the chain, since PacMan was last caught.
    pub links: u32,
    /// The catches that will cost nothing.
    pub masks: u32,
    /// At the source, the times that patient zero must still be eaten.
    pub bites_left: Option<u32>,
    /// The ghosts' speed, in per cent of the rules'.
    pub(crate) speed: u32,
    /// The length of PacMan's trail, in per cent of the rules'.
    pub(crate) trail: u32,
    links_per_step: u32,
    top_multiplier: u32,
    /// Whether the big pacgums have grown back. They and ghosts then give nothing, or there would
    /// be no end to the points.
    is_barren: bool,
    habits: Habits,
    /// The way of PacMan's last step in this life.
    last_way: Option<Heading>,
    /// When his next step is due, if he does not stop.
    step_due: Tick,
    ticks_waited: u32,
    pacgums_in_a_row: u32,
}

impl Wave {
    pub(crate) fn new(terms: &Terms, is_source: bool) -> Self {
        Self {
            links: 0,
            masks: 0,
            bites_left: is_source.then_some(terms.bites.max(1).into()),
            speed: terms.speed.into(),
            trail: 100,
            links_per_step: terms.links_per_step.get().into(),
            top_multiplier: terms.top_multiplier.max(1).into(),
            is_barren: false,
            habits: Habits::default(),
            last_way: None,
            step_due: 0,
            ticks_waited: 0,
            pacgums_in_a_row: 0,
        }
    }

    /// What points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.links / self.links_per_step).min(self.top_multiplier)
    }

    /// How near the chain is to the next multiplier, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let links = self.links - (self.multiplier() - 1) * self.links_per_step;
        match self.multiplier() == self.top_multiplier {
            true => 1.0,
            false => links as f32 / self.links_per_step as f32,
        }
    }

    pub(crate) fn habits(&self) -> Habits {
        let mut habits = self.habits;
        habits[Habit::Waiting] = self.ticks_waited / TICKS_PER_SECOND;
        habits
    }

    /// Adds links to the chain, and gives the points multiplied.
    fn chain(&mut self, points: u32, links: u8) -> u32 {
        self.links = self.links.saturating_add(links.into());
        points * self.multiplier()
    }

    pub(super) fn note(&mut self, habit: Habit) {
        self.habits[habit] += 1;
    }

    /// The time that he is out of sight is not waiting.
    pub(super) fn note_hiding(&mut self, ticks: u32) {
        self.note(Habit::Hiding);
        self.step_due += ticks;
    }

    pub(super) fn break_chain(&mut self) {
        (self.links, self.last_way, self.pacgums_in_a_row) = (0, None, 0);
    }
}

impl Maze {
    /// Its part in a run, if the game is one.
    pub fn wave(&self) -> Option<&Wave> {
        self.wave.as_deref()
    }

    /// The ghost that must be eaten, at the source.
    pub fn patient_zero(&self) -> Option<&Ghost> {
        self.ghosts.first().filter(|_| self.wave().is_some_and(|wave| wave.bites_left.is_some()))
    }

    /// Counts the habits of the step that PacMan has just taken, before he eats.
    #[cold]
    pub(super) fn watch_step(&mut self, context: &Context) {
        let Some(wave) = &mut self.wave else { return };
        let (way, cell) = (self.pacman.facing, self.pacman.place());
        let from = &self.squares[self.squares[cell].next(way.opposite())];
        let has_pacgum = self.squares[cell].tile.is(Tile::PACGUM);
        let is_fork = from.sides.free(Walker::PacMan).bits().count_ones() > 2;
        for (habit, shows) in [
            (Habit::Tunnels, from.pos().next(way) != self.pacman.pos),
            (Habit::Straights, is_fork && wave.last_way == Some(way)),
            (Habit::UTurns, wave.last_way == Some(way.opposite())),
            (Habit::Retracing, self.trail.covers(cell)),
            (Habit::Leftovers, !has_pacgum && self.pacgums_left * 10 <= self.board.pacgums),
        ] {
            wave.habits[habit] += u32::from(shows);
        }
        if wave.last_way.replace(way).is_some() {
            wave.ticks_waited += context.now.saturating_sub(wave.step_due);
        }
        wave.step_due = context.now + context.rules.pacman_step;
        wave.pacgums_in_a_row = if has_pacgum { wave.pacgums_in_a_row + 1 } else { 0 };
        wave.habits[Habit::Greed] = wave.habits[Habit::Greed].max(wave.pacgums_in_a_row);
    }

    fn is_beside_pacman(&mut self, index: usize) -> bool {
        let (ghost, pacman) = (&self.ghosts[index], &self.pacman);
        let ends = (ghost.actor.place(), pacman.place());
        ghost.is_harmful()
            && self.board.distance(ghost.actor.pos, pacman.pos) <= BESIDE
            && self.paths.between(&self.board, &self.squares, Walker::Ghost, ends).distance()
                <= BESIDE
    }

    /// What a run makes of the points of the pacgum that PacMan has just taken.
    #[cold]
    pub(super) fn chain_pacgum(&mut self, tile: Tile, points: u32, context: &mut Context) -> u32 {
        let is_daring = (0..self.ghosts.len()).any(|index| self.is_beside_pacman(index));
        let (Some(wave), Some(epidemic)) = (&mut self.wave, context.setup.epidemic()) else {
            return points;
        };
        let is_big = tile.is(Tile::BIG_PACGUM);
        wave.habits[Habit::Daring] += u32::from(is_daring);
        wave.habits[Habit::Saving] +=
            u32::from(is_big && self.pacgums_left * 2 < self.board.pacgums);
        let links = if is_daring { epidemic.terms.daring_links } else { 1 };
        let grown_back = self.bots_earned as usize >= self.board.big_pacgums.len();
        wave.is_barren |= is_big && grown_back;
        let points = if is_big && grown_back { 0 } else { wave.chain(points, links) };
        if is_big && wave.bites_left.is_some() {
            self.regrow(context);
        }
        points
    }

    /// With the last big pacgum gone, the others grow back: the source can always be beaten.
    fn regrow(&mut self, context: &mut Context) {
        let board = self.board.clone();
        if board.big_pacgums.iter().any(|&cell| self.squares[cell].tile.is(Tile::BIG_PACGUM)) {
            return;
        }
        for &cell in board.big_pacgums.iter().filter(|&&cell| cell != self.pacman.place()) {
            self.squares[cell].tile = Tile::BIG_PACGUM;
            for next in self.squares[cell].neighbours() {
                self.squares[next].sides = Sides::of(&self.squares, next);
            }
            self.paths.gain_pacgum(&board, cell);
            self.pacgums_left += 1;
            context.emit(EventKind::Regrown, ActorId::PACMAN, board.pos(cell));
        }
    }

    /// What a run makes of the points of a vulnerable ghost that is eaten.
    #[cold]
    pub(super) fn chain_ghost(&mut self, index: usize, points: u32, context: &mut Context) -> u32 {
        let (Some(wave), Some(epidemic)) = (&mut self.wave, context.setup.epidemic()) else {
            return points;
        };
        let (terms, ghost) = (&epidemic.terms, &self.ghosts[index].actor);
        wave.note(Habit::Chasing);
        if let Some(left @ 1..) = wave.bites_left.as_mut().filter(|_| index == 0) {
            *left -= 1;
            wave.speed += u32::from(terms.bite_speedup);
            let points = wave.chain(terms.bite_points.into(), 0);
            context.award(EventKind::Bitten, ghost.id, ghost.pos, points);
            self.tempo = Tempo::new(context.setup, self.level, Some(wave));
        }
        if wave.is_barren { 0 } else { wave.chain(points, terms.ghost_links) }
    }

    /// Whether nothing is left to do in it.
    pub(super) fn is_won(&self) -> bool {
        self.wave().and_then(|wave| wave.bites_left).unwrap_or(self.pacgums_left) == 0
    }

    /// A harmful ghost has touched PacMan. A mask freezes those that are beside him instead.
    pub(super) fn catch(&mut self, context: &mut Context) {
        let Some(masks @ 1..) = self.wave.as_mut().map(|wave| &mut wave.masks) else {
            return context.end(Ending::Caught, self.pacman.pos);
        };
        *masks -= 1;
        context.emit(EventKind::Unmasked, ActorId::PACMAN, self.pacman.pos);
        for index in 0..self.ghosts.len() {
            if self.is_beside_pacman(index) {
                self.ghosts[index].freeze(context);
            }
        }
    }
}
