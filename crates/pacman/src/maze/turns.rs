//! Whose turn it is in the maze, and what a turn is: a decision, or the middle of a step.

use std::hint::cold_path;

use super::sight::Sight;
use super::square::Square;
use super::{Condition, Maze, PenStatus, Tile};
use crate::agenda::Agenda;
use crate::moment::Moment;
use crate::{Activity, Actor, ActorId, EventKind, Tick, mind};

impl Maze {
    /// Plays until tick `until`, or to the end of the tick that ends the life or the maze.
    #[inline(never)]
    pub(crate) fn run(&mut self, moment: &mut Moment, until: Tick) {
        if moment.keypad.turns_back(self.pacman.facing) && self.pacman.can_turn_back(moment.now) {
            self.pacman.turn_back(moment.now);
        }
        let mut played = 0;
        while moment.now < until {
            if self.vulnerable_until == Some(moment.now) {
                self.end_vulnerability(moment);
            }
            let calm_until = self.vulnerable_until.unwrap_or(until).min(until);
            played = self.follow_agenda(moment, played, calm_until);
            if moment.ending.is_some() {
                moment.now += 1;
                return;
            }
        }
    }

    /// Plays until that tick, or until the agenda is upset. Takes and gives the number of actors
    /// that have had their turn on the current tick: PacMan is first, then the ghosts.
    #[inline(always)]
    fn follow_agenda(&mut self, moment: &mut Moment, played: usize, until: Tick) -> usize {
        let ghosts = self.ghosts.iter().map(|ghost| ghost.actor.wake);
        let mut now = moment.now;
        let mut agenda = Agenda::new(now, played, [self.pacman.wake].into_iter().chain(ghosts));
        moment.upset = false;
        loop {
            now = agenda.next_tick(now);
            if now >= until {
                moment.now = until;
                return 0;
            }
            moment.now = now;
            let turn = agenda.call(now);
            let wake = match turn.actor.checked_sub(1) {
                Some(index) => self.play_ghost(index, moment),
                None => self.play_pacman(moment),
            };
            if moment.upset {
                return turn.actor + 1;
            }
            agenda.book(turn, wake, now);
        }
    }

    /// Gives when he next wakes.
    #[inline(always)]
    fn play_pacman(&mut self, moment: &mut Moment) -> Tick {
        if self.pacman.wake > moment.now {
            return self.pacman.wake;
        }
        if self.pacman.is_about_to_cross() {
            cross(&mut self.pacman, &self.squares, moment.now);
            self.trail.extend(self.pacman.place());
            moment.emit(EventKind::Step, ActorId::PACMAN, self.pacman.pos);
            self.eat(moment);
            self.touch(moment);
            return self.pacman.wake;
        }
        if self.pacman.activity == Activity::Hiding {
            self.pacman.activity = Activity::Standing;
            self.touch(moment);
            if moment.ending.is_some() {
                return self.pacman.wake;
            }
        }
        self.decide_for_pacman(moment)
    }

    #[inline(never)]
    fn decide_for_pacman(&mut self, moment: &mut Moment) -> Tick {
        mind::decide(|| Sight::of_pacman(self), true, moment)
    }

    /// Gives when it next wakes.
    #[inline(always)]
    fn play_ghost(&mut self, index: usize, moment: &mut Moment) -> Tick {
        let ghost = &self.ghosts[index];
        if ghost.actor.wake > moment.now {
            cold_path();
            return ghost.actor.wake;
        }
        if ghost.actor.is_about_to_cross() {
            return self.move_ghost(index, moment);
        }
        let may_leave_pen = ghost.pen.is_over(moment.now, self.pen_opens);
        let may_be_escorted = (ghost.condition != Condition::Active) | may_leave_pen;
        if may_be_escorted && self.escort(index, moment) {
            return self.ghosts[index].actor.wake;
        }
        mind::decide(|| Sight::of_ghost(self, index), false, moment)
    }

    #[inline(always)]
    fn move_ghost(&mut self, index: usize, moment: &mut Moment) -> Tick {
        let ghost = &mut self.ghosts[index];
        let tile = cross(&mut ghost.actor, &self.squares, moment.now);
        let wake = ghost.actor.wake;
        if ghost.condition == Condition::Returning {
            return wake;
        }
        if ghost.pen != PenStatus::LEAVING {
            moment.emit(EventKind::Step, ghost.actor.id, ghost.actor.pos);
        }
        if tile.is(Tile::PEN) == (ghost.pen == PenStatus::OUTSIDE) {
            cold_path();
            ghost.pen = PenStatus::on(tile, moment.now, moment.rules);
        }
        // If these change when the ghost wakes, they upset the agenda.
        if self.pacman.activity == Activity::Guarding
            && self.board.distance(ghost.actor.pos, self.pacman.pos) == 1
        {
            self.paralyse(index, moment);
        } else if ghost.actor.place() == self.pacman.place() {
            self.touch(moment);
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
