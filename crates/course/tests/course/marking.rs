use std::sync::Arc;

use popwizz_course::{
    Audit, Defect, Exercise, Failure, Reason, TestCase, Trace, Unusable, Verdict, Void,
};
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::{Pos, Setup, builtin};

use crate::mark;

const CORRIDOR: &str = r##"world = "P\n#######\n#..B..#\n#######""##;
const BOUNCE: &str = "Cell(F, V) ? Move :(S)\n| True ? Turn(B) :(S)";

fn exercise(head: &str, test: &str) -> Arc<Exercise> {
    Arc::new(Exercise::read(&format!("title = 'T'\n{head}\n[[test]]\n{test}")).unwrap())
}

fn bot(transitions: &str) -> String {
    format!("A(S){{ * (S):\n| {transitions} }}")
}

fn verdict(head: &str, test: &str, text: &str) -> Verdict {
    mark(&exercise(head, test), text).verdicts()[0].clone()
}

fn line_at_fault(failure: &Failure) -> Option<usize> {
    failure.story.as_ref()?.crux.as_ref()?.0.line
}

#[track_caller]
fn expect(test: &str, transitions: &str, start: &str) {
    let verdict = verdict("", test, &bot(transitions)).map_err(|failure| failure.reason);
    assert!(format!("{verdict:?}").starts_with(start), "{verdict:?}");
}

#[test]
fn pacgums_are_taken_in_time_or_left() {
    let all = format!("{CORRIDOR}\nall_pacgums = true");
    expect(&all, "True ? Move :(S)", "Err(Left { count: 2, of: 4 })");
    expect(&format!("{all}\nwithin = 101"), BOUNCE, "Ok(Some(101))");
    expect(&format!("{all}\nwithin = 100"), BOUNCE, "Err(Late { took: 101, most: 100 })");
    expect(&format!("{all}\nrules = 'bonus_time = 60'"), BOUNCE, "Err(Left { count: 2");
}

#[test]
fn every_start_and_every_seed_must_pass() {
    let (all, sweep) =
        (format!("{CORRIDOR}\nall_pacgums = true"), "Cell(F, V) ? Move :(S) | True ? Turn(L) :(S)");
    let everywhere = format!("{all}\nevery_start = true");
    expect(&everywhere, sweep, "Ok(");
    let (case, _) = verdict("", &everywhere, &bot(BOUNCE)).unwrap_err().game.unwrap();
    assert_eq!(format!("{:?}", case.start), "Some((Pos { x: 3, y: 2 }, South))");
    // Each way of drawing chance ends it on some seed, and not on the first.
    for gamble in
        ["Cell(F, V) ? 97% Move / Explode :(S)", "Cell(F, V) ? 97% Move :(S) | Key(a) ? :(S)"]
    {
        let gamble = format!("{gamble} | True ? Turn(B) :(S)");
        expect(&format!("{all}\nwithin = 101\nseeds = '0..1'"), &gamble, "Ok(");
        expect(&format!("{all}\nwithin = 101\nseeds = '0..200'"), &gamble, "Err(");
    }
}

#[test]
fn a_fall_has_its_place_its_line_and_its_path_but_none_counts_after_the_last_pacgum() {
    let (test, text) = (
        "world = 'PB. u'\nno_falls = true",
        bot("Cell(F, P) ? Move :(S)\n| True ? Move ; Move :(S)"),
    );
    let (exercise, failure) = (exercise("", test), verdict("", test, &text).unwrap_err());
    assert!(matches!(failure.reason, Reason::Fell { at: Pos { x: 4, y: 0 }, tick: 45, .. }));
    assert_eq!(line_at_fault(&failure), Some(3));
    let trace = Trace::of(
        &failure,
        &exercise.tests[0],
        LeagueRole::Bot,
        &exercise.answer("", &text).unwrap(),
    )
    .unwrap();
    assert_eq!(trace.paths, [[1, 2, 3, 4].map(|x| Pos::new(x, 0))]);
    assert_eq!(trace.rows[-trace.origin.y as usize].trim(), "u");
    assert!(verdict("", &format!("{test}\nall_pacgums = true"), &text).is_ok());
}

