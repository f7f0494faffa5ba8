//! The answers in a student's files.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use popwizz_gal::compile_uncharted;
use popwizz_league::LeagueRole;

use super::names::folded;
use super::reading::{Decode, Reading};
use super::student::Student;
use super::work::Folder;
use crate::answer::{Answer, Unusable, definitions};
use crate::exercise::tagged_ids;

/// The most different answers that are marked for one student.
pub const MOST_CANDIDATES: usize = 10;

/// What may be a student's answer.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The automaton, or why it cannot play.
    pub answer: Result<Answer, Unusable>,
    /// The name of its file.
    pub path: String,
    /// All of that file.
    pub text: Arc<str>,
    pub(super) is_named_gal: bool,
    /// Whether its file is tagged for the exercise.
    is_tagged: bool,
}

/// What a student's files come to.
#[derive(Debug)]
pub struct Submission {
    /// Answers in a `.gal` come first, then the newest.
    candidates: Vec<Candidate>,
    /// The texts that hold no automaton.
    without: Vec<String>,
    /// The files with no automaton of the right name, if another has one.
    pub(super) misnamed: Vec<String>,
    pub(super) unread: Vec<String>,
    pub(super) obstacles: Vec<Unusable>,
}

impl Student {
    /// What could play in a league. In saved work, what has earned the most comes first.
    pub(super) fn entries(
        &self,
        role: LeagueRole,
        name: Option<&str>,
        decode: Decode,
    ) -> Submission {
        let mut reading = Reading::of(&self.items, decode);
        reading.texts.sort_by_key(|(item, _)| match item.saved_in {
            Some(Folder::Best) => 0,
            Some(Folder::Exercises) => 1,
            _ => 2,
        });
        reading.submission(role, name, |_| false)
    }
}

impl Reading {
    /// Each automaton of that name in its files or, with no name, each file's first. If a file's
    /// tag is wanted, files that are tagged otherwise are passed over.
    pub(super) fn submission(
        self,
        role: LeagueRole,
        name: Option<&str>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Submission {
        let Self { mut texts, unread, obstacles, .. } = self;
        let is_tagged = |text: &str| tagged_ids(text).any(&is_wanted);
        if texts.iter().any(|(_, text)| is_tagged(text)) {
            texts.retain(|(_, text)| is_tagged(text) || tagged_ids(text).next().is_none());
        }
        // Moodle dates online text at the download, so it would always be the newest.
        texts.sort_by_cached_key(|(item, _)| {
            let (extension, is_gal) = (item.extension(), item.is_named_gal());
            Reverse((
                item.name().to_lowercase().ends_with(".gal"),
                is_gal,
                !extension.starts_with("htm"),
                item.modified.clone(),
            ))
        });
        let (mut candidates, mut misnamed, mut without) = (Vec::new(), Vec::new(), Vec::new());
        for (item, text) in texts.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            let (path, is_named_gal) = (item.label(), item.is_named_gal());
            let is_prose = !is_named_gal && compile_uncharted(&text).is_err();
            let gal = if is_prose { without_comments_in_prose(&text) } else { text.clone() };
            let (automata, named) = definitions(&gal, name);
            let (has_any, has_the_name) = (!automata.is_empty(), !named.is_empty());
            let read = |text| Answer::all(&path, text, role, name);
            // Errors are those of the text as it is written.
            let answers =
                match read(&gal).or_else(|why| if is_prose { read(&text) } else { Err(why) }) {
                    Ok(answers) => answers.into_iter().map(Ok).collect(),
                    Err(why) if has_any || is_named_gal && matches!(why, Unusable::Gal(..)) => {
                        vec![Err(why)]
                    }
                    Err(_) => {
                        without.push(path);
                        continue;
                    }
                };
            let (is_tagged, text) = (is_tagged(&text), Arc::<str>::from(text));
            let candidate = |answer| Candidate {
                answer,
                path: path.clone(),
                text: Arc::clone(&text),
                is_named_gal,
                is_tagged,
            };
            let list = if has_the_name { &mut candidates } else { &mut misnamed };
            list.extend(answers.into_iter().map(candidate));
        }
        if candidates.is_empty() {
            std::mem::swap(&mut candidates, &mut misnamed);
        }
        let misnamed = misnamed.into_iter().map(|candidate| candidate.path).collect();
        Submission { candidates, without, misnamed, unread, obstacles }
    }
}

/// Outside an automaton's braces, the signs of `https://` and of `src/*.gal` hide nothing.
fn without_comments_in_prose(text: &str) -> String {
    let piece = |piece: &str| match piece.rsplit_once('}') {
        Some((gal, prose)) => format!("{gal}}}{}", uncommented(prose)),
        None => piece.to_owned(),
    };
    let (first, rest) = text.split_at(text.find('{').unwrap_or(text.len()));
    uncommented(first) + &String::from_iter(rest.split_inclusive('{').map(piece))
}

fn uncommented(prose: &str) -> String {
    ["//", "/*", "--"].iter().fold(prose.to_owned(), |prose, sign| prose.replace(sign, ". "))
}

fn distinct<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> Vec<&'a Candidate> {
    let mut seen = HashSet::new();
    let wording =
        |it: &Candidate| it.answer.as_ref().map(Answer::wording).map_err(|_| it.text.clone());
    candidates.filter(|candidate| seen.insert(wording(candidate))).collect()
}

impl Submission {
    /// The different candidates, of which there is at least one.
    pub fn candidates(&self) -> Result<Vec<&Candidate>, Unusable> {
        let names = || [&self.unread[..], &self.without].concat();
        match distinct(self.candidates.iter()) {
            all if !all.is_empty() => Ok(all),
            _ => Err(self.obstacles.first().cloned().unwrap_or(Unusable::NoAutomaton(names()))),
        }
    }

    /// The candidates or, if too many could play, those whose file is tagged or has one of these
    /// words in its name. With them comes how many there are in all.
    pub(super) fn shortlist(&self, words: &[&str]) -> Result<(Vec<&Candidate>, usize), Unusable> {
        let sound = |list: &[&Candidate]| list.iter().filter(|it| it.answer.is_ok()).count();
        let all = self.candidates()?;
        let count = all.len();
        if sound(&all) <= MOST_CANDIDATES {
            return Ok((all, count));
        }
        let named = distinct(self.candidates.iter().filter(|candidate| {
            let name = folded(candidate.path.rsplit('/').next().unwrap_or(""));
            candidate.is_tagged || words.iter().any(|word| name.contains(&folded(word)))
        }));
        match sound(&named) {
            1..=MOST_CANDIDATES => Ok((named, count)),
            _ => Err(Unusable::TooMany(sound(&all))),
        }
    }
}
