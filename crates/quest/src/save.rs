//! The save: JSON that a person can read and edit.

use std::fmt;

use serde_json::{Map, Value, json};

use crate::dice::Dice;
use crate::game::Phase;
use crate::{
    Context, Enemy, EnemyKind, Game, Loot, MAX_NAME, MAX_UNITS, MAX_VISITED, Position, Team, Unit,
};

const VERSION: u64 = 1;

/// Why a save cannot be read. A key inside another is written as `team.wizard`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The text is not a JSON object.
    Syntax {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
    },
    /// The save has this version, from a later release.
    Newer(u64),
    /// This key is absent.
    Missing(String),
    /// This key has no meaning where it stands.
    Unknown(String),
    /// This key has an impossible value.
    Invalid(String, Expected),
}

/// What a key of the save must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A whole number from the first to the second.
    Whole(i128, i128),
    /// A number from 0 to [`Loot::MAX`], with at most two decimals.
    Amount,
    /// A string of at most [`MAX_NAME`] characters.
    Name,
    /// One of these strings.
    OneOf(Vec<&'static str>),
    /// A JSON object.
    Object,
    /// At most [`MAX_UNITS`] units in all.
    SmallerTeam,
    /// A pair `[x, y]` within the land.
    Cell,
    /// A list of at most [`MAX_VISITED`] such pairs.
    Cells,
    /// A string of hexadecimal digits, at most 16.
    Hexadecimal,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Syntax { line, column } => write!(f, "invalid JSON at {line}:{column}"),
            Self::Newer(version) => write!(f, "version {version} is newer than {VERSION}"),
            Self::Missing(key) => write!(f, "{key:?} is missing"),
            Self::Unknown(key) => write!(f, "{key:?} is unknown"),
            Self::Invalid(key, expected) => write!(f, "{key:?} is invalid, expected: {expected:?}"),
        }
    }
}

impl std::error::Error for SaveError {}

impl Game {
    /// The game as JSON, one key a line.
    pub fn to_save(&self) -> String {
        let cell = |Position { x, y }| format!("[{x}, {y}]");
        let team =
            Unit::ALL.iter().map(|&unit| format!("\"{}\": {}", unit.key(), self.team.count(unit)));
        let mut entries = vec![
            ("version", VERSION.to_string()),
            ("name", json!(self.name).to_string()),
            ("context", json!(self.phase.context().key()).to_string()),
            ("loot", self.loot.to_string()),
            ("team", format!("{{{}}}", team.collect::<Vec<_>>().join(", "))),
        ];
        if let Phase::Combat(Enemy { kind, count }) = self.phase {
            entries.push(("enemy", format!(r#"{{"kind": "{}", "count": {count}}}"#, kind.key())));
        }
        // Tools that edit JSON round large numbers, so 64-bit values are strings.
        entries.extend([
            ("position", cell(self.position)),
            ("moves", self.moves.to_string()),
            ("carried", self.carried.to_string()),
            ("score", self.score.to_string()),
            ("best", self.best.to_string()),
            ("seed", format!("\"{}\"", self.seed)),
            ("dice", format!("\"{:016x}\"", self.dice.state)),
            ("visited", format!("[{}]", self.visited().map(cell).collect::<Vec<_>>().join(", "))),
        ]);
        entries
            .extend(self.other_keys.iter().map(|(key, value)| (key.as_str(), value.to_string())));
        let lines: Vec<_> =
            entries.iter().map(|(key, value)| format!("  {}: {value}", json!(key))).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Reads a save of this release or an earlier one.
    ///
    /// It needs `version`, `name`, `context`, `loot` and `team`, and in combat `enemy`.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        let entries = serde_json::from_str(text).map_err(|error| SaveError::Syntax {
            line: error.line().max(1),
            column: error.column().max(1),
        })?;
        let mut save = Object { entries, prefix: String::new() };
        match save.needed("version")?.whole(1, u64::MAX)? {
            VERSION => {}
            newer => return Err(SaveError::Newer(newer)),
        }
        let mut game = Self::new(save.optional("seed", Entry::seed)?.unwrap_or_default());
        game.name = save.needed("name")?.name()?;
        let contexts = [Context::Movement, Context::Combat, Context::GameOver];
        game.phase = match save.needed("context")?.one_of(&contexts, Context::key)? {
            Context::Movement => Phase::Movement,
            Context::Combat => Phase::Combat(save.needed("enemy")?.enemy()?),
            Context::GameOver => Phase::GameOver,
        };
        save.entries.remove("enemy");
        game.loot = save.needed("loot")?.amount()?;
        game.team = save.needed("team")?.team()?;
        game.position = save.optional("position", Entry::cell)?.unwrap_or_default();
        game.moves = save.optional("moves", |entry| entry.whole(0, u32::MAX))?.unwrap_or_default();
        game.carried = save.optional("carried", Entry::amount)?.unwrap_or_default();
        game.score = save.optional("score", Entry::amount)?.unwrap_or_default();
        game.best = save.optional("best", Entry::amount)?.unwrap_or_default().max(game.score);
        game.dice = save.optional("dice", Entry::dice)?.unwrap_or(game.dice);
        game.visited =
            save.optional("visited", Entry::cells)?.unwrap_or(vec![game.position]).into();
        game.other_keys = save.entries;
        Ok(game)
    }
}

/// A JSON object, whose entries are taken out as they are read.
struct Object {
    entries: Map<String, Value>,
    prefix: String,
}

impl Object {
    fn needed(&mut self, name: &str) -> Result<Entry, SaveError> {
        let key = format!("{}{name}", self.prefix);
        match self.entries.remove(name) {
            Some(value) => Ok(Entry { key, value }),
            None => Err(SaveError::Missing(key)),
        }
    }

    fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Entry) -> Result<T, SaveError>,
    ) -> Result<Option<T>, SaveError> {
        self.needed(name).ok().map(read).transpose()
    }
}

/// A value, and the key to name if it is wrong.
struct Entry {
    key: String,
    value: Value,
}

impl Entry {
    fn check<T>(&self, read: Option<T>, expected: Expected) -> Result<T, SaveError> {
        read.ok_or_else(|| SaveError::Invalid(self.key.clone(), expected))
    }

    fn whole<T: Into<i128> + TryFrom<i128>>(self, least: T, most: T) -> Result<T, SaveError> {
        let (least, most) = (least.into(), most.into());
        let read = whole(&self.value).filter(|number| (least..=most).contains(number));
        self.check(read.and_then(|number| T::try_from(number).ok()), Expected::Whole(least, most))
    }

    fn seed(self) -> Result<u64, SaveError> {
        let quoted = self.value.as_str().and_then(|digits| digits.parse().ok());
        quoted.map_or_else(|| self.whole(0, u64::MAX), Ok)
    }

    fn dice(self) -> Result<Dice, SaveError> {
        let state = self.value.as_str().and_then(|digits| u64::from_str_radix(digits, 16).ok());
        Ok(Dice { state: self.check(state, Expected::Hexadecimal)? })
    }

    fn amount(self) -> Result<Loot, SaveError> {
        self.check(self.value.as_f64().and_then(Loot::from_f64), Expected::Amount)
    }

    fn name(self) -> Result<String, SaveError> {
        let name = self.value.as_str().filter(|name| name.chars().count() <= MAX_NAME);
        self.check(name.map(str::to_owned), Expected::Name)
    }

    fn one_of<T: Copy>(self, choices: &[T], key: fn(T) -> &'static str) -> Result<T, SaveError> {
        let choices = choices.iter().copied();
        let chosen = choices.clone().find(|&choice| self.value == key(choice));
        self.check(chosen, Expected::OneOf(choices.map(key).collect()))
    }

    fn cell(self) -> Result<Position, SaveError> {
        self.check(cell(&self.value), Expected::Cell)
    }

    fn cells(self) -> Result<Vec<Position>, SaveError> {
        let list = self.value.as_array().filter(|list| list.len() <= MAX_VISITED);
        self.check(list.and_then(|list| list.iter().map(cell).collect()), Expected::Cells)
    }

    /// An object with no other keys than `known`: a misspelt one would be ignored in silence.
    fn object(&self, known: &[&str]) -> Result<Object, SaveError> {
        let entries = self.check(self.value.as_object().cloned(), Expected::Object)?;
        let prefix = format!("{}.", self.key);
        match entries.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(SaveError::Unknown(prefix + name)),
            None => Ok(Object { entries, prefix }),
        }
    }

    fn team(self) -> Result<Team, SaveError> {
        let keys: Vec<_> = Unit::ALL.iter().map(|unit| unit.key()).collect();
        let (mut counts, mut team) = (self.object(&keys)?, Team::default());
        for (count, key) in team.0.iter_mut().zip(keys) {
            *count = counts.needed(key)?.whole(0, MAX_UNITS)?;
        }
        self.check((team.size() <= MAX_UNITS).then_some(team), Expected::SmallerTeam)
    }

    fn enemy(self) -> Result<Enemy, SaveError> {
        let mut enemy = self.object(&["kind", "count"])?;
        let kind = enemy.needed("kind")?.one_of(EnemyKind::ALL, EnemyKind::key)?;
        Ok(Enemy { kind, count: enemy.needed("count")?.whole(1, MAX_UNITS)? })
    }
}

/// Scripts write `5.0` for 5.
fn whole(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    let from_float =
        || number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128);
    number.as_i128().or_else(from_float)
}

fn cell(value: &Value) -> Option<Position> {
    let land = -i128::from(Position::EDGE)..=i128::from(Position::EDGE);
    let coordinate = |value| whole(value).filter(|at| land.contains(at)).map(|at| at as i32);
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(Position { x: coordinate(x)?, y: coordinate(y)? })
}
