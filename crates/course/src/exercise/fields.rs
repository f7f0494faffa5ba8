//! The typed values of a TOML table, and the lines that they are on.

use std::ops::RangeInclusive;

use popwizz_gal::Lines;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Text;
use super::error::{ExerciseError, Flaw, Shape};

pub type Read<T> = Result<T, ExerciseError>;

#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub source: &'a str,
    pub lines: &'a Lines<'a>,
    pub table: &'a DeTable<'a>,
    /// Where the table starts.
    pub start: usize,
}

fn text(value: &DeValue) -> Option<Text> {
    let entry = |(code, words): (&Spanned<DeString>, &Spanned<DeValue>)| {
        Some((code.get_ref().to_lowercase(), words.get_ref().as_str()?.trim().to_owned()))
    };
    match value {
        DeValue::String(words) => Some(Text(vec![(String::new(), words.trim().to_owned())])),
        DeValue::Table(table) if !table.is_empty() => {
            let is_code = |(code, _): &(String, String)| code.len() == 2;
            let entries = table.iter().map(|it| entry(it).filter(is_code));
            entries.collect::<Option<_>>().map(Text)
        }
        _ => None,
    }
}

fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok().map(|n| n as f64),
        DeValue::Float(it) => it.as_str().parse().ok(),
        DeValue::String(quoted) => quoted.trim().parse().ok(),
        _ => None,
    }
}

impl<'a> Fields<'a> {
    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.position(offset as u32).0
    }

    pub fn error_at(&self, offset: usize, flaw: Flaw) -> ExerciseError {
        ExerciseError { line: self.line_of(offset), flaw: Box::new(flaw) }
    }

    /// On the line of that key, or else where the table starts.
    pub fn error(&self, key: &str, flaw: Flaw) -> ExerciseError {
        let key = self.table.get_key_value(key).map(|(key, _)| key.span().start);
        self.error_at(key.unwrap_or(self.start), flaw)
    }

    /// Refuses the first key that is not known. `misplaced` is for those of the other kind of table.
    pub fn admit(
        &self,
        known: &'static [&'static str],
        (others, misplaced): (&[&str], fn(String) -> Flaw),
    ) -> Read<()> {
        let unknown = self.table.keys().filter(|key| !known.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let name: String = key.get_ref().chars().take(60).collect();
        let nearest = known.iter().min_by_key(|known| strsim::levenshtein(known, &name));
        let flaw = match others.contains(&&*name) {
            true => misplaced(name),
            false => Flaw::UnknownKey(name, nearest.expect("some keys are known")),
        };
        Err(self.error_at(key.span().start, flaw))
    }

    /// Whether the key is there, and is not `false`.
    pub fn has(&self, key: &str) -> bool {
        self.table.get(key).is_some_and(|value| value.get_ref().as_bool() != Some(false))
    }

    pub fn get<T>(
        &self,
        key: &'static str,
        shape: Shape,
        read: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
    ) -> Read<Option<T>> {
        let refusal = || self.error(key, Flaw::BadValue(key, shape));
        self.table.get(key).map(|value| read(value.get_ref()).ok_or_else(refusal)).transpose()
    }

    pub fn string(&self, key: &'static str) -> Read<Option<&'a str>> {
        self.get(key, Shape::String, DeValue::as_str)
    }

    /// That string, under as many line ends as put each of its lines on that of the file.
    pub fn in_place(&self, key: &'static str) -> Read<Option<String>> {
        Ok(self.string(key)?.map(|string| {
            let span = self.table[key].span();
            let opening = self.source[span.clone()].trim_start_matches(['"', '\'']);
            let above = self.line_of(span.start) - usize::from(!opening.starts_with('\n'));
            "\n".repeat(above) + string
        }))
    }

    pub fn text(&self, key: &'static str) -> Read<Option<Text>> {
        self.get(key, Shape::Text, text)
    }

    pub fn texts(&self, key: &'static str) -> Read<Vec<Text>> {
        let list = |value: &DeValue| match value.as_array() {
            Some(items) => items.iter().map(|item| text(item.get_ref())).collect(),
            None => Some(vec![text(value)?]),
        };
        Ok(self.get(key, Shape::List, list)?.unwrap_or_default())
    }

    pub fn flag(&self, key: &'static str) -> Read<bool> {
        Ok(self.get(key, Shape::Boolean, DeValue::as_bool)? == Some(true))
    }

    pub fn whole(&self, key: &'static str, range: RangeInclusive<u32>) -> Read<Option<u32>> {
        self.get(key, Shape::Whole(range.clone()), |value| {
            let whole = number(value).filter(|&it| f64::from(it as u32) == it)? as u32;
            range.contains(&whole).then_some(whole)
        })
    }

    pub fn positive(&self, key: &'static str, most: u32) -> Read<Option<f64>> {
        let fits = |&number: &f64| number > 0.0 && number <= most.into();
        self.get(key, Shape::Positive(most), |value| number(value).filter(fits))
    }

    pub fn one_of<T: Clone>(
        &self,
        key: &'static str,
        choices: &[(&'static str, T)],
    ) -> Read<Option<T>> {
        self.get(key, Shape::OneOf(choices.iter().map(|choice| choice.0).collect()), |value| {
            let given = value.as_str()?.trim();
            choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given)).map(|it| it.1.clone())
        })
    }
}
