//! A class as a league or a cup takes it: one entrant for each student.

use popwizz_league::{Entrant, LeagueRole};

use super::pile::Pile;
use super::reading::Decode;
use super::roll::{ClassWarning, Roll, RollError};
use super::student::Student;
use crate::answer::{Answer, Unusable};

/// Who of a class plays, and who cannot.
#[derive(Debug, Default)]
pub struct Entrants {
    /// By student. No two have one name, and a team is called by its student's.
    pub entered: Vec<(String, Entrant)>,
    /// The other students, and why.
    pub absent: Vec<(String, Unusable)>,
    /// What the teacher should be told.
    pub warnings: Vec<ClassWarning>,
}

/// Which automaton of a student's plays.
#[derive(Clone, Copy, Debug, Default)]
pub enum Pick<'a> {
    /// The first of a file.
    #[default]
    First,
    /// The one of this name, without which the student is absent.
    Named(&'a str),
    /// The one of this name, or else the first.
    Preferably(&'a str),
}

impl Entrants {
    /// The students in a class's zip, which messages call `name`.
    pub fn from_zip(
        name: &str,
        bytes: Vec<u8>,
        role: LeagueRole,
        decode: Decode,
    ) -> Result<Self, RollError> {
        let pile = Pile::zip(name, bytes).ok_or_else(|| RollError::NotAZip(name.to_owned()))?;
        Ok(Self::of(Roll::call(vec![pile], None, None, decode)?, role, Pick::First, decode))
    }

    /// There are no tests to choose by, so each student enters their first answer that can play.
    pub fn of(roll: Roll, role: LeagueRole, pick: Pick, decode: Decode) -> Self {
        let mut class = Self { warnings: Vec::from_iter(roll.warning), ..Self::default() };
        for student in roll.students {
            let mut choose = |name| class.choose(&student, role, name, decode);
            let answer = match pick {
                Pick::First => choose(None),
                Pick::Named(name) => choose(Some(name)),
                Pick::Preferably(name) => match choose(Some(name)) {
                    Err(Unusable::NoSuchAutomaton(..)) => choose(None),
                    answer => answer,
                },
            };
            match answer {
                Ok(Answer { mut entrant, .. }) => {
                    if let Entrant::Team(team) = &mut entrant {
                        team.name.clone_from(&student.name);
                    }
                    class.entered.push((student.name, entrant));
                }
                Err(why) => class.absent.push((student.name, why)),
            }
        }
        class
    }

    fn choose(
        &mut self,
        student: &Student,
        role: LeagueRole,
        name: Option<&str>,
        decode: Decode,
    ) -> Result<Answer, Unusable> {
        let submission = student.entries(role, name, decode);
        let candidates = submission.candidates()?;
        let chosen = candidates.iter().find(|it| it.answer.is_ok()).unwrap_or(&candidates[0]);
        if let (Ok(answer), count @ 2..) = (&chosen.answer, candidates.len()) {
            let (student, path) = (student.name.clone(), chosen.path.clone());
            let line = answer.first_line();
            self.warnings.push(ClassWarning::Choice { student, count, path, line });
        }
        chosen.answer.clone()
    }
}
