//! All that a game is made from but its seed: rules, mazes, and who runs which automaton.

pub mod builtin;
pub(crate) mod cast;
pub mod map;
pub mod revision;
pub mod rules;
pub mod script;
pub mod team;
pub mod venue;

use std::sync::Arc;

use crate::autopilot::Pilot;
use crate::bonus::{Land, Lands, Practice};
use crate::epidemic::Epidemic;
use crate::maze::{Board, Colour};
use crate::mind::role::Role;
use cast::{Cast, Natives, Rival};
use revision::Revision;
use rules::Rules;
use script::{Script, ScriptId, Source};

/// The automata of a ghost file: the five colours, then the two that they all share.
pub const GHOST_NAMES: [&str; 7] =
    ["RedGhost", "GreenGhost", "PinkGhost", "YellowGhost", "BlueGhost", "PanicGhost", "BonusGhost"];
/// A spelling of `RedGhost` that is in circulation.
pub(crate) const MISSPELT_RED: &str = "RedGhot";
/// The most automata that one file adds to a picker.
pub const MAX_OFFERED: usize = 200;
/// The first level of the built-in game whose maze is generated.
const FIRST_GENERATED: Option<u32> = Some(builtin::MAZES.len() as u32 + 1);

impl Source {
    /// Its automaton for each of the [`GHOST_NAMES`].
    fn ghosts(self: &Arc<Self>) -> [Option<Script>; 7] {
        let mut found = GHOST_NAMES.map(|name| self.find(name));
        found[0] = found[0].take().or_else(|| self.find(MISSPELT_RED));
        found
    }

    /// Whether it can serve as a ghost file.
    pub fn holds_ghost(self: &Arc<Self>) -> bool {
        self.ghosts().iter().any(Option::is_some)
    }
}

/// Which phases a game is to have, as `--phase` chooses. It never changes during the game: the one
/// under way is its [`Stage`](crate::game::Stage).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Both phases, level after level.
    #[default]
    Game,
    /// The first maze.
    Maze,
    /// One bonus phase.
    Bonus,
    /// A duel, which [`Setup::set_duel`] sets.
    Duel,
}

/// Who drives PacMan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Driver {
    /// A person, through the built-in keyboard automata.
    #[default]
    Keyboard,
    /// The autopilot, through the same.
    Autopilot,
    /// Nobody.
    Idle,
    /// Another automaton, which may read the keys.
    Automaton,
}

/// All that a game is made from but its seed. The default is the built-in game, for a person.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The figures.
    pub rules: Rules,
    /// How much of the game is played.
    pub phase: Phase,
    /// The practice world that replaces the generator.
    pub world: Option<Arc<Practice>>,
    /// The lands asked for. Without any, a whole game mixes them and a lone phase has plains.
    pub lands: Option<Lands>,
    pub(crate) revision: Revision,
    pub(crate) mazes: Vec<Arc<Board>>,
    /// The first level whose maze is generated.
    pub(crate) generated_from: Option<u32>,
    pub(crate) driver: Driver,
    pub(crate) pilot: Pilot,
    pub(crate) epidemic: Option<Arc<Epidemic>>,
    pub(crate) scripts: Vec<Script>,
    pub(crate) cast: Cast,
}

impl Default for Setup {
    fn default() -> Self {
        let mut setup = Self {
            rules: Rules::default(),
            phase: Phase::Game,
            world: None,
            revision: Revision::LATEST,
            lands: None,
            mazes: builtin::mazes(),
            generated_from: FIRST_GENERATED,
            driver: Driver::Keyboard,
            pilot: Pilot::default(),
            epidemic: None,
            scripts: Vec::new(),
            cast: Cast::default(),
        };
        setup.set_driver(Driver::Keyboard);
        setup.cast.bot_driver = setup.cast.bonus_player;
        setup.set_ghost_file(builtin::script("RedGhost").source());
        setup.offer_bots(builtin::script("Miner").source());
        setup.cast.default_bot = setup.cast.bots[0];
        setup.offer_spells(builtin::script("Sleep").source());
        setup
    }
}

impl Setup {
    /// The built-in game in a practice world, whose bots run that automaton round an idle PacMan.
    pub fn practising(world: Arc<Practice>, bot: Script) -> Self {
        let mut setup = Self { phase: Phase::Bonus, world: Some(world), ..Self::default() };
        setup.set_driver(Driver::Idle);
        setup.assign_bot(bot);
        setup
    }

    /// The revision of the engine that plays it: the latest, unless it comes from a recording.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// One of its scripts.
    #[inline]
    pub fn script(&self, id: ScriptId) -> &Script {
        &self.scripts[id.0 as usize]
    }

