//! A roster's odds for a screen: exact if that is quick, and otherwise sampled a little each frame.

use popwizz_gal::Job;
use popwizz_tournament::{EndlessFight, OddsError, Patience, Roster, Tournament, exact_odds};

/// The tournaments that an estimate rests on in the end.
const RUNS: u32 = 10_000;
/// The blows played at each step: a few milliseconds.
const BLOWS: u32 = 100_000;

/// Each fighter's chance of winning.
#[derive(Debug)]
pub struct Odds {
    roster: Roster,
    /// The exact chances, or each fighter's wins so far.
    shares: Result<Vec<f64>, EndlessFight>,
    /// The tournaments played, and the one under way.
    sample: Option<(u32, Tournament)>,
}

impl Odds {
    /// The exact odds, or an estimate that has yet to start.
    pub fn new(roster: Roster) -> Self {
        let (shares, sample) = match exact_odds(&roster, Patience::Brief) {
            Ok(exact) => (Ok(exact), None),
            Err(OddsError::Endless(fight)) => (Err(fight), None),
            Err(_) => {
                (Ok(vec![0.0; roster.fighters().len()]), Some((0, Tournament::new(&roster, 0))))
            }
        };
        Self { roster, shares, sample }
    }

    /// The tournaments that the odds are estimated from, or `None` if they are exact.
    pub fn runs(&self) -> Option<u32> {
        self.sample.as_ref().map(|&(runs, _)| runs)
    }

    /// Each fighter and its chance, the favourite first; or the fight that would never end.
    pub fn ranking(&self) -> Result<Vec<(usize, f64)>, &EndlessFight> {
        let total = f64::from(self.runs().unwrap_or(1).max(1));
        let mut ranking: Vec<_> =
            self.shares.as_ref()?.iter().map(|share| share / total).enumerate().collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(ranking)
    }
}

impl Job for Odds {
    /// Samples a little more.
    fn advance(&mut self) -> bool {
        let (Some((runs, tournament)), Ok(wins)) = (&mut self.sample, &mut self.shares) else {
            return false;
        };
        for _ in 0..BLOWS {
            if *runs == RUNS {
                return false;
            } else if let Some(winner) = tournament.winner() {
                (wins[winner], *runs) = (wins[winner] + 1.0, *runs + 1);
                *tournament = Tournament::new(&self.roster, (*runs).into());
            } else if let Err(fight) = tournament.next_blow() {
                self.shares = Err(fight);
                break;
            }
        }
        true
    }
}
