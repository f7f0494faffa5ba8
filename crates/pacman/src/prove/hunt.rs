//! Looking for a small world in which a claim fails.
//!
//! A world that makes the bot do or see something new is kept, and changed near the cell where it
//! did. So the hunt gets through one condition after another, however unlikely they are together.

use std::hash::BuildHasher;
use std::rc::Rc;

use popwizz_gal::Heading;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::knowledge::HERE;
use super::sketch::{Sketch, bot_sign};
use super::watch::{Games, watch};
use super::{Breach, Claim, Refutation};
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::pos::Pos;
use crate::setup::map::bot_facing;
use crate::setup::script::Script;

/// In conditions tested. A decision counts for 4 more, and a game for [`GAME_COST`].
const BUDGET: i64 = 2_500_000;
const GAME_COST: i64 = 100;
/// What is spent after a first find, on a quicker one; and then at most on making it smaller.
const AFTERTHOUGHT: i64 = 40_000;
const SHRINKING: i64 = 2_000_000;
/// How many decisions with nothing new end a game, as a rule and now and then.
const PATIENCE: [u32; 2] = [12, 250];
/// What a cell is changed to, the likelier signs several times.
const SIGNS: &[u8] = b"    ####uuuuu....GGUBP";

/// A game that showed something new, and where the bot was then.
#[derive(Clone)]
struct Lead {
    sketch: Rc<Sketch>,
    seed: u64,
    cell: Pos,
    /// The last cell that it looked at, which settled its last condition.
    glance: Pos,
}

struct Find {
    sketch: Sketch,
    seed: u64,
    breach: Breach,
}

impl Find {
    /// A bot alone is the easiest to follow, and then a short game.
    fn intricacy(&self) -> (bool, u32, usize) {
        (self.sketch.crowd() > 1, self.breach.tick, self.sketch.0.len())
    }
}

pub(super) struct Hunt {
    games: Games,
    forbids_falls: bool,
    dice: Dice,
    leads: Vec<Lead>,
    seen: FxHashSet<u64>,
    budget: i64,
    best: Option<Find>,
    /// Once the search is over, the smaller worlds still to try, the best last.
    cuts: Option<Vec<Sketch>>,
}

impl Hunt {
    pub fn new(script: &Script, claim: &Claim) -> Self {
        let bare = Rc::new(Sketch([(HERE, 'B'), (Pos::new(-1, 1), 'P')].into()));
        Self {
            games: Games::new(script),
            forbids_falls: *claim == Claim::NeverFalls,
            dice: LevelSeed::new(0, 0).dice(Stream::Hunt),
            leads: vec![Lead { sketch: bare, seed: 0, cell: HERE, glance: HERE }],
            seen: FxHashSet::default(),
            budget: BUDGET,
            best: None,
            cuts: None,
        }
    }

    /// Plays a game or a few. False once it is over.
    pub fn advance(&mut self) -> bool {
        match (&mut self.cuts, &self.best) {
            (None, _) if self.budget > 0 => self.search(),
            (None, Some(best)) => (self.cuts, self.budget) = (Some(cuts(&best.sketch)), SHRINKING),
            (Some(cuts), _) => match cuts.pop().filter(|_| self.budget > 0) {
                Some(cut) => self.shrink(cut),
                None => return false,
            },
            _ => return false,
        }
        true
    }

    pub fn refutation(&self) -> Option<Refutation> {
        let Find { sketch, seed, breach } = self.best.as_ref()?;
        Some(Refutation {
            script: self.games.script.clone(),
            world: sketch.world()?,
            seed: *seed,
            breach: *breach,
        })
    }

    fn search(&mut self) {
        let (sketch, seed) = self.variant();
        let patience = PATIENCE[usize::from(self.dice.below(12) == 0)];
        let Some(breach) = self.play(&sketch, seed, patience) else { return };
        let find = Find { sketch, seed, breach };
        if self.best.as_ref().is_none_or(|best| find.intricacy() < best.intricacy()) {
            self.best = Some(find);
            self.budget = self.budget.min(AFTERTHOUGHT);
        }
    }

    fn shrink(&mut self, sketch: Sketch) {
        // A ghost's dice depend on its cell, which a cut may change.
        let kept = self.best.as_ref().map_or(0, |best| best.seed);
        for seed in [0, 1, 2, kept] {
            if let Some(breach) = self.play(&sketch, seed, PATIENCE[1]) {
                self.cuts = Some(cuts(&sketch));
                self.best = Some(Find { sketch, seed, breach });
                return;
            }
        }
    }

