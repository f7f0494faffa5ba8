//! Names, and what people hand in, with what it deserves.

use std::io::{Cursor, Write};

use fastrand::Rng;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const EXERCISE: &str = r#"title = "Sweep"
name = "Sweeper"
forbid = ["Closest"]
starter = "Sweeper(S){ * (S): Cell(F, P) ? Move :(S) }"
solution = "Sweeper(S){ * (S): Cell(d, V) ? Move(d) :(S) }"
[[test]]
name = "<East> & \"on\\"
world = "PB.."
all_pacgums = true
[[test]]
points = 2
hidden = true
world = "P\n#######\n#..B..#\n#######"
all_pacgums = true
[[test]]
claim = "never-falls"
"#;

/// The transitions of each answer, and its mark.
const ANSWERS: [(&str, f64); 8] = [
    ("Cell(d, V) ? Move(d) :(S)", 20.0),
    ("Cell(F, V) ? Move :(S)\n| True ? Turn(180°) :(S)", 20.0),
    ("Cell(F, V) ? Move :(S)", 10.0),
    ("True ? Move :(S)", 5.0),
    ("Cell(F, P) ? Move :(S)", 0.0),
    ("True ? Wait :(S)", 0.0),
    ("Closest(P, d) & Cell(d, V) ? Move(d) :(S)", 0.0),
    ("True ? Mvoe :(S)", 0.0),
];
const NAMES: [&str; 12] = [
    "Jean Martin",
    "Jean Martin",
    "Jean Marin",
    ". Kumari",
    "ann.lee",
    "ann.kim",
    "Anne-Marie O'Neil",
    "Văn An Nguyễn",
    "李 雷",
    "=Eve",
    "Zoé Lefèvre",
    "Paul Gallet",
];

pub type Files = Vec<(String, Vec<u8>)>;

pub fn people(dice: &mut Rng) -> Vec<&'static str> {
    let mut names = NAMES.to_vec();
    dice.shuffle(&mut names);
    names.split_off(dice.usize(..6))
}

pub fn zipped(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An automaton under other names and comments, and its mark.
fn answer(dice: &mut Rng) -> (String, f64) {
    let (transitions, mark) = ANSWERS[dice.usize(..ANSWERS.len())];
    let text = format!("// Essai n° {}\nSweeper(S){{\n* (S):\n| {transitions}\n}}\n", dice.u8(..));
    (text.replace("(S)", ["(S)", "(Go)", "(Départ)"][dice.usize(..3)]), mark)
}

fn saved(text: &str, dice: &mut Rng) -> Vec<u8> {
    match dice.u8(..4) {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        2 => text.chars().map(|sign| sign as u8).collect(),
        _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    }
}

pub struct Work {
    pub files: Files,
    /// None if it is the teacher's to mark.
    pub mark: Option<f64>,
}

impl Work {
    pub fn invent(dice: &mut Rng) -> Self {
        let (mut files, mut best) = (Files::new(), None::<f64>);
        for number in 0..dice.usize(..4) {
            let (mut text, mut mark) = answer(dice);
            if dice.u8(..5) == 0 {
                let again = answer(dice);
                (text, mark) = (text + &again.0, mark.max(again.1));
            }
            let page = format!(
                "<p>Voici :</p><p>{}</p>",
                text.replace('&', "&amp;").replace('\n', "<br>")
            );
            let (ending, bytes) = match dice.u8(..7) {
                0 => ("md", format!("Notes\n* (un) essai :\n```\n{text}```\nMerci !").into()),
                1 => ("html", page.into()),
                2 => (
                    "zip",
                    zipped(&[("src/a.gal".into(), text.into()), (".DS_Store".into(), vec![0])]),
                ),
                other => {
                    (["gal", "GAL", "gal.txt", "gal~"][usize::from(other) - 3], saved(&text, dice))
                }
            };
            files.push((format!("essai_{number}.{ending}"), bytes));
            best = Some(best.unwrap_or(0.0).max(mark));
        }
        let has_gal = files.iter().any(|it| !it.0.ends_with(".md") && !it.0.ends_with(".html"));
        let (other, may_hold_better) = match dice.u8(..8) {
            0 => ("work.tar.gz", true),
            1 => ("damaged.zip", true),
            2 => ("report.pdf", !has_gal),
            _ if files.is_empty() => ("photo.jpg", true),
            _ => return Self { files, mark: best },
        };
        files.push((other.to_owned(), b"\x1f\0\0".into()));
        Self { files, mark: best.filter(|&mark| mark == 20.0 || !may_hold_better) }
    }
}
