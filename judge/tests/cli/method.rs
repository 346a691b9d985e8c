//! `--method`. How often it is right is for the benchmark: these programs are plain by their memory.

use crate::support::*;

fn program(kind: &str) -> String {
    let source = std::fs::read_to_string(search("search.py")).unwrap();
    source.replace("[*sys.argv,", &format!("['', '135702684', '{kind}',"))
}

#[test]
fn grade_examines_the_method_where_the_problem_demands_it_and_changes_no_score() {
    let desk =
        Desk::with("format = 1\ngoal = \"135702684\"\nanswer = \"steps\"\nmethod = \"astar\"");
    desk.write("p/sample/1.in", "150732684").write("c/1.py", program("manhattan"));
    desk.write("c/2.py", program("bfs")).write("c/3.py", "print('steps:', 2)");
    let output = desk.grade("c", &[]);
    output.assert_prints(&[
        "blind searches (1):\n  2   uninformed",
        "at fault (1):\n  3   extra-output",
    ]);
    assert_eq!(
        ["1", "2", "3"].map(|id| desk.student(id)["search"]["kind"].clone()),
        ["informed", "uninformed", "unknown"]
    );
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::0"]);
    assert!(!desk.read("out/feedback/2.txt").contains("uninformed"));

    let stored = desk.student("1")["search"].clone();
    assert!(stored["measurements"][0]["hard_ms"][0].is_number());
    desk.grade("c", &["--no-method"]);
    assert!(desk.student("1")["search"].is_null());
    desk.grade("c", &[]);
    assert_eq!(desk.student("1")["search"], stored);
    assert!(desk.json("c/1.py", &[])["search"].is_null());
    desk.judge(&["check", "p", "c/1.py", "--method"])
        .assert_accepted()
        .assert_prints(&["informed: a heuristic"]);
}
