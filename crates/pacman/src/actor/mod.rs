//! What PacMan, ghosts and bots have in common: a cell, an automaton and an action under way.

pub mod dice;
pub mod keys;

use std::fmt;

use popwizz_gal::{Cursor, Direction, Heading, Verb};
use serde::{Serialize, Serializer};

use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::script::ScriptId;
use crate::time::{TICKS_PER_SECOND, Tick};
use dice::Dice;

/// The kinds of actor, in the order in which they play within a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Side {
    PacMan,
    Bot,
    Ghost,
}

/// Who an actor plays for. Outside a duel, the ghosts are the second team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum TeamSide {
    First,
    Second,
}

impl TeamSide {
    /// In order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The one that it plays against.
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// An actor's name within a phase: `pacman`, `bot1`, `ghost1`…
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ActorId {
    /// Its kind.
    pub side: Side,
    /// From 1; 0 for PacMan.
    pub number: u32,
}

impl ActorId {
    /// PacMan.
    pub const PACMAN: Self = Self { side: Side::PacMan, number: 0 };

    /// The bot of that number.
    pub const fn bot(number: u32) -> Self {
        Self { side: Side::Bot, number }
    }

    /// The ghost of that number.
    pub const fn ghost(number: u32) -> Self {
        Self { side: Side::Ghost, number }
    }
}

impl fmt::Display for ActorId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.side {
            Side::PacMan => write!(out, "pacman"),
            Side::Bot => write!(out, "bot{}", self.number),
            Side::Ghost => write!(out, "ghost{}", self.number),
        }
    }
}

impl Serialize for ActorId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What an actor is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Activity {
    Standing,
    Walking,
    Dashing,
    Jumping,
    Climbing,
    /// Ready to paralyse a ghost that comes near, or holding a rival under a spell.
    Guarding,
    Hiding,
    /// Breaking, laying, pushing, picking, dropping or casting.
    Working,
}

/// Where a move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Crossing {
    None,
    Ahead,
    Done,
    Blocked,
}

/// Why an actor has long done nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idleness {
    /// No condition of its state is true.
    NoTrueCondition,
    /// This action keeps failing.
    Failing(Verb),
    /// It is in a hole.
    InHole,
    /// It only waits, turns, or does what has no effect here.
    Waiting,
}

/// PacMan, a ghost or a bot.
#[derive(Clone, Debug)]
pub struct Actor {
    /// Its name.
    pub id: ActorId,
    /// Who it plays for now.
    pub team: TeamSide,
    /// Its cell.
    pub pos: Pos,
    /// The way it faces.
    pub facing: Heading,
    /// The automaton that it runs now.
    pub script: ScriptId,
    /// Where it is in that automaton.
    pub cursor: Cursor,
    /// The pacgums that it took in this phase.
    pub pacgums: u32,
    /// The points that it made in this bonus phase.
    pub points: u32,
    /// What it is busy with.
    pub activity: Activity,
    /// Whether it has fallen in a hole.
    pub in_hole: bool,
    place: u32,
    /// When it next needs the engine: to change cell, or to decide.
    pub(crate) wake: Tick,
    pub(crate) dice: Dice,
    pub(crate) pondered: bool,
    crossing: Crossing,
    action_ends: Tick,
    action_lasts: u32,
    power_returns: Tick,
    recharge_lasts: u32,
    last_achievement: Tick,
    last_trouble: (Idleness, Tick),
}

impl Actor {
    /// How long an actor does nothing before it is called idle.
    const PATIENCE: u32 = 2 * TICKS_PER_SECOND;

    pub(crate) fn new(
        id: ActorId,
        (pos, place): (Pos, usize),
        script: ScriptId,
        dice: Dice,
        setup: &Setup,
        now: Tick,
    ) -> Self {
        Self {
            id,
            team: if id.side == Side::Ghost { TeamSide::Second } else { TeamSide::First },
            pos,
            facing: Heading::East,
            script,
            cursor: setup.script(script).automaton().start(),
            pacgums: 0,
            points: 0,
            activity: Activity::Standing,
            in_hole: false,
            place: place as u32,
            wake: now,
            dice,
            pondered: false,
            crossing: Crossing::None,
            action_ends: now,
            action_lasts: 1,
            power_returns: 0,
            recharge_lasts: 1,
            last_achievement: now,
            last_trouble: (Idleness::Waiting, now),
        }
    }

    /// As new, at `start`, but with its dice and its pacgums.
    pub(crate) fn restart(
        &mut self,
        start: (Pos, usize),
        script: ScriptId,
        setup: &Setup,
        now: Tick,
    ) {
        let fresh = Self::new(self.id, start, script, self.dice.clone(), setup, now);
        *self = Self { pacgums: self.pacgums, ..fresh };
    }

    /// Where its phase keeps its cell: the index of its square, or of its district.
    #[inline(always)]
    pub(crate) fn place(&self) -> usize {
        self.place as usize
    }

    pub(crate) fn run(&mut self, script: ScriptId, setup: &Setup) {
        self.script = script;
        self.cursor = setup.script(script).automaton().start();
    }

    /// Stays on its cell for `ticks`, dropping any move under way.
    #[inline]
    pub(crate) fn stay(&mut self, activity: Activity, now: Tick, ticks: u32) {
        self.activity = activity;
        self.crossing = Crossing::None;
        self.action_lasts = ticks;
        self.action_ends = now + ticks;
        self.wake = self.action_ends;
    }

