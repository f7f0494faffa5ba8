//! What every front end says round a game being played.

use popwizz_arcade::play::{BotCard, BotStatus, is_walled_in};
use popwizz_arcade::{Beat, Play, Rank};
use popwizz_gal::Heading::{self, East, North, South, West};
use popwizz_pacman::{Driver, Ending, Game, Outcome};

use super::idleness;
use crate::{Language, Message, m, t};

/// What is written on a key.
#[derive(Clone, Copy, Debug)]
pub enum Cap {
    /// The same in every language.
    Text(&'static str),
    /// A name.
    Named(Message),
    /// Arrows.
    Arrows(&'static [Heading]),
}

impl Cap {
    /// The Enter key.
    pub const ENTER: Self = Self::Named(m!("key-enter"));
    /// The Escape key.
    pub const ESCAPE: Self = Self::Named(m!("key-escape"));
    const SPACE: Self = Self::Named(m!("key-space"));

    /// Its text.
    pub fn text(self, language: Language) -> String {
        match self {
            Self::Text(text) => text.to_owned(),
            Self::Named(name) => t!(language, name),
            Self::Arrows(arrows) => {
                arrows.iter().map(|&way| ['↑', '→', '↓', '←'][way as usize]).collect()
            }
        }
    }
}

/// The keys of a menu, each with what it does.
pub const MENU_KEYS: [(Cap, Message); 2] =
    [(Cap::Arrows(&[North, South]), m!("hint-select")), (Cap::ENTER, m!("hint-confirm"))];

/// The game's keys that matter now, each with what it does.
pub fn keys(play: &Play) -> &'static [(Cap, Message)] {
    const BRIEFING: &[(Cap, Message)] = &[
        (Cap::Arrows(&[West, East]), m!("hint-bot")),
        (Cap::Arrows(&[North, South]), m!("hint-automaton")),
        (Cap::Text("R"), m!("hint-next-spell")),
        (Cap::ENTER, m!("hint-start")),
    ];
    const MAZE: &[(Cap, Message)] = &[
        (Cap::Arrows(&[West, North, South, East]), m!("hint-steer")),
        (Cap::SPACE, m!("hint-paralyse")),
        (Cap::Text("X"), m!("hint-hide")),
    ];
    const BONUS: &[(Cap, Message)] = &[
        (Cap::Text("E"), m!("hint-drop")),
        (Cap::Text("C"), m!("hint-jump")),
        (Cap::Text("X"), m!("hint-push")),
        (Cap::SPACE, m!("hint-climb")),
        (Cap::Text("F"), m!("hint-cast")),
        (Cap::Text("R"), m!("hint-next-spell")),
        (Cap::Text("Tab"), m!("hint-take-over")),
    ];
    match (play.beat(), play.bonus()) {
        (Beat::Briefing(_), _) => BRIEFING,
        _ if play.game().setup().driver() != Driver::Keyboard => &[],
        (_, None) => MAZE,
        (_, Some(_)) => BONUS,
    }
}

/// What to do when the key that a player would try does nothing.
pub fn advice(play: &Play, language: Language) -> Option<String> {
    let is_steered =
        play.game().setup().driver() == Driver::Keyboard && play.beat() == Beat::Running;
    play.bonus()
        .filter(|bonus| is_steered && is_walled_in(bonus))
        .map(|_| t!(language, "play-walled-in"))
}

/// The title and the line under it, between two phases.
pub fn interlude(play: &Play, language: Language) -> Option<(String, String)> {
    let game = play.game();
    match (play.beat(), game.ending()?) {
        (Beat::Interlude(_), Ending::Cleared) => Some((
            t!(language, "play-cleared"),
            t!(language, "play-bots-earned", count = game.bots_earned()),
        )),
        (Beat::Interlude(_), Ending::TimeUp) => Some((
            t!(language, "play-time-up"),
            t!(language, "play-haul", points = game.round_score().to_string()),
        )),
        _ => None,
    }
}

/// The title of a game's last screen, and whether it is good news.
pub fn ending(game: &Game, language: Language) -> (String, bool) {
    match game.outcome() {
        Some(Outcome::Cleared) => (t!(language, "play-cleared"), true),
        Some(Outcome::TimeUp) => (t!(language, "play-time-up"), true),
        _ => (t!(language, "play-game-over"), false),
    }
}

/// What became of a score.
pub fn rank(rank: Rank, language: Language) -> String {
    match rank {
        Rank::Place(1) => t!(language, "over-best"),
        Rank::Place(place) => t!(language, "over-place", place = place),
        Rank::TooLow => t!(language, "over-no-place"),
        Rank::Unranked => t!(language, "over-unranked"),
    }
}

/// A game's level and seed.
pub fn details(game: &Game, language: Language) -> String {
    t!(language, "over-details", level = game.level(), seed = game.seed().to_string())
}

/// A bot's place in the hand, or its haul.
pub fn bot_status(card: &BotCard, language: Language) -> String {
    match card.status {
        BotStatus::Held(0) => t!(language, "bar-next-to-drop"),
        BotStatus::Held(_) => t!(language, "bar-in-hand"),
        _ => t!(language, "bar-haul", pacgums = card.pacgums),
    }
}

/// What is the matter with a bot or, if nothing is, what its automaton does.
pub fn bot_note(card: &BotCard, language: Language) -> String {
    match card.status {
        BotStatus::Gone => t!(language, "bar-gone"),
        BotStatus::Driven => t!(language, "bar-has-keys"),
        BotStatus::Idle(reason) => t!(language, "bar-idle", reason = idleness(reason, language)),
        BotStatus::Held(_) | BotStatus::AtWork => card.script.summary(language.code()).to_owned(),
    }
}

/// The heading and the figure of the best score, or in their place that the game is not ranked.
pub fn best(best: Option<u64>) -> (Message, String) {
    best.map_or((m!("hud-unranked"), "–".to_owned()), |best| (m!("hud-best"), best.to_string()))
}
