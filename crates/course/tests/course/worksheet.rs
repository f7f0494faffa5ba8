use popwizz_course::class::{Filled, Grade, Worksheet, WorksheetError};

use crate::class::class;

fn fill(sheet: &str, files: &[&str]) -> Filled {
    let students = class(files);
    let grades = students.iter().map(|student| Grade {
        student,
        share: 2.0 / 3.0,
        comment: "=<b>\\\n\"".into(),
    });
    Worksheet::read(sheet).unwrap().fill(&Vec::from_iter(grades), 20.0)
}

#[test]
fn a_french_worksheet_is_scaled_and_its_other_cells_stay() {
    let sheet = "Identifiant,Nom complet,Note,Note maximale,Feedback par commentaires
Participant1,Ann,,\"100,00\",
Participant12,\"Bob, Jr\",\"3,00\",\"100,00\",Vu en TP
Participant2,Cy,\"8,50\",\"100,00\",\"a
b\"
";
    let files = [
        "Anne_1_assignsubmission_file/a",
        "B_12_assignsubmission_file/a",
        "D_9_assignsubmission_file/a",
    ];
    let filled = fill(sheet, &files);
    let comment = "<p class='popwizz'>=&lt;b&gt;&#92;<br>&quot;</p>";
    let expected = sheet
        .replace("Ann,,\"100,00\",", &format!("Ann,66.67,\"100,00\",{comment}"))
        .replace("\"3,00\"", "66.67");
    assert_eq!(filled.text, format!("\u{feff}{expected}"));
    assert_eq!(
        (filled.graded, [filled.replaced, filled.absent, filled.strangers].map(|it| it.concat())),
        (2, ["Bob, Jr (3,00)", "Cy", "D"].map(String::from))
    );
    assert_eq!(fill(&filled.text, &files).text, filled.text);
}

#[test]
fn a_groups_number_is_never_taken_for_a_participants() {
    let sheet = "Identifier;Full name;Group;Grade\r\nParticipant 7;Ann;Blue;\r\nParticipant 8;Bob;L'Or;\r\nParticipant 9;Cy;L'Or;\r\n;;;\r\n";
    let grades = |file| {
        Vec::from_iter(fill(sheet, &[file]).text.lines().skip(1).map(|row| row.ends_with(",13.33")))
    };
    assert_eq!(grades("LOr_7_assignsubmission_file/a.gal"), [false, true, true]);
    assert_eq!(grades("bob.gal"), [false, true, false]);
}

#[test]
fn what_moodle_would_not_take_back_is_refused() {
    for (sheet, error) in [
        ("student,mark\nAnn,3", WorksheetError::NotOne),
        ("Identifier,Grade,Scale\nParticipant 1,,Good", WorksheetError::Scale),
        ("Identifier,Grade\nParticipant 1,\nParticipant 2", WorksheetError::Ragged(3)),
        ("Identifier,Grade,Maximum Grade\nParticipant 1,,inf", WorksheetError::BadMaximum(2)),
    ] {
        assert_eq!(Worksheet::read(sheet).err(), Some(error));
    }
}

#[test]
fn a_zero_never_replaces_a_grade() {
    let students = class(&["A_1_assignsubmission_file/a.pdf", "B_2_assignsubmission_file/a.pdf"]);
    let grades = students.iter().map(|student| Grade { student, share: 0.0, comment: "".into() });
    let sheet = Worksheet::read("Identifier,Grade\nParticipant 1,7\nParticipant 2,\n").unwrap();
    let filled = sheet.fill(&Vec::from_iter(grades), 20.0);
    assert_eq!(filled.text, "\u{feff}Identifier,Grade\nParticipant 1,7\nParticipant 2,0.00\n");
    assert_eq!((filled.graded, filled.kept), (1, vec!["A (7)".to_owned()]));
}
