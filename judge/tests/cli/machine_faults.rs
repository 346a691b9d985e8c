//! What goes wrong with the machine is no mark, and is not stored.

use std::fs;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::shared::classes::*;
use crate::support::*;

const DEEP: &str = "#include <stdio.h>\n\
    int down(int n) { volatile char pad[200]; pad[0] = n; return n ? down(n - 1) + pad[0] : 0; }\n\
    int main(void) { down(200000); puts(\"2\"); }";
const GRADE: [&str; 4] = ["grade", "p", "c", "--out=out"];

impl Desk {
    /// In a shell that has run `first`.
    fn judge_after(&self, first: &str, args: &[&str]) -> Output {
        let (judge, mut shell) = (self.command(args), Command::new("bash"));
        shell
            .args(["-c", &format!("{first}; exec \"$@\""), "-"])
            .arg(env!("CARGO_BIN_EXE_judge"))
            .args(args);
        let env = judge
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?)));
        Output::of(shell.envs(env).current_dir(self.path("")))
    }

    fn start_grading(&self, more: &[&str]) -> Child {
        self.command(&[&GRADE, more].concat())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    }

    #[track_caller]
    fn assert_has_no_score(&self, cause: &str) {
        let student = self.student("1");
        assert!(
            student["verdict"] == "judge_error" && student["score"].is_null(),
            "{student}"
        );
        assert!(
            student["reason"].as_str().unwrap().contains(cause),
            "{student}"
        );
    }

    #[track_caller]
    fn assert_a_rerun_gives_full_marks(&self) {
        self.judge(&GRADE).assert_prints(&[]);
        assert_eq!(self.student("1")["score"], 100.0);
    }
}

#[test]
fn an_inherited_limit_is_lifted_or_named() {
    for (limit, file, source) in [
        ("-s 8192", "1.c", DEEP),
        (
            "-v 3000000",
            "1.py",
            "import mmap; mmap.mmap(-1, 3 << 30); print(2)",
        ),
        (
            "-d 3000000",
            "1.py",
            "import mmap; mmap.mmap(-1, 3 << 30, mmap.MAP_PRIVATE); print(2)",
        ),
        (
            "-t 1",
            "1.py",
            "import time\nwhile time.process_time() < 1.3: pass\nprint(2)",
        ),
        (
            "-f 2000",
            "1.py",
            "open('log', 'wb').write(bytes(4 << 20)); print(2)",
        ),
        (
            "-n 64",
            "1.py",
            "files = [open(__file__) for _ in range(99)]; print(2)",
        ),
    ] {
        let (desk, flag) = (Desk::new(), format!("ulimit {}", &limit[..2]));
        desk.write(&format!("c/{file}"), source);
        assert_eq!(
            desk.judge_after(&format!("ulimit {limit}"), &GRADE).status,
            2,
            "{limit}"
        );
        desk.assert_has_no_score(&flag);
        desk.judge_after(&format!("ulimit -S {limit}"), &GRADE)
            .assert_prints(&["none -> 100"]);
    }
}

#[test]
fn a_limit_that_cannot_be_the_cause_changes_nothing_and_doctor_shows_it() {
    let desk = Desk::new();
    desk.write("c/1.py", WRONG)
        .write("c/2.c", "int main(")
        .write("c/3.py", "1 / 0")
        .write("c/4.py", RIGHT);
    desk.judge_after("ulimit -s 8192 -v 64000000 -t 600 -f 200000", &GRADE)
        .assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::0", "2::0", "3::0", "4::100"]);

    let doctor = desk.judge_after("ulimit -s 8192 -v 2000000", &["doctor"]);
    doctor.assert_prints(&["8 MiB (ulimit -s)", "(ulimit -v)", "javac: it is there"]);
    assert!(!doctor.stdout.contains("Install it"), "{}", doctor.stdout);
    assert!(!desk.judge(&["doctor"]).stdout.contains("ulimit"));
}

#[test]
fn a_signal_that_the_judge_ignores_is_not_ignored_by_a_program() {
    let desk = Desk::new();
    desk.write(
        "a.py",
        "import signal as s; print(2 + s.getsignal(s.SIGALRM) + s.getsignal(s.SIGCHLD))",
    );
    desk.judge_after("trap '' ALRM CHLD", &["check", "p", "a.py"])
        .assert_accepted();
}

#[test]
fn files_that_vanish_are_no_mark() {
    for level in LEVELS {
        let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 9"));
        let main =
            "import time; open('started', 'w'); time.sleep(2); import helper; print(helper.N)";
        desk.write("c/1/main.py", main)
            .write("c/1/helper.py", "N = 2");
        let mut judge = desk.start_grading(&["--isolation", level]);
        eventually("it is built", || desk.files("out/.judge/2/runs").len() == 1);
        for folder in fs::read_dir(desk.path("tmp")).unwrap().flatten() {
            eventually("it is removed", || {
                fs::remove_dir_all(folder.path()).is_ok() || !folder.path().exists()
            });
        }
        assert_eq!(judge.wait().unwrap().code(), Some(2), "{level}");
        // Which step finds it out depends on how far the case had got.
        desk.assert_has_no_score("");
        assert!(
            !desk
                .read(&desk.files("out/.judge/2/runs")[0])
                .contains("fault")
        );
    }
}

