//! Puzzles with too many boards for a table.

use crate::support::*;

const FIFTEEN: &str =
    "format = 1\ngoal = \"0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15\"\nanswer = \"steps\"\n";
const KORFS_FIRST: &str = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

#[test]
fn a_deep_board_has_its_exact_answer_and_is_solved_once() {
    let desk = Desk::with(FIFTEEN).with_its_own_cache();
    desk.write("p/sample/1.in", KORFS_FIRST)
        .write("a.py", "print(57)");
    let cache = || {
        desk.files("cache")
            .into_iter()
            .find(|file| file.contains(".paths"))
            .unwrap()
    };
    desk.check("a.py").assert_accepted();
    let stored = desk.read(&cache());
    desk.check("a.py").assert_accepted();
    assert_eq!(
        (desk.read(&cache()), stored.trim().lines().count()),
        (stored.clone(), 1)
    );

    desk.write(&cache(), stored.replacen("\"", "\"ud", 1))
        .check("a.py")
        .assert_accepted();
    desk.write("p/sample/1.ans", "55")
        .check("a.py")
        .assert_refused(&["Change it to 57"]);
}

#[test]
fn a_shape_that_cannot_be_solved_is_refused() {
    let desk = Desk::with(&format!("{FIFTEEN}shape = \"2x8\""));
    desk.judge(&["list", "p"])
        .assert_refused(&["problem.toml: ", "2x8", "3x4, 4x3 or 4x4"]);
}

#[test]
fn a_hunt_samples_and_says_so_and_refuses_to_try_every_board() {
    let desk = Desk::new();
    let [right, wrong] = ["accepted/ida_star.py", "wrong_answer/counts_the_blank.c"]
        .map(|file| bundled(&format!("fifteen/submissions/{file}")));
    let hunt = |more: &[&str]| desk.judge(&[&["hunt", "fifteen"], more].concat());
    hunt(&[&right, "--all"]).assert_refused(&["too many boards", "up to 18"]);
    hunt(&[&right, "--max-depth=5"])
        .assert_prints(&["Boards tried: 95, a sample", "up to 5 moves"]);
    let found = hunt(&[&wrong, "--seconds=600", "--format=json"]).json();
    assert_eq!(
        (codes(&found), &found["exhaustive"]),
        (vec!["not-shortest"], &false.into())
    );
    let board = found["counterexample"]["board"].as_str().unwrap();
    desk.judge(&["check", "fifteen", &wrong, "--board", board])
        .assert_rejected(&["Wrong Answer"]);
}

#[test]
fn new_cases_and_hunts_go_no_deeper_than_a_shallow_problem() {
    let desk = Desk::with(FIFTEEN);
    desk.write("p/sample/1.in", "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    desk.write(
        "p/secret/near/1.in",
        "1 2 3 0 4 5 6 7 8 9 10 11 12 13 14 15",
    );
    desk.judge(&["new", "a", "--from=p"]).assert_prints(&[]);
    let answers = desk
        .tree("a/secret")
        .into_iter()
        .filter(|(name, _)| name.ends_with(".ans"));
    assert_eq!(
        answers
            .map(|(_, text)| text.trim().parse::<u32>().unwrap())
            .max(),
        Some(3)
    );
    desk.write(
        "a.py",
        "print(sum(int(tile) not in (0, cell) for cell, tile in enumerate(input().split())))",
    );
    desk.judge(&["hunt", "p", "a.py"])
        .assert_prints(&["Boards tried: 17,"]);
}

mod long {
    use super::*;

    #[test]
    fn the_bundled_cases_come_from_their_seed_and_a_class_is_graded_on_them() {
        let desk = Desk::new();
        std::fs::remove_dir_all(desk.path("p")).unwrap();
        desk.judge(&["new", "p", "--from=fifteen", "--seed=bundled"])
            .assert_prints(&[]);
        for (name, text) in desk.tree("p") {
            assert_eq!(
                text,
                std::fs::read_to_string(bundled(&format!("fifteen/{name}"))).unwrap()
            );
        }
        desk.write("c/1.py", example("fifteen", "ida_star.py", &[]))
            .write("c/2.py", "print()");
        desk.grade("c", &["--method"]);
        assert_eq!(desk.marks(), ["1::100", "2::1.92"]);
        assert_eq!(desk.student("1")["search"]["algorithm"], "ida");
    }

    #[test]
    fn weak_cases_are_found_and_strong_ones_made_for_any_goal_of_twelve_cells() {
        let manifest = "format = 1\ngoal = \"1 2 3 4 5 0 6 7 8 9 10 11\"\nshape = \"3x4\"\n\
                    answer = \"steps\"\nunsolvable = \"-1\"";
        let desk = Desk::with(manifest);
        desk.write("p/sample/1.in", "1 2 3 4 0 5 6 7 8 9 10 11");
        desk.judge(&["validate", "--strict", "p"])
            .assert_rejected(&["never updates", "judge add p '"]);
        desk.judge(&["new", "a", "--from=p", "--seed=twelve"])
            .assert_prints(&[]);
        desk.judge(&["validate", "--strict", "a"])
            .assert_prints(&["a: valid"]);
        assert_eq!(desk.read("a/secret/unsolvable/01.ans"), "-1\n");
        assert!(
            desk.tree("a/secret/deepest")
                .iter()
                .any(|(_, text)| text == "40\n")
        );
    }
}
