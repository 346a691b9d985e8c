//! Python programs whose search is called, since they give no answer when run from their start.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::*;

const MANIFEST: &str = "format = 1\ngoal = '123456780'\nanswer = 'steps'\n";

/// A desk whose problem has the goal of the programs in `tests/labs/called`.
fn desk(manifest: &str) -> Desk {
    let desk = Desk::new().adapting();
    desk.write("p/problem.toml", manifest)
        .write("p/sample/1.in", "123405786")
        .write("p/secret/solved.in", "123456780")
        .write("p/secret/deep.in", "237105486");
    desk
}

fn lab(name: &str) -> PathBuf {
    let labs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/labs/called");
    labs.join(name)
}

fn source(name: &str) -> String {
    std::fs::read_to_string(lab(name)).unwrap()
}

fn report(desk: &Desk, name: &str) -> Value {
    desk.json(lab(name).to_str().unwrap(), &["--no-method"])
}

#[test]
fn a_program_that_prints_only_its_expansions_is_told_so_and_what_its_search_is() {
    let desk = desk(MANIFEST);
    desk.write("a.py", source("only-expansions/a.py"));
    desk.check("a.py").assert_rejected(&[
        "no path and no count",
        "called solve",
        "A* with the Manhattan distance",
    ]);
}

#[test]
fn a_window_has_a_mark_only_if_an_adapted_score_counts() {
    let desk = desk(MANIFEST);
    let right = source("gui-with-function/app.py");
    desk.write("c/1.py", &right)
        .write("c/2.py", right.replace("g + 1 + h(c)", "h(c)"));
    desk.grade("c", &["--no-method"])
        .assert_prints(&["its search scores 100/100"]);
    assert_eq!(desk.marks(), ["1::-", "2::-"]);
    assert_eq!(desk.student("1")["adapted"]["score"], 100.0);
    let gradescope = desk.judge(&["check", "p", "c/1.py", "--format=gradescope", "--no-method"]);
    assert_eq!(
        gradescope.json()["extra_data"]["verdict"],
        "needs_attention"
    );

    desk.write(
        "p/problem.toml",
        format!("{MANIFEST}[marking]\nadapted = 60"),
    )
    .grade("c", &["--no-method"]);
    assert_eq!(desk.marks(), ["1::60", "2::-"]);
}

#[test]
fn a_window_gets_no_zero_for_a_module_that_this_machine_lacks() {
    let desk = desk(MANIFEST);
    let search = source("no-answer-printed/a.py");
    let main = "print(len(path) - 1)\nimport absent_toolkit\nabsent_toolkit.Tk().mainloop()";
    desk.write("c/1.py", format!("{search}{main}"));
    desk.grade("c", &[]);
    assert_eq!(desk.marks(), ["1::-"]);
}

#[test]
fn a_hunt_calls_the_search_too() {
    let desk = desk(MANIFEST);
    let right = source("gui-with-function/app.py");
    let faulty = right.replace("return path", "return None if g == 3 else path");
    desk.write("a.py", faulty);
    let hunt = desk.judge(&["hunt", "p", "a.py", "--max-depth=4", "--format=json"]);
    assert_eq!(hunt.json()["counterexample"]["depth"], 3);
}

#[test]
fn a_called_search_gives_paths_and_answers_many_boards_in_the_problems_words() {
    let manifest = MANIFEST.replace("steps", "shortest-path");
    let desk = desk(&format!(
        "{manifest}unsolvable = 'none'\n[input]\nmany = true"
    ));
    desk.write("p/secret/many.in", "123450786\n213456780\n123456780\n");
    let report = report(&desk, "subclass-for-each-method");
    assert_eq!(report["adapted"]["score"], 100.0, "{report}");
}

