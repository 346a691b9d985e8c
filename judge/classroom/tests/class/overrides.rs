//! The instructor's last word.

use serde_json::json;

use crate::shared::classes::*;
use crate::support::*;

fn class() -> Desk {
    let desk = Desk::new();
    desk.write("c/001.py", RIGHT)
        .write("c/002.py", WRONG)
        .write("c/003.rar", "")
        .write("c/004.rar", "");
    desk.write("c/005/a.py", WRONG).write("c/005/b.py", RIGHT);
    desk
}

#[test]
fn overrides_settle_submissions_and_marks_and_show_in_every_report() {
    let desk = class();
    let sheet = "id,score,adjustment,entry,files,reason,name\n001,,-10.5,,,two days late\n002,,-5\n\
                 003,,-1,,fixed/3.zip\n004,60,,,,oral\n005,,,b.py\n009,70,,,,on paper,Nine\n";
    desk.write("mine/o.csv", sheet)
        .write("mine/fixed/3.zip", zip(&[("a.py", RIGHT)]));
    let output = desk.grade("c", &["--overrides=mine/o.csv"]);
    assert!(
        !output
            .assert_prints(&["two days late"])
            .stdout
            .contains("Needs Attention (")
    );
    assert_eq!(
        desk.marks(),
        [
            "001::89.5",
            "002::0",
            "003::99",
            "004::60",
            "005::100",
            "009:Nine:70"
        ]
    );
    assert_eq!(desk.student("001")["earned_score"], 100.0);
    for file in [
        "grades.csv",
        "feedback/001.txt",
        "report.html",
        "results.json",
    ] {
        assert!(
            desk.read(&format!("out/{file}")).contains("two days late"),
            "{file}"
        );
    }
    assert_eq!(desk.read("mine/o.csv"), sheet);

    let marks = desk.marks();
    desk.grade("c", &["--overrides=mine/o.csv"])
        .assert_prints(&["No score has moved"]);
    std::fs::remove_dir_all(desk.path("mine")).unwrap();
    desk.grade("c", &[])
        .assert_prints(&["From: c, mine/o.csv", "No score has moved"]);
    assert_eq!(desk.marks(), marks);

    let lapsed = ["Had an override in the last run", "89.5 -> 100", "009 Nine"];
    desk.grade("c", &["--withdraw=mine/o.csv"])
        .assert_prints(&lapsed);
}

#[test]
fn the_file_is_found_in_the_results_folder_however_it_was_saved() {
    let desk = class();
    for bytes in [
        gbk("第二次作业\r\n\r\n学号;成绩;原因\r\n1;88,5;补交了报告\r\n;;\r\n"),
        utf16("ID \tScore\n'001\t８８.５\n"),
    ] {
        desk.write("out/overrides.csv", bytes)
            .grade("c", &[])
            .assert_prints(&["score set to 88.5"]);
        assert_eq!(desk.marks()[0], "001::88.5");
    }
}