    /// Starts a move, whose cell changes halfway through.
    #[inline]
    pub(crate) fn set_off(&mut self, activity: Activity, heading: Heading, now: Tick, ticks: u32) {
        self.stay(activity, now, ticks);
        self.facing = heading;
        self.crossing = Crossing::Ahead;
        self.wake = now + ticks / 2;
    }

    /// Starts an action that changes the world from where it stands.
    pub(crate) fn work(&mut self, activity: Activity, direction: Direction, now: Tick, ticks: u32) {
        self.face(direction);
        self.stay(activity, now, ticks);
        self.achieve(self.action_ends);
    }

    #[inline]
    pub(crate) fn face(&mut self, direction: Direction) {
        if let Direction::Towards(heading) = direction {
            self.facing = heading;
        }
    }

    /// Loses a tick.
    #[inline]
    pub(crate) fn falter(&mut self, trouble: Idleness, now: Tick) {
        self.stay(Activity::Standing, now, 1);
        self.last_trouble = (trouble, now);
    }

    /// Why it has lost that tick, if it has.
    pub(crate) fn trouble(&self, now: Tick) -> Option<Idleness> {
        let (trouble, tick) = self.last_trouble;
        let has_faltered = tick == now && trouble != Idleness::Waiting;
        has_faltered.then_some(if self.in_hole { Idleness::InHole } else { trouble })
    }

    #[inline]
    pub(crate) fn achieve(&mut self, now: Tick) {
        self.last_achievement = now;
    }

    #[inline]
    pub(crate) fn is_about_to_cross(&self) -> bool {
        self.crossing == Crossing::Ahead
    }

    /// The middle of a move: its cell becomes `to`.
    #[inline]
    pub(crate) fn cross(&mut self, (to, place): (Pos, usize), now: Tick) {
        (self.pos, self.place) = (to, place as u32);
        self.crossing = Crossing::Done;
        self.wake = self.action_ends;
        self.achieve(now);
    }

    /// The middle of a move whose way has been blocked since it began.
    pub(crate) fn bounce(&mut self) {
        self.crossing = Crossing::Blocked;
        self.wake = self.action_ends;
    }

    pub(crate) fn can_turn_back(&self, now: Tick) -> bool {
        self.activity == Activity::Walking
            && now < self.action_ends
            && self.crossing != Crossing::Blocked
            && !self.in_hole
    }

    /// Retraces the step under way, in the time that it has taken so far.
    pub(crate) fn turn_back(&mut self, now: Tick) {
        let left = self.action_ends - now;
        self.facing = self.facing.opposite();
        self.action_ends = now + self.action_lasts - left;
        if self.crossing == Crossing::Ahead {
            self.crossing = Crossing::Done;
            self.wake = self.action_ends;
        } else {
            self.crossing = Crossing::Ahead;
            self.wake = now + (self.action_lasts / 2).saturating_sub(left);
        }
    }

    /// The tick of its next decision, unless something interrupts it.
    pub(crate) fn next_decision(&self) -> Tick {
        if self.is_about_to_cross() { self.action_ends } else { self.wake }
    }

    /// Whether it has power.
    #[inline]
    pub fn has_power(&self, now: Tick) -> bool {
        self.power_returns <= now
    }

    /// Loses its power until `recharge` ticks after the start of its action.
    pub(crate) fn spend_power(&mut self, recharge: u32) {
        self.power_returns = self.action_ends - self.action_lasts + recharge;
        self.recharge_lasts = recharge.max(1);
    }

    /// Recharges three times as fast during its action.
    pub(crate) fn recharge(&mut self) {
        self.power_returns = self.power_returns.saturating_sub(2 * self.action_lasts);
    }

    /// How full its power gauge is, from 0 to 1.
    pub fn charge(&self, now: Tick) -> f32 {
        1.0 - (self.power_returns.saturating_sub(now) as f32 / self.recharge_lasts as f32).min(1.0)
    }

    /// How far through its action it is, from 0 to 1, at a `fraction` of a tick after `tick`.
    pub fn progress(&self, tick: Tick, fraction: f32) -> f32 {
        let left = self.action_ends.saturating_sub(tick) as f32 - fraction;
        (1.0 - left / self.action_lasts as f32).clamp(0.0, 1.0)
    }

    /// Where to draw it, in cells from the centre of its own, at a `fraction` after `tick`.
    pub fn offset(&self, tick: Tick, fraction: f32) -> (f32, f32) {
        let progress = self.progress(tick, fraction);
        let along = match self.crossing {
            Crossing::None => 0.0,
            Crossing::Ahead => progress,
            Crossing::Done => progress - 1.0,
            Crossing::Blocked => progress.min(1.0 - progress),
        };
        let length = if self.activity == Activity::Jumping { 2.0 } else { 1.0 };
        let (dx, dy) = self.facing.offset();
        (dx as f32 * along * length, dy as f32 * along * length)
    }

    /// Why it has long done nothing, and since when, if it has.
    pub fn idleness(&self, now: Tick) -> Option<(Idleness, Tick)> {
        // An actor that is asleep, paralysed or in a long action is not at fault.
        let until = now.min(self.action_ends.saturating_sub(self.action_lasts));
        let reason = match self.last_trouble {
            _ if self.in_hole => Idleness::InHole,
            (trouble, tick) if until.saturating_sub(tick) < Self::PATIENCE => trouble,
            _ => Idleness::Waiting,
        };
        (until.saturating_sub(self.last_achievement) >= Self::PATIENCE)
            .then_some((reason, self.last_achievement))
    }
}
