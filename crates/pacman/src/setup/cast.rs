//! Who runs which automaton.

use super::script::ScriptId;
use crate::maze::Colour;

/// The ghost of a second player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rival {
    pub colour: Colour,
    pub script: ScriptId,
}

/// One team of a duel.
#[derive(Clone, Debug)]
pub(crate) struct Bench {
    pub name: String,
    pub bot: ScriptId,
    pub spell: Option<ScriptId>,
}

/// A choice of bot that stands for one automaton on each land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Natives {
    pub choice: ScriptId,
    pub by_land: [ScriptId; 4],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cast {
    pub maze_player: ScriptId,
    pub bonus_player: ScriptId,
    /// What a bot runs while it has the keys.
    pub bot_driver: ScriptId,
    pub ghosts: [ScriptId; 5],
    pub panic_ghost: ScriptId,
    pub bonus_ghost: ScriptId,
    /// The bots to choose from.
    pub bots: Vec<ScriptId>,
    /// The bots given out in order, round again if there are too few.
    pub assigned: Vec<ScriptId>,
    pub default_bot: ScriptId,
    pub natives: Option<Natives>,
    pub spells: Vec<ScriptId>,
    pub first_spell: usize,
    pub rival: Option<Rival>,
    /// Two in a duel, and otherwise none.
    pub teams: Vec<Bench>,
}

impl Cast {
    /// Whether it names only scripts that exist, given how many there are.
    pub fn fits(&self, scripts: usize) -> bool {
        let players = [self.maze_player, self.bonus_player, self.bot_driver];
        let others = [self.panic_ghost, self.bonus_ghost, self.default_bot];
        let lists = [&players[..], &others, &self.ghosts, &self.bots, &self.assigned, &self.spells];
        let rival = self.rival.iter().map(|rival| &rival.script);
        let teams = self.teams.iter().flat_map(|bench| bench.spell.iter().chain([&bench.bot]));
        let natives = self.natives.iter().flat_map(|it| it.by_land.iter().chain([&it.choice]));
        let mut ids = lists.into_iter().flatten().chain(rival).chain(teams).chain(natives);
        ids.all(|id| (id.0 as usize) < scripts) && self.first_spell < self.spells.len()
    }
}
