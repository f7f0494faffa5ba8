use std::sync::Arc;

use popwizz_arcade::studio::{Farewell, Move, Spot};
use popwizz_arcade::{Arcade, MemoryHost, Purpose, Studio};
use popwizz_league::{Entrant, League, LeagueRole};
use popwizz_pacman::prove::{Claim, Finding, Proof};
use popwizz_pacman::{Keys, Log, Practice, Recording, Role, Session, Setup, Source};

use crate::{BOT, hear, open, own, run};

fn on_my_bot() -> (Arcade, Studio) {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    open(&mut arcade, &host, Purpose::Edit, "mine.gal", BOT);
    let studio = Studio::open(&mut arcade);
    (arcade, studio)
}

fn rewrite(studio: &mut Studio, text: &str, arcade: &mut Arcade) {
    arcade.documents[studio.document()].replace(text);
    studio.advance(0.0, arcade, |_, _| {});
}

/// A replay of somebody's `mine.gal`, as its file gives it back.
fn replay_of(text: &str) -> Recording {
    let bot = Source::compile("far/away/mine.gal", text).unwrap().script(0).unwrap();
    let world = Arc::new(Practice::read("line", "P\n\nB............").unwrap());
    let mut session = Session::new(Arc::new(Setup::practising(world, bot)), 0);
    (0..100).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
    Recording::from_bytes(&session.recording().to_bytes()).unwrap()
}

#[test]
fn a_bots_trial_scores_what_a_league_measures_on_that_seed() {
    let (mut arcade, mut studio) = on_my_bot();
    let text = BOT.replace(
        "True ? Turn(R)",
        "Closest(P, d) & Cell(d, V) ? Move(d) :(Go) | Cell(d, V) & !Cell(d, C) ? Move(d)",
    );
    let before = studio.verdict(&arcade).unwrap().0;
    rewrite(&mut studio, &text, &mut arcade);
    let entrant = Entrant::Automaton(Source::compile("x", &text).unwrap().script(0).unwrap());
    let measure = League::new(LeagueRole::Bot, Setup::default(), [(String::new(), entrant)])
        .entries()[0]
        .play(studio.game().seed());
    let (verdict, earlier) = studio.verdict(&arcade).unwrap();
    assert_eq!((verdict.score, earlier), (measure.into(), Some(before)));
    assert!(verdict.score > before.score);
}

#[test]
fn every_new_file_is_sound_and_acts_in_its_role_within_two_seconds() {
    let (mut arcade, mut studio) = on_my_bot();
    for role in Role::ALL {
        studio.create(role, &mut arcade);
        assert_eq!(role.check(arcade.documents[studio.document()].text()), []);
        studio.advance(2.0, &mut arcade, |_, _| {});
        assert!(studio.insight().unwrap().thought.is_some(), "{role:?}");
    }
}

#[test]
fn a_trial_stays_at_its_tick_through_an_edit_and_never_runs_the_old_text() {
    let (mut arcade, mut studio) = on_my_bot();
    studio.go(Move::To(200));
    let text = BOT.replace("Turn(R)", "Turn(L)");
    rewrite(&mut studio, &text, &mut arcade);
    assert_eq!(studio.game().now(), 200);
    studio.go(Move::To(0));
    assert_eq!(studio.insight().unwrap().script.source().text, text);
}

