//! Nothing lost, nothing redone.

use std::fs;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::shared::classes::*;
use crate::support::*;

const ONE_AWAY: &str = "102345678";

impl Desk {
    #[track_caller]
    fn cases_run(&self, more: &[&str]) -> u64 {
        self.grade("c", more).assert_prints(&[]);
        self.results()["cases_run"].as_u64().unwrap()
    }
}

#[test]
fn only_what_has_changed_is_run() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("c/2.py", WRONG)
        .write("c/3.c", "not C");
    assert_eq!([desk.cases_run(&[]), desk.cases_run(&[])], [2, 0]);
    assert_eq!(desk.write("c/4.py", RIGHT).cases_run(&[]), 1);

    desk.write("p/secret/1.in", ONE_AWAY)
        .grade("c", &[])
        .assert_prints(&["moved (2):\n  1   100 -> 50\n"]);
    assert_eq!(desk.results()["cases_run"], 3);
    fs::rename(desk.path("p/secret/1.in"), desk.path("p/secret/renamed.in")).unwrap();
    desk.write(
        "p/problem.toml",
        format!("{STEPS}[points]\nsample = 3\nsecret = 1"),
    );
    assert_eq!(desk.cases_run(&[]), 0);
    assert_eq!(desk.marks(), ["1::3", "2::0", "3::0", "4::3"]);
    assert_eq!([desk.cases_run(&["--fresh"]), desk.cases_run(&[])], [6, 0]);
}

#[test]
fn whatever_affects_a_run_is_part_of_its_key() {
    let desk = Desk::new();
    desk.write("c/1/a.py", RIGHT).write("c/1/b.py", WRONG);
    assert_eq!(
        [
            desk.cases_run(&["--entry=a.py"]),
            desk.cases_run(&["--entry=b.py"])
        ],
        [1, 1]
    );
    for manifest in [
        PATH.into(),
        STEPS.replace("012345678", ONE_AWAY),
        format!("{STEPS}interface = \"educoder\""),
        format!("{STEPS}unsolvable = \"3\""),
        format!("{STEPS}[input]\nstyle = \"spaced\""),
        format!("{STEPS}[input]\nmany = true"),
        format!("{STEPS}[limits.python]\nmemory_mib = 200"),
    ] {
        assert_eq!(
            desk.write("p/problem.toml", &manifest)
                .cases_run(&["--entry=a.py"]),
            1,
            "{manifest}"
        );
    }
    assert_eq!(
        desk.cases_run(&["--entry=a.py", "--python=/usr/bin/python3"]),
        1
    );
    assert_eq!(
        desk.write("c/1/table.txt", "").cases_run(&["--entry=a.py"]),
        1
    );
}

#[test]
fn skips_are_decided_afresh_and_so_is_a_missing_module() {
    let limits = |stop| format!("{STEPS}[limits]\ncpu_seconds = 0.3\nstop_after_timeouts = {stop}");
    let desk = Desk::with(&limits(1));
    let slow_on_one = format!(
        "import time\nif input() == '{ONE_AWAY}':\n  while time.process_time() < 3: pass\nprint(2)"
    );
    desk.write("p/secret/1.in", ONE_AWAY)
        .write("p/secret/2.in", "142305678")
        .write("c/1.py", slow_on_one);
    desk.grade("c", &["-j1"]);
    assert_eq!(
        verdicts(&desk.student("1")),
        ["accepted", "time_limit_exceeded", "skipped"]
    );
    assert_eq!(desk.write("p/problem.toml", limits(0)).cases_run(&[]), 1);
    assert_eq!(verdicts(&desk.student("1"))[2], "accepted");

    desk.write("c/2.py", "import extra; print(2)")
        .write("site/other.py", "");
    let grade = || {
        Output::of(
            desk.command(&["grade", "p", "c", "--out=out"])
                .env("PYTHONPATH", desk.path("site")),
        )
    };
    grade().assert_prints(&["imports extra"]);
    desk.write("site/extra.py", "");
    grade().assert_prints(&["none -> 66.67"]);
}

#[test]
fn a_run_that_is_stopped_resumes_to_the_same_grades() {
    for signal in [Signal::INT, Signal::KILL] {
        let desk = Desk::new();
        for number in 1..=6 {
            desk.write(
                &format!("c/{number}.py"),
                format!("import time; time.sleep(0.5); print({})", 2 + number % 2),
            );
        }
        let mut judge = desk.command(&["grade", "p", "c", "--out=out", "-j1"]);
        let mut judge = judge.stderr(Stdio::null()).spawn().unwrap();
        eventually("a result is stored", || {
            desk.files("out/.judge/2/runs").len() > 1
        });
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert!(!judge.wait().unwrap().success());
        assert!((1..6).contains(&desk.cases_run(&[])));
        assert_eq!(
            desk.marks(),
            ["1::0", "2::100", "3::0", "4::100", "5::0", "6::100"]
        );
    }
}