#[test]
fn the_folders_of_a_killed_judge_are_swept_and_no_others() {
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 30"));
    desk.write("c/1.py", "import time; time.sleep(40)")
        .write("a.py", RIGHT)
        .write("tmp/judge-notes/a", "");
    let folders = || fs::read_dir(desk.path("tmp")).unwrap().count();
    let mut judge = desk.start_grading(&["--isolation=namespaces"]);
    eventually("it is built", || desk.files("out/.judge/2/runs").len() == 1);
    desk.check("a.py").assert_accepted();
    assert_eq!(folders(), 2);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    desk.check("a.py").assert_accepted();
    assert_eq!(desk.files("tmp"), ["tmp/judge-notes/a"]);
}

#[test]
fn a_compiler_or_linker_that_is_killed_is_no_compile_error() {
    // gcc takes its parts from the folder that -B names.
    for (part, signal) in [("cc1", 9), ("as", 15), ("ld", 9), ("gcc", 9)] {
        let desk = Desk::new();
        let gcc = format!(
            "#!/bin/sh\nexec /usr/bin/gcc -B{}/ \"$@\"\n",
            desk.absolute("bin")
        );
        // It dies only over the student's file, as it would of a shortage of memory.
        let dies = format!(
            "#!/bin/sh\n[ -e 1.c ] && kill -{signal} $$\nexec $(/usr/bin/gcc -print-prog-name={part}) \"$@\"\n"
        );
        desk.write_script("bin/gcc", &gcc).write_script(
            &format!("bin/{part}"),
            &dies.replace("$(/usr/bin/gcc -print-prog-name=gcc)", "/usr/bin/gcc"),
        );
        desk.write(
            "c/1.c",
            "#include <stdio.h>\nint main(void) { puts(\"2\"); }",
        );
        let grade = || Output::of(desk.command(&GRADE).env("PATH", desk.path("bin")));
        assert_eq!(grade().status, 2, "{part}");
        desk.assert_has_no_score("killed or crashed");
        fs::remove_file(desk.path(&format!("bin/{part}"))).unwrap();
        desk.write_script("bin/gcc", &gcc);
        grade().assert_prints(&["none -> 100"]);
    }
    let desk = Desk::new();
    desk.write("a.c", "#error Killed signal terminated program cc1")
        .check("a.c")
        .assert_rejected(&["Compile Error"]);
}

#[test]
fn a_program_that_is_killed_from_outside_is_run_again_and_never_blamed() {
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 9"));
    // Only without isolation can it say which process it is.
    let notes = desk.absolute("processes");
    let source = format!(
        "import os, time\nprint(os.getpid(), file=open({notes:?}, 'a'), flush=True)\ntime.sleep(2); print(2)"
    );
    desk.write("c/1.py", source);
    for signals in [&[Signal::TERM][..], &[Signal::INT, Signal::KILL]] {
        desk.write("processes", "");
        let mut judge = desk.start_grading(&["--isolation=none", "--fresh"]);
        for (number, &signal) in signals.iter().enumerate() {
            eventually("it starts", || {
                desk.read("processes").matches('\n').count() > number
            });
            let pid = desk
                .read("processes")
                .lines()
                .last()
                .unwrap()
                .parse()
                .unwrap();
            kill_process(Pid::from_raw(pid).unwrap(), signal).unwrap();
        }
        assert_eq!(judge.wait().unwrap().success(), signals.len() == 1);
    }
    desk.assert_has_no_score("signal 9");
    desk.write("c/1.py", RIGHT)
        .assert_a_rerun_gives_full_marks();
    assert_eq!(
        desk.first_case("a.py", "import os; os.kill(os.getpid(), 9)")["verdict"],
        "runtime_error"
    );
}

#[test]
fn a_full_temporary_disk_is_no_mark() {
    let desk = Desk::new();
    desk.write(
        "c/1.py",
        "open('log', 'wb').write(bytes(20 << 20)); print(2)",
    );
    let script = r#"mount -t tmpfs -o size=8m none tmp && exec "$0" grade p c --out out --isolation landlock"#;
    let mut shell = Command::new("unshare");
    shell.args(["-Urm", "sh", "-c", script, env!("CARGO_BIN_EXE_judge")]);
    assert_eq!(
        Output::of(
            shell
                .current_dir(desk.path(""))
                .env("TMPDIR", desk.path("tmp"))
        )
        .status,
        2
    );
    desk.assert_has_no_score("No space left");
    desk.assert_a_rerun_gives_full_marks();
}
