//! Whose turn it is in the maze, and what a turn is: a decision, or the middle of a step.

use std::hint::cold_path;

use popwizz_gal::Category;
use popwizz_gal::tree::Aim;

use super::sight::Sight;
use super::square::Square;
use super::{Condition, Maze, PenStatus, Tile};
use crate::actor::{Activity, Actor, ActorId};
use crate::mind::{self, senses::Senses};
use crate::time::Tick;
use crate::turn::agenda::Agenda;
use crate::turn::context::Context;
use crate::turn::event::EventKind;

impl Maze {
    pub(crate) fn sees(&mut self, who: ActorId, question: (Aim, Category)) -> Option<bool> {
        if who == ActorId::PACMAN {
            return Some(Sight::of_pacman(self).sees(question));
        }
        let index = self.ghosts.iter().position(|ghost| ghost.actor.id == who)?;
        Some(Sight::of_ghost(self, index).sees(question))
    }

    /// Plays until tick `until`, or to the end of the tick that ends the life or the maze.
    #[inline(never)]
    pub(crate) fn run(&mut self, context: &mut Context, until: Tick) {
        if context.keypad.turns_back(self.pacman.facing) && self.pacman.can_turn_back(context.now) {
            self.pacman.turn_back(context.now);
        }
        let mut played = 0;
        while context.now < until {
            if self.vulnerable_until == Some(context.now) {
                self.end_vulnerability(context);
            }
            let calm_until = self.vulnerable_until.unwrap_or(until).min(until);
            played = self.follow_agenda(context, played, calm_until);
            if context.ending.is_some() {
                context.now += 1;
                return;
            }
        }
    }

    /// Plays until that tick, or until the agenda is stale. Takes and gives the number of actors
    /// that have had their turn on the current tick: PacMan is first, then the ghosts.
    #[inline(always)]
    fn follow_agenda(&mut self, context: &mut Context, played: usize, until: Tick) -> usize {
        let mut now = context.now;
        let mut agenda = Agenda::new(now, played, self.wakes());
        context.agenda_is_stale = false;
        loop {
            now = agenda.next_tick(now);
            if now >= until {
                context.now = until;
                return 0;
            }
            context.now = now;
            let turn = agenda.call(now);
            let wake = match turn.actor.checked_sub(1) {
                Some(index) => self.play_ghost(index, context),
                None => self.play_pacman(context),
            };
            if context.agenda_is_stale {
                return turn.actor + 1;
            }
            agenda.book(turn, wake, now);
            debug_assert!(agenda.misses_nobody(now, turn.actor + 1, self.wakes()));
        }
    }

    #[inline(always)]
    fn wakes(&self) -> impl Iterator<Item = Tick> {
        [self.pacman.wake].into_iter().chain(self.ghosts.iter().map(|ghost| ghost.actor.wake))
    }

    /// Gives when he next wakes.
    #[inline(always)]
    fn play_pacman(&mut self, context: &mut Context) -> Tick {
        if self.pacman.wake > context.now {
            return self.pacman.wake;
        }
        if self.pacman.is_about_to_cross() {
            cross(&mut self.pacman, &self.squares, context.now);
            if self.wave.is_some() {
                self.watch_step(context);
            }
            self.trail.extend(self.pacman.place());
            context.emit(EventKind::Step, ActorId::PACMAN, self.pacman.pos);
            self.eat(context);
            self.touch(context);
            return self.pacman.wake;
        }
        if self.pacman.activity == Activity::Hiding {
            self.pacman.activity = Activity::Standing;
            self.touch(context);
            if context.ending.is_some() {
                return self.pacman.wake;
            }
        }
        self.decide_for_pacman(context)
    }

    #[inline(never)]
    fn decide_for_pacman(&mut self, context: &mut Context) -> Tick {
        mind::decide(|| Sight::of_pacman(self), true, context)
    }

    /// Gives when it next wakes.
    #[inline(always)]
    fn play_ghost(&mut self, index: usize, context: &mut Context) -> Tick {
        let ghost = &self.ghosts[index];
        if ghost.actor.wake > context.now {
            cold_path();
            return ghost.actor.wake;
        }
        if ghost.actor.is_about_to_cross() {
            return self.move_ghost(index, context);
        }
        let may_leave_pen = ghost.pen.is_over(context.now, self.pen_opens);
        let may_be_escorted = (ghost.condition != Condition::Active) | may_leave_pen;
        if may_be_escorted && self.escort(index, context) {
            return self.ghosts[index].actor.wake;
        }
        if self.rival_keypad.is_some() && index == 0 {
            return self.decide_for_rival(context);
        }
        mind::decide(|| Sight::of_ghost(self, index), false, context)
    }

    #[inline(always)]
    fn move_ghost(&mut self, index: usize, context: &mut Context) -> Tick {
        let ghost = &mut self.ghosts[index];
        let tile = cross(&mut ghost.actor, &self.squares, context.now);
        let wake = ghost.actor.wake;
        if ghost.condition == Condition::Returning {
            return wake;
        }
        if ghost.pen != PenStatus::LEAVING {
            context.emit(EventKind::Step, ghost.actor.id, ghost.actor.pos);
        }
        if tile.is(Tile::PEN) == (ghost.pen == PenStatus::OUTSIDE) {
            cold_path();
            ghost.pen = PenStatus::on(tile, context.now, context.rules);
        }
        // If these change when the ghost wakes, they mark the agenda stale.
        if self.pacman.activity == Activity::Guarding
            && self.board.distance(ghost.actor.pos, self.pacman.pos) == 1
        {
            self.paralyse(index, context);
        } else if ghost.actor.place() == self.pacman.place() {
            self.touch(context);
        }
        wake
    }
}

/// The middle of an actor's step. Gives the tile that it comes to.
#[inline(always)]
fn cross(actor: &mut Actor, squares: &[Square], now: Tick) -> Tile {
    let to = squares[actor.place()].next(actor.facing);
    let square = squares[to];
    actor.cross((square.pos(), to), now);
    square.tile
}