#[test]
fn a_score_is_the_leagues_mean() {
    for (role, name) in [
        (LeagueRole::Bot, "Miner"),
        (LeagueRole::Player, "Careful"),
        (LeagueRole::Ghosts, "RedGhost"),
    ] {
        let script = builtin::find(name).unwrap();
        let entry = League::new(role, Setup::default(), []).entry(role.entrant(script.clone()));
        let mean = f64::from((3..7).map(|seed| entry.play(seed)).sum::<u32>()) / 4.0;
        let head = format!("role = '{}'\nname = '{name}'", role.name());
        let passes = |least| {
            verdict(&head, &format!("seeds = '3..7'\nscore = {least}"), script.text()).is_ok()
        };
        assert!(passes(mean) && !passes(mean + 0.01), "{name}: {mean}");
    }
}

#[test]
fn a_player_clears_a_maze_and_a_team_wins_most_duels() {
    let maze = |ghost| format!("maze = \"######\\n#P..{ghost}#\\n######\"\nall_pacgums = true");
    assert!(verdict("role = 'player'", &maze(' '), &bot("True ? Move(E) :(S)")).is_ok());
    let caught = verdict("role = 'player'", &maze('G'), &bot("True ? Wait :(S)")).unwrap_err();
    assert!(matches!(caught.reason, Reason::Caught { left: 2, .. }), "{caught:?}");
    let duel = |team, rival| {
        let test = format!("beats = '{rival}'\nseeds = '0..3'");
        verdict("role = 'team'", &test, &builtin::find(team).unwrap().source().text)
    };
    assert!(duel("Gatherer", "beginner").is_ok());
    assert!(matches!(
        duel("Beginner", "Gatherer").unwrap_err().reason,
        Reason::Loses { won: 0, of: 6, .. }
    ));
    builtin::TEAM_NAMES.iter().for_each(|name| assert!(builtin::find_or_rival(name).is_some()));
}

#[test]
fn sizes_claims_and_equivalence_are_those_of_the_commands() {
    expect("max_transitions = 2\nmax_states = 1", BOUNCE, "Ok(None)");
    expect("max_transitions = 1", BOUNCE, "Err(Transitions { count: 2, most: 1 })");
    expect("max_states = 1", "True ? Move :(T) * (T)", "Err(States { count: 2, most: 1 })");
    expect("claim = 'never-falls'", BOUNCE, "Ok(");
    expect("claim = 'never-stuck'", "Cell(F, V) ? Move :(S)", "Err(Unproved(NeverStuck, Refuted");
    expect(&format!("{CORRIDOR}\nclaim = 'clears'"), BOUNCE, "Err(Unproved(Clears");
    let same = "equivalent_to = 'B(X){ * (X): !Cell(F, V) ? Turn(B) :(X) | True ? Move :(X) }'";
    expect(same, BOUNCE, "Ok(");
    expect(same, "True ? Move :(S)", "Err(Differs(");
}

#[test]
fn a_word_is_forbidden_in_any_spelling_but_not_as_a_name_or_a_comment() {
    for (word, transitions, found) in [
        ("Cell", "step(F, V) ? Move :(S)", Some("step")),
        ("P", "Cell(d, Pickable) ? Move :(S)", Some("Pickable")),
        ("d", "Cell(d, P) ? Move :(S)", Some("d")),
        ("B", "True ? Turn(180°) :(S)", Some("180°")),
        ("B", "True ? Turn(opposite(F)) :(S)", Some("opposite(F)")),
        ("F", "True ? Turn(opposite(F)) ; Wait :(S)", None),
        ("180°", "True ? Turn(Back) :(S)", Some("Back")),
        ("R", "True ? Turn :(S)", Some("Turn")),
        ("O", "True ? Move(O) :(S)", None),
        ("W", "True ? Move(O) :(S)", Some("O")),
        ("E", "Cell(F, E) ? Pop :(S)", None),
        ("A", "Cell(F, E) ? Pop :(S)", Some("E")),
        ("_", "Cell(_, P) ? Pop :(S)", None),
        ("GotPower", "Got(Power) ? Pop :(S)", Some("Got")),
        ("Power", "Got(Power) ? Rest :(S)", Some("Rest")),
        ("d", "Closest(P) ? Move($) :(S)", Some("Closest(P)")),
        (";", "Key(a) & Key(b) ? Move & Move :(S)", Some("&")),
        (";", "Key(a) ? Move :(S) | Key(a) & Key(b) ? Move :(S)", None),
        (
            "Closest",
            "True ? Move :(Closest) // Closest\n} B(S){ * (S): Closest(P) ? Move :(S)",
            None,
        ),
    ] {
        let verdict = verdict(&format!("forbid = ['{word}']"), "max_states = 9", &bot(transitions));
        let used = verdict.err().map(|failure| format!("{:?}", failure.reason));
        assert_eq!(
            used,
            found.map(|it| format!("Forbidden {{ word: {it:?}, listed: {word:?}, line: 2 }}"))
        );
    }
}

