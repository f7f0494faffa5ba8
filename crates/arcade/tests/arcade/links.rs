use popwizz_arcade::{
    Arcade, Arrival, Cause, File, LINK_KIBIBYTES, Link, LiveGame, MemoryHost, News, Purpose, Studio,
};

use crate::assignments::EXERCISE;
use crate::{BOT, open, own, run};

fn address(path: &str, bytes: impl Into<Vec<u8>>) -> String {
    let link = Link::of_file(&File { path: path.to_owned(), bytes: bytes.into() }).unwrap();
    link.address("https://example.org/arcade/#old").unwrap()
}

fn follow(address: &str, arcade: &mut Arcade) -> Arrival {
    arcade.hear(News::Linked(Link::read(address).unwrap())).unwrap()
}

#[test]
fn a_link_of_version_1_opens_even_folded_by_a_mail() {
    let Link { purpose, file } =
        Link::read("see <https://example.org/#pw1.w.eNo7vLLk8Eq9k\r\n ooSrgAnPT0uADuVBd0>.")
            .unwrap();
    assert_eq!((purpose, &*file.path, &*file.bytes), (Purpose::World, "été.txt", &b"PB..\n"[..]));
}

#[test]
fn a_link_replaces_nothing_of_the_visitors() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    open(&mut arcade, &host, Purpose::Edit, "mine.gal", BOT);
    let theirs = BOT.replace("Turn(R)", "Turn(L)");
    for _ in 0..2 {
        assert!(matches!(
            follow(&address("far/mine.gal", &*theirs), &mut arcade),
            Arrival::Trial(_)
        ));
    }
    let Arrival::Trial(maze) = follow(&address("m.txt", "#####\n#P..#\n#####"), &mut arcade) else {
        panic!()
    };
    assert_eq!(LiveGame::trying(maze, &mut arcade).game().report().pacgums_left, 2);
    let Arrival::Trial(trial) = follow(&address("w.txt", "PB..."), &mut arcade) else { panic!() };
    let studio = Studio::trying(trial, &mut arcade);
    assert_eq!(studio.verdict(&arcade).unwrap().0.score, 30);
    let replay = address("g.replay", studio.timeline().recording().to_bytes());
    assert!(matches!(follow(&replay, &mut arcade), Arrival::Replay(..)));
    let exercise = address("e.toml", EXERCISE);
    assert!(
        !String::from_utf8(Link::read(&exercise).unwrap().file.bytes).unwrap().contains("solution")
    );
    assert!(matches!(follow(&exercise, &mut arcade), Arrival::Exercise(_)));
    assert_eq!(own(&arcade), [("mine.gal", BOT), ("mine-2.gal", &theirs)]);
    assert_eq!(
        (arcade.files_in_use().0, host.text("mine.gal")),
        (vec!["mine.gal"], BOT.to_owned())
    );
}

#[test]
fn no_link_holds_a_solution_whatever_the_file_is_called_or_taken_for() {
    let pasted = Link::new(Purpose::Edit, "notes.gal", EXERCISE).address("").unwrap();
    for address in ["a.toml", "a.gal", "a.lay", "a"]
        .map(|it| address(it, EXERCISE))
        .into_iter()
        .chain([pasted])
    {
        let Link { purpose, file } = Link::read(&address).unwrap();
        let text = String::from_utf8(file.bytes).unwrap();
        assert!(
            purpose == Purpose::Exercise
                && !text.contains("Move(d)")
                && !text.contains("max_states")
        );
    }
    let broken = Link::new(Purpose::Edit, "a.gal", EXERCISE.replace("no_falls", "no_fall"));
    assert!(matches!(*broken.address("").unwrap_err().cause, Cause::Exercise(_)));
}

#[test]
fn a_link_that_is_cut_newer_or_too_large_is_refused() {
    let cause = |address: &str| *Link::read(address).unwrap_err().cause;
    let whole = address("mine.gal", BOT);
    assert!(whole.starts_with("https://example.org/arcade/#pw1.a."));
    for end in whole.find('#').unwrap()..whole.len() {
        assert!(matches!(cause(&whole[..end]), Cause::BrokenLink), "{end}");
    }
    assert!(matches!(cause(&whole.replace("#pw1", "#pw2")), Cause::Newer));
    assert!(matches!(cause(BOMB), Cause::LongLink));
    let large = Link::new(Purpose::Edit, "a.gal", vec![b' '; LINK_KIBIBYTES << 10]);
    assert!(matches!(*large.address("").unwrap_err().cause, Cause::LongLink));
}

/// It unpacks to 300,000 line ends.
const BOMB: &str = "#pw1.a.eNrtwTENAAAAw6C__gXPxwIUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD8GIRKyWQ";
