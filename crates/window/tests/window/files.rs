use egui::Key;
use popwizz_arcade::{Lineup, MemoryHost, Options};
use popwizz_pacman::{ActorId, Phase, Role, Setup, Source, Stage};

use crate::rig::{Rig, playing};

const RED: &str = "RedGhost(Mine){ * (Mine): True ? Wait :(Mine) }";

fn state_of_first_ghost(rig: &Rig) -> String {
    rig.game()
        .report()
        .actors
        .into_iter()
        .find(|actor| actor.id == ActorId::ghost(1))
        .unwrap()
        .state
}

#[test]
fn a_bad_file_shows_its_error_and_the_game_goes_on() {
    let mut rig = Rig::new(playing(Setup::default()), &MemoryHost::default());
    rig.wait(2.0);
    for (path, text, place) in [
        ("bad.gal", "A(S){\n* (S): True ? Mvoe :(S) }", "bad.gal:2:15"),
        ("bad.txt", "###\n#P?", "bad.txt:2:3"),
        ("bad.toml", "\nsight = 99", "bad.toml:2"),
        ("bad.replay", "hello", "not a Popwizz replay"),
    ] {
        let before = rig.game().now();
        rig.drop_file(path, text);
        rig.expect(place);
        rig.click("Close (Esc)");
        assert!(!rig.shows(place) && rig.game().now() > before && rig.game().setup().is_ranked());
    }
}

#[test]
fn dropped_and_picked_files_make_the_next_game() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.drop_file("mine.gal", RED);
    rig.expect("lacks GreenGhost");
    rig.press(&[Key::Escape]);
    rig.visit("Your files");
    rig.offer("tiny.lay", "%%%%%%\n%P. G%\n%%%%%%");
    rig.click("A maze…");
    rig.expect("In use: mine.gal, tiny.lay.");
    rig.press(&[Key::Escape]);
    rig.play_endless();
    assert!(matches!(rig.game().stage(), Stage::Maze(maze) if maze.board.width == 6));
    assert_eq!(state_of_first_ghost(&rig), "Mine");
}

#[test]
fn dropped_bots_join_the_picker_at_once_with_their_comment_and_their_warnings() {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    let mut rig = Rig::new(playing(setup), &MemoryHost::default());
    rig.drop_file(
        "zoe.gal",
        "// Hides behind its shield.\nTurtle(S){ * (S): True ? Protect :(S) }",
    );
    rig.expect("no-effect");
    rig.press(&[Key::Escape]);
    rig.click("Turtle");
    rig.expect("Hides behind its shield.");
    assert_eq!(rig.game().setup().script(rig.bonus().hand[0]).name(), "Turtle");
    let offered = rig.game().setup().bots().len();
    rig.drop_file("zoe.gal", "// Walks.\nTurtle(S){ * (S): True ? Move :(S) }");
    assert_eq!(
        (rig.game().setup().bots().len(), rig.shows("Walks."), rig.shows("shield")),
        (offered, true, false)
    );
}

#[test]
fn only_with_watch_does_a_game_take_a_files_changes() {
    for (watch, state) in [(false, "Mine"), (true, "Other")] {
        let (host, mut lineup) = (MemoryHost::default(), Lineup::default());
        host.create("mine.gal", RED);
        lineup.cast_file(Role::Ghost, &Source::compile("mine.gal", RED).unwrap());
        let mut rig = Rig::new(Options { watch, ..playing(lineup) }, &host);
        host.edit("mine.gal", &RED.replace("Mine", "Other"));
        rig.wait(0.2);
        host.edit("mine.gal", "RedGhost(");
        rig.wait(0.2);
        assert_eq!((state_of_first_ghost(&rig).as_str(), rig.shows("mine.gal:1:")), (state, watch));
    }
}

#[test]
fn an_error_hides_no_title_and_goes_once_a_good_file_loads() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Your files");
    rig.drop_file("bad.txt", "###\n#P?");
    let error = rig.labels().into_iter().find(|label| label.contains("bad.txt:2:3")).unwrap();
    assert!(rig.place(&error).top() > rig.place("Your files").bottom() + 300.0);
    rig.wait(1.0);
    rig.drop_file("good.txt", "###\n#P.");
    assert!(!rig.shows("bad.txt") && rig.shows("The next game is played in good.txt."));
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let mut rig = Rig::home(&MemoryHost::default());
    let files: [(&str, &[u8], &str); 3] = [
        ("cat.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "cat.png is not a text file"),
        ("club.txt", b"Alix 9 5 2\nBao 7 6 3\n", "club.txt is a roster"),
        ("notes.txt", b"Dear teacher, here is my work.", "notes.txt does not look like"),
    ];
    for (path, content, message) in files {
        rig.drop_file(path, content);
        rig.expect(message);
        rig.press(&[Key::Escape]);
    }
}

#[test]
fn escape_pauses_a_running_game_even_while_it_closes_a_notice() {
    let mut rig = Rig::new(playing(Setup::default()), &MemoryHost::default());
    rig.wait(2.0);
    rig.drop_file("bad.txt", "###\n#P?");
    rig.press(&[Key::Escape]);
    assert!(rig.shows("Paused") && !rig.shows("bad.txt"));
}
