//! The `solver` binary.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

fn solver(args: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("solver")
        .args(args)
        .write_stdin(input)
        .assert()
}

#[test]
fn it_prints_steps_a_path_or_boards() {
    solver(&["150732684", "--goal", "135702684"], "")
        .success()
        .stdout("2\n");
    solver(&["120345678", "--print", "path"], "")
        .success()
        .stdout("ll\n");
    solver(&["1", "x", "2", "3", "--print", "boards"], "").stdout("1 _\n2 3\n\n_ 1\n2 3\n\n");
    solver(&["102345", "--shape", "2x3"], "")
        .success()
        .stdout("1\n");
}

#[test]
fn it_solves_each_line_and_goes_on_past_an_unsolvable_one() {
    let input = "\u{feff}724506831\r\n\r\n021345678\n012345678";
    solver(&[], input).success().stdout("26\nunsolvable\n0\n");
}

#[test]
fn a_bad_line_is_named_and_ends_the_run() {
    solver(&[], "102345678\n\n112345678\n102345678\n")
        .code(2)
        .stdout("1\n")
        .stderr("error: line 3: tile 1 appears twice, and 0 is missing\n");
    solver(&[], "1023\r1203\r").code(2).stderr(
"error: line 1: its lines end in a bare carriage return; save it with LF or CRLF line ends\n");
    solver(&[], &"1".repeat(5000))
        .code(2)
        .stderr("error: line 1: longer than 4096 bytes\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_solver"));
    let output = command.arg("724506831").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn answers_keep_the_order_of_their_lines_however_long_each_takes() {
    let input = "806547231\n102345678\n1023\n".repeat(20);
    solver(&["--algorithm", "bfs", "--jobs", "4"], &input)
        .success()
        .stdout("31\n1\n1\n".repeat(20));
}

#[test]
fn a_typed_line_is_answered_before_the_next_and_a_bad_one_ends_the_run_at_once() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_solver"));
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = piped.spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    writeln!(keyboard, "724506831").unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(screen.next().unwrap().unwrap(), "26");
    writeln!(keyboard, "oops").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn stats_give_the_means_for_each_length() {
    solver(
        &["--stats", "--algorithm", "bfs"],
        "012345678\n102345678\n021345678\n312045678\n",
    )
    .stdout("0\n1\nunsolvable\n1\n")
    .stderr(concat!(
        "moves  boards     expanded    generated  peak open  branching factor\n",
        "    0       1            0            0          0                 -\n",
        "    1       2            1            3          3              3.00\n",
    ));
}

#[test]
fn each_heuristic_expands_fewer_boards_than_the_one_before() {
    let expanded = [
        "zero",
        "misplaced",
        "manhattan",
        "linear-conflict",
        "patterns",
    ]
    .map(|name| {
        let run = solver(&["724506831", "--stats", "--heuristic", name], "").stdout("26\n");
        let table = String::from_utf8(run.get_output().stderr.clone()).unwrap();
        table
            .lines()
            .nth(1)
            .unwrap()
            .split_whitespace()
            .nth(2)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    });
    assert!(
        expanded.is_sorted_by(|weaker, stronger| weaker > stronger),
        "{expanded:?}"
    );
    solver(&["724506831", "--algorithm", "ida"], "").stdout("26\n");
    let greedy = solver(
        &[
            "724506831",
            "--algorithm",
            "greedy",
            "--heuristic",
            "misplaced",
        ],
        "",
    );
    assert!(
        String::from_utf8_lossy(&greedy.get_output().stdout)
            .trim()
            .parse::<u32>()
            .unwrap()
            > 26
    );
}

#[test]
fn a_fifteen_puzzle_is_solved_by_default_and_a_search_that_outgrows_its_budget_stops() {
    let deep = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";
    solver(&[], deep).success().stdout("57\n");
    for algorithm in ["astar", "greedy"] {
        solver(
            &[
                "--algorithm",
                algorithm,
                "--heuristic",
                "manhattan",
                "--max-boards",
                "50",
            ],
            deep,
        )
        .code(2)
        .stderr(
            "error: line 1: the search stopped at its budget of 50 boards in memory; \
                 use --algorithm ida, which keeps only its path, or raise --max-boards\n",
        );
    }
    solver(&["--algorithm", "bfs", "--max-boards", "50"], deep).code(2);
}

#[test]
fn what_it_cannot_do_is_refused_before_any_line_is_read() {
    solver(&["--shape", "2x8"], "").code(2).stderr(
        "error: a 2x8 board cannot be solved here; a board has up to 10 cells, or is 3x4, 4x3 or 4x4\n",
    );
    solver(&["--algorithm", "bfs", "--heuristic", "manhattan"], "")
        .code(2)
        .stderr("error: --algorithm bfs uses no heuristic; leave out --heuristic\n");
}

#[test]
fn no_released_flag_or_value_has_gone() {
    let help = solver(&["--help"], "")
        .success()
        .get_output()
        .stdout
        .clone();
    let released = "--goal --shape --print steps: path: boards: --algorithm astar: ida: greedy: bfs: \
        --heuristic zero: misplaced: manhattan: linear-conflict: patterns: --stats --max-boards --jobs";
    for word in released.split(' ') {
        assert!(String::from_utf8_lossy(&help).contains(word), "{word}");
    }
}

#[test]
fn a_move_may_cost_its_tile() {
    let task = ["236107485", "--goal", "123456780", "--cost", "tile"];
    solver(&task, "").success().stdout("63\n");
    for algorithm in ["ucs", "ida"] {
        solver(&[&task[..], &["--algorithm", algorithm]].concat(), "").stdout("63\n");
    }
    solver(&[&task[..], &["--print", "steps"]].concat(), "").stdout("12\n");
    solver(&[&task[..], &["--heuristic", "patterns"]].concat(), "").code(2);
}

#[test]
fn the_goal_may_have_two_blanks() {
    solver(&["430516720", "--goal", "123456700"], "").stdout("11\n");
    solver(&["123450706", "--goal", "123456700", "--print", "path"], "").stdout("d\n");
    solver(
        &["123406750", "--goal", "123456700", "--print", "boards"],
        "",
    )
    .stdout("1 2 3\n4 _ 6\n7 5 _\n\n1 2 3\n4 5 6\n7 _ _\n\n");
    solver(&["123456007", "--goal", "123456700", "--print", "path"], "").stdout("Rr\n");
    // Without such a goal, a second blank is a slip.
    solver(&["123456700"], "").code(2);
}

#[test]
fn each_line_may_have_a_goal_of_its_own() {
    let input = "150732684 135702684\n283104765 123804765\n123456780 123456870\n1023 0123\n";
    solver(&["--goal", "any"], input)
        .success()
        .stdout("2\n4\nunsolvable\n1\n");
    solver(
        &["--goal", "any", "--cost", "tile"],
        "236107485 123456780\n",
    )
    .stdout("63\n");
    solver(&["--goal", "any", "--print", "boards"], "3021 0321\n")
        .stdout("3 _\n2 1\n\n_ 3\n2 1\n\n");
    solver(&["--goal", "any"], "123456780\n")
        .code(2)
        .stderr("error: line 1: expected a start and then its goal, which have the same shape\n");
}
