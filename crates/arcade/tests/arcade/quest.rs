use popwizz_arcade::{Cause, MemoryHost, Shelf, quest};

#[test]
fn looking_saves_nothing_and_a_change_is_saved_with_a_spare_copy() {
    let host = MemoryHost::default();
    quest::update(&host, 1, |_| {}).unwrap();
    assert!(host.memory().shelves.is_empty());
    quest::update(&host, 1, |game| game.config("Zoé")).unwrap().1.unwrap();
    assert_eq!(quest::load(&host).unwrap().unwrap().status().name, "Zoé");
    assert_eq!(host.shelf(Shelf::LastGoodQuest), host.shelf(Shelf::Quest));
}

#[test]
fn each_spoilt_save_is_left_alone_until_a_start_moves_it_to_a_place_of_its_own() {
    let host = MemoryHost::default();
    quest::update(&host, 1, |game| game.config("Zoé")).unwrap().1.unwrap();
    for number in 1..=2 {
        host.put(Shelf::Quest, &format!("spoilt {number}"));
        let fault = quest::update(&host, 1, |game| game.config("Léa")).unwrap_err();
        assert!(matches!(*fault.cause, Cause::Quest(_, Some(_))));
        let (game, aside) = quest::start(&host, 2).unwrap();
        assert_eq!(
            (game.status().name, aside),
            ("Zoé".into(), Some(format!("quest.json.unreadable-{number}")))
        );
    }
    assert_eq!(
        [1, 2].map(|number| host.shelf(Shelf::UnreadableQuest(number))),
        ["spoilt 1", "spoilt 2"]
    );
}
