use std::sync::Arc;

use popwizz_arcade::play::{Figures, blinks};
use popwizz_arcade::studio::Place;
use popwizz_arcade::{
    Arcade, Beat, Intent, LiveGame, MemoryHost, Options, Rank, Shelf, Stroke, Studio,
};
use popwizz_gal::{Heading, Key};
use popwizz_league::LeagueRole;
use popwizz_pacman::{ActorId, Board, Phase, Practice, Role, Session, Setup, Stage, builtin};

use crate::run;

fn wait(arcade: &mut Arcade, play: &mut LiveGame, seconds: u32) {
    (0..seconds * 20)
        .for_each(|_| _ = arcade.games.advance(play, 0.05, &mut arcade.core, |_, _| {}));
}

fn tap(play: &mut LiveGame, key: Key) {
    play.obey(Intent::Key(key, Stroke::Tap));
}

fn with_maze(maze: &str) -> LiveGame {
    let mut setup = Setup::default();
    setup.set_maze(Board::read("maze", maze).unwrap());
    setup.rules.bonus_time = 60;
    LiveGame::new(Session::new(Arc::new(setup), 0))
}

#[test]
fn the_beats_follow_each_other_and_only_running_takes_ticks() {
    let (mut play, mut beats) = (with_maze("#######\n#oP  G#\n#######"), Vec::new());
    tap(&mut play, Key::Arrow(Heading::West));
    for _ in 0..4000 {
        let (beat, before) = (format!("{:?}", play.beat()), play.game().now());
        play.advance(0.05, |_, _| {});
        assert_eq!(play.game().now() > before, beat == "Running");
        beats.push(beat.split('(').next().unwrap().to_owned());
        if beat.starts_with("Briefing") {
            play.obey(Intent::Start);
        }
    }
    beats.dedup();
    let round = ["Ready", "Running", "Interlude"];
    assert_eq!(
        beats,
        [&round[..], &["Briefing"], &round, &round, &round, &round, &["Over"]].concat()
    );
}

#[test]
fn ghosts_blink_only_in_the_last_of_their_fright() {
    let mut play = with_maze("##########\n#Po #G#  #\n#.########");
    tap(&mut play, Key::Arrow(Heading::East));
    let mut blinking = Vec::new();
    for _ in 0..400 {
        play.advance(0.05, |game, _| {
            let Stage::Maze(maze) = game.stage() else { return };
            blinking.extend(
                maze.vulnerable_until.filter(|_| blinks(game, maze)).map(|end| end - game.now()),
            );
        });
    }
    let limit = play.game().setup().rules.blink_time;
    assert!(blinking.len() as u32 * 3 > limit && blinking.iter().all(|&left| left < limit));
}

#[test]
fn the_keys_go_round_the_bots_and_back_to_pacman() {
    let mut setup = Setup::default();
    (setup.phase, setup.world) =
        (Phase::Bonus, Some(Arc::new(Practice::read("w", "P B B").unwrap())));
    setup.assign_bot(builtin::find("Miner").unwrap());
    let mut play = LiveGame::new(Session::new(Arc::new(setup), 0));
    play.obey(Intent::Start);
    let [one, two] = [1, 2].map(ActorId::bot);
    let digit = |number| Intent::Key(Key::Digit(number), Stroke::Press);
    for (intent, driven) in [
        (Intent::NextBot, one),
        (Intent::NextBot, two),
        (Intent::NextBot, ActorId::PACMAN),
        (digit(2), two),
        (digit(7), two),
        (Intent::Drive(one), one),
        (digit(1), ActorId::PACMAN),
    ] {
        play.obey(intent);
        assert_eq!(play.bonus().unwrap().controlled().id, driven, "{intent:?}");
    }
}

