//! Sound GAL that says something else than a beginner means.

use super::Checker;
use crate::direction::Aim;
use crate::meaning::{self, Test};
use crate::syntax::fixes::{merged, short_name, with_action};
use crate::syntax::{Argument, Block, NodeId, Rule, Shape, Tree};
use crate::words::Value;
use crate::{Category, Condition, Diagnostic, Fix, Mixup, Problem, Span, Verb};

const D: Value = Value::Aim(Aim::Variable(0));

/// A call with its arguments, as a condition has it.
struct Look<'a> {
    span: Span,
    word: Condition,
    arguments: &'a [Argument],
    is_negated: bool,
}

/// The same, as an action has it.
struct Act<'a> {
    span: Span,
    verb: Verb,
    arguments: &'a [Argument],
}

/// The calls of one transition.
#[derive(Default)]
pub(super) struct Calls<'a> {
    looks: Vec<Look<'a>>,
    acts: Vec<Act<'a>>,
}

/// An argument that was meant as another.
struct Misread {
    call: Span,
    argument: Span,
}

impl<'a> Calls<'a> {
    pub fn read(&mut self, tree: &'a Tree, rule: &Rule) {
        self.looks.clear();
        self.acts.clear();
        for root in [rule.condition].into_iter().chain(rule.actions) {
            self.add(tree, root, false);
        }
    }

    fn add(&mut self, tree: &'a Tree, id: NodeId, is_negated: bool) {
        let span = tree.node(id).span;
        match tree.node(id).shape {
            Shape::Test(word, it) => {
                self.looks.push(Look { span, word, arguments: tree.arguments_of(it), is_negated });
            }
            Shape::Act(verb, it) => {
                self.acts.push(Act { span, verb, arguments: tree.arguments_of(it) });
            }
            Shape::Unknown => {}
            Shape::Not(inner) => self.add(tree, inner, !is_negated),
            Shape::Parentheses(first)
            | Shape::Weighted(_, first)
            | Shape::And(first)
            | Shape::Or(first)
            | Shape::Sequence(first)
            | Shape::Choice(first) => {
                tree.operands(first).for_each(|id| self.add(tree, id, is_negated));
            }
        }
    }

    fn looks_towards_d(&self) -> bool {
        self.looks.iter().any(|look| has_d(look.arguments))
    }

    fn acts_towards_d(&self) -> bool {
        self.acts.iter().any(|act| has_d(act.arguments))
    }
}

fn has_d(arguments: &[Argument]) -> bool {
    arguments.iter().any(|it| matches!(it.value, Value::Aim(Aim::Variable(_)) | Value::TowardsD))
}

/// `D` or `G`, which are *droite* and *gauche* to a French hand.
fn is_initial(argument: &Argument) -> bool {
    matches!(argument.value, Value::Category(Category::Danger | Category::Gate))
        && argument.span.range().len() == 1
}

/// The `D` or `G` that stands for the direction of a call with two categories and no direction.
fn crowded_initial(arguments: &[Argument], is_direction_last: bool) -> Option<Span> {
    let mut words = arguments.iter().filter(|it| !matches!(it.value, Value::Number(_)));
    let (Some(first), Some(second), None) = (words.next(), words.next(), words.next()) else {
        return None;
    };
    let (aim, thing) = if is_direction_last { (second, first) } else { (first, second) };
    match (aim.value, thing.value) {
        (_, Value::Category(_) | Value::ObstacleOrWest) if is_initial(aim) => Some(aim.span),
        (Value::Category(_), _) if is_initial(thing) => Some(thing.span),
        _ => None,
    }
}

impl Look<'_> {
    fn is_sight(&self) -> bool {
        matches!(self.word, Condition::Cell | Condition::Closest)
    }

    fn test(&self) -> Test {
        meaning::test(self.word, self.arguments, |_| {})
    }

    /// Whether other arguments would leave nothing amiss.
    fn would_take(&self, arguments: impl Iterator<Item = Argument>) -> bool {
        let mut fits = true;
        meaning::test(self.word, &Vec::from_iter(arguments), |_| fits = false);
        fits
    }

    fn misread_initial(&self) -> Option<Misread> {
        let argument = match self.arguments {
            all if self.is_sight() => crowded_initial(all, self.word == Condition::Closest)?,
            [only] if self.word == Condition::MyDir && is_initial(only) => only.span,
            _ => return None,
        };
        Some(Misread { call: self.span, argument })
    }

    /// The `0` that stands where the call lacks a category.
    fn misread_zero(&self, tree: &Tree) -> Option<Misread> {
        let zero = self.arguments.iter().find(|it| it.value == Value::Number(0))?.span;
        let is_category =
            |it: &Argument| matches!(it.value, Value::Category(_) | Value::ObstacleOrWest);
        let mended = self.arguments.iter().map(|&it| match it.span == zero {
            true => Argument { value: Value::Category(Category::Obstacle), ..it },
            false => it,
        });
        let is_letter = self.is_sight() && tree.text(zero) == "0";
        (is_letter && !self.arguments.iter().any(is_category) && self.would_take(mended))
            .then_some(Misread { call: self.span, argument: zero })
    }
}

