//! The chapters of the course, the lessons of one, and the exercises that the user has opened.

use egui::{Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::{Arcade, Assignment, Exercises, Purpose, Studio};
use popwizz_course::{CHAPTERS, Drill};
use popwizz_text::{Language, Message, course, m, t};

use super::Page;
use crate::screen::{Context, Go};
use crate::widgets::Menu;
use crate::{form, studio};

/// The lessons of a chapter or, past the last, the user's exercises.
fn assignments(chapter: usize, arcade: &Arcade) -> Vec<Assignment> {
    match CHAPTERS.get(chapter) {
        Some(chapter) => chapter.lessons.iter().map(|&lesson| lesson.into()).collect(),
        None => arcade.exercises.all().to_vec(),
    }
}

fn title(chapter: usize, language: Language) -> String {
    CHAPTERS
        .get(chapter)
        .map_or(t!(language, "course-own"), |it| course::chapter_title(it, language))
}

fn is_solved(assignment: &Assignment, arcade: &Arcade) -> bool {
    assignment.progress(arcade).passed >= assignment.exercise.tests.len().max(1)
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
    menu: Menu,
}

impl CoursePage {
    pub fn new(arcade: &Arcade) -> Self {
        let chapters = (0..CHAPTERS.len()).map(|chapter| assignments(chapter, arcade));
        Self { menu: next(chapters, arcade) }
    }
}

impl Page for CoursePage {
    const SIZE: Vec2 = vec2(760.0, 600.0);
    const TITLE: Message = m!("menu-lessons");

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let top = super::intro(ui, room, &t!(language, "course-intro"));
        let chapters = (0..=CHAPTERS.len()).map(|it| (Some(it), title(it, language)));
        let entries = Vec::from_iter(chapters.chain([(None, t!(language, "menu-back"))]));
        let chosen = self.menu.show(ui, top, room.width(), &entries);
        for chapter in 0..=CHAPTERS.len() {
            let all = assignments(chapter, arcade);
            let solved = all.iter().filter(|it| is_solved(it, arcade)).count();
            let won = all.iter().flat_map(|it| medals(it, arcade)).filter(|&won| won).count();
            if !all.is_empty() {
                tally(
                    ui,
                    room,
                    top,
                    chapter,
                    if won > 0 { format!("{won}◆ ") } else { String::new() },
                    (solved, all.len()),
                );
            }
        }
        super::footnote(ui, room, top, entries.len(), "");
        Some(chosen?.map_or(Go::Back, |chapter| {
            Go::to(move |context| {
                let mut page = ChapterPage { chapter, menu: Menu::default() };
                page.refresh(&context.arcade);
                page
            })
        }))
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Work(usize),
    Drill(Drill),
    Open,
    Back,
}

struct ChapterPage {
    /// Its place or, past the last, the exercises that the user has opened.
    chapter: usize,
    menu: Menu,
}

impl Page for ChapterPage {
    const TITLE: Message = CoursePage::TITLE;
    const SIZE: Vec2 = vec2(760.0, 600.0);

    fn refresh(&mut self, arcade: &Arcade) {
        self.menu = next(assignments(self.chapter, arcade).into_iter().map(|it| vec![it]), arcade);
    }

    fn title(&self, language: Language) -> String {
        title(self.chapter, language)
    }

    fn fill(&mut self, ui: &mut Ui, room: Rect, context: &mut Context) -> Option<Go> {
        let (arcade, language) = (&mut context.arcade, context.language);
        let (all, is_own) = (assignments(self.chapter, arcade), self.chapter == CHAPTERS.len());
        let top = if is_own {
            super::intro(ui, room, &t!(language, "course-own-intro"))
        } else {
            room.center_top()
        };
        let longest = if form::is_compact(ui) { 24 } else { 40 };
        let name = |it: &Assignment| match it.lesson {
            Some(lesson) => course::lesson_title(lesson, language),
            None => course::words(&it.exercise.title, language).replace('\n', " "),
        };
        let work = all
            .iter()
            .enumerate()
            .map(|(index, it)| (Choice::Work(index), super::short(&name(it), longest)));
        let open = is_own.then(|| (Choice::Open, t!(language, "course-open")));
        let drill = CHAPTERS.get(self.chapter).filter(|it| it.has_drill()).map(|_| {
            let drill = Exercises::next_drill(arcade);
            (Choice::Drill(drill), t!(language, "drill-entry", level = drill.level()))
        });
        let back = (Choice::Back, t!(language, "menu-back"));
        let entries = Vec::from_iter(work.chain(drill).chain(open).chain([back]));
        let chosen = self.menu.show(ui, top, room.width(), &entries);
        for (index, assignment) in all.iter().enumerate() {
            let medals = medals(assignment, arcade).map(|won| if won { '◆' } else { '◇' });
            let medals = medals.filter(|_| is_solved(assignment, arcade)).collect();
            tally(
                ui,
                room,
                top,
                index,
                medals,
                (assignment.progress(arcade).passed, assignment.exercise.tests.len()),
            );
        }
        let brief = all
            .get(self.menu.selected())
            .map(|it| course::words(&it.exercise.brief, language).replace('`', ""));
        super::footnote(ui, room, top, entries.len(), &brief.unwrap_or_default());
        match chosen? {
            Choice::Work(index) => {
                let assignment = all[index].clone();
                return Some(studio::open(|core| Studio::teaching(assignment, core)));
            }
            Choice::Drill(drill) => return Some(studio::drill(drill, arcade)),
            Choice::Open => arcade.host.pick(Purpose::Exercise),
            Choice::Back => return Some(Go::Back),
        }
        None
    }
}

/// A menu on the first entry that is not solved.
fn next(mut all: impl Iterator<Item = Vec<Assignment>>, arcade: &Arcade) -> Menu {
    Menu::at(all.position(|group| !group.iter().all(|it| is_solved(it, arcade))).unwrap_or(0))
}
