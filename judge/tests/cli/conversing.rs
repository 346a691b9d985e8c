//! Adapting types each line as the program waits for it, and replies to what it asks.

use std::path::Path;

use serde_json::Value;

use crate::adapting::{C_LIKE, assert_adapted, changes, desk, python};
use crate::support::*;

/// It catches every exception, so at the end of its input it spins until its bound.
const ENDLESS_MENU: &str = "for _ in range(999):
  try:
    if input('1. Type a board\\n2. Solve\\n3. Exit\\nChoice: ') == '1': board = input('Board: ')
    else: print('Steps:', count(board))
  except BaseException: print('Invalid')
else: sys.exit(1)";

/// Some runs of these programs take all their time, so that is kept short.
fn quick_desk() -> Desk {
    desk(&format!("{STEPS}[limits]\ncpu_seconds = 1"))
}

fn c(main: &str) -> String {
    let search = C_LIKE.join("\n");
    format!(
        "#include <stdio.h>\n#include <conio.h>\nint b[9], i;\n{search}\nint main() {{ {main} }}"
    )
}

/// Nothing that it prints is flushed before it waits.
fn c_with_a_question() -> String {
    c(
        "char again = 'y'; for (int turn = 0; turn < 9999 && again != 'n'; turn++) { \
       printf(\"Board: \"); for (i = 0; i < 9; i++) scanf(\"%d\", b + i); \
       printf(\"Steps: %d\\nAgain? (y/n) \", count()); scanf(\" %c\", &again); } return again != 'n';",
    )
}

#[test]
fn a_question_on_the_heuristic_is_not_declined_to_get_round_a_fault() {
    let desk = quick_desk();
    let main = "board = input('Board: ')\nif input('Use the heuristic? (y/n) ') == 'y': \
                print('Moves:', count(board) + 2)\nelse: print('Moves:', count(board))";
    let report = desk.write("a.py", python(main)).json("a.py", &[]);
    assert_judged(&report);
    assert_eq!(report["adapted"], Value::Null);
}

test_as_each_user!(a_wait_is_seen_at_every_level_and_nothing_printed_is_lost);

fn a_wait_is_seen_at_every_level_and_nothing_printed_is_lost(user: User) {
    let desk = Desk::of(user, STEPS).adapting();
    desk.write("a.py", python(ENDLESS_MENU))
        .write("a.c", c_with_a_question());
    for level in LEVELS {
        for (name, more, wanted) in [
            ("a.py", None, "input-menu output-among-text input-pause"),
            (
                "a.py",
                Some("--cold"),
                "input-menu output-among-text input-pause",
            ),
            ("a.c", None, "input-spaced output-among-text input-pause"),
        ] {
            let mut options = vec!["--isolation", level];
            options.extend(more);
            let report = desk.json(name, &options);
            assert_eq!(changes(&report["adapted"]), wanted, "{level} {options:?}");
            assert_eq!(report["adapted"]["verdict"], "accepted");
        }
    }
}

#[test]
fn each_question_gets_the_reply_that_it_asks_for() {
    let desk = desk(STEPS);
    for (main, wanted) in [
        (
            "assert input('Size: ') == '3'\nboard = input('Start: ').split(',')\n\
             assert input('Use a random goal? (yes/no) ') == 'no'\nassert input('Goal: ')[:3] == '0,1'\n\
             assert input('Algorithm [bfs, astar]: ') == 'astar'\nassert int(input('Max depth: ')) > 31\n\
             print('Steps:', count(board))",
            "input-size input-commas input-goal input-menu output-among-text",
        ),
        (
            "assert input('1. Random\\n2. From a file\\nChoice: ') == '2'\n\
             print('Steps:', count(open(input('File: ')).read().split()))",
            "input-file input-menu output-among-text",
        ),
        (
            "boards = {}\nwhile (key := input(' 1 设置初始状态\\n 2 设置目标状态\\n 3 搜索\\n> ')) != '3':\n  \
             boards[key] = input('请输入：')\nprint('Steps:', len(moves(boards['1'], boards['2'])))",
            "input-goal input-menu output-among-text",
        ),
        (
            "board = input()\ninput()\nprint(count(board))",
            "input-pause",
        ),
        (
            "for step in moves(input()): print(step); input('Press Enter to go on: ')",
            "input-pause output-moves",
        ),
    ] {
        assert_adapted(desk.write("a.py", python(main)), "a.py", wanted);
    }
}

