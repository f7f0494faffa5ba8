//! Internal to Popwizz: the search for better automata.
//!
//! A [`Search`] advances by small steps, in the game of a league. Its result depends on its [`SearchOptions`]
//! alone, and not on the threads or the length of the steps.
//!
//! | Files | Their job |
//! |---|---|
//! | `words`, `mutate`, `candidate` | Making children that `gal check` has nothing to say about |
//! | `evaluator`, `race`, `evolve` | Finding which are better |
//! | `team` | A team's spell, and its earlier champions |
//! | `prune`, `names`, `original`, `bred` | Making the best one fit to be read |

mod bred;
mod candidate;
mod dice;
mod evaluator;
mod evolve;
mod mutate;
mod names;
mod options;
mod original;
mod prune;
mod race;
mod search;
mod shape;
mod team;
mod words;

pub use bred::{Bred, Change, Edit, MEASURING_SEEDS, SIGNATURE, diff};
pub use evaluator::{Allows, Progress, Stage};
pub use options::{Limits, MAX_SIZE, Refusal, SearchOptions};
pub use search::Search;
