//! A scratch folder in which to run the command.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_popwizz"));
        command.args(line.split(' ')).current_dir(&self.0).env("POPWIZZ_HOME", self.0.path());
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("NO_COLOR", "1").env("POPWIZZ_NO_WINDOW", "1");
        command
    }

    #[track_caller]
    pub fn pipe(&self, line: &str, input: &[u8], status: i32) -> Output {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {output:?}");
        output
    }

    /// Standard output, then standard error.
    #[track_caller]
    pub fn run(&self, line: &str, status: i32) -> String {
        let output = self.pipe(line, b"", status);
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    #[track_caller]
    pub fn json(&self, line: &str, status: i32) -> Vec<Value> {
        let lines = String::from_utf8(self.pipe(line, b"", status).stdout).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
