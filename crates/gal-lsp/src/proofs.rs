//! A bot's claims, as diagnostics, and "Minimize", as a code action.

use std::cell::OnceCell;

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, Diagnostic, DiagnosticSeverity,
    NumberOrString, Position, Uri,
};
use popwizz_gal::edit::{Edit, Editor, Part};
use popwizz_gal::equiv::minimize;
use popwizz_gal::{Job, Span};
use popwizz_pacman::prove::{Claim, Finding, Proof};
use popwizz_pacman::{Role, Script, Source};
use popwizz_text::{Language, proofs, t};

use crate::diagnostics::workspace_edit;
use crate::document::{Document, touches};

/// The most bots of a file whose claims are checked.
const MOST_BOTS: usize = 16;

/// What is worked out of one text. Nothing is, while it has errors.
#[derive(Default)]
pub struct Proofs {
    /// Editors ask for code actions at each move of the cursor.
    automata: OnceCell<Vec<(Script, OnceCell<Option<Edit>>)>>,
    claims: Option<Vec<Proof>>,
}

impl Proofs {
    fn automata(&self, document: &Document) -> &[(Script, OnceCell<Option<Edit>>)] {
        self.automata.get_or_init(|| {
            let source = Source::compile("", &document.text).ok();
            source
                .iter()
                .flat_map(|source| source.scripts())
                .map(|it| (it, OnceCell::new()))
                .collect()
        })
    }

    /// Works for a moment, and tells whether there is a new finding; `None` if all is done.
    pub fn advance(&mut self, document: &Document, role: Option<Role>) -> Option<bool> {
        if self.claims.is_none() && role == Some(Role::Bot) {
            let bots = self.automata(document).iter().take(MOST_BOTS);
            let claims = bots
                .flat_map(|(bot, _)| Claim::GENERAL.map(|claim| Proof::new(bot.clone(), claim)));
            self.claims = Some(claims.collect());
        }
        let proof = self.claims.as_mut()?.iter_mut().find(|proof| proof.finding().is_none())?;
        Some(!Job::advance(proof))
    }

    /// The findings so far. A bot may fall by design, so none is a warning.
    pub fn diagnostics(
        &self,
        document: &Document,
        language: Language,
    ) -> impl Iterator<Item = Diagnostic> {
        self.claims.iter().flatten().filter_map(move |proof| {
            let (script, claim, finding) = (proof.script(), proof.claim(), proof.finding()?);
            let start = script.automaton().span().start;
            let name = Span { start, end: start + script.name().len() as u32 };
            let (severity, world) = match finding {
                Finding::Refuted(it) => {
                    (DiagnosticSeverity::INFORMATION, proofs::world(it, language))
                }
                _ => (DiagnosticSeverity::HINT, String::new()),
            };
            let verdict = proofs::verdict(claim, Some(finding), language);
            let explanation = proofs::explanation(script, claim, finding, language);
            Some(Diagnostic {
                range: document.range(finding.place().unwrap_or(name)),
                severity: Some(severity),
                code: Some(NumberOrString::String(claim.code().to_owned())),
                source: Some("prove".to_owned()),
                message: format!("{verdict}. {explanation}\n{world}").trim_end().to_owned(),
                ..Default::default()
            })
        })
    }

    /// For the automaton at the cursor, if it is not minimal.
    pub fn minimize(
        &self,
        document: &Document,
        uri: &Uri,
        at: Position,
        language: Language,
    ) -> Option<CodeActionOrCommand> {
        let offset = document.offset(at);
        let (script, edit) =
            self.automata(document).iter().find(|it| touches(it.0.automaton().span(), offset))?;
        let edit = edit.get_or_init(|| {
            let minimal = minimize(script.automaton(), &document.text).ok();
            let minimal = minimal.filter(|minimal| !minimal.is_unchanged())?;
            let mut editor = Editor::nth(&document.text, script.index()).ok()?;
            editor.replace(Part::Automaton, &minimal.text).and_then(|()| editor.finish()).ok()
        });
        Some(CodeActionOrCommand::CodeAction(CodeAction {
            title: t!(language, "minimal-action", name = script.name()),
            kind: Some(CodeActionKind::REFACTOR_REWRITE),
            edit: Some(workspace_edit(uri, document.edits(edit.as_ref()?))),
            ..Default::default()
        }))
    }
}
