//! A cup, as an audience sees it: the league's table, then the bracket, a match and its tie's
//! result, and in the end a podium.

use popwizz_gal::Job;
use popwizz_league::{Cup, Entrant, Fixture, League, LeagueRole, Tally, Tie};
use popwizz_pacman::{Event, Game, Setup, Team, Tick};

use crate::core::Core;
use crate::core::playback::Playback;
use crate::core::sound::Sound;

/// The games of the league that seeds a cup: few enough for a room to wait for.
const SEEDING_GAMES: u64 = 4000;
const TABLE_SECONDS: f32 = 10.0;
/// The teams on a page of the table.
pub const TABLE_PAGE: usize = 32;
const BRACKET_SECONDS: f32 = 7.0;
const RESULT_SECONDS: f32 = 6.0;

/// A league being played, a game at a time.
#[derive(Debug)]
struct Seeding {
    league: League,
    tally: Tally,
    /// The games of the seed under way.
    fixtures: Vec<Fixture>,
}

impl Seeding {
    fn share(&self) -> f32 {
        let seeds =
            self.tally.games() as f32 + self.fixtures.len() as f32 / self.league.fixtures() as f32;
        seeds / self.league.usual_seeds(SEEDING_GAMES).end as f32
    }

    /// Gives the cup after its last game.
    fn advance(&mut self) -> Option<Cup> {
        let (league, seed) = (&self.league, self.tally.games());
        self.fixtures.push(league.fixture(seed, self.fixtures.len()));
        if self.fixtures.len() == league.fixtures() {
            league.add(seed, &std::mem::take(&mut self.fixtures), &mut self.tally);
        }
        let seeds = league.usual_seeds(SEEDING_GAMES);
        (self.tally.games() == seeds.end)
            .then(|| Cup::new(league, &league.part(seeds, self.tally.clone(), Vec::new())))
    }
}

/// What is on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The games are being played, with how far they have come, from 0 to 1.
    Preparing(f32),
    /// That page of the league's table, with the seconds left.
    Table(usize, f32),
    /// The bracket before a tie, with the seconds left.
    Bracket(f32),
    /// The game of the tie on show.
    Match,
    /// Its result, with the seconds left.
    Result(f32),
    /// The end.
    Podium,
}

/// A cup being shown.
#[derive(Debug)]
pub struct CupPlayback {
    /// The game on show, if there is one, and how time passes.
    pub playback: Playback,
    act: Act,
    seeding: Option<Seeding>,
    cup: Option<Cup>,
    /// The index of the tie on show.
    tie: usize,
}

impl Job for CupPlayback {
    /// Plays one of the games that come before the show.
    fn advance(&mut self) -> bool {
        match (self.act, &mut self.cup, &mut self.seeding) {
            (Act::Preparing(_), Some(cup), _) => match cup.advance() {
                true => self.act = Act::Preparing(0.7 + 0.3 * cup.share()),
                false => self.act = Act::Table(0, TABLE_SECONDS),
            },
            (Act::Preparing(_), None, Some(seeding)) => {
                (self.cup, self.act) = (seeding.advance(), Act::Preparing(0.7 * seeding.share()));
            }
            _ => return false,
        }
        true
    }
}

impl CupPlayback {
    fn starting(seeding: Option<Seeding>, cup: Option<Cup>) -> Self {
        let mut playback = Playback::default();
        playback.is_playing = true;
        Self { playback, act: Act::Preparing(0.0), seeding, cup, tie: 0 }
    }

    /// For two teams or more, whose league is yet to be played.
    pub fn new(teams: Vec<Team>) -> Self {
        let entrants = teams.into_iter().map(|team| (team.name.clone(), Entrant::Team(team)));
        let league = League::new(LeagueRole::Team, Setup::default(), entrants);
        Self::starting(Some(Seeding { tally: league.tally(), league, fixtures: Vec::new() }), None)
    }

    /// For a cup that is seeded already.
    pub fn of(cup: Cup) -> Self {
        Self::starting(None, Some(cup))
    }

    /// What is on screen.
    pub fn act(&self) -> Act {
        self.act
    }

    /// The cup, once it is seeded.
    pub fn cup(&self) -> Option<&Cup> {
        self.cup.as_ref()
    }

    /// The tie that is announced or played.
    pub fn tie(&self) -> Option<&Tie> {
        self.cup()?.ties().get(self.tie)
    }

    /// The ties whose result the audience knows, and those that it does not.
    pub fn ties(&self) -> (&[Tie], &[Tie]) {
        self.cup().map_or(&[][..], Cup::ties).split_at(self.tie)
    }

    /// The game on show.
    pub fn game(&self) -> Option<&Game> {
        self.playback.games().next()
    }

    fn announce(&mut self, tie: usize) {
        self.tie = tie;
        self.playback.load([]);
        self.act = if self.tie().is_some() { Act::Bracket(BRACKET_SECONDS) } else { Act::Podium };
    }

    fn last_page(&self) -> usize {
        self.cup().map_or(0, |cup| (cup.table().len() - 1) / TABLE_PAGE)
    }

    /// Goes on to what comes next.
    pub fn skip(&mut self, core: &mut Core) {
        match self.act {
            Act::Preparing(_) | Act::Podium => {}
            Act::Table(page, _) if page < self.last_page() => {
                self.act = Act::Table(page + 1, TABLE_SECONDS)
            }
            Act::Table(..) => self.announce(0),
            Act::Bracket(_) => {
                let recording = self.cup().zip(self.tie()).map(|(cup, tie)| cup.record(tie));
                self.playback.load(recording);
                self.playback.seek(0);
                self.act = Act::Match;
                core.sound(Sound::Ready);
            }
            Act::Match => {
                self.playback.seek(Tick::MAX);
                self.act = Act::Result(RESULT_SECONDS);
                core.sound(Sound::Fanfare);
            }
            Act::Result(_) => self.announce(self.tie + 1),
        }
    }

    /// Goes back to the bracket before this tie or, from there, before the last one, or the table.
    pub fn go_back(&mut self) {
        match self.act {
            Act::Preparing(_) => {}
            Act::Table(page, _) => self.act = Act::Table(page.saturating_sub(1), TABLE_SECONDS),
            Act::Bracket(_) if self.tie == 0 => {
                self.act = Act::Table(self.last_page(), TABLE_SECONDS)
            }
            Act::Match | Act::Result(_) => self.announce(self.tie),
            Act::Bracket(_) | Act::Podium => self.announce(self.tie.saturating_sub(1)),
        }
    }

    /// Lets time pass. Only a match takes the speed, since the rest is there to be read.
    pub fn watch(
        &mut self,
        seconds: f32,
        core: &mut Core,
        mut witness: impl FnMut(&Game, &[Event]),
    ) {
        let is_heard = self.playback.speed <= 1;
        match &mut self.act {
            _ if !self.playback.is_playing => {}
            Act::Table(_, left) | Act::Bracket(left) | Act::Result(left) if *left > seconds => {
                *left -= seconds
            }
            Act::Match if !self.playback.is_at_end() => {
                self.playback.advance(seconds, |_, game, events| {
                    witness(game, events);
                    let sounds = events.iter().filter_map(Sound::of);
                    sounds
                        .filter(|&it| is_heard && it != Sound::Fanfare)
                        .for_each(|it| core.sound(it));
                });
            }
            _ => self.skip(core),
        }
    }
}
