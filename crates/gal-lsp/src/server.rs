//! The message loop.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::notification::{self as notice, Notification as _};
use lsp_types::request::{self as ask, Request as _};
use lsp_types::{
    DocumentSymbolResponse, Location, PrepareRenameResponse, PublishDiagnosticsParams, Range,
    TextDocumentIdentifier, TextDocumentPositionParams, Uri,
};
use popwizz_gal::Role;
use popwizz_text::Language;
use serde_json::{Value, json};

use crate::diagnostics::{published, quick_fixes, workspace_edit};
use crate::document::Document;
use crate::states::{StateAt, symbols};
use crate::wire::{self, Alias};
use crate::words::{completions, hover};

/// Serves one editor until it leaves. Tells whether it asked for a shutdown first.
///
/// # Errors
/// If the input is not the protocol, or the output fails.
pub fn serve(
    input: &mut impl BufRead,
    output: &mut impl Write,
    role: Option<&dyn Role>,
    language: Language,
) -> io::Result<bool> {
    let mut server = Server { documents: HashMap::new(), role, language, shut_down: false };
    while let Some(json) = wire::read(input)? {
        let (reply, alias) = match serde_json::from_str(&json) {
            Ok(Message::Notification(notification))
                if notification.method == notice::Exit::METHOD =>
            {
                break;
            }
            Ok(Message::Notification(mut notification)) => {
                let alias = Alias::substitute(&mut notification.params);
                let Some(Notification { method, params }) = server.notice(notification) else {
                    continue;
                };
                (json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string(), alias)
            }
            Ok(Message::Request(mut request)) => {
                let alias = Alias::substitute(&mut request.params);
                (response(json!(request.id), server.respond(request)), alias)
            }
            Ok(Message::Response(_)) => continue,
            Err(error) => {
                (response(Value::Null, Err((ErrorCode::ParseError, error.to_string()))), None)
            }
        };
        wire::write(output, &alias.map(|alias| alias.restore(&reply)).unwrap_or(reply))?;
    }
    Ok(server.shut_down)
}

struct Server<'a> {
    /// By URI.
    documents: HashMap<String, Document>,
    role: Option<&'a dyn Role>,
    language: Language,
    shut_down: bool,
}

type Refusal = (ErrorCode, String);

/// JSON as text, since a long list takes many times more memory as a `Value`.
type Answer = Result<String, Refusal>;

fn answer<R: ask::Request>(
    params: Value,
    handle: impl FnOnce(R::Params) -> Result<R::Result, Refusal>,
) -> Answer {
    let params = serde_json::from_value(params);
    let result = handle(params.map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?)?;
    Ok(serde_json::to_string(&result).expect("plain data is written to memory"))
}

fn response(id: Value, answer: Answer) -> String {
    match answer {
        Ok(result) => format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{result}}}"#),
        Err((code, message)) => {
            let error = json!({ "code": code as i32, "message": message });
            json!({ "jsonrpc": "2.0", "id": id, "error": error }).to_string()
        }
    }
}

fn params<N: notice::Notification>(notification: Notification) -> Option<N::Params> {
    serde_json::from_value(notification.params).ok()
}

fn capabilities() -> Value {
    json!({
        "serverInfo": { "name": "popwizz", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL },
            "completionProvider": { "triggerCharacters": ["("] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": { "prepareProvider": true },
            "documentSymbolProvider": true,
            "documentFormattingProvider": true,
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        },
    })
}

fn locations(uri: &Uri, ranges: Vec<Range>) -> Vec<Location> {
    ranges.into_iter().map(|range| Location::new(uri.clone(), range)).collect()
}

