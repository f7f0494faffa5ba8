//! `popwizz quest`, from outside: what it says, and what becomes of the save.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const POPWIZZ: &str = env!("CARGO_BIN_EXE_popwizz");

/// A player's own folder.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a game begun, and then these keys of its save edited.
    fn with(keys: Value) -> Self {
        let home = Self::new();
        home.says("config Zoé\nstart --seed 1");
        let mut save: Value = serde_json::from_str(&home.saved()).unwrap();
        save.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        fs::write(home.save(), save.to_string()).unwrap();
        home
    }

    fn save(&self) -> PathBuf {
        self.0.path().join("quest.json")
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.save()).unwrap()
    }

    fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.env("POPWIZZ_HOME", self.0.path()).env("LANGUAGE", "en");
        command.arg("quest").args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn command(&self, arguments: &str) -> Command {
        self.prepare(Command::new(POPWIZZ), arguments)
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap()
    }

    /// The answers to lines of input.
    fn says(&self, input: &str) -> String {
        let done = self.run("", input);
        assert!(done.status.success(), "{done:?}");
        String::from_utf8(done.stdout).unwrap()
    }

    fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        let done = self.run(&format!("--json {arguments}"), input);
        done.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    /// The error of a command that must fail and leave the save as it was.
    fn refuses(&self, mut command: Command) -> String {
        let (before, done) = (self.saved(), command.output().unwrap());
        assert_eq!((done.status.code(), self.saved()), (Some(1), before), "{done:?}");
        String::from_utf8(done.stderr).unwrap()
    }
}

fn team(warrior: u32, hunter: u32, wizard: u32) -> Value {
    json!({"warrior": warrior, "hunter": hunter, "wizard": wizard})
}

#[test]
fn a_newcomer_is_told_what_to_type_and_asked_a_name() {
    let home = Home::new();
    let welcome = String::from_utf8(home.run("status", "").stdout).unwrap();
    assert!(welcome.contains("popwizz quest config") && !home.save().exists());
    assert_eq!(home.json("config", "Zoé la Brave\r\n")[0]["name"], "Zoé la Brave");
    assert!(home.says("buy").contains("wizard        15  2 to 4      20      10       0"));
}

#[test]
fn a_seed_tells_the_same_story() {
    let story =
        Home::new().says("start --seed 11\nbuy 2 Magiciens\nbuy warrior\nn\nmove e\nn\nn\nn\n");
    let told: Vec<_> = story.lines().filter(|line| line.starts_with("You ")).collect();
    assert_eq!(
        told,
        [
            "You hire 2 wizards for 30, which leaves 10 loot.",
            "You hire 1 warrior for 10, which leaves 0 loot.",
            "You go north. All is quiet. Danger: 6. Way home: 1 south. 199 moves left.",
            "You go east. All is quiet. Danger: 9. Way home: 1 south, 1 west. 198 moves left.",
            "You go north. All is quiet. Danger: 12. Way home: 2 south, 1 west. 197 moves left.",
            "You go north. All is quiet. Danger: 17. Way home: 3 south, 1 west. 196 moves left.",
            "You go north. You run into 23 goblins! Danger: 22. Way home: 4 south, 1 west. 195 moves left.",
        ]
    );
}

#[test]
fn lines_go_on_after_a_refusal_and_play_as_single_commands_do() {
    let script = "start --seed 3\nbuy wizard 2\n".to_owned() + &"move n\nflee\nfight\n".repeat(15);
    let (piped, single) = (Home::new(), Home::new());
    let answers: Vec<_> = script.lines().flat_map(|line| single.json(line, "")).collect();
    assert_eq!(piped.json("--lang fr", &script), answers);
    assert!(answers.iter().any(|answer| answer["losses"].is_object()));
    assert_eq!(piped.saved(), single.saved());
}

#[test]
fn every_kind_of_answer_exists_in_french() {
    let home = Home::with(json!({"team": team(3, 0, 5), "moves": 150}));
    let script = "status\nbuy\nbuy guerrier\nhelp\nn\n".to_owned()
        + &"move e\nflee\nmove o\nstatus\nfight\n".repeat(40);
    let told = String::from_utf8(home.run("--lang fr", &script).stdout).unwrap();
    for words in
        ["Vous trouvez", "gratuitement", "Victoire", "échappez", "Le temps presse", "écoulé"]
    {
        assert!(told.contains(words), "{words}");
    }
}

#[test]
fn refusals_say_why_and_what_to_do() {
    let home = Home::with(json!({}));
    for (command, expected) in [
        ("fight", "there is no enemy here.\nNext: buy"),
        ("buy wizzard", "Did you mean wizard?"),
        ("buy wizard -1", "not \"-1\""),
        ("buy wizard 99999999999999999999999", "room for 1000 more"),
        ("move oust --lang fr", "Vouliez-vous dire ouest"),
        ("config \u{1b}[2J", "no control character"),
    ] {
        let error = home.refuses(home.command(command));
        assert!(error.contains(expected), "{error}");
    }
    let errors = home.json("", "stauts\n\n# a comment\nmove\nquit\nstatus\n");
    assert_eq!(errors.len(), 2);
    assert_eq!(errors[0]["error"], "\"stauts\" is not a command. Did you mean status?");
}

