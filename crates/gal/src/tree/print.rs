//! From a tree to its source.

use std::fmt;

use super::{Actions, Aim, Condition, State, Tree};
use crate::format::one_line;
use crate::meaning::{Deed, Test};
use crate::{Key, Limit, MAX_NESTING, Place, Problem, Verb, Word, format, is_name, vocabulary};

/// Why a tree has no source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PrintError {
    /// The automaton or a state has this for a name, which [`is_name`] refuses.
    Name(String),
    /// GAL has no such key.
    Key(Key),
    /// The automaton has no block.
    NoBlock,
    /// A sequence or a choice is empty.
    NoAction,
    /// Its source would not be read, being past a [`Limit`].
    Unreadable(Problem),
}

impl fmt::Display for PrintError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "{name:?} is not a name"),
            Self::Key(key) => write!(f, "{key:?} is not a key"),
            Self::NoBlock => f.write_str("the automaton has no block"),
            Self::NoAction => f.write_str("a sequence or a choice is empty"),
            Self::Unreadable(problem) => write!(f, "the source would not be read: {problem:?}"),
        }
    }
}

impl std::error::Error for PrintError {}

type Printed<T = ()> = Result<T, PrintError>;

impl Tree {
    /// Its source, as [`format()`] lays it out, with the parentheses that make the course's parser
    /// read it alike. It compiles to this one automaton; [`check()`](crate::check()) may still warn,
    /// say of a target with no block.
    ///
    /// # Errors
    /// The first thing in it that GAL cannot say.
    pub fn print(&self) -> Result<String, PrintError> {
        if self.blocks.is_empty() {
            return Err(PrintError::NoBlock);
        }
        let mut printer = Printer::default();
        if !self.comment.is_empty() {
            for line in self.comment.lines().flat_map(|line| line.split('\r')) {
                printer.text.extend(["// ", line, "\n"]);
            }
        }
        // Only between a state's parentheses does `_` mean something else.
        printer.text += if self.name == "_" { "_" } else { name(&self.name)? };
        printer.text.extend(["(", state(&self.initial)?, "){"]);
        for block in &self.blocks {
            printer.text.extend(["*(", state(&block.state)?, "):"]);
            for transition in &block.transitions {
                printer.text += "|";
                printer.condition(&transition.condition)?;
                printer.text += "?";
                if let Some(actions) = &transition.actions {
                    printer.actions(actions)?;
                }
                printer.text.extend([":(", state(&transition.target)?, ")"]);
            }
        }
        printer.text += "}";
        format(&printer.text).map_err(|errors| PrintError::Unreadable(errors[0].problem))
    }
}

/// A call of a condition, on its own.
pub(crate) fn spell_test(test: Test) -> String {
    spell_condition(&super::read::call(test)).expect("it was read from a source")
}

pub(crate) fn spell_condition(condition: &Condition) -> Printed<String> {
    let mut printer = Printer::default();
    printer.condition(condition).map(|()| one_line(&printer.text))
}

pub(crate) fn spell_actions(actions: &Actions) -> Printed<String> {
    let mut printer = Printer::default();
    printer.actions(actions).map(|()| one_line(&printer.text))
}

/// An action, on its own.
pub(crate) fn spell_deed(Deed { verb, aim, category }: Deed) -> String {
    let mut printer = Printer::default();
    printer.call(verb.name(), &[Some(Aim::of(aim).spelling()), category.map(|it| it.name())]);
    one_line(&printer.text)
}

fn name(name: &str) -> Printed<&str> {
    if is_name(name) { Ok(name) } else { Err(PrintError::Name(name.to_owned())) }
}

fn state(state: &State) -> Printed<&str> {
    match state {
        State::Named(text) => name(text),
        State::Any => Ok("_"),
        State::End => Ok(""),
    }
}

impl Key {
    /// How it is written, if GAL has it.
    pub fn spelling(self) -> Option<String> {
        match self {
            Key::Letter(letter @ 'a'..='z') => Some(letter.to_string()),
            Key::Digit(digit @ 0..=9) => Some(digit.to_string()),
            _ => {
                let named = vocabulary(Place::Key).into_iter().find(|it| it.1 == Word::Key(self));
                named.map(|(spelling, _)| spelling.to_owned())
            }
        }
    }
}

/// What a condition comes to without the groups of one operand that pruning leaves.
fn bare_condition(mut condition: &Condition) -> &Condition {
    while let Condition::And(operands) | Condition::Or(operands) = condition
        && let [only] = &operands[..]
    {
        condition = only;
    }
    condition
}

/// What actions come to without the groups of one that pruning leaves.
fn bare_actions(mut actions: &Actions) -> &Actions {
    loop {
        actions = match actions {
            Actions::Sequence(steps) if let [only] = &steps[..] => only,
            Actions::Choice(options) if let [(None, only)] = &options[..] => only,
            _ => return actions,
        };
    }
}

