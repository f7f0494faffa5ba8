//! A plain twin of `equiv`, for automata that ask little: it runs the interpreter on every answer
//! and every draw, and refines classes in the textbook way.

use std::collections::{BTreeMap, BTreeSet};

use popwizz_gal::{
    Automaton, Category, Cursor, Decision, Direction, Heading, Headings, World, compile,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};

/// All that such an automaton can be told.
#[derive(Clone, Copy, Debug)]
pub struct Answers {
    pub facing: Heading,
    /// In base 3, for each heading, how far the first void is.
    voids: u32,
    power: bool,
}

pub fn all_answers() -> impl Iterator<Item = Answers> {
    (0..81 * 8).map(|n| Answers {
        facing: Heading::ALL[n as usize % 4],
        voids: n / 8,
        power: n & 4 > 0,
    })
}

/// Follows a list of draws, and adds a 0 to it whenever it runs out.
pub struct Scripted {
    answers: Answers,
    draws: Vec<(u32, u32)>,
    drawn: usize,
}

impl From<Answers> for Scripted {
    fn from(answers: Answers) -> Self {
        Self { answers, draws: Vec::new(), drawn: 0 }
    }
}

impl World for Scripted {
    fn facing(&self) -> Heading {
        self.answers.facing
    }

    fn cell(&mut self, direction: Direction, _: Category, range: u32) -> bool {
        let Direction::Towards(heading) = direction else { unreachable!() };
        self.answers.voids / 3u32.pow(heading as u32) % 3 < range
    }

    fn closest(&mut self, _: Category, _: Option<u32>) -> Headings {
        unreachable!()
    }

    fn got_power(&mut self) -> bool {
        self.answers.power
    }

    fn draw(&mut self, below: u32) -> u32 {
        self.draws.extend((self.drawn == self.draws.len()).then_some((0, below)));
        self.drawn += 1;
        self.draws[self.drawn - 1].0
    }
}

/// A sequence is what it does when the actor keeps facing north, and when it keeps facing east.
type Sequence = [Vec<String>; 2];
/// The chance of each sequence and next state. Chances are whole numbers of this unit.
type Row = BTreeMap<(Sequence, usize), u64>;
const CERTAIN: u64 = 60u64.pow(8);

fn row(automaton: &Automaton, start: Cursor, answers: Answers, first: usize) -> Row {
    let (mut row, mut draws) = (Row::new(), Vec::new());
    loop {
        let mut next = 0;
        let sequence = [Heading::North, Heading::East].map(|later| {
            let (mut cursor, mut acts) = (start, Vec::new());
            let mut world = Scripted { answers, draws: std::mem::take(&mut draws), drawn: 0 };
            while acts.is_empty() || cursor.in_sequence() {
                let decision = automaton.decide(&mut cursor, &mut world);
                acts.push(format!(
                    "{:?}",
                    if decision == Decision::Stuck { Decision::Pass } else { decision }
                ));
                world.answers.facing = later;
            }
            (draws, next) = (world.draws, cursor.state().map_or(0, |state| first + state.index()));
            acts
        });
        let chance = draws.iter().fold(CERTAIN, |chance, draw| chance / u64::from(draw.1));
        *row.entry((sequence, next)).or_default() += chance;
        while draws.pop_if(|(drawn, below)| *drawn + 1 == *below).is_some() {}
        let Some(last) = draws.last_mut() else { return row };
        last.0 += 1;
    }
}

/// State 0 is the end, and each automaton's states follow.
pub struct Table {
    rows: Vec<Vec<Row>>,
    pub initials: Vec<usize>,
}

impl Table {
    pub fn new(sources: &[&str]) -> Self {
        let ended = Row::from([((Sequence::default(), 0), CERTAIN)]);
        let mut table = Self {
            rows: vec![all_answers().map(|_| ended.clone()).collect()],
            initials: Vec::new(),
        };
        for source in sources {
            let (automaton, first) = (&compile(source).unwrap()[0], table.rows.len());
            table.initials.push(automaton.start().state().map_or(0, |state| first + state.index()));
            for state in automaton.states() {
                let start = automaton.cursor_at(&state.name).unwrap();
                table.rows.push(all_answers().map(|it| row(automaton, start, it, first)).collect());
            }
        }
        table
    }

