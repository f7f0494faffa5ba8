//! What each word means in PacMan against COVID-19.

use popwizz_gal::{Category, Key, Word};

use crate::{Language, Message, m, t};

/// A sentence or two on a word, with code between backquotes.
pub fn meaning(word: Word, language: Language) -> String {
    let name = match word {
        Word::Condition(condition) => condition.name(),
        Word::Verb(verb) => verb.name(),
        Word::Category(Category::Player) => "player",
        Word::Category(Category::Opponent) => "opponent",
        Word::Category(Category::Anything) => "anything",
        Word::Category(Category::Power | Category::Stuff) => "possession",
        Word::Category(category) => category.name(),
        Word::Direction("NE" | "NW" | "SE" | "SW") => "diagonal",
        Word::Direction(name) => name,
        Word::Key(Key::Arrow(_)) => "arrow",
        Word::Key(Key::Space) => "space",
        Word::Key(Key::Enter) => "enter",
        Word::Key(Key::Any) => "any-key",
        Word::DirectionVariable => "direction-variable",
        Word::CategoryVariable => "category-variable",
        Word::Opposite => "opposite",
        _ => "none",
    };
    let known = Message::find(&format!("gal-word-{}", name.to_lowercase()));
    t!(language, known.unwrap_or(m!("gal-word-none")))
}
