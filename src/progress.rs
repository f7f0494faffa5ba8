//! The progress bar of a job that is often short.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// A job that is over sooner shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(500);

/// A bar on standard error, if that is a terminal, until it is dropped.
pub struct QuietBar {
    bar: ProgressBar,
    unshown: AtomicU64,
}

impl QuietBar {
    pub fn new(total: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta}  {msg}");
        let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
        Self { bar, unshown: AtomicU64::new(0) }
    }

    /// Puts a few words beside it.
    pub fn say(&self, words: String) {
        if self.bar.position() > 0 {
            self.bar.set_message(words);
        }
    }

    pub fn add(&self, done: u64) {
        self.unshown.fetch_add(done, Relaxed);
        if self.bar.elapsed() > QUIET_TIME {
            self.bar.inc(self.unshown.swap(0, Relaxed));
        }
    }
}

impl Drop for QuietBar {
    fn drop(&mut self) {
        if self.bar.position() > 0 {
            self.bar.finish_and_clear();
        }
    }
}
