//! A course's file, and the one mark that it gives.

use popwizz_course::class::{
    ClassList, Doubt, Folder, Lab, Marked, Pile, Roll, SavedWork, Student, Transcript, Withheld,
    WorkError,
};
use popwizz_course::{Course, Exercise, ExerciseError, Flaw, Shape};

use crate::class::{RIGHT, WRONG, decode, pile, zipped};

fn read(text: &str) -> Result<Course, ExerciseError> {
    Course::read(text, |path| {
        let id = match path {
            "none.toml" => return None,
            "derived.toml" => String::new(),
            "again.toml" => "id = 'one'".to_owned(),
            _ => format!("id = '{}'", path.trim_end_matches(".toml").replace(['/', '.'], "")),
        };
        let rest = "title = 'T'\nname = 'Bot'\nsolution = 'Bot(S){ * (S): True ? Move :(S) }'";
        Exercise::read(&format!("{id}\n{rest}\n[[test]]\nworld = 'PB..'\nall_pacgums = true")).ok()
    })
}

fn course(items: &str) -> Course {
    read(&format!("title = 'C'\nexercises = [{items}]")).unwrap()
}

fn tagged(answer: &[u8], id: &str) -> Vec<u8> {
    [answer, format!("\n// exercise: {id}\n").as_bytes()].concat()
}

/// Each student's mark, or the files that keep them from one.
fn marks(course: &Course, piles: Vec<Pile>) -> Vec<(String, Result<f64, String>)> {
    let mark = |student: Student| {
        let it = Transcript::new(student, course, decode, |marked, _| marked);
        let why = || match it.withheld(course).unwrap().1 {
            Withheld::Unclaimed(names) => names.join(" "),
            other => format!("{other:?}"),
        };
        (it.student.name.clone(), it.mark(course).ok_or_else(why))
    };
    Roll::call_latest(piles, None, None, decode).unwrap().0.students.into_iter().map(mark).collect()
}

fn mark(course: &Course, files: &[(&str, &[u8])]) -> Result<f64, String> {
    marks(course, vec![pile("Ann_1_assignsubmission_file", files)]).remove(0).1
}

