//! What the teacher sees of a class over a whole course.

use maud::{Markup, html};
use popwizz_course::class::{Groups, Likeness, Marked, Remark, Transcript, Withheld};
use popwizz_course::{Course, Entry};

use super::remarks::{remark, withheld};
use super::report::{Teacher, findings};
use super::{headline, number, out_of, remarks, words};
use crate::fault::list;
use crate::html::document;
use crate::{Language, m, printable, t};

/// Why the mark is withheld, if it is.
pub fn course_trouble(
    transcript: &Transcript,
    course: &Course,
    language: Language,
) -> Option<String> {
    let (place, cause) = transcript.withheld(course)?;
    let said = withheld(cause, language);
    let cause = match cause {
        Withheld::Whose(_) => said,
        _ => t!(language, "grade-of-entry", name = &course.entries[place].name, said = said),
    };
    Some(t!(language, "grade-withheld", cause = cause))
}

/// When the work came, the files that were not marked, and what a mark that is withheld would be.
pub fn course_remarks(transcript: &Transcript, course: &Course, language: Language) -> Vec<String> {
    let of_its_time = |it: &Remark| match it {
        Remark::Replaces => t!(language, "remark-added"),
        _ => remark(it, &course.entries[0].exercise, language),
    };
    let mut said = Vec::from_iter(transcript.student.remarks.iter().map(of_its_time));
    let cause = transcript.withheld(course).map(|it| it.1);
    if !transcript.unclaimed.is_empty() && !matches!(cause, Some(Withheld::Unclaimed(_))) {
        said.push(t!(language, "remark-unclaimed", names = list(&transcript.unclaimed)));
    }
    for (marked, entry) in transcript.marks.iter().zip(&course.entries) {
        let passed_over = marked.remarks.iter().filter(|it| matches!(it, Remark::Untagged(_)));
        said.extend(passed_over.map(|it| remark(it, &entry.exercise, language)));
    }
    let earned = out_of(transcript.earned(course) * course.out_of, course.out_of, language);
    said.extend(cause.map(|_| t!(language, "remark-rest-would-earn", mark = earned)));
    said
}

fn total(transcript: &Transcript, course: &Course, language: Language) -> String {
    transcript.mark(course).map_or("–".to_owned(), |it| out_of(it, course.out_of, language))
}

fn said(transcript: &Transcript, course: &Course, language: Language) -> String {
    let said = course_trouble(transcript, course, language).into_iter();
    let said = said.chain(course_remarks(transcript, course, language));
    Vec::from_iter(said).join(" ").replace(['\n', '\t'], " ")
}

/// For a terminal: the headings, and a line for each student, with a sign for each exercise.
pub fn course_rows(class: &[Transcript], course: &Course, language: Language) -> Vec<Vec<String>> {
    let sign = |marked: &Marked| match marked.share {
        Err(_) => '?',
        Ok(_) if marked.is_unanswered() => '·',
        Ok(1.0) => '+',
        Ok(0.0) => '0',
        Ok(_) => '~',
    };
    let row = |transcript: &Transcript| {
        vec![
            transcript.student.id.clone().unwrap_or_default(),
            printable(&transcript.student.name),
            total(transcript, course, language),
            transcript.marks.iter().map(sign).collect(),
            said(transcript, course, language),
        ]
    };
    let headings = [
        m!("grade-id"),
        m!("grade-student"),
        m!("grade-mark"),
        m!("grade-exercises"),
        m!("grade-remark"),
    ];
    let headings = headings.map(|it| t!(language, it)).to_vec();
    [headings].into_iter().chain(class.iter().map(row)).collect()
}

/// A mark, shaded by its size. Its reasons show under the pointer.
fn cell(marked: &Marked, entry: &Entry, language: Language) -> Markup {
    let exercise = &entry.exercise;
    let said = headline(marked, language).into_iter().chain(remarks(marked, exercise, language));
    let said = Some(Vec::from_iter(said).join(" ")).filter(|said| !said.is_empty());
    let shade = marked.share.as_ref().ok().filter(|_| !marked.is_unanswered());
    let shade = shade.map(|share| format!("background: hsl({:.0} 70% 50% / 0.3)", share * 120.0));
    html! {
        td style=[shade] title=[said] {
            @match marked.mark(exercise) {
                None => "?",
                Some(_) if marked.is_unanswered() => "·",
                Some(mark) => (number(mark, language)),
            }
        }
    }
}

fn grid(class: &[&Transcript], course: &Course, language: Language) -> Markup {
    html! {
        div.ranking { table.heat.gradebook {
            thead { tr {
                th.name { (t!(language, "grade-student")) }
                th { (t!(language, "grade-mark")) }
                @for (place, entry) in course.entries.iter().enumerate() {
                    th.upright { a href={ "#e" (place) } { (entry.name) " ×" (number(entry.weight, language)) } }
                }
                th.said { (t!(language, "grade-remark")) }
            } }
            @for transcript in class {
                tr {
                    td.name { (transcript.student.name) }
                    td { b { (total(transcript, course, language)) } }
                    @for (marked, entry) in transcript.marks.iter().zip(&course.entries) {
                        (cell(marked, entry, language))
                    }
                    td.said { (said(transcript, course, language)) }
                }
            }
        } }
    }
}

fn exercise(
    place: usize,
    class: &[&Marked],
    likeness: &Likeness,
    entry: &Entry,
    language: Language,
) -> Markup {
    let answered = class.iter().filter(|marked| !marked.is_unanswered()).count();
    let solved = class.iter().filter(|marked| matches!(marked.share, Ok(1.0))).count();
    let borrowed = likeness.built_in.iter().flatten().count();
    html! {
        h2 id={ "e" (place) } { (entry.name) " · " (words(&entry.exercise.title, language)) }
        details {
            summary {
                (t!(language, "report-entry", answered = answered, solved = solved, total = class.len(), borrowed = borrowed))
            }
            (findings(class, likeness, &entry.exercise, language))
        }
    }
}

/// The teacher's page. There is a `Likeness` for each exercise, and `alike` play alike in all.
pub fn course_report(
    class: &[Transcript],
    (likenesses, alike): (&[Likeness], &Groups),
    course: &Course,
    teacher: Teacher,
) -> String {
    let (language, marks) =
        (teacher.language, Vec::from_iter(class.iter().map(|it| it.mark(course))));
    let of_a_lab = |students: &[usize]| {
        grid(&Vec::from_iter(students.iter().map(|&it| &class[it])), course, language)
    };
    let body = html! {
        (teacher.opening(&marks, course.out_of))
        h2 { (t!(language, "report-students")) }
        p { (t!(language, "report-grid-note")) }
        (teacher.labs((&marks, course.out_of), of_a_lab))
        h2 { (t!(language, "report-throughout", count = alike.all.len())) }
        p { (t!(language, "report-copies-note")) }
        ul {
            @for group in &alike.all {
                @let names = Vec::from_iter(group.iter().map(|&it| &*class[it].student.name)).join(", ");
                @let count = class[group[0]].marks.iter().filter(|it| it.answer.is_ok()).count();
                li { (t!(language, "report-throughout-group", count = count, names = names)) }
            }
        }
        @for (place, (entry, likeness)) in course.entries.iter().zip(likenesses).enumerate() {
            @let column = Vec::from_iter(class.iter().map(|it| &it.marks[place]));
            (exercise(place, &column, likeness, entry, language))
        }
    };
    document(&words(&course.title, language), body, language)
}
