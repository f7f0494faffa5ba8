//! Working on an exercise: its tests are run again for each edit, and one of their games is on show.

use std::sync::Arc;

use popwizz_course::{
    Answer, Corridor, Effort, Failure, Marking, Test, TestCase, Unusable, Verdict,
};
use popwizz_gal::{Category, Job, Word, uses};
use popwizz_league::LeagueRole;
use popwizz_pacman::{ActorId, Recording, Session, Setup, Tick, builtin};

use super::{Coaching, Move, Showing, Studio, Tools};
use crate::core::Core;
use crate::core::assignment::Assignment;
use crate::core::documents::DocumentId;
use crate::core::storage::Progress;

/// An exercise, and how the user's answer fares.
#[derive(Debug)]
pub struct ExerciseSession {
    /// The exercise.
    pub assignment: Assignment,
    /// How many hints have been asked for.
    pub hints: usize,
    /// The answer's file.
    pub document: DocumentId,
    /// Of its last text with no error.
    marking: Result<Marking, Unusable>,
    /// The test on show, and which of its games.
    shown: (usize, TestCase),
    looks_for_pacman: bool,
    /// Whether what this marking earns has been kept.
    is_recorded: bool,
    /// For each test, whether the seed matters to this answer.
    by_chance: Vec<bool>,
    coaching: Option<Coaching>,
}

impl ExerciseSession {
    fn new(assignment: Assignment, core: &Core) -> Self {
        let case = assignment.exercise.tests.first().map(TestCase::first).unwrap_or_default();
        let (document, marking) = (assignment.document(), Err(Unusable::NoAutomaton(Vec::new())));
        let mut attempt = Self {
            assignment,
            hints: 0,
            document,
            marking,
            shown: (0, case),
            looks_for_pacman: false,
            is_recorded: false,
            by_chance: Vec::new(),
            coaching: None,
        };
        attempt.take_answer(core);
        attempt
    }

    pub(super) fn take_answer(&mut self, core: &Core) {
        let exercise = &self.assignment.exercise;
        if let Some(source) = core.documents[self.document].source() {
            let answer = Answer::of(source, exercise.role, exercise.name.as_deref());
            let is_his = |word| {
                matches!(
                    word,
                    Word::Category(Category::Player | Category::Team | Category::Anything)
                )
            };
            self.looks_for_pacman = uses(&source.text).into_iter().any(|it| is_his(it.1));
            let by_chance = |test: &Test| answer.as_ref().is_ok_and(|it| test.is_by_chance(it));
            self.by_chance = exercise.tests.iter().map(by_chance).collect();
            self.is_recorded = false;
            self.marking = answer.map(|answer| Marking::new(Arc::clone(exercise), answer));
        }
    }

    /// Until there is an answer, its part is played by an automaton that stands still.
    pub(super) fn record(&self) -> Recording {
        let (exercise, (test, case)) = (&self.assignment.exercise, &self.shown);
        let idle = builtin::find("Idle").expect("it is built in");
        let stand_in =
            Answer::of(idle.source(), exercise.role, Some(idle.name())).expect("it is there");
        let answer = self.answer().unwrap_or(&stand_in);
        match exercise.tests.get(*test) {
            Some(test) => case.record(test, exercise.role, answer),
            None => {
                let mut setup = Setup::default();
                setup.assign_bot(answer.script().clone());
                Session::new(Arc::new(setup), 0).recording().clone()
            }
        }
    }

    /// Keeps the progress and the answer, once the tests are over.
    pub(super) fn record_progress(&mut self, core: &mut Core) {
        let Some(marking) = self.marking.as_ref().ok().filter(|it| it.is_over()) else { return };
        let effort = marking.effort().unwrap_or_default();
        self.assignment.record_progress(Progress { passed: marking.passed(), effort }, core);
        if !std::mem::replace(&mut self.is_recorded, true) {
            let text = &marking.answer().script().source().text;
            self.assignment.record_answer(text, marking.score().share, core);
        }
    }