    pub fn classes(&self) -> Vec<usize> {
        let mut classes = vec![0; self.rows.len()];
        for _ in 0..self.rows.len() {
            let lift = |row| {
                let mut lifted = BTreeMap::<_, u64>::new();
                for ((sequence, next), chance) in row as &Row {
                    *lifted.entry((sequence, classes[*next])).or_default() += chance;
                }
                lifted
            };
            let lifted =
                Vec::from_iter(self.rows.iter().map(|rows| Vec::from_iter(rows.iter().map(lift))));
            classes =
                lifted.iter().map(|own| lifted.iter().position(|it| it == own).unwrap()).collect();
        }
        classes
    }

    /// The classes that the first automaton reaches, without the end's.
    pub fn reached_classes(&self) -> usize {
        let mut reached = BTreeSet::from([self.initials[0]]);
        for _ in 0..self.rows.len() {
            let rows = reached.iter().flat_map(|&state| &self.rows[state]);
            reached.extend(Vec::from_iter(rows.flat_map(|row| row.keys()).map(|key| key.1)));
        }
        let classes = self.classes();
        BTreeSet::from_iter(reached.iter().filter(|&&it| it != 0).map(|&it| classes[it])).len()
    }

    /// For two automata with no chance, the fewest decisions that tell them apart.
    pub fn shortest_story(&self) -> Option<usize> {
        let mut pairs = BTreeSet::from([(self.initials[0], self.initials[1])]);
        for length in 1..=self.rows.len() {
            let rows = pairs.iter().flat_map(|&(a, b)| self.rows[a].iter().zip(&self.rows[b]));
            let steps =
                Vec::from_iter(rows.map(|(a, b)| [a, b].map(|row| row.keys().next().unwrap())));
            if steps.iter().any(|[a, b]| a.0 != b.0) {
                return Some(length);
            }
            pairs = steps.iter().map(|[a, b]| (a.1, b.1)).collect();
        }
        None
    }
}

const CONDITIONS: &[&str] = &[
    "True",
    "True",
    "GotPower",
    "!GotPower",
    "Cell(F, V)",
    "!Cell(F, V)",
    "Cell(F, V, 2)",
    "Cell(d, V)",
    "Cell(_, V)",
    "Cell(N, V) & MyDir(N)",
    "Cell(L, V) / GotPower",
    "Cell(d, V, 2) & !Cell(opposite(d), V)",
];
/// Mostly one action, so that states are often alike and differences lie deep.
const PLAIN: &[&str] = &[
    "",
    "Move",
    "Move",
    "Move",
    "Move",
    "Move",
    "Move",
    "Move",
    "Move",
    "Move(d)",
    "Move(N)",
    "Move ; Move",
    "Move ; Move(d)",
];
const RANDOM: &[&str] = &[
    "Move",
    "Move",
    "Move",
    "Move",
    "Move / Move",
    "Move / Pop",
    "50% Pop / Move",
    "50% Move",
    "0% Pop",
    "Move ; (Pop / Move)",
    "Move ; Move / Move ; Pop",
    "Move ; 50% Pop",
];

/// Two automata, the second with one transition changed or with another initial state.
pub fn pairs(has_chance: bool) -> impl Strategy<Value = [String; 2]> {
    let (actions, targets) = if has_chance { (RANDOM, 8) } else { (PLAIN, 7) };
    let targets = &["A", "B", "C", "D", "E", "B", "", "_"][..targets];
    let rule = || (select(CONDITIONS), select(actions), select(targets));
    let last = option::weighted(0.8, select(targets));
    let blocks = collection::vec((collection::vec(rule(), 0..3), last), 4..7);
    let change = (option::of((0..8usize, rule())), select(&["A", "A", "B", "C", "_"][..]));
    (blocks, change).prop_map(|(blocks, (change, initial))| {
        [(None, "A"), (change, if change.is_some() { "A" } else { initial })].map(
            |(change, initial)| {
                let (mut text, mut number) = (format!("Bot({initial}){{\n"), 0);
                for ((rules, last), name) in blocks.iter().zip(["A", "B", "C", "D", "E", "_"]) {
                    text += &format!("* ({name}): // block {name}\n");
                    for rule in rules.iter().copied().chain(last.map(|to| ("True", "Move", to))) {
                        let (condition, actions, to) =
                            change.filter(|it| it.0 == number).map_or(rule, |it| it.1);
                        text += &format!("| {condition} ? {actions} :({to})\n");
                        number += 1;
                    }
                }
                text + "}"
            },
        )
    })
}
