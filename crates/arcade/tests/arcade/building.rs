//! Gestures on an automaton, and the text that they write.

use fastrand::Rng;
use popwizz_arcade::studio::{Builder, Change, Focus, Move, Pick, Side, Tool, Wish};
use popwizz_arcade::{Arcade, MemoryHost, Purpose, Studio};
use popwizz_course::Lesson;
use popwizz_gal::tree::{Aim, State};
use popwizz_gal::{Category, Class, Verb, highlight};

use crate::{BOT, open, run};

const NEIGHBOUR: &str = "Other( Go ){*(Go):True?Wait:(Go)}";
const UNTIDY: [&str; 6] = [
    "Mine(Go){*(Go):Cell(F,P)?Move/*a*/:(Go)|True?/*b*/Turn(R):(Go)/*c*/}",
    "// é\r\nMine(Go){\r\n\t* (Go): // a\r\n\t| Cell(F, /* b */ P) ? Move :(Far) // c\r\n\r\n\t// d\r\n\t\
     | True ? :(Go)\r\n\t* (Far)\r\n\t| True ? Wait :(_)\r\n// e\r\n}\r\n",
    "Mine(A){\n* (A): Cell(d, P) // a\n    & !(Cell(F, O) / Cell(L, O)) // b\n  ? 30% Move(d) /* c */ / Turn(L) ; Move\n  \
     :(/* d */ B)\n* (B): | True ? Move :(Lost)\n* (A): | GotPower ? Pop :()\n/* e */ }",
    "Mine(1){ * (_): Cell(H, J) ? Pop :(1) /* a */ * (1): True ? Move :(2) * (2): /* b */ * (3): }",
    "/* a\n b */ Mine(S) // c\n{\n\n\n   *(S):\n\n   |Closest(P)&Cell($.d,V)?Move($):(S)   \n   |(True)?(Move;Wait):(S)// d\n}// e",
    "Mine(Go){\n* (Go):\n// a\n}\n",
];

struct Bench {
    arcade: Arcade,
    studio: Studio,
    builder: Builder,
}

impl Bench {
    fn new(make: impl FnOnce(&mut Arcade) -> Studio, host: &MemoryHost) -> Self {
        let mut arcade = run(host);
        let (studio, mut builder) = (make(&mut arcade), Builder::default());
        builder.follow(&studio, &arcade);
        Self { arcade, studio, builder }
    }

    fn on(text: &str, host: &MemoryHost) -> Self {
        let make = |arcade: &mut Arcade| {
            open(arcade, host, Purpose::Edit, "mine.gal", text);
            Studio::open(arcade)
        };
        Self::new(make, host)
    }

    fn teaching(name: &str) -> Self {
        let lesson = Lesson::named(name).unwrap();
        Self::new(|arcade| Studio::teaching(lesson, arcade), &MemoryHost::default())
    }

    fn text(&self) -> String {
        self.arcade.documents[self.studio.document()].text().to_owned()
    }

    fn wish(&mut self, wish: Wish) {
        self.builder.grant(wish, &mut self.studio, &mut self.arcade);
    }

    fn offers(&self, pick: Pick) -> bool {
        self.builder.offers().iter().any(|it| it.0 == pick)
    }

    fn retype(&mut self, text: &str) {
        self.arcade.documents[self.studio.document()].edit(text);
        self.arcade.advance(1.0);
        self.studio.advance(1.0, &mut self.arcade, |_, _| {});
        self.builder.follow(&self.studio, &self.arcade);
    }

    fn any_wish(&mut self, rng: &mut Rng) -> Wish {
        let diagram = self.builder.diagram().unwrap();
        let card = rng.usize(..diagram.cards.len().max(1));
        let number = rng.usize(..diagram.arrows.len().max(1));
        let side = if rng.bool() { Side::Condition } else { Side::Actions };
        let targets = diagram.cards.iter().map(|it| it.state.clone()).chain([State::End]);
        let target = rng.choice(Vec::from_iter(targets)).unwrap();
        match rng.u8(..20) {
            0 => Wish::AddState,
            1 => Wish::Open(Some(Focus::State(card))),
            2 => {
                let names = ["Go", "été", "", "a b", "_", "Cell", "X) /*", "007", "Nap", " Far "];
                self.builder.name = rng.choice(names).unwrap().to_owned();
                Wish::Rename
            }
            3 => [Wish::StartIn(card), Wish::RemoveState(card)][rng.usize(..2)].clone(),
            4 | 5 => Wish::AddTransition(card),
            6 => Wish::AddForHere,
            7 | 8 => Wish::Move(number, card, rng.usize(..4)),
            9 => Wish::Remove(number),
            10 => Wish::Lead(number, target),
            11 | 12 => Wish::Open(Some(Focus::Piece(number, side, rng.usize(..3)))),
            13 => Wish::Change(Change::Append { is_alternative: rng.bool() }),
            14 => Wish::Change(rng.choice([Change::Negate, Change::Remove]).unwrap()),
            15 => Wish::Change(Change::Load(rng.i32(-60..60))),
            _ => Wish::Change(Change::Pick(
                rng.choice(self.builder.offers()).map_or(Pick::Range(3), |it| it.0),
            )),
        }
    }
}

