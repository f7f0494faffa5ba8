//! Ctrl-C, for a command under way.

use std::process::{Child, Command, Output};

/// Sends it as soon as the command listens, and waits for the end.
pub fn interrupt(mut child: Child) -> Output {
    let listens = |status: String| {
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !listens(std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap()) {
        assert!(child.try_wait().unwrap().is_none());
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap();
    child.wait_with_output().unwrap()
}
