//! A phone, upright and on its side, played by touch events as a browser sends them.

use egui::{Event, Pos2, Rect, Role, Shape, TouchDeviceId, TouchId};
use egui::{TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use popwizz_arcade::Options;
use popwizz_pacman::{Activity, Setup};
use popwizz_text::{Language, Message, m, t};
use popwizz_window::Locale;

use crate::rig::{Rig, at_home, browser, button};

/// The last two are what a browser's bars leave of a phone on its side.
const SIZES: [Vec2; 4] =
    [vec2(390.0, 720.0), vec2(720.0, 390.0), vec2(667.0, 331.0), vec2(802.0, 293.0)];

struct Phone {
    rig: Rig,
    size: Vec2,
    language: Language,
}

impl Phone {
    fn new(options: Options, size: Vec2, language: Language) -> Self {
        let mut rig = Rig::with(options, Locale { language, is_fixed: true }, &browser(), 20.0);
        rig.window.set_size(size);
        rig.window.run_steps(4);
        Self { rig, size, language }
    }

    /// The first finger moves the pointer too.
    fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let pointer = match phase {
            _ if id > 0 => vec![],
            TouchPhase::Start => vec![button(pos, true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(pos, false), Event::PointerGone],
        };
        let touch =
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
        self.rig.window.input_mut().events.extend(pointer.into_iter().chain([touch]));
        self.rig.wait(0.1);
    }

    #[track_caller]
    fn tap(&mut self, label: Message) {
        self.tap_text(&t!(self.language, label, price = 10));
    }

    #[track_caller]
    fn tap_text(&mut self, label: &str) {
        self.press_text(label);
        self.check();
    }

    /// For a screen whose toolbars slide past its edge.
    #[track_caller]
    fn press(&mut self, label: Message) {
        self.press_text(&t!(self.language, label));
    }

    #[track_caller]
    fn press_text(&mut self, label: &str) {
        self.rig.read();
        let pos = self.rig.place(label).center();
        assert!(
            Rect::from_min_size(Pos2::ZERO, self.size).contains(pos),
            "{label} is out of sight"
        );
        self.finger(0, TouchPhase::Start, pos);
        self.finger(0, TouchPhase::End, pos);
    }

    fn swipe(&mut self, finger: u64, by: Vec2) {
        let from = (self.size * 0.4).to_pos2();
        self.finger(finger, TouchPhase::Start, from);
        self.finger(finger, TouchPhase::Move, from + by / 2.0);
        self.finger(finger, TouchPhase::Move, from + by);
        self.finger(finger, TouchPhase::End, from + by);
    }

    /// Every word is 14 points high and within the screen's width, and every button 44 wide and high.
    #[track_caller]
    fn check(&self) {
        for clipped in &self.rig.window.output().shapes {
            let Shape::Text(shape) = &clipped.shape else { continue };
            let (text, rect) = (shape.galley.text(), shape.visual_bounding_rect());
            // The figures on bots, and the points that fly off, are part of the picture.
            if text.chars().any(char::is_alphabetic) {
                let sizes = shape.galley.job.sections.iter().map(|part| part.format.font_id.size);
                assert!(sizes.fold(99.0, f32::min) >= 14.0, "{text:?} is small");
                let is_inside = rect.left() >= 0.0 && rect.right() <= self.size.x;
                assert!(is_inside || clipped.clip_rect.width() < 200.0, "{text:?} overflows");
            }
        }
        for button in self.rig.window.query_all_by_role(Role::Button) {
            let label = button.accesskit_node().label();
            assert!(
                button.rect().size().min_elem() >= 43.9,
                "{label:?} is small: {}",
                button.rect()
            );
        }
    }
}

fn each_phone(options: impl Fn() -> Options, visit: impl Fn(Phone)) {
    for (size, language) in SIZES
        .into_iter()
        .flat_map(|size| [Language::English, Language::French].map(|it| (size, it)))
    {
        println!("{size} in {language:?}");
        visit(Phone::new(options(), size, language));
    }
}

#[test]
fn one_thumb_steers_while_the_other_holds_a_button() {
    each_phone(Options::default, |mut phone| {
        phone.tap(m!("menu-play"));
        phone.tap(m!("run-start"));
        phone.rig.wait(1.6);
        let (start, pop) = (phone.rig.game().pacman().pos, phone.rig.place("Pop").center());
        phone.finger(0, TouchPhase::Start, pop);
        phone.swipe(1, vec2(-60.0, 8.0));
        assert_eq!(phone.rig.game().pacman().activity, Activity::Guarding);
        phone.finger(0, TouchPhase::End, pop);
        phone.swipe(0, vec2(-60.0, 8.0));
        phone.rig.wait(0.3);
        assert!(phone.rig.game().pacman().pos.x < start.x);
        phone.tap(m!("hint-wizz"));
        assert_eq!(phone.rig.game().pacman().activity, Activity::Hiding);
        phone.tap(m!("button-pause"));
        phone.tap(m!("menu-later"));
        assert!(phone.rig.window.state().arcade().games.to_continue().len() == 1);
    });
}

#[test]
fn a_treatment_is_bought_in_the_laboratory() {
    each_phone(crate::runs::short_waves, |mut phone| {
        phone.tap(m!("menu-play"));
        phone.tap(m!("run-start"));
        phone.rig.clear_a_wave();
        let game = phone.rig.game();
        let offer = game.epidemic().unwrap().laboratory.as_ref().unwrap().offers[0];
        let [name, ..] =
            popwizz_text::pacman::epidemic::offer(offer, game, phone.language).unwrap();
        phone.tap_text(&name);
        phone.tap_text(&t!(phone.language, "lab-go", wave = 2));
        assert!(phone.rig.treatments() == 1 && phone.rig.shows(&t!(phone.language, "play-ready")));
    });
}

#[test]
fn the_bonus_world_is_played_from_its_briefing_to_its_haul() {
    let mut setup = Setup::default();
    setup.rules.bonus_time = 200;
    each_phone(
        || at_home(setup.clone()),
        |mut phone| {
            phone.tap(m!("menu-bonus"));
            phone.tap_text("Sapper");
            phone.tap(m!("briefing-start"));
            phone.rig.wait(0.8);
            phone.swipe(0, vec2(50.0, 0.0));
            phone.tap(m!("button-drop"));
            phone.tap(m!("button-cast"));
            phone.rig.wait(0.3);
            assert_eq!((phone.rig.bonus().bots_dropped, phone.rig.bonus().spells_left), (1, 2));
            phone.tap_text(&t!(phone.language, "actor-bot", number = 1));
            assert_eq!(phone.rig.bonus().controlled().id.number, 1);
            phone.rig.wait_for(" 1 Sapper");
            phone.check();
            phone.tap(m!("menu-go-on"));
            phone.tap(m!("menu-again"));
            phone.rig.expect(&t!(phone.language, "briefing-start"));
        },
    );
}

#[test]
fn the_quest_the_tournament_and_the_pages_fit() {
    each_phone(Options::default, |mut phone| {
        phone.tap(m!("menu-quest"));
        phone.tap(m!("camp-hire-for"));
        let [north, fight] = [m!("camp-north"), m!("camp-fight")].map(|id| t!(phone.language, id));
        for _ in 0..100 {
            if !phone.rig.shows(&fight) {
                phone.tap_text(&north);
            }
        }
        phone.tap_text(&fight);
        assert!(!phone.rig.shows(&fight));
        let (back, compete) = (m!("menu-back"), m!("menu-compete"));
        [back, compete, m!("menu-tournament"), m!("ring-skip")]
            .into_iter()
            .for_each(|id| phone.tap(id));
        phone.rig.expect("Brunehaut");
        [m!("tab-odds"), m!("ring-roster"), back].into_iter().for_each(|id| phone.tap(id));
        let pages = [
            m!("menu-scores"),
            m!("menu-two-players"),
            m!("menu-how-to"),
            m!("menu-lessons"),
            m!("menu-files"),
        ];
        for (index, page) in pages.into_iter().enumerate() {
            if index == 2 {
                [back, m!("menu-learn")].into_iter().for_each(|id| phone.tap(id));
            }
            phone.tap(page);
            phone.rig.click_at(Pos2::new(30.0, 30.0));
        }
    });
}

#[test]
fn a_bout_of_the_ladder_fits() {
    each_phone(Options::default, |mut phone| {
        [m!("menu-compete"), m!("menu-ladder")].into_iter().for_each(|id| phone.tap(id));
        phone.tap_text(&t!(phone.language, "ladder-challenger", name = "Miner"));
        phone.tap_text("Nomad · bots.gal");
        phone.tap_text("1. Nibbler   ");
        phone.rig.finish(&t!(phone.language, "ladder-measuring", games = 500));
        [m!("ladder-another"), m!("ladder-next-bot")].into_iter().for_each(|id| phone.tap(id));
        phone.rig.expect(&t!(phone.language, "ladder-not-own"));
    });
}

#[test]
fn a_duel_is_played_by_touch() {
    each_phone(Options::default, |mut phone| {
        [m!("menu-compete"), m!("menu-teams"), m!("teams-drive")]
            .into_iter()
            .for_each(|id| phone.tap(id));
        phone.rig.wait(1.6);
        let bot = |phone: &Phone| phone.rig.game().duel().unwrap().bots[0].clone();
        let start = bot(&phone).actor.pos;
        phone.swipe(0, vec2(0.0, -60.0));
        phone.tap(m!("button-shield"));
        phone.rig.wait(0.4);
        assert!(bot(&phone).actor.pos.y < start.y && bot(&phone).is_shielded);
        phone.tap(m!("button-pause"));
    });
}

fn first_chapter(language: Language) -> &'static str {
    popwizz_course::Course::built_in().chapters[0].title.get(language.code())
}

