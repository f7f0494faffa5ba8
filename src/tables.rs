//! Tables for a terminal and for a spreadsheet.

use comfy_table::{CellAlignment, Table};
use popwizz_text::Language;

/// How a command that makes a table prints it.
#[derive(clap::Args)]
pub struct FormatFlags {
    // Each command says what its objects are.
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the table as the CSV that Excel opens, in the language of messages
    #[arg(long, conflicts_with = "json")]
    excel: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Table,
    Json,
    Csv,
    Excel,
}

impl FormatFlags {
    pub fn chosen(&self) -> Format {
        match (self.json, self.excel, self.csv) {
            (true, ..) => Format::Json,
            (_, true, _) => Format::Excel,
            (.., true) => Format::Csv,
            _ => Format::Table,
        }
    }
}

/// The columns at the places `words` are set left, and the others right.
pub fn aligned(lines: impl IntoIterator<Item = Vec<String>>, words: &[usize]) -> String {
    let mut table = Table::new();
    table.load_style(comfy_table::presets::NOTHING).add_rows(lines);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if !words.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// Excel needs a byte-order mark to read UTF-8. In French it wants decimal commas, and semicolons.
pub fn for_excel(csv: &[u8], language: Language) -> Vec<u8> {
    let (delimiter, point) = if language == Language::French { (b';', ",") } else { (b',', ".") };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let local = |cell: &str| match cell.parse::<f64>() {
        Ok(_) => cell.replace('.', point),
        Err(_) => cell.to_owned(),
    };
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(csv).records().flatten() {
        writer.write_record(row.iter().map(local)).expect("plain data is written to memory");
    }
    writer.into_inner().expect("plain data is written to memory")
}

/// Text on one line that no spreadsheet takes for a formula. One set to French starts a new cell
/// at each semicolon, whatever the quotes, so a sign is disarmed after a separator too.
pub fn inert(text: &str) -> String {
    let mut safe = String::new();
    let mut starts_cell = true;
    for character in text.chars().map(|other| if other.is_control() { ' ' } else { other }) {
        if starts_cell && "=+-@＝＋－＠".contains(character) {
            safe.push('\'');
        }
        safe.push(character);
        let is_padding = character.is_whitespace() || character == '"';
        starts_cell = matches!(character, ',' | ';') || starts_cell && is_padding;
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn no_cell_can_start_a_formula() {
        let names = ["=1+1", "\t @SUM(A1)", "a;\"-2", "a,+b", "jean-luc.gal:A", "a\n=b"];
        let safe = ["'=1+1", "  '@SUM(A1)", "a;\"'-2", "a,'+b", "jean-luc.gal:A", "a =b"];
        assert_eq!(names.map(inert), safe);
    }
}
