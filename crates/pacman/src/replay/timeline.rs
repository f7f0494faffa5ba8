//! A recording that can be sought in, watched thinking, and changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Playhead, Recording, Session};
use crate::actor::ActorId;
use crate::game::Game;
use crate::game::command::{Command, Refusal};
use crate::mind::thought::Thought;
use crate::setup::Driver;
use crate::setup::script::{Script, ScriptId};
use crate::time::Tick;
use crate::turn::event::{Event, EventKind, Log};

/// A seek plays at most this many ticks from a snapshot, in a game of up to twenty minutes.
const SNAPSHOT_TICKS: Tick = 240;
/// With more snapshots than this, every other one is dropped.
const MAX_SNAPSHOTS: usize = 320;

#[derive(Clone, Debug)]
struct Frame {
    head: Playhead,
    /// Each actor's latest decision that went through its transitions.
    thoughts: BTreeMap<ActorId, Thought>,
}

/// A recording that can be sought in, watched thinking, and changed.
#[derive(Clone, Debug)]
pub struct Timeline {
    recording: Recording,
    frame: Frame,
    /// One at every multiple of `spacing`, up to `surveyed`.
    snapshots: Vec<Frame>,
    spacing: Tick,
    /// The marks and the counts cover the ticks before this one.
    surveyed: Tick,
    marks: Vec<Event>,
    /// For each script, its version, and how often each of its transitions has fired.
    counts: BTreeMap<ScriptId, (Script, Vec<u32>)>,
}

impl Timeline {
    /// Goes through a recording once, and stops at its end.
    pub fn new(recording: Recording) -> Self {
        let frame = Frame { head: recording.start(), thoughts: BTreeMap::new() };
        let mut timeline = Self {
            recording,
            snapshots: vec![frame.clone()],
            frame,
            spacing: SNAPSHOT_TICKS,
            surveyed: 0,
            marks: Vec::new(),
            counts: BTreeMap::new(),
        };
        let mut log = Log::of_thoughts();
        while timeline.recording.goes_on(timeline.game()) {
            timeline.step(&mut log);
        }
        timeline.recording.cut(&timeline.frame.head);
        timeline
    }

    /// The game at the playhead.
    pub fn game(&self) -> &Game {
        &self.frame.head.game
    }

    /// The whole recording, with the changes made here.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Deaths, big pacgums, falls, robberies, parries, spells and the ends of phases.
    pub fn marks(&self) -> &[Event] {
        &self.marks
    }

    /// An actor's latest decision before the playhead, if its automaton has not changed since.
    pub fn thought(&self, who: ActorId) -> Option<&Thought> {
        self.frame.thoughts.get(&who)
    }

    /// How often each transition of a script fires in the whole recording, from its last change on.
    pub fn counts(&self, id: ScriptId) -> Option<&[u32]> {
        let (script, counts) = self.counts.get(&id)?;
        script.reads_as(self.game().setup().script(id)).then_some(counts)
    }

    /// Plays one tick, after which `log` holds its events and thoughts alone. Past the end of the
    /// recording the game goes on with nobody at the keys. False if the game is over.
    pub fn step(&mut self, log: &mut Log) -> bool {
        log.events.clear();
        log.thoughts.clear();
        (log.keeps_events, log.keeps_thoughts) = (true, true);
        let Frame { head, thoughts } = &mut self.frame;
        if head.game.outcome().is_some() {
            return false;
        }
        if head.game.ending().is_some() || head.game.is_at_round_start() {
            thoughts.clear();
        }
        if head.game.now() == self.recording.ticks {
            self.recording.shop(head);
        }
        // A run's next wave has scripts that the last one had not.
        head.game.proceed();
        let (now, setup) = (head.game.now(), head.game.setup().clone());
        if now < self.recording.ticks {
            self.recording.advance(head, log);
        } else {
            let keys = head.game.unattended_keys();
            self.recording.extend(head, keys, log);
        }
        let decided = log.thoughts.iter().filter(|thought| !thought.before.in_sequence());
        thoughts.extend(decided.map(|thought| (thought.who, thought.clone())));
        let current = head.game.setup();
        if !Arc::ptr_eq(&setup, current) {
            thoughts.retain(|_, thought| {
                setup.script(thought.script) == current.script(thought.script)
            });
        }
        if now == self.surveyed {
            self.survey(log, |id| setup.script(id));
        }
        true
    }

    fn survey<'a>(&mut self, log: &Log, script_of: impl Fn(ScriptId) -> &'a Script) {
        use EventKind::{Bewitched, BigPacgum, Caught, Cleared, Fell, Parried, Robbed, TimeUp};
        let is_mark = |event: &&Event| {
            matches!(
                event.kind,
                Caught | BigPacgum | Fell | Cleared | TimeUp | Robbed | Parried | Bewitched
            )
        };
        self.marks.extend(log.events.iter().filter(is_mark));
        for thought in &log.thoughts {
            let script = script_of(thought.script);
            let fresh = || (script.clone(), vec![0; script.automaton().transitions().len()]);
            let entry = self.counts.entry(thought.script).or_insert_with(fresh);
            if entry.0 != *script {
                // A reload compiles its file afresh each time that it is played through.
                match entry.0.reads_as(script) {
                    true => entry.0 = script.clone(),
                    false => *entry = fresh(),
                }
            }
            if let Some(transition) = thought.taken() {
                entry.1[transition.index()] += 1;
            }
        }
        self.surveyed += 1;
        if self.surveyed.is_multiple_of(self.spacing) {
            self.snapshots.push(self.frame.clone());
        }
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.spacing *= 2;
            self.snapshots.retain(|frame| frame.head.game.now().is_multiple_of(self.spacing));
        }
    }

    /// Moves the playhead to a tick of the recording.
    pub fn seek(&mut self, tick: Tick) {
        let tick = tick.min(self.recording.ticks);
        let snapshot = &self.snapshots[(tick / self.spacing) as usize];
        if !(snapshot.head.game.now()..=tick).contains(&self.game().now()) {
            self.frame = snapshot.clone();
        }
        let mut log = Log::of_thoughts();
        while self.game().now() < tick && self.step(&mut log) {}
    }

    /// Carries out a command at the playhead, and plays the rest again: with the same keys for a
    /// person's game, and afresh for the autopilot's. Later changes to the same file are dropped.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.game().clone().apply(&command)?;
        let (now, ticks, setup) = (self.game().now(), self.recording.ticks, self.game().setup());
        let mut recording = self.recording.clone();
        if let Command::Reload { script: edited, .. } = command {
            let file = setup.script(edited).source();
            let siblings = setup.scripts().filter(|(_, script)| Arc::ptr_eq(script.source(), file));
            let siblings: Vec<_> = siblings.map(|(id, _)| id).collect();
            recording.commands.retain(|(tick, later)| {
                *tick < now
                    || !matches!(later, Command::Reload { script, .. } if siblings.contains(script))
            });
        }
        if setup.driver() == Driver::Autopilot {
            recording.cut(&self.frame.head);
        }
        let place = recording.commands.partition_point(|&(tick, _)| tick <= now);
        recording.commands.insert(place, (now, command));
        *self = Self::new(recording);
        let mut log = Log::of_thoughts();
        while self.game().now() < ticks && self.step(&mut log) {}
        self.seek(now);
        Ok(())
    }

    /// The game at the playhead, to play on from there.
    pub fn resume(&self) -> Session {
        let mut session =
            Session { recording: self.recording.clone(), head: self.frame.head.clone() };
        session.recording.cut(&session.head);
        session
    }
}
