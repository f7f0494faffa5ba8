//! Diagnostics and their quick fixes.

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, DiagnosticRelatedInformation,
    DiagnosticSeverity, DiagnosticTag, Location, NumberOrString, Range, TextEdit, Uri,
    WorkspaceEdit,
};
use popwizz_gal::{Diagnostic, Problem, Severity};
use popwizz_text::{Language, gal};

use crate::document::Document;

/// Editors stall on more.
const MOST_PUBLISHED: usize = 1000;

/// Errors come first, so that they are never left out for warnings.
pub fn published(document: &Document, uri: &Uri, language: Language) -> Vec<lsp_types::Diagnostic> {
    let mut all: Vec<_> = document.diagnostics.iter().collect();
    all.sort_by_key(|found| found.severity());
    all.iter().take(MOST_PUBLISHED).map(|found| convert(found, document, uri, language)).collect()
}

fn convert(
    found: &Diagnostic,
    document: &Document,
    uri: &Uri,
    language: Language,
) -> lsp_types::Diagnostic {
    let related = found.earlier.map(|span| {
        let range = document.range(span);
        let message = gal::note(found, range.start.line as usize + 1, language);
        vec![DiagnosticRelatedInformation { location: Location::new(uri.clone(), range), message }]
    });
    let unused = matches!(found.problem, Problem::DeadTransition(_) | Problem::UnreachableState);
    lsp_types::Diagnostic {
        range: document.range(found.span),
        severity: Some(match found.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            _ => DiagnosticSeverity::WARNING,
        }),
        code: Some(NumberOrString::String(found.code().to_owned())),
        source: Some("gal".to_owned()),
        message: format!("{}\n{}", gal::message(found, language), gal::hint(found, language)),
        related_information: related,
        tags: unused.then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Default::default()
    }
}

/// The fixes on the lines of `range`: beginners seldom have the cursor on the very word.
pub fn quick_fixes(
    document: &Document,
    uri: &Uri,
    range: Range,
    language: Language,
) -> Vec<CodeActionOrCommand> {
    let action = |found: &Diagnostic| {
        let fix = found.fix.as_ref()?;
        let place = document.range(found.span);
        (place.start.line <= range.end.line && range.start.line <= place.end.line).then(|| {
            CodeActionOrCommand::CodeAction(CodeAction {
                title: gal::fix_title(found, language),
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![convert(found, document, uri, language)]),
                edit: Some(workspace_edit(uri, document.edits(&fix.clone().into()))),
                is_preferred: Some(true),
                ..Default::default()
            })
        })
    };
    document.diagnostics.iter().filter_map(action).take(MOST_PUBLISHED).collect()
}

pub fn workspace_edit(uri: &Uri, edits: Vec<TextEdit>) -> WorkspaceEdit {
    WorkspaceEdit::new([(uri.clone(), edits)].into())
}
