//! Arguments, files, calls and provided files, with real programs.

use std::process::Command;

use crate::shared::classes::WRONG;
use crate::support::*;

const TO_A_FILE: &str = "[program]\nargs = ['{commas}', 'a b']\nfiles = { 'in/start.txt' = \"{rows}\\n\" }\n[output]\nfile = 'out.txt'";

fn arguments_and_files_reach_each_case_warm_or_cold_at_every_level(user: User) {
    let desk = Desk::of(user, &format!("{STEPS}{TO_A_FILE}"));
    let program = "import sys\nassert sys.argv[2:] == ['a b'] and sys.stdin.read() == ''\n\
            assert open('in/start.txt').read().split() == sys.argv[1].split(',')\n\
            print('x' * 2_000_000); open('out.txt', 'a').write('1' if sys.argv[1][2] == '0' else '2')";
    desk.write("p/secret/1.in", "102345678")
        .write("s/a.py", program)
        .write("s/out.txt", "2");
    for more in LEVELS
        .map(|level| ["--isolation", level])
        .into_iter()
        .chain([["--cold", "-j1"]])
    {
        desk.judge(&[&["check", "p", "s"], &more[..]].concat())
            .assert_accepted();
    }
}

#[test]
fn an_output_file_is_fresh_ordinary_and_within_the_limit() {
    let desk = Desk::with(&format!("{STEPS}{TO_A_FILE}\n[limits]\noutput_kib = 1"));
    desk.write("s/out.txt", "2").write("answer", "2");
    let link = format!("os.symlink('{}', 'out.txt')", desk.absolute("answer"));
    for (code, said) in [
        (
            "open('Out.txt', 'w').write('2')",
            "holds: Out.txt, a.py, in.",
        ),
        (&link, "did not write the file out.txt"),
        ("os.mkfifo('out.txt')", "did not write the file out.txt"),
        ("open('out.txt', 'w')", "No answer was given"),
        (
            "open('out.txt', 'w').write('2' + ' ' * 2000)",
            "Output Limit Exceeded",
        ),
    ] {
        // The sandbox may refuse a link or a pipe before the judge has to.
        desk.write(
            "s/a.py",
            format!("import os\ntry: {code}\nexcept OSError: pass"),
        );
        for level in LEVELS {
            desk.judge(&["check", "p", "s", "--isolation", level])
                .assert_rejected(&[said]);
        }
    }
}

#[test]
fn a_python_call_gives_its_value_as_text_and_leaves_stdin_to_the_program() {
    let keys = "[program]\ncall = 'solve({grid}, {goal_rows}, {width})'\nstdin = '{digits}'\n[output]\nmoves = ['U', 'D', 'L', 'R']";
    let desk = Desk::with(&format!("{PATH}{keys}"));
    let solve = "def solve(grid, goal, width):\n  print('noise')\n  \
        assert (grid[0], goal[:7], width, input()) == ([1, 2, 0], '0 1 2\\n3', 3, '120345678')\n  return ";
    for value in [
        "'LL'",
        "['l', ('L',)]",
        "(m for m in 'LL')",
        "__import__('numpy').array([['L'], ['L']])",
    ] {
        desk.write("s/other.py", "input()")
            .write("s/b.py", format!("{solve}{value}"))
            .check("s")
            .assert_accepted();
    }
    desk.write("s/b.py", format!("{solve}None"))
        .check("s")
        .assert_rejected(&["'none' is not a move"]);
    let misnamed = desk.write("a.py", "def slove(): pass").check("a.py");
    misnamed.assert_rejected(&[
        "needs solve",
        "Found: slove",
        "calls such as solve([[0, 1, 2]",
    ]);
    desk.write("a.c", "int main() {}")
        .check("a.c")
        .assert_refused(&["defines solve"]);
}

#[test]
fn a_java_call_takes_its_jar_from_provided_or_the_class_path_and_without_one_gives_no_score() {
    let desk = Desk::with(&format!(
        "{STEPS}[program]\ncall = 'new Solver({{tiles}}, {{digits}}, {{height}}).moves()'"
    ));
    desk.write("lib/Two.java", "package edu.princeton.cs.algs4; public class Two { public static int get() { return 2; } }");
    let build = "javac -d lib lib/Two.java && jar cf algs4.jar -C lib edu";
    Output::of(
        Command::new("sh")
            .args(["-c", build])
            .current_dir(desk.path("")),
    )
    .assert_prints(&[]);
    let solver = "import edu.princeton.cs.algs4.Two;\npublic class Solver { int n;\n\
        Solver(int[] tiles, String digits, int height) { System.out.println(digits); n = tiles[1] + height; }\n\
        int moves() { return n == 5 ? Two.get() : 0; } }";
    desk.write("Solver.java", solver)
        .check("Solver.java")
        .assert_refused(&["algs4", "provided/", "CLASSPATH"]);
    let mut command = desk.command(&["check", "p", "Solver.java"]);
    Output::of(command.env("CLASSPATH", ".:algs4.jar")).assert_accepted();
    desk.write(
        "p/provided/algs4.jar",
        std::fs::read(desk.path("algs4.jar")).unwrap(),
    );
    desk.check("Solver.java").assert_accepted();
}

