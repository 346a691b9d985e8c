//! Causes whose evidence only a real program can give. The core's own tests have every cause.

use serde_json::Value;

use crate::support::*;

type Edits<'a> = &'a [(&'a str, &'a str)];

const PYTHON: (&str, &str) = ("forest-gems", "astar.py");
const EDUCODER: (&str, &str) = ("educoder-8puzzle", "astar.py");
const MANY: (&str, &str) = ("hdu-1043", "search_from_goal.cpp");

const PRINTS: &str = "print(fewest_moves(input()))";
/// Without it there is no audit, which is the slow part.
const NO_HEURISTIC: (&str, &str) = ("calcDistH", "guess");

fn report((problem, file): (&str, &str), edits: Edits) -> Value {
    let edits = [
        edits,
        if problem == EDUCODER.0 {
            &[NO_HEURISTIC]
        } else {
            &[]
        },
    ]
    .concat();
    let desk = Desk::new().adapting();
    desk.write(file, example(problem, file, &edits));
    desk.judge(&[
        "check",
        problem,
        file,
        "--format=json",
        "--only=shallow",
        "--only=medium",
    ])
    .json()
}

#[track_caller]
fn assert_earns(program: (&str, &str), edits: Edits, code: &str, words: &str) {
    let report = report(program, edits);
    assert!(
        !["accepted", "compile_error"].contains(&report["verdict"].as_str().unwrap()),
        "{edits:?}: {report}"
    );
    assert_eq!(
        codes(&report).join(" "),
        code,
        "{edits:?}: {}",
        report["diagnoses"]
    );
    let message = report["diagnoses"][0]["message"]
        .as_str()
        .unwrap_or_default();
    assert!(message.contains(words), "{message}");
}

#[test]
fn input_that_is_expected_otherwise() {
    assert_earns(
        PYTHON,
        &[(
            "input()",
            "''.join(input() for _ in 'abc').replace(' ', '')",
        )],
        "input-style",
        "a row to a line",
    );
    assert_earns(
        PYTHON,
        &[(PRINTS, &format!("{PRINTS}; input()"))],
        "input-style",
        "pause",
    );
}

#[test]
fn a_blank_that_wraps_round_a_row() {
    let wraps = [
        ("0 <= r < 3 and 0 <= c < 3", "0 <= 3 * r + c < 9"),
        ("+ manhattan(near)", ""),
    ];
    assert_earns(PYTHON, &wraps, "below-minimum", "wraps");
}

#[test]
fn a_solution_that_is_never_called() {
    assert_earns(
        EDUCODER,
        &[("class Solution", "class Solver")],
        "missing-entry-point",
        "It has Solver.salvePuzzle",
    );
    let at_the_end = |code: &str| format!("return \"\".join(tiles)\n{code}");
    for (code, words) in [
        ("board = input()", "reads input"),
        ("Solution().salvePuzzle('1', '')", "ends while"),
    ] {
        let code = at_the_end(code);
        assert_earns(
            EDUCODER,
            &[(r#"return "".join(tiles)"#, &code)],
            "runs-at-import",
            words,
        );
    }
    let desk = Desk::with(&format!(
        "{PATH}interface = \"educoder\"\n[limits]\ncpu_seconds = 0.2"
    ));
    desk.write("a.py", "import time\nwhile time.process_time() < 5: pass")
        .check("a.py")
        .assert_rejected(&["never finishes loading"]);
    assert_eq!(
        codes(&desk.write("a.c", "int mian() {}").json("a.c", &[])),
        ["missing-entry-point"]
    );
}

mod long {
    use super::*;

    #[test]
    fn faults_among_many_boards() {
        let prompt = (
            "        if (!towards",
            "        cout << \"Case:\\n\";\n        if (!towards",
        );
        assert_earns(MANY, &[prompt], "extra-output", "");
        assert_earns(
            MANY,
            &[(r#""udlr""#, r#""udrl""#)],
            "swapped-directions",
            "(l→r r→l)",
        );
        assert_earns(MANY, &[(r#""udlr""#, r#""UDLR""#)], "wrong-alphabet", "");
    }
}
