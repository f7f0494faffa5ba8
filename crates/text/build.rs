//! Lists every message with its arguments, so that `t!` is checked as it is compiled, and stops the
//! build if English and French differ.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Messages = BTreeMap<String, BTreeSet<String>>;

fn arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| arguments(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
    }
}

fn messages(language: &str) -> Messages {
    let mut messages = Messages::new();
    for file in fs::read_dir(Path::new("locales").join(language)).expect("the locales are there") {
        let path = file.expect("the folder can be read").path();
        let source = fs::read_to_string(&path).expect("messages are UTF-8");
        let parsed = fluent_syntax::parser::parse(source.as_str());
        let parsed = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let mut found = BTreeSet::new();
            message.value.iter().for_each(|pattern| arguments(pattern, &mut found));
            let earlier = messages.insert(message.id.name.to_owned(), found);
            assert!(earlier.is_none(), "{}: {} is there twice", path.display(), message.id.name);
        }
    }
    messages
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let (english, french) = (messages("en"), messages("fr"));
    // English help comes from the command's doc comments, so only French needs `help-` messages.
    let shared = english.keys().chain(french.keys().filter(|id| !id.starts_with("help-")));
    for id in shared {
        assert_eq!(english.get(id), french.get(id), "{id} differs between English and French");
    }
    let row = |(id, arguments)| format!("({id:?}, &{:?}),\n", Vec::from_iter(arguments));
    let rows: String = french.into_iter().map(row).collect();
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("messages.rs");
    fs::write(out, format!("&[{rows}]")).expect("cargo's folder can be written");
}
