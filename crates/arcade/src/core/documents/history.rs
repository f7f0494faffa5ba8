//! The texts that a document has had, to undo and to redo.

use std::collections::VecDeque;

/// The oldest texts are forgotten past this many bytes.
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    past: VecDeque<String>,
    future: Vec<String>,
    bytes: usize,
}

impl History {
    /// A text is being left for a new one.
    pub fn leave(&mut self, text: String) {
        self.future.clear();
        self.push(text);
    }

    fn push(&mut self, text: String) {
        self.bytes += text.len();
        self.past.push_back(text);
        while self.bytes > MOST_BYTES {
            self.bytes -= self.past.pop_front().map_or(self.bytes, |it| it.len());
        }
    }

    pub fn can_go(&self, is_back: bool) -> bool {
        if is_back { !self.past.is_empty() } else { !self.future.is_empty() }
    }

    /// The text before the one on show, or after it.
    pub fn go(&mut self, is_back: bool, shown: &str) -> Option<String> {
        if !is_back {
            let text = self.future.pop()?;
            self.push(shown.to_owned());
            return Some(text);
        }
        let text = self.past.pop_back()?;
        self.bytes -= text.len();
        self.future.push(shown.to_owned());
        Some(text)
    }
}
