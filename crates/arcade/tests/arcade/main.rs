//! What a person does, with no screen.

mod assignments;
mod building;
mod courses;
mod documents;
mod editor;
mod first_minute;
mod games;
mod identity;
mod keyboard;
mod links;
mod pace;
mod quest;
mod rivals;
mod runs;
mod stored;
mod studio;
mod teams;
mod work;

use popwizz_arcade::{Arcade, Arrival, DocumentId, MemoryHost, Options, Purpose};

const BOT: &str = "Mine(Go){\n* (Go):\n| Cell(F, P) ? Move(F) :(Go)\n| True ? Turn(R) :(Go)\n}\n";

/// A run of the window on that host.
fn run(host: &MemoryHost) -> Arcade {
    Arcade::with_drafts(&Options::default(), Box::new(host.clone()))
}

/// Takes the host's news, as a window does at each frame.
fn hear(arcade: &mut Arcade) -> Vec<Arrival> {
    let news = Vec::from_iter(std::iter::from_fn(|| arcade.host.poll()));
    news.into_iter().filter_map(|news| arcade.hear(news)).collect()
}

/// A host with no paths.
fn browser() -> MemoryHost {
    let host = MemoryHost::default();
    host.memory().has_no_paths = true;
    host
}

/// The text of the last file that the user was asked where to put.
fn exported(host: &MemoryHost) -> String {
    String::from_utf8(host.memory().exported.last().unwrap().bytes.clone()).unwrap()
}

fn open(
    arcade: &mut Arcade,
    host: &MemoryHost,
    purpose: Purpose,
    path: &str,
    text: &str,
) -> DocumentId {
    host.give(purpose, path, text);
    let [Arrival::Opened(id)] = hear(arcade)[..] else { panic!("{path} did not open") };
    id
}

/// The titles and texts of the user's own documents.
fn own(arcade: &Arcade) -> Vec<(&str, &str)> {
    arcade.documents.own().map(|(_, document)| (document.title(), document.text())).collect()
}
