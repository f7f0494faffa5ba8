//! Building the automaton on show by hand. Nothing is kept here but what is open: each wish goes
//! into the text at once, and the diagram is read from the text again.

use std::cell::OnceCell;
use std::sync::Arc;

use popwizz_gal::edit::{Arrow, Call, Diagram, EditError, Editor, Gesture, Phrase, Piece};
use popwizz_gal::tree::{Aim, Condition, State};
use popwizz_gal::{Diagnostic, Lines, Span};
use popwizz_pacman::{Role, Script};

use super::palette::{self, Palette};
use super::{Change, Pick, Studio, Tool, Tools};
use crate::core::Core;

/// Half of a transition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Side {
    Condition,
    Actions,
}

impl Side {
    /// That half of a transition.
    pub fn of(self, arrow: &Arrow) -> &Phrase {
        if self == Self::Condition { &arrow.condition } else { &arrow.actions }
    }

    /// The tool that joins two of its pieces, as alternatives or not.
    pub fn joint(self, is_alternative: bool) -> Tool {
        [[Tool::And, Tool::Or], [Tool::Sequence, Tool::Chance]][self as usize]
            [usize::from(is_alternative)]
    }
}

/// What is open to be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Focus {
    /// The state of that card.
    State(usize),
    /// In the transition of that number, a test or an action.
    Piece(usize, Side, usize),
    /// Where it leads.
    Target(usize),
}

impl Focus {
    /// The number of its transition.
    pub fn arrow(self) -> Option<usize> {
        match self {
            Self::State(_) => None,
            Self::Piece(arrow, ..) | Self::Target(arrow) => Some(arrow),
        }
    }
}

type Drawn = (Script, Diagram);

/// The automaton on show as a diagram, and the part of it that is open.
#[derive(Debug)]
pub struct Builder {
    drawn: Option<Drawn>,
    /// Whether the diagram is of the text on show, which has no error.
    pub(super) is_editable: bool,
    pub(super) palette: Palette,
    pub(super) focus: Option<Focus>,
    offers: Vec<(Pick, bool)>,
    /// The line of each transition, then of each state.
    lines: [Vec<usize>; 2],
    /// What the checker says of the drawn text in this role, once it has been asked.
    checked: OnceCell<Vec<Diagnostic>>,
    /// The open state's name, as it is being typed. Left empty, it changes nothing.
    pub name: String,
    pub(super) refusal: Option<EditError>,
}

impl Default for Builder {
    fn default() -> Self {
        let palette = Palette { role: Role::Bot, tools: Tools::ALL, exercise: None };
        Self {
            drawn: None,
            is_editable: false,
            palette,
            focus: None,
            offers: Vec::new(),
            lines: Default::default(),
            checked: OnceCell::new(),
            name: String::new(),
            refusal: None,
        }
    }
}

/// The tools that an automaton was written with, by somebody who is ahead of the lesson.
fn with_those_in_use(mut tools: Tools, diagram: &Diagram) -> Tools {
    let mut add = |tool, is_used| tools = if is_used { tools.with(tool) } else { tools };
    add(Tool::States, diagram.cards.len() > 1);
    add(Tool::Transitions, diagram.arrows.len() != 1);
    for (arrow, side) in
        diagram.arrows.iter().flat_map(|it| [(it, Side::Condition), (it, Side::Actions)])
    {
        for (index, piece) in side.of(arrow).0.iter().enumerate() {
            add(side.joint(piece.is_alternative), index > 0);
            add(Tool::Not, piece.is_negated);
            add(Tool::Closest, matches!(piece.call(), Call::Test(Condition::Closest(..))));
            add(Tool::Variable, piece.call().aim() == Some(Aim::Variable));
        }
    }
    tools
}

