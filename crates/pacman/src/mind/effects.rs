//! The effects that both phases share. Which verb has which is for `role.rs` to say.

use popwizz_gal::{Direction, Heading, Verb};

use super::role::{Effect, Feature};
use super::senses::Senses;
use crate::actor::{Activity, Actor};
use crate::turn::context::Context;

/// Starts an action. False if it fails.
#[inline(always)]
pub(super) fn start(
    senses: &mut impl Senses,
    verb: Verb,
    direction: Direction,
    context: &mut Context,
) -> bool {
    let effect = match (senses.effect(verb), direction) {
        (Effect::Step, Direction::Here) => Effect::Wait,
        (effect, _) => effect,
    };
    match (effect, direction) {
        _ if !senses.is_able(effect) => return false,
        (Effect::Step, Direction::Towards(heading)) => {
            return walk(senses, heading, context).is_some();
        }
        (Effect::Hit, Direction::Towards(heading)) => {
            return senses.around(Feature::Adversary).contains(heading)
                && walk(senses, heading, context).is_some();
        }
        (Effect::Step | Effect::Hit | Effect::Refused, _) => return false,
        (Effect::Special(special), _) => return senses.use_special(special, direction, context),
        (Effect::End, _) => senses.end(context),
        (Effect::Turn, _) => {
            wait(senses, direction, context).stay(Activity::Standing, context.now, 1)
        }
        (Effect::Wait, _) => _ = wait(senses, direction, context),
        (Effect::Recharge, _) => wait(senses, direction, context).recharge(),
        (Effect::Nothing, _) => _ = wait(senses, Direction::Here, context),
    }
    true
}

/// Gives the actor, if it could set off.
#[inline(always)]
pub(super) fn walk<'a>(
    senses: &'a mut impl Senses,
    heading: Heading,
    context: &Context,
) -> Option<&'a mut Actor> {
    if !senses.can_walk(heading) {
        return None;
    }
    let (actor, ticks) = senses.pace(context.rules);
    actor.set_off(Activity::Walking, heading, context.now, ticks);
    Some(actor)
}

/// Stands for the time of a step.
#[inline(always)]
pub(super) fn wait<'a>(
    senses: &'a mut impl Senses,
    direction: Direction,
    context: &Context,
) -> &'a mut Actor {
    let (actor, ticks) = senses.pace(context.rules);
    actor.face(direction);
    actor.stay(Activity::Standing, context.now, ticks);
    actor
}
