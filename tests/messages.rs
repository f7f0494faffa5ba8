//! Code and messages agree, even on paths that no other test takes.

use std::fs;
use std::path::{Path, PathBuf};

use popwizz_text::Language;

fn files(folder: &Path, extension: &str, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|other| other == extension) {
            found.push(path);
        } else if path.is_dir() && !path.ends_with("node_modules") {
            files(&path, extension, found);
        }
    }
}

fn text_of(extension: &str) -> String {
    let mut found = Vec::new();
    for folder in ["src", "crates"] {
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), extension, &mut found);
    }
    found.iter().map(|path| format!("\n{}", fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (code, messages) = (text_of("rs"), text_of("ftl"));
    let calls = code
        .split(" t!(")
        .chain(code.split("(t!("))
        .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'));
    let ids: Vec<_> = calls
        .filter_map(|rest| rest.split('"').next())
        .filter(|id| id.contains('-') && !id.contains(' '))
        .collect();
    assert!(ids.len() > 100, "the search finds the calls");
    for id in ids.into_iter().filter(|id| !id.starts_with("help-")) {
        assert_eq!(messages.matches(&format!("\n{id} =")).count(), Language::ALL.len(), "{id}");
    }
}
