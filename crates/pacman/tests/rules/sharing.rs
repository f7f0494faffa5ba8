//! A shared recording is the same game, with only the automata that played.

use std::io::Read;
use std::sync::Arc;

use popwizz_gal::Key;
use popwizz_pacman::{Command, Keys, Log, Phase, Recording, Session, Setup, Source, Team, builtin};
use proptest::prelude::*;

use crate::properties::seeded;

fn automaton(name: &str, way: &str) -> String {
    format!("// About {name}\n{name}(In{name}){{ * (In{name}): True ? Move({way}) :(In{name}) }}\n")
}

fn unpacked(recording: &Recording) -> String {
    let (bytes, mut json) = (recording.to_bytes(), String::new());
    let packed = bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
    flate2::read::GzDecoder::new(packed).read_to_string(&mut json).unwrap();
    json
}

/// A bonus phase with secret bots and spells on offer, in which each step is a choice or a key.
fn game(steps: &[(u8, usize)], seed: u64) -> Session {
    let file = |names: &[&str], way| String::from_iter(names.iter().map(|it| automaton(it, way)));
    let mut setup = Setup::default();
    (setup.phase, setup.rules.bonus_time) = (Phase::Bonus, 2000);
    setup.offer_bots(&Source::compile("a.gal", &file(&["SecretA", "SecretB"], "N")).unwrap());
    setup.offer_bots(&Source::compile("plans.gal", &file(&["SecretC"], "E")).unwrap());
    setup.offer_spells(&Source::compile("s.gal", &file(&["SecretS", "SecretT"], "W")).unwrap());
    let mut session = Session::new(Arc::new(setup), seed);
    for &(kind, choice) in steps {
        let setup = Arc::clone(session.game().setup());
        let (name, text) = ("late.gal".to_owned(), file(&[&format!("Secret{choice}")], "S"));
        let edited = |file| setup.script_in(file).unwrap();
        let _ = session.apply(match kind {
            0 => Command::OfferBots { name, text },
            1 => Command::OfferSpells { name, text },
            2 => Command::Reload {
                script: edited("a.gal"),
                text: file(&["SecretNew", "SecretB", "SecretA"], ["S", "W"][choice % 2]),
            },
            3 => Command::Reload {
                script: edited("popwizz:bots.gal"),
                text: automaton("SecretFirst", "N") + builtin::AUTOMATA[1].1,
            },
            _ => Command::Assign { slot: 0, script: setup.bots()[choice % setup.bots().len()] },
        });
        let key = Keys::of(Key::Letter(['e', 'r', 'f', 'd'][choice % 4]));
        (0..60).for_each(|tick| {
            session.tick(if tick == 0 { key } else { Keys::NONE }, &mut Log::default())
        });
    }
    session
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn it_plays_the_same_and_names_all_that_it_holds(
        steps in prop::collection::vec((0..7u8, 0..8usize), 1..14),
        seed in 0..100u64,
    ) {
        let session = game(&steps, seed);
        let shared = session.recording().shared();
        let (game, is_same) = Recording::from_bytes(&shared.recording.to_bytes()).unwrap().verify();
        prop_assert!(is_same && game.score() == session.game().score());
        let json = unpacked(&shared.recording);
        for (at, _) in json.match_indices("Secret") {
            let name = json[at..].split(|sign: char| !sign.is_alphanumeric()).next().unwrap();
            prop_assert!(shared.automata.iter().any(|it| it == name), "{name}");
        }
    }
}

#[test]
fn only_a_bot_that_was_dropped_is_given_away() {
    // `SecretC` is chosen and never dropped. `SecretB` is dropped.
    let shared = game(&[(4, 1), (4, 3), (4, 2)], 0).recording().shared();
    assert!(shared.automata.is_empty() && !unpacked(&shared.recording).contains("plans"));
    let mut session = game(&[(4, 2)], 0);
    for tick in 0..60 {
        let keys = if tick == 0 { Keys::of(Key::Letter('e')) } else { Keys::NONE };
        session.tick(keys, &mut Log::default());
    }
    assert_eq!(session.recording().shared().automata, ["SecretB"]);
}

#[test]
fn a_duel_leaves_out_what_follows_a_teams_spell() {
    let text = ["Ours", "Spell", "Secret"].map(|name| automaton(name, "E")).concat();
    let ours = Team::new(Source::compile("t.gal", &text).unwrap().script(0).unwrap());
    let mut setup = Setup::default();
    setup.set_duel([ours, Team::new(builtin::find("Knight").unwrap())]);
    let mut session = Session::new(Arc::new(setup), 0);
    (0..600).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    let shared = session.recording().shared();
    assert_eq!((shared.recording.verify().1, shared.automata), (true, vec!["Ours".to_owned()]));
}
