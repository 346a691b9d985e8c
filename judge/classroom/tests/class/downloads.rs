//! `grade` on what each LMS gives, and on what students put in it.

use crate::shared::classes::*;
use crate::support::*;

#[test]
fn canvas_gives_ids_lateness_and_the_latest_attempt_under_its_own_name() {
    let desk = Desk::new();
    desk.write(
        "canvas.zip",
        zip_of(&[
            ("one_LATE_11_900_main.py", WRONG.into()),
            (
                "one_LATE_11_1000_main-1.py",
                "import two; input(); print(two.N)".into(),
            ),
            ("one_LATE_11_1001_two-3.py", "N = 2".into()),
            (
                "two_12_902_code.zip",
                zip(&[("a/b/x.py", RIGHT), ("__MACOSX/a/._x.py", "")]),
            ),
            ("two_12_903_report.pdf", vec![]),
            ("three_13_text.html", "<p>later</p>".into()),
            ("LATE_anon_Zk3_904_a.py", WRONG.into()),
        ]),
    );
    desk.grade("canvas.zip", &[])
        .assert_prints(&["Several attempts (1)", "not one_LATE_11_900_main.py"]);
    assert_eq!(
        desk.marks(),
        ["11:one:100", "12:two:100", "13:three:-", "Zk3::0"]
    );
    assert_eq!(
        ["11", "12", "Zk3"].map(|id| desk.student(id)["late"].clone()),
        [true, false, true]
    );
    assert_eq!(desk.student("12")["entry"], "x.py");
}

#[test]
fn moodle_is_read_in_folders_or_flat() {
    for (first, second) in [("_/", "_/"), ("/", "/"), ("_", "_")] {
        let desk = Desk::new();
        let download = zip_of(&[
            (
                &format!("Student_One_31_assignsubmission_file{first}a_1_2_b.py"),
                RIGHT.into(),
            ),
            (
                "Student_One_31_assignsubmission_onlinetext_/onlinetext.html",
                vec![],
            ),
            (
                &format!("学生 二_4_assignsubmission_file{second}w.zip"),
                zip(&[("w/a.py", WRONG)]),
            ),
        ]);
        desk.write("m.zip", download)
            .grade("m.zip", &[])
            .assert_prints(&["2 students"]);
        assert_eq!(desk.marks(), ["4:学生 二:0", "31:Student_One:100"]);
    }
}

#[test]
fn xuexitong_is_read_through_gbk_names_wrappers_and_zips_in_zips() {
    let inner = zip_of(&[
        ("答题记录.doc", vec![]),
        ("代码.zip", zip(&[("作业/a.py", RIGHT)])),
    ]);
    let mut class = zip_of(&[
        ("class/B00123-AAAA.zip", inner),
        ("class/00456-BBBB-x.zip", zip(&[("a.py", WRONG)])),
    ]);
    // 郑伟 in GBK is valid UTF-8, and the second byte of 誠 is a backslash.
    for (stand_in, name) in [(b"AAAA", "郑伟"), (b"BBBB", "张誠")] {
        while let Some(at) = class.windows(4).position(|window| window == stand_in) {
            class[at..at + 4].copy_from_slice(&gbk(name));
        }
    }
    for download in [class.clone(), zip_of(&[("export.zip", class)])] {
        let desk = Desk::new();
        desk.write("x.zip", download)
            .grade("x.zip", &[])
            .assert_prints(&[]);
        assert_eq!(desk.marks(), ["00456:张誠-x:0", "B00123:郑伟:100"]);
    }
}

#[test]
fn one_latecomers_folder_is_a_student_and_not_a_wrapper() {
    for (name, id) in [
        ("20230001_x/a.py", "20230001"),
        ("late/s01.py", "s01"),
        ("jdoe/main.py", "jdoe"),
    ] {
        let desk = Desk::new();
        desk.write("c.zip", zip(&[(name, RIGHT)]))
            .grade("c.zip", &[]);
        assert_eq!(desk.student(id)["score"], 100.0);
    }
}

#[test]
fn entry_picks_the_question_for_the_whole_class() {
    let desk = Desk::new();
    desk.write("c/1/Q1.py", WRONG)
        .write("c/1/Q2.py", RIGHT)
        .write("c/2_q1.py", WRONG);
    desk.write("c/2_q2.py", RIGHT).write("c/3/Q1.py", RIGHT);
    desk.grade("c", &["--entry=Q2.py"])
        .assert_prints(&["matches none", "Q1.py"]);
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::-"]);

    desk.write(
        "d.zip",
        zip(&[("a_1_8_hw-2.py", RIGHT), ("a_1_9_hw-3.py", WRONG)]),
    );
    desk.forget_the_results()
        .grade("d.zip", &["--entry=hw-2.py"]);
    assert_eq!(desk.marks(), ["1:a:100"]);
}

