//! Seeded slips in an automaton's text. They are made on its words and lines, and share no code or
//! list with the search that mends them.

use fastrand::Rng;
use popwizz_gal::{Class, Span, highlight};

const DIRECTIONS: [&str; 7] = ["F", "L", "R", "B", "d", "N", "E"];
const CATEGORIES: [&str; 6] = ["V", "O", "P", "J", "A", "D"];
const ACTIONS: [&str; 7] = ["Move", "Turn", "Wait", "Jump", "Pop", "Wizz", "Hit"];

/// Each kind of slip. None is likelier than another where both can be made.
pub const KINDS: [&str; 14] = [
    "direction",
    "category",
    "action",
    "state",
    "argument forgotten",
    "call forgotten",
    "operator",
    "negation",
    "lines swapped",
    "line forgotten",
    "line too many",
    "sign forgotten",
    "wrong sign",
    "misspelling",
];

/// The text with one slip of that kind, if it has a place for one.
pub fn slip(text: &str, kind: &str, dice: &mut Rng) -> Option<String> {
    let tokens = highlight(text);
    let word = |place: usize| tokens.get(place).map_or("", |it| it.0.text(text));
    let is = |place: usize, classes: &[Class]| classes.contains(&tokens[place].1);
    let pick = |dice: &mut Rng, fits: &dyn Fn(usize) -> bool| {
        dice.choice(Vec::from_iter((0..tokens.len()).filter(|&place| fits(place))))
    };
    let put = |first: usize, last: usize, new: &str| {
        let Span { start, .. } = tokens[first].0;
        Some([&text[..start as usize], new, &text[tokens[last].0.end as usize..]].concat())
    };
    let swap = |dice: &mut Rng, classes: &[Class], words: &[&str]| {
        let place = pick(dice, &|place| is(place, classes))?;
        put(place, place, dice.choice(words)?)
    };
    let end_of_call = |place: usize| match word(place + 1) {
        "(" => (place..).find(|&end| word(end) == ")"),
        _ => Some(place),
    };
    let mut lines = Vec::from_iter(text.lines());
    let rows = Vec::from_iter((0..lines.len()).filter(|&row| lines[row].starts_with('|')));
    let row = *dice.choice(&rows)?;
    match kind {
        "direction" => return swap(dice, &[Class::Direction, Class::Variable], &DIRECTIONS),
        "category" => return swap(dice, &[Class::Category], &CATEGORIES),
        "action" => return swap(dice, &[Class::Action], &ACTIONS),
        "state" => {
            let place = pick(dice, &|place| is(place, &[Class::State]) && word(place - 2) != "*")?;
            return put(place, place, word(pick(dice, &|place| is(place, &[Class::State]))?));
        }
        "argument forgotten" => {
            let arguments = [Class::Direction, Class::Variable, Class::Number];
            let place = pick(dice, &|it| is(it, &arguments) && "(,".contains(word(it - 1)))?;
            return match (word(place - 1), word(place + 1)) {
                ("(", ")") => put(place - 1, place + 1, ""),
                ("(", _) => put(place, place + 1, ""),
                _ => put(place - 1, place, ""),
            };
        }
        "call forgotten" => {
            let place = pick(dice, &|place| is(place, &[Class::Operator]) && word(place) != "!")?;
            return put(place, end_of_call(place + 1 + usize::from(word(place + 1) == "!"))?, "");
        }
        "operator" => {
            let place = pick(dice, &|place| is(place, &[Class::Operator]) && word(place) != "!")?;
            return put(place, place, if word(place) == "/" { "&" } else { "/" });
        }
        "negation" => {
            let place =
                pick(dice, &|place| is(place, &[Class::Condition]) && word(place) != "True")?;
            return match word(place - 1) {
                "!" => put(place - 1, place - 1, ""),
                _ => put(place, place, &format!("!{}", word(place))),
            };
        }
        "sign forgotten" | "wrong sign" => {
            let place = pick(dice, &|place| is(place, &[Class::Punctuation]))?;
            let new = dice.choice([";", ",", ":", ".", "=", "->", "[", "]"])?;
            return put(place, place, if kind == "wrong sign" { new } else { "" });
        }
        "misspelling" => {
            let named = [Class::Condition, Class::Action, Class::State];
            let place = pick(dice, &|place| is(place, &named) && word(place).len() > 2)?;
            let mut letters = Vec::from_iter(word(place).chars());
            let at = dice.usize(1..letters.len());
            if dice.bool() {
                letters.swap(at - 1, at)
            } else {
                _ = letters.remove(at)
            }
            return put(place, place, &String::from_iter(letters));
        }
        "lines swapped" => lines.swap(row, Some(row + 1).filter(|next| rows.contains(next))?),
        "line forgotten" => _ = lines.remove(row),
        _ => lines.insert(row, lines[*dice.choice(&rows)?]),
    }
    Some(lines.join("\n") + "\n")
}
