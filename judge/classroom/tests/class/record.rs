//! The record only grows: what counts of several hand-ins, what can be withdrawn, and what damage
//! does.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::shared::classes::*;
use crate::support::*;

#[test]
fn a_later_script_does_not_replace_a_program_and_running_decides_between_two() {
    let programs = zip(&[
        ("1/main.py", RIGHT),
        ("2/main.py", WRONG),
        ("3/main.py", RIGHT),
        ("4/main.py", WRONG),
    ]);
    let later = zip(&[
        ("1/plot.py", "print(0)"),
        ("2/astar.py", RIGHT),
        ("3/astar.py", "input(); print(1 + 1)"),
        ("4/plot.py", "print(0)"),
    ]);
    for (order, entry) in [
        (["a.zip", "b.zip"], "astar.py"),
        (["b.zip", "a.zip"], "main.py"),
    ] {
        let desk = Desk::new();
        desk.write("a.zip", &programs).write("b.zip", &later);
        for download in order {
            desk.grade(download, &[]);
        }
        assert_eq!(desk.marks(), ["1::100", "2::100", "3::100", "4::0"]);
        assert_eq!(
            [&desk.student("3")["entry"], &desk.student("4")["entry"]],
            [entry, "main.py"]
        );
    }
}

#[test]
fn a_later_attempt_without_a_program_leaves_the_earlier_one_and_sets_the_time() {
    let desk = crate::systems::with_deadline("");
    let later = [
        ("a", "report.zip", zip(&[("r.pdf", "")])),
        ("b", "results.csv", "1".into()),
        ("c", "main.py", RIGHT.into()),
        ("d", ".DS_Store", "x".into()),
        ("e", "Thumbs.db", "x".into()),
    ];
    for (who, name, bytes) in later {
        desk.write(
            &format!("c/Lab_{who}_attempt_2026-10-01-10-00-00_main.py"),
            RIGHT,
        );
        desk.write(
            &format!("c/Lab_{who}_attempt_2026-10-04-10-00-00_{name}"),
            bytes,
        );
    }
    desk.grade("c", &[]);
    assert_eq!(
        desk.marks(),
        ["a::70", "b::70", "c::100", "d::100", "e::100"]
    );
}

#[test]
fn an_archive_that_is_given_again_adds_nothing_and_a_folder_that_is_changed_back_does() {
    let desk = Desk::new();
    for source in [WRONG, RIGHT, WRONG] {
        desk.write("c.zip", zip(&[("1.py", source)]))
            .grade("c.zip", &[]);
        desk.write("c/2.py", source).grade("c", &[]);
    }
    assert_eq!(desk.marks(), ["1::100", "2::0"]);

    // A file that has lain in a folder all along is no later than one that has come since.
    desk.write("mail/2.py", format!("{RIGHT}\n# Corrected."))
        .grade("mail", &[]);
    desk.write("c/3.py", RIGHT).grade("c", &[]);
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::100"]);
}

#[test]
fn a_copy_of_an_old_download_undoes_no_later_work_and_the_summary_says_so() {
    let desk = Desk::new();
    desk.write("first/1.py", WRONG).grade("first", &[]);
    desk.write("second/1.py", RIGHT).grade("second", &[]);
    let run = desk.write("copy/1.py", WRONG).grade("copy", &[]);
    let summary = run.stdout;
    assert!(
        summary.contains("has the very same files as first"),
        "{summary}"
    );
    assert_eq!(desk.marks(), ["1::100"]);
}

