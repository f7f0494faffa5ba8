//! The gamepads that are plugged in.

use egui::Context;
use gilrs::{Axis, Button, EventType, Gilrs};

use super::Pad;

/// How far a stick must lean to count, and how far back it must come to count no more.
const LEAN: (f32, f32) = (0.6, 0.4);

#[derive(Default)]
pub struct Devices {
    /// Opened at the first frame. A system that offers none has no gamepads.
    gilrs: Option<Option<Gilrs>>,
    leaning: Option<Pad>,
}

impl Devices {
    pub fn poll(&mut self, ctx: &Context) -> Vec<(Pad, bool)> {
        let mut changes = Vec::new();
        let Some(gilrs) = self.gilrs.get_or_insert_with(|| Gilrs::new().ok()) else {
            return changes;
        };
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => changes.extend(pad(button).zip(Some(true))),
                EventType::ButtonReleased(button, _) => {
                    changes.extend(pad(button).zip(Some(false)))
                }
                EventType::Disconnected => changes.extend(BUTTONS.map(|(_, pad)| (pad, false))),
                _ => {}
            }
        }
        let lean = |axis| gilrs.gamepads().map(|(_, gamepad)| gamepad.value(axis)).sum::<f32>();
        let leaning = leaning(lean(Axis::LeftStickX), lean(Axis::LeftStickY), self.leaning);
        if leaning != self.leaning {
            changes.extend(std::mem::replace(&mut self.leaning, leaning).zip(Some(false)));
            changes.extend(leaning.zip(Some(true)));
        }
        // A gamepad wakes no window.
        ctx.request_repaint_after_secs(if gilrs.gamepads().next().is_some() { 0.03 } else { 1.0 });
        // Unlike a keyboard, it also speaks to windows that are behind others.
        changes.retain(|&(_, is_down)| !is_down || ctx.input(|input| input.focused));
        changes
    }
}

const BUTTONS: [(Button, Pad); 12] = [
    (Button::DPadUp, Pad::Up),
    (Button::DPadDown, Pad::Down),
    (Button::DPadLeft, Pad::Left),
    (Button::DPadRight, Pad::Right),
    (Button::South, Pad::South),
    (Button::East, Pad::East),
    (Button::West, Pad::West),
    (Button::North, Pad::North),
    (Button::LeftTrigger, Pad::LeftShoulder),
    (Button::RightTrigger, Pad::RightShoulder),
    (Button::Select, Pad::Select),
    (Button::Start, Pad::Start),
];

fn pad(button: Button) -> Option<Pad> {
    BUTTONS.iter().find(|(known, _)| *known == button).map(|&(_, pad)| pad)
}

/// The way that a stick leans most. The way that it leant `before` is favoured, against jitter.
fn leaning(x: f32, y: f32, before: Option<Pad>) -> Option<Pad> {
    let favoured =
        |(pad, lean)| (pad, lean + if Some(pad) == before { LEAN.0 - LEAN.1 } else { 0.0 });
    let ways = [(Pad::Up, y), (Pad::Down, -y), (Pad::Left, -x), (Pad::Right, x)].map(favoured);
    let (pad, lean) = ways.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (lean >= LEAN.0).then_some(pad)
}
