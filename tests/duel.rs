//! Duels, leagues of teams, `--against` and the cup, from outside.

mod support;

use support::Folder;

const MANUAL: &str = include_str!("../docs/duel.md");
const TEAM: &[u8] = include_bytes!("../crates/arcade/assets/team.gal");

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn the_manuals_teams_are_clean_and_win_the_shares_that_it_says() {
    let steps: Vec<_> =
        MANUAL.split("```gal\n").skip(1).map(|rest| rest.split_once("```").unwrap()).collect();
    let mut last = 0.0;
    for (team, after) in &steps {
        let folder = Folder::with(&[("mine.gal", team.as_bytes())]);
        assert_eq!(
            folder.json("gal check mine.gal --role team --json", 0)[0]["diagnostics"],
            serde_json::json!([])
        );
        let line = &folder.json("league mine.gal --role team --against Gatherer --json", 0)[0];
        last = 100.0 * line["mean"].as_f64().unwrap();
        assert!(after.contains(&format!("**{last:.0}%**")), "{last} for {team}");
    }
    assert!(steps.len() >= 3 && last > 60.0);
}

#[test]
fn a_duel_is_the_same_alone_among_many_recorded_and_replayed() {
    let folder = Folder::with(&[]);
    let many = folder.json("duel Guard Knight --seeds 2..5 --json", 0);
    let one = folder.json("duel Guard Knight --seed 3 --record d.replay --events --json", 0);
    assert_eq!(folder.json("replay d.replay --verify --events --json", 0), one);
    assert_eq!(one.last(), Some(&many[1]));
    let scored = one
        .iter()
        .filter(|event| event["event"] == "scored")
        .map(|event| event["pacgums"].as_u64().unwrap());
    assert_eq!(
        scored.sum::<u64>(),
        (0..2).map(|team| many[1]["scores"][team].as_u64().unwrap()).sum::<u64>()
    );
    assert!(folder.read("d.replay").len() < 8000);
}

#[test]
fn a_team_is_named_for_its_author_its_file_or_its_folder_and_its_idle_bots_are_told() {
    let signed = ["// Auteur : Zoé\u{1b}[2J\n".as_bytes(), TEAM].concat();
    let stuck = b"Knight(A){ * (A): Cell(F, K) ? Hit :(A) }";
    let folder = Folder::with(&[
        ("a/team.gal", TEAM),
        ("b/team.gal", TEAM),
        ("z.gal", &signed),
        ("stuck.gal", stuck),
        ("both.gal", &[&stuck[..], TEAM].concat()),
        ("mute.gal", b"M(A){ * (A): GotPower ? Throw :(A) }"),
    ]);
    for (teams, names) in [
        ("a/team.gal b/team.gal", ["a", "b"]),
        ("z.gal a/team.gal", ["Zoé[2J", "team"]),
        ("Guard Guard", ["Guard", "Guard 2"]),
    ] {
        assert_eq!(
            folder.json(&format!("duel {teams} --json"), 0)[0]["teams"],
            serde_json::json!(names)
        );
    }
    assert!(folder.run("league mute.gal --role team --seeds 0..2", 0).contains("but no spell"));
    assert!(
        folder.run("gal check both.gal --role team", 0).contains("bots run Knight, and MyTeam is")
    );
    assert_eq!(
        folder.json("league z.gal --role team --seeds 0..2 --json", 0)[0]["entry"],
        "z.gal (Zoé[2J)"
    );
    let told = folder.run("duel stuck.gal Knight --seed 1", 0);
    assert!(
        told.contains("Knight wins!") && told.contains("stuck, Bot 1 (A): idle since 0:00"),
        "{told}"
    );
}

#[test]
fn a_class_gets_its_table_its_heat_map_and_its_cup_whatever_one_student_sends() {
    let folder = Folder::with(&[
        ("class/<b>ann.gal", TEAM),
        ("class/=bob.gal", TEAM),
        ("class/eve.gal", b"Oops{"),
    ]);
    let league = "league class Knight Guard --role team";
    let told = folder.run(&format!("{league} --seeds 0..6 --cup --report r.html"), 0);
    [
        "Rating",
        "each row wins",
        "Third place: ",
        "Final: Guard beats Knight",
        "1. Guard",
        "eve.gal",
    ]
    .iter()
    .for_each(|part| assert!(told.contains(part), "{part} in {told}"));
    let page = text(&folder, "r.html");
    assert!(page.contains("class=\"heat\"") && !page.contains("<b>ann"));
    folder.run(&format!("{league} --seeds 0..2 --out a.part"), 0);
    folder.run(&format!("{league} --seeds 2..6 --out b.part --threads 1"), 0);
    let whole = folder.json(&format!("{league} --seeds 0..6 --json"), 0);
    assert_eq!(folder.json("league --merge b.part a.part --json", 0), whole);
    assert!(
        whole[0]["mean"].as_f64().unwrap() <= 1.0 && whole[0]["rating"].as_f64().unwrap() > 1500.0
    );
    assert!(
        folder
            .run("league --merge a.part --csv", 0)
            .contains("error,rating,rating_low,rating_high,Guard,Knight,")
    );
}