#[test]
fn a_new_report_after_a_mark_is_flagged_and_the_old_one_is_kept() {
    let desk = Desk::with(&format!("{STEPS}[marking.items]\nreport = 30"));
    let notebook = |text| {
        let code = r#"{"cell_type": "code", "source": "input(); print(2)"}"#;
        format!(r#"{{"cells": [{{"cell_type": "markdown", "source": "{text}"}}, {code}]}}"#)
    };
    desk.write("a/1/main.py", RIGHT)
        .write("a/1/report.pdf", "first");
    desk.write("a/2/main.py", RIGHT)
        .write("a/2/report.pdf", "same")
        .write("a/3.ipynb", notebook("first"));
    desk.write("out/overrides.csv", "id,report\n1,5\n2,5\n3,5")
        .grade("a", &[]);
    desk.write("b/1/report.pdf", "second").write(
        "b/2.zip",
        zip(&[("x/main.py", RIGHT), ("x/report.pdf", "same")]),
    );
    desk.write("b/3.ipynb", notebook("second"));
    for download in ["b", "a"] {
        desk.grade(download, &[]);
        assert_eq!(
            ["1", "2", "3"].map(|id| desk.student(id)["resubmitted"] == true),
            [true, false, true]
        );
    }
    let reports = desk.files("out/reports/1");
    assert_eq!(
        reports,
        [
            "out/reports/1/earlier~1/report.pdf",
            "out/reports/1/report.pdf"
        ]
    );
    assert_eq!(
        [desk.read(&reports[0]), desk.read(&reports[1])],
        ["first", "second"]
    );
}

#[test]
fn a_report_takes_its_room_on_the_disk_once() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT).write("c/1.pdf", "the report");
    let inodes = || {
        let mut copies = desk.files("out");
        copies.retain(|file| fs::read(desk.path(file)).unwrap() == b"the report");
        Vec::from_iter(
            copies
                .iter()
                .map(|file| desk.path(file).metadata().unwrap().ino()),
        )
    };
    desk.grade("c", &[]);
    assert!(matches!(inodes()[..], [one, other] if one == other));
    assert!(
        desk.path("out/reports/1/1.pdf")
            .metadata()
            .unwrap()
            .permissions()
            .readonly()
    );

    // As in a copy of the folder.
    fs::remove_file(desk.path("out/reports/1/1.pdf")).unwrap();
    desk.write("out/reports/1/1.pdf", "the report")
        .grade("c", &[]);
    assert!(matches!(inodes()[..], [one, other] if one == other));
}

#[test]
fn a_mistaken_download_is_withdrawn_by_its_path_or_its_id_and_can_come_back() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("c/2.py", RIGHT)
        .grade("c", &[]);
    desk.write("out/overrides.csv", "id,adjustment\n2,-1")
        .grade("c", &[]);
    desk.write("wrong.zip", zip(&[("1.py", WRONG), ("9.py", WRONG)]))
        .grade("wrong.zip", &[]);
    desk.grade("wrong.zip", &["--withdraw=wrong.zip"])
        .assert_refused(&["both reads it and withdraws it"]);
    desk.grade("c", &["--withdraw=rong.zip"])
        .assert_refused(&["cannot be withdrawn", "wrong.zip ("]);
    for _ in 0..2 {
        desk.grade(
            "c",
            &[&format!("--withdraw={}", desk.absolute("wrong.zip"))],
        )
        .assert_prints(&[]);
        assert_eq!(desk.marks(), ["1::100", "2::99"]);
    }
    desk.grade("wrong.zip", &[]);
    assert_eq!(desk.marks(), ["1::0", "2::99", "9::0"]);

    // What was taken out of a folder counts until the state that held it is withdrawn.
    fs::remove_file(desk.path("c/1.py")).unwrap();
    let first = desk.results()["record"][0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    desk.grade(
        "c",
        &["--withdraw=wrong.zip", &format!("--withdraw={first}")],
    )
    .assert_prints(&[]);
    assert_eq!(desk.marks(), ["2::99"]);
    assert_eq!(desk.student("2")["resubmitted"], false);
}

#[test]
fn dropped_students_stay_away_until_their_download_is_given_again() {
    let desk = Desk::new();
    desk.write(
        "a.zip",
        zip(&[("1.py", RIGHT), ("2.py", RIGHT), ("2.pdf", "")]),
    )
    .write("b/2.py", WRONG);
    desk.write("out/overrides.csv", "id,name,adjustment\n1,One,-1")
        .grade("a.zip", &[]);
    desk.grade("b", &["--drop-absent"])
        .assert_prints(&["are no longer in the class: 1"]);
    desk.grade("b", &[]);
    assert_eq!(
        (desk.marks(), desk.files("out/reports").len()),
        (vec!["2::0".to_owned()], 1)
    );
    desk.grade("a.zip", &[]);
    assert_eq!(desk.marks(), ["1::99", "2::0"]);
}

fn class_in_three_entries() -> Desk {
    let desk = Desk::new();
    desk.write("a/1.py", RIGHT)
        .write("a/1.pdf", "report")
        .grade("a", &[]);
    desk.write("b/2.py", WRONG)
        .write("o.csv", "id,score\n1,7")
        .grade("b", &["--overrides=o.csv"]);
    desk
}

