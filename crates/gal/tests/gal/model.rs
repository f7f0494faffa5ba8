//! Random automata as plain trees, their text, and a slow interpreter that walks them.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use popwizz_gal::Heading::{East, North, South, West};
use popwizz_gal::{Action, Category, Decision, Direction, Heading, Headings, Verb, World};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};

/// A world whose answers depend on `moment` alone, and whose draws on `dice` alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Noise {
    pub moment: u64,
    pub dice: u64,
}

fn hash(what: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    what.hash(&mut hasher);
    hasher.finish()
}

impl World for Noise {
    fn facing(&self) -> Heading {
        Heading::ALL[hash(self.moment) as usize % 4]
    }

    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool {
        hash((self.moment, direction, category)) % 3 < range.into()
    }

    fn closest(&mut self, category: Category, within: Option<u32>) -> Headings {
        let noise = hash((self.moment, category));
        let near = within.is_none_or(|within| (noise >> 8) % 3 < within.into());
        Headings::from_bits(if near { noise as u8 } else { 0 })
    }

    fn got_power(&mut self) -> bool {
        hash((self.moment, 0)).is_multiple_of(2)
    }

    fn draw(&mut self, below: u32) -> u32 {
        self.dice = hash(self.dice);
        (self.dice % u64::from(below)) as u32
    }
}

const AIMS: &[&str] =
    &["d", "d", "d", "opposite(d)", "F", "Back", "L", "90°", "N", "E", "S", "W", "NE", "SW", "H"];

fn direction(aim: &str, facing: Heading, d: Heading) -> Direction {
    Direction::Towards(match aim {
        "d" => d,
        "opposite(d)" => d.opposite(),
        "F" => facing,
        "Back" => facing.opposite(),
        "L" => facing.left(),
        "90°" => facing.right(),
        "N" => North,
        "E" => East,
        "S" => South,
        "W" => West,
        "NE" => return Direction::Diagonal(North, East),
        "SW" => return Direction::Diagonal(South, West),
        _ => return Direction::Here,
    })
}

