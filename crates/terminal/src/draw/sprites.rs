//! What each thing looks like: three columns, centred on its cell. No two differ by colour alone.

use popwizz_gal::Heading;
use popwizz_pacman::{Activity, Actor, Colour, Event, EventKind, Land, Tick};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::theme;
use crate::app::TRACE_SECONDS;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// A space lets what is under it show.
    pub signs: [char; 3],
    pub colour: Color,
    /// Whether its middle is a block of colour with the sign cut out.
    pub is_solid: bool,
}

const fn solid(signs: [char; 3], colour: Color) -> Sprite {
    Sprite { signs, colour, is_solid: true }
}

const fn flat(signs: [char; 3], colour: Color) -> Sprite {
    Sprite { signs, colour, is_solid: false }
}

pub const fn dot(sign: char, colour: Color) -> Sprite {
    flat([' ', sign, ' '], colour)
}

pub const PACGUM: Sprite = dot('·', theme::PACGUM);
pub const CROP: Sprite = dot('•', theme::PACGUM);
pub const BIG_PACGUM: Sprite = dot('●', theme::PACGUM);
pub const OBSTACLE: Sprite = flat([' ', '▓', '▓'], theme::LINE);
pub const HOLE: Sprite = flat([' ', '(', ')'], theme::EARTH);
pub const SPELL: Sprite = dot('*', theme::MAGIC);
pub const MOUND: Sprite = flat(['▁', '▄', '▁'], theme::EARTH);
pub const FROZEN: Sprite = solid(['|', '=', '|'], theme::CYAN);
pub const EYES: Sprite = dot('¨', theme::TEXT);
pub const SCARED: Sprite = flat(['(', '~', ')'], theme::SCARED);
pub const RECOVERING: Sprite = flat(['(', '!', ')'], theme::TEXT);
pub const GRAZER: Sprite = solid(['«', '¤', '»'], theme::MAGIC);
pub const BEWITCHED: Sprite = solid(['*', '?', '*'], theme::PINK);

/// A land's field, on a map.
pub fn field(land: Land) -> Sprite {
    let (sign, colour) = [('▒', 28), ('#', 179), ('≈', 38), ('%', 168)][land as usize];
    dot(sign, Color::Indexed(colour))
}

impl Sprite {
    pub fn spans(self) -> [Span<'static>; 3] {
        [0, 1, 2].map(|part| Span::styled(self.signs[part].to_string(), self.style(part)))
    }

    pub fn style(self, part: usize) -> Style {
        let style = Style::reset().fg(self.colour).bg(theme::NIGHT);
        if self.is_solid && part == 1 { style.reversed().bold() } else { style }
    }

    /// With what the actor's activity adds to it.
    pub fn doing(self, actor: &Actor) -> Self {
        let between = |left, right| Self { signs: [left, self.signs[1], right], ..self };
        match actor.activity {
            Activity::Hiding => MOUND,
            Activity::Dashing => between('≡', '≡'),
            Activity::Guarding => between('*', '*'),
            Activity::Jumping => between('/', '\\'),
            _ if actor.in_hole => Self { is_solid: false, ..between('(', ')') },
            _ => self,
        }
    }
}

pub fn open_mouth(facing: Heading) -> Sprite {
    solid(['▐', ['V', '<', 'Λ', '>'][facing as usize], '▌'], theme::YELLOW)
}

pub fn pacman(actor: &Actor, now: Tick) -> Sprite {
    let mut sprite = open_mouth(actor.facing);
    if actor.activity == Activity::Walking && now % 16 >= 10 {
        sprite.signs[1] = ['|', '-'][actor.facing as usize % 2];
    }
    sprite.doing(actor)
}

pub fn ghost(colour: Colour) -> Sprite {
    let (sign, colour) = match colour {
        Colour::Red => ('Ж', theme::BAD),
        Colour::Green => ('§', theme::GOOD),
        Colour::Pink => ('¥', theme::PINK),
        Colour::Yellow => ('#', Color::Indexed(220)),
        Colour::Blue => ('Θ', Color::Indexed(39)),
    };
    solid(['«', sign, '»'], colour)
}

pub fn bot(number: u32) -> Sprite {
    solid(['[', char::from_digit(number, 10).unwrap_or('+'), ']'], theme::bot(number))
}

/// What is left of PacMan, this long after he was caught.
pub fn dying(age: f32) -> Sprite {
    let frames = [['▐', 'X', '▌'], ['\\', '|', '/'], ['-', '*', '-'], ['·', ' ', '·']];
    flat(frames[((age / TRACE_SECONDS * 4.0) as usize).min(3)], theme::YELLOW)
}

/// What an event leaves on its cell for a moment.
pub fn trace(event: &Event, age: f32) -> Option<Sprite> {
    let dust = if age < TRACE_SECONDS / 2.0 { '▒' } else { '░' };
    match event.kind {
        EventKind::WallBroken => Some(flat([dust; 3], theme::WARNING)),
        EventKind::HoleFilled => Some(flat([' ', dust, dust], theme::EARTH)),
        EventKind::Hatched => Some(flat(['(', '0', ')'], theme::TEXT)),
        _ => None,
    }
}
