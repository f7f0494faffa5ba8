//! The one shape of long work.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work that advances by short steps, so that a window can draw between them and needs no thread.
/// Its result does not depend on when the steps are taken.
pub trait Job {
    /// Takes one step, of a few milliseconds at most. False once there is nothing left to do.
    fn advance(&mut self) -> bool;

    /// Takes every step that is left.
    #[must_use]
    fn finished(mut self) -> Self
    where
        Self: Sized,
    {
        while self.advance() {}
        self
    }
}

/// A [`Job`] that is written as an `async` block, in which each [`pause`] ends a step. The compiler
/// turns its loops into a state machine.
pub struct Task<T> {
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
    result: Option<T>,
}

impl<T> Task<T> {
    /// It has done no work yet.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self { work: Some(Box::pin(work)), result: None }
    }

    /// What it has come to, once it is over.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// Takes every step that is left, and gives the result.
    pub fn into_result(self) -> T {
        self.finished().result.expect("only the last step ends the work")
    }
}

impl<T> Job for Task<T> {
    fn advance(&mut self) -> bool {
        if let Some(work) = &mut self.work
            && let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            (self.work, self.result) = (None, Some(result));
        }
        self.work.is_some()
    }
}

/// Ends a step of the [`Task`] that awaits it.
pub async fn pause() {
    let mut has_paused = false;
    let poll = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(poll).await;
}
