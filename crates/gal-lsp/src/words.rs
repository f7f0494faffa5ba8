//! Completion and hover.

use lsp_types::{
    CompletionItem, CompletionItemKind, Documentation, Hover, HoverContents, MarkupContent,
    MarkupKind, Position,
};
use popwizz_gal::{Completion, Word, word_at};
use popwizz_text::{Language, gal};

use crate::document::Document;

fn explain(word: Word, language: Language) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value: gal::meaning(word, language) }
}

pub fn hover(document: &Document, position: Position, language: Language) -> Option<Hover> {
    let (span, word) = word_at(&document.text, document.offset(position))?;
    let contents = HoverContents::Markup(explain(word, language));
    Some(Hover { contents, range: Some(document.range(span)) })
}

pub fn completions(
    document: &Document,
    position: Position,
    language: Language,
) -> Vec<CompletionItem> {
    let item = |(rank, Completion { text, word, .. }): (usize, Completion)| CompletionItem {
        label: text.to_owned(),
        kind: Some(match word {
            None => CompletionItemKind::ENUM_MEMBER,
            Some(Word::Condition(_) | Word::Verb(_) | Word::Opposite) => {
                CompletionItemKind::FUNCTION
            }
            Some(Word::DirectionVariable | Word::CategoryVariable) => CompletionItemKind::VARIABLE,
            Some(_) => CompletionItemKind::CONSTANT,
        }),
        documentation: word.map(|word| Documentation::MarkupContent(explain(word, language))),
        sort_text: word.map(|_| format!("{rank:03}")),
        ..Default::default()
    };
    let offered = popwizz_gal::completions(&document.text, document.offset(position));
    offered.into_iter().enumerate().map(item).collect()
}
