//! `--method`. What a search is called rests on timings, so how often that is right is for the
//! benchmark, and the rule itself has tests on fixed measurements.

use std::io::Write;

use crate::support::*;

/// Stores `kind` as the latest finding on every program that has been examined and measured.
fn plant(desk: &Desk, kind: &str) {
    let mut search = desk.student("1")["search"].clone();
    search["kind"] = kind.into();
    search["doubt"].take();
    let entry = format!("search {search}");
    for journal in desk.files("out/.judge/2/runs") {
        if desk.read(&journal).contains("easy_ms") {
            let mut file = std::fs::File::options()
                .append(true)
                .open(desk.path(&journal))
                .unwrap();
            writeln!(
                file,
                "{} {entry}",
                &blake3::hash(entry.as_bytes()).to_hex()[..16]
            )
            .unwrap();
        }
    }
}

#[test]
fn grade_examines_the_method_where_the_problem_demands_it_and_changes_no_score() {
    let desk =
        Desk::with("format = 1\ngoal = \"135702684\"\nanswer = \"steps\"\nmethod = \"astar\"");
    let source = std::fs::read_to_string(search("search.py")).unwrap();
    desk.write(
        "c/1.py",
        source.replace("[*sys.argv,", "['', '135702684', 'manhattan',"),
    );
    desk.write("p/sample/1.in", "150732684")
        .write("c/3.py", "print('steps:', 2)");
    assert!(
        !desk
            .grade("c", &[])
            .assert_prints(&[])
            .stdout
            .contains("not as asked")
    );
    assert_eq!(desk.student("3")["search"]["kind"], "unknown");

    let stored = desk.student("1")["search"].clone();
    assert!(stored["measurements"][0]["hard_ms"][0].is_number());
    desk.grade("c", &["--no-method"]);
    assert!(desk.student("1")["search"].is_null());
    desk.grade("c", &[]);
    assert_eq!(desk.student("1")["search"], stored);

    plant(&desk, "uninformed");
    desk.grade("c", &[])
        .assert_prints(&["blind searches (1):\n  1   uninformed"]);
    assert_eq!(desk.marks(), ["1::100", "3::0"]);
    assert!(!desk.read("out/feedback/1.txt").contains("uninformed"));

    let in_chinese = desk.grade("c", &["--lang=zh"]);
    assert!(
        !in_chinese
            .assert_prints(&["1   无信息搜索"])
            .stdout
            .contains("uninformed")
    );
    plant(&desk, "precomputed");
    let of_equal_cost = desk.grade("c", &[]);
    assert!(
        !of_equal_cost
            .assert_prints(&["may search on past the goal"])
            .stdout
            .contains("table")
    );

    assert!(desk.json("c/1.py", &[])["search"].is_null());
    let checked = desk.judge(&["check", "p", "c/1.py", "--method"]);
    checked
        .assert_accepted()
        .assert_prints(&["Search (costs no marks): "]);
}

/// It goes by the pages that a search touches, which do not depend on the machine's load.
#[test]
fn a_real_a_star_is_told_from_a_real_breadth_first_search() {
    let (desk, program) = (Desk::new(), search("search.py"));
    for (kind, called) in [("manhattan", "informed"), ("bfs", "uninformed")] {
        let report = desk.json(&program, &["--method", "--", "012345678", kind]);
        assert_eq!(report["search"]["kind"], called, "{}", report["search"]);
    }
}
