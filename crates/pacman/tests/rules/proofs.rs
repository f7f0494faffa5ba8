//! What is proved holds in rough worlds, and what is refuted fails when it is played again.

use std::sync::Arc;

use popwizz_gal::Heading;
use popwizz_pacman::prove::{Claim, Doubt, Finding, Mishap, Proof, Refutation};
use popwizz_pacman::{
    ActorId, EventKind, Game, Ground, Keys, Log, Practice, Script, Setup, Side, Stage, builtin,
    district_of,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use proptest::{collection, option};

use crate::harness::automaton;

fn practice(rows: &str) -> Arc<Practice> {
    Arc::new(Practice::read("world", &rows.replace('/', "\n")).unwrap())
}

/// The first tick before `until` at which a bot that is `watched` breaks the claim.
fn first_breach(
    setup: &Arc<Setup>,
    seed: u64,
    claim: &Claim,
    until: u32,
    watched: fn(ActorId) -> bool,
) -> Option<u32> {
    let mut game = Game::new(setup.clone(), seed);
    if *claim == Claim::NeverFalls {
        let mut log = Log::of_events();
        game.run(until, &mut log);
        return log
            .events
            .iter()
            .find(|it| it.kind == EventKind::Fell && watched(it.who))
            .map(|it| it.tick);
    }
    let has_a_way_out = |game: &Game, who| {
        let (Stage::Bonus(bonus), Some(bot)) = (game.stage(), game.actor(who)) else {
            return false;
        };
        Heading::ALL.map(|side| bot.pos.next(side)).iter().any(|&cell| {
            [Ground::Hole, Ground::Obstacle]
                .iter()
                .all(|&it| !bonus.soil(district_of(cell)).has(cell, it))
        })
    };
    (0..until).find(|_| {
        let mut log = Log::of_thoughts();
        game.tick(Keys::NONE, &mut log);
        // A push in the same tick may have opened the way after the decision.
        let is_still = log.events.iter().all(|event| event.kind != EventKind::Pushed);
        log.thoughts.iter().any(|it| {
            let decides = !it.before.in_sequence() && it.before.state().is_some();
            is_still
                && watched(it.who)
                && decides
                && it.taken().is_none()
                && has_a_way_out(&game, it.who)
        })
    })
}

/// The finding, with a refutation played again.
fn settle(script: &Script, claim: &Claim) -> Finding {
    let finding = Proof::new(script.clone(), claim.clone()).settle();
    if let Finding::Refuted(Refutation { world, seed, breach, .. }) = &finding {
        let setup = Arc::new(Setup::practising(practice(&world.text), script.clone()));
        let tick =
            first_breach(&setup, *seed, claim, breach.tick + 40, |who| who == ActorId::bot(1));
        assert!(tick >= Some(breach.tick), "{tick:?}: {}\n{}", script.text(), world.text);
    }
    finding
}

fn verdict(bot: &str, claim: &Claim) -> &'static str {
    match settle(&automaton(bot), claim) {
        Finding::Proved => "proved",
        Finding::Refuted(_) => "refuted",
        Finding::Unknown(Doubt::Pushers(_)) => "pushers",
        Finding::Unknown(_) => "unknown",
    }
}

