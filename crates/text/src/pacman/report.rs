//! Reports and events.

use popwizz_pacman::{
    ActorId, Event, EventKind, Idleness, Outcome, Report, Side, TICKS_PER_SECOND, Tick,
};

use crate::{Language, m, t};

/// Game time as minutes and seconds.
pub fn clock(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What players call an actor.
pub fn actor_name(id: ActorId, language: Language) -> String {
    match id.side {
        Side::PacMan => "PacMan".to_owned(),
        Side::Bot => t!(language, "actor-bot", number = id.number),
        Side::Ghost => t!(language, "actor-ghost", number = id.number),
    }
}

/// Why an actor does nothing, in a few words.
pub fn idleness(reason: Idleness, language: Language) -> String {
    match reason {
        Idleness::NoTrueCondition => t!(language, "idle-no-true-condition"),
        Idleness::Failing(verb) => t!(language, "idle-failing", action = verb.name()),
        Idleness::InHole => t!(language, "idle-in-hole"),
        Idleness::Waiting => t!(language, "idle-waiting"),
    }
}

/// An event, without its tick.
pub fn event(event: &Event, language: Language) -> String {
    let id = match event.kind {
        EventKind::Step => m!("event-step"),
        EventKind::Pacgum => m!("event-pacgum"),
        EventKind::BigPacgum => m!("event-big-pacgum"),
        EventKind::Hidden => m!("event-hidden"),
        EventKind::Fell => m!("event-fell"),
        EventKind::Climbed => m!("event-climbed"),
        EventKind::Cast => m!("event-cast"),
        EventKind::Caught => m!("event-caught"),
        EventKind::GhostEaten => m!("event-ghost-eaten"),
        EventKind::Paralysed => m!("event-paralysed"),
        EventKind::Hatched => m!("event-hatched"),
        EventKind::Crushed => m!("event-crushed"),
        EventKind::Bewitched => m!("event-bewitched"),
        EventKind::BotDropped => m!("event-bot-dropped"),
        EventKind::WallBroken => m!("event-wall-broken"),
        EventKind::Pushed => m!("event-pushed"),
        EventKind::HoleFilled => m!("event-hole-filled"),
        EventKind::Cleared => m!("event-cleared"),
        EventKind::TimeUp => m!("event-time-up"),
        EventKind::GameOver => m!("event-game-over"),
        EventKind::Scored => m!("event-scored"),
        EventKind::Robbed => m!("event-robbed"),
        EventKind::Parried => m!("event-parried"),
        EventKind::Shielded => m!("event-shielded"),
        EventKind::Freed => m!("event-freed"),
        EventKind::Regrown => m!("event-regrown"),
        EventKind::Unmasked => m!("event-unmasked"),
        EventKind::Bitten => m!("event-bitten"),
        EventKind::Won => m!("event-won"),
    };
    let who = actor_name(event.who, language);
    format!(
        "{} ({}, {})",
        t!(language, id, who = who, count = event.points),
        event.at.x,
        event.at.y
    )
}

/// A game's summary: one line, then with `actors` a line for each.
pub fn report(report: &Report, actors: bool, language: Language) -> String {
    let outcome = match report.outcome {
        Outcome::Cleared => t!(language, "outcome-cleared"),
        Outcome::TimeUp => t!(language, "outcome-time-up"),
        Outcome::Won => t!(language, "outcome-won"),
        Outcome::GameOver => t!(language, "outcome-game-over"),
        Outcome::Stopped => t!(language, "outcome-stopped"),
    };
    let mut text = t!(
        language,
        "report-line",
        seed = report.seed.to_string(),
        outcome = outcome,
        time = clock(report.ticks),
        score = report.score.to_string(),
        level = report.level,
        lives = report.lives,
        left = report.pacgums_left,
        bots = report.bots_earned,
    );
    if let Some(run) = &report.run {
        text += &format!(" {}", super::epidemic::report(run, language));
    }
    for actor in report
        .actors
        .iter()
        .filter(|actor| actors || actor.idle.is_some() && actor.id.side != Side::Ghost)
    {
        let name = actor_name(actor.id, language);
        let state =
            if actor.state.is_empty() { String::new() } else { format!(" ({})", actor.state) };
        let place =
            t!(language, "report-actor", x = actor.pos.x, y = actor.pos.y, pacgums = actor.pacgums);
        text += &format!("\n  {name:<11} {:<26} {place}", format!("{}{state}", actor.automaton));
        if let Some(idle) = actor.idle {
            let reason = idleness(idle.reason, language);
            text += &format!(
                "; {}",
                t!(language, "report-idle", since = clock(idle.since), reason = reason)
            );
        }
    }
    text
}
