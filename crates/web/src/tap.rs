//! Lets the first tap in a text place the cursor.

use egui::{Context, Event, Id, PointerButton, RawInput, TextEdit};

/// On a touch screen, a text without the focus ignores presses, so that a drag can scroll it, and
/// egui places the cursor only at a press. So as a tap ends, this focuses the text and presses again.
pub fn place_cursor(ctx: &Context, input: &mut RawInput) {
    let release = input.events.iter().enumerate().find_map(|(index, event)| match *event {
        Event::PointerButton {
            pos,
            button: button @ PointerButton::Primary,
            pressed: false,
            modifiers,
        } => Some((index, Event::PointerButton { pos, button, pressed: true, modifiers })),
        _ => None,
    });
    if let Some((index, press)) = release
        && let Some(text) = tapped_text(ctx)
    {
        ctx.memory_mut(|memory| memory.request_focus(text));
        input.events.insert(index, press);
    }
}

/// The text that ignored the press of a finger which has since neither slid nor lingered.
fn tapped_text(ctx: &Context) -> Option<Id> {
    if !ctx.input(|input| input.pointer.could_any_button_be_click()) {
        return None;
    }
    let under_finger = ctx.interaction_snapshot(|it| it.contains_pointer.clone());
    let texts = under_finger.into_iter().filter(|&id| TextEdit::load_state(ctx, id).is_some());
    let mut texts = texts.filter_map(|id| ctx.read_response(id));
    Some(texts.find(|text| text.is_pointer_button_down_on() && !text.sense.senses_drag())?.id)
}
