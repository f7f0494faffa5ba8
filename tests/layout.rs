//! Arrows point down only, inside a crate too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Each file of a crate, by its module's path.
fn modules(folder: &Path) -> BTreeMap<Vec<String>, PathBuf> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: PathBuf| {
        let inner = file.strip_prefix(folder).unwrap().with_extension("");
        let names = inner.iter().map(|name| name.to_str().unwrap().to_owned());
        (names.filter(|name| name != "mod" && name != "lib").collect(), file)
    };
    files.filter(|file| file.is_file()).map(module).collect()
}

/// The paths that a module names from `crate` or `super`.
fn paths(module: &[String], text: &str) -> Vec<Vec<String>> {
    let code = String::from_iter(
        text.lines().map(|line| line.split("//").next().unwrap().to_owned() + " "),
    );
    let code = code.split("#[cfg(test)]").next().unwrap().replace("pub(in crate::", "");
    let mut found = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        let end = code[start..].find(|sign: char| !sign.is_alphanumeric() && !"_:".contains(sign));
        let (head, rest) = code[start..].split_at(end.unwrap());
        let leaves = rest.strip_prefix('{').map_or("", |rest| rest.split('}').next().unwrap());
        for leaf in leaves.split(',').filter(|_| !code[..start].ends_with("::")) {
            let mut path = module.to_vec();
            for name in format!("{head}{}", leaf.trim()).split("::") {
                match name {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(name.to_owned()),
                }
            }
            found.push(path);
        }
    }
    found
}

/// For each file, all those that it uses, directly or not. A parent uses its children.
fn reach(folder: &Path) -> BTreeMap<PathBuf, BTreeSet<PathBuf>> {
    let modules = modules(folder);
    let file_of =
        |path: Vec<String>| (0..=path.len()).rev().find_map(|end| modules.get(&path[..end]));
    let uses = |(module, file): (&Vec<String>, &PathBuf)| {
        let named =
            paths(module, &std::fs::read_to_string(file).unwrap()).into_iter().filter_map(file_of);
        let children = modules.iter().filter(|it| it.0.starts_with(module)).map(|it| it.1);
        (file.clone(), named.chain(children).cloned().collect())
    };
    let mut reach: BTreeMap<_, BTreeSet<_>> = modules.iter().map(uses).collect();
    for middle in modules.values() {
        let beyond = reach[middle].clone();
        reach
            .values_mut()
            .filter(|it| it.contains(middle))
            .for_each(|it| it.extend(beyond.clone()));
    }
    reach
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(name).join("src")
}

#[test]
fn no_module_is_in_a_circle_with_one_of_another_folder() {
    for reach in ["arcade", "course"].map(|name| reach(&source(name))) {
        for (file, used) in &reach {
            let is_circle =
                |other: &&PathBuf| other.parent() != file.parent() && reach[*other].contains(file);
            assert_eq!(used.iter().find(is_circle), None, "{}", file.display());
        }
    }
}

#[test]
fn the_arcades_features_know_the_core_and_not_each_other() {
    let folder = source("arcade");
    let feature =
        |file: &PathBuf| file.strip_prefix(&folder).unwrap().iter().next().unwrap().to_owned();
    for (file, used) in reach(&folder) {
        let holds_all = ["lib.rs", "arcade.rs", "arrivals.rs", "visit.rs", "work.rs"]
            .iter()
            .any(|it| feature(&file) == *it);
        let is_foreign =
            |other: &&PathBuf| feature(other) != "core" && feature(other) != feature(&file);
        assert_eq!(used.iter().find(is_foreign).filter(|_| !holds_all), None, "{}", file.display());
    }
}
