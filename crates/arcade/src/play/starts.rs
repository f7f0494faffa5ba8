//! The kinds of game that a person can start.

use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Colour, Difficulty, Driver, Epidemic, Genome, Lands, Phase, Role, Session, Setup, Team,
};

use super::{Intent, Leg, LiveGame, Rank, weakest};
use crate::core::Core;
use crate::core::challenge::Challenge;
use crate::core::trial::{Place, Trial};

fn is_standard(setup: &Setup, core: &Core) -> bool {
    // An automaton put in the keyboard's place could play for the person.
    let has_plain_keyboard = core.documents.edited_builtins().all(|(_, source)| {
        source.find("Keyboard").is_none() && source.find("KeyboardBonus").is_none()
    });
    setup.is_ranked() && has_plain_keyboard
}

impl LiveGame {
    fn of(setup: Setup, seed: u64) -> Self {
        Self::new(Session::new(Arc::new(setup), seed))
    }

    /// The endless game.
    pub fn usual(core: &mut Core) -> Self {
        Self::ranked_if_standard(core.setup(), core)
    }

    /// A run.
    pub fn epidemic(difficulty: Difficulty, core: &mut Core) -> Self {
        let mut setup = core.setup();
        setup.set_epidemic(core.lineup.epidemic(difficulty));
        Self::ranked_if_standard(setup, core)
    }

    /// A run against a link's genes, which later runs from the home screen do not have.
    pub fn against(genome: Arc<Genome>, core: &mut Core) -> Self {
        let mut setup = core.setup();
        setup.set_epidemic(Epidemic::new(core.settings().difficulty).with_genome(genome));
        Self { has_linked_genes: true, ..Self::ranked_if_standard(setup, core) }
    }

    /// The built-in run on a challenge's seed, whatever ghosts, mazes, rules or genes are in use.
    pub fn taking_up(challenge: Challenge, core: &mut Core) -> Self {
        core.documents.settle();
        let mut setup = core.lineup.fair_setup(&core.documents);
        setup.set_epidemic(Epidemic::new(challenge.difficulty));
        let play = Self::of(setup, challenge.seed);
        Self { rank: Rank::TooLow, takes_hints: true, challenge: Some(challenge), ..play }
    }

    fn ranked_if_standard(setup: Setup, core: &mut Core) -> Self {
        let takes_hints = is_standard(&setup, core);
        let rank = if takes_hints { Rank::TooLow } else { Rank::Unranked };
        Self { rank, takes_hints, ..Self::of(setup, core.next_seed()) }
    }

    /// The bonus phase alone, on the lands of a whole game.
    pub fn bonus_alone(core: &mut Core) -> Self {
        let mut setup = core.setup();
        let takes_hints = is_standard(&setup, core);
        (setup.phase, setup.lands) = (Phase::Bonus, setup.lands.or(Some(Lands::Mixed)));
        Self { takes_hints, is_bonus_alone: true, ..Self::of(setup, core.next_seed()) }
    }

    /// A leg of a game for two, against a ghost of that colour: the second if it comes `after` a
    /// first, and otherwise the first.
    pub fn for_two(ghost: Colour, after: Option<&Self>, core: &mut Core) -> Self {
        let first = after.filter(|play| play.leg() == Some(Leg::First)).map(Self::game);
        let (mut setup, seed) = match first {
            Some(first) => (Setup::clone(first.setup()), first.seed()),
            None => (core.setup(), core.next_seed()),
        };
        setup.phase = Phase::Maze;
        setup.set_driver(Driver::Keyboard);
        setup.set_rival(ghost);
        Self { to_beat: first.map(|first| first.score()), ..Self::of(setup, seed) }
    }

    /// A duel, in which the person starts with a bot's keys or only watches.
    pub fn duel(teams: [Team; 2], drives: bool, core: &mut Core) -> Self {
        let mut setup = Setup::default();
        setup.set_duel(teams);
        let mut play = Self::of(setup, core.next_seed());
        play.obey(Intent::Drive(if drives { ActorId::bot(1) } else { ActorId::PACMAN }));
        play
    }

    /// A trial's game, with the person at the keys.
    pub fn trying(trial: Trial, core: &mut Core) -> Self {
        core.documents.settle();
        let mut play = Self::of(trial.setup(Driver::Keyboard, core), trial.seed);
        if trial.role == Role::Team {
            play.obey(Intent::Drive(ActorId::bot(1)));
        }
        Self { trial: Some(trial), ..play }
    }

    /// A recording's game from where it was cut, paused, with its files as they are now.
    pub fn playing_on(session: Session, core: &mut Core) -> Self {
        let mut play = Self::new(session);
        play.pause();
        play.catch_up(core);
        play
    }

    /// Another game of this one's kind.
    pub fn again(&self, core: &mut Core) -> Self {
        let trial = self.trial.clone().filter(|trial| core.documents.get(trial.document).is_some());
        match (trial, self.game().setup().rival()) {
            (Some(trial), _) => Self::trying(trial, core),
            _ if let Some(teams) = self.game().setup().teams() => {
                Self::duel(teams, self.driven_duellist().is_some(), core)
            }
            _ if let Some(challenge) = self.challenge => Self::taking_up(challenge, core),
            _ if let Some(run) = self.game().setup().epidemic() => match self.has_linked_genes {
                true => Self::against(Arc::clone(&run.genome), core),
                false => Self::epidemic(run.difficulty, core),
            },
            (None, Some(ghost)) => Self::for_two(ghost, None, core),
            (None, None) if self.is_bonus_alone => Self::bonus_alone(core),
            (None, None) => Self::usual(core),
        }
    }

    /// The weakest bot of the haul, to be tried on the land where it worked.
    pub fn weakest_on_trial(&self, core: &mut Core) -> Option<Trial> {
        let bot = weakest(self)?;
        let document = core.documents.holding_or_borrowing(bot.script.source(), Role::Bot);
        let usual = Trial::of(document, self.game().seed(), core).with(Some(bot.script));
        let place = bot.land.map_or(usual.place.clone(), Place::Endless);
        Some(Trial { role: Role::Bot, place, ..usual })
    }
}
