//! What every front end says round a game being played.

use popwizz_arcade::play::{BotCard, BotStatus, is_walled_in};
use popwizz_arcade::{Beat, Hint, Leg, LiveGame, Rank, Score};
use popwizz_gal::Heading::{self, East, North, South, West};
use popwizz_pacman::{Colour, Driver, DuelReport, Ending, Game, LAST_WAVE, Land, Outcome};

use super::{epidemic, idleness};
use crate::{Language, Message, duel, m, t};

/// What is written on a key.
#[derive(Clone, Copy, Debug)]
pub enum Cap {
    /// A cap that reads alike in every language.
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
pub fn keys(play: &LiveGame) -> &'static [(Cap, Message)] {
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
    const LABORATORY: &[(Cap, Message)] = &[
        (Cap::Arrows(&[West, North, South, East]), m!("hint-select")),
        (Cap::ENTER, m!("hint-confirm")),
        (Cap::Text("1-3"), m!("hint-buy")),
    ];
    const TWO_PLAYERS: &[(Cap, Message)] = &[
        (Cap::Arrows(&[West, North, South, East]), m!("hint-pacman")),
        (Cap::SPACE, m!("hint-pop")),
        (Cap::ENTER, m!("hint-wizz")),
        (Cap::Named(m!("key-rival")), m!("hint-ghost")),
        (Cap::Text("E"), m!("hint-power")),
    ];
    const DUEL: &[(Cap, Message)] = &[
        (Cap::Text("Tab"), m!("hint-take-over")),
        (Cap::Arrows(&[West, North, South, East]), m!("hint-steer")),
        (Cap::SPACE, m!("hint-rob")),
        (Cap::Text("X"), m!("hint-shield")),
        (Cap::Text("F"), m!("hint-bewitch")),
    ];
    match (play.beat(), play.bonus()) {
        _ if play.driven_duellist().is_some() => DUEL,
        _ if play.game().duel().is_some() => &DUEL[..1],
        (Beat::Briefing(_), _) => BRIEFING,
        (Beat::Haul, _) => &MENU_KEYS,
        (Beat::Laboratory(_), _) => LABORATORY,
        _ if play.leg().is_some() => TWO_PLAYERS,
        _ if play.game().setup().driver() != Driver::Keyboard => &[],
        (_, None) => MAZE,
        (_, Some(_)) => BONUS,
    }
}

/// What to do when the key that a player would try does nothing.
pub fn advice(play: &LiveGame, language: Language) -> Option<String> {
    let is_steered =
        play.game().setup().driver() == Driver::Keyboard && play.beat() == Beat::Running;
    play.bonus()
        .filter(|bonus| is_steered && is_walled_in(bonus))
        .map(|_| t!(language, "play-walled-in"))
}

