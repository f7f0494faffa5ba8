//! "Minimize": the smallest automaton that does the same as the one on show, which the user may take.

use popwizz_gal::equiv::{Doubt, Minimal, minimizing};
use popwizz_gal::{Job, Task};
use popwizz_pacman::Script;

use super::Studio;
use crate::core::Core;
use crate::core::documents::DocumentId;
use crate::core::named::Named;

/// An automaton being minimised, and then what that gives.
pub struct Minimizing {
    document: DocumentId,
    /// The automaton.
    pub original: Script,
    task: Task<Result<Minimal, Doubt>>,
}

impl Job for Minimizing {
    fn advance(&mut self) -> bool {
        self.task.advance()
    }
}

impl Minimizing {
    /// There is none while the text on show has errors.
    pub fn of(studio: &Studio, core: &mut Core) -> Option<Self> {
        core.documents.settle();
        let document = studio.document();
        let source = Some(&core.documents[document]).filter(|it| it.is_sound())?.source()?;
        let shown = studio.insight().and_then(|it| Named::of(it.script).script(source));
        let original = shown.or(source.script(0))?;
        Some(Self { document, task: minimizing(original.automaton(), &source.text), original })
    }

    /// What it gives, once it is over.
    pub fn result(&self) -> Option<&Result<Minimal, Doubt>> {
        self.task.result()
    }

    /// Whether the text on show is still the one that is minimised.
    pub fn is_current(&self, studio: &Studio, core: &Core) -> bool {
        let document = &core.documents[studio.document()];
        studio.document() == self.document
            && document.is_sound()
            && document.is_run_by(self.original.source())
    }

    /// Puts the result in the place of its original.
    pub fn accept(self, core: &mut Core) {
        if let Some(Ok(minimal)) = self.result() {
            core.documents[self.document].replace_automaton(&self.original, &minimal.text);
        }
    }
}
