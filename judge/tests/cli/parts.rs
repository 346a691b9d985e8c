//! One submission, marked in several parts.

use serde_json::json;

use crate::support::*;

/// Of 360 boards, so that the audit is quick.
const PARTS: &str = "format = 1\ngoal = '123450'\nshape = '2x3'\nanswer = 'steps'\n\
    [parts.search]\npoints = 30\nprogram.entry = 'search.py'\n\
    [parts.h]\npoints = 10\nanswer = 'admissible'\nprogram = { entry = 'h.*', call = 'H.h({tiles})' }\n\
    [parts.tiny]\npoints = 5\ngoal = '1230'\nshape = false\nprogram.entry = 'search.py'";
const SEARCH: &str = "input(); print(1)";
const ZERO: &str = "class H:\n  def h(tiles): return 0";

fn desk() -> Desk {
    let desk = Desk::with(PARTS);
    desk.write("p/sample/1.in", "123405")
        .write("p/secret/1.in", "120453")
        .write("p/parts/tiny/secret/1.in", "1203");
    desk
}

#[test]
fn each_part_has_its_own_program_cases_and_score() {
    let desk = desk();
    desk.write("s/search.py", SEARCH)
        .write("s/h.py", ZERO)
        .check("s")
        .assert_accepted();
    let report = desk.write("s/h.py", "(").json("s", &[]);
    assert_eq!([&report["score"], &report["max_score"]], [35.0, 45.0]);
    assert_eq!(
        report["parts"][2],
        json!({ "name": "tiny", "verdict": "accepted", "score": 5.0, "max_score": 5.0 })
    );
    assert_eq!(
        [&report["parts"][1]["verdict"], &report["cases"][4]["name"]],
        ["compile_error", "tiny/secret/1"]
    );
    assert_eq!(desk.json("s", &["--only=tiny"])["max_score"], 5.0);
    assert_eq!(
        verdicts(&desk.json("s", &["--board=123405"])),
        ["accepted", "compile_error"]
    );
    desk.check("s/search.py")
        .assert_rejected(&["[h]", "there is no h.*", "Score: 35/45"]);
    desk.write("s/h.py", format!("import absent_module\n{ZERO}"))
        .check("s")
        .assert_refused(&["absent_module"]);
}

#[test]
fn a_heuristic_is_audited_on_every_board_in_python_and_in_java() {
    let desk = desk();
    let java = "class H { static double h(int[] t) { return t[0] == 5 ? 99 : 0; } }";
    for (file, source) in [
        ("h.py", "class H:\n  def h(t): return 99 * (t[0] == 5)"),
        ("h.java", java),
    ] {
        let report = desk.write(file, source).json(file, &["--only=h"]);
        let audit = &report["parts"][0]["heuristic"];
        assert_eq!(
            [&audit["boards_covered"], &audit["overestimates"]],
            [360, 60],
            "{report}"
        );
        assert_eq!(codes(&report), ["inadmissible-heuristic"]);
    }
}

#[test]
fn the_class_gets_a_column_for_each_part_and_a_change_to_one_reruns_only_that() {
    let desk = desk();
    desk.write("c/1/search.py", SEARCH)
        .write("c/1/h.py", ZERO)
        .write("c/2/search.py", "input(); print(2)");
    desk.grade("c", &[])
        .assert_prints(&["15/30 points", "scores 0 (1):\n  2   [h] there is no h.*"]);
    let table = desk.read("out/grades.csv");
    let ends = [
        ",notes,search,h,tiny,h/admissible,adapted_score,",
        ",30,10,5,yes,,",
        ",0,0,0,,,",
    ];
    assert!(
        table.lines().zip(ends).all(|(row, end)| row.contains(end)),
        "{table}"
    );
    assert!(desk.read("out/feedback/2.txt").contains("there is no h.*"));

    desk.write(
        "p/problem.toml",
        PARTS.replace("H.h({tiles})", "H.h({grid})"),
    )
    .grade("c", &[]);
    assert_eq!(desk.results()["cases_run"], 2);
    let marks = desk.marks();
    ["0/2", "1/2"]
        .iter()
        .for_each(|shard| _ = desk.grade("c", &["--fresh", "--shard", shard]));
    desk.judge(&["merge", "out"]).assert_prints(&[]);
    assert_eq!(desk.marks(), marks);
}

#[test]
fn a_hunt_keeps_to_each_parts_depth_and_names_the_part_that_fails() {
    let desk = desk();
    desk.write("s/search.py", "print(int(input() != '123450'))")
        .write("s/h.py", ZERO);
    desk.write(
        "p/problem.toml",
        PARTS.replace("points = 30", "points = 30\nmax_depth = 1"),
    );
    let hunt = desk
        .judge(&["hunt", "p", "s", "--max-depth=3", "--format=json"])
        .json();
    assert_eq!(
        [
            &hunt["parts"][0]["right_to_depth"],
            &hunt["parts"][1]["right_to_depth"]
        ],
        [1, 3]
    );
    assert_eq!(
        [&hunt["part"], &hunt["counterexample"]["board"]],
        ["tiny", "1230"]
    );
}

#[test]
fn authoring_follows_the_parts() {
    let desk = desk();
    desk.write("p/provided/notes.txt", "public")
        .judge(&["new", "q", "--from=p"])
        .assert_prints(&[]);
    desk.judge(&["validate", "--strict", "q"])
        .assert_prints(&[]);
    desk.judge(&["export", "q", "--to=student", "--out=e"])
        .assert_prints(&[]);
    assert!(
        desk.read("e/samples.txt")
            .contains("H.h([1, 2, 3, 4, 0, 5])")
    );
    assert_eq!(desk.read("e/provided/notes.txt"), "public");
    let listed = desk.judge(&["list", "e", "--format=json"]).json();
    let parts = listed["problems"][0]["parts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|part| &part["name"]);
    assert_eq!(Vec::from_iter(parts), ["search", "h", "tiny"]);
    desk.judge(&["add", "p", "0213"])
        .assert_prints(&["p/parts/tiny/secret/01.in"]);
    desk.write("p/parts/h/secret/1.in", "123405")
        .judge(&["list", "p"])
        .assert_refused(&["no part would run"]);
}