/// The title and the line under it, between two phases.
pub fn interlude(play: &LiveGame, language: Language) -> Option<(String, String)> {
    let game = play.game();
    match (play.beat(), game.ending()?) {
        (Beat::Interlude(_), _) if let Some(report) = game.duel_report() => {
            Some((t!(language, "play-time-up"), duel::scores(&report)))
        }
        (Beat::Interlude(_), Ending::Cleared) if game.is_at_source() => {
            let line = t!(language, "run-victory-line", points = game.victory_points().to_string());
            Some((t!(language, "run-victory"), line))
        }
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

/// A hint's title, and the line under it. With `has_buttons` it names a button, and not a key.
pub fn hint(hint: Hint, has_buttons: bool, language: Language) -> (String, String) {
    let (cap, button, effect) = match hint {
        Hint::Pop => (Cap::SPACE, m!("hint-pop"), m!("learn-pop")),
        Hint::Wizz => (Cap::Text("X"), m!("hint-wizz"), m!("learn-wizz")),
        Hint::Drop => (Cap::Text("E"), m!("button-drop"), m!("learn-drop")),
    };
    let title = match has_buttons {
        true => t!(language, "learn-touch", button = t!(language, button)),
        false => t!(language, "learn-press", key = cap.text(language)),
    };
    (title, t!(language, effect))
}

/// A land's name.
pub fn land(land: Land, language: Language) -> String {
    let names = [m!("land-plains"), m!("land-quarry"), m!("land-marsh"), m!("land-outbreak")];
    t!(language, names[land as usize])
}

/// A land's line in the briefing.
pub fn land_line(land: Land, language: Language) -> String {
    let lines = [
        m!("briefing-plains"),
        m!("briefing-quarry"),
        m!("briefing-marsh"),
        m!("briefing-outbreak"),
    ];
    t!(language, lines[land as usize])
}

/// The rows of a haul, for type of one width: PacMan, the best bots, and last the weakest.
pub fn haul(play: &LiveGame, language: Language) -> Vec<String> {
    const MOST_ROWS: usize = 6;
    let mut bots = popwizz_arcade::play::haul(play);
    bots.drain(bots.len().min(MOST_ROWS) - bots.len().min(1)..bots.len().saturating_sub(1));
    let row = |bot: &BotCard| {
        let place = bot.land.map(|place| land(place, language)).unwrap_or_default();
        format!("{:>2} {:<11.11} {place:<8} {:>6}", bot.id.number, bot.script.name(), bot.points)
    };
    let points = play.bonus().map_or(0, |bonus| bonus.pacman().points);
    [format!(" 0 {:<20} {points:>6}", "PacMan")].into_iter().chain(bots.iter().map(row)).collect()
}

/// What a haul is worth, in a run.
pub fn doses(play: &LiveGame, language: Language) -> Option<String> {
    play.game().doses_hauled().map(|count| t!(language, "run-haul-doses", count = count))
}

/// The ghosts that a second player can choose from.
pub const RIVALS: [(Colour, Message); 3] = [
    (Colour::Pink, m!("two-pink")),
    (Colour::Yellow, m!("two-yellow")),
    (Colour::Blue, m!("two-blue")),
];

/// The line under "Ready!": a run's wave, or who is who in a game for two.
pub fn ready_line(play: &LiveGame, language: Language) -> Option<String> {
    if let Some(wave) = epidemic::wave(play.game(), language) {
        let to_beat = play.challenge().and_then(|it| it.to_beat).filter(|_| play.game().now() == 0);
        let to_beat = to_beat.map(|it| t!(language, "run-challenge-ready", score = it.to_string()));
        return Some(to_beat.unwrap_or(wave));
    }
    play.leg().map(|leg| match leg {
        Leg::Second(score) => t!(language, "two-second-leg", score = score.to_string()),
        _ => t!(language, "two-first-leg"),
    })
}

/// The score on a game's last screen, and what became of it.
pub fn result(play: &LiveGame, language: Language) -> (String, String) {
    let score = play.game().score().to_string();
    match play.leg() {
        _ if let Some(DuelReport { scores: [first, second], teams, .. }) =
            play.game().duel_report() =>
        {
            (format!("{first} – {second}"), crate::printable(&teams.join(" – ")).to_string())
        }
        Some(Leg::Decided([first, second])) => {
            (format!("{first} – {second}"), t!(language, "two-scores"))
        }
        Some(_) => (score, t!(language, "two-swap")),
        None => {
            let fate = epidemic::challenge_result(play, language);
            (score, fate.unwrap_or_else(|| rank(play.rank(), language)))
        }
    }
}

/// The title of a game's last screen, and whether it is good news.
pub fn ending(play: &LiveGame, language: Language) -> (String, bool) {
    match play.leg().map(|leg| (leg, leg.winner())) {
        Some((_, Some(player))) => return (t!(language, "two-won", player = player), true),
        Some((Leg::Decided(_), None)) => return (t!(language, "two-drawn"), true),
        Some(_) => return (t!(language, "two-half-time"), true),
        None => {}
    }
    match play.game().outcome() {
        _ if let Some(report) = play.game().duel_report() => {
            (duel::winner(&report, language), true)
        }
        Some(Outcome::Won) => (t!(language, "run-victory"), true),
        Some(Outcome::Cleared) => (t!(language, "play-cleared"), true),
        Some(Outcome::TimeUp) => (t!(language, "play-time-up"), true),
        _ => (t!(language, "play-game-over"), false),
    }
}

fn rank(rank: Rank, language: Language) -> String {
    match rank {
        Rank::Place(1) => t!(language, "over-best"),
        Rank::Place(place) => t!(language, "over-place", place = place),
        Rank::TooLow => t!(language, "over-no-place"),
        Rank::Unranked => t!(language, "over-unranked"),
    }
}

/// A game's level and seed.
pub fn details(game: &Game, language: Language) -> String {
    let difficulty = game.setup().epidemic().map(|epidemic| epidemic.difficulty);
    let details = match difficulty {
        _ if game.duel().is_some() => m!("duel-seed"),
        Some(_) => m!("run-details"),
        None => m!("over-details"),
    };
    t!(
        language,
        details,
        mode = epidemic::mode(difficulty, language),
        level = game.level(),
        seed = game.seed().to_string()
    )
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

/// The heading and the figure of the score to beat, or in their place that the game is not ranked.
pub fn best(play: &LiveGame, best: Option<u64>) -> (Message, String) {
    if let Some(Leg::Second(score) | Leg::Decided([score, _])) = play.leg() {
        return (m!("hud-to-beat"), score.to_string());
    }
    if let Some(score) = play.challenge().and_then(|challenge| challenge.to_beat) {
        return (m!("hud-to-beat"), score.to_string());
    }
    best.map_or((m!("hud-unranked"), "–".to_owned()), |best| (m!("hud-best"), best.to_string()))
}

/// The heading and the figure of the level, or of a run's wave.
pub fn level(game: &Game) -> (Message, String) {
    match game.epidemic() {
        Some(_) => (m!("hud-wave"), format!("{}/{LAST_WAVE}", game.level())),
        None => (m!("hud-level"), game.level().to_string()),
    }
}

/// The menu's entry for a game to continue.
pub fn to_continue(reached: &Score, language: Language) -> String {
    let label = reached.difficulty.map_or(m!("menu-continue"), |_| m!("menu-continue-run"));
    t!(language, label, score = reached.score.to_string(), wave = reached.level)
}
