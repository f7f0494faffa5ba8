//! The message loop.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{Receiver, TryRecvError};

use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::notification::{self as notice, Notification as _};
use lsp_types::request::{self as ask, Request as _};
use lsp_types::{
    DocumentSymbolResponse, Location, PrepareRenameResponse, PublishDiagnosticsParams, Range,
    TextDocumentIdentifier, TextDocumentPositionParams, Uri,
};
use popwizz_gal::Dialect;
use popwizz_pacman::Role;
use popwizz_text::Language;
use serde_json::{Value, json};

use crate::diagnostics::{published, quick_fixes, workspace_edit};
use crate::document::Document;
use crate::proofs::Proofs;
use crate::states::{StateAt, symbols};
use crate::wire::{self, Alias};
use crate::words::{completions, hover};

/// Serves one editor until it leaves. Tells whether it asked for a shutdown first.
///
/// # Errors
/// If the input is not the protocol, or the output fails.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    role: Option<Role>,
    dialect: Option<Dialect>,
    language: Language,
) -> io::Result<bool> {
    let mut server = Server { files: HashMap::new(), role, dialect, language, shut_down: false };
    let messages = wire::listen(input);
    while let Some(json) = server.prove_until_called(&messages, output)? {
        let reply = match serde_json::from_str(&json) {
            Ok(Message::Notification(notification))
                if notification.method == notice::Exit::METHOD =>
            {
                break;
            }
            Ok(Message::Notification(notification)) => server.notice(notification),
            Ok(Message::Request(mut request)) => {
                let alias = Alias::substitute(&mut request.params);
                Some(Alias::restore(
                    alias.as_ref(),
                    response(json!(request.id), server.respond(request)),
                ))
            }
            Ok(Message::Response(_)) => None,
            Err(error) => {
                Some(response(Value::Null, Err((ErrorCode::ParseError, error.to_string()))))
            }
        };
        if let Some(reply) = &reply {
            wire::write(output, reply)?;
        }
    }
    Ok(server.shut_down)
}

struct Server {
    /// By URI.
    files: HashMap<String, File>,
    role: Option<Role>,
    dialect: Option<Dialect>,
    language: Language,
    shut_down: bool,
}

struct File {
    uri: Uri,
    alias: Option<Alias>,
    version: Option<i32>,
    document: Document,
    proofs: Proofs,
}

impl File {
    /// The message that publishes its diagnostics.
    fn report(&self, language: Language) -> String {
        let mut diagnostics = published(&self.document, &self.uri, language);
        diagnostics.extend(self.proofs.diagnostics(&self.document, language));
        let params =
            PublishDiagnosticsParams { uri: self.uri.clone(), diagnostics, version: self.version };
        let message = json!({ "jsonrpc": "2.0", "method": notice::PublishDiagnostics::METHOD, "params": params });
        Alias::restore(self.alias.as_ref(), message.to_string())
    }
}

type Refusal = (ErrorCode, String);

/// JSON as text, since a long list takes many times more memory as a `Value`.
type Reply = Result<String, Refusal>;

fn answer<R: ask::Request>(
    params: Value,
    handle: impl FnOnce(R::Params) -> Result<R::Result, Refusal>,
) -> Reply {
    let params = serde_json::from_value(params);
    let result = handle(params.map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?)?;
    Ok(serde_json::to_string(&result).expect("plain data is written to memory"))
}

fn response(id: Value, answer: Reply) -> String {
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
            "codeActionProvider": { "codeActionKinds": ["quickfix", "refactor.rewrite"] },
        },
    })
}

fn locations(uri: &Uri, ranges: Vec<Range>) -> Vec<Location> {
    ranges.into_iter().map(|range| Location::new(uri.clone(), range)).collect()
}

impl Server {
    /// The next message, unless the editor has left. Claims are checked while there is none.
    fn prove_until_called(
        &mut self,
        messages: &Receiver<io::Result<String>>,
        output: &mut impl Write,
    ) -> io::Result<Option<String>> {
        for file in self.files.values_mut().filter(|_| !self.shut_down) {
            loop {
                match messages.try_recv() {
                    Err(TryRecvError::Empty) => {}
                    message => return message.ok().transpose(),
                }
                match file.proofs.advance(&file.document, self.role) {
                    Some(true) => wire::write(output, &file.report(self.language))?,
                    Some(false) => {}
                    None => break,
                }
            }
        }
        messages.recv().ok().transpose()
    }

    /// Follows the editor's files, and gives the diagnostics to publish.
    fn notice(&mut self, mut notification: Notification) -> Option<String> {
        let alias = Alias::substitute(&mut notification.params);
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
        let is_open = text.is_some();
        let document = Document::new(text.unwrap_or_default(), self.role, self.dialect);
        let key = uri.as_str().to_owned();
        let file = File { uri, alias, version, document, proofs: Proofs::default() };
        self.files.remove(&key);
        let report = file.report(self.language);
        self.files.extend(is_open.then_some((key, file)));
        Some(report)
    }

    fn respond(&mut self, Request { method, params, .. }: Request) -> Reply {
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

    fn file(&self, file: &TextDocumentIdentifier) -> Result<&File, Refusal> {
        let uri = file.uri.as_str();
        self.files.get(uri).ok_or_else(|| (ErrorCode::InvalidParams, format!("{uri} is not open")))
    }

    fn document(&self, file: &TextDocumentIdentifier) -> Result<&Document, Refusal> {
        Ok(&self.file(file)?.document)
    }

    fn state(&self, at: &TextDocumentPositionParams) -> Result<Option<StateAt<'_>>, Refusal> {
        Ok(StateAt::find(self.document(&at.text_document)?, at.position))
    }

    fn query(&self, method: &str, params: Value) -> Reply {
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
                let edits = state.rename(&params.new_name);
                let edits = edits.map_err(|why| {
                    (ErrorCode::RequestFailed, popwizz_text::gal::edit_error(&why, language))
                })?;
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
                let File { uri, document, proofs, .. } = self.file(&params.text_document)?;
                let mut actions = quick_fixes(document, uri, params.range, language);
                actions.extend(proofs.minimize(document, uri, params.range.start, language));
                Ok(Some(actions))
            }),
            _ => Err((ErrorCode::MethodNotFound, method.to_owned())),
        }
    }
}
