//! A challenger against a rival: the verdict of many seeds, then one seed's two games to watch.

use std::cmp::Ordering;

use popwizz_league::{Contest, Entrant, Entry, Estimate, League};
use popwizz_pacman::{ActorId, Event, Game, Land, Log, Script, Setup, Timeline, builtin};

use super::{RUNGS, rivals};
use crate::arcade::Arcade;
use crate::sound::Sound;
use crate::studio::{Place, Transport, Trial};

/// The games of each side, on the seeds from 0.
pub const BOUT_GAMES: usize = 500;
/// Those of a league's game.
const BOTS: u32 = 4;

/// What all the games come to. In each pair, the challenger is first.
#[derive(Clone, Debug)]
pub struct Decision {
    /// Their mean measures.
    pub means: [f64; 2],
    /// The challenger's lead, seed for seed.
    pub lead: Estimate,
    /// The seeds, from that whose lead is nearest to the mean.
    typical: Vec<usize>,
    games: Vec<Timeline>,
}

/// A challenger against a rival, in a league's usual game.
#[derive(Debug)]
pub struct Bout {
    /// The role.
    pub contest: Contest,
    /// The rival's place on the ladder, from 0.
    pub rung: usize,
    /// Whether the challenger is the user's, so that a win counts.
    pub is_own: bool,
    /// Whether the text on show has errors, so that an earlier one plays.
    pub is_outdated: bool,
    /// How time passes in the games on show.
    pub transport: Transport,
    challenger: Trial,
    entries: [Entry; 2],
    measures: Vec<[u32; 2]>,
    decision: Option<Decision>,
    followed: u32,
}

impl Decision {
    /// `Greater` if the challenger wins, and `Equal` if chance could explain the lead.
    pub fn order(&self) -> Ordering {
        if self.lead.is_noise() { Ordering::Equal } else { self.lead.mean.total_cmp(&0.0) }
    }

    /// The games on show: each side's, or their one duel.
    pub fn games(&self) -> Vec<&Game> {
        self.games.iter().map(Timeline::game).collect()
    }
}

fn watch(entries: &[Entry; 2], seed: usize) -> Vec<Timeline> {
    let shown = if entries[0].squad().is_some() { &entries[..1] } else { entries };
    let mut games: Vec<_> =
        shown.iter().map(|entry| Timeline::new(entry.record(seed as u64))).collect();
    games.iter_mut().for_each(|game| game.seek(0));
    games
}

fn goes_on(timeline: &Timeline) -> bool {
    timeline.game().now() < timeline.recording().ticks()
}

impl Bout {
    /// The chosen challenger against that rival of the ladder on show.
    pub fn new(rung: usize, arcade: &mut Arcade) -> Self {
        arcade.documents.settle();
        let (contest, challenger) = (arcade.ladder.contest, arcade.challenger());
        let (document, rival) =
            (&arcade.documents[challenger.document], rivals(contest)[rung].clone());
        let (entrant, is_own) = match challenger.script(arcade) {
            Some(script) => {
                let twin = builtin::find_or_rival(script.name());
                let text = if contest == Contest::Team { Script::team_text } else { Script::text };
                let is_own = twin.is_none_or(|twin| !text(&twin).lines().eq(text(&script).lines()));
                (contest.entrant(script), is_own)
            }
            None => {
                let source = document.source().expect("a challenger has had a sound text").clone();
                (Entrant::GhostFile(source), !document.is_builtin() || document.is_altered())
            }
        };
        let league = League::new(contest, Setup::default(), []);
        let names = [challenger.name(arcade), rival.name().to_owned()];
        let mut entries = [entrant, contest.entrant(rival)].map(|entrant| league.entry(entrant));
        entries.iter_mut().zip(names).for_each(|(entry, name)| entry.name = name);
        if contest == Contest::Team {
            entries = [entries[0].facing(&entries[1]), entries[1].facing(&entries[0])];
        }
        Self {
            contest,
            rung,
            is_own,
            is_outdated: !document.is_sound(),
            transport: Transport::default(),
            challenger,
            entries,
            measures: Vec::new(),
            decision: None,
            followed: 0,
        }
    }

    /// The challenger's name, and the rival's.
    pub fn names(&self) -> [&str; 2] {
        self.entries.each_ref().map(|entry| entry.name.as_str())
    }