fn comments(text: &str) -> Vec<&str> {
    let spans = highlight(text).into_iter().filter(|it| it.1 == Class::Comment);
    let mut comments = Vec::from_iter(spans.map(|it| text[it.0.range()].trim_end()));
    comments.sort_unstable();
    comments
}

#[test]
fn a_walk_of_gestures_and_typing_keeps_comments_makes_no_error_and_is_undone_to_the_same_bytes() {
    let mut changes = 0;
    for seed in 0..36 {
        let (mut rng, host) = (Rng::with_seed(seed), MemoryHost::default());
        let original = format!("{}\n{NEIGHBOUR}", UNTIDY[seed as usize % UNTIDY.len()]);
        let mut bench = Bench::on(&original, &host);
        assert!(bench.builder.is_editable(), "{original}");
        let first = bench.text();
        for step in 0..60 {
            let before = bench.text();
            if rng.u8(..8) == 0 {
                let signs = Vec::from_iter(before.match_indices(['|', '?', ':', '}']));
                let at = rng
                    .choice(
                        signs
                            .iter()
                            .filter(|it| before[it.0..].contains(NEIGHBOUR))
                            .collect::<Vec<_>>(),
                    )
                    .unwrap()
                    .0;
                let typed =
                    [format!("/* {step} */"), format!(" // {step}\n"), "\n\t".into(), "(".into()];
                bench.retype(&format!(
                    "{}{}{}",
                    &before[..at],
                    rng.choice(typed).unwrap(),
                    &before[at..]
                ));
                if !bench.builder.is_editable() {
                    let (broken, wish) = (bench.text(), bench.any_wish(&mut rng));
                    bench.wish(wish);
                    assert_eq!(bench.text(), broken);
                    bench.wish(Wish::Undo(true));
                    assert_eq!(bench.text(), before);
                }
            } else {
                let wish = bench.any_wish(&mut rng);
                bench.wish(wish.clone());
                let after = bench.text();
                let story = format!("seed {seed}, {wish:?}:\n{before}\nbecame\n{after}");
                assert_eq!(comments(&after), comments(&before), "{story}");
                assert!(bench.builder.is_editable() && after.ends_with(NEIGHBOUR), "{story}");
                assert!(popwizz_gal::compile(&after).is_ok(), "{story}");
                changes += usize::from(after != before);
            }
        }
        let (id, last) = (bench.studio.document(), bench.text() + "\n");
        bench.retype(&last);
        for (is_back, end) in [(true, &first), (false, &last), (true, &first)] {
            (0..200).for_each(|_| bench.arcade.documents[id].undo(is_back));
            assert_eq!(bench.text(), *end, "seed {seed}");
        }
        bench.arcade.save(id);
        assert_eq!(host.text("mine.gal"), original);
    }
    assert!(changes > 600, "only {changes} gestures changed the text");
}

#[test]
fn a_pick_changes_its_own_condition_and_keeps_what_no_picture_shows() {
    let text =
        "Mine(S){\n*(S):!(Cell(F,O)/GotPower)&Cell( L,V )?Move():(S) // a\n|True  ?Wait:(S)}";
    let mut bench = Bench::on(text, &MemoryHost::default());
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Condition, 1))));
    bench.wish(Wish::Change(Change::Pick(Pick::Thing(Category::Obstacle))));
    assert_eq!(
        bench.text(),
        text.replace(
            "!(Cell(F,O)/GotPower)&Cell( L,V )",
            "(!(Cell(F, O) / GotPower)) & Cell(L, O)"
        )
    );
}

#[test]
fn only_the_roles_words_are_offered_less_those_that_are_forbidden() {
    let mut bench = Bench::on(BOT, &MemoryHost::default());
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Actions, 0))));
    assert!(bench.offers(Pick::Verb(Verb::Jump)) && !bench.offers(Pick::Verb(Verb::Egg)));

    let mut bench = Bench::teaching("follow-wall");
    bench.studio.show_all_tools();
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Condition, 0))));
    let way = |aim| Pick::Way(Some(aim));
    use Aim::{North, NorthEast};
    assert!(bench.offers(way(North)) && !bench.offers(way(NorthEast)));
    let before = bench.text();
    bench.wish(Wish::Change(Change::Pick(way(NorthEast))));
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Actions, 0))));
    bench.wish(Wish::Change(Change::Append { is_alternative: false }));
    assert!(bench.text() == before && !bench.builder.tools().has(Tool::Sequence));
}

