//! Entries that meet on the same seeds.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{Recording, Revision, Session, Setup, Squad, Venue, builtin};

use crate::part::{Signature, checksum};
use crate::{Absent, Contest, Entrant, Entry, Figure, Part, Tally};

/// The lead, in pacgums, that is worth half as much as the greatest.
const CLEAR_LEAD: f64 = 20.0;

/// Entries that meet on the same seeds.
#[derive(Clone, Debug)]
pub struct League {
    contest: Contest,
    arena: Arc<Setup>,
    entries: Vec<Entry>,
    /// Who the entries play, in the place of the built-in side or of each other.
    rivals: Vec<Entry>,
    measure: Figure,
    /// Lists of venues, each of which the seeds go round.
    tours: Vec<Arc<[Venue]>>,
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
            rivals: Vec::new(),
            measure: Figure::Score,
            tours: Vec::new(),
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
        let mut squads: Vec<_> = self.entries.iter().filter_map(Entry::squad).cloned().collect();
        Squad::tell_apart(&mut squads);
        self.entries
            .iter_mut()
            .zip(squads)
            .for_each(|(entry, squad)| entry.entrant = Entrant::Team(squad));
        self
    }

    /// The same with more rivals, if its entries [can have any](Contest::rival). Names must differ.
    pub fn against(mut self, entrants: impl IntoIterator<Item = (String, Entrant)>) -> Self {
        let Some(contest) = self.contest.rival() else { return self };
        for (name, entrant) in entrants {
            let mut rival = self.entry_as(contest, entrant);
            rival.name = name;
            self.rivals.push(rival);
        }
        self.rivals.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }

    /// The same against the built-in teams, if it has a team that would otherwise meet nobody.
    pub fn with_someone_to_meet(self) -> Self {
        let is_lonely =
            self.contest == Contest::Team && self.entries.len() < 2 && self.rivals.is_empty();
        let teams = builtin::teams().filter(|_| is_lonely);
        self.against(teams.map(|team| (team.name().to_owned(), Contest::Team.entrant(team))))
    }

    /// The same with its seeds going round several mazes, or several worlds.
    pub fn touring(mut self, venues: &[Venue]) -> Self {
        if venues.len() > 1 {
            self.tours.push(venues.into());
            self.entries.iter_mut().for_each(|entry| entry.tours.clone_from(&self.tours));
        }
        self
    }

    /// The same with each entry's warnings counted, which checks the files not yet checked.
    pub fn counting_warnings(mut self) -> Self {
        for entry in &mut self.entries {
            let (source, extent) = entry.entrant.extent();
            let warnings = source.warnings(self.contest.role()).iter();
            entry.warnings[0] =
                warnings.filter(|it| extent.contains(&it.span.start)).count() as u32;
        }
        self
    }

    /// The same with another measure than the score.
    pub fn ranked_by(self, measure: Figure) -> Self {
        Self { measure, ..self }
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
        self.entry_as(self.contest, entrant)
    }

    fn entry_as(&self, contest: Contest, entrant: Entrant) -> Entry {
        let mut entry = Entry::new(entrant, contest, &self.arena);
        entry.tours.clone_from(&self.tours);
        entry
    }

    /// Its entries, by name.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Its rivals, by name.
    pub fn rivals(&self) -> &[Entry] {
        &self.rivals
    }

    /// One game of an entry that need not be entered: against the rival whose turn that seed is.
    fn sparring<'a>(&self, entry: &'a Entry, seed: u64) -> Cow<'a, Entry> {
        let rival =
            seed.checked_rem(self.rivals.len() as u64).map(|turn| &self.rivals[turn as usize]);
        rival.map_or(Cow::Borrowed(entry), |rival| Cow::Owned(entry.facing(rival)))
    }

    /// Plays that game. Gives its measure, and a finer worth for a search to climb, of which more
    /// is better.
    pub fn spar(&self, entry: &Entry, seed: u64) -> (u32, f64) {
        let [played, _] = self.sparring(entry, seed).measure(seed, self.measure == Figure::Idle);
        let (measure, lead) = (played.figures[self.measure], f64::from(played.lead));
        let sign = if self.measure.is_a_cost(self.contest) { -1.0 } else { 1.0 };
        let worth = match self.measure.is_a_share_of_wins(self.contest) {
            // A team that always loses must still learn from losing by less.
            true => 50.0 + 50.0 * lead / (lead.abs() + CLEAR_LEAD),
            // The score settles what another figure leaves equal.
            false => sign * f64::from(measure) + f64::from(played.figures[Figure::Score]) / 1e5,
        };
        (measure, worth)
    }

    /// The same game, to be watched.
    pub fn record(&self, entry: &Entry, seed: u64) -> Recording {
        self.sparring(entry, seed).record(seed)
    }

    /// The sums of no game.
    pub fn tally(&self) -> Tally {
        Tally::new(self.entries.len(), self.format())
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
            rivals: self.rivals.iter().map(sign).collect(),
            absent,
            tally,
            is_bounded: true,
            check: None,
        }
    }
}

/// With LF for every line end.
fn plain(text: &str) -> String {
    text.replace('\r', if text.contains('\n') { "" } else { "\n" })
}
