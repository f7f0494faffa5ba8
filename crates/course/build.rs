//! Lists the files of `lessons/`, so that a new lesson takes no Rust.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    let files = fs::read_dir("lessons").expect("the lessons are there").flatten();
    let names = files.filter_map(|file| file.file_name().into_string().ok());
    let mut names =
        Vec::from_iter(names.filter_map(|it| Some(it.strip_suffix(".toml")?.to_owned())));
    names.sort();
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("lessons.rs");
    fs::write(out, format!("lessons!{names:?}")).expect("cargo's folder can be written");
}
