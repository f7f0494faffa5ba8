//! A window on a host in memory, and a person's hands: each press lasts 100 to 300 ms.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{DroppedFile, Event, Key, Modifiers, PointerButton, Pos2, Rect, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use popwizz_arcade::{Lineup, MemoryHost, Opening, Options, Studio};
use popwizz_pacman::{Bonus, Game, Stage};
use popwizz_window::{App, Locale};

/// A job takes a step in each frame at least, and the longest has fewer steps than this.
const MOST_TRIES: usize = 20_000;

/// A new game of that lineup.
pub fn playing(lineup: impl Into<Lineup>) -> Options {
    Options { opening: Opening::Game, lineup: lineup.into(), ..Options::default() }
}

/// The home screen, with that lineup.
pub fn at_home(lineup: impl Into<Lineup>) -> Options {
    Options { lineup: lineup.into(), ..Options::default() }
}

/// A host with no paths.
pub fn browser() -> MemoryHost {
    let host = MemoryHost::default();
    host.memory().has_no_paths = true;
    host
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the host reads by path".to_owned())
    }
}

pub struct Rig {
    pub window: Harness<'static, App>,
    pub host: MemoryHost,
    /// Whether the hands go on pressing, whatever comes.
    pub is_hasty: bool,
    frame: f32,
    presses: usize,
}

impl Rig {
    pub fn home(host: &MemoryHost) -> Self {
        Self::new(Options::default(), host)
    }

    pub fn new(options: Options, host: &MemoryHost) -> Self {
        Self::with(options, Locale::default(), host, 10.0)
    }

    pub fn with(
        mut options: Options,
        locale: Locale,
        host: &MemoryHost,
        frames_per_second: f32,
    ) -> Self {
        options.seed = options.seed.or(Some(5));
        let (app, frame) =
            (App::new(&options, locale, Box::new(host.clone())), 1.0 / frames_per_second);
        let builder =
            Harness::builder().with_size([1100.0, 720.0]).with_step_dt(frame).with_max_steps(1);
        let window = builder.build_ui_state(|ui, app: &mut App| app.ui(ui), app);
        let mut rig = Self { window, host: host.clone(), is_hasty: false, frame, presses: 0 };
        rig.window.run_steps(3);
        rig
    }

    /// Closes the window with no further frame, as a reload or a signal does, and opens another.
    pub fn reload(&mut self) {
        self.window.state_mut().close();
        *self = Self::home(&self.host);
    }

    pub fn studio(&self) -> &Studio {
        self.window.state().studio().expect("the studio on screen")
    }

    pub fn game(&self) -> &Game {
        self.window.state().game().expect("a game on screen")
    }

    pub fn bonus(&self) -> &Bonus {
        let Stage::Bonus(bonus) = self.game().stage() else { panic!("not in the bonus phase") };
        bonus
    }

    pub fn wait(&mut self, seconds: f32) {
        self.window.run_steps((seconds / self.frame).ceil() as usize);
    }

    pub fn send(&mut self, event: Event) {
        self.window.input_mut().events.push(event);
    }

    /// Takes the time to read a screen that has come by itself.
    pub fn read(&mut self) {
        let is_read = |rig: &Self| rig.is_hasty || !rig.window.state().arcade().guard.is_up();
        if !is_read(self) {
            self.until("the guard", is_read, |rig| rig.window.step());
            self.window.run_steps(2);
        }
    }

    /// Sends `down`, holds it as a person does, sends `up`, and lets the screen answer.
    fn hold(&mut self, down: Vec<Event>, up: Event) {
        self.read();
        self.presses += 1;
        self.window.input_mut().events.extend(down);
        self.wait([0.1, 0.2, 0.1, 0.29][self.presses % 4]);
        self.send(up);
        self.window.run_steps(2);
    }