    /// All its scripts.
    pub fn scripts(&self) -> impl Iterator<Item = (ScriptId, &Script)> {
        (0..).map(ScriptId).zip(&self.scripts)
    }

    /// One of the scripts that come from the file of that name.
    pub fn script_in(&self, file: &str) -> Option<ScriptId> {
        self.scripts().find(|(_, script)| script.source().name == file).map(|(id, _)| id)
    }

    /// Whether a script is the one that a bot runs while it has the keys.
    pub fn drives_bots(&self, id: ScriptId) -> bool {
        id == self.cast.bot_driver
    }

    pub(crate) fn enlist(&mut self, script: Script) -> ScriptId {
        let known = self.scripts.iter().position(|known| *known == script);
        ScriptId(known.unwrap_or_else(|| {
            self.scripts.push(script);
            self.scripts.len() - 1
        }) as u32)
    }

    /// Who drives PacMan.
    pub fn driver(&self) -> Driver {
        self.driver
    }

    /// Gives PacMan to a person, to the autopilot or to nobody.
    pub fn set_driver(&mut self, driver: Driver) {
        self.set_player(builtin::script(if driver == Driver::Idle { "Idle" } else { "Keyboard" }));
        self.driver = driver;
    }

    /// Gives PacMan to the autopilot, with that pilot's faults.
    pub fn set_pilot(&mut self, pilot: Pilot) {
        self.set_driver(Driver::Autopilot);
        self.pilot = pilot;
    }

    /// Gives PacMan to an automaton. If its file has one of the same name followed by `Bonus`,
    /// that one drives him in the bonus world.
    pub fn set_player(&mut self, script: Script) {
        let partner = script.partner(Role::Player);
        self.driver = Driver::Automaton;
        self.cast.maze_player = self.enlist(script);
        self.cast.bonus_player =
            partner.map_or(self.cast.maze_player, |script| self.enlist(script));
    }

