//! A ghost's automaton with genes in it. It is GAL like any other, so the studio can show it.

use std::collections::BTreeSet;

use popwizz_gal::edit::{Editor, Part};
use popwizz_gal::outline;

use super::Genome;
use crate::setup::builtin;
use crate::setup::revision::Revision;
use crate::setup::script::{Script, Source};

impl Genome {
    /// `wild` with these genes ahead of its own transitions in every state, the last one first.
    /// `None` if that would be past GAL's limits.
    pub(super) fn graft(
        &self,
        wild: &Script,
        genes: &[usize],
        revision: Revision,
    ) -> Option<Script> {
        let name = format!("{}{}+.gal", builtin::PREFIX, wild.name());
        let text = self.grafted_text(wild, genes)?;
        Source::compile_for(revision, &name, &text).ok()?.script(0)
    }

    fn grafted_text(&self, wild: &Script, genes: &[usize]) -> Option<String> {
        let (text, automaton) = (wild.text(), wild.automaton());
        let rules = Vec::from_iter(genes.iter().rev().flat_map(|&gene| {
            let (gene, transitions) = (&self.genes[gene], self.genes[gene].script.automaton());
            let marks = transitions.transitions().iter().map(|it| it.actions.map_or(" ?", |_| ""));
            gene.rules().zip(marks).map(|(rule, mark)| (rule, mark, gene.script.name()))
        }));
        let length: usize = rules.iter().map(|(rule, _, gene)| rule.len() + gene.len()).sum();
        (length * automaton.states().len() < popwizz_gal::MAX_SOURCE_BYTES).then_some(())?;
        let lines = |state: &str| {
            let line =
                |(rule, mark, gene): &(_, _, _)| format!("| {rule}{mark} :({state}) // {gene}");
            Vec::from_iter(rules.iter().map(line))
        };
        let (mut editor, mut seen) = (Editor::nth(text, 0).ok()?, BTreeSet::new());
        let blocks = outline(text).swap_remove(0).blocks;
        for (place, block) in blocks.iter().enumerate() {
            let name = block.state.text(text);
            let state = automaton.cursor_at(name).and_then(|cursor| cursor.state());
            if state.is_some_and(|state| seen.insert(state)) {
                let mut lines = lines(name).into_iter();
                lines.try_for_each(|line| editor.insert(Part::Transition(place, 0), &line)).ok()?;
            }
        }
        for state in automaton.states().iter().filter(|state| !state.defined) {
            let block = format!("* ({}):\n{}", state.name, lines(&state.name).join("\n"));
            editor.insert(Part::Block(blocks.len()), &block).ok()?;
        }
        Some(editor.finish().ok()?.apply(text) + "\n")
    }
}
