//! `popwizz gal`: the tools for automata.

mod check;
mod equiv;
mod fmt;
mod minimize;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use popwizz_arcade::Fault;
use popwizz_gal::{Dialect, MAX_SOURCE_BYTES, graph};
use popwizz_pacman::Role;
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::{files, gal_files, output};

#[derive(Subcommand)]
pub enum Gal {
    /// Report errors and likely mistakes; only errors make it fail
    Check(check::Check),
    /// Line files up in place, changing nothing but white space
    Fmt(fmt::Fmt),
    /// Draw an automaton
    Graph(Graph),
    /// Tell whether two automata always do the same and, if not, what tells them apart
    Equiv(equiv::Equiv),
    /// Print a file or an automaton again, with the fewest states
    Minimize(minimize::Minimize),
    /// Run the language server, for an editor, on standard input and output
    Lsp(Lsp),
}

impl Gal {
    pub fn run(self, language: Language) -> Outcome {
        match self {
            Self::Check(check) => check.run(language),
            Self::Fmt(fmt) => fmt.run(language),
            Self::Graph(graph) => graph.run(language),
            Self::Equiv(equiv) => equiv.run(language),
            Self::Minimize(minimize) => minimize.run(language),
            Self::Lsp(lsp) => lsp.run(language),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum RoleName {
    Ghost,
    Player,
    Bot,
    Spell,
    Team,
}

impl RoleName {
    fn role(self) -> Role {
        match self {
            Self::Ghost => Role::Ghost,
            Self::Player => Role::Player,
            Self::Bot => Role::Bot,
            Self::Spell => Role::Spell,
            Self::Team => Role::Team,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Year {
    #[value(name = "2024")]
    Of2024,
    #[value(name = "2026")]
    Of2026,
}

#[derive(Args)]
struct Parser {
    /// Also report all that the course's parser of that year refuses or reads otherwise
    #[arg(long, value_enum, value_name = "YEAR")]
    dialect: Option<Year>,
}

impl Parser {
    fn dialect(&self) -> Option<Dialect> {
        self.dialect.map(|year| match year {
            Year::Of2024 => Dialect::Of2024,
            Year::Of2026 => Dialect::Of2026,
        })
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let mebibytes = MAX_SOURCE_BYTES as u64 >> 20;
    if is_standard_input(path) {
        files::read_from(io::stdin().lock(), path, mebibytes)
    } else {
        files::read(path, mebibytes)
    }
}

/// Does a job for every file, those of folders included, and fails at the end if any was refused.
fn for_each_file(
    paths: &[PathBuf],
    language: Language,
    mut job: impl FnMut(Result<PathBuf, Fault>) -> Outcome,
) -> Outcome {
    let files = paths.iter().flat_map(|path| match path.is_dir() && !is_standard_input(path) {
        true => gal_files::within(path, language),
        false => vec![Ok(path.clone())],
    });
    let mut outcome = Ok(());
    for file in files {
        match job(file) {
            Ok(()) => continue,
            Err(Failure::Refused(message)) => output::error(&message, language),
            Err(Failure::File(fault)) => output::fault(&fault, language),
            Err(Failure::Reported) => {}
            Err(failure) => return Err(failure),
        }
        outcome = Err(Failure::Reported);
    }
    outcome
}

#[derive(Args)]
pub struct Graph {
    /// FILE (its first automaton), FILE:Name, or the name of a built-in one
    automaton: String,
    /// The picture's format
    #[arg(long, value_enum, default_value_t = Format::Dot)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Dot,
    Svg,
    Mermaid,
}

impl Graph {
    fn run(self, language: Language) -> Outcome {
        // The role only chooses warnings, which are not printed here.
        let script = Reader::new(language).automaton(&self.automaton, Role::Bot)?;
        let (automaton, source) = (script.automaton(), &script.source().text);
        let picture = match self.format {
            Format::Dot => graph::dot(automaton, source),
            Format::Svg => graph::layout(automaton, source).svg(),
            Format::Mermaid => graph::mermaid(automaton, source),
        };
        Ok(output::bytes(picture.as_bytes())?)
    }
}

#[derive(Args)]
pub struct Lsp {
    /// Also report what has no effect for this kind of actor, and check a bot's claims
    #[arg(long, value_enum)]
    role: Option<RoleName>,
    #[command(flatten)]
    parser: Parser,
    /// Has no effect: some editors add it
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Lsp {
    fn run(self, language: Language) -> Outcome {
        let (input, mut out) = (io::BufReader::new(io::stdin()), io::stdout().lock());
        let (role, dialect) = (self.role.map(RoleName::role), self.parser.dialect());
        match popwizz_gal_lsp::serve(input, &mut out, role, dialect, language) {
            Ok(true) => Ok(()),
            // The protocol asks for status 1 when the editor leaves without a shutdown.
            Ok(false) => Err(Failure::Reported),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(error.into()),
            Err(error) => {
                Err(Failure::Refused(t!(language, "gal-lsp-broken", cause = error.to_string())))
            }
        }
    }
}
