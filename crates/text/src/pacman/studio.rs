//! What the studio says of a trial and of a decision.

use popwizz_arcade::file_name;
use popwizz_arcade::studio::{Place, Trial, TrialResult};
use popwizz_gal::Direction;
use popwizz_pacman::{Role, Thought};

use super::clock;
use crate::course::lesson_title;
use crate::{Language, m, t};

/// A role, as in "try it as a bot".
pub fn role(role: Role, language: Language) -> String {
    match role {
        Role::Bot => t!(language, "role-bot"),
        Role::Ghost => t!(language, "role-ghost"),
        Role::Player => t!(language, "role-player"),
        Role::Spell => t!(language, "role-spell"),
        Role::Team => t!(language, "role-team"),
    }
}

/// Where an automaton is tried.
pub fn place(place: &Place, language: Language) -> String {
    match place {
        Place::Game => t!(language, "place-game"),
        Place::Maze(index) => t!(language, "place-maze", number = index + 1),
        Place::OwnMaze(name) | Place::OwnWorld(name) => file_name(name).to_owned(),
        &Place::Endless(land) => {
            t!(language, "place-endless", land = super::play::land(land, language))
        }
        &Place::Lesson(lesson) => {
            t!(language, "place-lesson", title = lesson_title(lesson, language))
        }
        Place::Counterexample(_) => t!(language, "place-counterexample"),
        Place::DrawnMaze(_) | Place::DrawnWorld(_) => t!(language, "place-drawn"),
        Place::Ladder(_) => t!(language, "place-ladder"),
        Place::Pasture => t!(language, "place-pasture"),
        Place::Against(team) => t!(language, "place-against", team = team),
    }
}

/// How a trial ends, and what it scored before the last edit.
pub fn verdict(
    trial: &Trial,
    verdict: TrialResult,
    before: Option<TrialResult>,
    language: Language,
) -> String {
    let (score, time) = (verdict.score.to_string(), clock(verdict.ticks));
    let text = match (trial.role, &trial.place) {
        _ if let Some(rival) = verdict.rival_score => {
            let fate = [m!("verdict-lost"), m!("verdict-drawn"), m!("verdict-won")];
            t!(
                language,
                fate[(verdict.score.cmp(&rival.into()) as i8 + 1) as usize],
                score = score,
                rival = rival
            )
        }
        (Role::Bot, _) => t!(language, "verdict-bot", score = score, time = time),
        (_, place) if place.is_maze() => {
            t!(language, "verdict-maze", score = score, time = time, lives = verdict.lives)
        }
        _ => t!(language, "verdict-world", score = score, time = time),
    };
    match before {
        Some(before) => {
            let rival = before.rival_score.map(|rival| format!(" – {rival}")).unwrap_or_default();
            format!(
                "{text} {}",
                t!(language, "verdict-before", score = format!("{}{rival}", before.score))
            )
        }
        None => text,
    }
}

/// A direction, as GAL writes it.
pub fn letters(direction: Direction) -> String {
    let letter = |heading| ["N", "E", "S", "W"][heading as usize];
    match direction {
        Direction::Here => "H".to_owned(),
        Direction::Towards(heading) => letter(heading).to_owned(),
        Direction::Diagonal(first, second) => format!("{}{}", letter(first), letter(second)),
    }
}

/// What a decision came to, in GAL's own words.
pub fn decision(thought: &Thought, language: Language) -> String {
    let what = match thought.action {
        Some(action) => format!("{}({})", action.verb.name(), letters(action.direction)),
        None if thought.taken().is_some() => t!(language, "studio-no-action"),
        None => t!(language, "idle-no-true-condition"),
    };
    t!(language, "studio-decided", tick = thought.tick, what = what)
}
