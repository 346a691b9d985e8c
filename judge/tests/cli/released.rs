//! What each release stored and printed, as `scripts/freeze-release.sh` recorded it.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

const FIRST: &str = "6b7846e";
const SECOND: &str = "b82b186";

fn desk(release: &str) -> Desk {
    let desk = Desk::new();
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/released/{release}/."));
    assert!(
        Command::new("cp")
            .arg("-r")
            .arg(frozen)
            .arg(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    std::fs::rename(desk.path("results"), desk.path("out")).unwrap();
    desk
}

fn with_the_rosters_name(mark: &str) -> String {
    mark.replace("1002:李四", "1002:王五")
}

/// The path to each value, with its type unless it is null. An array's items share one path.
fn keys(value: &Value, path: &str) -> BTreeSet<String> {
    let (kind, inner): (_, Vec<_>) = match value {
        Value::Null => return [path.to_owned()].into(),
        Value::Bool(_) => ("bool", Vec::new()),
        Value::Number(_) => ("number", Vec::new()),
        Value::String(_) => ("string", Vec::new()),
        Value::Array(items) => ("array", items.iter().map(|item| ("*", item)).collect()),
        Value::Object(map) => (
            "object",
            map.iter().map(|(key, item)| (&**key, item)).collect(),
        ),
    };
    let inner = inner
        .into_iter()
        .flat_map(|(key, item)| keys(item, &format!("{path}.{key}")));
    inner
        .chain([path.to_owned(), format!("{path}: {kind}")])
        .collect()
}

fn assert_json_keys_stay(command: &str, then: &Value, now: &Value) {
    let mut gone = &keys(then, "") - &keys(now, "");
    // How far a probe gets rests on timings, and which tools are there on the machine.
    gone.retain(|key| !key.contains(".measurements.*") && !key.contains(".*.reason"));
    // These were always null for a program that was not timed, and Python is now watched.
    gone.retain(|key| !(key.contains(".baseline_") && key.ends_with(": number")));
    assert!(gone.is_empty(), "{command}: {gone:?}");
    assert_eq!(now["verdict"], then["verdict"], "{command}");
    assert_eq!(now["score"], then["score"], "{command}");
}

#[test]
fn no_command_flag_or_value_has_gone() {
    assert_flags_stay(&desk(FIRST));
    assert_flags_stay(&desk(SECOND));
}

fn assert_flags_stay(desk: &Desk) {
    let option = regex::Regex::new(r"(?m)^ +((?:-\w, )?--[-a-z]+|- [-a-z]+:)").unwrap();
    let options = |help: &str| -> BTreeSet<String> {
        option
            .captures_iter(help)
            .map(|found| found[1].to_owned())
            .collect()
    };
    for file in &desk.files("help") {
        let command = Path::new(file).file_stem().unwrap().to_str().unwrap();
        let (then, now) = (desk.read(file), desk.judge(&[command, "--help"]).stdout);
        assert!(options(&then).contains("--format"));
        assert_eq!(
            &options(&then) - &options(&now),
            BTreeSet::new(),
            "{command}"
        );
    }
}

#[test]
fn a_results_folder_opens_whole_with_its_earlier_students() {
    let desk = desk(FIRST);
    let then = desk.marks();
    std::fs::remove_dir_all(desk.path("first")).unwrap();
    let output = desk.judge(&[
        "grade",
        "lab",
        "late",
        "--out=out",
        "--gradebook=roster.csv",
    ]);
    output.assert_prints(&["13 students", "Kept from earlier downloads: 9 students"]);
    // That release gave Wang_Li and Wang_Wei one row.
    let parted = then
        .iter()
        .map(|mark| with_the_rosters_name(mark).replace("Wang::100", "Wang::-"));
    assert_eq!(desk.marks(), Vec::from_iter(parted));
    assert_eq!(
        desk.read("out/sources/1002_王五/main.py").lines().count(),
        3
    );
    assert!(
        desk.read("out/gradebook-filled.csv")
            .contains("1001,张三,9\n")
    );
    assert!(
        !desk.path("out/edited").exists(),
        "its own files are still known as its own"
    );
}

#[test]
fn the_ids_that_a_release_stored_stay_and_a_row_of_two_people_is_parted() {
    let desk = desk(FIRST);
    let grade = |class| desk.judge(&["grade", "lab", class, "--out=out", "--no-method"]);
    desk.write("again/lab2_1007.py", "print(-1)")
        .write("again/Zhao_Min.py", "print(1)");
    grade("again").assert_prints(&["13 students", "lab2_1007", "100 -> 0", "60 -> 40"]);

    grade("first").assert_prints(&["14 students", "No longer listed (1):\n  Wang"]);
    let marks = desk.marks();
    assert_eq!(
        marks[10..],
        [
            "Wang_Li::100",
            "Wang_Wei::-",
            "Zhao:Min:60",
            "lab2_1007::100"
        ]
    );
}

#[test]
fn a_releases_folder_knows_its_problem() {
    let desk = desk(FIRST);
    desk.judge(&["grade", "paths", "late", "--out=out"])
        .assert_refused(&["another problem, lab"]);
    std::fs::rename(desk.path("lab"), desk.path("moved")).unwrap();
    desk.judge(&["grade", "moved", "late", "--out=out", "--no-method"])
        .assert_prints(&["13 students"]);
}

const MARKED: [&str; 5] = ["amy::128", "bob::94", "cat::62", "dan::-", "eve::112"];

fn marked_desk() -> Desk {
    let desk = desk(SECOND);
    std::fs::remove_dir_all(desk.path("out")).unwrap();
    std::fs::rename(desk.path("marked"), desk.path("out")).unwrap();
    desk
}

fn grade_the_marked(desk: &Desk, class: &str, more: &[&str]) -> Output {
    let grade = [
        "grade",
        "lab",
        class,
        "--out=out",
        "--marking=rules.toml",
        "--no-method",
    ];
    desk.judge(&[&grade[..], more].concat())
}

#[test]
fn a_marked_class_keeps_its_marks_reports_and_times() {
    let desk = marked_desk();
    std::fs::remove_dir_all(desk.path("attempts")).unwrap();
    let table = desk.read("out/grades.csv");
    let mut reports = desk.files("out/reports");
    assert_eq!(reports.len(), 3);
    // That release kept a report in Markdown only in its record.
    reports.insert(1, "out/reports/bob/report.md".to_owned());
    std::fs::remove_dir_all(desk.path("out/reports")).unwrap();

    let sheets = ["--overrides=marker-one.csv", "--overrides=marker-two.csv"];
    let grade = [
        "grade",
        "lab",
        "latecomer",
        "--out=out",
        "--marking=rules.toml",
    ];
    desk.judge(&[&grade[..], &sheets].concat())
        .assert_prints(&["5 students"]);

    assert_eq!(desk.marks(), MARKED);
    assert_eq!(desk.read("out/grades.csv"), table);
    assert_eq!(desk.files("out/reports"), reports);
}

#[test]
fn a_releases_marks_count_without_their_sheets_until_a_sheet_takes_them_over() {
    let desk = marked_desk();
    let output = grade_the_marked(&desk, "attempts", &[]);
    output.assert_prints(&["an earlier release applied", "No score has moved"]);
    assert!(
        !output.stdout.contains("Has sent new work"),
        "{}",
        output.stdout
    );
    assert_eq!(desk.marks(), MARKED);

    desk.write(
        "marker-one.csv",
        "id,report,reason\namy,20,A clear table\nbob,20",
    );
    grade_the_marked(&desk, "attempts", &["--overrides=marker-one.csv"])
        .assert_prints(&["128 -> 120", ": cat, eve"]);
    desk.write(
        "new/Lab_eve_attempt_2026-10-02-01-00-00_report.pdf",
        "better",
    );
    desk.write("new/Lab_dan_attempt_2026-10-01-23-00-00_notes.txt", "");
    grade_the_marked(&desk, "new", &[]).assert_prints(&["To review: overrides (1):\n  eve"]);
}

#[test]
fn a_column_that_held_notes_does_not_begin_to_change_marks() {
    let desk = marked_desk();
    // The release copied the instructor's own columns into this sheet.
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row(0, 0, ["id", "name", "score", "Same as"])
        .unwrap();
    workbook.save(desk.path("out/marking-sheet.xlsx")).unwrap();

    desk.write("o.csv", "id,Same as\nbob,amy");
    for _ in 0..2 {
        grade_the_marked(&desk, "attempts", &["--overrides=o.csv"])
            .assert_refused(&["o.csv", "same_as held your own notes"]);
    }
    desk.write("o.csv", "id,copied from\nbob,amy");
    grade_the_marked(&desk, "attempts", &["--overrides=o.csv"]);
    assert_eq!(desk.marks(), MARKED);
    desk.write("o.csv", "id,same_as\ndan,amy");
    grade_the_marked(&desk, "attempts", &["--overrides=o.csv"]).assert_prints(&["4 students"]);
}

/// A kill leaves some first part of what a migration writes, in the order in which it writes it.
#[test]
fn a_migration_that_is_stopped_at_any_point_ends_as_a_whole_one_does() {
    let copy = |from: &Path, to: &Path| {
        std::fs::create_dir_all(to.parent().unwrap()).unwrap();
        std::fs::copy(from, to).unwrap();
    };
    // This is refused, but only once the folder has been migrated.
    let migrate = |desk: &Desk| {
        grade_the_marked(desk, "nowhere", &[])
            .assert_refused(&["nowhere"])
            .status
    };
    let whole = marked_desk();
    migrate(&whole);
    assert!(!whole.path("out/.judge/1").exists());
    let record = whole.files("out/.judge/2/record");
    let others = ["assignment", "outputs"].map(|name| format!("out/.judge/2/{name}"));
    let [files, entries] =
        ["files", "entries"].map(|it| whole.files(&format!("out/.judge/2/record/{it}")));
    let written = [&files[..], &others, &entries].concat();

    for count in 0..=written.len() + 1 {
        let desk = marked_desk();
        for name in written.iter().take(count) {
            copy(&whole.path(name), &desk.path(name));
        }
        desk.write("out/.judge/2/tmp/torn", "half a fi");
        if count > written.len() {
            std::fs::rename(
                desk.path("out/.judge/1"),
                desk.path("out/.judge/1.migrated"),
            )
            .unwrap();
        }
        migrate(&desk);
        assert_eq!(desk.files("out/.judge/2/record"), record, "after {count}");
        assert_eq!(
            desk.path("out/.judge").read_dir().unwrap().count(),
            1,
            "after {count}"
        );
        if count == written.len() - 1 {
            grade_the_marked(&desk, "latecomer", &[]).assert_prints(&["No score has moved"]);
        }
    }
}

#[test]
fn what_an_old_store_has_lost_is_named() {
    let desk = marked_desk();
    let report = blake3::hash(&std::fs::read(desk.path("out/reports/cat/report.docx")).unwrap());
    std::fs::remove_file(desk.path(&format!("out/.judge/1/files/{}", &report.to_hex()[..32])))
        .unwrap();
    grade_the_marked(&desk, "latecomer", &[])
        .assert_refused(&["has lost files of: Lab_cat_attempt"]);
    grade_the_marked(&desk, "attempts", &[]).assert_prints(&["No score has moved"]);

    let desk = marked_desk();
    std::fs::remove_dir_all(desk.path("out/.judge/1/students")).unwrap();
    grade_the_marked(&desk, "latecomer", &[]).assert_refused(&["marks for 4 students", "amy, bob"]);
}

mod long {
    use super::*;

    #[test]
    fn no_json_key_has_gone_or_changed_its_type() {
        let first = desk(FIRST);
        let second = desk(SECOND);
        // Both releases were given the same commands and files, so one run serves for both.
        let commands = second.read("commands");
        assert_eq!(first.read("commands"), commands);
        assert_eq!(commands.lines().count(), second.files("json").len());
        for line in commands.lines() {
            let (name, args) = line.split_once(' ').unwrap();
            let args: Vec<_> = args.split(' ').chain(["--format=json"]).collect();
            let now = second.judge(&args).json();
            for release in [&first, &second] {
                let then =
                    serde_json::from_str(&release.read(&format!("json/{name}.json"))).unwrap();
                assert_json_keys_stay(line, &then, &now);
            }
        }
    }

    #[test]
    fn the_second_releases_class_keeps_every_mark_without_its_first_download() {
        let desk = desk(SECOND).adapting();
        let then = desk.marks();
        std::fs::remove_dir_all(desk.path("first")).unwrap();
        desk.judge(&[
            "grade",
            "lab",
            "late",
            "--out=out",
            "--gradebook=roster.csv",
        ])
        .assert_prints(&[]);
        assert_eq!(
            desk.marks(),
            Vec::from_iter(then.iter().map(|mark| with_the_rosters_name(mark)))
        );
    }
}
