//! Colours and type.

use egui::{Color32, Context, FontId, Stroke, TextStyle, Theme, Visuals, vec2};
use popwizz_pacman::{Land, TeamSide};

pub const NIGHT: Color32 = Color32::from_rgb(6, 8, 20);
pub const PANEL: Color32 = Color32::from_rgb(15, 19, 40);
pub const RAISED: Color32 = Color32::from_rgb(28, 35, 68);
pub const LINE: Color32 = Color32::from_rgb(54, 66, 118);
pub const TEXT: Color32 = Color32::from_rgb(234, 238, 255);
pub const DIM: Color32 = Color32::from_rgb(158, 168, 208);
pub const YELLOW: Color32 = Color32::from_rgb(255, 218, 46);
pub const PACGUM: Color32 = Color32::from_rgb(255, 214, 176);
pub const CYAN: Color32 = Color32::from_rgb(72, 214, 255);
pub const MAGIC: Color32 = Color32::from_rgb(226, 140, 255);
pub const GOOD: Color32 = Color32::from_rgb(88, 230, 140);
pub const WARNING: Color32 = Color32::from_rgb(255, 176, 56);
pub const BAD: Color32 = Color32::from_rgb(255, 92, 104);

pub fn land(land: Land) -> Color32 {
    match land {
        Land::Plains => GOOD,
        Land::Quarry => Color32::from_rgb(236, 186, 92),
        Land::Marsh => Color32::from_rgb(70, 190, 240),
        Land::Outbreak => Color32::from_rgb(255, 110, 170),
    }
}

/// Blue and orange, which colour-blind eyes tell apart too.
pub fn team(team: TeamSide) -> Color32 {
    [CYAN, Color32::from_rgb(255, 138, 48)][team as usize]
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn install(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        let mut visuals = Visuals::dark();
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.weak_text_color = Some(DIM);
        visuals.selection.bg_fill = Color32::from_rgb(48, 78, 170);
        visuals.selection.stroke = Stroke::new(1.0, TEXT);
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = LINE;
        widgets.noninteractive.fg_stroke.color = TEXT;
        for (widget, fill) in [
            (&mut widgets.inactive, RAISED),
            (&mut widgets.hovered, LINE),
            (&mut widgets.active, LINE),
            (&mut widgets.open, LINE),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, TEXT);
            widget.corner_radius = 6.into();
        }
        widgets.active.bg_stroke = Stroke::new(1.5, YELLOW);
        style.visuals = visuals;
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.interaction.selectable_labels = false;
        style.text_styles.extend([
            (TextStyle::Body, text(15.0)),
            (TextStyle::Button, text(15.0)),
            (TextStyle::Small, text(14.0)),
            (TextStyle::Monospace, mono(13.0)),
            (TextStyle::Heading, mono(22.0)),
        ]);
    });
}
