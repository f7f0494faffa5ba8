//! Which rows get a mark, and what is sent back.

use popwizz_course::class::{Fate, Filled, Grade, Pile, Upload, Worksheet, WorksheetError};

use crate::class::{marked, moodle, sound, students, told};

const UPLOAD: Upload =
    Upload { downloaded: Some("2026-03-01T10:00:00Z"), seal: "seal", inert: str::to_owned };
const PEOPLE: &str = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n";
const GROUPS: &str = "Identifier,Full name,Group,Status,Grade,Maximum grade\n";

fn fill(sheet: &str, piles: Vec<Pile>, share: f64) -> Filled {
    let sheet = Worksheet::read(sheet).unwrap();
    let class = Vec::from_iter(students(piles, Some(&sheet)).into_iter().map(marked));
    let grades = class.iter().map(|it| Grade {
        student: &it.student,
        share: it.share.is_ok().then_some(share),
        comment: "a <b> & \"c\\\"\nd".into(),
    });
    sheet.fill(&Vec::from_iter(grades), &UPLOAD)
}

/// The rows that get a mark, from `Name,Group` for each.
fn group_rows(rows: &[&str], zip: &[&str]) -> Vec<usize> {
    let row = |(id, row): (usize, &&str)| match row.strip_suffix('!') {
        Some(row) => format!("Participant {id},{row},No submission,,20\n"),
        None => format!("Participant {id},{row},Submitted,,20\n"),
    };
    let sheet = GROUPS.to_owned() + &String::from_iter((1..).zip(rows).map(row));
    let lines = fill(&sheet, vec![moodle(zip)], 1.0).lines;
    (1..).zip(lines).filter(|it| it.1.fate == Fate::Marked(20.0)).map(|it| it.0).collect()
}