impl Server<'_> {
    /// Follows the editor's files, and gives the diagnostics to publish.
    fn notice(&mut self, notification: Notification) -> Option<Notification> {
        let (uri, version, text) = match notification.method.as_str() {
            notice::DidOpenTextDocument::METHOD => {
                let file = params::<notice::DidOpenTextDocument>(notification)?.text_document;
                (file.uri, Some(file.version), Some(file.text))
            }
            notice::DidChangeTextDocument::METHOD => {
                let mut change = params::<notice::DidChangeTextDocument>(notification)?;
                let file = change.text_document;
                (file.uri, Some(file.version), Some(change.content_changes.pop()?.text))
            }
            notice::DidCloseTextDocument::METHOD => (
                params::<notice::DidCloseTextDocument>(notification)?.text_document.uri,
                None,
                None,
            ),
            _ => return None,
        };
        self.documents.remove(uri.as_str());
        let mut diagnostics = Vec::new();
        if let Some(text) = text {
            let document = Document::new(text, self.role);
            diagnostics = published(&document, &uri, self.language);
            self.documents.insert(uri.as_str().to_owned(), document);
        }
        let params = PublishDiagnosticsParams { uri, diagnostics, version };
        Some(Notification::new(notice::PublishDiagnostics::METHOD.to_owned(), params))
    }

    fn respond(&mut self, Request { method, params, .. }: Request) -> Answer {
        match method.as_str() {
            _ if self.shut_down => Err((ErrorCode::InvalidRequest, method)),
            ask::Initialize::METHOD => Ok(capabilities().to_string()),
            ask::Shutdown::METHOD => {
                self.shut_down = true;
                Ok(Value::Null.to_string())
            }
            _ => self.query(&method, params),
        }
    }

    fn document(&self, file: &TextDocumentIdentifier) -> Result<&Document, Refusal> {
        let uri = file.uri.as_str();
        self.documents
            .get(uri)
            .ok_or_else(|| (ErrorCode::InvalidParams, format!("{uri} is not open")))
    }

    fn state(&self, at: &TextDocumentPositionParams) -> Result<Option<StateAt<'_>>, Refusal> {
        Ok(StateAt::find(self.document(&at.text_document)?, at.position))
    }

    fn query(&self, method: &str, params: Value) -> Answer {
        let language = self.language;
        match method {
            ask::Completion::METHOD => answer::<ask::Completion>(params, |params| {
                let at = params.text_document_position;
                Ok(Some(
                    completions(self.document(&at.text_document)?, at.position, language).into(),
                ))
            }),
            ask::HoverRequest::METHOD => answer::<ask::HoverRequest>(params, |params| {
                let at = params.text_document_position_params;
                Ok(hover(self.document(&at.text_document)?, at.position, language))
            }),
            ask::GotoDefinition::METHOD => answer::<ask::GotoDefinition>(params, |params| {
                let at = params.text_document_position_params;
                let blocks = self.state(&at)?.map(|state| state.definitions());
                Ok(blocks.map(|blocks| locations(&at.text_document.uri, blocks).into()))
            }),
            ask::References::METHOD => answer::<ask::References>(params, |params| {
                let at = params.text_document_position;
                Ok(self.state(&at)?.map(|state| {
                    let (mut mentions, blocks) = (state.mentions(), state.definitions());
                    let is_block =
                        |m: &Range| blocks.binary_search_by_key(&m.start, |b| b.start).is_ok();
                    mentions
                        .retain(|mention| params.context.include_declaration || !is_block(mention));
                    locations(&at.text_document.uri, mentions)
                }))
            }),
            ask::PrepareRenameRequest::METHOD => {
                answer::<ask::PrepareRenameRequest>(params, |at| {
                    let document = self.document(&at.text_document)?;
                    Ok(self
                        .state(&at)?
                        .map(|state| PrepareRenameResponse::Range(document.range(state.mention))))
                })
            }
            ask::Rename::METHOD => answer::<ask::Rename>(params, |params| {
                let at = params.text_document_position;
                let Some(state) = self.state(&at)? else { return Ok(None) };
                let edits = state.rename(&params.new_name, language);
                let edits = edits.map_err(|why| (ErrorCode::RequestFailed, why))?;
                Ok(Some(workspace_edit(&at.text_document.uri, edits)))
            }),
            ask::DocumentSymbolRequest::METHOD => {
                answer::<ask::DocumentSymbolRequest>(params, |params| {
                    let document = self.document(&params.text_document)?;
                    Ok(Some(DocumentSymbolResponse::Nested(symbols(document, language))))
                })
            }
            ask::Formatting::METHOD => answer::<ask::Formatting>(params, |params| {
                Ok(self.document(&params.text_document)?.formatting())
            }),
            ask::CodeActionRequest::METHOD => answer::<ask::CodeActionRequest>(params, |params| {
                let file = params.text_document;
                Ok(Some(quick_fixes(self.document(&file)?, &file.uri, params.range, language)))
            }),
            _ => Err((ErrorCode::MethodNotFound, method.to_owned())),
        }
    }
}
