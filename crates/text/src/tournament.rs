//! The tournament, in words.

use std::collections::HashMap;

use popwizz_gal::canonical;
use popwizz_tournament::{
    Blow, EndlessFight, Fault, Field, Fight, MAX_BLOWS, MAX_FIGHTERS, OddsError, Remark, Roster,
    RosterError,
};

use crate::{Language, Message, m, printable, t};

/// Words what happens to the fighters of one roster.
pub struct Narrator {
    language: Language,
    names: Vec<String>,
}

impl Narrator {
    /// A narrator for `roster`.
    pub fn new(roster: &Roster, language: Language) -> Self {
        let mut names: Vec<_> =
            roster.fighters().iter().map(|f| printable(&canonical(f.name()))).collect();
        let mut uses = HashMap::<_, usize>::with_capacity(names.len());
        names.iter().for_each(|name| *uses.entry(name.as_str()).or_default() += 1);
        // A name that already looks numbered is numbered too, or it could equal another's label.
        let shared: Vec<_> =
            names.iter().map(|name| uses[&**name] > 1 || name.contains(" #")).collect();
        for (index, name) in names.iter_mut().enumerate().filter(|(index, _)| shared[*index]) {
            *name += &format!(" #{}", index + 1);
        }
        Self { language, names }
    }

    /// A fighter's name, safe to show, and followed by its place if another has the same.
    pub fn name(&self, fighter: usize) -> &str {
        &self.names[fighter]
    }

    /// One blow.
    pub fn blow(&self, blow: &Blow) -> String {
        let (attacker, target) = (self.name(blow.attacker), self.name(blow.target));
        if blow.damage == 0.0 {
            return t!(self.language, "tournament-parry", attacker = attacker, target = target);
        }
        t!(
            self.language,
            if blow.ends.is_some() { m!("tournament-last-hit") } else { m!("tournament-hit") },
            attacker = attacker,
            target = target,
            damage = points(blow.damage, self.language),
            hp = points(blow.target_hp, self.language),
        )
    }

    /// The line above the blows of a fight.
    pub fn opening(&self, fight: &Fight) -> String {
        t!(
            self.language,
            "tournament-opening",
            number = fight.second,
            first = self.name(fight.first),
            second = self.name(fight.second),
        )
    }

    /// How a fight ended.
    pub fn fight(&self, fight: &Fight) -> String {
        t!(
            self.language,
            "tournament-fight",
            number = fight.second,
            winner = self.name(fight.winner),
            loser = self.name(fight.loser()),
            blows = fight.blows,
            hp = points(fight.winner_hp, self.language),
        )
    }

    /// Who won the tournament.
    pub fn winner(&self, fighter: usize) -> String {
        let id =
            if self.names.len() == 1 { m!("tournament-walkover") } else { m!("tournament-winner") };
        t!(self.language, id, name = self.name(fighter))
    }

    /// Why a fight was stopped.
    pub fn endless(&self, fight: &EndlessFight) -> String {
        t!(
            self.language,
            "tournament-endless",
            first = self.name(fight.first),
            second = self.name(fight.second),
            blows = grouped(MAX_BLOWS.into(), self.language),
        )
    }

    /// Why there are no exact odds.
    pub fn odds_error(&self, error: &OddsError) -> String {
        match error {
            OddsError::Endless(fight) => self.endless(fight),
            _ => t!(self.language, "tournament-too-costly"),
        }
    }
}

/// A number of the roster, with all its digits.
pub fn number(value: f64, language: Language) -> String {
    let is_long = value != 0.0 && !(1e-6..1e15).contains(&value.abs());
    with_decimal_sign(if is_long { format!("{value:e}") } else { value.to_string() }, language)
}

/// Damage or hit points, rounded, but never to zero.
pub fn points(value: f64, language: Language) -> String {
    let plain = match value.abs() {
        0.0 | 0.01..1e12 => format!("{value:.2}"),
        1e-4..0.01 => format!("{value:.4}"),
        _ => format!("{value:.1e}"),
    };
    with_decimal_sign(plain, language)
}

fn with_decimal_sign(plain: String, language: Language) -> String {
    if language == Language::French { plain.replace('.', ",") } else { plain }
}

/// A count with its thousands apart.
pub fn grouped(count: u64, language: Language) -> String {
    let separator = if language == Language::French { '\u{a0}' } else { ',' };
    let mut digits = count.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, separator);
    }
    digits
}

