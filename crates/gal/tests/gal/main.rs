//! The crate, through its public interface.

mod check;
mod edit;
mod equiv;
mod format;
mod graph;
mod model;
mod properties;
mod run;
mod slips;
mod syntax;
mod tree;
mod twin;

/// An automaton of one state, `Go`, around some transitions.
fn bot(transitions: &str) -> String {
    format!("Bot(Go){{ * (Go): {transitions} }}")
}

/// Each diagnostic as `code: the text at fault`, then ` => ` and its fix if it has one.
fn all_reports(source: &str, role: Option<&dyn popwizz_gal::Role>) -> Vec<String> {
    let describe = |found: popwizz_gal::Diagnostic| {
        // Moves are long, and `slips` tests them.
        let fix = found.fix.as_ref().filter(|_| found.code() != "dead-transition");
        let fix = fix.map(|fix| format!(" => {}", fix.replacement));
        format!("{}: {}{}", found.code(), found.span.text(source), fix.unwrap_or_default())
    };
    popwizz_gal::check(source, role).into_iter().map(describe).collect()
}

/// The reports on a sample that leaves its actions out, to be short.
fn reports(source: &str, role: Option<&dyn popwizz_gal::Role>) -> Vec<String> {
    all_reports(source, role).into_iter().filter(|it| !it.starts_with("idle-loop")).collect()
}
