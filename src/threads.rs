//! The threads behind `--threads`.

use clap::builder::TypedValueParser;
use popwizz_text::{Language, t};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::value_parsers::whole_in;

/// More threads than this would only slow any machine down.
const MAX_THREADS: u16 = 1024;

/// Reads the value of `--threads`.
pub fn count() -> impl TypedValueParser<Value = u16> {
    whole_in(1..=MAX_THREADS)
}

/// A pool of that many threads, or of one for each core.
pub fn pool(threads: Option<u16>, language: Language) -> Outcome<ThreadPool> {
    let threads = threads.map_or(0, usize::from);
    ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
        Failure::Refused(t!(language, "threads-unavailable", cause = error.to_string()))
    })
}
