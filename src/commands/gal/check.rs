//! `popwizz gal check`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use popwizz_arcade::{Cause, Fault, decode, load};
use popwizz_gal::{Diagnostic, Lines, Outline, Severity, check_for, outline};
use popwizz_pacman::Genome;
use popwizz_text::{Language, gal, t};
use serde::Serialize;

use super::{Parser, RoleName, for_each_file, read};
use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Args)]
pub struct Check {
    /// The .gal files, or folders of them; `-` reads standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also report what has no effect for this kind of actor
    #[arg(long, value_enum)]
    role: Option<RoleName>,
    #[command(flatten)]
    parser: Parser,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, language: Language) -> Outcome {
        for_each_file(&self.files, language, |path| {
            match path.map_err(Failure::from).and_then(|path| self.file(&path, language)) {
                Err(Failure::File(fault)) if self.json => {
                    let message = popwizz_text::fault(&fault, Language::English, false);
                    let diagnostics = vec![Finding::unread(&fault, message.clone())];
                    print_json(&Report { file: &fault.path, automata: Vec::new(), diagnostics })?;
                    Err(Failure::Refused(message))
                }
                outcome => outcome,
            }
        })
    }

    fn file(&self, path: &Path, language: Language) -> Outcome {
        let file = path.display().to_string();
        let source = decode(&read(path)?).text;
        let role = self.role.map(RoleName::role);
        let diagnostics =
            check_for(&source, role.as_ref().map(|role| role as _), self.parser.dialect());
        let errors = diagnostics.iter().filter(|found| found.severity() == Severity::Error).count();
        if errors > 0 && !load::is_text(&source) {
            return Err(Cause::NotText.at(file).into());
        }
        if errors == 0 && Genome::could_be(&source) {
            load::genes(&file, &source)?;
        }
        let automata = outline(&source);
        if self.json {
            let lines = Lines::new(&source);
            print_json(&Report {
                file: &file,
                automata: automata.iter().map(|found| Summary::new(found, &source)).collect(),
                diagnostics: diagnostics.iter().map(|found| Finding::new(found, &lines)).collect(),
            })?;
        } else {
            if !diagnostics.is_empty() {
                let mut out = output::stdout();
                writeln!(out, "{}\n", gal::render(&diagnostics, &file, &source, language, true))?;
                out.flush()?;
            }
            output::notice(&t!(
                language,
                "gal-check-summary",
                path = output::name(path),
                automata = automata.len(),
                errors = errors,
                warnings = diagnostics.len() - errors
            ));
        }
        if let (Some(RoleName::Team), 0) = (self.role, errors) {
            let team = load::source(&file, &source).ok().and_then(|source| source.script(0));
            let misfit = team.as_ref().and_then(load::misfit);
            misfit
                .iter()
                .for_each(|notice| output::notice(&popwizz_text::notice(notice, language, true)));
        }
        if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn print_json(report: &Report) -> Outcome {
    let mut out = output::stdout();
    output::json_line(&mut out, report)?;
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    automata: Vec<Summary<'a>>,
    diagnostics: Vec<Finding>,
}

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    initial: &'a str,
    states: usize,
    transitions: usize,
}

impl<'a> Summary<'a> {
    fn new(automaton: &Outline, source: &'a str) -> Self {
        Self {
            name: automaton.name.text(source),
            initial: automaton.initial.map_or("", |name| name.text(source)),
            states: automaton.blocks.len(),
            transitions: automaton.blocks.iter().map(|block| block.transitions).sum(),
        }
    }
}

#[derive(Serialize)]
struct Finding {
    severity: &'static str,
    code: &'static str,
    line: usize,
    column: usize,
    message: String,
    hint: String,
}

impl Finding {
    fn new(found: &Diagnostic, lines: &Lines) -> Self {
        let (line, column) = lines.position(found.span.start);
        Self {
            severity: if found.severity() == Severity::Error { "error" } else { "warning" },
            code: found.code(),
            line,
            column,
            message: gal::message(found, Language::English),
            hint: gal::hint(found, Language::English),
        }
    }

    /// A file that was not read still gets its line, so that a grader misses none.
    fn unread(fault: &Fault, message: String) -> Self {
        let (code, line) = match &*fault.cause {
            Cause::TooLarge(_) => ("limit", 1),
            Cause::Genes(error) => ("gene", error.line),
            _ => ("unreadable", 1),
        };
        Self { severity: "error", code, line, column: 1, message, hint: String::new() }
    }
}
