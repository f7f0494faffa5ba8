//! Which field of a row is what.

use super::rows::{Row, Separator};
use crate::{Fault, Field, Remark};

/// The layout of the fighters' rows.
pub enum Columns {
    /// Name, hit points, force, defence.
    Usual,
    /// As a row of column names says. Columns with other names are ignored.
    Named { places: [usize; 4], width: usize },
}

impl Columns {
    /// The layout that `row` gives and what it guesses, or `None` if it is only a title.
    ///
    /// A row that names some columns and leaves the others in doubt is an error: taking it for a
    /// title would read the numbers in the wrong order.
    pub fn named_by(
        row: &Row,
        separator: Separator,
    ) -> Option<Result<(Self, Option<Remark>), Fault>> {
        let titles = match separator {
            Separator::Blanks => phrases(&row.fields),
            _ => row.fields.clone(),
        };
        let mut names: Vec<_> = titles.iter().map(|title| field_named(title)).collect();
        // Beside a column of force, an abbreviation is some other figure.
        if !names.contains(&Some(Field::Force))
            && let Some(place) =
                titles.iter().position(|title| matches!(&*letters(title), "att" | "atk" | "atq"))
        {
            names[place] = Some(Field::Force);
        }
        let known = names.iter().flatten().count();
        let is_header = match separator {
            Separator::Blanks => known >= 3 || known == 2 && names.len() == 4,
            _ => known >= 1 && row.filled().count() >= 3,
        };
        is_header.then(|| {
            let places = Self::places(&names)?;
            // Names are plain to see in the results, whatever their column is called.
            let guess = Field::ALL
                .into_iter()
                .zip(places)
                .skip(1)
                .find(|&(_, place)| names[place].is_none());
            let remark = guess.map(|(field, place)| Remark::GuessedColumn {
                line: row.line,
                name: titles[place].clone(),
                field,
            });
            Ok((Self::Named { places, width: names.len() }, remark))
        })
    }

    fn places(names: &[Option<Field>]) -> Result<[usize; 4], Fault> {
        let width = names.len();
        let mut found = [None; 4];
        for (place, field) in names.iter().enumerate() {
            if let Some(field) = *field
                && found[field as usize].replace(place).is_some()
            {
                return Err(Fault::RepeatedColumn(field));
            }
        }
        // Among four columns, the one with an unknown name can only be the one that is left.
        let spare = (width == 4 && names.iter().flatten().count() == 3)
            .then(|| names.iter().position(Option::is_none))
            .flatten();
        let mut places = [0; 4];
        for field in Field::ALL {
            places[field as usize] =
                found[field as usize].or(spare).ok_or(Fault::NoColumn(field))?;
        }
        Ok(places)
    }

    /// The name, hit points, force and defence in `row`.
    pub fn pick<'a>(&self, row: &'a Row, separator: Separator) -> Result<[&'a str; 4], Fault> {
        let all = row.fields.iter().map(String::as_str);
        let (fields, places, width): (Vec<_>, _, _) = match *self {
            Self::Named { places, width } => (all.collect(), places, width),
            // Several tabs in a row line the columns up.
            Self::Usual if separator == Separator::Tab => (row.filled().collect(), [0, 1, 2, 3], 4),
            Self::Usual => {
                let margin = all.clone().take_while(|field| field.is_empty()).count();
                (
                    all.skip(margin.min(row.fields.len().saturating_sub(4))).collect(),
                    [0, 1, 2, 3],
                    4,
                )
            }
        };
        if let Some(extra) = fields.iter().skip(width).find(|field| !field.is_empty()) {
            return Err(Fault::Extra((*extra).to_owned()));
        }
        let picked = places.map(|place| fields.get(place).copied().unwrap_or_default());
        match picked.iter().position(|field| field.is_empty()) {
            Some(empty) => Err(Fault::Missing(Field::ALL[empty])),
            None => Ok(picked),
        }
    }
}

/// The columns of a row cut at blanks, where a name such as `points de vie` spans several words.
fn phrases(mut words: &[String]) -> Vec<String> {
    let mut titles = Vec::new();
    while !words.is_empty() {
        let is_known = |&length: &usize| field_named(&words[..length].concat()).is_some();
        let length = (1..=words.len().min(3)).rfind(is_known).unwrap_or(1);
        titles.push(words[..length].concat());
        words = &words[length..];
    }
    titles
}

/// Case, accents, punctuation and a remark in brackets do not matter.
fn letters(name: &str) -> String {
    let name = match name.split_once('(') {
        Some((name, remark)) if remark.find(')') == remark.len().checked_sub(1) => name,
        _ => name,
    };
    name.to_lowercase().replace('é', "e").chars().filter(|c| c.is_alphanumeric()).collect()
}

fn field_named(name: &str) -> Option<Field> {
    Some(match letters(name).as_str() {
        "nom" | "noms" | "name" | "names" | "personnage" | "combattant" | "fighter" => Field::Name,
        "vie" | "vies" | "pv" | "pdv" | "pointsdevie" | "pointdevie" | "sante" => Field::Hp,
        "hp" | "hitpoints" | "health" | "life" => Field::Hp,
        "force" | "strength" | "attaque" | "attack" => Field::Force,
        "defense" | "defence" | "def" => Field::Defence,
        _ => return None,
    })
}
