//! Bar charts of a class's marks, and of what its answers take.

use maud::{Markup, html};
use popwizz_course::class::Marked;
use popwizz_course::{Effort, Exercise};

use super::number;
use crate::{Language, m, t};

const BARS: usize = 10;

/// Each bar is 60 wide, and each label is so many bars from the left.
fn bars(counts: &[usize], labels: impl Iterator<Item = (f64, String)>) -> Markup {
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    html! {
        svg.spread viewBox="0 0 640 195" {
            @for (index, count) in counts.iter().enumerate() {
                @let (x, height) = (20 + 60 * index, 150 * count / tallest);
                rect x=(x + 2) y=(170 - height) width="56" height=(height) {}
                text x=(x + 30) y=(165 - height) { (count) }
            }
            @for (place, label) in labels { text x=(20.0 + 60.0 * place) y="188" { (label) } }
        }
    }
}

pub fn of_marks(marks: &[f64], out_of: f64, language: Language) -> Markup {
    let mut counts = [0; BARS];
    for mark in marks {
        counts[((mark / out_of * BARS as f64 + 1e-9) as usize).min(BARS - 1)] += 1;
    }
    let label = |bar: usize| (bar as f64, number(out_of * bar as f64 / BARS as f64, language));
    bars(&counts, (0..=BARS).map(label))
}

/// Of sorted numbers, of which there is one at least.
fn of_whole_numbers(values: &[u32]) -> Markup {
    let (least, range) = (values[0], values[values.len() - 1] - values[0]);
    let width = range / BARS as u32 + 1;
    let mut counts = vec![0; (range / width + 1) as usize];
    values.iter().for_each(|value| counts[((value - least) / width) as usize] += 1);
    // A bar of one value has it in its middle, and any other has its bounds at its ends.
    let (labels, shift) = if width == 1 { (counts.len(), 0.5) } else { (counts.len() + 1, 0.0) };
    let label = |bar: usize| (bar as f64 + shift, (least + bar as u32 * width).to_string());
    bars(&counts, (0..labels).map(label))
}

/// The transitions and the ticks of the answers that pass every test.
pub fn of_efforts(class: &[&Marked], exercise: &Exercise, language: Language) -> Markup {
    type Figure = fn(Effort) -> Option<u32>;
    let figures: [(_, Figure); 2] =
        [(m!("report-transitions"), |it| it.transitions), (m!("report-ticks"), |it| it.ticks)];
    let figures = figures.into_iter().filter_map(|(message, figure)| {
        let mut values = Vec::from_iter(class.iter().filter_map(|it| figure(it.effort?)));
        values.sort_unstable();
        let (least, most, count) = (*values.first()?, *values.last()?, values.len());
        let median = f64::from(values[(count - 1) / 2]).midpoint(values[count / 2].into());
        let median = number(median, language);
        let said =
            t!(language, message, count = count, least = least, median = median, most = most);
        let par = figure(exercise.par).map(|par| t!(language, "report-par", par = par));
        Some(html! {
            figure {
                @if least < most { (of_whole_numbers(&values)) }
                figcaption { (said) @if let Some(par) = par { " " (par) } }
            }
        })
    });
    html! { div.efforts { @for figure in figures { (figure) } } }
}
