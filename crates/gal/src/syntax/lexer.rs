//! Cutting source into tokens.

use unicode_normalization::char::is_combining_mark;

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Letters, digits and `_`, or one of `@` and `#`.
    Word,
    Digits,
    /// `$`, and what is joined to it.
    Selection,
    Open,
    Close,
    OpenBrace,
    CloseBrace,
    Star,
    Bar,
    Question,
    Colon,
    Comma,
    Semicolon,
    Ampersand,
    Slash,
    Bang,
    Percent,
    Degree,
    Plus,
    Minus,
    Comment,
    UnclosedComment,
    /// The rest of a line, from a `#` that cannot be an argument.
    HashComment,
    /// A run of spaces that are not ASCII, or that have no width.
    OddSpace,
    Stray,
    End,
}

impl Kind {
    pub fn is_trivia(self) -> bool {
        matches!(self, Self::Comment | Self::UnclosedComment | Self::HashComment | Self::OddSpace)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    source: &'a str,
    at: usize,
    /// Where the last trivia ended, and whether an argument could start there.
    after_trivia: (u32, bool),
    /// The last `{` that was found on the line of a `#`.
    brace: usize,
}

/// The kind of the token that each byte starts; `End` stands for a space.
const STARTS: [Kind; 256] = {
    let mut table = [Kind::Stray; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => Kind::Word,
            b'0'..=b'9' => Kind::Digits,
            b' ' | b'\t'..=b'\r' => Kind::End,
            b'(' => Kind::Open,
            b')' => Kind::Close,
            b'{' => Kind::OpenBrace,
            b'}' => Kind::CloseBrace,
            b'*' => Kind::Star,
            b'|' => Kind::Bar,
            b'?' => Kind::Question,
            b':' => Kind::Colon,
            b',' => Kind::Comma,
            b';' => Kind::Semicolon,
            b'&' => Kind::Ampersand,
            b'!' => Kind::Bang,
            b'%' => Kind::Percent,
            b'+' => Kind::Plus,
            _ => Kind::Stray,
        };
        byte += 1;
    }
    table
};

