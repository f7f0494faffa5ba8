//! A game being played: its rhythm from "Ready!" to "Game over".

mod games;
mod hint;
mod intent;
mod keyboard;
mod laboratory;
mod legs;
mod scores;
mod starts;
mod suspended;
mod view;

use std::collections::BTreeSet;

pub use games::Games;
pub use hint::Hint;
pub use intent::{Intent, Stroke, step};
pub use keyboard::Keyboard;
pub use legs::Leg;
use popwizz_pacman::{
    Bonus, Command, Driver, Duellist, Event, EventKind, Game, Log, Role, Session, Stage,
    TICKS_PER_SECOND, Tick,
};
pub use scores::{Score, Scores};
pub use view::{
    BotCard, BotStatus, Figures, blinks, bot_cards, haul, held_bot, is_walled_in, lands, tune,
    weakest,
};

use crate::core::challenge::Challenge;
use crate::core::documents::Documents;
use crate::core::fault::Cause;
use crate::core::id::Id;
use crate::core::notices::Notice;
use crate::core::playback::Pace;
use crate::core::sound::Sound;
use crate::core::trial::Trial;

const READY_SECONDS: f32 = 1.6;
/// After a pause, or the briefing, the player only needs a moment to find the keys.
const BREATH_SECONDS: f32 = 0.7;
const INTERLUDE_SECONDS: f32 = 1.9;
/// The clock stands this long on a ghost that is eaten, so that the bite is felt.
const BITE_SECONDS: f32 = 0.16;
/// And this long on a mask that is used or on patient zero, so that the player sees what happened.
const MASK_SECONDS: f32 = 0.6;
const HINT_SECONDS: f32 = 6.0;
const HINTS_APART: Tick = 3 * TICKS_PER_SECOND;

/// What the screen is doing. The game only ticks while it is `Running`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// Before the bonus clock starts, with the selected bot of PacMan's hand.
    Briefing(usize),
    /// Before a wave's maze, with the selected offer.
    Laboratory(usize),
    /// With the seconds left.
    Ready(f32),
    /// The clock runs.
    Running,
    /// The clock stands while a newcomer reads, with the seconds left.
    Hint(Hint, f32),
    /// After a death or a phase, with the seconds left.
    Interlude(f32),
    /// After a bonus phase, what each bot has gathered. It waits for the player.
    Haul,
    /// The game has ended.
    Over,
}

impl Beat {
    /// Whether it lasts until the player answers.
    pub fn waits(self) -> bool {
        matches!(self, Self::Briefing(_) | Self::Laboratory(_) | Self::Haul | Self::Over)
    }
}

/// The seconds for which the clock stands on an event.
fn hold(event: &Event) -> f32 {
    match event.kind {
        EventKind::GhostEaten if event.points > 0 => BITE_SECONDS,
        EventKind::Bitten | EventKind::Unmasked => MASK_SECONDS,
        _ => 0.0,
    }
}

/// What became of a game's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Its place among the best, from 1.
    Place(usize),
    /// It is not among the best.
    TooLow,
    /// The game was not the standard one, or was rewound or edited.
    Unranked,
}

/// A game being played.
#[derive(Clone, Debug)]
pub struct LiveGame {
    session: Session,
    beat: Beat,
    is_paused: bool,
    /// The player's, and that of a second player.
    keyboards: [Keyboard; 2],
    pace: Pace,
    rank: Rank,
    /// It has one from when it is first kept.
    id: Option<Id>,
    /// Its progress and its checksum, as this run last kept it, or found it.
    kept_as: Option<(suspended::Progress, u32)>,
    /// What it had entered among the scores before games had ids.
    entered: Option<Score>,
    /// What the studio was trying, if the game comes from there.
    trial: Option<Trial>,
    /// The sound of a "Ready!", a mutation or a purchase that nobody has heard.
    unheard: Option<Sound>,
    /// Whether hints hold in it: it has the built-in keys and ghosts.
    takes_hints: bool,
    /// No hint comes before this tick.
    quiet_until: Tick,
    /// Whether it is the home screen's bonus world.
    is_bonus_alone: bool,
    /// The score of the first leg, in the second leg of a game for two.
    to_beat: Option<u64>,
    /// What it is, if it is the same for everybody.
    challenge: Option<Challenge>,
    has_linked_genes: bool,
    seconds_in_laboratory: f32,
    /// The seconds for which the clock still stands, on a moment that matters.
    held_for: f32,
}

