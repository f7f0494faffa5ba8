//! Faults whose cause comes from a library or the system, which speak only English.

use std::io;

use popwizz_arcade::{Arcade, Cause, MemoryHost, Options, Shelf, load};
use popwizz_text::Language::{English, French};
use popwizz_text::{fault, notice};

#[test]
fn french_has_no_english_fragment() {
    let host = MemoryHost::default();
    host.put(Shelf::Scores, "{\n\"version\": 1, \"sco");
    let arcade = Arcade::new(&Options::default(), Box::new(host));
    let damaged = notice(arcade.notices.first_waiting().unwrap(), French, false);
    assert!(damaged.starts_with("scores.json est illisible, à la ligne 2. Il reste"), "{damaged}");

    let rules = fault(&load::rules("r.toml", "sight 3").unwrap_err(), French, false);
    assert!(rules.ends_with("était attendue, une seule par réglage"), "{rules}");

    let rare = Cause::Unwritable((&io::Error::other("a rare mishap")).into()).at("a.gal");
    assert!(fault(&rare, French, false).ends_with("le système a refusé"));
    assert!(fault(&rare, English, false).ends_with("a rare mishap"));
}

#[test]
fn a_world_given_as_a_maze_names_no_flag_since_a_browser_has_none() {
    let error = load::maze("w.txt", "P.u").unwrap_err();
    assert!(
        [English, French].iter().all(|&language| !fault(&error, language, false).contains("--"))
    );
}

#[test]
fn an_open_parenthesis_before_the_next_transition_is_called_one() {
    let text = "A(Go){ * (Go):\n| True ? Move :(Go\n| True ? Wait :(Go) }";
    let message = fault(&load::source("a.gal", text).unwrap_err(), English, false);
    assert!(message.contains("close the parenthesis"), "{message}");
}
