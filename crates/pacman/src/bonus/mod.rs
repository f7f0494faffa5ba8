//! Phase 2: the bonus world.

mod actions;
mod generator;
mod land;
mod practice;
mod sight;
mod sleep;
mod spells;
mod terrain;
mod trail;
mod turns;

use std::borrow::Cow;

pub use generator::Field;
use generator::Generator;
pub use land::{Land, Lands};
use popwizz_gal::Cursor;
pub use practice::Practice;
use sight::Sight;
use sleep::Watch;
pub use spells::Flight;
use terrain::Terrain;
pub use terrain::{DISTRICT, Ground, Soil, district_of};
use trail::Trail;

use crate::actor::dice::{LevelSeed, Stream};
use crate::actor::keys::Keypad;
use crate::actor::{Actor, ActorId, Side};
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::script::ScriptId;
use crate::time::Tick;

/// An actor of the bonus world.
#[derive(Clone, Debug)]
pub struct Roamer {
    /// Its cell, automaton and action.
    pub actor: Actor,
    /// Whether a spell has hit it.
    pub bewitched: bool,
    trail: Trail,
    fate: Fate,
    /// For PacMan and bots.
    watch: Watch,
    /// For a ghost, the index of the last friend found near it.
    company: usize,
}

/// What becomes of a roamer at the end of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Stays,
    Sleeps,
    Vanishes,
}

impl Roamer {
    fn new(actor: Actor) -> Self {
        Self {
            actor,
            bewitched: false,
            trail: Trail::default(),
            fate: Fate::Stays,
            watch: Watch::default(),
            company: 0,
        }
    }

    #[inline]
    fn exists(&self) -> bool {
        self.fate != Fate::Vanishes
    }
}

/// A bot that has the keys, and what it ran before.
#[derive(Clone, Debug)]
struct Takeover {
    bot: ActorId,
    script: ScriptId,
    cursor: Cursor,
}

/// A bonus phase being played.
#[derive(Clone, Debug)]
pub struct Bonus {
    /// When the clock started.
    pub started: Tick,
    /// When it runs out.
    pub ends: Tick,
    /// The automata of the bots that PacMan still holds, the next to be dropped first.
    pub hand: Vec<ScriptId>,
    /// The bots dropped so far, a practice world's included.
    pub bots_dropped: u32,
    /// The bots that have ended themselves.
    pub retired: Vec<Actor>,
    /// The spells left to cast.
    pub spells_left: u32,
    /// The selected spell, as an index into [`Setup::spells`].
    pub spell: usize,
    /// The spells in flight.
    pub flights: Vec<Flight>,
    /// PacMan, the bots, and the ghosts that are awake, in the order in which they play.
    roamers: Vec<Roamer>,
    /// For each bot, the land that it was dropped on, and the points that it has made on each land.
    workplaces: Vec<(Land, [u32; 4])>,
    /// How many of the roamers are not ghosts.
    friends: usize,
    terrain: Terrain,
    seed: LevelSeed,
    ghosts_born: u32,
    takeover: Option<Takeover>,
    needs_sweep: bool,
}

