//! `judge hunt`.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::*;

/// 360 boards, 21 moves deep.
const SMALL: &str = "format = 1\ngoal = \"123450\"\nshape = \"2x3\"\nanswer = \"steps\"\n";
const SOLVER: &str = "import sys, time\nmoves = {'123450': 0}\nqueue = list(moves)\nfor b in queue:\n  i = b.index('0')\n  \
    for j in [(i + 3) % 6] + [j for j in (i - 1, i + 1) if j // 3 == i // 3]:\n    \
    n = b.translate(str.maketrans('0' + b[j], b[j] + '0'))\n    \
    if n not in moves: moves[n] = moves[b] + 1; queue.append(n)\n\
    for count, board in enumerate(sys.stdin.read().split()):\n  d = moves.get(board, -1)\n  print(ANSWER)\n";

fn small(manifest: &str, answer: &str) -> Desk {
    let desk = Desk::with(&format!("{SMALL}{manifest}")).with_its_own_cache();
    desk.write("p/sample/1.in", "123405")
        .write("a.py", SOLVER.replace("ANSWER", answer));
    desk
}

fn hunt(desk: &Desk, more: &[&str]) -> Value {
    desk.judge(&[&["hunt", "p", "a.py", "--format=json"], more].concat())
        .json()
}

#[test]
fn it_claims_exactly_what_it_ran() {
    let desk = small("", "d");
    desk.judge(&["hunt", "p", "a.py", "--all"])
        .assert_prints(&["tried: 360", "Correct on every solvable board."]);
    let partial = hunt(&desk, &["--max-depth=3"]);
    assert_eq!(
        [
            &partial["boards_tried"],
            &partial["exhaustive"],
            &partial["right_to_depth"]
        ],
        [&json!(11), &json!(false), &json!(3)]
    );
    let output = desk.judge(&["hunt", "p", "a.py", "--max-depth=3"]);
    assert!(
        !output
            .assert_prints(&["up to 3 moves", "No failing board found."])
            .stdout
            .contains("Correct")
    );
    let hurried = hunt(&small("", "time.sleep(0.2) or d"), &["--seconds=1"]);
    assert!(
        hurried["exhaustive"] == false
            && (1..360).contains(&hurried["boards_tried"].as_u64().unwrap())
    );
}

#[test]
fn a_failure_is_walked_towards_the_goal_and_the_printed_command_repeats_it() {
    let desk = small("", "d + 2 * (d >= 12)");
    let report = hunt(&desk, &[]);
    let found = &report["counterexample"];
    assert_eq!(
        [
            &found["depth"],
            &found["verdict"],
            &found["expected"],
            &found["actual"]
        ],
        [
            &json!(12),
            &json!("wrong_answer"),
            &json!("12"),
            &json!("14")
        ]
    );
    assert_eq!(
        (codes(&report), &report["exhaustive"]),
        (vec!["not-shortest"], &json!(false))
    );
    let output = desk.judge(&["hunt", "p", "a.py", "--all"]);
    let command = output
        .assert_rejected(&["12 moves from the goal"])
        .stdout
        .lines()
        .find(|line| line.contains("--board"))
        .unwrap();
    let words: Vec<_> = command
        .split(' ')
        .skip_while(|word| *word != "check")
        .collect();
    desk.judge(&words).assert_rejected(&["is 14"]);
}

#[test]
fn unsolvable_boards_are_tried_and_boards_that_fail_only_together_make_a_case_file() {
    let report = hunt(&small("unsolvable = -1", "abs(d)"), &[]);
    assert!(
        report["counterexample"]["depth"].is_null() && report["counterexample"]["expected"] == "-1"
    );
    let desk = small("[input]\nmany = true", "d + count");
    desk.write("p/secret/1.in", "123405\n123450");
    desk.judge(&["hunt", "p", "a.py", "--all"])
        .assert_rejected(&["As a case file:\n123450\n120453\n"]);
    desk.write("a.py", "(")
        .judge(&["hunt", "p", "a.py"])
        .assert_rejected(&["Compile Error"]);
}

#[test]
fn a_sweep_goes_on_after_an_interruption_unless_the_program_has_changed() {
    let desk = small("", "time.sleep(0.01) or d");
    let mut command = desk.command(&["hunt", "p", "a.py", "--all", "-j1"]);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    eventually("it has made headway", || !desk.files("cache").is_empty());
    kill_process(Pid::from_child(&judge), Signal::KILL).unwrap();
    judge.wait().unwrap();
    let source = desk.read("a.py");
    assert_eq!(
        hunt(
            desk.write("a.py", source.clone() + "\n"),
            &["--max-depth=2"]
        )["boards_resumed"],
        0
    );
    let report = hunt(desk.write("a.py", source), &["--all"]);
    assert!(
        (1..360).contains(&report["boards_resumed"].as_u64().unwrap()),
        "{report}"
    );
    assert_eq!(
        [&report["boards_tried"], &report["exhaustive"]],
        [&json!(360), &json!(true)]
    );
    assert_eq!(hunt(&desk, &["--max-depth=2"])["boards_resumed"], 0);
}

#[test]
fn the_counted_blank_is_found() {
    let arguments = [
        "hunt",
        "forest-gems",
        &search("search.cpp"),
        "--seconds=600",
        "--",
        "135702684",
        "blank",
    ];
    Desk::new()
        .judge(&arguments)
        .assert_rejected(&["longer than the shortest"]);
}

#[test]
fn the_rerun_of_a_near_miss_does_not_wait_for_a_classmates_hunt() {
    let desk = small("[limits]\ncpu_seconds = 1", "d");
    let [first, second] = ["first", "second"].map(|name| desk.absolute(name));
    // It is right until the other's second run, so its hunt finds a failure only if that comes
    // first.
    let hunted = format!("time.sleep(0.05) or d + (d > 1 and os.path.exists('{second}'))");
    desk.write(
        "c/1.py",
        format!("import os\n{}", SOLVER.replace("ANSWER", &hunted)),
    );
    let slow_once = format!(
        "import os, time\nis_second = os.path.exists('{first}')\n\
        open('{second}' if is_second else '{first}', 'w')\n\
        while not is_second and time.process_time() < 1.05: pass\nprint(1)"
    );
    desk.write("c/2.py", slow_once)
        .grade("c", &["--isolation=none", "--jobs=2", "--hunt=60"]);
    assert_eq!(desk.marks(), ["1::100", "2::100"]);
    assert!(desk.student("1")["hunt"]["counterexample"].is_object());
}
