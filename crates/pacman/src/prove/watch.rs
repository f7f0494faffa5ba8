//! Watching the first bot of a practice world in the real engine, decision by decision.

use std::sync::Arc;

use popwizz_gal::{Heading, Span};

use super::{Breach, Mishap};
use crate::actor::{Actor, ActorId};
use crate::bonus::{Bonus, Ground, Practice, district_of};
use crate::game::{Game, Stage};
use crate::mind::thought::Thought;
use crate::setup::Setup;
use crate::setup::script::Script;
use crate::turn::event::Log;

const BOT: ActorId = ActorId::bot(1);

/// Starts one bot's games, without making a setup from nothing each time.
pub(super) struct Games {
    pub script: Script,
    setup: Option<Setup>,
}

impl Games {
    pub fn new(script: &Script) -> Self {
        Self { script: script.clone(), setup: None }
    }

    pub fn start(&mut self, world: &Arc<Practice>, seed: u64) -> Game {
        let setup =
            self.setup.get_or_insert_with(|| Setup::practising(world.clone(), self.script.clone()));
        Game::new(Arc::new(Setup { world: Some(world.clone()), ..setup.clone() }), seed)
    }
}

pub(super) fn bonus(game: &Game) -> &Bonus {
    let Stage::Bonus(bonus) = game.stage() else { unreachable!("it plays that phase alone") };
    bonus
}

/// The bot, until it has ended itself.
pub(super) fn bot(game: &Game) -> Option<&Actor> {
    bonus(game).roamers().get(1).map(|roamer| &roamer.actor).filter(|actor| actor.id == BOT)
}

fn has_a_way_out(bonus: &Bonus, bot: &Actor) -> bool {
    Heading::ALL.into_iter().map(|side| bot.pos.next(side)).any(|cell| {
        let soil = bonus.soil(district_of(cell));
        !soil.has(cell, Ground::Obstacle) && !soil.has(cell, Ground::Hole)
    })
}

/// Plays until the bot falls or, if falls are not forbidden, sticks. `goes_on` is shown each of its
/// decisions, with the bot as it was just before.
pub(super) fn watch(
    mut game: Game,
    forbids_falls: bool,
    mut goes_on: impl FnMut(&Thought, &Actor) -> bool,
) -> Option<Breach> {
    let (mut log, mut taken, mut decided) = (Log::of_thoughts(), Span::default(), 0);
    let script = game.setup().script(bot(&game)?.script).clone();
    while game.outcome().is_none() {
        let turn = bot(&game)?.wake;
        game.run(turn, &mut Log::default());
        // It is the first to play in its tick, so this is what it sees.
        let before = bot(&game)?.clone();
        let may_stick = !forbids_falls && has_a_way_out(bonus(&game), &before);
        game.run(turn + 1, &mut log);
        if let Some(thought) = log.thoughts.drain(..).find(|thought| thought.who == BOT) {
            decided = thought.tick;
            match (thought.taken(), thought.before.state()) {
                (Some(id), _) => taken = script.automaton().transitions()[id.index()].span,
                (None, Some(state)) if may_stick && !thought.before.in_sequence() => {
                    let mishap = Mishap::Sticks(script.automaton().states()[state.index()].span);
                    return Some(Breach { tick: decided, at: before.pos, mishap });
                }
                _ => {}
            }
            goes_on(&thought, &before).then_some(())?;
        }
        if let Some(fallen) = bot(&game).filter(|bot| forbids_falls && bot.in_hole) {
            return Some(Breach { tick: decided, at: fallen.pos, mishap: Mishap::Falls(taken) });
        }
    }
    None
}
