//! The replay file: a line that gives the version, then gzipped JSON.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::codes::{
    CastCode, CommandCode, DriverCode, EpidemicCode, File, KeysCode, LandsCode, PhaseCode,
};
use super::{Digest, Recording};
use crate::autopilot::Pilot;
use crate::bonus::{Land, Lands, Practice};
use crate::maze::Board;
use crate::setup::revision::Revision;
use crate::setup::rules::Rules;
use crate::setup::script::Source;
use crate::setup::{Driver, Phase, Setup};
use crate::time::{MAX_TICKS, Tick};

const MAGIC: &str = "popwizz-replay ";
const VERSION: u32 = 1;
/// The most that a replay may hold, packed or unpacked.
pub const MAX_REPLAY_MEBIBYTES: u64 = 128;

/// Why a replay cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// It is some other kind of file.
    NotAReplay,
    /// It comes from a later release.
    Newer,
    /// It is cut short or altered.
    Damaged,
    /// It unpacks to more than the limit.
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    seed: u64,
    #[serde(with = "PhaseCode")]
    phase: Phase,
    #[serde(with = "DriverCode")]
    driver: Driver,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pilot: Option<Pilot>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    epidemic: Option<EpidemicCode>,
    rules: BTreeMap<String, u32>,
    mazes: Vec<File>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generated_from: Option<u32>,
    world: Option<File>,
    #[serde(default = "plains", skip_serializing_if = "is_plains", with = "LandsCode")]
    lands: Lands,
    sources: Vec<File>,
    /// Each script's source, and its place in it.
    scripts: Vec<(usize, usize)>,
    cast: CastCode,
    /// The ticks since the change before, and the keys down from then on.
    keys: Vec<(Tick, KeysCode)>,
    commands: Vec<(Tick, CommandCode)>,
    ticks: Tick,
    digest: u64,
}

fn plains() -> Lands {
    Lands::Only(Land::Plains)
}

fn is_plains(lands: &Lands) -> bool {
    *lands == plains()
}

#[derive(Serialize, Deserialize)]
struct Content<T> {
    /// The number of its revision.
    engine: u32,
    game: T,
}

impl Recording {
    /// The replay file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.pack(self.to_stored())
    }

    /// The replay file, as if the lines of all its files ended with LF.
    pub fn to_bytes_with_plain_line_ends(&self) -> Vec<u8> {
        let mut stored = self.to_stored();
        for file in stored.mazes.iter_mut().chain(&mut stored.world).chain(&mut stored.sources) {
            file.text = file.text.replace("\r\n", "\n").replace('\r', "\n");
        }
        self.pack(stored)
    }

    fn pack(&self, game: Stored) -> Vec<u8> {
        let header = format!("{MAGIC}{VERSION}\n").into_bytes();
        let mut packer = std::io::BufWriter::new(GzEncoder::new(header, Compression::default()));
        let content = Content { engine: self.setup.revision.number(), game };
        serde_json::to_writer(&mut packer, &content).expect("plain data is written to memory");
        let packer = packer.into_inner().map_err(|error| error.into_error());
        packer.and_then(GzEncoder::finish).expect("plain data is written to memory")
    }

    /// Reads a replay file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(ReplayError::NotAReplay)?;
        let line_end = rest.iter().position(|&byte| byte == b'\n').ok_or(ReplayError::Damaged)?;
        match str::from_utf8(&rest[..line_end]).ok().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(later) if later > VERSION => return Err(ReplayError::Newer),
            _ => return Err(ReplayError::Damaged),
        }
        let (limit, mut json) = (MAX_REPLAY_MEBIBYTES << 20, Vec::new());
        let unpacked = GzDecoder::new(&rest[line_end + 1..]).take(limit + 1).read_to_end(&mut json);
        if unpacked.map_err(|_| ReplayError::Damaged)? as u64 > limit {
            return Err(ReplayError::TooLarge);
        }
        let outline = serde_json::from_slice::<Content<serde::de::IgnoredAny>>(&json);
        if outline.is_ok_and(|outline| outline.engine > Revision::LATEST.number()) {
            return Err(ReplayError::Newer);
        }
        let content = serde_json::from_slice::<Content<Stored>>(&json).ok();
        let read =
            |Content::<Stored> { engine, game }| game.into_recording(Revision::numbered(engine)?);
        content.and_then(read).ok_or(ReplayError::Damaged)
    }

    fn to_stored(&self) -> Stored {
        let setup = &self.setup;
        let mut sources: Vec<&Arc<Source>> = Vec::new();
        let mut place_of = |source| {
            sources.iter().position(|known| Arc::ptr_eq(known, source)).unwrap_or_else(|| {
                sources.push(source);
                sources.len() - 1
            })
        };
        let scripts =
            setup.scripts.iter().map(|script| (place_of(script.source()), script.index()));
        let scripts = scripts.collect();
        let mut last = 0;
        Stored {
            seed: self.seed,
            phase: setup.phase,
            driver: setup.driver,
            pilot: Some(setup.pilot).filter(|&pilot| pilot != Pilot::default()),
            epidemic: setup.epidemic().map(EpidemicCode::new),
            rules: setup.rules.recorded(setup.revision),
            mazes: setup.mazes.iter().map(|maze| File::new(&maze.name, &maze.text)).collect(),
            world: setup.world.as_ref().map(|world| File::new(&world.name, &world.text)),
            generated_from: setup.generated_played(),
            lands: setup.lands_played(),
            sources: sources.iter().map(|source| File::new(&source.name, &source.text)).collect(),
            scripts,
            cast: CastCode::from(&setup.cast),
            keys: self
                .keys
                .iter()
                .map(|&(tick, keys)| {
                    (tick - std::mem::replace(&mut last, tick), KeysCode::new(keys))
                })
                .collect(),
            commands: self
                .commands
                .iter()
                .map(|(tick, command)| (*tick, command.clone().into()))
                .collect(),
            ticks: self.ticks,
            digest: self.digest.0,
        }
    }
}

