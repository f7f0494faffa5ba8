//! The server, through the protocol. In each source, `^` marks the cursor.

use std::io::{BufReader, Cursor, pipe};

use lsp_server::{Message, Notification, Request};
use popwizz_pacman::Role;
use popwizz_text::Language;
use serde_json::{Value, json};

const URI: &str = "file:///bot.gal";

/// Everything that the server says to these messages.
fn converse(messages: Vec<Message>) -> Vec<Value> {
    let (mut input, mut output) = (Vec::new(), Vec::new());
    messages.iter().for_each(|message| message.write(&mut input).unwrap());
    popwizz_gal_lsp::serve(Cursor::new(input), &mut output, None, None, Language::English).unwrap();
    let mut output = &output[..];
    std::iter::from_fn(|| Message::read(&mut output).unwrap()).map(|said| json!(said)).collect()
}

fn notice(method: &str, params: Value) -> Message {
    Notification::new(format!("textDocument/{method}"), params).into()
}

fn open(text: &str) -> Message {
    let file = json!({ "uri": URI, "languageId": "gal", "version": 1, "text": text });
    notice("didOpen", json!({ "textDocument": file }))
}

/// The whole response to a request at the cursor. `name` is for a rename.
fn ask(method: &str, marked: &str, name: &str) -> Value {
    let before = marked.split('^').next().unwrap();
    let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
    let position = json!({ "line": before.matches('\n').count(), "character": character });
    let params = json!({
        "textDocument": { "uri": URI },
        "position": position,
        "range": { "start": position, "end": position },
        "newName": name,
        "options": { "tabSize": 2, "insertSpaces": true },
        "context": { "diagnostics": [], "includeDeclaration": false, "triggerKind": 1 },
    });
    let request = Request::new(1.into(), format!("textDocument/{method}"), params);
    converse(vec![open(&marked.replace('^', "")), request.into()]).remove(1)
}

fn result(method: &str, marked: &str) -> Value {
    ask(method, marked, "").get("result").expect("no refusal").clone()
}

/// One field of each item, with spaces between.
fn each(list: &Value, pointer: &str) -> String {
    let field = |item: &Value| item.pointer(pointer).unwrap().to_string().replace('"', "");
    list.as_array().unwrap().iter().map(field).collect::<Vec<_>>().join(" ")
}

#[test]
fn diagnostics_follow_the_text_in_utf16_columns() {
    let file = json!({ "uri": URI, "version": 2 });
    let mended = json!([{ "text": "A(S){ *(S) }" }]);
    let said = converse(vec![
        open(&format!("//\r\nA(S){{ *(S):\r/* {}😀 */ True ? Wiz :(S) }}", "é".repeat(300))),
        notice("didChange", json!({ "textDocument": file, "contentChanges": mended })),
        notice("didClose", json!({ "textDocument": file })),
    ]);
    let error = &said[0]["params"]["diagnostics"][0];
    assert_eq!(error["range"]["start"], json!({ "line": 2, "character": 316 }));
    assert_eq!(error["message"], "there is no action `Wiz`\ndid you mean `Wizz`?");
    assert_eq!(each(&json!(said[1..]), "/params/diagnostics"), "[] []");
}

#[test]
fn completion_offers_what_fits_even_in_a_half_written_line() {
    let offered = |marked| each(&result("completion", marked), "/label");
    assert!(offered("A(S){ *(S): | Cl^").starts_with("Cell Step True Closest"));
    assert!(offered("A(S){ *(S): True ? Move / ^ }").starts_with("Move Jump"));
    assert!(offered("A(S){ *(S): Cell(F, ^").contains(" V Void "));
    assert!(offered("A(S){ *(S): Key(^) }").starts_with("SPACE ENTER"));
    assert_eq!(offered("B(Z){*(Z)} A(S){ *(S): True ? :(^\n*(Two) }"), "S Two");
    assert_eq!(offered("A(S){ *(S): True ? :(Tw^) *(Two) }"), "S Two");
    assert_eq!(offered("A(S){ // Mo^"), "");
}

#[test]
fn hover_gives_the_meaning_of_a_word_in_its_place() {
    let told = |marked| result("hover", marked)["contents"]["value"].to_string();
    assert!(told("A(S){ *(S): True ? Wi^zz :(S) }").contains("pushes an obstacle"));
    assert!(told("A(S){ *(S): True ? ^Power :(S) }").contains("recharges"));
    assert!(told("A(S){ *(S): Got(^Power) ? :(S) }").contains("`Got(Power)`"));
    assert!(told("A(S){ *(S): Cell(^d, D) ? :(S) }").contains("The first of"));
    assert_eq!(told("A(S){ *(S): True ? :(^Move) }"), "null");
}

#[test]
fn a_state_is_found_and_renamed_within_its_automaton_only() {
    let source = "A(Go){*(Go)}\nB(Go){\n*(Go): True ? :(G^o)\n*(Two) }";
    assert_eq!(each(&result("definition", source), "/range/start"), "{character:2,line:2}");
    assert_eq!(each(&result("references", source), "/range/start/line"), "1 2");
    let edits = &ask("rename", source, "Été")["result"]["changes"][URI];
    assert_eq!(each(edits, "/range/start/line"), "1 2 2");
    for (source, name, why) in [
        (source, "Two", "already a state"),
        (source, "a b", "is not a name"),
        ("A(G^o){ *(Go): ? :(Go) }", "On", "syntax errors first"),
    ] {
        assert!(ask("rename", source, name)["error"]["message"].to_string().contains(why));
    }
}