#[derive(Clone, Debug)]
pub enum Condition {
    True,
    GotPower,
    MyDir(&'static str),
    Cell(&'static str, Category, u32),
    Closest(Option<&'static str>, Category, Option<u32>),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

#[derive(Clone, Debug)]
pub enum Actions {
    Act(Verb, &'static str),
    Sequence(Vec<Self>),
    Choice(Vec<(Option<u32>, Self)>),
}

#[derive(Clone, Debug)]
pub struct Rule(Condition, Option<Actions>, &'static str);

/// Blocks, by the name of their state. Actors start in `A`.
#[derive(Clone, Debug)]
pub struct Model(Vec<(&'static str, Vec<Rule>)>);

pub fn models() -> impl Strategy<Value = Model> {
    // Few at a time, so that tests overlap. The interpreter has shortcuts for most of these.
    let pairs = [
        &[Category::Void, Category::Obstacle],
        &[Category::Void, Category::Adversary],
        &[Category::Gate, Category::Pickable],
        &[Category::Clue, Category::Pickable],
    ];
    proptest::strategy::Union::new(pairs.map(|pair| models_of(pair)))
}

fn models_of(categories: &'static [Category]) -> impl Strategy<Value = Model> {
    let category = || select(categories);
    let test = prop_oneof![
        1 => Just(Condition::True),
        1 => Just(Condition::GotPower),
        1 => select(AIMS).prop_map(Condition::MyDir),
        4 => (select(AIMS), category(), 1..3u32).prop_map(|(a, c, r)| Condition::Cell(a, c, r)),
        3 => (option::weighted(0.9, select(AIMS)), category(), option::of(1..3u32))
            .prop_map(|(a, c, r)| Condition::Closest(a, c, r)),
    ];
    let condition = test.prop_recursive(3, 10, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|operand| Condition::Not(operand.into())),
            collection::vec(inner.clone(), 2..4).prop_map(Condition::And),
            collection::vec(inner, 2..4).prop_map(Condition::Or),
        ]
    });
    let act = (select(Verb::ALL), select(AIMS)).prop_map(|(verb, aim)| Actions::Act(verb, aim));
    let actions = act.prop_recursive(3, 8, 3, |inner| {
        let percent = option::of(select(&[0, 10, 25, 50, 90, 100][..]));
        prop_oneof![
            collection::vec(inner.clone(), 2..4).prop_map(Actions::Sequence),
            collection::vec((percent, inner), 1..4).prop_map(Actions::Choice),
        ]
    });
    let target = select(&["A", "A", "A", "B", "B", "C", "C", "D", "_", "_", ""][..]);
    let rule =
        (condition, option::weighted(0.9, actions), target).prop_map(|(c, a, t)| Rule(c, a, t));
    let block = (select(&["A", "B", "C", "_"][..]), collection::vec(rule, 0..5));
    collection::vec(block, 1..6).prop_map(|mut blocks| {
        blocks[0].0 = "A";
        Model(blocks)
    })
}

fn join<T>(items: &[T], operator: &str, text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(operator)
}

impl Condition {
    /// With only the parentheses that precedence needs under an operator of that strength.
    fn text(&self, strength: u8) -> String {
        let (own, text) = match self {
            Self::True => (3, "True".into()),
            Self::GotPower => (3, "Got ( Power )".into()),
            Self::MyDir(aim) => (3, format!("MyDir ( {aim} )")),
            Self::Cell(aim, c, range) => (3, format!("Cell ( {aim} , {} , {range} )", c.name())),
            Self::Closest(aim, category, within) => {
                let more = aim.map(String::from).into_iter().chain(within.map(|n| n.to_string()));
                let more: String = more.map(|argument| format!(" , {argument}")).collect();
                (3, format!("Closest ( {}{more} )", category.name()))
            }
            Self::Not(operand) => (2, format!("! {}", operand.text(2))),
            Self::And(operands) => (1, join(operands, " & ", |operand| operand.text(1))),
            Self::Or(operands) => (0, join(operands, " / ", |operand| operand.text(0))),
        };
        if own < strength { format!("( {text} )") } else { text }
    }

    fn holds(&self, d: Heading, world: &mut Noise) -> bool {
        let facing = world.facing();
        match *self {
            Self::True => true,
            Self::GotPower => world.got_power(),
            Self::MyDir(aim) => direction(aim, facing, d) == Direction::Towards(facing),
            Self::Cell("H", c, _) | Self::Closest(Some("H"), c, _) => {
                world.cell(Direction::Here, c, 1)
            }
            Self::Cell(aim, category, range) => {
                world.cell(direction(aim, facing, d), category, range)
            }
            Self::Closest(aim, category, within) => {
                let steps = world.closest(category, within);
                match aim.map(|aim| direction(aim, facing, d)) {
                    Some(Direction::Towards(heading)) => steps.contains(heading),
                    Some(Direction::Diagonal(a, b)) => steps.contains(a) && steps.contains(b),
                    _ => !steps.is_empty(),
                }
            }
            Self::Not(ref operand) => !operand.holds(d, world),
            Self::And(ref operands) => operands.iter().all(|operand| operand.holds(d, world)),
            Self::Or(ref operands) => operands.iter().any(|operand| operand.holds(d, world)),
        }
    }
}

impl Actions {
    fn text(&self) -> String {
        let unless_choice = |actions: &Self| match actions {
            Self::Choice(_) => format!("( {} )", actions.text()),
            _ => actions.text(),
        };
        match self {
            Self::Act(verb, aim) => format!("{} ( {aim} )", verb.name()),
            Self::Sequence(steps) => join(steps, " ; ", unless_choice),
            Self::Choice(options) => join(options, " / ", |(percent, actions)| {
                percent.map(|p| format!("{p} % ")).unwrap_or_default() + &unless_choice(actions)
            }),
        }
    }
}

/// The index drawn among some percentages; one past the end is the gap.
fn pick(percents: Vec<Option<u32>>, world: &mut Noise) -> usize {
    let left = 100u32.saturating_sub(percents.iter().flatten().sum());
    let sharing = percents.iter().filter(|percent| percent.is_none()).count() as u32;
    let mut odds: Vec<_> =
        percents.iter().map(|p| p.map_or(left, |p| p * sharing.max(1))).collect();
    odds.push(if sharing == 0 { left } else { 0 });
    let divisor = (1..=400).rev().find(|n| odds.iter().all(|odds| odds % n == 0)).unwrap();
    let each =
        odds.iter().enumerate().flat_map(|(index, odds)| vec![index; (odds / divisor) as usize]);
    let tickets: Vec<_> = each.collect();
    tickets[if tickets.len() > 1 { world.draw(tickets.len() as u32) as usize } else { 0 }]
}

impl Model {
    /// Its source, with a space wherever white space may go.
    pub fn text(&self) -> String {
        let rule = |Rule(condition, actions, target): &Rule| {
            let actions = actions.as_ref().map(Actions::text).unwrap_or_default();
            format!("| {} ? {actions} : ( {target} )", condition.text(0))
        };
        let blocks = join(&self.0, " ", |(name, rules)| {
            format!("* ( {name} ) : {}", join(rules, " ", rule))
        });
        format!(" Bot ( A ) {{ {blocks} }} ")
    }
}

pub struct Walker<'a> {
    model: &'a Model,
    /// Empty once the actor has ended.
    pub state: &'static str,
    pending: VecDeque<&'a Actions>,
    target: &'static str,
    d: Heading,
}

impl<'a> Walker<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, state: "A", pending: VecDeque::new(), target: "", d: North }
    }

    pub fn decide(&mut self, world: &mut Noise) -> Decision {
        if self.state.is_empty() {
            return Decision::End;
        }
        let facing = world.facing();
        let starting = self.pending.is_empty();
        if starting {
            let blocks = |name| self.model.0.iter().filter(move |block| block.0 == name);
            let rules = blocks(self.state).chain(blocks("_")).flat_map(|block| &block.1);
            let order = [facing, facing.left(), facing.right(), facing.opposite()];
            let mut tries = rules.flat_map(|rule| order.map(|d| (rule, d)));
            let Some((rule, d)) = tries.find(|(rule, d)| rule.0.holds(*d, world)) else {
                return Decision::Stuck;
            };
            (self.target, self.d) = (rule.2, d);
            self.pending.extend(&rule.1);
        }
        let decision = loop {
            match self.pending.pop_front() {
                None => break Decision::Pass,
                Some(Actions::Act(verb, aim)) => {
                    break Decision::Act(Action::new(*verb, direction(aim, facing, self.d)));
                }
                Some(Actions::Sequence(steps)) => {
                    steps.iter().rev().for_each(|step| self.pending.push_front(step));
                }
                Some(Actions::Choice(options)) => {
                    match options.get(pick(options.iter().map(|option| option.0).collect(), world))
                    {
                        Some((_, actions)) => self.pending.push_front(actions),
                        None if starting => {
                            self.pending.clear();
                            return Decision::Pass;
                        }
                        None => break Decision::Pass,
                    }
                }
            }
        };
        if self.pending.is_empty() {
            self.state = if self.target == "_" { self.random_state(world) } else { self.target };
        }
        decision
    }

    fn random_state(&self, world: &mut Noise) -> &'static str {
        let mut names = Vec::new();
        for &(name, _) in &self.model.0 {
            if name != "_" && !names.contains(&name) {
                names.push(name);
            }
        }
        names[if names.len() > 1 { world.draw(names.len() as u32) as usize } else { 0 }]
    }
}
