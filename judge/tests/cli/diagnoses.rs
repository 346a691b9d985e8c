//! Each cause, earned by a right program with one fault put into it.

use serde_json::Value;

use crate::support::*;

type Edits<'a> = &'a [(&'a str, &'a str)];

const PYTHON: (&str, &str) = ("forest-gems", "astar.py");
const C: (&str, &str) = ("luogu-p1379", "ida_star.c");
const EDUCODER: (&str, &str) = ("educoder-8puzzle", "astar.py");
const MANY: (&str, &str) = ("hdu-1043", "search_from_goal.cpp");

const PRINTS: &str = "print(fewest_moves(input()))";
const PRINTF: &str = r#"printf("%d\n", bound);"#;
const RETURNS: &str = "return path";
/// Without it there is no audit, which is the slow part.
const NO_HEURISTIC: (&str, &str) = ("calcDistH", "guess");

fn report((problem, file): (&str, &str), edits: Edits, more: &[&str]) -> Value {
    let edits = [edits, if problem == EDUCODER.0 { &[NO_HEURISTIC] } else { &[] }].concat();
    let desk = Desk::new();
    desk.write(file, example(problem, file, &edits));
    desk.judge(
        &[&["check", problem, file, "--format=json", "--only=shallow", "--only=medium"], more]
            .concat(),
    )
    .json()
}

/// With an empty `code`, that it earns none.
#[track_caller]
fn assert_earns(program: (&str, &str), edits: Edits, code: &str, words: &str) {
    let report = report(program, edits, &[]);
    assert!(
        !["accepted", "compile_error"].contains(&report["verdict"].as_str().unwrap()),
        "{edits:?}: {report}"
    );
    assert_eq!(codes(&report).join(" "), code, "{edits:?}: {}", report["diagnoses"]);
    let message = report["diagnoses"][0]["message"].as_str().unwrap_or_default();
    assert!(message.contains(words), "{message}");
}

