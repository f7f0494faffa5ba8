//! `popwizz breed`: searches for an automaton.

use std::path::PathBuf;

use clap::builder::styling::{AnsiColor, Style};
use popwizz_breed::{Bred, Change, Edit, Refusal, Search, SearchOptions};
use popwizz_gal::Job;
use popwizz_league::{Figure, League};
use popwizz_text::{Language, breed as words, harmless, harmless_source, t};

use crate::contest_options::ContestOptions;
use crate::destination::{Kind, Overwrite};
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::progress::QuietBar;
use crate::value_parsers::whole_in;
use crate::{entries, interrupt, output, seed, threads};

/// The games that each thread plays between two looks at Ctrl-C.
const STRIDE: usize = 256;

#[derive(clap::Args)]
pub struct Breed {
    /// Start from this automaton: FILE, FILE:Name or a built-in name
    #[arg(long, value_name = "AUTOMATON")]
    from: Option<String>,
    /// The number of games to play
    #[arg(long, value_name = "N", value_parser = whole_in(1000..=1_000_000_000u64), default_value = "100000")]
    games: u64,
    /// The most states (default: 8, or more if --from has more)
    #[arg(long, value_name = "N", value_parser = whole_in(1..=64u8))]
    max_states: Option<u8>,
    /// The most transitions (default: 48, or more if --from has more)
    #[arg(long, value_name = "N", value_parser = whole_in(1..=200u8))]
    max_transitions: Option<u8>,
    /// The seed of all chance (default: a new one)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = threads::count())]
    threads: Option<u16>,
    /// Also write the automaton in this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    game: ContestOptions,
}

impl Breed {
    pub fn run(&self, language: Language) -> Outcome {
        let mut reader = Reader::new(language);
        let (league, absent) = self.game.league(&mut reader, None, language)?;
        entries::warn_of(&absent, language);
        let (role, figure) = (league.contest().role(), league.measure());
        let from = self.from.as_ref().map(|from| reader.automaton(from, role)).transpose()?;
        let out = self.overwrite.claim_if(self.out.as_deref(), Kind::Bred)?;
        reader.print_notices();
        let options = SearchOptions {
            from,
            is_in_place: false,
            games: self.games,
            seed: self.seed.unwrap_or_else(seed::fresh),
            states: self.max_states.map(usize::from),
            transitions: self.max_transitions.map(usize::from),
        };
        let command = self.command(options.seed);
        let bred =
            threads::pool(self.threads, language)?.install(|| search(league, options, language));
        let name = self.from.as_deref().unwrap_or_default();
        let bred =
            bred.map_err(|refusal| Failure::Refused(words::refusal(refusal, name, language)))?;
        let file = harmless_source(&bred.file(&words::comment(&bred, figure, &command)));
        // One output that fails does not cost the other.
        let saved = out.map_or(Ok(()), |out| out.write(file.as_bytes()));
        let printed = output::bytes(&Kind::Bred.sealed(file.as_bytes()));
        report(&bred, figure, language);
        saved.map_err(Failure::from).and(printed.map_err(Failure::from))?;
        if bred.was_stopped {
            interrupt::exit();
        }
        Ok(())
    }

    /// The command that makes the same file, without the options that do not change it.
    fn command(&self, seed: u64) -> String {
        let own = [
            ("from", self.from.as_ref().map(output::name)),
            ("games", Some(self.games.to_string())),
            ("max-states", self.max_states.map(|most| most.to_string())),
            ("max-transitions", self.max_transitions.map(|most| most.to_string())),
            ("seed", Some(seed.to_string())),
        ];
        let own = own.into_iter().filter_map(|(flag, value)| Some((flag, value?)));
        let flags = self.game.flags().into_iter().chain(own);
        flags.fold(popwizz_breed::SIGNATURE.to_owned(), |command, (flag, value)| {
            let joint = if value.starts_with('-') { '=' } else { ' ' };
            format!("{command} --{flag}{joint}{}", shlex::try_quote(&value).expect("it has no NUL"))
        })
    }
}

fn search(league: League, options: SearchOptions, language: Language) -> Result<Bred, Refusal> {
    let bar = QuietBar::new(options.games);
    let aim = words::aim(&league, language);
    let mut search = Search::new(league, options, STRIDE * rayon::current_num_threads())?;
    output::notice(&aim);
    interrupt::listen();
    loop {
        let before = search.progress().games;
        if interrupt::is_stopping() {
            search.stop();
        }
        search.advance();
        if let Some(bred) = search.result() {
            interrupt::stop_listening();
            return Ok(bred.clone());
        }
        bar.add(search.progress().games - before);
        bar.say(words::progress(search.progress(), language));
    }
}

fn report(bred: &Bred, figure: Figure, language: Language) {
    if bred.was_stopped {
        output::notice(&t!(language, "breed-interrupted", games = bred.games.to_string()));
    }
    if let Some(change) = &bred.change {
        print_diff(change);
    }
    output::notice(&words::measure(bred, figure, language));
    if let Some(change) = &bred.change {
        output::notice(&words::gain(change, language));
    }
    if figure == Figure::Score && bred.measure.margin == Some(0.0) {
        output::notice(&t!(language, "breed-same"));
    }
}

fn print_diff(change: &Change) {
    if change.diff.iter().all(|(edit, _)| *edit == Edit::Kept) {
        return;
    }
    output::notice("");
    for (edit, line) in &change.diff {
        let colour = match edit {
            Edit::Kept => None,
            Edit::Removed => Some(AnsiColor::Red.into()),
            Edit::Added => Some(AnsiColor::Green.into()),
        };
        let (style, line) = (Style::new().fg_color(colour), harmless(line).collect::<String>());
        output::notice(&format!("{style}{} {line}{style:#}", edit.sign()));
    }
}