#[test]
fn a_mistake_elsewhere_spoils_neither_an_automaton_nor_its_lines() {
    let exercise = exercise("name = 'mine'", "world = 'PBu'\nno_falls = true");
    let file = "Bonjour, voici mon robot :\nOld(S){ * (S): True ? Mvoe :(S) }\nMine(S){ * (S):\n| True ? Move :(S) }\nMerci !";
    assert_eq!(line_at_fault(mark(&exercise, file).verdicts()[0].as_ref().unwrap_err()), Some(4));
    assert!(matches!(exercise.answer("", &file.replace("Move", "Mov")), Err(Unusable::Gal(..))));
    let unnamed = self::exercise("", "max_states = 1");
    let broken = "A(S){\n* S):\n| True ? Move :(S) }\nOld(S){ * (S): True ? Move :(S) }";
    assert!(matches!(unnamed.answer("", broken), Err(Unusable::Gal(..))));
    let sound = "Mine(S){ * (S): True ? Move :(S) }";
    for (above, below) in [
        ("Essai #2 : ", ""),
        ("# Titre\n", "\n| a | b |\n* fin"),
        ("", "| True ? :(S)"),
        ("", "| True ? :(S) }"),
    ] {
        assert_eq!(exercise.answer("", &[above, sound, below].concat()).unwrap().text(), sound);
    }
    assert!(matches!(exercise.answer("", &bot(BOUNCE)), Err(Unusable::NoSuchAutomaton(..))));
}

#[test]
fn the_game_on_show_ends_where_the_test_does() {
    let exercise = exercise("", &format!("{CORRIDOR}\nall_pacgums = true"));
    let (test, answer) = (&exercise.tests[0], exercise.answer("", &bot(BOUNCE)).unwrap());
    assert_eq!(TestCase::first(test).record(test, exercise.role, &answer).ticks(), 101);
}

#[test]
fn a_ghosts_meal_is_not_the_bots() {
    let test = "world = \"P\\n#########\\n#B ... G#\\n#########\"\nall_pacgums = true";
    expect(test, "True ? Wait :(S)", "Err(Robbed { count: 3, of: 3 })");
}

#[test]
fn the_clock_never_ends_before_within() {
    let slow = format!("Cell(F, V) ? {} Move :(S) | True ? Turn(B) :(S)", "Wait ;".repeat(40));
    expect(&format!("{CORRIDOR}\nall_pacgums = true"), &slow, "Err(Left");
    expect(&format!("{CORRIDOR}\nall_pacgums = true\nwithin = 5000"), &slow, "Ok(Some(4421))");
}

fn earns(exercise: &Arc<Exercise>, text: &str) -> (f64, Option<Void>) {
    let score = mark(exercise, text).score();
    (score.share, score.void)
}

#[test]
fn doing_no_harm_earns_nothing_without_progress() {
    let tests =
        format!("{CORRIDOR}\nall_pacgums = true\n[[test]]\nclaim = 'never-falls'\npoints = 3");
    let timid = bot("Cell(F, V) ? Move :(S)");
    assert_eq!(earns(&exercise("", &tests), &timid), (0.0, Some(Void::NoProgress)));
    assert_eq!(earns(&exercise("", &tests), &bot(BOUNCE)), (1.0, None));
    assert_eq!(earns(&exercise("", "claim = 'never-falls'"), &timid), (1.0, None));
    let hidden = exercise("", "claim = 'never-falls'\nhidden = true").handout();
    assert_eq!(earns(&Arc::new(Exercise::read(&hidden).unwrap()), &timid), (0.0, None));
}

