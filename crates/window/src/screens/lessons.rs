//! The chapters of the course, the lessons of one, and the exercises that the user has opened.

use egui::{Pos2, Rect, Ui};
use popwizz_arcade::{Arcade, Assignment, Purpose, Studio};
use popwizz_course::CHAPTERS;
use popwizz_text::{Language, course, t};

use super::Page;
use crate::app::Go;
use crate::form;
use crate::widgets::Menu;

/// Those of a chapter or, past the last, the user's own.
pub fn assignments(chapter: usize, arcade: &Arcade) -> Vec<Assignment> {
    match CHAPTERS.get(chapter) {
        Some(chapter) => chapter.lessons.iter().map(|&lesson| lesson.into()).collect(),
        None => arcade.assignments().to_vec(),
    }
}

pub fn title(chapter: usize, language: Language) -> String {
    CHAPTERS
        .get(chapter)
        .map_or(t!(language, "course-own"), |it| course::chapter_title(it, language))
}

fn is_solved(assignment: &Assignment, arcade: &Arcade) -> bool {
    arcade.progress(assignment).passed >= assignment.exercise.tests.len().max(1)
}

fn medals(assignment: &Assignment, arcade: &Arcade) -> impl Iterator<Item = bool> {
    arcade.progress(assignment).effort.medals(assignment.exercise.par).into_iter().flatten()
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

pub fn chapters(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let top = super::intro(ui, room, &t!(language, "course-intro"));
    let chapters = (0..=CHAPTERS.len()).map(|it| (Page::Chapter(it), title(it, language)));
    let entries = Vec::from_iter(chapters.chain([(Page::Home, t!(language, "menu-back"))]));
    let chosen = menu.show(ui, top, room.width(), &entries);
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
    chosen.map(Go::Lobby)
}

#[derive(Clone, Copy)]
enum Choice {
    Work(usize),
    Open,
    Back,
}

pub fn lessons(
    ui: &mut Ui,
    room: Rect,
    menu: &mut Menu,
    chapter: usize,
    arcade: &mut Arcade,
    language: Language,
) -> Option<Go> {
    let (all, is_own) = (assignments(chapter, arcade), chapter == CHAPTERS.len());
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
    let entries =
        Vec::from_iter(work.chain(open).chain([(Choice::Back, t!(language, "menu-back"))]));
    let chosen = menu.show(ui, top, room.width(), &entries);
    for (index, assignment) in all.iter().enumerate() {
        let medals = medals(assignment, arcade).map(|won| if won { '◆' } else { '◇' });
        let medals = medals.filter(|_| is_solved(assignment, arcade)).collect();
        tally(
            ui,
            room,
            top,
            index,
            medals,
            (arcade.progress(assignment).passed, assignment.exercise.tests.len()),
        );
    }
    let brief = all
        .get(menu.selected())
        .map(|it| course::words(&it.exercise.brief, language).replace('`', ""));
    super::footnote(ui, room, top, entries.len(), &brief.unwrap_or_default());
    match chosen? {
        Choice::Work(index) => return Some(Studio::teaching(all[index].clone(), arcade).into()),
        Choice::Open => arcade.host.pick(Purpose::Exercise),
        Choice::Back => return Some(Go::Lobby(Page::Lessons)),
    }
    None
}

/// The entry to select: the first that is not solved.
pub fn next(mut all: impl Iterator<Item = Vec<Assignment>>, arcade: &Arcade) -> usize {
    all.position(|group| !group.iter().all(|it| is_solved(it, arcade))).unwrap_or(0)
}