#[test]
fn a_breakpoint_follows_its_transition_through_any_edit_and_goes_with_it() {
    let marked = "| True ? Turn(R) :(Go)\n";
    let above = "| Cell(L, P) ? Move(L) :(Go)\n| Cell(F, P)";
    for (text, expected) in [
        (BOT.replace("| Cell(F, P)", above), Some("Turn(R)")),
        (BOT.replace("Turn(R)", "Turn(L)"), Some("Turn(L)")),
        (BOT.replace("Turn(R)", "Turn(L)").replace("| Cell(F, P)", above), Some("Turn(L)")),
        (BOT.replace(marked, "").replace("| Cell", &format!("{marked}| Cell")), Some("Turn(R)")),
        (BOT.replace("Go", "Walk").replace("Mine", "Renamed"), Some("Turn(R)")),
        (popwizz_gal::format(BOT).unwrap(), Some("Turn(R)")),
        (format!("{}{BOT}", BOT.replace("Mine", "First")), Some("Turn(R)")),
        (BOT.replace(marked, ""), None),
    ] {
        let (mut arcade, mut studio) = on_my_bot();
        let trial = studio.trial().unwrap().clone().with(Some(studio.insight().unwrap().script));
        studio.try_out(trial, &mut arcade);
        studio.toggle_breakpoint(Spot::Transition(
            studio.insight().unwrap().script.automaton().transitions()[1].id,
        ));
        rewrite(&mut studio, &text, &mut arcade);
        let insight = studio.insight().unwrap();
        let action = |spot: &Spot| match spot {
            Spot::Transition(id) => {
                insight.script.automaton().transitions()[id.index()].actions.unwrap().text(&text)
            }
            Spot::State(_) => "a state",
        };
        assert_eq!(
            insight.breakpoints.iter().map(action).collect::<Vec<_>>(),
            expected.as_slice(),
            "{text}"
        );
    }
}

#[test]
fn a_replay_of_my_file_edits_my_file_and_anothers_of_the_same_name_does_not() {
    let (mut arcade, studio) = on_my_bot();
    let mine = studio.document();
    assert_eq!(
        Studio::watching(replay_of(&BOT.replace('\n', "\r\n")), &mut arcade).document(),
        mine
    );

    let theirs = BOT.replace("Turn(R)", "Wait");
    let mut studio = Studio::watching(replay_of(&theirs), &mut arcade);
    assert_eq!(arcade.documents[studio.document()].text(), theirs);
    studio.close(&mut arcade);
    assert_eq!(own(&arcade), [("mine.gal", BOT)]);

    let mut studio = Studio::watching(replay_of(&theirs), &mut arcade);
    rewrite(&mut studio, &format!("// seen\n{theirs}"), &mut arcade);
    studio.close(&mut arcade);
    assert_eq!(own(&arcade), [("mine.gal", BOT), ("mine-2.gal", &format!("// seen\n{theirs}"))]);
}

#[test]
fn leaving_without_saving_goes_back_to_what_the_file_holds_now() {
    let theirs = format!("// theirs\n{BOT}");
    for turn in ["saved here", "changed outside", "changed outside, and taken"] {
        let host = MemoryHost::default();
        let mut arcade = run(&host);
        let id = open(&mut arcade, &host, Purpose::Edit, "mine.gal", BOT);
        let mut studio = Studio::open(&mut arcade);
        rewrite(&mut studio, &format!("// mine\n{BOT}"), &mut arcade);
        match turn {
            "saved here" => assert!(arcade.save(id)),
            _ => host.edit("mine.gal", &theirs),
        }
        hear(&mut arcade);
        if turn.ends_with("taken") {
            arcade.resolve(id, true);
        }
        // As undo in the editor does.
        if !arcade.documents[id].is_in_conflict() {
            rewrite(&mut studio, BOT, &mut arcade);
        }
        assert_eq!(studio.unsaved(&arcade), Some(id), "{turn}");
        studio.answer(id, Farewell::Discard, &mut arcade);
        let setup = arcade.setup();
        assert_eq!(setup.script(setup.bots()[0]).source().text, host.text("mine.gal"), "{turn}");
        assert!(studio.unsaved(&arcade).is_none() && arcade.notices.first_waiting().is_none());
    }
}

#[test]
fn a_refutation_shows_the_text_that_was_refuted_and_not_a_later_draft() {
    let (mut arcade, studio) = on_my_bot();
    let (id, source) =
        (studio.document(), Arc::clone(arcade.documents[studio.document()].source().unwrap()));
    let Finding::Refuted(found) = Proof::new(
        source.script(0).unwrap(),
        Claim::Clears(Arc::new(Practice::read("", "B .P").unwrap())),
    )
    .settle() else {
        panic!("it never leaves its cell")
    };
    arcade.documents[id].replace("Draft(Go){ * (Go): True ? Move :(Go) }");
    let studio = Studio::refuting(&found, &mut arcade);
    assert_eq!(arcade.documents[studio.document()].text(), BOT);
    assert!(arcade.documents[id].text().starts_with("Draft"));
}
