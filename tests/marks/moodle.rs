//! A model of one assignment in Moodle: what it writes, and what it does with an upload.

use std::time::UNIX_EPOCH;

use fastrand::Rng;

use crate::invent::{Files, Work, people};

/// Each as the worksheet has it, and as the zip does.
const GROUPS: [(&str, &str); 5] = [
    ("Équipe_1", "Équipe 1"),
    ("R&D", "Ramp;D"),
    ("TP1-12", "TP1-12"),
    ("TP11-2", "TP11-2"),
    ("L'Or", "LOr"),
];
const HEADINGS: [[&str; 8]; 2] = [
    [
        "Identifier",
        "Full name",
        "Group",
        "Grade",
        "Maximum grade",
        "Online text",
        "Last modified (grade)",
        "Feedback comments",
    ],
    [
        "Identifiant",
        "Nom complet",
        "Groupe",
        "Note",
        "Note maximale",
        "Texte en ligne",
        "Dernière modification (note)",
        "Feedback par commentaires",
    ],
];
const PREFIXES: [&str; 2] = ["Participant ", "Participant"];

/// A person or a group.
pub struct Owner {
    name: &'static str,
    /// Its name and its number in the zip.
    label: String,
    pub work: Option<Work>,
}

#[derive(Default)]
struct Participant {
    name: &'static str,
    owner: usize,
    grade: Option<f64>,
    comment: String,
    modified: u64,
    /// What Popwizz must have left in the gradebook.
    due: Option<f64>,
    by_hand: Option<(Option<f64>, String)>,
}

pub struct Moodle {
    /// In seconds.
    pub now: u64,
    pub owners: Vec<Owner>,
    /// Each one's number is its place, from 1.
    participants: Vec<Participant>,
    has_groups: bool,
    language: usize,
    maximum: f64,
}

/// A comment as a download has it.
fn stripped(comment: &str) -> String {
    let pieces = comment.replace("</p>", "   ");
    pieces.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1)).collect()
}

impl Moodle {
    pub fn invent(dice: &mut Rng) -> Self {
        let (names, has_groups) = (people(dice), dice.u8(..3) == 0);
        let labels = match has_groups {
            true => Vec::from_iter(GROUPS.map(|(name, cleaned)| (name, cleaned.to_owned()))),
            false => Vec::from_iter(names.iter().map(|&name| (name, name.replace('\'', "")))),
        };
        let owners = labels.into_iter().zip(1..).map(|((name, cleaned), id)| Owner {
            name,
            label: format!("{cleaned}_{id}"),
            work: (id == 1 || dice.u8(..5) > 0).then(|| Work::invent(dice)),
        });
        let owners = Vec::from_iter(owners);
        let participants = names.into_iter().enumerate().map(|(place, name)| {
            let owner = if has_groups { (place + 2) % GROUPS.len() } else { place };
            let due = owners[owner].work.as_ref().and_then(|work| work.mark);
            Participant { name, owner, due, ..Participant::default() }
        });
        let (participants, maximum) = (participants.collect(), [20.0, 100.0][dice.usize(..2)]);
        Self {
            now: 1_700_000_000,
            owners,
            participants,
            has_groups,
            language: dice.usize(..2),
            maximum,
        }
    }

    /// "Download all submissions", in one of its three layouts.
    pub fn files(&self, dice: &mut Rng) -> Files {
        let joint = ["/", "_/", "_"][dice.usize(..3)];
        let files = self.owners.iter().flat_map(|Owner { label, work, .. }| {
            let files = work.iter().flat_map(|work| work.files.clone());
            files.map(move |(name, bytes)| {
                (format!("{label}_assignsubmission_file{joint}{name}"), bytes)
            })
        });
        files.collect()
    }

    /// "Download grading worksheet"
    pub fn worksheet(&mut self) -> String {
        self.now += 3600;
        let number = |value: f64| format!("{value:.2}").replace('.', [".", ","][self.language]);
        let rows = self.participants.iter().zip(1..).map(|(it, id)| {
            [
                format!("{}{id}", PREFIXES[self.language]),
                it.name.to_owned(),
                self.owners[it.owner].name.to_owned(),
                it.grade.map(number).unwrap_or_default(),
                number(self.maximum),
                r#"Dans "C:\gal\", merci"#.to_owned(),
                "-".to_owned(),
                stripped(&it.comment),
            ]
        });
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for row in [HEADINGS[self.language].map(str::to_owned)].into_iter().chain(rows) {
            let cells = row.iter().enumerate().filter(|it| it.0 != 2 || self.has_groups);
            writer.write_record(cells.map(|it| it.1)).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    /// "Upload grading worksheet", without the box that overwrites. Gives the number of its rows.
    pub fn upload(&mut self, text: &str) -> usize {
        assert!(!text.contains('\\'), "Moodle may refuse it");
        self.now += 3600;
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let headings = reader.headers().unwrap().clone();
        let [id, grade, date, comment] = [0, 3, 6, 7].map(|place| {
            headings.iter().position(|it| it == HEADINGS[self.language][place]).unwrap()
        });
        let rows = Vec::from_iter(reader.records().map(Result::unwrap));
        for row in &rows {
            assert!(!row.iter().any(|cell| cell.starts_with('=')));
            let id: usize = row[id][PREFIXES[self.language].len()..].parse().unwrap();
            let date = humantime::parse_rfc3339(&row[date]).unwrap().duration_since(UNIX_EPOCH);
            let it = &mut self.participants[id - 1];
            if it.modified <= date.unwrap().as_secs() + 60 {
                (it.grade, it.comment) =
                    (Some(row[grade].parse().unwrap()), row[comment].to_owned());
                it.modified = self.now;
            }
        }
        rows.len()
    }

    /// Gives how many.
    pub fn mark_some_by_hand(&mut self, dice: &mut Rng) -> usize {
        self.now += 3600;
        let before = self.now;
        for it in &mut self.participants {
            match dice.u8(..12) {
                0 => it.grade = Some(14.5),
                1 => it.comment += "<p>Vu en TP.</p>",
                _ => continue,
            }
            (it.modified, it.by_hand) = (before, Some((it.grade, it.comment.clone())));
        }
        self.participants.iter().filter(|it| it.modified == before).count()
    }

    /// New work for some, in a folder under their name.
    pub fn late_files(&mut self, dice: &mut Rng) -> Files {
        let mut files = Files::new();
        for (place, Owner { name, label, .. }) in self.owners.iter().enumerate() {
            let has_a_namesake = self.owners.iter().filter(|it| it.name == *name).count() > 1;
            let is_clear = !has_a_namesake || dice.bool();
            let folder = if has_a_namesake && is_clear { label } else { *name };
            if dice.u8(..3) > 0 || files.iter().any(|it| it.0.starts_with(&format!("{folder}/"))) {
                continue;
            }
            let work = Work::invent(dice);
            files.extend(work.files.into_iter().map(|it| (format!("{folder}/{}", it.0), it.1)));
            for member in self.participants.iter_mut().filter(|it| it.owner == place && is_clear) {
                member.due = work.mark.or(member.due);
            }
        }
        files
    }

    pub fn check(&self, seed: u64) {
        for it in &self.participants {
            match &it.by_hand {
                Some(own) => {
                    assert_eq!(&(it.grade, it.comment.clone()), own, "{seed}: {}", it.name)
                }
                None => assert_eq!(
                    it.grade,
                    it.due.map(|due| due * self.maximum / 20.0),
                    "{seed}: {}",
                    it.name
                ),
            }
        }
    }
}