/// Whether a part's number is still its own. Once others of its kind have changed, it may not be.
fn stays(focus: Focus, (before, old): &Drawn, (now, new): &Drawn) -> bool {
    fn agree<T>(but: usize, old: &[T], new: &[T], are_alike: fn(&T, &T) -> bool) -> bool {
        let mut pairs = old.iter().zip(new).enumerate();
        old.len() == new.len() && pairs.all(|(at, (old, new))| at == but || are_alike(old, new))
    }
    (&before.source().name, before.index()) == (&now.source().name, now.index())
        && match focus {
            Focus::State(card) => agree(card, &old.cards, &new.cards, |a, b| a.state == b.state),
            Focus::Piece(number, ..) | Focus::Target(number) => {
                agree(number, &old.arrows, &new.arrows, |a, b| {
                    (&a.condition, &a.actions, &a.target) == (&b.condition, &b.actions, &b.target)
                })
            }
        }
}

fn lines_of(script: &Script) -> [Vec<usize>; 2] {
    let (automaton, lines) = (script.automaton(), Lines::new(&script.source().text));
    let line = |span: Span| lines.position(span.start).0;
    [
        automaton.transitions().iter().map(|it| line(it.span)).collect(),
        automaton.states().iter().map(|it| line(it.span)).collect(),
    ]
}

impl Builder {
    /// Where a part is in the text, in an exercise: its stories and hints speak of lines.
    pub fn line(&self, part: Focus) -> Option<usize> {
        let line = match part {
            Focus::State(card) => self.lines[1].get(card),
            Focus::Piece(arrow, ..) | Focus::Target(arrow) => self.lines[0].get(arrow),
        };
        line.copied().filter(|_| self.palette.exercise.is_some())
    }

    /// Keeps up with the text, and with the automaton on show.
    pub fn follow(&mut self, studio: &Studio, core: &Core) {
        let document = &core.documents[studio.document()];
        let running = studio.insight().map(|it| it.script.clone());
        // What is open stays when its actor runs another automaton of the file, as in a fright.
        let open = self.drawn.as_ref().filter(|_| self.focus.is_some()).and_then(|(open, _)| {
            let source = document.source().filter(|it| it.name == open.source().name)?;
            let is_left = running.as_ref().is_some_and(|it| it.index() != open.index());
            source.script(open.index()).filter(|it| is_left && it.name() == open.name())
        });
        let script = open.or(running).or_else(|| document.source()?.script(0));
        if self.drawn.as_ref().map(|it| &it.0) != script.as_ref() {
            let new =
                script.map(|it| (it.clone(), Diagram::new(it.automaton(), &it.source().text)));
            self.lines = new.as_ref().map(|it| lines_of(&it.0)).unwrap_or_default();
            let old = std::mem::replace(&mut self.drawn, new);
            let both = old.as_ref().zip(self.drawn.as_ref());
            self.open(self.focus.filter(|&it| both.is_some_and(|(old, new)| stays(it, old, new))));
            self.refusal = None;
            self.checked.take();
        }
        self.is_editable = document.is_sound()
            && self.drawn.as_ref().is_some_and(|it| document.is_run_by(it.0.source()));
        let exercise = studio.attempt().map(|it| Arc::clone(&it.assignment.exercise));
        let tools = match self.diagram() {
            Some(diagram) if !studio.tools().is_whole() => {
                with_those_in_use(studio.tools(), diagram)
            }
            _ => studio.tools(),
        };
        let mut palette = Palette { role: studio.role(core), tools, exercise };
        if palette.exercise.as_ref().is_some_and(|it| it.forbids_sequences()) {
            palette.tools = tools.without(Tool::Sequence);
        }
        let old = std::mem::replace(&mut self.palette, palette);
        if old.role != self.palette.role {
            self.checked.take();
        }
        if !self.is_editable && self.focus.is_some()
            || (old.role, old.tools) != (self.palette.role, self.palette.tools)
        {
            self.open(self.focus.filter(|_| self.is_editable));
        }
    }

    pub(super) fn open(&mut self, focus: Option<Focus>) {
        self.focus = self.diagram().and_then(|diagram| match focus? {
            Focus::Piece(number, side, index) => {
                let count = side.of(diagram.arrows.get(number)?).0.len();
                Some(Focus::Piece(number, side, index.min(count.saturating_sub(1))))
            }
            Focus::Target(number) => diagram.arrows.get(number).and(focus),
            Focus::State(card) => diagram.cards.get(card)?.id.and(focus),
        });
        self.name = self.open_state().unwrap_or_default().to_owned();
        let mut offers = match self.focus {
            Some(Focus::Piece(_, side, _)) => self.palette.offers(side, self.call()),
            _ => Vec::new(),
        };
        offers.retain(|it| self.spares_references(Change::Pick(it.0)));
        self.offers = offers;
    }

