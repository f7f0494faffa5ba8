//! Which of a student's files is marked, and when none is.

use popwizz_course::class::{Entrants, Item, Marked, Pick, Pile, Roll, twins};
use popwizz_course::{Answer, Exercise, Lesson, Unusable, Void, answer_tag, tagged_id};
use popwizz_league::LeagueRole;

use crate::class::{RIGHT, WRONG, decode, marked, pile, students, zipped};

const ANN: &str = "Ann_1_assignsubmission_file";
const BROKEN: &[u8] = b"Bot(S){ * (S): True ? Mvoe :(S) }";

fn mark(files: &[(&str, &[u8])]) -> Marked {
    marked(students(vec![pile(ANN, files)], None).remove(0))
}

/// The share and the file, or why there is no mark.
fn outcome(files: &[(&str, &[u8])]) -> String {
    let Marked { share, file, .. } = mark(files);
    share.map_or_else(|why| format!("{why:?}"), |share| format!("{share} {}", file.unwrap().0))
}

#[test]
fn the_best_answer_counts_wherever_it_is() {
    let page = b"<html><head><title>x</title></head><body><p>// mine</p><p>Bot(S){<br>* (S): !Key(a) &amp;&nbsp;True ? <b>Move</b> :(S) }</p></body></html>";
    let notes = [
        b"Notes on src/*.gal\n* first, walk\n```\nAs on https://example.org -- ",
        RIGHT,
        b"\n```\nThanks!",
    ]
    .concat();
    let inner = zipped(&[("src/BOT.GAL", RIGHT)]);
    for (name, bytes) in [
        ("old.gal", RIGHT),
        ("bot.gal~", RIGHT),
        ("#bot.gal#", RIGHT),
        ("bot", RIGHT),
        ("README.md", &notes),
        ("onlinetext.html", page),
        ("twice.gal", &[WRONG, RIGHT].concat()),
        ("mended.gal", &[BROKEN, RIGHT].concat()),
    ] {
        let files = [(name, bytes), ("new.gal", WRONG), ("newer.gal", BROKEN)];
        assert_eq!(outcome(&files), format!("1 {name}"));
        assert!(format!("{:?}", mark(&files).remarks).starts_with("[Best("), "{name}");
    }
    assert_eq!(outcome(&[("a.png", &[0x89, 0]), ("work.zip", &inner)]), "1 work.zip/src/BOT.GAL");
    let copy = [b"// Again\n", RIGHT].concat();
    assert!(
        mark(&[("a.gal", RIGHT), ("b.gal", &copy), ("c.gal", b"Z(S){ * (S) }")]).remarks.is_empty()
    );
}

