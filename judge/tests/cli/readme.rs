//! The commands in the README, and each command's help.

use crate::support::*;

#[test]
fn the_first_command_on_a_fresh_machine_ends_in_accepted() {
    for readme in ["../README.md", "../README.zh.md"] {
        let text = std::fs::read_to_string(bundled(readme)).unwrap();
        let line = text
            .lines()
            .find(|line| line.starts_with("cargo run"))
            .unwrap();
        let words = shlex::split(line.split_once(" -- ").unwrap().1).unwrap();
        Output::of(
            Desk::new()
                .command(&[])
                .args(words)
                .current_dir(bundled("..")),
        )
        .assert_accepted();
    }
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let desk = Desk::new();
    let completions = desk.judge(&["completions", "fish"]);
    for command in [
        "check",
        "hunt",
        "grade",
        "serve",
        "merge",
        "oral",
        "new",
        "add",
        "validate",
        "export",
        "list",
        "doctor",
        "completions",
    ] {
        desk.judge(&[command, "--help"])
            .assert_prints(&[&format!("\n  judge {command}")]);
        completions.assert_prints(&[&format!("-a \"{command}\"")]);
    }
}

mod long {
    use super::*;

    #[test]
    fn every_judge_command_in_the_readme_works() {
        let desk = Desk::new();
        let solution = example("forest-gems", "astar.py", &[]);
        desk.write("my.py", &solution)
            .write("download.zip", zip(&[("one_11_1_a.py", &solution)]));
        desk.write("export.csv", "Student,ID,Section,Lab (1)\nOne,11,A,\n");
        let readme = std::fs::read_to_string(bundled("../README.md")).unwrap();
        let commands: Vec<_> = readme
            .lines()
            .filter(|line| line.starts_with("judge "))
            .collect();
        assert_eq!(commands.len(), 3);
        desk.judge(&["new", "lab2", "--from=forest-gems"])
            .assert_prints(&[]);
        for line in commands {
            let words = shlex::split(line).unwrap();
            Output::of(desk.command(&[]).args(&words[1..])).assert_prints(&[]);
        }
        assert!(
            desk.read("results/gradebook-filled.csv")
                .ends_with("A,100\n")
        );
    }
}