/// It leaves white space to the formatter.
#[derive(Default)]
struct Printer {
    text: String,
    nesting: usize,
}

impl Printer {
    /// Stopping at the parser's limit also bounds the recursion.
    fn nested(
        &mut self,
        open: &str,
        close: &str,
        inside: impl FnOnce(&mut Self) -> Printed,
    ) -> Printed {
        if self.nesting == MAX_NESTING {
            return Err(PrintError::Unreadable(Problem::Limit(Limit::Nesting)));
        }
        self.nesting += 1;
        self.text += open;
        inside(self)?;
        self.text += close;
        self.nesting -= 1;
        Ok(())
    }

    fn grouped_if(&mut self, needed: bool, inside: impl FnOnce(&mut Self) -> Printed) -> Printed {
        if needed { self.nested("(", ")", inside) } else { inside(self) }
    }

    fn call(&mut self, word: &str, arguments: &[Option<&str>]) {
        let arguments: Vec<_> = arguments.iter().flatten().copied().collect();
        self.text += word;
        if !arguments.is_empty() {
            self.text.extend(["(", &arguments.join(","), ")"]);
        }
    }

    fn condition(&mut self, condition: &Condition) -> Printed {
        match *bare_condition(condition) {
            Condition::True => self.text += "True",
            Condition::Cell(aim, category, range) => {
                let aim = aim.map_or("_", Aim::spelling);
                let range = (range != 1).then(|| range.to_string());
                self.call("Cell", &[Some(aim), Some(category.name()), range.as_deref()]);
            }
            Condition::Closest(aim, category, within) => {
                let (aim, within) = (aim.map(Aim::spelling), within.map(|n| n.to_string()));
                self.call("Closest", &[Some(category.name()), aim, within.as_deref()]);
            }
            Condition::Key(which) => {
                self.call("Key", &[Some(&which.spelling().ok_or(PrintError::Key(which))?)])
            }
            Condition::MyDir(aim) => self.call("MyDir", &[Some(aim.spelling())]),
            Condition::GotPower => self.text += "GotPower",
            Condition::GotStuff => self.text += "GotStuff",
            Condition::Struck(aim) => self.call("Struck", &[aim.map(Aim::spelling)]),
            Condition::Pushed(aim) => self.call("Pushed", &[aim.map(Aim::spelling)]),
            Condition::Not(ref operand) => {
                self.nested("!", "", |this| this.operand(operand, false))?
            }
            Condition::And(ref operands) => self.operands(operands, "&", "True")?,
            Condition::Or(ref operands) => self.operands(operands, "/", "!True")?,
        }
        Ok(())
    }

    fn operands(&mut self, operands: &[Condition], operator: &str, if_none: &str) -> Printed {
        let Some((last, others)) = operands.split_last() else {
            self.text += if_none;
            return Ok(());
        };
        for operand in others {
            self.operand(operand, true)?;
            self.text += operator;
        }
        self.operand(last, false)
    }

    /// The course's parser would let a `!` cover what follows it.
    fn operand(&mut self, operand: &Condition, is_followed: bool) -> Printed {
        let needed = match bare_condition(operand) {
            Condition::And(_) | Condition::Or(_) => true,
            Condition::Not(_) => is_followed,
            _ => false,
        };
        self.grouped_if(needed, |this| this.condition(operand))
    }

    fn actions(&mut self, actions: &Actions) -> Printed {
        match bare_actions(actions) {
            &Actions::Act(verb, aim, category) => {
                let is_implied = aim == Aim::Forward && verb != Verb::Turn && category.is_none();
                let aim = (!is_implied).then(|| aim.spelling());
                self.call(verb.name(), &[aim, category.map(|category| category.name())]);
            }
            Actions::Pass => self.text += "Wait($0)",
            Actions::Sequence(steps) if !steps.is_empty() => {
                for (index, step) in steps.iter().map(bare_actions).enumerate() {
                    self.text += if index > 0 { ";" } else { "" };
                    let needed = matches!(step, Actions::Sequence(_) | Actions::Choice(_));
                    self.grouped_if(needed, |this| this.actions(step))?;
                }
            }
            Actions::Choice(options) if !options.is_empty() => {
                for (index, (percent, option)) in options.iter().enumerate() {
                    self.text += if index > 0 { "/" } else { "" };
                    self.text.extend(percent.map(|percent| format!("{percent}%")));
                    let needed = matches!(bare_actions(option), Actions::Choice(_));
                    self.grouped_if(needed, |this| this.actions(option))?;
                }
            }
            Actions::Sequence(_) | Actions::Choice(_) => return Err(PrintError::NoAction),
        }
        Ok(())
    }
}
