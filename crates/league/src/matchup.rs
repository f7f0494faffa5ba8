//! A measured game as a value: who plays, in which role, against whom, where and by which rules.

use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Command, Game, Keys, Log, Outcome, Recording, Session, Setup, TEAM_SIZE,
    TICKS_PER_SECOND, Team, TeamSide, Tick, Venue, builtin,
};

use crate::figure::{Figure, Played};
use crate::part::fnv;
use crate::{Entrant, LeagueRole};

/// The [work](Log::work) that an entrant may do in a game, for each tick that the game could last.
const WORK_PER_TICK: u64 = 40;
/// The middles of the four districts that meet at PacMan's start. Some hold a field and some do
/// not, so a bot must be good both at eating one and at finding one.
const BOT_PLACES: [(i16, i16); 4] = [(-16, -16), (16, -16), (-16, 16), (16, 16)];

/// A game, where it was left.
#[derive(Debug)]
pub struct Watched {
    /// The game.
    pub game: Game,
    /// The entrant's score.
    pub measure: u32,
    /// Whether the entrant had used up its allowance of work.
    pub is_cut_short: bool,
}

/// An entrant in a role, against an opponent, in a place and under rules. A seed makes it a game.
#[derive(Clone, Debug)]
pub struct Matchup {
    /// What a table calls the entrant.
    pub name: String,
    role: LeagueRole,
    entrant: Entrant,
    opponent: Option<Entrant>,
    /// The entrant's side.
    side: TeamSide,
    /// The place and the rules, prepared for the role.
    pub(crate) base: Arc<Setup>,
    /// Lists of venues, each of which the seeds go round.
    pub(crate) tours: Vec<Arc<[Venue]>>,
    /// The ticks that the role has. Ghosts score what is left of them.
    clock: Tick,
    /// The tick at which its games are stopped, if the clock has not run out.
    cutoff: Tick,
    /// The base with both sides in it.
    cast: Arc<Setup>,
    /// For each side, whether it can do any work. None is counted otherwise.
    is_heavy: [bool; 2],
}

fn cast(entrant: Entrant, role: LeagueRole, setup: &mut Setup) {
    match entrant {
        Entrant::GhostFile(source) => drop(setup.set_ghost_file(&source)),
        Entrant::Automaton(script) | Entrant::Team(Team { bot: script, .. }) => match role {
            LeagueRole::Ghosts => setup.set_every_ghost(script),
            LeagueRole::Player => setup.set_player(script),
            LeagueRole::Bot | LeagueRole::Team => {
                BOT_PLACES.iter().for_each(|_| setup.assign_bot(script.clone()))
            }
        },
    }
}

impl Matchup {
    /// `base` gives the rules, the maze, the world, and the ghosts unless they are played.
    /// Ghosts meet `Careful`, and a team the first built-in one, until they get an
    /// [opponent](Self::against).
    pub fn new(role: LeagueRole, entrant: Entrant, mut base: Setup) -> Self {
        role.prepare(&mut base);
        Self::prepared(role, entrant, Arc::new(base))
    }

    pub(crate) fn prepared(role: LeagueRole, entrant: Entrant, base: Arc<Setup>) -> Self {
        let team = (role == LeagueRole::Team).then(|| builtin::teams().next()).flatten();
        let uncast = Self {
            name: entrant.name().to_owned(),
            role,
            entrant,
            opponent: team.map(|team| role.entrant(team)),
            side: role.team_side(),
            cast: Arc::clone(&base),
            base,
            tours: Vec::new(),
            clock: role.time_limit(),
            cutoff: Tick::MAX,
            is_heavy: [false; 2],
        };
        uncast.recast()
    }

    fn recast(mut self) -> Self {
        let mut setup = Setup::clone(&self.base);
        let (entrant, opponent) = (&self.entrant, self.opponent.as_ref());
        if let Some((own, other)) = entrant.team().zip(opponent.and_then(Entrant::team)) {
            let team = |side| if side == self.side { own.clone() } else { other.clone() };
            setup.set_duel(TeamSide::BOTH.map(team));
        } else {
            cast(entrant.clone(), self.role, &mut setup);
            if let Some((opponent, role)) = opponent.zip(self.role.rival()) {
                cast(opponent.clone(), role, &mut setup);
            }
        }
        self.is_heavy[self.side as usize] = entrant.is_heavy();
        self.is_heavy[self.side.other() as usize] = opponent.is_some_and(Entrant::is_heavy);
        Self { cast: Arc::new(setup), ..self }
    }

    /// Swaps the entrant, as for a newer version of it, and keeps all else.
    #[must_use]
    pub fn with_entrant(self, entrant: Entrant) -> Self {
        Self { entrant, ..self }.recast()
    }

    /// Sets the opponent, who plays the [other role](LeagueRole::rival). Bots have none.
    #[must_use]
    pub fn against(self, opponent: Entrant) -> Self {
        Self { opponent: self.role.rival().map(|_| opponent), ..self }.recast()
    }

    /// Puts a team on one side of its duel: it starts as the first. Other roles cannot choose.
    #[must_use]
    pub fn on_side(self, side: TeamSide) -> Self {
        if self.role == LeagueRole::Team { Self { side, ..self }.recast() } else { self }
    }

    /// Stops its games after so many ticks at most.
    #[must_use]
    pub fn within(self, ticks: Tick) -> Self {
        Self { cutoff: self.cutoff.min(ticks), ..self }
    }

