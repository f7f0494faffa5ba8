//! Lessons, exercises and links.

use egui::Key;
use egui_kittest::kittest::Queryable;
use popwizz_arcade::MemoryHost;
use popwizz_course::Lesson;
use popwizz_text::Language;

use crate::rig::{Rig, browser};

const EXERCISE: &str = r#"title = "Edge"
brief = "Do not `Move` too far."
hints = ["Look ahead.", "Use V."]
starter = "A(S){ * (S): True ? Move :(S) }"
[[test]]
name = "Cliff"
world = "PB..u"
no_falls = true
[[test]]
name = "Same"
equivalent_to = "B(S){ * (S): Cell(F, V) ? Move :(S) }"
[[test]]
name = "Secret"
hidden = true
max_states = 1
"#;

#[test]
fn a_lesson_is_solved_and_remembered() {
    let host = MemoryHost::default();
    let mut rig = Rig::home(&host);
    rig.visit("Lessons");
    rig.choose("Sensing", "1. Walk a line");
    rig.wait_for("12 pacgums of 12 are left.");
    let answer = rig.text().replace("Wait", "Move");
    rig.retype(&answer);
    rig.wait_for("Solved");
    rig.expect("◆ 1 transition");
    rig.type_keys("?");
    rig.wait(1.0);
    assert!(!rig.shows("Solved") && !rig.shows("Next lesson"));
    rig.press(&[Key::Backspace]);
    rig.wait(1.0);
    rig.click("Next lesson");
    rig.expect("2. ");
    let mut later = Rig::home(&host);
    later.visit("Lessons");
    later.expect("2◆");
    later.press(&[Key::Enter, Key::ArrowUp, Key::Enter]);
    assert_eq!(later.text(), answer);
    later.wait_for("Solved");
    later.choose("Start again", "Throw it away");
    assert_eq!(later.text(), Lesson::named("1-line").unwrap().exercise().starter);
    later.wait_for("12 pacgums of 12 are left.");
    later.wait_for("Back to my best answer");
    later.click("Back to my best answer");
    assert_eq!(later.text(), answer);
    later.press(&[Key::Escape]);
    later.expect("◆◆ 3/3");
}

#[test]
fn every_lesson_opens_on_a_failure_that_can_be_shown() {
    let mut rig = Rig::home(&browser());
    for lesson in Lesson::all() {
        rig.drop_file("lesson.toml", lesson.exercise().handout());
        rig.expect(&popwizz_text::course::lesson_title(lesson, Language::English));
        let has_failed = |rig: &Rig| rig.studio().attempt().unwrap().failure().is_some();
        rig.until("the tests", has_failed, |rig| rig.window.step());
        rig.window.step();
        if rig.shows("Show me") {
            rig.click("Show me");
            assert!(rig.studio().insight().is_some(), "{}", lesson.name);
        }
    }
}

#[test]
fn an_exercise_gives_its_hints_one_at_a_time_and_shows_each_failure() {
    let mut rig = Rig::home(&browser());
    rig.drop_file("edge.toml", EXERCISE.replace("no_falls", "no_fall"));
    rig.expect("edge.toml:8: there is no key `no_fall`. Did you mean `no_falls`?");
    rig.drop_file("edge.toml", EXERCISE);
    rig.wait_for("× Same");
    rig.click("A hint (2)");
    assert!(rig.shows("Look ahead.") && !rig.shows("Use V.") && !rig.shows("Secret"));
    rig.expect("It fell at (4, 0) on tick 45.");
    rig.expect("Line 1 takes it into the hole.");
    rig.click("Show me");
    assert_eq!(rig.game().now(), 37);
    rig.click("× Same");
    rig.expect("they part ways");
    rig.retype("A(S){ * (S): Cell(F, V) ? Move :(S) }");
    rig.reload();
    rig.visit("Lessons");
    rig.choose("Your exercises", "Edge");
    rig.wait_for("Solved!");
    rig.expect("Your teacher has 1 more test");
}

#[test]
fn a_copied_link_opens_where_it_is_pasted() {
    let mut rig = Rig::home(&browser());
    rig.visit("Studio");
    rig.drop_file("mine.gal", "Shared(S){ * (S): True ? Move :(S) }");
    let links = ["Copy a link to this file", "Copy a link to this game"].map(|label| {
        rig.click("More…");
        rig.copy(label)
    });
    rig.retype("Mine(S){ * (S): True ? Wait :(S) }");
    rig.edit();
    rig.paste(&links[0]);
    assert_eq!(rig.text(), "Shared(S){ * (S): True ? Move :(S) }");
    for link in links {
        let mut friend = Rig::home(&browser());
        friend.paste(&link[..link.len() - 9]);
        friend.expect("This link is damaged.");
        friend.paste(&format!("https://example.org/{link}"));
        assert!(friend.text().starts_with("Shared") && !friend.shows("damaged"));
    }
}

#[test]
fn a_link_that_is_not_copied_says_so_and_is_shown() {
    let mut rig = Rig::home(&browser());
    rig.host.memory().cannot_copy = true;
    rig.visit("Studio");
    rig.drop_file("mine.gal", "Shared(S){ * (S): True ? Move :(S) }");
    rig.choose("More…", "Copy a link to this file");
    rig.wait(30.0);
    assert!(rig.shows("would not copy") && !rig.shows("clipboard"));
    let link = rig.window.get_by_label("The link").value().unwrap();
    let mut friend = Rig::home(&browser());
    friend.paste(&format!("https://example.org/{}", link.replace('#', "%23")));
    assert!(friend.text().starts_with("Shared"));
}

