//! Finding, listing and renaming states.

use lsp_types::{DocumentSymbol, Position, Range, SymbolKind, TextEdit};
use popwizz_gal::edit::{EditError, Editor};
use popwizz_gal::{Outline, Span, canonical, outline};
use popwizz_text::{Language, t};

use crate::document::{Document, touches};

/// The most automata and blocks in an outline: editors stall on more.
const MOST_SYMBOLS: usize = 10_000;

/// The state under the cursor.
pub struct StateAt<'a> {
    document: &'a Document,
    automaton: Outline,
    pub mention: Span,
}

impl<'a> StateAt<'a> {
    pub fn find(document: &'a Document, position: Position) -> Option<Self> {
        let offset = document.offset(position);
        outline(&document.text).into_iter().find_map(|automaton| {
            let mention = *automaton.mentions.iter().find(|&&span| touches(span, offset))?;
            Some(Self { document, automaton, mention })
        })
    }

    fn name(&self) -> &str {
        self.mention.text(&self.document.text)
    }

    fn named(&self, spans: impl Iterator<Item = Span>) -> Vec<Range> {
        let name = canonical(self.name());
        let spans = spans.filter(|span| canonical(span.text(&self.document.text)) == name);
        spans.map(|span| self.document.range(span)).collect()
    }

    pub fn definitions(&self) -> Vec<Range> {
        self.named(self.automaton.blocks.iter().map(|block| block.state))
    }

    pub fn mentions(&self) -> Vec<Range> {
        self.named(self.automaton.mentions.iter().copied())
    }

    pub fn rename(&self, name: &str) -> Result<Vec<TextEdit>, EditError> {
        let mut editor = Editor::at(&self.document.text, self.mention.start)?;
        editor.rename_state(self.name(), name)?;
        Ok(self.document.edits(&editor.finish()?))
    }
}

/// The automata, each with its blocks.
pub fn symbols(document: &Document, language: Language) -> Vec<DocumentSymbol> {
    #[expect(deprecated, reason = "the protocol's type has no constructor")]
    let symbol = |name: Span, whole, kind| DocumentSymbol {
        name: name.text(&document.text).to_owned(),
        detail: None,
        kind,
        tags: None,
        deprecated: None,
        range: document.range(whole),
        selection_range: document.range(name),
        children: None,
    };
    let mut room = MOST_SYMBOLS;
    let automata = outline(&document.text).into_iter().map_while(|automaton| {
        room = room.checked_sub(1)?;
        let shown = automaton.blocks.len().min(room);
        room -= shown;
        let blocks = automaton.blocks[..shown].iter().map(|block| DocumentSymbol {
            detail: Some(t!(language, "gal-transitions", count = block.transitions)),
            ..symbol(block.state, block.span, SymbolKind::ENUM_MEMBER)
        });
        let children = Some(blocks.collect());
        Some(DocumentSymbol {
            children,
            ..symbol(automaton.name, automaton.span, SymbolKind::CLASS)
        })
    });
    automata.collect()
}
