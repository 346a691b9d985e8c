//! `judge new` and `judge add`.

use crate::support::*;

impl Desk {
    /// Each file under `folder`, by its name from there, with its text.
    pub fn tree(&self, folder: &str) -> Vec<(String, String)> {
        self.files(folder)
            .iter()
            .map(|file| (file[folder.len() + 1..].into(), self.read(file)))
            .collect()
    }
}

#[test]
fn another_goal_takes_the_samples_with_it_and_leaves_the_rest() {
    let desk = Desk::new();
    desk.judge(&["new", "a", "--from=hdu-1043", "--goal=123804765"])
        .assert_prints(&["not copied"]);
    assert!(desk.read("a/problem.toml").contains("1 2 3 8 x 4 7 6 5"));
    assert!(!desk.path("a/statement.md").exists() && !desk.path("a/submissions").exists());
    assert_eq!(
        desk.read("a/secret/unsolvable/01.ans"),
        "unsolvable\n".repeat(4)
    );
    desk.judge(&["validate", "--strict", "a"])
        .assert_prints(&[]);
    desk.judge(&["new", "b", "--from=a", "--goal=11"])
        .assert_refused(&["11: "]);
}

#[test]
fn a_folder_keeps_its_comments_and_its_own_groups() {
    let desk = Desk::with(
        "# Lab 2\nformat = 1\ngoal = \"123450\"\nshape = \"2x3\"\nanswer = \"shortest-path\"\n",
    );
    desk.write("p/sample/1.in", "123405")
        .judge(&["new", "a", "--from=p"])
        .assert_prints(&[]);
    assert!(
        desk.read("a/problem.toml").starts_with("# Lab 2\n")
            && desk.path("a/secret/deep/01.ans").exists()
    );
    desk.write(
        "p/problem.toml",
        desk.read("p/problem.toml") + "[points]\n\"secret/easy\" = 6\n\"secret/hard\" = 4",
    );
    desk.write("p/secret/easy/1.in", "012453")
        .write("p/secret/hard/1.in", "450123");
    desk.judge(&["new", "b", "--from=p"]).assert_prints(&[]);
    let groups =
        desk.judge(&["list", "b", "--format=json"]).json()["problems"][0]["groups"].clone();
    assert_eq!(
        [&groups[1]["name"], &groups[2]["name"]],
        ["secret/easy", "secret/hard"]
    );
    desk.judge(&["validate", "--strict", "a", "b"])
        .assert_prints(&["2 of 2"]);
}

#[test]
fn a_board_is_added_to_the_group_of_its_depth_with_its_answer() {
    let desk = Desk::new();
    desk.write("p/secret/near/01.in", "142305678")
        .write("p/secret/far/01.in", "724506831");
    desk.judge(&["add", "p", "102345678", "8 0 6 5 4 7 2 3 1"])
        .assert_prints(&["'31'"]);
    assert_eq!(
        [
            desk.read("p/secret/near/02.in"),
            desk.read("p/secret/far/02.ans")
        ],
        ["102345678\n", "31\n"]
    );
    desk.judge(&["add", "p", "312045678", "--group=sample"])
        .assert_prints(&["sample/01.in"]);
    for (args, cause) in [
        (["p", "021345678"], "cannot reach"),
        (["forest-gems", "1"], "bundled"),
    ] {
        desk.judge(&[&["add"], &args[..]].concat())
            .assert_refused(&[cause]);
    }
}

#[test]
fn a_board_that_is_there_already_is_skipped_and_one_may_be_typed_without_quotes() {
    let desk = Desk::new();
    desk.judge(&["add", "p", TWO_AWAY, "102345678"])
        .assert_prints(&["in sample/1 already", "'1'"]);
    desk.judge(&["add", "p", "1", "4", "2", "3", "x", "5", "6", "7", "8"])
        .assert_prints(&["'2'"]);
}

#[test]
fn a_deep_board_in_a_shallow_group_does_not_make_the_group_deep() {
    let desk = Desk::new();
    desk.write("p/secret/near/1.in", "102345678")
        .write("p/secret/near/2.in", "142305678");
    desk.write("p/secret/far/1.in", "724506831");
    desk.judge(&["add", "p", "806547231", "--group=near"])
        .assert_prints(&[]);
    desk.judge(&["add", "p", "312045678", "876041253"])
        .assert_prints(&["near/02.in", "far/01.in"]);
}

