//! Colours, all from the fixed part of the 256-colour palette, so that no theme changes them.

use ratatui::style::{Color, Style};

pub const NIGHT: Color = Color::Indexed(16);
pub const FAINT: Color = Color::Indexed(237);
pub const LINE: Color = Color::Indexed(61);
pub const TEXT: Color = Color::Indexed(255);
pub const DIM: Color = Color::Indexed(146);
pub const YELLOW: Color = Color::Indexed(226);
pub const PACGUM: Color = Color::Indexed(223);
pub const CYAN: Color = Color::Indexed(81);
pub const MAGIC: Color = Color::Indexed(177);
pub const GOOD: Color = Color::Indexed(84);
pub const WARNING: Color = Color::Indexed(214);
pub const BAD: Color = Color::Indexed(203);
pub const PINK: Color = Color::Indexed(212);
pub const SCARED: Color = Color::Indexed(111);
pub const EARTH: Color = Color::Indexed(130);

pub const GROUND: Style = Style::new().fg(TEXT).bg(NIGHT);

pub fn walls(level: u32) -> Color {
    Color::Indexed([33, 43, 135][(level as usize + 2) % 3])
}

pub fn bot(number: u32) -> Color {
    Color::Indexed([81, 215, 120, 218, 153, 186][(number as usize + 5) % 6])
}
