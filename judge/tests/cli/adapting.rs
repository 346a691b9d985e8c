//! Forms that only a real program can have: its source, its files, its language. The core's own
//! tests have the rest, and the faulty searches.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

/// `moves(board, goal)` gives a shortest path as letters.
pub const PYTHON: &str = "import heapq, sys
def moves(board, goal='012345678'):
    manhattan = lambda b: sum(abs(i // 3 - goal.index(t) // 3) + abs(i % 3 - goal.index(t) % 3) for i, t in enumerate(b) if t != '0')
    heap, seen = [(0, '', board)], set()
    while heap:
        _, path, b = heapq.heappop(heap)
        if b == goal: return path
        if b in seen: continue
        seen.add(b)
        i = b.index('0')
        for step, j in zip('udlr', (i - 3, i + 3, i - 1 if i % 3 else -1, i + 1 if i % 3 < 2 else -1)):
            if 0 <= j < 9:
                near = b.translate(str.maketrans('0' + b[j], b[j] + '0'))
                heapq.heappush(heap, (len(path) + 1 + manhattan(near), path + step, near))
def count(tiles): return len(moves(''.join(str(tile or 0) for tile in tiles)))
";

/// `count()` solves `b`. It is valid in C, C++ and, with `static` before each line, Java.
pub const C_LIKE: [&str; 3] = [
    "int apart(int x, int y) { return x > y ? x - y : y - x; }",
    "int within(int left, int at, int from) { int h = 0; for (int i = 0; i < 9; i++) if (b[i] > 0) \
     h += apart(i / 3, b[i] / 3) + apart(i % 3, b[i] % 3); if (h == 0) return 1; if (h > left) return 0; \
     for (int i = 0; i < 9; i++) if (i != from && apart(i / 3, at / 3) + apart(i % 3, at % 3) == 1) { \
     b[at] = b[i]; b[i] = 0; if (within(left - 1, i, at) == 1) return 1; b[i] = b[at]; b[at] = 0; } return 0; }",
    "int count() { int at = 0, n = 0; while (at < 8 && b[at] != 0) at++; \
     while (n < 20 && within(n, at, -1) == 0) n++; return n; }",
];

const LABELLED: &str = "print('Steps:', count(input('Board? ')))";

pub fn desk(manifest: &str) -> Desk {
    let desk = Desk::with(manifest).adapting();
    desk.write("p/secret/1.in", "125348670")
        .write("p/secret/2.in", "315208647");
    desk
}

pub fn python(main: &str) -> String {
    format!("{PYTHON}{main}\n")
}

pub fn changes(adapted: &Value) -> String {
    let changes = adapted["changes"].as_array().into_iter().flatten();
    changes
        .map(|change| change["code"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
pub fn assert_adapted(desk: &Desk, submission: &str, wanted: &str) {
    let report = desk.json(submission, &[]);
    assert_judged(&report);
    assert_eq!(
        changes(&report["adapted"]),
        wanted,
        "{}",
        report["diagnoses"]
    );
    assert_eq!(report["adapted"]["score"], 100.0, "{wanted}");
    assert_ne!(report["verdict"], "accepted");
}

#[test]
fn a_board_in_a_compiled_source_is_replaced_in_a_working_copy() {
    let (desk, search) = (desk(STEPS), C_LIKE.join("\n"));
    let c = format!(
        "#include <stdio.h>\nint b[9];\nconst char start[] = \"142305678\";\n{search}\n\
         int main() {{ for (int i = 0; i < 9; i++) b[i] = start[i] - '0'; printf(\"%d\", count()); }}"
    );
    let cpp = format!(
        "#include <cstdio>\nint b[9];\n{search}\nint main() {{ constexpr int start[3][3] = \
         {{{{1, 4, 2}}, {{3, 0, 5}}, {{6, 7, 8}}}}; for (int i = 0; i < 9; i++) b[i] = start[i / 3][i % 3]; \
         printf(\"%d\", count()); }}"
    );
    let java = format!(
        "class A {{ static int[] b = {{1, 4, 2, 3, 0, 5, 6, 7, 8}};\nstatic {}\n\
         public static void main(String[] args) {{ System.out.println(count()); }} }}",
        C_LIKE.join("\nstatic ")
    );
    for (name, source) in [("a.c", c), ("a.cpp", cpp), ("A.java", java)] {
        assert_adapted(desk.write(name, &source), name, "input-in-source");
        assert_eq!(desk.read(name), source);
    }
}

#[test]
fn the_other_boards_of_a_students_own_file_cost_no_case() {
    let desk = desk(STEPS);
    let main = "for b in open('tests.txt').read().split():\n  \
        odd = sum(x > y > '0' for i, x in enumerate(b) for y in b[i:]) % 2\n  \
        print('No solution' if odd else f'Length: {count(b)}')";
    desk.write("p/secret/3.in", "012345678")
        .write("s/a.py", python(main))
        .write("s/tests.txt", "142305678\n102345678\n021345678\n");
    assert_adapted(&desk, "s", "input-file output-among-text");
}

#[test]
fn a_misnamed_call_is_found() {
    let desk = desk(&format!("{PATH}interface = \"educoder\""));
    for main in [
        "class Solution:\n  def solvePuzzle(self, a, b): return moves(a, b)",
        "class Solver:\n  def salvePuzzle(self, a, b): return moves(a, b)",
    ] {
        assert_adapted(desk.write("a.py", python(main)), "a.py", "misnamed");
    }
    assert_adapted(
        desk.write("a.py", python("print(moves(input()))")),
        "a.py",
        "not-called",
    );
}

#[test]
fn the_student_reads_that_the_search_is_right_and_what_to_change() {
    let desk = desk(STEPS);
    desk.write("a.py", python(LABELLED))
        .check("a.py")
        .assert_rejected(&[
            "The search is right",
            "Give the number of moves alone",
            "Score: 0/100",
        ]);
    assert_eq!(desk.json("a.py", &["--no-adapt"]).get("adapted"), None);

    desk.write("a.py", python(LABELLED).replace("012345678", "123456780"));
    let report = desk.json("a.py", &[]);
    assert_eq!(
        (codes(&report), report.get("adapted")),
        (vec!["wrong-goal"], None)
    );
    assert!(
        report["diagnoses"][0]["message"]
            .as_str()
            .unwrap()
            .contains("123456780")
    );
}

#[test]
fn hunt_and_method_use_the_form_that_was_found() {
    let desk = desk(STEPS);
    let fails_at_3 =
        "n = count(t[0] for t in input().split(',')); print('Steps:', n + 2 * (n == 3))";
    desk.write("a.py", python(fails_at_3));
    let hunt = desk
        .judge(&["hunt", "p", "a.py", "--max-depth=4", "--format=json"])
        .json();
    assert_eq!(changes(&hunt["adapted"]), "input-commas output-among-text");
    assert_eq!(
        (&hunt["counterexample"]["depth"], &hunt["right_to_depth"]),
        (&json!(3), &json!(2))
    );

    let search = &desk
        .write("a.py", python(LABELLED))
        .json("a.py", &["--method"])["search"];
    assert_eq!(search["algorithm"], "astar", "{search}");
}

#[test]
fn a_class_gets_both_scores_whatever_the_jobs_and_marking_reruns_nothing() {
    let desk = desk(STEPS);
    desk.write("c/1.py", python(LABELLED))
        .write("c/2.py", python("print(count(input()))"))
        .write("c/3.py", "print(2)")
        .write(
            "c/4.py",
            python("n = count(t[0] for t in input().split(',')); print(n + 2 * (n == 4))"),
        );
    let output = desk.grade("c", &["-j1"]);
    output.assert_prints(&[
        "not as asked (2):",
        "Adapted 100/100, strict 0",
        "adapted = 80",
    ]);
    assert_eq!(desk.marks(), ["1::0", "2::100", "3::33.33", "4::0"]);
    let adapted = || ["1", "2", "3", "4"].map(|id| desk.student(id)["adapted"].clone());
    let (first, table) = (adapted(), desk.read("out/grades.csv"));
    let last_column: Vec<_> = table
        .lines()
        .map(|row| row.rsplit(',').nth(3).unwrap())
        .collect();
    assert_eq!(last_column, ["adapted_score", "100", "", "", "66.67"]);

    desk.write("p/problem.toml", format!("{STEPS}[marking]\nadapted = 60"))
        .grade("c", &[]);
    assert_eq!(desk.results()["cases_run"], 0);
    assert_eq!(desk.marks(), ["1::60", "2::100", "3::33.33", "4::40"]);
    assert!(desk.read("out/feedback/1.txt").contains("it earns 60"));
    let gradescope = desk
        .judge(&["check", "p", "c/1.py", "--format=gradescope"])
        .json();
    assert_eq!(gradescope["score"], 60.0);

    for shard in ["0/2", "1/2"] {
        desk.grade("c", &["--fresh", "-j4", "--shard", shard])
            .assert_prints(&[]);
    }
    desk.judge(&["merge", "out"]).assert_prints(&[]);
    assert_eq!(adapted(), first);
    desk.grade("c", &["--no-adapt"]);
    assert_eq!(desk.marks(), ["1::0", "2::100", "3::33.33", "4::0"]);
}

#[test]
fn a_window_with_no_search_to_call_needs_attention() {
    let (desk, window) = (
        desk(STEPS),
        "def show():\n  import tkinter\n  tkinter.Tk().mainloop()\n",
    );
    desk.write("c/1.py", format!("{window}show()"));
    desk.write("c/2.py", python(&format!("{window}print(count(input()))")));
    desk.check("c/1.py")
        .assert_refused(&["only through a window (tkinter)"]);
    desk.grade("c", &[])
        .assert_prints(&["only through a window"]);
    assert_eq!(desk.marks(), ["1::-", "2::100"]);
}

#[test]
fn python_2_and_the_line_of_a_crash_are_named() {
    let desk = desk(STEPS);
    for source in [
        "print len(raw_input())",
        "import Queue\nprint(len(raw_input()))",
    ] {
        assert_eq!(
            codes(&desk.write("a.py", source).json("a.py", &[])),
            ["python-2"]
        );
    }
    desk.write(
        "a.c",
        "int *volatile p;\nint main(void) {\n  return *p;\n}\n",
    );
    desk.check("a.c")
        .assert_rejected(&["It crashes in a.c, line 3"]);
}

#[test]
fn a_file_that_hides_a_module_is_named_only_if_that_is_the_fault() {
    let desk = desk(STEPS);
    for source in [
        "from queue import PriorityQueue",
        "import queue\nqueue.PriorityQueue()",
    ] {
        assert_eq!(
            codes(&desk.write("queue.py", source).json("queue.py", &[])),
            ["hidden-module"]
        );
    }
    assert!(codes(&desk.write("queue.py", "1 / 0").json("queue.py", &[])).is_empty());
    assert!(
        codes(
            &desk
                .write("b/a.py", "from queue import Heap")
                .json("b", &[])
        )
        .is_empty()
    );
}

#[test]
fn full_width_punctuation_is_named_only_in_code_that_does_not_build() {
    let desk = desk(STEPS);
    desk.write("a.py", "# 输入，输出\nprint（2）")
        .check("a.py")
        .assert_rejected(&["in a.py, line 2"]);
    desk.write("a.c", "int main(void) { return 0； }");
    assert_eq!(codes(&desk.json("a.c", &[])), ["wide-punctuation"]);
    assert!(codes(&desk.write("a.py", "print('（'").json("a.py", &[])).is_empty());
}

#[test]
fn a_program_that_takes_only_some_of_its_arguments_or_asks_for_them_is_adapted() {
    let desk = desk(&format!(
        "{STEPS}[program]\nargs = ['astar', 'in.txt']\nfiles = {{ 'in.txt' = '{{digits}}' }}"
    ));
    for (main, wanted) in [
        (
            "assert sys.argv[1] == 'astar'\nboard = '125348670'\nprint(count(board))",
            "input-in-source",
        ),
        (
            "assert sys.argv[1] == 'astar'\nprint(count(input()))",
            "input-digits",
        ),
        (
            "assert input() == 'astar'\nprint(count(open(input()).read()))",
            "input-prompted",
        ),
    ] {
        assert_adapted(desk.write("a.py", python(main)), "a.py", wanted);
    }
}

#[test]
fn the_order_of_the_goal_is_named_only_if_the_prompts_give_it() {
    let desk = desk(STEPS);
    let solve = "print(len(moves(start, goal)))";
    for (reading, said) in [
        (
            "print('Type the tiles.')\nstart = input()\nprint('Type the goal state.')\ngoal = input()",
            "goal after the board",
        ),
        (
            "goal = input('Goal: ')\nstart = input('Start: ')",
            "goal before the board",
        ),
        (
            "goal = input()\nstart = input()",
            "goal as well as the board",
        ),
    ] {
        desk.write("a.py", python(&format!("{reading}\n{solve}")));
        desk.check("a.py")
            .assert_rejected(&[said, "The search is right"]);
    }
}

#[test]
fn a_fault_is_not_escaped_by_giving_the_board_and_the_goal_the_wrong_way_round() {
    let desk = desk(STEPS);
    let solve = "print(len(moves(start, goal)) + 2 * (start == '315208647'))";
    for reading in [
        "print('Type the tiles.')\nstart = input()\nprint('Type the goal state.')\ngoal = input()",
        "start = input()\ngoal = input()",
        "goal = input()\nstart = input()",
        "goal, start = sys.argv[1:]",
    ] {
        let report = desk
            .write("a.py", python(&format!("{reading}\n{solve}")))
            .json("a.py", &[]);
        assert_eq!(report["adapted"]["score"], 66.67, "{reading}");
    }
}

#[test]
fn a_search_that_is_right_only_against_its_own_prompts_earns_nothing_wherever_it_answers() {
    let desk = desk(STEPS);
    let solve = "start = input('Start: ')\ngoal = input('Goal: ')\n\
                 n = len(moves(start, goal)) + 2 * (start != '012345678')";
    for answer in [
        "print('Steps:', n)",
        "open('output.txt', 'w').write(str(n))",
    ] {
        desk.write("a.py", python(&format!("{solve}\n{answer}")));
        let report = desk.json("a.py", &[]);
        assert_judged(&report);
        assert_eq!(report["adapted"], Value::Null, "{answer}");
    }
}

#[test]
fn a_change_that_is_not_needed_is_not_named() {
    let desk = desk(STEPS);
    let asks_again = "print('Enter the 9 tiles (0 for blank):')\nwhile len(tiles := input().split()) != 9: print('Error')";
    let never_sleeps = "import time\ndef show(): time.sleep(1)";
    desk.write(
        "a.py",
        python(&format!(
            "{never_sleeps}\n{asks_again}\nprint('Moves:', count(tiles))"
        )),
    );
    assert_adapted(&desk, "a.py", "input-spaced output-among-text");
}

#[test]
fn a_search_is_called_right_only_once_it_has_passed_every_case() {
    let desk = desk(STEPS);
    desk.write("a.py", python(LABELLED))
        .check("a.py")
        .assert_rejected(&["The search is right"]);
    for option in ["--board=125348670", "--only=sample"] {
        let output = desk.judge(&["check", "p", "a.py", option]);
        output.assert_rejected(&["it passes this case"]);
        assert!(!output.stdout.contains("search is right"));
    }
}

#[test]
fn a_call_that_returns_a_wrong_answer_gains_nothing_by_printing_the_right_one() {
    let desk = desk(&format!("{STEPS}[program]\ncall = 'solve({{digits}})'"));
    desk.write(
        "a.py",
        python("def solve(board):\n  print(count(board))\n  return count(board) * 3"),
    );
    let report = desk.json("a.py", &[]);
    assert_eq!(report["verdict"], "wrong_answer");
    assert!(report["adapted"].is_null());
}

mod long {
    use super::*;

    /// `scripts/bench_labs.py` runs them all.
    #[test]
    fn untidy_labs_get_full_adapted_marks_if_their_search_is_right() {
        let (desk, labs) = (
            Desk::new().adapting(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/labs"),
        );
        let read = |half: &str| std::fs::read_to_string(labs.join(half).join("labs.toml")).unwrap();
        let labels: toml::Table = (read("seen") + &read("unseen")).parse().unwrap();
        for name in [
            "goal-prompt-first-asterisk",
            "in-out-files-chinese-moves",
            "minus-one-own-heap-module",
            "c-void-main-two-prompts",
            "cell-by-cell-depth-cap",
            "commas-loop-counter",
            "data-file-minus-one",
            "menu-with-helper-module",
            "report-notebook",
            "x-tokens-offset-moves",
            "yes-no-trace-star",
        ] {
            let folder = ["seen", "unseen"].map(|half| labs.join(half).join(name));
            let folder = folder.iter().find(|folder| folder.exists()).unwrap();
            let problem = labels[name]["problem"].as_str().unwrap();
            let is_right = labels[name]["search"].as_str() == Some("right");
            let mut check = vec!["check", problem, folder.to_str().unwrap(), "--format=json"];
            // A fault may show only on deep boards, but a convention shows on any.
            if is_right {
                check.push("--only=shallow");
            }
            let report = desk.judge(&check).json();
            assert_judged(&report);
            assert_eq!(
                report["adapted"]["verdict"] == "accepted",
                is_right,
                "{name}"
            );
        }
    }

    #[test]
    fn python_gets_its_board_wherever_it_looks_for_it() {
        let desk = desk(STEPS);
        for (main, wanted) in [
            ("print(count('142305678'))", "input-in-source"),
            (
                "start = [[1, 4, 2],\n  [3, None, 5], # 9\n  [6, 7, 8]]\nprint(count(sum(start, [])))",
                "input-in-source",
            ),
            (
                "print(count('1 4 2 3 x 5 6 7 8'.replace('x', '0').split()))",
                "input-in-source",
            ),
            (
                "goal = '012345678'\nfor b in ['142305678', '021345678', '806547231']:\n  \
             odd = sum(x > y > '0' for i, x in enumerate(b) for y in b[i:]) % 2\n  \
             print('No solution' if odd else f'Steps: {count(b)}')",
                "input-in-source output-among-text",
            ),
            ("print(count(sys.argv[1].split(',')))", "input-argument"),
            (
                "print(count(open(r'D:\\lab\\data.txt').read().split()[1:]))",
                "input-file",
            ),
            (
                "print(count(input()), file=open('result.txt', 'w'))",
                "output-file",
            ),
            (
                "print(count(open(sys.argv[1]).read().split()), file=open(sys.argv[2], 'w'))",
                "input-file output-file",
            ),
            (
                "one, other = (''.join(open(name).read().split()) for name in sys.argv[1:])\n\
                 print(len(moves(one, other)))",
                "input-file",
            ),
            (
                "start = [1, 4, 2, 3, 0, 5, 6, 7, 8]\ngoal = '012345678'\nblank = [1, 1]\n\
                 assert start[3 * blank[0] + blank[1]] == 0\nprint(count(start))",
                "input-in-source input-blank-place",
            ),
            (
                "start = input()\nrow, column = map(int, input('Position of the blank: ').split())\n\
                 assert start[3 * row + column - 4] == '0'\nprint(count(start))",
                "input-blank-place output-among-text",
            ),
            ("print(count(input())); input()", "input-pause"),
            (
                "if input('1. BFS\\n2. A*\\n') == '2': print(count(' '.join(input() for _ in 'abc').split()))",
                "input-rows input-menu output-among-text",
            ),
        ] {
            assert_adapted(desk.write("a.py", python(main)), "a.py", wanted);
        }
    }

    #[test]
    fn of_several_programs_the_one_that_proves_itself_is_graded() {
        let desk = desk(STEPS);
        let [right, labelled, wrong] = [
            "print(count(input()))",
            LABELLED,
            "n = count(input())\nprint(n + 2 * (n == 10))",
        ]
        .map(python);
        let other = "print(sorted(input()))".to_owned();
        for (id, first, second, graded) in [
            ("1", &wrong, &right, Some("b.py")),
            ("2", &other, &labelled, Some("b.py")),
            ("3", &wrong, &other, Some("a.py")),
            ("4", &wrong, &wrong.replace("n == 10", "n == 4"), None),
        ] {
            desk.write(&format!("c/{id}/a.py"), first)
                .write(&format!("c/{id}/b.py"), second);
            let report = desk.json(&format!("c/{id}"), &[]);
            assert_eq!(report["candidates"][0].as_str(), graded, "{id}");
            assert_eq!(
                report["verdict"] == "needs_attention",
                graded.is_none(),
                "{id}"
            );
        }
        desk.check("c/1")
            .assert_accepted()
            .assert_prints(&["Not graded: a.py"]);
        desk.grade("c", &[]);
        assert_eq!(desk.marks(), ["1::100", "2::0", "3::66.67", "4::-"]);
        assert_eq!(desk.student("2")["adapted"]["score"], 100.0);
        desk.grade("c", &[]);
        assert_eq!(desk.results()["cases_run"], 0);
    }
}
