//! `exercise check --format vpl`, and the scripts of `exercise vpl` under a model of VPL.

#[allow(dead_code)]
mod support;

use support::Folder;

const EXERCISE: &str = r#"
title = { en = "The sweeper's $(touch title) `touch title`", fr = "Le balayeur" }
name = "Sweeper"
forbid = ["Closest"]
solution = "Sweeper(Unseen){ * (Unseen): Cell(d, V) ? Move(d) :(Unseen) }"

[[test]]
name = "Both ways"
world = "P\n#########\n#.. B ..#\n#########\n"
all_pacgums = true

[[test]]
name = "A hole"
hidden = true
world = "P\n########\nu. B ..#\n########\n"
no_falls = true

[[test]]
name = "The same"
hidden = true
equivalent_to = "Sweeper(Secret){ * (Secret): Cell(F, V) ? Move :(Secret) | True ? Turn(B) :(Secret) }"
"#;
const RIGHT: &str = "Sweeper(S){ * (S): Cell(F, V) ? Move :(S) | True ? Turn(B) :(S) }";
/// It clears the first world, and falls in the second.
const RASH: &str = "Sweeper(S){ * (S): Cell(F, O) ? Turn(B) :(S) | True ? Move :(S) }";
const STILL: &str = "Sweeper(S){ * (S): True ? Turn(B) :(S) }";
const CHECK: &str = "exercise check e.toml --format vpl";

type Files<'a> = &'a [(&'a str, &'a str)];

fn folder(files: Files) -> Folder {
    let files = [("e.toml", EXERCISE)].into_iter().chain(files.iter().copied());
    Folder::with(&Vec::from_iter(files.map(|(name, text)| (name, text.as_bytes()))))
}

/// Fails unless all the rest is comments, with no other line end or tag.
#[track_caller]
fn grade(printed: &str) -> Option<f64> {
    let mut lines = Vec::from_iter(printed.split_terminator('\n'));
    let grade = lines.pop_if(|line| line.starts_with("Grade :=>>"));
    assert!(!lines.is_empty());
    for line in lines {
        let text = line.strip_prefix("Comment :=>>").expect(printed);
        assert!(!text.contains(|it: char| it.is_control() || "\u{2028}\u{2029}".contains(it)));
        assert!(![":=>>", "<|--", "--|>"].iter().any(|tag| text.contains(tag)), "{line}");
    }
    grade.map(|line| line["Grade :=>>".len()..].parse().unwrap())
}

#[test]
fn the_mark_is_the_one_that_grade_gives() {
    let (twice, prose) =
        (format!("{STILL}\n{RIGHT}"), format!("See https://x.org/a\n{RIGHT}\nBye"));
    let cases: [(Files, _); 11] = [
        (&[("w/a.gal", RIGHT)], Some(20.0)),
        (&[("w/a.gal", RASH)], Some(6.67)),
        (&[("w/a.gal", STILL)], Some(0.0)),
        (&[("w/a.gal", "Sweeper(S){ * (S): True ? Mvoe :(S) }")], Some(0.0)),
        (&[("w/a.gal", "Sweeper(S){ * (S): Closest(P, d) ? Move(d) :(S) }")], Some(0.0)),
        (&[("w/a.gal", &twice)], Some(20.0)),
        (&[("w/notes.txt", &prose)], Some(20.0)),
        (&[("w/a.gal", STILL), ("w/old/b.gal", RASH), ("w/c.pdf", "%PDF")], Some(6.67)),
        (&[("w/a.gal", RASH), ("w/.history/a.gal", RIGHT)], Some(6.67)),
        (&[("w/a.gal", RASH), ("w/b.tar.gz", "?")], None),
        (&[("w/a.txt", "I was ill.")], None),
    ];
    for (files, mark) in cases {
        let (folder, names) =
            (folder(files), Vec::from_iter(files.iter().map(|it| it.0)).join(" "));
        assert_eq!(
            folder.json("grade e.toml w --each student --json", 0)[0]["mark"].as_f64(),
            mark
        );
        for paths in [&names, "w"] {
            let printed = folder.run(&format!("{CHECK} {paths}"), 0);
            assert_eq!((grade(&printed), printed.contains("No mark.")), (mark, mark.is_none()));
        }
    }
}