    /// Gives the role's clock at least so many ticks. The bonus world has its own, in the rules.
    #[must_use]
    pub fn lasting(self, ticks: Tick) -> Self {
        Self { clock: self.clock.max(ticks), ..self }
    }

    /// The part that the entrant plays.
    pub fn role(&self) -> LeagueRole {
        self.role
    }

    /// Who is measured.
    pub fn entrant(&self) -> &Entrant {
        &self.entrant
    }

    /// Who plays the other role, if that is not left to the base.
    pub fn opponent(&self) -> Option<&Entrant> {
        self.opponent.as_ref()
    }

    /// The first actor that the entrant runs.
    pub fn hero(&self) -> ActorId {
        match self.role {
            LeagueRole::Player => ActorId::PACMAN,
            LeagueRole::Ghosts => ActorId::ghost(1),
            LeagueRole::Bot | LeagueRole::Team => {
                ActorId::bot(1 + self.side as u32 * TEAM_SIZE as u32)
            }
        }
    }

    /// The entrant's team, if it is one.
    pub fn team(&self) -> Option<&Team> {
        self.entrant.team()
    }

    /// A copy that plays [against](Self::against) another matchup's entrant.
    #[must_use]
    pub fn facing(&self, rival: &Self) -> Self {
        self.clone().against(rival.entrant.clone())
    }

    /// The drops that open its game. In a practice world the usual places could be off the puzzle,
    /// so bots start on its `B` cells or, with none, on PacMan's.
    fn opening(&self, game: &Game) -> impl Iterator<Item = Command> + use<> {
        let start = game.pacman().pos;
        let places = match game.setup().world {
            Some(_) => [(start.x as i16, start.y as i16); BOT_PLACES.len()],
            None => BOT_PLACES,
        };
        let drops = self.role == LeagueRole::Bot && game.actor(ActorId::bot(1)).is_none();
        places.into_iter().filter(move |_| drops).map(|(x, y)| Command::PlaceBot { x, y })
    }

    fn is_metered(&self) -> bool {
        self.is_heavy != [false; 2]
    }

    fn log(&self) -> Log {
        if self.is_metered() { Log::of_work() } else { Log::default() }
    }

    fn is_spent(&self, team: TeamSide, log: &Log) -> bool {
        let ticks =
            if self.role == LeagueRole::Bot { self.base.rules.bonus_time } else { self.clock };
        self.is_heavy[team as usize] && log.work(team) > WORK_PER_TICK * u64::from(ticks)
    }

    fn goes_on(&self, game: &Game, until: Tick, log: &Log) -> bool {
        game.now() < until
            && game.outcome().is_none()
            && !TeamSide::BOTH.into_iter().any(|team| self.is_spent(team, log))
    }

    fn run(&self, game: &mut Game, until: Tick, log: &mut Log) {
        while self.goes_on(game, until, log) {
            game.run(if self.is_metered() { game.now() + 1 } else { until }, log);
        }
    }

    /// What the game of a seed is made from, in that seed's venues. Bots are dropped only when it
    /// [starts](Self::start).
    pub fn setup(&self, seed: u64) -> Arc<Setup> {
        let mut setup = Arc::clone(&self.cast);
        for venues in &self.tours {
            Arc::make_mut(&mut setup)
                .move_to(venues[(seed % venues.len() as u64) as usize].clone());
        }
        setup
    }

    /// Plays one game, and gives the entrant's score.
    pub fn play(&self, seed: u64) -> u32 {
        self.measure(seed, false)[0].figures[Figure::Score]
    }

    /// Plays for as long as `goes_on` says, which is given the events of each second. A game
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
    /// gives the entrant's result, then the other side's, which has figures only in a duel.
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
        let (limit, side) = (self.clock.min(self.cutoff), self.role.side());
        let clock = self.clock.div_ceil(TICKS_PER_SECOND);
        let (mut seconds, mut seconds_gained, mut looks) = (0, 0, [(0u64, 0); 2]);
        while self.goes_on(&game, limit, log) {
            seconds += 1;
            let before = game.lives();
            self.run(&mut game, limit.min(seconds * TICKS_PER_SECOND), log);
            seconds_gained += (before - game.lives()) * (clock + 1 - seconds);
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
        let (own, fingerprint) = (self.side, fingerprint(&game));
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
                None if self.role == LeagueRole::Ghosts => seconds_gained,
                None => game.score().try_into().unwrap_or(u32::MAX),
            };
            figures[Figure::Cleared] = 100 * u32::from(game.outcome() == Some(Outcome::Cleared));
            (figures[Figure::Lives], figures[Figure::Falls]) = (game.lives(), game.falls());
            figures[Figure::Idle] = ((100 * idle + all / 2) / all.max(1)) as u32;
            played
        });
        (game, played)
    }

    /// The game of a seed before its first tick, with its bots dropped.
    pub fn start(&self, seed: u64) -> Session {
        let mut session = Session::new(self.setup(seed), seed);
        for command in self.opening(session.game()) {
            session.apply(command).expect("PacMan holds a bot for each place");
        }
        session
    }

    /// The game that [`play`](Self::play) measures, to be watched.
    pub fn record(&self, seed: u64) -> Recording {
        let mut session = self.start(seed);
        let (limit, log) = (self.clock.min(self.cutoff), &mut self.log());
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
