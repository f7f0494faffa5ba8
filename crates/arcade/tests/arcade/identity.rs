//! A name is not an identity: no file or link replaces what merely has its name.

use popwizz_arcade::{
    Arcade, Arrival, Link, LiveGame, MemoryHost, News, Notice, Purpose, Studio, load,
};
use popwizz_pacman::Role;

use crate::{BOT, browser, exported, hear, open, own, run};

fn follow(link: &Link, arcade: &mut Arcade) -> Studio {
    match arcade.hear(News::Linked(Link::read(&link.address("").unwrap()).unwrap())) {
        Some(Arrival::Trial(trial)) => Studio::trying(trial, arcade),
        Some(Arrival::Replay(recording)) => Studio::watching(*recording, arcade),
        other => panic!("{other:?}"),
    }
}

/// A new file of the studio, with a comment of its author's.
fn written(role: Role, author: &str, arcade: &mut Arcade) -> Studio {
    let mut studio = Studio::open(arcade);
    studio.create(role, arcade);
    let text = format!("// {author}\n{}", arcade.documents[studio.document()].text());
    arcade.documents[studio.document()].replace(&text);
    studio.advance(0.0, arcade, |_, _| {});
    studio
}

#[test]
fn a_classmates_file_of_the_same_name_opens_beside_mine_and_only_once() {
    let [mine, theirs] = [browser(), browser()];
    drop(run(&theirs));
    let [mut arcade, mut classmate] = [&mine, &theirs].map(run);
    for (arcade, author) in [(&mut arcade, "me"), (&mut classmate, "them")] {
        let id = written(Role::Bot, author, arcade).document();
        arcade.save_as(id);
        hear(arcade);
    }
    for text in [&*exported(&theirs), BOT, &exported(&theirs), BOT] {
        open(&mut arcade, &mine, Purpose::Any, "my-bot.gal", text);
    }
    let firsts =
        own(&arcade).into_iter().map(|(title, text)| (title, text.lines().next().unwrap()));
    assert!(firsts.eq([
        ("my-bot.gal", "// me"),
        ("my-bot-2.gal", "// them"),
        ("my-bot-3.gal", "Mine(Go){")
    ]));
}

#[test]
fn my_file_opened_again_over_unsaved_edits_comes_back_and_they_are_set_aside() {
    for host in [MemoryHost::default(), browser()] {
        let mut arcade = run(&host);
        let id = written(Role::Bot, "saved", &mut arcade).document();
        let text = arcade.documents[id].text().to_owned();
        arcade.save_as(id);
        hear(&mut arcade);
        arcade.documents[id].replace("// unsaved");
        arcade.keep();
        let mut arcade = run(&host);
        assert_eq!(open(&mut arcade, &host, Purpose::Edit, "my-bot.gal", &exported(&host)), id);
        assert_eq!(own(&arcade), [("my-bot.gal", &*text), ("my-bot-2.gal", "// unsaved")]);
        assert!(arcade.notices.iter().any(|it| matches!(it, Notice::SetAside(..))));
    }
}

#[test]
fn each_role_goes_with_its_link_and_its_saved_file() {
    for role in Role::ALL {
        let host = browser();
        let mut sender = run(&host);
        let id = written(role, "me", &mut sender).document();
        let (mut linked, other) = (run(&browser()), browser());
        let studio = follow(&sender.link_to(id), &mut linked);
        sender.save_as(id);
        let mut filed = run(&other);
        let opened = open(&mut filed, &other, Purpose::Edit, "a.txt", &exported(&host));
        for document in [&linked.documents[studio.document()], &filed.documents[opened]] {
            assert_eq!((document.role(), document.text()), (role, sender.documents[id].text()));
        }
    }
}

#[test]
fn a_foreign_file_gets_no_label_when_saved_unless_its_role_was_corrected() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = open(&mut arcade, &host, Purpose::Edit, "a.gal", BOT);
    assert!(arcade.save(id) && host.text("a.gal") == BOT);
    let mut studio = Studio::open(&mut arcade);
    let mut trial = studio.trial().unwrap().clone();
    trial.role = Role::Ghost;
    studio.try_out(trial, &mut arcade);
    assert!(arcade.save(id) && arcade.save(id));
    assert_eq!(host.text("a.gal"), format!("{BOT}\n// popwizz: ghost {id}\n"));
    assert_eq!((arcade.documents[id].text(), arcade.documents[id].is_unsaved()), (BOT, false));
}

#[test]
fn a_bots_link_is_kept_after_the_link_of_its_game_which_holds_no_other_bot() {
    let mut sender = run(&browser());
    written(Role::Bot, "secret", &mut sender);
    let studio = written(Role::Spell, "secret", &mut sender);
    let mut usual = LiveGame::usual(&mut sender);
    (0..20).for_each(|_| _ = usual.advance(0.2, |_, _| {}));
    let bare = sender.replay_file(usual.session().recording());
    assert!(sender.notices.iter().next().is_none());
    let game = load::replay("", &bare.file.bytes).unwrap().verify();
    assert!(game.1 && game.0.setup().scripts().all(|it| !it.1.source().text.contains("secret")));
    drop(studio);

    let studio = written(Role::Bot, "shown", &mut sender);
    let game = sender.replay_file(studio.timeline().recording());
    assert!(
        matches!(sender.notices.first_waiting(), Some(Notice::Holds(_, names)) if names.len() == 1)
    );
    let host = browser();
    let mut arcade = run(&host);
    let mut watching = follow(&game, &mut arcade);
    assert!(matches!(own(&arcade)[..], [(_, text)] if text.starts_with("// shown")));
    follow(&sender.link_to(studio.document()), &mut arcade);
    watching.close(&mut arcade);
    arcade.keep();
    assert!(matches!(own(&run(&host))[..], [(_, text)] if text.starts_with("// shown")));
}
