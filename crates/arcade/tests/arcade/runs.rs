//! Runs of the epidemic, as a person plays them.

use popwizz_arcade::studio::Move;
use popwizz_arcade::{
    Arcade, Arrival, Beat, Challenge, File, Intent, Link, LiveGame, MemoryHost, News, Purpose,
    Rank, Shelf, Stroke, Studio, Tone,
};
use popwizz_gal::{Heading, Key};
use popwizz_pacman::{ActorId, Difficulty, Game, Keys, Outcome, Recording, Rules, builtin};

use crate::{hear, open, run};

const GENES: &str = "// answers: greed\nMine(A){ * (A): Cell(F, A) ? Pop :(A) }\n";

fn frame(arcade: &mut Arcade, play: &mut LiveGame) {
    arcade.games.advance(play, 1.0 / 60.0, &mut arcade.core, |_, _| {});
}

/// Presses the keys that the autopilot would, and goes through every screen, until `is_there`.
fn play_until(arcade: &mut Arcade, play: &mut LiveGame, is_there: fn(&LiveGame) -> bool) {
    let keys = Heading::ALL.map(Key::Arrow).into_iter().chain([Key::Space]);
    let keys = Vec::from_iter(keys.chain("xef".chars().map(Key::Letter)));
    while !is_there(play) {
        match play.beat() {
            Beat::Haul => arcade.games.go_on(play, &mut arcade.core),
            Beat::Briefing(_) => play.obey(Intent::Start),
            Beat::Laboratory(_) => {
                (0..3).rev().for_each(|place| play.obey(Intent::Buy(place)));
                play.obey(Intent::Start);
            }
            Beat::Running if let Some(advice) = Game::advice(play.game()) => {
                for &key in keys.iter().filter(|&&key| advice.intersects(Keys::of(key))) {
                    play.obey(Intent::Key(key, Stroke::Tap));
                }
            }
            Beat::Over => panic!("the run is over"),
            _ => {}
        }
        frame(arcade, play);
    }
}

fn in_laboratory(host: &MemoryHost) -> (Arcade, LiveGame) {
    let mut arcade = run(host);
    let mut play = LiveGame::epidemic(Difficulty::Easy, &mut arcade);
    play_until(&mut arcade, &mut play, |play| play.laboratory().is_some());
    (arcade, play)
}

fn bought(play: &LiveGame) -> usize {
    play.game().epidemic().unwrap().treatments.len()
}

#[test]
fn the_laboratory_is_guarded_and_a_key_pressed_twice_buys_once() {
    let (mut arcade, mut play) = in_laboratory(&MemoryHost::default());
    let enter = Intent::Key(Key::Enter, Stroke::Tap);
    for _ in 0..40 {
        assert!(arcade.guard.stops(true));
        arcade.advance(0.3);
    }
    arcade.advance(0.4);
    assert!(!arcade.guard.stops(true));
    (0..2).for_each(|_| play.obey(enter));
    assert_eq!((bought(&play), play.beat()), (1, Beat::Laboratory(0)));
}

#[test]
fn a_run_that_is_left_in_the_laboratory_goes_on_there_with_what_was_bought() {
    let host = MemoryHost::default();
    let (mut arcade, mut play) = in_laboratory(&host);
    (0..60).for_each(|_| frame(&mut arcade, &mut play));
    play.obey(Intent::Buy(0));
    arcade.games.look_away(&mut play, &mut arcade.core);
    let mut later = run(&host);
    let continued = later.games.resume(0, &mut later.core).unwrap();
    assert_eq!((continued.game().report(), bought(&continued)), (play.game().report(), 1));
    assert!(continued.laboratory().is_some() && continued.rank() != Rank::Unranked);
    let genome = builtin::genome();
    let met = genome.genes.iter().filter(|gene| later.games.scores().has_met(gene));
    assert!(met.map(|gene| gene.script.name()).eq(play.game().report().run.unwrap().genes));
}