#[test]
fn a_french_worksheet_holds_only_what_changes_and_nothing_that_moodle_refuses() {
    let sheet = r#"Identifiant,Nom complet,Note,Note maximale,La note peut être modifiée,Texte en ligne,Feedback par commentaires
Participant1,Ann \,,"100,00",Oui,"""C:\""",
Participant2,Bob,"3,00","100,00",Oui,,
Participant3,Cy,,"100,00",Oui,,Vu en TP
Participant4,Dee,,"100,00",Non,,
Participant5,Eve,,"100,00",Oui,,
"#;
    let filled = fill(sheet, vec![moodle(&["Ann_1", "Bob_2", "Cy_3", "Dee_4"])], 2.0 / 3.0);
    assert_eq!(
        filled.text,
        "\u{feff}Identifiant,Nom complet,Note,Note maximale,Dernière modification (note),Feedback par commentaires,seal
Participant1,Ann /,66.67,100.00,2026-03-01T10:00:00Z,<p>a ‹b› ＆ ”c/” <br>d <br>[Popwizz 66.67 8dcecfe4]</p>,\n"
    );
    assert_eq!(
        Vec::from_iter(filled.lines.iter().map(|line| line.fate)),
        [
            Fate::Marked(66.67),
            Fate::Kept(66.67),
            Fate::Kept(66.67),
            Fate::Locked(66.67),
            Fate::Absent
        ]
    );
}

/// The marker stays in Moodle for years, so this sample must always be known.
#[test]
fn a_row_is_sent_again_only_if_its_mark_and_its_comment_match_the_marker() {
    let comment = "a ‹b› ＆ ”c/” d [Popwizz 10.00 370eeaec]   ";
    let fate = |id: u32, grade: &str, comment: &str, share| {
        let sheet = format!("{PEOPLE}Participant {id},Ann,{grade},20.00,{comment}\n");
        fill(&sheet, vec![moodle(&[&format!("Ann_{id}")])], share).lines[0].fate
    };
    assert_eq!(fate(1, "10.00", comment, 0.5), Fate::Same);
    assert_eq!(fate(1, "\"10,00\"", comment, 0.0), Fate::Changed(0.0));
    for (id, grade, comment) in [
        (1, "14.00", comment),
        (1, "", comment),
        (1, "10.00", ""),
        (1, "10.00", &format!("Good. {comment}")),
        (1, "10.00", &format!("{comment}:)")),
        (1, "14.00", &comment.replace("10.00", "14.00")),
        (2, "10.00", comment),
    ] {
        assert_eq!(fate(id, grade, comment, 1.0), Fate::Kept(20.0), "{grade} {comment}");
    }
}

#[test]
fn a_group_goes_by_its_name_as_moodle_cleans_it_and_never_by_its_number() {
    let rows = ["Ann,Équipe_1", "Bob,R&D", "Cy,R&D", "Dee,TP1-12", "Eve,TP11-2", "Fay,L'Or?"];
    for (name, marked) in [
        ("Équipe 1_2", &[1][..]),
        ("RD_1", &[2, 3]),
        ("Ramp;D_1", &[2, 3]),
        ("TP11-2_4", &[5]),
        ("LOr__1", &[6]),
        ("Red_1", &[]),
        ("Ann and friends_1", &[]),
        ("TP1-12-Dee_4", &[4]),
        ("TP1-12-3_4", &[]),
    ] {
        assert_eq!(group_rows(&rows, &[name]), marked, "{name}");
    }
}

#[test]
fn groups_that_moodles_files_do_not_tell_apart_get_no_mark() {
    for (rows, zip) in [
        (["Ann,A_1", "Bob,A 1"], &["A 1_7"][..]),
        (["Ann,A", "Bob,A"], &["A_7", "A_8"]),
        (["Ann,A", "Bob,A!"], &["A_7"]),
        (["Ann,A", "Bob,A"], &["A_7", "A3_8"]),
    ] {
        assert_eq!(group_rows(&rows, zip), [0; 0], "{rows:?}");
    }
}

#[test]
fn a_groups_page_has_no_number_that_is_another_participants() {
    let sheet = format!("{GROUPS}Participant 1,Ann,A,,,20\nParticipant 2,Bob,B,,,20\n");
    let class = students(vec![moodle(&["A_2", "B_9"])], Some(&Worksheet::read(&sheet).unwrap()));
    assert_eq!(Vec::from_iter(class.iter().map(|it| it.is_reachable)), [false, true]);
}

#[test]
fn the_worksheet_knows_of_namesakes_and_strangers_that_the_zip_does_not() {
    let names = ["Jean Martin", "Jean Martin", "Ann O'Lee", "Bob Roux", "Léo Absent"];
    let rows = (1..).zip(names).map(|(id, name)| format!("Participant {id},{name},,20,\n"));
    let sheet = PEOPLE.to_owned() + &String::from_iter(rows);
    let piles = || {
        let late = sound("late", &["Jean Martin.gal", "leo absent/a.gal"]);
        vec![moodle(&["Jean Martin_1", "OLee Ann (alee)_3", "Cy Petit_4"]), late]
    };
    assert_eq!(
        told(students(piles(), Some(&Worksheet::read(&sheet).unwrap()))),
        [
            r#"Cy Petit: OtherName("Bob Roux")"#,
            "Jean Martin (1)",
            r#"Jean Martin (late): Namesakes(["1", "2"])"#,
            "Léo Absent",
            "OLee Ann (alee)",
        ]
    );
    let lines = fill(&sheet, piles(), 1.0).lines;
    assert!(
        lines.iter().map(|it| it.fate == Fate::Marked(20.0)).eq([true, false, true, false, true])
    );
}

#[test]
fn one_that_a_spreadsheet_has_saved_is_read_alike() {
    let plain = format!("{PEOPLE}Participant 1,Ann,,20,\n");
    let saved =
        format!("sep=;\r\nWeek 1;;\r\n{};;;;\r\n", plain.replace(',', ";").replace('\n', "\r\n"));
    let [plain, saved] = [plain, saved].map(|it| fill(&it, vec![moodle(&["Ann_1"])], 1.0).text);
    assert!(plain == saved && plain.contains("Ann,20.00"));
}

#[test]
fn what_cannot_be_filled_is_refused() {
    let rows = |rows: &str| format!("Identifier,Grade,Maximum Grade\nParticipant 1,,20\n{rows}");
    for (sheet, error) in [
        ("student,mark\nAnn,3".to_owned(), WorksheetError::NotOne),
        ("Identifier,Grade,Scale\nParticipant 1,,Good".to_owned(), WorksheetError::NotInPoints),
        ("Identifier,Grade\nParticipant 1,".to_owned(), WorksheetError::NotInPoints),
        (rows("Participant 2"), WorksheetError::Ragged(3)),
        (rows("Participant 2,,inf"), WorksheetError::BadMaximum(3)),
        (rows("Total,,20"), WorksheetError::BadIdentifier(3)),
        (rows("Participant 1,,20"), WorksheetError::Repeated(3)),
    ] {
        assert_eq!(Worksheet::read(&sheet).err(), Some(error));
    }
}

#[test]
fn a_folder_of_people_whom_the_worksheet_knows_is_no_student() {
    let sheet = format!("{PEOPLE}Participant 1,Ann,,20,\nParticipant 2,Bob,,20,\n");
    let class = sound("all", &["td1/ann.gal", "td1/cy.gal", "td2/bob/a.gal", "dee/a.gal"]);
    let class = students(vec![class], Some(&Worksheet::read(&sheet).unwrap()));
    assert_eq!(told(class), ["Ann", "Bob", "cy", "dee"]);
}
