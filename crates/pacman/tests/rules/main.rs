//! Each rule, as a small drawing, a few automata and the events that must follow.

mod autopilot;
mod bonus;
mod files;
mod harness;
mod keyboard;
mod lessons;
mod maze;
mod pen;
mod properties;
mod replays;
mod sight;
