//! The duel: two teams of bots carry pacgums home, rob, shield and bewitch.
//!
//! Its times and its bags are in the [`Rules`](crate::Rules). A change to its arena, its beat or
//! the size of its teams takes a new [`Revision`](crate::Revision).

mod actions;
mod arena;
mod sight;
mod spells;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

pub use arena::{ARENA, Arena, CENTRE};
use arena::{holds, index};
use popwizz_gal::tree::Aim;
use popwizz_gal::{Category, Cursor, Heading, Headings};
use sight::Sight;
pub use spells::Bewitchment;

use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::actor::keys::Keypad;
use crate::actor::{Actor, ActorId, TeamSide};
use crate::mind::{self, senses::Senses};
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::script::ScriptId;
use crate::time::{TICKS_PER_SECOND, Tick};
use crate::turn::context::{Context, Ending};
use crate::turn::event::EventKind;

/// Bots act ten times a second, and the rules count in those beats.
const BEAT: Tick = TICKS_PER_SECOND / 10;
/// How long a new duel lasts. A game under way has its own `Rules::duel_time`.
pub const DUEL_TICKS: Tick = 900 * BEAT;
/// The bots of a team.
pub const TEAM_SIZE: usize = 6;

/// Where the first team's bots start, from its PacMan, and how they face.
const STARTS: [((i32, i32), Heading); TEAM_SIZE] = [
    ((0, -1), Heading::North),
    ((0, 1), Heading::South),
    ((-1, 0), Heading::West),
    ((1, 0), Heading::East),
    ((1, -1), Heading::East),
    ((1, 1), Heading::East),
];

/// A bot in a duel.
#[derive(Clone, Debug)]
pub struct Duellist {
    /// Its cell, automaton and action, and the team that it plays for now.
    pub actor: Actor,
    /// The pacgums in its bag.
    pub load: u32,
    /// Whether it would parry.
    pub is_shielded: bool,
    /// The spell that it is under.
    pub bewitchment: Option<Bewitchment>,
    /// Where the bot that last struck it stood.
    pub struck_from: Pos,
    stunned_until: Tick,
    /// The sides that it has been struck from, since it last tested conditions.
    struck: Headings,
    /// The index of the bot that it holds under its spell.
    victim: Option<usize>,
}

impl Duellist {
    /// The team that it belongs to, even while it is bewitched.
    pub fn own_team(&self) -> TeamSide {
        TeamSide::of_duellist(self.actor.id)
    }

    /// Whether it is stunned at that tick.
    pub fn is_stunned(&self, now: Tick) -> bool {
        now < self.stunned_until
    }

    /// Its automaton and its place in it, which a spell sets aside.
    fn own_mind(&mut self) -> (&mut ScriptId, &mut Cursor) {
        match &mut self.bewitchment {
            Some(spell) => (&mut spell.script, &mut spell.cursor),
            None => (&mut self.actor.script, &mut self.actor.cursor),
        }
    }
}

impl TeamSide {
    /// The team of a duel's bot, by its number.
    pub fn of_duellist(bot: ActorId) -> Self {
        if bot.number as usize <= TEAM_SIZE { Self::First } else { Self::Second }
    }

    /// Between the arena's compass and the team's own, either way.
    #[inline]
    fn orient(self, heading: Heading) -> Heading {
        if self == Self::First { heading } else { heading.opposite() }
    }

    #[inline(always)]
    fn orient_all(self, headings: Headings) -> Headings {
        let twice = headings.bits() << 4 | headings.bits();
        Headings::from_bits(twice >> (2 * self as u8) & 15)
    }

    /// What its offsets are multiplied by.
    #[inline]
    fn sign(self) -> i32 {
        1 - 2 * self as i32
    }
}

/// A duel being played.
#[derive(Clone, Debug)]
pub struct Duel {
    /// The ground.
    pub arena: Arena,
    /// The first team's, then the second's.
    pub bots: [Duellist; 2 * TEAM_SIZE],
    /// The pacgums that each team has brought home.
    pub scores: [u32; 2],
    /// The first team's PacMan, for what asks a game for one. Neither ever acts.
    pub(crate) pacman: Actor,
    /// It shuffles the turns.
    dice: Dice,
    /// The index of the bot that has the keys, and what it ran before.
    takeover: Option<(usize, ScriptId, Cursor)>,
}

