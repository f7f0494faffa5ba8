//! Playing in the terminal, and what that game needs of the world outside it.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use popwizz_arcade::Scores;
use popwizz_pacman::Recording;
use popwizz_terminal::{Edit, Host, Options};
use popwizz_text::{Language, decode, kept, pacman, t};

use super::watcher::{self, Watcher};
use super::{Request, Start, shelves};
use crate::failure::{self, Failure, Outcome};
use crate::{output, seed};

/// Whether somebody is at a terminal that can show a game.
pub fn is_there() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Plays until the user leaves, then says how the last game went.
pub fn play(request: &Request, language: Language) -> Outcome {
    let mut watcher = Watcher::default();
    for (_, script) in request.setup.scripts().filter(|_| request.watch) {
        if !script.source().is_builtin() {
            watcher.add(&script.source().name);
        }
    }
    let options = Options {
        starts_game: matches!(request.start, Start::Game),
        setup: request.setup.clone(),
        seed: request.seed,
        watch: request.watch,
        language,
        colour: !super::is_set("NO_COLOR"),
        warnings: request.warnings.clone(),
    };
    let mut host = Files { language, watcher, last_look: Instant::now() };
    let (farewell, shown) = popwizz_terminal::run(options, &mut host);
    farewell.failures.iter().for_each(|failure| output::error(failure, language));
    let recorded = farewell.last_game.map_or(Ok(()), |(game, recording)| {
        // The terminal may be gone, and the recording is still wanted.
        let report = pacman::report(&game.report(), false, language);
        let _ = writeln!(anstream::stdout(), "{}", report.trim_end());
        request.record(&recording, language)
    });
    if let (Some(signal), Ok(())) = (farewell.signal, &recorded) {
        signal.obey();
    }
    recorded.and(shown.map_err(|error| {
        Failure::Refused(t!(language, "terminal-failed", cause = failure::cause(&error, language)))
    }))
}

struct Files {
    language: Language,
    watcher: Watcher,
    last_look: Instant,
}

impl Files {
    fn worded<T>(&self, outcome: Outcome<T>) -> Result<T, String> {
        outcome.map_err(|failure| failure.into_message(self.language))
    }

    fn parse_scores(&self, bytes: Option<Vec<u8>>) -> Result<Scores, String> {
        kept::read(bytes, &shelves::location(kept::SCORES, self.language), self.language)
    }
}

impl Host for Files {
    fn fresh_seed(&mut self) -> u64 {
        seed::fresh()
    }

    fn scores(&mut self) -> Result<Scores, String> {
        self.parse_scores(self.worded(shelves::read(kept::SCORES, self.language))?)
    }

    fn update_scores(&mut self, change: &mut dyn FnMut(&mut Scores)) -> Result<(), String> {
        let rewrite = |bytes| {
            let mut scores = self.parse_scores(bytes)?;
            change(&mut scores);
            Ok(kept::write(&scores))
        };
        self.worded(shelves::update(kept::SCORES, rewrite, self.language))
    }

    fn keep(&mut self, recording: &Recording) -> Result<(), String> {
        self.worded(shelves::update(kept::LAST_GAME, |_| Ok(recording.to_bytes()), self.language))
    }

    fn edits(&mut self) -> Vec<Edit> {
        if self.last_look.elapsed() < watcher::INTERVAL {
            return Vec::new();
        }
        self.last_look = Instant::now();
        let changed = self.watcher.look().into_iter();
        let read = |path: String| {
            let bytes = self.worded(shelves::read_file(path.as_ref(), self.language));
            Edit { path, text: bytes.map(|bytes| decode(&bytes).text) }
        };
        changed.map(read).collect()
    }
}
