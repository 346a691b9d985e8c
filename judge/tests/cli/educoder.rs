//! The `Solution.salvePuzzle` interface.

use crate::support::*;

fn desk() -> Desk {
    Desk::with(&format!(
        "{PATH}interface = \"educoder\"\n[limits]\noutput_kib = 1"
    ))
}

fn solution(body: &str) -> String {
    format!("class Solution:\n    def salvePuzzle(self, init, targ):\n        {body}\n")
}

#[test]
fn prints_do_no_harm_and_code_under_the_main_guard_does_not_run() {
    let body = "assert (init, targ) == ('120345678', '012345678'); print('x' * 99999); return 'll'";
    let source = format!(
        "print('hello')\n{}if __name__ == '__main__':\n    1 / 0",
        solution(body)
    );
    desk().write("a.py", source).check("a.py").assert_accepted();
}

#[test]
fn a_printed_path_is_not_a_returned_one() {
    let desk = desk();
    for (body, parts) in [
        ("print('ll')", ["returned None", "Wrong Answer"]),
        ("return ['l', 'l']", ["of type list", "Wrong Answer"]),
        (
            "print('ll'); exit()",
            ["exited before salvePuzzle returned", "Runtime Error"],
        ),
        ("return '左左'", ["'左' is not a move", "Wrong Answer"]),
    ] {
        desk.write("a.py", solution(body))
            .check("a.py")
            .assert_rejected(&parts);
    }
}

#[test]
fn a_misnamed_class_or_method_is_told_what_was_found() {
    let desk = desk();
    desk.write("a.py", solution("pass").replace("Solution", "Puzzle"));
    desk.check("a.py")
        .assert_rejected(&["no class named Solution", "Found: Puzzle."]);
    desk.write("a.py", solution("pass").replace("salve", "solve"));
    desk.check("a.py")
        .assert_rejected(&["no method salvePuzzle", "Found: solvePuzzle."]);
}

#[test]
fn test_code_that_reads_input_at_import_fails_at_its_own_line() {
    let source = solution("return 'll'") + "board = input()";
    desk()
        .write("a.py", source)
        .check("a.py")
        .assert_rejected(&["\"a.py\", line 4", "EOFError"]);
}

#[test]
fn worker_processes_can_import_the_solution() {
    let body = "import multiprocessing as m; return m.get_context('spawn').Pool(1).apply(path)";
    desk()
        .write("a.py", solution(body) + "def path(): return 'll'")
        .check("a.py")
        .assert_accepted();
}

#[test]
fn a_count_may_be_returned_as_a_number() {
    let desk = Desk::with(&format!("{STEPS}interface = \"educoder\""));
    desk.write("a.py", solution("return 2"))
        .check("a.py")
        .assert_accepted();
}

#[test]
fn a_wrong_move_map_is_advice_that_costs_nothing() {
    let desk = desk();
    let wrong_upwards = "    def moveMap(self, m, i, j):\n        \
        return m[:i] + m[j] + m[i + 1 : j] + m[i] + m[j + 1 :]";
    desk.write("a.py", solution("return 'll'") + wrong_upwards);
    let advice = "moveMap('102345678', 1, 0) returned '11002345678', but swapping";
    desk.check("a.py")
        .assert_accepted()
        .assert_prints(&["costs no marks", advice]);
    let report = desk.json("a.py", &[]);
    assert_eq!(report["score"], 100.0);
    assert_eq!(report["diagnoses"][0]["code"], "wrong-move-map");
    assert_eq!(report["diagnoses"][0]["board"], "102345678");
}

#[test]
fn one_board_is_rerun_with_the_students_prints() {
    let desk = desk();
    desk.write(
        "a.py",
        solution("import sys; print('saw', init); print('oh', file=sys.stderr); return 'tset'"),
    );
    let output = desk.judge(&["check", "p", "a.py", "--board", "x 1 2 3 4 5 6 7 8"]);
    output.assert_rejected(&["'t' is not a move", "| saw 012345678", "| oh"]);
    let unsolvable = desk.judge(&["check", "p", "a.py", "--board", "021345678"]);
    unsolvable.assert_refused(&["021345678: ", "cannot reach the goal"]);
}
