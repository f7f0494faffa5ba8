//! `popwizz exercise check`: an author's solution and starter, or a student's answer.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use popwizz_course::{
    Answer, Audit, Exercise, Lesson, Marking, Reason, Test, Unusable, Verdict, hundredths,
};
use popwizz_gal::Job;
use popwizz_pacman::prove::{Claim, Finding};
use popwizz_text::{Language, course as words, gal, harmless, league, printable, proofs, t};
use serde_json::{Value, json};

use super::named::{Named, Subject};
use crate::failure::{Failure, Outcome};
use crate::{files, output};

pub fn marked(
    answer: Result<Answer, Unusable>,
    exercise: &Arc<Exercise>,
) -> Result<Marking, Unusable> {
    answer.map(|answer| Marking::new(Arc::clone(exercise), answer).finished())
}

/// Prints an answer's mark and each test. Tells whether it passes them all.
pub fn tell(
    name: &str,
    marking: Result<&Marking, &Unusable>,
    exercise: &Exercise,
    language: Language,
) -> io::Result<bool> {
    let out = &mut output::stdout();
    let score = marking.map(Marking::score).unwrap_or_default();
    let mark = words::mark(score.share * exercise.out_of, exercise, language);
    match exercise.tests.is_empty() && marking.is_ok() {
        true => writeln!(out, "{}", t!(language, "check-all-hidden", name = name))?,
        false => writeln!(out, "{}", t!(language, "check-heading", name = name, mark = mark))?,
    }
    let mut lines = match marking {
        Err(why) => vec![words::unusable(why, language)],
        Ok(marking) => {
            let tests = exercise.tests.iter().zip(marking.verdicts());
            tests
                .map(|(test, verdict)| verdict_lines(test, verdict, marking.answer(), language))
                .collect()
        }
    };
    lines.extend(score.void.map(|void| words::void(void, language)));
    let effort = marking.ok().and_then(Marking::effort);
    lines.extend(effort.iter().flat_map(|&it| words::effort(it, exercise.par, language)).flatten());
    for line in lines.iter().flat_map(|text| text.lines()) {
        writeln!(out, "{}", format!("  {}", harmless(line).collect::<String>()).trim_end())?;
    }
    out.flush().map(|()| effort.is_some())
}

fn verdict_lines(test: &Test, verdict: &Verdict, answer: &Answer, language: Language) -> String {
    let name = words::test_name(test, language);
    let Err(failure) = verdict else { return format!("+ {name}") };
    let mut why = words::why(failure, answer, language);
    if let Reason::Unproved(Claim::NeverFalls | Claim::NeverStuck, finding) = &failure.reason
        && let Finding::Refuted(refutation) = finding
    {
        why = format!("{why}\n{}", proofs::world(refutation, language));
    }
    format!("- {name}\n    {}", why.replace('\n', "\n    "))
}

pub fn audit(named: &Named, language: Language) -> Outcome {
    let subject = named.subject(language)?;
    let Subject::Course(course) = &subject else {
        return named.exercises(&subject).try_for_each(|(path, it)| audit_one(&path, it, language));
    };
    // One unsound exercise must not hide the next.
    let mut refusals = Vec::new();
    for ((path, exercise), entry) in named.exercises(&subject).zip(&course.entries) {
        if !entry.is_built_in {
            writeln!(output::stdout(), "{}", printable(&entry.name))?;
            if exercise.file().id.is_none() && Lesson::of(exercise).is_none() {
                output::notice(&t!(language, "check-no-id", path = &path, id = exercise.id()));
            }
            match audit_one(&path, exercise, language) {
                Err(Failure::Refused(why)) => refusals.push(why),
                other => other?,
            }
        }
    }
    if !refusals.is_empty() {
        return Err(Failure::Refused(refusals.join("\n")));
    }
    let sound = t!(language, "check-sound-course", count = course.entries.len());
    Ok(writeln!(output::stdout(), "{sound}")?)
}