    /// The automaton, as of the last text with no error.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.drawn.as_ref().map(|it| &it.1)
    }

    /// Whether that is the automaton that it shows.
    pub fn draws(&self, script: &Script) -> bool {
        self.drawn.as_ref().is_some_and(|it| it.0 == *script)
    }

    /// A part that was open or, if it has gone, the last of its kind.
    pub fn nearest(&self, focus: Focus) -> Option<Focus> {
        let diagram = self.diagram()?;
        match focus {
            Focus::State(card) => Some(Focus::State(card.min(diagram.cards.len().checked_sub(1)?))),
            _ => Some(Focus::Target(focus.arrow()?.min(diagram.arrows.len().checked_sub(1)?))),
        }
    }

    /// Whether wishes can change it. They cannot while the text has an error.
    pub fn is_editable(&self) -> bool {
        self.is_editable
    }

    /// Those of the lesson and those in use, less what the exercise forbids.
    pub fn tools(&self) -> Tools {
        self.palette.tools
    }

    /// What is open.
    pub fn focus(&self) -> Option<Focus> {
        self.focus
    }

    /// What can be picked for the open piece, and whether it is so already.
    pub fn offers(&self) -> &[(Pick, bool)] {
        &self.offers
    }

    /// What the checker says of the open transition.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        let open = self.drawn.as_ref().zip(self.focus.and_then(Focus::arrow));
        open.into_iter().flat_map(|((script, _), number)| {
            let span = script.automaton().transitions()[number].span;
            let all = self.checked.get_or_init(|| self.palette.role.check(&script.source().text));
            all.iter().filter(move |it| (span.start..span.end).contains(&it.span.start))
        })
    }

    /// Why the last wish changed nothing.
    pub fn refusal(&self) -> Option<&EditError> {
        self.refusal.as_ref()
    }

    pub(super) fn open_state(&self) -> Option<&str> {
        let Focus::State(card) = self.focus? else { return None };
        self.name_of(card)
    }

    pub(super) fn name_of(&self, card: usize) -> Option<&str> {
        let State::Named(name) = &self.diagram()?.cards.get(card)?.state else { return None };
        Some(name)
    }

    pub(super) fn open_phrase(&self) -> Option<(&Phrase, Side, usize)> {
        let Focus::Piece(number, side, index) = self.focus? else { return None };
        Some((side.of(&self.diagram()?.arrows[number]), side, index))
    }

    /// The open piece. A transition with no action has none.
    pub fn piece(&self) -> Option<&Piece> {
        let (phrase, _, index) = self.open_phrase()?;
        phrase.0.get(index)
    }

    pub(super) fn call(&self) -> &Call {
        self.piece().map_or(&Call::Other, Piece::call)
    }

    /// How far the open test looks, if that can be changed.
    pub fn range(&self) -> Option<u32> {
        palette::range(self.call()).filter(|&range| self.tools().has(Tool::Range) || range > 1)
    }

    /// Writes gestures into the text, as one step to undo. All are made, or none.
    pub(super) fn perform(
        &mut self,
        gestures: &[Gesture],
        studio: &mut Studio,
        core: &mut Core,
    ) -> Option<()> {
        let (id, (script, _)) = (studio.document(), self.drawn.as_ref()?);
        let edited =
            gestures.iter().try_fold(core.documents[id].text().to_owned(), |text, gesture| {
                let mut editor = Editor::nth(&text, script.index())?;
                editor.perform(gesture)?;
                Ok(editor.finish()?.apply(&text))
            });
        match edited {
            Ok(text) if text == core.documents[id].text() => {}
            Ok(text) => {
                core.documents[id].replace(&text);
                self.catch_up(studio, core);
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                return None;
            }
        }
        Some(())
    }

    pub(super) fn catch_up(&mut self, studio: &mut Studio, core: &mut Core) {
        studio.advance(0.0, core, |_, _| {});
        self.follow(studio, core);
    }
}
