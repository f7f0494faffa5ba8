//! Parses, checks, formats and draws any text, and holds the results to their promises.

#![no_main]

use popwizz_gal::{Lines, Severity, check, compile, format, graph, highlight, outline};

fn tokens(source: &str) -> Vec<&str> {
    highlight(source).into_iter().map(|(span, _)| span.text(source).trim_end()).collect()
}

/// Formatting may remove an odd space, or change the budget for finding dead transitions.
fn codes(source: &str) -> Vec<&'static str> {
    let codes = check(source, None).into_iter().map(|found| found.code());
    codes.filter(|&code| code != "not-portable" && code != "dead-transition").collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = &*String::from_utf8_lossy(bytes);
    let diagnostics = check(source, None);
    let lines = Lines::new(source);
    for found in &diagnostics {
        assert!(lines.line(lines.position(found.span.start).0).is_some());
        let fixed = found.fix.as_ref().map(|fix| fix.span);
        let mut spans = [Some(found.span), found.earlier, fixed].into_iter().flatten();
        assert!(spans.all(|span| source.get(span.range()).is_some()));
    }
    assert!(outline(source).iter().all(|automaton| source.get(automaton.span.range()).is_some()));
    let before = tokens(source);

    let sound = diagnostics.iter().all(|found| found.severity() != Severity::Error);
    let (automata, formatted) = (compile(source), format(source));
    assert_eq!((automata.is_ok(), formatted.is_ok()), (sound, sound));
    let (Ok(automata), Ok(formatted)) = (automata, formatted) else { return };
    assert_eq!(format(&formatted).as_ref(), Ok(&formatted));
    assert_eq!(tokens(&formatted), before);
    assert_eq!(codes(&formatted), codes(source));
    for automaton in &automata {
        assert!(graph::layout(automaton, source).svg().ends_with("</svg>\n"));
    }
});
