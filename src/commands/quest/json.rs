//! A reply as JSON.

use popwizz_quest::{DeadEnd, Event, Loot, Team, Unit};
use serde_json::{Value, json};

use super::reply::{Happened, Reply};

pub fn of(Reply { happened, status }: &Reply) -> Value {
    let actions: Vec<_> = status.context.actions().iter().map(|action| action.key()).collect();
    let mut line = json!({
        "name": status.name,
        "context": status.context.key(),
        "loot": amount(status.loot),
        "team": team(&status.team),
        "actions": actions,
        "position": [status.position.x, status.position.y],
        "moves_left": status.moves_left,
        "carried": amount(status.carried),
        "score": amount(status.score),
        "best": amount(status.best),
    });
    if let Some(encounter) = &status.encounter {
        line["enemy"] =
            json!({ "kind": encounter.enemy.kind.key(), "count": encounter.enemy.count });
        line["win_chance"] = encounter.win_chance.into();
        line["flee_risk"] = encounter.flee_risk.into();
    }
    if let Some(dead_end) = status.dead_end {
        line["dead_end"] =
            if dead_end == DeadEnd::Stranded { "stranded" } else { "no-team" }.into();
    }
    match happened {
        Happened::Started => line["seed"] = status.seed.into(),
        Happened::Shop => line["shop"] = Unit::ALL.iter().copied().map(offer).collect(),
        Happened::Moved(step) => {
            line["event"] = step.event.key().into();
            match step.event {
                Event::Loot(found) => line["found"] = amount(found),
                Event::Soldiers(unit, count) => {
                    line["joined"] = json!({ "unit": unit.key(), "count": count })
                }
                _ => {}
            }
        }
        Happened::Fought(battle) => {
            line["damage"] = battle.damage.into();
            line["enemy_damage"] = battle.enemy_damage.into();
            line["won"] = battle.won.into();
            line["taken"] = amount(battle.loot);
        }
        Happened::Fled(losses) => line["losses"] = team(losses),
        Happened::Refused(message) => line["error"] = message.as_str().into(),
        _ => {}
    }
    line
}

/// As in the save: `40`, not `40.0`.
fn amount(loot: Loot) -> Value {
    let hundredths = loot.hundredths();
    if hundredths.is_multiple_of(100) { json!(hundredths / 100) } else { json!(loot.to_f64()) }
}

fn team(team: &Team) -> Value {
    Unit::ALL.iter().map(|&unit| (unit.key(), team.count(unit))).collect()
}

fn offer(unit: Unit) -> Value {
    json!({
        "unit": unit.key(),
        "price": amount(unit.price()),
        "damage": [unit.damage().start(), unit.damage().end()],
        "luck": unit.luck(),
        "flee": unit.flee(),
    })
}
