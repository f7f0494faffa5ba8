//! Writing an exercise's file.

use serde::Serialize;
use toml::{Table, Value};

use super::{KEYS, TEST_KEYS, VERSION};

/// The file of a struct or a table that has an exercise's keys. What is false or empty is left out.
pub fn write(exercise: &impl Serialize) -> String {
    let mut table = Table::try_from(exercise).expect("plain data");
    table.insert("version".into(), VERSION.into());
    let tests = table.remove("test");
    let tests = tests.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_table);
    let tests = tests.map(|test| format!("\n[[test]]\n{}", lines(test, TEST_KEYS)));
    lines(&table, KEYS) + &tests.collect::<String>()
}

fn lines(table: &Table, keys: &[&str]) -> String {
    let says_something = |value: &&Value| {
        value.as_bool() != Some(false) && value.as_array().is_none_or(|items| !items.is_empty())
    };
    let line = |key: &&str| Some(format!("{key} = {}\n", table.get(*key).filter(says_something)?));
    keys.iter().filter_map(line).collect()
}