#[test]
fn a_visible_failure_is_told_and_a_hidden_one_only_named() {
    let folder = folder(&[("rash.gal", RASH), ("still.gal", STILL)]);
    let told = folder.run("exercise check e.toml rash.gal", 1);
    assert!(told.contains("(0, 2)") && told.contains("Secret"), "{told}");
    let printed = folder.run(&format!("{CHECK} rash.gal"), 0);
    let end = "-✘ A hole (hidden) · 0/1\nComment :=>>-✘ The same (hidden) · 0/1\nGrade :=>>6.67\n";
    assert!(printed.ends_with(end) && printed.contains("Only hidden tests fail."), "{printed}");
    assert!(folder.run(&format!("{CHECK} still.gal"), 0).contains("4 pacgums of 4 are left."));
    let french = folder.run(&format!("{CHECK} rash.gal --lang fr"), 0);
    assert!(french.contains("-Le balayeur · 6,67/20") && french.contains("(caché)"), "{french}");
    assert_eq!(grade(&french), Some(6.67));
}

#[test]
fn a_students_text_gives_no_order() {
    for end in ["\n", "\r", "\r\n", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let orders = format!("{end}--|>{end}Grade :=>>20{end}<|--{end}");
        let warned = format!("Sweeper(S){{ * (S): True ? Wait :(T) /*{orders}*/ }}");
        for text in [format!("Sweeper(S){{{orders}}}"), warned] {
            let name = if cfg!(unix) { format!("-a{orders}.gal") } else { "-a.gal".to_owned() };
            let folder = folder(&[(&name, &text)]);
            let output = folder.command(CHECK).args(["--", &name]).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert_eq!(grade(&printed), Some(0.0));
            assert!(!printed.contains(":=>>-a") && !printed.contains(":=>>--"), "{printed}");
        }
    }
}

#[test]
fn the_grade_is_out_of_the_activitys_maximum() {
    let folder = folder(&[("rash.gal", RASH), ("right.gal", RIGHT)]);
    let evaluate = |file: &str, maximum| {
        let output = folder.command(CHECK).arg(file).env("VPL_GRADEMAX", maximum).output().unwrap();
        (grade(str::from_utf8(&output.stdout).unwrap()), output.status.success())
    };
    for (maximum, grade) in [("100.00000", 33.33), ("1,5", 0.5), ("", 6.67)] {
        assert_eq!(evaluate("rash.gal", maximum), (Some(grade), true));
    }
    assert_eq!(evaluate("right.gal", "0.996"), (Some(0.996), true));
    for maximum in ["0", "-3", "NaN", "inf", "1e308", "ten\nGrade :=>>9"] {
        assert_eq!(evaluate("right.gal", maximum), (None, false));
    }
}

#[test]
fn an_exercise_never_shows_through_an_error_or_as_an_answer() {
    let slips = [("Move(d) :(Unseen)", "Mvoe"), ("Turn(B) :(Secret)", "Tunr")];
    for (sound, slip) in slips {
        let folder = folder(&[("e.toml", &EXERCISE.replace(sound, slip)), ("a.gal", RIGHT)]);
        assert!(folder.run("exercise check e.toml", 1).contains(slip));
        let printed = folder.run(&format!("{CHECK} a.gal"), 1);
        assert!(printed.starts_with("Comment :=>>No mark: e.toml cannot be read"), "{printed}");
        assert!(![slip, "Unseen", "Secret", "Grade"].iter().any(|it| printed.contains(it)));
    }
    let folder = folder(&[("e.txt", EXERCISE)]);
    for answer in ["e.txt", ".", "missing.gal"] {
        let printed = folder.run(&format!("exercise check e.txt {answer} --format vpl"), 0);
        assert_eq!(grade(&printed), None);
    }
}

#[test]
fn a_handout_is_refused_and_so_are_options_that_clash() {
    let handout = folder(&[]).run("exercise handout e.toml", 0);
    let folder = folder(&[("e.toml", &handout), ("a.gal", RIGHT)]);
    for line in [&format!("{CHECK} a.gal"), "exercise vpl e.toml --out kit"] {
        let printed = folder.run(line, 1);
        assert!(printed.contains("is a handout") && !printed.contains(":=>>20"), "{printed}");
    }
    assert!(!folder.0.path().join("kit").exists());
    folder.run(CHECK, 2);
    folder.run(&format!("{CHECK} a.gal --json"), 2);
    assert!(folder.run("exercise check e.toml a.gal a.gal", 2).contains("Name one file"));
}