#[test]
fn a_module_does_not_answer_in_place_of_the_script_that_uses_it() {
    let desk = desk(MANIFEST);
    let module = source("no-answer-printed/a.py");
    let (search, _) = module.split_once("import time").unwrap();
    let main = "from astar import solve\nstart = tuple(map(int, input()))\n\
                print(len(solve(start, (1, 2, 3, 4, 5, 6, 7, 8, 0))))";
    let self_test = "if __name__ == '__main__': print('ready')";
    desk.write("s/astar.py", format!("{search}{self_test}"))
        .write("s/main.py", main);
    let report = desk.json("s", &["--no-method"]);
    assert_eq!(report["adapted"], Value::Null);
}

#[test]
fn a_setting_is_the_one_that_the_program_passes() {
    let desk = desk(MANIFEST);
    desk.write("p/secret/trap.in", "136502478");
    let weighted = source("gui-with-function/app.py")
        .replace("def solve(start, goal)", "def solve(start, goal, weight)")
        .replace("g + 1 + h(c)", "g + 1 + weight * h(c)")
        .replace("7, 8, 0)))", "7, 8, 0), root.weight))");
    for (weight, is_right) in [(1, true), (4, false)] {
        let setting = format!("root.weight = {weight}\nroot.mainloop()");
        desk.write("a.py", weighted.replace("root.mainloop()", &setting));
        let report = desk.json("a.py", &["--no-method"]);
        assert_eq!(report["adapted"]["score"] == 100.0, is_right, "{report}");
    }
}

#[test]
fn a_window_of_any_library_gets_no_zero() {
    let desk = desk(MANIFEST);
    for library in ["pyglet", "kivy", "PySimpleGUI"] {
        desk.write("c/1.py", format!("def show():\n    import {library}"))
            .grade("c", &["--no-method"]);
        assert_eq!(desk.marks(), ["1::-"], "{library}");
    }
}

mod long {
    use super::*;

    #[test]
    fn calling_passes_over_no_fault_of_the_program() {
        let desk = desk(MANIFEST);
        desk.write("p/secret/trap.in", "136502478");
        let window = source("gui-with-function/app.py");
        let (search, _) = window.split_once("import tkinter").unwrap();
        let script = |main: &str| {
            let reading = "start = tuple(map(int, input('Board: ').split()))";
            format!("{search}GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)\n{reading}\n{main}\n")
        };
        let counts_the_blank = "def is_solvable(b):\n    \
            return sum(x > y for i, x in enumerate(b) for y in b[i:]) % 2 == 0\n";
        let bfs = search
            .replace("def solve", "def bfs")
            .replace("g + 1 + h(c)", "g + 1");
        for (fault, program) in [
            (
                "it returns its expansions",
                window.replace("return path", "return len(done)"),
            ),
            (
                "it prints a bare wrong count",
                script("print(7 * len(solve(start, GOAL)))"),
            ),
            (
                "it refuses every board",
                script("print('No solution' if start else solve(start, GOAL))"),
            ),
            (
                "its test of parity counts the blank",
                window.replace(
                    "def pressed():",
                    &format!("{counts_the_blank}def pressed():\n    is_solvable(box.get())"),
                ),
            ),
            (
                "only its blind search is right",
                format!("{bfs}{}", window.replace("return path", "return g + 1")),
            ),
        ] {
            let report = desk.write("a.py", program).json("a.py", &["--no-method"]);
            assert_ne!(report["adapted"]["score"], 100.0, "{fault}");
        }
    }

    #[test]
    fn each_lab_gets_full_adapted_marks_if_and_only_if_it_is_right() {
        let desk = desk(MANIFEST);
        // A weighted search goes wrong on this board.
        desk.write("p/secret/trap.in", "136502478");
        let labels: toml::Table = source("labs.toml").parse().unwrap();
        for (name, label) in &labels {
            let report = report(&desk, name);
            let is_right = label["search"].as_str() == Some("right");
            assert_eq!(report["adapted"]["score"] == 100.0, is_right, "{name}");
        }
    }
}
