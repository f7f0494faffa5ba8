//! How to play, with the pictures that the game uses.

use egui::{Align2, Painter, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_pacman::{Colour, Land, Treatment};
use popwizz_text::{Message, m, t};

use super::Page;
use crate::draw::sprites::{self, Mood, Strain};
use crate::draw::{obstacles, pits, treatments};
use crate::screen::{Context, Go};
use crate::widgets::{Menu, caption, paragraph};
use crate::{form, theme};

#[derive(Clone, Copy)]
enum Picture {
    PacMan,
    BigPacgum,
    Ice,
    Mound,
    Virus(Strain),
    Bot,
    Obstacle,
    Hole,
    Spell,
    Mask,
}

#[derive(Default)]
pub struct HowToPage {
    menu: Menu,
}

impl Page for HowToPage {
    const SIZE: Vec2 = vec2(1060.0, 660.0);
    const TITLE: Message = m!("menu-how-to");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let language = context.language;
        let virus = |colour| Picture::Virus(Strain::of(colour));
        let is_touched = form::has_buttons(ui);
        let by_hand = |keys, touch| if is_touched { touch } else { keys };
        let maze = [
            (Picture::PacMan, by_hand(m!("how-steer"), m!("how-steer-touch"))),
            (Picture::BigPacgum, m!("how-big-pacgum")),
            (Picture::Ice, by_hand(m!("how-pop"), m!("how-pop-touch"))),
            (Picture::Mound, by_hand(m!("how-wizz"), m!("how-wizz-touch"))),
            (virus(Colour::Red), m!("how-red")),
            (virus(Colour::Green), m!("how-green")),
            (virus(Colour::Pink), m!("how-pink")),
            (virus(Colour::Yellow), m!("how-yellow")),
            (virus(Colour::Blue), m!("how-blue")),
        ];
        let bonus = [
            (Picture::PacMan, m!("how-bonus")),
            (Picture::Bot, by_hand(m!("how-drop"), m!("how-drop-touch"))),
            (Picture::Bot, by_hand(m!("how-take-over"), m!("how-take-over-touch"))),
            (Picture::Virus(Strain::BONUS), m!("how-grazers")),
            (Picture::Spell, by_hand(m!("how-spells"), m!("how-spells-touch"))),
            (Picture::Obstacle, by_hand(m!("how-push"), m!("how-push-touch"))),
            (Picture::Hole, by_hand(m!("how-holes"), m!("how-holes-touch"))),
        ];
        let run = [(Picture::Mask, m!("how-run"))];
        let is_narrow = room.width() < 600.0;
        let (left, right) =
            if is_narrow { (room, room) } else { room.split_left_right_at_fraction(0.5) };
        // How far down each column is filled.
        let mut ends = [room.top(); 2];
        let seconds = form::animation_seconds(ui.ctx());
        for (column, title, rows) in [
            (left, m!("how-maze-title"), &maze[..]),
            (right, m!("how-bonus-title"), &bonus[..]),
            (right, m!("how-run-title"), &run[..]),
        ] {
            let end = &mut ends[usize::from(column != left)];
            let mut at = caption(
                ui,
                Pos2::new(column.left(), *end),
                Align2::LEFT_TOP,
                &t!(language, title),
                theme::mono(18.0),
                theme::CYAN,
            )
            .left_bottom();
            for &(picture, id) in rows {
                at.y += 9.0;
                let text = paragraph(
                    ui,
                    at + vec2(52.0, 8.0),
                    Align2::LEFT_TOP,
                    &t!(language, id),
                    theme::text(15.0),
                    theme::TEXT,
                    column.width() - 68.0,
                );
                draw(ui.painter(), picture, Pos2::new(at.x + 20.0, text.center().y), seconds);
                at += Vec2::Y * (text.height() + 14.0).max(36.0);
            }
            *end = at.y + 8.0;
        }
        super::back(ui, room, ends[0].max(ends[1]), &mut self.menu, language)
    }
}

fn draw(painter: &Painter, picture: Picture, at: Pos2, seconds: f32) {
    match picture {
        Picture::PacMan => {
            sprites::pacman(painter, at, 15.0, Heading::East, sprites::chomp(seconds * 2.0))
        }
        Picture::BigPacgum => sprites::big_pacgum(painter, at, 32.0, seconds),
        Picture::Ice => {
            sprites::virus(
                painter,
                at,
                14.0,
                Strain::of(Colour::Red),
                Heading::West,
                Mood::Dazed,
                0.0,
            );
            sprites::ice(painter, at, 14.0);
        }
        Picture::Mound => sprites::mound(painter, at, 16.0),
        Picture::Virus(strain) => {
            sprites::virus(painter, at, 17.0, strain, Heading::East, Mood::Fierce, seconds)
        }
        Picture::Bot => sprites::bot(painter, at, 15.0, 1, Heading::East),
        Picture::Obstacle => obstacles::draw(painter, at, 34.0, Land::Plains),
        Picture::Hole => pits::lone(painter, at, 32.0),
        Picture::Spell => sprites::sparkle(painter, at, 16.0, theme::MAGIC),
        Picture::Mask => treatments::icon(painter, at, 16.0, Treatment::Mask),
    }
}
