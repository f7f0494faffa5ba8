//! The user's courses and the chapters of the built-in one, and the exercises of each.

use std::sync::Arc;

use egui::{Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::{Arcade, Assignment, Exercises, Next, Purpose, Studio};
use popwizz_course::{Course, Drill, Test};
use popwizz_text::{Language, Message, course, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::widgets::Menu;
use crate::{form, studio};

/// A list of exercises.
#[derive(Clone)]
enum Listing {
    Course(Arc<Course>),
    /// Of the built-in course, by its place.
    Chapter(usize),
    /// Those that the user has opened one by one.
    Loose,
}

impl Listing {
    fn all(arcade: &Arcade) -> Vec<(Self, Vec<Assignment>)> {
        let courses = arcade.exercises.courses().iter().cloned().map(Self::Course);
        let chapters = (0..Course::built_in().chapters.len()).map(Self::Chapter);
        let listings = courses.chain(chapters).chain([Self::Loose]);
        listings.map(|listing| (listing.clone(), listing.assignments(arcade))).collect()
    }

    fn assignments(&self, arcade: &Arcade) -> Vec<Assignment> {
        match self {
            Self::Course(course) => arcade.exercises.of_entries(&course.entries),
            Self::Chapter(place) => {
                let Course { entries, chapters, .. } = &**Course::built_in();
                arcade.exercises.of_entries(&entries[chapters[*place].entries.clone()])
            }
            Self::Loose => arcade.exercises.loose(),
        }
    }

    fn title(&self, is_compact: bool, language: Language) -> String {
        let title = match self {
            Self::Course(course) => &course.title,
            Self::Chapter(place) => &Course::built_in().chapters[*place].title,
            Self::Loose => return t!(language, "course-own"),
        };
        let longest = if is_compact && matches!(self, Self::Course(_)) { 24 } else { 40 };
        super::short(&course::words(title, language).replace('\n', " "), longest)
    }
}

fn medals(assignment: &Assignment, arcade: &Arcade) -> impl Iterator<Item = bool> {
    assignment.progress(arcade).effort.medals(assignment.exercise.par).into_iter().flatten()
}

/// A phone has room for the count alone.
fn tally(
    ui: &Ui,
    room: Rect,
    top: Pos2,
    entry: usize,
    medals: String,
    (done, all): (usize, usize),
) {
    let medals =
        if form::is_compact(ui) && medals.chars().count() > 2 { String::new() } else { medals };
    super::tally(ui, room, top, entry, format!("{medals} {done}/{all}").trim(), done >= all.max(1));
}

pub struct CoursePage {
    listings: Vec<(Listing, Vec<Assignment>)>,
    menu: Menu,
}

impl CoursePage {
    pub fn new(arcade: &Arcade) -> Self {
        let listings = Listing::all(arcade);
        Self { menu: next(listings.iter().map(|it| &it.1[..]), arcade), listings }
    }
}

impl Page for CoursePage {
    const SIZE: Vec2 = vec2(760.0, 640.0);
    const TITLE: Message = m!("menu-lessons");

    fn refresh(&mut self, arcade: &Arcade) {
        self.listings = Listing::all(arcade);
    }

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let top = super::intro(ui, room, &t!(language, "course-intro"));
        let titles = self.listings.iter().map(|it| it.0.title(form::is_compact(ui), language));
        let entries =
            Vec::from_iter((0..).map(Some).zip(titles).chain([(None, t!(language, "menu-back"))]));
        let chosen = self.menu.show(ui, top, room.width(), &entries);
        for (place, (_, all)) in self.listings.iter().enumerate().filter(|it| !it.1.1.is_empty()) {
            let solved = all.iter().filter(|it| it.is_solved(arcade)).count();
            let won = all.iter().flat_map(|it| medals(it, arcade)).filter(|&won| won).count();
            let medals = if won > 0 { format!("{won}◆ ") } else { String::new() };
            tally(ui, room, top, place, medals, (solved, all.len()));
        }
        super::footnote(ui, room, top, entries.len(), "");
        Some(chosen?.map_or(Go::Back, |place: usize| open(self.listings[place].0.clone())))
    }
}

fn open(listing: Listing) -> Go {
    Go::to(|context| {
        let mut page = ListingPage { listing, all: Vec::new(), menu: Menu::default() };
        page.refresh(&context.arcade);
        page
    })
}

/// To the page of a course that the user has opened.
pub fn open_course(course: Arc<Course>) -> Go {
    open(Listing::Course(course))
}

#[derive(Clone, Copy)]
enum Choice {
    Work(usize),
    Drill(Drill),
    Open,
    Save,
    Forget,
    Back,
}

struct ListingPage {
    listing: Listing,
    all: Vec<Assignment>,
    menu: Menu,
}

impl ListingPage {
    fn intro(&self, arcade: &Arcade, language: Language) -> Option<String> {
        match &self.listing {
            Listing::Course(course) => {
                let count = self.all.iter().filter(|it| it.is_solved(arcade)).count();
                let percent =
                    (Exercises::share_done(course, &self.all, arcade) * 100.0 + 1e-9) as u32;
                Some(t!(
                    language,
                    "course-progress",
                    count = count,
                    total = self.all.len(),
                    percent = percent
                ))
            }
            Listing::Chapter(_) => None,
            Listing::Loose => Some(t!(language, "course-own-intro")),
        }
    }

    /// What follows the exercises.
    fn other_choices(&self, arcade: &Arcade, language: Language) -> Vec<(Choice, String)> {
        let reads_words = |it: &Assignment| it.exercise.tests.iter().any(Test::is_of_a_language);
        match self.listing {
            Listing::Course(_) => vec![
                (Choice::Save, t!(language, "work-save")),
                (Choice::Forget, t!(language, "course-forget")),
            ],
            Listing::Chapter(_) if self.all.iter().all(reads_words) => {
                let drill = Exercises::next_drill(arcade);
                vec![(Choice::Drill(drill), t!(language, "drill-entry", level = drill.level()))]
            }
            Listing::Chapter(_) => Vec::new(),
            Listing::Loose => vec![(Choice::Open, t!(language, "course-open"))],
        }
    }

    /// The brief of the exercise at that place, after its chapter and its weight in a course.
    fn footnote(&self, place: usize, language: Language) -> Option<String> {
        let brief = course::words(&self.all.get(place)?.exercise.brief, language).replace('`', "");
        let Listing::Course(course) = &self.listing else { return Some(brief) };
        let chapter = course.chapter_of(place).map(|it| course::words(&it.title, language) + ". ");
        let weight = course::number(course.entries[place].weight, language);
        let weight = t!(language, "course-weight", weight = weight);
        Some(format!("{}{weight} {brief}", chapter.unwrap_or_default()))
    }
}

impl Page for ListingPage {
    const TITLE: Message = CoursePage::TITLE;
    const SIZE: Vec2 = CoursePage::SIZE;

    fn refresh(&mut self, arcade: &Arcade) {
        if let Listing::Course(course) = &mut self.listing {
            let latest = arcade.exercises.courses().iter().find(|it| it.is_a_version_of(course));
            *course = Arc::clone(latest.unwrap_or(course));
        }
        self.all = self.listing.assignments(arcade);
        self.menu = next(self.all.chunks(1), arcade);
    }

    fn title(&self, language: Language) -> String {
        self.listing.title(false, language)
    }

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let intro = self.intro(arcade, language);
        let top = intro.map_or(room.center_top(), |text| super::intro(ui, room, &text));
        let longest = if form::is_compact(ui) { 24 } else { 40 };
        let name = |it: &Assignment| match (it.lesson, &self.listing) {
            (Some(lesson), Listing::Chapter(_)) => course::lesson_title(lesson, language),
            _ => course::words(&it.exercise.title, language).replace('\n', " "),
        };
        let names = self.all.iter().map(|it| super::short(&name(it), longest));
        let mut entries = Vec::from_iter((0..).map(Choice::Work).zip(names));
        entries.extend(self.other_choices(arcade, language));
        entries.push((Choice::Back, t!(language, "menu-back")));
        let chosen = self.menu.show(ui, top, room.width(), &entries);
        for (index, assignment) in self.all.iter().enumerate() {
            let medals = medals(assignment, arcade).map(|won| if won { '◆' } else { '◇' });
            let medals = medals.filter(|_| assignment.is_solved(arcade)).collect();
            let passed = (assignment.progress(arcade).passed, assignment.exercise.tests.len());
            tally(ui, room, top, index, medals, passed);
        }
        let footnote = self.footnote(self.menu.selected(), language).unwrap_or_default();
        super::footnote(ui, room, top, entries.len(), &footnote);
        let followed =
            if let Listing::Course(course) = &self.listing { Some(course) } else { None };
        match chosen? {
            Choice::Work(index) => {
                arcade.exercises.followed = followed.cloned();
                let assignment = self.all[index].clone();
                return Some(studio::open(|core| Studio::teaching(assignment, core)));
            }
            Choice::Drill(drill) => return studio::next_exercise(Next::Drill(drill), arcade),
            Choice::Open => arcade.host.pick(Purpose::Exercise),
            Choice::Save => arcade.save_work(),
            Choice::Forget => {
                arcade.exercises.forget(followed?, &mut arcade.core);
                return Some(Go::Back);
            }
            Choice::Back => return Some(Go::Back),
        }
        None
    }
}

/// A menu on the first entry that is not solved.
fn next<'a>(mut all: impl Iterator<Item = &'a [Assignment]>, arcade: &Arcade) -> Menu {
    Menu::at(all.position(|group| !group.iter().all(|it| it.is_solved(arcade))).unwrap_or(0))
}
