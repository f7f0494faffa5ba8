use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use egui::{DroppedFile, DroppedFileHandle, Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use popwizz_pacman::{Bonus, Game, Stage};
use popwizz_text::Language;
use popwizz_window::{App, Change, File, Host, News, Options, Purpose, Shelf, Sound, Unwritten};

#[derive(Default)]
pub struct Memory {
    pub shelves: BTreeMap<Shelf, Vec<u8>>,
    pub files: BTreeMap<String, String>,
    pub news: VecDeque<News>,
    /// What the next dialog answers.
    pub picked: Option<String>,
    pub exported: Vec<File>,
    pub sounds: Vec<Sound>,
}

#[derive(Clone, Default)]
pub struct Shared(pub Rc<RefCell<Memory>>);

impl Shared {
    fn file(&self, path: &str) -> File {
        File { path: path.to_owned(), bytes: self.0.borrow().files[path].clone().into_bytes() }
    }

    pub fn shelf(&self, shelf: Shelf) -> String {
        String::from_utf8_lossy(&self.0.borrow().shelves[&shelf]).into_owned()
    }

    pub fn put(&self, shelf: Shelf, text: &str) {
        self.0.borrow_mut().shelves.insert(shelf, text.into());
    }

    pub fn write(&self, path: &str, text: &str) {
        self.0.borrow_mut().files.insert(path.to_owned(), text.to_owned());
    }

    /// As another editor would.
    pub fn edit(&self, path: &str, text: &str) {
        self.write(path, text);
        self.post(News::Changed(self.file(path)));
    }

    pub fn post(&self, news: News) {
        self.0.borrow_mut().news.push_back(news);
    }
}

impl Host for Shared {
    fn set_language(&mut self, _: Language) {}

    fn fresh_seed(&mut self) -> u64 {
        5
    }

    fn location(&self, shelf: Shelf) -> String {
        shelf.file_name().to_owned()
    }

    fn load(&mut self, shelf: Shelf) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().shelves.get(&shelf).cloned())
    }

    fn update(&mut self, shelf: Shelf, change: Change) -> Result<(), String> {
        let bytes = change(self.load(shelf)?)?;
        self.0.borrow_mut().shelves.insert(shelf, bytes);
        Ok(())
    }

    fn pick(&mut self, purpose: Purpose) {
        let picked = self.0.borrow_mut().picked.take();
        picked.into_iter().for_each(|path| self.post(News::Opened(purpose, self.file(&path))));
    }

    fn open_dropped(&mut self, file: DroppedFileHandle) {
        self.post(News::Opened(Purpose::Any, self.file(&file.path().display().to_string())));
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        let file = File { path: name.to_owned(), bytes };
        self.0.borrow_mut().exported.push(file.clone());
        self.post(News::Exported(file));
    }

    fn watch(&mut self, path: &str) -> bool {
        self.0.borrow().files.contains_key(path)
    }

    fn overwrite(&mut self, path: &str, expected: &str, text: &str) -> Result<(), Unwritten> {
        let current = self.0.borrow().files[path].clone();
        if current != expected {
            return Err(Unwritten::Changed(current));
        }
        self.write(path, text);
        Ok(())
    }

    fn play(&mut self, sound: Sound) {
        self.0.borrow_mut().sounds.push(sound);
    }

    fn poll(&mut self) -> Option<News> {
        self.0.borrow_mut().news.pop_front()
    }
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
    pub host: Shared,
    frame: f32,
}

impl Rig {
    pub fn new(options: Options, host: &Shared) -> Self {
        Self::at_rate(options, host, 10.0)
    }

    pub fn at_rate(options: Options, host: &Shared, frames_per_second: f32) -> Self {
        let (app, frame) = (App::new(options, Box::new(host.clone())), 1.0 / frames_per_second);
        let builder =
            Harness::builder().with_size([1100.0, 720.0]).with_step_dt(frame).with_max_steps(1);
        let window = builder.build_ui_state(|ui, app: &mut App| app.ui(ui), app);
        let mut rig = Self { window, host: host.clone(), frame };
        rig.window.run_steps(3);
        rig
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

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.window.key_press(key);
            self.window.run_steps(2);
        }
    }

    /// Clicks the topmost thing of that name.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.window.get_all_by_label(label).last().expect("it was found").click();
        self.window.run_steps(3);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        let labels = || {
            self.window
                .root()
                .children_recursive()
                .filter_map(|node| node.accesskit_node().label().or(node.value()))
        };
        assert!(self.shows(text), "no {text:?} among {:#?}", labels().collect::<Vec<_>>());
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

    /// The text of the screen's one editor.
    pub fn text(&self) -> String {
        self.window.get_by_role(Role::MultilineTextInput).value().unwrap_or_default()
    }

    /// Selects all of the editor's text, types over it, and waits for it to be taken.
    pub fn retype(&mut self, text: &str) {
        self.window.get_by_role(Role::MultilineTextInput).focus();
        self.window.step();
        self.window.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.window.event(egui::Event::Paste(text.to_owned()));
        self.wait(1.0);
    }

    pub fn drop_file(&mut self, path: &str, text: &str) {
        self.host.write(path, text);
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.window.run_steps(3);
    }

    pub fn set_focus(&mut self, is_focused: bool) {
        self.window.input_mut().focused = is_focused;
        self.window.run_steps(2);
    }
}
