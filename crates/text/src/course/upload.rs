//! What an upload to Moodle will change, and what it will not.

use popwizz_course::class::{Fate, Filled, Student};

use super::number;
use crate::{Language, m, t};

/// A paragraph for each kind of row. `pages` are those who have a page of feedback.
pub fn upload<'a>(
    filled: &Filled,
    class: &[&Student],
    pages: impl Iterator<Item = &'a Student>,
    language: Language,
) -> Vec<String> {
    let [mut changed, mut kept, mut locked, mut withheld, mut absent] = [const { Vec::new() }; 5];
    let (mut sent, mut same) = (0, 0);
    for line in &filled.lines {
        let (name, grade) = (&line.name, if line.grade.is_empty() { "–" } else { &line.grade });
        let told = |message, mark| {
            t!(language, message, name = name, grade = grade, mark = number(mark, language))
        };
        sent += usize::from(matches!(line.fate, Fate::Marked(_) | Fate::Changed(_)));
        match line.fate {
            Fate::Marked(_) => {}
            Fate::Same => same += 1,
            Fate::Changed(mark) => changed.push(told(m!("worksheet-row-changed"), mark)),
            Fate::Kept(mark) => kept.push(told(m!("worksheet-row-kept"), mark)),
            Fate::Locked(mark) => locked.push(told(m!("worksheet-row-kept"), mark)),
            Fate::Withheld if line.grade.is_empty() => withheld.push(name.clone()),
            Fate::Withheld => {
                withheld.push(t!(language, "worksheet-row-withheld", name = name, grade = grade))
            }
            Fate::Absent => absent.push(name.clone()),
        }
    }
    let strangers = class.iter().filter(|it| !it.has_a_row());
    let unreachable = pages.filter(|it| it.has_a_row() && !it.is_reachable);
    let lists = [
        (m!("worksheet-changed"), changed, "\n  "),
        (m!("worksheet-kept"), kept, "\n  "),
        (m!("worksheet-locked"), locked, "\n  "),
        (m!("worksheet-withheld"), withheld, "\n  "),
        (m!("worksheet-absent"), absent, ", "),
        (m!("worksheet-strangers"), strangers.map(|it| it.name.clone()).collect(), ", "),
        (m!("worksheet-no-page"), unreachable.map(|it| it.name.clone()).collect(), ", "),
    ];
    let lists =
        lists.into_iter().filter(|list| !list.1.is_empty()).map(|(message, names, between)| {
            t!(
                language,
                message,
                count = names.len(),
                names = format!("\n  {}", names.join(between))
            )
        });
    [t!(language, "worksheet-filled", count = sent, same = same)].into_iter().chain(lists).collect()
}
