//! What both phases use to play turns: who is due, the game around them, and what they report.

pub mod agenda;
pub mod context;
pub mod event;