#[test]
fn a_game_has_one_score_however_often_it_is_paused_left_and_continued() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut play = LiveGame::usual(&mut arcade);
    for heading in [Heading::West, Heading::North] {
        tap(&mut play, Key::Arrow(heading));
        wait(&mut arcade, &mut play, 3);
        arcade.games.pause(&mut play, &mut arcade.core);
        let report = play.game().report();
        arcade = run(&host);
        play = arcade.games.resume(0, &mut arcade.core).unwrap();
        assert_eq!((play.is_paused(), play.game().report()), (true, report));
        play.resume();
    }
    wait(&mut arcade, &mut play, 300);
    assert_eq!((play.beat(), play.rank()), (Beat::Over, Rank::Place(1)));
    let later = run(&host);
    assert_eq!(
        later.games.scores().scores.iter().map(|entry| entry.score).collect::<Vec<_>>(),
        [play.game().score()]
    );
    assert!(later.games.to_continue().is_empty() && later.games.last_game().unwrap().verify().1);
    assert!(!host.memory().shelves.keys().any(|it| matches!(it, Shelf::GameInPlay(_))));
}

/// A game that has run for three seconds, and scored if it `moves`.
fn begun(arcade: &mut Arcade, moves: bool) -> LiveGame {
    let mut play = LiveGame::usual(arcade);
    moves.then(|| tap(&mut play, Key::Arrow(Heading::West)));
    wait(arcade, &mut play, 3);
    play
}

fn kept_seeds(host: &MemoryHost) -> Vec<u64> {
    run(host).games.to_continue().iter().map(|reached| reached.seed).collect()
}

#[test]
fn a_game_left_for_later_outlasts_any_number_of_interrupted_ones() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let [mut left, mut idle, mut ended] = [true, false, true].map(|it| begun(&mut arcade, it));
    arcade.games.leave(&mut left, &mut arcade.core);
    arcade.games.pause(&mut idle, &mut arcade.core);
    arcade.games.pause(&mut ended, &mut arcade.core);
    assert_eq!(kept_seeds(&host), [ended.game().seed(), left.game().seed()]);
    arcade.games.give_up(&mut ended, &mut arcade.core);
    arcade.games.pause(&mut ended, &mut arcade.core);
    assert_eq!(kept_seeds(&host), [left.game().seed()]);
    for _ in 0..8 {
        let mut hidden = begun(&mut arcade, true);
        arcade.games.pause(&mut hidden, &mut arcade.core);
        assert_eq!(kept_seeds(&host)[0], hidden.game().seed());
    }
    let recordings =
        host.memory().shelves.keys().filter(|it| matches!(it, Shelf::GameInPlay(_))).count();
    assert_eq!((kept_seeds(&host).len(), recordings), (5, 5));
    let resumed = arcade.games.resume(4, &mut arcade.core).unwrap();
    assert_eq!(resumed.game().report(), left.game().report());
}

#[test]
fn an_old_tab_neither_rolls_a_game_back_nor_lists_it_twice() {
    for plays_a_moment in [false, true] {
        let host = MemoryHost::default();
        let mut old_tab = run(&host);
        let mut stale = begun(&mut old_tab, true);
        old_tab.games.pause(&mut stale, &mut old_tab.core);
        let mut arcade = run(&host);
        let mut play = arcade.games.resume(0, &mut arcade.core).unwrap();
        play.resume();
        tap(&mut play, Key::Arrow(Heading::North));
        wait(&mut arcade, &mut play, 4);
        arcade.games.pause(&mut play, &mut arcade.core);
        assert!(play.game().score() > stale.game().score());
        if plays_a_moment {
            stale.resume();
            wait(&mut old_tab, &mut stale, 1);
        }
        old_tab.games.pause(&mut stale, &mut old_tab.core);

        let mut later = run(&host);
        let scores = Vec::from_iter(later.games.scores().scores.iter().map(|it| it.score));
        assert_eq!((scores, kept_seeds(&host).len()), (vec![play.game().score()], 1));
        assert_eq!(later.games.resume(0, &mut later.core).unwrap().game().now(), play.game().now());
    }
}

