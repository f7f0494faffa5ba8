//! Internal to Popwizz: the language server for GAL.

mod diagnostics;
mod document;
mod proofs;
mod server;
mod states;
mod wire;
mod words;

pub use server::serve;
