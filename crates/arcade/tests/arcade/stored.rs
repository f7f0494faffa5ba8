//! A sample of each version of each stored format opens whole.

use popwizz_arcade::{
    Assignment, Cause, Id, LiveGame, MemoryHost, Notice, Purpose, Rank, Score, Shelf, Studio,
};
use popwizz_course::Lesson;
use popwizz_pacman::Role;

use crate::{BOT, hear, open, own, run};

#[test]
fn scores_and_settings_of_version_1() {
    let host = MemoryHost::default();
    host.put(Shelf::Scores, r#"{"version": 1, "scores": [{"score": 90, "level": 2, "seed": 77}]}"#);
    host.put(
        Shelf::Settings,
        r#"{"version": 1, "language": "fr", "muted": true, "lessons": {"1-line": 120, "3-scatter": 70}}"#,
    );
    let arcade = run(&host);
    assert_eq!(
        arcade.games.scores().scores,
        [Score { score: 90, level: 2, seed: 77, game: None, difficulty: None, is_won: false }]
    );
    let settings = arcade.settings();
    assert_eq!((settings.language.as_deref(), settings.muted), (Some("fr"), true));
    let passed = |name| Assignment::from(Lesson::named(name).unwrap()).progress(&arcade).passed;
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
            documents[Assignment::from(Lesson::named("1-line").unwrap()).document()].text(),
            "// lesson"
        );
        assert_eq!(documents[documents.roster()].text(), "Zoé 1 2 3");
        assert_eq!(
            own(&arcade),
            [("my-ghosts-2.gal", "// ghosts"), ("my-ghosts.gal", "// a\n// b")]
        );
        assert!(arcade.setup().is_ranked(), "games did not run these drafts");
        let id = Assignment::from(Lesson::named("2-corners").unwrap()).document();
        arcade.documents[id].edit(&format!("// {round}"));
        arcade.keep();
        assert!(host.shelf(Shelf::Drafts).contains(r#""version": 3"#));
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
    assert_eq!(host.text("/class/a.gal"), format!("A(\r\n\r\n// popwizz: spell {id}\r\n"));
}

#[test]
fn a_game_in_play_of_version_1() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut play = LiveGame::usual(&mut arcade);
    (0..20).for_each(|_| _ = play.advance(0.2, |_, _| {}));
    host.memory()
        .shelves
        .insert(Shelf::GameInPlay(Id::default()), play.session().recording().to_bytes());
    let score = format!(r#"{{"score": 0, "level": 1, "seed": {}}}"#, play.game().seed());
    host.put(
        Shelf::GameInPlayNotes,
        &format!(r#"{{"version": 1, "game": {{"reached": {score}, "ranked": true, "entered": {score}, "documents": ["popwizz:keyboard.gal", null]}}}}"#),
    );
    let mut arcade = run(&host);
    let continued = arcade.games.resume(0, &mut arcade.core).unwrap();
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
            let (mut play, roster) = (LiveGame::usual(&mut arcade), arcade.documents.roster());
            (0..20).for_each(|_| _ = play.advance(0.2, |_, _| {}));
            arcade.games.pause(&mut play, &mut arcade.core);
            arcade.toggle_sound();
            arcade.documents[roster].edit("A 1 1 1");
            arcade.keep();
            assert_eq!(host.shelf(shelf), text);
        }
    }
}

#[test]
fn the_name_that_settings_of_version_1_hold_is_a_document_of_drafts_of_version_2() {
    let host = MemoryHost::default();
    let draft =
        r#"{"role": "bot", "text": "// t", "on_disk": false, "crlf": false, "offered": false}"#;
    host.put(
        Shelf::Drafts,
        &format!(r#"{{"version": 2, "documents": {{"a.gal": {draft}, "b.gal": {draft}}}}}"#),
    );
    host.put(Shelf::Settings, r#"{"version": 1, "document": "a.gal"}"#);
    let mut arcade = run(&host);
    let id = Studio::open(&mut arcade).document();
    assert_eq!(arcade.documents[id].title(), "a.gal");
}

#[test]
fn drafts_of_version_3_and_settings_scores_and_games_of_version_2() {
    let host = MemoryHost::default();
    let (id, score) =
        ("00000000000000aa", r#"{"score": 9, "level": 1, "seed": 0, "game": "00000000000000bb"}"#);
    let draft = r#""role": "ghost", "text": "// t", "saved": "", "on_disk": false, "crlf": false, "offered": false"#;
    let drafts = format!(
        r#"{{"{id}": {{"name": "a.gal", {draft}}}, "00000000000000ab": {{"name": "b.gal", {draft}}}}}"#
    );
    host.put(Shelf::Drafts, &format!(r#"{{"version": 3, "by_id": {drafts}}}"#));
    host.put(Shelf::Settings, &format!(r#"{{"version": 2, "document": "{id}"}}"#));
    host.put(Shelf::Scores, &format!(r#"{{"version": 2, "scores": [{score}]}}"#));
    let game = format!(
        r#"{{"reached": {score}, "ticks": 0, "is_left": true, "ranked": true, "entered": null, "documents": ["{id}"]}}"#
    );
    host.put(Shelf::GameInPlayNotes, &format!(r#"{{"version": 2, "games": [{game}]}}"#));
    let mut arcade = run(&host);
    let shelf = Shelf::GameInPlay(arcade.games.scores().scores[0].game.unwrap());
    assert_eq!(shelf.file_name(), "game-in-play-00000000000000bb.replay");
    let recording = LiveGame::usual(&mut arcade).session().recording().to_bytes();
    host.memory().shelves.insert(shelf, recording);
    assert_eq!(arcade.games.resume(0, &mut arcade.core).unwrap().rank(), Rank::TooLow);
    let shown = Studio::open(&mut arcade).document();
    assert_eq!((&*shown.to_string(), arcade.documents[shown].role()), (id, Role::Ghost));
}

#[test]
fn all_that_a_full_disk_refused_is_written_once_there_is_room() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    host.memory().is_full = true;
    let mut play = LiveGame::usual(&mut arcade);
    play.obey(popwizz_arcade::Intent::Key(
        popwizz_gal::Key::Letter('q'),
        popwizz_arcade::Stroke::Tap,
    ));
    (0..20).for_each(|_| _ = play.advance(0.2, |_, _| {}));
    arcade.games.leave(&mut play, &mut arcade.core);
    arcade.toggle_sound();
    arcade.editor.project_mut().file.title = "TP1".into();
    open(&mut arcade, &host, Purpose::Edit, "a.gal", BOT);
    host.give(Purpose::Any, "e.toml", crate::assignments::EXERCISE);
    hear(&mut arcade);
    arcade.advance(1.0);
    assert!(arcade.has_changes() && arcade.notices.first_waiting().is_some());
    host.memory().is_full = false;
    arcade.advance(1.0);
    assert!(!arcade.has_changes() && arcade.notices.first_waiting().is_none());

    let later = run(&host);
    assert!(later.settings().muted && later.games.last_game().is_some() && play.game().score() > 0);
    assert_eq!(
        (later.games.scores().best(), later.games.to_continue().len()),
        (play.game().score(), 1)
    );
    assert_eq!((own(&later), later.exercises.all().len()), (vec![("a.gal", BOT)], 1));
    assert_eq!(later.editor.project().file.title.get(""), "TP1");
}
