//! The studio's open files: saving them, and what happens to them outside.

use egui::Ui;
use popwizz_pacman::{Command, Refusal, ScriptId, Setup};
use popwizz_text::{decode, pacman, t};

use super::document::Document;
use super::{Studio, Transport};
use crate::arcade::Arcade;
use crate::stored::Drafts;
use crate::{File, Unwritten};

#[derive(Default)]
pub struct Desk {
    pub documents: Vec<Document>,
    pub has_changed_the_game: bool,
    /// The texts that earlier visits left, once they have been asked for.
    drafts: Option<Drafts>,
}

impl Desk {
    /// The document that holds a script, opened if need be.
    pub fn index_of(&mut self, setup: &Setup, script: ScriptId, arcade: &Arcade) -> usize {
        let source = setup.script(script).source();
        let index =
            self.documents.iter().position(|document| document.name == source.name).unwrap_or_else(
                || {
                    let path = arcade.files.contains_key(&source.name).then(|| source.name.clone());
                    self.documents.push(Document::new(script, &source.name, &source.text, path));
                    self.documents.len() - 1
                },
            );
        let document = &mut self.documents[index];
        if !document.is_edited && document.text != source.text {
            *document = Document::new(script, &source.name, &source.text, document.path.take());
        }
        index
    }

    pub fn document(&mut self, setup: &Setup, script: ScriptId, arcade: &Arcade) -> &mut Document {
        let index = self.index_of(setup, script, arcade);
        &mut self.documents[index]
    }

    pub fn first_unsaved(&self) -> Option<usize> {
        self.documents.iter().position(Document::is_unsaved)
    }

    /// What an earlier visit left of a document, if this one has not touched it.
    pub fn draft(&mut self, index: usize, arcade: &mut Arcade) -> Option<&String> {
        let document = &self.documents[index];
        let draft = self.drafts.get_or_insert_with(|| arcade.load()).drafts.get(&document.name);
        draft.filter(|&draft| {
            !document.is_edited && document.path.is_none() && *draft != document.text
        })
    }

    /// Keeps the texts that have no file, for the next visit.
    pub fn keep_drafts(&self, arcade: &mut Arcade) {
        for document in
            self.documents.iter().filter(|document| document.is_edited && document.path.is_none())
        {
            arcade.update(|kept: &mut Drafts| {
                _ = kept.drafts.insert(document.name.clone(), document.text.clone())
            });
        }
    }

    /// Writes a document to its file, or asks where to. False if the user has more to answer here.
    pub fn save(&mut self, index: usize, arcade: &mut Arcade) -> bool {
        let document = &mut self.documents[index];
        let Some(path) = document.path.clone() else {
            arcade.host.export(document.title(), document.text.clone().into_bytes());
            return true;
        };
        match arcade.host.overwrite(&path, &document.saved, &document.text) {
            Ok(()) => {
                (document.saved, document.outside_text) = (document.text.clone(), None);
                arcade.refresh(&path, &document.text);
                arcade.notices.tell(t!(arcade.language, "saved-as", path = path));
                return true;
            }
            Err(Unwritten::Changed(text)) => {
                document.outside_text = Some(text);
                arcade.notices.warn(t!(
                    arcade.language,
                    "studio-changed-outside",
                    name = document.title()
                ));
            }
            Err(Unwritten::Failed(error)) => arcade.notices.fail(error),
        }
        false
    }

    pub fn exported(&mut self, file: &File, arcade: &mut Arcade) {
        let text = decode(&file.bytes).text;
        let Some(document) = self.documents.iter_mut().find(|document| document.text == text)
        else {
            return;
        };
        if arcade.host.watch(&file.path) {
            document.path = Some(file.path.clone());
            arcade.files.insert(file.path.clone(), text.clone());
        }
        (document.saved, document.is_edited) = (text, true);
    }

    pub fn file_changed(&mut self, setup: &Setup, path: &str, text: String) {
        let is_this_file = |document: &Document| document.path.as_deref() == Some(path);
        if !self.documents.iter().any(is_this_file) {
            self.documents.extend(
                setup
                    .script_in(path)
                    .map(|script| Document::new(script, path, "", Some(path.to_owned()))),
            );
        }
        match self.documents.iter_mut().find(|document| is_this_file(document)) {
            Some(document) if document.is_unsaved() && document.text != text => {
                document.outside_text = Some(text)
            }
            Some(document) => document.revert(text),
            None => {}
        }
    }
}

impl Studio {
    /// Gives the game each text whose typing has stopped.
    pub(super) fn apply_edits(&mut self, ui: &Ui, seconds: f32, arcade: &mut Arcade) {
        for index in 0..self.desk.documents.len() {
            if self.desk.documents[index].is_settling() {
                ui.ctx().request_repaint();
            }
            if self.desk.documents[index].settles(seconds) {
                self.desk.keep_drafts(arcade);
                self.apply(index, arcade);
            }
        }
    }

    /// A lesson starts again with the new text; any other game takes it at the playhead.
    pub(super) fn apply(&mut self, index: usize, arcade: &mut Arcade) {
        let (is_lesson, document) = (self.lesson().is_some(), &mut self.desk.documents[index]);
        let (script, text) = (document.script, document.text.clone());
        let applied = match is_lesson {
            true => self.timeline.restart_with(script, &text),
            false => self.timeline.apply(Command::Reload { script, text }),
        };
        document.refusal = match &applied {
            Ok(()) | Err(Refusal::Broken(_)) => None,
            Err(refusal) => Some(pacman::refusal(refusal, document.title(), "", arcade.language)),
        };
        if let Err(refusal @ Refusal::Broken(_)) = &applied
            && document.path.is_some()
            && !document.is_unsaved()
        {
            // It came from another editor, and its page may not be the one on show.
            arcade.notices.fail(pacman::refusal(
                refusal,
                document.title(),
                &document.text,
                arcade.language,
            ));
        }
        if applied.is_ok() {
            self.desk.has_changed_the_game = true;
            self.scene.clear();
            self.grade(arcade);
            if is_lesson {
                self.transport = Transport::playing();
            }
        }
    }
}
