//! Who plays in a duel or a cup.

use std::io::{Cursor, Write};

use popwizz_arcade::{Arcade, Notice, Purpose, Studio};
use popwizz_pacman::{Role, TeamSide};

use crate::{BOT, browser, hear, run};

fn names(arcade: &Arcade) -> Vec<String> {
    arcade.teams.in_cup(arcade).into_iter().map(|it| it.team.name).collect()
}

#[test]
fn five_teams_of_one_name_are_five_and_one_can_be_removed() {
    let host = browser();
    let mut arcade = run(&host);
    // They all began as one teacher's file, and the first is dropped twice.
    for number in [1, 2, 3, 4, 5, 1] {
        let text = format!("// {number}\n{BOT}\n// popwizz: team 00000000000000aa\n");
        host.give(Purpose::Teams, "my-team.gal", text);
        hear(&mut arcade);
    }
    assert_eq!(names(&arcade), ["my-team", "my-team 2", "my-team 3", "my-team 4", "my-team 5"]);
    let told = Vec::from_iter(arcade.notices.iter());
    assert!(matches!(told[..], [.., Notice::TeamKnown(name)] if name == "my-team"));
    let all = arcade.teams.all(&arcade);
    arcade.teams.choose(TeamSide::First, all[2].id);
    arcade.teams.remove(all[0].id);
    let chosen = &arcade.teams.chosen(&arcade)[0].team;
    assert!(chosen.bot.source().text.starts_with("// 3") && chosen.name == "my-team 3");
    assert_eq!(names(&arcade), ["my-team 2", "my-team 3", "my-team 4", "my-team 5"]);
}

#[test]
fn a_team_with_a_typo_is_announced_as_its_earlier_text() {
    let mut arcade = run(&browser());
    let mut studio = Studio::open(&mut arcade);
    studio.create(Role::Team, &mut arcade);
    let [own, _] = arcade.teams.chosen(&arcade);
    own.clone().enter(&mut arcade);
    assert!(arcade.notices.first_waiting().is_none());
    arcade.documents[studio.document()].replace("Typo(");
    own.enter(&mut arcade);
    assert!(matches!(arcade.notices.first_waiting(), Some(Notice::TeamBroken(_, true))));
    arcade.notices.clear();
    assert_eq!(arcade.teams.enter_cup(&mut arcade.core).len(), 7);
    assert!(matches!(arcade.notices.first_waiting(), Some(Notice::TeamBroken(_, true))));
}

#[test]
fn a_classs_zip_enters_each_student_once_and_says_who_cannot_play() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let files = [
        ("Ann_1", "my-team", BOT),
        ("Bob_2", "my-team", BOT),
        ("Bob_2", "old", "Old(A){*(A):True?Wait:(A)}"),
        ("Cy_3", "my-team", "Oops("),
    ];
    for (student, file, text) in files {
        let path = format!("{student}_assignsubmission_file/{file}.gal");
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let (host, bytes) = (browser(), zip.finish().unwrap().into_inner());
    let mut arcade = run(&host);
    for name in ["class.zip", "class (1).ZIP"] {
        host.give(Purpose::Teams, name, &bytes);
        hear(&mut arcade);
    }
    assert_eq!(names(&arcade), ["Ann", "Bob"]);
    let Some(Notice::Class(_, class)) = arcade.notices.first_waiting() else { panic!() };
    assert_eq!((&*class.absent[0].0, class.warnings.len()), ("Cy", 1));
}
