//! The formatter's layout.

use popwizz_gal::format;

#[track_caller]
fn check(source: &str, expected: &str) {
    assert_eq!(format(source).unwrap(), expected);
    assert_eq!(format(expected).unwrap(), expected);
}

#[test]
fn columns_line_up_within_a_block_and_the_dialect_stays() {
    check(
        "A ( S ) { * (S) Cell (F,V)&!(not( Key(a) ))?50 %(Move()&Pop)/Hit(- 90 °) : ( S )\
         |True:(T)*(T):|not True?:()}B(S){*(S)}",
        "\
A(S){
* (S)
  Cell(F, V) & !(not(Key(a))) ? 50% (Move() & Pop) / Hit(-90°) :(S)
| True                                                         :(T)
* (T):
| not True ? :()
}

B(S){
* (S)
}
",
    );
}

#[test]
fn comments_and_blank_lines_stay_where_they_were() {
    check(
        "\n\n// top  \n\n\n\n// about A\nA(S){ // head\n  * (S): -- state\n    // first\n\
         |GotPower/*why*/?Pop:(Long) // one\n\n|True?:(S)/* two */ // three\n// last\n\n} // end\n// bye",
        "\
// top

// about A
A(S){ // head
* (S): -- state
// first
| GotPower /*why*/ ? Pop :(Long) // one

| True             ?     :(S)    /* two */ // three
// last
} // end

// bye
",
    );
}

#[test]
fn a_transition_keeps_its_line_breaks_only_when_it_needs_them() {
    check("A(S){*(S)|Key(a)\n/Key(b)?:(S)}", "A(S){\n* (S)\n| Key(a) / Key(b) ? :(S)\n}\n");
    check("A(S){*(S)|Key(a)//x\n?:(S)}", "A(S){\n* (S)\n| Key(a) //x\n    ? :(S)\n}\n");
    let half = ["Cell(F, V)"; 5].join(" & ");
    check(
        &format!("A(S){{*(S)|{half}\n&{half}?:(S)|True?:(S)}}"),
        &format!("A(S){{\n* (S)\n| {half}\n    & {half} ? :(S)\n| True ? :(S)\n}}\n"),
    );
}

#[test]
fn line_ends_and_the_byte_order_mark_are_kept() {
    check("\u{feff}A(S){\r\n*(S)//é\r\n}", "\u{feff}A(S){\r\n* (S) //é\r\n}\r\n");
    check("A(S){\r*(S)//é\r}", "A(S){\r* (S) //é\r}\r");
    check("", "");
}

#[test]
fn a_source_with_an_error_is_refused() {
    assert_eq!(format("A(S){*(S) True ? Wiz :(S)}").unwrap_err()[0].code(), "unknown-word");
}