impl Bonus {
    /// `choices` gives bots their automata by number; PacMan holds `earned` beyond a world's own.
    pub(crate) fn new(
        setup: &Setup,
        (seed, level): (u64, u32),
        now: Tick,
        earned: usize,
        ghosts_eaten: u32,
        choices: impl Fn(usize) -> ScriptId,
    ) -> Self {
        let map = setup.world.as_ref().map(|world| &world.map);
        let start = map.map_or(Pos::default(), |map| map.pacman);
        let (bots, ghosts) = map.map_or((&[][..], &[][..]), |map| (&map.bots, &map.ghosts));
        let (seed, lands) = (LevelSeed::new(seed, level), setup.lands_played());
        let dice = seed.dice(Stream::BonusPacMan);
        let mut terrain = match &setup.world {
            Some(world) => world.terrain(setup.rules.pacgum_points),
            None => {
                Terrain::new(Some(Generator { seed, level, lands, rules: setup.rules.clone() }), 0)
            }
        };
        let start = terrain.locate(start);
        let pacman = Actor::new(ActorId::PACMAN, start, setup.cast.bonus_player, dice, setup, now);
        let mut bonus = Self {
            started: now,
            ends: now + setup.rules.bonus_time,
            hand: (bots.len()..bots.len() + earned).map(&choices).collect(),
            bots_dropped: 0,
            workplaces: Vec::new(),
            retired: Vec::new(),
            spells_left: ghosts_eaten.max(setup.rules.min_spells),
            spell: setup.cast.first_spell,
            flights: Vec::new(),
            roamers: vec![Roamer::new(pacman)],
            friends: 1,
            terrain,
            seed,
            ghosts_born: 0,
            takeover: None,
            needs_sweep: false,
        };
        bonus.wake_ghosts(0, setup, now);
        for (index, &(cell, facing)) in bots.iter().enumerate() {
            bonus.add_bot(cell, choices(index), setup, now);
            bonus.roamers[bonus.friends - 1].actor.facing = facing;
        }
        for &cell in ghosts {
            bonus.add_ghost(cell, setup, now);
            let last = bonus.roamers.len() - 1;
            bonus.roamers[last].actor.in_hole = bonus.terrain.has(cell, Ground::Hole);
        }
        bonus
    }

    /// Drops the next bot of the hand on a cell, which is cleared for it.
    pub(crate) fn place_bot(&mut self, cell: Pos, setup: &Setup, now: Tick) {
        if !self.hand.is_empty() {
            let script = self.hand.remove(0);
            self.terrain.set(cell, None);
            self.add_bot(cell, script, setup, now);
        }
    }

    /// A bot appears, and starts at once.
    fn add_bot(&mut self, cell: Pos, script: ScriptId, setup: &Setup, now: Tick) {
        self.bots_dropped += 1;
        let land = self.land(district_of(cell));
        let script = setup.bot_on(land, script);
        self.workplaces.push((land, [0; 4]));
        let (id, dice) =
            (ActorId::bot(self.bots_dropped), self.seed.dice(Stream::Bot(self.bots_dropped)));
        let bot = Actor::new(id, self.terrain.locate(cell), script, dice, setup, now);
        self.roamers.insert(self.friends, Roamer::new(bot));
        self.friends += 1;
        self.wake_ghosts(self.friends - 1, setup, now);
    }

    fn add_ghost(&mut self, born: Pos, setup: &Setup, now: Tick) {
        self.ghosts_born += 1;
        let (id, dice) =
            (ActorId::ghost(self.ghosts_born), self.seed.dice(Stream::BonusGhost { born }));
        let ghost =
            Actor::new(id, self.terrain.locate(born), setup.cast.bonus_ghost, dice, setup, now);
        self.roamers.push(Roamer::new(ghost));
    }

    /// PacMan.
    pub fn pacman(&self) -> &Actor {
        &self.roamers[0].actor
    }

    /// PacMan, the bots, and the ghosts that are awake.
    pub fn roamers(&self) -> &[Roamer] {
        &self.roamers
    }

    /// The ghosts that have nobody near.
    pub fn sleepers(&self) -> impl Iterator<Item = &Roamer> {
        self.terrain.districts.iter().flat_map(|district| &district.sleepers)
    }

    /// The actor that has the keys and the camera.
    pub fn controlled(&self) -> &Actor {
        let id = self.takeover.as_ref().map_or(ActorId::PACMAN, |takeover| takeover.bot);
        &self.roamers[self.position(id).unwrap_or(0)].actor
    }

    /// The automaton of a bot's own, even while it has the keys.
    pub fn own_script(&self, bot: &Actor) -> ScriptId {
        let takeover = self.takeover.as_ref().filter(|takeover| takeover.bot == bot.id);
        takeover.map_or(bot.script, |takeover| takeover.script)
    }

