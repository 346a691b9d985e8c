//! The problems under `cases/`.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::*;

/// Every other example earns none.
const CAUSES: [(&str, &str); 11] = [
    ("counts_boards", "off-by-one"),
    ("counts_the_blank", "not-shortest inadmissible-heuristic"),
    ("gives_up_early", "false-unsolvable"),
    ("greedy", "wrong-method"),
    ("misnamed_method", "missing-entry-point"),
    ("misplaced_tiles", "slow-search"),
    ("never_updates_open", "not-shortest stale-open-node"),
    ("no_heuristic", "slow-search wrong-method"),
    ("no_line_for_solved", "solved-board"),
    ("tile_directions", "swapped-directions wrong-method"),
    ("wraps_round_rows", "below-minimum"),
];

/// `judge validate` holds their examples to their verdicts, which takes minutes.
const IN_PARTS: [&str; 6] = [
    "columbia-search",
    "penn-tile-puzzle",
    "princeton-8puzzle",
    "ufrgs-8puzzle",
    "uta-expense",
    "uw-two-blanks",
];

fn check(desk: &Desk, args: &[&str]) -> Value {
    desk.judge(&[&["check", "--format=json"], args].concat())
        .json()
}

fn assert_examples_get_their_verdicts(problem: &str) {
    let desk = Desk::new();
    let walk = WalkDir::new(bundled(&format!("{problem}/submissions")))
        .min_depth(2)
        .max_depth(2);
    let mut seen = HashSet::new();
    for example in walk.into_iter().map(|entry| entry.unwrap().into_path()) {
        let verdict = example
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned();
        seen.insert(verdict.clone());
        let program = example.to_str().unwrap();
        let report = match verdict.as_str() {
            // `.ci/run` has `judge validate` hold these to every case.
            "accepted" => check(&desk, &[problem, program, "--only=sample"]),
            "time_limit_exceeded" => check(&desk, &[desk.copy_with_limit(problem, 0.3), program]),
            _ => check(&desk, &[problem, program]),
        };
        assert_eq!(report["verdict"], verdict, "{example:?}: {report:#}");
        let cause = CAUSES
            .iter()
            .find(|(name, _)| example.file_stem().unwrap() == *name);
        assert_eq!(
            codes(&report).join(" "),
            cause.map_or("", |(_, codes)| *codes),
            "{example:?}"
        );
    }
    assert!(seen.contains("accepted") && seen.contains("wrong_answer"));
}

macro_rules! examples_get_their_verdicts {
    ($($test:ident: $problem:literal,)*) => {$(
        #[test]
        fn $test() {
            assert_examples_get_their_verdicts($problem);
        }
    )*};
}

/// Each board with its expected answer, read off the report on a program that does not compile.
fn boards_and_answers(desk: &Desk, problem: &str) -> (Vec<(String, String)>, Value) {
    let report = desk
        .write("no.py", "(")
        .judge(&["check", problem, "no.py", "--format=json"])
        .json();
    let pairs = report["cases"].as_array().unwrap().iter().flat_map(|case| {
        let [input, expected] = ["input", "expected"].map(|key| case[key].as_str().unwrap());
        let boards = input
            .lines()
            .map(|line| line.replace(' ', "").replace('x', "0"));
        boards.zip(expected.split('\n').map(String::from))
    });
    (pairs.collect(), report)
}