#[test]
fn folders_are_sections_or_students_as_their_siblings_are() {
    for (names, ids) in [
        (
            &["A/1001_x/main.py", "A/1002/main.py", "B/1003_y.py"][..],
            "1001 1002 1003",
        ),
        (
            &["SecA/jo/main.py", "SecA/al.py", "2班/20230001_一.py"],
            "20230001 al jo",
        ),
        (
            &[
                "al/20241001_a.py",
                "bo/20241001_a.py",
                "cy/实验_123456780.py",
            ],
            "al bo cy",
        ),
        (
            &[
                "al/a_20261201.py",
                "al/a_20261202.py",
                "2023001/2023002.py",
                "2023002/1.py",
            ],
            "2023001 2023002 al",
        ),
        (
            &[
                "A_1_assignsubmission_file/20261201.py",
                "A_1_assignsubmission_file/20261202.py",
            ],
            "1",
        ),
        (
            &[
                "1/pyvenv.cfg",
                "1/a.py",
                "2/problem.toml",
                "2/a.py",
                ". B_3_assignsubmission_file/a.py",
            ],
            "1 2 3",
        ),
        (&["1/a.h", "1/build.sh", "2.py"], "1 2"),
    ] {
        let desk = Desk::new();
        let entries: Vec<_> = names
            .iter()
            .map(|&name| (name, "#!/bin/sh\nprint(2)"))
            .collect();
        entries
            .iter()
            .for_each(|(name, text)| _ = desk.write(&format!("c/{name}"), text));
        for class in ["c", "c.zip"] {
            desk.write("c.zip", zip(&entries))
                .grade(class, &["--drop-absent"])
                .assert_prints(&[]);
            let found: Vec<_> = desk
                .marks()
                .iter()
                .map(|mark| mark.split(':').next().unwrap().to_owned())
                .collect();
            assert_eq!(found.join(" "), ids);
        }
    }
    let section = |id: &str| zip_of(&[(&format!("{id}-x.zip"), zip(&[("a.py", RIGHT)]))]);
    let desk = Desk::new();
    desk.write(
        "c.zip",
        zip_of(&[
            ("1班.zip", section("20230001")),
            ("2班.zip", section("20230002")),
        ]),
    )
    .grade("c.zip", &[]);
    assert_eq!(desk.marks(), ["20230001:x:100", "20230002:x:100"]);
}

#[test]
fn a_later_copy_counts_and_a_failing_program_with_a_rival_needs_attention() {
    let desk = Desk::new();
    let later = [
        "Q1 (1).py",
        "q1.py",
        "Q1-1-1.py",
        "Q1-0a1b2c3d-0000-4000-8000-0a1b2c3d4e5f.py",
        "Q1_fixed.py",
        "Q10.py",
    ];
    for (id, name) in (1..).zip(later) {
        desk.write(&format!("c/a_{id}_1_Q1.py"), WRONG)
            .write(&format!("c/a_{id}_2_{name}"), RIGHT);
    }
    desk.grade("c", &["--entry=Q1.py"]);
    assert_eq!(
        desk.marks(),
        [
            "1:a:100", "2:a:100", "3:a:100", "4:a:100", "5:a:100", "6:a:0"
        ]
    );

    desk.write("d/1/main.py", WRONG)
        .write("d/1/main (2).py", RIGHT)
        .write("d/2/main.py", WRONG)
        .write("d/2/final.py", "input(); print(4)");
    desk.write("d/3/plot.py", "print(0)")
        .write("d/3/astar.ipynb", "{}")
        .write("d/4/a.py", WRONG)
        .write("d/4/a.ipynb", r#"{"cells": []}"#);
    desk.forget_the_results().grade("d", &[]);
    assert_eq!(desk.marks(), ["1::100", "2::-", "3::-", "4::0"]);

    desk.forget_the_results()
        .write("e/a_1_1_hw-1.py", RIGHT)
        .write("e/a_1_2_hw-2.py", WRONG)
        .write("out/overrides.csv", "id,entry\n1,hw-1.py");
    desk.grade("e", &[]);
    assert_eq!(desk.marks(), ["1:a:100"]);
}
