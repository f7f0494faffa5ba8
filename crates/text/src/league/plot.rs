//! The report's plot: a bar for each mean, with its interval.
//!
//! Each bar is its own picture in a grid, so that the browser lays names out as text.

use maud::{Markup, html};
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

    /// The value and the place of each mark.
    fn marks(&self) -> impl Iterator<Item = (u64, String)> {
        (0..=self.marks).map(|mark| mark * self.step).map(|value| (value, self.x(value as f64)))
    }
}

pub(super) fn plot(standings: &[Standing], language: Language) -> Markup {
    let reach = |line: &Standing| line.measure.interval().map_or(line.measure.mean, |it| it.1);
    let axis = Axis::up_to(standings.iter().map(reach).fold(0.0, f64::max));
    html! {
        div.plot {
            @for standing in standings {
                @let [rank, name, mean, interval, ..] = common_cells(standing, language);
                b { (rank) }
                span.name { (name) }
                svg role="img" {
                    title { (mean) " " (interval) }
                    @for (_, x) in axis.marks() { line.grid x1=(x) x2=(x) y2="100%" {} }
                    rect y="5" height="18" width=(axis.x(standing.measure.mean)) {}
                    @if let Some((low, high)) = standing.measure.interval() {
                        line x1=(axis.x(low)) x2=(axis.x(high)) y1="14" y2="14" {}
                        @for x in [axis.x(low), axis.x(high)] { line x1=(x) x2=(x) y1="8" y2="20" {} }
                    }
                }
            }
            svg.axis {
                @for (value, x) in axis.marks() { text x=(x) y="18" { (grouped(value, language)) } }
            }
        }
    }
}
