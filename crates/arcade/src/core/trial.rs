//! Trying an automaton: the game that shows it at once, in a role, in a place, on a seed.

use std::sync::Arc;

use popwizz_course::Lesson;
use popwizz_league::{Entrant, LeagueRole, Matchup};
use popwizz_pacman::{
    Board, Driver, Keys, Land, Lands, Log, Phase, Practice, Recording, Role, Script, Session,
    Setup, TICKS_PER_SECOND, Tick, builtin,
};

use super::Core;
use super::documents::DocumentId;
use super::id::Id;
use super::lineup::Lineup;
use super::named::Named;

/// How much of a game is played before it is shown. It goes on from there if it is watched.
const PLAYED_AHEAD: Tick = 180 * TICKS_PER_SECOND;
/// The longest bonus phase that is tried.
const LONGEST_BONUS: Tick = 600 * TICKS_PER_SECOND;

/// Where an automaton is tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// Both phases, level after level.
    Game,
    /// The built-in maze at that place in the order of the levels.
    Maze(usize),
    /// The user's maze, of that name.
    OwnMaze(String),
    /// The endless bonus world, all of that land.
    Endless(Land),
    /// The user's practice world, of that name.
    OwnWorld(String),
    /// The text of a sound maze, from the editor or from a link.
    DrawnMaze(String),
    /// A practice world, from the editor or from a link.
    DrawnWorld(Arc<Practice>),
    /// A lesson's first world.
    Lesson(Lesson),
    /// A small world with three ghosts in PacMan's line of fire.
    Pasture,
    /// A world in which a claim failed, under the built-in rules and ghosts.
    Counterexample(Arc<Practice>),
    /// A duel with the built-in team of that name.
    Against(String),
    /// The game that the ladder measures in that role, which none of the user's other files changes.
    Ladder(LeagueRole),
}

/// The built-in file that has that automaton.
pub(crate) fn builtin_file(automaton: &str) -> DocumentId {
    Id::named(&builtin::find(automaton).expect("it is built in").source().name)
}

impl Place {
    /// The places for a role, the best first.
    pub fn all(role: Role, lineup: &Lineup) -> Vec<Self> {
        let is_own = |name: &&String| !name.starts_with(builtin::PREFIX);
        let base = &lineup.base;
        let world = base.world.iter().map(|world| Self::OwnWorld(world.name.clone()));
        let maze =
            base.mazes().iter().map(|maze| &maze.name).filter(is_own).cloned().map(Self::OwnMaze);
        let (lands, ladder) =
            (Land::ALL.map(Self::Endless), LeagueRole::of(role).map(Self::Ladder));
        match role {
            Role::Bot => {
                let lessons = Lesson::all().filter(|&lesson| first_world(lesson).is_some());
                world.chain(lands).chain(ladder).chain(lessons.map(Self::Lesson)).collect()
            }
            Role::Spell => [Self::Pasture].into_iter().chain(world).chain(lands).collect(),
            Role::Team => {
                let mut rivals: Vec<_> = builtin::playing(role)
                    .map(|team| Self::Against(team.name().to_owned()))
                    .collect();
                // Beginner is what a new team starts as.
                rivals.swap(0, 1);
                rivals
            }
            Role::Ghost | Role::Player => {
                let mazes = maze.chain((0..builtin::MAZES.len()).map(Self::Maze));
                mazes.chain(world).chain(lands).chain([Self::Game]).chain(ladder).collect()
            }
        }
    }

    /// Whether a game there starts in a maze.
    pub fn is_maze(&self) -> bool {
        matches!(self, Self::Game | Self::Maze(_) | Self::OwnMaze(_) | Self::DrawnMaze(_))
            || matches!(self, Self::Ladder(LeagueRole::Player | LeagueRole::Ghosts))
    }

    /// Whether a role can be tried there: it is listed, or something has just led to it.
    pub(crate) fn suits(&self, role: Role, lineup: &Lineup) -> bool {
        match self {
            Self::Counterexample(_) => role == Role::Bot,
            Self::DrawnWorld(_) => role != Role::Team,
            Self::DrawnMaze(_) => matches!(role, Role::Ghost | Role::Player),
            _ => Self::all(role, lineup).contains(self),
        }
    }