    fn variant(&mut self) -> (Sketch, u64) {
        let (dice, count) = (&mut self.dice, self.leads.len() as u32);
        // The latest leads are the deepest.
        let among = count.min([4, 32, count][dice.below(3) as usize]);
        let Lead { sketch, seed, cell, glance } =
            &self.leads[(count - 1 - dice.below(among)) as usize];
        let (mut sketch, changes) =
            (Sketch::clone(sketch), [1, 1, 1, 2, 2, 3, 6, 20][dice.below(8) as usize]);
        let sign = |dice: &mut Dice| char::from(SIGNS[dice.below(SIGNS.len() as u32) as usize]);
        // A condition with `d` may change only when all four sides do.
        let ring = (dice.below(8) == 0).then(|| sign(dice));
        let mut strokes = Vec::from_iter(
            ring.into_iter().flat_map(|sign| Heading::ALL.map(|side| (cell.next(side), sign))),
        );
        for _ in 0..changes {
            let steps = [1, 1, 1, 1, 2, 2, 3, 5][dice.below(8) as usize];
            let to = (0..steps).fold(*cell, |to, _| to.next(Heading::ALL[dice.below(4) as usize]));
            strokes.push((if dice.below(4) == 0 { *glance } else { to }, sign(dice)));
        }
        for (to, sign) in strokes {
            match (sign, sketch.0.get(&to)) {
                _ if to == HERE => _ = sketch.0.insert(to, any_bot(dice)),
                (sign, Some('P')) if sign != 'P' => {
                    sketch.move_pacman(sketch.corners().1.shifted((1, 1)))
                }
                ('P', _) => sketch.move_pacman(to),
                (' ', _) => _ = sketch.0.remove(&to),
                ('B', _) => _ = sketch.0.insert(to, any_bot(dice)),
                (sign, _) => _ = sketch.0.insert(to, sign),
            }
        }
        (sketch, if dice.below(3) == 0 { dice.below(1000).into() } else { *seed })
    }

    fn play(&mut self, sketch: &Sketch, seed: u64, patience: u32) -> Option<Breach> {
        self.budget -= GAME_COST + i64::from(sketch.area()) / 2;
        let (game, corner) = (self.games.start(&sketch.world()?, seed), sketch.corners().0);
        let crowd = sketch.crowd() as i64;
        let (mut done, mut idle, mut shared) = (FxHashSet::default(), 0, None);
        let is_searching = self.cuts.is_none();
        let latest = self
            .best
            .as_ref()
            .filter(|best| crowd > 1 || best.sketch.crowd() == 1)
            .map_or(u32::MAX, |best| best.breach.tick);
        watch(game, self.forbids_falls, |thought, bot| {
            self.budget -= (4 + thought.tested.len() as i64) * (1 + crowd / 2);
            let answers = thought
                .tested
                .iter()
                .map(|answer| FxBuildHasher.hash_one((thought.before, answer)));
            let deed = FxBuildHasher.hash_one((
                thought.before,
                thought.taken(),
                bot.facing,
                bot.in_hole,
                done.len().min(8),
            ));
            if is_searching && answers.chain([deed]).filter(|&it| self.seen.insert(it)).count() > 0
            {
                let sketch = shared.get_or_insert_with(|| Rc::new(sketch.clone())).clone();
                let glance = thought.looked_at.last().map_or(bot.pos, |glance| glance.0);
                let [cell, glance] = [bot.pos, glance].map(|it| it.shifted((corner.x, corner.y)));
                self.leads.push(Lead { sketch, seed, cell, glance });
            }
            idle = if done.insert((thought.before, thought.taken())) { 0 } else { idle + 1 };
            idle < patience && thought.tick <= latest
        })
    }
}

/// Mostly as it is dropped in a game.
fn any_bot(dice: &mut Dice) -> char {
    bot_sign(Heading::ALL.get(dice.below(6) as usize).copied().unwrap_or(Heading::East))
}

/// The worlds that are one step simpler, the most promising last.
fn cuts(sketch: &Sketch) -> Vec<Sketch> {
    let (low, high) = sketch.corners();
    let with = |change: &dyn Fn(&mut Sketch)| {
        let mut other = sketch.clone();
        change(&mut other);
        other
    };
    let cells = (low.y - 1..=high.y + 1)
        .flat_map(|y| (low.x - 1..=high.x + 1).map(move |x| Pos::new(x, y)));
    let mut free = Vec::from_iter(cells.filter(|cell| !sketch.0.contains_key(cell)));
    free.sort_by_key(|cell| (cell.distance(HERE), cell.x));
    let moves = free.into_iter().take(24).map(|cell| with(&|it| it.move_pacman(cell)));
    let mut cuts = Vec::from_iter(moves.filter(|other| other.area() < sketch.area()).rev());
    cuts.sort_by_key(|other| -other.area());
    for (&cell, &sign) in &sketch.0 {
        let plainer = match sign {
            'U' => Some('u'),
            _ => bot_facing(sign).filter(|_| sign != 'B').map(|_| 'B'),
        };
        cuts.extend(plainer.map(|sign| with(&|it| _ = it.0.insert(cell, sign))));
        // A bot that only walks through PacMan may as well start beyond him.
        let ahead = bot_facing(sign).map(|facing| cell.next(facing));
        let pacman = ahead.filter(|ahead| sketch.0.get(ahead) == Some(&'P'));
        cuts.extend(pacman.map(|ahead| with(&|it| it.0.extend([(cell, 'P'), (ahead, sign)]))));
    }
    if !sketch.0.values().any(|&sign| sign == 'B') {
        cuts.extend(
            std::iter::successors(Some(sketch.turned()), |it| Some(it.turned()))
                .take(3)
                .filter(|it| it.0.values().any(|&sign| sign == 'B')),
        );
    }
    let mut drawn =
        Vec::from_iter(sketch.0.iter().filter(|(_, sign)| **sign != 'P').map(|it| *it.0));
    drawn.sort_by_key(|cell| cell.distance(HERE));
    cuts.extend(drawn.iter().map(|cell| with(&|it| _ = it.0.remove(cell))));
    cuts
}
