//! The window, driven by keys and clicks, on a host that lives in memory.

mod files;
mod other_games;
mod playing;
mod rig;
mod studio;
