//! The docs: their commands print what they show, and their links lead somewhere.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use regex::Regex;

use crate::support::*;

/// Stands for lines that the docs leave out.
const GAP: &str = "…";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Without what differs from one machine or run to the next.
fn steady(line: &str) -> String {
    let varying = r"[0-9.]+ m?s, [0-9.]+ [KM]iB|Python 3[0-9.]+|namespaces|landlock";
    Regex::new(varying)
        .unwrap()
        .replace_all(line.trim_end(), "_")
        .into()
}

fn run(desk: &Desk, command: &str) -> String {
    let judge = desk.command(&[]);
    let binaries = Path::new(env!("CARGO_BIN_EXE_judge")).parent().unwrap();
    let seed = if command.starts_with("judge new") {
        "--seed the-seed-of-the-manual"
    } else {
        ""
    };
    let mut shell = Command::new("sh");
    shell
        .arg("-c")
        .arg(format!("exec 2>&1; {command} {seed}"))
        .current_dir(desk.path(""));
    shell.envs(
        judge
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    shell.env(
        "PATH",
        format!("{}:{}", binaries.display(), env::var("PATH").unwrap()),
    );
    Output::of(shell.env_remove("GITHUB_ACTIONS")).stdout
}

/// Each line that the page shows must be printed, in its order.
fn follow(page: &str) -> Desk {
    let (desk, text) = (
        Desk::new().adapting(),
        fs::read_to_string(root().join(page)).unwrap(),
    );
    for example in root().join("docs/examples").read_dir().unwrap().flatten() {
        desk.write(
            example.file_name().to_str().unwrap(),
            fs::read(example.path()).unwrap(),
        );
    }
    assert!(text.contains("```console"));
    for block in text.split("```").skip(1).step_by(2) {
        let (label, body) = block.split_once('\n').unwrap();
        if let Some((kind, file)) = label.split_once(" file=") {
            let before = fs::read_to_string(desk.path(file)).unwrap_or_default();
            match body.split_once("\n+").filter(|_| kind == "diff") {
                Some((old, new)) => desk.write(file, before.replace(&old[1..], new.trim_end())),
                None => desk.write(file, before + body),
            };
        } else if label == "console" {
            for step in format!("\n{body}").split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                let printed = run(&desk, command);
                assert!(
                    !shown.is_empty() || printed.is_empty(),
                    "{command}: {printed}"
                );
                let mut lines = printed.lines().map(steady);
                for wanted in shown
                    .lines()
                    .filter(|&line| line != GAP && !line.is_empty())
                {
                    let wanted = steady(wanted);
                    assert!(
                        lines.any(|line| line == wanted),
                        "{command}: no {wanted:?} in\n{printed}"
                    );
                }
            }
        }
    }
    desk
}

#[test]
fn the_solver_prints_what_its_page_shows() {
    follow("docs/instructors/solver.md");
}

#[test]
fn a_sample_class_needs_examples_and_has_one_student_for_each() {
    let desk = Desk::new();
    let export = || desk.judge(&["export", "p", "--to=class", "--out=sample"]);
    export().assert_refused(&["submissions/accepted/"]);
    desk.write("p/submissions/accepted/two/main.py", "import n")
        .write("p/submissions/accepted/two/n.py", "input(); print(2)")
        .write("p/submissions/wrong_answer/three.py", "print(3)");
    export().assert_prints(&["judge grade p sample/download"]);
    let class = desk
        .judge(&["grade", "p", "sample/download", "--out=r", "--format=json"])
        .json();
    let verdicts = class["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["verdict"]);
    assert_eq!(
        Vec::from_iter(verdicts),
        ["accepted", "wrong_answer", "needs_attention"]
    );
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let docs = walkdir::WalkDir::new(root().join("docs"))
        .into_iter()
        .flatten();
    let pages = docs
        .map(|file| file.into_path())
        .chain(["README.md", "README.zh.md"].map(|it| root().join(it)));
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]*))?\)").unwrap();
    let anchor = |line: &str| {
        let title = line
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        line.starts_with('#')
            .then(|| title.replace(|c: char| !c.is_alphanumeric() && c != '-', ""))
    };
    for page in pages.filter(|page| page.extension().is_some_and(|it| it == "md")) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() {
                page.clone()
            } else {
                page.with_file_name(&found[1])
            };
            let leads_there = found.get(2).map_or(target.exists(), |wanted| {
                let text = fs::read_to_string(&target).unwrap_or_default();
                text.lines()
                    .filter_map(anchor)
                    .any(|it| it == wanted.as_str())
            });
            assert!(leads_there, "{}: {}", page.display(), &found[0]);
        }
    }
}

#[test]
fn every_code_of_a_hint_or_a_change_is_in_the_manual() {
    let read = |file: &str| fs::read_to_string(root().join(file)).unwrap();
    let manual = read("docs/students/hints.md") + &read("docs/instructors/adapting.md");
    let source = read("judge/core/src/examine/diagnosis/cause.rs")
        + &read("judge/core/src/examine/diagnosis/change.rs");
    let arm = Regex::new(r#"=> "([a-z0-9-]+)","#).unwrap();
    let codes = Vec::from_iter(
        arm.captures_iter(&source)
            .map(|found| format!("`{}`", &found[1])),
    );
    assert!(codes.len() > 30);
    assert_eq!(
        Vec::from_iter(codes.iter().filter(|code| !manual.contains(*code))),
        [""; 0]
    );
}

mod long {
    use super::*;

    #[test]
    fn a_draft_gets_the_depth_that_the_manual_shows() {
        follow("docs/instructors/problems.md");
    }

    #[test]
    fn the_page_on_other_puzzles_prints_what_it_shows() {
        follow("docs/instructors/puzzles.md");
    }

    #[test]
    fn the_page_on_oral_checks_prints_what_it_shows() {
        assert!(
            follow("docs/instructors/oral.md")
                .path("oral.html")
                .exists()
        );
    }

    #[test]
    fn a_student_gets_to_accepted() {
        for page in [
            "docs/students/walkthrough.md",
            "docs/students/walkthrough.zh.md",
        ] {
            follow(page)
                .judge(&["check", "forest-gems", "my.py"])
                .assert_accepted();
        }
    }

    #[test]
    fn an_instructor_gets_marks_into_the_gradebook() {
        for page in [
            "docs/instructors/walkthrough.md",
            "docs/instructors/walkthrough.zh.md",
        ] {
            let gradebook = follow(page).read("results/gradebook-filled.csv");
            // 128, 92 and 90 out of 130.
            assert!(
                [",98.46,", ",70.77,", ",69.23,"]
                    .iter()
                    .all(|it| gradebook.contains(it)),
                "{gradebook}"
            );
        }
    }

    #[test]
    fn a_build_fails_on_a_wrong_answer_and_then_passes() {
        follow("docs/scripts/ci.md")
            .judge(&["validate", "--strict", "problems"])
            .assert_prints(&[]);
    }
}
