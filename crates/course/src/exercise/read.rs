//! Reading an exercise's file.

use std::sync::{Arc, OnceLock};

use popwizz_gal::Lines;
use popwizz_league::Contest;
use popwizz_pacman::prove::{Claim, Starts};
use popwizz_pacman::{Board, Lands, PlanError, Practice, Rules, Setup, Venue, builtin};
use toml::de::{DeTable, DeValue};

use super::error::{ExerciseError, Flaw, Shape};
use super::fields::{Fields, Read};
use super::{Exercise, KEYS, TEST_KEYS, Test, Text, VERSION};
use crate::answer::Answer;
use crate::marking::{Effort, LONGEST_GAME};
use crate::words::Taboo;

const MAX_TESTS: usize = 100;
/// In one test: its seeds times its starts.
const MAX_GAMES: u64 = 20_000;
const USUAL_SEEDS: u64 = 20;
const LARGE: u32 = 1_000_000;

/// The keys that only some roles have.
const ROLES: [(&str, &[Contest]); 11] = {
    use Contest::{Bot, Ghosts, Player, Team};
    [
        ("world", &[Bot]),
        ("land", &[Bot]),
        ("maze", &[Player, Ghosts]),
        ("rules", &[Bot, Player, Ghosts]),
        ("all_pacgums", &[Bot, Player]),
        ("every_start", &[Bot]),
        ("within", &[Bot, Player, Ghosts]),
        ("score", &[Bot, Player, Ghosts]),
        ("no_falls", &[Bot]),
        ("claim", &[Bot]),
        ("beats", &[Team]),
    ]
};
/// The keys that mean nothing without one of some others.
const NEEDS: [(&str, &[&str]); 3] = [
    ("within", &["all_pacgums", "score"]),
    ("every_start", &["world"]),
    ("every_start", &["all_pacgums", "score", "no_falls"]),
];
const CLASHES: [(&str, &str); 2] = [("land", "world"), ("claim", "rules")];
const GOALS: [&str; 8] = [
    "all_pacgums",
    "score",
    "no_falls",
    "max_states",
    "max_transitions",
    "claim",
    "equivalent_to",
    "beats",
];

impl Exercise {
    /// Reads a file, up to its first mistake.
    pub fn read(text: &str) -> Result<Self, ExerciseError> {
        let source = &text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = &Lines::new(source);
        let syntax = |error: toml::de::Error| ExerciseError {
            line: lines.position(error.span().map_or(0, |span| span.start as u32)).0,
            flaw: Box::new(Flaw::Syntax(error.message().to_owned())),
        };
        let table = DeTable::parse(source).map_err(syntax)?;
        let file = Fields { source, lines, table: table.get_ref(), start: 0 };
        // The version goes first: it explains any key that this release does not know.
        if file.whole("version", 1..=u32::MAX)? > Some(VERSION) {
            return Err(file.error("version", Flaw::Newer));
        }
        file.admit(KEYS, (TEST_KEYS, Flaw::OutsideTests))?;
        let roles = Contest::ALL.map(|role| (role.name(), role));
        let role = file.one_of("role", &roles)?.unwrap_or(Contest::Bot);
        let hidden_tests = file.whole("hidden_tests", 0..=LARGE)?.unwrap_or(0);
        let tests = file.tests(role)?;
        if tests.is_empty() && hidden_tests == 0 {
            return Err(file.error("test", Flaw::Missing("[[test]]")));
        }
        let name = file.string("name")?.map(str::trim);
        let forbid = Vec::from_iter(file.texts("forbid")?.iter().map(|it| it.get("").to_owned()));
        let taboo = |word: &String| {
            Taboo::named(word).ok_or_else(|| file.error("forbid", Flaw::UnknownWord(word.clone())))
        };
        let blank =
            format!("{}(Go){{\n* (Go):\n| True ? Wait :(Go)\n}}\n", name.unwrap_or("Pupil"));
        Ok(Self {
            title: file
                .text("title")?
                .filter(|it| !it.get("").is_empty())
                .ok_or(file.error("title", Flaw::Missing("title")))?,
            brief: file.text("brief")?.unwrap_or_default(),
            hints: file.texts("hints")?,
            role,
            name: name.map(str::to_owned),
            taboos: forbid.iter().map(taboo).collect::<Read<_>>()?,
            forbid,
            out_of: file.positive("out_of", LARGE)?.unwrap_or(20.0),
            par: Effort {
                transitions: file.whole("par_transitions", 1..=LARGE)?,
                ticks: file.whole("par_ticks", 1..=u32::MAX)?,
            },
            hidden_tests,
            starter: file.string("starter")?.map_or(blank, str::to_owned),
            solution: file.automaton("solution", role, name)?,
            tests,
            starter_passes: OnceLock::new(),
            starters: OnceLock::new(),
            table: source.parse().map_err(syntax)?,
        })
    }
}

