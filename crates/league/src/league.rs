//! Entries that meet on the same seeds.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{Recording, Session, Setup, Team, Venue, builtin};

use crate::part::{RELEASE, Signature, checksum};
use crate::{Absent, Entrant, Figure, LeagueRole, Matchup, Part, Tally};

/// The lead, in pacgums, that is worth half as much as the greatest.
const CLEAR_LEAD: f64 = 20.0;

/// Entries that meet on the same seeds.
#[derive(Clone, Debug)]
pub struct League {
    contest: LeagueRole,
    base: Arc<Setup>,
    entries: Vec<Matchup>,
    /// Who the entries play, in the place of the built-in side or of each other.
    rivals: Vec<Matchup>,
    measure: Figure,
    /// Lists of venues, each of which the seeds go round.
    tours: Vec<Arc<[Venue]>>,
    /// The warnings about each entry, if they have been counted.
    pub(crate) warnings: Vec<u32>,
}

impl League {
    /// The entrants, by name, on a [base](Matchup::new). Names must differ. Their order changes
    /// nothing.
    pub fn new(
        contest: LeagueRole,
        mut base: Setup,
        entrants: impl IntoIterator<Item = (String, Entrant)>,
    ) -> Self {
        contest.prepare(&mut base);
        let (entries, rivals, measure, tours, warnings) = Default::default();
        Self { contest, base: Arc::new(base), entries, rivals, measure, tours, warnings }
            .entering(entrants)
    }

    /// A league with no entry yet, in a matchup's role and place, and against its opponent.
    pub fn like(matchup: &Matchup) -> Self {
        let empty = Self::new(matchup.role(), Setup::clone(&matchup.base), []);
        let rival = matchup.opponent().map(|it| (it.name().to_owned(), it.clone()));
        Self { tours: matchup.tours.clone(), ..empty }.against(rival)
    }

    /// A league with no entry yet, whose seeds go round the mazes and round the worlds. With rivals
    /// and no maze, mazes are generated: in one maze, two automata with no chance would only ever
    /// play one game.
    pub fn hosted(
        contest: LeagueRole,
        mut base: Setup,
        [mazes, worlds]: [&[Venue]; 2],
        rivals: Vec<(String, Entrant)>,
    ) -> Self {
        let usual = (!rivals.is_empty()).then_some(&Venue::GeneratedMazes);
        for venue in mazes.first().or(usual).into_iter().chain(worlds.first()) {
            base.move_to(venue.clone());
        }
        Self::new(contest, base, []).touring(mazes).touring(worlds).against(rivals)
    }

    /// Adds entrants. Teams that share a name are told apart.
    pub fn entering(mut self, entrants: impl IntoIterator<Item = (String, Entrant)>) -> Self {
        let entered = self.entries.iter().map(|it| (it.name.clone(), it.entrant().clone()));
        let mut all = Vec::from_iter(entered.chain(entrants));
        all.sort_by(|a, b| a.0.cmp(&b.0));
        let mut teams = Vec::from_iter(all.iter().filter_map(|it| it.1.team()).cloned());
        Team::tell_apart(&mut teams);
        all.iter_mut().zip(teams).for_each(|(it, team)| it.1 = Entrant::Team(team));
        self.entries = all.into_iter().map(|it| self.named(self.contest, it)).collect();
        self
    }

    /// Adds rivals, if its entries [can have any](LeagueRole::rival). Names must differ.
    pub fn against(mut self, entrants: impl IntoIterator<Item = (String, Entrant)>) -> Self {
        let Some(role) = self.contest.rival() else { return self };
        let rivals = Vec::from_iter(entrants.into_iter().map(|it| self.named(role, it)));
        self.rivals.extend(rivals);
        self.rivals.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }

    /// Adds the built-in teams as rivals, if it has a team that would otherwise meet nobody.
    pub fn with_someone_to_meet(self) -> Self {
        let is_lonely =
            self.contest == LeagueRole::Team && self.entries.len() < 2 && self.rivals.is_empty();
        let teams = builtin::teams().filter(|_| is_lonely);
        self.against(teams.map(|team| (team.name().to_owned(), LeagueRole::Team.entrant(team))))
    }

    /// Sends its seeds round several mazes, or several worlds.
    pub fn touring(mut self, venues: &[Venue]) -> Self {
        if venues.len() > 1 {
            self.tours.push(venues.into());
            self.entries.iter_mut().for_each(|entry| entry.tours.clone_from(&self.tours));
        }
        self
    }

