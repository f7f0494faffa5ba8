//! Random automata, and two references for them that share no code with the crate: a text that
//! leans on precedence, and a slow interpreter that walks the tree.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use popwizz_gal::Heading::{East, North, South, West};
use popwizz_gal::tree::{Actions, Aim, Block, Condition, State, Transition, Tree};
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

/// `d` comes thrice, to be drawn more often.
const AIMS: &[(Aim, &str)] = &[
    (Aim::Variable, "d"),
    (Aim::Variable, "d"),
    (Aim::Variable, "d"),
    (Aim::OppositeVariable, "opposite(d)"),
    (Aim::Forward, "F"),
    (Aim::Back, "Back"),
    (Aim::Left, "L"),
    (Aim::Right, "90°"),
    (Aim::North, "N"),
    (Aim::East, "E"),
    (Aim::South, "S"),
    (Aim::West, "W"),
    (Aim::NorthEast, "NE"),
    (Aim::SouthWest, "SW"),
    (Aim::Here, "H"),
];

fn spelling(aim: Aim) -> &'static str {
    AIMS.iter().find(|known| known.0 == aim).unwrap().1
}

fn direction(aim: Aim, facing: Heading, d: Heading) -> Direction {
    Direction::Towards(match aim {
        Aim::Variable => d,
        Aim::OppositeVariable => d.opposite(),
        Aim::Forward => facing,
        Aim::Back => facing.opposite(),
        Aim::Left => facing.left(),
        Aim::Right => facing.right(),
        Aim::North => North,
        Aim::East => East,
        Aim::South => South,
        Aim::West => West,
        Aim::NorthEast => return Direction::Diagonal(North, East),
        Aim::SouthWest => return Direction::Diagonal(South, West),
        _ => return Direction::Here,
    })
}

fn state(name: &str) -> State {
    match name {
        "_" => State::Any,
        "" => State::End,
        _ => State::named(name),
    }
}

fn name(state: &State) -> &str {
    match state {
        State::Named(name) => name,
        State::Any => "_",
        _ => "",
    }
}

/// Actors start in `A`.
pub fn models() -> impl Strategy<Value = Tree> {
    // Few at a time, so that tests overlap. The interpreter has shortcuts for most of these.
    let pairs = [
        &[Category::Void, Category::Obstacle],
        &[Category::Void, Category::Adversary],
        &[Category::Gate, Category::Pickable],
        &[Category::Clue, Category::Pickable],
    ];
    proptest::strategy::Union::new(pairs.map(|pair| models_of(pair)))
}

fn models_of(categories: &'static [Category]) -> impl Strategy<Value = Tree> {
    let category = || select(categories);
    let aim = || select(AIMS).prop_map(|(aim, _)| aim);
    let test = prop_oneof![
        1 => Just(Condition::True),
        1 => Just(Condition::GotPower),
        1 => aim().prop_map(Condition::MyDir),
        4 => (aim(), category(), 1..3u32).prop_map(|(a, c, r)| Condition::Cell(Some(a), c, r)),
        3 => (option::weighted(0.9, aim()), category(), option::of(1..3u32))
            .prop_map(|(a, c, r)| Condition::Closest(a, c, r)),
    ];
    let condition = test.prop_recursive(3, 10, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|operand| Condition::Not(operand.into())),
            collection::vec(inner.clone(), 2..4).prop_map(Condition::And),
            collection::vec(inner, 2..4).prop_map(Condition::Or),
        ]
    });
    let act = (select(Verb::ALL), aim()).prop_map(|(verb, aim)| Actions::Act(verb, aim, None));
    let actions = act.prop_recursive(3, 8, 3, |inner| {
        let percent = option::of(select(&[0, 10, 25, 50, 90, 100][..]));
        prop_oneof![
            collection::vec(inner.clone(), 2..4).prop_map(Actions::Sequence),
            collection::vec((percent, inner), 1..4).prop_map(Actions::Choice),
        ]
    });
    let target = select(&["A", "A", "A", "B", "B", "C", "C", "D", "_", "_", ""][..]);
    let rule = (condition, option::weighted(0.9, actions), target)
        .prop_map(|(c, a, t)| Transition::new(c, a, state(t)));
    let block = (select(&["A", "B", "C", "_"][..]), collection::vec(rule, 0..5));
    collection::vec(block, 1..6).prop_map(|mut blocks| {
        blocks[0].0 = "A";
        let blocks = blocks.into_iter().map(|(name, rules)| Block::new(state(name), rules));
        Tree::new("Bot", state("A"), blocks.collect())
    })
}

fn join<T>(items: &[T], operator: &str, text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(operator)
}