fn audit_one(path: &str, exercise: &Arc<Exercise>, language: Language) -> Outcome {
    let missing = || Failure::Refused(t!(language, "check-no-solution", path = path));
    let audit = Audit::of(exercise).ok_or_else(missing)?;
    tell(&t!(language, "check-solution"), Ok(&audit.solution), exercise, language)?;
    tell(&t!(language, "check-starter"), audit.starter.as_ref(), exercise, language)?;
    for &(test, least, own) in &audit.close_calls {
        let name = words::test_name(&exercise.tests[test], language);
        let (least, own) = (words::number(least, language), league::estimate(own, language));
        output::notice(&t!(language, "check-close-call", name = name, least = least, own = own));
    }
    if !audit.defects.is_empty() {
        let defects = audit.defects.iter().map(|&it| words::defect(it, exercise, language));
        return Err(Failure::Refused(format!("{path}: {}", Vec::from_iter(defects).join(" "))));
    }
    Ok(output::bytes(format!("{}\n", t!(language, "check-sound")).as_bytes())?)
}

/// `hints` is how many written hints to show, if a test fails.
pub fn try_out(exercise: &Arc<Exercise>, path: &Path, hints: usize, language: Language) -> Outcome {
    let (name, count) = (output::name(path), exercise.hidden_tests);
    let text = files::read_text(path)?;
    let answer = exercise.answer(&name, &text);
    // A warning, such as a misspelt state, is often why a test fails.
    let reports = if answer.is_ok() { exercise.role.role().check(&text) } else { Vec::new() };
    if !reports.is_empty() {
        writeln!(output::stdout(), "{}\n", gal::render(&reports, &name, &text, language, true))?;
    }
    let is_solved = tell(&name, marked(answer, exercise).as_ref(), exercise, language)?;
    if count > 0 {
        output::notice(&t!(language, "exercise-hidden", count = count));
    }
    if is_solved {
        return Ok(());
    }
    let (count, out) = (exercise.hints.len(), &mut output::stdout());
    for (number, hint) in (1..).zip(&exercise.hints).take(hints) {
        let hint = words::words(hint, language);
        writeln!(
            out,
            "{}",
            t!(language, "advice-written", number = number, count = count, hint = hint)
        )?;
    }
    out.flush()?;
    if hints < count {
        output::notice(&t!(language, "advice-offer-written", count = count, next = hints + 1));
    }
    output::notice(&t!(language, "advice-offer"));
    Err(Failure::Reported)
}

/// Each test's name and verdict, in English.
pub fn tests_json(exercise: &Exercise, answer: Option<&Answer>, verdicts: &[Verdict]) -> Value {
    let tests = exercise.tests.iter().enumerate().map(|(index, test)| {
        let failure = verdicts.get(index).and_then(|verdict| verdict.as_ref().err());
        let mut row = json!({
            "name": words::test_name(test, Language::English),
            "passed": verdicts.get(index).is_some_and(Result::is_ok),
            "reason": failure.zip(answer).map(|it| words::why(it.0, it.1, Language::English)),
        });
        if test.is_of_a_language() {
            row["word"] = failure.and_then(|failure| failure.word()).into();
        }
        row
    });
    tests.collect()
}

pub fn print_json(exercise: &Arc<Exercise>, path: &Path) -> Outcome {
    let marking = marked(exercise.answer(&output::name(path), &files::read_text(path)?), exercise);
    let (done, out) = (marking.as_ref().ok(), &mut output::stdout());
    let share = done.map_or(0.0, |it| it.score().share);
    let row = json!({
        "mark": (!exercise.tests.is_empty()).then(|| hundredths(share * exercise.out_of)),
        "out_of": exercise.out_of,
        "tests": tests_json(exercise, done.map(Marking::answer), done.map_or(&[], Marking::verdicts)),
        "error": marking.as_ref().err().map(|why| words::unusable(why, Language::English)),
    });
    output::json_line(out, &row).and_then(|()| out.flush())?;
    done.and_then(Marking::effort).map(drop).ok_or(Failure::Reported)
}