#[test]
fn what_a_statement_links_to_comes_along_and_what_does_not_is_named() {
    let manifest =
        "format = 1\ngoal = \"123450\"\nshape = \"2x3\"\nanswer = \"path\"\n[points]\nsample = 1";
    let desk = Desk::with(manifest);
    desk.write("p/sample/1.in", "123405")
        .write("p/img/a b.png", "a")
        .write("p/notes.txt", "n");
    desk.write("p/submissions/accepted/a.py", "")
        .write("outside", "");
    desk.write(
        "p/statement.md",
        "![](./img/a%20b.png) [x](submissions/accepted/a.py) [y](../outside) [z](.)",
    );
    desk.judge(&["new", "a", "--from=p"])
        .assert_prints(&["Not copied: notes.txt\n", "[points] named none"]);
    desk.judge(&["export", "p", "--to=student", "--out=s"])
        .assert_prints(&["notes.txt, submissions"]);
    // The page is there only if it has been built.
    let files = Vec::from_iter(
        desk.files("s")
            .into_iter()
            .filter(|name| name != "s/check.html"),
    );
    assert_eq!(
        files,
        [
            "s/README.txt",
            "s/img/a b.png",
            "s/problem.toml",
            "s/sample/1.in",
            "s/statement.md"
        ]
    );
    desk.judge(&["new", "b.zip", "--from=p"])
        .assert_refused(&["not a zip"]);
    desk.judge(&["new", "b", "--from=p", "--seed="])
        .assert_refused(&["--seed"]);
}

#[test]
fn the_smallest_puzzles_give_a_problem_or_a_clear_error() {
    for (shape, goal, board, other) in [
        ("1x3", "120", "102", "012"),
        ("2x2", "1230", "1203", "0123"),
        ("1x2", "10", "01", "01"),
    ] {
        let desk = Desk::with(&format!(
            "format = 1\nshape = '{shape}'\ngoal = '{goal}'\nanswer = 'steps'"
        ));
        desk.write("p/sample/1.in", board);
        for (name, more) in [("a", &[][..]), ("b", &["--goal", other])] {
            desk.judge(&[&["new", name, "--from=p"], more].concat())
                .assert_prints(&["Made"]);
            desk.judge(&["validate", name]).assert_prints(&["valid"]);
            let export =
                desk.judge(&["export", name, "--to=student", &format!("--out={name}.zip")]);
            assert!(
                export.status == 0 || export.stderr.contains("is in use"),
                "{}",
                export.stderr
            );
        }
    }
}

mod long {
    use super::*;

    #[test]
    fn the_recorded_seed_gives_the_bundled_cases_again_and_no_seed_gives_others() {
        let desk = Desk::new();
        desk.judge(&["new", "a", "--from=luogu-p1379", "--seed=bundled"])
            .assert_prints(&["could guess"]);
        for (name, text) in desk.tree("a") {
            assert_eq!(
                text,
                std::fs::read_to_string(bundled(&format!("luogu-p1379/{name}"))).unwrap(),
                "{name}"
            );
        }
        desk.judge(&["new", "b", "--from=a"])
            .assert_prints(&["Keep it private"]);
        assert!(
            regex::Regex::new("seed = \"[0-9a-f]{32}\"")
                .unwrap()
                .is_match(&desk.read("b/problem.toml"))
        );
        let (old, new) = (desk.tree("a/secret"), desk.tree("b/secret"));
        let boards = new.iter().filter(|(name, _)| name.ends_with(".in"));
        assert!(
            boards.clone().count() < 60
                && boards
                    .filter(|(_, board)| old.iter().any(|old| old.1 == *board))
                    .count()
                    < 15
        );
        desk.judge(&["validate", "--strict", "b"])
            .assert_prints(&["b: valid"]);
        desk.judge(&["new", "b", "--from=a"])
            .assert_refused(&["b: it exists already"]);
        assert_eq!(desk.tree("b/secret"), new);
    }
}