#[test]
fn a_bot_is_safe_when_what_it_saw_still_holds() {
    for (bot, expected) in [
        ("Cell(d, V) ? Move(d)", "proved"),
        ("!Cell(F, J) ? Move | True ? Turn", "proved"),
        ("True ? Move(F, V) ; Turn", "proved"),
        ("Cell(L, V) ? Turn(L) ; Wait ; Move", "proved"),
        ("Cell(L, V) ? Wait(L) ; Move(L)", "refuted"),
        ("Cell(L, V) ? Power(L) ; Move(L)", "refuted"),
        ("Cell(L, P) ? Pick(L) ; Move(L)", "refuted"),
        ("Cell(L, O) ? Wizz(L) ; Move(L)", "refuted"),
        ("!Cell(F, J, 2) ? Move ; Move", "proved"),
        ("!Cell(F, J, 2) ? Move ; Move ; Move", "refuted"),
        ("!Cell(F, J, 4) ? Wizz ; Move ; Move ; Move", "refuted"),
        ("!Closest(J) ? Move ; Move(L) ; Wait", "proved"),
        ("!Closest(J, F) ? Move", "proved"),
        ("!Closest(J, F) ? Move ; Move", "refuted"),
        ("Closest(P, d, 1) ? Move(d)", "proved"),
        ("Closest(P, d, 2) ? Move(d)", "refuted"),
        ("Cell(d, V, 2) ? Jump(d)", "proved"),
        ("Cell(d, V, 3) ? Jump(d)", "refuted"),
        ("Cell(d, C) ? Move(d) | Cell(d, V) ? Move(d)", "proved"),
        ("Cell(B, C) ? Move | Cell(F, V) ? Move", "refuted"),
        ("Cell(d, C) / !GotPower / Key(a) ? Move(L)", "proved"),
        ("!GotPower ? Move | Cell(F, V, 2) ? Jump", "refuted"),
        ("True ? 0% Move / Wait ; Pop", "proved"),
        ("True ? 1% Move / Wait", "refuted"),
        ("True ? Hit(L)", "refuted"),
        ("Closest(@, F) & !Closest(@, F, 4) ? Move", "refuted"),
        ("A(S){ * (S): Cell(F, V) ? :(T) * (T): True ? Move :(S) }", "proved"),
        ("A(S){ * (S): Cell(F, V) ? Move :(_) * (T): True ? Move :(S) }", "refuted"),
        ("A(S){ * (S): True ? Wait :(T) * (_): Cell(F, J) ? Move :(S) }", "refuted"),
        ("A(S){ * (S): Cell(F, V) ? 50% Wait :() | True ? Explode ; Move :(S) }", "proved"),
        // An obstacle pushed in its way would leave it where it was, to step back blindly.
        ("Cell(F, V) ? Move ; Move(B)", "pushers"),
        ("Cell(F, O) ? Move ; Move ; Move", "pushers"),
    ] {
        assert_eq!(verdict(bot, &Claim::NeverFalls), expected, "{bot}");
    }
}

#[test]
fn a_bot_sticks_when_no_condition_is_true_and_a_way_is_open() {
    for (bot, expected) in [
        ("Cell(d, V) ? Move(d)", "proved"),
        ("Cell(F, V) ? Move | Cell(F, O) / Cell(F, J) ? Turn", "proved"),
        ("Cell(F, V) ? Move | Cell(F, O) ? Turn", "refuted"),
        ("Cell(d, V) & !Cell(d, C) ? Move(d)", "refuted"),
        ("GotPower ? Move", "proved"),
        ("GotPower ? Jump", "refuted"),
        ("!Cell(H, J) ? Move", "refuted"),
        ("A(S){ * (S): True ? Wait :() }", "proved"),
        ("A(S){ * (S): True ? Wait :(Lost) }", "refuted"),
        (
            "A(S){ * (S): Cell(F, P) ? Wait :(T) | True ? Wait :(S) * (T): Cell(F, P) ? Wait :(S) }",
            "refuted",
        ),
        (
            "A(S){ * (S): Cell(F, O) ? :(T) | True ? Wait :(S) * (T): Cell(F, O) ? Wait :(S) }",
            "pushers",
        ),
    ] {
        assert_eq!(verdict(bot, &Claim::NeverStuck), expected, "{bot}");
    }
}

