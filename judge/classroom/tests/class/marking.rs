//! The whole mark: cases, items and lateness.

use calamine::{Reader, Xlsx};
use serde_json::json;

use crate::shared::classes::*;
use crate::support::*;

const RULES: &str = "[marking]\ndue = 2026-10-01T23:59:00\nlate_per_day = 10\n[marking.items]\nreport = 30\nstyle = 20\n";

/// `a` is on time by a second, `b` is late by one, and `c` by twelve days.
fn class() -> Desk {
    let desk = Desk::with(&format!("{STEPS}{RULES}"));
    for (who, time) in [
        ("a", "01-23-59-59"),
        ("b", "02-00-00-00"),
        ("c", "13-12-00-00"),
    ] {
        desk.write(
            &format!("c/Lab_{who}_attempt_2026-10-{time}_main.py"),
            RIGHT,
        );
    }
    desk
}

#[test]
fn a_mark_is_the_cases_and_the_items_less_lateness_and_every_file_shows_how() {
    let desk = class();
    desk.grade("c", &[])
        .assert_prints(&["report   3 students", "marking-sheet.xlsx"]);
    assert_eq!(desk.marks(), ["a::-", "b::-", "c::-"]);

    let sheet = "id,Report,style,adjustment,reason\na,25,20\nb,２５,\"19,5\",-2,\"Good.\nBut late.\"\nc,0,0,5";
    desk.write("out/overrides.csv", sheet)
        .write("g.csv", "id,Score /15,Feedback\na\nb\nc,,mine");
    desk.grade("c", &["--gradebook=g.csv"])
        .assert_prints(&["out of 150"]);
    assert_eq!(desk.marks(), ["a::145", "b::127.5", "c::5"]);
    assert_eq!(desk.results()["cases_run"], 0);
    let b = desk.student("b");
    let keys = [
        "earned_score",
        "max_score",
        "days_late",
        "late_penalty",
        "items",
    ];
    assert_eq!(
        json!(keys.map(|key| &b[key])),
        json!([100.0, 150.0, 1, 15.0, {"report": 25.0, "style": 19.5}])
    );
    let sum = "cases 100/100 + report 25/30 + style 19.5/20 − lateness 15 (1 day, at 10% of the \
               maximum) − adjustment 2 = 127.5/150";
    for file in ["feedback/b.txt", "report.html", "gradebook-filled.csv"] {
        assert!(desk.read(&format!("out/{file}")).contains(sum), "{file}");
    }
    assert!(
        desk.read("out/feedback/b.txt")
            .contains("Good.\nBut late.\n")
    );
    let table = desk.read("out/grades.csv");
    assert!(
        table.contains("days_late,late_penalty,adjustment,report,style\r\n"),
        "{table}"
    );
    assert!(table.contains(",1,15,-2,25,19.5\r\n"), "{table}");
    let filled = desk.read("out/gradebook-filled.csv");
    assert!(
        filled.contains("\nb,12.75,") && filled.ends_with("\nc,0.5,mine"),
        "{filled}"
    );

    desk.write(
        "out/overrides.csv",
        "id,report,style,days_late,score\na,25\nb,1,1,0\nc,,,,70",
    );
    desk.grade("c", &[]).assert_prints(&["style   1 student"]);
    assert_eq!(desk.marks(), ["a::-", "b::102", "c::70"]);
}

#[test]
fn a_late_flag_alone_is_asked_about_and_never_guessed() {
    let desk = Desk::new();
    desk.write("c/jo_LATE_1_10_a.py", RIGHT)
        .write("c/al_2_11_a.py", RIGHT);
    desk.write(
        "out/marking.toml",
        "[marking]\ndue = '2026-10-01 23:59'\nlate_per_day = 25",
    );
    desk.grade("c", &[])
        .assert_prints(&["Late by an unknown amount (1)", "on time: 2 al"]);
    assert_eq!(desk.marks(), ["1:jo:-", "2:al:100"]);
    desk.write("out/overrides.csv", "学号,迟交天数\n1,2天")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["1:jo:50", "2:al:100"]);
}

