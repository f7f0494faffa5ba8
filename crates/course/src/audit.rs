//! What an author must know of an exercise before handing it out.

use std::sync::Arc;

use popwizz_gal::Job;
use popwizz_league::Estimate;

use crate::answer::Unusable;
use crate::exercise::Exercise;
use crate::marking::Marking;

/// An exercise's solution and starter, marked.
#[derive(Debug)]
pub struct Audit {
    /// The solution's tests.
    pub solution: Marking,
    /// The starter's, unless it has errors.
    pub starter: Result<Marking, Unusable>,
    /// What makes the exercise unsound.
    pub defects: Vec<Defect>,
    /// The tests that an answer as good as the solution may fail by chance, each with its place, the
    /// score that it asks, and the solution's.
    pub close_calls: Vec<(usize, f64, Estimate)>,
}

/// What makes an exercise unsound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The solution does not reach that key's par.
    ParMissed(&'static str),
    /// The solution fails a test.
    SolutionFails,
    /// The starter fails none, or another automaton of its text fails none.
    StarterPasses,
    /// Students can read the `equivalent_to` of the test at that place, which fails none either.
    GivesAway(usize),
}

impl Audit {
    /// There is none for an exercise with no solution.
    pub fn of(exercise: &Arc<Exercise>) -> Option<Self> {
        let mark = |answer| Marking::new(Arc::clone(exercise), answer).finished();
        let solution = mark(exercise.solution.clone()?);
        let starter = exercise.answer("starter", &exercise.starter).map(mark);
        let medals = solution.effort().map(|effort| effort.medals(exercise.par));
        let pars = medals.into_iter().flatten().zip(["par_transitions", "par_ticks"]);
        let mut defects =
            Vec::from_iter(pars.filter(|it| it.0 == Some(false)).map(|it| Defect::ParMissed(it.1)));
        defects.extend(medals.is_none().then_some(Defect::SolutionFails));
        let is_solved = |marking: &Marking| marking.effort().is_some();
        let mut again = exercise.readable().into_iter().skip(1).map(mark);
        let is_given_away = starter.as_ref().is_ok_and(is_solved) || again.any(|it| is_solved(&it));
        defects.extend(is_given_away.then_some(Defect::StarterPasses));
        let mut close_calls = Vec::new();
        for (place, test) in exercise.tests.iter().enumerate() {
            let shown = test.equivalent_to.clone().filter(|_| !test.is_hidden);
            defects.extend(shown.map(mark).filter(is_solved).map(|_| Defect::GivesAway(place)));
            if let Some((least, own)) = test.score.zip(solution.mean_score(place))
                && own.margin.is_some_and(|margin| (own.mean - least).abs() < margin)
            {
                close_calls.push((place, least, own));
            }
        }
        Some(Self { solution, starter, defects, close_calls })
    }
}
