//! `judge validate`, and JUnit.

use crate::support::*;

fn findings(desk: &Desk, more: &[&str]) -> Vec<String> {
    let report = desk
        .judge(&[&["validate", "p", "--format=json"], more].concat())
        .json();
    let findings = report["problems"][0]["findings"].as_array().unwrap().iter();
    let line = |finding: &serde_json::Value| {
        ["level", "code", "file"]
            .map(|key| finding[key].as_str().unwrap())
            .join(" ")
    };
    findings
        .map(line)
        .filter(|line| {
            !["survives", "shallow", "heavy"]
                .iter()
                .any(|weak| line.contains(weak))
        })
        .collect()
}

#[test]
fn five_real_tests_are_valid_but_weak_until_the_offered_boards_are_added() {
    let desk = Desk::with("format = 1\ngoal = \"135702684\"\nanswer = \"steps\"");
    std::fs::remove_dir_all(desk.path("p/sample")).unwrap();
    for (number, board) in [
        "135720684",
        "105732684",
        "015732684",
        "135782604",
        "715032684",
    ]
    .iter()
    .enumerate()
    {
        desk.write(&format!("p/secret/{number}.in"), board);
    }
    desk.judge(&["validate", "p"])
        .assert_prints(&["warning[shallow-coverage]"]);
    let output = desk.judge(&["validate", "p", "--strict"]);
    output.assert_rejected(&[
        "counts the blank",
        "never updates",
        "gives up past depth 20",
    ]);
    let offers = output
        .stdout
        .lines()
        .filter_map(|line| line.split_once("judge add p "));
    for (_, boards) in offers {
        desk.judge(
            &["add", "p"]
                .into_iter()
                .chain(boards.split(' '))
                .collect::<Vec<_>>(),
        )
        .assert_prints(&[]);
    }
    desk.judge(&["validate", "p", "--strict"])
        .assert_prints(&["1 of 1"]);
}

#[test]
fn junit_tells_the_students_faults_from_the_judges_and_is_always_xml() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "102345678")
        .write("a.py", r"print('<&\x01\uffff]]>', input())");
    for (program, tags) in [
        ("a.py", ["failure"; 2].as_slice()),
        ("absent.py", &["error"]),
    ] {
        let xml = desk
            .judge(&["check", "p", program, "--format=junit", "--hide-secret"])
            .stdout;
        let document = roxmltree::Document::parse(&xml).unwrap();
        let cases = document
            .descendants()
            .filter(|node| node.has_tag_name("testcase"));
        assert_eq!(
            cases
                .map(|case| case.first_element_child().unwrap().tag_name().name())
                .collect::<Vec<_>>(),
            tags
        );
        assert!(!xml.contains("102345678"));
    }
    desk.judge(&["list", "--format=junit"])
        .assert_refused(&["--format"]);
}

#[test]
fn a_case_without_points_catches_nothing_and_no_example_is_passed_over() {
    let desk = Desk::with(&format!("{STEPS}[points]\nsample = 1"));
    desk.write("p/secret/deep/1.in", "806547231")
        .write("p/submissions/a.py", "");
    desk.write("p/submissions/accepted/_a.py", "print(0)")
        .write("p/submissions/README.md", "");
    let expected = [
        "warning group-without-points p/problem.toml",
        "error misplaced-example p/submissions/a.py",
        "error wrong-verdict p/submissions/accepted/_a.py",
    ];
    assert_eq!(findings(&desk, &[]), expected);
    desk.judge(&["validate", "p"])
        .assert_rejected(&["gives up past depth 30"]);
}

