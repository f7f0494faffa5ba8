//! `popwizz init`: the built-in files, written out to edit.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use popwizz_course::{Lesson, answer_tag};
use popwizz_pacman::{Rules, builtin};
use popwizz_text::{Language, course, t};

use crate::failure::Outcome;
use crate::{files, output};

#[derive(Args)]
pub struct Init {
    /// The folder; files that are already there are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Init {
    pub fn run(&self, language: Language) -> Outcome {
        let assets = builtin::AUTOMATA
            .iter()
            .chain(&builtin::TEAMS)
            .chain(&builtin::MAZES)
            .chain([&builtin::GENES]);
        let mut kit: Vec<_> =
            assets.map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
        // A user wants all the bots in one file, to compare them in a league.
        let specialists = kit.extract_if(.., |(name, _)| name == "specialists.gal");
        let specialists: String = specialists.map(|(_, text)| format!("\n{text}")).collect();
        kit.iter_mut()
            .filter(|(name, _)| name == "bots.gal")
            .for_each(|bots| bots.1 += &specialists);
        kit.push(("rules.toml".to_owned(), Rules::default().to_toml()));
        for lesson in Lesson::all() {
            let (exercise, path) = (lesson.exercise(), format!("lessons/{}", lesson.name));
            kit.push((format!("{path}.toml"), exercise.handout()));
            kit.push((format!("{path}.gal"), briefed(lesson, language)));
            kit.extend(
                exercise.tests[0].world().map(|it| (format!("{path}.txt"), it.text.clone())),
            );
        }
        let mut count = 0;
        for (name, text) in kit {
            let path = self.folder.join(name);
            if path.symlink_metadata().is_ok() {
                output::notice(&t!(language, "init-kept", path = output::name(&path)));
            } else {
                files::replace(&path, text.as_bytes())?;
                count += 1;
            }
        }
        let (mut out, path) = (output::stdout(), output::name(&self.folder));
        writeln!(out, "{}", t!(language, "init-done", count = count, path = path))?;
        writeln!(out, "  popwizz play --watch --ghosts ghosts.gal --bots bots.gal")?;
        writeln!(out, "  popwizz play --mode epidemic --genes genes.gal")?;
        writeln!(out, "  popwizz league bots.gal --seeds 0..100")?;
        Ok(out.flush()?)
    }
}

/// A lesson's starting automaton, under its brief, the command that tries it, and its tag.
fn briefed(lesson: Lesson, language: Language) -> String {
    let (name, exercise) = (lesson.name, lesson.exercise());
    let brief = course::words(&exercise.brief, language);
    let sentences = brief.lines().flat_map(|line| line.split_inclusive(". ")).map(str::to_owned);
    let mut lines =
        Vec::from_iter([course::lesson_title(lesson, language)].into_iter().chain(sentences));
    lines.extend(course::forbidden(exercise, language));
    lines.push(format!("popwizz exercise check {name}.toml {name}.gal"));
    let comment: String = lines.iter().map(|line| format!("// {}\n", line.trim_end())).collect();
    format!("{comment}{}\n\n{}", answer_tag(exercise.id()), exercise.starter)
}
