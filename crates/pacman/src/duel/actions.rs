//! Walking, gathering, robbing and shielding.

use popwizz_gal::{Heading, Headings, Verb};

use super::Duel;
use super::arena::{holds, index};
use crate::actor::{Activity, Idleness, TeamSide};
use crate::pos::{Pos, Route};
use crate::time::Tick;
use crate::turn::context::Context;
use crate::turn::event::EventKind;

impl Duel {
    #[inline]
    pub(super) fn step(&mut self, index_of_bot: usize, heading: Heading, context: &mut Context) {
        let (bot, cells) = (&mut self.bots[index_of_bot], &mut self.arena.cells);
        let (id, team, to) = (bot.actor.id, bot.actor.team, bot.actor.pos.next(heading));
        if cells[index(to)] & holds::SOLID != 0 {
            bot.actor.facing = heading;
            return bot.actor.falter(Idleness::Failing(Verb::Move), context.now);
        }
        let ticks = match bot.load {
            _ if bot.is_shielded => context.rules.shielded_step,
            0 => context.rules.empty_step,
            _ => context.rules.laden_step,
        };
        cells[bot.actor.place()] &= !holds::ANY_BOT;
        bot.actor.set_off(Activity::Walking, heading, context.now, ticks);
        bot.actor.cross((to, index(to)), context.now);
        context.emit(EventKind::Step, id, to);
        if cells[index(to)] & holds::PACGUM != 0 && bot.load < context.rules.bag {
            cells[index(to)] &= !holds::PACGUM;
            bot.load += 1;
            context.emit(EventKind::Pacgum, id, to);
        }
        if bot.load > 0 && to.distance(self.arena.homes[team as usize]) <= context.rules.home_range
        {
            self.scores[team as usize] += bot.load;
            context.tally.score += u64::from(if team == TeamSide::First { bot.load } else { 0 });
            context.tell(EventKind::Scored, id, to, bot.load);
            bot.actor.pacgums += bot.load;
            (bot.load, bot.is_shielded) = (0, false);
        }
        self.mark(index_of_bot);
    }

    pub(super) fn raise_shield(&mut self, bot: usize, context: &mut Context) {
        let bot = &mut self.bots[bot];
        bot.actor.stay(Activity::Standing, context.now, context.rules.gesture_time);
        if !std::mem::replace(&mut bot.is_shielded, true) {
            context.emit(EventKind::Shielded, bot.actor.id, bot.actor.pos);
        }
    }

    /// The index of the bot on that cell, if it plays against that team.
    pub(super) fn rival_at(&self, pos: Pos, team: TeamSide) -> Option<usize> {
        self.bots.iter().position(|bot| bot.actor.pos == pos && bot.actor.team != team)
    }

    pub(super) fn hit(&mut self, robber: usize, heading: Heading, context: &mut Context) {
        let actor = &mut self.bots[robber].actor;
        actor.facing = heading;
        actor.stay(Activity::Working, context.now, context.rules.gesture_time);
        let (ahead, team) = (actor.pos.next(heading), actor.team);
        let Some(victim) = self.rival_at(ahead, team) else { return };
        if self.bots[victim].is_shielded {
            return self.parry(victim, robber, context);
        }
        let taken = self.take_load(robber, victim, context.rules.bag);
        if taken > 0 || self.bots[victim].victim.is_some() {
            context.tell(EventKind::Robbed, self.bots[victim].actor.id, ahead, taken);
            self.bots[robber].actor.achieve(context.now);
            self.break_spell_of(victim, context);
            self.stun(victim, robber, context.now + context.rules.robbed_stun);
        }
    }

    pub(super) fn parry(&mut self, defender: usize, attacker: usize, context: &mut Context) {
        let (taken, actor) =
            (self.take_load(defender, attacker, context.rules.bag), &self.bots[attacker].actor);
        context.tell(EventKind::Parried, actor.id, actor.pos, taken);
        self.stun(attacker, defender, context.now + context.rules.parried_stun);
    }

    /// Gives how many pacgums changed bags.
    fn take_load(&mut self, taker: usize, giver: usize, bag: u32) -> u32 {
        let taken = self.bots[giver].load.min(bag - self.bots[taker].load);
        self.bots[giver].load -= taken;
        self.bots[taker].load += taken;
        self.mark(giver);
        self.mark(taker);
        taken
    }

    fn stun(&mut self, bot: usize, by: usize, until: Tick) {
        self.strike(bot, by);
        let bot = &mut self.bots[bot];
        bot.stunned_until = bot.stunned_until.max(until);
        bot.actor.wake = bot.actor.wake.max(bot.stunned_until);
        // Its automaton is not to blame for that time.
        bot.actor.achieve(bot.stunned_until);
    }

    /// Makes `Struck` true, towards another bot.
    pub(super) fn strike(&mut self, bot: usize, by: usize) {
        let (from, to) = (self.bots[bot].actor.pos, self.bots[by].actor.pos);
        let (sides, bot) =
            (Route::straight(to.x - from.x, to.y - from.y).steps(), &mut self.bots[bot]);
        bot.struck = Headings::from_bits(bot.struck.bits() | sides.bits());
        bot.struck_from = to;
    }
}
