//! `popwizz exercise`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use popwizz_arcade::{Opening, Options, load};
use popwizz_course::{Answer, Audit, Exercise, Lesson, Marking, Reason, Test, Unusable, Verdict};
use popwizz_gal::Job;
use popwizz_pacman::prove::{Claim, Finding};
use popwizz_text::{Language, course as words, gal, harmless, league, proofs, t};

use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::value_parsers::whole_in;
use crate::{files, gal_files, output, screen};

#[derive(Args)]
pub struct Named {
    /// The exercise's file, or a lesson's name
    #[arg(value_name = "FILE")]
    pub exercise: PathBuf,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open an exercise in the studio
    Open(Named),
    /// Check that the solution passes and that the starter fails, or try an answer
    Check {
        #[command(flatten)]
        named: Named,
        /// A file to try in their place
        #[arg(value_name = "AUTOMATON")]
        answer: Option<PathBuf>,
    },
    /// Print the exercise without its solution and its hidden tests
    Handout(Named),
    /// Search for a bot that solves it with few states
    Search {
        #[command(flatten)]
        named: Named,
        /// The most states
        #[arg(long, value_name = "N", value_parser = whole_in(1..=64u8), default_value = "1")]
        max_states: u8,
        /// The number of games to play
        #[arg(long, value_name = "N", value_parser = whole_in(1000..=1_000_000_000u64), default_value = "100000")]
        games: u64,
        /// The seed of all chance
        #[arg(long, value_name = "N", default_value = "0")]
        seed: u64,
    },
}

impl Named {
    fn lesson(&self) -> Option<Lesson> {
        Lesson::named(self.exercise.to_str()?).filter(|_| !self.exercise.is_file())
    }

    pub fn path(&self) -> String {
        output::name(&self.exercise)
    }

    pub fn read(&self, language: Language) -> Outcome<Arc<Exercise>> {
        if let Some(lesson) = self.lesson() {
            return Ok(Arc::clone(lesson.exercise()));
        }
        let path = self.path();
        if self.exercise.extension().is_none() && !self.exercise.exists() {
            let names = Vec::from_iter(Lesson::all().map(|lesson| lesson.name)).join(", ");
            return Err(Failure::Refused(t!(
                language,
                "check-no-lesson",
                path = path,
                names = names
            )));
        }
        match load::exercise(&path, &files::read_text(&self.exercise)?) {
            Err(_) if gal_files::is_gal(&self.exercise) => {
                Err(Failure::Refused(t!(language, "check-not-an-exercise", path = path)))
            }
            exercise => Ok(Arc::new(exercise?)),
        }
    }
}

impl Command {
    pub fn run(self, language: Language) -> Outcome {
        match self {
            Self::Open(named) => {
                let opening = Opening::Exercise(named.read(language)?);
                screen::open_studio(Options { opening, ..Options::default() }, language)
            }
            Self::Handout(named) => Ok(output::bytes(named.read(language)?.handout().as_bytes())?),
            Self::Check { named, answer: None } => check(&named, language),
            Self::Check { named, answer: Some(path) } => {
                try_out(&named.read(language)?, &path, language)
            }
            Self::Search { named, max_states, games, seed } => {
                search(&named, max_states.into(), games, seed, language)
            }
        }
    }
}

fn marked(answer: Result<Answer, Unusable>, exercise: &Arc<Exercise>) -> Result<Marking, Unusable> {
    answer.map(|answer| Marking::new(Arc::clone(exercise), answer).finished())
}

/// Prints an answer's mark and each test. Tells whether it passes them all.
fn tell(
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

fn check(named: &Named, language: Language) -> Outcome {
    let exercise = &named.read(language)?;
    let missing = || Failure::Refused(t!(language, "check-no-solution", path = named.path()));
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
        return Err(Failure::Refused(format!(
            "{}: {}",
            named.path(),
            Vec::from_iter(defects).join(" ")
        )));
    }
    Ok(output::bytes(format!("{}\n", t!(language, "check-sound")).as_bytes())?)
}

fn try_out(exercise: &Arc<Exercise>, path: &Path, language: Language) -> Outcome {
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
    if is_solved { Ok(()) } else { Err(Failure::Reported) }
}

fn search(named: &Named, states: usize, games: u64, seed: u64, language: Language) -> Outcome {
    let exercise = &named.read(language)?;
    let search =
        popwizz_course::search(exercise, states, games, seed, 256 * rayon::current_num_threads());
    let mut search = search
        .ok_or_else(|| Failure::Refused(t!(language, "search-no-world", path = named.path())))?;
    let bar = QuietBar::new(games);
    let mut played = 0;
    while search.advance() {
        let games = search.progress().games;
        bar.add(games - std::mem::replace(&mut played, games));
    }
    drop(bar);
    let bred = search.result().expect("it is over");
    output::bytes(format!("{}\n", bred.text).as_bytes())?;
    let answer = Answer::read("bred", &bred.text, exercise.role, None);
    let count = answer.as_ref().map_or(0, |answer| answer.size().0);
    let (name, marking) = (t!(language, "search-best"), marked(answer, exercise));
    output::notice(&match tell(&name, marking.as_ref(), exercise, language)? {
        true => t!(language, "search-solved", count = count),
        false => t!(language, "search-unsolved", games = games.to_string()),
    });
    Ok(())
}