    /// Plays one more seed and, after the last, keeps a win. False once it is decided.
    pub fn measure(&mut self, arcade: &mut Arcade) -> bool {
        if self.decision.is_some() {
            return false;
        }
        let seed = self.measures.len() as u64;
        self.measures.push(self.entries.each_ref().map(|entry| entry.play(seed)));
        if self.measures.len() == BOUT_GAMES {
            (self.decision, self.transport.is_playing) = (Some(self.decide()), true);
        }
        if self.is_won() && self.is_own {
            arcade
                .change_settings(|settings| _ = settings.beaten.insert(self.names()[1].to_owned()));
            arcade.sound(Sound::Fanfare);
        }
        self.decision.is_none()
    }

    fn decide(&self) -> Decision {
        let gap = |&[own, rival]: &[u32; 2]| i64::from(own) - i64::from(rival);
        let lead = Estimate::of(self.measures.iter().map(gap));
        let mut means =
            [0, 1].map(|side| Estimate::of(self.measures.iter().map(|it| it[side].into())).mean);
        let mut typical = Vec::from_iter(0..BOUT_GAMES);
        typical.sort_by_key(|&seed| gap(&self.measures[seed]).abs_diff(lead.mean.round() as i64));
        if self.contest == Contest::Team {
            // Each has played the other from the west, and the game on show is the challenger's.
            means = [50.0 + lead.mean / 2.0, 50.0 - lead.mean / 2.0];
            typical.sort_by_key(|&seed| (self.measures[seed][0] > 50) != (lead.mean > 0.0));
        }
        Decision { means, lead, games: watch(&self.entries, typical[0]), typical }
    }

    /// How far the measuring has come, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.measures.len() as f32 / BOUT_GAMES as f32
    }

    /// The verdict, once every seed is played.
    pub fn decision(&self) -> Option<&Decision> {
        self.decision.as_ref()
    }

    /// Whether that is for the challenger.
    pub fn is_won(&self) -> bool {
        self.decision().is_some_and(|decision| decision.order().is_gt())
    }

    /// The rung above, once this one is won.
    pub fn next_rung(&self) -> Option<usize> {
        Some(self.rung + 1).filter(|&next| next < RUNGS && self.is_won())
    }

    /// The seed on show, and what its games measure in the end.
    pub fn shown(&self) -> Option<(u64, [u32; 2])> {
        self.decision().map(|it| (it.typical[0] as u64, self.measures[it.typical[0]]))
    }

    /// The challenger, to be studied on the seed on show.
    pub fn trial(&self) -> Trial {
        let mut trial = self.challenger.clone();
        trial.seed = self.shown().map_or(0, |(seed, _)| seed);
        trial.place = match self.contest {
            Contest::Bot => Place::Endless(Land::Plains),
            Contest::Player | Contest::Ghosts => Place::Maze(0),
            Contest::Team => Place::Against(self.names()[1].to_owned()),
        };
        trial
    }

    /// Shows the next most typical seed.
    pub fn show_another(&mut self) {
        if let Some(decision) = &mut self.decision {
            decision.typical.rotate_left(1);
            decision.games = watch(&self.entries, decision.typical[0]);
            (self.transport.is_playing, self.transport.jumps) = (true, self.transport.jumps + 1);
        }
    }

    /// Runs or pauses. Games that are over start again.
    pub fn toggle(&mut self) {
        let Some(Decision { games, .. }) = &mut self.decision else { return };
        if !games.iter().any(goes_on) {
            games.iter_mut().for_each(|game| game.seek(0));
            self.transport.jumps += 1;
        }
        self.transport.is_playing ^= true;
    }

    /// The bot that the view of the bonus world follows.
    pub fn followed(&self) -> ActorId {
        ActorId::bot(self.followed + 1)
    }

    /// Follows the next one.
    pub fn follow_next(&mut self) {
        self.followed = (self.followed + 1) % BOTS;
    }

    /// Lets time pass in both games. `witness` is told which one has played a tick.
    pub fn advance(&mut self, seconds: f32, mut witness: impl FnMut(usize, &Game, &[Event])) {
        let (Some(Decision { games, .. }), transport) = (&mut self.decision, &mut self.transport)
        else {
            return;
        };
        let mut log = Log::of_thoughts();
        transport.pace.add(transport.scale(seconds));
        while transport.is_playing && transport.pace.take() {
            for (side, timeline) in games.iter_mut().enumerate().filter(|(_, it)| goes_on(it)) {
                timeline.step(&mut log);
                witness(side, timeline.game(), &log.events);
            }
            if !games.iter().any(goes_on) {
                transport.pause();
            }
        }
    }
}