#[test]
fn a_slip_is_refused_with_its_line_before_anything_runs() {
    let desk = class();
    for (sheet, cause) in [
        ("001,90", "o.csv: no row is a header"),
        (
            "id,adjustmnet\n001,5",
            "o.csv:1: unknown column 'adjustmnet'",
        ),
        ("id,score\n\n010,90", "o.csv:3: no student has the id '010'"),
        (
            "id,score\n001,90\n001,80",
            "o.csv:3: 001 has a row already, on line 2",
        ),
        ("id,score\n001,90,5", "'5' stands under no header"),
        ("id,score\n001,+5", "has a sign"),
        ("id,adjustment\n001,-10%", "not a number of points"),
        ("id,score,adjustment\n001,90,5", "both"),
        ("id,files\n001,gone.py", "no file or folder gone.py"),
        (
            "id,same_as\n001,77",
            "same_as has '77', which is no student's id",
        ),
        ("id,partner\n001,Ann Lee", "give it another header"),
        ("id,reason\n001,\"late\n002,ill", "line 2 is never closed"),
    ] {
        desk.write("o.csv", sheet)
            .grade("c", &["--overrides=o.csv"])
            .assert_refused(&[cause]);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn a_column_of_notes_is_passed_over_with_a_notice_and_a_misspelt_one_is_not() {
    let desk = class();
    desk.write(
        "o.csv",
        "id,adjustment,checked by,notes,备注\n001,-5,TA,x,y",
    );
    desk.grade("c", &["--overrides=o.csv"])
        .assert_prints(&["change nothing: checked by, notes, 备注"]);
    assert_eq!(desk.marks()[0], "001::95");
    for header in [
        "scor",
        "New score",
        "adjust",
        "file",
        "resaon",
        "Grade",
        "penalty",
        "成績",
        "扣分",
    ] {
        desk.write("o.csv", format!("id,{header}\n001,5"));
        desk.grade("c", &["--overrides=o.csv"])
            .assert_refused(&[header, "spell it so"]);
    }
}

#[test]
fn new_work_under_an_override_is_announced_until_the_override_changes() {
    let desk = class();
    let sheet = |reason| format!("id,files,score,reason\n003,3.py,,{reason}\n002,,50,{reason}");
    desk.write("out/3.py", WRONG)
        .write("out/overrides.csv", sheet(""));
    let told = || {
        let output = desk.grade("c", &[]);
        let told = ["002", "003"].map(|id| desk.student(id)["resubmitted"] == true);
        assert_eq!(
            output.stdout.contains("Has sent new work"),
            told.contains(&true)
        );
        told
    };
    assert_eq!([told(), told()], [[false; 2]; 2]);
    desk.write("c/003.rar", "as unreadable as before");
    assert_eq!(told(), [false, true]);
    desk.write("c/002.py", RIGHT);
    assert_eq!([told(), told()], [[true; 2]; 2]);
    assert!(desk.read("out/grades.csv").contains("Has sent new work"));
    desk.write("out/overrides.csv", sheet("seen"));
    assert_eq!(told(), [false; 2]);
}

#[test]
fn a_sheet_counts_as_it_was_last_given_and_each_student_has_a_history() {
    let desk = class();
    let given = ["--overrides=o.csv"];
    desk.write("o.csv", "id,adjustment\n001,-5\n002,5")
        .grade("c", &given);
    desk.write("o.csv", "id,adjustment\n001,-7")
        .grade("c", &[])
        .assert_prints(&["give it with --overrides: o.csv"]);
    assert_eq!(desk.marks()[..2], ["001::95", "002::5"]);
    desk.grade("c", &given);
    assert_eq!(desk.marks()[..2], ["001::93", "002::0"]);

    let decision = |value, replaced: &[&str], stands| json!({"column": "adjustment", "value": value, "sheet": desk.absolute("o.csv"), "replaced": replaced, "stands": stands});
    let hand_in = json!({"sent": ["001.py"], "download": desk.absolute("c"), "submitted_at": null});
    let history = json!([
        hand_in,
        decision("-5", &[], false),
        decision("-7", &["-5"], true)
    ]);
    assert_eq!(desk.student("001")["history"], history);
}

#[test]
fn a_note_is_in_nothing_that_a_student_gets() {
    let desk = Desk::new();
    desk.write("c/jo_1_10_a.py", RIGHT)
        .write("g.csv", "id,score,comments\n1,,");
    desk.write("out/overrides.csv", "id,note,reason\n1,suspicious,Good");
    desk.grade("c", &["--gradebook=g.csv"]).assert_prints(&[]);
    for file in ["out/feedback/1_jo.txt", "out/gradebook-filled.csv"] {
        assert!(
            desk.read(file).contains("Good") && !desk.read(file).contains("suspicious"),
            "{file}"
        );
    }
    assert!(
        desk.read("out/grades.csv")
            .contains("Private note: suspicious")
    );
}
