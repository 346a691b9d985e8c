//! A marker's word that two students' likeness is no copying.

use crate::shared::classes::*;
use crate::support::*;
use crate::systems::upload;

const NONE: [&str; 0] = [];

/// All have sent one report, so each two are a pair.
fn class() -> Desk {
    let desk = Desk::new();
    for id in ["1", "12", "123"] {
        desk.write(&format!("c/{id}/a.py"), RIGHT);
        desk.write(&format!("c/{id}/report.pdf"), scan());
    }
    desk
}

fn scan() -> String {
    "%PDF-1.4 a scan".repeat(999)
}

/// Each pair that is dismissed, as `a b`.
fn dismissed(desk: &Desk) -> Vec<String> {
    let mut pairs = Vec::new();
    for pair in desk.results()["similar"].as_array().unwrap() {
        if pair["dismissed"] == true {
            let a = pair["a"].as_str().unwrap();
            let b = pair["b"].as_str().unwrap();
            pairs.push(format!("{a} {b}"));
        }
    }
    pairs
}

#[test]
fn either_side_may_name_the_other_as_people_type_ids_and_an_unknown_name_is_no_error() {
    let desk = class();
    desk.write("o.csv", "id,not_a_copy_of\n123,001\n1,0012；gone/a.py")
        .grade("c", &["--overrides=o.csv"])
        .assert_prints(&[]);
    assert_eq!(dismissed(&desk), ["1 12", "1 123"]);
}

#[test]
fn two_markers_lists_are_united_though_one_id_lies_within_the_other() {
    let desk = class();
    desk.write("1.csv", "id,not_a_copy_of\n1,12")
        .write("2.csv", "id,not_a_copy_of\n1,123")
        .grade("c", &["--overrides=1.csv", "--overrides=2.csv"])
        .assert_prints(&[]);
    assert_eq!(dismissed(&desk), ["1 12", "1 123"]);
    assert_eq!(desk.student("1")["score"], 100.0);

    desk.write("2.csv", "id,not_a_copy_of\n1,")
        .grade("c", &["--overrides=2.csv"]);
    assert_eq!(dismissed(&desk), ["1 12"]);
    desk.grade("c", &["--withdraw=1.csv"]);
    assert_eq!(dismissed(&desk), NONE);
}

#[test]
fn it_outlasts_its_flag_and_new_work_and_is_no_override() {
    let desk = class();
    desk.write("o.csv", "id,not_a_copy_of\n12,1")
        .grade("c", &["--overrides=o.csv"]);
    std::fs::remove_file(desk.path("o.csv")).unwrap();
    desk.write("later/12/a.py", WRONG)
        .grade("later", &[])
        .assert_prints(&[]);

    assert_eq!(dismissed(&desk), ["1 12"]);
    let student = desk.student("12");
    assert_eq!(student["score"], 0.0);
    assert_eq!(student["resubmitted"], false);
    assert!(student["override"].is_null());
}

#[test]
fn a_team_is_named_by_any_of_its_members() {
    let desk = class();
    desk.write("o.csv", "id,partner,not_a_copy_of\n12,123\n1,,123")
        .grade("c", &["--overrides=o.csv"]);
    assert_eq!(dismissed(&desk), ["1 12"]);
    desk.write("o.csv", "id,partner,not_a_copy_of\n12,123\n123,,1")
        .grade("c", &["--overrides=o.csv"]);
    assert_eq!(dismissed(&desk), ["1 12"]);
}

#[test]
fn it_changes_nothing_that_a_student_gets() {
    let desk = Desk::new();
    for sender in ["Test Alpha_101", "Test Beta_102"] {
        let folder = format!("c/{sender}_assignsubmission_file");
        desk.write(&format!("{folder}/a.py"), RIGHT);
        desk.write(&format!("{folder}/report.pdf"), scan());
    }
    let gradebook = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
        Participant 101,Test Alpha,,10,\nParticipant 102,Test Beta,,10,\n\
        Participant 103,Test Gamma,,10,\n";
    desk.write("g.csv", gradebook)
        .grade("c", &["--gradebook=g.csv"]);
    let what_goes_back = || {
        let mut files = desk.files("out/feedback");
        files.push("out/gradebook-filled.csv".into());
        let texts: Vec<String> = files.iter().map(|file| desk.read(file)).collect();
        (texts, upload(&desk), desk.marks())
    };
    let before = what_goes_back();

    // 103 has sent nothing, and must not join the class by having a row.
    desk.write("o.csv", "id,not_a_copy_of\n101,102\n103,101")
        .grade("c", &["--gradebook=g.csv", "--overrides=o.csv"]);
    assert_eq!(dismissed(&desk), ["101 102"]);
    assert_eq!(what_goes_back(), before);
}