#[test]
fn problems_are_found_through_links_within_each_other_and_beside_other_secrets() {
    let desk = Desk::new();
    for folder in ["course/a", "course/a/variant", "elsewhere"] {
        desk.write(
            &format!("{folder}/problem.toml"),
            "format = 1\ngoal = \"0123\"\nanswer = \"path\"",
        );
        desk.write(&format!("{folder}/sample/1.in"), "1023");
    }
    desk.write("course/secret/exam.txt", "")
        .write("course/lost/secret/1.in", "1023");
    for (target, link) in [("elsewhere", "b"), ("course", "loop"), ("gone", "broken")] {
        std::os::unix::fs::symlink(desk.path(target), desk.path("course").join(link)).unwrap();
    }
    let report = desk.judge(&["validate", "course", "--format=json"]).json();
    let paths: Vec<_> = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| &found["path"])
        .collect();
    assert_eq!(
        paths,
        ["course/a", "course/a/variant", "course/b", "course/lost"]
    );
    desk.judge(&["validate", "nope"])
        .assert_refused(&["nope: No such file"]);
}

mod long {
    use super::*;

    #[test]
    fn an_example_near_its_limit_is_a_notice_and_a_missing_module_is_the_machines_fault() {
        let desk = Desk::with(&format!("{PATH}[limits]\ncpu_seconds = 2"));
        let spins = |seconds| {
            format!("import time\nwhile time.process_time() < {seconds}: pass\nprint('ll')")
        };
        desk.write("p/submissions/accepted/a.py", spins(1.1))
            .write("p/submissions/time_limit_exceeded/b.py", spins(9.0));
        desk.write("p/submissions/time_limit_exceeded/c.py", spins(0.7));
        let expected = [
            "notice near-time-limit p/submissions/accepted/a.py",
            "error wrong-verdict p/submissions/time_limit_exceeded/c.py",
        ];
        assert_eq!(findings(&desk, &["--strict"]), expected);
        std::fs::remove_dir_all(desk.path("p/submissions")).unwrap();
        assert_eq!(
            desk.write("p/submissions/accepted/a.py", "import absent")
                .judge(&["validate", "p"])
                .status,
            2
        );
    }

    #[test]
    fn every_finding_comes_in_one_run_with_its_file() {
        let desk = Desk::with(&format!("{STEPS}[points]\nsecret = 1\ngone = 1"));
        desk.write("p/secret/1.in", "11")
            .write("p/secret/2.in", "021345678")
            .write("p/secret/9.ans", "1");
        desk.write("p/secret/3.in", TWO_AWAY)
            .write("p/secret/3.ans", "4");
        desk.write("p/secret/4.in", "142305678")
            .write("p/secret/5.in", "142305678");
        desk.write("p/submissions/accepted/a.py", "print(3)")
            .write("p/submissions/fine/a.py", "");
        desk.write("p/submissions/wrong_answer/a.py", "print(3)")
            .write("p/submissions/compile_error/a.py", "(");
        let expected = [
            "error orphan-answer p/secret/9.ans",
            "error malformed-board p/secret/1.in",
            "error unsolvable-board p/secret/2.in",
            "error wrong-answer-file p/secret/3.ans",
            "error points-for-missing-group p/problem.toml",
            "warning secret-is-sample p/secret/3.in",
            "warning duplicate-board p/secret/5.in",
            "error wrong-verdict p/submissions/accepted/a.py",
            "error unknown-verdict p/submissions/fine",
        ];
        assert_eq!(findings(&desk, &[]), expected);
        let mut command = desk.command(&["validate", "."]);
        Output::of(command.env("GITHUB_ACTIONS", "true")).assert_rejected(&[
            "\n::error file=p/secret/3.ans,title=wrong-answer-file::",
            "0 of 1",
        ]);
        let xml = desk.judge(&["validate", "p", "--format=junit"]).stdout;
        let xml = roxmltree::Document::parse(&xml).unwrap();
        assert_eq!(
            xml.descendants()
                .filter(|node| node.has_tag_name("failure"))
                .count(),
            7
        );
        desk.judge(&["validate", "tmp"])
            .assert_refused(&["no problem at or below"]);
    }
}
