//! `popwizz init`: the built-in files, written out to edit.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use popwizz_pacman::{Lesson, Rules, builtin};
use popwizz_text::{Language, pacman, t};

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
        let assets = builtin::AUTOMATA.iter().chain(&builtin::TEAMS).chain(&builtin::MAZES);
        let mut kit: Vec<_> =
            assets.map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
        // A user wants all the bots in one file, to compare them in a league.
        let specialists = kit.extract_if(.., |(name, _)| name == "specialists.gal");
        let specialists: String = specialists.map(|(_, text)| format!("\n{text}")).collect();
        kit.iter_mut()
            .filter(|(name, _)| name == "bots.gal")
            .for_each(|bots| bots.1 += &specialists);
        kit.push(("rules.toml".to_owned(), Rules::default().to_toml()));
        for lesson in Lesson::ALL {
            kit.push((format!("lessons/{}.txt", lesson.name), lesson.world.to_owned()));
            kit.push((format!("lessons/{}.gal", lesson.name), briefed(&lesson, language)));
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
        writeln!(out, "  popwizz league bots.gal --seeds 0..100")?;
        Ok(out.flush()?)
    }
}

/// A lesson's starting automaton, under its brief and the command that tries it.
fn briefed(lesson: &Lesson, language: Language) -> String {
    let Lesson { name, starter, .. } = lesson;
    let brief = pacman::lesson_brief(lesson, language);
    let sentences =
        brief.split_inclusive(". ").map(|sentence| format!("// {}\n", sentence.trim_end()));
    format!(
        "// {}\n{}// {}\n// popwizz sim --phase bonus --player idle --world {name}.txt --bot {name}.gal\n\n{starter}",
        pacman::lesson_title(lesson, language),
        sentences.collect::<String>(),
        t!(language, "lesson-target", target = lesson.target()),
    )
}
