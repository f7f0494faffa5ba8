//! What a person does, with no screen.

mod assignments;
mod documents;
mod first_minute;
mod games;
mod keyboard;
mod links;
mod pace;
mod quest;
mod rivals;
mod stored;
mod studio;
mod workshop;

use popwizz_arcade::{Arcade, Arrival, DocumentId, MemoryHost, Options, Purpose};

const BOT: &str = "Mine(Go){\n* (Go):\n| Cell(F, P) ? Move(F) :(Go)\n| True ? Turn(R) :(Go)\n}\n";

/// A run of the window on that host.
fn run(host: &MemoryHost) -> Arcade {
    Arcade::new(&Options::default(), Box::new(host.clone())).with_editor()
}

fn open(
    arcade: &mut Arcade,
    host: &MemoryHost,
    purpose: Purpose,
    path: &str,
    text: &str,
) -> DocumentId {
    host.give(purpose, path, text);
    let [Arrival::Opened(id)] = arcade.advance(0.0)[..] else { panic!("{path} did not open") };
    id
}

/// The titles and texts of the user's own documents.
fn own(arcade: &Arcade) -> Vec<(&str, &str)> {
    arcade.documents.own().map(|(_, document)| (document.title(), document.text())).collect()
}