#[test]
fn a_game_that_two_tabs_play_on_becomes_two() {
    let host = MemoryHost::default();
    let mut old_tab = run(&host);
    let mut idle = begun(&mut old_tab, true);
    old_tab.games.pause(&mut idle, &mut old_tab.core);
    let mut arcade = run(&host);
    let mut better = arcade.games.resume(0, &mut arcade.core).unwrap();
    better.resume();
    tap(&mut better, Key::Arrow(Heading::North));
    wait(&mut arcade, &mut better, 2);
    arcade.games.leave(&mut better, &mut arcade.core);
    idle.resume();
    wait(&mut old_tab, &mut idle, 4);
    old_tab.games.pause(&mut idle, &mut old_tab.core);
    assert!(idle.game().now() > better.game().now() && idle.game().score() < better.game().score());

    let kept = || Vec::from_iter(run(&host).games.to_continue().iter().map(|it| it.score));
    assert_eq!(kept(), [idle.game().score(), better.game().score()]);
    old_tab.games.give_up(&mut idle, &mut old_tab.core);
    assert_eq!(kept(), [better.game().score()]);
}

#[test]
fn the_ladders_game_played_by_hand_keeps_the_built_in_ghosts_through_a_pause() {
    let mut arcade = run(&MemoryHost::default());
    let ghosts = arcade.documents.named("popwizz:ghosts.gal").unwrap();
    let edited = format!("{}// edited", arcade.documents[ghosts].text());
    arcade.documents[ghosts].replace(&edited);
    let mut studio = Studio::open(&mut arcade);
    studio.create(Role::Bot, &mut arcade);
    let mut trial = studio.take_trial(&mut arcade).unwrap();
    trial.place = Place::Ladder(LeagueRole::Bot);
    let mut play = LiveGame::trying(trial, &mut arcade);
    play.catch_up(&mut arcade);
    let files = Vec::from_iter(play.game().setup().scripts().map(|it| it.1.source()));
    assert!(files.iter().any(|file| file.name == "popwizz:ghosts.gal"));
    assert!(files.iter().all(|file| file.text != edited));
}

#[test]
fn a_game_is_not_ranked_with_other_rules_or_an_edited_keyboard() {
    let mut options = Options::default();
    options.lineup.base.rules.bonus_time += 1;
    let mut edited = run(&MemoryHost::default());
    let id = edited.documents.named("popwizz:keyboard.gal").unwrap();
    let text = edited.documents[id].text().replace("Key(SPACE)", "Cell(F, A)");
    edited.documents[id].edit(&text);
    for mut arcade in [Arcade::new(&options, Box::new(MemoryHost::default())), edited] {
        let mut play = LiveGame::usual(&mut arcade);
        tap(&mut play, Key::Arrow(Heading::West));
        wait(&mut arcade, &mut play, 6);
        arcade.games.pause(&mut play, &mut arcade.core);
        assert!(play.game().score() > 0);
        assert_eq!(
            (
                play.rank(),
                arcade.games.scores().best(),
                Figures::of(&play, &Default::default()).best
            ),
            (Rank::Unranked, 0, None)
        );
    }
}

#[test]
fn a_game_to_continue_stays_ranked_through_an_edit_of_bots_but_not_of_ghosts() {
    for (file, is_ranked) in [("popwizz:bots.gal", true), ("popwizz:ghosts.gal", false)] {
        let mut arcade = run(&MemoryHost::default());
        let (mut play, id) = (LiveGame::usual(&mut arcade), arcade.documents.named(file).unwrap());
        wait(&mut arcade, &mut play, 2);
        arcade.games.pause(&mut play, &mut arcade.core);
        let text = format!("// mine\n{}", arcade.documents[id].text());
        arcade.documents[id].edit(&text);
        let play = arcade.games.resume(0, &mut arcade.core).unwrap();
        let setup = play.game().setup();
        assert_eq!(setup.script(setup.script_in(file).unwrap()).source().text, text);
        assert_eq!(play.rank() != Rank::Unranked, is_ranked);
    }
}
