//! A table with a row for each fighter. There may be a million, so no row is kept in memory.

use std::io::{self, Write};

use popwizz_text::tournament::heading;
use popwizz_tournament::Field;
use unicode_width::UnicodeWidthStr;

use super::Report;

const BAR_WIDTH: usize = 20;

/// Writes each fighter's place and name, then its `cells`, then a bar if it has a `share`.
pub fn write<const N: usize>(
    out: &mut impl Write,
    report: &Report,
    headings: [String; N],
    cells: impl Fn(usize) -> [String; N],
    share: impl Fn(usize) -> Option<f64>,
) -> io::Result<()> {
    let count = report.roster.fighters().len();
    let name_heading = heading(Field::Name, report.language);
    let mut name_width = name_heading.width();
    let mut widths = headings.each_ref().map(|heading| heading.width());
    for fighter in 0..count {
        name_width = name_width.max(report.narrator.name(fighter).width());
        for (width, cell) in widths.iter_mut().zip(cells(fighter)) {
            *width = cell.width().max(*width);
        }
    }
    let place_width = count.to_string().len();
    let mut row = |place: &str, name: &str, cells: [String; N], bar: String| {
        write!(out, "{place:>place_width$}  {name}{:1$}", "", name_width - name.width())?;
        for (cell, width) in cells.iter().zip(widths) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out, "{}{bar}", if bar.is_empty() { "" } else { "  " })
    };
    row("#", &name_heading, headings, String::new())?;
    for fighter in 0..count {
        let bar = share(fighter).map(bar).unwrap_or_default();
        row(&(fighter + 1).to_string(), report.narrator.name(fighter), cells(fighter), bar)?;
    }
    Ok(())
}

fn bar(share: f64) -> String {
    let eighths = (share * (8 * BAR_WIDTH) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