fn is_odd_space(c: char) -> bool {
    !c.is_ascii()
        && (c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'))
}

/// `º` is what some keyboards offer for `°`.
fn is_degree(c: char) -> bool {
    matches!(c, '°' | 'º')
}

/// Accents may be saved as marks that follow their letter.
fn is_letter(c: char) -> bool {
    c == '_' || c.is_alphanumeric() && !is_degree(c) || !c.is_ascii() && is_combining_mark(c)
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self::within(source, if source.starts_with('\u{feff}') { 3 } else { 0 })
    }

    /// Starts between two tokens.
    pub fn within(source: &'a str, at: u32) -> Self {
        Self { source, at: at as usize, after_trivia: (0, false), brace: 0 }
    }

    #[inline(always)]
    pub fn token(&mut self) -> Token {
        let bytes = self.source.as_bytes();
        let mut start = self.at;
        let mut kind = loop {
            match bytes.get(start).map(|&byte| STARTS[byte as usize]) {
                Some(Kind::End) => start += 1,
                Some(kind) => break kind,
                None => return Token { kind: Kind::End, span: Span::new(start, start) },
            }
        };
        self.at = start + 1;
        match kind {
            Kind::Word => self.rest_of_word(),
            Kind::Digits | Kind::Stray => kind = self.uncommon(start),
            _ => {}
        }
        Token { kind, span: Span::new(start, self.at) }
    }

    /// The next token that the parser would see.
    pub fn significant(&mut self) -> Token {
        loop {
            let token = self.token();
            if !token.kind.is_trivia() {
                return token;
            }
        }
    }

    #[inline(always)]
    fn rest_of_word(&mut self) {
        let bytes = self.source.as_bytes();
        let mut at = self.at;
        while let Some(&byte) = bytes.get(at) {
            match STARTS[byte as usize] {
                Kind::Word | Kind::Digits => at += 1,
                Kind::Stray => {
                    self.at = at;
                    return self.rest_of_loose_word();
                }
                _ => break,
            }
        }
        self.at = at;
    }

    /// Accents, and the hyphens and apostrophes of names such as `Demi-tour`.
    fn rest_of_loose_word(&mut self) {
        loop {
            self.skip_while(|c| is_letter(c) || c == '\'');
            match self.rest().strip_prefix('-') {
                Some(rest) if rest.starts_with(is_letter) => self.at += 1,
                _ => return,
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn skip_while(&mut self, keep: impl Fn(char) -> bool) {
        self.at += self.rest().find(|c| !keep(c)).unwrap_or(self.rest().len());
    }

    fn skip_line(&mut self) {
        let rest = self.rest().as_bytes();
        let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.at += end.unwrap_or(rest.len());
    }

    /// Whether the last token before `start`, trivia apart, is `(` or `,`.
    fn awaits_argument(&self, start: usize) -> bool {
        let before = self.source[..start].trim_end_matches(|c| matches!(c, ' ' | '\t'..='\r'));
        let (trivia_end, awaited) = self.after_trivia;
        if before.len() <= trivia_end as usize { awaited } else { before.ends_with(['(', ',']) }
    }

    /// A `#` in the prose before an automaton, on its line, must not hide it.
    fn starts_hash_comment(&mut self, start: usize) -> bool {
        if start < self.brace || self.awaits_argument(start) {
            return false;
        }
        let end = self.rest().find(['\n', '\r', '{']).map(|end| self.at + end);
        self.brace = end.filter(|&end| self.source.as_bytes()[end] == b'{').unwrap_or(0);
        self.brace == 0
    }

    fn uncommon(&mut self, start: usize) -> Kind {
        let kind = self.uncommon_kind(start);
        if kind.is_trivia() {
            self.after_trivia = (self.at as u32, self.awaits_argument(start));
        }
        kind
    }

    fn uncommon_kind(&mut self, start: usize) -> Kind {
        let mut characters = self.source[start..].chars();
        let first = characters.next().unwrap_or_default();
        self.at = start + first.len_utf8();
        match (first, characters.next()) {
            ('/', Some('/')) | ('-', Some('-')) => {
                self.skip_line();
                Kind::Comment
            }
            ('/', Some('*')) => {
                let end = self.rest()[1..].find("*/");
                self.at = end.map_or(self.source.len(), |end| self.at + end + 3);
                if end.is_some() { Kind::Comment } else { Kind::UnclosedComment }
            }
            ('/', _) => Kind::Slash,
            ('-', _) => Kind::Minus,
            ('#', Some(next)) if !matches!(next, ',' | ')') && self.starts_hash_comment(start) => {
                self.skip_line();
                Kind::HashComment
            }
            ('@' | '#', _) => Kind::Word,
            ('$', _) => {
                self.skip_while(|c| c.is_ascii_alphanumeric() || c == '.');
                Kind::Selection
            }
            ('0'..='9', _) => {
                self.skip_while(|c| c.is_ascii_digit());
                if !self.rest().starts_with(is_letter) {
                    return Kind::Digits;
                }
                self.rest_of_loose_word();
                Kind::Word
            }
            _ if is_degree(first) => Kind::Degree,
            _ if is_odd_space(first) => {
                self.skip_while(is_odd_space);
                Kind::OddSpace
            }
            _ if is_letter(first) => {
                self.rest_of_loose_word();
                Kind::Word
            }
            _ => Kind::Stray,
        }
    }
}

/// Every token of a source, comments included.
pub(crate) fn tokens(source: &str) -> impl Iterator<Item = Token> {
    let mut lexer = Lexer::new(source);
    std::iter::from_fn(move || Some(lexer.token()).filter(|token| token.kind != Kind::End))
}
