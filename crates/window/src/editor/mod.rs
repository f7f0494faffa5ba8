//! The editor of mazes and practice worlds, and of the exercise that they make.

mod canvas;
mod exercise;

use egui::{Button, ComboBox, DragValue, Key, Modifiers, Panel, RichText, Ui, Vec2, WidgetInfo};
use popwizz_arcade::workshop::{MIN_SIDE, Review, Sheet, Workshop};
use popwizz_arcade::{Arcade, Purpose};
use popwizz_pacman::{MAX_SIDE, Pos, builtin};
use popwizz_text::{Language, Message, m, plan_fault, t};

use crate::app::Go;
use crate::screens::Page;
use crate::{form, theme, widgets};

const BRUSH_KEYS: [Key; 7] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];

#[derive(Default)]
pub(crate) struct EditorScreen {
    /// Its place among the sheet's brushes.
    brush: usize,
    cursor: Pos,
    /// The last cell of the stroke under way.
    stroke: Option<Pos>,
    /// A click that closes a menu paints nothing.
    is_closing_menu: bool,
    shows_exercise: bool,
    review: Review,
    go: Option<Go>,
}

fn brush_name(sign: char, is_world: bool) -> Message {
    match sign {
        '#' if is_world => m!("brush-obstacle"),
        '#' => m!("brush-wall"),
        '.' => m!("brush-pacgum"),
        'o' => m!("brush-big-pacgum"),
        'u' => m!("brush-hole"),
        '-' => m!("brush-door"),
        'G' => m!("brush-ghost"),
        'P' => m!("brush-pacman"),
        'B' => m!("brush-bot"),
        _ => m!("brush-floor"),
    }
}