impl Stored {
    /// Checks all that the engine takes for granted.
    fn into_recording(self, revision: Revision) -> Option<Recording> {
        let rules = Rules::from_recorded(&self.rules, revision)?;
        let maze = |file: &File| Board::read(&file.name, &file.text).ok().map(Arc::new);
        let world = self.world.map(|file| Practice::read(&file.name, &file.text).map(Arc::new));
        let sources = self
            .sources
            .iter()
            .map(|file| Source::compile_for(revision, &file.name, &file.text).ok());
        let sources: Vec<_> = sources.collect::<Option<_>>()?;
        let script = |&(source, index): &(usize, usize)| sources.get(source)?.script(index);
        let setup = Setup {
            revision,
            rules,
            phase: self.phase,
            world: world.transpose().ok()?,
            mazes: self.mazes.iter().map(maze).collect::<Option<_>>()?,
            generated_from: self.generated_from,
            lands: Some(self.lands),
            driver: self.driver,
            pilot: self.pilot.unwrap_or_default(),
            epidemic: self
                .epidemic
                .map_or(Some(None), |it| Some(Some(it.read(revision)?.into())))?,
            scripts: self.scripts.iter().map(script).collect::<Option<_>>()?,
            cast: self.cast.into(),
        };
        let (mut keys, mut tick) = (Vec::new(), 0);
        for (since, code) in self.keys {
            tick = since.checked_add(tick)?;
            keys.push((tick, code.keys()?));
        }
        let is_sound = !setup.mazes.is_empty()
            && setup.cast.fits(setup.scripts.len())
            && setup.cast.teams.len() == if setup.phase == Phase::Duel { 2 } else { 0 }
            && (setup.epidemic.is_none() || setup.phase == Phase::Game)
            && self.ticks <= MAX_TICKS
            && self.commands.is_sorted_by_key(|&(tick, _)| tick);
        is_sound.then(|| Recording {
            setup: Arc::new(setup),
            seed: self.seed,
            keys,
            commands: self.commands.into_iter().map(|(tick, code)| (tick, code.into())).collect(),
            ticks: self.ticks,
            digest: Digest(self.digest),
        })
    }
}