    pub fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        // Off a Mac, the command key is Ctrl.
        let modifiers = Modifiers { ctrl: modifiers.ctrl || modifiers.command, ..modifiers };
        self.hold(vec![stroke(key, true, modifiers)], stroke(key, false, modifiers));
    }

    /// Types a character a frame, each key coming up as the next goes down.
    pub fn type_keys(&mut self, text: &str) {
        for character in text.chars() {
            let key = match character {
                '\n' => Some(Key::Enter),
                ' ' => Some(Key::Space),
                _ => Key::from_name(&character.to_string()),
            };
            self.window
                .input_mut()
                .events
                .extend(key.map(|key| stroke(key, true, Modifiers::NONE)));
            self.window
                .input_mut()
                .events
                .extend((character != '\n').then(|| Event::Text(character.into())));
            self.window.step();
            self.window
                .input_mut()
                .events
                .extend(key.map(|key| stroke(key, false, Modifiers::NONE)));
        }
    }

    /// Where the topmost thing of that name is.
    #[track_caller]
    pub fn place(&self, label: &str) -> Rect {
        let found = self.window.query_all_by_label(label).last();
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels())).rect()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at(self.place(label).center());
    }

    /// Starts the endless game, from the home screen.
    #[track_caller]
    pub fn play_endless(&mut self) {
        self.visit("Play PacMan");
        self.click("The endless game");
    }

    /// Clicks an entry of the home screen, in whichever section has it.
    #[track_caller]
    pub fn visit(&mut self, label: &str) {
        let is_here = |rig: &Self| rig.window.query_all_by_label(label).next().is_some();
        for section in 0..3 {
            if is_here(self) {
                break;
            }
            self.press(&[Key::Escape]);
            let sections: Vec<_> =
                self.labels().into_iter().filter(|it| it.ends_with('…')).collect();
            if !is_here(self) {
                self.click(&sections[section]);
            }
        }
        self.click(label);
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.send(Event::PointerMoved(pos));
        self.window.step();
        self.hold(vec![button(pos, true)], button(pos, false));
        self.send(Event::PointerGone);
        self.window.step();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let path = [0.0, 0.3, 0.7, 1.0].map(|share| Event::PointerMoved(from.lerp(to, share)));
        let [start, rest @ ..] = path;
        let events = [start, button(from, true)].into_iter().chain(rest);
        for event in events.chain([button(to, false), Event::PointerGone]) {
            self.send(event);
            self.window.step();
        }
        self.window.step();
    }

    /// Opens a list, and clicks an entry.
    #[track_caller]
    pub fn choose(&mut self, list: &str, entry: &str) {
        self.click(list);
        self.click(entry);
    }

    pub fn labels(&self) -> Vec<String> {
        let nodes = self.window.root().children_recursive();
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    /// The last label that starts so.
    #[track_caller]
    pub fn label_from(&self, start: &str) -> String {
        let found = self.labels().into_iter().rfind(|it| it.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start:?} among {:#?}", self.labels()))
    }

    /// The label of what has the keyboard.
    pub fn focused(&self) -> Option<String> {
        let mut nodes = self.window.root().children_recursive();
        nodes.find(|node| node.is_focused())?.accesskit_node().label()
    }

    /// Each text that was drawn, as far as it was drawn, and where.
    pub fn painted(&self) -> Vec<(String, Rect)> {
        let text = |clipped: &egui::epaint::ClippedShape| {
            let egui::Shape::Text(text) = &clipped.shape else { return None };
            Some((
                text.galley.rows.iter().map(|row| row.text()).collect(),
                text.visual_bounding_rect(),
            ))
        };
        self.window.output().shapes.iter().filter_map(text).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} among {:#?}", self.labels());
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..(20.0 / self.frame) as usize {
            if self.shows(text) {
                break;
            }
            self.window.step();
        }
        self.expect(text);
    }

    /// Waits for as long as a job shows that text, which depends on the machine.
    #[track_caller]
    pub fn finish(&mut self, text: &str) {
        self.until(text, |rig| !rig.shows(text), |rig| rig.window.step());
        self.window.run_steps(2);
    }

    /// Does something again and again until `is_done`, and fails if that never comes.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool, act: impl Fn(&mut Self)) {
        for _ in 0..MOST_TRIES {
            if is_done(self) {
                return;
            }
            act(self);
        }
        panic!("no end to {what:?} among {:#?}", self.labels());
    }

    /// The text of the screen's one editor.
    pub fn text(&self) -> String {
        self.window.get_by_role(Role::MultilineTextInput).value().unwrap_or_default()
    }

    /// The text of the automaton on show, in sight or not.
    pub fn source(&self) -> String {
        self.window.state().arcade().documents[self.studio().document()].text().to_owned()
    }

    /// Puts the cursor at the end of the editor's text.
    pub fn edit(&mut self) {
        self.window.get_by_role(Role::MultilineTextInput).focus();
        self.window.step();
        self.chord(Modifiers::COMMAND, Key::End);
    }

    /// Puts the cursor at the end of a line of it, numbered from 1.
    pub fn edit_line(&mut self, line: usize) {
        self.edit();
        self.chord(Modifiers::COMMAND, Key::Home);
        self.press(&vec![Key::ArrowDown; line - 1]);
        self.press(&[Key::End]);
    }

    /// Selects all of the editor's text, types over it key by key, and waits for it to be taken.
    pub fn retype(&mut self, text: &str) {
        self.edit();
        self.chord(Modifiers::COMMAND, Key::A);
        self.type_keys(text);
        self.wait(1.0);
    }

    /// Answers the next dialog with a file.
    pub fn offer(&self, path: &str, text: &str) {
        self.host.create(path, text);
        self.host.memory().picked = Some(path.to_owned());
    }

    pub fn drop_file(&mut self, path: &str, content: impl AsRef<[u8]>) {
        self.host.create(path, content);
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.window.run_steps(3);
    }

    /// Clicks a button, and gives what it has put on the clipboard.
    #[track_caller]
    pub fn copy(&mut self, label: &str) -> String {
        self.read();
        self.window.query_all_by_label(label).last().expect(label).click();
        let copied = |rig: &mut Self| {
            rig.window.step();
            rig.window.output().platform_output.commands.iter().find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
        };
        (0..4).find_map(|_| copied(self)).expect("something is copied")
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
        self.window.run_steps(3);
    }

    pub fn set_focus(&mut self, is_focused: bool) {
        self.window.input_mut().focused = is_focused;
        self.window.run_steps(2);
    }
}

pub fn stroke(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
