//! The window, driven by keys and clicks, on a host that lives in memory.

mod building;
mod course;
mod duels;
mod editor;
mod files;
mod gamepad;
mod guard;
mod hands;
mod loop_of_a_student;
mod other_games;
mod phone;
mod playing;
mod proofs;
mod rig;
mod rivals;
mod runs;
mod snapshots;
mod stack;
mod studio;
mod two_players;
mod walk;
