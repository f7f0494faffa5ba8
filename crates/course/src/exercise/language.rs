//! A whole exercise from a regular expression.

use super::{Exercise, ExerciseFile, Text};
use crate::regular::{ExpressionError, Regular};

const TEMPLATE: &str = include_str!("../../templates/language.toml");

impl ExerciseFile {
    /// An exercise on the language of an expression, in English and French. Its solution is the
    /// smallest automaton that has a transition for every letter.
    pub fn accepting(expression: &str) -> Result<Self, ExpressionError> {
        let solution = Some(Regular::read(expression)?.to_gal("Reader"));
        let expression = String::from_iter(expression.split_whitespace());
        let mut file = Self { solution, ..toml::from_str(TEMPLATE).expect("it is sound") };
        for text in [&mut file.title, &mut file.brief] {
            if let Text::Translated(all) = text {
                all.values_mut().for_each(|it| *it = it.replace("EXPRESSION", &expression));
            }
        }
        file.tests[0].accepts = Some(expression);
        Ok(file)
    }

    /// With the id that it has now written out, so that no edit changes it.
    #[must_use]
    pub fn with_its_id(self) -> Self {
        let id = Exercise::read(&self.to_toml()).ok().map(|exercise| exercise.id);
        Self { id, ..self }
    }
}
