use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Board, Command, Driver, Event, Game, Keys, Log, Phase, Practice, Rules, Script, Setup,
    Source,
};

/// The figures that the expected ticks are worked out from, whatever the built-in ones become.
const FIGURES: &str = "
    pacman_step = 8 \n ghost_step = 9 \n vulnerable_step = 13 \n eaten_step = 4 \n bot_step = 16
    vulnerable_time = 200 \n revival_time = 100 \n pen_time = 90 \n pen_gap = 180 \n trail_length = 3
    dash_recharge = 50 \n wall_recharge = 60 \n egg_recharge = 30 \n hatchlings = 2
    paralysis_time = 70 \n paralysis_recharge = 300 \n hiding_time = 40 \n hiding_recharge = 300
    bonus_time = 1000 \n wake_range = 24 \n bot_sight = 4 \n sight = 12 \n climb_time = 60
    jump_recharge = 100 \n min_spells = 2 \n spell_step = 2 \n spell_range = 12
    level_speedup = 50 \n max_speedup = 100 \n level_vulnerable_loss = 50 \n min_vulnerable_time = 120";

pub fn compile(text: &str) -> Script {
    Source::compile("test.gal", text).unwrap().script(0).unwrap()
}

/// A whole automaton; transitions that loop, if there is a `?`; or else actions to do once each.
pub fn automaton(short: &str) -> Script {
    if short.contains('{') {
        return compile(short);
    }
    let body = match short.contains('?') {
        true => short.split('|').map(|transition| format!("| {transition} :(Go)")).collect(),
        false => format!("True ? {short} :(Done) * (Done): True ? Wait :(Done)"),
    };
    compile(&format!("Test(Go){{ * (Go): {body} }}"))
}

/// A game being set up, then played.
pub struct Case {
    pub setup: Setup,
}

/// A maze: its rows are joined by `/`, and a single row gets a wall above and below.
pub fn maze(rows: &str) -> Case {
    let wall = "#".repeat(rows.len());
    let text = if rows.contains('/') {
        rows.replace('/', "\n")
    } else {
        format!("{wall}\n{rows}\n{wall}")
    };
    let mut case = Case::new(Phase::Maze);
    case.setup.set_maze(Board::read("maze", &text).unwrap());
    case
}

/// A practice world, its rows joined by `/`.
pub fn world(rows: &str) -> Case {
    Case::new(Phase::Bonus).world(rows)
}

impl Case {
    pub fn new(phase: Phase) -> Self {
        let mut setup = Setup::default();
        (setup.rules, setup.phase) = (Rules::from_toml(FIGURES).unwrap(), phase);
        setup.set_driver(Driver::Idle);
        setup.set_ghost_file(compile("PanicGhost(Go){ * (Go): True ? Wait :(Go) }").source());
        Self { setup }.ghosts("Wait")
    }

    pub fn world(mut self, rows: &str) -> Self {
        self.setup.world =
            Some(Arc::new(Practice::read("world", &rows.replace('/', "\n")).unwrap()));
        self
    }

    pub fn whole_game(mut self) -> Self {
        self.setup.phase = Phase::Game;
        self
    }

    pub fn player(mut self, short: &str) -> Self {
        self.setup.set_player(automaton(short));
        self
    }

    pub fn keyboard(mut self) -> Self {
        self.setup.set_driver(Driver::Keyboard);
        self
    }

    pub fn autopilot(mut self) -> Self {
        self.setup.set_driver(Driver::Autopilot);
        self
    }

    pub fn ghosts(mut self, short: &str) -> Self {
        self.setup.set_every_ghost(automaton(short));
        self
    }

    pub fn ghost_file(mut self, text: &str) -> Self {
        self.setup.set_ghost_file(compile(text).source()).unwrap();
        self
    }

    pub fn bot(mut self, short: &str) -> Self {
        self.setup.assign_bot(automaton(short));
        self
    }

    pub fn spell(mut self, short: &str) -> Self {
        self.setup.select_spell(automaton(short));
        self
    }

    pub fn play(self, until: u32) -> Played {
        Played { game: Game::new(Arc::new(self.setup), 1), log: Log::of_events() }.until(until)
    }
}

pub struct Played {
    pub game: Game,
    pub log: Log,
}

pub fn kind(event: &Event) -> String {
    serde_json::to_value(event.kind).unwrap().as_str().unwrap().to_owned()
}

impl Played {
    pub fn until(mut self, tick: u32) -> Self {
        self.game.run(tick, &mut self.log);
        self
    }

    pub fn hold(mut self, keys: Keys, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.game.tick(keys, &mut self.log));
        self
    }

    pub fn apply(mut self, command: Command) -> Self {
        self.game.apply(&command).unwrap();
        self
    }

    /// The events of those kinds, each as `tick kind who x,y`, must be exactly `expected`.
    #[track_caller]
    pub fn check(self, kinds: &str, expected: &[&str]) -> Self {
        let events = self
            .log
            .events
            .iter()
            .filter(|event| kinds.split(' ').any(|wanted| wanted == kind(event)));
        let line = |event: &Event| {
            format!("{} {} {} {},{}", event.tick, kind(event), event.who, event.at.x, event.at.y)
        };
        assert_eq!(events.map(line).collect::<Vec<_>>(), expected);
        self
    }

    #[track_caller]
    pub fn scores(self, score: u64) -> Self {
        assert_eq!(self.game.score(), score);
        self
    }

    pub fn cell(&self, who: ActorId) -> Option<(i32, i32)> {
        self.game.actor(who).map(|actor| (actor.pos.x, actor.pos.y))
    }

    /// The automaton and the state of an actor, as `Automaton(State)`.
    pub fn runs(&self, who: ActorId) -> String {
        let report = self.game.report().actors.into_iter().find(|actor| actor.id == who).unwrap();
        format!("{}({})", report.automaton, report.state)
    }
}

pub const PACMAN: ActorId = ActorId::PACMAN;
pub const GHOST: ActorId = ActorId::ghost(1);
pub const BOT: ActorId = ActorId::bot(1);