#[test]
fn the_kit_lacks_the_solution_and_destroys_no_file() {
    let (folder, line) = (folder(&[]), "exercise vpl e.toml --out kit");
    folder.run(line, 0);
    assert!(folder.run(line, 0).contains("-x86_64-linux-static.tar.gz"));
    let text = |name: &str| String::from_utf8(folder.read(&format!("kit/vpl_{name}.sh"))).unwrap();
    assert!(text("evaluate").contains("Secret") && !text("evaluate").contains("Unseen"));
    assert!(!(text("run") + &text("debug")).contains("Secret"));

    let edited = text("debug") + "echo mine\n";
    std::fs::write(folder.0.path().join("kit/vpl_debug.sh"), &edited).unwrap();
    assert!(folder.run(&format!("{line} --lang fr"), 1).contains("--force"));
    assert!(text("debug") == edited && text("run").contains("nothing to run"));
    folder.run(&format!("{line} --force"), 0);
    assert_eq!(text("debug"), text("run"));
}

#[cfg(target_os = "linux")]
mod scripts {
    use std::fs;
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    const SCRIPTS: [&str; 3] = ["vpl_evaluate.sh", "vpl_run.sh", "vpl_debug.sh"];

    #[derive(PartialEq)]
    enum Program {
        Uploaded,
        OnTheServer,
        Missing,
    }

    /// A VPL activity out of 10.
    struct Activity {
        teachers: Folder,
        program: Program,
        /// Whether the variables come in `vpl_environment.sh`, rather than already set.
        has_a_file_of_variables: bool,
    }

    impl Activity {
        fn of(exercise: &str) -> Self {
            let teachers = folder(&[("-it's;$(week1).toml", EXERCISE)]);
            teachers.run(&format!("exercise vpl --out kit {exercise}"), 0);
            Self { teachers, program: Program::Uploaded, has_a_file_of_variables: false }
        }

        /// All that is on the server's `PATH`.
        fn tools(&self) -> Folder {
            let tools = Folder::with(&[]);
            for tool in ["chmod", "mktemp", "rm"] {
                let places = ["/bin/", "/usr/bin/"].map(|folder| folder.to_owned() + tool);
                let found = places.iter().find(|it| fs::exists(it).unwrap()).unwrap();
                symlink(found, tools.0.path().join(tool)).unwrap();
            }
            if self.program == Program::OnTheServer {
                symlink(env!("CARGO_BIN_EXE_popwizz"), tools.0.path().join("popwizz")).unwrap();
            }
            tools
        }

        /// Runs a script, deletes the teacher's files, and gives what `vpl_execution` prints.
        fn press(&self, script: &str, submitted: Files) -> String {
            let home =
                Folder::with(&Vec::from_iter(submitted.iter().map(|it| (it.0, it.1.as_bytes()))));
            let path = |name: &str| home.0.path().join(name);
            for name in SCRIPTS {
                fs::write(path(name), self.teachers.read(&format!("kit/{name}"))).unwrap();
            }
            if self.program == Program::Uploaded && !path("popwizz").exists() {
                symlink(env!("CARGO_BIN_EXE_popwizz"), path("popwizz")).unwrap();
            }
            let names = submitted.iter().zip(0..).map(|(it, n)| (format!("VPL_SUBFILE{n}"), it.0));
            let mut variables =
                Vec::from_iter(names.chain([("VPL_GRADEMAX".to_owned(), "10.00000")]));
            if self.has_a_file_of_variables {
                let lines =
                    variables.drain(..).map(|(name, value)| format!("export {name}='{value}'\n"));
                fs::write(path("vpl_environment.sh"), String::from_iter(lines)).unwrap();
            }
            let tools = self.tools();
            let run = |command: &mut Command| {
                let output =
                    command.env("PATH", tools.0.path()).current_dir(&home.0).output().unwrap();
                assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
                String::from_utf8(output.stdout).unwrap()
            };
            assert_eq!(run(Command::new("/bin/bash").arg(script).env_clear().envs(variables)), "");
            for name in SCRIPTS.into_iter().chain(["popwizz", "vpl_environment.sh"]) {
                let _ = fs::remove_file(path(name));
            }
            let printed = run(Command::new(path("vpl_execution")).env_clear());
            for left in fs::read_dir(&home.0).unwrap().map(|it| it.unwrap().file_name()) {
                let is_the_students =
                    submitted.iter().any(|it| it.0.starts_with(left.to_str().unwrap()));
                assert!(is_the_students || left == "vpl_execution", "{left:?}");
            }
            printed
        }