    fn prepare(&self, base: &mut Setup) {
        base.phase = match self {
            Self::Game | Self::Against(_) => return,
            _ if self.is_maze() => Phase::Maze,
            _ => Phase::Bonus,
        };
        match self {
            &Self::Maze(index) => {
                let (name, text) = builtin::MAZES[index];
                let name = format!("{}{name}", builtin::PREFIX);
                base.set_maze(Board::read(&name, text).expect("built-in mazes are sound"));
            }
            &Self::Endless(land) => (base.world, base.lands) = (None, Some(Lands::Only(land))),
            Self::DrawnMaze(text) => base.set_maze(Board::read("maze", text).expect("it is sound")),
            &Self::Lesson(lesson) => base.world = first_world(lesson).cloned(),
            Self::Counterexample(world) | Self::DrawnWorld(world) => {
                base.world = Some(world.clone())
            }
            Self::Pasture => {
                let pasture = Practice::read("pasture", include_str!("../../assets/pasture.txt"));
                base.world = Some(Arc::new(pasture.expect("it is sound")));
            }
            Self::Game
            | Self::OwnMaze(_)
            | Self::OwnWorld(_)
            | Self::Against(_)
            | Self::Ladder(_) => {}
        }
    }
}

fn first_world(lesson: Lesson) -> Option<&'static Arc<Practice>> {
    lesson.exercise().tests.first()?.world()
}

/// An automaton being tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// Its file.
    pub document: DocumentId,
    /// Its part.
    pub role: Role,
    /// Where.
    pub place: Place,
    /// On which seed.
    pub seed: u64,
    /// `None` for all the ghosts of a ghost file, and otherwise for the first automaton.
    pub(crate) automaton: Option<Named>,
}

impl Trial {
    /// A document in its usual role and place.
    pub(crate) fn of(document: DocumentId, seed: u64, core: &Core) -> Self {
        let role = core.documents[document].role();
        let place = Place::all(role, &core.lineup).swap_remove(0);
        Self { document, role, place, seed, automaton: None }
    }

    /// A drawn maze with the built-in ghosts; or a practice world with that bot, the user's latest
    /// or a built-in one.
    pub(crate) fn of_place(place: Place, bot: Option<DocumentId>, core: &mut Core) -> Self {
        let is_bot = |&id: &DocumentId| {
            core.documents.get(id).is_some_and(|it| it.role() == Role::Bot && !it.is_borrowed())
        };
        let document = match bot.into_iter().chain(core.current_document()).find(is_bot) {
            _ if place.is_maze() => builtin_file("RedGhost"),
            bot => bot.unwrap_or(builtin_file("Miner")),
        };
        Self { place, ..Self::of(document, core.next_seed(), core) }
    }

    /// Whether it is a drawn maze with the built-in ghosts, which is played rather than studied.
    pub fn is_for_a_person(&self) -> bool {
        matches!(self.place, Place::DrawnMaze(_))
    }

    /// This trial with another automaton of its file, or with all its ghosts.
    #[must_use]
    pub fn with(self, script: Option<&Script>) -> Self {
        Self { automaton: script.map(Named::of), ..self }
    }

    /// Whether it can try all the ghosts of its file at once.
    pub fn takes_whole_file(&self, core: &Core) -> bool {
        let source = core.documents[self.document].source();
        self.role == Role::Ghost && source.is_some_and(|source| source.holds_ghost())
    }

    /// The automaton, unless it tries a whole ghost file or the text has never been sound.
    pub fn script(&self, core: &Core) -> Option<Script> {
        let source = core.documents[self.document].source()?;
        let chosen = self.automaton.as_ref().and_then(|automaton| automaton.script(source));
        chosen.or(source.script(0).filter(|_| !self.takes_whole_file(core)))
    }

    /// The name of that automaton, or else of its file.
    pub fn name(&self, core: &Core) -> String {
        let script = self.script(core);
        script.as_ref().map_or(core.documents[self.document].title(), Script::name).to_owned()
    }

