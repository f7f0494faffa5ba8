use popwizz_course::{Exercise, ExerciseFile, Lesson};

/// A sample of version 1, with every key of the exercise.
const SAMPLE: &str = r#"version = 1
title = { en = "There and back", fr = "Aller et retour" }
brief = "Take every pacgum."   # the answer is Turn(B)
hints = ["What must it remember?", { fr = "Un état." }]
role = "bot"
name = "MyBot"
forbid = ["Closest"]
out_of = 12.5
par_transitions = 2
par_ticks = 100
starter = '''MyBot(Go){ * (Go): True ? Wait :(Go) }'''
solution = '''
MyBot(Go){
* (Go): Cell(F, V) ? Move :(Go) | True ? Turn(B) :(Go)
}'''

[[test]]
name = "short"
points = 3
world = '''
#####
#B..#
P
'''
all_pacgums = true
rules = { bot_sight = 2 }

[[test]]
hidden = true
world = "P\n.B.uu"
no_falls = true
"#;

#[test]
fn version_1_reads_the_same_with_any_line_ends() {
    for ends in ["\n", "\r\n", "\r"] {
        let exercise = Exercise::read(&SAMPLE.replace('\n', ends)).unwrap();
        assert_eq!(
            [exercise.title.get("fr"), exercise.title.get("de")],
            ["Aller et retour", "There and back"]
        );
        assert_eq!((exercise.hints[1].get("en"), exercise.out_of), ("Un état.", 12.5));
        assert_eq!(exercise.tests[0].world().unwrap().text, "#####\n#B..#\nP\n");
        assert_eq!((exercise.tests[0].points, exercise.tests[1].points), (3.0, 1.0));
    }
}

#[test]
fn the_handout_is_the_rest_and_keeps_no_secret() {
    let handout = Exercise::read(SAMPLE).unwrap().handout();
    assert!(!handout.contains("Turn(B)") && !handout.contains("uu"), "{handout}");
    let again = Exercise::read(&handout).unwrap();
    assert_eq!((again.tests.len(), again.hidden_tests, again.handout()), (1, 1, handout));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, line, flaw) in [
        ("version = 1", "version = 2\nfuture = 1", 1, "Newer"),
        ("\"bot\"", "“bot”", 5, "Syntax"),
        ("\"bot\"", "\"robot\"", 5, "BadValue(\"role\""),
        ("\"bot\"", "\"player\"", 20, "NotForRole(\"world\""),
        ("role = \"bot\"", "id = 'tp 1'", 5, "BadValue(\"id\", Id"),
        ("name = \"MyBot\"", "name = 3", 6, "BadValue(\"name\", String"),
        ("name = \"short\"", "name = 3", 18, "BadValue(\"name\", Text"),
        ("par_ticks = 100", "par_ticks = 1.5", 10, "BadValue(\"par_ticks\""),
        ("hints", "hint", 4, "MisspeltKey(\"hint\", \"hints\")"),
        ("hints", "author", 4, "UnknownKey(\"author\", [\"version\""),
        ("fr = \"Aller", "french = \"Aller", 2, "BadValue(\"title\""),
        ("\"Closest\"", "\"Nearest\"", 7, "UnknownWord"),
        ("12.5", "0", 8, "BadValue(\"out_of\""),
        ("par_ticks", "within", 10, "OutsideTests"),
        ("points = 3", "out_of = 3", 19, "BelowATest"),
        ("points = 3", "points = nan", 19, "BadValue(\"points\""),
        ("points = 3", "seeds = \"5..5\"", 19, "BadValue(\"seeds\""),
        ("points = 3", "seeds = \"0..99999999999\"", 19, "TooManyGames"),
        ("points = 3", "land = \"marsh\"", 19, "Clash"),
        ("Turn(B) :", "Trun(B) :", 12, "Gal(\"solution\""),
        ("\nMyBot(Go){", "\nOther(Go){", 12, "Gal(\"solution\", NoSuchAutomaton"),
        ("#B..#", "#B.x#", 22, "Map"),
        ("#B..#", "#B  #", 25, "WorldLacks"),
        (".B.uu", ".B.ux", 30, "Map"),
        ("all_pacgums = true", "all_pacgums = \"yes\"", 25, "BadValue(\"all_pacgums\""),
        ("bot_sight = 2", "bot_sihgt = 2", 26, "Rules(UnknownFigure"),
        ("no_falls = true", "no_falls = false", 28, "NoGoal"),
        ("no_falls = true", "within = 5", 31, "Needs(\"within\""),
    ] {
        let error = Exercise::read(&SAMPLE.replace(right, wrong)).expect_err(wrong);
        assert!(
            error.line == line && format!("{:?}", error.flaw).starts_with(flaw),
            "{wrong}: {error:?}"
        );
    }
}

#[test]
fn no_cut_of_a_file_panics() {
    let cuts = (0..SAMPLE.len()).filter_map(|end| SAMPLE.get(..end));
    let lines =
        cuts.filter_map(|cut| Some((Exercise::read(cut).err()?.line, cut.lines().count() + 1)));
    lines.for_each(|(line, most)| assert!((1..=most).contains(&line)));
}

#[test]
fn an_exercise_is_known_however_its_keys_are_written() {
    for text in [
        SAMPLE,
        &SAMPLE.replace('\n', "\r"),
        "\"title\" = 'T'\ntest = [{ max_states = 1 }]",
        "title.en = 'T'\n[[ test ]]\nmax_states = 1",
        "solution = '''\nA(S){ * (S): True ? Move :(S) }",
    ] {
        assert!(Exercise::could_be(text), "{text}");
    }
    for text in ["bonus_time = 60", "/*\ntitle = mine\n*/ A(S){ * (S): True ? Move :(S) }"] {
        assert!(!Exercise::could_be(text), "{text}");
    }
}

#[test]
fn a_file_loses_nothing_through_toml_or_json() {
    let lenient = "id = 'é_1-b'\ntitle.FR = ' T '\nhints = 'One'\nrole = 'Bot'\nstarter = ''
        [[test]]\nland = 'marsh'\nscore = '1.5'\nwithin = 90.0\nrules = 'bot_sight = 2'";
    let own = [SAMPLE, lenient].map(|text| Exercise::read(text).unwrap());
    for exercise in own.iter().chain(Lesson::all().map(|lesson| &**lesson.exercise())) {
        let file = exercise.file();
        assert_eq!(Exercise::read(&file.to_toml()).unwrap().file(), file);
        let json = serde_json::to_string(file).unwrap();
        assert_eq!(&serde_json::from_str::<ExerciseFile>(&json).unwrap(), file);
    }
}

#[test]
fn an_exercise_goes_by_its_id_or_else_by_its_title_and_starter() {
    let id = |text: &str| Exercise::read(text).unwrap().id().to_owned();
    assert_eq!(id(SAMPLE), "there-and-back-50e0e63d");
    assert_eq!(id(&SAMPLE.replace("points = 3", "points = 4")), id(SAMPLE));
    let named = Exercise::read(&format!("id = 'tp1'\n{SAMPLE}")).unwrap();
    assert_eq!([named.id(), &id(&named.handout())], ["tp1"; 2]);
    let lesson = Lesson::named("stairs").unwrap();
    let handout = lesson.exercise().handout();
    let of = |text: &str| Lesson::of(&Exercise::read(text).unwrap());
    assert_eq!([of(&handout), of(&format!("out_of = 5\n{handout}"))], [Some(lesson), None]);
}
