//! The game that an entry plays, and what is measured in it.

use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Command, Driver, Game, Keys, Log, MAX_TICKS, Phase, Recording, Role, Script, Session,
    Setup, Source, TICKS_PER_SECOND, Tick, builtin,
};
use serde::{Deserialize, Serialize};

/// The seconds that ghosts have to catch PacMan.
pub const GHOST_SECONDS: u32 = 180;
/// As in `sim`, so that both give a player the same score.
const PLAYER_SECONDS: u32 = 600;
/// The middles of the four districts that meet at PacMan's start. Some hold a field and some do
/// not, so a bot must be good both at eating one and at finding one.
const BOT_PLACES: [(i16, i16); 4] = [(-16, -16), (16, -16), (-16, 16), (16, 16)];

/// The part that the entries of a league play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    /// Four bots round an idle PacMan, for the bonus score.
    Bot,
    /// PacMan in the first maze, for the score.
    Player,
    /// The ghosts against `Careful`: for each life taken, the seconds left on the clock. Pacgums
    /// left uneaten would reward a ghost that sleeps in a corridor.
    Ghosts,
}

impl Contest {
    /// The role that its entries are checked for.
    pub fn role(self) -> Role {
        match self {
            Self::Bot => Role::Bot,
            Self::Player => Role::Player,
            Self::Ghosts => Role::Ghost,
        }
    }

    /// Sets the phase, and PacMan unless he is the entry.
    pub(crate) fn prepare(self, arena: &mut Setup) {
        arena.phase = if self == Self::Bot { Phase::Bonus } else { Phase::Maze };
        match self {
            Self::Ghosts => arena.set_player(builtin::find("Careful").expect("it is built in")),
            _ => arena.set_driver(Driver::Idle),
        }
    }

    fn time_limit(self) -> Tick {
        match self {
            Self::Bot => MAX_TICKS,
            Self::Player => PLAYER_SECONDS * TICKS_PER_SECOND,
            Self::Ghosts => GHOST_SECONDS * TICKS_PER_SECOND,
        }
    }
}

/// What is entered.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// One automaton, which every bot or every ghost runs.
    Automaton(Script),
    /// A file of ghosts, for [`Contest::Ghosts`].
    GhostFile(Arc<Source>),
}

impl Entrant {
    /// The GAL that it plays by.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Automaton(script) => script.text(),
            Self::GhostFile(source) => &source.text,
        }
    }
}

/// An entrant, ready to play.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What the table calls it.
    pub name: String,
    pub(crate) entrant: Entrant,
    contest: Contest,
    setup: Arc<Setup>,
}

impl Entry {
    pub(crate) fn new(name: String, entrant: Entrant, contest: Contest, arena: &Setup) -> Self {
        let mut setup = arena.clone();
        match (entrant.clone(), contest) {
            (Entrant::GhostFile(source), _) => drop(setup.set_ghost_file(&source)),
            (Entrant::Automaton(script), Contest::Ghosts) => setup.set_every_ghost(script),
            (Entrant::Automaton(script), Contest::Player) => setup.set_player(script),
            (Entrant::Automaton(script), Contest::Bot) => {
                BOT_PLACES.iter().for_each(|_| setup.assign_bot(script.clone()));
            }
        }
        Self { name, entrant, contest, setup: Arc::new(setup) }
    }

    /// The drops that open its game. In a practice world the usual places could be off the puzzle,
    /// so bots start on its `B` cells or, with none, on PacMan's.
    fn opening(&self, game: &Game) -> impl Iterator<Item = Command> + use<> {
        let start = game.pacman().pos;
        let places = match self.setup.world {
            Some(_) => [(start.x as i16, start.y as i16); BOT_PLACES.len()],
            None => BOT_PLACES,
        };
        let drops = self.contest == Contest::Bot && game.actor(ActorId::bot(1)).is_none();
        places.into_iter().filter(move |_| drops).map(|(x, y)| Command::PlaceBot { x, y })
    }

    /// Plays one game, and gives its measure.
    pub fn play(&self, seed: u64) -> u32 {
        let (mut game, log) = (Game::new(Arc::clone(&self.setup), seed), &mut Log::default());
        for command in self.opening(&game) {
            game.apply(&command).expect("PacMan holds a bot for each place");
        }
        if self.contest != Contest::Ghosts {
            game.run(self.contest.time_limit(), log);
            return game.score().try_into().unwrap_or(u32::MAX);
        }
        let lives = game.lives();
        let lives_taken_by = |second| {
            game.run(second * TICKS_PER_SECOND, log);
            lives - game.lives()
        };
        (1..=GHOST_SECONDS).map(lives_taken_by).sum()
    }

    /// The game that [`play`](Self::play) measures, to be watched.
    pub fn record(&self, seed: u64) -> Recording {
        let mut session = Session::new(Arc::clone(&self.setup), seed);
        for command in self.opening(session.game()) {
            session.apply(command).expect("PacMan holds a bot for each place");
        }
        let limit = self.contest.time_limit();
        while session.game().now() < limit && session.game().outcome().is_none() {
            session.tick(Keys::NONE, &mut Log::default());
        }
        session.recording().clone()
    }
}
