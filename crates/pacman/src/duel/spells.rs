//! Spells: a rival changes sides and runs the caster's automaton, while the caster stands still.

use popwizz_gal::{Cursor, Direction, Heading};

use super::arena::{SIGHT, holds, index};
use super::{BEAT, Duel};
use crate::actor::Activity;
use crate::setup::script::ScriptId;
use crate::time::Tick;
use crate::turn::context::Context;
use crate::turn::event::EventKind;

/// The spell that a bot is under.
#[derive(Clone, Debug)]
pub struct Bewitchment {
    /// The caster's index among the bots.
    pub caster: usize,
    pub(super) ends: Tick,
    /// What the bot goes back to.
    pub(super) script: ScriptId,
    pub(super) cursor: Cursor,
}

impl Duel {
    pub(super) fn cast(
        &mut self,
        caster: usize,
        heading: Heading,
        spell: ScriptId,
        context: &mut Context,
    ) {
        let (actor, now) = (&mut self.bots[caster].actor, context.now);
        actor.work(Activity::Working, Direction::Towards(heading), now, context.rules.gesture_time);
        actor.spend_power(context.rules.duel_spell_recharge);
        context.emit(EventKind::Cast, actor.id, actor.pos);
        let (team, next) = (actor.team, |pos: &crate::Pos| Some(pos.next(heading)));
        let mut line = std::iter::successors(next(&actor.pos), next).take(SIGHT as usize);
        let reached = line.find(|&pos| self.arena.cells[index(pos)] & holds::SOLID != 0);
        let Some(victim) = reached.and_then(|pos| self.rival_at(pos, team)) else { return };
        if self.bots[victim].is_shielded {
            return self.parry(victim, caster, context);
        }
        if self.bots[victim].bewitchment.is_some() {
            return;
        }
        self.break_spell_of(victim, context);
        let lasts = context.rules.duel_spell_time;
        self.bots[caster].victim = Some(victim);
        self.bots[caster].actor.work(Activity::Guarding, Direction::Here, now, lasts + BEAT);
        let bot = &mut self.bots[victim];
        let (script, cursor) = (bot.actor.script, bot.actor.cursor);
        bot.bewitchment = Some(Bewitchment { caster, ends: now + lasts, script, cursor });
        bot.actor.team = team;
        bot.actor.run(spell, context.setup);
        context.emit(EventKind::Bewitched, bot.actor.id, bot.actor.pos);
        self.mark(victim);
    }

    pub(super) fn break_spell_of(&mut self, caster: usize, context: &mut Context) {
        if let Some(victim) = self.bots[caster].victim {
            self.end_spell(victim, context);
        }
    }

    /// Frees a bot, if it is bewitched.
    pub(super) fn end_spell(&mut self, victim: usize, context: &mut Context) {
        let bot = &mut self.bots[victim];
        let Some(Bewitchment { caster, script, cursor, .. }) = bot.bewitchment.take() else {
            return;
        };
        (bot.actor.script, bot.actor.cursor) = (script, cursor);
        (bot.actor.team, bot.is_shielded) = (bot.own_team(), false);
        context.emit(EventKind::Freed, bot.actor.id, bot.actor.pos);
        self.mark(victim);
        self.strike(victim, caster);
        self.bots[caster].victim = None;
        self.bots[caster].actor.work(Activity::Standing, Direction::Here, context.now, BEAT);
    }
}
