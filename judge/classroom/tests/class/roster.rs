//! The roster decides who is who, and a sheet settles the rest. The rules for names have tests of
//! their own, beside them.

use serde_json::json;

use crate::shared::classes::*;
use crate::support::*;

const ROSTER: &str = "学号,姓名,成绩\n2024101,张伟,\n2024102,李娜,\n2024103,王芳,\n2024104,孙涛,\n";
const WITH_A_REPORT: &str = "[marking.items]\nreport = 30";

#[test]
fn unmatched_work_is_listed_with_its_likeliest_rows_and_one_same_as_settles_it_for_good() {
    let desk = Desk::new();
    desk.write("c/张伟 实验二.py", RIGHT)
        .write("c/202412-李娜.py", WRONG)
        .write("c/2024103.py", WRONG);
    desk.write("c/新建文件夹/main.py", RIGHT)
        .write("g.csv", ROSTER);
    desk.grade("c", &["--gradebook=g.csv"]).assert_prints(&[
        "张伟 实验二.py bears their name",
        "202412-李娜.py bears their name, and an id that is nearly theirs",
        "Not on the roster (1):\n  新建文件夹   Perhaps: 2024104 孙涛",
    ]);
    assert_eq!(
        desk.student("新建文件夹")["likeliest_rows"],
        json!([{"id": "2024104", "name": "孙涛"}])
    );

    desk.write("o.csv", "id,same_as,adjustment\n新建文件夹,2024104,-1");
    desk.grade("c", &["--gradebook=g.csv", "--overrides=o.csv"])
        .assert_prints(&["is theirs by same_as"]);
    assert_eq!(
        desk.marks(),
        [
            "2024101:张伟:100",
            "2024102:李娜:0",
            "2024103:王芳:0",
            "2024104:孙涛:99"
        ]
    );
    assert!(desk.read("out/gradebook-filled.csv").ends_with("孙涛,99\n"));
    assert!(desk.student("2024104")["identical_set"] == desk.student("2024101")["identical_set"]);

    desk.write("later/新建文件夹/main.py", WRONG)
        .write("later/王芳.pdf", "")
        .grade("later", &[]);
    assert_eq!(desk.marks()[2..], ["2024103:王芳:0", "2024104:孙涛:0"]);
}

#[test]
fn one_students_id_beside_anothers_name_marks_neither_until_it_is_settled() {
    let desk = Desk::new();
    desk.write("c/2024101_张伟.py", WRONG)
        .write("c/2024101_李娜.py", RIGHT)
        .write("g.csv", ROSTER);
    desk.grade("c", &["--gradebook=g.csv"])
        .assert_prints(&["Perhaps: 2024101 张伟, 2024102 李娜"]);
    assert_eq!(desk.marks(), ["2024101:张伟:0", "2024101_李娜:李娜:-"]);
    desk.write("out/overrides.csv", "id,same_as\n2024101_李娜,2024102")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["2024101:张伟:0", "2024102:李娜:100"]);
}

#[test]
fn marks_that_were_given_before_the_roster_follow_their_students() {
    let desk = Desk::new();
    desk.write("c/张伟.py", RIGHT)
        .write("c/2024102.py", RIGHT)
        .write("g.csv", ROSTER);
    desk.write("out/overrides.csv", "id,adjustment\n张伟,-5")
        .grade("c", &[]);
    desk.grade("c", &["--gradebook=g.csv"])
        .assert_prints(&["No score has moved"]);
    assert_eq!(desk.marks(), ["2024101:张伟:95", "2024102:李娜:100"]);
    desk.write(
        "out/overrides.csv",
        "id,adjustment,score\n2024101,-5\n2024104,,60",
    )
    .grade("c", &[]);
    assert_eq!(
        desk.marks(),
        ["2024101:张伟:95", "2024102:李娜:100", "2024104:孙涛:60"]
    );
}

#[test]
fn a_name_with_two_students_ids_and_names_is_a_teams() {
    let desk = Desk::with(&format!("{STEPS}{WITH_A_REPORT}"));
    desk.write("c/2024101张伟 2024102李娜.zip", zip(&[("a.py", RIGHT)]))
        .write("g.csv", ROSTER);
    desk.write("out/overrides.csv", "id,report,adjustment\n2024102,25,-1");
    let output = desk.grade("c", &["--gradebook=g.csv"]);
    assert!(
        !output
            .assert_prints(&["is their team's"])
            .stdout
            .contains("identical")
    );
    assert_eq!(desk.marks(), ["2024101:张伟:125", "2024102:李娜:124"]);

    desk.write("out/overrides.csv", "id,report\n2024101,20\n2024102,25");
    desk.grade("c", &[])
        .assert_prints(&["different marks for it: 2024101 张伟, 2024102 李娜"]);
    assert_eq!(desk.marks(), ["2024101:张伟:120", "2024102:李娜:125"]);
}

#[test]
fn partners_share_their_work_and_its_marks_unless_their_programs_differ() {
    let desk = Desk::with(&format!("{STEPS}{WITH_A_REPORT}"));
    desk.write("c/2024101.py", RIGHT)
        .write("c/2024102.py", RIGHT)
        .write("c/2024103.pdf", "");
    desk.write("g.csv", ROSTER).write(
        "out/overrides.csv",
        "id,partner,report\n2024101,2024102; 2024103;2024104,25",
    );
    let output = desk.grade("c", &["--gradebook=g.csv"]);
    assert!(
        !output
            .assert_prints(&["Shares work with 2024102"])
            .stdout
            .contains("identical")
    );
    assert!(
        desk.marks().iter().all(|mark| mark.ends_with(":125")),
        "{:?}",
        desk.marks()
    );
    assert_eq!(desk.files("out/reports").len(), 4);

    desk.write("c/2024102.py", WRONG)
        .grade("c", &[])
        .assert_prints(&["partners have sent different programs"]);
    assert!(
        desk.marks().iter().all(|mark| mark.ends_with(":-")),
        "{:?}",
        desk.marks()
    );
    desk.write("entry.csv", "id,entry\n2024103,2024101.py")
        .grade("c", &["--overrides=entry.csv"]);
    assert!(
        desk.marks().iter().all(|mark| mark.ends_with(":125")),
        "{:?}",
        desk.marks()
    );
}
