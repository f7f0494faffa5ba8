//! A test's game, played again for the decisions of the answer's actors.

use std::collections::BTreeMap;

use popwizz_gal::{Action, Cursor, Heading, Lines, StateId, TransitionId, pause};
use popwizz_league::Matchup;
use popwizz_pacman::{
    ActorId, EventKind, Game, Ground, Idleness, Log, Pos, Side, Stage, TICKS_PER_SECOND, Thought,
    Tick, Tile, district_of,
};

use crate::answer::Answer;

/// The ticks played in one step of a job.
const STRIDE: Tick = 5 * TICKS_PER_SECOND;

/// A decision of an actor that runs the answer.
pub struct Decision {
    pub who: ActorId,
    pub tick: Tick,
    pub at: Pos,
    pub facing: Heading,
    pub before: Cursor,
    pub after: Cursor,
    pub action: Option<Action>,
    pub trouble: Option<Idleness>,
    /// The place of its automaton in the answer.
    pub script: usize,
    /// The transition that it takes, or whose sequence or `()` it goes on with.
    pub transition: Option<TransitionId>,
    /// Until its next decision, or the end.
    pub ticks: Tick,
}

/// A game that has been played.
pub struct Replay<'a> {
    matchup: &'a Matchup,
    seed: u64,
    answer: &'a Answer,
    lines: Lines<'a>,
    /// As it ends.
    pub game: Game,
    pub decisions: Vec<Decision>,
    /// Who took each pacgum, and on which tick.
    pub meals: Vec<(ActorId, Tick)>,
}

/// An actor that is about to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Who.
    pub who: ActorId,
    /// When.
    pub tick: Tick,
    /// Where.
    pub at: Pos,
    /// In which state.
    pub state: String,
    /// The line of the transition that it takes, if any.
    pub line: Option<usize>,
    /// What is ahead, on its left, on its right and behind: `G`, `#`, `u`, `.` or a space.
    pub around: [char; 4],
}

/// The ground of a cell, as in a world's file.
pub fn sign(game: &Game, cell: Pos) -> char {
    let [is_wall, is_hole, has_pacgum] = match game.stage() {
        Stage::Maze(maze) => {
            let tile = maze.tile(maze.board.shifted(cell, (0, 0)));
            [tile.is(Tile::WALL), false, tile.is(Tile::PACGUM)]
        }
        Stage::Duel(duel) => [duel.arena.is_wall(cell), false, duel.arena.has_pacgum(cell)],
        Stage::Bonus(bonus) => {
            let soil = bonus.soil(district_of(cell));
            [Ground::Obstacle, Ground::Hole, Ground::Pacgum].map(|ground| soil.has(cell, ground))
        }
    };
    let signs = [(is_wall, '#'), (is_hole, 'u'), (has_pacgum, '.')];
    signs.into_iter().find(|sign| sign.0).map_or(' ', |sign| sign.1)
}

/// The cells of [`Moment::around`].
pub fn around(at: Pos, facing: Heading) -> [Pos; 4] {
    [facing, facing.left(), facing.right(), facing.opposite()].map(|way| at.next(way))
}

impl<'a> Replay<'a> {
    /// The game as far as `end`, or as far as its allowance of work goes.
    pub async fn of(matchup: &'a Matchup, seed: u64, end: Tick, answer: &'a Answer) -> Self {
        let end = matchup.clone().within(end).watch(seed, false, |_| true).game.now();
        let (mut game, mut log) = (matchup.start(seed).game().clone(), Log::of_thoughts());
        let (mut decisions, mut meals) = (Vec::<Decision>::new(), Vec::new());
        let mut latest = BTreeMap::new();
        while game.now() < end {
            pause().await;
            game.run(end.min(game.now() + STRIDE), &mut log);
            let eaten = log.events.drain(..);
            let eaten =
                eaten.filter(|it| matches!(it.kind, EventKind::Pacgum | EventKind::BigPacgum));
            meals.extend(eaten.map(|event| (event.who, event.tick)));
            for thought in log.thoughts.drain(..) {
                let Thought { who, tick, at, facing, before, after, action, trouble, .. } = thought;
                let mut transition = thought.taken();
                if let Some(last) = latest.remove(&who).map(|it: usize| &mut decisions[it]) {
                    last.ticks = tick - last.tick;
                    let goes_on = before.in_sequence() || before.state().is_none();
                    transition = transition.or(last.transition.filter(|_| goes_on));
                }
                let running = game.setup().script(thought.script);
                if let Some(script) = answer.scripts.iter().position(|it| it == running) {
                    latest.insert(who, decisions.len());
                    let ticks = end - tick;
                    decisions.push(Decision {
                        who,
                        tick,
                        at,
                        facing,
                        before,
                        after,
                        action,
                        trouble,
                        script,
                        transition,
                        ticks,
                    });
                }
            }
        }
        let lines = Lines::new(&answer.script().source().text);
        Self { matchup, seed, answer, lines, game, decisions, meals }
    }

    /// The line of a transition of the answer's automaton at that place.
    pub fn line_of(&self, script: usize, transition: TransitionId) -> usize {
        let transitions = self.answer.scripts[script].automaton().transitions();
        self.lines.position(transitions[transition.index()].span.start).0
    }

    pub fn line(&self, decision: &Decision) -> Option<usize> {
        decision.transition.map(|it| self.line_of(decision.script, it))
    }

    /// It is empty for `()`.
    pub fn state_name(&self, script: usize, state: Option<StateId>) -> &'a str {
        state.map_or("", |state| self.answer.scripts[script].automaton().state_name(state))
    }

    /// When a decision's transition fired, which is earlier in the middle of a sequence.
    pub fn firing(&self, decision: &Decision) -> Moment {
        let earlier =
            &self.decisions[..self.decisions.partition_point(|it| it.tick <= decision.tick)];
        let first = earlier.iter().rfind(|it| it.who == decision.who && !it.before.in_sequence());
        self.moment(first.unwrap_or(decision))
    }

    pub fn moment(&self, decision: &Decision) -> Moment {
        let Decision { who, tick, at, facing, before, .. } = *decision;
        let mut then = self.matchup.clone().within(tick).watch(self.seed, false, |_| true).game;
        then.proceed();
        let actors = then.actors();
        let is_haunted = |cell| actors.iter().any(|it| it.id.side == Side::Ghost && it.pos == cell);
        Moment {
            who,
            tick,
            at,
            state: self.state_name(decision.script, before.state()).to_owned(),
            line: self.line(decision),
            around: around(at, facing).map(|it| if is_haunted(it) { 'G' } else { sign(&then, it) }),
        }
    }
}

impl Decision {
    /// Whether it has an action, which fails.
    pub fn fails(&self) -> bool {
        matches!(self.trouble, Some(Idleness::Failing(_)))
    }
}
