//! One decision: an actor's automaton, shown the world through a phase's senses.

mod effects;
mod lint;
pub mod meter;
pub mod role;
pub mod senses;
pub mod thought;
#[cfg(test)]
pub mod twins;

use popwizz_gal::{
    Action, Category, Cursor, Decision, Direction, Heading, Headings, Key, Verb, World,
};

use crate::actor::keys::Keys;
use crate::actor::{Activity, Actor, Idleness};
use crate::pos::{Route, headings_where};
use crate::time::Tick;
use crate::turn::context::Context;
use meter::Tests;
use role::{Effect, Feature};
use senses::Senses;
use thought::{Glances, Reasoning, Thought};

/// The world of GAL, for one decision. With `TRACED` it also notes where it looks.
struct Viewpoint<'a, S, const TRACED: bool> {
    senses: S,
    facing: Heading,
    has_power: bool,
    keys: Keys,
    asked_keys: bool,
    /// However many times an automaton asks, each search is made once.
    routes: Option<[Route; Feature::COUNT]>,
    glances: Option<&'a mut Glances>,
}

impl<'a, S: Senses, const TRACED: bool> Viewpoint<'a, S, TRACED> {
    #[inline(always)]
    fn new(
        mut senses: S,
        has_keys: bool,
        context: &mut Context,
        glances: Option<&'a mut Glances>,
    ) -> Self {
        Self {
            facing: senses.facing(),
            has_power: senses.has_power(context.now),
            senses,
            keys: if has_keys { context.keypad.take() } else { Keys::NONE },
            asked_keys: false,
            routes: None,
            glances,
        }
    }

    #[inline(never)]
    fn seek(&mut self, feature: Feature) -> Route {
        let route = &mut self.routes.get_or_insert([Route::UNKNOWN; _])[feature as usize];
        if *route == Route::UNKNOWN {
            *route = self.senses.nearest(feature);
        }
        *route
    }

    /// Moves the actor's cursor and starts its action. Gives when the actor wakes.
    #[inline(always)]
    fn settle(
        &mut self,
        decision: Decision,
        cursor: Cursor,
        has_keys: bool,
        context: &mut Context,
    ) -> Tick {
        let now = context.now;
        if has_keys && self.asked_keys {
            context.keypad.heeded = true;
        }
        // Most actions are a plain step or a wait, which need none of `attempt`'s checks.
        if let Decision::Act(Action {
            verb,
            direction: direction @ Direction::Towards(heading),
            category: None,
            ..
        }) = decision
        {
            let started = match self.senses.effect(verb) {
                Effect::Step => effects::walk(&mut self.senses, heading, context),
                Effect::Wait => Some(effects::wait(&mut self.senses, direction, context)),
                _ => None,
            };
            if let Some(actor) = started {
                actor.cursor = cursor;
                return actor.wake;
            }
        }
        self.senses.actor().cursor = cursor;
        match decision {
            Decision::Act(action) => {
                self.attempt(action.verb, action.direction, action.category, context)
            }
            Decision::Stuck => self.senses.actor().falter(Idleness::NoTrueCondition, now),
            Decision::End => self.senses.end(context),
            Decision::Pass => self.senses.actor().stay(Activity::Standing, now, 1),
        }
        self.senses.actor().wake
    }

    /// It takes an action in pieces, which lets the compiler see through the common ones.
    #[inline(never)]
    fn attempt(
        &mut self,
        verb: Verb,
        direction: Direction,
        category: Option<Category>,
        context: &mut Context,
    ) {
        self.senses.tries(verb);
        let is_doomed = matches!(direction, Direction::Diagonal(..))
            || category.is_some_and(|category| !self.cell(direction, category, 1));
        if is_doomed || !effects::start(&mut self.senses, verb, direction, context) {
            self.senses.actor().falter(Idleness::Failing(verb), context.now);
        }
    }

    /// `Cell`, one cell at a time.
    #[inline(never)]
    fn look(&mut self, direction: Direction, feature: Feature, range: u32) -> bool {
        let mut left =
            if direction == Direction::Here { 1 } else { range.min(self.senses.reach()) };
        let mut cell = self.senses.actor().pos;
        loop {
            cell = self.senses.shifted(cell, direction.offset());
            let found = self.senses.has(cell, feature);
            if TRACED && let Some(glances) = &mut self.glances {
                glances.looked_at.push((cell, found));
            }
            if found || left <= 1 || self.senses.has(cell, S::OPAQUE) {
                return found;
            }
            left -= 1;
        }
    }
}

