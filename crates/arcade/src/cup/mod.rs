//! The teams that can meet in a duel or a cup, and the two that are chosen.

mod playback;

use std::sync::Arc;

pub use playback::{Act, CupPlayback, TABLE_PAGE};
use popwizz_course::class::Entrants;
use popwizz_league::LeagueRole;
use popwizz_pacman::{Role, Team, TeamSide, builtin};

use crate::core::Core;
use crate::core::fault::{Cause, Fault};
use crate::core::file::{File, Purpose};
use crate::core::id::Id;
use crate::core::label::Label;
use crate::core::load;
use crate::core::notices::Notice;

/// A team that can be chosen.
#[derive(Clone, Debug)]
pub struct Contender {
    /// What it is known by, whatever it is called.
    pub id: Id,
    /// The team, under a name that no other contender has.
    pub team: Team,
    /// Whether it is somebody else's.
    pub is_guest: bool,
}

impl Contender {
    /// Its team, about to play. The user is told if that is not as its text now stands.
    pub fn enter(self, core: &mut Core) -> Team {
        let broken = core.documents.get(self.id).filter(|document| !document.is_sound());
        core.notices.extend(broken.map(|it| Notice::TeamBroken(it.name().to_owned(), true)));
        self.team
    }
}

/// What the user has brought and chosen.
#[derive(Clone, Debug, Default)]
pub struct Teams {
    /// Other people's teams, in the order that they came, by which namesakes are numbered. They
    /// are no documents, so a class's files never enter the drafts.
    guests: Vec<(Id, Team)>,
    chosen: [Option<Id>; 2],
}

impl Teams {
    /// Adds a guest, in the place of one of that id.
    pub(crate) fn invite(&mut self, id: Id, team: Team) {
        match self.guests.iter_mut().find(|guest| guest.0 == id) {
            Some((_, old)) if Team::new(old.bot.clone()).name == team.name => old.bot = team.bot,
            Some((_, old)) => *old = team,
            None => self.guests.push((id, team)),
        }
    }

    /// Takes a team's file. It replaces only an earlier version from the same path on disk, since
    /// a browser gives no folders, and a class's files may all have one name and one origin.
    pub(crate) fn receive(&mut self, path: &str, text: &str, core: &mut Core) -> Result<(), Fault> {
        let team = Team::new(load::script(&load::source(path, text)?, None)?);
        let on_disk = core.host.watch(path);
        let id = Id::named(&format!("guest {}", on_disk.unwrap_or(format!("{path} {text}"))));
        let label = Label::of(text).filter(|_| self.guests.iter().all(|guest| guest.0 != id));
        let is_kin = |other: &Team| label.is_some() && Label::of(&other.bot.source().text) == label;
        let notice = match self
            .all(core)
            .into_iter()
            .filter(|it| it.is_guest)
            .find(|it| it.id == id || is_kin(&it.team))
        {
            Some(old) if old.id == id => Notice::TeamKnown(old.team.name),
            Some(kin) => Notice::TeamTwice(path.to_owned(), kin.team.name),
            None => Notice::Loaded(path.to_owned(), Purpose::Cast(Role::Team)),
        };
        core.notices.add(notice);
        self.invite(id, team);
        Ok(())
    }

    /// Takes a class's zip as `league` does. A student's team replaces the one that they had, since
    /// a second download of the zip has another name.
    pub(crate) fn receive_class(
        &mut self,
        File { path, bytes }: File,
        core: &mut Core,
    ) -> Result<(), Fault> {
        let class = Entrants::from_zip(&path, bytes, LeagueRole::Team, load::text);
        let class = class.map_err(|error| Cause::Class(Arc::new(error)).at(&path))?;
        let mut replaced = Vec::new();
        for (student, team) in class.entered.iter().filter_map(|it| Some((&it.0, it.1.team()?))) {
            let id = Id::named(&format!("student {student}"));
            let is_other =
                |old: &(Id, Team)| old.0 == id && old.1.bot.team_text() != team.bot.team_text();
            replaced.extend(self.guests.iter().any(is_other).then(|| student.clone()));
            self.invite(id, team.clone());
        }
        core.notices
            .extend((!replaced.is_empty()).then(|| Notice::TeamsReplaced(path.clone(), replaced)));
        core.notices.add(Notice::Class(path, Arc::new(class)));
        Ok(())
    }

    /// Other people's teams, in the order that they came.
    pub(crate) fn guests(&self) -> &[(Id, Team)] {
        &self.guests
    }

    /// Whether any team has been brought.
    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    /// Forgets a guest. The others keep the names that they were shown under.
    pub fn remove(&mut self, id: Id) {
        let (ids, mut teams): (Vec<_>, Vec<_>) = self.guests.drain(..).unzip();
        Team::tell_apart(&mut teams);
        self.guests.extend(ids.into_iter().zip(teams).filter(|guest| guest.0 != id));
    }

    /// Puts a team on a side.
    pub fn choose(&mut self, side: TeamSide, id: Id) {
        self.chosen[side as usize] = Some(id);
    }

    /// The guests, the user's own teams, then the built-in ones.
    pub fn all(&self, core: &Core) -> Vec<Contender> {
        let edited = core.documents.builtin().filter(|(_, it)| it.sound_text() != it.original());
        let own = core.documents.own().chain(edited).filter(|(_, it)| it.role() == Role::Team);
        let own = own.filter_map(|(id, document)| Some((id, document.source()?.script(0)?)));
        let stock = builtin::playing(Role::Team).map(|bot| (Id::named(bot.name()), bot));
        let others = own.chain(stock).map(|(id, bot)| (id, Team::new(bot)));
        let (ids, mut teams): (Vec<_>, Vec<_>) = self.guests.iter().cloned().chain(others).unzip();
        Team::tell_apart(&mut teams);
        let contender =
            |(place, (id, team))| Contender { id, team, is_guest: place < self.guests.len() };
        let mut all = Vec::from_iter(ids.into_iter().zip(teams).enumerate().map(contender));
        all[..self.guests.len()].sort_by_cached_key(|it| {
            let name = &it.team.name;
            (
                name.trim_end_matches(|sign: char| sign.is_ascii_digit()).to_owned(),
                name.len(),
                name.clone(),
            )
        });
        all
    }

    /// The two that are chosen: by default the first two or, with only built-in teams, a lively pair.
    pub fn chosen(&self, core: &Core) -> [Contender; 2] {
        let all = self.all(core);
        let usual = if all.len() == builtin::TEAM_NAMES.len() { [3, 1] } else { [0, 1] };
        let find = |side: usize| all.iter().find(|it| Some(it.id) == self.chosen[side]);
        [0, 1].map(|side| find(side).unwrap_or(&all[usual[side]]).clone())
    }

    /// The teams of a cup: the guests alone if there are two or more, and otherwise everybody.
    pub fn in_cup(&self, core: &Core) -> Vec<Contender> {
        let mut all = self.all(core);
        all.retain(|it| it.is_guest || self.guests.len() < 2);
        all
    }

    /// The teams of a cup that is about to start. The user is told of their own that cannot play.
    pub fn enter_cup(&self, core: &mut Core) -> Vec<Team> {
        let own = core.documents.own().filter(|_| self.guests.len() < 2);
        let absent = own.filter(|(_, it)| it.role() == Role::Team && it.source().is_none());
        core.notices.extend(absent.map(|(_, it)| Notice::TeamBroken(it.name().to_owned(), false)));
        self.in_cup(core).into_iter().map(|it| it.enter(core)).collect()
    }
}