    /// Takes the ghosts that a file holds, and the built-in ones for the rest. Gives the names of
    /// those of the maze that it lacks, or `None`, and changes nothing, if it has no ghost at all.
    pub fn set_ghost_file(&mut self, source: &Arc<Source>) -> Option<Vec<&'static str>> {
        let mut found = source.ghosts();
        found.iter().flatten().next()?;
        let missing =
            (0..6).filter(|&index| found[index].is_none()).map(|index| GHOST_NAMES[index]);
        let missing = missing.collect();
        let [ghosts @ .., panic, bonus]: [ScriptId; 7] = std::array::from_fn(|index| {
            self.enlist(found[index].take().unwrap_or_else(|| builtin::script(GHOST_NAMES[index])))
        });
        (self.cast.ghosts, self.cast.panic_ghost, self.cast.bonus_ghost) = (ghosts, panic, bonus);
        Some(missing)
    }

    /// Makes every ghost of both phases run one automaton, but while it is vulnerable.
    pub fn set_every_ghost(&mut self, script: Script) {
        let id = self.enlist(script);
        (self.cast.ghosts, self.cast.bonus_ghost) = ([id; 5], id);
    }

    /// Gives a ghost of that colour to a second player.
    pub fn set_rival(&mut self, colour: Colour) {
        let script = self.enlist(builtin::script("KeyboardGhost"));
        self.cast.rival = Some(Rival { colour, script });
    }

    /// The colour of a second player's ghost, if there is one.
    pub fn rival(&self) -> Option<Colour> {
        self.cast.rival.map(|rival| rival.colour)
    }

    /// The bots to choose from, the latest file's first.
    pub fn bots(&self) -> &[ScriptId] {
        &self.cast.bots
    }

    /// The spells to choose from.
    pub fn spells(&self) -> &[ScriptId] {
        &self.cast.spells
    }

    /// Adds a file's automata to the bots to choose from.
    pub fn offer_bots(&mut self, source: &Arc<Source>) {
        let mut bots: Vec<_> =
            source.scripts().take(MAX_OFFERED).map(|bot| self.enlist(bot)).collect();
        self.cast.bots.retain(|known| !bots.contains(known));
        bots.append(&mut self.cast.bots);
        self.cast.bots = bots;
    }

    /// Adds the bots that are made for a land. A bot that is given no automaton then becomes the
    /// one of the land where it is dropped.
    pub fn offer_native_bots(&mut self) {
        if self.cast.natives.is_some() {
            return;
        }
        let by_land =
            ["Miner", "Sapper", "Wader", "Trapper"].map(|it| self.enlist(builtin::script(it)));
        let choice = self.enlist(builtin::script("Native"));
        let own = self.cast.bots.iter().take_while(|&&id| !self.script(id).source().is_builtin());
        let (place, known) = (own.count(), self.cast.bots.clone());
        let new = [choice].into_iter().chain(by_land).filter(|id| !known.contains(id));
        self.cast.bots.splice(place..place, new);
        (self.cast.default_bot, self.cast.natives) = (choice, Some(Natives { choice, by_land }));
    }

    /// Whether a script only stands for each land's own bot, and never runs.
    pub fn stands_for_natives(&self, id: ScriptId) -> bool {
        self.cast.natives.is_some_and(|natives| natives.choice == id)
    }

    /// The automaton of a bot that was given `choice`, and is dropped on that land.
    pub(crate) fn bot_on(&self, land: Land, choice: ScriptId) -> ScriptId {
        let natives = self.cast.natives.filter(|natives| natives.choice == choice);
        natives.map_or(choice, |natives| natives.by_land[land as usize])
    }

    /// Adds a file's automata to the spells to choose from.
    pub fn offer_spells(&mut self, source: &Arc<Source>) {
        for spell in source.scripts().take(MAX_OFFERED) {
            self.offer_spell(spell);
        }
    }

    fn offer_spell(&mut self, script: Script) -> usize {
        let id = self.enlist(script);
        self.cast.spells.iter().position(|&known| known == id).unwrap_or_else(|| {
            self.cast.spells.push(id);
            self.cast.spells.len() - 1
        })
    }

    /// Gives the next bot this automaton.
    pub fn assign_bot(&mut self, script: Script) {
        if script == builtin::script("Native") {
            self.offer_native_bots();
        }
        let id = self.enlist(script);
        self.cast.assigned.push(id);
        if !self.cast.bots.contains(&id) {
            self.cast.bots.insert(0, id);
        }
    }

    /// Selects this spell at the start of each bonus phase.
    pub fn select_spell(&mut self, script: Script) {
        self.cast.first_spell = self.offer_spell(script);
    }

    /// The automaton of the bot at that index, unless the player chooses another.
    pub(crate) fn assigned_bot(&self, index: usize) -> ScriptId {
        let mut round = self.cast.assigned.iter().cycle();
        round.nth(index).copied().unwrap_or(self.cast.default_bot)
    }

    /// The bots that PacMan holds when the bonus phase is played alone.
    pub(crate) fn bots_without_maze(&self) -> usize {
        match &self.world {
            Some(world) if !world.map.bots.is_empty() => 0,
            None if self.cast.assigned.is_empty() => self.rules.free_bots as usize,
            _ => self.cast.assigned.len(),
        }
    }

    /// Whether its score enters the table: a person plays the built-in game. Users' bots and spells
    /// are fair play.
    pub fn is_ranked(&self) -> bool {
        let cast = &self.cast;
        let ghosts = cast.ghosts.iter().chain([&cast.panic_ghost, &cast.bonus_ghost]);
        let same_mazes =
            self.mazes.iter().map(Arc::as_ptr).eq(builtin::mazes().iter().map(Arc::as_ptr));
        ghosts.zip(GHOST_NAMES).all(|(&id, name)| *self.script(id) == builtin::script(name))
            && same_mazes
            && self.revision >= Revision::Lands
            && self.driver == Driver::Keyboard
            && self.world.is_none()
            && (self.generated_from, self.lands_played()) == (FIRST_GENERATED, Lands::Mixed)
            && cast.rival.is_none()
            && self.epidemic().is_none_or(Epidemic::is_builtin)
            && self.phase == Phase::Game
            && self.rules == Rules::default()
    }

    /// Replaces the file of script `id` with a new version. Each of its scripts takes the
    /// automaton of the same name or, if there is none, the one at the same place.
    /// The error is the name of an automaton that has neither.
    pub fn reload(&mut self, id: ScriptId, new: &Arc<Source>) -> Result<(), String> {
        let old = Arc::clone(self.script(id).source());
        let successor = |script: &Script| {
            if !Arc::ptr_eq(script.source(), &old) {
                return Ok(script.clone());
            }
            let same_place = new.script(script.index());
            let named = same_place.clone().filter(|other| other.name() == script.name());
            let named = named.or_else(|| new.find(script.name()));
            let renamed = same_place.filter(|other| old.find(other.name()).is_none());
            named.or(renamed).ok_or_else(|| script.name().to_owned())
        };
        self.scripts = self.scripts.iter().map(successor).collect::<Result<_, _>>()?;
        Ok(())
    }
}
