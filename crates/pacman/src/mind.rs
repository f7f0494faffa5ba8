//! One decision: an actor's automaton, shown the world through a phase's senses.

use popwizz_gal::{
    Action, Category, Cursor, Decision, Direction, Heading, Headings, Key, Observer, Span,
    TransitionId, World,
};

use crate::dice::Dice;
use crate::moment::Moment;
use crate::pos::{Route, headings_where};
use crate::role::{Effect, Feature};
use crate::{Activity, Actor, ActorId, Idleness, Keys, Pos, ScriptId, Tick};

/// What one actor can perceive of a phase.
pub(crate) trait Senses {
    fn feature(category: Category) -> Option<Feature>;
    /// The cell at an offset from another.
    fn shifted(&self, from: Pos, offset: (i32, i32)) -> Pos;
    /// How far a look along a line can go.
    fn reach(&self) -> u32;
    fn has(&mut self, cell: Pos, feature: Feature) -> bool;
    /// The adjacent cells that have the feature.
    fn around(&mut self, feature: Feature) -> Headings;
    fn nearest(&mut self, feature: Feature) -> Route;
    /// The same answer as `nearest` by plain search, with one of the cells found.
    fn search(&mut self, feature: Feature) -> (Route, Pos);
    fn holds_bot(&self) -> bool;
}

/// How a decision was reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    /// When.
    pub tick: Tick,
    /// Who decided.
    pub who: ActorId,
    /// With which automaton.
    pub script: ScriptId,
    /// Where it was in the automaton before.
    pub before: Cursor,
    /// Where it was afterwards.
    pub after: Cursor,
    /// The transitions tried, in order, and whether each held.
    pub tried: Vec<(TransitionId, bool)>,
    /// The conditions evaluated, and whether each held.
    pub tested: Vec<(Span, bool)>,
    /// The cells that `Cell` looked at, and whether each had what was sought.
    pub looked_at: Vec<(Pos, bool)>,
    /// What `Closest` found.
    pub targets: Vec<Pos>,
    /// The action chosen.
    pub action: Option<Action>,
}

impl Thought {
    /// The transition taken. There is none if no condition held, or in the middle of a sequence.
    pub fn taken(&self) -> Option<TransitionId> {
        self.tried.last().filter(|(_, held)| *held).map(|&(transition, _)| transition)
    }
}

#[derive(Default)]
struct Reasoning {
    tried: Vec<(TransitionId, bool)>,
    tested: Vec<(Span, bool)>,
}

impl Observer for Reasoning {
    fn tested(&mut self, call: Span, holds: bool) {
        self.tested.push((call, holds));
    }

    fn tried(&mut self, transition: TransitionId, holds: bool) {
        self.tried.push((transition, holds));
    }
}

/// The world of GAL, for one decision. With `TRACED` it also notes where it looks.
struct Viewpoint<'a, S, const TRACED: bool> {
    senses: &'a mut S,
    actor: &'a Actor,
    now: Tick,
    dice: &'a mut Dice,
    keys: Keys,
    asked_keys: bool,
    /// However many times an automaton asks, each search is made once.
    routes: [Option<Route>; Feature::COUNT],
    glances: Option<&'a mut Glances>,
}

#[derive(Default)]
struct Glances {
    looked_at: Vec<(Pos, bool)>,
    targets: Vec<Pos>,
}

impl<S: Senses, const TRACED: bool> World for Viewpoint<'_, S, TRACED> {
    #[inline]
    fn facing(&self) -> Heading {
        self.actor.facing
    }

    #[inline]
    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool {
        let Some(feature) = S::feature(category) else { return false };
        let mut left =
            if direction == Direction::Here { 1 } else { range.min(self.senses.reach()) };
        let mut cell = self.actor.pos;
        loop {
            cell = self.senses.shifted(cell, direction.offset());
            let found = self.senses.has(cell, feature);
            if TRACED && let Some(glances) = &mut self.glances {
                glances.looked_at.push((cell, found));
            }
            if found || left <= 1 || self.senses.has(cell, Feature::Obstacle) {
                return found;
            }
            left -= 1;
        }
    }

    #[inline]
    fn cells_around(&mut self, category: Category, range: u32) -> Headings {
        if TRACED || range > 1 {
            let look = |heading| self.cell(Direction::Towards(heading), category, range);
            return headings_where(look);
        }
        S::feature(category).map_or(Headings::NONE, |feature| self.senses.around(feature))
    }

    #[inline]
    fn closest(&mut self, category: Category, within: Option<u32>) -> Headings {
        let Some(feature) = S::feature(category) else { return Headings::NONE };
        let route =
            *self.routes[feature as usize].get_or_insert_with(|| self.senses.nearest(feature));
        let steps = route.steps_within(within);
        if TRACED
            && !steps.is_empty()
            && let Some(glances) = &mut self.glances
        {
            glances.targets.push(self.senses.search(feature).1);
        }
        steps
    }

    #[inline]
    fn key(&mut self, key: Key) -> bool {
        self.asked_keys = true;
        self.keys.intersects(Keys::of(key))
    }

    #[inline]
    fn got_power(&mut self) -> bool {
        self.actor.has_power(self.now)
    }

    #[inline]
    fn got_stuff(&mut self) -> bool {
        self.senses.holds_bot()
    }

    #[inline]
    fn draw(&mut self, below: u32) -> u32 {
        self.dice.below(below)
    }
}