#[test]
fn extra_output() {
    assert_earns(
        PYTHON,
        &[("input()", "input('Enter 9 digits: ')")],
        "extra-output",
        "'Enter 9 digits: 1'",
    );
    assert_earns(
        C,
        &[(PRINTF, r#"printf("%s\nsteps=%d in 0.5 s, 7 nodes", tiles, bound);"#)],
        "extra-output",
        "",
    );
    assert_earns(EDUCODER, &[(RETURNS, "return ' -> '.join(path)")], "extra-output", "");
    assert_earns(
        MANY,
        &[("        if (!towards", "        cout << \"Case:\\n\";\n        if (!towards")],
        "extra-output",
        "",
    );
}

#[test]
fn input_that_is_ignored_or_expected_otherwise() {
    assert_earns(PYTHON, &[("input()", "'150732684'")], "ignores-input", "probably");
    assert_earns(C, &[(r#"scanf("%15s""#, r#"sscanf("283104765", "%15s""#)], "ignores-input", "");
    assert_earns(
        PYTHON,
        &[("input()", "''.join(input() for _ in 'abc').replace(' ', '')")],
        "input-style",
        "a row to a line",
    );
    assert_earns(PYTHON, &[(PRINTS, &format!("{PRINTS}; input()"))], "input-style", "pause");
}

#[test]
fn off_by_one() {
    assert_earns(PYTHON, &[("return g", "return g + 1")], "off-by-one", "one too many");
    assert_earns(C, &[(", bound);", ", bound ? bound - 1 : 0);")], "off-by-one", "one too few");
    assert_earns(
        EDUCODER,
        &[(RETURNS, "return path[1:]")],
        "off-by-one",
        "lacks a move at its start",
    );
}

#[test]
fn wrong_goal() {
    assert_earns(PYTHON, &[("135702684", "123456780")], "wrong-goal", "goal 123456780");
    let edits = [("best = {init: 0}", "best, targ = {init: 0}, '123456780'")];
    assert_earns(EDUCODER, &edits, "wrong-goal", "This problem's goal is 012345678");
}

#[test]
fn below_minimum() {
    assert_earns(
        C,
        &[
            ("h == 0 || h > moves) return h == 0", "h <= 2 || h > moves + 2) return h <= 2"),
            ("bound = manhattan()", "bound = 0"),
        ],
        "below-minimum",
        "than any path",
    );
    let wraps = [("0 <= r < 3 and 0 <= c < 3", "0 <= 3 * r + c < 9"), ("+ manhattan(near)", "")];
    assert_earns(PYTHON, &wraps, "below-minimum", "wraps");
}

#[test]
fn too_long_or_a_count_of_nodes() {
    let greedy = report(
        PYTHON,
        &[
            ("g + 1 + manhattan(near), g + 1", "manhattan(near) // 4, g + 1"),
            (" or g + 1 < best[near]", ""),
        ],
        &["--only=deep"],
    );
    assert!(
        codes(&greedy) == ["not-shortest"] && greedy["diagnoses"].to_string().contains("g + h"),
        "{}",
        greedy["diagnoses"]
    );
    assert_earns(PYTHON, &[("return g", "return len(best) - 1")], "counts-nodes", "probably");
    let counts = [
        ("static char tiles", "static int nodes = -1;\nstatic char tiles"),
        ("int h = manh", "nodes++;\nint h = manh"),
        (", bound);", ", nodes);"),
        ("bound = manhattan()", "bound = 0"),
    ];
    assert_earns(C, &counts, "counts-nodes", "");
}

#[test]
fn paths_that_one_change_would_mend() {
    let translated = |to: &str| format!("return path.translate(str.maketrans('udlr', '{to}'))");
    assert_earns(
        EDUCODER,
        &[(RETURNS, &translated("lrud"))],
        "swapped-directions",
        "u→l d→r l→u r→d",
    );
    assert_earns(MANY, &[(r#""udlr""#, r#""udrl""#)], "swapped-directions", "(l→r r→l)");
    assert_earns(EDUCODER, &[(RETURNS, "return path[::-1]")], "reversed-path", "backwards");
    assert_earns(
        EDUCODER,
        &[(RETURNS, &(translated("durl") + "[::-1]"))],
        "reversed-path",
        "from the goal",
    );
    assert_earns(EDUCODER, &[(RETURNS, &translated("上下左右"))], "wrong-alphabet", "");
    assert_earns(MANY, &[(r#""udlr""#, r#""UDLR""#)], "wrong-alphabet", "");
    let words = "return ', '.join(dict(u='Up', d='Down', l='Left', r='Right')[m] for m in path)";
    assert_earns(EDUCODER, &[(RETURNS, words)], "wrong-alphabet", "");
}

#[test]
fn the_solved_board_and_giving_up() {
    assert_earns(EDUCODER, &[(RETURNS, "return path or 'tset'")], "solved-board", "empty path");
    assert_earns(
        C,
        &[(PRINTF, r#"if (!bound) abort(); printf("%d", bound);"#)],
        "solved-board",
        "answer 0",
    );
    assert_earns(
        PYTHON,
        &[("return g", "return g if g < 9 else '无解'")],
        "false-unsolvable",
        "only on the deeper boards. Possible causes:",
    );
    assert_earns(
        C,
        &[(PRINTF, r#"puts("No solution");"#)],
        "false-unsolvable",
        "the goal is not 123804765",
    );
}

#[test]
fn a_solution_that_is_never_called() {
    assert_earns(
        EDUCODER,
        &[("class Solution", "class Solver")],
        "missing-entry-point",
        "found only Solver",
    );
    let at_the_end = |code: &str| format!("return \"\".join(tiles)\n{code}");
    for (code, words) in
        [("board = input()", "reads input"), ("Solution().salvePuzzle('1', '')", "ends while")]
    {
        let code = at_the_end(code);
        assert_earns(EDUCODER, &[(r#"return "".join(tiles)"#, &code)], "runs-at-import", words);
    }
    let desk = Desk::with(&format!("{PATH}interface = \"educoder\"\n[limits]\ncpu_seconds = 0.2"));
    desk.write("a.py", "import time\nwhile time.process_time() < 5: pass")
        .check("a.py")
        .assert_rejected(&["never finishes loading"]);
    assert_eq!(
        codes(&desk.write("a.c", "int mian() {}").json("a.c", &[])),
        ["missing-entry-point"]
    );
}

#[test]
fn thin_evidence_earns_nothing() {
    for answer in [
        "hash(start) % 40",
        "g + 3 * (g == 7)",
        "g + 20 * (g == 9)",
        "''",
        "' '.join(start)",
        "1 // (g != 9) * g",
    ] {
        assert_earns(PYTHON, &[("return g", &format!("return {answer}"))], "", "");
    }
    assert_earns(EDUCODER, &[(RETURNS, "return ''.join(sorted(path))")], "", "");
    assert_earns(EDUCODER, &[("class Solution:", "class Solution(Base):")], "", "");
}

#[test]
fn a_hint_quotes_the_shallowest_board_but_never_a_hidden_one() {
    let edits = [(PRINTS, "board = input(); print(board, fewest_moves(board))")];
    assert!(
        report(PYTHON, &edits, &[])["diagnoses"][0]["message"]
            .as_str()
            .unwrap()
            .contains("takes 1 move")
    );
    let hidden = report(PYTHON, &edits, &["--hide-secret", "--lang=zh"])["diagnoses"][0].clone();
    assert!(hidden["code"] == "extra-output" && hidden["board"].is_null());
    assert!(
        !hidden["message"].as_str().unwrap().contains(|c: char| c.is_ascii_digit()),
        "{hidden}"
    );
    assert_eq!(
        report(PYTHON, &edits, &["--hide-secret", "--only=sample"])["diagnoses"][0]["board"],
        "150732684"
    );
}
