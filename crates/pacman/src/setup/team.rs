//! The two teams of a duel.

use std::collections::HashSet;

use popwizz_gal::{Class, Verb, highlight};

use super::cast::Bench;
use super::script::{Script, ScriptId};
use super::{Phase, Setup, builtin};
use crate::actor::TeamSide;

/// The longest name that a team keeps, in characters.
const LONGEST_NAME: usize = 48;

/// What is entered in a duel.
#[derive(Clone, Debug)]
pub struct Team {
    /// What spectators call it.
    pub name: String,
    /// What each of its bots runs. The [next automaton](Script::spell) of its file is its spell.
    pub bot: Script,
}

/// The name of a script's file without its extension, and that of its folder.
fn stem_and_folder(script: &Script) -> [Option<&str>; 2] {
    let mut parts =
        script.source().name.rsplit(['/', '\\']).filter(|_| !script.source().is_builtin());
    [parts.next().map(|file| file.rsplit_once('.').map_or(file, |(stem, _)| stem)), parts.next()]
}

fn fit_to_show(name: &str) -> String {
    let mut signs = name.chars().filter(|sign| !sign.is_control());
    let start: String = signs.by_ref().take(LONGEST_NAME).collect();
    start + signs.next().map_or("", |_| "…")
}

impl Team {
    /// Named for its author, if its comment gives one, or else for its file.
    pub fn new(bot: Script) -> Self {
        let stem = stem_and_folder(&bot)[0].filter(|stem| !stem.is_empty());
        Self { name: fit_to_show(bot.author().or(stem).unwrap_or(bot.name())), bot }
    }

    /// Renames those that share a name: for their files, else for their folders, as a class's
    /// `team.gal` need, or else with a number.
    pub fn tell_apart(teams: &mut [Self]) {
        let (before, mut taken) = (teams.to_vec(), HashSet::new());
        for team in teams {
            let own = stem_and_folder(&team.bot);
            let namesakes = before.iter().filter(|other| other.name == team.name);
            let differs = |&part: &usize| {
                namesakes.clone().any(|other| stem_and_folder(&other.bot)[part] != own[part])
            };
            let wanted = (0..2)
                .find(differs)
                .and_then(|part| own[part])
                .map_or(team.name.clone(), fit_to_show);
            let numbered = (2..).map(|number| format!("{wanted} {number}"));
            let mut names = [wanted.clone()].into_iter().chain(numbered);
            team.name = names.find(|name| taken.insert(name.clone())).expect("numbers go on");
        }
    }
}

impl Script {
    /// Its spell, if it plays in a duel.
    pub fn spell(&self) -> Option<Self> {
        self.source().script(self.index() + 1)
    }

    /// Whether it has a `Throw`.
    pub fn casts(&self) -> bool {
        let is_throw = |word: &str| word.eq_ignore_ascii_case(Verb::Throw.name());
        highlight(self.text())
            .iter()
            .any(|&(span, class)| class == Class::Action && is_throw(span.text(self.text())))
    }

    /// Its own text, and its spell's after it.
    pub fn team_text(&self) -> &str {
        let end = self.spell().unwrap_or(self.clone()).automaton().span().end;
        &self.source().text[self.automaton().span().start as usize..end as usize]
    }

    /// What follows `Author:` or `Auteur :` on a line of its comment.
    pub fn author(&self) -> Option<&str> {
        const LABELS: [&str; 5] = ["author", "authors", "auteur", "auteurs", "autrice"];
        let lines = self.automaton().comment().lines().filter_map(|line| line.split_once(':'));
        lines
            .filter(|(label, _)| LABELS.contains(&label.trim().to_lowercase().as_str()))
            .map(|(_, name)| name.trim())
            .find(|name| !name.is_empty())
    }
}

impl Setup {
    /// Makes it a duel. A person can take over the first team's bots.
    pub fn set_duel(&mut self, mut teams: [Team; 2]) {
        if teams[0].name == teams[1].name {
            Team::tell_apart(&mut teams);
        }
        self.phase = Phase::Duel;
        self.cast.bot_driver = self.enlist(builtin::script("KeyboardTeam"));
        let bench = |Team { name, bot }| {
            let spell = bot.spell();
            Bench { name, bot: self.enlist(bot), spell: spell.map(|spell| self.enlist(spell)) }
        };
        self.cast.teams = Vec::from(teams.map(bench));
    }

    #[inline]
    pub(crate) fn bench(&self, team: TeamSide) -> &Bench {
        &self.cast.teams[team as usize]
    }

    /// The teams, if it is a duel.
    pub fn teams(&self) -> Option<[Team; 2]> {
        let team = |Bench { name, bot, .. }: &Bench| Team {
            name: fit_to_show(name),
            bot: self.script(*bot).clone(),
        };
        (self.phase == Phase::Duel).then(|| TeamSide::BOTH.map(|side| team(self.bench(side))))
    }

    /// Whether a team runs that script, as its bots' or as its spell.
    pub fn is_of_a_team(&self, id: ScriptId) -> bool {
        self.cast.teams.iter().any(|bench| bench.bot == id || bench.spell == Some(id))
    }
}
