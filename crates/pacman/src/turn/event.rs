//! What a game reports as it goes.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::actor::{ActorId, TeamSide};
use crate::mind::meter::Meter;
use crate::mind::thought::Thought;
use crate::pos::Pos;
use crate::time::Tick;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// What.
    pub kind: EventKind,
    /// To whom, or by whom.
    pub who: ActorId,
    /// Where.
    pub at: Pos,
    /// What it added to the score or, in a duel, the pacgums that changed hands.
    pub points: u32,
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("tick", &self.tick)?;
        map.serialize_entry("event", &self.kind)?;
        map.serialize_entry("who", &self.who)?;
        map.serialize_entry("x", &self.at.x)?;
        map.serialize_entry("y", &self.at.y)?;
        if matches!(self.kind, EventKind::Scored | EventKind::Robbed | EventKind::Parried) {
            map.serialize_entry("pacgums", &self.points)?;
        }
        map.end()
    }
}

/// The kinds of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum EventKind {
    Step,
    Pacgum,
    BigPacgum,
    Hidden,
    Fell,
    Climbed,
    Cast,
    Caught,
    GhostEaten,
    Paralysed,
    Hatched,
    Crushed,
    Bewitched,
    BotDropped,
    WallBroken,
    Pushed,
    HoleFilled,
    Cleared,
    TimeUp,
    GameOver,
    Scored,
    Robbed,
    Parried,
    Shielded,
    Freed,
    Regrown,
    Unmasked,
    Bitten,
    Won,
}

/// Where a game writes what happens. The default one keeps nothing, and costs next to nothing.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// The events so far, for the reader to drain.
    pub events: Vec<Event>,
    /// The decisions so far, for the reader to drain.
    pub thoughts: Vec<Thought>,
    pub(crate) keeps_events: bool,
    pub(crate) keeps_thoughts: bool,
    /// If there is one, thoughts go to it instead of being kept.
    pub(crate) meter: Option<Meter>,
}

impl Log {
    /// A log that only counts the [work](Self::work) of each team.
    pub fn of_work() -> Self {
        Self { keeps_thoughts: true, meter: Some(Meter::default()), ..Self::default() }
    }

    /// This log, made to keep events too.
    #[must_use]
    pub fn with_events(self) -> Self {
        Self { keeps_events: true, ..self }
    }

    /// A team's tests so far, beyond [`FREE_TESTS`](crate::FREE_TESTS) a decision.
    pub fn work(&self, team: TeamSide) -> u64 {
        self.meter.map_or(0, |meter| meter.0[team as usize])
    }

    /// A log that keeps events.
    pub fn of_events() -> Self {
        Self { keeps_events: true, ..Self::default() }
    }

    /// A log that keeps events, and how each decision was reached.
    pub fn of_thoughts() -> Self {
        Self { keeps_thoughts: true, ..Self::of_events() }
    }
}
