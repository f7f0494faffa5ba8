//! Trying an automaton: the game that shows it at once, in a role, in a place, on a seed.

use std::sync::Arc;

use popwizz_course::Lesson;
use popwizz_league::{Contest, Entrant, League};
use popwizz_pacman::{
    ActorId, Board, Driver, Game, Keys, Land, Lands, Log, Phase, Practice, Recording, Role, Script,
    Session, Setup, Squad, TICKS_PER_SECOND, Tick, builtin,
};

use crate::arcade::Arcade;
use crate::documents::DocumentId;
use crate::lineup::{Lineup, Named};
use crate::play::{Intent, Play};
use crate::teams::builtin_teams;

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
    /// The same for a practice world.
    DrawnWorld(Arc<Practice>),
    /// A lesson's first world.
    Lesson(Lesson),
    /// A small world with three ghosts in PacMan's line of fire.
    Pasture,
    /// A world in which a claim failed, under the built-in rules and ghosts.
    Counterexample(Arc<Practice>),
    /// A duel with the built-in team of that name.
    Against(String),
}

impl Place {
    /// The places for a role, the best first.
    pub fn all(role: Role, lineup: &Lineup) -> Vec<Self> {
        let is_own = |name: &&String| !name.starts_with(builtin::PREFIX);
        let arena = &lineup.arena;
        let world = arena.world.iter().map(|world| Self::OwnWorld(world.name.clone()));
        let maze =
            arena.mazes().iter().map(|maze| &maze.name).filter(is_own).cloned().map(Self::OwnMaze);
        let lands = Land::ALL.map(Self::Endless);
        match role {
            Role::Bot => {
                let lessons = Lesson::all().filter(|&lesson| first_world(lesson).is_some());
                world.chain(lands).chain(lessons.map(Self::Lesson)).collect()
            }
            Role::Spell => [Self::Pasture].into_iter().chain(world).chain(lands).collect(),
            Role::Team => {
                let mut rivals: Vec<_> = builtin_teams()
                    .iter()
                    .map(|team| Self::Against(team.name().to_owned()))
                    .collect();
                // Beginner is what a new team starts as.
                rivals.swap(0, 1);
                rivals
            }
            Role::Ghost | Role::Player => {
                let mazes = maze.chain((0..builtin::MAZES.len()).map(Self::Maze));
                mazes.chain(world).chain(lands).chain([Self::Game]).collect()
            }
        }
    }

    /// Whether a game there starts in a maze.
    pub fn is_maze(&self) -> bool {
        matches!(self, Self::Game | Self::Maze(_) | Self::OwnMaze(_) | Self::DrawnMaze(_))
    }

    /// Whether a role can be tried there: it is listed, or something has just led to it.
    pub(super) fn suits(&self, role: Role, lineup: &Lineup) -> bool {
        match self {
            Self::Counterexample(_) => role == Role::Bot,
            Self::DrawnWorld(_) => role != Role::Team,
            Self::DrawnMaze(_) => matches!(role, Role::Ghost | Role::Player),
            _ => Self::all(role, lineup).contains(self),
        }
    }

    fn prepare(&self, arena: &mut Setup) {
        arena.phase = match self {
            Self::Game | Self::Against(_) => return,
            _ if self.is_maze() => Phase::Maze,
            _ => Phase::Bonus,
        };
        match self {
            &Self::Maze(index) => {
                let (name, text) = builtin::MAZES[index];
                let name = format!("{}{name}", builtin::PREFIX);
                arena.set_maze(Board::read(&name, text).expect("built-in mazes are sound"));
            }
            &Self::Endless(land) => (arena.world, arena.lands) = (None, Some(Lands::Only(land))),
            Self::DrawnMaze(text) => {
                arena.set_maze(Board::read("maze", text).expect("it is sound"))
            }
            &Self::Lesson(lesson) => arena.world = first_world(lesson).cloned(),
            Self::Counterexample(world) | Self::DrawnWorld(world) => {
                arena.world = Some(world.clone())
            }
            Self::Pasture => {
                let pasture = Practice::read("pasture", include_str!("../../assets/pasture.txt"));
                arena.world = Some(Arc::new(pasture.expect("it is sound")));
            }
            Self::Game | Self::OwnMaze(_) | Self::OwnWorld(_) | Self::Against(_) => {}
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
    pub(super) automaton: Option<Named>,
}

/// How the game of a trial ends, or stands once it has been played far enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Verdict {
    pub score: u64,
    /// In a duel.
    pub rival_score: Option<u32>,
    pub lives: u32,
    pub ticks: Tick,
}

impl Verdict {
    pub(super) fn of(game: &Game) -> Self {
        let rival_score = game.duel().map(|duel| duel.scores[1]);
        Self { score: game.score(), rival_score, lives: game.lives(), ticks: game.now() }
    }
}

impl Trial {
    /// A document in its usual role and place.
    pub(crate) fn of(document: DocumentId, seed: u64, arcade: &Arcade) -> Self {
        let role = arcade.documents[document].role();
        let place = Place::all(role, &arcade.lineup).swap_remove(0);
        Self { document, role, place, seed, automaton: None }
    }