#[test]
fn the_outline_lists_automata_and_their_blocks() {
    let symbols = result("documentSymbol", "A(S){ *(S): True ? :() *(_) } B(S){ *(S)");
    assert_eq!(each(&symbols, "/name"), "A B");
    assert_eq!(each(&symbols[0]["children"], "/detail"), "1 transition 0 transitions");
}

#[test]
fn formatting_touches_only_what_changes() {
    let edits = result("formatting", "A(S){\n*(S)\n}\n");
    assert_eq!(edits[0]["newText"], "* (S)\n");
    assert_eq!(each(&edits, "/range/start/line") + &each(&edits, "/range/end/line"), "12");
    assert_eq!(result("formatting", "A(S){\n* (S)\n}\n"), json!([]));
    assert_eq!(result("formatting", "A(S){"), Value::Null);
}

#[test]
fn quick_fixes_mend_spelling_and_precedence() {
    let fixes =
        result("codeAction", "A(S){ *(S):\n^!GotPower & Struck ? Mvoe :(S)\nTrue ? Pip :(S) }");
    assert_eq!(each(&fixes, "/title"), "Add the parentheses Replace with `Move`");
    assert_eq!(fixes[0]["edit"]["changes"][URI][0]["newText"], "(!GotPower) & Struck");
}

#[test]
fn a_bad_request_is_refused_and_the_server_goes_on() {
    let request = |method: &str| Request::new(1.into(), method.to_owned(), json!({})).into();
    let said =
        converse(["nothing", "textDocument/hover", "shutdown", "initialize"].map(request).into());
    let codes: Vec<_> = said.iter().map(|reply| reply["error"]["code"].as_i64()).collect();
    assert_eq!(codes, [Some(-32601), Some(-32602), None, Some(-32600)]);
}

#[test]
fn a_long_outline_is_cut() {
    let symbols = result("documentSymbol", &"A(S){*(S)}\n".repeat(6000));
    assert_eq!(symbols.as_array().unwrap().len(), 5000);
}

#[test]
fn a_state_is_found_however_its_accent_is_saved() {
    let found = result("definition", "A(^É){\n*(E\u{301}) }");
    assert_eq!(each(&found, "/range/start/line"), "1");
}

#[test]
fn a_uri_with_brackets_is_served_and_given_back_as_it_came() {
    for uri in ["file:///[TP1]/bot.gal", "file:///a b/é|.gal"] {
        let file = json!({ "uri": uri, "languageId": "gal", "version": 1, "text": "A(S){*(S)} ?" });
        let at =
            json!({ "textDocument": { "uri": uri }, "position": { "line": 0, "character": 2 } });
        let said = converse(vec![
            notice("didOpen", json!({ "textDocument": file })),
            Request::new(1.into(), "textDocument/definition".into(), at).into(),
        ]);
        assert_eq!([&said[0]["params"]["uri"], &said[1]["result"][0]["uri"]], [uri; 2]);
    }
}

#[test]
fn a_lone_surrogate_is_one_character_and_bad_json_ends_nothing() {
    let opening = json!(open("/* LONE 😀 \\ud800 */ ?")).to_string();
    let opening = opening.replace("LONE", r"\udc00\ud800").replace('😀', r"\ud83d\ude00");
    let input = ["{", &opening].map(|json| format!("Content-Length: {}\r\n\r\n{json}", json.len()));
    let mut output = Vec::new();
    popwizz_gal_lsp::serve(Cursor::new(input.concat()), &mut output, None, None, Language::English)
        .unwrap();
    let said = String::from_utf8(output).unwrap();
    assert!(said.contains("-32700") && said.contains(r#""start":{"character":19,"#), "{said}");
}

#[test]
fn minimize_rewrites_the_automaton_at_the_cursor() {
    let twins = "A(S){ *(S): True ? Pop :(T) *(T): True ? Pop :(S) }";
    let actions = result("codeAction", &format!("B(S){{ *(S): True ? Pop :(S) }}\n^{twins}"));
    let edit = &actions[0]["edit"]["changes"][URI][0];
    assert_eq!(each(&actions, "/title"), "Minimize A");
    assert_eq!(edit["newText"], "A(S){\n* (S):\n  True ? Pop :(S)\n}");
    assert_eq!(edit["range"]["start"], json!({ "line": 1, "character": 0 }));
    assert_eq!(
        result("codeAction", &format!("^B(S){{ *(S): True ? Pop :(S) }}\n{twins}")),
        json!([])
    );
}

#[test]
fn a_bots_claims_are_published_while_the_editor_is_quiet() {
    let ((input, mut editor), (said, mut output)) = (pipe().unwrap(), pipe().unwrap());
    let server = std::thread::spawn(move || {
        popwizz_gal_lsp::serve(
            BufReader::new(input),
            &mut output,
            Some(Role::Bot),
            None,
            Language::English,
        )
    });
    open("Rash(S){ *(S):\nTrue ? Move :(S) }").write(&mut editor).unwrap();
    let mut said = BufReader::new(said);
    let [first, _, last] =
        [(); 3].map(|()| json!(Message::read(&mut said).unwrap())["params"]["diagnostics"].take());
    assert_eq!(first, json!([]));
    assert_eq!(
        [each(&last, "/code"), each(&last, "/range/start/line")],
        ["never-falls never-stuck", "1 0"]
    );
    assert!(last[0]["message"].as_str().unwrap().contains("Bu"), "{last}");
    drop(editor);
    assert!(!server.join().unwrap().unwrap());
}
