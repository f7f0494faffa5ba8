//! The save: JSON that a person can read and edit.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Number, Value, json};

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
        // Through a map, so that the last of two like keys counts.
        let save = serde_json::from_str::<Map<_, _>>(text).and_then(Save::deserialize);
        let save = save.map_err(|error| SaveError::Syntax {
            line: error.line().max(1),
            column: error.column().max(1),
        })?;
        match save.version.whole("version", 1, u64::MAX)? {
            VERSION => {}
            newer => return Err(SaveError::Newer(newer)),
        }
        let seed = save.seed.check("seed", Expected::Whole(0, u64::MAX.into()), Seed::read);
        let mut game = Self::new(optional(seed)?.unwrap_or_default());
        let short = |name: String| (name.chars().count() <= MAX_NAME).then_some(name);
        game.name = save.name.check("name", Expected::Name, short)?;
        let contexts = [Context::Movement, Context::Combat, Context::GameOver];
        game.phase = match save.context.one_of("context", &contexts, Context::key)? {
            Context::Movement => Phase::Movement,
            Context::Combat => Phase::Combat(enemy(save.enemy)?),
            Context::GameOver => Phase::GameOver,
        };
        game.loot = save.loot.amount("loot")?;
        game.team = team(save.team)?;
        let position = save.position.check("position", Expected::Cell, cell);
        game.position = optional(position)?.unwrap_or_default();
        game.moves = optional(save.moves.whole("moves", 0, u32::MAX))?.unwrap_or_default();
        game.carried = optional(save.carried.amount("carried"))?.unwrap_or_default();
        game.score = optional(save.score.amount("score"))?.unwrap_or_default();
        game.best = optional(save.best.amount("best"))?.unwrap_or_default().max(game.score);
        let dice = save.dice.check("dice", Expected::Hexadecimal, dice);
        game.dice = optional(dice)?.unwrap_or(game.dice);
        let visited = save.visited.check("visited", Expected::Cells, cells);
        game.visited = optional(visited)?.unwrap_or(vec![game.position]).into();
        game.other_keys = save.other_keys;
        Ok(game)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Save {
    version: Entry<Number>,
    name: Entry<String>,
    context: Entry<String>,
    loot: Entry<f64>,
    team: Entry<BTreeMap<String, Entry<Number>>>,
    enemy: Entry<SavedEnemy>,
    position: Entry<[Number; 2]>,
    moves: Entry<Number>,
    carried: Entry<f64>,
    score: Entry<f64>,
    best: Entry<f64>,
    seed: Entry<Seed>,
    dice: Entry<String>,
    visited: Entry<Vec<[Number; 2]>>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedEnemy {
    kind: Entry<String>,
    count: Entry<Number>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Seed {
    Quoted(String),
    Bare(Number),
}

impl Seed {
    fn read(self) -> Option<u64> {
        match self {
            Self::Quoted(digits) => digits.parse().ok(),
            Self::Bare(number) => whole(&number, 0, u64::MAX),
        }
    }
}

/// It never fails to deserialize: serde's errors are English text, and a [`SaveError`] is data.
#[derive(Default, Deserialize)]
#[serde(untagged)]
enum Entry<T> {
    #[default]
    #[serde(skip)]
    Absent,
    Typed(T),
    Mistyped(IgnoredAny),
}

impl<T> Entry<T> {
    fn check<U>(
        self,
        key: &str,
        expected: Expected,
        read: impl FnOnce(T) -> Option<U>,
    ) -> Result<U, SaveError> {
        let read = match self {
            Self::Absent => return Err(SaveError::Missing(key.to_owned())),
            Self::Typed(value) => read(value),
            Self::Mistyped(_) => None,
        };
        read.ok_or_else(|| SaveError::Invalid(key.to_owned(), expected))
    }
}

impl Entry<Number> {
    fn whole<T>(self, key: &str, least: T, most: T) -> Result<T, SaveError>
    where
        T: Copy + Ord + Into<i128> + TryFrom<i128>,
    {
        self.check(key, Expected::Whole(least.into(), most.into()), |n| whole(&n, least, most))
    }
}

impl Entry<f64> {
    fn amount(self, key: &str) -> Result<Loot, SaveError> {
        self.check(key, Expected::Amount, Loot::from_f64)
    }
}

impl Entry<String> {
    fn one_of<T: Copy>(
        self,
        key: &str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, SaveError> {
        let mut all = all.iter().copied();
        let expected = Expected::OneOf(all.clone().map(name).collect());
        self.check(key, expected, |text| all.find(|&choice| text == name(choice)))
    }
}

fn optional<T>(read: Result<T, SaveError>) -> Result<Option<T>, SaveError> {
    if let Err(SaveError::Missing(_)) = read { Ok(None) } else { read.map(Some) }
}

/// Here and in the enemy, unknown keys are refused: a misspelt one would be ignored in silence.
fn team(saved: Entry<BTreeMap<String, Entry<Number>>>) -> Result<Team, SaveError> {
    let mut saved = saved.check("team", Expected::Object, Some)?;
    let counts: Vec<_> = Unit::ALL.iter().map(|unit| saved.remove(unit.key())).collect();
    if let Some(key) = saved.keys().next() {
        return Err(SaveError::Unknown(format!("team.{key}")));
    }
    let mut team = Team::default();
    for ((size, count), unit) in team.0.iter_mut().zip(counts).zip(Unit::ALL) {
        *size = count.unwrap_or_default().whole(&format!("team.{}", unit.key()), 0, MAX_UNITS)?;
    }
    if team.size() > MAX_UNITS {
        return Err(SaveError::Invalid("team".to_owned(), Expected::SmallerTeam));
    }
    Ok(team)
}

fn enemy(saved: Entry<SavedEnemy>) -> Result<Enemy, SaveError> {
    let SavedEnemy { kind, count, other_keys } = saved.check("enemy", Expected::Object, Some)?;
    if let Some(key) = other_keys.keys().next() {
        return Err(SaveError::Unknown(format!("enemy.{key}")));
    }
    Ok(Enemy {
        kind: kind.one_of("enemy.kind", EnemyKind::ALL, EnemyKind::key)?,
        count: count.whole("enemy.count", 1, MAX_UNITS)?,
    })
}

/// Scripts write `5.0` for 5.
fn whole<T: Ord + TryFrom<i128>>(number: &Number, least: T, most: T) -> Option<T> {
    let from_float =
        || number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128);
    let whole = T::try_from(number.as_i128().or_else(from_float)?).ok();
    whole.filter(|whole| (least..=most).contains(whole))
}

fn dice(digits: String) -> Option<Dice> {
    Some(Dice { state: u64::from_str_radix(&digits, 16).ok()? })
}

fn cell(pair: [Number; 2]) -> Option<Position> {
    let [x, y] = pair.map(|at| whole(&at, -Position::EDGE, Position::EDGE));
    Some(Position { x: x?, y: y? })
}

fn cells(pairs: Vec<[Number; 2]>) -> Option<Vec<Position>> {
    (pairs.len() <= MAX_VISITED).then(|| pairs.into_iter().map(cell).collect())?
}