    /// The ground of a district, whether or not anybody has been there.
    pub fn soil(&self, place: Pos) -> Cow<'_, Soil> {
        self.terrain.peek(place)
    }

    /// The land of a district. A practice world is all plains.
    pub fn land(&self, place: Pos) -> Land {
        self.terrain.generator.as_ref().map_or(Land::Plains, |generator| generator.land(place))
    }

    /// The land on which a bot has made the most points or, with none, where it was dropped.
    pub fn workplace(&self, bot: ActorId) -> Option<Land> {
        let (dropped, points) = self.workplaces.get((bot.number as usize).checked_sub(1)?)?;
        Land::ALL.into_iter().max_by_key(|land| (points[*land as usize], land == dropped))
    }

    /// Credits a roamer with points that it has made in that district.
    #[inline(always)]
    fn credit(&mut self, index: usize, district: usize, points: u32) {
        let actor = &mut self.roamers[index].actor;
        actor.points += points;
        if actor.id.side == Side::Bot {
            let land = self.terrain.districts[district].land;
            self.workplaces[actor.id.number as usize - 1].1[land as usize] += points;
        }
    }

    /// The districts that somebody has come near, with their ground.
    pub fn explored(&self) -> impl Iterator<Item = (Pos, &Soil)> {
        self.terrain.districts.iter().map(|district| (district.place, &district.soil))
    }

    /// The rich fields within `range` of a cell, nearest first. A practice world has none.
    pub fn fields(&self, around: Pos, range: u32) -> Vec<Field> {
        let Some(generator) = &self.terrain.generator else { return Vec::new() };
        let places =
            districts_near(around, range as i32).filter_map(|place| generator.field(place));
        let mut fields: Vec<_> =
            places.filter(|field| field.centre.distance(around) <= range).collect();
        fields.sort_by_key(|field| field.centre.distance(around));
        fields
    }

    pub(crate) fn has(&self, id: ActorId) -> bool {
        self.position(id).is_some()
    }

    fn position(&self, id: ActorId) -> Option<usize> {
        self.roamers.binary_search_by_key(&id, |roamer| roamer.actor.id).ok()
    }

    /// Gives the keys to a bot, or back to PacMan if `id` is not a bot that exists.
    pub(crate) fn take_over(&mut self, id: ActorId, setup: &Setup, keypad: &mut Keypad) {
        if let Some(Takeover { bot, script, cursor }) = self.takeover.take()
            && let Some(index) = self.position(bot)
        {
            let actor = &mut self.roamers[index].actor;
            (actor.script, actor.cursor) = (script, cursor);
        }
        if let Some(index) = self.position(id).filter(|_| id.side == Side::Bot) {
            let actor = &mut self.roamers[index].actor;
            self.takeover = Some(Takeover { bot: id, script: actor.script, cursor: actor.cursor });
            actor.run(setup.cast.bot_driver, setup);
        }
        keypad.change_hands();
    }

    /// Every place in an automaton that the phase remembers.
    pub(crate) fn cursors_mut(&mut self) -> impl Iterator<Item = (ScriptId, &mut Cursor)> {
        let sleepers =
            self.terrain.districts.iter_mut().flat_map(|district| &mut district.sleepers);
        let actors = self.roamers.iter_mut().chain(sleepers).map(|roamer| &mut roamer.actor);
        let saved =
            self.takeover.iter_mut().map(|takeover| (takeover.script, &mut takeover.cursor));
        actors.chain(&mut self.retired).map(|actor| (actor.script, &mut actor.cursor)).chain(saved)
    }
}

/// The first and the last of the [`districts_near`].
#[inline]
fn district_span(centre: Pos, range: i32) -> (Pos, Pos) {
    (district_of(centre.shifted((-range, -range))), district_of(centre.shifted((range, range))))
}

/// The districts that hold a cell within `range` both ways, in reading order.
pub fn districts_near(centre: Pos, range: i32) -> impl Iterator<Item = Pos> {
    let (low, high) = district_span(centre, range);
    (low.y..high.y + 1).flat_map(move |y| (low.x..high.x + 1).map(move |x| Pos::new(x, y)))
}
