//! "Minimize": the smallest automaton that does the same as the one on show, which the user may take.

use popwizz_gal::equiv::{Doubt, Minimal, minimize};
use popwizz_pacman::Script;

use super::Studio;
use crate::arcade::Arcade;
use crate::documents::{DocumentId, plain};

/// An automaton, and what minimising it gives.
pub struct Minimizing {
    document: DocumentId,
    /// The automaton.
    pub original: Script,
    /// What it gives.
    pub result: Result<Minimal, Doubt>,
}

impl Minimizing {
    /// There is none while the text on show has errors.
    pub fn of(studio: &Studio, arcade: &mut Arcade) -> Option<Self> {
        arcade.documents.settle();
        let document = studio.document();
        let source = Some(&arcade.documents[document]).filter(|it| it.is_sound())?.source()?;
        let shown = studio.insight().and_then(|insight| source.find(insight.script.name()));
        let original = shown.or(source.script(0))?;
        Some(Self { document, result: minimize(original.automaton(), &source.text), original })
    }

    /// Whether the text on show is still the one that was minimised.
    pub fn is_current(&self, studio: &Studio, arcade: &Arcade) -> bool {
        studio.document() == self.document
            && arcade.documents[self.document].text() == plain(&self.original.source().text)
    }

    /// Puts the result in the place of its original.
    pub fn accept(self, arcade: &mut Arcade) {
        if let Ok(minimal) = self.result {
            let mut text = self.original.source().text.clone();
            text.replace_range(self.original.automaton().span().range(), &minimal.text);
            arcade.documents[self.document].replace(&plain(&text));
        }
    }
}