#[test]
fn a_fall_behind_many_locks_is_found_and_made_small() {
    let around = "Cell(F, J) & Cell(L, O) & Cell(R, P) & Cell(B, J) & Cell(NE, P) & Cell(SW, O) & Cell(NW, J) & Cell(SE, O) ? Move";
    let lock = |(n, key)| format!("* (S{n}): Cell(F, V) & Cell(L, {key}) ? Move :(S{})", n + 1);
    let locks = String::from_iter("POJJOPOJPJOO".chars().enumerate().map(lock));
    let corridor = format!("A(S0){{ {locks} * (S12): True ? Move :() }}");
    for (bot, signs) in [(around, 8), (&corridor, 13)] {
        let Finding::Refuted(found) = settle(&automaton(bot), &Claim::NeverFalls) else {
            panic!("{bot}")
        };
        assert_eq!(
            found.world.text.split_whitespace().map(str::len).sum::<usize>(),
            signs + 2,
            "{}",
            found.world.text
        );
    }
}

#[test]
fn each_built_in_bot_gets_an_answer() {
    let files = ["Miner", "Sapper"].map(|name| builtin::find(name).unwrap().source().clone());
    for bot in files.iter().flat_map(|file| file.scripts()) {
        for claim in &Claim::GENERAL {
            assert!(!matches!(settle(&bot, claim), Finding::Unknown(_)), "{}", bot.name());
        }
    }
}

#[test]
fn clearing_is_tried_from_every_start_and_facing() {
    let clears = |bot, rows| Proof::new(automaton(bot), Claim::Clears(practice(rows))).settle();
    let (corridor, pacer) = ("#####/#B..#/#####/P", "Cell(F, V) ? Move | True ? Turn(B)");
    assert!(matches!(clears("Cell(d, V) ? Move(d)", corridor), Finding::Proved));
    let Finding::Refuted(found) = clears(pacer, corridor) else { panic!() };
    assert_eq!(
        (&*found.world.text, found.breach.mishap),
        ("#####\n#v..#\n#####\nP\n", Mishap::Leaves(Heading::South, 2))
    );
    let Finding::Refuted(found) = clears("True ? Move(E)", corridor) else { panic!() };
    assert_eq!(found.world.text, "#####\n# .B#\n#####\nP\n");
    assert!(matches!(
        clears("True ? Move(E) / Move(W)", corridor),
        Finding::Unknown(Doubt::Chance(_))
    ));
    assert!(matches!(clears(pacer, "P."), Finding::Unknown(Doubt::NoBot)));
}

fn conditions() -> impl Strategy<Value = String> + Clone {
    let aim = || select(&["F", "F", "F", "d", "d", "d", "L", "R", "B", "N", "H", "NE"][..]);
    let category =
        || select(&["V", "V", "V", "V", "J", "J", "O", "O", "P", "P", "C", "A", "_", "T"][..]);
    let range = || select(&["", "", "", "", ", 2", ", 3"][..]);
    let call = prop_oneof![
        8 => (aim(), category(), range()).prop_map(|(a, c, r)| format!("Cell({a}, {c}{r})")),
        2 => (aim(), category(), range()).prop_map(|(a, c, r)| format!("Closest({c}, {a}{r})")),
        1 => select(&["GotPower", "MyDir(E)"][..]).prop_map(String::from),
    ];
    let literal =
        (select(&["", "", "", "!"][..]), call).prop_map(|(not, call)| format!("({not}{call})"));
    (collection::vec(literal, 1..3), select(&[" & ", " & ", " / "][..]))
        .prop_map(|(all, sign)| all.join(sign))
}

