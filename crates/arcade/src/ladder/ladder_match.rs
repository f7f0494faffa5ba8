//! A challenger against a rival: the verdict of many seeds, then one seed's two games to watch.

use std::cmp::Ordering;

use popwizz_gal::Job;
use popwizz_league::{Estimate, LeagueRole, Matchup};
use popwizz_pacman::{ActorId, Event, Game, builtin};

use super::{Ladder, RUNGS, rivals};
use crate::core::Core;
use crate::core::playback::Playback;
use crate::core::sound::Sound;
use crate::core::trial::{Place, Trial};

/// The games of each side, on the seeds from 0.
pub const MATCH_GAMES: usize = 500;
/// The bots of a league's game.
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
}

/// A challenger against a rival, in a league's usual game.
#[derive(Debug)]
pub struct LadderMatch {
    /// The role.
    pub contest: LeagueRole,
    /// The rival's place on the ladder, from 0.
    pub rung: usize,
    /// Whether the challenger is the user's, so that a win counts.
    pub is_own: bool,
    /// Whether the text on show has errors, so that an earlier one plays.
    pub is_outdated: bool,
    /// The games on show: each side's, or their one duel.
    pub playback: Playback,
    challenger: Trial,
    matchups: [Matchup; 2],
    measures: Vec<[u32; 2]>,
    decision: Option<Decision>,
    followed: u32,
    is_awarded: bool,
}

impl Decision {
    /// `Greater` if the challenger wins, and `Equal` if chance could explain the lead.
    pub fn order(&self) -> Ordering {
        if self.lead.is_noise() { Ordering::Equal } else { self.lead.mean.total_cmp(&0.0) }
    }
}

impl Job for LadderMatch {
    /// Plays one more seed.
    fn advance(&mut self) -> bool {
        if self.decision.is_none() {
            let seed = self.measures.len() as u64;
            self.measures.push(self.matchups.each_ref().map(|matchup| matchup.play(seed)));
            if self.measures.len() == MATCH_GAMES {
                self.decision = Some(self.decide());
                self.show_typical();
            }
        }
        self.decision.is_none()
    }
}

impl LadderMatch {
    /// The chosen challenger against that rival of the ladder on show.
    pub fn new(rung: usize, ladder: &Ladder, core: &mut Core) -> Self {
        core.documents.settle();
        let (contest, rival) = (ladder.contest, &rivals(ladder.contest)[rung]);
        let place = match contest {
            LeagueRole::Team => Place::Against(rival.name().to_owned()),
            _ => Place::Ladder(contest),
        };
        let challenger = Trial { place, ..ladder.challenger(core) };
        let own = challenger.matchup(core).expect("each role of a ladder has a measure");
        let mut other = own.clone().with_entrant(contest.entrant(rival.clone()));
        if contest == LeagueRole::Team {
            other = other.against(own.entrant().clone());
        }
        let document = &core.documents[challenger.document];
        let is_own = match challenger.script(core) {
            Some(script) => builtin::find_or_rival(script.name()).is_none_or(|twin| {
                !contest.entrant(twin).text().lines().eq(own.entrant().text().lines())
            }),
            None => !document.is_builtin() || document.is_altered(),
        };
        let mut matchups = [own, other];
        (matchups[0].name, matchups[1].name) = (challenger.name(core), rival.name().to_owned());
        Self {
            contest,
            rung,
            is_own,
            is_outdated: !document.is_sound(),
            playback: Playback::default(),
            challenger,
            matchups,
            measures: Vec::new(),
            decision: None,
            followed: 0,
            is_awarded: false,
        }
    }

    /// The challenger's name, and the rival's.
    pub fn names(&self) -> [&str; 2] {
        self.matchups.each_ref().map(|matchup| matchup.name.as_str())
    }

    fn decide(&self) -> Decision {
        let gap = |&[own, rival]: &[u32; 2]| i64::from(own) - i64::from(rival);
        let lead = Estimate::of(self.measures.iter().map(gap));
        let mut means =
            [0, 1].map(|side| Estimate::of(self.measures.iter().map(|it| it[side].into())).mean);
        let mut typical = Vec::from_iter(0..MATCH_GAMES);
        typical.sort_by_key(|&seed| gap(&self.measures[seed]).abs_diff(lead.mean.round() as i64));
        if self.contest == LeagueRole::Team {
            // Each has played the other from the west, and the game on show is the challenger's.
            means = [50.0 + lead.mean / 2.0, 50.0 - lead.mean / 2.0];
            typical.sort_by_key(|&seed| (self.measures[seed][0] > 50) != (lead.mean > 0.0));
        }
        Decision { means, lead, typical }
    }

    /// How far the measuring has come, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.measures.len() as f32 / MATCH_GAMES as f32
    }

    /// The verdict, once every seed is played.
    pub fn decision(&self) -> Option<&Decision> {
        self.decision.as_ref()
    }

    /// Whether the verdict is for the challenger.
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
        Trial { seed: self.shown().map_or(0, |(seed, _)| seed), ..self.challenger.clone() }
    }

    fn show_typical(&mut self) {
        let Some((seed, _)) = self.shown() else { return };
        let shown = &self.matchups[..if self.contest == LeagueRole::Team { 1 } else { 2 }];
        self.playback.load(shown.iter().map(|matchup| matchup.record(seed)));
        self.playback.seek(0);
        self.playback.is_playing = true;
    }

    /// Shows the next most typical seed.
    pub fn show_another(&mut self) {
        if let Some(decision) = &mut self.decision {
            decision.typical.rotate_left(1);
            self.show_typical();
        }
    }

    /// Runs or pauses. Games that are over start again.
    pub fn toggle(&mut self) {
        if self.playback.is_at_end() {
            self.playback.seek(0);
        }
        self.playback.is_playing ^= true;
    }

    /// The bot that the view of the bonus world follows.
    pub fn followed(&self) -> ActorId {
        ActorId::bot(self.followed + 1)
    }

    /// Follows the next one.
    pub fn follow_next(&mut self) {
        self.followed = (self.followed + 1) % BOTS;
    }

    /// Keeps a win, and lets time pass in both games. `witness` is told which has played a tick.
    pub fn watch(
        &mut self,
        seconds: f32,
        core: &mut Core,
        witness: impl FnMut(usize, &Game, &[Event]),
    ) {
        if self.is_won() && self.is_own && !std::mem::replace(&mut self.is_awarded, true) {
            let rival = self.names()[1].to_owned();
            core.change_settings(move |settings| _ = settings.beaten.insert(rival.clone()));
            core.sound(Sound::Fanfare);
        }
        self.playback.is_playing &= self.playback.advance(seconds, witness);
    }
}