#[test]
fn a_transition_for_here_is_the_one_that_the_paused_actor_then_takes() {
    for tick in [0, 13, 40, 77, 150] {
        let mut bench = Bench::on(BOT, &MemoryHost::default());
        bench.studio.go(Move::To(tick));
        bench.wish(Wish::AddForHere);
        let diagram = bench.builder.diagram().unwrap();
        assert_eq!((diagram.arrows.len(), diagram.arrows[0].condition.0.len()), (3, 3));
        assert_eq!(bench.builder.focus(), Some(Focus::Piece(0, Side::Actions, 0)));
        let first = diagram.arrows[0].id;
        bench.studio.go(Move::To(tick + 20));
        assert!(bench.studio.insight().unwrap().count(first) > 0, "{tick}: {}", bench.text());
    }
}

#[test]
fn a_file_that_has_just_been_opened_has_nothing_to_undo() {
    let host = MemoryHost::default();
    for mut bench in
        [Bench::new(|it| Studio::open(it), &host), Bench::on(BOT, &host), Bench::teaching("stairs")]
    {
        let before = bench.text();
        bench.wish(Wish::Undo(true));
        assert_eq!(bench.text(), before);
    }
}

#[test]
fn an_open_transition_stays_open_when_its_ghost_is_scared() {
    let mut bench = Bench::new(|it| Studio::open(it), &MemoryHost::default());
    let (before, focus) = (bench.text(), Some(Focus::Piece(2, Side::Actions, 0)));
    bench.wish(Wish::Open(focus));
    let is_scared = (0..1000).any(|step| {
        bench.studio.go(Move::To(step * 10));
        bench.studio.advance(0.0, &mut bench.arcade, |_, _| {});
        bench.studio.insight().is_some_and(|it| it.script.name() == "PanicGhost")
    });
    assert!(is_scared);
    for verb in [Verb::Turn, Verb::Wait] {
        bench.wish(Wish::Change(Change::Pick(Pick::Verb(verb))));
    }
    let after = bench.text();
    let changed =
        before.lines().zip(after.lines()).enumerate().filter(|(_, (old, new))| old != new);
    assert_eq!(Vec::from_iter(changed.map(|it| it.0 + 1)), [7]);
    assert!(after.lines().nth(6).unwrap().contains("Wait"));
}

#[test]
fn undo_does_not_reach_back_into_an_earlier_run() {
    let (host, lesson) = (MemoryHost::default(), Lesson::named("wall-ahead").unwrap());
    let mut first = Bench::new(|it| Studio::teaching(lesson, it), &host);
    first.wish(Wish::AddTransition(0));
    first.arcade.keep();
    let mut second = Bench::new(|it| Studio::teaching(lesson, it), &host);
    second.wish(Wish::Undo(true));
    assert!(second.text() == first.text() && second.text() != lesson.exercise().starter);

    Bench::on(BOT, &host).arcade.keep();
    assert!(run(&host).documents.iter().all(|it| !it.1.can_undo(true)));
}

#[test]
fn no_gesture_gives_a_dollar_another_test() {
    let text = "Mine(S){ * (S): Cell(L, O) & Cell(R, P) & True ? Move($2) :(S) }";
    let mut bench = Bench::on(text, &MemoryHost::default());
    let always = Change::Pick(Pick::Kind(popwizz_gal::Condition::True));
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Condition, 0))));
    for change in [Change::Remove, Change::Negate, Change::Append { is_alternative: false }, always]
    {
        bench.wish(Wish::Change(change));
        assert_eq!(bench.text(), text);
    }
    bench.wish(Wish::Change(Change::Pick(Pick::Thing(Category::Void))));
    assert_eq!(bench.text(), text.replace("L, O", "L, V"));
}

#[test]
fn two_files_of_one_name_are_told_apart_by_their_folders() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let first = open(&mut arcade, &host, Purpose::Edit, "/class/ann/bot.gal", BOT);
    assert_eq!(arcade.documents.distinct_title(first), "bot.gal");
    let second = open(&mut arcade, &host, Purpose::Edit, "/class/bob/bot.gal", NEIGHBOUR);
    let titles = [first, second].map(|id| arcade.documents.distinct_title(id));
    assert_eq!(titles, ["ann/bot.gal", "bob/bot.gal"]);
}