#[test]
fn a_lesson_is_read_and_a_world_is_drawn_by_touch() {
    each_phone(Options::default, |mut phone| {
        [m!("menu-learn"), m!("menu-editor")].into_iter().for_each(|id| phone.press(id));
        let sheet = |phone: &Phone| phone.rig.window.state().arcade().editor.grid().clone();
        let (before, from) =
            (sheet(&phone), phone.rig.place(&t!(phone.language, "editor-canvas")).center());
        phone.finger(0, TouchPhase::Start, from);
        phone.finger(0, TouchPhase::Move, from + vec2(60.0, 0.0));
        phone.finger(0, TouchPhase::End, from + vec2(60.0, 0.0));
        assert!(
            sheet(&phone).cells().zip(before.cells()).filter(|(new, old)| new != old).count() > 2
        );
        phone.press(m!("editor-undo"));
        assert_eq!(sheet(&phone), before);
        [m!("menu-back"), m!("menu-lessons")].into_iter().for_each(|id| phone.press(id));
        phone.tap_text(first_chapter(phone.language));
        phone.check();
        phone.rig.press(&[egui::Key::Enter]);
        phone.rig.wait_for("× ");
    });
}

#[test]
fn the_first_lesson_is_solved_by_touch_with_its_tests_in_sight() {
    each_phone(Options::default, |mut phone| {
        [m!("menu-learn"), m!("menu-lessons")].into_iter().for_each(|id| phone.tap(id));
        phone.tap_text(first_chapter(phone.language));
        phone.tap_text(&phone.rig.label_from("1. "));
        phone.tap(m!("tab-graph"));
        let transition = phone.rig.labels().into_iter().find(|it| it.contains(", transition 1"));
        phone.tap_text(&transition.unwrap());
        phone.tap_text("Move");
        let solved = t!(phone.language, "exercise-solved");
        phone.rig.wait_for(&solved);
        for button in [m!("pick-done"), m!("tab-text"), m!("tab-lesson")] {
            let screen = Rect::from_min_size(Pos2::ZERO, phone.size);
            assert!(screen.contains_rect(phone.rig.place(&solved)));
            phone.tap(button);
        }
        phone.tap(m!("lesson-next"));
    });
}

#[test]
fn how_to_play_teaches_fingers_on_a_phone() {
    let mut phone = Phone::new(Options::default(), SIZES[0], Language::English);
    [m!("menu-learn"), m!("menu-how-to")].into_iter().for_each(|id| phone.tap(id));
    assert!(phone.rig.shows("Swipe anywhere") && !phone.rig.shows("(X)"));
}

#[test]
fn nothing_covers_solved_when_a_medal_is_missed() {
    each_phone(Options::default, |mut phone| {
        let lesson = popwizz_course::Lesson::all().next().unwrap().exercise().handout();
        phone.rig.drop_file("lesson.toml", lesson);
        phone.tap(m!("tab-text"));
        phone.rig.retype("A(S){ * (S): Cell(F, O) ? Wait :(S) | True ? Move :(S) }");
        let [solved, next] =
            [m!("exercise-solved"), m!("lesson-next")].map(|id| t!(phone.language, id));
        phone.rig.wait_for(&solved);
        let (solved, next) = (phone.rig.place(&solved), phone.rig.place(&next));
        assert!(solved.right() <= next.left(), "{solved} {next}");
    });
}
