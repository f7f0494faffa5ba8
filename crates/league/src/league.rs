//! Entries that meet on the same seeds.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{Revision, Session, Setup, Venue};

use crate::part::{Signature, checksum};
use crate::{Absent, Contest, Entrant, Entry, Figure, Part, Tally};

/// Entries that meet on the same seeds.
#[derive(Clone, Debug)]
pub struct League {
    contest: Contest,
    arena: Arc<Setup>,
    entries: Vec<Entry>,
    measure: Figure,
    /// Lists of venues, each of which the seeds go round.
    tours: Vec<Arc<[Venue]>>,
    is_bounded: bool,
}

impl League {
    /// The entrants, by name, in an arena: its rules, its maze, its world and its ghosts. Names
    /// must differ. Their order changes nothing.
    pub fn new(
        contest: Contest,
        mut arena: Setup,
        entrants: impl IntoIterator<Item = (String, Entrant)>,
    ) -> Self {
        contest.prepare(&mut arena);
        let empty = Self {
            contest,
            arena: Arc::new(arena),
            entries: Vec::new(),
            measure: Figure::Score,
            tours: Vec::new(),
            is_bounded: true,
        };
        empty.entering(entrants)
    }

    /// The same with more entrants.
    pub fn entering(mut self, entrants: impl IntoIterator<Item = (String, Entrant)>) -> Self {
        for (name, entrant) in entrants {
            let mut entry = self.entry(entrant);
            entry.name = name;
            self.entries.push(entry);
        }
        self.entries.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }

    /// The same with its seeds going round several mazes, or several worlds.
    pub fn touring(mut self, venues: &[Venue]) -> Self {
        if venues.len() > 1 {
            self.tours.push(venues.into());
            self.entries.iter_mut().for_each(|entry| entry.tours.clone_from(&self.tours));
        }
        self
    }

    /// The same with each entry's warnings counted, which reads every file again.
    pub fn counting_warnings(mut self) -> Self {
        let (role, mut by_file) = (self.contest.role(), HashMap::new());
        for entry in &mut self.entries {
            let (source, extent) = entry.entrant.extent();
            let starts: &Vec<u32> = by_file.entry(Arc::as_ptr(source)).or_insert_with(|| {
                role.check(&source.text).iter().map(|warning| warning.span.start).collect()
            });
            entry.warnings = starts.iter().filter(|start| extent.contains(start)).count() as u32;
        }
        self
    }

    /// The same with another measure than the score.
    pub fn ranked_by(self, measure: Figure) -> Self {
        Self { measure, ..self }
    }

    /// The same with no bound on an entry's work: every game is played to its end.
    pub fn unbounded(mut self) -> Self {
        self.entries.iter_mut().for_each(|entry| entry.allowance = None);
        Self { is_bounded: false, ..self }
    }

    /// The part that its entries play.
    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// The figure that it is ranked by.
    pub fn measure(&self) -> Figure {
        self.measure
    }

    /// An entrant as it would play here, with no name and without being entered.
    pub fn entry(&self, entrant: Entrant) -> Entry {
        let mut entry = Entry::new(entrant, self.contest, &self.arena);
        entry.tours.clone_from(&self.tours);
        entry.allowance.take_if(|_| !self.is_bounded);
        entry
    }

    /// Its entries, by name.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The sums of no game.
    pub fn tally(&self) -> Tally {
        Tally::new(self.entries.len())
    }

    /// Plays every entry on a seed.
    pub fn play(&self, seed: u64, tally: &mut Tally) {
        let mut measures = Vec::with_capacity(self.entries.len());
        for (entry, sums) in self.entries.iter().zip(&mut tally.sums) {
            let played = entry.measure(seed, true);
            measures.push(played.figures[self.measure]);
            sums.note(&played);
        }
        tally.add(seed, &measures);
    }

    /// The results, once `tally` holds each of `seeds` and there is at least one.
    pub fn part(&self, seeds: Range<u64>, tally: Tally, mut absent: Vec<Absent>) -> Part {
        // A recording holds all that a game is made from, down to the engine's revision. Signing
        // with the oldest that gives the same games lets parts of different releases be merged.
        let mut arena = Setup::clone(&self.arena);
        arena.use_oldest_revision();
        let session = Session::new(Arc::new(arena), 0);
        let venues = self.tours.iter().flat_map(|tour| tour.iter()).map(|venue| match venue {
            Venue::Maze(maze) => format!("maze {}", checksum(plain(&maze.text).bytes())),
            Venue::GeneratedMazes => "generated".to_owned(),
            Venue::World(world) => format!("world {}", checksum(plain(&world.text).bytes())),
        });
        let venues: String = venues.collect();
        let with_venues = |bytes: Vec<u8>| checksum(bytes.into_iter().chain(venues.bytes()));
        let arena = with_venues(session.recording().to_bytes());
        let plain_arena = with_venues(session.recording().to_bytes_with_plain_line_ends());
        let sign = |entry: &Entry| {
            let text = entry.entrant.text();
            let revision = Revision::oldest_for(text).min(self.arena.revision());
            let mark = (revision > Revision::First).then(|| revision.number().to_le_bytes());
            let plain = plain(text);
            let bytes = plain.bytes().chain(mark.into_iter().flatten());
            Signature { name: entry.name.clone(), code: checksum(bytes) }
        };
        absent.sort_by(|a, b| a.name.cmp(&b.name));
        absent.dedup();
        Part {
            role: self.contest,
            measure: self.measure,
            plain_arena: (plain_arena != arena).then_some(plain_arena),
            arena,
            seeds: vec![seeds],
            entries: self.entries.iter().map(sign).collect(),
            absent,
            tally,
            check: None,
        }
    }
}

/// With LF for every line end.
fn plain(text: &str) -> String {
    text.replace('\r', if text.contains('\n') { "" } else { "\n" })
}
