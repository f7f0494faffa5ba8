//! `popwizz exercise`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use popwizz_arcade::{Opening, Options, load};
use popwizz_course::class::hundredths;
use popwizz_course::{Answer, Effort, Exercise, Lesson, Marking, Reason, Unusable};
use popwizz_pacman::prove::{Claim, Finding};
use popwizz_text::{Language, course as words, gal, harmless, proofs, t};

use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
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

/// Prints an answer's mark and each test. Gives what it took, if it passes them all.
fn tell(
    name: &str,
    answer: Result<Answer, Unusable>,
    exercise: &Arc<Exercise>,
    language: Language,
) -> io::Result<Option<Effort>> {
    let out = &mut output::stdout();
    let marking = answer.map(|answer| Marking::new(Arc::clone(exercise), answer).settled());
    let verdicts = marking.as_ref().map_or(&[][..], Marking::verdicts);
    let mark = hundredths(exercise.share(verdicts.iter().map(Result::is_ok)) * exercise.out_of);
    let mark = words::mark(mark, exercise, language);
    writeln!(out, "{}", t!(language, "check-heading", name = name, mark = mark))?;
    let mut lines = Vec::new();
    match &marking {
        Err(why) => lines.push(words::unusable(why, language)),
        Ok(marking) => {
            for (test, verdict) in exercise.tests.iter().zip(verdicts) {
                let name = words::test_name(test, language);
                lines.push(match verdict {
                    Ok(_) => format!("+ {name}"),
                    Err(failure) => {
                        let mut why = words::why(failure, marking.answer(), language);
                        if let Reason::Unproved(Claim::NeverFalls | Claim::NeverStuck, finding) =
                            &failure.reason
                            && let Finding::Refuted(refutation) = finding
                        {
                            why = format!("{why}\n{}", proofs::world(refutation, language));
                        }
                        format!("- {name}\n    {}", why.replace('\n', "\n    "))
                    }
                });
            }
        }
    }
    let effort = marking.ok().and_then(|marking| marking.effort());
    lines.extend(effort.iter().flat_map(|&it| words::effort(it, exercise.par, language)).flatten());
    for line in lines.iter().flat_map(|text| text.lines()) {
        writeln!(out, "{}", format!("  {}", harmless(line).collect::<String>()).trim_end())?;
    }
    out.flush().map(|()| effort)
}

fn check(named: &Named, language: Language) -> Outcome {
    let exercise = &named.read(language)?;
    let missing = || Failure::Refused(t!(language, "check-no-solution", path = named.path()));
    let solution = exercise.solution.clone().ok_or_else(missing)?;
    let solved = tell(&t!(language, "check-solution"), Ok(solution), exercise, language)?;
    let starter = exercise.answer("starter", &exercise.starter);
    let is_given_away =
        tell(&t!(language, "check-starter"), starter, exercise, language)?.is_some();
    let medals = solved.map(|effort| effort.medals(exercise.par)).unwrap_or_default();
    let missed =
        medals.into_iter().zip(["par_transitions", "par_ticks"]).filter(|it| it.0 == Some(false));
    let mut faults =
        Vec::from_iter(missed.map(|(_, key)| t!(language, "check-par-missed", key = key)));
    faults.extend(solved.is_none().then(|| t!(language, "check-solution-fails")));
    faults.extend(is_given_away.then(|| t!(language, "check-starter-passes")));
    if !faults.is_empty() {
        return Err(Failure::Refused(format!("{}: {}", named.path(), faults.join(" "))));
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
    let solved = tell(&name, answer, exercise, language)?;
    if count > 0 {
        output::notice(&t!(language, "exercise-hidden", count = count));
    }
    solved.map(drop).ok_or(Failure::Reported)
}

fn search(named: &Named, states: usize, games: u64, seed: u64, language: Language) -> Outcome {
    let exercise = &named.read(language)?;
    let search = exercise.search(states, games, seed, 256 * rayon::current_num_threads());
    let mut search = search
        .ok_or_else(|| Failure::Refused(t!(language, "search-no-world", path = named.path())))?;
    let bar = Progress::new(games);
    let bred = loop {
        let before = search.progress().games;
        match search.advance() {
            Some(bred) => break bred,
            None => bar.add(search.progress().games - before),
        }
    };
    drop(bar);
    output::bytes(format!("{}\n", bred.text).as_bytes())?;
    let answer = Answer::read("bred", &bred.text, exercise.role, None);
    let count = answer.as_ref().map_or(0, |answer| answer.size().0);
    output::notice(&match tell(&t!(language, "search-best"), answer, exercise, language)? {
        Some(_) => t!(language, "search-solved", count = count),
        None => t!(language, "search-unsolved", games = games.to_string()),
    });
    Ok(())
}