    /// What is being tested, or why nothing is.
    pub fn answer(&self) -> Result<&Answer, &Unusable> {
        self.marking.as_ref().map(Marking::answer)
    }

    /// The verdict of the test at that place, once it has one.
    pub fn verdict(&self, test: usize) -> Option<&Verdict> {
        self.marking.as_ref().ok()?.verdicts().get(test)
    }

    /// The place of the test on show.
    pub fn test(&self) -> usize {
        self.shown.0
    }

    /// Whether the test on show asks for a score.
    pub fn counts_score(&self) -> bool {
        self.assignment.exercise.tests.get(self.test()).is_some_and(Test::asks_for_a_score)
    }

    /// Whether the seed of the game on show changes anything: the test plays others too.
    pub fn depends_on_seed(&self) -> bool {
        self.by_chance.get(self.test()) == Some(&true)
    }

    /// Whether PacMan has nothing to do with it: it is a word, or a lesson for bots that never look for him.
    pub fn leaves_pacman_out(&self) -> bool {
        self.corridor().is_some()
            || self.assignment.lesson.is_some()
                && self.assignment.exercise.role == LeagueRole::Bot
                && !self.looks_for_pacman
    }

    /// The word on show, in a test of a language.
    pub fn corridor(&self) -> Option<&Corridor> {
        self.shown.1.corridor.as_ref()
    }

    /// The hint from the answer as it stands, if one has been asked for.
    pub fn coaching(&self) -> Option<&Coaching> {
        self.coaching.as_ref()
    }

    /// The failure to explain, and its test: the one on show, or else the first that fails.
    pub fn failure(&self) -> Option<(usize, &Failure)> {
        let mut tests = [self.test()].into_iter().chain(0..self.assignment.exercise.tests.len());
        tests.find_map(|test| Some((test, &**self.verdict(test)?.as_ref().err()?)))
    }

    /// What the answer takes, once it has passed every test.
    pub fn effort(&self) -> Option<Effort> {
        self.marking.as_ref().ok()?.effort()
    }
}

impl Job for ExerciseSession {
    fn advance(&mut self) -> bool {
        self.marking.as_mut().is_ok_and(Job::advance)
            || self.coaching.as_mut().is_some_and(Job::advance)
    }
}

impl Studio {
    /// A lesson or an exercise, with the text that the user last left.
    pub fn teaching(assignment: impl Into<Assignment>, core: &mut Core) -> Self {
        core.documents.settle();
        let attempt = ExerciseSession::new(assignment.into(), core);
        let (mut studio, document) =
            (Self::new(Showing::Test, attempt.record(), core), attempt.document);
        studio.tools = attempt.assignment.lesson.map_or(Tools::ALL, Tools::of);
        studio.attempt = Some(attempt);
        studio.begin(document, core);
        studio.playback.is_playing = core.documents[document].is_altered();
        studio
    }

    /// The exercise, if the game is one of its tests.
    pub fn attempt(&self) -> Option<&ExerciseSession> {
        self.attempt.as_ref()
    }

    /// Gives one more hint.
    pub fn hint(&mut self) {
        if let Some(attempt) = &mut self.attempt {
            attempt.hints += 1;
        }
    }

    /// The exercise's tests, to be run.
    pub fn tests(&mut self) -> Option<&mut ExerciseSession> {
        self.attempt.as_mut()
    }

