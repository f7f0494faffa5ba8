//! Copying without `navigator.clipboard`, which eframe relies on and plain HTTP lacks.

use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// Whether the text has reached the clipboard.
pub fn copy(text: &str) -> bool {
    let Some(window) = web_sys::window() else { return false };
    // eframe runs a frame inside the events of Cut and Copy, which can carry the text.
    match window.event().dyn_ref().and_then(ClipboardEvent::clipboard_data) {
        Some(data) => data.set_data("text/plain", text).is_ok(),
        None => window
            .document()
            .is_some_and(|it| select_and_copy(it.unchecked_ref(), text).unwrap_or(false)),
    }
}

/// Browsers allow it just after a key, a click or a touch.
fn select_and_copy(document: &HtmlDocument, text: &str) -> Result<bool, JsValue> {
    let focused = document.active_element();
    let field: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    field.set_value(text);
    // Or a phone would show its keyboard.
    field.set_read_only(true);
    document.body().ok_or(JsValue::NULL)?.append_child(&field)?;
    field.focus()?;
    field.select();
    let is_copied = document.exec_command("copy");
    field.remove();
    if let Some(focused) = focused {
        focused.unchecked_ref::<HtmlElement>().focus()?;
    }
    is_copied
}