#[test]
fn a_call_or_a_driver_that_does_not_compile_costs_nobody_a_mark() {
    for (keys, file) in [
        ("call = 'f({digits}) for'", "unused.txt"),
        ("entry = 'driver.py'", "driver.py"),
    ] {
        let desk = Desk::with(&format!("{STEPS}[program]\n{keys}"));
        desk.write(&format!("p/provided/{file}"), "print(")
            .write("c/1.py", "def f(b): return 2");
        assert_eq!(desk.grade("c", &[]).status, 2);
        assert_eq!(desk.marks(), ["1::-"]);
        desk.write("p/submissions/accepted/a.py", desk.read("c/1.py"));
        desk.judge(&["validate", "p"])
            .assert_rejected(&["does not compile"]);
    }
}

#[test]
fn a_secret_board_in_the_arguments_stays_out_of_feedback() {
    let desk = Desk::with(&format!("{STEPS}{TO_A_FILE}"));
    desk.write("p/secret/1.in", "142305678")
        .write("c/2.py", WRONG);
    desk.write("c/1.py", "import sys\nopen(sys.argv[1], 'w')")
        .grade("c", &[]);
    let feedback = desk.read("out/feedback/1.txt");
    assert!(
        feedback.contains("1,2,0,3") && !feedback.contains("1,4,2"),
        "{feedback}"
    );
}

#[test]
fn answer_files_are_rewritten_after_a_change_and_a_new_goal_drops_the_title() {
    let desk = Desk::with(&format!(
        "title = 'Old'\n{}",
        PATH.replace("012345678", "1230")
    ));
    desk.write("p/sample/1.in", "1203")
        .write("p/sample/1.ans", "1");
    desk.judge(&["list", "p"])
        .assert_refused(&["judge answers"]);
    desk.judge(&["answers", "p"])
        .assert_prints(&["Rewrote 1 answer file."]);
    assert_eq!(desk.read("p/sample/1.ans"), "r\n");
    desk.judge(&["new", "q", "--from=p", "--goal=0123"])
        .assert_prints(&["The title"]);
    assert!(!desk.read("q/problem.toml").contains("Old"));
}

#[test]
fn kattis_gets_what_it_can_express_and_agrees_with_the_judge() {
    let refused = Desk::with(&format!("{STEPS}{TO_A_FILE}")).judge(&[
        "export",
        "p",
        "--to=kattis",
        "--out=k",
    ]);
    refused.assert_refused(&["program.args, program.files, output.file"]);
    for (keys, outputs) in [
        (
            "moves = ['U', 'D', 'Left', 'R']\nmover = 'tile'\nfind = 'path:(.*)'\ncount = 'n=(.*)'",
            ["path: r, R\nn=2", "path: Left Left\nn=2", "path: rr\nn=3"],
        ),
        (
            "moves = 'boards'",
            [
                "3 102345678\n3 012345678",
                "012345678",
                "102345678 -> 01234567",
            ],
        ),
        ("moves = 'tiles'", ["[2, 1]", "1 2", "2 1 x"]),
    ] {
        let desk = Desk::with(&format!(
            "{PATH}[program]\nstdin = \"3\\n{{rows}}\\n\"\n[output]\n{keys}"
        ));
        desk.judge(&["export", "p", "--to=kattis", "--out=k"])
            .assert_prints(&[]);
        assert_eq!(desk.read("k/data/sample/1.in"), "3\n1 2 0\n3 4 5\n6 7 8\n");
        let own = desk.read("k/data/sample/1.ans");
        for (output, is_right) in [&*own]
            .into_iter()
            .chain(outputs)
            .zip([true, true, false, false])
        {
            desk.write("output", output)
                .write("a.py", format!("print({output:?})"));
            let script =
                "python3 k/output_validators/replay/main.py k/data/sample/1.in - tmp < output";
            let theirs = Output::of(
                Command::new("sh")
                    .args(["-c", script])
                    .current_dir(desk.path("")),
            );
            assert_eq!(
                [theirs.status == 42, desk.check("a.py").status == 0],
                [is_right; 2],
                "{output}"
            );
        }
    }
}