/// A chance as a percentage. One that would round to 0% or 100% is shown as close to it, since
/// neither computing nor sampling shows that it is so.
pub fn chance(chance: f64, decimals: usize, language: Language) -> String {
    let step = 0.01 / 10f64.powi(decimals as i32);
    if chance < step / 2.0 {
        format!("< {}", percent(step, decimals, language))
    } else if chance >= 1.0 - step / 2.0 {
        format!("> {}", percent(1.0 - step, decimals, language))
    } else {
        percent(chance, decimals, language)
    }
}

/// A share as a percentage.
pub fn percent(share: f64, decimals: usize, language: Language) -> String {
    t!(language, "tournament-percent", value = language.decimal(share * 100.0, decimals))
}

/// The heading of a column.
pub fn heading(field: Field, language: Language) -> String {
    t!(language, names(field).0)
}

/// A column's heading, and its name in a sentence.
fn names(field: Field) -> (Message, Message) {
    match field {
        Field::Hp => (m!("tournament-heading-hp"), m!("tournament-field-hp")),
        Field::Force => (m!("tournament-heading-force"), m!("tournament-field-force")),
        Field::Defence => (m!("tournament-heading-defence"), m!("tournament-field-defence")),
        _ => (m!("tournament-heading-name"), m!("tournament-field-name")),
    }
}

/// A fault in the roster called `file`.
pub fn roster_error(file: &str, error: &RosterError, language: Language) -> String {
    let cause = fault(&error.fault, language);
    t!(language, "tournament-roster-error", file = file, line = error.line, cause = cause)
}

/// A guess made in reading the roster called `file`.
pub fn remark(file: &str, remark: &Remark, language: Language) -> String {
    let (line, cause) = match remark {
        Remark::Skipped { line, text } => {
            (line, t!(language, "tournament-skipped", text = printable(text)))
        }
        Remark::GuessedColumn { line, name, field } => {
            let field = t!(language, names(*field).1);
            (line, t!(language, "tournament-guessed-column", text = printable(name), field = field))
        }
        other => return format!("{file}: {other:?}"),
    };
    t!(language, "tournament-roster-error", file = file, line = *line, cause = cause)
}

/// What is wrong with a roster or a fighter.
pub fn fault(fault: &Fault, language: Language) -> String {
    let about = |id, field: &Field, text: &str| {
        let column = t!(language, names(*field).1);
        t!(language, id, field = column, text = printable(text))
    };
    match fault {
        Fault::NoFighter => t!(language, "tournament-no-fighter"),
        Fault::TooManyFighters => {
            t!(language, "tournament-too-many", limit = grouped(MAX_FIGHTERS as u64, language))
        }
        Fault::WrongCount { announced, found } => {
            t!(
                language,
                "tournament-wrong-count",
                announced = announced.to_string(),
                found = *found
            )
        }
        Fault::Missing(field) => about(m!("tournament-missing"), field, ""),
        Fault::Extra(text) => t!(language, "tournament-extra", text = printable(text)),
        Fault::NotANumber(field, text) => about(m!("tournament-not-a-number"), field, text),
        Fault::Ambiguous(field, text) => about(m!("tournament-ambiguous"), field, text),
        Fault::Negative(field) => about(m!("tournament-negative"), field, ""),
        Fault::NotFinite(field) => about(m!("tournament-not-finite"), field, ""),
        Fault::NoColumn(field) => about(m!("tournament-no-column"), field, ""),
        Fault::RepeatedColumn(field) => about(m!("tournament-repeated-column"), field, ""),
        Fault::Totals => t!(language, "tournament-totals"),
        Fault::UnclosedQuote => t!(language, "tournament-unclosed-quote"),
        Fault::NotText => t!(language, "tournament-not-text"),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language::{English, French};

    #[test]
    fn no_two_fighters_have_the_same_label() {
        let roster = Roster::parse("Léa;1;1;1\nNoé;1;1;1\nLéa;1;1;1\nLéa #1;1;1;1").unwrap();
        assert_eq!(Narrator::new(&roster, English).names, ["Léa #1", "Noé", "Léa #3", "Léa #1 #4"]);
    }

    #[test]
    fn rounding_never_claims_zero_or_certainty() {
        let chances = [0.0, 0.004, 0.99999].map(|value| chance(value, 1, English));
        assert_eq!(chances, ["< 0.1%", "0.4%", "> 99.9%"]);
        assert_eq!(
            [2.5, 0.003, 2e-9].map(|value| points(value, French)),
            ["2,50", "0,0030", "2,0e-9"]
        );
    }

    #[test]
    fn counts_are_grouped_by_three() {
        let counts = [0, 999, 1000, 12_345_678].map(|count| grouped(count, English));
        assert_eq!(counts, ["0", "999", "1,000", "12,345,678"]);
    }
}
