//! The teams that can meet in a duel or a cup, and the two that are chosen.

use std::sync::Arc;

use popwizz_league::Contest;
use popwizz_pacman::{ActorId, Role, Script, Session, Setup, Squad, Team, builtin};

use crate::arcade::Arcade;
use crate::fault::Fault;
use crate::play::{Intent, Play};
use crate::{ladder, load};

/// What the user has brought and chosen.
#[derive(Clone, Debug, Default)]
pub struct Teams {
    /// Whether a GAL file that is dropped now is a team.
    pub is_recruiting: bool,
    /// Other people's teams. They are no documents, so a class's files never enter the drafts.
    pub(crate) guests: Vec<Squad>,
    /// The name of the team on each side.
    chosen: [Option<String>; 2],
}

/// The teams that come with the game, then the ladder's own.
pub fn builtin_teams() -> Vec<Script> {
    let rivals = ladder::rivals(Contest::Team).into_iter();
    let others = rivals.filter(|rival| builtin::teams().all(|team| team != *rival));
    builtin::teams().chain(others).collect()
}

fn file(squad: &Squad) -> &str {
    &squad.bot.source().name
}

impl Teams {
    /// Takes a file, in the place of its earlier version.
    pub(crate) fn receive(&mut self, path: &str, text: &str) -> Result<(), Fault> {
        let new = Squad::new(load::script(&load::source(path, text)?, None)?);
        // A browser gives no folders, so two authors' files may have one name.
        self.guests.retain(|old| (file(old), &old.name) != (path, &new.name));
        self.guests.push(new);
        self.guests.sort_by(|a, b| (&a.name, file(a)).cmp(&(&b.name, file(b))));
        Ok(())
    }

    /// Whether any team has been brought.
    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    /// Forgets those.
    pub fn dismiss_guests(&mut self) {
        self.guests.clear();
    }

    /// Puts a team on a side.
    pub fn choose(&mut self, side: Team, squad: &Squad) {
        self.chosen[side as usize] = Some(squad.name.clone());
    }
}

impl Arcade {
    /// The guests, the user's own teams, then the built-in ones, each under a name of its own.
    pub fn squads(&self) -> Vec<Squad> {
        let own = self.documents.own().filter(|(_, document)| document.role() == Role::Team);
        let edited = self.documents.edited_builtins().filter(|&(role, _)| role == Role::Team);
        let own = own.filter_map(|(_, document)| document.source()).chain(edited.map(|it| it.1));
        let own = own.filter_map(|source| source.script(0));
        let others = own.chain(builtin_teams()).map(Squad::new);
        let mut squads: Vec<_> = self.teams.guests.iter().cloned().chain(others).collect();
        Squad::tell_apart(&mut squads);
        squads
    }

    /// The two that are chosen: by default the first two or, with only built-in teams, a lively pair.
    pub fn chosen_squads(&self) -> [Squad; 2] {
        let squads = self.squads();
        let named = |name: &String| squads.iter().position(|squad| squad.name == *name);
        let is_stock = squads.len() == builtin_teams().len();
        let usual = if is_stock { [3, 1] } else { [0, 1] };
        [0, 1].map(|side| {
            squads[self.teams.chosen[side].as_ref().and_then(named).unwrap_or(usual[side])].clone()
        })
    }

    /// Those of a cup: the guests alone if there are two or more, and otherwise everybody.
    pub fn cup_squads(&self) -> Vec<Squad> {
        let (mut squads, guests) = (self.squads(), self.teams.guests.len());
        squads.truncate(if guests >= 2 { guests } else { usize::MAX });
        squads
    }

    /// A duel, in which the person starts with a bot's keys or only watches.
    pub fn duel(&mut self, squads: [Squad; 2], drives: bool) -> Play {
        let mut setup = Setup::default();
        setup.set_duel(squads);
        let mut play = Play::new(Session::new(Arc::new(setup), self.next_seed()));
        play.obey(Intent::Drive(if drives { ActorId::bot(1) } else { ActorId::PACMAN }));
        play
    }
}
