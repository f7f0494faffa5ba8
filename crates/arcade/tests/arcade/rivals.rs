//! Something left to beat: the ladder, and the studio's search.

use popwizz_arcade::ladder::{LadderMatch, RUNGS, has_beaten, rivals};
use popwizz_arcade::studio::{Hindrance, Improvement, Move, Place};
use popwizz_arcade::{Arcade, MemoryHost, Options, Purpose, Studio};
use popwizz_course::Lesson;
use popwizz_gal::Job;
use popwizz_league::{Estimate, League, LeagueRole};
use popwizz_pacman::{Role, Setup};

use crate::{BOT, open, own, run};

fn bout(rung: usize, arcade: &mut Arcade) -> LadderMatch {
    let mut bout = LadderMatch::new(rung, &arcade.ladder, &mut arcade.core).finished();
    bout.watch(0.0, arcade, |_, _, _| {});
    bout
}

#[test]
fn each_rival_is_clean_described_and_beats_the_one_below() {
    for contest in LeagueRole::ALL {
        let league = League::new(contest, Setup::default(), []);
        let entries = rivals(contest).map(|rival| {
            assert_eq!(contest.role().check(rival.text()), [], "{}", rival.name());
            assert_ne!(rival.summary("en"), rival.summary("fr"));
            league.entry(contest.entrant(rival))
        });
        for rung in 1..RUNGS {
            let (upper, lower) = (&entries[rung], &entries[rung - 1]);
            let pair = match contest {
                LeagueRole::Team => [upper.facing(lower), lower.facing(upper)],
                _ => [upper.clone(), lower.clone()],
            };
            let lead = |seed| i64::from(pair[0].play(seed)) - i64::from(pair[1].play(seed));
            let lead = Estimate::of((0..500).map(lead));
            assert!(lead.mean > 0.0 && !lead.is_noise(), "{contest:?} {rung}: {lead:?}");
        }
    }
}

#[test]
fn a_win_is_kept_but_not_a_draw_nor_the_win_of_a_built_in_automaton() {
    let host = MemoryHost::default();
    let (mut arcade, rivals) = (run(&host), rivals(LeagueRole::Bot));
    assert!(bout(0, &mut arcade).is_won() && !has_beaten(&rivals[0], &arcade));
    open(&mut arcade, &host, Purpose::Edit, "a.gal", &rivals[2].text().replace("Nomad", "Copy"));
    let (won, drawn) = (bout(0, &mut arcade), bout(2, &mut arcade));
    assert_eq!((won.names(), won.next_rung()), (["Copy", "Nibbler"], Some(1)));
    assert!(drawn.decision().unwrap().order().is_eq() && drawn.next_rung().is_none());
    assert_eq!(
        rivals.map(|rival| has_beaten(&rival, &run(&host))),
        [true, false, false, false, false]
    );
}

#[test]
fn the_games_on_show_are_those_measured_and_the_studio_has_the_same() {
    let mut arcade = run(&MemoryHost::default());
    let mut bout = bout(1, &mut arcade);
    let first = bout.shown().unwrap().0;
    bout.show_another();
    while bout.playback.is_playing {
        bout.watch(1.0, &mut arcade, |_, _, _| {});
    }
    let (seed, measures) = bout.shown().unwrap();
    let scores = bout.playback.games().map(|game| game.score());
    assert!(scores.eq(measures.map(u64::from)));
    let studio = Studio::trying(bout.trial(), &mut arcade);
    assert!(seed != first && studio.verdict(&arcade).unwrap().0.score == u64::from(measures[0]));
}

#[test]
fn edit_mine_opens_the_game_just_played_in_every_role_whatever_files_are_in_use() {
    let (host, mut options) = (MemoryHost::default(), Options::default());
    options.lineup.base.rules.bonus_time = 300;
    let mut arcade = Arcade::with_drafts(&options, Box::new(host.clone()));
    for role in [Role::Ghost, Role::Player] {
        open(
            &mut arcade,
            &host,
            Purpose::Cast(role),
            &format!("{role:?}.gal"),
            &BOT.replace("Mine", "RedGhost"),
        );
    }
    for _ in LeagueRole::ALL {
        let mut bout = bout(0, &mut arcade);
        while bout.playback.is_playing {
            bout.watch(10.0, &mut arcade, |_, _, _| {});
        }
        let mut studio = Studio::trying(bout.trial(), &mut arcade);
        studio.go(Move::To(u32::MAX));
        assert_eq!(studio.game().report(), bout.playback.games().next().unwrap().report());
        arcade.ladder.turn();
    }
}

/// The studio on a file with `BOT` first, and a search from it that has had time to gain.
fn improved(host: &MemoryHost, text: &str) -> (Arcade, Studio, Improvement) {
    let mut options = Options::default();
    options.lineup.base.rules.bonus_time = 300;
    let mut arcade = Arcade::with_drafts(&options, Box::new(host.clone()));
    open(&mut arcade, host, Purpose::Edit, "a.gal", text);
    let studio = Studio::open(&mut arcade);
    let mut improvement = Improvement::start(studio.trial().unwrap(), &mut arcade).unwrap();
    while improvement.advance() {
        if improvement.share() > 0.05 {
            improvement.stop();
        }
    }
    (arcade, studio, improvement)
}

#[test]
fn an_improvement_replaces_its_automaton_alone_and_only_when_taken() {
    let above = format!("/* Last week's:\n{BOT}*/\n// Mine\n");
    let below = "// Another\nOther(A){*(A):True?Wait:(A)}\n";
    let text = format!("{above}{BOT}{below}");
    let (mut arcade, mut studio, improvement) =
        improved(&MemoryHost::default(), &text.replace('\n', "\r\n"));
    let bred = improvement.result().unwrap().clone();
    assert!(bred.change.unwrap().is_a_gain() && improvement.curve().len() > 1);
    assert_eq!(own(&arcade), [("a.gal", &*text)]);
    improvement.accept(&mut studio, &mut arcade);
    assert_eq!(own(&arcade), [("a.gal", &*format!("{above}{}{below}", bred.text))]);
}

#[test]
fn an_improvement_never_replaces_what_was_typed_meanwhile() {
    let (mut arcade, mut studio, improvement) = improved(&MemoryHost::default(), BOT);
    let (typed, bred) = (BOT.replace("(R)", "(L"), improvement.result().unwrap().text.clone());
    let trial = studio.trial().unwrap().clone();
    arcade.documents[trial.document].edit(&typed);
    assert_eq!(Improvement::start(&trial, &mut arcade).err(), Some(Hindrance::Errors));
    improvement.accept(&mut studio, &mut arcade);
    assert_eq!(own(&arcade), [("a.gal", &*typed), ("improved.gal", &*bred)]);
}

#[test]
fn no_search_solves_a_lesson_or_takes_a_whole_file_of_ghosts() {
    let mut arcade = run(&MemoryHost::default());
    let mut trial = Studio::open(&mut arcade).trial().unwrap().clone();
    assert_eq!(Improvement::start(&trial, &mut arcade).err(), Some(Hindrance::WholeFile));
    assert!(Improvement::is_offered(&trial));
    (trial.role, trial.place) = (Role::Bot, Place::Lesson(Lesson::named("1-line").unwrap()));
    assert!(!Improvement::is_offered(&trial));
}