/// With only the parentheses that precedence needs under an operator of that strength.
fn condition_text(condition: &Condition, strength: u8) -> String {
    let joined =
        |operands, operator, own| (own, join(operands, operator, |c| condition_text(c, own)));
    let (own, text) = match *condition {
        Condition::True => (3, "True".into()),
        Condition::GotPower => (3, "Got ( Power )".into()),
        Condition::MyDir(aim) => (3, format!("MyDir ( {} )", spelling(aim))),
        Condition::Cell(Some(aim), c, range) => {
            (3, format!("Cell ( {} , {} , {range} )", spelling(aim), c.name()))
        }
        Condition::Closest(aim, category, within) => {
            let more = [aim.map(|aim| spelling(aim).into()), within.map(|n| n.to_string())];
            let more: String =
                more.iter().flatten().map(|argument| format!(" , {argument}")).collect();
            (3, format!("Closest ( {}{more} )", category.name()))
        }
        Condition::Not(ref operand) => (2, format!("! {}", condition_text(operand, 2))),
        Condition::And(ref operands) => joined(operands, " & ", 1),
        Condition::Or(ref operands) => joined(operands, " / ", 0),
        _ => unreachable!("no model has {condition:?}"),
    };
    if own < strength { format!("( {text} )") } else { text }
}

fn holds(condition: &Condition, d: Heading, world: &mut Noise) -> bool {
    let facing = world.facing();
    match *condition {
        Condition::True => true,
        Condition::GotPower => world.got_power(),
        Condition::MyDir(aim) => direction(aim, facing, d) == Direction::Towards(facing),
        Condition::Cell(Some(Aim::Here), c, _) | Condition::Closest(Some(Aim::Here), c, _) => {
            world.cell(Direction::Here, c, 1)
        }
        Condition::Cell(Some(aim), category, range) => {
            world.cell(direction(aim, facing, d), category, range)
        }
        Condition::Closest(aim, category, within) => {
            let steps = world.closest(category, within);
            match aim.map(|aim| direction(aim, facing, d)) {
                Some(Direction::Towards(heading)) => steps.contains(heading),
                Some(Direction::Diagonal(a, b)) => steps.contains(a) && steps.contains(b),
                _ => !steps.is_empty(),
            }
        }
        Condition::Not(ref operand) => !holds(operand, d, world),
        Condition::And(ref operands) => operands.iter().all(|operand| holds(operand, d, world)),
        Condition::Or(ref operands) => operands.iter().any(|operand| holds(operand, d, world)),
        _ => unreachable!("no model has {condition:?}"),
    }
}

fn actions_text(actions: &Actions) -> String {
    let unless_choice = |actions: &Actions| match actions {
        Actions::Choice(_) => format!("( {} )", actions_text(actions)),
        _ => actions_text(actions),
    };
    match actions {
        Actions::Act(verb, aim, None) => format!("{} ( {} )", verb.name(), spelling(*aim)),
        Actions::Sequence(steps) => join(steps, " ; ", unless_choice),
        Actions::Choice(options) => join(options, " / ", |(percent, actions)| {
            percent.map(|p| format!("{p} % ")).unwrap_or_default() + &unless_choice(actions)
        }),
        _ => unreachable!("no model has {actions:?}"),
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

/// A model's source, with a space wherever white space may go.
pub fn text(model: &Tree) -> String {
    let rule = |Transition { condition, actions, target, .. }: &Transition| {
        let actions = actions.as_ref().map(actions_text).unwrap_or_default();
        format!("| {} ? {actions} : ( {} )", condition_text(condition, 0), name(target))
    };
    let blocks = join(&model.blocks, " ", |block| {
        format!("* ( {} ) : {}", name(&block.state), join(&block.transitions, " ", rule))
    });
    format!(" Bot ( A ) {{ {blocks} }} ")
}

pub struct Walker<'a> {
    model: &'a Tree,
    /// Empty once the actor has ended.
    pub state: &'a str,
    pending: VecDeque<&'a Actions>,
    target: &'a str,
    d: Heading,
}

impl<'a> Walker<'a> {
    pub fn new(model: &'a Tree) -> Self {
        Self { model, state: "A", pending: VecDeque::new(), target: "", d: North }
    }

    pub fn decide(&mut self, world: &mut Noise) -> Decision {
        if self.state.is_empty() {
            return Decision::End;
        }
        let facing = world.facing();
        let starting = self.pending.is_empty();
        if starting {
            let blocks =
                |of| self.model.blocks.iter().filter(move |block| name(&block.state) == of);
            let rules = blocks(self.state).chain(blocks("_")).flat_map(|block| &block.transitions);
            let order = [facing, facing.left(), facing.right(), facing.opposite()];
            let mut tries = rules.flat_map(|rule| order.map(|d| (rule, d)));
            let Some((rule, d)) = tries.find(|(rule, d)| holds(&rule.condition, *d, world)) else {
                return Decision::Stuck;
            };
            (self.target, self.d) = (name(&rule.target), d);
            self.pending.extend(&rule.actions);
        }
        let decision = loop {
            match self.pending.pop_front() {
                None => break Decision::Pass,
                Some(&Actions::Act(verb, aim, _)) => {
                    break Decision::Act(Action::new(verb, direction(aim, facing, self.d)));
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
                Some(other) => unreachable!("no model has {other:?}"),
            }
        };
        if self.pending.is_empty() {
            self.state = if self.target == "_" { self.random_state(world) } else { self.target };
        }
        decision
    }

    fn random_state(&self, world: &mut Noise) -> &'a str {
        let mut names = Vec::new();
        for name in self.model.blocks.iter().map(|block| name(&block.state)) {
            if name != "_" && !names.contains(&name) {
                names.push(name);
            }
        }
        names[if names.len() > 1 { world.draw(names.len() as u32) as usize } else { 0 }]
    }
}