#[test]
fn a_slip_in_a_sheet_or_the_rules_is_refused_with_its_place_before_anything_runs() {
    let desk = class();
    for (sheet, cause) in [
        (
            "id,report\na,30\nb,98",
            "o.csv:3: report is marked 98, and is out of 30",
        ),
        ("id,report\na,-1", "o.csv:2: report is marked -1"),
        ("id,report\na,25/30", "not a number"),
        ("id,reprot\na,25", "meant to be 'report'"),
        ("id,report (30)\na,25", "meant to be 'report'"),
        ("id,days_late\na,1.5", "not a number of days"),
    ] {
        desk.write("o.csv", sheet)
            .grade("c", &["--overrides=o.csv"])
            .assert_refused(&[cause]);
    }
    for (rules, cause) in [
        (
            "[marking]\ndue = 2026-10-01",
            "m.toml: due is not a date with a time",
        ),
        (
            "[marking]\nlate_per_day = 110",
            "late_per_day is out of range",
        ),
        (
            "[marking]\ntime_zone = 'EST'",
            "'EST' is not the name of a time zone",
        ),
        ("[marking]\ngrace_minutes = -5", "m.toml:2"),
        ("[marking]\nlate = 10", "m.toml:2"),
        (
            "[marking.items]\nScore = 10",
            "'Score' cannot be the name of an item",
        ),
        ("[marking.items]\nreason = 10", "cannot be the name"),
        (
            "[marking.items]\na_b = 1\nA-B = 1",
            "'A-B' cannot be the name",
        ),
    ] {
        desk.write("m.toml", rules)
            .grade("c", &["--marking=m.toml"])
            .assert_refused(&[cause]);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn two_markers_sheets_are_joined_and_a_conflict_leaves_that_student_without_a_score() {
    let desk = class();
    let both = ["--overrides=1.csv", "--overrides=2.csv"];
    desk.write("1.csv", "id,report,reason\na,30,Clear.\nb,10")
        .write("2.csv", "id,style,report,reason\nA,20,30,Tidy.");
    desk.grade("c", &both).assert_prints(&[]);
    assert_eq!(desk.marks(), ["a::150", "b::-", "c::-"]);
    assert_eq!(desk.student("a")["override"]["reason"], "Clear.\nTidy.");
    desk.write("2.csv", "id,report,style\na,,20\nb,11,20")
        .grade("c", &both)
        .assert_prints(&[
            "Conflicting decisions (1):\n  b   report is 10 in 1.csv; report is 11 in 2.csv.",
        ]);
    assert_eq!(desk.marks(), ["a::150", "b::-", "c::-"]);
    desk.write("1.csv", "id,report,reason\na,30,Clear.")
        .grade("c", &both[..1]);
    assert_eq!(desk.marks(), ["a::150", "b::116", "c::-"]);
}

#[test]
fn the_sheet_for_excel_has_a_row_for_each_student_and_is_never_written_over() {
    let desk = class();
    desk.write("out/overrides.csv", "id,report,checked by\nb,12,TA")
        .grade("c", &[]);
    let mut book: Xlsx<_> = calamine::open_workbook(desk.path("out/marking-sheet.xlsx")).unwrap();
    let range = book.worksheet_range("marks").unwrap();
    let shown = |row: &[calamine::Data]| {
        let (_history, cells) = row.split_last().unwrap();
        Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(",")
    };
    let header = "id,name,report,style,days_late,reason,adjustment,score,entry,files,same_as,partner,note,not_a_copy_of,rubric,line_comments,checked by";
    let rows = [
        header,
        "a,,,,,,,,,,,,,,,,",
        "b,,12,,,,,,,,,,,,,,TA",
        "c,,,,,,,,,,,,,,,,",
    ];
    assert_eq!(Vec::from_iter(range.rows().map(shown)), rows);

    let given = ["--overrides=out/marking-sheet.xlsx"];
    desk.grade("c", &given)
        .assert_prints(&["No score has moved"]);
    assert!(desk.student("a")["override"].is_null());
    let filled = "id,report,style\na,1,2";
    desk.write("out/marking-sheet.xlsx", filled)
        .grade("c", &[])
        .assert_prints(&["was not read"]);
    desk.grade("c", &given);
    assert_eq!(
        (&*desk.marks()[0], &*desk.read("out/marking-sheet.xlsx")),
        ("a::103", filled)
    );
}

#[test]
fn reports_are_kept_beside_the_page_and_a_later_one_joins_the_program() {
    let desk = Desk::new();
    let work = zip(&[
        ("w/a.py", RIGHT),
        ("w/实验 报告.docx", "word"),
        ("w/x.html", ""),
        ("w/x.svg", ""),
    ]);
    desk.write("c/20230001.zip", work)
        .write("c/20230002.py", RIGHT)
        .grade("c", &[]);
    desk.write("later/20230002.PDF", "pdf").grade("later", &[]);
    desk.write("other/20230003.py", RIGHT).grade("other", &[]);
    let kept = [
        "out/reports/20230001/20230001_zip/w/实验_报告.docx",
        "out/reports/20230002/20230002.PDF",
    ];
    assert_eq!(desk.files("out/reports"), kept);
    assert_eq!(kept.map(|file| desk.read(file)), ["word", "pdf"]);
    assert_eq!(
        desk.marks(),
        ["20230001::100", "20230002::100", "20230003::100"]
    );
}

#[test]
fn programs_and_reports_of_a_whole_class_may_come_in_two_downloads_in_either_order() {
    for order in [["programs", "reports"], ["reports", "programs"]] {
        let desk = Desk::new();
        desk.write("programs/20230003.py", RIGHT)
            .write("reports/20230003.py", RIGHT);
        for id in ["20230001", "20230002"] {
            desk.write(&format!("programs/{id}.py"), RIGHT);
            desk.write(&format!("reports/{id}.pdf"), id);
        }
        for download in order {
            desk.grade(download, &[]);
        }
        assert_eq!(
            desk.marks(),
            ["20230001::100", "20230002::100", "20230003::100"],
            "{order:?}"
        );
        let kept = [
            "out/reports/20230001/20230001.pdf",
            "out/reports/20230002/20230002.pdf",
        ];
        assert_eq!(desk.files("out/reports"), kept, "{order:?}");

        desk.write("out/overrides.csv", "id,score,reason\n20230001,90,Read.");
        for download in order {
            let again = desk.grade(download, &[]);
            assert!(
                !again.stdout.contains("Has sent new work"),
                "{order:?}: {}",
                again.stdout
            );
        }
        desk.grade("programs", &["--drop-absent"])
            .assert_prints(&[]);
        assert_eq!(desk.files("out/reports"), kept, "{order:?}");
    }
}

#[test]
fn a_copy_of_what_another_marker_has_replaced_is_no_conflict() {
    let desk = class();
    let replaces = r#""{""report"":""10"",""reason"":""Old.""}""#;
    desk.write(
        "1.csv",
        format!("id,report,style,reason,_replaces\na,20,5,New.,{replaces}"),
    );
    desk.write("2.csv", "id,report,style,reason\na,10,5,Old.");
    for sheets in [
        ["--overrides=1.csv", "--overrides=2.csv"],
        ["--overrides=2.csv", "--overrides=1.csv"],
    ] {
        desk.grade("c", &sheets).assert_prints(&[]);
        assert_eq!(
            (&*desk.marks()[0], &desk.student("a")["override"]["reason"]),
            ("a::125", &json!("New."))
        );
    }
}

#[test]
fn marks_that_were_given_for_other_work_or_to_another_name_are_caught() {
    let desk = class();
    desk.write("out/overrides.csv", "id,report,days_late\nb,10,1")
        .grade("c", &[]);
    desk.write("c/Lab_b_attempt_2026-10-09-10-00-00_main.py", WRONG);
    desk.grade("c", &[]).assert_prints(&["Has sent new work"]);

    let desk = Desk::new();
    desk.write("c/1001_Ann.py", RIGHT)
        .write("c/1002_Bob.py", RIGHT);
    desk.write("o.csv", "id,name,score\n1001,Bob,2\n1002,Ann,20");
    desk.grade("c", &["--overrides=o.csv"])
        .assert_refused(&["o.csv:2", "another student's name"]);
}

#[test]
fn two_sheets_that_each_replace_the_others_value_conflict() {
    let desk = class();
    desk.write(
        "1.csv",
        "id,score,_replaces\na,5,\"{\"\"score\"\":\"\"10\"\"}\"",
    );
    desk.write(
        "2.csv",
        "id,score,_replaces\na,10,\"{\"\"score\"\":\"\"5\"\"}\"",
    );
    desk.grade("c", &["--overrides=1.csv", "--overrides=2.csv"]);
    let student = desk.student("a");
    assert!(student["score"].is_null());
    let sides = json!([[
        {"column": "score", "value": "5", "sheet": desk.absolute("1.csv")},
        {"column": "score", "value": "10", "sheet": desk.absolute("2.csv")},
    ]]);
    assert_eq!(student["conflicts"], sides);
}

/// The rows of the judge's sheet for Excel, as a marker would save them as CSV after `edit`.
fn edited_marking_sheet(desk: &Desk, edit: impl Fn(&mut Vec<Vec<String>>)) -> String {
    let mut book: Xlsx<_> = calamine::open_workbook(desk.path("out/marking-sheet.xlsx")).unwrap();
    let range = book.worksheet_range("marks").unwrap();
    let mut rows = Vec::from_iter(
        range
            .rows()
            .map(|row| Vec::from_iter(row.iter().map(|it| it.to_string()))),
    );
    edit(&mut rows);
    let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
    rows.iter()
        .map(|row| Vec::from_iter(row.iter().map(quoted)).join(",") + "\n")
        .collect()
}

#[test]
fn the_sheet_for_excel_changes_only_what_its_marker_has_changed() {
    let desk = class();
    desk.write("first.csv", "id,report,style\na,10,10\nb,10,10")
        .grade("c", &["--overrides=first.csv"]);
    let [twenty, thirty, unchanged] =
        ["20", "30", "10"].map(|mark| edited_marking_sheet(&desk, |rows| rows[1][2] = mark.into()));
    let sorted_apart = edited_marking_sheet(&desk, |rows| rows[1][0] = "c".into());
    desk.write("first.csv", "id,report,style\na,10,10\nb,5,10")
        .grade("c", &["--overrides=first.csv"]);

    for (sheet, score) in [
        (twenty, "a::130"),
        (thirty, "a::140"),
        (unchanged, "a::120"),
    ] {
        desk.write("mine.csv", sheet)
            .grade("c", &["--overrides=mine.csv"])
            .assert_prints(&[]);
        assert_eq!(desk.marks(), [score, "b::100", "c::-"]);
    }
    desk.write("mine.csv", sorted_apart)
        .grade("c", &["--overrides=mine.csv"])
        .assert_refused(&["mine.csv:2: the row of c has the _history of a"]);
}

#[test]
fn a_fall_on_the_cases_is_a_move_while_items_are_unmarked() {
    let desk = class();
    desk.grade("c", &[]);
    desk.write("d/Lab_a_attempt_2026-10-09-10-00-00_main.py", WRONG)
        .write("d/Lab_b_attempt_2026-10-09-10-00-00_report.pdf", "")
        .grade("d", &[])
        .assert_prints(&["Scores that moved (1):\n  a   on the cases 100 -> 0"]);
}

#[test]
fn a_mark_that_the_rules_no_longer_allow_gives_no_score() {
    let desk = class();
    desk.write("o.csv", "id,report,style\na,30,20")
        .grade("c", &["--overrides=o.csv"]);
    desk.write(
        "out/marking.toml",
        "[marking.items]\nreport = 20\nstyle = 20",
    );
    desk.grade("c", &[])
        .assert_prints(&["report is 30 in o.csv, which no longer fits"]);
    assert_eq!(desk.marks()[0], "a::-");
}

#[test]
fn an_item_may_have_the_name_of_one_of_the_later_columns() {
    let desk = Desk::with(&format!("{STEPS}[marking.items]\nnote = 5\npartner = 5"));
    desk.write("c/1.py", RIGHT)
        .write("out/overrides.csv", "id,note,partner\n1,4,3")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["1::107"]);
}

#[test]
fn a_student_with_one_file_that_has_no_time_is_listed() {
    let desk = Desk::with(&format!(
        "{STEPS}[marking]\ndue = 2026-10-01T23:59:00\nlate_per_day = 10"
    ));
    desk.write("c/Lab_1001_attempt_2026-10-01-10-00-00_a.py", WRONG);
    desk.write(
        "c/Lab_1001_attempt_2026-10-01-10-00-00_report.pdf",
        "%PDF-1.4",
    );
    let first = desk.grade("c", &[]);
    assert!(!first.stdout.contains("has no time"), "{}", first.stdout);
    desk.write("mail/1001/a.py", RIGHT)
        .grade("mail", &[])
        .assert_prints(&["One of their files has no time", "1001"]);
    assert_eq!(desk.marks(), ["1001::100"]);
}