#[test]
fn what_is_read_and_wrong_earns_nothing_and_what_is_not_read_has_no_mark() {
    let other = b"Other(S){ * (S): True ? Move :(S) }";
    for (files, expected) in [
        (&[("a.gal", BROKEN)][..], "0 a.gal"),
        (&[("a.gal", b"I could not do it")], "0 a.gal"),
        (&[("a.gal", other)], "0 a.gal"),
        (&[("a.gal", WRONG), ("report.pdf", b"%PDF")], "0 a.gal"),
        (&[("a.gal", RIGHT), ("b.zip", b"PK")], "1 a.gal"),
        (&[("a.pdf", RIGHT), ("a.gal", b"")], r#"Unread(NoAutomaton(["a.pdf"]))"#),
        (&[("a.txt", b"It is on my site.")], r#"Unread(NoAutomaton(["a.txt"]))"#),
        (&[("a.gal", br"{\rtf1 Bot(S)\{")], r#"Unread(Unreadable("a.gal"))"#),
        (&[("a.gal", WRONG), ("b.tar.gz", b"\x1f")], r#"Unread(Unreadable("b.tar.gz"))"#),
        (&[("notes.txt", WRONG), ("a.pdf", b"%PDF")], r#"Unread(NotRead(["a.pdf"]))"#),
    ] {
        assert_eq!(outcome(files), expected);
    }
    let remarks = mark(&[("a.gal", RIGHT), ("b.zip", b"PK"), ("c.pdf", b"")]).remarks;
    assert_eq!(format!("{remarks:?}"), r#"[Obstacle(Unreadable("b.zip")), Unread(["c.pdf"])]"#);
}

#[test]
fn past_ten_answers_only_those_named_for_the_exercise_are_marked() {
    let tries = |stem: &str, count: usize, last: &str| {
        let wrong = |n| {
            (format!("{stem}{n}.gal"), format!("Bot(S){{ * (S): Cell(F, A, {n}) ? Pop :(S) }}"))
        };
        let mut files = Vec::from_iter((1..count).map(wrong));
        files.insert(0, (last.to_owned(), decode(RIGHT).unwrap()));
        outcome(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, text.as_bytes()))))
    };
    assert_eq!(tries("try", 10, "a.gal"), "1 a.gal");
    assert_eq!(tries("try", 11, "a.gal"), "Unread(TooMany(11))");
    assert_eq!(tries("try", 11, "my-BOT.gal"), "1 my-BOT.gal");
    assert_eq!(tries("try", 11, "Week1.txt"), "1 Week1.txt");
    assert_eq!(tries("bot", 11, "bot.gal"), "Unread(TooMany(11))");
}

#[test]
fn only_what_is_read_counts_towards_a_limit() {
    let many = |extension: &str, bytes: &[u8]| {
        let names = Vec::from_iter((0..2001).map(|number| format!("{number}{extension}")));
        let files = names.iter().map(|name| (&**name, bytes)).chain([("z.gal", WRONG)]);
        outcome(&Vec::from_iter(files))
    };
    assert_eq!([many(".png", b""), many("", b"\0")], ["0 z.gal"; 2]);
    assert!(many(".txt", b"").starts_with("Unread(PastLimits"));
    let deep = (0..3).fold(zipped(&[("bot.gal", RIGHT)]), |zip, _| zipped(&[("a.zip", &zip)]));
    for file in [("a.zip", &deep[..]), ("bot.gal", &vec![b' '; (1 << 20) + 1])] {
        assert!(outcome(&[file]).starts_with("Unread(PastLimits"), "{}", file.0);
    }
    let endless = Item::new("bot.gal", 0, |most| Ok(vec![b' '; most as usize + 1]));
    let student = students(vec![Pile { items: vec![endless; 100], ..pile(ANN, &[]) }], None);
    assert!(matches!(marked(student[0].clone()).answer, Err(Unusable::PastLimits(_))));
}

#[test]
fn with_no_test_to_choose_by_a_gal_comes_first_and_then_the_newest() {
    let texts = [1, 2, 3, 4].map(|n| format!("Bot(S){{ * (S): Cell(F, A, {n}) ? Pop :(S) }}"));
    let names = ["old.gal", "new.gal", "notes.txt", "onlinetext.html"];
    let mut files = Vec::from_iter(names.into_iter().zip(texts.iter().map(String::as_bytes)));
    for expected in ["new.gal", "old.gal", "notes.txt", "onlinetext.html"] {
        let roll = Roll { students: students(vec![pile(ANN, &files)], None), warning: None };
        let class = Entrants::of(roll, LeagueRole::Bot, Pick::First, decode);
        assert_eq!(class.entered[0].1.source().name, expected);
        files.retain(|file| file.0 != expected);
    }
}

#[test]
fn twins_are_equivalent_whatever_their_names_and_layout() {
    let tosses = format!("A(S){{ * (S): True ? {} :(S) }}", ["(Pop / Wizz)"; 40].join(" ; "));
    let answers = [
        "A(S){ * (S): Key(a) ? Move :(S) | True ? Wait :(S) }",
        &tosses,
        "A(S){ * (S): Key(b) ? Move :(S) | True ? Wait :(S) }",
        "Z(X){ * (X): !Key(a) ? Wait :(Y) | True ? Move :(Y) * (Y): True & Key(a) ? Move(F) :(X) | True ? Wait :(Y) }",
        &tosses.replace("(S)", "(T)"),
    ]
    .map(|text| Answer::read("", text, LeagueRole::Bot, None).unwrap());
    assert_eq!(twins(answers.iter().enumerate()), [[0, 3], [1, 4]]);
}

#[test]
fn an_answer_that_is_passed_over_gets_a_remark() {
    let remarks = |files: &[(&str, &[u8])]| format!("{:?}", mark(files).remarks);
    let other = b"Other(S){ * (S): True ? Move :(S) }";
    assert_eq!(remarks(&[("a.gal", WRONG), ("b.gal", other)]), r#"[Misnamed(["b.gal"])]"#);
    let many =
        String::from_iter((1..11).map(|n| format!("Bot(S){{ * (S): Cell(F, A, {n}) ? :(S) }}")));
    assert_eq!(remarks(&[("bot.gal", WRONG), ("a.gal", many.as_bytes())]), "[Shortlisted(11)]");
}

#[test]
fn the_first_file_that_cannot_be_read_is_named_whatever_withholds_the_mark() {
    let tries = Vec::from_iter((0..11).map(|n| {
        (format!("{n}.gal"), format!("Bot(S){{ * (S): Cell(F, A, {}) ? Pop :(S) }}", n + 1))
    }));
    let tries = tries.iter().map(|(name, text)| (&**name, text.as_bytes()));
    let damaged = ("b.zip", &b"PK"[..]);
    let too_many = mark(&Vec::from_iter(tries.chain([damaged])));
    let two_names = vec![pile(ANN, &[damaged]), pile("Bob_1_assignsubmission_file", &[])];
    for marked in [too_many, marked(students(two_names, None).remove(0))] {
        assert_eq!(format!("{:?}", marked.remarks), r#"[Obstacle(Unreadable("b.zip"))]"#);
    }
    assert!(mark(&[damaged]).remarks.is_empty());
}

fn tagged(id: &str, text: &[u8]) -> Vec<u8> {
    [answer_tag(id).as_bytes(), b"\r\n", text].concat()
}

#[test]
fn an_answer_to_another_exercise_is_passed_over_only_beside_one_to_this() {
    let (own, other) = (tagged("tp-1", WRONG), tagged("tp-2", RIGHT));
    assert_eq!(outcome(&[("a.gal", &own), ("b.gal", &other)]), "0 a.gal");
    assert_eq!(outcome(&[("a.gal", &own), ("b.gal", RIGHT)]), "1 b.gal");
    assert_eq!(outcome(&[("a.gal", WRONG), ("b.gal", &other)]), "1 b.gal");
    assert_eq!(outcome(&[("b.gal", &other)]), "1 b.gal");
}

#[test]
fn a_tag_hides_neither_a_starter_nor_a_copy() {
    let lesson = Lesson::named("never-falls").unwrap();
    let (exercise, tag) = (lesson.exercise(), answer_tag("never-falls"));
    assert_eq!(exercise.id(), "never-falls");
    let text = format!("{tag}\n{}", exercise.starter);
    assert_eq!(tagged_id(&text), Some("never-falls"));
    let answers = [&text, &exercise.starter].map(|it| exercise.answer("a.gal", it).unwrap());
    assert_eq!(twins(answers.iter().enumerate()), [[0, 1]]);
    let file = "title = 'T'\nstarter = 'A(S){ * (S) }'\n[[test]]\nmax_states = 1";
    let marking =
        crate::mark(&Exercise::read(file).unwrap().into(), &format!("{tag}\nA(S){{ * (S) }}"));
    assert_eq!(marking.score().void, Some(Void::Starter));
}

#[test]
fn online_text_is_read_as_a_browser_shows_it() {
    let page = "<head><title>x</title></head><p title='a > b'>// 1 < 2</p>\r\n<!-- <p>old</p> -->\
        <P>Bot(S){<BR class=x />* (S): True &#63;&nbsp;Move :(S) }</p>";
    let Marked { share, file, .. } = mark(&[("onlinetext.html", page.as_bytes())]);
    assert_eq!(&*file.unwrap().1, "// 1 < 2\nBot(S){\n* (S): True ? Move :(S) }");
    assert_eq!(share.unwrap(), 1.0);
}