impl LiveGame {
    /// A game, from where its session stands. It is not ranked.
    pub fn new(session: Session) -> Self {
        let mut play = Self {
            session,
            beat: Beat::Running,
            is_paused: false,
            keyboards: Default::default(),
            pace: Pace::default(),
            rank: Rank::Unranked,
            id: None,
            kept_as: None,
            entered: None,
            trial: None,
            unheard: None,
            takes_hints: false,
            quiet_until: 0,
            is_bonus_alone: false,
            to_beat: None,
            challenge: None,
            has_linked_genes: false,
            seconds_in_laboratory: 0.0,
            held_for: 0.0,
        };
        play.open_round();
        play
    }

    /// The game, and its recording.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The bonus phase, if the game is in one.
    pub fn bonus(&self) -> Option<&Bonus> {
        match self.game().stage() {
            Stage::Bonus(bonus) => Some(bonus),
            Stage::Maze(_) | Stage::Duel(_) => None,
        }
    }

    /// The bot that has the keys, in a duel.
    pub fn driven_duellist(&self) -> Option<&Duellist> {
        self.game().duel()?.controlled()
    }

    /// What it is, if it is today's run or a friend's.
    pub fn challenge(&self) -> Option<Challenge> {
        self.challenge
    }

    /// Its seed and its score for a friend to beat, if it is a ranked run that has ended.
    pub fn dare(&self) -> Option<Challenge> {
        let game = self.game();
        let difficulty = game.setup().epidemic()?.difficulty;
        let challenge = Challenge { seed: game.seed(), difficulty, to_beat: Some(game.score()) };
        (self.rank != Rank::Unranked && game.outcome().is_some()).then_some(challenge)
    }

    /// What the screen is doing.
    pub fn beat(&self) -> Beat {
        self.beat
    }