#[test]
fn every_problem_covers_the_edges_and_the_known_killers() {
    let desk = Desk::new();
    for (problem, deepest, unsolvable, killers) in [
        (
            "forest-gems",
            30,
            None,
            &["150732684", "142608537", "307125684", "817345602"][..],
        ),
        (
            "educoder-8puzzle",
            31,
            None,
            &["724506831", "315208647", "806547231", "876041253"],
        ),
        ("luogu-p1379", 30, None, &["283104765", "154706328"]),
        ("poj-1077", 31, Some("unsolvable"), &["234150768"]),
        ("hdu-1043", 31, Some("unsolvable"), &["234150768"]),
        ("acwing-845", 31, Some("-1"), &["234150768"]),
    ] {
        let (pairs, report) = boards_and_answers(&desk, problem);
        let has_answer = |wanted: &str| pairs.iter().any(|(_, answer)| answer == wanted);
        let blanks: HashSet<_> = pairs.iter().map(|(board, _)| board.find('0')).collect();
        assert!(pairs.len() >= 36 && blanks.len() == 9, "{problem}");
        assert!(
            has_answer("0") || has_answer(""),
            "{problem} lacks the solved board"
        );
        assert!(unsolvable.is_none_or(has_answer), "{problem}");
        assert!(
            killers
                .iter()
                .all(|killer| pairs.iter().any(|(board, _)| board == killer))
        );
        assert!(
            report["cases"]
                .as_array()
                .unwrap()
                .iter()
                .any(|case| case["depth"] == deepest)
        );
        assert_eq!(report["max_score"], 100.0);
    }
}

#[test]
fn eight_puzzles_of_up_to_fifteen_moves_are_worth_seventy_points() {
    let desk = Desk::new();
    desk.write("no.py", "(");
    let names = fs::read_dir(bundled(""))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    for problem in names.filter(|name| name != "fifteen" && !IN_PARTS.contains(&&**name)) {
        let args = [
            "check",
            &problem,
            "no.py",
            "--only=shallow",
            "--only=medium",
            "--format=json",
        ];
        let report = desk.judge(&args).json();
        let mut cases = report["cases"].as_array().unwrap().iter();
        assert!(
            cases.all(|case| case["depth"].as_u64().unwrap() <= 15),
            "{problem}"
        );
        assert_eq!(report["max_score"], 70.0, "{problem}");
    }
}

#[test]
fn a_starter_runs_as_far_as_its_first_gap() {
    let desk = Desk::new();
    for problem in ["forest-gems", "educoder-8puzzle", "fifteen"] {
        let starter = desk.judge(&["list", problem, "--starter"]).stdout;
        let original = bundled(&format!("{problem}/starter/solution.py"));
        assert_eq!(starter, fs::read_to_string(original).unwrap());
        let output =
            desk.write("my.py", starter)
                .judge(&["check", problem, "my.py", "--only=sample"]);
        output.assert_rejected(&["NotImplementedError"]);
    }
}

#[test]
fn the_solver_binary_is_accepted_on_both_exercises() {
    let solver = std::path::Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name("solver");
    assert!(
        solver.exists(),
        "test the whole workspace, so that the solver is built"
    );
    let (desk, solver) = (Desk::new(), solver.to_str().unwrap());
    desk.judge(&["check", "forest-gems", solver, "--", "--goal", "135702684"])
        .assert_accepted();
    desk.judge(&["check", "educoder-8puzzle", solver, "--", "--print", "path"])
        .assert_accepted();
}

mod long {
    use super::*;

    examples_get_their_verdicts! {
        acwing_examples_get_their_verdicts: "acwing-845",
        aizu_examples_get_their_verdicts: "aizu-8puzzle",
        educoder_examples_get_their_verdicts: "educoder-8puzzle",
        fifteen_examples_get_their_verdicts: "fifteen",
        forest_gems_examples_get_their_verdicts: "forest-gems",
        hdu_examples_get_their_verdicts: "hdu-1043",
        luogu_examples_get_their_verdicts: "luogu-p1379",
        poj_examples_get_their_verdicts: "poj-1077",
    }

    #[test]
    fn each_problem_in_parts_accepts_its_example_and_can_call_its_starter() {
        let desk = Desk::new();
        for problem in IN_PARTS {
            let check = |folder| {
                let program = bundled(&format!("{problem}/{folder}"));
                desk.judge(&["check", problem, &program, "--only=sample", "--format=json"])
                    .json()
            };
            assert_eq!(
                check("submissions/accepted")["verdict"],
                "accepted",
                "{problem}"
            );
            let starter = check("starter");
            assert!(
                verdicts(&starter)
                    .iter()
                    .all(|&found| found == "runtime_error")
                    && codes(&starter).is_empty(),
                "{starter}"
            );
        }
    }
}
