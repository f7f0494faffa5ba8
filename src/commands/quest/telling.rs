//! A reply in words: what happened, then what can be done next.

use std::io::{self, Write};

use popwizz_quest::{Context, DeadEnd, SCORED_MOVES, Status, Unit};
use popwizz_text::{Language, m, printable, quest, t};

use super::reply::{Happened, Reply};
use crate::output;

pub fn tell(
    out: &mut impl Write,
    reply: &Reply,
    prefix: &str,
    language: Language,
) -> io::Result<()> {
    let Reply { happened, status } = reply;
    let mut lines = match happened {
        Happened::Welcome => {
            return writeln!(out, "{}", t!(language, "quest-welcome", prefix = prefix));
        }
        Happened::Commands => return writeln!(out, "{}", t!(language, "quest-commands")),
        Happened::Refused(message) => {
            output::error(&format!("{message}\n{}", next(status, language)), language);
            return Ok(());
        }
        Happened::Status => quest::status(status, language),
        Happened::Shop => shop(status, language),
        Happened::Named => vec![t!(language, "quest-named", name = printable(&status.name))],
        Happened::Started => {
            let (loot, seed) = (quest::loot(status.loot, language), status.seed.to_string());
            let started = t!(language, "quest-started", loot = loot, seed = seed);
            vec![started, t!(language, "quest-goal", moves = SCORED_MOVES)]
        }
        &Happened::Bought { unit, count, cost } => {
            vec![
                quest::purchase(unit, count, cost, status, language),
                quest::team(&status.team, language),
            ]
        }
        Happened::Moved(step) => {
            let odds =
                status.encounter.iter().flat_map(|met| quest::odds(met, &status.team, language));
            quest::step(step, status, language).into_iter().chain(odds).collect()
        }
        Happened::Fought(battle) => quest::battle(battle, status, language),
        Happened::Fled(losses) => vec![quest::flight(losses, language)],
    };
    if matches!(
        happened,
        Happened::Status | Happened::Moved(_) | Happened::Fought(_) | Happened::Fled(_)
    ) {
        lines.extend(quest::warning(status, language));
    }
    lines.push(next(status, language));
    writeln!(out, "{}", lines.join("\n"))
}

fn next(status: &Status, language: Language) -> String {
    let id = match status.context {
        Context::Combat => m!("quest-next-combat"),
        Context::GameOver => m!("quest-next-start"),
        _ if status.dead_end == Some(DeadEnd::Stranded) => m!("quest-next-start"),
        _ if Unit::ALL.iter().any(|unit| unit.price() <= status.loot) => m!("quest-next-buy"),
        _ => m!("quest-next-move"),
    };
    t!(language, id)
}

fn shop(status: &Status, language: Language) -> Vec<String> {
    let line = |[unit, cells @ ..]: [String; 6]| {
        cells.iter().fold(format!("{unit:<8}"), |line, cell| format!("{line}{cell:>8}"))
    };
    let offer = |&unit: &Unit| {
        line([
            quest::unit_word(unit, language).to_owned(),
            quest::loot(unit.price(), language),
            quest::damage(unit.damage(), language),
            unit.luck().to_string(),
            unit.flee().to_string(),
            status.team.count(unit).to_string(),
        ])
    };
    let headings = [
        m!("quest-shop-unit"),
        m!("quest-shop-price"),
        m!("quest-shop-damage"),
        m!("quest-shop-luck"),
        m!("quest-shop-flee"),
        m!("quest-shop-owned"),
    ];
    let mut lines = vec![line(headings.map(|name| t!(language, name)))];
    lines.extend(Unit::ALL.iter().map(offer));
    lines.push(t!(language, "quest-shop-advice", loot = quest::loot(status.loot, language)));
    lines
}
