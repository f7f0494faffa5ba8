//! What every front end shows of a game, worked out once.

use popwizz_gal::Heading;
use popwizz_pacman::{
    Actor, ActorId, Bonus, Game, Ground, Idleness, Land, Lands, Maze, Script, Side, Stage,
    TICKS_PER_SECOND, Tick, district_of,
};

use super::{Beat, LiveGame, Rank, Scores};
use crate::core::music::Tune;

/// The figures above the field, other than those that the game gives as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The best score, unless the game is not ranked.
    pub best: Option<u64>,
    /// In the bonus world, the time left rounded up to a second, and whether it is short.
    pub time: Option<(Tick, bool)>,
    /// The numbers of the bots earned, or of those still in hand.
    pub bots: std::ops::Range<u32>,
    /// The power of the actor that has the keys, from 0 to 1.
    pub charge: f32,
    /// In a run's maze, the multiplier, and how near the next one is, from 0 to 1.
    pub chain: Option<(u32, f32)>,
    /// In a run's bonus world, the doses.
    pub doses: Option<u32>,
    /// At the source, the times that patient zero must still be eaten. Bots no longer matter.
    pub bites: Option<u32>,
}

impl Figures {
    /// The figures of a game, given the scores before it.
    pub fn of(play: &LiveGame, scores: &Scores) -> Self {
        let (game, bonus) = (play.game(), play.bonus());
        let best = scores.best_of(game.setup().epidemic().map(|it| it.difficulty)).unwrap_or(0);
        let wave = if let Stage::Maze(maze) = game.stage() { maze.wave() } else { None };
        let left = bonus.map(|bonus| bonus.ends.saturating_sub(game.now()));
        let first = bonus.map_or(1, |bonus| held_bot(bonus, 0).number);
        Self {
            best: (play.rank() != Rank::Unranked).then_some(best.max(game.score())),
            time: left.map(|left| (left + TICKS_PER_SECOND - 1, left <= 10 * TICKS_PER_SECOND)),
            bots: first..first + bonus.map_or(game.bots_earned(), |bonus| bonus.hand.len() as u32),
            charge: bonus.map_or(game.pacman(), Bonus::controlled).charge(game.now()),
            chain: wave.map(|wave| (wave.multiplier(), wave.progress())),
            bites: wave.and_then(|wave| wave.bites_left),
            doses: game.epidemic().zip(game.doses_hauled()).map(|(run, new)| run.doses + new),
        }
    }
}

/// The music of the moment. A pause, an interlude and the end have none.
pub fn tune(play: &LiveGame) -> Option<Tune> {
    Some(match (play.beat(), play.game().stage()) {
        _ if play.is_paused() => return None,
        (Beat::Haul | Beat::Laboratory(_), _) => Tune::Laboratory,
        (Beat::Briefing(_), _)
        | (Beat::Ready(_) | Beat::Running | Beat::Hint(..), Stage::Bonus(_)) => Tune::Bonus,
        (Beat::Running | Beat::Hint(..), Stage::Maze(maze)) => match maze.vulnerable_until {
            Some(_) => Tune::Chase,
            None if play.game().is_at_source() => Tune::Source,
            None => Tune::Maze,
        },
        _ => return None,
    })
}

/// Whether vulnerable ghosts show, at this tick, that they are about to recover.
pub fn blinks(game: &Game, maze: &Maze) -> bool {
    let left = maze.vulnerable_until.map_or(0, |end| end.saturating_sub(game.now()));
    left < game.setup().rules.blink_time && left % 24 < 12
}

/// Whether the actor that has the keys is in a hole, and faces an obstacle that it cannot climb.
pub fn is_walled_in(bonus: &Bonus) -> bool {
    let actor = bonus.controlled();
    let ahead = actor.pos.next(actor.facing);
    actor.in_hole && bonus.soil(district_of(ahead)).has(ahead, Ground::Obstacle)
}

/// The bot at that place in PacMan's hand.
pub fn held_bot(bonus: &Bonus, slot: usize) -> ActorId {
    ActorId::bot(bonus.bots_dropped + 1 + slot as u32)
}

/// How a bot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStatus {
    /// It is at that place in PacMan's hand.
    Held(usize),
    /// It runs its automaton.
    AtWork,
    /// It has long done nothing.
    Idle(Idleness),
    /// It has the keys.
    Driven,
    /// It has ended itself.
    Gone,
}

/// One bot, in the list under the bonus world.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct BotCard<'a> {
    pub id: ActorId,
    /// Its own automaton, even while it is driven.
    pub script: &'a Script,
    pub status: BotStatus,
    pub pacgums: u32,
    pub points: u32,
    /// Where it has worked most, if that was in the endless world.
    pub land: Option<Land>,
    pub facing: Heading,
}

/// Every bot, by number: those that were dropped, then those in hand.
pub fn bot_cards<'a>(game: &'a Game, bonus: &Bonus) -> Vec<BotCard<'a>> {
    let card = |bot: &Actor, status| BotCard {
        id: bot.id,
        script: game.setup().script(bonus.own_script(bot)),
        status,
        pacgums: bot.pacgums,
        points: bot.points,
        land: bonus.workplace(bot.id).filter(|_| game.setup().world.is_none()),
        facing: bot.facing,
    };
    let at_work = bonus.roamers().iter().map(|roamer| &roamer.actor).map(|bot| {
        let idle = bot.idleness(game.now()).map(|(reason, _)| BotStatus::Idle(reason));
        let driven = (bonus.controlled().id == bot.id).then_some(BotStatus::Driven);
        (bot, driven.or(idle).unwrap_or(BotStatus::AtWork))
    });
    let dropped = at_work.chain(bonus.retired.iter().map(|bot| (bot, BotStatus::Gone)));
    let dropped = dropped.filter(|(bot, _)| bot.id.side == Side::Bot);
    let held = bonus.hand.iter().enumerate().map(|(slot, &script)| BotCard {
        id: held_bot(bonus, slot),
        script: game.setup().script(script),
        status: BotStatus::Held(slot),
        pacgums: 0,
        points: 0,
        land: None,
        facing: Heading::South,
    });
    let mut cards: Vec<_> = dropped.map(|(bot, status)| card(bot, status)).chain(held).collect();
    cards.sort_by_key(|card| card.id);
    cards
}

/// The bots that were dropped, from the one that has made the most points.
pub fn haul(play: &LiveGame) -> Vec<BotCard<'_>> {
    let mut cards = play.bonus().map_or(Vec::new(), |bonus| bot_cards(play.game(), bonus));
    cards.retain(|card| !matches!(card.status, BotStatus::Held(_)));
    cards.sort_by_key(|card| std::cmp::Reverse(card.points));
    cards
}

/// The bot of the [`haul`] that has made the fewest points.
pub fn weakest(play: &LiveGame) -> Option<BotCard<'_>> {
    haul(play).pop()
}

/// The lands that a game's bonus world has. A practice world has none.
pub fn lands(game: &Game) -> Vec<Land> {
    match game.setup().lands_played() {
        _ if game.setup().world.is_some() => Vec::new(),
        Lands::Mixed => Land::ALL.into(),
        Lands::Only(land) => vec![land],
    }
}
