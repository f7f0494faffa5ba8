//! Expressions and readers, against a matcher that tries every way to cut a word.

use std::sync::Arc;

use fastrand::Rng;
use popwizz_course::{
    Audit, Drill, Exercise, ExerciseFile, ExpressionError, Flaw, Foul, Outcome, Reason, Regular,
    Trace,
};

use crate::mark;

enum Pattern {
    Letter(char),
    Nothing,
    Or(Box<[Self; 2]>),
    Then(Box<[Self; 2]>),
    Star(Box<Self>),
    Maybe(Box<Self>),
    Times(Box<Self>, usize),
}

impl Pattern {
    fn draw(dice: &mut Rng, depth: u32) -> Self {
        let (kind, count) = (if depth == 0 { 0 } else { dice.u8(..10) }, dice.usize(..4));
        let mut part = || Self::draw(dice, depth.saturating_sub(1));
        match kind {
            0 => Self::Letter(['a', 'b'][count % 2]),
            1 if count == 0 => Self::Nothing,
            1 | 2 => Self::Or(Box::new([part(), part()])),
            3..=5 => Self::Then(Box::new([part(), part()])),
            6 | 7 => Self::Star(part().into()),
            8 => Self::Maybe(part().into()),
            _ => Self::Times(part().into(), count),
        }
    }

    /// With only the parentheses that it needs where signs bind so tightly.
    fn spelt(&self, tightness: u8) -> String {
        let (own, text) = match self {
            Self::Letter(letter) => (3, letter.to_string()),
            Self::Nothing => (3, "()".to_owned()),
            Self::Or(both) => (0, format!("{}|{}", both[0].spelt(0), both[1].spelt(0))),
            Self::Then(both) => (1, both[0].spelt(1) + &both[1].spelt(1)),
            Self::Star(part) => (2, part.spelt(2) + "*"),
            Self::Maybe(part) => (2, part.spelt(2) + "?"),
            Self::Times(part, count) => (2, format!("{}{{{count}}}", part.spelt(2))),
        };
        if own < tightness { format!("({text})") } else { text }
    }

    fn fits(&self, word: &str) -> bool {
        let mut cuts = (0..=word.len()).map(|cut| word.split_at(cut));
        match self {
            Self::Letter(letter) => word == letter.to_string(),
            Self::Nothing => word.is_empty(),
            Self::Or(both) => both.iter().any(|it| it.fits(word)),
            Self::Then(both) => cuts.any(|(head, rest)| both[0].fits(head) && both[1].fits(rest)),
            Self::Star(part) => {
                word.is_empty()
                    || cuts.skip(1).any(|(head, rest)| part.fits(head) && self.fits(rest))
            }
            Self::Maybe(part) => word.is_empty() || part.fits(word),
            Self::Times(part, count) => part.fits_times(*count, word),
        }
    }

    fn fits_times(&self, count: usize, word: &str) -> bool {
        let mut cuts = (0..=word.len()).map(|cut| word.split_at(cut));
        match count {
            0 => word.is_empty(),
            _ => cuts.any(|(head, rest)| self.fits(head) && self.fits_times(count - 1, rest)),
        }
    }
}

/// The shortest first, then in alphabetical order.
fn words(longest: usize) -> Vec<String> {
    let mut words = vec![String::new()];
    for index in 0..(1 << longest) - 1 {
        words.extend(['a', 'b'].map(|letter| format!("{}{letter}", words[index])));
    }
    words
}

fn exercise(expression: &str) -> Arc<Exercise> {
    Arc::new(Exercise::read(&format!("title = 'T'\n[[test]]\naccepts = '{expression}'")).unwrap())
}

#[test]
fn an_expression_has_the_words_that_a_plain_matcher_finds_in_the_fewest_states() {
    let (dice, words) = (&mut Rng::with_seed(1), words(6));
    for _ in 0..300 {
        let pattern = Pattern::draw(dice, 4);
        let (text, language) = (pattern.spelt(0), Regular::read(&pattern.spelt(0)).unwrap());
        words.iter().for_each(|it| assert_eq!(language.has(it), pattern.fits(it), "{text}: {it}"));
        // Beginnings need as many states as they have different sets of endings.
        let endings = |start: &String| {
            Vec::from_iter(words.iter().map(|end| language.has(&format!("{start}{end}"))))
        };
        if language.state_count() <= 6 {
            let classes = std::collections::BTreeSet::from_iter(words[..63].iter().map(endings));
            assert_eq!(language.state_count(), classes.len(), "{text}");
        }
    }
}