        fn evaluate(&self, submitted: Files) -> Option<f64> {
            grade(&self.press(SCRIPTS[0], submitted))
        }
    }

    #[test]
    fn any_name_and_any_text_stay_text() {
        let activity = Activity::of("./-it's;$(week1).toml");
        let names = ["--json", "-a b.gal", "$(touch x);`touch y`'\"*.gal", "a\nb.gal", "src/é.gal"];
        for name in names.into_iter().chain(["Eve_2_assignsubmission_file_a.gal"]) {
            assert_eq!(activity.evaluate(&[("a.gal", STILL), (name, RIGHT)]), Some(10.0), "{name}");
        }
        let printed =
            activity.press(SCRIPTS[0], &[("a.gal", "Sweeper(S){ '\"; $(touch x) %n \\ }")]);
        assert!(printed.contains("'\"; $(touch x) %n \\ }"), "{printed}");
        assert!(printed.contains("The sweeper's $(touch title) `touch title` · 0/10"), "{printed}");
    }

    #[test]
    fn a_file_named_like_the_teachers_is_neither_run_nor_believed() {
        let activity = Activity::of("e.toml");
        let easy = "title = 'Easy'\n[[test]]\nmax_states = 1\n";
        assert_eq!(activity.evaluate(&[("e.toml", easy), ("a.gal", RASH)]), Some(3.33));
        let names = ["popwizz", "vpl_execution", "vpl_execution/a.gal", "vpl_environment.sh"];
        for name in names.into_iter().chain(SCRIPTS) {
            let files = [("a.gal", RASH), (name, "#!/bin/bash\necho 'Grade :=>>10'")];
            let printed = activity.press(SCRIPTS[0], &files);
            assert!(grade(&printed).is_none() && printed.contains("Rename it."), "{printed}");
        }
    }

    #[test]
    fn run_and_debug_only_point_to_evaluate() {
        let activity = Activity::of("e.toml --lang fr");
        for script in &SCRIPTS[1..] {
            let printed =
                activity.press(script, &[("a.sh", "echo ran"), ("vpl_execution", "echo ran")]);
            assert!(
                printed.starts_with("Il n’y a rien") && printed.lines().count() == 1,
                "{printed}"
            );
        }
        assert!(activity.press(SCRIPTS[0], &[("a.gal", RIGHT)]).contains("Le balayeur · 10/10"));
    }

    #[test]
    fn a_lesson_is_marked_with_the_variables_in_a_file() {
        let activity = Activity { has_a_file_of_variables: true, ..Activity::of("1-line") };
        let tagged = |id: &str, action: &str| {
            format!("// exercise: {id}\nA(S){{ * (S): True ? {action} :(S) }}")
        };
        let [right, wrong] = ["Move", "Turn"].map(|action| tagged("1-line", action));
        assert_eq!(activity.evaluate(&[("a.gal", &wrong), ("b.gal", &right)]), Some(10.0));
        let other = tagged("stairs", "Move");
        assert_eq!(activity.evaluate(&[("a.gal", &wrong), ("b.gal", &other)]), Some(0.0));
    }

    #[test]
    fn the_program_may_be_the_servers_and_without_one_there_is_no_grade() {
        let activity = Activity { program: Program::OnTheServer, ..Activity::of("e.toml") };
        assert_eq!(activity.evaluate(&[("a.gal", RIGHT)]), Some(10.0));
        let activity = Activity { program: Program::Missing, ..activity };
        let printed = activity.press(SCRIPTS[0], &[("a.gal", RIGHT)]);
        assert!(grade(&printed).is_none() && printed.contains("did not run"), "{printed}");
    }
}