#[test]
fn a_second_window_in_the_laboratory_loses_no_purchase() {
    let host = MemoryHost::default();
    let (mut first, mut idle) = in_laboratory(&host);
    let mut second = run(&host);
    assert_eq!(second.games.to_continue()[0].level, 2);
    let mut shopper = second.games.resume(0, &mut second.core).unwrap();
    let buy = |arcade: &mut Arcade, play: &mut LiveGame, place: Option<usize>| {
        play.resume();
        (0..60).for_each(|_| frame(arcade, play));
        place.into_iter().for_each(|place| play.obey(Intent::Buy(place)));
        arcade.games.leave(play, &mut arcade.core);
        let mut later = run(&host);
        let count = later.games.to_continue().len();
        Vec::from_iter(
            (0..count).map(|at| bought(&later.games.resume(at, &mut later.core).unwrap())),
        )
    };
    assert_eq!(buy(&mut second, &mut shopper, Some(0)), [1]);
    assert_eq!(buy(&mut first, &mut idle, None), [1]);
    assert_eq!(buy(&mut first, &mut idle, Some(1)), [1, 1]);
}

#[test]
fn a_link_to_genes_plays_them_and_changes_no_later_run() {
    let file = File { path: "mine.gal".into(), bytes: GENES.into() };
    let link = Link::read(&Link::of_file(&file).unwrap().address("").unwrap()).unwrap();
    let mut arcade = run(&MemoryHost::default());
    let Some(Arrival::Genes(genome)) = arcade.hear(News::Linked(link)) else { panic!() };
    let again = LiveGame::against(genome, &mut arcade).again(&mut arcade);
    assert_eq!(again.game().setup().epidemic().unwrap().genome.source.text, GENES);
    assert_eq!(again.rank(), Rank::Unranked);
    assert_ne!(LiveGame::epidemic(Difficulty::Easy, &mut arcade).rank(), Rank::Unranked);
}

#[test]
fn a_victory_enters_its_own_table_and_dares_a_friend_to_the_same_run() {
    let host = MemoryHost::default();
    host.put(Shelf::Scores, r#"{"version": 2, "scores": [{"score": 90, "level": 2, "seed": 77}]}"#);
    let (mut arcade, mut play) = in_laboratory(&host);
    assert_eq!(play.dare(), None);
    play_until(&mut arcade, &mut play, |play| play.beat() == Beat::Over);
    assert_eq!((play.game().outcome(), play.rank()), (Some(Outcome::Won), Rank::Place(1)));
    let (later, score) = (run(&host), play.game().score());
    let best = popwizz_arcade::Scores::TABLES.map(|table| later.games.scores().best_of(table));
    assert_eq!(best, [Some(score), None, None, Some(90)]);
    assert!(later.games.scores().scores[0].is_won && later.games.to_continue().is_empty());

    let address = arcade.share(&play.dare().unwrap().link()).unwrap();
    let mut friend = run(&MemoryHost::default());
    let Some(Arrival::Challenge(challenge)) =
        friend.hear(News::Linked(Link::read(&address).unwrap()))
    else {
        panic!("it is no challenge")
    };
    let mut again = LiveGame::taking_up(challenge, &mut friend);
    play_until(&mut friend, &mut again, |play| play.beat() == Beat::Over);
    assert_eq!((challenge.to_beat, again.game().score()), (Some(score), score));
}

#[test]
fn the_daily_run_is_the_built_in_one_whatever_is_in_use_and_its_best_lasts_a_day() {
    let host = MemoryHost::default();
    host.memory().today = 20_270_131;
    let mut arcade = run(&host);
    host.give(Purpose::Any, "genes.gal", GENES);
    host.give(Purpose::Rules, "rules.toml", "ghost_step = 90");
    hear(&mut arcade);
    let ghosts = "RedGhost(A){ * (A): True ? Wait :(A) }";
    open(&mut arcade, &host, Purpose::Cast(popwizz_pacman::Role::Ghost), "g.gal", ghosts);
    let id = arcade.documents.named("popwizz:ghosts.gal").unwrap();
    let lazy = arcade.documents[id].text().replace("Move(d)", "Wait");
    arcade.documents[id].edit(&lazy);

    let own = LiveGame::epidemic(Difficulty::Normal, &mut arcade);
    assert_eq!(own.game().setup().epidemic().unwrap().genome.genes[0].name("en"), "Mine");
    assert_eq!(own.rank(), Rank::Unranked);

    let mut daily = LiveGame::taking_up(Challenge::daily(arcade.host.today()), &mut arcade);
    play_until(&mut arcade, &mut daily, |play| play.game().score() > 0);
    arcade.games.leave(&mut daily, &mut arcade.core);
    let daily = arcade.games.resume(0, &mut arcade.core).unwrap();
    let (setup, red) = (daily.game().setup(), daily.game().actor(ActorId::ghost(1)).unwrap());
    assert_eq!(setup.script(red.script).text(), builtin::find("RedGhost").unwrap().text());
    assert!(setup.rules == Rules::default() && setup.epidemic().unwrap().genome.is_builtin());
    assert_eq!(daily.again(&mut arcade).game().seed(), 20_270_131);
    let best = [20_270_131, 20_270_201].map(|date| run(&host).games.scores().best_on(date));
    assert_eq!(best, [Some(daily.game().score()), None]);
}

#[test]
fn the_next_run_has_the_last_sound_version_of_the_genes_file() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut outcome = || {
        hear(&mut arcade);
        let play = LiveGame::epidemic(Difficulty::Normal, &mut arcade);
        let name = play.game().setup().epidemic().unwrap().genome.genes[0].name("en").to_owned();
        (name, arcade.notices.iter().any(|notice| notice.tone() == Tone::Error))
    };
    host.give(Purpose::Any, "genes.gal", GENES);
    assert_eq!(outcome(), ("Mine".into(), false));
    host.edit("genes.gal", &GENES.replace("greed", "gred"));
    assert_eq!(outcome(), ("Mine".into(), true));
    host.edit("genes.gal", &GENES.replace("Mine", "Better"));
    host.edit("other/genes.gal", GENES);
    assert_eq!(outcome(), ("Better".into(), false));
}