impl EditorScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        self.listen(ui, arcade);
        let (frame, is_compact) = (widgets::bar_frame(), form::is_compact(ui));
        Panel::top("editor-top")
            .frame(frame)
            .show(ui, |ui| widgets::toolbar(ui, |ui| self.top_bar(ui, arcade, language)));
        if self.shows_exercise {
            if self.stroke.is_none() {
                self.review.follow(arcade);
            }
            widgets::work(ui, seconds, || self.review.advance());
            let side = Panel::right("editor-exercise").frame(frame).resizable(false);
            let width = if is_compact { ui.available_width() } else { 380.0 };
            side.exact_size(width).show(ui, |ui| self.exercise(ui, arcade, language));
        }
        if !is_compact || !self.shows_exercise {
            let workshop = &mut arcade.workshop;
            Panel::top("editor-tools")
                .frame(frame)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| self.tools(ui, workshop, language)));
            Panel::bottom("editor-status")
                .frame(frame)
                .show(ui, |ui| self.status(ui, workshop, language));
            self.canvas(ui, workshop, language);
        }
        // What is clicked in this frame shows in the next.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        self.go.take()
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        if widgets::escapes(ui) {
            self.go = Some(Go::Lobby(Page::Home));
        }
        if widgets::pressed(ui, Key::F5) {
            self.try_it(arcade);
        }
        let asks = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if asks(Modifiers::COMMAND, Key::S) {
            arcade.host.export(arcade.workshop.file().file, None);
        }
        if !ui.ctx().text_edit_focused() {
            self.brush =
                BRUSH_KEYS.iter().position(|&key| widgets::pressed(ui, key)).unwrap_or(self.brush);
            let is_redo = asks(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || asks(Modifiers::COMMAND, Key::Y);
            if is_redo || asks(Modifiers::COMMAND, Key::Z) {
                arcade.workshop.undo(is_redo);
            }
        }
    }

    fn try_it(&mut self, arcade: &mut Arcade) {
        self.stroke = None;
        self.go = arcade.try_drawing().and_then(|arrival| Go::to(arrival, arcade));
    }

    fn top_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        if ui.button(t!(language, "menu-back")).clicked() {
            self.go = Some(Go::Lobby(Page::Home));
        }
        if ui
            .add_enabled(arcade.workshop.fault().is_none(), Button::new(t!(language, "editor-try")))
            .on_hover_text("F5")
            .clicked()
        {
            self.try_it(arcade);
        }
        let exercise = Button::new(t!(language, "editor-exercise")).selected(self.shows_exercise);
        self.shows_exercise ^= ui.add(exercise).clicked();
        let (workshop, mut shown) = (&mut arcade.workshop, None);
        let name =
            |index: usize| t!(language, "editor-drawing", name = &workshop.drawings()[index].name);
        let list = ComboBox::from_id_salt("drawings").selected_text(name(workshop.shown()));
        widgets::list(ui, list, 170.0, t!(language, "editor-drawings"), |ui| {
            let entries = 0..workshop.drawings().len();
            shown = entries
                .filter(|&it| ui.selectable_label(it == workshop.shown(), name(it)).clicked())
                .max();
        });
        shown.into_iter().for_each(|index| workshop.show(index));
        ui.menu_button(t!(language, "studio-new"), |ui| new_drawing(ui, workshop, language));
        if ui.button(t!(language, "ring-open")).clicked() {
            arcade.host.pick(Purpose::Any);
        }
        if ui.button(t!(language, "studio-save-as")).on_hover_text("Ctrl+S").clicked() {
            arcade.host.export(arcade.workshop.file().file, None);
        }
        ui.menu_button(t!(language, "studio-more"), |ui| {
            if ui
                .add_enabled(
                    arcade.workshop.fault().is_none(),
                    Button::new(t!(language, "link-to-drawing")),
                )
                .clicked()
            {
                widgets::copy_link(ui, &arcade.workshop.file(), arcade);
            }
            if ui.button(t!(language, "editor-remove")).clicked() {
                arcade.workshop.remove();
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, workshop: &mut Workshop, language: Language) {
        let (is_world, side) = (workshop.sheet().is_world, ui.spacing().interact_size.y.max(32.0));
        for (index, &sign) in workshop.sheet().brushes().iter().enumerate() {
            let name = t!(language, brush_name(sign, is_world));
            let button =
                ui.add(Button::new("").min_size(Vec2::splat(side)).selected(index == self.brush));
            button.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
            canvas::draw_sign(ui.painter(), button.rect.center(), side * 0.8, sign, is_world);
            if button.on_hover_text(format!("{name} ({})", index + 1)).clicked() {
                self.brush = index;
            }
        }
        for (is_redo, label, keys) in
            [(false, m!("editor-undo"), "Ctrl+Z"), (true, m!("editor-redo"), "Ctrl+Y")]
        {
            if ui
                .add_enabled(workshop.can_undo(is_redo), Button::new(t!(language, label)))
                .on_hover_text(keys)
                .clicked()
            {
                workshop.undo(is_redo);
            }
        }
        ui.menu_button(t!(language, "editor-mirror"), |ui| {
            ui.checkbox(&mut workshop.mirrors[0], t!(language, "editor-mirror-across"));
            ui.checkbox(&mut workshop.mirrors[1], t!(language, "editor-mirror-down"));
            for (is_across, label) in
                [(true, m!("editor-copy-across")), (false, m!("editor-copy-down"))]
            {
                if ui.button(t!(language, label)).clicked() {
                    workshop.mirror(is_across);
                }
            }
        });
        let mut size = workshop.sheet().size();
        for (side, label) in [(&mut size.0, m!("editor-columns")), (&mut size.1, m!("editor-rows"))]
        {
            let field = DragValue::new(side).range(MIN_SIDE..=MAX_SIDE).speed(0.1);
            let field = ui.add(field.suffix(format!(" {}", t!(language, label))));
            widgets::name_field(ui, field.id, t!(language, label));
        }
        if size != workshop.sheet().size() {
            workshop.resize(size);
        }
    }

    fn status(&self, ui: &mut Ui, workshop: &Workshop, language: Language) {
        let sheet = workshop.sheet();
        let (text, colour) = match workshop.fault() {
            Some((fault, _)) => (plan_fault(fault, language), theme::BAD),
            None if workshop.is_cropped() => (t!(language, "editor-cropped"), theme::WARNING),
            None if sheet.lacks_bot() => (t!(language, "editor-no-bot"), theme::WARNING),
            None if sheet.is_world => (t!(language, "editor-sound-world"), theme::GOOD),
            None => (t!(language, "editor-sound-maze"), theme::GOOD),
        };
        // Its height must not change under a stroke, which would move the cells.
        ui.add(egui::Label::new(RichText::new(text).color(colour)).truncate());
        let brush = t!(language, brush_name(sheet.brushes()[self.brush], sheet.is_world));
        let help = t!(language, "editor-help", x = self.cursor.x, y = self.cursor.y, brush = brush);
        ui.add(egui::Label::new(RichText::new(help).small().color(theme::DIM)).truncate());
    }
}

fn new_drawing(ui: &mut Ui, workshop: &mut Workshop, language: Language) {
    for (is_world, label) in [(true, m!("editor-new-world")), (false, m!("editor-new-maze"))] {
        if ui.button(t!(language, label)).clicked() {
            workshop.add(None, Workshop::blank(is_world));
        }
    }
    if ui.button(t!(language, "editor-new-copy")).clicked() {
        workshop.add(None, workshop.sheet().clone());
    }
    for (number, (_, text)) in (1..).zip(builtin::MAZES) {
        if ui.button(t!(language, "editor-new-builtin", number = number)).clicked() {
            workshop.add(None, Sheet::new(text, false));
        }
    }
}
