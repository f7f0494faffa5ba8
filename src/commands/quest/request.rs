//! The quest's commands, from the command line or from a line of input.

use popwizz_text::quest::{closest, direction_named};
use popwizz_text::{Language, printable, t};

/// Each command that a line may hold, and how it is written.
pub const USAGES: [(&str, &str); 9] = [
    ("config", "config [NAME]"),
    ("start", "start [--seed N]"),
    ("status", "status"),
    ("buy", "buy [UNIT [COUNT]]"),
    ("move", "move north|south|east|west"),
    ("fight", "fight"),
    ("flee", "flee"),
    ("help", "help"),
    ("quit", "quit"),
];

#[derive(clap::Subcommand)]
pub enum Request {
    /// Set your name
    Config {
        /// The name (default: you are asked)
        name: Vec<String>,
    },
    /// Begin a new game, keeping your name and your best score
    Start {
        /// The seed of the dice, to play the same game again
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// See where you stand and what you can do
    Status,
    /// Hire units; alone, see the shop
    Buy {
        /// warrior, hunter or wizard
        unit: Option<String>,
        /// How many (default: 1)
        #[arg(allow_negative_numbers = true)]
        count: Option<String>,
    },
    /// Go one step
    Move {
        /// north, south, east or west, or its initial
        direction: String,
    },
    /// Fight the enemy
    Fight,
    /// Run from the enemy
    Flee,
    #[command(skip)]
    Commands,
    #[command(skip)]
    Quit,
    /// A blank line or a comment.
    #[command(skip)]
    Nothing,
}

/// The command on a line, or why there is none.
pub fn parse(line: &str, language: Language) -> Result<Request, String> {
    let words: Vec<_> = line.split_whitespace().collect();
    let Some((&first, rest)) = words.split_first().filter(|(first, _)| !first.starts_with('#'))
    else {
        return Ok(Request::Nothing);
    };
    let command = first.to_lowercase();
    let owned = |index: usize| rest.get(index).map(|&word| word.to_owned());
    let seeded = |digits: &str| digits.parse().ok().map(|seed| Request::Start { seed: Some(seed) });
    let request = match (command.as_str(), rest) {
        ("config", _) => Some(Request::Config { name: name_in(rest) }),
        ("start", []) => Some(Request::Start { seed: None }),
        ("start", ["--seed", digits]) => seeded(digits),
        ("start", [flag]) => flag.strip_prefix("--seed=").and_then(seeded),
        ("status", []) => Some(Request::Status),
        ("buy", [] | [_] | [_, _]) => Some(Request::Buy { unit: owned(0), count: owned(1) }),
        ("move", [direction]) => Some(Request::Move { direction: (*direction).to_owned() }),
        ("fight", []) => Some(Request::Fight),
        ("flee", []) => Some(Request::Flee),
        ("help" | "aide" | "?", _) => Some(Request::Commands),
        ("quit" | "exit" | "quitter", []) => Some(Request::Quit),
        (_, []) if direction_named(first, language).is_ok() => {
            Some(Request::Move { direction: command.clone() })
        }
        _ => None,
    };
    request.ok_or_else(|| match USAGES.iter().find(|(name, _)| *name == command) {
        Some(&(_, usage)) => t!(language, "quest-usage", usage = usage),
        None => {
            let advice = closest(first, USAGES.iter().map(|&(name, _)| name), language);
            let advice = advice.unwrap_or_else(|| t!(language, "quest-see-help"));
            t!(language, "quest-unknown-command", word = printable(first), advice = advice)
        }
    })
}

/// A name may be quoted, as it would be in a shell.
fn name_in(words: &[&str]) -> Vec<String> {
    let name = words.join(" ");
    let inner = ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    (!words.is_empty()).then(|| inner.unwrap_or(&name).to_owned()).into_iter().collect()
}
