//! The size of things: scaled with a large window, and laid out afresh for a phone.

use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use egui::{Context, Event, Id, TextStyle, Ui, Vec2, vec2};
use popwizz_arcade::Arcade;

use crate::theme;

/// The side of the smallest thing that a finger can hit.
pub const FINGER: f32 = 44.0;
/// The smallest desktop window.
pub const SMALLEST: Vec2 = vec2(640.0, 480.0);

#[derive(Clone, Copy, Default, PartialEq)]
struct Form {
    is_compact: bool,
    is_touched: bool,
    is_calm: bool,
}

fn form(ctx: &Context) -> Form {
    ctx.data(|data| data.get_temp(Id::unique("form"))).unwrap_or_default()
}

/// Whether screens are laid out for a phone.
pub fn is_compact(ui: &Ui) -> bool {
    form(ui.ctx()).is_compact
}

/// Whether a game has buttons: on a phone, and wherever a finger has been used since the last key.
pub fn has_buttons(ui: &Ui) -> bool {
    is_compact(ui) || form(ui.ctx()).is_touched
}

/// Whether motion is reduced.
pub fn is_calm(ctx: &Context) -> bool {
    form(ctx).is_calm
}

/// The clock of animations that only decorate. It is wrapped so that it stays precise, and stands
/// still when motion is reduced.
pub fn animation_seconds(ctx: &Context) -> f32 {
    // At this time PacMan's mouth is open, at every pace of chomping.
    const STILL: f32 = 0.2;
    if is_calm(ctx) { STILL } else { (ctx.input(|input| input.time) % 600.0) as f32 }
}

/// Scales everything with the window, so that screens have about 1,100 × 700 points, and then by
/// the user's zoom. Nothing is shrunk on a phone, nor on a tablet once it has been touched.
pub fn fit(ctx: &Context, may_enlarge: bool, arcade: &mut Arcade) {
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let fitted = ((size.x / 1100.0).min(size.y / 720.0) * 20.0 + 0.01).floor() / 20.0;
    let (was, is_tiny) = (form(ctx), size.x < SMALLEST.x || size.y < SMALLEST.y);
    let is_finger = |event: &Event| match event {
        Event::Touch { .. } => Some(true),
        Event::Key { .. } => Some(false),
        _ => None,
    };
    let now = ctx.input(|input| Form {
        is_compact: is_tiny || fitted < 1.0 && input.has_touch_screen(),
        is_touched: input.events.iter().rev().find_map(is_finger).unwrap_or(was.is_touched),
        is_calm: arcade.is_calm(),
    });
    ctx.data_mut(|data| data.insert_temp(Id::unique("form"), now));
    if now.is_compact != was.is_compact {
        let usual = egui::Spacing::default().interact_size;
        let (target, mono) =
            if now.is_compact { (Vec2::splat(FINGER), 14.0) } else { (usual, 13.0) };
        ctx.all_styles_mut(|style| {
            style.spacing.interact_size = target;
            style.text_styles.insert(TextStyle::Monospace, theme::mono(mono));
        });
    }
    let steps = zoom(ctx, arcade);
    let zoom = 1.1f32.powi(if may_enlarge { steps } else { steps.min(0) }.into());
    ctx.set_zoom_factor(if now.is_compact { 1.0 } else { fitted * zoom });
}

/// The user's steps, which Ctrl with +, - and 0 changes.
fn zoom(ctx: &Context, arcade: &mut Arcade) -> i8 {
    let asks = |shortcut| ctx.input_mut(|input| input.consume_shortcut(&shortcut));
    let (steps, larger) = (arcade.settings().zoom, asks(ZOOM_IN) | asks(ZOOM_IN_SECONDARY));
    let asked = steps.saturating_add(i8::from(larger) - i8::from(asks(ZOOM_OUT)));
    let wanted = if asks(ZOOM_RESET) { 0 } else { asked.clamp(-3, 8) };
    if wanted != steps {
        arcade.change_settings(move |settings| settings.zoom = wanted);
    }
    wanted
}