impl<S: Senses, const TRACED: bool> World for Viewpoint<'_, S, TRACED> {
    #[inline]
    fn facing(&self) -> Heading {
        self.facing
    }

    #[inline(always)]
    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool {
        let Some(feature) = self.senses.feature(category) else { return false };
        match direction {
            Direction::Here if !TRACED => self.senses.here(feature),
            Direction::Towards(_) if !TRACED && !self.senses.may_be_in_line(feature, range) => {
                false
            }
            _ => self.look(direction, feature, range),
        }
    }

    #[inline(always)]
    fn cells_around(&mut self, category: Category, range: u32) -> Headings {
        let Some(feature) = self.senses.feature(category) else { return Headings::NONE };
        if !TRACED && range == 1 {
            self.senses.around(feature)
        } else if TRACED || self.senses.may_be_in_line(feature, range) {
            headings_where(|heading| self.look(Direction::Towards(heading), feature, range))
        } else {
            Headings::NONE
        }
    }

    #[inline(always)]
    fn closest(&mut self, category: Category, within: Option<u32>) -> Headings {
        let Some(feature) = self.senses.feature(category) else { return Headings::NONE };
        let route = self.senses.nearest_at_once(feature).unwrap_or_else(|| self.seek(feature));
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
        self.has_power
    }

    #[inline]
    fn got_stuff(&mut self) -> bool {
        self.senses.has_stuff()
    }

    fn struck(&mut self) -> Headings {
        self.senses.struck()
    }

    #[inline]
    fn draw(&mut self, below: u32) -> u32 {
        self.senses.actor().dice.below(below)
    }
}

/// Makes a huge automaton think before it decides, so that it slows itself and not the game.
#[cold]
fn ponders(actor: &mut Actor, context: &Context) -> bool {
    let ticks = context.setup.script(actor.script).thinking_ticks();
    if ticks == 0 {
        return false;
    }
    actor.pondered = !actor.pondered;
    if actor.pondered {
        actor.stay(Activity::Standing, context.now, ticks);
    }
    actor.pondered
}

/// Takes an actor's next transition, and starts its action. Gives when the actor wakes.
#[inline(always)]
pub(crate) fn decide<S: Senses>(
    senses: impl FnOnce() -> S,
    has_keys: bool,
    context: &mut Context,
) -> Tick {
    if context.log.keeps_thoughts {
        return decide_aloud(senses(), has_keys, context);
    }
    let mut senses = senses();
    let actor = senses.actor();
    let (script, cursor) = (context.setup.script(actor.script), actor.cursor);
    let automaton = match script.charted() {
        Some(automaton) => automaton,
        None if ponders(actor, context) => return actor.wake,
        None => script.chart(),
    };
    let mut view = Viewpoint::<_, false>::new(senses, has_keys, context, None);
    automaton.decide_then(
        cursor,
        &mut view,
        #[inline(always)]
        |decision, cursor, view| view.settle(decision, cursor, has_keys, context),
    )
}

#[cold]
#[inline(never)]
fn decide_aloud(mut senses: impl Senses, has_keys: bool, context: &mut Context) -> Tick {
    if ponders(senses.actor(), context) {
        return senses.actor().wake;
    }
    if context.log.meter.is_some() {
        return decide_metered(senses, has_keys, context);
    }
    let (mut reasoning, mut glances) = (Reasoning::default(), Glances::default());
    let mut view = Viewpoint::<_, true>::new(senses, has_keys, context, Some(&mut glances));
    let Actor { id: who, pos: at, facing, script, cursor: before, .. } = *view.senses.actor();
    let (automaton, mut after) = (context.setup.script(script).automaton(), before);
    let decision = automaton.decide_observed(&mut after, &mut view, &mut reasoning);
    let wake = view.settle(decision, after, has_keys, context);
    let trouble = view.senses.actor().trouble(context.now);
    context.log.thoughts.push(Thought {
        tick: context.now,
        who,
        at,
        facing,
        trouble,
        script,
        before,
        after,
        tried: reasoning.tried,
        tested: reasoning.tested,
        looked_at: glances.looked_at,
        targets: glances.targets,
        action: if let Decision::Act(action) = decision { Some(action) } else { None },
    });
    wake
}

fn decide_metered(senses: impl Senses, has_keys: bool, context: &mut Context) -> Tick {
    let mut view = Viewpoint::<_, true>::new(senses, has_keys, context, None);
    let Actor { team, script, mut cursor, .. } = *view.senses.actor();
    let (automaton, mut tests) = (context.setup.script(script).automaton(), Tests(0));
    let decision = automaton.decide_observed(&mut cursor, &mut view, &mut tests);
    if let Some(meter) = &mut context.log.meter {
        meter.charge(team, tests);
    }
    view.settle(decision, cursor, has_keys, context)
}
