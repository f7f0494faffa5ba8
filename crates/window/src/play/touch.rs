//! Fingers: a swipe anywhere steers, and buttons stand for the other keys.

use std::collections::BTreeMap;

use egui::{Event, Pos2, Rect, TouchPhase, Ui, Vec2, vec2};
use popwizz_arcade::{Beat, Intent, LiveGame, Stroke};
use popwizz_gal::{Heading, Key};
use popwizz_pacman::Driver;
use popwizz_text::{Language, Message, m, t};

use crate::{form, theme, widgets};

/// The room that the buttons take, under the field or beside it.
pub const DEPTH: f32 = 84.0;
/// How far a finger must go to steer.
const SWIPE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum Finger {
    /// Where it last steered from, and which way.
    Steering(Pos2, Option<Heading>),
    Holding(Key),
}

/// The fingers that are down. egui's pointer follows only one, and a game takes two thumbs.
#[derive(Default)]
pub struct Fingers(BTreeMap<u64, Finger>);

fn buttons(play: &LiveGame, rect: Rect) -> Vec<(Key, Message, Rect)> {
    const MAZE: &[(Key, Message)] =
        &[(Key::Letter('x'), m!("hint-wizz")), (Key::Space, m!("hint-pop"))];
    const BONUS: &[(Key, Message)] = &[
        (Key::Letter('f'), m!("button-cast")),
        (Key::Space, m!("button-climb")),
        (Key::Letter('x'), m!("button-push")),
        (Key::Letter('c'), m!("button-jump")),
        (Key::Letter('e'), m!("button-drop")),
    ];
    const DUEL: &[(Key, Message)] = &[
        (Key::Letter('f'), m!("button-cast")),
        (Key::Letter('x'), m!("button-shield")),
        (Key::Space, m!("button-rob")),
    ];
    let is_steered = play.game().setup().driver() == Driver::Keyboard;
    let buttons = if play.driven_duellist().is_some() {
        DUEL
    } else if !is_steered || play.game().duel().is_some() {
        &[]
    } else if play.bonus().is_some() {
        BONUS
    } else {
        MAZE
    };
    let along = if rect.width() > rect.height() { Vec2::X } else { Vec2::Y };
    let step = rect.size() * along / buttons.len() as f32;
    let size = step + rect.size() * vec2(along.y, along.x);
    let gap = ((size.min_elem() - form::FINGER) / 2.0).clamp(0.0, 3.0);
    let place =
        |index: usize| Rect::from_min_size(rect.min + step * index as f32, size).shrink(gap);
    buttons.iter().enumerate().map(|(index, &(key, label))| (key, label, place(index))).collect()
}

/// What each finger did in this frame. Where there are none, the mouse is one.
fn touches(ui: &Ui) -> Vec<(u64, TouchPhase, Pos2)> {
    ui.input(|input| {
        let touch = |event: &Event| match *event {
            Event::Touch { id, phase, pos, .. } => Some((id.0, phase, pos)),
            _ if input.has_touch_screen() => None,
            Event::PointerButton { pos, pressed: true, .. } => Some((0, TouchPhase::Start, pos)),
            Event::PointerButton { pos, .. } => Some((0, TouchPhase::End, pos)),
            Event::PointerMoved(pos) => Some((0, TouchPhase::Move, pos)),
            _ => None,
        };
        input.events.iter().filter_map(touch).collect()
    })
}

impl Fingers {
    /// Draws the buttons in `rect`, and gives what the fingers ask.
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        play: &LiveGame,
        language: Language,
    ) -> Vec<Intent> {
        let buttons = buttons(play, rect);
        let mut intents = Vec::new();
        for (id, phase, pos) in touches(ui) {
            match (phase, self.0.get_mut(&id)) {
                (TouchPhase::Start, _) => {
                    let key =
                        buttons.iter().find(|button| button.2.contains(pos)).map(|button| button.0);
                    self.0.insert(id, key.map_or(Finger::Steering(pos, None), Finger::Holding));
                    intents.extend(key.map(|key| Intent::Key(key, Stroke::Press)));
                }
                (TouchPhase::Move, Some(Finger::Steering(from, last)))
                    if from.distance(pos) >= SWIPE =>
                {
                    let along = |way: &Heading| crate::draw::towards(*way).dot(pos - *from);
                    let way = Heading::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
                    // Steering again the same way would walk into a hole that he has stopped at.
                    let new = way.filter(|_| way != *last);
                    intents.extend(new.map(|way| Intent::Key(Key::Arrow(way), Stroke::Tap)));
                    (*from, *last) = (pos, way);
                }
                (TouchPhase::Move, _) => {}
                (TouchPhase::End | TouchPhase::Cancel, _) => {
                    if let Some(Finger::Holding(key)) = self.0.remove(&id) {
                        intents.push(Intent::Key(key, Stroke::Release));
                    }
                }
            }
        }
        for (key, label, rect) in buttons {
            let is_lit = self.0.values().any(|&finger| finger == Finger::Holding(key))
                || matches!(play.beat(), Beat::Hint(hint, _) if hint.key() == key);
            widgets::button(
                ui,
                rect,
                &t!(language, label),
                if is_lit { theme::YELLOW } else { theme::CYAN },
            );
        }
        intents
    }
}