/// A decision, before it is written back into the actor that the senses were borrowing.
pub(crate) struct Choice {
    cursor: Cursor,
    dice: Dice,
    decision: Decision,
    /// The action is diagonal, or names a category that is not there.
    doomed: bool,
}

/// What is left for the phase to do after a decision.
pub(crate) enum Intent {
    Act(Action),
    End,
    Nothing,
}

/// Makes a huge automaton think before it decides, so that it slows itself and not the game.
#[inline]
pub(crate) fn ponders(actor: &mut Actor, moment: &Moment) -> bool {
    let ticks = moment.setup.script(actor.script).thinking_ticks();
    if ticks == 0 {
        return false;
    }
    actor.pondered = !actor.pondered;
    if actor.pondered {
        actor.stay(Activity::Standing, moment.now, ticks);
    }
    actor.pondered
}

#[inline]
pub(crate) fn choose(
    actor: &Actor,
    senses: &mut impl Senses,
    has_keys: bool,
    moment: &mut Moment,
) -> Choice {
    if moment.log.keeps_thoughts {
        return choose_aloud(actor, senses, has_keys, moment);
    }
    decide::<_, false>(actor, senses, has_keys, moment, &mut (), None)
}

#[cold]
fn choose_aloud(
    actor: &Actor,
    senses: &mut impl Senses,
    has_keys: bool,
    moment: &mut Moment,
) -> Choice {
    let (mut reasoning, mut glances) = (Reasoning::default(), Glances::default());
    let choice =
        decide::<_, true>(actor, senses, has_keys, moment, &mut reasoning, Some(&mut glances));
    moment.log.thoughts.push(Thought {
        tick: moment.now,
        who: actor.id,
        script: actor.script,
        before: actor.cursor,
        after: choice.cursor,
        tried: reasoning.tried,
        tested: reasoning.tested,
        looked_at: glances.looked_at,
        targets: glances.targets,
        action: if let Decision::Act(action) = choice.decision { Some(action) } else { None },
    });
    choice
}

#[inline]
fn decide<S: Senses, const TRACED: bool>(
    actor: &Actor,
    senses: &mut S,
    has_keys: bool,
    moment: &mut Moment,
    observer: &mut impl Observer,
    glances: Option<&mut Glances>,
) -> Choice {
    let (mut cursor, mut dice) = (actor.cursor, actor.dice.clone());
    let mut view = Viewpoint::<S, TRACED> {
        senses,
        actor,
        now: moment.now,
        dice: &mut dice,
        keys: if has_keys { moment.keypad.take() } else { Keys::NONE },
        asked_keys: false,
        routes: [None; Feature::COUNT],
        glances,
    };
    let automaton = moment.setup.script(actor.script).automaton();
    let decision = automaton.decide_observed(&mut cursor, &mut view, observer);
    let doomed = match decision {
        Decision::Act(Action { direction: Direction::Diagonal(..), .. }) => true,
        Decision::Act(Action { direction, category: Some(category), .. }) => {
            !view.cell(direction, category, 1)
        }
        _ => false,
    };
    moment.keypad.heeded |= has_keys && view.asked_keys;
    Choice { cursor, dice, decision, doomed }
}

impl Choice {
    #[inline]
    pub fn commit(self, actor: &mut Actor, now: Tick) -> Intent {
        actor.cursor = self.cursor;
        actor.dice = self.dice;
        match self.decision {
            Decision::Act(action) if !self.doomed => return Intent::Act(action),
            Decision::End => return Intent::End,
            Decision::Act(action) => actor.falter(Idleness::Failing(action.verb), now),
            Decision::Stuck => actor.falter(Idleness::NoTrueCondition, now),
            Decision::Pass => actor.stay(Activity::Standing, now, 1),
        }
        Intent::Nothing
    }
}

/// The actions that leave an actor where it is, the same in both phases.
pub(crate) fn stand<Special>(
    actor: &mut Actor,
    effect: &Effect<Special>,
    direction: Direction,
    step: u32,
    now: Tick,
) {
    let ticks = if matches!(effect, Effect::Turn) { 1 } else { step };
    actor.stay(Activity::Standing, now, ticks);
    match effect {
        Effect::Nothing => return,
        Effect::Recharge => actor.recharge(step),
        _ => {}
    }
    actor.face(direction);
}
