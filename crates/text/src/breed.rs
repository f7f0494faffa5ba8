//! What is said of a search, and of a bout on the ladder.

use std::cmp::Ordering;

use popwizz_arcade::ladder::{Decision, LadderMatch, MATCH_GAMES};
use popwizz_arcade::studio::Hindrance;
use popwizz_breed::{Bred, Change, MAX_SIZE, MEASURING_SEEDS, Progress, Refusal, Stage};
use popwizz_league::{Figure, League, LeagueRole};

use crate::league::{self, estimate, figure_name, seeds};
use crate::{Language, m, pacman, printable, t};

/// What a search looks for, so that a forgotten `--role` is seen at once.
pub fn aim(league: &League, language: Language) -> String {
    let (contest, has_rivals) = (league.contest(), !league.rivals().is_empty());
    let (role, measure) = (
        pacman::role(contest.role(), language),
        league::measure(contest, league.measure(), has_rivals, language),
    );
    t!(language, "breed-role", role = role, flag = contest.name(), measure = measure)
}

/// A result's measure.
pub fn measure(bred: &Bred, figure: Figure, language: Language) -> String {
    let (figure, mean) = (figure_name(figure, language), estimate(bred.measure, language));
    t!(language, "breed-measure", figure = figure, mean = mean, seeds = seeds(&[MEASURING_SEEDS]))
}

/// The comment above a result. It has both languages, so that `--lang` does not change the file.
pub fn comment(bred: &Bred, figure: Figure, command: &str) -> [String; 3] {
    let [english, french] = [Language::English, Language::French]
        .map(|language| t!(language, "breed-found", measure = measure(bred, figure, language)));
    let last = match bred.was_stopped {
        true => {
            format!("Stopped after {} games, so this gives another result: {command}", bred.games)
        }
        false => command.to_owned(),
    };
    [english, format!("fr: {french}"), last]
}

/// What a result gains on its original.
pub fn gain(change: &Change, language: Language) -> String {
    let message = if change.is_a_gain() { m!("breed-gain") } else { m!("breed-no-gain") };
    let before = language.decimal(change.before.mean, 1);
    t!(language, message, gain = estimate(change.gain, language), before = before)
}

/// What a search is doing.
pub fn progress(progress: Progress, language: Language) -> String {
    match (progress.stage, progress.best) {
        (Stage::Searching, None) => t!(language, "breed-searching"),
        (Stage::Searching, Some(best)) => {
            t!(language, "breed-best", best = language.decimal(best, usize::from(best < 100.0)))
        }
        (Stage::Pruning, _) => t!(language, "breed-pruning"),
        (Stage::Measuring, _) => t!(language, "breed-measuring"),
    }
}

/// Why a search cannot start from the automaton of that name.
pub fn refusal(refusal: Refusal, name: &str, language: Language) -> String {
    let name = printable(name);
    match refusal {
        Refusal::TooLarge => t!(language, "breed-too-large", name = name, limit = MAX_SIZE),
        Refusal::Needs(limits) => {
            let (states, transitions) = (limits.states, limits.transitions);
            t!(language, "breed-needs", name = name, states = states, transitions = transitions)
        }
    }
}

/// Why the studio cannot start one.
pub fn hindrance(hindrance: &Hindrance, language: Language) -> String {
    match hindrance {
        Hindrance::Errors => t!(language, "improve-errors"),
        Hindrance::WholeFile => t!(language, "improve-whole-file"),
        Hindrance::NotAMaze => t!(language, "improve-not-a-maze"),
        Hindrance::Refused(cause, name) => refusal(*cause, name, language),
    }
}

/// Who has won a bout, and by how much.
pub fn decision(bout: &LadderMatch, decision: &Decision, language: Language) -> String {
    let [own, rival] = bout.names().map(printable);
    let (message, winner) = match decision.order() {
        Ordering::Greater => (m!("ladder-wins"), own),
        Ordering::Less => (m!("ladder-wins"), rival),
        Ordering::Equal => (m!("ladder-drawn"), own),
    };
    if bout.contest == LeagueRole::Team {
        let share = decision.lead.as_share_of_first(2);
        let message =
            if decision.order().is_eq() { m!("ladder-duels-drawn") } else { m!("ladder-duels") };
        let share = estimate(share, language);
        return t!(language, message, winner = winner, share = share, games = 2 * MATCH_GAMES);
    }
    let mut gap = decision.lead;
    gap.mean = gap.mean.abs();
    let gap = estimate(gap, language);
    t!(language, message, winner = winner, gap = gap, games = MATCH_GAMES)
}
