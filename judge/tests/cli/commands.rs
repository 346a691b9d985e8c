//! `list` and `doctor`.

use crate::support::*;

#[test]
fn list_shows_the_bundled_problems_and_each_statement_in_both_languages() {
    let desk = Desk::new();
    let listed = desk.judge(&["list", "--format=json"]).json();
    let problems = listed["problems"].as_array().unwrap();
    assert_eq!(problems.len(), 14);
    let names: Vec<&str> = problems
        .iter()
        .map(|problem| problem["name"].as_str().unwrap())
        .collect();
    desk.judge(&["list"]).assert_prints(&names);
    for (name, problem) in names.iter().zip(problems) {
        let courses = [
            "aizu",
            "columbia",
            "penn",
            "princeton",
            "ufrgs",
            "uta",
            "uw",
        ];
        if courses.iter().any(|course| name.starts_with(course)) {
            desk.judge(&["list", name])
                .assert_prints(&["own grader", "points\n", "secret/deep"]);
            desk.judge(&["list", name, "--lang=zh"])
                .assert_prints(&["自己的评测程序", "分组"]);
            continue;
        }
        let seconds = if *name == "educoder-8puzzle" {
            60.0
        } else {
            10.0
        };
        assert_eq!(problem["limits"]["python"]["cpu_seconds"], seconds);
        let [en, zh] = if *name == "fifteen" {
            ["IDA*"; 2]
        } else {
            ["update step", "更新步骤"]
        };
        desk.judge(&["list", name])
            .assert_prints(&[en, "256 MiB", "secret/deep"]);
        desk.judge(&["list", name, "--lang=zh"])
            .assert_prints(&[zh, "分组"]);
    }
}

#[test]
fn list_shows_a_folder_without_a_statement() {
    let desk = Desk::new();
    desk.judge(&["list", "p"])
        .assert_prints(&["2 s of CPU", "1 case", "100 points"]);
    desk.judge(&["list", "p", "--starter"])
        .assert_refused(&["no starter"]);
}

#[test]
fn doctor_finds_every_toolchain_that_the_tests_need() {
    let report = Desk::new().judge(&["doctor", "--format=json"]).json();
    let toolchains = report["toolchains"].as_array().unwrap();
    assert_eq!(
        toolchains
            .iter()
            .filter(|tool| tool["ready"] == true)
            .count(),
        5,
        "{report:#}"
    );
    assert_eq!(report["numpy"], true, "scripts/test.sh installs numpy");
}

#[test]
fn doctor_says_how_to_install_what_is_missing() {
    let desk = Desk::new();
    let output = Output::of(desk.command(&["doctor"]).env("PATH", desk.path("nothing")));
    output.assert_prints(&["missing", "build-essential", "default-jdk", "Isolation"]);
    desk.judge(&["doctor", "--python", "nowhere"])
        .assert_refused(&["--python nowhere"]);
}

#[test]
fn several_starter_files_are_given_each_by_name() {
    let desk = Desk::new();
    desk.write("p/starter/main.py", "import tiles\n")
        .write("p/starter/tiles.py", "N = 2\n");
    let output = desk.judge(&["list", "p", "--starter"]);
    output.assert_refused(&[
        "judge list p --starter main.py > main.py",
        "--starter tiles.py",
    ]);
    assert_eq!(output.stdout, "");
    assert_eq!(
        desk.judge(&["list", "p", "--starter", "tiles.py"]).stdout,
        "N = 2\n"
    );
}
