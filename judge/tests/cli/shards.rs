//! `grade --shard`, `merge` and `grade --hunt`. `scripts/test-slurm.sh` tries them on a real Slurm.

use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::shared::classes::{RIGHT, WRONG};
use crate::support::*;

impl Desk {
    fn shard(&self, shard: &str, more: &[&str]) -> Output {
        self.grade("c", &[&["--shard", shard], more].concat())
    }

    fn merge(&self, more: &[&str]) -> Output {
        self.judge(&[&["merge", "out"], more].concat())
    }

    fn missing(&self, count: &str) -> String {
        self.grade("c", &["--missing-shards", count])
            .assert_prints(&[])
            .stdout
            .replace('\n', " ")
    }
}

fn class_of(programs: usize) -> Desk {
    let desk = Desk::new();
    for id in 1..=programs {
        desk.write(
            &format!("c/{id}.py"),
            format!("{} # {id}", [WRONG, RIGHT][id % 2]),
        );
    }
    desk
}

fn without_measurements(mut results: Value) -> Value {
    for student in results["students"].as_array_mut().unwrap() {
        for case in student["cases"].as_array_mut().unwrap() {
            _ = (case["cpu_ms"].take(), case["memory_kib"].take());
        }
    }
    results
}

fn descendants(pid: u32) -> Vec<u32> {
    let tasks = std::fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: Vec<_> = tasks
        .flat_map(|task| std::fs::read_to_string(task.path().join("children")))
        .collect();
    let children = lists
        .iter()
        .flat_map(|list| list.split_whitespace())
        .flat_map(str::parse);
    children
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

fn sleeper(judge: u32) -> Option<u32> {
    let name = |pid: &u32| std::fs::read(format!("/proc/{pid}/comm")).unwrap_or_default();
    descendants(judge)
        .into_iter()
        .find(|pid| name(pid) == b"sleep\n")
}

/// It may have ended by itself.
fn send(pid: u32, signal: Signal) {
    let _ = kill_process(Pid::from_raw(pid as i32).unwrap(), signal);
}

#[test]
fn a_signal_to_the_whole_job_costs_no_marks_and_the_shard_goes_on_from_there() {
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 60"));
    let script = format!(
        "#!/bin/sh\nread board\n[ $board = {TWO_AWAY} ] || [ -e {0}/go ] || exec sleep 50\necho 2",
        desk.absolute("")
    );
    desk.write("p/secret/1.in", "142305678")
        .write_script("wait.sh", &script);
    let runs_it = format!(
        "import os\nos.execv({:?}, ['sh'])",
        desk.absolute("wait.sh")
    );
    desk.write("c/1.py", runs_it);
    let args = [
        "grade",
        "p",
        "c",
        "--out=out",
        "--shard=0/1",
        "--jobs=1",
        "--isolation=none",
    ];
    let mut judge = desk.command(&args).stderr(Stdio::null()).spawn().unwrap();
    eventually("the second case starts", || sleeper(judge.id()).is_some());
    // The case first, and the judge only once the case has gone.
    send(sleeper(judge.id()).unwrap(), Signal::TERM);
    eventually("the case ends", || sleeper(judge.id()).is_none());
    send(judge.id(), Signal::TERM);
    assert!(!judge.wait().unwrap().success());
    desk.merge(&[])
        .assert_refused(&["Unfinished, or still running: 0"]);

    desk.write("go", "")
        .judge(&args)
        .assert_prints(&["Cases run now: 1."]);
    desk.merge(&[]).assert_prints(&["isolation: none"]);
    assert_eq!(desk.marks(), ["1::100"]);
}

#[test]
fn a_shard_in_which_the_judge_failed_says_so_and_merges_with_no_score() {
    let desk = class_of(1);
    let broken = ["--python=/no/python"];
    let output = desk.shard("0/1", &broken);
    assert!(output.status == 2 && output.stdout.contains("could not grade 1 of them"));
    assert_eq!(
        desk.grade("c", &["--missing-shards=1", broken[0]]).stdout,
        "0\n"
    );
    assert_eq!(
        (desk.merge(&[]).status, desk.marks()),
        (2, vec!["1::-".to_owned()])
    );
    assert!(
        desk.student("1")["reason"]
            .as_str()
            .unwrap()
            .contains("/no/python")
    );
    assert!(!desk.read("out/feedback/1.txt").contains("/no/python"));
    for shard in ["1/1", "1", "-1/2", "0/0"] {
        desk.grade("c", &[&format!("--shard={shard}")])
            .assert_refused(&["I from 0 to N-1"]);
    }
}

#[test]
fn latecomers_may_come_before_the_merge_and_a_copy_is_merged_with_its_own_class() {
    let desk = class_of(1);
    desk.write("late/2.py", "import absent")
        .shard("0/1", &[])
        .assert_prints(&[]);
    desk.grade("late", &["--shard=0/1"]).assert_prints(&[]);
    desk.merge(&[]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::100", "2::-"]);
    assert_eq!(desk.grade("late", &["--missing-shards=1"]).stdout, "0\n");

    let script = "mkdir copy && cp -r p late out copy && echo 'print(2)' > copy/late/2.py";
    Output::of(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(desk.path("")),
    )
    .assert_prints(&[]);
    Output::of(
        desk.command(&["merge", "out"])
            .current_dir(desk.path("copy")),
    )
    .assert_refused(&["other submissions"]);
}

#[test]
fn a_suspended_job_is_not_taken_for_a_sleeping_program() {
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 1"));
    desk.write_script("a.sh", "#!/bin/sh\nsleep 0.5; sleep 0.1; echo 2");
    let mut check = desk.command(&["check", "p", "a.sh", "--isolation=none"]);
    let mut judge = check.stdout(Stdio::null()).spawn().unwrap();
    eventually("the case starts", || sleeper(judge.id()).is_some());
    let job = descendants(judge.id());
    job.iter().for_each(|&pid| send(pid, Signal::STOP));
    // Past the wall clock's limit of 3 s.
    std::thread::sleep(std::time::Duration::from_millis(3500));
    job.iter().for_each(|&pid| send(pid, Signal::CONT));
    assert!(judge.wait().unwrap().success());
}

#[test]
fn jobs_are_the_cores_that_slurm_gave() {
    let desk = Desk::new();
    for name in ["SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"] {
        let jobs = |more: &[&str]| {
            let mut doctor = desk.command(&[&["doctor", "--format=json"], more].concat());
            Output::of(doctor.env_remove("SLURM_CPUS_PER_TASK").env(name, "1")).json()["jobs"]
                .clone()
        };
        assert_eq!([jobs(&[]), jobs(&["--jobs=3"])], [1, 3]);
    }
}

#[test]
fn those_who_pass_are_hunted_and_keep_their_scores() {
    let desk = Desk::with("format = 1\ngoal = \"0123\"\nanswer = \"steps\"");
    desk.write("p/sample/1.in", "1023")
        .write("p/secret/1.in", "2103");
    let right = "ring = '0123 1023 1320 1302 0312 3012 3210 3201 0231 2031 2130 2103'.split()\n\
                 at = ring.index(input())\nprint(min(at, 12 - at))";
    desk.write("c/1.py", right)
        .write("c/2.py", "input(); print(1)")
        .write("c/3.py", WRONG);
    desk.grade("c", &[]).assert_prints(&[]);
    assert!(desk.student("2")["hunt"].is_null());

    desk.shard("0/1", &["--hunt=600"])
        .assert_prints(&["Cases run now: 0."]);
    desk.merge(&[])
        .assert_prints(&["Hunted: 2.", "2   Beyond the cases: Wrong Answer on 0123"]);
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::0"]);
    let hunts = ["1", "2", "3"].map(|id| desk.student(id)["hunt"].clone());
    assert_eq!(
        [&hunts[0]["boards_tried"], &hunts[0]["counterexample"]],
        [&json!(12), &Value::Null]
    );
    assert_eq!(
        ["board", "expected", "actual"].map(|key| &hunts[1]["counterexample"][key]),
        ["0123", "0", "1"]
    );
    assert!(hunts[2].is_null() && desk.read("out/grades.csv").contains("Beyond the cases"));
    let feedback = desk.read("out/feedback/2.txt");
    assert!(
        feedback.contains("costs no marks") && !feedback.contains("2103"),
        "{feedback}"
    );

    desk.grade("c", &["--hunt=1"]);
    assert_eq!(desk.student("1")["hunt"], hunts[0]);
}

mod long {
    use super::*;

    #[test]
    fn a_merge_names_the_shards_to_run_again_and_why() {
        let desk = class_of(4);
        desk.merge(&[])
            .assert_refused(&["out: there are no shards"]);
        assert_eq!(desk.missing("4"), "0 1 2 3 ");
        desk.shard("3/4", &[])
            .assert_prints(&["Shard 3/4 is done", "judge merge out"]);
        desk.merge(&[]).assert_refused(&[
            "3 of 4 shards",
            "Missing: 0-2",
            "--shard I/4, for I = 0-2",
        ]);
        assert_eq!(
            desk.merge(&["--format=json"]).json()["missing"],
            json!([0, 1, 2])
        );

        let both = || ["0/2", "1/2"].map(|shard| desk.shard(shard, &[]).status);
        assert_eq!((both(), desk.missing("2")), ([0, 0], String::new()));
        for (file, text, cause) in [
            ("c/4.py", RIGHT.to_owned(), "other submissions: 0\n"),
            ("p/secret/1.in", "102345678".to_owned(), "other cases: 0\n"),
            (
                "p/problem.toml",
                format!("{STEPS}[limits]\ncpu_seconds = 3"),
                "other limits: 0\n",
            ),
        ] {
            desk.write(file, text)
                .merge(&[])
                .assert_refused(&["2 of 2 shards"]);
            desk.shard("1/2", &[]);
            desk.merge(&[]).assert_refused(&[cause]);
            assert_eq!((desk.missing("2"), both()), ("0 ".into(), [0, 0]));
        }
        desk.shard("1/2", &["--cold"]);
        desk.merge(&[]).assert_refused(&["--cold or --python: 0\n"]);
        both();

        let record = "out/.judge/2/shards/0-of-2";
        let entry = desk.read(record).trim()[17..].replace("\"judge\":\"", "\"judge\":\"0.0");
        desk.write(
            record,
            format!("{} {entry}", &blake3::hash(entry.as_bytes()).to_hex()[..16]),
        );
        desk.merge(&[])
            .assert_refused(&["another version of the judge: 0\n"]);
        both();
        std::fs::remove_dir_all(desk.path("out/.judge/2/runs")).unwrap();
        desk.merge(&[]).assert_refused(&["runs are lost: 0, 1\n"]);
        assert!(!desk.path("out/results.json").exists());

        // Points and scores need no shard to run again, and the merge may be run from elsewhere.
        both();
        desk.write(
            "p/problem.toml",
            desk.read("p/problem.toml") + "\n[points]\nsample = 7",
        );
        desk.write("out/overrides.csv", "id,score\n2,1");
        Output::of(desk.command(&["merge", "."]).current_dir(desk.path("out"))).assert_prints(&[]);
        assert_eq!(desk.marks(), ["1::7", "2::1", "3::7", "4::7"]);
        desk.grade("c", &[]).assert_prints(&["cases run now: 0"]);
        desk.merge(&[]).assert_refused(&["no shards"]);
    }

    #[test]
    fn shards_at_once_merge_into_what_a_single_run_writes() {
        let desk = class_of(5);
        desk.write("p/secret/1.in", "102345678")
            .write("c/6.py", desk.read("c/1.py"));
        desk.write("c/7.py", "import absent")
            .write("c/8.c", "int main( {")
            .write("c/9.rar", "Rar!");
        desk.write("fixed.py", RIGHT)
            .write("o.csv", "id,files,adjustment\n2,fixed.py,\n3,,-5");
        desk.write("roster.csv", "id,lab\n1,\n2,\n99,");
        let common = [
            "grade",
            "p",
            "c",
            "--overrides=o.csv",
            "--format=json",
            "--lang=zh",
        ];
        let start = |shard| {
            let mut command =
                desk.command(&[&common[..], &["--out=out", "--shard", shard]].concat());
            command.stdout(Stdio::piped()).spawn().unwrap()
        };
        let shares = ["2/3", "0/3", "1/3"].map(start).map(|shard| {
            let output = shard.wait_with_output().unwrap();
            assert!(output.status.success());
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["programs"].clone()
        });
        assert_eq!(shares, [2, 3, 3]);
        assert!(!desk.path("out/results.json").exists());

        // With no toolchain, as on a cluster's login node.
        let gradebook = ["--gradebook=roster.csv", "--column=lab"];
        let mut merge = desk.command(&[&["merge", "out", "--lang=zh"], &gradebook[..]].concat());
        Output::of(merge.env("PATH", "")).assert_prints(&[]);
        let single = desk.judge(&[&common[..], &["--out=one"], &gradebook].concat());
        assert_eq!(
            without_measurements(desk.results()),
            without_measurements(single.json())
        );
        let measured = regex::Regex::new(r"[\d.]+ m?s, [\d.]+ MiB").unwrap();
        let outputs = |folder: &str| {
            let files = desk
                .files(folder)
                .into_iter()
                .filter(|file| !file.contains(".judge"));
            let timed = ["results.json", "report.html"];
            let contents = |file: &String| match timed.iter().any(|name| file.ends_with(name)) {
                true => String::new(),
                false => {
                    let bytes = std::fs::read(desk.path(file)).unwrap();
                    measured
                        .replace_all(&String::from_utf8_lossy(&bytes), "")
                        .into()
                }
            };
            files
                .map(|file| (file[folder.len()..].to_owned(), contents(&file)))
                .collect::<Vec<_>>()
        };
        let (merged, single) = (outputs("out"), outputs("one"));
        assert_eq!(merged.len(), single.len());
        merged
            .iter()
            .zip(&single)
            .for_each(|(merged, single)| assert_eq!(merged, single));
        assert_eq!(
            desk.read("out/gradebook-filled.csv").lines().nth(2),
            Some("2,50")
        );
    }
}
