//! Rosters as people type and save them.

use popwizz_tournament::Fault::{self, *};
use popwizz_tournament::Field::{Defence, Force, Hp, Name};
use popwizz_tournament::{MAX_FIGHTERS, Remark, Roster};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[track_caller]
fn check(text: &str, expected: &[(&str, f64, f64, f64)]) {
    let roster = Roster::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let read = roster.fighters().iter().map(|f| (f.name(), f.hp(), f.force(), f.defence()));
    assert_eq!(read.collect::<Vec<_>>(), expected, "{text:?}");
}

#[track_caller]
fn refuse(text: &str, line: usize, fault: Fault) {
    let error = Roster::parse(text).expect_err(text);
    assert_eq!((error.line, error.fault), (line, fault), "{text:?}");
}

#[test]
fn every_way_to_save_a_roster_reads_the_same() {
    for text in [
        "2\nLéa 12.5 6.25 3.5\nNoé 9 7 0\n",
        "Léa 12,5 6,25 3,5\nNoé 9 7 0",
        "\u{feff}2\r\n\r\n  Léa   12.5\t6.25\u{a0}3.5  \r\n\r\nNoé\u{202f}9 7 -0\r\n\u{1a}",
        "2\rLéa 12.5 6.25 3.5\rNoé 9 7 0\r",
        "Léa\t12,5\t6,25\t3,5\nNoé 9 7 0\n",
        "Léa\t\t12,5\t6,25\t3,5\nNoé\t9\t\t7\t0\n",
        "La force du destin, édition 2010\n2\nLéa 12.5 6.25 3.5\nNoé 9 7 0\n",
        "Défense Nom Points de vie FORCE\n3.5 Léa 12.5 6.25\n0 Noé 9 7\n",
        "name hit points defence force\nLéa 12.5 3.5 6.25\nNoé 9 0 7\n",
        "force\thit-points\tname\tdefense\n6.25\t12.5\tLéa\t3.5\n7\t9\tNoé\t0\n",
        "sep=;\nTournoi du 12 mai 2010;;;\n2;;;\n;;;\nNOM;PV;Force;DÉFENSE\nLéa;12,5;6,25;3,5\nNoé;9;7;0\n;;;\n",
        ";;;;\n;Léa;12,5;6,25;3,5\n;Noé;9;7;0;\n",
        "Léa, 12.5, 6.25, 3.5\n\"Noé\", 9, 7, 0\n",
        "\"nom\",\"vie\",\"force\",\"défense\"\n\"Léa\",\"12,5\",\"6,25\",\"3,5\"\nNoé,9,7,0\n",
        ",name,hp (max),notes,force,defence\n0,Léa,12.5,\"fast,\nfrail\",6.25,3.5\n1,Noé,9,,7,0\n",
        "Force;Héros;Défense;Vie\n6,25;Léa;3,5;1,25E+01\n7;Noé;0;9\n",
    ] {
        check(text, &[("Léa", 12.5, 6.25, 3.5), ("Noé", 9.0, 7.0, 0.0)]);
    }
}

#[test]
fn names_may_look_like_anything() {
    check("\"Le Grand; dit \"\"Bob\"\"\";1;2;3", &[("Le Grand; dit \"Bob\"", 1.0, 2.0, 3.0)]);
    check("Agent 7\t1\t2\t3", &[("Agent 7", 1.0, 2.0, 3.0)]);
    check("\"Agent 7\" 1 2 3", &[("Agent 7", 1.0, 2.0, 3.0)]);
    check("007 1 2 3\nNan 1 2 3", &[("007", 1.0, 2.0, 3.0), ("Nan", 1.0, 2.0, 3.0)]);
    check("Total 1 2 3", &[("Total", 1.0, 2.0, 3.0)]);
    check("Force 1 2 3", &[("Force", 1.0, 2.0, 3.0)]);
}

#[test]
fn a_mistyped_fighter_is_never_taken_for_a_title() {
    refuse("Léa 12 6\nNoé 9 7 0", 1, Missing(Defence));
    refuse("Léa l2 6 3\nNoé 9 7 0", 1, NotANumber(Hp, "l2".into()));
    refuse("Léa NaN NaN 3\nNoé 9 7 0", 1, NotFinite(Hp));
    refuse("Léa 12 6 3\nNoé;9;7;0\nEva;1;2;3", 1, Missing(Hp));
    refuse("Léa;12;6;3\nNoé 9 7 0\nEva 1 2 3", 1, Missing(Hp));
}