#[test]
fn saving_keeps_each_line_end_and_the_byte_order_mark() {
    for (original, new_line) in [
        ("\u{feff}Mine(A){\r\n* (A):\n\r\n\n| Cell(F, P) ? Move :(A)\n}\n", "\n"),
        ("Mine(A){\n* (A):\r\n| Cell(F, P) ? Move :(A)\r\n}", "\r\n"),
        ("Mine(A){\r\r* (A):\r| Cell(F, P) ? Move :(A)\r}\r", "\r"),
    ] {
        let host = MemoryHost::default();
        let mut bench = Bench::on(original, &host);
        let longer = original.replace('}', &format!("| True ? Wait :(A){new_line}}}"));
        for (wish, saved) in [(Wish::AddTransition(0), &*longer), (Wish::Undo(true), original)] {
            bench.wish(wish);
            bench.arcade.save(bench.studio.document());
            assert_eq!(host.text("mine.gal"), saved);
        }
    }
}

#[test]
fn an_undo_leaves_no_other_transition_open() {
    let mut bench = Bench::on(BOT, &MemoryHost::default());
    let first = Some(Focus::Piece(0, Side::Actions, 0));
    let jump = Wish::Change(Change::Pick(Pick::Verb(Verb::Jump)));
    for (wish, open) in [(jump, first), (Wish::Move(0, 0, 2), None)] {
        bench.wish(Wish::Open(first));
        bench.wish(wish);
        bench.wish(Wish::Undo(true));
        assert_eq!((bench.text().as_str(), bench.builder.focus()), (BOT, open));
    }
}

#[test]
fn a_chance_goes_the_way_that_is_asked_and_the_others_give_way() {
    let another = Change::Append { is_alternative: true };
    for (before, change, after) in [
        ("70% Move / 30% Turn", Change::Load(10), "80% Move / 20% Turn"),
        ("70% Move / 30% Turn", Change::Load(-10), "60% Move / 40% Turn"),
        ("70% Move / 30% Turn", another, "47% Move / 20% Turn / 33% Move"),
        ("80% Move / 80% Turn", Change::Load(1), "51% Move / 49% Turn"),
        ("10% Move / Turn", Change::Load(-10), "1% Move / Turn"),
        ("60% Move / Turn", Change::Load(-10), "Move / Turn"),
        ("20% Move / 30% Turn", Change::Load(10), "30% Move / 30% Turn"),
        (
            "90% Move / 0% Turn / 9% Wait / Pop",
            Change::Load(10),
            "97% Move / 1% Turn / 1% Wait / Pop",
        ),
    ] {
        let text = |actions| format!("Mine(S){{ * (S): True ? {actions} :(S) }}");
        let mut bench = Bench::on(&text(before), &MemoryHost::default());
        bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Actions, 0))));
        bench.wish(Wish::Change(change));
        assert_eq!(bench.text(), text(after));
    }
}

#[test]
fn a_new_test_neither_repeats_nor_denies_one() {
    for (first, second) in [
        ("Closest(P, d)", Some(Aim::Variable)),
        ("!Cell(F, V)", Some(Aim::Left)),
        ("Cell(R, V)", Some(Aim::Forward)),
    ] {
        let text = format!("Mine(S){{ * (S): {first} ? Move :(S) }}");
        let mut bench = Bench::on(&text, &MemoryHost::default());
        bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Condition, 0))));
        bench.wish(Wish::Change(Change::Append { is_alternative: false }));
        assert_eq!(bench.builder.piece().unwrap().call().aim(), second, "{}", bench.text());
    }
}

#[test]
fn the_copy_that_two_windows_leave_does_not_take_the_name_of_the_file() {
    let host = MemoryHost::default();
    let mut first = run(&host);
    let id = open(&mut first, &host, Purpose::Edit, "/class/bot.gal", BOT);
    first.keep();
    for (mut window, verb) in [(run(&host), "Jump"), (first, "Hit")] {
        window.documents[id].replace(&BOT.replace("Move", verb));
        window.keep();
    }
    let arcade = run(&host);
    let mut titles = Vec::from_iter(arcade.documents.own().map(|it| it.1.title()));
    titles.sort_unstable();
    assert_eq!(titles, ["bot-2.gal", "bot.gal"]);
}

#[test]
fn the_warnings_follow_each_gesture() {
    let mut bench = Bench::on(BOT, &MemoryHost::default());
    bench.wish(Wish::Open(Some(Focus::Piece(0, Side::Actions, 0))));
    for (aim, count) in [(Aim::Left, 0), (Aim::Variable, 1), (Aim::Right, 0)] {
        bench.wish(Wish::Change(Change::Pick(Pick::Way(Some(aim)))));
        assert_eq!(bench.builder.warnings().count(), count, "{}", bench.text());
    }
}
