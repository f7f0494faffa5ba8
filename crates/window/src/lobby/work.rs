//! Saving all of the user's work in one file, and opening such a file.

use egui::{Rect, Ui, Vec2, vec2};
use popwizz_arcade::Purpose;
use popwizz_text::{Message, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::widgets::Menu;

#[derive(Clone, Copy)]
enum Choice {
    Save,
    Open,
    Back,
}

#[derive(Default)]
pub struct WorkPage {
    menu: Menu,
    /// The files in all and those in no zip, and the seconds until they are counted again.
    count: ((usize, usize), f32),
}

impl Page for WorkPage {
    const SIZE: Vec2 = vec2(760.0, 400.0);
    const TITLE: Message = m!("menu-work");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let mut intro = t!(language, "work-intro");
        if arcade.host.is_a_page() {
            intro += &format!("\n\n{}", t!(language, "work-in-a-browser"));
        }
        let top = super::intro(ui, room, &intro);
        let entries = [
            (Choice::Save, t!(language, "work-save")),
            (Choice::Open, t!(language, "work-open")),
            (Choice::Back, t!(language, "menu-back")),
        ];
        self.count.1 -= context.seconds;
        if self.count.1 <= 0.0 {
            self.count = (arcade.work_count(), 0.5);
        }
        let (total, unsaved) = self.count.0;
        let count = t!(language, "work-count", total = total, count = unsaved);
        super::footnote(ui, room, top, entries.len(), &count);
        match self.menu.show(ui, top, room.width().min(480.0), &entries)? {
            Choice::Save => arcade.save_work(),
            Choice::Open => arcade.host.pick(Purpose::Work),
            Choice::Back => return Some(Go::Back),
        }
        None
    }
}
