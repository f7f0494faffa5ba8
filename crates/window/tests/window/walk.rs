//! A seeded random walk over every screen, by whatever can be clicked there.

use std::collections::BTreeSet;

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;
use popwizz_arcade::{Host, MemoryHost};

use crate::rig::{Rig, browser};
use crate::studio::BUGGY;

/// These lose text because the user says so, or change the labels that the walk goes by.
const AVOIDED: [&str; 9] = [
    "Throw it away",
    "Replace it",
    "Leave without saving",
    "Take its version",
    "Close this file",
    "Undo",
    "Quit",
    "Français",
    "reakpoint",
];
/// What only each screen shows, and its entry on the home screen if it has one.
const SCREENS: [(&str, Option<&str>); 9] = [
    ("COVID-19", None),
    ("Timeline", Some("Studio")),
    ("Paused", None),
    ("Chances of winning", Some("The tournament")),
    ("Loot:", Some("The quest")),
    ("In use:", Some("Your files")),
    ("Each lesson has", Some("Lessons")),
    ("Mirror…", Some("Editor")),
    ("SCORE", None),
];
const KEYS: [Key; 8] = [
    Key::Escape,
    Key::Escape,
    Key::Escape,
    Key::Enter,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::F5,
    Key::F6,
];

fn click_anything(rig: &mut Rig, dice: &mut Rng) {
    let buttons = [Role::Button, Role::ComboBox, Role::CheckBox].into_iter();
    let buttons = buttons.flat_map(|role| rig.window.query_all_by_role(role));
    let is_worth = |label: &str| {
        !label.starts_with("Stop ") && !AVOIDED.iter().any(|word| label.contains(word))
    };
    let buttons: Vec<_> = buttons
        .filter(|node| is_worth(&node.accesskit_node().label().unwrap_or_default()))
        .collect();
    // A click must not land on an answer that has opened over its button.
    let is_asked = AVOIDED[..3].iter().any(|answer| rig.shows(answer));
    match dice
        .choice(buttons)
        .map(|button| (button.accesskit_node().label(), button.rect().center()))
    {
        _ if is_asked => rig.press(&[Key::Enter]),
        Some((label, place)) => {
            println!("  click {label:?}");
            rig.click_at(place);
        }
        None => rig.press(&[Key::Escape]),
    }
}

/// A game on screen must run each file as its document has it. One played on from an old replay
/// may instead run a text that the studio showed under a name of its own: those are `borrowed`.
/// A trial that `is_stock`, as the ladder's is, runs built-in files as they came.
fn check_the_game(rig: &Rig, borrowed: &BTreeSet<String>, is_stock: bool) {
    let (app, documents) = (rig.window.state(), &rig.window.state().arcade().documents);
    let Some(game) = app.game().filter(|game| game.outcome().is_none()) else { return };
    if let Some(studio) = app.studio() {
        let (shown, is_recording) =
            (&documents[studio.document()], studio.trial().is_none() && studio.attempt().is_none());
        assert!(rig.shows("Done") || rig.text() == shown.text());
        if let Some(insight) = studio.insight().filter(|_| shown.is_sound()) {
            // A bot is tried beside the built-in idle PacMan, as a league measures it.
            let is_pacmans = studio.trial().is_some() && insight.script.name() == "Idle";
            let says_so = (is_recording || is_pacmans) && rig.shows("runs another version");
            assert!(insight.script.source().text == shown.text() || says_so, "{}", shown.title());
        }
        return;
    }
    // A duel's setup has ghosts and spells too, which take no part in it.
    let plays = |id| game.duel().is_none() || game.setup().is_of_a_team(id);
    for (_, script) in game.setup().scripts().filter(|it| plays(it.0)) {
        let document = documents.named(&script.source().name).map(|id| &documents[id]);
        let original = document.and_then(|it| it.original()).filter(|_| is_stock);
        assert!(
            original == Some(&script.source().text)
                || document.is_none_or(|document| document.is_run_by(script.source()))
                || borrowed.contains(&script.source().text),
            "{}",
            script.source().name
        );
    }
}

fn walk(host: &MemoryHost, seed: u64) {
    let (mut rig, mut dice) = (Rig::home(host), Rng::with_seed(seed));
    let (mut typed, mut seen, mut borrowed) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    // Single letters, which a word put in at the cursor cannot split.
    let mut marks = ('А'..='я').chain('Ā'..='ž');
    let mut is_stock = false;
    for step in 0..800 {
        if step >= 150 && typed.len() > 5 && seen.len() == SCREENS.len() {
            break;
        }
        let has_editor = rig.window.query_all_by_role(Role::MultilineTextInput).count() == 1;
        let is_asked = AVOIDED[..3].iter().any(|answer| rig.shows(answer));
        let roll = dice.u8(..20);
        println!(
            "step {step}: roll {roll} on {:?}",
            SCREENS.map(|it| it.0).into_iter().find(|sign| rig.shows(sign))
        );
        let unseen = SCREENS.iter().filter(|it| !seen.contains(it.0)).find_map(|it| it.1);
        match roll {
            // Chance alone may miss a screen.
            12.. if step > 300 && rig.shows("Play PacMan") && unseen.is_some() => {
                unseen.into_iter().for_each(|entry| rig.visit(entry));
            }
            0..5 if has_editor && !is_asked => {
                let word = marks.next().unwrap().to_string();
                rig.edit();
                rig.type_keys(&format!("\n// {word}"));
                typed.push(word);
            }
            5 => rig.reload(),
            6 => {
                // What was saved in that file is lost by the walk itself.
                let saved = host.clone().read("walker.gal").unwrap().unwrap_or_default();
                typed.retain(|word| !String::from_utf8_lossy(&saved).contains(word));
                rig.drop_file("walker.gal", format!("// version {step}\n{BUGGY}"));
            }
            7..12 => rig.press(&[*dice.choice(&KEYS).unwrap()]),
            _ => click_anything(&mut rig, &mut dice),
        }
        // Enter may have chosen the other language, whose labels the walk does not know.
        if rig.window.state().arcade().settings().language.as_deref() == Some("fr") {
            rig.click("English");
        }
        is_stock = match rig.window.state().studio() {
            Some(studio) => studio.trial().is_some_and(|trial| !trial.has_lineup()),
            None => is_stock && !rig.shows("Play PacMan"),
        };
        // Half the time the next step comes before the typing has been taken.
        if dice.bool() {
            rig.wait(0.7);
            check_the_game(&rig, &borrowed, is_stock);
        }
        seen.extend(SCREENS.map(|it| it.0).into_iter().filter(|sign| rig.shows(sign)));
        let documents = &rig.window.state().arcade().documents;
        if rig.shows("Play from here") {
            let copies = documents.own().filter(|(_, document)| document.title() != "walker.gal");
            borrowed.extend(copies.map(|(_, document)| document.text().to_owned()));
        }
        let is_saved = |word: &str| {
            host.memory()
                .exported
                .iter()
                .any(|file| String::from_utf8_lossy(&file.bytes).contains(word))
        };
        for word in &typed {
            let is_open = documents.iter().any(|(_, document)| document.text().contains(word));
            assert!(is_open || is_saved(word), "seed {seed}: {word} is lost at step {step}");
        }
    }
    assert!(
        typed.len() > 5 && seen.len() == SCREENS.len(),
        "seed {seed} typed {typed:?} and saw {seen:?}"
    );
}

#[test]
fn no_typed_text_is_lost_and_the_game_runs_the_text_shown() {
    walk(&browser(), 1);
}

#[test]
fn the_same_holds_with_files_on_disk() {
    walk(&MemoryHost::default(), 2);
}