#[test]
fn a_provided_helper_that_fails_by_itself_costs_nobody_a_mark() {
    let desk = Desk::new();
    desk.write("p/provided/timer.py", "1 / 0")
        .write("a.py", "import timer\nprint(2)");
    desk.check("a.py")
        .assert_refused(&["does not compile or load: timer.py"]);
    desk.write(
        "p/provided/Util.java",
        "class Util { static int two() { return \"2\"; } }",
    );
    desk.write(
        "A.java",
        "class A { public static void main(String[] a) { System.out.println(Util.two()); } }",
    );
    desk.check("A.java").assert_refused(&["Util.java:1"]);
}

#[test]
fn a_helper_with_the_entrys_name_is_not_taken_for_the_program() {
    let desk = Desk::with(&format!(
        "{STEPS}[program]\nentry = 'puzzle.py'\nargs = ['{{digits}}']\n[output]\nfile = 'o'"
    ));
    let program = "import sys\nopen('o', 'w', encoding='utf-8-sig').write(sys.argv[1][1])";
    desk.write("c/1/main.py", program)
        .write("c/1/puzzle.py", "class State: pass");
    desk.write("c/2/main.py", program)
        .write("c/2/puzzle.py", "print('a demonstration')")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["1::100", "2::100"]);
    assert_eq!(
        desk.student("2")["candidates"],
        serde_json::json!(["main.py", "puzzle.py"])
    );
}

#[test]
fn a_pattern_passes_over_other_lines_beside_the_word_for_unsolvable_too() {
    let desk = Desk::with(&format!(
        "{STEPS}unsolvable = 'None'\noutput.find = 'Moves: (.*)'"
    ));
    desk.write("p/sample/2.in", "021345678");
    let says = |rest: &str| {
        format!("print('Solving'); print('Moves: 2' if input()[0] == '1' else {rest})")
    };
    desk.write("a.py", says("'None'"))
        .check("a.py")
        .assert_accepted();
    desk.write("a.py", says("'None\\nMoves: 9'"))
        .check("a.py")
        .assert_rejected(&["1/2"]);
}

#[test]
fn a_solved_board_needs_a_match_where_the_pattern_could_take_an_empty_path() {
    for (find, printed, verdict) in [
        ("^Path:(.*)$", "hello", "wrong_answer"),
        ("^Path:(.*)$", "Path:", "accepted"),
        ("^Path: (.*)$", "Path:", "accepted"),
        ("^Move ([udlr])$", "hello", "accepted"),
    ] {
        let desk = Desk::with(&format!("{PATH}[output]\nfind = '{find}'"));
        desk.write("p/sample/1.in", "012345678");
        assert_eq!(
            desk.first_case("a.py", &format!("print('{printed}')"))["verdict"],
            verdict,
            "{find} {printed}"
        );
    }
}

test_as_each_user!(arguments_and_files_reach_each_case_warm_or_cold_at_every_level,);

mod long {
    use super::*;

    #[test]
    fn a_fault_of_the_problem_that_shows_only_in_a_run_is_pointed_at() {
        let desk = Desk::with(&format!("{STEPS}[program]\nentry = 'driver.py'"));
        desk.write("p/provided/driver.py", "import work\nprint(wrok.f())")
            .write("p/secret/1.in", "142305678");
        desk.judge(&["validate", "p"])
            .assert_prints(&["convention-untried"]);
        desk.write("c/1/work.py", "def f(): return 2")
            .write("c/2/work.py", "def f(): return 1 + 1");
        let summary = desk
            .write("c/3/work.py", "import os\nos._exit(0)")
            .grade("c", &[]);
        assert!(
            !summary
                .assert_prints(&["every student fails p"])
                .stdout
                .contains("identical")
        );
        assert!(!desk.read("out/feedback/1.txt").contains("142305678"));
        assert_eq!(desk.files("out/sources/1"), ["out/sources/1/work.py"]);
        desk.write("p/submissions/accepted/work.py", desk.read("c/1/work.py"));
        desk.judge(&["validate", "p"])
            .assert_rejected(&["NameError"]);

        desk.write("p/provided/driver.py", "import work\nprint(work.f())");
        assert!(!desk.grade("c", &[]).stdout.contains("alike"));
        assert_eq!(desk.marks(), ["1::100", "2::100", "3::0"]);
    }
}