    /// Keeps the progress, drops a hint about an earlier text, and plays a word that is misread.
    pub(super) fn follow_attempt(&mut self, core: &mut Core) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.record_progress(core);
        attempt.coaching.take_if(|it| !it.is_about(core.documents[attempt.document].text()));
        let failure = attempt.verdict(attempt.test()).and_then(|verdict| verdict.as_ref().err());
        let misread = failure.and_then(|it| it.game.as_ref()).map(|it| &it.0);
        let is_new = |case: &&TestCase| {
            case.corridor.as_ref().is_some_and(|it| Some(it) != attempt.corridor())
        };
        if let Some(case) = misread.filter(is_new).cloned().filter(|_| attempt.coaching.is_none()) {
            let (test, was_playing) = (attempt.test(), self.playback.is_playing);
            self.show_case(test, case, None, core);
            self.playback.is_playing = was_playing;
        }
    }

    /// The step of a hint from the answer that may be asked for now, from 1.
    pub fn next_hint_step(&self, core: &Core) -> Option<usize> {
        let (attempt, document) =
            (self.attempt.as_ref()?, &core.documents[self.attempt.as_ref()?.document]);
        let is_wrong = document.fault().is_some() || attempt.failure().is_some();
        match &attempt.coaching {
            Some(coaching) => coaching.next_step(),
            None => (is_wrong && document.is_altered()).then_some(1),
        }
    }

    /// Starts the search for a hint, or gives its next step.
    pub fn ask_for_hint(&mut self, core: &Core) {
        let Some(ExerciseSession { assignment, document, coaching, .. }) = &mut self.attempt else {
            return;
        };
        match coaching {
            Some(coaching) => coaching.go_on(),
            None => *coaching = Some(Coaching::new(assignment, core.documents[*document].text())),
        }
    }

    /// Makes the change that the hint has shown. One undo takes it back.
    pub fn make_repair(&mut self, core: &mut Core) {
        let Some(attempt) = &self.attempt else { return };
        let document = &mut core.documents[attempt.document];
        let coaching = attempt.coaching().filter(|it| it.is_about(document.text()));
        if let Some(hint) = coaching.and_then(|it| it.hint(3)) {
            document.replace(&hint.repair);
        }
    }

    /// The answer that has earned the most, if the present one is known to earn less.
    pub fn best_answer<'a>(&self, core: &'a Core) -> Option<&'a str> {
        let attempt = self.attempt.as_ref().filter(|it| it.is_recorded && it.effort().is_none())?;
        attempt.assignment.best_answer(core).filter(|_| core.documents[attempt.document].is_sound())
    }

    /// Goes back to it. One undo takes that back.
    pub fn take_best_answer(&mut self, core: &mut Core) {
        if let Some((text, attempt)) = self.best_answer(core).map(str::to_owned).zip(self.attempt())
        {
            core.documents[attempt.document].replace(&text);
        }
    }

    /// Pauses on the decision that the hint is about.
    pub fn show_hinted_moment(&mut self, core: &mut Core) {
        let hint = self.attempt.as_ref().and_then(|it| it.coaching()?.hint(2));
        if let Some((test, case, moment)) = hint.and_then(|it| it.moment.clone()) {
            self.show_case(test, case, Some((Some(moment.who), moment.tick + 1)), core);
        }
    }

    /// Shows a test: paused at the moment that matters if it has failed, or else from its start,
    /// as a word always is.
    pub fn show_test(&mut self, index: usize, core: &mut Core) {
        let Some(attempt) = &self.attempt else { return };
        let failure = attempt.verdict(index).and_then(|verdict| verdict.as_ref().err());
        let who = failure.and_then(|it| Some(it.story.as_ref()?.who));
        let (case, tick) = failure.and_then(|it| it.game.clone()).unzip();
        let case =
            case.unwrap_or_else(|| TestCase::first(&attempt.assignment.exercise.tests[index]));
        let moment = tick.filter(|_| case.corridor.is_none()).map(|tick| (who, tick));
        self.show_case(index, case, moment, core);
    }

    fn show_case(
        &mut self,
        test: usize,
        case: TestCase,
        moment: Option<(Option<ActorId>, Tick)>,
        core: &mut Core,
    ) {
        let Some(attempt) = &mut self.attempt else { return };
        let exercise = &attempt.assignment.exercise;
        let hero = |answer| case.matchup(&exercise.tests[test], exercise.role, answer).hero();
        let who = moment.and_then(|it| it.0).or(attempt.answer().map(hero).ok());
        let document = attempt.document;
        attempt.shown = (test, case);
        self.play_afresh(core);
        self.begin(document, core);
        self.select(who.unwrap_or(self.selected), core);
        if let Some((_, tick)) = moment {
            self.go(Move::To(tick));
        }
    }
}
