//! The quest, in words. Each function gives one or two sentences, and names no way to give a
//! command: that is up to the front end.

mod faults;
mod words;

pub use faults::{refusal, save_error};
use popwizz_quest::{
    Battle, Context, DeadEnd, Direction, Encounter, Enemy, Event, Loot, Position, Status, Step,
    Team, Unit,
};
pub use words::{closest, direction_named, direction_word, unit_named, unit_word};

use crate::tournament::{chance, percent};
use crate::{Language, Message, m, printable, t};

/// An amount of loot.
pub fn loot(amount: Loot, language: Language) -> String {
    language.decimal(amount.to_f64(), if amount.hundredths().is_multiple_of(100) { 0 } else { 2 })
}

/// A number of units, such as "2 wizards".
pub fn units(unit: Unit, count: u32, language: Language) -> String {
    t!(language, Message::composed(&format!("quest-count-{}", unit.key())), count = count)
}

/// An enemy team, such as "3 orcs".
pub fn enemy(enemy: &Enemy, language: Language) -> String {
    t!(
        language,
        Message::composed(&format!("quest-count-{}", enemy.kind.key())),
        count = enemy.count
    )
}

/// The least and the most damage.
pub fn damage(range: std::ops::RangeInclusive<u32>, language: Language) -> String {
    t!(language, "quest-range", least = *range.start(), most = *range.end())
}

/// The team's units and what they add up to.
pub fn team(team: &Team, language: Language) -> String {
    let counts: Vec<_> =
        Unit::ALL.iter().map(|&unit| units(unit, team.count(unit), language)).collect();
    t!(
        language,
        if team.size() == 0 { m!("quest-empty-team") } else { m!("quest-team") },
        units = counts.join(", "),
        damage = damage(team.damage(), language),
        luck = team.luck(),
        flee = team.flee(),
    )
}

/// The moves that lead to the camp, such as "2 south, 1 west".
pub fn way_home(position: Position, language: Language) -> String {
    let leg = |(direction, moves): (Direction, u32)| {
        t!(language, Message::composed(&format!("quest-leg-{}", direction.key())), moves = moves)
    };
    position.way_home().map(leg).collect::<Vec<_>>().join(", ")
}

/// Where the team is, and how long it has.
pub fn whereabouts(status: &Status, language: Language) -> String {
    let place = match status.position {
        Position::CAMP => t!(language, "quest-at-camp"),
        away => t!(language, "quest-away", way = way_home(away, language)),
    };
    format!("{place} {}", t!(language, "quest-moves-left", moves = status.moves_left))
}

/// The score, what is not yet home, and the best score.
pub fn score(status: &Status, language: Language) -> String {
    t!(
        language,
        if status.moves_left > 0 { m!("quest-score") } else { m!("quest-final-score") },
        score = loot(status.score, language),
        carried = loot(status.carried, language),
        best = loot(status.best, language),
    )
}

/// The whole status, a line for each subject.
pub fn status(status: &Status, language: Language) -> Vec<String> {
    if status.context == Context::GameOver {
        return vec![game_over(status, language)];
    }
    let name = match status.name.as_str() {
        "" => t!(language, "quest-nameless"),
        name => printable(name),
    };
    let mut lines = vec![
        t!(language, "quest-player", name = name, loot = loot(status.loot, language)),
        team(&status.team, language),
        whereabouts(status, language),
        t!(language, "quest-danger", damage = status.position.danger()),
        score(status, language),
    ];
    if let Some(met) = &status.encounter {
        lines.push(t!(language, "quest-facing", enemy = enemy(&met.enemy, language)));
        lines.extend(odds(met, &status.team, language));
    }
    lines
}

/// The end of a game.
pub fn game_over(status: &Status, language: Language) -> String {
    let (score, best) = (loot(status.score, language), loot(status.best, language));
    t!(language, "quest-game-over", score = score, best = best)
}

