//! The ladder: five rivals for each role, and the automaton that climbs it.

mod ladder_match;

pub use ladder_match::{Decision, LadderMatch, MATCH_GAMES};
use popwizz_league::LeagueRole;
use popwizz_pacman::{MAX_OFFERED, Role, Script, builtin};

use crate::core::Core;
use crate::core::documents::{Document, DocumentId};
use crate::core::trial::Trial;

/// The rivals of each ladder.
pub const RUNGS: usize = 5;

/// A ladder's rivals, the weakest first. Settings hold the names of those beaten.
pub fn rivals(contest: LeagueRole) -> [Script; RUNGS] {
    let names = match contest {
        LeagueRole::Bot => ["Nibbler", "Hunter", "Nomad", "Reaper", "Locust"],
        LeagueRole::Player => ["Snacker", "Reckless", "Freezer", "Glutton", "Nemesis"],
        LeagueRole::Ghosts => ["Drifter", "GreenGhost", "RedGhost", "Bloodhound", "Plague"],
        LeagueRole::Team => ["Beginner", "Gatherer", "Forager", "Knight", "Warlord"],
    };
    names.map(|name| builtin::find_or_rival(name).expect("it is built in"))
}

/// What the user has chosen.
#[derive(Clone, Debug)]
pub struct Ladder {
    /// The role on show.
    pub contest: LeagueRole,
    /// For each role, who last climbed it.
    challengers: [Option<Trial>; LeagueRole::ALL.len()],
}

impl Default for Ladder {
    fn default() -> Self {
        Self { contest: LeagueRole::Bot, challengers: Default::default() }
    }
}

impl Ladder {
    /// Shows the next role's.
    pub fn turn(&mut self) {
        self.contest = LeagueRole::ALL[(self.contest as usize + 1) % LeagueRole::ALL.len()];
    }

    /// Makes an automaton the challenger, on the ladder of its role.
    pub fn enter(&mut self, challenger: Trial) {
        if let Some(contest) = LeagueRole::of(challenger.role) {
            (self.contest, self.challengers[contest as usize]) = (contest, Some(challenger));
        }
    }

    /// The automata that could climb the ladder on show: those of the file last worked on, the
    /// user's others, and the built-in ones.
    pub fn challengers(&self, core: &Core) -> Vec<Trial> {
        let fits = |(_, document): &(DocumentId, &Document)| {
            let is_keyboard = document.is_builtin() && document.title() == "keyboard.gal";
            document.role() == self.contest.role() && !is_keyboard
        };
        let mut documents: Vec<_> =
            core.documents.own().chain(core.documents.builtin()).filter(fits).collect();
        documents.sort_by_key(|&(id, document)| {
            document.is_builtin() || Some(id) != core.current_document()
        });
        let mut all = Vec::new();
        for (id, source) in documents.into_iter().filter_map(|(id, it)| Some((id, it.source()?))) {
            let usual = Trial::of(id, 0, core);
            all.extend(usual.takes_whole_file(core).then(|| usual.clone()));
            let most = if usual.role == Role::Team { 1 } else { MAX_OFFERED };
            all.extend(source.scripts().take(most).map(|it| usual.clone().with(Some(&it))));
        }
        all
    }

    /// The challenger that was chosen, if it is still there, or else the first.
    pub fn challenger(&self, core: &Core) -> Trial {
        let is_there = |trial: &Trial| {
            core.documents.get(trial.document).is_some_and(|it| it.source().is_some())
        };
        let chosen = self.challengers[self.contest as usize].clone();
        chosen.filter(is_there).unwrap_or_else(|| self.challengers(core).swap_remove(0))
    }

    /// The rung above the highest that is beaten, on the ladder on show, or else its top.
    pub fn next_rung(&self, core: &Core) -> usize {
        let highest = rivals(self.contest).iter().rposition(|rival| has_beaten(rival, core));
        highest.map_or(0, |rung| (rung + 1).min(RUNGS - 1))
    }
}

/// Whether an automaton of the user's has ever beaten that rival.
pub fn has_beaten(rival: &Script, core: &Core) -> bool {
    core.settings().beaten.contains(rival.name())
}