#[test]
fn ends_are_named() {
    assert!(Home::with(json!({})).says("n").contains("With no team"));
    assert!(
        Home::with(json!({"loot": 9}))
            .says("n")
            .ends_with("go nowhere.\nNext: start, for a new game.\n")
    );
    let doomed = Home::with(json!({"context": "combat", "enemy": {"kind": "orc", "count": 2}}));
    assert!(doomed.says("fight").starts_with("You lose"));
    assert!(doomed.says("status").contains("game over"));
}

#[test]
fn a_name_in_the_save_stays_text() {
    assert!(
        Home::with(json!({"name": "A\u{1b}[2J\u{7}"}))
            .says("status")
            .starts_with("A\u{fffd}[2J\u{fffd},")
    );
}

#[test]
fn a_spoilt_save_can_be_mended_restored_or_set_aside() {
    let home = Home::with(json!({"best": 99}));
    home.says("buy wizard");
    let good = home.saved();
    let beside = |suffix| fs::read_to_string(home.save().with_extension(suffix)).unwrap();
    for (number, spoilt, cause) in [
        (1, good.replace("\"wizard\": 1", "\"wizard\": -1"), "\"team.wizard\" must be"),
        (2, good.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (3, good[..30].to_owned(), "line 3"),
    ] {
        let last = home.saved();
        fs::write(home.save(), &spoilt).unwrap();
        let error = home.refuses(home.command("move n"));
        assert!(error.contains(cause) && error.contains("quest.json.last-good"), "{error}");
        assert_eq!(beside("json.last-good".to_owned()), last);
        let fresh = &home.json("start", "")[0];
        assert_eq!((&fresh["name"], &fresh["best"]), (&json!("Zoé"), &json!(99)));
        assert_eq!(beside(format!("json.unreadable-{number}")), spoilt);
    }
}

#[test]
fn twenty_commands_at_once_all_count() {
    let home = Home::with(json!({"loot": 200}));
    let children: Vec<_> = (0..20).map(|_| home.command("buy warrior").spawn().unwrap()).collect();
    for child in children {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(home.json("status", "")[0]["team"], team(20, 0, 0));
}

#[test]
fn an_open_prompt_holds_no_lock_and_sees_other_commands() {
    let home = Home::with(json!({}));
    let mut open = home.command("--json").spawn().unwrap();
    let (mut input, mut output) =
        (open.stdin.take().unwrap(), BufReader::new(open.stdout.take().unwrap()));
    for expected in [1, 3] {
        writeln!(input, "buy warrior").unwrap();
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["team"]["warrior"], expected);
        assert!(home.run("buy warrior", "").status.success());
    }
    drop(input);
    open.wait().unwrap();
}

#[test]
fn killing_the_command_never_spoils_the_save() {
    let home = Home::with(json!({"team": team(0, 0, 9)}));
    let mut moments = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut child = home.command("--json").spawn().unwrap();
        let script = "flee\n".to_owned() + &"move n\nflee\nmove s\nflee\n".repeat(100);
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        // Once it has answered, it is saving over and over.
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        std::thread::sleep(Duration::from_micros(moments.u64(..4000)));
        child.kill().unwrap();
        child.wait().unwrap();
        popwizz_quest::Game::from_save(&home.saved()).unwrap();
    }
    assert_ne!(home.json("status", "")[0]["moves_left"], 200);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;

    use super::*;

    /// A limit of 0 on the size of files fails a write as a full disk does.
    #[test]
    fn a_failed_write_leaves_the_old_save_whole() {
        for (home, command) in
            [(Home::with(json!({})), "buy wizard"), (Home::with(json!({"loot": -1})), "start")]
        {
            let mut shell = Command::new("sh");
            shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", POPWIZZ]);
            let error = home.refuses(home.prepare(shell, command));
            assert!(error.contains("cannot write") && error.contains("quest.json"), "{error}");
        }
    }

    #[test]
    fn a_read_only_folder_can_be_read_and_is_left_whole() {
        let home = Home::with(json!({}));
        // Root may write anywhere, so it runs a copy of the command as a user with no rights.
        let is_root = home.save().metadata().unwrap().uid() == 0;
        let copy = home.0.path().join("popwizz");
        assert!(Command::new("cp").arg(POPWIZZ).arg(&copy).status().unwrap().success());
        let command = |arguments| {
            let mut command = home.prepare(Command::new(&copy), arguments);
            if is_root {
                command.uid(65534);
            }
            command
        };
        let set_mode =
            |mode| fs::set_permissions(&home.0, fs::Permissions::from_mode(mode)).unwrap();
        set_mode(0o555);
        assert!(command("status").output().unwrap().status.success());
        assert!(home.refuses(command("buy wizard")).contains("quest.json: permission denied"));
        set_mode(0o755);
    }

    #[test]
    fn a_link_to_the_save_stays_a_link_and_a_folder_is_never_set_aside() {
        let home = Home::with(json!({}));
        let (link, folder) = (home.0.path().join("link"), home.0.path().join("folder"));
        symlink(home.save(), &link).unwrap();
        assert!(home.command("buy wizard --save").arg(&link).output().unwrap().status.success());
        assert!(link.is_symlink() && home.saved().contains("\"wizard\": 1"));
        assert!(!link.with_extension("lock").exists());
        fs::create_dir(&folder).unwrap();
        let mut start = home.command("start --save");
        start.arg(&folder);
        assert!(home.refuses(start).contains("not an ordinary file") && folder.is_dir());
    }
}