#[test]
fn a_program_that_reads_to_the_end_is_not_said_to_pause() {
    let desk = desk(STEPS);
    for main in [
        "print('Steps:', count(sys.stdin.read().strip()))",
        "for line in sys.stdin: print('Steps:', count(line.strip()))",
        "print('Steps:', count(open('/dev/stdin').read().strip()))",
    ] {
        assert_adapted(
            desk.write("a.py", python(main)),
            "a.py",
            "output-among-text",
        );
    }
}

#[test]
fn a_read_of_a_file_that_has_replaced_standard_input_is_no_wait() {
    let main = "freopen(\"in.txt\", \"r\", stdin); for (i = 0; i < 9; i++) scanf(\"%d\", b + i); \
                printf(\"%d\", count());";
    assert_adapted(desk(STEPS).write("a.c", c(main)), "a.c", "input-file");
}

#[test]
fn the_habits_of_a_windows_console_work_when_typed_at() {
    let main = "char line[99]; puts(\"1. Solve\\n2. Exit\"); if (getch() != '1') return 1; \
                printf(\"Size: \"); scanf(\"%d\", &i); fflush(stdin); printf(\"Board: \"); \
                if (!fgets(line, 99, stdin) || line[0] == '\\n') return 1; \
                for (i = 0; i < 9; i++) b[i] = line[i] - '0'; printf(\"Steps: %d\", count()); getch();";
    assert_adapted(
        desk(STEPS).write("a.c", c(main)),
        "a.c",
        "input-size input-menu output-among-text input-typed",
    );
}

#[test]
fn a_wrong_a_star_gains_nothing_from_the_blind_search_at_its_menu() {
    let main = "board = input('Board: ')\nis_astar = input('1. BFS\\n2. A*\\nChoice: ') == '2'\n\
                print('Steps:', count(board) + 2 * is_astar)";
    let report = desk(STEPS).write("a.py", python(main)).json("a.py", &[]);
    assert_judged(&report);
    assert_eq!(report["adapted"], Value::Null);
}

#[test]
fn a_search_is_watched_though_its_menu_is_never_left() {
    let desk = desk(STEPS);
    desk.write("a.py", python(ENDLESS_MENU));
    let search = &desk.json("a.py", &["--method"])["search"];
    assert_eq!(search["algorithm"], "astar", "{search}");
}

mod long {
    use super::*;

    /// It is deeper than any trial board.
    const SIXTEEN_AWAY: &str = "234501678";

    #[test]
    fn an_answer_counts_though_something_slow_follows_it() {
        let desk = quick_desk();
        let main = "n = count(input())\nprint('A* steps:', n)\n\
                    if n > 12: sum(1 for _ in range(3 * 10 ** 8))\nprint('BFS steps:', n)";
        desk.write("p/secret/3.in", SIXTEEN_AWAY)
            .write("a.py", python(main));
        assert_adapted(&desk, "a.py", "output-among-text goes-on");
    }

    #[test]
    fn a_long_sleep_after_the_answer_is_named() {
        let desk = quick_desk();
        let main = "import time\nprint('Steps:', count(input()))\ntime.sleep(9)";
        desk.write("a.py", python(main));
        assert_adapted(&desk, "a.py", "output-among-text sleep");
    }

    #[test]
    fn the_progress_of_a_search_that_runs_out_of_time_is_no_answer() {
        let desk = quick_desk();
        let main = "n = count(input())\nfor bound in range(n % 2, n + 1, 2): print('Depth:', bound)\n\
                    if n > 12: sum(1 for _ in range(3 * 10 ** 8))";
        desk.write("p/secret/3.in", SIXTEEN_AWAY)
            .write("a.py", python(main));
        let adapted = &desk.json("a.py", &[])["adapted"];
        assert_eq!(adapted["verdict"], "time_limit_exceeded");
        assert_eq!(adapted["score"], 75.0);
    }

    #[test]
    fn programs_that_need_a_person_get_full_adapted_marks() {
        let desk = Desk::with("format = 1\ngoal = '123456780'\nanswer = 'steps'").adapting();
        desk.write("p/sample/1.in", "413726580");
        let labs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/labs/typed");
        for (name, wanted) in [
            (
                "menu-spins",
                "input-spaced input-menu output-among-text input-pause",
            ),
            (
                "two-board-files",
                "input-file input-menu output-among-text output-file input-pause",
            ),
            (
                "hidden-prompts",
                "input-lines input-menu output-among-text output-file",
            ),
            ("scanner-per-line", "input-rows input-typed"),
        ] {
            assert_adapted(&desk, labs.join(name).to_str().unwrap(), wanted);
        }
    }
}