    /// A part that no sound text can take yet is played by an automaton that stands still.
    fn script_or_stand_in(&self, core: &Core) -> Script {
        self.script(core).or(builtin::find("Idle")).expect("it is built in")
    }

    fn entrant(&self, role: LeagueRole, core: &Core) -> Entrant {
        let source = core.documents[self.document].source().filter(|_| self.script(core).is_none());
        let whole_file = source.and_then(|source| Entrant::of(source, role, None));
        whole_file.unwrap_or_else(|| role.entrant(self.script_or_stand_in(core)))
    }

    /// Whether it is played with the rules and the other files that the user's games have.
    pub fn has_lineup(&self) -> bool {
        !matches!(self.place, Place::Ladder(_) | Place::Against(_) | Place::Counterexample(_))
    }

    /// The place and the rules, with nobody yet in its role or in PacMan's.
    fn base(&self, core: &Core) -> Setup {
        let mut lineup = if self.has_lineup() { core.lineup.clone() } else { Lineup::default() };
        self.place.prepare(&mut lineup.base);
        lineup.base.rules.bonus_time = lineup.base.rules.bonus_time.min(LONGEST_BONUS);
        lineup.vacate(self.role);
        lineup.vacate(Role::Player);
        if self.has_lineup() { lineup.setup_from(&core.documents) } else { lineup.base }
    }

    /// The team that it meets or, for ghosts, the user's player.
    fn opponent(&self, core: &Core) -> Option<Entrant> {
        match &self.place {
            Place::Against(name) => Some(LeagueRole::Team.entrant(builtin::find_or_rival(name)?)),
            _ if self.role != Role::Ghost || !self.has_lineup() => None,
            _ => core.lineup.player(&core.documents).map(Entrant::Automaton),
        }
    }

    /// What a league would measure of it. A spell has no measure.
    pub(crate) fn matchup(&self, core: &Core) -> Option<Matchup> {
        let role = LeagueRole::of(self.role)?;
        let matchup = Matchup::new(role, self.entrant(role, core), self.base(core));
        Some(self.opponent(core).into_iter().fold(matchup, Matchup::against))
    }

    /// Its game with that driver for PacMan, unless he has an automaton.
    pub(crate) fn setup(&self, driver: Driver, core: &Core) -> Setup {
        let mut setup = self.base(core);
        match self.matchup(core) {
            Some(matchup) => {
                let phase = if self.role == Role::Team { Phase::Duel } else { setup.phase };
                setup = Arc::unwrap_or_clone(matchup.setup(self.seed));
                setup.phase = phase;
            }
            None => setup.select_spell(self.script_or_stand_in(core)),
        }
        let meets_player = driver == Driver::Autopilot && self.opponent(core).is_some();
        if self.role != Role::Player && !meets_player {
            setup.set_driver(driver);
        }
        setup
    }

    /// Its game: the very one that is measured on that seed, wherever its role has a measure.
    pub(crate) fn record(&self, core: &Core) -> Recording {
        match (&self.place, self.matchup(core)) {
            (Place::Counterexample(world), _) => play_ahead(
                Setup::practising(world.clone(), self.script_or_stand_in(core)),
                self.seed,
            ),
            (Place::Ladder(_) | Place::Against(_), Some(matchup)) => matchup.record(self.seed),
            (_, Some(matchup)) if self.role == Role::Bot => matchup.record(self.seed),
            (place, Some(matchup)) if place.is_maze() && *place != Place::Game => {
                matchup.within(PLAYED_AHEAD).record(self.seed)
            }
            _ => play_ahead(self.setup(Driver::Autopilot, core), self.seed),
        }
    }
}

fn play_ahead(setup: Setup, seed: u64) -> Recording {
    let mut session = Session::new(Arc::new(setup), seed);
    while session.game().now() < PLAYED_AHEAD && session.game().outcome().is_none() {
        session.tick(Keys::NONE, &mut Log::default());
    }
    session.recording().clone()
}
