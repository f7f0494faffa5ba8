//! What a search for a team adds: a spell, and earlier champions to play against.

use popwizz_gal::tree::{self, Tree};
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::{Script, builtin};

use crate::candidate::Candidate;

/// The rest of a candidate's file: a team's spell after it, or its bots before it.
pub struct Frame {
    pub before: String,
    pub after: String,
}

/// What a team casts until its own spell is searched for.
pub fn plain_spell() -> Tree {
    let spell = builtin::find("KnightSpell").expect("it is built in");
    let mut tree = tree::read(spell.text()).expect("it is sound").remove(0);
    tree.name = "BredSpell".to_owned();
    tree
}

/// The user's spell as it is written, with the comment above it.
pub fn own_spell(from: Option<&Script>, contest: LeagueRole) -> Option<String> {
    let from = from.filter(|from| contest == LeagueRole::Team && from.spell().is_some())?;
    Some(format!("\n{}\n", from.team_text()[from.text().len()..].trim()).replace("\r\n", "\n"))
}

/// Adds a champion to a team's rivals, so that the search cannot settle for beating the same few.
pub fn enshrine(champion: &Candidate, league: &mut League) {
    if let Some(team) = champion.entry.team() {
        let name = format!("champion {:02}", league.rivals().len());
        *league = league.clone().against([(name, LeagueRole::Team.entrant(team.bot.clone()))]);
    }
}

/// The rivals that a team may learn from: those that come with the game.
pub fn rival_trees(league: &League) -> Vec<Tree> {
    let teams = builtin::teams().filter(|_| league.contest() == LeagueRole::Team);
    teams.flat_map(|team| tree::read(team.text()).expect("it is sound")).collect()
}
