//! Random changes to an automaton: to a transition, to a state's list, and to its states.

use popwizz_gal::tree::{Actions, Aim, Block, Condition, State, Transition, Tree};

use crate::dice::Dice;
use crate::shape::{
    Spot, aim_of, conjunction, each_call, merge_states, not, spots, states, tests, turn,
};
use crate::words::Words;

pub struct Mutator<'a> {
    pub words: &'a Words,
    pub dice: &'a mut Dice,
    /// Transitions that have done well elsewhere.
    pub gifts: &'a [Transition],
    pub may_add_state: bool,
}

type Change<'a> = fn(&mut Mutator<'a>, &mut Tree, Spot);

impl<'a> Mutator<'a> {
    /// Makes one change, and sometimes more, since some pay only together.
    pub fn mutate(&mut self, tree: &mut Tree) {
        let growth = if self.may_add_state { 5 } else { 0 };
        let changes: [(usize, Change<'a>); 10] = [
            (20, Self::insert_new),
            (22, Self::insert_special_case),
            (if self.gifts.is_empty() { 0 } else { 8 }, Self::insert_gift),
            (28, Self::alter),
            (5, Self::remove),
            (6, Self::reorder),
            (if tree.blocks.len() > 1 { 6 } else { 0 }, Self::retarget),
            (growth, Self::split_state),
            (growth, Self::add_errand),
            (usize::from(tree.blocks.len() > 1), Self::merge_states),
        ];
        loop {
            match self.dice.among(&spots(tree)) {
                Some(spot) => self.dice.weighted(&changes)(self, tree, spot),
                None => self.insert_new(tree, (0, 0)),
            }
            if !self.dice.chance(20) {
                return;
            }
        }
    }

    fn new_transition(&mut self, target: State) -> Transition {
        let aim = Words::aim(self.dice);
        let count = self.dice.weighted(&[(1, 0), (5, 1), (5, 2), (1, 3)]);
        let condition = conjunction((0..count).map(|_| self.words.test(aim, self.dice)));
        let mut new = Transition::new(condition, Some(self.words.act(aim, self.dice)), target);
        self.words.guard(&mut new);
        new
    }

    fn any_state(&mut self, tree: &Tree) -> State {
        self.dice.among(&states(tree)).unwrap_or(State::Any)
    }

    /// Mostly the block's own state.
    fn target(&mut self, tree: &Tree, block: usize) -> State {
        match &tree.blocks[block].state {
            own @ State::Named(_) if self.dice.chance(70) => own.clone(),
            _ => self.any_state(tree),
        }
    }

    /// Puts these in the place of a transition and, half the time, of its twins in other states,
    /// which would otherwise each have to find the same gain.
    fn rewrite(&mut self, tree: &mut Tree, (block, row): Spot, new: &[Transition]) {
        let (old, everywhere) = (tree.blocks[block].transitions[row].clone(), self.dice.chance(50));
        let home = tree.blocks[block].state.clone();
        for (index, other) in tree.blocks.iter_mut().enumerate() {
            let is_twin =
                |it: &Transition| it.condition == old.condition && it.actions == old.actions;
            let twin = other.transitions.iter().position(is_twin).filter(|_| everywhere);
            let Some(row) = (index == block).then_some(row).or(twin) else { continue };
            let target = other.transitions[row].target.clone();
            let adapted = new.iter().cloned().map(|mut new| {
                if new.target == old.target {
                    new.target = target.clone();
                } else if new.target == home && other.state != State::Any {
                    new.target = other.state.clone();
                }
                new
            });
            other.transitions.splice(row..=row, adapted.collect::<Vec<_>>());
        }
    }

    fn insert(&mut self, tree: &mut Tree, block: usize, new: Transition) {
        let list = &mut tree.blocks[block].transitions;
        let row = self.dice.below(list.len() + 1);
        match list.get(row).cloned() {
            Some(next) => self.rewrite(tree, (block, row), &[new, next]),
            None => list.push(new),
        }
    }

    fn insert_new(&mut self, tree: &mut Tree, (block, _): Spot) {
        let target = self.target(tree, block);
        let new = self.new_transition(target);
        self.insert(tree, block, new);
    }

    fn insert_gift(&mut self, tree: &mut Tree, (block, _): Spot) {
        let Some(mut gift) = self.dice.among(self.gifts) else { return };
        gift.target = self.target(tree, block);
        self.insert(tree, block, gift);
    }

    /// A narrower copy goes first. With `d`, that is a preference among the ways that fit.
    fn insert_special_case(&mut self, tree: &mut Tree, spot @ (block, row): Spot) {
        let old = tree.blocks[block].transitions[row].clone();
        let mut new = old.clone();
        if aim_of(&old) == Aim::Variable && self.dice.chance(30) {
            let aim = Words::aim(self.dice);
            turn(&mut new, |old| if old == Aim::Variable { aim } else { old });
        }
        if new == old || self.dice.chance(60) {
            self.add_test(&mut new);
        }
        match self.dice.below(10) {
            0..3 => self.change_action(&mut new),
            3 => new.target = self.any_state(tree),
            _ if aim_of(&old) == Aim::Variable => {}
            _ => self.change_action(&mut new),
        }
        self.words.guard(&mut new);
        self.rewrite(tree, spot, &[new, old]);
    }

    fn alter(&mut self, tree: &mut Tree, spot @ (block, row): Spot) {
        let mut new = tree.blocks[block].transitions[row].clone();
        let mut all = tests(&new.condition);
        match self.dice.below(100) {
            0..50 if !all.is_empty() => {
                let mut test = all.remove(self.dice.below(all.len()));
                if self.dice.chance(70) {
                    self.change_test(&mut test, aim_of(&new));
                    all.push(test);
                }
                new.condition = conjunction(all);
            }
            0..80 => self.add_test(&mut new),
            80..85 => {
                let (old, aim) = (aim_of(&new), Words::aim(self.dice));
                turn(&mut new, |it| if it == old { aim } else { it });
            }
            _ => self.change_action(&mut new),
        }
        self.words.guard(&mut new);
        self.rewrite(tree, spot, &[new]);
    }

    fn add_test(&mut self, transition: &mut Transition) {
        let test = self.words.test(aim_of(transition), self.dice);
        transition.condition = conjunction(tests(&transition.condition).into_iter().chain([test]));
    }

    fn change_test(&mut self, test: &mut Condition, aim: Aim) {
        let (range, gaze) = (self.words.range(self.dice), Words::gaze(aim, self.dice));
        let (roll, is_unlimited) = (self.dice.below(100), self.dice.chance(20));
        match roll {
            0..25 => *test = self.words.test(aim, self.dice),
            25..30 => *test = not(test.clone()),
            _ => each_call(test, &mut |call| match call {
                Condition::Cell(old, ..) | Condition::Closest(old, ..) if roll < 45 => *old = gaze,
                &mut Condition::Cell(aim, category, _) if roll < 55 => {
                    *call = Condition::Closest(aim, category, Some(range));
                }
                &mut Condition::Closest(aim, category, _) if roll < 55 => {
                    *call = Condition::Cell(aim, category, range);
                }
                Condition::Cell(.., old) => *old = range,
                Condition::Closest(.., old) => *old = (!is_unlimited).then_some(range),
                _ => {}
            }),
        }
    }

    fn change_action(&mut self, transition: &mut Transition) {
        let (aim, other) = (aim_of(transition), Words::aim(self.dice));
        let roll = self.dice.below(100);
        let act = self.words.act(if roll < 30 { aim } else { other }, self.dice);
        transition.actions = Some(match (transition.actions.take(), roll) {
            (Some(Actions::Sequence(mut steps)), 55..) if steps.len() > 2 || roll < 75 => {
                steps.remove(0)
            }
            (Some(Actions::Sequence(steps)), 55..) => {
                Actions::Sequence([steps, vec![act]].concat())
            }
            (Some(Actions::Choice(options)), 55..) => {
                options[self.dice.below(options.len())].1.clone()
            }
            (Some(old), 55..88) => Actions::Sequence(vec![old, act]),
            (Some(old), 88..) => Actions::Choice(vec![(None, old), (None, act)]),
            _ => act,
        });
    }

    fn remove(&mut self, tree: &mut Tree, spot: Spot) {
        self.rewrite(tree, spot, &[]);
    }

    fn reorder(&mut self, tree: &mut Tree, (block, row): Spot) {
        let list = &mut tree.blocks[block].transitions;
        let moved = list.remove(row);
        list.insert(self.dice.below(list.len() + 1), moved);
    }

    fn retarget(&mut self, tree: &mut Tree, (block, row): Spot) {
        tree.blocks[block].transitions[row].target = self.any_state(tree);
    }

    /// Adds a block, and gives its state.
    fn add_state(tree: &mut Tree, transitions: Vec<Transition>) -> State {
        let (known, mut names) =
            (states(tree), (1..).map(|number| State::named(format!("New{number}"))));
        let state = names.find(|state| !known.contains(state)).expect("numbers go on");
        tree.blocks.push(Block::new(state.clone(), transitions));
        state
    }

    /// The transition leads to a copy of its target, which remembers so, and acts otherwise for it.
    fn split_state(&mut self, tree: &mut Tree, (block, row): Spot) {
        let old = tree.blocks[block].transitions[row].target.clone();
        let Some(model) =
            tree.blocks.iter().find(|it| it.state == old && !it.transitions.is_empty())
        else {
            return;
        };
        let (copy, index) = (model.transitions.clone(), tree.blocks.len());
        let state = Self::add_state(tree, copy);
        tree.blocks[block].transitions[row].target = state.clone();
        let loyalty = self.dice.weighted(&[(1, 0), (2, 50), (1, 85)]);
        for (place, transition) in tree.blocks[index].transitions.iter_mut().enumerate() {
            if transition.target == old && (place == row || self.dice.chance(loyalty)) {
                transition.target = state.clone();
            }
        }
        // Alone in a tree, the change cannot reach the twins in the old state.
        let mut alone = Tree::new("", state, tree.blocks.split_off(index));
        let spot = (0, self.dice.below(alone.blocks[0].transitions.len()));
        let changes: [(usize, Change<'a>); 4] = [
            (3, Self::insert_new),
            (3, Self::insert_special_case),
            (2, Self::alter),
            (2, Self::remove),
        ];
        self.dice.weighted(&changes)(self, &mut alone, spot);
        tree.blocks.append(&mut alone.blocks);
    }

    /// The transition leads to a small state, which does one thing while it can and then goes back.
    fn add_errand(&mut self, tree: &mut Tree, (block, row): Spot) {
        let mut entry = tree.blocks[block].transitions[row].clone();
        let back = Transition::new(Condition::True, None, entry.target.clone());
        let mut errand = match self.dice.among(self.gifts).filter(|_| self.dice.chance(30)) {
            Some(gift) => gift,
            None => self.new_transition(State::Any),
        };
        let state = Self::add_state(tree, Vec::new());
        errand.target = if self.dice.chance(50) { state.clone() } else { back.target.clone() };
        tree.blocks.last_mut().expect("it was just added").transitions = vec![errand, back];
        entry.target = state;
        if self.dice.chance(40) {
            self.add_test(&mut entry);
            tree.blocks[block].transitions.insert(row, entry);
        } else {
            tree.blocks[block].transitions[row] = entry;
        }
    }

    fn merge_states(&mut self, tree: &mut Tree, (block, _): Spot) {
        let (gone, heir) = (tree.blocks[block].state.clone(), self.any_state(tree));
        if gone != heir && gone != State::Any {
            merge_states(tree, &gone, &heir);
        }
    }
}

/// `ours` with the change that leads from `base` to `theirs`: two siblings' gains in one child.
pub fn combine(base: &Tree, ours: &Tree, theirs: &Tree) -> Tree {
    let mut child = ours.clone();
    for block in &theirs.blocks {
        let Some(own) = child.blocks.iter_mut().find(|own| own.state == block.state) else {
            child.blocks.push(block.clone());
            continue;
        };
        let Some(old) = base.blocks.iter().find(|old| old.state == block.state) else { continue };
        let mut row = 0;
        for transition in &block.transitions {
            match own.transitions.iter().position(|known| known == transition) {
                Some(known) => row = known + 1,
                None if old.transitions.contains(transition) => {}
                None => {
                    own.transitions.insert(row, transition.clone());
                    row += 1;
                }
            }
        }
        own.transitions
            .retain(|it| block.transitions.contains(it) || !old.transitions.contains(it));
    }
    child
}
