//! Reading a regular expression, as the letters that may follow each other in its words.

use std::collections::BTreeSet;
use std::iter::Peekable;

/// The most characters in an expression, and the most letters once each `{n}` is written out.
pub const LONGEST_EXPRESSION: usize = 500;

/// What is wrong with an expression. A number is a character's place, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpressionError {
    /// It is blank.
    Empty,
    /// Courses read it as "or", and programmers as "once or more".
    Plus(usize),
    /// A character that expressions do not have.
    Unknown(usize, char),
    /// A parenthesis that has no partner.
    Unpaired(usize),
    /// A `*`, a `?` or a `{` that follows nothing.
    NothingToRepeat(usize, char),
    /// A `{` with no number and `}` after it.
    Count(usize),
    /// It is past [`LONGEST_EXPRESSION`], or its automaton is past [`MOST_STATES`](super::MOST_STATES).
    TooLarge,
}

/// Letters of the expression, by their numbers.
pub type Letters = BTreeSet<usize>;

/// A part of an expression.
#[derive(Clone)]
pub struct Fragment {
    /// Each letter's place in the alphabet, and the letters that may come next.
    pub letters: Vec<(usize, Letters)>,
    pub first: Letters,
    pub last: Letters,
    pub has_empty_word: bool,
}

type Read = Result<Fragment, ExpressionError>;

impl Fragment {
    const EMPTY_WORD: Self = Self {
        letters: Vec::new(),
        first: Letters::new(),
        last: Letters::new(),
        has_empty_word: true,
    };

    fn letter(letter: usize) -> Self {
        let (letters, only) = (vec![(letter, Letters::new())], Letters::from([0]));
        Self { letters, first: only.clone(), last: only, has_empty_word: false }
    }

    /// Takes in another's letters, and gives the numbers of its first and its last.
    fn adopt(&mut self, other: &Self) -> Result<[Letters; 2], ExpressionError> {
        let offset = self.letters.len();
        if offset + other.letters.len() > LONGEST_EXPRESSION {
            return Err(ExpressionError::TooLarge);
        }
        let shifted = |letters: &Letters| letters.iter().map(|it| it + offset).collect();
        self.letters.extend(other.letters.iter().map(|(letter, next)| (*letter, shifted(next))));
        Ok([&other.first, &other.last].map(shifted))
    }

    fn link(&mut self, next: &Letters) {
        self.last.iter().for_each(|&last| self.letters[last].1.extend(next));
    }

    fn or(mut self, other: &Self) -> Read {
        let [first, last] = self.adopt(other)?;
        self.first.extend(first);
        self.last.extend(last);
        Ok(Self { has_empty_word: self.has_empty_word || other.has_empty_word, ..self })
    }

    fn then(mut self, other: &Self) -> Read {
        let [first, last] = self.adopt(other)?;
        self.link(&first);
        self.first.extend(first.iter().filter(|_| self.has_empty_word));
        self.last.retain(|_| other.has_empty_word);
        self.last.extend(last);
        Ok(Self { has_empty_word: self.has_empty_word && other.has_empty_word, ..self })
    }
}

/// The characters that are left, each with its place.
struct Parser(Peekable<std::vec::IntoIter<(usize, char)>>);

impl Parser {
    fn take(&mut self, signs: &str) -> Option<(usize, char)> {
        self.0.next_if(|it| signs.contains(it.1))
    }

    fn alternatives(&mut self) -> Read {
        let mut all = self.sequence()?;
        while self.take("|").is_some() {
            all = all.or(&self.sequence()?)?;
        }
        Ok(all)
    }

    fn sequence(&mut self) -> Read {
        let mut all = Fragment::EMPTY_WORD;
        while let Some((place, sign)) = self.0.next_if(|it| !"|)".contains(it.1)) {
            let atom = match sign {
                'a' | 'b' => Fragment::letter(usize::from(sign == 'b')),
                'ε' => Fragment::EMPTY_WORD,
                '(' => {
                    let inside = self.alternatives()?;
                    self.take(")").map(|_| inside).ok_or(ExpressionError::Unpaired(place))?
                }
                '*' | '?' | '{' => return Err(ExpressionError::NothingToRepeat(place, sign)),
                '+' => return Err(ExpressionError::Plus(place)),
                _ => return Err(ExpressionError::Unknown(place, sign)),
            };
            all = all.then(&self.repeated(atom)?)?;
        }
        Ok(all)
    }

    fn repeated(&mut self, mut atom: Fragment) -> Read {
        while let Some((place, sign)) = self.take("*?{") {
            if sign == '*' {
                atom.link(&atom.first.clone());
            }
            if sign != '{' {
                atom.has_empty_word = true;
                continue;
            }
            let digits = String::from_iter(std::iter::from_fn(|| Some(self.take("0123456789")?.1)));
            self.take("}").filter(|_| !digits.is_empty()).ok_or(ExpressionError::Count(place))?;
            // One more than the limit is already too many, of anything that has a letter.
            let count = digits.parse().unwrap_or(usize::MAX).min(LONGEST_EXPRESSION + 1);
            atom = (0..count).try_fold(Fragment::EMPTY_WORD, |all, _| all.then(&atom))?;
        }
        Ok(atom)
    }
}

/// Spaces mean nothing.
pub fn read(expression: &str) -> Read {
    let signs = (1..).zip(expression.chars()).filter(|it| !it.1.is_whitespace());
    let signs = Vec::from_iter(signs.take(LONGEST_EXPRESSION + 1));
    match signs.len() {
        0 => return Err(ExpressionError::Empty),
        1..=LONGEST_EXPRESSION => {}
        _ => return Err(ExpressionError::TooLarge),
    }
    let mut parser = Parser(signs.into_iter().peekable());
    let whole = parser.alternatives()?;
    parser.0.next().map_or(Ok(whole), |(place, _)| Err(ExpressionError::Unpaired(place)))
}
