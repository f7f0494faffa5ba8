//! How a replay file spells the engine's values. Every name and number here is in users' files:
//! add to them, and change none.

use popwizz_gal::{Heading, Key};
use serde::{Deserialize, Serialize};

use crate::actor::keys::Keys;
use crate::bonus::{Land, Lands};
use crate::epidemic::{Difficulty, Epidemic, Genome, Terms};
use crate::game::command::Command;
use crate::maze::{Board, Colour};
use crate::setup::cast::{Bench, Cast, Natives, Rival};
use crate::setup::revision::Revision;
use crate::setup::script::{ScriptId, Source};
use crate::setup::{Driver, Phase};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase")]
pub(super) enum PhaseCode {
    #[serde(rename = "game")]
    Game,
    #[serde(rename = "maze")]
    Maze,
    #[serde(rename = "bonus")]
    Bonus,
    #[serde(rename = "duel")]
    Duel,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Driver")]
pub(super) enum DriverCode {
    #[serde(rename = "keyboard")]
    Keyboard,
    #[serde(rename = "autopilot")]
    Autopilot,
    #[serde(rename = "idle")]
    Idle,
    #[serde(rename = "automaton")]
    Automaton,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Colour", rename_all = "kebab-case")]
enum ColourCode {
    Red,
    Green,
    Pink,
    Yellow,
    Blue,
}

#[derive(Serialize, Deserialize)]
struct RivalCode {
    #[serde(with = "ColourCode")]
    colour: Colour,
    script: u32,
}

#[derive(Serialize, Deserialize)]
struct BenchCode {
    name: String,
    bot: u32,
    spell: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Land", rename_all = "kebab-case")]
enum LandCode {
    Plains,
    Quarry,
    Marsh,
    Outbreak,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Lands", rename_all = "kebab-case")]
pub(super) enum LandsCode {
    Mixed,
    Only(#[serde(with = "LandCode")] Land),
}

/// The key of each bit, from the lowest.
fn keys_by_bit() -> impl Iterator<Item = Keys> {
    let arrows = [Heading::North, Heading::East, Heading::South, Heading::West].map(Key::Arrow);
    let others = arrows.into_iter().chain([Key::Space, Key::Enter]);
    others.chain(('a'..='z').map(Key::Letter)).chain((0..=9).map(Key::Digit)).map(Keys::of)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct KeysCode(u64);

impl KeysCode {
    pub fn new(keys: Keys) -> Self {
        let bits = keys_by_bit().enumerate();
        Self(bits.map(|(bit, key)| u64::from(keys.intersects(key)) << bit).sum())
    }

    /// `None` if a bit stands for no key.
    pub fn keys(self) -> Option<Keys> {
        let down = keys_by_bit().enumerate().filter(|&(bit, _)| self.0 >> bit & 1 != 0);
        Some(down.fold(Keys::NONE, |keys, (_, key)| keys | key))
            .filter(|&keys| Self::new(keys) == self)
    }
}

/// Scripts are named by their place in the file's list.
#[derive(Serialize, Deserialize)]
pub(super) struct CastCode {
    maze_player: u32,
    bonus_player: u32,
    bot_driver: u32,
    ghosts: [u32; 5],
    panic_ghost: u32,
    bonus_ghost: u32,
    bots: Vec<u32>,
    assigned: Vec<u32>,
    default_bot: u32,
    /// The choice, then the bot of each land.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    natives: Option<(u32, [u32; 4])>,
    spells: Vec<u32>,
    first_spell: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rival: Option<RivalCode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<BenchCode>,
}

impl From<&Cast> for CastCode {
    fn from(cast: &Cast) -> Self {
        let places = |ids: &[ScriptId]| ids.iter().map(|id| id.0).collect();
        let bench = |Bench { name, bot, spell }: &Bench| BenchCode {
            name: name.clone(),
            bot: bot.0,
            spell: spell.map(|id| id.0),
        };
        Self {
            teams: cast.teams.iter().map(bench).collect(),
            maze_player: cast.maze_player.0,
            bonus_player: cast.bonus_player.0,
            bot_driver: cast.bot_driver.0,
            ghosts: cast.ghosts.map(|id| id.0),
            panic_ghost: cast.panic_ghost.0,
            bonus_ghost: cast.bonus_ghost.0,
            bots: places(&cast.bots),
            assigned: places(&cast.assigned),
            default_bot: cast.default_bot.0,
            natives: cast.natives.map(|it| (it.choice.0, it.by_land.map(|id| id.0))),
            spells: places(&cast.spells),
            first_spell: cast.first_spell,
            rival: cast
                .rival
                .map(|Rival { colour, script }| RivalCode { colour, script: script.0 }),
        }
    }
}

impl From<CastCode> for Cast {
    fn from(code: CastCode) -> Self {
        let ids = |places: Vec<u32>| places.into_iter().map(ScriptId).collect();
        let bench = |BenchCode { name, bot, spell }| Bench {
            name,
            bot: ScriptId(bot),
            spell: spell.map(ScriptId),
        };
        Self {
            teams: code.teams.into_iter().map(bench).collect(),
            maze_player: ScriptId(code.maze_player),
            bonus_player: ScriptId(code.bonus_player),
            bot_driver: ScriptId(code.bot_driver),
            ghosts: code.ghosts.map(ScriptId),
            panic_ghost: ScriptId(code.panic_ghost),
            bonus_ghost: ScriptId(code.bonus_ghost),
            bots: ids(code.bots),
            assigned: ids(code.assigned),
            default_bot: ScriptId(code.default_bot),
            natives: code.natives.map(|(choice, by_land)| Natives {
                choice: ScriptId(choice),
                by_land: by_land.map(ScriptId),
            }),
            spells: ids(code.spells),
            first_spell: code.first_spell,
            rival: code
                .rival
                .map(|rival| Rival { colour: rival.colour, script: ScriptId(rival.script) }),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum CommandCode {
    Assign { slot: usize, script: u32 },
    SelectSpell(usize),
    TakeOver(u32),
    Release,
    Reload { script: u32, text: String },
    OfferBots { name: String, text: String },
    OfferSpells { name: String, text: String },
    PlaceBot { x: i16, y: i16 },
    Buy(usize),
}

impl From<Command> for CommandCode {
    fn from(command: Command) -> Self {
        match command {
            Command::Assign { slot, script } => Self::Assign { slot, script: script.0 },
            Command::SelectSpell(spell) => Self::SelectSpell(spell),
            Command::TakeOver(bot) => Self::TakeOver(bot),
            Command::Release => Self::Release,
            Command::Reload { script, text } => Self::Reload { script: script.0, text },
            Command::OfferBots { name, text } => Self::OfferBots { name: file_name(&name), text },
            Command::OfferSpells { name, text } => {
                Self::OfferSpells { name: file_name(&name), text }
            }
            Command::PlaceBot { x, y } => Self::PlaceBot { x, y },
            Command::Buy(place) => Self::Buy(place),
        }
    }
}

impl From<CommandCode> for Command {
    fn from(code: CommandCode) -> Self {
        match code {
            CommandCode::Assign { slot, script } => Self::Assign { slot, script: ScriptId(script) },
            CommandCode::SelectSpell(spell) => Self::SelectSpell(spell),
            CommandCode::TakeOver(bot) => Self::TakeOver(bot),
            CommandCode::Release => Self::Release,
            CommandCode::Reload { script, text } => Self::Reload { script: ScriptId(script), text },
            CommandCode::OfferBots { name, text } => Self::OfferBots { name, text },
            CommandCode::OfferSpells { name, text } => Self::OfferSpells { name, text },
            CommandCode::PlaceBot { x, y } => Self::PlaceBot { x, y },
            CommandCode::Buy(place) => Self::Buy(place),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct EpidemicCode {
    difficulty: Difficulty,
    terms: Terms,
    genes: File,
    source: File,
}

impl EpidemicCode {
    pub fn new(Epidemic { difficulty, terms, genome, source }: &Epidemic) -> Self {
        Self {
            difficulty: *difficulty,
            terms: terms.clone(),
            genes: File::new(&genome.source.name, &genome.source.text),
            source: File::new(&source.name, &source.text),
        }
    }

    pub fn read(self, revision: Revision) -> Option<Epidemic> {
        let Self { difficulty, terms, genes, source } = self;
        let genes = Source::compile_for(revision, &genes.name, &genes.text).ok()?;
        let source = Board::read(&source.name, &source.text).ok()?;
        let genome = Genome::read(&genes).ok()?;
        Some(Epidemic { difficulty, terms, genome: genome.into(), source: source.into() })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    pub name: String,
    pub text: String,
}

impl File {
    pub fn new(path: &str, text: &str) -> Self {
        Self { name: file_name(path), text: text.to_owned() }
    }
}

/// Replays are passed around, so they do not tell where their author keeps files.
fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned()
}
