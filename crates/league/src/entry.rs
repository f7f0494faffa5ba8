//! An entrant, ready to play, and what is measured in its game.

use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Command, Game, Keys, Log, Outcome, Recording, Script, Session, Setup, Source, Squad,
    TICKS_PER_SECOND, Team, Tick, Venue,
};

use crate::contest::{Contest, GHOST_SECONDS};
use crate::figure::{Figure, Played};
use crate::part::fnv;

/// The [work](Log::work) that an entry may do in a game, for each tick that the game could last.
const WORK_PER_TICK: u64 = 40;
/// The middles of the four districts that meet at PacMan's start. Some hold a field and some do
/// not, so a bot must be good both at eating one and at finding one.
const BOT_PLACES: [(i16, i16); 4] = [(-16, -16), (16, -16), (-16, 16), (16, 16)];

/// What is entered.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// One automaton, which every bot or every ghost runs.
    Automaton(Script),
    /// A file of ghosts, for [`Contest::Ghosts`].
    GhostFile(Arc<Source>),
    /// For [`Contest::Team`].
    Team(Squad),
}

impl Entrant {
    /// The GAL that it plays by.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Automaton(script) => script.text(),
            Self::GhostFile(source) => &source.text,
            Self::Team(squad) => squad.bot.team_text(),
        }
    }

    /// Its file, and its own bytes there.
    pub(crate) fn extent(&self) -> (&Arc<Source>, Range<u32>) {
        match self {
            Self::Automaton(script) | Self::Team(Squad { bot: script, .. }) => {
                let start = script.automaton().span().start;
                (script.source(), start..start + self.text().len() as u32)
            }
            Self::GhostFile(source) => (source, 0..u32::MAX),
        }
    }

    fn is_heavy(&self) -> bool {
        match self {
            Self::Automaton(script) => script.is_heavy(),
            Self::GhostFile(source) => source.scripts().any(|script| script.is_heavy()),
            Self::Team(Squad { bot, .. }) => {
                bot.is_heavy() || bot.spell().is_some_and(|it| it.is_heavy())
            }
        }
    }

    /// A team takes its place only once it has a rival.
    fn cast(&self, contest: Contest, setup: &mut Setup) {
        match (self.clone(), contest) {
            (Self::GhostFile(source), _) => drop(setup.set_ghost_file(&source)),
            (Self::Automaton(script), Contest::Ghosts) => setup.set_every_ghost(script),
            (Self::Automaton(script), Contest::Player) => setup.set_player(script),
            (Self::Automaton(script), _) => {
                BOT_PLACES.iter().for_each(|_| setup.assign_bot(script.clone()))
            }
            (Self::Team(_), _) => {}
        }
    }
}

/// A game, where it was left.
#[derive(Debug)]
pub struct Watched {
    /// The game.
    pub game: Game,
    /// The contest's score: of a duel, the first team's.
    pub measure: u32,
    /// Whether the entry had used up its allowance of work.
    pub is_cut_short: bool,
}

/// An entrant, ready to play.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What the table calls it.
    pub name: String,
    pub(crate) entrant: Entrant,
    contest: Contest,
    setup: Arc<Setup>,
    /// The tick at which its games are stopped.
    limit: Tick,
    /// For each team, the work at which the game is stopped. None is counted if none can be done.
    pub(crate) allowances: [Option<u64>; 2],
    /// Lists of venues, each of which the seeds go round.
    pub(crate) tours: Vec<Arc<[Venue]>>,
    /// Its own, and its rival's.
    pub(crate) warnings: [u32; 2],
}

impl Entry {
    pub(crate) fn new(entrant: Entrant, contest: Contest, arena: &Setup) -> Self {
        let (mut setup, mut allowances) = (arena.clone(), [None; 2]);
        entrant.cast(contest, &mut setup);
        let ticks =
            if contest == Contest::Bot { setup.rules.bonus_time } else { contest.time_limit() };
        allowances[contest.team() as usize] =
            entrant.is_heavy().then(|| WORK_PER_TICK * u64::from(ticks));
        let (name, setup) = (String::new(), Arc::new(setup));
        let (limit, tours) = (contest.time_limit(), Vec::new());
        Self { name, entrant, contest, setup, limit, allowances, tours, warnings: [0; 2] }
    }

    /// The same with games of at most so many ticks.
    #[must_use]
    pub fn within(self, ticks: Tick) -> Self {
        Self { limit: self.limit.min(ticks), ..self }
    }

    /// Its team, if it is one.
    pub fn squad(&self) -> Option<&Squad> {
        if let Entrant::Team(squad) = &self.entrant { Some(squad) } else { None }
    }

