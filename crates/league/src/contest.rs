//! The game that an entry plays, and what is measured in it.

use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Command, Driver, Game, Keys, Log, MAX_TICKS, Outcome, Phase, Recording, Role, Script,
    Session, Setup, Side, Source, TICKS_PER_SECOND, Tick, Venue, builtin,
};
use serde::{Deserialize, Serialize};

use crate::figure::{Figure, Figures, Played};
use crate::part::fnv;

/// The seconds that ghosts have to catch PacMan.
pub const GHOST_SECONDS: u32 = 180;
/// The [work](Log::work) that an entry may do in a game, for each tick that the game could last.
const WORK_PER_TICK: u64 = 40;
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
    /// Every contest.
    pub const ALL: [Self; 3] = [Self::Bot, Self::Player, Self::Ghosts];

    /// The one that automata of that role play.
    pub fn of(role: Role) -> Option<Self> {
        Self::ALL.into_iter().find(|contest| contest.role() == role)
    }

    /// What `--role` calls it.
    pub fn name(self) -> &'static str {
        ["bot", "player", "ghosts"][self as usize]
    }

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

    fn side(self) -> Side {
        match self {
            Self::Bot => Side::Bot,
            Self::Player => Side::PacMan,
            Self::Ghosts => Side::Ghost,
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

    /// Its file, and its own bytes there.
    pub(crate) fn extent(&self) -> (&Arc<Source>, Range<u32>) {
        match self {
            Self::Automaton(script) => {
                let span = script.automaton().span();
                (script.source(), span.start..span.end)
            }
            Self::GhostFile(source) => (source, 0..u32::MAX),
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
    /// The work at which its game is stopped. None is counted if none can be done.
    pub(crate) allowance: Option<u64>,
    /// Lists of venues, each of which the seeds go round.
    pub(crate) tours: Vec<Arc<[Venue]>>,
    pub(crate) warnings: u32,
}

impl Entry {
    pub(crate) fn new(entrant: Entrant, contest: Contest, arena: &Setup) -> Self {
        let mut setup = arena.clone();
        match (entrant.clone(), contest) {
            (Entrant::GhostFile(source), _) => drop(setup.set_ghost_file(&source)),
            (Entrant::Automaton(script), Contest::Ghosts) => setup.set_every_ghost(script),
            (Entrant::Automaton(script), Contest::Player) => setup.set_player(script),
            (Entrant::Automaton(script), Contest::Bot) => {
                BOT_PLACES.iter().for_each(|_| setup.assign_bot(script.clone()));
            }
        }
        let ticks =
            if contest == Contest::Bot { setup.rules.bonus_time } else { contest.time_limit() };
        let is_heavy = match &entrant {
            Entrant::Automaton(script) => script.is_heavy(),
            Entrant::GhostFile(source) => source.scripts().any(|script| script.is_heavy()),
        };
        let allowance = is_heavy.then(|| WORK_PER_TICK * u64::from(ticks));
        Self {
            name: String::new(),
            entrant,
            contest,
            setup: Arc::new(setup),
            allowance,
            tours: Vec::new(),
            warnings: 0,
        }
    }

    /// The drops that open its game. In a practice world the usual places could be off the puzzle,
    /// so bots start on its `B` cells or, with none, on PacMan's.
    fn opening(&self, game: &Game) -> impl Iterator<Item = Command> + use<> {
        let start = game.pacman().pos;
        let places = match game.setup().world {
            Some(_) => [(start.x as i16, start.y as i16); BOT_PLACES.len()],
            None => BOT_PLACES,
        };
        let drops = self.contest == Contest::Bot && game.actor(ActorId::bot(1)).is_none();
        places.into_iter().filter(move |_| drops).map(|(x, y)| Command::PlaceBot { x, y })
    }

    fn log(&self) -> Log {
        self.allowance.map_or_else(Log::default, |_| Log::of_work(self.contest.side()))
    }

    fn is_spent(&self, log: &Log) -> bool {
        self.allowance.is_some_and(|allowance| log.work() > allowance)
    }

    fn run(&self, game: &mut Game, until: Tick, log: &mut Log) {
        while game.now() < until && game.outcome().is_none() && !self.is_spent(log) {
            game.run(if self.allowance.is_some() { game.now() + 1 } else { until }, log);
        }
    }

    /// The game of a seed, in that seed's venues.
    fn setup(&self, seed: u64) -> Arc<Setup> {
        let mut setup = Arc::clone(&self.setup);
        for venues in &self.tours {
            Arc::make_mut(&mut setup)
                .move_to(venues[(seed % venues.len() as u64) as usize].clone());
        }
        setup
    }

    /// Plays one game, and gives its score.
    pub fn play(&self, seed: u64) -> u32 {
        self.figure(Figure::Score, seed).0
    }

    /// Plays one game, and gives that figure and its score.
    pub fn figure(&self, figure: Figure, seed: u64) -> (u32, u32) {
        let figures = self.measure(seed, figure == Figure::Idle).figures;
        (figures[figure], figures[Figure::Score])
    }

    /// Plays one game, and looks at it after each second. Looking for idle actors is slow.
    pub(crate) fn measure(&self, seed: u64, counts_idleness: bool) -> Played {
        let (mut game, log) = (Game::new(self.setup(seed), seed), &mut self.log());
        for command in self.opening(&game) {
            game.apply(&command).expect("PacMan holds a bot for each place");
        }
        let (limit, side) = (self.contest.time_limit(), self.contest.side());
        let (mut seconds, mut seconds_gained, mut looks, mut idle) = (0, 0, 0u64, 0);
        while game.now() < limit && game.outcome().is_none() && !self.is_spent(log) {
            seconds += 1;
            let before = game.lives();
            self.run(&mut game, limit.min(seconds * TICKS_PER_SECOND), log);
            seconds_gained += (before - game.lives()) * (GHOST_SECONDS + 1).saturating_sub(seconds);
            let actors = if counts_idleness { game.actors() } else { Vec::new() };
            for actor in actors.into_iter().filter(|actor| actor.id.side == side) {
                (looks, idle) = (looks + 1, idle + u64::from(game.idleness(actor).is_some()));
            }
        }
        let mut figures = Figures::default();
        figures[Figure::Score] = match self.contest {
            Contest::Ghosts => seconds_gained,
            _ => game.score().try_into().unwrap_or(u32::MAX),
        };
        figures[Figure::Cleared] = 100 * u32::from(game.outcome() == Some(Outcome::Cleared));
        (figures[Figure::Lives], figures[Figure::Falls]) = (game.lives(), game.falls());
        figures[Figure::Idle] = ((100 * idle + looks / 2) / looks.max(1)) as u32;
        figures[Figure::Warnings] = self.warnings;
        Played { figures, fingerprint: fingerprint(&game), is_cut_short: self.is_spent(log) }
    }

    /// The game that [`play`](Self::play) measures, to be watched.
    pub fn record(&self, seed: u64) -> Recording {
        let mut session = Session::new(self.setup(seed), seed);
        for command in self.opening(session.game()) {
            session.apply(command).expect("PacMan holds a bot for each place");
        }
        let (limit, log) = (self.contest.time_limit(), &mut self.log());
        while session.game().now() < limit
            && session.game().outcome().is_none()
            && !self.is_spent(log)
        {
            session.tick(Keys::NONE, log);
        }
        session.recording().clone()
    }
}

fn fingerprint(game: &Game) -> u32 {
    let places = game.actors().into_iter().flat_map(|actor| [actor.pos.x, actor.pos.y]);
    let totals = [game.now().into(), game.steps(), game.score()].into_iter();
    let sum = fnv(totals.chain(places.map(|at| at as u64)).flat_map(u64::to_le_bytes));
    (sum >> 32 ^ sum) as u32
}
