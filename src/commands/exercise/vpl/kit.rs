//! `popwizz exercise vpl`: the files that a teacher uploads.

use std::env;
use std::path::PathBuf;

use popwizz_course::{Exercise, ExerciseFile};
use popwizz_text::course::vpl::comments;
use popwizz_text::{Language, t};

use crate::commands::exercise::named::Named;
use crate::destination::{Kind, Overwrite, write_together};
use crate::failure::{Failure, Outcome};
use crate::{files, output};

const SHOW: &str = include_str!("show.sh");
const EVALUATE: &str = include_str!("evaluate.sh");
/// What `evaluate.sh` runs.
const PROGRAM: &str = "popwizz";
const PROGRAM_MEBIBYTES: u64 = 256;
/// What `packaging/static` builds for a release.
const PACKAGE: &str = concat!("popwizz-", env!("CARGO_PKG_VERSION"), "-x86_64-linux-static.tar.gz");
/// Any other build needs libraries that VPL's server may lack.
const IS_STATIC: bool = cfg!(all(target_os = "linux", target_feature = "crt-static"));

#[derive(clap::Args)]
pub struct Kit {
    #[command(flatten)]
    named: Named,
    /// The folder to write them in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// One word for a shell, in which no sign has a meaning.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// This program's bytes, if it can run on VPL's server.
fn static_program() -> Outcome<Option<Vec<u8>>> {
    let path = env::current_exe().ok().filter(|_| IS_STATIC);
    Ok(path.map(|path| files::read(&path, PROGRAM_MEBIBYTES)).transpose()?)
}

impl Kit {
    pub fn write(&self, language: Language) -> Outcome {
        let exercise = self.named.read(language)?;
        if exercise.hidden_tests > 0 {
            return Err(Failure::Refused(t!(language, "grade-handout", path = self.named.path())));
        }
        // VPL's own would run a student's script.
        let idle = format!("{SHOW}\nshow {}\n", quoted(&t!(language, "vpl-only-evaluates")));
        let mut kit = vec![
            ("vpl_evaluate.sh", Kind::Script, self.evaluation(&exercise, language).into_bytes()),
            ("vpl_run.sh", Kind::Script, idle.clone().into_bytes()),
            ("vpl_debug.sh", Kind::Script, idle.into_bytes()),
        ];
        let program = static_program()?;
        let about_the_program = match &program {
            Some(bytes) => t!(
                language,
                "vpl-program-copied",
                processor = env::consts::ARCH,
                megabytes = bytes.len().div_ceil(1_000_000)
            ),
            None => t!(language, "vpl-program-needed", package = PACKAGE),
        };
        let is_there = |own| same_file::is_same_file(own, self.out.join(PROGRAM)).unwrap_or(false);
        let program = program.filter(|_| !env::current_exe().is_ok_and(is_there));
        kit.extend(program.map(|bytes| (PROGRAM, Kind::Program, bytes)));

        let names = Vec::from_iter(kit.iter().map(|it| it.0)).join(", ");
        let claims = kit.iter().map(|it| self.overwrite.claim(&self.out.join(it.0), it.1));
        let claims = claims.collect::<Result<Vec<_>, _>>()?;
        write_together(
            &self.out,
            &Vec::from_iter(claims.iter().zip(kit.into_iter().map(|it| it.2))),
        )?;
        output::notice(&t!(
            language,
            "grade-written",
            path = output::name(&self.out),
            names = names
        ));
        output::notice(&t!(language, "vpl-upload"));
        output::notice(&about_the_program);
        Ok(())
    }

    /// The exercise is inside the script, so that no student's file can be taken for it. Marking
    /// needs no solution, so that stays with the teacher.
    fn evaluation(&self, exercise: &Exercise, language: Language) -> String {
        let stem = self.named.exercise.file_stem().unwrap_or_default().to_string_lossy();
        let arguments = [
            language.code().to_owned(),
            format!("{stem}.toml"),
            ExerciseFile { solution: None, ..exercise.file().clone() }.to_toml(),
            comments(&t!(language, "vpl-reserved-name")),
            comments(&t!(language, "vpl-no-grader")),
        ];
        let arguments = arguments.map(|text| quoted(&text)).join(" \\\n  ");
        let function = EVALUATE.trim_start_matches("#!/bin/bash\n");
        format!("{SHOW}\n{function}\nshow \"$(evaluate {arguments})\"\n")
    }
}
