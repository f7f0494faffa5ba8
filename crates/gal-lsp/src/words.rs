//! Completion and hover.

use std::collections::BTreeSet;

use lsp_types::{
    CompletionItem, CompletionItemKind, Documentation, Hover, HoverContents, MarkupContent,
    MarkupKind, Position,
};
use popwizz_gal::{Class, Place, Span, Word, highlight, outline, vocabulary};
use popwizz_text::{Language, gal};

use crate::document::{Document, touches};

fn place(class: Class) -> Option<Place> {
    match class {
        Class::Condition => Some(Place::Condition),
        Class::Action => Some(Place::Action),
        Class::Key => Some(Place::Key),
        Class::Direction | Class::Category | Class::Variable | Class::Unknown => {
            Some(Place::Argument)
        }
        _ => None,
    }
}

fn explain(word: Word, language: Language) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value: gal::meaning(word, language) }
}

pub fn hover(document: &Document, position: Position, language: Language) -> Option<Hover> {
    let offset = document.offset(position);
    let mut under =
        highlight(&document.text).into_iter().filter(|&(span, _)| touches(span, offset));
    let (span, place) = under.find_map(|(span, class)| Some((span, place(class)?)))?;
    let (text, words) = (span.text(&document.text), vocabulary(place));
    let exact = words.iter().find(|(spelling, _)| *spelling == text);
    let &(_, word) = exact.or(words.iter().find(|entry| entry.0.eq_ignore_ascii_case(text)))?;
    let contents = HoverContents::Markup(explain(word, language));
    Some(Hover { contents, range: Some(document.range(span)) })
}

pub fn completions(
    document: &Document,
    position: Position,
    language: Language,
) -> Vec<CompletionItem> {
    let offset = document.offset(position);
    // What one more letter would be part of tells what is wanted here.
    let typed = format!("{}x", &document.text[..offset as usize]);
    let Some((_, class)) = highlight(&typed).pop() else { return Vec::new() };
    if class == Class::State {
        return state_names(document, offset);
    }
    let item = |(rank, (spelling, word)): (usize, (&str, Word))| CompletionItem {
        label: spelling.to_owned(),
        kind: Some(match word {
            Word::Condition(_) | Word::Verb(_) | Word::Opposite => CompletionItemKind::FUNCTION,
            Word::DirectionVariable | Word::CategoryVariable => CompletionItemKind::VARIABLE,
            _ => CompletionItemKind::CONSTANT,
        }),
        documentation: Some(Documentation::MarkupContent(explain(word, language))),
        sort_text: Some(format!("{rank:03}")),
        ..Default::default()
    };
    place(class).into_iter().flat_map(vocabulary).enumerate().map(item).collect()
}

/// The states of the automaton around the cursor, but not the name being typed.
fn state_names(document: &Document, offset: u32) -> Vec<CompletionItem> {
    let around = outline(&document.text).into_iter().rfind(|a| a.span.start <= offset);
    let mentions = around.into_iter().flat_map(|automaton| automaton.mentions);
    let elsewhere = mentions.filter(|&span| !touches(span, offset));
    let names: BTreeSet<_> = elsewhere.map(|span: Span| span.text(&document.text)).collect();
    let item = |name: &str| CompletionItem {
        label: name.to_owned(),
        kind: Some(CompletionItemKind::ENUM_MEMBER),
        ..Default::default()
    };
    names.into_iter().map(item).collect()
}
