//! What a game reports as it goes.

use serde::Serialize;

use crate::actor::{ActorId, Side};
use crate::mind::meter::Meter;
use crate::mind::thought::Thought;
use crate::pos::Pos;
use crate::time::Tick;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// What.
    #[serde(rename = "event")]
    pub kind: EventKind,
    /// To whom, or by whom.
    pub who: ActorId,
    /// Where.
    #[serde(flatten)]
    pub at: Pos,
    /// What it added to the score.
    #[serde(skip)]
    pub points: u32,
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
    /// A log that only counts the [work](Self::work) of one side.
    pub fn of_work(side: Side) -> Self {
        Self { keeps_thoughts: true, meter: Some(Meter { side, work: 0 }), ..Self::default() }
    }

    /// Its side's tests so far, beyond [`FREE_TESTS`](crate::FREE_TESTS) a decision.
    pub fn work(&self) -> u64 {
        self.meter.as_ref().map_or(0, |meter| meter.work)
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