#[test]
fn a_damaged_entry_is_an_error_that_names_it_until_it_is_given_again_or_withdrawn() {
    for (index, name, remedy, marks) in [
        (0, "a (", ["a", "--fresh"], &["1::7", "2::0"][..]),
        (0, "a (", ["b", "--withdraw=a"], &["2::0"]),
        (2, "o.csv (", ["b", "--overrides=o.csv"], &["1::7", "2::0"]),
        (2, "o.csv (", ["b", "--withdraw=o.csv"], &["1::100", "2::0"]),
    ] {
        for is_gone in [false, true] {
            let desk = class_in_three_entries();
            let grades = desk.read("out/grades.csv");
            let entry = &desk.files("out/.judge/2/record/entries")[index];
            desk.write(entry, desk.read(entry).replace('1', "3"));
            if is_gone {
                fs::remove_file(desk.path(entry)).unwrap();
            }
            desk.grade("b", &[])
                .assert_refused(&["the record is damaged", name]);
            assert_eq!(desk.read("out/grades.csv"), grades);
            desk.grade(remedy[0], &remedy[1..]).assert_prints(&[]);
            desk.grade("b", &[]).assert_prints(&[]);
            assert_eq!(desk.marks(), marks);
        }
    }
}

#[test]
fn a_lost_download_that_is_given_again_takes_its_old_place() {
    for (lost, order) in [(&[0][..], ["a", "b"]), (&[0, 1], ["b", "a"])] {
        let desk = Desk::new();
        desk.write("a/1.py", WRONG).grade("a", &[]);
        desk.write("b/1.py", RIGHT).grade("b", &[]);
        let entries = desk.files("out/.judge/2/record/entries");
        for &index in lost {
            fs::remove_file(desk.path(&entries[index])).unwrap();
        }
        desk.grade(order[0], &[]);
        desk.grade(order[1], &[])
            .assert_prints(&["No score has moved"]);
        assert_eq!(desk.marks(), ["1::100"]);
    }
}

#[test]
fn the_sheet_in_the_results_is_not_passed_over_in_silence() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("ta.csv", "id,reason\n1,Good");
    desk.write("out/overrides.csv", "id,score\n1,7")
        .grade("c", &["--overrides=ta.csv"])
        .assert_prints(&["was not read. To use it, add --overrides out/overrides.csv"]);
    let output = desk.grade("c", &["--overrides=out/overrides.csv"]);
    assert!(!output.stdout.contains("was not read"), "{}", output.stdout);
    assert_eq!(desk.marks(), ["1::7"]);
}

#[test]
fn a_lost_file_is_named_and_stored_runs_are_only_a_cache() {
    let desk = class_in_three_entries();
    fs::remove_dir_all(desk.path("out/.judge/2/runs")).unwrap();
    desk.grade("b", &[])
        .assert_prints(&["cases run now: 2", "No score has moved"]);
    fs::remove_dir_all(desk.path("out/.judge/2/record/files")).unwrap();
    desk.grade("b", &[])
        .assert_refused(&["has lost files of: 1.pdf (a), 1.py (a)"]);
    desk.grade("a", &[]).assert_prints(&["No score has moved"]);
}

#[test]
fn a_record_that_is_deleted_is_built_again_one_download_at_a_time() {
    let desk = class_in_three_entries();
    fs::remove_dir_all(desk.path("out/.judge")).unwrap();
    desk.grade("a", &[])
        .assert_refused(&["has lost what was given as: b (", "o.csv ("]);
    desk.grade("b", &[])
        .assert_refused(&["has lost what was given as: o.csv ("]);
    desk.grade("b", &["--overrides=o.csv"])
        .assert_prints(&["No score has moved"]);
}

#[test]
fn days_end_on_the_wall_clock_of_the_named_zone_after_any_grace() {
    let submission = |number, at| {
        format!(
            "submission_{number}:\n  :submitters:\n  - :name: N{number}\n    :sid: '{number}'\n  :created_at: {at}\n"
        )
    };
    let desk = Desk::new();
    let metadata = submission(1, "2026-11-02 04:30:00 Z") + &submission(2, "2026-11-01 04:10:00 Z");
    desk.write("c/submission_metadata.yml", metadata);
    desk.write("c/submission_1/a.py", RIGHT)
        .write("c/submission_2/a.py", RIGHT);
    for (rules, marks) in [
        ("due = 2026-10-31T23:59:00-04:00", ["1:N1:-", "2:N2:90"]),
        (
            "due = 2026-10-31T23:59:00\ntime_zone = 'america/new york'",
            ["1:N1:90", "2:N2:90"],
        ),
        (
            "due = 2026-10-31T23:59:00\ntime_zone = 'America/New_York'\ngrace_minutes = 15",
            ["1:N1:90", "2:N2:100"],
        ),
    ] {
        desk.write(
            "out/marking.toml",
            format!("[marking]\nlate_per_day = 10\n{rules}"),
        )
        .grade("c", &[]);
        assert_eq!(desk.marks(), marks, "{rules}");
    }
}