    /// Whether it waits for the player to come back.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// What became of its score when it was last kept.
    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.pace.fraction()
    }

    /// Whether letters and digits are free for a front end: an automaton may give any a meaning.
    pub fn has_shortcuts(&self) -> bool {
        self.game().setup().driver() != Driver::Automaton
    }

    /// Whether it is kept to be continued: somebody plays it, and it is no trial, duel, game for two or lone
    /// minute of bonus, which must not take the place of a long game.
    pub fn can_be_continued(&self) -> bool {
        let has_player =
            matches!(self.game().setup().driver(), Driver::Keyboard | Driver::Automaton);
        let is_aside = self.trial.is_some()
            || self.is_bonus_alone
            || self.leg().is_some()
            || self.game().duel().is_some();
        has_player && !is_aside && self.game().now() > 0
    }

    /// Lets go of the keys, and leaves a moment to find them again.
    pub fn interrupt(&mut self) {
        self.keyboards = Default::default();
        if self.beat == Beat::Running {
            self.beat = Beat::Ready(BREATH_SECONDS);
        }
    }

    fn pause(&mut self) {
        self.interrupt();
        self.is_paused = self.beat != Beat::Over;
    }

    /// Ends the pause.
    pub fn resume(&mut self) {
        self.is_paused = false;
    }

    /// Ends a "Ready!" that nobody is waiting for.
    pub fn hurry(&mut self) {
        if let Beat::Ready(_) = self.beat {
            self.beat = Beat::Running;
        }
    }

    /// Lets time pass, and shows `witness` each tick's events. Gives whether a round has opened.
    pub fn advance(&mut self, seconds: f32, witness: impl FnMut(&Game, &[Event])) -> bool {
        let has_haul = self.game().setup().driver() == Driver::Keyboard
            && self
                .bonus()
                .is_some_and(|bonus| bonus.bots_dropped > 0 || self.game().epidemic().is_some());
        match &mut self.beat {
            _ if self.is_paused => {}
            Beat::Ready(left) | Beat::Hint(_, left) | Beat::Interlude(left) if *left > seconds => {
                *left -= seconds;
            }
            Beat::Ready(_) | Beat::Hint(..) => self.beat = Beat::Running,
            Beat::Interlude(_) if has_haul => self.beat = Beat::Haul,
            Beat::Interlude(_) => {
                self.open_round();
                return true;
            }
            Beat::Running if self.held_for > 0.0 => self.held_for -= seconds,
            Beat::Running => self.run(seconds, witness),
            Beat::Laboratory(_) => self.seconds_in_laboratory += seconds,
            Beat::Briefing(_) | Beat::Haul | Beat::Over => {}
        }
        false
    }

    /// Stops the clock for the first of these hints that is of use now, and gives it.
    fn teach(&mut self, mut hints: impl Iterator<Item = Hint>) -> Option<Hint> {
        let now = self.game().now();
        let is_time = self.takes_hints && self.beat == Beat::Running && now >= self.quiet_until;
        let hint = hints.find(|hint| is_time && hint.is_useful(self.game()))?;
        (self.beat, self.quiet_until) = (Beat::Hint(hint, HINT_SECONDS), now + HINTS_APART);
        Some(hint)
    }

    fn open_round(&mut self) {
        self.session.proceed();
        self.keyboards = Default::default();
        let game = self.session.game();
        let is_person = game.setup().driver() == Driver::Keyboard;
        self.beat = match game.stage() {
            _ if game.outcome().is_some() => Beat::Over,
            Stage::Bonus(_) if is_person && game.is_at_round_start() => Beat::Briefing(0),
            _ => self.at_the_counter().filter(|_| is_person).unwrap_or(Beat::Ready(READY_SECONDS)),
        };
        (self.seconds_in_laboratory, self.held_for) = (0.0, 0.0);
        self.unheard = match self.beat {
            Beat::Ready(_) => Some(Sound::Ready),
            Beat::Laboratory(_) => Some(Sound::Mutation),
            _ => None,
        };
    }

    fn run(&mut self, seconds: f32, mut witness: impl FnMut(&Game, &[Event])) {
        let mut log = Log::of_events();
        let goes_on = |game: &Game| game.ending().is_none() && game.outcome().is_none();
        self.pace.add(seconds);
        while goes_on(self.game()) && self.held_for <= 0.0 && self.pace.take() {
            let [first, second] = self.keyboards.each_mut().map(Keyboard::next_tick);
            self.session.tick(first | second, &mut log);
            witness(self.game(), &log.events);
            self.held_for = log.events.drain(..).map(|event| hold(&event)).fold(0.0, f32::max);
        }
        if !goes_on(self.game()) {
            self.pace.reset();
            self.beat = Beat::Interlude(INTERLUDE_SECONDS);
        }
    }

    /// Gives the game the last sound text of each of its files. Tells of each that it took or refused.
    fn follow(&mut self, documents: &Documents) -> Vec<Notice> {
        let (setup, mut seen, mut notices) =
            (self.game().setup().clone(), BTreeSet::new(), Vec::new());
        for (script, old) in setup.scripts().filter(|_| self.beat != Beat::Over).collect::<Vec<_>>()
        {
            let old = old.source();
            let is_first = seen.insert(std::sync::Arc::as_ptr(old));
            let Some(id) = is_first.then(|| documents.holding(old)).flatten() else { continue };
            if self.trial.as_ref().is_some_and(|it| !it.has_lineup() && it.document != id) {
                continue;
            }
            let document = &documents[id];
            let is_fair = !matches!(document.role(), Role::Ghost | Role::Player);
            if self.challenge.is_some() && !is_fair {
                continue;
            }
            let Some(new) = document.source().filter(|_| !document.is_run_by(old)) else {
                continue;
            };
            match self.session.apply(Command::Reload { script, text: new.text.clone() }) {
                Ok(()) => {
                    notices.push(Notice::Reloaded(document.name().to_owned()));
                    // Only bots and spells are fair play.
                    if !is_fair {
                        self.rank = Rank::Unranked;
                    }
                    if new.names().count() > old.names().count() {
                        self.offer(document.role(), &old.name, &new.text);
                    }
                }
                Err(refusal) => notices.extend(
                    Cause::of_refusal(refusal)
                        .map(|cause| Notice::Failed(cause.at(document.name()))),
                ),
            }
        }
        notices
    }

    /// Adds a file's automata to the bots or the spells to choose from.
    fn offer(&mut self, role: Role, name: &str, text: &str) {
        let (name, text) = (name.to_owned(), text.to_owned());
        match role {
            Role::Bot => self.order(Command::OfferBots { name, text }),
            Role::Spell => self.order(Command::OfferSpells { name, text }),
            Role::Ghost | Role::Player | Role::Team => {}
        }
    }

    /// A command that comes too late, such as for a bot that has just ended, does nothing.
    fn order(&mut self, command: Command) {
        let _ = self.session.apply(command);
    }
}