#[test]
fn a_full_disk_is_an_error_and_the_same_command_then_finishes() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT).write("c/2.py", WRONG);
    fs::create_dir(desk.path("out")).unwrap();
    // A small file system that only this shell sees.
    let script = r#"mount -t tmpfs -o size=$1 none out && "$0" grade p c --out out; echo "status $?"
        mount -o remount,size=4m out && "$0" grade p c --out out >/dev/null && cat out/grades.csv"#;
    for size in ["4k", "12k", "32k", "56k"] {
        let mut shell = Command::new("unshare");
        shell.args([
            "-Urm",
            "sh",
            "-c",
            script,
            env!("CARGO_BIN_EXE_judge"),
            size,
        ]);
        let output = Output::of(shell.current_dir(desk.path("")).env("LC_ALL", "C"));
        output.assert_prints(&[
            "status 2",
            "\n1,,100,100,accepted",
            "\n2,,0,100,wrong_answer",
        ]);
        assert!(output.stderr.contains("No space left"), "{}", output.stderr);
    }
}

#[test]
fn damage_to_the_store_is_made_good_by_the_same_download() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("c/2.py", WRONG)
        .grade("c", &[]);
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |bytes| bytes[..bytes.len() / 3].to_vec(),
        |bytes| {
            bytes
                .iter()
                .map(|&byte| if byte == b'3' { b'2' } else { byte })
                .collect()
        },
        |_| vec![0xff; 99],
    ];
    for damage in damages.into_iter().rev() {
        for file in desk.files("out/.judge") {
            desk.write(&file, damage(fs::read(desk.path(&file)).unwrap()));
        }
        assert!(desk.cases_run(&[]) > 0);
        assert_eq!(desk.marks(), ["1::100", "2::0"]);
    }
}

#[test]
fn latecomers_join_those_graded_before_who_are_regraded_with_them() {
    let desk = Desk::new();
    desk.write(
        "c.zip",
        zip(&[("1.py", RIGHT), ("2.py", WRONG), ("3.rar", "")]),
    )
    .grade("c.zip", &[]);
    fs::remove_file(desk.path("c.zip")).unwrap();
    desk.write("p/secret/1.in", ONE_AWAY)
        .write("late/2.py", RIGHT)
        .write("late/4.py", RIGHT);
    desk.grade("late", &[])
        .assert_prints(&["Kept from earlier downloads: 2 students", "new -> 50"]);
    assert_eq!(desk.marks(), ["1::50", "2::50", "3::-", "4::50"]);
    desk.grade("late", &["--drop-absent"])
        .assert_prints(&["No longer listed (2)"]);
    desk.grade("late", &[]);
    assert_eq!(desk.marks(), ["2::50", "4::50"]);
}

#[test]
fn two_graders_at_once_leave_a_whole_folder() {
    let desk = Desk::new();
    for number in 1..=8 {
        desk.write(&format!("c/{number}.py"), format!("print(2) # {number}"));
    }
    let start = |_| {
        desk.command(&["grade", "p", "c", "--out=out", "--fresh"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut grader in [0, 1].map(start) {
        assert!(grader.wait().unwrap().success());
    }
    assert_eq!(desk.cases_run(&[]), 0);
    assert_eq!(
        desk.marks(),
        (1..=8).map(|id| format!("{id}::100")).collect::<Vec<_>>()
    );
    assert!(!desk.path("out/edited").exists());
}

#[test]
fn a_later_download_cannot_take_a_mark_away_by_mistake() {
    let desk = Desk::new();
    desk.write("c/1_张三.py", RIGHT)
        .write("c/2.py", RIGHT)
        .grade("c", &[]);
    desk.write("report/1_张三_报告.pdf", "")
        .grade("report", &[])
        .assert_prints(&["No score has moved"]);
    desk.write("first/a_3_10_a.py", WRONG)
        .write("second/a_3_11_a-1.py", RIGHT);
    for class in ["first", "second", "first"] {
        desk.grade(class, &[]);
    }
    assert_eq!(desk.marks(), ["1:张三:100", "2::100", "3:a:100"]);
}
