//! Each rule, as a small drawing, a few automata and the events that must follow.

mod autopilot;
mod bonus;
mod epidemic;
mod files;
mod generated;
mod harness;
mod keyboard;
mod lands;
mod maze;
mod pen;
mod proofs;
mod properties;
mod replays;
mod rival;
mod sharing;
mod sight;