impl Fields<'_> {
    fn tests(&self, role: Contest) -> Read<Vec<Test>> {
        let tables = self.get("test", Shape::Tests, |value| {
            let tests = value.as_array()?.iter();
            let fields = tests.map(|test| {
                Some(Self { table: test.get_ref().as_table()?, start: test.span().start, ..*self })
            });
            fields.collect::<Option<Vec<_>>>()
        });
        let tables = tables?.unwrap_or_default();
        if let Some(extra) = tables.get(MAX_TESTS) {
            return Err(extra.error("", Flaw::TooManyTests(MAX_TESTS)));
        }
        tables.iter().zip(1..).map(|(fields, number)| fields.test(number, role)).collect()
    }

    fn test(&self, number: usize, role: Contest) -> Read<Test> {
        self.admit(TEST_KEYS, (KEYS, Flaw::BelowATest))?;
        self.check_pairings(role)?;
        let (mut base, within) = (self.base()?, self.whole("within", 1..=LONGEST_GAME)?);
        // The time that a test allows is never cut short by the bonus world's clock.
        if role == Contest::Bot {
            base.rules.bonus_time = base.rules.bonus_time.max(within.unwrap_or(0));
        }
        let world = |key| base.world.clone().ok_or(self.error(key, Flaw::Needs(key, &["world"])));
        let lacks = |key, sign| self.error(key, Flaw::WorldLacks(key, sign));
        let all_pacgums = self.flag("all_pacgums")?;
        if all_pacgums && role == Contest::Bot && world("all_pacgums")?.pacgums() == 0 {
            return Err(lacks("all_pacgums", '.'));
        }
        let starts = match self.flag("every_start")? {
            true => Some(Arc::new(Starts::new(&*world("every_start")?))),
            false => None,
        };
        let seeds = self.get("seeds", Shape::Seeds, |value| {
            let (first, end) = value.as_str()?.split_once("..")?;
            Some(first.trim().parse().ok()?..end.trim().parse().ok()?)
                .filter(|it| it.start < it.end)
        });
        let places = starts.as_ref().map_or(1, |starts| starts.count() as u64);
        let seeds = seeds?.unwrap_or(0..(MAX_GAMES / places.max(1)).clamp(1, USUAL_SEEDS));
        match places.saturating_mul(seeds.end - seeds.start) {
            0 => return Err(lacks("every_start", 'B')),
            1..=MAX_GAMES => {}
            _ => return Err(self.error("seeds", Flaw::TooManyGames(MAX_GAMES))),
        }
        let [falls, stuck] = Claim::GENERAL.map(|claim| (claim.code(), Some(claim)));
        let claim = match self.one_of("claim", &[falls, stuck, ("clears", None)])? {
            Some(None) => Some(Claim::Clears(world("claim")?)),
            general => general.flatten(),
        };
        let size = |key| Ok(self.whole(key, 1..=LARGE)?.map(|most| most as usize));
        // Of ghosts, it is one automaton, whatever its name.
        let compared = if role == Contest::Ghosts { Contest::Bot } else { role };
        let teams = builtin::TEAM_NAMES.map(|name| (name, builtin::find_or_rival(name)));
        Ok(Test {
            name: self.text("name")?.unwrap_or(Text(vec![(String::new(), number.to_string())])),
            points: self.positive("points", LARGE)?.unwrap_or(1.0),
            is_hidden: self.flag("hidden")?,
            seeds,
            all_pacgums,
            starts,
            within,
            score: self.positive("score", u32::MAX)?,
            no_falls: self.flag("no_falls")?,
            max_states: size("max_states")?,
            max_transitions: size("max_transitions")?,
            claim,
            equivalent_to: self.automaton("equivalent_to", compared, None)?,
            beats: self.one_of("beats", &teams)?.flatten(),
            base,
        })
    }

    fn check_pairings(&self, role: Contest) -> Read<()> {
        let misfit = ROLES.iter().find(|(key, roles)| self.has(key) && !roles.contains(&role));
        let is_alone = |(key, others): &&(&str, &[&str])| {
            self.has(key) && !others.iter().any(|other| self.has(other))
        };
        let clash = CLASHES.iter().find(|(key, other)| self.has(key) && self.has(other));
        Err(match (misfit, NEEDS.iter().find(is_alone), clash) {
            (Some(&(key, _)), ..) => self.error(key, Flaw::NotForRole(key, role)),
            (_, Some(&(key, others)), _) => self.error(key, Flaw::Needs(key, others)),
            (.., Some(&(key, other))) => self.error(key, Flaw::Clash(key, other)),
            _ if GOALS.iter().any(|goal| self.has(goal)) => return Ok(()),
            _ => self.error("", Flaw::NoGoal),
        })
    }

    fn base(&self) -> Read<Setup> {
        let mut base = Setup::default();
        (base.rules, base.lands) = (self.rules()?, self.one_of("land", &Lands::NAMED)?);
        base.world = self.plan("world", Practice::read)?.map(Arc::new);
        if self.string("maze")? == Some("generated") {
            base.move_to(Venue::GeneratedMazes);
        } else if let Some(maze) = self.plan("maze", Board::read)? {
            base.set_maze(maze);
        }
        Ok(base)
    }

    fn plan<T>(
        &self,
        key: &'static str,
        read: fn(&str, &str) -> Result<T, PlanError>,
    ) -> Read<Option<T>> {
        let Some((text, in_place)) = self.string(key)?.zip(self.in_place(key)?) else {
            return Ok(None);
        };
        read(key, text).map(Some).map_err(|mut error| {
            let last = self.line_of(self.table[key].span().end);
            error.line += in_place.len() - text.len();
            ExerciseError {
                line: error.line.min(last),
                flaw: Box::new(Flaw::Plan(error, in_place)),
            }
        })
    }

    /// They are a table, or the text of a rules file.
    fn rules(&self) -> Read<Rules> {
        let read = |text: &str, above: usize| {
            Rules::from_toml(text).map_err(|error| ExerciseError {
                line: above + error.line,
                flaw: Box::new(Flaw::Rules(error.cause)),
            })
        };
        if let Ok(Some(text)) = self.in_place("rules") {
            return read(&text, 0);
        }
        let mut text = String::new();
        for (key, value) in
            self.get("rules", Shape::Rules, DeValue::as_table)?.into_iter().flatten()
        {
            let line = format!("{} = {}\n", &self.source[key.span()], &self.source[value.span()]);
            read(&line, self.line_of(key.span().start) - 1)?;
            text += &line;
        }
        read(&text, 0)
    }

    fn automaton(
        &self,
        key: &'static str,
        role: Contest,
        name: Option<&str>,
    ) -> Read<Option<Answer>> {
        let answer = self.in_place(key)?.map(|text| Answer::read(key, &text, role, name));
        answer.transpose().map_err(|unusable| self.error(key, Flaw::Gal(key, unusable)))
    }
}
