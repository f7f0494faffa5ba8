//! What a person does, with no screen.

mod keyboard;
mod pace;