#[test]
fn what_is_guessed_is_remarked_on() {
    let remarks = |text: &str| Roster::parse_with_remarks(text).unwrap().1;
    for (above, text) in [
        ("Ann 10\nBob 9 4 1", "Ann 10"),
        ("Ann l0 six\nBob 9 4 1", "Ann l0 six"),
        ("Ann;10;;\nBob;9;4;1", "Ann 10"),
        ("qui;cœur;vitesse;armure\nBob;9;4;1", "qui cœur vitesse armure"),
    ] {
        assert_eq!(remarks(above), [Remark::Skipped { line: 1, text: text.into() }]);
    }
    for text in ["nom;pv;vitesse;def\nBob;9;4;1", "nom points de vie vitesse def\nBob 9 4 1"] {
        let name = "vitesse".into();
        assert_eq!(remarks(text), [Remark::GuessedColumn { line: 1, name, field: Force }]);
    }
    for text in [
        "Grand tournoi\n1\nBob 9 4 1",
        "Héros;pv;force;def\nBob;9;4;1",
        "nom;pv;def;Att.;crit\nBob;9;1;4;7",
        "nom;pv;att;force;def\nBob;9;7;4;1",
    ] {
        check(text, &[("Bob", 9.0, 4.0, 1.0)]);
        assert_eq!(remarks(text), []);
    }
}

#[test]
fn faults_are_named_with_their_line() {
    refuse("Titre\r\n\r\n5\r\nLéa 1 2 3\r\n", 3, WrongCount { announced: 5, found: 1 });
    refuse("\r\n\r\nLéa 1 2 3\r\n\r\n\r\nNoé 1 2 3 4\r\n", 6, Extra("4".into()));
    refuse("Léa;1;2;3\nNoé;;2;3", 2, Missing(Hp));
    refuse("Léa;1;2;3\n;1;2;3", 2, Missing(Name));
    refuse("Léa,1,2,3\nNoé,1,5,2,3", 2, Extra("3".into()));
    refuse("Léa 1 −2 3", 1, Negative(Force));
    refuse("Léa 1 2 1e999", 1, NotFinite(Defence));
    refuse("Léa;1;2;3\n\"Noé;1;2;3\n\"Eva\";1;2;3\nMax;1;2;3", 2, UnclosedQuote);
    refuse("Héros;Force;Cœur;Armure\nLéa;1;2;3", 1, NoColumn(Name));
    refuse("nom;vie;pv;force;défense\nLéa;1;2;3;4", 1, RepeatedColumn(Hp));
    refuse("Léa;1;2;3\nNoé;4;5;6\nTotal;5;7;9", 3, Totals);
    refuse("PK\u{3}\u{4}\0\0", 1, NotText);
    for text in ["", "\n \n", "0\n", "nom vie force défense\n"] {
        refuse(text, 1, NoFighter);
    }
}

#[test]
fn thousands_are_not_taken_for_decimals() {
    refuse("Léa 2 0.5 1,234", 1, Ambiguous(Defence, "1,234".into()));
    refuse("Léa;1.234;0,5;1", 1, Ambiguous(Hp, "1.234".into()));
    refuse("Léa,\"1,234\",2,3", 1, Ambiguous(Hp, "1,234".into()));
    refuse("Léa 1,000 2 3", 1, Ambiguous(Hp, "1,000".into()));
    check("Léa 1,125 2 3", &[("Léa", 1.125, 2.0, 3.0)]);
    check("Léa 1,500 2,5 3", &[("Léa", 1.5, 2.5, 3.0)]);
    check("Léa;1,500;2,000;3,000", &[("Léa", 1.5, 2.0, 3.0)]);
    check("Léa;1\u{202f}500;2;3", &[("Léa", 1500.0, 2.0, 3.0)]);
}

#[test]
fn one_fighter_over_the_limit_is_refused() {
    refuse(&"A 1 1 1\n".repeat(MAX_FIGHTERS + 1), MAX_FIGHTERS + 1, TooManyFighters);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_read_or_refused_on_one_of_its_lines(text in "(nom|vie|[0-9aé\"(),;.−\t\n ]){0,40}") {
        if let Err(error) = Roster::parse(&text) {
            prop_assert!((1..=text.lines().count().max(1)).contains(&error.line));
        }
    }
}