#[test]
fn a_handout_is_the_same_course_with_no_other_file_and_no_solution() {
    let whole = course(
        r"{ chapter = 'A' }, '1-line', { file = '../secret/one.toml', weight = '2.5' }, { chapter = 'B', file = 'a\x.toml' }, 'b/x.toml', 'drill-2'",
    );
    let handout = Course::read(&whole.handout(), |_| None).unwrap();
    for course in [&whole, &handout] {
        let entries = Vec::from_iter(course.entries.iter().map(|it| (&*it.name, it.weight)));
        assert_eq!(
            entries,
            [("1-line", 1.0), ("one", 2.5), ("a/x", 1.0), ("b/x", 1.0), ("drill-2", 1.0)]
        );
        assert_eq!(
            Vec::from_iter(course.chapters.iter().map(|it| it.entries.clone())),
            [0..2, 2..5]
        );
    }
    assert!(handout.handout() == whole.handout() && !whole.handout().contains("Move"));
    assert!(
        Course::could_be(&whole.handout())
            && !Course::could_be("title = 'T'\nbrief = '''\nexercises = 3'''")
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let fails = |item: &str, is_it: fn(&Flaw) -> bool| {
        let error =
            read(&format!("title = 'C'\r\nexercises = ['one.toml',\r\n{item}]")).unwrap_err();
        assert!(error.line == 3 && is_it(&error.flaw), "{item}: {error:?}");
    };
    fails("'none.toml'", |it| matches!(it, Flaw::NoSuchExercise(_)));
    fails("'again.toml'", |it| matches!(it, Flaw::SameExercise(..)));
    fails("{ file = 'a.toml', wieght = 2 }", |it| matches!(it, Flaw::MisspeltKey(_, "weight")));
    fails("{ file = 'a.toml', weight = -1 }", |it| matches!(it, Flaw::BadValue(_, Shape::Weight)));
    fails("{ file = 'a.toml', weight = nan }", |it| matches!(it, Flaw::BadValue(_, Shape::Weight)));
    fails("{ file = './ one', text = \"title = 'T'\\nhidden_tests = 1\" }", |it| {
        matches!(it, Flaw::SameExercise(..))
    });
    fails("{ weight = 2 }", |it| matches!(it, Flaw::Missing("file")));
    fails("7", |it| matches!(it, Flaw::BadValue("file", _)));
    fails("{ file = 'a', text = 'title = 1' }", |it| matches!(it, Flaw::BadValue("title", _)));
    for items in ["[]", "[{ file = '1-line', weight = 0 }]", "'1-line'"] {
        let error = read(&format!("title = 'C'\nexercises = {items}")).unwrap_err();
        assert!(matches!(*error.flaw, Flaw::BadValue(_, Shape::Exercises)), "{items}");
    }
    assert!(matches!(*read("version = 2\nnew = 1").unwrap_err().flaw, Flaw::Newer));
}

#[test]
fn an_answer_is_the_one_with_the_id_or_else_with_the_name() {
    let course = &course(
        "'one.toml', { file = 'two.toml', weight = 3 }, { file = 'free.toml', weight = 0 }",
    );
    let (one, two, wrong_two) =
        (&*tagged(RIGHT, "one"), &*tagged(RIGHT, "two"), &*tagged(WRONG, "two"));
    assert_eq!(mark(course, &[("a.gal", one), ("sub/TWO (1).gal.txt", RIGHT)]), Ok(20.0));
    assert_eq!(
        mark(course, &[("a.gal", wrong_two), ("two.gal", RIGHT), ("one.gal", RIGHT)]),
        Ok(5.0)
    );
    assert_eq!(mark(course, &[("a.gal", wrong_two), ("b.gal", two), ("free.pdf", b"")]), Ok(15.0));
    assert_eq!(
        mark(course, &[("a.gal", one), ("b.gal", &tagged(b"", "two")), ("c.gal", b" ")]),
        Ok(5.0)
    );
    assert_eq!(mark(course, &[("a.gal", one), ("b.gal", &tagged(RIGHT, "week9"))]), Ok(5.0));
    assert_eq!(mark(course, &[("a.gal", one), ("b.gal", two), ("notes.pdf", b"")]), Ok(20.0));
    for stray in ["bone.gal", "notes.pdf"] {
        assert_eq!(mark(course, &[("b.gal", two), (stray, RIGHT)]), Err(stray.into()));
    }
    for harmless in ["README.md", "handout.toml"] {
        assert_eq!(mark(course, &[("b.gal", two), (harmless, b"Merci, est-ce bon ?")]), Ok(15.0));
    }
    assert_eq!(mark(course, &[("README.md", b"Merci.")]), Err("README.md".into()));
    assert!(mark(course, &[("b.gal", two), ("rest.tar.gz", RIGHT)]).is_err());
}

#[test]
fn a_short_mark_is_withheld_beside_a_file_that_may_earn_more() {
    let course = &course("'one.toml', 'two.toml'");
    let withheld = |cause: Withheld| Err(format!("{cause:?}"));
    let answers = [("one.gal", RIGHT), ("t w o.gal", WRONG)];
    assert_eq!(mark(course, &[answers[0], answers[1], ("draft.gal", WRONG)]), Ok(10.0));
    assert_eq!(
        mark(course, &[answers[0], answers[1], ("final.gal", RIGHT)]),
        withheld(Withheld::Better("final.gal".into()))
    );
    let both = [RIGHT, b"\nOther(S){ * (S): True ? Move :(S) }"].concat();
    assert_eq!(
        mark(course, &[("one.gal", &both)]),
        withheld(Withheld::Crowded(vec!["one.gal".into()]))
    );
    assert_eq!(mark(course, &[("one.gal", &both), answers[1]]), Ok(10.0));
    let by_hand = saved(&[(Folder::Exercises, "t.gal", b"Any(S){ * (S): True ? Move :(S) }")]);
    assert_eq!(mark(course, &[("w.zip", &by_hand)]), Err("w.zip/exercises/t.gal".into()));
}

#[test]
fn an_answer_to_an_earlier_title_is_not_taken_for_none() {
    let old = &*tagged(RIGHT, "former-0123abcd");
    assert_eq!(mark(&course("'derived.toml'"), &[("a.gal", old)]), Err("a.gal".into()));
    assert_eq!(mark(&course("'one.toml'"), &[("a.gal", old)]), Ok(0.0));
}

fn saved(files: &[(Folder, &str, &[u8])]) -> Vec<u8> {
    let files = files.iter().map(|&(folder, name, bytes)| (folder, name.into(), bytes.into()));
    SavedWork { summary: b"{}".into(), files: files.collect() }.to_bytes()
}

#[test]
fn saved_work_is_one_students_and_only_its_answers_count() {
    let (course, one) = (course("'one.toml', 'two.toml'"), &*tagged(RIGHT, "one"));
    let usual = [
        (Folder::Exercises, "t.gal", one),
        (Folder::Exercises, "t.toml", b"title = 'T'"),
        (Folder::Lessons, "1-line.gal", &tagged(RIGHT, "1-line")),
        (Folder::Automata, "mine.gal", b"Mine(S){ * (S): True ? Move :(S) }"),
        (Folder::Drawings, "two.txt", b"PB.."),
    ];
    let ann = || Pile::zip("Ann.zip", saved(&usual)).unwrap();
    let bob = Pile::zip("Bob.zip", saved(&[usual[0], (Folder::Automata, "b.gal", RIGHT)])).unwrap();
    assert_eq!(marks(&course, vec![ann()]), [("Ann".into(), Ok(10.0))]);
    assert_eq!(marks(&course, vec![ann(), bob])[1].1, Err("automata/b.gal".into()));
    let alone = |place: usize| {
        let student = Roll::call(vec![ann()], None, None, decode).unwrap().students.remove(0);
        let entry = &course.entries[place];
        let marked = Marked::new(student, &entry.exercise, &entry.name, decode);
        (marked.mark(&entry.exercise), marked.remarks.len())
    };
    assert_eq!([0, 1].map(alone), [(Some(20.0), 0), (Some(0.0), 0)]);
}

#[test]
fn saved_work_may_be_zipped_again_and_keeps_files_of_one_name() {
    let files = ["a/b.gal", "A:B.gal", "..", "._x"].map(|name| (Folder::Automata, name, RIGHT));
    assert_eq!(SavedWork::read(saved(&files)).unwrap().files.len(), 4);
    let again = [
        ("popwizz-work-1/popwizz.json", &b"{}"[..]),
        ("__MACOSX/popwizz-work-1/._popwizz.json", b"\0"),
        ("popwizz-work-1/exercises/t.gal", &tagged(RIGHT, "one")),
    ];
    assert_eq!(SavedWork::read(zipped(&again)).unwrap().files[0].0, Folder::Exercises);
    assert_eq!(
        marks(&course("'one.toml'"), vec![pile("Ann.zip", &again)]),
        [("Ann".into(), Ok(20.0))]
    );
    assert_eq!(SavedWork::read(zipped(&again[2..])).unwrap_err(), WorkError::NotOne);
}

fn week(name: &str, files: &[(&str, &str, &[u8])]) -> Pile {
    let paths =
        Vec::from_iter(files.iter().map(|it| format!("{}_assignsubmission_file/{}", it.0, it.1)));
    pile(name, &Vec::from_iter(paths.iter().zip(files).map(|(path, it)| (&**path, it.2))))
}

#[test]
fn each_exercise_takes_the_best_answer_of_every_download() {
    let course = course("'one.toml', 'two.toml'");
    let first = [
        ("Ann_1", "one.gal", RIGHT),
        ("Bob_2", "one.gal", RIGHT),
        ("Cy_3", "one.gal", RIGHT),
        ("Jo_4", "one.gal", RIGHT),
        ("Jo_5", "one.gal", WRONG),
    ];
    let second = [
        ("Ann_12", "two.gal", RIGHT),
        ("Bob_11", "one.gal", WRONG),
        ("Jo_13", "two.gal", RIGHT),
        ("Jo_14", "two.gal", RIGHT),
    ];
    let late = pile("late", &[("Cy/two.gal", RIGHT)]);
    let marks = marks(&course, vec![week("1.zip", &first), week("2.zip", &second), late]);
    let unsure = Err(format!("{:?}", Withheld::Whose(Doubt::Elsewhere)));
    assert_eq!(
        Vec::from_iter(marks.into_iter().map(|it| it.1)),
        [Ok(20.0), Ok(10.0), Ok(20.0), unsure.clone(), unsure]
    );
}

#[test]
fn lab_groups_come_from_a_list_or_from_the_downloads() {
    let piles = vec![
        week("TD10.zip", &[("Léa O Roux_1", "a.gal", RIGHT), ("Jo Li_2", "a.gal", RIGHT)]),
        week("TD2.zip", &[("Bob Li_3", "a.gal", RIGHT)]),
    ];
    let students = Roll::call(piles, None, None, decode).unwrap().students;
    let labs = |absent: Option<&[&str]>, list: Option<&ClassList>| {
        let labs = Lab::all(&Vec::from_iter(&students), absent, list).into_iter();
        Vec::from_iter(
            labs.map(|lab| format!("{}: {:?} {}", lab.name, lab.students, lab.absent.join(","))),
        )
    };
    assert_eq!(labs(Some(&["Cy"]), None), ["TD2: [0] ", "TD10: [1, 2] ", ": [] Cy"]);
    let list = "Last name\tFirst name\tGroups\nO-ROUX\tLea\tA\nLi\tJo\tA\nLi\tJo\tB\nLi\tBob\tB\nAl\tCy\tA\nAl\tDi\tB\n";
    let list = ClassList::read(list);
    assert_eq!(labs(None, list.as_ref()), ["A: [2] Al Cy", "B: [0] Al Di", ": [1] Li Jo"]);
    assert_eq!(labs(Some(&["Cy Al"]), list.as_ref()), ["A: [2] Cy Al", "B: [0] ", ": [1] "]);
    assert!(ClassList::read("Name,Grade\nAnn,3").is_none());
}
