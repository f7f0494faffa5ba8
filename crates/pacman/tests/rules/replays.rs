use std::io::{Read, Write};
use std::sync::Arc;

use popwizz_gal::{Heading, Key};
use popwizz_pacman::{
    Command, Driver, EventKind, Game, Keys, Log, Phase, Pos, Recording, Refusal, ReplayError,
    Revision, Rules, Session, Setup, Stage, TeamSide, Timeline,
};
use proptest::prelude::*;

use crate::harness::{BOT, maze, world};
use crate::properties::{any_setup, seeded};

/// A person's game with every kind of input in it.
fn busy_session(seed: u64) -> Session {
    let mut setup = Setup::default();
    (setup.phase, setup.rules.bonus_time) = (Phase::Bonus, 1500);
    let mut session = Session::new(Arc::new(setup), seed);
    let text = "Mine(Go){ * (Go): True ? Move(N) / Move(E) :(Go) }".to_owned();
    session
        .apply(Command::OfferBots { name: "/home/zoe/mine.gal".into(), text: text.clone() })
        .unwrap();
    let script = session.game().setup().bots()[0];
    session.apply(Command::Assign { slot: 0, script }).unwrap();
    let keys = [
        Key::Arrow(Heading::South),
        Key::Letter('e'),
        Key::Letter('d'),
        Key::Letter('f'),
        Key::Letter('z'),
        Key::Letter('x'),
        Key::Letter('c'),
    ];
    for tick in 0..1500 {
        let command = match tick {
            200 => Some(Command::TakeOver(1)),
            400 => Some(Command::Release),
            500 => Some(Command::SelectSpell(1)),
            700 => Some(Command::Reload { script, text: text.replace("Move(N)", "Move(S)") }),
            _ => None,
        };
        if let Some(command) = command {
            session.apply(command).unwrap();
        }
        session.tick(
            if tick % 23 < 4 { Keys::of(keys[tick / 23 % 7]) } else { Keys::NONE },
            &mut Log::default(),
        );
    }
    session
}

/// All that can be seen of a game.
fn state(game: &Game) -> String {
    let ground = match game.stage() {
        Stage::Maze(maze) => {
            format!("{:?}", maze.board.cells().map(|cell| maze.tile(cell)).collect::<Vec<_>>())
        }
        Stage::Bonus(bonus) => {
            let soils: Vec<_> = popwizz_pacman::districts_near(Pos::default(), 40)
                .map(|place| bonus.soil(place))
                .collect();
            format!("{soils:?} {:?} {:?}", bonus.flights, bonus.hand)
        }
        Stage::Duel(duel) => format!("{:?}", duel.arena),
    };
    format!("{:?} {:?} {ground}", game.report(), game.actors())
}

fn unpack(bytes: &[u8]) -> String {
    let mut json = String::new();
    flate2::read::GzDecoder::new(&bytes[17..]).read_to_string(&mut json).unwrap();
    json
}