    /// Counts each entry's warnings, once all are entered. It checks the files not yet checked.
    pub fn counting_warnings(self) -> Self {
        let warnings = self.entries.iter().map(|it| it.entrant().warnings(self.contest)).collect();
        Self { warnings, ..self }
    }

    /// Ranks by another measure than the score.
    pub fn ranked_by(self, measure: Figure) -> Self {
        Self { measure, ..self }
    }

    /// The same league, for some of its entries.
    pub(crate) fn among(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let kept = || self.entries.iter().enumerate().filter(|(_, entry)| is_kept(&entry.name));
        Self {
            entries: kept().map(|(_, entry)| entry.clone()).collect(),
            warnings: kept().filter_map(|(place, _)| self.warnings.get(place).copied()).collect(),
            ..self.clone()
        }
    }

    /// The part that its entries play.
    pub fn contest(&self) -> LeagueRole {
        self.contest
    }

    /// The figure that it is ranked by.
    pub fn measure(&self) -> Figure {
        self.measure
    }

    /// An entrant as it would play here, without being entered.
    pub fn entry(&self, entrant: Entrant) -> Matchup {
        self.named(self.contest, (String::new(), entrant))
    }

    fn named(&self, role: LeagueRole, (name, entrant): (String, Entrant)) -> Matchup {
        let mut matchup = Matchup::prepared(role, entrant, Arc::clone(&self.base));
        (matchup.name, matchup.tours) = (name, self.tours.clone());
        matchup
    }

    /// Its entries, by name.
    pub fn entries(&self) -> &[Matchup] {
        &self.entries
    }

    /// Its rivals, by name.
    pub fn rivals(&self) -> &[Matchup] {
        &self.rivals
    }

    /// One game of an entry that need not be entered: against the rival whose turn that seed is.
    fn sparring<'a>(&self, entry: &'a Matchup, seed: u64) -> Cow<'a, Matchup> {
        let rival =
            seed.checked_rem(self.rivals.len() as u64).map(|turn| &self.rivals[turn as usize]);
        rival.map_or(Cow::Borrowed(entry), |rival| Cow::Owned(entry.facing(rival)))
    }

    /// Plays an entry's game of a seed. Gives its measure, and a finer worth for a search to climb, of which more
    /// is better.
    pub fn spar(&self, entry: &Matchup, seed: u64) -> (u32, f64) {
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

    /// The game that [`spar`](Self::spar) measures, to be watched.
    pub fn record(&self, entry: &Matchup, seed: u64) -> Recording {
        self.sparring(entry, seed).record(seed)
    }

    /// The sums of no game.
    pub fn tally(&self) -> Tally {
        Tally::new(self.entries.len(), self.format())
    }

    /// The results, once `tally` holds each of `seeds` and there is at least one.
    pub fn part(&self, seeds: Range<u64>, tally: Tally, mut absent: Vec<Absent>) -> Part {
        // A recording holds all that a game is made from, down to the engine's revision.
        let session = Session::new(Arc::clone(&self.base), 0);
        let venues = self.tours.iter().flat_map(|tour| tour.iter()).map(|venue| match venue {
            Venue::Maze(maze) => format!("maze {}", checksum(plain(&maze.text).bytes())),
            Venue::GeneratedMazes => "generated".to_owned(),
            Venue::World(world) => format!("world {}", checksum(plain(&world.text).bytes())),
        });
        let venues: String = venues.collect();
        let recording = session.recording().to_bytes_with_plain_line_ends();
        let sign = |entry: &Matchup| Signature {
            name: entry.name.clone(),
            code: checksum(plain(entry.entrant().text()).bytes()),
        };
        absent.sort_by(|a, b| a.name.cmp(&b.name));
        absent.dedup();
        Part {
            role: self.contest,
            measure: self.measure,
            release: RELEASE,
            arena: checksum(recording.into_iter().chain(venues.bytes())),
            seeds: vec![seeds],
            entries: self.entries.iter().map(sign).collect(),
            rivals: self.rivals.iter().map(sign).collect(),
            absent,
            tally,
        }
    }
}

/// With LF for every line end.
fn plain(text: &str) -> String {
    text.replace('\r', if text.contains('\n') { "" } else { "\n" })
}
