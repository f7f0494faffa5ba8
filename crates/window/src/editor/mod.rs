//! The editor of mazes and practice worlds, and of the exercise that they make.

mod canvas;
mod exercise;

use egui::{Button, ComboBox, DragValue, Key, Modifiers, Panel, RichText, Ui, Vec2, WidgetInfo};
use popwizz_arcade::editor::{Grid, MIN_SIDE, MapEditor, Review};
use popwizz_arcade::{Arcade, Arrival, Purpose};
use popwizz_course::ExpressionError;
use popwizz_pacman::{MAX_SIDE, Pos, builtin};
use popwizz_text::{Language, Message, m, map_fault, t};

use crate::screen::{Context, Go, Manner, Screen};
use crate::{form, play, theme, widgets};

const BRUSH_KEYS: [Key; 7] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];

#[derive(Default)]
pub(crate) struct EditorScreen {
    /// Its place among the grid's brushes.
    brush: usize,
    cursor: Pos,
    /// The last cell of the stroke under way.
    stroke: Option<Pos>,
    /// A click that closes a menu paints nothing.
    is_closing_menu: bool,
    shows_exercise: bool,
    /// Whether the removal of the exercise waits for a yes.
    is_removing: bool,
    /// The expression of a new exercise on a language, while it is typed, and why it was refused.
    expression: Option<(String, Option<ExpressionError>)>,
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

impl Screen for EditorScreen {
    fn manner(&self) -> Manner {
        Manner { takes_function_keys: true, drops: Purpose::Draw, ..Manner::default() }
    }

    fn receive(&mut self, arrival: &Arrival, _: &mut Arcade) -> bool {
        self.shows_exercise |= matches!(arrival, Arrival::Project);
        matches!(arrival, Arrival::Project)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, .. } = context;
        if !self.is_removing {
            self.listen(ui, arcade);
        }
        let (frame, is_compact) = (widgets::bar_frame(), form::is_compact(ui));
        Panel::top("editor-top")
            .frame(frame)
            .show(ui, |ui| widgets::toolbar(ui, |ui| self.top_bar(ui, arcade, language)));
        if self.shows_exercise {
            if self.stroke.is_none() {
                self.review.follow(&mut arcade.editor, &arcade.core);
            }
            widgets::work(ui, seconds, &mut self.review);
            let side = Panel::right("editor-exercise").frame(frame).resizable(false);
            let width = if is_compact { ui.available_width() } else { 380.0 };
            side.exact_size(width).show(ui, |ui| self.exercise(ui, arcade, language));
        }
        if !is_compact || !self.shows_exercise {
            let editor = &mut arcade.editor;
            Panel::top("editor-tools")
                .frame(frame)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| self.tools(ui, editor, language)));
            Panel::bottom("editor-status")
                .frame(frame)
                .show(ui, |ui| self.status(ui, editor, language));
            self.canvas(ui, editor, language);
        }
        // What is clicked in this frame shows in the next.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        self.confirm_removal(ui, &mut arcade.editor, language);
        self.go.take()
    }
}