#[test]
fn players_meet_ghosts_on_generated_mazes_unless_told_otherwise() {
    let folder = Folder::with(&[]);
    let league = "league Reckless Snacker --role player --against RedGhost --against Drifter --seeds 0..4 --json";
    let lines = folder.json(league, 0);
    assert_eq!(lines, folder.json(&format!("{league} --maze generated"), 0));
    let alone = folder.json(
        "league Reckless --role player --ghosts RedGhost --maze generated --seeds 0..4 --json",
        0,
    );
    assert_eq!(
        lines.iter().find(|line| line["entry"] == "Reckless").unwrap()["against"]["RedGhost"],
        alone[0]["mean"]
    );
}

#[test]
fn options_that_mean_nothing_for_a_role_are_refused() {
    let folder = Folder::with(&[]);
    for (role, flag) in [
        ("bot", "--against Miner"),
        ("bot", "--maze generated"),
        ("player", "--land marsh"),
        ("ghosts", "--world none.txt"),
        ("team", "--maze generated"),
    ] {
        for command in ["league Miner", "breed"] {
            let told = folder.run(&format!("{command} --role {role} {flag}"), 2);
            assert!(told.contains(&format!("has no meaning for the role {role}")), "{told}");
        }
    }
    folder.run("league Miner --cup", 2);
    folder.run("breed --rank-by cleared", 2);
    assert!(folder.run("league Guard --role team --cup", 1).contains("at least two teams"));
}

#[test]
fn breeding_keeps_a_teams_own_spell_and_gives_a_file_that_is_clean() {
    let knight = include_bytes!("../crates/pacman/assets/teams/knight.gal");
    let folder = Folder::with(&[("k.gal", knight)]);
    folder.run("breed --role team --from k.gal --games 1000 --seed 1 --out bred.gal", 0);
    assert!(
        text(&folder, "bred.gal")
            .contains(text(&folder, "k.gal").split_once("// Brings").unwrap().1)
    );
    assert_eq!(
        folder.json("gal check bred.gal --role team --json", 0)[0]["diagnostics"],
        serde_json::json!([])
    );
}

#[test]
fn a_name_picks_in_a_rivals_file_that_has_it() {
    let two = b"Old(S){ * (S): True ? Wait :(S) } Mine(S){ * (S): Cell(d, V) ? Move(d) :(S) }";
    let folder = Folder::with(&[("two.gal", two), ("other.gal", b"Other(S){ * (S) }")]);
    let line = "league two.gal --role player --name Mine --against two.gal --against other.gal";
    let rows = folder.json(&format!("{line} --seeds 0..1 --json"), 0);
    let rivals = Vec::from_iter(rows[0]["against"].as_object().unwrap().keys());
    assert_eq!(
        (rows.len(), format!("{rivals:?}")),
        (1, r#"["other.gal:Other", "two.gal:Mine"]"#.into())
    );
}

#[test]
fn winning_every_game_is_no_certainty() {
    let folder = Folder::with(&[]);
    assert!(folder.run("duel Knight Beginner --seeds 0..10", 0).contains("100.0% (72.2 – 100.0)"));
    let rows = folder.json("league Knight Beginner --role team --seeds 0..5 --json", 0);
    let figures = [&rows[0]["low"], &rows[0]["high"], &rows[0]["lead_margin"], &rows[1]["high"]];
    assert_eq!(figures.map(|it| (it.as_f64().unwrap() * 100.0).round()), [72.0, 100.0, 56.0, 28.0]);
}

#[test]
fn a_team_is_minimised_and_compared_with_its_spell() {
    let team =
        |spell| format!("A(S){{ * (S): True ? Throw :(T) * (T): True ? Throw :(S) }}\n{spell}");
    let long = "// Mine\nB(X){ * (X): True ? Move :(Y) * (Y): True ? Move :(X) }";
    let [own, other, bare] = [long, "B(X){ * (X): True ? Wait :(X) }", ""].map(team);
    let files = [("own.gal", &own), ("other.gal", &other), ("bare.gal", &bare)];
    let folder = Folder::with(&files.map(|(name, text)| (name, text.as_bytes())));
    for (name, states) in [("own.gal", 2), ("own.gal:A", 2), ("Knight", 0)] {
        let small = folder.pipe(&format!("gal minimize {name}"), b"", 0).stdout;
        std::fs::write(folder.0.path().join("small.gal"), small).unwrap();
        folder.run(&format!("gal equiv {name} small.gal --role team"), 0);
        let small = text(&folder, "small.gal");
        assert!(states == 0 || small.matches('*').count() == states && small.contains("// Mine"));
    }
    assert!(folder.run("gal equiv own.gal other.gal", 0).contains("--role team"));
    assert!(folder.run("gal equiv own.gal other.gal --role team", 1).contains("`Wait(F)`"));
    assert!(
        folder.run("gal equiv own.gal bare.gal --role team", 1).contains("bare.gal has no spell")
    );
}
