//! A sample of each version of each stored format opens whole.

use popwizz_arcade::{Cause, MemoryHost, Notice, Rank, Score, Shelf};
use popwizz_course::Lesson;
use popwizz_pacman::Role;

use crate::{own, run};

#[test]
fn scores_and_settings_of_version_1() {
    let host = MemoryHost::default();
    host.put(Shelf::Scores, r#"{"version": 1, "scores": [{"score": 90, "level": 2, "seed": 77}]}"#);
    host.put(
        Shelf::Settings,
        r#"{"version": 1, "language": "fr", "muted": true, "lessons": {"1-line": 120, "3-scatter": 70}}"#,
    );
    let arcade = run(&host);
    assert_eq!(arcade.scores().scores, [Score { score: 90, level: 2, seed: 77 }]);
    let settings = arcade.settings();
    assert_eq!((settings.language.as_deref(), settings.muted), (Some("fr"), true));
    let passed = |name| arcade.progress(&Lesson::named(name).unwrap().into()).passed;
    assert_eq!(["1-line", "2-corners", "3-scatter"].map(passed), [3, 0, 2]);
}

#[test]
fn drafts_of_version_1_also_once_they_are_rewritten() {
    let host = MemoryHost::default();
    host.put(
        Shelf::Drafts,
        r#"{"version": 1, "drafts": {"popwizz:1-line.gal": "// lesson", "popwizz:ghosts.gal": "// ghosts",
            "my-ghosts.gal": "// a\r\n// b", "personnages.txt": "Zoé 1 2 3"}}"#,
    );
    for round in 0..2 {
        let mut arcade = run(&host);
        let documents = &arcade.documents;
        assert_eq!(
            documents[documents.answer(&Lesson::named("1-line").unwrap().into())].text(),
            "// lesson"
        );
        assert_eq!(documents[documents.roster()].text(), "Zoé 1 2 3");
        assert_eq!(
            own(&arcade),
            [("my-ghosts-2.gal", "// ghosts"), ("my-ghosts.gal", "// a\n// b")]
        );
        assert!(arcade.setup().is_ranked(), "games did not run these drafts");
        let id = arcade.documents.answer(&Lesson::named("2-corners").unwrap().into());
        arcade.documents[id].edit(&format!("// {round}"));
        arcade.keep_drafts();
        assert!(host.shelf(Shelf::Drafts).contains(r#""version": 2"#));
    }
}

#[test]
fn drafts_of_version_2() {
    let host = MemoryHost::default();
    host.create("/class/a.gal", "// saved\r\n");
    host.put(
        Shelf::Drafts,
        r#"{"version": 2, "documents": {"/class/a.gal": {"role": "spell", "text": "A(\n", "saved": "// saved\n",
            "sound": "A(S){ * (S): True ? Wait :(S) }", "on_disk": true, "crlf": true, "offered": true}}}"#,
    );
    let mut arcade = run(&host);
    let (id, setup) = (arcade.documents.named("/class/a.gal").unwrap(), arcade.setup());
    assert_eq!(
        (arcade.documents[id].role(), setup.script(*setup.spells().last().unwrap()).name()),
        (Role::Spell, "A")
    );
    assert!(arcade.save(id));
    assert_eq!(host.text("/class/a.gal"), "A(\r\n");
}

#[test]
fn a_game_in_play_of_version_1() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut play = arcade.new_game();
    (0..20).for_each(|_| _ = play.advance(0.2, |_, _| {}));
    host.memory().shelves.insert(Shelf::GameInPlay, play.session().recording().to_bytes());
    let score = format!(r#"{{"score": 0, "level": 1, "seed": {}}}"#, play.game().seed());
    host.put(
        Shelf::GameInPlayNotes,
        &format!(r#"{{"version": 1, "game": {{"reached": {score}, "ranked": true, "entered": {score}, "documents": ["popwizz:keyboard.gal", null]}}}}"#),
    );
    let continued = run(&host).continue_game().unwrap();
    assert_eq!((continued.game().report(), continued.rank()), (play.game().report(), Rank::TooLow));
}

#[test]
fn a_shelf_that_cannot_be_read_is_reported_and_never_written() {
    for (text, is_newer) in [("{\"version\": 1, \"sco", false), ("{\"version\": 9}", true)] {
        for shelf in [Shelf::Scores, Shelf::Settings, Shelf::Drafts, Shelf::GameInPlayNotes] {
            let host = MemoryHost::default();
            host.put(shelf, text);
            let mut arcade = run(&host);
            let Some(Notice::Failed(fault)) = arcade.notices.first_waiting() else {
                panic!("{shelf:?}")
            };
            assert_eq!(matches!(*fault.cause, Cause::Newer), is_newer);
            let (mut play, roster) = (arcade.new_game(), arcade.documents.roster());
            (0..20).for_each(|_| _ = play.advance(0.2, |_, _| {}));
            arcade.pause(&mut play);
            arcade.toggle_sound();
            arcade.documents[roster].edit("A 1 1 1");
            arcade.keep_drafts();
            assert_eq!(host.shelf(shelf), text);
        }
    }
}