/// Transitions with their targets, then perhaps a last one, and its target.
type Block = (Vec<(String, usize)>, Option<&'static str>, usize);

/// Half of the transitions look before they act, so that many bots are safe or nearly so.
fn bots() -> impl Strategy<Value = String> {
    const VERBS: &[&str] = &[
        "Move", "Move", "Turn", "Turn", "Turn", "Wait", "Jump", "Wizz", "Pick", "Pop", "Hit",
        "Power",
    ];
    let aim = || select(&["F", "F", "d", "d", "L", "R", "B", "N"][..]);
    let act = || (select(VERBS), aim()).prop_map(|(verb, aim)| format!("{verb}({aim})"));
    let then = || {
        option::weighted(0.3, (select(&[" ; ", " / "][..]), act()))
            .prop_map(|it| it.map_or(String::new(), |(sign, act)| sign.to_owned() + &act))
    };
    let look = select(
        &[
            "Cell(@, V)",
            "!Cell(@, J)",
            "Cell(@, P)",
            "!Cell(@, J, 2)",
            "Cell(@, V, 2)",
            "Cell(@, O)",
        ][..],
    );
    let rule = prop_oneof![
        (conditions(), act(), then())
            .prop_map(|(condition, act, then)| format!("{condition} ? {act}{then}")),
        (look, select(VERBS), aim(), then())
            .prop_map(
                |(look, verb, aim, then)| format!("{look} ? {verb}(@){then}").replace('@', aim)
            ),
    ];
    let last = option::of(select(
        &["True ? Turn", "True ?", "Cell(d, V) ? Move(d)", "!Cell(F, V) ? Turn(L)"][..],
    ));
    let block = (collection::vec((rule, 0..3usize), 1..3), last, 0..3usize);
    collection::vec(block, 1..4).prop_map(|blocks| {
        let block = |(n, (rules, last, next)): (usize, &Block)| {
            let rules =
                rules.iter().map(|(rule, to)| (&**rule, to)).chain(last.map(|rule| (rule, next)));
            format!(
                "* (S{n}):\n{}",
                String::from_iter(
                    rules.map(|(rule, to)| format!("| {rule} :(S{})\n", to % blocks.len()))
                )
            )
        };
        format!("Bot(S0){{\n{}}}", String::from_iter(blocks.iter().enumerate().map(block)))
    })
}

fn sample<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn random_bots_get_answers_that_the_engine_bears_out() {
    const BOTS: usize = 150;
    let signs = collection::vec(select(Vec::from_iter("        ####uuu...GGUB^v<".chars())), 36);
    let worlds = sample(signs, 2000).into_iter().map(|signs| {
        practice(
            &(String::from_iter(signs.chunks(6).flat_map(|row| row.iter().chain(&['/']))) + "P"),
        )
    });
    let worlds = Vec::from_iter(worlds);
    let pusher = automaton(
        "Cell(H, J) ? Pop | Cell(d, O) ? Wizz(d) / Turn / Move | True ? Move / Move(L) / Move(R)",
    );
    let mut counts = [[0; 3]; 2];
    for bot in sample(bots(), BOTS).iter().map(|text| automaton(text)) {
        let mut setup = Setup::practising(worlds[0].clone(), bot.clone());
        setup.set_every_ghost(pusher.clone());
        for (claim, counts) in Claim::GENERAL.iter().zip(&mut counts) {
            match settle(&bot, claim) {
                Finding::Refuted(_) => counts[1] += 1,
                Finding::Unknown(_) => counts[2] += 1,
                Finding::Proved => {
                    counts[0] += 1;
                    // Thoughts cost many times more than events.
                    let played =
                        if *claim == Claim::NeverFalls { worlds.len() } else { worlds.len() / 8 };
                    for (seed, world) in (0..).zip(&worlds[..played]) {
                        setup.world = Some(world.clone());
                        let tick =
                            first_breach(&Arc::new(setup.clone()), seed, claim, 100, |who| {
                                who.side == Side::Bot
                            });
                        assert_eq!(
                            tick,
                            None,
                            "{claim:?}, seed {seed}\n{}\n{}",
                            bot.text(),
                            world.text
                        );
                    }
                }
            }
        }
    }
    println!("proved, refuted, unknown: {counts:?}");
    for [proved, refuted, unknown] in counts {
        assert!(proved.min(refuted) >= BOTS / 5 && unknown <= BOTS / 20, "{counts:?}");
    }
}
