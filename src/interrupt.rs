//! Ctrl-C during a long job: the first asks it to stop with what it has, and the second ends it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Takes over Ctrl-C.
pub fn listen() {
    // With no handler Ctrl-C just ends the program, which is no reason to refuse to play.
    let _ = ctrlc::set_handler(|| {
        if IS_STOPPING.swap(true, Relaxed) {
            exit();
        }
    });
}

/// Whether the job has been asked to stop.
pub fn is_stopping() -> bool {
    IS_STOPPING.load(Relaxed)
}

/// The job is over, so the next Ctrl-C ends the program.
pub fn stop_listening() {
    IS_STOPPING.store(true, Relaxed);
}

/// Ends with the status that shells give to Ctrl-C.
pub fn exit() -> ! {
    std::process::exit(130)
}