impl Duel {
    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        let seed = LevelSeed::new(seed, 1);
        let (arena, dice) =
            (Arena::generate(&mut seed.dice(Stream::Arena)), seed.dice(Stream::Turns));
        let actor = |id: ActorId, pos: Pos, team: TeamSide| {
            let (script, dice) = (setup.bench(team).bot, seed.dice(Stream::Bot(id.number)));
            let mut actor = Actor::new(id, (pos, index(pos)), script, dice, setup, 0);
            actor.team = team;
            actor
        };
        let bots = std::array::from_fn(|place| {
            let (id, ((dx, dy), facing)) =
                (ActorId::bot(place as u32 + 1), STARTS[place % TEAM_SIZE]);
            let team = TeamSide::of_duellist(id);
            let start = arena.home(team).shifted((dx * team.sign(), dy * team.sign()));
            let mut actor = actor(id, start, team);
            actor.facing = team.orient(facing);
            Duellist {
                actor,
                load: 0,
                is_shielded: false,
                bewitchment: None,
                struck_from: start,
                stunned_until: 0,
                struck: Headings::NONE,
                victim: None,
            }
        });
        let pacman = actor(ActorId::PACMAN, arena.home(TeamSide::First), TeamSide::First);
        let mut duel = Self { arena, bots, scores: [0; 2], pacman, dice, takeover: None };
        (0..duel.bots.len()).for_each(|bot| duel.mark(bot));
        duel
    }

    /// Plays until tick `until`, or until the clock runs out.
    pub(crate) fn run(&mut self, context: &mut Context, until: Tick) {
        let until = until.min(context.rules.duel_time);
        for now in (context.now.next_multiple_of(BEAT)..until).step_by(BEAT as usize) {
            context.now = now;
            self.play_beat(context);
        }
        if until == context.rules.duel_time {
            context.now = until - 1;
            context.end(Ending::TimeUp, CENTRE);
        }
        context.now = until;
    }

    fn play_beat(&mut self, context: &mut Context) {
        let (mut free, mut count, now) = ([0; 2 * TEAM_SIZE], 0, context.now);
        if [context.rules.first_regrowth, context.rules.second_regrowth].contains(&now) {
            arena::field(CENTRE).for_each(|pos| self.arena.sow(pos));
            context.emit(EventKind::Regrown, ActorId::PACMAN, CENTRE);
        }
        for bot in 0..self.bots.len() {
            if self.bots[bot].bewitchment.as_ref().is_some_and(|spell| spell.ends <= now) {
                self.end_spell(bot, context);
            }
            free[count] = bot;
            count += usize::from(self.bots[bot].actor.wake <= now);
        }
        self.dice.shuffle(&mut free[..count]);
        for &bot in &free[..count] {
            // An earlier turn may have stunned it.
            if self.bots[bot].actor.wake <= now {
                self.play(bot, context);
            }
        }
    }

    pub(crate) fn sees(&mut self, who: ActorId, question: (Aim, Category)) -> Option<bool> {
        let bot = self.bots.iter().position(|bot| bot.actor.id == who)?;
        Some(Sight::of(self, bot, Headings::NONE, false).sees(question))
    }

    fn play(&mut self, bot: usize, context: &mut Context) {
        let Duellist { actor, struck, bewitchment, .. } = &mut self.bots[bot];
        let has_keys = bewitchment.is_none() && self.takeover.is_some_and(|taken| taken.0 == bot);
        let news = if actor.cursor.in_sequence() { Headings::NONE } else { std::mem::take(struck) };
        let has_spell = context.setup.bench(actor.team).spell.is_some();
        mind::decide(|| Sight::of(self, bot, news, has_spell), has_keys, context);
        if self.bots[bot].actor.pondered {
            self.bots[bot].struck = news;
        }
    }

    /// Writes a bot's side, and whether it is laden, in its cell.
    #[inline]
    fn mark(&mut self, bot: usize) {
        let Duellist { actor, load, .. } = &self.bots[bot];
        let laden = if *load > 0 { holds::laden_bot(actor.team) } else { 0 };
        let cell = &mut self.arena.cells[actor.place()];
        *cell = *cell & !holds::ANY_BOT | holds::bot(actor.team) | laden;
    }

    /// The team that is ahead.
    pub fn leader(&self) -> Option<TeamSide> {
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Some(TeamSide::First),
            Ordering::Less => Some(TeamSide::Second),
            Ordering::Equal => None,
        }
    }

    /// The pacgums that are being carried for a team.
    pub fn carried(&self, team: TeamSide) -> u32 {
        self.bots.iter().filter(|bot| bot.actor.team == team).map(|bot| bot.load).sum()
    }

    /// The bot that has the keys.
    pub fn controlled(&self) -> Option<&Duellist> {
        self.takeover.map(|(bot, ..)| &self.bots[bot])
    }

    /// Gives the keys to the bot at that index, or to none.
    pub(crate) fn take_over(&mut self, bot: Option<usize>, setup: &Setup, keypad: &mut Keypad) {
        if let Some((bot, script, cursor)) = self.takeover.take() {
            let mind = self.bots[bot].own_mind();
            (*mind.0, *mind.1) = (script, cursor);
        }
        if let Some(bot) = bot {
            let (mind, driver) = (self.bots[bot].own_mind(), setup.cast.bot_driver);
            self.takeover = Some((bot, *mind.0, *mind.1));
            (*mind.0, *mind.1) = (driver, setup.script(driver).automaton().start());
        }
        keypad.change_hands();
    }

    /// Every place in an automaton that the duel remembers.
    pub(crate) fn cursors_mut(&mut self) -> impl Iterator<Item = (ScriptId, &mut Cursor)> {
        let bots = self.bots.iter_mut().flat_map(|Duellist { actor, bewitchment, .. }| {
            let aside = bewitchment.as_mut().map(|spell| (spell.script, &mut spell.cursor));
            aside.into_iter().chain([(actor.script, &mut actor.cursor)])
        });
        bots.chain(self.takeover.iter_mut().map(|(_, script, cursor)| (*script, cursor)))
    }
}
