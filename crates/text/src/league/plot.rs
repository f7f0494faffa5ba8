//! The report's plot: a bar for each mean, with its interval.
//!
//! Each bar is its own picture in a grid, so that the browser lays names out as text.

use html_escape::encode_text as escape;
use popwizz_league::Standing;

use super::common_cells;
use crate::Language;
use crate::tournament::grouped;

/// An axis from zero.
struct Axis {
    step: u64,
    marks: u64,
}

impl Axis {
    const MOST_MARKS: f64 = 6.0;

    fn up_to(top: f64) -> Self {
        let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|&step| top <= step as f64 * Self::MOST_MARKS).unwrap_or(1 << 40);
        Self { step, marks: ((top / step as f64).ceil() as u64).max(1) }
    }

    fn x(&self, value: f64) -> String {
        format!("{:.2}%", 100.0 * value.max(0.0) / (self.step * self.marks) as f64)
    }

    fn each_mark(&self, draw: impl Fn(u64, String) -> String) -> String {
        let values = (0..=self.marks).map(|mark| mark * self.step);
        values.map(|value| draw(value, self.x(value as f64))).collect()
    }
}

pub(super) fn plot(standings: &[Standing], language: Language) -> String {
    let reach = |line: &Standing| line.measure.interval().map_or(line.measure.mean, |it| it.1);
    let axis = Axis::up_to(standings.iter().map(reach).fold(0.0, f64::max));
    let grid =
        axis.each_mark(|_, x| format!(r#"<line class="grid" x1="{x}" x2="{x}" y2="100%"/>"#));
    let labels = axis.each_mark(|value, x| {
        format!(r#"<text x="{x}" y="18">{}</text>"#, grouped(value, language))
    });
    let row = |line: &Standing| {
        let [rank, name, mean, interval, ..] = common_cells(line, language);
        let whisker = line.measure.interval().map_or(String::new(), |(low, high)| {
            let (low, high) = (axis.x(low), axis.x(high));
            let end = |x| format!(r#"<line x1="{x}" x2="{x}" y1="8" y2="20"/>"#);
            format!(r#"<line x1="{low}" x2="{high}" y1="14" y2="14"/>{}{}"#, end(&low), end(&high))
        });
        let bar = format!(r#"<rect y="5" height="18" width="{}"/>"#, axis.x(line.measure.mean));
        let picture = format!(
            r#"<svg role="img"><title>{mean} {interval}</title>{grid}{bar}{whisker}</svg>"#
        );
        format!("<b>{rank}</b><span class=\"name\">{}</span>{picture}\n", escape(&name))
    };
    let rows: String = standings.iter().map(row).collect();
    format!("<div class=\"plot\">\n{rows}<svg class=\"axis\">{labels}</svg>\n</div>")
}
