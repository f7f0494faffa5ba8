//! What is said of a duel, and of a cup.

use popwizz_league::{Cup, Estimate, Round, Tie};
use popwizz_pacman::{DuelReport, Game, Team, TeamSide};

use crate::league::estimate;
use crate::pacman::{actor_name, clock, idleness};
use crate::{Language, m, printable, t};

/// Who has won.
pub fn winner(report: &DuelReport, language: Language) -> String {
    match report.winner {
        Some(team) => t!(language, "duel-wins", team = printable(&report.teams[team])),
        None if let Some(tick) = report.stopped => t!(language, "duel-stopped", time = clock(tick)),
        None => t!(language, "duel-drawn"),
    }
}

/// Both teams, with the scores between them.
pub fn scores(report: &DuelReport) -> String {
    let [first, second] = report.teams.each_ref().map(|name| printable(name));
    format!("{first} {} – {} {second}", report.scores[0], report.scores[1])
}

/// A duel's last line.
pub fn report(report: &DuelReport, language: Language) -> String {
    let (seed, winner) = (report.seed.to_string(), winner(report, language));
    t!(language, "duel-report", seed = seed, scores = scores(report), winner = winner)
}

/// A line for each bot that has long done nothing.
pub fn idlers(game: &Game, language: Language) -> Vec<String> {
    let Some(teams) = game.setup().teams() else { return Vec::new() };
    let line = |actor: popwizz_pacman::ActorReport| {
        let (idle, team) = (actor.idle?, &teams[TeamSide::of_duellist(actor.id) as usize].name);
        let (team, bot) = (printable(team), actor_name(actor.id, language));
        let message = if actor.state.is_empty() { m!("duel-ended") } else { m!("duel-idle") };
        let (since, reason) = (clock(idle.since), idleness(idle.reason, language));
        Some(t!(
            language,
            message,
            team = team,
            bot = bot,
            state = actor.state,
            since = since,
            reason = reason
        ))
    };
    game.report().actors.into_iter().filter_map(line).collect()
}

/// What many duels come to, given each team's wins, the draws, and the first team's share.
pub fn series(teams: &[Team; 2], counts: [u64; 3], share: Estimate, language: Language) -> String {
    let [first, second] = teams.each_ref().map(|team| printable(&team.name));
    let ([won, lost, drawn], share) =
        (counts.map(|count| count.to_string()), estimate(share, language));
    t!(
        language,
        "duel-series",
        first = first,
        second = second,
        won = won,
        lost = lost,
        drawn = drawn,
        share = share
    )
}

/// A round's name.
pub fn round(round: Round, language: Language) -> String {
    let name = match round {
        Round::Sixteen => m!("cup-sixteen"),
        Round::QuarterFinal => m!("cup-quarter-final"),
        Round::SemiFinal => m!("cup-semi-final"),
        Round::ThirdPlace => m!("cup-third-place"),
        Round::Final => m!("cup-final"),
    };
    t!(language, name)
}

/// How a tie went, over all its games.
pub fn tie(cup: &Cup, tie: &Tie, language: Language) -> String {
    let ([winner, loser], [won, lost]) =
        (tie.teams.map(|team| printable(&cup.team(team).name)), tie.wins);
    let message = if won == lost { m!("cup-tie-level") } else { m!("cup-tie") };
    t!(language, message, winner = winner, loser = loser, won = won, lost = lost)
}

/// A line for each tie, then the podium.
pub fn story(cup: &Cup, language: Language) -> Vec<String> {
    let line = |it: &Tie| {
        t!(language, "cup-line", round = round(it.round(), language), tie = tie(cup, it, language))
    };
    let step =
        |(place, team): (u32, usize)| format!("{place}. {}", printable(&cup.team(team).name));
    cup.ties()
        .iter()
        .map(line)
        .chain([String::new()])
        .chain((1..).zip(cup.podium()).map(step))
        .collect()
}
