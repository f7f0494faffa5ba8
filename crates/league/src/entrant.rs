//! What a text enters in a role.

use std::sync::Arc;

use popwizz_pacman::{Script, Source, Team};

use crate::LeagueRole;

/// What plays a role.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// One automaton, which PacMan, every bot or every ghost runs.
    Automaton(Script),
    /// A file of ghosts, for [`LeagueRole::Ghosts`].
    GhostFile(Arc<Source>),
    /// A bot and its spell, for [`LeagueRole::Team`].
    Team(Team),
}

impl LeagueRole {
    /// An automaton, as what it enters in this role.
    pub fn entrant(self, script: Script) -> Entrant {
        if self == Self::Team {
            Entrant::Team(Team::new(script))
        } else {
            Entrant::Automaton(script)
        }
    }
}

impl Entrant {
    /// The automaton called `name`. With no name, a ghost file enters whole, and any other text
    /// enters its first automaton. `None` if the text has no such automaton.
    pub fn of(source: &Arc<Source>, role: LeagueRole, name: Option<&str>) -> Option<Self> {
        match name {
            Some(name) => source.find(name).map(|script| role.entrant(script)),
            None if role == LeagueRole::Ghosts && source.holds_ghost() => {
                Some(Self::GhostFile(Arc::clone(source)))
            }
            None => source.script(0).map(|script| role.entrant(script)),
        }
    }

    /// Its file.
    pub fn source(&self) -> &Arc<Source> {
        match self {
            Self::Automaton(script) | Self::Team(Team { bot: script, .. }) => script.source(),
            Self::GhostFile(source) => source,
        }
    }

    /// Its automata, in the order of its file.
    pub fn scripts(&self) -> Vec<Script> {
        match self {
            Self::Automaton(script) => vec![script.clone()],
            Self::GhostFile(source) => source.scripts().collect(),
            Self::Team(Team { bot, .. }) => [bot.clone()].into_iter().chain(bot.spell()).collect(),
        }
    }

    /// The name of its automaton, of its ghost file or of its team.
    pub fn name(&self) -> &str {
        match self {
            Self::Automaton(script) => script.name(),
            Self::GhostFile(source) => &source.name,
            Self::Team(team) => &team.name,
        }
    }

    /// The GAL that it plays by.
    pub fn text(&self) -> &str {
        match self {
            Self::Automaton(script) => script.text(),
            Self::GhostFile(source) => &source.text,
            Self::Team(team) => team.bot.team_text(),
        }
    }

    /// Its team, if it is one.
    pub fn team(&self) -> Option<&Team> {
        if let Self::Team(team) = self { Some(team) } else { None }
    }

    /// How many of its file's warnings are about its own text.
    pub(crate) fn warnings(&self, role: LeagueRole) -> u32 {
        let extent = match self {
            Self::Automaton(script) | Self::Team(Team { bot: script, .. }) => {
                let start = script.automaton().span().start;
                start..start + self.text().len() as u32
            }
            Self::GhostFile(_) => 0..u32::MAX,
        };
        let warnings = self.source().warnings(role.role()).iter();
        warnings.filter(|it| extent.contains(&it.span.start)).count() as u32
    }

    pub(crate) fn is_heavy(&self) -> bool {
        self.scripts().iter().any(Script::is_heavy)
    }
}
