//! Changes to the row of tests, or of actions, that is open.

use popwizz_gal::edit::{Call, Phrase, Piece};
use popwizz_gal::tree::Condition;
use popwizz_gal::{Category, Condition as Kind, Verb};

use super::palette::SIDES;
use super::{Builder, Focus, Pick, Side};

/// A change to the open piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// To its call.
    Pick(Pick),
    /// Puts a `!` before it, or takes that away.
    Negate,
    /// Adds a piece after it, or else an alternative after all.
    Append {
        /// Whether it comes after a `/`.
        is_alternative: bool,
    },
    /// Takes it out.
    Remove,
    /// Adds to the percentage of its alternative.
    Load(i32),
}

impl Builder {
    /// Whether the open row is `True` alone, from which nothing can be taken out.
    pub fn is_lone_true(&self) -> bool {
        self.open_phrase().is_some_and(|it| it.0.is_always())
    }

    /// Whether the open row is a condition whose tests a `$` counts, so none may come or go.
    pub fn is_counted(&self) -> bool {
        let Some((Focus::Piece(number, Side::Condition, _), diagram)) =
            self.focus.zip(self.diagram())
        else {
            return false;
        };
        let arrow = &diagram.arrows[number];
        arrow.condition.0.iter().chain(&arrow.actions.0).any(|it| it.text().contains('$'))
    }

    /// Whether a change leaves each `$` with its own test.
    pub(super) fn spares_references(&self, change: Change) -> bool {
        let looks = matches!(self.call(), Call::Test(Condition::Cell(..) | Condition::Closest(..)));
        let adjusts =
            matches!(change, Change::Pick(Pick::Way(_) | Pick::Thing(_) | Pick::Range(_)));
        looks && adjusts || !self.is_counted()
    }

    /// The percentage that the open action's alternative has or shares, if it is left to chance.
    pub fn chance(&self) -> Option<u32> {
        let (phrase, _, index) = self.open_phrase().filter(|it| it.1 == Side::Actions)?;
        let chances = phrase.chances();
        let is_drawn = chances.len() > 1 || phrase.0.first()?.percent.is_some();
        is_drawn.then(|| chances[alternative_of(phrase, index)])
    }

    /// The open row after a change, and the place of the piece that is then open.
    pub(super) fn changed(&self, change: Change) -> Option<(Phrase, usize)> {
        let (phrase, side, mut index) =
            self.open_phrase().filter(|_| self.spares_references(change))?;
        let mut phrase = phrase.clone();
        match change {
            Change::Pick(pick) => {
                let call = self.palette.apply(side, self.call(), pick)?;
                match phrase.0.get_mut(index) {
                    Some(piece) => {
                        piece.is_negated &= call != Call::Test(Condition::True);
                        piece.set(call).ok()?;
                    }
                    None => phrase.0.push(Piece::new(call).ok()?),
                }
            }
            Change::Negate => {
                phrase.0.get_mut(index).filter(|_| side == Side::Condition)?.is_negated ^= true
            }
            Change::Append { is_alternative } => {
                self.tools().has(side.joint(is_alternative)).then_some(())?;
                let mut piece = self.next_piece(&phrase, side)?;
                piece.is_alternative = is_alternative;
                index = if is_alternative { phrase.0.len() } else { phrase.0.len().min(index + 1) };
                phrase.0.insert(index, piece);
                if is_alternative && phrase.total() >= 100 {
                    let last = alternative_of(&phrase, index);
                    phrase.load(last, 100 / (last as u32 + 1));
                }
            }
            Change::Remove => {
                let was_a_choice = phrase.alternatives().count() > 1;
                phrase.remove(index);
                if was_a_choice && phrase.alternatives().count() == 1 {
                    phrase.0[0].percent = None;
                }
                if phrase.0.is_empty() && side == Side::Condition {
                    phrase.0.push(self.palette.piece(
                        side,
                        &Call::Other,
                        &[Pick::Kind(Kind::True)],
                    )?);
                }
            }
            Change::Load(by) => {
                let wanted = self.chance()?.saturating_add_signed(by);
                phrase.load(alternative_of(&phrase, index), wanted);
            }
        }
        Some((phrase, index))
    }

    /// A new test looks the same way as the open one, as the tests of one `d` do, but repeats none.
    fn next_piece(&self, phrase: &Phrase, side: Side) -> Option<Piece> {
        let palette = &self.palette;
        if side == Side::Actions {
            return palette.piece(side, &Call::Other, &[Pick::Verb(Verb::Move)]);
        }
        let like = palette.apply(side, self.call(), Pick::Kind(Kind::Cell)).unwrap_or(Call::Other);
        let ways = SIDES.map(|it| Pick::Way(Some(it)));
        let is_new = |&pick: &Pick| {
            let call = palette.apply(side, &like, pick);
            phrase.0.iter().all(|it| Some(it.call()) != call.as_ref())
        };
        let picks = [Pick::Thing(Category::Void)].into_iter().chain(ways);
        palette.piece(side, &like, &Vec::from_iter(picks.filter(is_new)))
    }
}

/// The number of the alternative that holds a piece.
fn alternative_of(phrase: &Phrase, index: usize) -> usize {
    phrase.0.iter().take(index + 1).filter(|piece| piece.is_alternative).count()
}