/// Whether a block looks left, so that its `D` is more likely right than `d`.
pub(super) fn looks_left(tree: &Tree, block: &Block) -> bool {
    let mut calls = Calls::default();
    tree.rules_of(block).iter().any(|rule| {
        calls.read(tree, rule);
        calls.looks.iter().any(|look| {
            look.test().aim() == Some(Aim::Relative(3))
                || look.misread_initial().is_some_and(|it| tree.text(it.argument) == "G")
        })
    })
}

impl Checker<'_> {
    /// Reports a transition's slips, in the place of what they led to from `first_report` on.
    pub(super) fn slips(
        &mut self,
        calls: &Calls,
        first_report: usize,
        looks_left: impl FnOnce() -> bool,
    ) {
        let tree = self.tree;
        let zeros = Vec::from_iter(calls.looks.iter().filter_map(|look| look.misread_zero(tree)));
        let (initials, mixup) = self.misread_initials(calls, looks_left);
        if initials.is_empty() && zeros.is_empty() {
            self.unfound_d(calls, first_report);
            return self.forgotten_d(calls);
        }
        let is_d_found = mixup == Mixup::CapitalD
            && calls.looks.iter().any(|look| look.misread_initial().is_some());
        let mut others = self.found.split_off(first_report);
        others.retain(|report| {
            let covers = |all: &[Misread]| {
                let next = all.partition_point(|it| it.call.end <= report.span.start);
                all.get(next).is_some_and(|it| it.call.start <= report.span.start)
            };
            let is_mended = is_d_found && is_unbound_d(report);
            !(is_mended || covers(&zeros) || covers(&initials))
        });
        self.found.extend(others);
        self.mixup(&zeros, Mixup::Zero);
        self.mixup(&initials, mixup);
    }

    fn mixup(&mut self, misread: &[Misread], mixup: Mixup) {
        let Some(first) = misread.first() else { return };
        let tree = self.tree;
        let edit = |it: &Misread| {
            let meant = match (tree.text(it.argument), mixup) {
                ("0", _) => "O",
                ("G" | "g", _) => "L",
                (_, Mixup::CapitalD) => "d",
                _ => "R",
            };
            Fix::new(it.argument, meant)
        };
        let fix = merged(tree.source, &Vec::from_iter(misread.iter().map(edit)));
        let mixup = if edit(first).replacement == "L" { Mixup::Gauche } else { mixup };
        let found = self.diagnostic(first.argument, Problem::Mixup(mixup));
        self.found.push(Diagnostic { fix, ..found });
    }

    /// Each `D` and `G` that is meant as a direction, and what `D` then is.
    fn misread_initials(
        &self,
        calls: &Calls,
        looks_left: impl FnOnce() -> bool,
    ) -> (Vec<Misread>, Mixup) {
        let mut found = Vec::from_iter(calls.looks.iter().filter_map(Look::misread_initial));
        let in_condition = found.len();
        if in_condition == 0 && !calls.acts.iter().any(|it| it.arguments.iter().any(is_initial)) {
            return (found, Mixup::Droite);
        }
        let sound = || calls.looks.iter().filter(|look| look.misread_initial().is_none());
        let gate = Value::Category(Category::Gate);
        let seeks_gate = sound().any(|look| look.arguments.iter().any(|it| it.value == gate));
        let looks_aside = in_condition > 0
            || sound().any(|look| {
                matches!(look.test().aim(), Some(Aim::Variable(_) | Aim::Relative(1 | 3)))
            });
        for act in &calls.acts {
            // `Jump(D)` may well be a leap over the danger in front.
            let is_direction = |only: &Argument| match act.verb {
                Verb::Turn => true,
                _ if only.value == gate && seeks_gate => false,
                Verb::Move => true,
                _ => looks_aside,
            };
            let argument = match act.arguments {
                [only] => (is_initial(only) && is_direction(only)).then_some(only.span),
                all => crowded_initial(all, false),
            };
            found.extend(argument.map(|argument| Misread { call: act.span, argument }));
        }
        let is_d = |it: &Misread| self.tree.text(it.argument) == "D";
        let (looked, acted) = found.split_at(in_condition);
        let is_chase = calls.looks.iter().any(|look| {
            look.word == Condition::Closest && look.misread_initial().is_some_and(|it| is_d(&it))
        });
        let acts_right = calls
            .acts
            .iter()
            .flat_map(|act| act.arguments)
            .any(|it| it.value == Value::Aim(Aim::RIGHT));
        let is_variable = calls.looks_towards_d()
            || looked.iter().any(is_d)
                && (calls.acts_towards_d()
                    || !acts_right && (is_chase || acted.iter().any(is_d)) && !looks_left());
        (found, if is_variable { Mixup::CapitalD } else { Mixup::Droite })
    }

    /// Makes one report of an action's unbound `d`, if a call with no direction could find it.
    fn unfound_d(&mut self, calls: &Calls, first_report: usize) {
        let Some(index) = self.found[first_report..].iter().position(is_unbound_d) else { return };
        let with_d = |look: &&Look| {
            let d = Argument { span: look.span, value: D };
            let is_open = look.is_sight() && !look.is_negated && !look.arguments.is_empty();
            is_open && look.would_take(look.arguments.iter().copied().chain([d]))
        };
        let open = calls.looks.iter().filter(with_d);
        let Some(look) = open.min_by_key(|look| look.word != Condition::Closest) else { return };
        let first = look.arguments[0].span;
        let edit = match look.word {
            Condition::Closest => Fix::new(Span::at(first.end), ", d"),
            _ => Fix::new(Span::at(first.start), "d, "),
        };
        let later = self.found.split_off(first_report + index + 1);
        self.found[first_report + index].fix = self.rewritten(look.span, edit);
        self.found.extend(later.into_iter().filter(|report| !is_unbound_d(report)));
    }

    /// Warns of a first action with no direction, when `d` has found what it is good for.
    fn forgotten_d(&mut self, calls: &Calls) {
        use Category::{Anything, Danger, Jumpable, Obstacle};
        let (Some(role), Some(act)) = (self.role, calls.acts.first()) else { return };
        if !act.arguments.is_empty() || !calls.looks_towards_d() || calls.acts_towards_d() {
            return;
        }
        let is_for = |category| match act.verb {
            Verb::Move | Verb::Turn => !matches!(category, Obstacle | Danger | Jumpable | Anything),
            Verb::Wizz => category == Obstacle,
            Verb::Jump | Verb::Hit | Verb::Pick | Verb::Pop | Verb::Throw => true,
            _ => false,
        };
        let mut is_found = false;
        for look in &calls.looks {
            match look.test() {
                // The condition has thought of the way ahead.
                Test::MyDir(Aim::Variable(_)) => return,
                test if test.aim() == Some(Aim::FORWARD) && !look.is_negated => return,
                Test::Cell(Some(Aim::Variable(0)), category, _)
                | Test::Closest(Some(Aim::Variable(0)), category, _) => {
                    is_found |= !look.is_negated && is_for(category);
                }
                _ => {}
            }
        }
        if is_found && role.uses_verb(act.verb) {
            let edit = match self.tree.text(act.span).ends_with(')') {
                true => Fix::new(Span::at(act.span.end - 1), "d"),
                false => Fix::new(Span::at(act.span.end), "(d)"),
            };
            let found = self.diagnostic(act.span, Problem::ForgottenDirection);
            self.found.push(Diagnostic { fix: self.rewritten(act.span, edit), ..found });
        }
    }

    /// The edit as a replacement of the whole call, which a hint can quote.
    fn rewritten(&self, call: Span, edit: Fix) -> Option<Fix> {
        let [start, end] = [call.start, call.end].map(|at| Fix::new(Span::at(at), ""));
        merged(self.tree.source, &[start, edit, end])
    }

    /// The report on a target that has no block, if it is the name of an action.
    pub(super) fn action_as_target(&self, block: &Block, rule: &Rule) -> Option<Diagnostic> {
        let (tree, target) = (self.tree, rule.target.span);
        Verb::spelt(tree.text(target))?;
        let fix = || {
            let own = short_name(tree.source, block.state?)?;
            let condition = tree.node(rule.condition).span;
            let actions = rule.actions.map(|id| tree.node(id).span);
            let acts = with_action(tree.source, condition, actions, tree.text(target))?;
            merged(tree.source, &[acts, Fix::new(target, own)])
        };
        Some(Diagnostic { fix: fix(), ..self.diagnostic(target, Problem::ActionAsState) })
    }
}

fn is_unbound_d(report: &Diagnostic) -> bool {
    report.problem == Problem::UnboundVariable && !matches!(&*report.subject, "e" | "c")
}
