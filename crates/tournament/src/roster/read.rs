//! From rows to a roster.

use super::columns::Columns;
use super::number::{self, SignUse};
use super::rows::{Row, Separator};
use crate::{Fault, Field, Fighter, MAX_FIGHTERS, Remark, Roster, RosterError};

/// The most skipped lines that are remarked on.
const MOST_SKIPPED: usize = 20;

pub fn roster(text: &str) -> Result<(Roster, Vec<Remark>), RosterError> {
    if text.contains('\0') {
        return Err(Fault::NotText.at(1));
    }
    let text = tidy(text);
    match Separator::of(&text) {
        // A typed file may have tabs on some lines and spaces on others.
        Separator::Tab => read(&text, Separator::Tab)
            .or_else(|error| read(&text, Separator::Blanks).map_err(|_| error)),
        separator => read(&text, separator),
    }
}

/// One kind of line end, and none of the invisible marks that editors leave.
fn tidy(text: &str) -> String {
    let invisible = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{1a}'];
    text.replace("\r\n", "\n").replace('\r', "\n").replace(invisible, "")
}

fn read(text: &str, separator: Separator) -> Result<(Roster, Vec<Remark>), RosterError> {
    let mut rows = separator.rows(text).peekable();
    let mut count = None;
    let (mut columns, mut remarks) = (Ok((Columns::Usual, None)), Vec::new());
    while let Some(Ok(row)) = rows.next_if(|row| row.as_ref().is_ok_and(is_above_the_data)) {
        if let Some(announced) = count_in(&row) {
            count = Some((row.line, announced));
        } else if let Some(named) = Columns::named_by(&row, separator) {
            columns = named.map_err(|fault| fault.at(row.line));
        } else if remarks.len() < MOST_SKIPPED && could_be_a_fighter(&row, separator) {
            let text = row.filled().collect::<Vec<_>>().join(" ");
            remarks.push(Remark::Skipped { line: row.line, text });
        }
    }
    let (columns, guess) = columns?;
    remarks.extend(guess);

    let (mut fighters, mut last_line) = (Vec::new(), 1);
    let (mut point, mut comma) = (SignUse::new('.'), SignUse::new(','));
    for row in rows {
        let row = row?;
        last_line = row.line;
        if fighters.len() == MAX_FIGHTERS {
            return Err(Fault::TooManyFighters.at(row.line));
        }
        let fields = columns.pick(&row, separator).map_err(|fault| fault.at(row.line))?;
        fighters.push(fighter(fields).map_err(|fault| fault.at(row.line))?);
        for (field, text) in Field::ALL.into_iter().zip(fields).skip(1) {
            let doubt = || Fault::Ambiguous(field, text.to_owned()).at(row.line);
            point.see(text, doubt);
            comma.see(text, doubt);
        }
    }
    if let Some(error) = number::ambiguous(point, comma, separator == Separator::Comma) {
        return Err(error);
    }
    if ends_with_totals(&fighters) {
        return Err(Fault::Totals.at(last_line));
    }
    match (count, fighters.len()) {
        (Some((line, announced)), found) if announced != found as u64 => {
            Err(Fault::WrongCount { announced, found }.at(line))
        }
        _ => Ok((Roster::new(fighters).map_err(|fault| fault.at(1))?, remarks)),
    }
}

/// Whether a row is a title, a count or column names. A mistyped fighter must not pass for one,
/// even if it has other separators than the rest of the file.
fn is_above_the_data(row: &Row) -> bool {
    let whole = row.filled().collect::<Vec<_>>().join(" ");
    let words: Vec<_> = whole.split_whitespace().collect();
    let is_fighter = |fields: &[&str]| {
        let is_number = |field: &&str| number::parse(field.trim()).is_some();
        fields.len() == 4 && fields[1..].iter().all(is_number)
    };
    let cut_at = |separator| is_fighter(&whole.split(separator).collect::<Vec<_>>());
    row.numbers() < 2 && !is_fighter(&words) && !cut_at(';') && !cut_at(',')
}

/// Whether a title has a fighter's four fields, or is a name and a few more with a digit in them.
fn could_be_a_fighter(row: &Row, separator: Separator) -> bool {
    let pieces = row.filled().flat_map(|field| field.split([' ', '\t', ';']));
    let words: Vec<_> = pieces.filter(|word| !word.is_empty()).collect();
    let has_digit = words.iter().skip(1).any(|word| word.contains(|c: char| c.is_ascii_digit()));
    let fields = row.filled().count();
    fields == 4 || has_digit && (words.len() <= 4 || separator != Separator::Blanks && fields > 1)
}

fn ends_with_totals(fighters: &[Fighter]) -> bool {
    let [others @ .., last] = fighters else { return false };
    let name = last.name().to_lowercase();
    let sum: f64 = others.iter().map(Fighter::hp).sum();
    ["total", "totaux", "somme", "sum"].iter().any(|word| name.contains(word))
        && others.len() > 1
        && (last.hp() - sum).abs() <= sum * 1e-3
}

fn count_in(row: &Row) -> Option<u64> {
    let mut fields = row.filled();
    let value = number::parse(fields.next()?)?;
    (fields.next().is_none() && value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
}

fn fighter([name, hp, force, defence]: [&str; 4]) -> Result<Fighter, Fault> {
    let value =
        |field, text| number::parse(text).ok_or_else(|| Fault::NotANumber(field, text.into()));
    Fighter::new(
        name,
        value(Field::Hp, hp)?,
        value(Field::Force, force)?,
        value(Field::Defence, defence)?,
    )
}
