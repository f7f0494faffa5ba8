use popwizz_arcade::{Arcade, MemoryHost, Notice, Options, Purpose, Shelf};
use popwizz_pacman::Role;

use crate::{BOT, hear, open, own, run};

const BOTS: Purpose = Purpose::Cast(Role::Bot);

fn offered(arcade: &mut Arcade) -> Vec<String> {
    let setup = arcade.setup();
    let own =
        setup.bots().iter().map(|&id| setup.script(id)).filter(|bot| !bot.source().is_builtin());
    own.map(|bot| bot.name().to_owned()).collect()
}

#[test]
fn the_next_game_has_the_last_sound_text_whatever_automata_came_or_went() {
    let (host, two) = (MemoryHost::default(), format!("{BOT}{}", BOT.replace("Mine", "Other")));
    let mut arcade = run(&host);
    let id = open(&mut arcade, &host, BOTS, "a.gal", BOT);
    for (text, names) in [
        (&*two, &["Mine", "Other"][..]),
        ("Mine(", &["Mine", "Other"]),
        (&two[BOT.len()..], &["Other"]),
    ] {
        arcade.documents[id].edit(text);
        assert_eq!(offered(&mut arcade), names);
    }
}

#[test]
fn a_broken_draft_comes_back_with_its_last_sound_text() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = open(&mut arcade, &host, BOTS, "a.gal", BOT);
    arcade.documents[id].replace(&BOT.replace("Mine", "Second"));
    arcade.documents[id].edit("Third(");
    arcade.advance(0.5);
    let mut later = run(&host);
    assert_eq!(
        (offered(&mut later), own(&later)),
        (vec!["Second".to_owned()], vec![("a.gal", "Third(")])
    );
    assert!(matches!(later.notices.first_waiting(), Some(Notice::DraftRestored(_))));
}

#[test]
fn typing_that_never_stops_is_kept_all_the_same() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = arcade.documents.roster();
    for length in 1..20 {
        arcade.documents[id].edit(&"z".repeat(length));
        arcade.advance(0.1);
    }
    assert!(host.shelf(Shelf::Drafts).contains(&"z".repeat(14)));
}

#[test]
fn a_file_changed_between_two_runs_wins_and_the_draft_is_set_aside() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = open(&mut arcade, &host, BOTS, "a.gal", BOT);
    arcade.documents[id].edit("// draft");
    arcade.keep();
    host.create("a.gal", "// file");
    for _ in 0..2 {
        let mut later = run(&host);
        later.keep();
        let mut documents = own(&later);
        documents.sort_unstable();
        assert_eq!(documents, [("a-2.gal", "// draft"), ("a.gal", "// file")]);
    }
}

#[test]
fn a_file_that_is_gone_leaves_the_list_unless_it_has_a_draft() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    open(&mut arcade, &host, BOTS, "a.gal", BOT);
    let id = open(&mut arcade, &host, BOTS, "b.gal", BOT);
    arcade.documents[id].edit("// draft");
    arcade.keep();
    host.memory().files.clear();
    assert_eq!(own(&run(&host)), [("b.gal", "// draft")]);
}

#[test]
fn two_windows_that_type_in_one_document_both_keep_their_text() {
    let host = MemoryHost::default();
    host.memory().has_no_paths = true;
    let mut first = run(&host);
    let id = open(&mut first, &host, BOTS, "a.gal", BOT);
    first.keep();
    let mut second = run(&host);
    first.documents[id].edit("// first");
    first.keep();
    let id = second.documents.named("a.gal").unwrap();
    second.documents[id].edit("// second");
    second.keep();
    assert_eq!(own(&run(&host)), [("a-2.gal", "// first"), ("a.gal", "// second")]);
}

#[test]
fn saving_over_another_documents_file_leaves_that_one_its_text() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = open(&mut arcade, &host, BOTS, "bots.gal", BOT);
    let builtin = arcade.documents.named("popwizz:bots.gal").unwrap();
    arcade.save_as(builtin);
    hear(&mut arcade);
    assert_eq!((arcade.documents[id].text(), arcade.documents[id].path()), (BOT, None));
    assert_eq!(arcade.documents[builtin].path(), Some("bots.gal"));
}

#[test]
fn a_built_in_file_may_change_but_not_lose_an_automaton_and_a_reset_keeps_the_change() {
    let mut arcade = run(&MemoryHost::default());
    let id = arcade.documents.named("popwizz:ghosts.gal").unwrap();
    let edited = format!("// mine\n{}", arcade.documents[id].text());
    arcade.documents[id].replace(BOT);
    assert!(arcade.documents[id].fault().is_some() && arcade.setup().is_ranked());
    arcade.documents[id].replace(&edited);
    assert!(!arcade.setup().is_ranked() && arcade.files_in_use().0 == ["ghosts.gal"]);
    arcade.reset_lineup();
    assert!(arcade.setup().is_ranked());
    assert_eq!(own(&arcade), [("ghosts-2.gal", &*edited)]);
}

#[test]
fn a_front_end_with_no_editor_neither_runs_drafts_nor_touches_them() {
    let host = MemoryHost::default();
    let mut window = run(&host);
    open(&mut window, &host, BOTS, "a.gal", BOT);
    window.keep();
    let (drafts, mut terminal) =
        (host.shelf(Shelf::Drafts), Arcade::new(&Options::default(), Box::new(host.clone())));
    terminal.advance(1.0);
    assert_eq!((offered(&mut terminal).len(), host.shelf(Shelf::Drafts)), (0, drafts));
}
