//! What Gradescope and `--hide-secret` show of a secret case, and when they give no grade.

use crate::adapting::PYTHON;
use crate::support::*;

const SECRETS: [&str; 2] = ["125348670", "142635708"];
const HIDING: [&str; 2] = ["--hide-secret", "--format=gradescope"];

fn desk_with(secret: &str) -> Desk {
    let desk = Desk::new();
    // The group's deepest case sets how deep the public boards for hints go.
    desk.write("p/secret/1.in", secret)
        .write("p/secret/2.in", "724506831");
    desk
}

/// Without the times, which differ from run to run.
fn shown(desk: &Desk, submission: &str, option: &str) -> String {
    let output = desk.judge(&["check", "p", submission, option]);
    regex::Regex::new(r"[0-9.]+ m?s\b")
        .unwrap()
        .replace_all(&output.stdout, "")
        .into_owned()
}

#[test]
fn the_line_of_a_crash_does_not_tell_one_secret_board_from_another() {
    let source = format!(
        "#include <stdio.h>\n#include <string.h>\nint *volatile p;\nint main(void) {{\n\
         char s[16]; scanf(\"%9s\", s);\n\
         if (!strcmp(s, \"{}\")) *p = 1;\n\
         if (!strcmp(s, \"{}\")) *p = 2;\n\
         puts(\"2\"); }}",
        SECRETS[0], SECRETS[1]
    );
    let desks = SECRETS.map(desk_with);
    for desk in &desks {
        desk.write("a.c", &source)
            .check("a.c")
            .assert_rejected(&["It crashes in a.c, line"]);
    }
    for option in HIDING {
        let first = shown(&desks[0], "a.c", option);
        assert_eq!(first, shown(&desks[1], "a.c", option));
        assert!(
            first.contains("Runtime Error") && !first.contains("a.c, line"),
            "{first}"
        );
    }
}

#[test]
fn a_crash_that_public_boards_show_too_is_still_located() {
    let desk = desk_with(SECRETS[1]);
    let source = "#include <stdio.h>\nint *volatile p;\nint main(void) {\nif (getchar() != '1') *p = 1;\nputs(\"2\"); }";
    desk.write("c/1.c", source);
    for option in HIDING {
        assert!(
            shown(&desk, "c/1.c", option).contains("1.c, line 4"),
            "{option}"
        );
    }
    desk.grade("c", &[]);
    let feedback = std::fs::read_dir(desk.path("out/feedback"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert!(
        std::fs::read_to_string(feedback.path())
            .unwrap()
            .contains("1.c, line 4")
    );
}

#[test]
fn the_name_of_a_missing_module_does_not_spell_a_secret_board() {
    let desk = desk_with(SECRETS[0]);
    desk.write(
        "a.py",
        format!("board = input()\nif board != '{TWO_AWAY}': __import__('m' + board)\nprint(2)"),
    );
    for option in HIDING {
        let output = desk.judge(&["check", "p", "a.py", option]);
        assert!(
            !format!("{}{}", output.stdout, output.stderr).contains(SECRETS[0]),
            "{option}"
        );
    }
}

#[test]
fn where_grade_withholds_a_score_gradescope_says_that_it_is_no_grade() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", SECRETS[0]);
    let wrong_at = |depth| format!("{PYTHON}n = count(input())\nprint(n + 2 * (n == {depth}))");
    desk.write("c/1/main.py", wrong_at(4))
        .write("c/1/other.py", wrong_at(2));
    desk.write("c/2/a.py", wrong_at(4))
        .write("c/2/b.py", wrong_at(2));
    desk.write("c/3/a.py", wrong_at(4));
    desk.grade("c", &[]);
    let marks = desk.marks();
    assert!(marks.iter().any(|mark| mark.ends_with("::-")), "{marks:?}");
    for (id, mark) in (1..).zip(marks) {
        let results = desk
            .judge(&["check", "p", &format!("c/{id}"), "--format=gradescope"])
            .json();
        let is_no_grade = results["extra_data"]["verdict"] == "needs_attention";
        assert_eq!(is_no_grade, mark.ends_with("::-"), "{id}: {results:#}");
    }
}

#[test]
fn a_broken_astar_beside_a_working_blind_search_is_described() {
    let desk = Desk::new().adapting();
    let blind = "layer, depth = {input()}, 0
while '012345678' not in layer:
    swap = lambda b, tile: b.translate(str.maketrans('0' + tile, tile + '0'))
    near = lambda at: [at - 3] * (at > 2) + [at + 3] * (at < 6) + [at - 1] * (at % 3 > 0) + [at + 1] * (at % 3 < 2)
    layer, depth = {swap(b, b[cell]) for b in layer for cell in near(b.index('0'))}, depth + 1
print('Steps:', depth)";
    desk.write("s/bfs.py", blind);
    desk.write(
        "s/astar.cpp",
        "#include <iostream>\nint manhattan;\nint main() { std::cin >> manhattan; oops }",
    );
    desk.check("s")
        .assert_refused(&["astar.cpp does not build", "bfs.py works"]);
}