#[test]
fn a_replays_link_opens_in_the_studio() {
    let mut rig = Rig::home(&browser());
    rig.visit("Studio");
    rig.drop_file("mine.gal", "Shared(S){ * (S): True ? Move :(S) }");
    rig.click("More…");
    let link = rig.copy("Copy a link to this game");
    let mut friend = Rig::home(&browser());
    friend.visit("Studio");
    friend.retype("Mine(S){ * (S): True ? Wait :(S) }");
    friend.paste(&link);
    assert!(friend.text().starts_with("Shared"));
    let arcade = friend.window.state().arcade();
    assert!(arcade.documents.iter().any(|it| it.1.text().starts_with("Mine")));
}

#[test]
fn a_hint_from_the_answer_comes_a_step_at_a_time_and_its_change_can_be_undone() {
    let mut rig = Rig::home(&browser());
    let lesson = Lesson::named("2-corners").unwrap().exercise();
    let right = lesson.file().solution.clone().unwrap();
    let wrong = right.replace("Move(R)", "Move(L)");
    rig.drop_file("lesson.toml", lesson.handout());
    rig.wait_for("pacgums of");
    assert!(!rig.shows("Which line?"));
    rig.retype(&wrong);
    rig.wait_for("Line 5 keeps firing");
    rig.click("Which line?");
    rig.wait_for("Look at line 5");
    assert!(!rig.shows("shows it"));
    rig.click("Which part?");
    rig.click("Show that moment");
    assert_eq!(rig.game().now(), 109);
    assert!(!rig.shows("Make this change"));
    rig.click("Which change?");
    rig.click("Make this change");
    rig.wait_for("Solved!");
    assert!(rig.text() == right && !rig.shows("Look at line"));
    rig.click("Undo");
    assert_eq!(rig.text(), wrong);

    rig.drop_file("own.toml", lesson.handout().replace("Turn the corners", "Week 2"));
    rig.retype(&right.replace("? Move(R)", "Move(R)"));
    rig.wait_for("Which line?");
    rig.click("Which line?");
    rig.wait_for("Look at line 5");
    assert!(!rig.shows("Which part?"));
}

#[test]
fn a_wrong_word_plays_by_itself_and_the_drill_goes_on_where_it_was_left() {
    let mut rig = Rig::home(&browser());
    rig.visit("Lessons");
    rig.choose("Words and languages", "Endless drill: language 1");
    rig.wait_for("It rejects");
    let attempt = rig.studio().attempt().unwrap();
    let shown = String::from_iter(attempt.corridor().unwrap().letters().map(|it| it.1));
    assert_eq!(attempt.failure().unwrap().1.word(), Some(&*shown));
    let solution = attempt.assignment.exercise.file().solution.clone().unwrap();
    rig.retype(&solution);
    rig.wait_for("Solved!");
    rig.click("Next language");
    rig.expect("Drill 2. The language");
    let begun = rig.text().replace("Move(R)", "Move(L)");
    rig.retype(&begun);
    rig.reload();
    rig.visit("Lessons");
    rig.choose("Words and languages", "Endless drill: language 2");
    assert_eq!(rig.text(), begun);
    assert_eq!(rig.window.state().arcade().documents.own().count(), 0);
}

#[test]
fn a_course_is_followed_and_its_work_goes_to_another_computer() {
    let text = format!(
        "title = 'Term'\n[[exercises]]\nfile = '1-line'\n[[exercises]]\nfile = 'edge.toml'\nweight = 3\ntext = '''{EXERCISE}'''"
    );
    let host = browser();
    let mut rig = Rig::home(&host);
    rig.drop_file("course.toml", text);
    rig.expect("Solved: 0 of 2.");
    rig.press(&[Key::Enter]);
    let answer = rig.text().replace("Wait", "Move");
    rig.retype(&answer);
    rig.wait_for("Solved");
    rig.click("Next exercise");
    rig.expect("Edge");
    rig.press(&[Key::Escape]);
    rig.expect("you have passed 25%");
    rig.expect("Weight 3. Do not Move too far.");
    rig.click("Save my work…");
    let zip = host.memory().exported.pop().unwrap();

    let mut other = Rig::home(&browser());
    other.visit("Lessons");
    other.drop_file(&zip.path, zip.bytes);
    other.expect("has brought 3 files");
    other.choose("Term", "Walk a line");
    assert_eq!(other.text(), answer);
    other.reload();
    other.visit("Lessons");
    other.choose("Term", "Take this course off the list");
    assert!(!other.shows("Term") && other.shows("Sensing"));
}

#[test]
fn a_browser_offers_the_zip_on_the_way_back_and_one_click_saves_it() {
    let host = browser();
    let mut rig = Rig::home(&host);
    rig.drop_file(
        "long.gal",
        format!("A(S){{ * (S): True ? Move :(S) }}{}", "\n// Long.".repeat(300)),
    );
    rig.visit("My work");
    rig.expect("Changed since you last saved them in a zip: 1.");
    rig.press(&[Key::Escape]);
    rig.expect("1 file of yours is only in this browser");
    rig.click("Save my work…");
    rig.wait(0.1);
    assert!(!rig.shows("only in this browser") && host.memory().exported.len() == 1);
}
