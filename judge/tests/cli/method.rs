//! Watching real programs, and timing those that cannot be watched. The analysis has its own tests
//! in the core.

use serde_json::{Value, json};

use crate::support::*;

const A_STAR: &str = "format = 1\ngoal = \"135702684\"\nanswer = \"steps\"\nmethod = \"astar\"";

fn desk() -> Desk {
    let desk = Desk::with(A_STAR);
    desk.write("p/sample/1.in", "150732684");
    desk
}

/// The benchmarks' Python search, made to be of this kind without arguments.
fn python_of_kind(kind: &str) -> String {
    let source = std::fs::read_to_string(search("search.py")).unwrap();
    source.replace("[*sys.argv,", &format!("['', '135702684', '{kind}',"))
}

fn name_of(search: &Value) -> Value {
    json!([search["algorithm"], search["heuristic"]])
}

#[test]
fn a_blind_search_is_accepted_and_both_the_student_and_the_instructor_are_told() {
    let desk = desk();
    desk.write("c/1.py", python_of_kind("manhattan"))
        .write("c/2.py", python_of_kind("bfs"))
        .write("c/3.py", "print(2)");
    let told = "The exercise asks for A*, and this is breadth-first search";
    desk.check("c/2.py")
        .assert_accepted()
        .assert_prints(&[told]);
    assert!(desk.json("c/2.py", &["--no-method"])["search"].is_null());

    desk.grade("c", &[])
        .assert_prints(&["2   breadth-first search"]);
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::100"]);
    assert!(desk.read("out/feedback/2.txt").contains(told));
    assert_eq!(
        name_of(&desk.student("1")["search"]),
        json!(["astar", "manhattan"])
    );
    assert_eq!(desk.student("3")["search"]["doubt"], "not-watched");

    let stored = desk.student("2")["search"].clone();
    desk.grade("c", &["--no-method"]);
    assert!(desk.student("2")["search"].is_null());
    desk.forget_the_results()
        .grade("c", &["--jobs=1", "--cold"]);
    assert_eq!(desk.student("2")["search"], stored);

    // What was stored for one method must not answer for another.
    desk.write("p/problem.toml", A_STAR.replace("astar", "bfs"));
    desk.grade("c", &[]);
    assert_eq!(codes(&desk.student("1")), ["wrong-method"]);
    assert!(codes(&desk.student("2")).is_empty());
}

#[test]
fn the_first_wrong_step_is_on_the_line_that_takes_the_board_in_each_language() {
    let desk = desk();
    for (file, line) in [
        ("search.py", "best = heapq.heappop(queue)"),
        ("search.cpp", "Node best = open.top();"),
        ("Search.java", "Node best = open.poll();"),
    ] {
        let report = desk.json(&search(file), &["--", "135702684", "dijkstra"]);
        assert_eq!(codes(&report), ["wrong-method"], "{file}");
        let departure = &report["search"]["departure"];
        let source = std::fs::read_to_string(search(file)).unwrap();
        let number = departure["line"].as_u64().unwrap() as usize;
        assert_eq!(departure["file"], file);
        assert_eq!(source.lines().nth(number - 1).unwrap().trim(), line);
    }
}

#[test]
fn watch_prints_the_programs_own_expansions() {
    let desk = desk();
    desk.write("a.py", python_of_kind("blank"));
    desk.judge(&["watch", "p", "a.py"])
        .assert_prints(&["<- the first wrong step", "The blank is not a tile"]);

    let shown = desk
        .judge(&["watch", "p", "a.py", "--board=150732684", "--format=json"])
        .json();
    let first = json!({
        "board": "150732684", "move": null, "g": 0, "h": 4.0, "f": 4.0, "open": 0, "solution": true
    });
    assert_eq!(shown["expansions"][0], first);
    assert_eq!(shown["expansions"][2]["board"], "135702684");

    desk.write("b.py", "print(2)");
    let unseen = desk.judge(&["watch", "p", "b.py"]);
    assert!(
        unseen.stdout.contains("could not tell"),
        "{}",
        unseen.stdout
    );
}

#[test]
fn a_heuristic_needs_a_method_that_uses_it() {
    let desk = desk();
    desk.write("a.py", "print(2)");
    desk.write(
        "p/problem.toml",
        A_STAR.replace("astar\"", "bfs\"\nheuristic = \"manhattan\""),
    );
    desk.check("a.py")
        .assert_refused(&["no method that uses it"]);
}

/// It goes by the pages that a search touches, which do not depend on the machine's load.
#[test]
fn an_executable_is_timed_when_that_is_asked_for() {
    let desk = desk();
    let mut compiler = std::process::Command::new("g++");
    compiler.args(["-O1", "-o", &desk.absolute("search"), &search("search.cpp")]);
    assert!(compiler.status().unwrap().success());
    for (kind, called) in [("manhattan", "informed"), ("bfs", "uninformed")] {
        let report = desk.json("search", &["--method", "--", "135702684", kind]);
        assert_eq!(report["search"]["kind"], called, "{}", report["search"]);
        assert!(codes(&report).is_empty());
    }
    let untimed = desk.json("search", &["--", "135702684", "bfs"]);
    assert_eq!(untimed["search"]["doubt"], "not-watched");
}

mod long {
    use super::*;

    fn labels_of(set: &str) -> toml::Table {
        let path = format!(
            "{}/tests/searches/{set}/searches.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        std::fs::read_to_string(path).unwrap().parse().unwrap()
    }

    /// Watches a labelled program, and holds its name to the label.
    #[track_caller]
    fn watch_and_name(desk: &Desk, set: &str, name: &str) -> Value {
        let label = json!(labels_of(set)[name]);
        let program = format!("{}/tests/searches/{set}/{name}", env!("CARGO_MANIFEST_DIR"));
        let problem = label["problem"].as_str().unwrap();
        let report = desk
            .judge(&["watch", problem, &program, "--format=json"])
            .json();
        assert_eq!(name_of(&report["search"]), name_of(&label), "{name}");
        report
    }

    /// `scripts/bench_watch.py` runs them all.
    #[test]
    fn programs_that_hold_their_boards_in_every_way_are_named() {
        let desk = Desk::new().adapting();
        for name in [
            "numpy-open-close-tables",
            "notebook-bfs-versus-astar",
            "position-dict-euclidean",
            "two-deques-meet-in-middle",
            "dict-nodes-sequence-score",
            "global-grid-deepening-undo",
            "cantor-reverse-table",
            "nibbles-set-decrease-key",
            "shared-ptr-reused-tables",
            "index-heap-chained-hash",
            "char-buffer-depth-limit",
            "static-bytes-next-bound",
            "grid-nodes-direction-loop",
        ] {
            watch_and_name(&desk, "seen", name);
        }
    }

    #[test]
    fn a_right_search_that_is_easy_to_misjudge_is_named_and_has_no_fault() {
        let desk = Desk::new();
        for name in labels_of("tricky").keys() {
            let report = watch_and_name(&desk, "tricky", name);
            assert_eq!(report["search"]["faults"], json!([]), "{name}");
            assert!(
                !codes(&report).contains(&"inadmissible-heuristic"),
                "{name}"
            );
        }
    }
}