#[test]
fn a_reader_is_given_the_first_word_that_it_gets_wrong_and_the_game_agrees() {
    let (dice, words, mut longest) = (&mut Rng::with_seed(2), words(8), 0);
    for _ in 0..300 {
        let pattern = Pattern::draw(dice, 3);
        let exercise = exercise(&pattern.spelt(0));
        let solution = ExerciseFile::accepting(&pattern.spelt(0)).unwrap().solution.unwrap();
        assert!(mark(&exercise, &solution).effort().is_some(), "{solution}");
        // The solution with one line changed, or gone, is wrong only on later words.
        let mut lines = Vec::from_iter(solution.lines().map(str::to_owned));
        let states = lines.len() / 4;
        let (row, target) = (2 + 4 * dice.usize(..states) + dice.usize(..3), dice.usize(..states));
        lines[row] = match lines[row].split_once(":(").unwrap().0 {
            head if head.contains('P') || head.contains('V') => format!("{head}:(Q{target})"),
            head if head.contains("(R)") => lines[row].replace("(R)", "(L)"),
            _ => String::new(),
        };
        let accepts = |word: &str| {
            let step = |state: usize, letter| {
                let line = &lines[2 + 4 * state + usize::from(letter == 'b')];
                line.split_once(":(Q").unwrap().1.trim_end_matches(')').parse().unwrap()
            };
            lines[4 + 4 * word.chars().fold(0, step)].contains("(L)")
        };
        let first = words.iter().find(|word| accepts(word) != pattern.fits(word));
        let marking = mark(&exercise, &lines.join("\n"));
        let failure = marking.verdicts()[0].as_ref().err();
        let word = failure.and_then(|it| it.word());
        assert_eq!(word.filter(|it| it.len() <= 8), first.map(|it| &**it), "{lines:?}");
        let Some((failure, word)) = failure.zip(word) else { continue };
        let trace =
            Trace::of(failure, &exercise.tests[0], exercise.role, marking.answer()).unwrap();
        let (corridor, end) = (trace.corridor.unwrap(), trace.paths[0].last().copied());
        assert_eq!(String::from_iter(corridor.letters().map(|it| it.1)), word);
        assert_eq!(end == Some(corridor.exits()[0]), accepts(word), "{lines:?}");
        longest = longest.max(word.len());
    }
    assert!(longest >= 5, "{longest}");
}

#[test]
fn anything_but_reading_and_a_verdict_fails_with_its_line_and_the_first_word_that_meets_it() {
    let exercise = exercise("(a|b)*");
    let wall = "True ? Move(L) :(S)";
    for (first, second, word, outcome, line) in [
        ("Cell(F, V) ? Move / Turn :(S)", wall, "a", Outcome::Foul(Foul::Dice), Some(0)),
        ("Cell(F, V) ? Move ; Move :(S)", wall, "a", Outcome::Foul(Foul::Sequence), Some(0)),
        ("Cell(F, V) ? Move(B) :(S)", wall, "a", Outcome::Foul(Foul::NoStep), Some(0)),
        ("Cell(F, V) ? :(S)", wall, "a", Outcome::Foul(Foul::NoStep), Some(0)),
        ("Cell(F, P) ? Move :(S)", wall, "b", Outcome::Foul(Foul::NoStep), Some(1)),
        ("Cell(F, P, 2) ? Move :(S)", wall, "", Outcome::Foul(Foul::Peeks), Some(0)),
        ("Closest(P, d) ? Move(d) :(S)", wall, "", Outcome::Foul(Foul::Peeks), Some(0)),
        (
            "Cell(F, V) ? Move :(S)",
            "Cell(L, V) ? Move(L) :(S)",
            "",
            Outcome::Foul(Foul::Peeks),
            Some(1),
        ),
        (
            "Cell(F, V) ? Move :(S)",
            "True ? Turn(L) :(S)",
            "",
            Outcome::Foul(Foul::NoVerdict),
            Some(1),
        ),
        ("Cell(F, P) ? Move :(S)", "Cell(F, O) ? Move(L) :(S)", "b", Outcome::Stops, None),
        ("Cell(F, V) ? Move :()", wall, "a", Outcome::Ended, Some(0)),
    ] {
        let marking = mark(&exercise, &format!("A(S){{ * (S): {first} | {second} }}"));
        let Reason::Misreads(wrong) = &marking.verdicts()[0].as_ref().unwrap_err().reason else {
            panic!("{first}")
        };
        let last = wrong.decisions.last().unwrap().1.map(|it| it.index());
        assert_eq!((&*wrong.word, wrong.outcome, last), (word, outcome, line), "{first}");
    }
}

