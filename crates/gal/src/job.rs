//! The one shape of long work.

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