    /// The same against an entry of the [other side](Contest::rival). Of two teams, it is the first.
    #[must_use]
    pub fn facing(&self, rival: &Self) -> Self {
        let mut entry = self.clone();
        let setup = Arc::make_mut(&mut entry.setup);
        match self.squad().zip(rival.squad()) {
            Some((first, second)) => setup.set_duel([first.clone(), second.clone()]),
            None => rival.entrant.cast(rival.contest, setup),
        }
        entry.allowances[self.contest.team().other() as usize] =
            rival.allowances[rival.contest.team() as usize];
        entry.warnings[1] = rival.warnings[0];
        entry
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

    fn is_metered(&self) -> bool {
        self.allowances != [None; 2]
    }

    fn log(&self) -> Log {
        if self.is_metered() { Log::of_work() } else { Log::default() }
    }

    fn is_spent(&self, team: Team, log: &Log) -> bool {
        self.allowances[team as usize].is_some_and(|allowance| log.work(team) > allowance)
    }

    fn goes_on(&self, game: &Game, until: Tick, log: &Log) -> bool {
        game.now() < until
            && game.outcome().is_none()
            && !Team::BOTH.into_iter().any(|team| self.is_spent(team, log))
    }

    fn run(&self, game: &mut Game, until: Tick, log: &mut Log) {
        while self.goes_on(game, until, log) {
            game.run(if self.is_metered() { game.now() + 1 } else { until }, log);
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
        self.measure(seed, false)[0].figures[Figure::Score]
    }

    /// The same for as long as `goes_on` says, which is given the events of each second. A game
    /// with its thoughts has no bound on work, so it must be one that has been played without.
    pub fn watch(
        &self,
        seed: u64,
        has_thoughts: bool,
        goes_on: impl FnMut(&mut Log) -> bool,
    ) -> Watched {
        let log = if has_thoughts { Log::of_thoughts() } else { self.log().with_events() };
        let (game, [played, _]) = self.follow(seed, false, log, goes_on);
        Watched { game, measure: played.figures[Figure::Score], is_cut_short: played.cut_short > 0 }
    }

    /// Plays one game, and looks at it after each second. Looking for idle actors is slow. It
    /// gives the entry's result, then the other side's, which has figures only in a duel.
    pub(crate) fn measure(&self, seed: u64, counts_idleness: bool) -> [Played; 2] {
        self.follow(seed, counts_idleness, self.log(), |_| true).1
    }

    fn follow(
        &self,
        seed: u64,
        counts_idleness: bool,
        mut log: Log,
        mut goes_on: impl FnMut(&mut Log) -> bool,
    ) -> (Game, [Played; 2]) {
        let (mut game, log) = (Game::new(self.setup(seed), seed), &mut log);
        for command in self.opening(&game) {
            game.apply(&command).expect("PacMan holds a bot for each place");
        }
        let (limit, side) = (self.limit, self.contest.side());
        let (mut seconds, mut seconds_gained, mut looks) = (0, 0, [(0u64, 0); 2]);
        while self.goes_on(&game, limit, log) {
            seconds += 1;
            let before = game.lives();
            self.run(&mut game, limit.min(seconds * TICKS_PER_SECOND), log);
            seconds_gained += (before - game.lives()) * (GHOST_SECONDS + 1).saturating_sub(seconds);
            let actors = if counts_idleness { game.actors() } else { Vec::new() };
            for actor in actors.into_iter().filter(|it| it.id.side == side && !game.holds_back(it))
            {
                let (all, idle) = &mut looks[actor.team as usize];
                (*all, *idle) = (*all + 1, *idle + u64::from(game.idleness(actor).is_some()));
            }
            if !goes_on(log) {
                break;
            }
        }
        let (own, fingerprint) = (self.contest.team(), fingerprint(&game));
        let played = [own, own.other()].map(|team| {
            let cut_short = self.is_spent(team, log).into();
            let mut played = Played { fingerprint, cut_short, ..Played::default() };
            let (figures, (all, idle)) = (&mut played.figures, looks[team as usize]);
            figures[Figure::Score] = match game.duel() {
                Some(duel) => {
                    // A team that uses up its work forfeits.
                    let score = |team| {
                        if self.is_spent(team, log) {
                            -1
                        } else {
                            duel.scores[team as usize] as i32
                        }
                    };
                    played.lead = score(team) - score(team.other());
                    (50 + 50 * played.lead.signum()) as u32
                }
                None if self.contest == Contest::Ghosts => seconds_gained,
                None => game.score().try_into().unwrap_or(u32::MAX),
            };
            figures[Figure::Cleared] = 100 * u32::from(game.outcome() == Some(Outcome::Cleared));
            (figures[Figure::Lives], figures[Figure::Falls]) = (game.lives(), game.falls());
            figures[Figure::Idle] = ((100 * idle + all / 2) / all.max(1)) as u32;
            figures[Figure::Warnings] = self.warnings[usize::from(team != own)];
            played
        });
        (game, played)
    }

    /// The game that [`play`](Self::play) measures, to be watched.
    pub fn record(&self, seed: u64) -> Recording {
        let mut session = Session::new(self.setup(seed), seed);
        for command in self.opening(session.game()) {
            session.apply(command).expect("PacMan holds a bot for each place");
        }
        let (limit, log) = (self.limit, &mut self.log());
        while self.goes_on(session.game(), limit, log) {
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
