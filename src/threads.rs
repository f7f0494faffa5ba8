//! The threads behind `--threads`.

use std::num::NonZeroUsize;

use popwizz_text::{Language, t};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};

/// More threads than this would only slow any machine down.
const MAX_THREADS: usize = 512;

/// A pool of that many threads, or of one for each core.
pub fn pool(threads: Option<NonZeroUsize>, language: Language) -> Outcome<ThreadPool> {
    let threads = threads.map_or(0, |threads| threads.get().min(MAX_THREADS));
    ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
        Failure::Refused(t!(language, "threads-unavailable", cause = error.to_string()))
    })
}
