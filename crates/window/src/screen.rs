//! What a screen is, what it is given, and where it can send the player.

use std::any::{Any, TypeId};

use egui::{Ui, Vec2, vec2};
use popwizz_arcade::{Arcade, Arrival, Purpose, Tune};
use popwizz_pacman::Game;
use popwizz_text::{Language, Message, m};

use crate::demo::Demo;
use crate::gamepad::Layout;

/// What every screen shares.
pub struct Context {
    pub arcade: Arcade,
    pub language: Language,
    /// The time since the last frame.
    pub seconds: f32,
    /// What the screen underneath calls the way back to it.
    pub back: Message,
    /// It goes on from one page of the lobby to the next.
    pub demo: Demo,
}

/// What a screen asks of the window.
#[derive(Clone, Copy)]
pub struct Manner {
    pub pad: Layout,
    /// The room under which it scrolls, on a desktop.
    pub least: Vec2,
    /// Whether the user's zoom may make it larger than the window.
    pub can_enlarge: bool,
    pub takes_function_keys: bool,
    /// Whether it is for typing GAL, in which a pasted link is text.
    pub is_for_code: bool,
    /// Whether it waits under a screen that is opened from it.
    pub stays: bool,
    /// What a file that is dropped on it is for.
    pub drops: Purpose,
    /// The way back to it, as the screen above words it.
    pub back: Message,
    pub tune: Option<Tune>,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            pad: Layout::Menu,
            least: vec2(900.0, 480.0),
            can_enlarge: true,
            takes_function_keys: false,
            is_for_code: false,
            stays: true,
            drops: Purpose::Any,
            back: m!("menu-back"),
            tune: None,
        }
    }
}

/// One screen of the stack. Only the top one is shown.
pub trait Screen: Any {
    /// Plays and draws one frame.
    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go>;

    fn manner(&self) -> Manner;

    /// Hears of something from outside, on top or not. True if it has had a use for it.
    fn receive(&mut self, _: &Arrival, _: &mut Arcade) -> bool {
        false
    }

    /// It is on top again.
    fn uncover(&mut self, _: &mut Arcade) {}

    /// The window has got the focus, or lost it.
    fn follow_focus(&mut self, _has_focus: bool, _: &mut Arcade) {}

    /// It is about to be covered or closed, or the window may get no further frame.
    fn suspend(&mut self, _: &mut Arcade) {}

    /// It leaves the stack.
    fn close(&mut self, _: &mut Arcade) {}

    /// Whether the window can close with every file as it is shown. If not, it asks the user.
    fn may_quit(&mut self, _: &Arcade) -> bool {
        true
    }

    /// Its game, if it has one that a person plays or studies.
    fn game(&self) -> Option<&Game> {
        None
    }
}

/// Makes a screen, once those that give way to it are closed.
type Maker = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Where a screen sends the player.
pub enum Go {
    Push(TypeId, Maker),
    Replace(TypeId, Maker),
    Back,
    Quit,
}

impl Go {
    /// To a screen from which "Back" returns here.
    pub fn to<S: Screen>(make: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Push(TypeId::of::<S>(), Box::new(|context| Box::new(make(context))))
    }

    /// Makes the new screen take the place of this one.
    pub fn instead(self) -> Self {
        if let Self::Push(kind, make) = self { Self::Replace(kind, make) } else { self }
    }
}

/// The open screens. It is never empty, and has at most one of each kind.
pub struct Screens(Vec<Box<dyn Screen>>);

impl Screens {
    pub fn new(first: impl Screen) -> Self {
        Self(vec![Box::new(first)])
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.0.last_mut().expect("the first screen stays")
    }

    /// From the bottom up.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut()
    }

    fn close_down_to(&mut self, height: usize, arcade: &mut Arcade) {
        for mut screen in self.0.split_off(height.clamp(1, self.0.len())).into_iter().rev() {
            screen.suspend(arcade);
            screen.close(arcade);
        }
    }

    /// A screen of a kind that is open already takes that one's place, and closes those above it.
    fn push(&mut self, kind: TypeId, make: Maker, keeps_top: bool, context: &mut Context) {
        let namesake = self.0.iter().position(|screen| (&**screen as &dyn Any).type_id() == kind);
        let height = namesake.unwrap_or(self.0.len() - usize::from(!keeps_top));
        self.close_down_to(height, &mut context.arcade);
        self.top_mut().suspend(&mut context.arcade);
        self.0.push(make(context));
    }

    /// Changes screens. False if the player quits instead.
    pub fn go(&mut self, go: Go, context: &mut Context) -> bool {
        match go {
            Go::Push(kind, make) => self.push(kind, make, self.top().manner().stays, context),
            Go::Replace(kind, make) => self.push(kind, make, false, context),
            Go::Back => {
                self.close_down_to(self.0.len() - 1, &mut context.arcade);
                self.top_mut().uncover(&mut context.arcade);
            }
            Go::Quit => return false,
        }
        context.back = self.0[self.0.len().saturating_sub(2)].manner().back;
        context.arcade.keep();
        true
    }
}
