//! What an answer did in a game that it fails.

use popwizz_course::{Habit, Mischance, Moment, Story};
use popwizz_pacman::{ActorId, Side};

use crate::proofs::list;
use crate::{Language, Message, m, printable, t};

/// Where an actor is, and what it has round it.
pub fn moment(moment: &Moment, language: Language) -> String {
    let [ahead, left, right, behind] = moment.around.map(|sign| {
        let names = [('#', "wall"), ('u', "hole"), ('.', "pacgum"), ('G', "ghost")];
        let name = names.iter().find(|it| it.0 == sign).map_or("free", |it| it.1);
        t!(language, "story-ground", sign = name)
    });
    t!(
        language,
        "story-moment",
        tick = moment.tick,
        x = moment.at.x,
        y = moment.at.y,
        state = printable(&moment.state),
        ahead = ahead,
        left = left,
        right = right,
        behind = behind
    )
}

/// What messages call an actor that is one of several.
pub fn side(actor: ActorId) -> &'static str {
    if actor.side == Side::Ghost { "ghost" } else { "bot" }
}

fn crux(story: &Story, language: Language) -> Option<String> {
    let (when, mischance) = story.crux.as_ref()?;
    let by = |lines: &[usize]| {
        t!(language, "story-lines", count = lines.len(), lines = list(lines.iter()))
    };
    let what = match (mischance, when.line) {
        (Mischance::Stands(lines), _) => t!(language, "story-stands", lines = by(lines)),
        (Mischance::Circles(lines), _) => t!(language, "story-circles", lines = by(lines)),
        (Mischance::Strays(lines), _) => t!(language, "story-strays", lines = by(lines)),
        (Mischance::Wanders(lines), _) => {
            t!(language, "story-wanders", lines = by(lines), ticks = story.end - when.tick)
        }
        (Mischance::Slow, _) => t!(language, "story-slow"),
        (Mischance::Caught, None) => t!(language, "story-caught-stuck"),
        (Mischance::NoTrueCondition, _) | (_, None) => t!(language, "story-no-condition"),
        (Mischance::Caught, Some(line)) => t!(language, "story-caught", line = line),
        (Mischance::Fails(actions), Some(line)) => {
            t!(language, "story-fails", line = line, actions = actions)
        }
        (Mischance::Falls(false), Some(line)) => t!(language, "story-falls", line = line),
        (Mischance::Falls(true), Some(line)) => t!(language, "story-falls-for-good", line = line),
        (Mischance::Explodes(actions), Some(line)) => {
            t!(language, "story-explodes", line = line, actions = actions)
        }
        (Mischance::Ends, Some(line)) => t!(language, "story-ends", line = line),
    };
    let whose = t!(language, "story-follows", side = side(story.who), number = story.who.number);
    let parts = [what, moment(when, language)].into_iter().chain(story.has_others.then_some(whose));
    Some(Vec::from_iter(parts).join(" "))
}

fn habit((habit, percent): &(Habit, u32), language: Language) -> String {
    match habit {
        Habit::Acts(line, actions) if actions.is_empty() => {
            t!(language, "story-habit-passes", percent = percent, line = line)
        }
        Habit::Acts(line, actions) => {
            t!(language, "story-habit-acts", percent = percent, line = line, actions = actions)
        }
        Habit::Fails(line, actions) => {
            t!(language, "story-habit-fails", percent = percent, line = line, actions = actions)
        }
        Habit::NoTrueCondition(state) => {
            t!(language, "story-habit-no-condition", percent = percent, state = printable(state))
        }
        Habit::InHole(line) => t!(language, "story-habit-in-hole", percent = percent, line = line),
        Habit::Ended(line) => t!(language, "story-habit-ended", percent = percent, line = line),
    }
}

/// A line for each thing to say, the most telling first.
pub fn story(story: &Story, language: Language) -> impl Iterator<Item = String> {
    let earlier = |step: &Option<(Moment, usize)>, message: Message| {
        let (Moment { tick, at, line, state, .. }, side) = step.as_ref()?;
        let (side, state) = (t!(language, "story-side", side = side), printable(state));
        Some(t!(
            language,
            message,
            tick = tick,
            x = at.x,
            y = at.y,
            line = *line,
            state = state,
            side = side
        ))
    };
    let (fork, missed) =
        (earlier(&story.fork, m!("story-fork")), earlier(&story.missed, m!("story-missed")));
    let habits = Vec::from_iter(story.habits.iter().map(|it| habit(it, language)));
    let habits = (!habits.is_empty()).then(|| {
        let habits = habits.join(&t!(language, "story-semicolon"));
        t!(language, "story-habits", actors = 1 + u8::from(story.has_others), habits = habits)
    });
    let states = story.states.iter().map(|entered| match entered {
        Some((state, Some(line))) => {
            t!(language, "story-state", state = printable(state), line = line)
        }
        Some((state, None)) => format!("`{}`", printable(state)),
        None => "…".to_owned(),
    });
    let states =
        (story.states.len() > 1).then(|| t!(language, "story-states", states = list(states)));
    let (count, lines) = (story.unfired.len(), list(story.unfired.iter()));
    let unfired = (count > 0).then(|| t!(language, "story-unfired", count = count, lines = lines));
    [crux(story, language), fork.or(missed), habits, states, unfired].into_iter().flatten()
}