impl EditorScreen {
    fn confirm_removal(&mut self, ui: &Ui, editor: &mut MapEditor, language: Language) {
        let question = t!(
            language,
            "editor-remove-question",
            name = exercise::title(editor.project(), language)
        );
        let answers = [(false, m!("studio-lose-no")), (true, m!("studio-lose-yes"))];
        if self.is_removing
            && let Some(removes) = widgets::ask(ui, question, &answers, false, language)
        {
            self.is_removing = false;
            removes.then(|| editor.remove_project());
        }
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        if widgets::escapes(ui) {
            self.go = Some(Go::Back);
        }
        if widgets::pressed(ui, Key::F5) {
            self.try_it(arcade);
        }
        let asks = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if asks(Modifiers::COMMAND, Key::S) {
            arcade.core.host.export(arcade.editor.file().file, None);
        }
        if !ui.ctx().text_edit_focused() {
            self.brush =
                BRUSH_KEYS.iter().position(|&key| widgets::pressed(ui, key)).unwrap_or(self.brush);
            let is_redo = asks(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
                || asks(Modifiers::COMMAND, Key::Y);
            if is_redo || asks(Modifiers::COMMAND, Key::Z) {
                arcade.editor.undo(is_redo);
            }
        }
    }

    fn try_it(&mut self, arcade: &mut Arcade) {
        self.stroke = None;
        self.go = arcade.editor.trial(&mut arcade.core).map(play::try_out);
    }

    fn top_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        if ui.button(t!(language, "menu-back")).clicked() {
            self.go = Some(Go::Back);
        }
        if ui
            .add_enabled(arcade.editor.fault().is_none(), Button::new(t!(language, "editor-try")))
            .on_hover_text("F5")
            .clicked()
        {
            self.try_it(arcade);
        }
        let exercise = Button::new(t!(language, "editor-exercise")).selected(self.shows_exercise);
        self.shows_exercise ^= ui.add(exercise).clicked();
        let (editor, mut shown) = (&mut arcade.editor, None);
        let name = |index: usize| {
            t!(language, "editor-drawing", name = editor.name(index, language.code()))
        };
        let list = ComboBox::from_id_salt("drawings").selected_text(name(editor.shown()));
        widgets::list(ui, list, 170.0, t!(language, "editor-drawings"), |ui| {
            let entries = 0..editor.drawings().len();
            shown = entries
                .filter(|&it| ui.selectable_label(it == editor.shown(), name(it)).clicked())
                .max();
        });
        if let Some(index) = shown {
            editor.show(index);
        }
        ui.menu_button(t!(language, "studio-new"), |ui| new_drawing(ui, editor, language));
        if ui.button(t!(language, "ring-open")).clicked() {
            arcade.host.pick(Purpose::Draw);
        }
        if ui.button(t!(language, "studio-save-as")).on_hover_text("Ctrl+S").clicked() {
            arcade.core.host.export(arcade.editor.file().file, None);
        }
        ui.menu_button(t!(language, "studio-more"), |ui| {
            if ui
                .add_enabled(
                    arcade.editor.fault().is_none(),
                    Button::new(t!(language, "link-to-drawing")),
                )
                .clicked()
            {
                widgets::copy_link(ui, &arcade.editor.file(), arcade);
            }
            let is_world = arcade.editor.grid().is_world;
            if ui
                .button(t!(
                    language,
                    if is_world { m!("editor-to-maze") } else { m!("editor-to-world") }
                ))
                .clicked()
            {
                arcade.editor.switch_kind();
            }
            if ui.button(t!(language, "editor-remove")).clicked() {
                arcade.editor.remove();
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, editor: &mut MapEditor, language: Language) {
        let (is_world, side) = (editor.grid().is_world, ui.spacing().interact_size.y.max(32.0));
        for (index, &sign) in editor.grid().brushes().iter().enumerate() {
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
                .add_enabled(editor.can_undo(is_redo), Button::new(t!(language, label)))
                .on_hover_text(keys)
                .clicked()
            {
                editor.undo(is_redo);
            }
        }
        ui.menu_button(t!(language, "editor-mirror"), |ui| {
            widgets::checkbox(ui, &mut editor.mirrors[0], t!(language, "editor-mirror-across"));
            widgets::checkbox(ui, &mut editor.mirrors[1], t!(language, "editor-mirror-down"));
            for (is_across, label) in
                [(true, m!("editor-copy-across")), (false, m!("editor-copy-down"))]
            {
                if ui.button(t!(language, label)).clicked() {
                    editor.mirror(is_across);
                }
            }
        });
        let mut size = editor.grid().size();
        for (side, label) in [(&mut size.0, m!("editor-columns")), (&mut size.1, m!("editor-rows"))]
        {
            let field = DragValue::new(side).range(MIN_SIDE..=MAX_SIDE).speed(0.1);
            let field = ui.add(field.suffix(format!(" {}", t!(language, label))));
            widgets::name_field(ui, field.id, t!(language, label));
        }
        if size != editor.grid().size() {
            editor.resize(size);
        }
    }

    fn status(&self, ui: &mut Ui, editor: &MapEditor, language: Language) {
        let grid = editor.grid();
        let (text, colour) = match editor.fault() {
            Some((fault, _)) => (map_fault(fault, language), theme::BAD),
            None if editor.is_cropped() => (t!(language, "editor-cropped"), theme::WARNING),
            None if grid.lacks_bot() => (t!(language, "editor-no-bot"), theme::WARNING),
            None if grid.is_world => (t!(language, "editor-sound-world"), theme::GOOD),
            None => (t!(language, "editor-sound-maze"), theme::GOOD),
        };
        // Its height must not change under a stroke, which would move the cells.
        ui.add(egui::Label::new(RichText::new(text).color(colour)).truncate());
        let brush = t!(language, brush_name(grid.brushes()[self.brush], grid.is_world));
        let help = t!(language, "editor-help", x = self.cursor.x, y = self.cursor.y, brush = brush);
        ui.add(egui::Label::new(RichText::new(help).small().color(theme::DIM)).truncate());
    }
}

fn new_drawing(ui: &mut Ui, editor: &mut MapEditor, language: Language) {
    for (is_world, label) in [(true, m!("editor-new-world")), (false, m!("editor-new-maze"))] {
        if ui.button(t!(language, label)).clicked() {
            editor.add(None, MapEditor::blank(is_world));
        }
    }
    if ui.button(t!(language, "editor-new-copy")).clicked() {
        editor.add(None, editor.grid().clone());
    }
    for (number, (_, text)) in (1..).zip(builtin::MAZES) {
        if ui.button(t!(language, "editor-new-builtin", number = number)).clicked() {
            editor.add(None, Grid::new(text, false));
        }
    }
}