/// What fighting would bring, and what fleeing would cost.
pub fn odds(encounter: &Encounter, team: &Team, language: Language) -> [String; 2] {
    let shown = |value: f64| match value {
        0.0 | 1.0 => percent(value, 0, language),
        _ => chance(value, 1, language),
    };
    let prize = encounter.enemy.loot();
    let fight = t!(
        language,
        "quest-fight-odds",
        chance = shown(encounter.win_chance),
        ours = damage(team.damage(), language),
        theirs = damage(encounter.enemy.damage(), language),
        least = loot(*prize.start(), language),
        most = loot(*prize.end(), language),
    );
    [fight, t!(language, "quest-flee-odds", chance = shown(encounter.flee_risk))]
}

/// A purchase, given the status after it.
pub fn purchase(unit: Unit, count: u32, cost: Loot, after: &Status, language: Language) -> String {
    let (cost, left) = (loot(cost, language), loot(after.loot, language));
    t!(language, "quest-hired", units = units(unit, count, language), cost = cost, loot = left)
}

/// A move and what it met, given the status after it.
pub fn step(step: &Step, after: &Status, language: Language) -> Vec<String> {
    let event = match step.event {
        Event::Loot(found) => {
            let (found, total) = (loot(found, language), loot(after.loot, language));
            t!(language, "quest-found", found = found, loot = total)
        }
        Event::Soldiers(_, 0) => t!(language, "quest-no-room"),
        Event::Soldiers(unit, count) => {
            t!(language, "quest-joined", units = units(unit, count, language), count = count)
        }
        Event::Enemy(met) => t!(language, "quest-met", enemy = enemy(&met, language)),
        _ => t!(language, "quest-safe"),
    };
    let went = t!(language, Message::composed(&format!("quest-went-{}", step.direction.key())));
    let danger = t!(language, "quest-danger-level", damage = after.position.danger());
    let mut lines = vec![format!("{went} {event} {danger} {}", whereabouts(after, language))];
    lines.extend(scored(step.scored, after, language));
    if step.time_up {
        lines.push(format!("{} {}", t!(language, "quest-time-up"), score(after, language)));
    }
    lines
}

/// A fight, given the status after it.
pub fn battle(battle: &Battle, after: &Status, language: Language) -> Vec<String> {
    let id = match battle.won {
        true => m!("quest-won"),
        false if battle.damage == battle.enemy_damage => m!("quest-tied"),
        false => m!("quest-lost"),
    };
    let outcome = t!(
        language,
        id,
        ours = battle.damage,
        theirs = battle.enemy_damage,
        taken = loot(battle.loot, language),
        loot = loot(after.loot, language),
    );
    let sequel = match battle.won {
        true => scored(battle.scored, after, language).unwrap_or_else(|| score(after, language)),
        false => game_over(after, language),
    };
    vec![outcome, sequel]
}

fn scored(amount: Loot, after: &Status, language: Language) -> Option<String> {
    let id = if after.score == after.best { m!("quest-scored-best") } else { m!("quest-scored") };
    let (scored, score) = (loot(amount, language), loot(after.score, language));
    (amount > Loot::ZERO).then(|| t!(language, id, scored = scored, score = score))
}

/// A flight.
pub fn flight(losses: &Team, language: Language) -> String {
    let lost = Unit::ALL.iter().filter(|&&unit| losses.count(unit) > 0);
    let lost: Vec<_> = lost.map(|&unit| units(unit, losses.count(unit), language)).collect();
    match lost.is_empty() {
        true => t!(language, "quest-fled"),
        false => t!(language, "quest-fled-with-losses", units = lost.join(", ")),
    }
}

/// What the player should know before the next move: a dead end, or time running short.
pub fn warning(status: &Status, language: Language) -> Option<String> {
    let (distance, left) = (status.position.distance(), status.moves_left);
    let id = match status.dead_end {
        Some(DeadEnd::Stranded) => m!("quest-stranded"),
        Some(_) => m!("quest-no-team"),
        None if status.context != Context::Movement || distance == 0 || left == 0 => return None,
        None if distance > left => m!("quest-too-far"),
        None if distance + 4 > left => m!("quest-head-home"),
        None => return None,
    };
    Some(t!(language, id))
}
