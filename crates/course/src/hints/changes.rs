//! A text on its way to a repair, and the slips that it has had mended.

use popwizz_gal::edit::{Diagram, Edit, Editor, Gesture, Phrase, Piece, Slot};
use popwizz_gal::tree::State;
use popwizz_gal::{Diagnostic, Fix, Lines, Span};
use popwizz_pacman::Script;

use crate::words::excerpt;

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SlipKind {
    /// What `gal check` reports.
    Reported(Diagnostic),
    /// The state in which it starts.
    Start,
    /// The name of a state, which is spelt otherwise elsewhere.
    Name,
    /// Its condition.
    Condition,
    /// Its actions.
    Actions,
    /// The direction of both.
    Direction,
    /// Its target.
    Target,
    /// Its place among the transitions of its state.
    Order,
    /// It should not be there.
    Surplus,
    /// Its state, of that name, lacks a transition.
    Missing(String),
}

/// One change of a repair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// In the text as the earlier changes left it.
    pub line: usize,
    /// What is wrong there.
    pub kind: SlipKind,
    /// The part as it is written, if there is one.
    pub before: String,
    /// What takes its place, if anything.
    pub after: String,
}

/// A text, and how it came from the student's.
#[derive(Clone)]
pub struct Version {
    pub text: String,
    pub slips: Vec<Slip>,
    /// How unlikely it is that a person made those slips.
    pub oddness: u32,
}

impl Version {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), slips: Vec::new(), oddness: 0 }
    }

    pub fn then(&self, slip: Slip, edit: &Edit, oddness: u32) -> Self {
        let slips = self.slips.iter().cloned().chain([slip]).collect();
        Self { text: edit.apply(&self.text), slips, oddness: self.oddness + oddness }
    }
}

/// The calls in which two phrases differ, or else both whole.
fn difference(old: &Phrase, new: &Phrase, spell: fn(&Phrase) -> String) -> [String; 2] {
    let lacking = |own: &Phrase, other: &Phrase| {
        Vec::from_iter(own.0.iter().filter(|it| !other.0.contains(it)).map(Piece::to_string))
    };
    match (&lacking(old, new)[..], &lacking(new, old)[..]) {
        ([old], [new]) if old != new => [old.clone(), new.clone()],
        _ => [old, new].map(spell),
    }
}

fn in_parentheses(state: &State) -> String {
    match state {
        State::Named(name) => format!("({name})"),
        State::Any => "(_)".to_owned(),
        _ => "()".to_owned(),
    }
}

impl Slip {
    pub(super) fn reported(text: &str, report: &Diagnostic, fix: &Fix) -> Self {
        let line = Lines::new(text).position(report.span.start).0;
        let [before, after] = [fix.span.text(text), &fix.replacement].map(excerpt);
        Self { line, kind: SlipKind::Reported(report.clone()), before, after }
    }

    /// The change that some gestures on one transition make to an automaton, unless it is refused.
    pub(super) fn of(
        gestures: &[Gesture],
        script: &Script,
        diagram: &Diagram,
    ) -> Option<(Self, Edit)> {
        let (text, automaton) = (&script.source().text, script.automaton());
        let mut editor = Editor::nth(text, script.index()).ok()?;
        gestures.iter().try_for_each(|gesture| editor.perform(gesture)).ok()?;
        let span = |number: usize| automaton.transitions()[number].span;
        let arrow = |number: usize| &diagram.arrows[number];
        let whole = |number: usize| arrow(number).condition.as_head(&arrow(number).actions);
        let (place, kind, [before, after]): (Span, _, _) = match gestures {
            [Gesture::StartIn(name)] => {
                let old = diagram.initial.map_or(&State::End, |card| &diagram.cards[card].state);
                (automaton.span(), SlipKind::Start, [in_parentheses(old), format!("({name})")])
            }
            [Gesture::RenameState(old, new)] => {
                let state = automaton.states().iter().find(|it| it.name == *old)?;
                (state.span, SlipKind::Name, [old, new].map(|name| format!("({name})")))
            }
            &[Gesture::SetCondition(number, ref new)] => {
                let parts = difference(&arrow(number).condition, new, Phrase::as_condition);
                (span(number), SlipKind::Condition, parts)
            }
            &[Gesture::SetActions(number, ref new)] => {
                let parts = difference(&arrow(number).actions, new, Phrase::as_actions);
                (span(number), SlipKind::Actions, parts)
            }
            &[Gesture::SetCondition(number, ref tests), Gesture::SetActions(_, ref actions)] => {
                let new = tests.as_head(actions);
                (span(number), SlipKind::Direction, [whole(number), new])
            }
            &[Gesture::SetTarget(number, ref new)] => {
                (span(number), SlipKind::Target, [&arrow(number).target, new].map(in_parentheses))
            }
            &[Gesture::Move(number, _)] => {
                (span(number), SlipKind::Order, [whole(number), String::new()])
            }
            &[Gesture::Remove(number)] => {
                (span(number), SlipKind::Surplus, [whole(number), String::new()])
            }
            [Gesture::Add(slot, tests, actions, _)] => {
                let card = match slot {
                    &Slot::Before(number) => &diagram.cards[arrow(number).from],
                    Slot::Last(state) => diagram.cards.iter().find(|it| it.state == *state)?,
                };
                let head = card.id.map(|id| automaton.states()[id.index()].span);
                let name = in_parentheses(&card.state).replace(['(', ')'], "");
                let new = tests.as_head(actions);
                (
                    head.or(card.arrows.first().map(|&it| span(it)))?,
                    SlipKind::Missing(name),
                    [String::new(), new],
                )
            }
            _ => return None,
        };
        let line = Lines::new(text).position(place.start).0;
        let slip = Self { line, kind, before: excerpt(&before), after: excerpt(&after) };
        Some((slip, editor.finish().ok()?))
    }

    /// Whether a quick fix is of a word or a sign, rather than of lines.
    pub fn is_brief(before: &str, after: &str) -> bool {
        before.len() + after.len() <= 30
    }

    /// What it shares with the same slip in another student's answer.
    pub(super) fn likeness(&self) -> String {
        let kind = std::mem::discriminant(&self.kind);
        let words = match self.kind {
            SlipKind::Start | SlipKind::Name | SlipKind::Target => String::new(),
            SlipKind::Reported(ref report) if !Self::is_brief(&self.before, &self.after) => {
                report.code().to_owned()
            }
            _ => format!("{}→{}", self.before, self.after),
        };
        format!("{kind:?}{}", words.replace(' ', ""))
    }
}