#[test]
fn scores_settings_and_a_game_in_play_of_version_3_and_a_challenge() {
    let host = MemoryHost::default();
    let score = r#"{"score": 9, "level": 7, "seed": 20270131, "game": "00000000000000a1", "difficulty": "normal", "is_won": true}"#;
    host.put(
        Shelf::Scores,
        &format!(r#"{{"version": 3, "scores": [{score}], "daily": {score}, "genes": ["Ambush"]}}"#),
    );
    host.put(
        Shelf::Settings,
        r#"{"version": 3, "no_music": true, "calm": true, "difficulty": "hard"}"#,
    );
    host.put(
        Shelf::GameInPlayNotes,
        &format!(r#"{{"version": 3, "games": [{{"reached": {score}, "ranked": true, "entered": null, "documents": [],
            "challenge": {{"seed": 5, "difficulty": "easy", "to_beat": 70}}}}]}}"#),
    );
    let recording = include_bytes!("../../../pacman/tests/recordings/v5-epidemic.replay");
    let id = run(&host).games.to_continue()[0].game.unwrap();
    host.memory().shelves.insert(Shelf::GameInPlay(id), recording.into());
    let mut arcade = run(&host);
    let (scores, settings) = (arcade.games.scores(), arcade.settings());
    assert!(scores.has_met(&builtin::genome().genes[0]) && scores.best_on(20_270_131) == Some(9));
    assert_eq!(
        (settings.no_music, settings.calm, settings.difficulty),
        (true, Some(true), Difficulty::Hard)
    );
    let challenge = Challenge { seed: 5, difficulty: Difficulty::Easy, to_beat: Some(70) };
    assert_eq!(arcade.games.resume(0, &mut arcade.core).unwrap().challenge(), Some(challenge));
    assert_eq!(
        Challenge::read(
            &Link::read(
                "#pw1.c.eNrjqlYqTk1NUbIy1VFKyUxLy0wuzSmpVLJSSk0srlTSUSrJj09KTSxRsjI3qAUAOO4OGQ"
            )
            .unwrap()
            .file
            .bytes
        )
        .unwrap(),
        challenge
    );
}

#[test]
fn the_studio_shows_a_ghost_with_the_genes_that_it_has_at_each_tick() {
    let mut arcade = run(&MemoryHost::default());
    let bytes = include_bytes!("../../../pacman/tests/recordings/v5-epidemic.replay");
    let mut studio = Studio::watching(Recording::from_bytes(bytes).unwrap(), &mut arcade);
    let mut texts = Vec::new();
    for tick in (0..studio.timeline().recording().ticks()).rev().step_by(500) {
        studio.go(Move::To(tick));
        studio.select(ActorId::ghost(3), &mut arcade);
        studio.advance(0.0, &mut arcade, |_, _| {});
        if let Some(insight) = studio.insight().filter(|it| it.script.name() == "PinkGhost") {
            let text = arcade.documents[studio.document()].text();
            assert!(text.contains(insight.script.text()));
            assert!(insight.script.source().warnings(popwizz_pacman::Role::Ghost).is_empty());
            texts.push(insight.script.text().matches(") // ").count());
        }
    }
    texts.dedup();
    assert!(texts.len() > 3 && texts.ends_with(&[0]), "{texts:?}");
}
