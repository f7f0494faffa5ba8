//! Carrying a command out on the save.

use std::num::IntErrorKind::PosOverflow;

use popwizz_arcade::{Fault, Storage, quest};
use popwizz_quest::{Battle, Game, Loot, Refusal, Status, Step, Team, Unit};
use popwizz_text::quest::{direction_named, refusal, unit_named};
use popwizz_text::{Language, printable, t};

use super::request::Request;
use crate::{output, seed};

/// What a command did, and how things stand after it.
pub struct Reply {
    pub happened: Happened,
    pub status: Status,
}

pub enum Happened {
    /// `status`, before any game was saved.
    Welcome,
    Status,
    Shop,
    Commands,
    Named,
    Started,
    Bought {
        unit: Unit,
        count: u32,
        cost: Loot,
    },
    Moved(Step),
    Fought(Battle),
    Fled(Team),
    Refused(String),
}

/// Fails only if the save does.
pub fn to(
    request: Result<Request, String>,
    save: &dyn Storage,
    language: Language,
) -> Result<Reply, Fault> {
    let look = |happened| {
        let game = quest::load(save)?;
        let is_first = game.is_none() && matches!(happened, Happened::Status);
        let status = game.unwrap_or_else(|| Game::new(0)).status();
        Ok(Reply { happened: if is_first { Happened::Welcome } else { happened }, status })
    };
    let change = |command: &dyn Fn(&mut Game) -> Result<Happened, Refusal>| {
        let (game, result) = quest::update(save, seed::fresh(), command)?;
        let happened = result.unwrap_or_else(|why| Happened::Refused(refusal(&why, language)));
        Ok(Reply { happened, status: game.status() })
    };
    let refuse = |message| look(Happened::Refused(message));
    match request {
        Err(message) => refuse(message),
        Ok(Request::Status) => look(Happened::Status),
        Ok(Request::Commands | Request::Quit | Request::Nothing) => look(Happened::Commands),
        Ok(Request::Config { name }) => {
            change(&|game| game.config(&name.join(" ")).map(|()| Happened::Named))
        }
        Ok(Request::Start { seed }) => {
            let (game, set_aside) = quest::start(save, seed.unwrap_or_else(seed::fresh))?;
            if let Some(path) = set_aside {
                output::notice(&t!(language, "quest-save-set-aside", file = path));
            }
            Ok(Reply { happened: Happened::Started, status: game.status() })
        }
        Ok(Request::Buy { unit: None, .. }) => look(Happened::Shop),
        Ok(Request::Buy { unit: Some(unit), count }) => {
            match order(&unit, count.as_deref(), language) {
                Ok((unit, count)) => change(&|game| {
                    game.buy(unit, count).map(|cost| Happened::Bought { unit, count, cost })
                }),
                Err(message) => refuse(message),
            }
        }
        Ok(Request::Move { direction }) => match direction_named(&direction, language) {
            Ok(direction) => change(&|game| game.move_to(direction).map(Happened::Moved)),
            Err(message) => refuse(message),
        },
        Ok(Request::Fight) => change(&|game| game.fight().map(Happened::Fought)),
        Ok(Request::Flee) => change(&|game| game.flee().map(Happened::Fled)),
    }
}

/// `wizard 2`, or `2 wizards`.
fn order(first: &str, second: Option<&str>, language: Language) -> Result<(Unit, u32), String> {
    let (unit, count) = match second {
        Some(second) if first.bytes().all(|byte| byte.is_ascii_digit()) => (second, first),
        second => (first, second.unwrap_or("1")),
    };
    let unit = unit_named(unit, language)?;
    match count.parse::<u32>() {
        Ok(count) => Ok((unit, count)),
        Err(error) if *error.kind() == PosOverflow => Ok((unit, u32::MAX)),
        Err(_) => Err(t!(language, "quest-bad-count", count = printable(count))),
    }
}
