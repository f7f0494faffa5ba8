//! One tournament, told or as JSON.

use std::io::Write;
use std::iter;

use popwizz_text::tournament::{heading, number};
use popwizz_tournament::{Blow, EndlessFight, Field, Fight, Tournament};
use serde::{Serialize, Serializer};

use super::{Report, table};
use crate::failure::{Failure, Outcome};
use crate::output;

pub fn play(out: &mut impl Write, report: &Report, seed: u64, blows: bool) -> Outcome {
    let mut tournament = Tournament::new(&report.roster, seed);
    let endless = |fight: EndlessFight| Failure::Refused(report.narrator.endless(&fight));
    if report.json {
        // Playing it once first keeps a refusal from cutting the JSON short.
        let winner = tournament.clone().finish().map_err(endless)?;
        return Ok(output::json_line(out, &json(report, &tournament, seed, winner, blows))?);
    }

    let Report { roster, narrator, language, .. } = report;
    let headings = [Field::Hp, Field::Force, Field::Defence].map(|field| heading(field, *language));
    let cells = |index: usize| {
        let fighter = &roster.fighters()[index];
        [fighter.hp(), fighter.force(), fighter.defence()].map(|value| number(value, *language))
    };
    table::write(out, report, headings, cells, |_| None)?;
    writeln!(out)?;
    loop {
        let start = tournament.clone();
        let fight = match tournament.next_fight() {
            Ok(Some(fight)) => fight,
            Ok(None) => break,
            Err(fight) => {
                writeln!(out, "{}", report.replay_line(seed))?;
                return Err(endless(fight));
            }
        };
        if blows {
            writeln!(out, "{}", narrator.opening(&fight))?;
            for blow in blows_of(start, &fight) {
                writeln!(out, "  {}", narrator.blow(&blow))?;
            }
        }
        writeln!(out, "{}", narrator.fight(&fight))?;
        if blows || tournament.winner().is_some() {
            writeln!(out)?;
        }
    }
    writeln!(out, "{}", narrator.winner(tournament.finish().map_err(endless)?))?;
    Ok(writeln!(out, "{}", report.replay_line(seed))?)
}

/// Plays a fight again from its start.
fn blows_of(mut start: Tournament, fight: &Fight) -> impl Iterator<Item = Blow> + use<> {
    iter::from_fn(move || start.next_blow().ok()?).take(fight.blows as usize)
}

/// A JSON array that is made as it is written.
struct Stream<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct TournamentJson<'a, A, B> {
    seed: u64,
    fighters: A,
    fights: B,
    winner: &'a str,
    winner_place: usize,
}

#[derive(Serialize)]
struct FighterJson<'a> {
    name: &'a str,
    hp: f64,
    force: f64,
    defence: f64,
    place: usize,
}

#[derive(Serialize)]
struct FightJson<'a, L> {
    first: &'a str,
    second: &'a str,
    winner: &'a str,
    winner_hp: f64,
    blows: u32,
    first_place: usize,
    second_place: usize,
    winner_place: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<L>,
}

#[derive(Serialize)]
struct BlowJson {
    attacker_place: usize,
    damage: f64,
    target_hp: f64,
}

fn json(
    report: &Report,
    start: &Tournament,
    seed: u64,
    winner: usize,
    blows: bool,
) -> impl Serialize {
    let all = report.roster.fighters();
    let fighters = Stream(move || {
        all.iter().zip(1..).map(|(fighter, place)| FighterJson {
            name: fighter.name(),
            hp: fighter.hp(),
            force: fighter.force(),
            defence: fighter.defence(),
            place,
        })
    });
    let fights = Stream(move || {
        let mut tournament = start.clone();
        iter::from_fn(move || {
            let start = blows.then(|| tournament.clone());
            let fight = tournament.next_fight().ok()??;
            Some(FightJson {
                first: all[fight.first].name(),
                second: all[fight.second].name(),
                winner: all[fight.winner].name(),
                winner_hp: fight.winner_hp,
                blows: fight.blows,
                first_place: fight.first + 1,
                second_place: fight.second + 1,
                winner_place: fight.winner + 1,
                log: start
                    .map(|start| Stream(move || blows_of(start.clone(), &fight).map(blow_json))),
            })
        })
    });
    TournamentJson { seed, fighters, fights, winner: all[winner].name(), winner_place: winner + 1 }
}

fn blow_json(blow: Blow) -> BlowJson {
    BlowJson { attacker_place: blow.attacker + 1, damage: blow.damage, target_hp: blow.target_hp }
}