    /// The same with another automaton of its file, or with all its ghosts.
    #[must_use]
    pub fn with(self, script: Option<&Script>) -> Self {
        Self { automaton: script.map(Named::of), ..self }
    }

    /// Whether it can try all the ghosts of its file at once.
    pub fn takes_whole_file(&self, arcade: &Arcade) -> bool {
        let source = arcade.documents[self.document].source();
        self.role == Role::Ghost && source.is_some_and(|source| source.holds_ghost())
    }

    /// The automaton, unless it tries a whole ghost file or the text has never been sound.
    pub fn script(&self, arcade: &Arcade) -> Option<Script> {
        let source = arcade.documents[self.document].source()?;
        let chosen = self.automaton.as_ref().and_then(|automaton| automaton.script(source));
        chosen.or(source.script(0).filter(|_| !self.takes_whole_file(arcade)))
    }

    /// The name of that automaton, or else of its file.
    pub fn name(&self, arcade: &Arcade) -> String {
        let script = self.script(arcade);
        script.as_ref().map_or(arcade.documents[self.document].title(), Script::name).to_owned()
    }

    /// A part that no sound text can take yet is played by an automaton that stands still.
    fn script_or_stand_in(&self, arcade: &Arcade) -> Script {
        self.script(arcade).or(builtin::find("Idle")).expect("it is built in")
    }

    /// The team that it meets, if it is one.
    pub(super) fn rival(&self) -> Option<Squad> {
        let Place::Against(name) = &self.place else { return None };
        builtin::find_or_rival(name).map(Squad::new)
    }

    pub(super) fn setup(&self, driver: Driver, arcade: &Arcade) -> Setup {
        if let Some(rival) = self.rival() {
            let mut setup = Setup::default();
            setup.set_duel([Squad::new(self.script_or_stand_in(arcade)), rival]);
            return setup;
        }
        let mut lineup = arcade.lineup.clone();
        self.place.prepare(&mut lineup.arena);
        let rules = &mut lineup.arena.rules;
        rules.bonus_time = rules.bonus_time.min(LONGEST_BONUS);
        lineup.arena.set_driver(driver);
        lineup.vacate(self.role);
        if driver != Driver::Autopilot || self.role == Role::Spell {
            lineup.vacate(Role::Player);
        }
        let name = arcade.documents[self.document].name();
        match self.role {
            Role::Ghost if self.script(arcade).is_none() && self.takes_whole_file(arcade) => {
                lineup.cast_document(Role::Ghost, name);
            }
            // The league gives its own bots their automaton.
            Role::Bot if driver == Driver::Idle => {}
            Role::Bot => {
                (0..4).for_each(|_| lineup.cast(Role::Bot, &self.script_or_stand_in(arcade)))
            }
            role => lineup.cast(role, &self.script_or_stand_in(arcade)),
        }
        lineup.setup_from(&arcade.documents)
    }

    /// Its game. A bot plays the very game that a league would measure on that seed.
    pub(super) fn record(&self, arcade: &Arcade) -> Recording {
        if let Place::Counterexample(world) = &self.place {
            return play_ahead(
                Setup::practising(world.clone(), self.script_or_stand_in(arcade)),
                self.seed,
            );
        }
        if self.role == Role::Bot {
            let entry = (String::new(), Entrant::Automaton(self.script_or_stand_in(arcade)));
            let league = League::new(Contest::Bot, self.setup(Driver::Idle, arcade), [entry]);
            return league.entries()[0].record(self.seed);
        }
        play_ahead(self.setup(Driver::Autopilot, arcade), self.seed)
    }

    /// Its game, for a person to play.
    pub(crate) fn play(self, arcade: &mut Arcade) -> Play {
        arcade.documents.settle();
        let setup = Arc::new(self.setup(Driver::Keyboard, arcade));
        let mut play = Play::new(Session::new(setup, self.seed));
        if self.role == Role::Team {
            play.obey(Intent::Drive(ActorId::bot(1)));
        }
        play.trial = Some(self);
        play
    }
}

fn play_ahead(setup: Setup, seed: u64) -> Recording {
    let mut session = Session::new(Arc::new(setup), seed);
    while session.game().now() < PLAYED_AHEAD && session.game().outcome().is_none() {
        session.tick(Keys::NONE, &mut Log::default());
    }
    session.recording().clone()
}
