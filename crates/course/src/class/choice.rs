//! Which of a student's files is the answer.

use popwizz_gal::outline;
use popwizz_league::Contest;

use super::Student;
use super::archive::{Item, unpack};
use super::moodle::typed;
use crate::answer::{Answer, Unusable, position};

/// What one student may hand in. Files that could hold no automaton are not read, and weigh nothing.
#[allow(missing_docs)]
pub struct Limits {
    pub text_mebibytes: u64,
    /// Of all that is read and unpacked.
    pub total_mebibytes: u64,
    pub files: usize,
    /// Zips within one another, under the class's.
    pub depth: usize,
}

/// Those in force.
pub const LIMITS: Limits = Limits { text_mebibytes: 1, total_mebibytes: 64, files: 2000, depth: 3 };

/// Gives a file's text, unless it is binary.
pub type Decode = fn(&[u8]) -> Option<String>;

/// What a student's files come to.
#[derive(Clone, Debug)]
pub struct Submission {
    /// The automaton, or why there is none.
    pub answer: Result<Answer, Unusable>,
    /// The name of the file that was chosen, and its text.
    pub file: Option<(String, String)>,
    /// How many other files hold automata.
    pub others: usize,
}

struct Found {
    path: String,
    text: String,
    modified: Vec<u64>,
    is_named_gal: bool,
}

struct Search {
    decode: Decode,
    texts: Vec<Found>,
    /// Every file met.
    names: Vec<String>,
    bytes_left: u64,
    /// The first file that might have been the answer.
    obstacle: Option<Unusable>,
}

impl Search {
    fn read(&mut self, item: &Item, path: &str, most: u64) -> Result<Vec<u8>, Unusable> {
        let most = most.min(self.bytes_left);
        let bytes = (item.read)(most).map_err(|_| Unusable::Unreadable(path.to_owned()))?;
        self.bytes_left = self.bytes_left.saturating_sub(bytes.len() as u64);
        (bytes.len() as u64 <= most).then_some(bytes).ok_or(Unusable::PastLimits(path.to_owned()))
    }

    fn visit_all(&mut self, items: &[Item], depth: usize) {
        for item in items.iter().filter(|item| !item.is_litter() && !item.is_folder()) {
            if let Err(obstacle) = self.visit(item, depth) {
                self.obstacle.get_or_insert(obstacle);
            }
        }
    }

    fn visit(&mut self, item: &Item, depth: usize) -> Result<(), Unusable> {
        let (path, extension) = (item.path.join("/"), item.extension());
        if self.names.len() == LIMITS.files || extension == "zip" && depth == LIMITS.depth {
            return Err(Unusable::PastLimits(path));
        }
        self.names.push(path.clone());
        if extension == "zip" {
            let inner = unpack(self.read(item, &path, u64::MAX)?);
            let mut inner = inner.ok_or(Unusable::Unreadable(path))?;
            for file in &mut inner {
                file.path.splice(..0, item.path.clone());
                file.modified.splice(..0, item.modified.clone());
            }
            self.visit_all(&inner, depth + 1);
        } else if ["gal", "txt", "md", "html", ""].contains(&&*extension) {
            let bytes = self.read(item, &path, LIMITS.text_mebibytes << 20)?;
            let text = (self.decode)(&bytes).unwrap_or_default();
            let text = if extension == "html" { typed(&text) } else { text };
            let is_named_gal = path.to_lowercase().contains(".gal") && !text.trim().is_empty();
            if is_named_gal || position(&text, &outline(&text), None).is_some() {
                self.texts.push(Found {
                    path,
                    text,
                    modified: item.modified.clone(),
                    is_named_gal,
                });
            }
        }
        Ok(())
    }
}

impl Student {
    /// The file that holds the automaton of that name, a GAL file before notes that quote one, then
    /// the newest. Of files that are as new, a sound one.
    pub fn submission(&self, role: Contest, name: Option<&str>, decode: Decode) -> Submission {
        let bytes_left = LIMITS.total_mebibytes << 20;
        let mut search =
            Search { decode, texts: Vec::new(), names: Vec::new(), bytes_left, obstacle: None };
        search.visit_all(&self.items, 0);
        let others = search.texts.len().saturating_sub(1);
        let read = search.texts.into_iter().map(|found| {
            let holds_it = position(&found.text, &outline(&found.text), name).is_some();
            let answer = Answer::read(&found.path, &found.text, role, name);
            let is_code = found.is_named_gal || !found.path.to_lowercase().ends_with(".md");
            ((holds_it, is_code, found.modified, answer.is_ok()), answer, (found.path, found.text))
        });
        match read.max_by(|a, b| (&a.0, &a.2.0).cmp(&(&b.0, &b.2.0))) {
            Some((_, answer, file)) => Submission { answer, file: Some(file), others },
            None => {
                let why = search.obstacle.unwrap_or(Unusable::NoAutomaton(search.names));
                Submission { answer: Err(why), file: None, others }
            }
        }
    }
}