fn pack(json: &str) -> Vec<u8> {
    let mut packer =
        flate2::write::GzEncoder::new(b"popwizz-replay 1\n".to_vec(), Default::default());
    packer.write_all(json.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_recording_holds_keys_clicks_and_reloads_but_no_folder() {
    let session = busy_session(3);
    let bytes = session.recording().to_bytes();
    let (game, is_as_recorded) = Recording::from_bytes(&bytes).unwrap().verify();
    assert_eq!((state(&game), is_as_recorded), (state(session.game()), true));
    assert!(bytes.len() < 6000 && !unpack(&bytes).contains("zoe"));
}

/// Files that Popwizz wrote, with their revision, ticks and score. They must play for ever,
/// whatever is tuned.
const RELEASED: [(&[u8], u32, u32, u64); 12] = [
    (include_bytes!("../recordings/v1-autopilot.replay"), 1, 24_000, 26_040),
    (include_bytes!("../recordings/v1-automata.replay"), 1, 13_520, 12_570),
    (include_bytes!("../recordings/v1-person.replay"), 1, 1500, 490),
    // The same PacMan and ghosts, who look for `U`, on the same seed.
    (include_bytes!("../recordings/v1-big-pacgums.replay"), 1, 600, 770),
    (include_bytes!("../recordings/v2-big-pacgums.replay"), 2, 600, 760),
    // Its PacMan is stuck in a `Départ` whose block has the accent saved in the other way.
    (include_bytes!("../recordings/v1-accents.replay"), 1, 300, 10),
    (include_bytes!("../recordings/v3-lands-and-mazes.replay"), 3, 22_000, 14_805),
    (include_bytes!("../recordings/v3-two-players.replay"), 3, 593, 40),
    (include_bytes!("../recordings/v3-duel.replay"), 3, 5400, 205),
    // The same PacMan, who moves towards `$.d`, on the same seed.
    (include_bytes!("../recordings/v3-dollar.replay"), 3, 300, 0),
    (include_bytes!("../recordings/v4-dollar.replay"), 4, 300, 370),
    (include_bytes!("../recordings/v5-epidemic.replay"), 5, 43_329, 167_060),
];

#[test]
fn released_recordings_still_play_and_are_written_back_as_they_were() {
    for (bytes, revision, ticks, score) in RELEASED {
        let recording = Recording::from_bytes(bytes).unwrap();
        let (game, is_as_recorded) = recording.verify();
        assert_eq!((game.now(), game.score(), is_as_recorded), (ticks, score, true));
        assert_eq!(game.setup().revision().number(), revision);
        assert_eq!(unpack(&recording.to_bytes()), unpack(bytes));
    }
}

#[test]
fn a_recording_plays_on_under_its_own_revision_and_under_no_other() {
    let (old, new) = (RELEASED[3].0, RELEASED[4].0);
    let mut session = Timeline::new(Recording::from_bytes(old).unwrap()).resume();
    (0..300).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    let (game, is_as_recorded) =
        Recording::from_bytes(&session.recording().to_bytes()).unwrap().verify();
    assert_eq!((game.setup().revision(), is_as_recorded), (Revision::First, true));
    for (bytes, from, to) in [(old, ":1", ":2"), (new, ":2", ":1")] {
        let relabelled = pack(&unpack(bytes).replacen(from, to, 1));
        assert!(!Recording::from_bytes(&relabelled).unwrap().verify().1);
    }
}

#[test]
fn two_spellings_of_an_accent_are_one_state_from_the_second_revision_on() {
    let relabelled = pack(&unpack(RELEASED[5].0).replacen(":1", ":2", 1));
    assert!(Recording::from_bytes(&relabelled).unwrap().verify().0.score() > RELEASED[5].3);
}

#[test]
fn counting_work_changes_no_game() {
    for phase in [Phase::Maze, Phase::Bonus] {
        let mut setup = Setup::default();
        setup.phase = phase;
        setup.set_driver(Driver::Autopilot);
        let play = |log: &mut Log| {
            let mut session = Session::new(Arc::new(setup.clone()), 5);
            (0..3000).for_each(|_| session.tick(Keys::NONE, log));
            session.recording().to_bytes()
        };
        let mut counting = Log::of_work();
        assert_eq!(play(&mut counting), play(&mut Log::default()));
        assert_eq!(
            (TeamSide::BOTH.map(|team| counting.work(team)), counting.thoughts.len()),
            ([0; 2], 0)
        );
    }
}

#[test]
fn a_figure_that_a_recording_lacks_is_its_revisions() {
    for (bytes, ..) in [RELEASED[0], RELEASED[4]] {
        let mut json: serde_json::Value = serde_json::from_str(&unpack(bytes)).unwrap();
        json["game"]["rules"] = serde_json::json!({});
        let rules = |bytes| Recording::from_bytes(bytes).unwrap().verify().0.setup().rules.clone();
        assert_eq!(rules(&pack(&json.to_string())), rules(bytes));
    }
}

/// A setup with other figures stands for a release with other defaults than the reader's.
#[test]
fn a_recording_keeps_the_built_in_figures_that_it_was_played_with() {
    let maze = ["lives", "pacgum_points", "big_pacgum_points", "ghost_points"];
    let lands = ["rich_pacgum_points", "rich_pacgum_rise"];
    let duel = "duel_time first_regrowth second_regrowth bag home_range empty_step laden_step \
        shielded_step gesture_time robbed_stun parried_stun duel_spell_time duel_spell_recharge";
    let named = maze.into_iter().chain(lands).map(|name| (name, RELEASED[6].0));
    for (name, bytes) in named.chain(duel.split(' ').map(|name| (name, RELEASED[8].0))) {
        let mut json: serde_json::Value = serde_json::from_str(&unpack(bytes)).unwrap();
        json["game"]["rules"][name] = if name == "lives" { 1 } else { 6 }.into();
        let tuned = Recording::from_bytes(&pack(&json.to_string())).unwrap();
        let (game, is_as_recorded) = tuned.verify();
        assert!(!is_as_recorded, "{name} changes nothing");
        let (again, _) = Recording::from_bytes(&tuned.to_bytes()).unwrap().verify();
        assert_eq!((&again.setup().rules, state(&again)), (&game.setup().rules, state(&game)));
        assert!(Rules::from_toml(&format!("{name} = 6")).is_err());
    }
}

#[test]
fn the_file_spells_keys_and_commands_as_it_always_has() {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    let (script, mut session) = (setup.bots()[0], Session::new(Arc::new(setup), 0));
    let (name, text) = (String::from("a"), String::from("Miner(A){*(A):True?:(A)}"));
    for command in [
        Command::Assign { slot: 1, script },
        Command::SelectSpell(2),
        Command::PlaceBot { x: -1, y: 2 },
        Command::TakeOver(1),
        Command::Release,
        Command::OfferBots { name: name.clone(), text: text.clone() },
        Command::OfferSpells { name, text: text.clone() },
    ] {
        session.apply(command).unwrap();
    }
    session.apply(Command::Reload { script: session.game().setup().bots()[0], text }).unwrap();
    let others =
        [Key::Space, Key::Enter, Key::Letter('a'), Key::Letter('z'), Key::Digit(0), Key::Digit(9)];
    for key in Heading::ALL.map(Key::Arrow).into_iter().chain(others) {
        session.tick(Keys::of(key), &mut Log::default());
    }
    let json = unpack(&session.recording().to_bytes()).replace("Miner(A){*(A):True?:(A)}", "");
    let expected = [
        r#""keys":[[0,1],[1,2],[1,4],[1,8],[1,16],[1,32],[1,64],[1,2147483648],[1,4294967296],[1,2199023255552]]"#,
        r#"[0,{"assign":{"slot":1,"script":"#,
        r#"[0,{"select-spell":2}],[0,{"place-bot":{"x":-1,"y":2}}],[0,{"take-over":1}],[0,"release"]"#,
        r#"[0,{"offer-bots":{"name":"a","text":""}}],[0,{"offer-spells":{"name":"a","text":""}}]"#,
        r#"[0,{"reload":{"script":"#,
    ];
    expected.iter().for_each(|piece| assert!(json.contains(piece), "{piece}"));
}

#[test]
fn a_damaged_or_newer_file_is_refused_and_an_altered_game_is_noticed() {
    let bytes = busy_session(3).recording().to_bytes();
    let error = |bytes: &[u8]| Recording::from_bytes(bytes).err();
    for cut in (17..bytes.len()).step_by(97).chain([bytes.len() - 1]) {
        assert_eq!(error(&bytes[..cut]), Some(ReplayError::Damaged), "{cut}");
    }
    assert_eq!(error(b"GIF89a"), Some(ReplayError::NotAReplay));
    assert_eq!(error(b"popwizz-replay 2\n"), Some(ReplayError::Newer));
    let altered = |from: &str, to: &str| pack(&unpack(&bytes).replacen(from, to, 1));
    assert_eq!(error(&altered("\"engine\":5", "\"engine\":6")), Some(ReplayError::Newer));
    for (from, to) in [
        ("\"engine\":5", "\"engine\":0"),
        ("\"keys\":[", "\"keys\":[[0,4398046511104],"),
        ("\"panic_ghost\":", "\"panic_ghost\":99"),
        ("\"first_spell\":0", "\"first_spell\":9"),
        ("\"bot_step\":", "\"bot_step\":999"),
    ] {
        assert_eq!(error(&altered(from, to)), Some(ReplayError::Damaged), "{to}");
    }
    assert!(!Recording::from_bytes(&altered("\"seed\":3", "\"seed\":4")).unwrap().verify().1);
}

#[test]
fn a_reload_keeps_the_state_if_it_still_exists_and_a_broken_one_changes_nothing() {
    let bot = "Bot(A){ * (A): True ? Wait :(B) * (B): True ? Wait :(B) }";
    let reload = |text: &str| {
        let mut played = world("B P").bot(bot).play(20);
        let script = played.game.actor(BOT).unwrap().script;
        let result = played.game.apply(&Command::Reload { script, text: text.to_owned() });
        (result, played.runs(BOT))
    };
    assert_eq!(reload("Bot(Z){ * (Z): True ? Wait :(B) * (B): True ? Move :(B) }").1, "Bot(B)");
    assert_eq!(reload("Renamed(Z){ * (Z): True ? Move :(Z) }").1, "Renamed(Z)");
    assert!(
        matches!(reload("Bot(A){ * (A): True ? Mvoe :(A) }"), (Err(Refusal::Broken(_)), state) if state == "Bot(B)")
    );
    assert!(matches!(reload("// nothing"), (Err(Refusal::Lacks(name)), _) if name == "Bot"));
}

#[test]
fn the_timeline_tells_why_counts_firings_and_marks_events() {
    let mut session = Session::new(
        Arc::new(
            world("B. .u P")
                .bot("Cell(N, O) ? Wizz(N) | Closest(P, d) ? Move(d) | True ? Move")
                .setup,
        ),
        1,
    );
    (0..60).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    let mut timeline = Timeline::new(session.recording().clone());
    timeline.seek(20);
    let thought = timeline.thought(BOT).unwrap();
    assert_eq!(
        (thought.tick, thought.tested.iter().map(|tested| tested.1).collect()),
        (16, vec![false, true])
    );
    assert_eq!(
        (&thought.looked_at[..], &thought.targets[..]),
        (&[(Pos::new(1, -1), false)][..], &[Pos::new(3, 0)][..])
    );
    assert_eq!(timeline.counts(thought.script), Some(&[0, 3, 1][..]));
    assert_eq!(
        timeline.marks().iter().map(|mark| (mark.tick, mark.kind)).collect::<Vec<_>>(),
        [(56, EventKind::Fell)]
    );
}

#[test]
fn an_edit_in_the_past_keeps_the_persons_keys_and_gives_a_sound_recording() {
    let mut session = Session::new(Arc::new(maze("#.P       G#").keyboard().setup), 1);
    (0..100).for_each(|tick| {
        session.tick(
            if tick == 50 { Keys::of(Key::Letter('d')) } else { Keys::NONE },
            &mut Log::default(),
        )
    });
    let mut timeline = Timeline::new(session.recording().clone());
    timeline.seek(30);
    let script = timeline.game().actors()[1].script;
    timeline
        .apply(Command::Reload { script, text: "Test(Go){ * (Go): True ? Move(W) :(Go) }".into() })
        .unwrap();
    assert_eq!(timeline.game().now(), 30);
    let (game, is_as_recorded) =
        Recording::from_bytes(&timeline.recording().to_bytes()).unwrap().verify();
    assert_eq!(
        (session.game().lives(), game.lives(), game.now(), is_as_recorded),
        (3, 2, 100, true)
    );
    assert!(timeline.resume().recording().verify().1);
}

#[test]
fn an_edited_files_counts_go_on_when_the_edit_is_played_through_again() {
    let setup = maze("#.P#G #").ghosts("True ? Wait").setup;
    let mut session = Session::new(Arc::new(setup), 1);
    (0..90).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    let mut timeline = Timeline::new(session.recording().clone());
    timeline.seek(45);
    let script = timeline.game().actors()[1].script;
    let text = "Test(Go){ * (Go): True ? Wait(N) :(Go) }".into();
    timeline.apply(Command::Reload { script, text }).unwrap();
    assert_eq!(timeline.counts(script), Some(&[5][..]));
    timeline.seek(0);
    while timeline.game().now() < 180 && timeline.step(&mut Log::default()) {}
    assert_eq!(timeline.counts(script), Some(&[15][..]));
}

fn check_seeks(recording: &Recording, ticks: &[u32]) {
    let (mut timeline, mut straight) =
        (Timeline::new(recording.clone()), Timeline::new(recording.clone()));
    for &tick in ticks {
        timeline.seek(tick);
        straight.seek(0);
        while straight.game().now() < tick.min(recording.ticks())
            && straight.step(&mut Log::default())
        {}
        assert_eq!(state(timeline.game()), state(straight.game()), "tick {tick}");
        assert_eq!(timeline.thought(BOT), straight.thought(BOT));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn seeking_gives_the_state_that_playing_straight_there_gives(seed: u64, ticks in prop::collection::vec(0..1600u32, 4)) {
        check_seeks(busy_session(seed).recording(), &ticks);
    }

    #[test]
    fn any_game_is_the_same_in_the_studio_as_without(setup in any_setup(), seed: u64, tick in 0..1200u32) {
        let setup = Arc::new(setup);
        let (mut session, mut plain) = (Session::new(Arc::clone(&setup), seed), Game::new(setup, seed));
        (0..1200).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
        let mut timeline = Timeline::new(Recording::from_bytes(&session.recording().to_bytes()).unwrap());
        timeline.seek(tick);
        plain.run(tick, &mut Log::default());
        prop_assert_eq!(state(timeline.game()), state(&plain));
    }
}

#[test]
fn a_long_timeline_thins_its_snapshots_and_still_seeks() {
    let mut setup = maze("#.P#G #").ghosts("True ? Move(E) / Move(W)").setup;
    setup.set_driver(Driver::Idle);
    let mut session = Session::new(Arc::new(setup), 1);
    (0..90_000).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    check_seeks(session.recording(), &[89_999, 481, 77_041]);
}