#[test]
fn the_starter_earns_nothing_in_any_disguise_but_a_smaller_equivalent_may() {
    let starter = "A(S){ * (S): True ? Move :(T) * (T): True ? Move :(S) }";
    let tests = "world = 'PB..'\nall_pacgums = true\n[[test]]\nmax_states = 1";
    let exercise = exercise(&format!("starter = '{starter}'"), tests);
    for same in [
        starter,
        "// Mine\nZ(Y){\n* (Y):\n| True ? Move :(X) // on\n* (X):\n| True ? Move :(Y)\n}",
        "A(S){ * (T): True ? Move(F) :(S) | Key(a) ? Pop :(T) * (S): True ? Move :(T) }",
    ] {
        assert_eq!(earns(&exercise, same), (0.0, Some(Void::Starter)), "{same}");
    }
    assert_eq!(earns(&exercise, &starter.replace("True", "Cell(F, V)")), (0.5, None));
    assert_eq!(earns(&exercise, &bot("True ? Move :(S)")), (1.0, None));
}

#[test]
fn a_team_is_equivalent_only_with_its_spell() {
    let (team, spell) = (bot("True ? Throw :(S)"), "B(S){ * (S): True ? Move :(S) }");
    let test = format!("equivalent_to = '''{team}{spell}'''");
    let reason = |text: &str| verdict("role = 'team'", &test, text).err().map(|it| it.reason);
    assert!(reason(&format!("{team}{spell}")).is_none());
    assert!(matches!(reason(&team), Some(Reason::NoSpell)));
    assert!(matches!(reason(&format!("{team}{team}")), Some(Reason::Differs(..))));
}

#[test]
fn an_author_is_told_of_a_test_that_gives_its_answer_away_or_hangs_on_luck() {
    let long = "B(X){ * (X): True ? Move :(Y) * (Y): True ? Move :(X) }";
    let head = "solution = 'A(S){ * (S): True ? Move :(S) }'";
    for (more, defects) in [
        ("", &[Defect::GivesAway(0)][..]),
        ("hidden = true", &[]),
        ("[[test]]\nmax_states = 1", &[]),
    ] {
        let exercise = exercise(head, &format!("equivalent_to = '{long}'\n{more}"));
        assert_eq!(Audit::of(&exercise).unwrap().defects, defects, "{more}");
    }
    let miner = builtin::find("Miner").unwrap();
    let entry = League::new(LeagueRole::Bot, Setup::default(), [])
        .entry(LeagueRole::Bot.entrant(miner.clone()));
    let mean = (0..20).map(|seed| entry.play(seed)).sum::<u32>() / 20;
    let tests = format!("score = {}\n[[test]]\nscore = {}", mean / 2, mean - 100);
    let audit =
        Audit::of(&exercise(&format!("solution = '''{}'''", miner.text()), &tests)).unwrap();
    let close = Vec::from_iter(audit.close_calls.iter().map(|it| (it.0, it.2.mean as u32)));
    assert_eq!((close, audit.defects), (vec![(1, mean)], Vec::new()));
}

#[test]
fn a_starter_gives_the_exercise_away_if_any_of_its_automata_passes() {
    let solution = "B(S){ * (S): True ? Move :(S) }";
    let head = format!("solution = '{solution}'\nstarter = 'A(S){{ * (S) }} {solution}'");
    let exercise = exercise(&head, "world = 'PB..'\nall_pacgums = true");
    assert_eq!(Audit::of(&exercise).unwrap().defects, [Defect::StarterPasses]);
}

#[test]
fn a_starter_that_defines_its_automaton_twice_is_the_starter_both_times() {
    let solution = "A(S){ * (S): True ? Move :(S) }";
    let head = format!("solution = '{solution}'\nstarter = 'A(S){{ * (S) }} {solution}'");
    let exercise = exercise(&head, "world = 'PB..'\nall_pacgums = true");
    assert_eq!(Audit::of(&exercise).unwrap().defects, [Defect::StarterPasses]);
    assert_eq!(earns(&exercise, solution), (0.0, Some(Void::Starter)));
}

#[test]
fn the_ghosts_clock_runs_for_as_long_as_within_says() {
    let mean = |within: &str| {
        let test = format!("score = 100000\nseeds = '0..3'\n{within}");
        let chaser = bot("Closest(A, d) & Cell(d, V) ? Move(d) :(S) | Cell(d, V) ? Move(d) :(S)");
        match verdict("role = 'ghosts'", &test, &chaser).unwrap_err().reason {
            Reason::LowScore { mean, .. } => mean,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(mean("within = 10800"), mean(""));
    // Each life that is taken leaves a minute more.
    assert!(mean("within = 14400") >= mean("") + 60.0);
}