#[test]
fn always_rejecting_earns_nothing_and_a_word_too_long_to_play_is_still_given() {
    let marking = mark(&exercise("a{300}"), "A(S){ * (S): Cell(F, V) ? Move :(S) }");
    let failure = marking.verdicts()[0].as_ref().unwrap_err();
    assert_eq!((failure.word(), &failure.game), (Some(&*"a".repeat(300)), &None));
    assert_eq!(marking.score().share, 0.0);
}

#[test]
fn a_bad_expression_is_refused_with_its_place() {
    use ExpressionError::{Count, Empty, NothingToRepeat, Plus, TooLarge, Unknown, Unpaired};
    for (expression, error) in [
        (" ", Empty),
        ("a + b", Plus(3)),
        ("ε c", Unknown(3, 'c')),
        ("a(b", Unpaired(2)),
        ("ab)", Unpaired(3)),
        ("a|*", NothingToRepeat(3, '*')),
        ("a{1,2}", Count(2)),
        ("a{}", Count(2)),
        ("(a{30}){30}", TooLarge),
        ("a{99999999999999999999999}", TooLarge),
        ("(a|b)*a(a|b){20}", TooLarge),
        (&"(".repeat(100_000), TooLarge),
    ] {
        assert_eq!(Regular::read(expression), Err(error));
    }
    assert_eq!(Regular::read("(){500}{500}{500} ε"), Regular::read("a{0}"));
    let error = Exercise::read("title = 'T'\n[[test]]\n\naccepts = 'a+'").unwrap_err();
    assert!(matches!((error.line, *error.flaw), (4, Flaw::Expression(Plus(2)))));
    let error = Exercise::read("title = 'T'\n[[test]]\naccepts = 'a'\nworld = 'PB'").unwrap_err();
    assert!(matches!(*error.flaw, Flaw::Clash("accepts", "world")));
}

#[test]
fn drills_are_sound_grow_harder_and_never_change() {
    let drills = std::iter::successors(Some(Drill::FIRST), |it| Some(it.next())).take(36);
    let (mut sizes, mut expressions) = (Vec::new(), Vec::new());
    for drill in drills.chain(Drill::named("drill-9999999")) {
        let exercise = drill.exercise();
        assert_eq!(Audit::of(&exercise).unwrap().defects, []);
        assert_eq!(Drill::of(&Exercise::read(&exercise.handout()).unwrap()), Some(drill));
        sizes.push(exercise.solution.as_ref().unwrap().size().0);
        expressions.extend(exercise.file().tests[0].accepts.clone());
    }
    assert!(sizes.is_sorted() && sizes[0] == 2 && sizes[36] == 12, "{sizes:?}");
    let known = [0, 1, 2, 3, 10, 20, 35, 36].map(|it| &*expressions[it]);
    assert_eq!(known.join(" "), "a* b* (a|b)*a b*b a*bba a*bababa a?(baa)*aba?b abaabb*aaaab?");
    let others = ["drill-0", "drill-01", "drill-+1", "drill-12345678"];
    assert_eq!(others.map(Drill::named), [None; 4]);
}
