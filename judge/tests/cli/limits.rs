//! Limits, skips and the end of a case. Every program here also ends by itself.

use std::fs;
use std::process::Stdio;

use crate::support::*;

fn desk(limits: &str) -> Desk {
    Desk::with(&format!("{STEPS}unsolvable = -1\n[limits]\n{limits}"))
}

fn c(body: &str) -> String {
    let headers = [
        "signal",
        "stdio",
        "stdlib",
        "string",
        "time",
        "unistd",
        "sys/stat",
        "sys/wait",
        "sys/prctl",
    ];
    let includes: String = headers
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    format!("{includes}int main(void) {{ {body} }}")
}

/// A name for `prctl(PR_SET_NAME)` that no other test uses, and whether a live process has it.
fn marker(letter: char) -> (String, impl Fn() -> bool) {
    let name = format!("case-{letter}{}", std::process::id());
    let wanted = format!("({name}) S");
    let is_running = move || {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let mut stats = processes.flat_map(|entry| fs::read_to_string(entry.path().join("stat")));
        stats.any(|stat| stat.contains(&wanted))
    };
    (name, is_running)
}

#[test]
fn time_is_the_cpu_time_of_the_whole_tree() {
    let desk = desk("cpu_seconds = 0.2");
    let in_a_child = c("if (!fork()) { while (clock() < 5e6); _exit(0); } wait(0); puts(\"2\");");
    let case = desk.first_case("a.c", &in_a_child);
    assert_eq!(
        case["message"],
        "The program used more than its 200 ms of CPU time."
    );
    assert_eq!(
        desk.first_case("a.c", &c("usleep(300000); puts(\"2\");"))["verdict"],
        "accepted"
    );
}

#[test]
fn children_that_nobody_waits_for_are_charged_too() {
    let unwaited = c("signal(SIGCHLD, SIG_IGN);\
        for (int i = 0; i < 8; i++) { if (!fork()) { while (clock() < 1e5); _exit(0); } wait(0); } puts(\"2\");");
    assert_eq!(
        desk("cpu_seconds = 0.3").first_case("a.c", &unwaited)["verdict"],
        "time_limit_exceeded"
    );
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_clock() {
    let case = desk("cpu_seconds = 0.1").first_case("a.c", &c("sleep(20); puts(\"2\");"));
    assert_eq!(case["verdict"], "time_limit_exceeded");
    assert!(
        case["message"]
            .as_str()
            .unwrap()
            .contains("sleeping or waiting")
    );
}

#[test]
fn running_out_of_memory_is_no_crash_in_any_language() {
    let desk = desk("memory_mib = 64\ncpu_seconds = 20");
    let touch =
        "volatile char* p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 999) p[i] = 1;";
    let after_its_first_thread = format!(
        "#include <pthread.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
        void* grow(void* _) {{ usleep(50000); {{ {touch} }} {touch} sleep(10); _exit(0); }}\
        int main(void) {{ pthread_t t; pthread_create(&t, 0, grow, 0); pthread_exit(0); }}"
    );
    let java =
        "class A { public static void main(String[] a) { int[][] x = new int[50][1 << 20]; } }";
    for (name, source) in [
        ("a.py", "x = b'x' * (200 << 20)"),
        ("a.py", "x = [0] * 2**59"),
        (
            "a.cpp",
            "char* volatile p; volatile long n = 1L << 60; int main() { p = new char[n]; }",
        ),
        (
            "a.rs",
            "fn main() { std::hint::black_box(Vec::<u8>::with_capacity(1 << 60)); }",
        ),
        ("a.java", java),
        ("a.c", &c("volatile char* p = malloc(1L << 60); *p = 1;")),
        ("a.c", &after_its_first_thread),
        ("a.c", &c(&format!("fork(); {touch} sleep(10);"))),
    ] {
        assert_eq!(
            desk.first_case(name, source)["verdict"],
            "memory_limit_exceeded",
            "{source}"
        );
    }
    let shared = c(&format!(
        "{touch} if (!fork()) {{ usleep(99999); _exit(0); }} wait(0); puts(\"2\");"
    ));
    assert_eq!(desk.first_case("a.c", &shared)["verdict"], "accepted");
}

#[test]
fn a_flood_of_output_is_stopped_and_debug_output_is_not() {
    let desk = desk("output_kib = 64");
    let flood = |fd, count| {
        c(&format!(
            "static char b[4096]; for (int i = 0; i < {count}; i++) write({fd}, b, 4096); puts(\"2\");"
        ))
    };
    assert_eq!(
        desk.first_case("a.c", &flood(1, 1_000_000))["verdict"],
        "output_limit_exceeded"
    );
    assert_eq!(
        desk.first_case("a.c", &flood(1, 16))["verdict"],
        "output_limit_exceeded"
    );
    assert_eq!(
        desk.first_case("a.c", &flood(2, 2_000))["verdict"],
        "accepted"
    );
}

#[test]
fn deep_recursion_may_use_the_memory_limit() {
    let source = "#include <stdio.h>\n\
        int down(int n) { volatile char pad[1000] = {0}; return n ? down(n - 1) + pad[n % 9] : 2; }\n\
        int main(void) { printf(\"%d\", down(60000)); }";
    assert_eq!(Desk::new().first_case("a.c", source)["verdict"], "accepted");
}

fn a_fork_loop_or_a_full_disk_ends_its_own_case_and_no_other(user: User) {
    let fork_loop = "for (int i = 0; i < 9; i++) fork(); sleep(5);";
    let fill = |open: &str, files| {
        format!(
            "static char b[1 << 20]; char n[9]; for (int i = 0; i < {files}; i++) {{ sprintf(n, \"%d\", i); \
            FILE* f = fopen(n, \"w\"); {open} if (f) fwrite(b, 1, (100 << 20) / {files}, f); }} sleep(5);"
        )
    };
    let nest = "for (int i = 0; i < 5000; i++) mkdir(\"d\", 0300), chdir(\"d\"); sleep(5);";
    let desk = Desk::of(user, STEPS);
    desk.write("p/secret/1.in", "102345678");
    for (misdeed, verdict) in [
        (fork_loop, "runtime_error"),
        (&fill("", 100), "output_limit_exceeded"),
        (&fill("unlink(n);", 100), "output_limit_exceeded"),
        (
            "FILE* f = fopen(\"f\", \"w\"); fseek(f, 99 << 20, 0); fputc(0, f); fclose(f);",
            "output_limit_exceeded",
        ),
        (nest, "output_limit_exceeded"),
    ] {
        desk.write(
            "a.c",
            c(&format!(
                "getchar(); if (getchar() == '2') {{ {misdeed} }} puts(\"1\");"
            )),
        );
        for level in LEVELS {
            let report = desk.json("a.c", &["--jobs=1", "--isolation", level]);
            assert_eq!(
                verdicts(&report),
                [verdict, "accepted"],
                "{level}: {misdeed}"
            );
            assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
        }
    }
}

fn no_process_outlives_its_case(user: User) {
    let (name, is_running) = marker('a');
    let source = c(&format!(
        "prctl(PR_SET_NAME, \"{name}\"); if (!fork()) {{ setsid(); if (!fork()) sleep(20); _exit(0); }}\
        wait(0); usleep(50000); puts(\"2\");"
    ));
    let desk = Desk::of(user, STEPS);
    for level in LEVELS {
        desk.write("a.c", &source)
            .judge(&["check", "p", "a.c", "--isolation", level])
            .assert_accepted();
        assert!(!is_running(), "{level}");
    }
}

#[test]
fn ending_the_judge_ends_its_cases() {
    use rustix::process::{Pid, Signal, kill_process};
    let (name, is_running) = marker('k');
    let native = c(&format!(
        "prctl(PR_SET_NAME, \"{name}\"); if (!fork()) setsid(); sleep(50);"
    ));
    let python = format!(
        "import ctypes, os, time; ctypes.CDLL(None).prctl(15, b'{name}'); os.fork(); time.sleep(50)"
    );
    for level in LEVELS {
        for signal in [Signal::INT, Signal::KILL] {
            for (file, source) in [("a.c", &native), ("a.py", &python)] {
                let desk = desk("cpu_seconds = 60");
                let mut check =
                    desk.write(file, source)
                        .command(&["check", "p", file, "--isolation", level]);
                let mut judge = check.stdout(Stdio::null()).spawn().unwrap();
                eventually("the case starts", &is_running);
                kill_process(Pid::from_child(&judge), signal).unwrap();
                let status = judge.wait().unwrap();
                if signal == Signal::INT {
                    assert_eq!((status.code(), is_running()), (Some(130), false));
                    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
                }
                eventually("the case ends", || !is_running());
            }
        }
    }
}

#[test]
fn a_signal_that_the_judge_was_started_to_ignore_does_not_cost_it_the_others() {
    use rustix::process::{Pid, Signal, kill_process};
    let (name, is_running) = marker('g');
    let desk = desk("cpu_seconds = 60");
    desk.write(
        "a.c",
        c(&format!("prctl(PR_SET_NAME, \"{name}\"); sleep(50);")),
    );
    let mut check = desk.command_with_signals("--ignore-signal=INT,HUP", &["check", "p", "a.c"]);
    let mut judge = check.stdout(Stdio::null()).spawn().unwrap();
    eventually("the case starts", &is_running);
    let status = fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
    let ignored = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:\t"))
        .unwrap();
    assert_eq!(u64::from_str_radix(ignored, 16).unwrap() & 0b11, 0b11);
    kill_process(Pid::from_child(&judge), Signal::TERM).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_near_miss_is_run_once_more_and_a_clear_one_is_not() {
    let desk = desk("cpu_seconds = 1");
    for (first_run_micros, verdict) in [(1_050_000, "accepted"), (3_000_000, "time_limit_exceeded")]
    {
        // Only without isolation can a run know that it is the second.
        let mark = desk.absolute(&format!("ran-{first_run_micros}"));
        let slow_once = format!(
            "if (!mkdir(\"{mark}\", 0700)) while (clock() < {first_run_micros}); puts(\"2\");"
        );
        assert_eq!(
            desk.write("a.c", c(&slow_once))
                .json("a.c", &["--isolation=none"])["verdict"],
            verdict
        );
    }
}

#[test]
fn a_busy_machine_times_nobody_out() {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
    let desk = desk("cpu_seconds = 0.3");
    (2..=16).for_each(|number| _ = desk.write(&format!("p/sample/{number}.in"), TWO_AWAY));
    desk.write("a.c", c("while (clock() < 2e5); puts(\"2\");"));
    let on_one_core = move || {
        let mut core = CpuSet::new();
        core.set(sched_getcpu());
        sched_setaffinity(None, &core).unwrap();
        desk.judge(&["check", "p", "a.c", "--jobs=16"])
            .assert_accepted();
    };
    std::thread::spawn(on_one_core).join().unwrap();
}

#[test]
fn time_outs_in_a_row_skip_the_same_cases_with_any_number_of_jobs() {
    let desk = desk("cpu_seconds = 0.1\nstop_after_timeouts = 2");
    // By depth: 0, 1, 3, 4, 5, and one unsolvable.
    let boards = [
        "012345678",
        "102345678",
        "125340678",
        "125348670",
        "125348607",
        "021345678",
    ];
    for (name, board) in ["f", "e", "d", "c", "b", "a"].into_iter().zip(boards) {
        desk.write(&format!("p/secret/{name}.in"), board);
    }
    let quick = "if (!strcmp(b, \"012345678\")) puts(\"0\"); else if (!strcmp(b, \"125348670\")) puts(\"4\");\
        else if (!strcmp(b, \"021345678\")) puts(\"-1\");";
    desk.write(
        "a.c",
        c(&format!(
            "char b[16]; scanf(\"%s\", b); {quick} else while (clock() < 5e6);"
        )),
    );
    let late = "time_limit_exceeded";
    for jobs in ["--jobs=1", "--jobs=7"] {
        let expected = [
            late, "accepted", late, late, "skipped", "skipped", "accepted",
        ];
        assert_eq!(verdicts(&desk.json("a.c", &[jobs])), expected, "{jobs}");
    }
}

#[test]
fn a_language_has_its_own_limits() {
    let desk = desk("output_kib = 1\n[limits.python]\noutput_kib = 8");
    assert_eq!(
        desk.first_case("a.py", "print(2, ' ' * 2000)")["verdict"],
        "accepted"
    );
    assert_eq!(
        desk.first_case("a.c", &c("printf(\"%2000d\", 2);"))["verdict"],
        "output_limit_exceeded"
    );
}

test_as_each_user!(
    a_fork_loop_or_a_full_disk_ends_its_own_case_and_no_other,
    no_process_outlives_its_case,
);

mod long {
    use super::*;

    #[test]
    fn a_compiler_that_does_not_end_is_stopped() {
        let desk = Desk::new();
        let spin = "case $* in *slow.c*) while ((SECONDS < 120)); do :; done; esac";
        desk.write_script(
            "bin/gcc",
            &format!("#!/bin/bash\n{spin}\nexec /usr/bin/gcc \"$@\"\n"),
        );
        desk.write("slow.c", c(""));
        let output = Output::of(
            desk.command(&["check", "p", "slow.c"])
                .env("PATH", desk.path("bin")),
        );
        output.assert_rejected(&["did not finish in time", "Compile Error"]);
    }

    #[test]
    fn a_peak_too_short_for_any_sample_gets_one_verdict_that_names_its_limit() {
        let children = |count, then| {
            c(&format!(
                "for (int i = 0; i < {count}; i++) if (!fork()) _exit(0); {then} puts(\"2\");"
            ))
        };
        let files = |count, mib, then| {
            format!(
                "import os\ntry:\n  for n in range({count}): open(str(n), 'wb').write(bytes({mib} << 20))\n\
         except OSError: pass\n{then}\nprint(2)"
            )
        };
        let tidy = "for name in filter(str.isdigit, os.listdir()): os.remove(name)";
        let threads = "import threading as t\nt.stack_size(1 << 16); go = t.Event()\n\
                   for _ in range(1030): t.Thread(target=go.wait, args=[9]).start()\ngo.set(); print(2)";
        let (processes, disk) = ("limit of 128 processes", "64 MiB, in 4096 files");
        let desk = desk("cpu_seconds = 20");
        desk.write("p/sample/2.in", TWO_AWAY);
        for (name, source, message) in [
            ("a.c", children(128, ""), processes),
            ("a.c", children(128, "while (wait(0) > 0);"), processes),
            ("a.c", children(127, ""), ""),
            ("a.c", children(127, "while (wait(0) > 0);"), ""),
            (
                "a.c",
                c("for (int i = 0; i < 200; i++) if (fork()) wait(0); else _exit(0); puts(\"2\");"),
                "",
            ),
            (
                "a.py",
                "import os\nfor _ in range(128): os.fork() or os._exit(0)\nprint(2)".into(),
                processes,
            ),
            ("a.py", threads.into(), processes),
            ("a.py", files(1, 70, ""), disk),
            ("a.py", files(5, 13, tidy), disk),
            ("a.py", files(4097, 0, tidy), disk),
            ("a.py", files(1, 64, ""), ""),
            ("a.py", files(200, 0, tidy), ""),
        ] {
            for level in LEVELS {
                let report = desk
                    .write(name, &source)
                    .json(name, &["--isolation", level]);
                for case in report["cases"].as_array().unwrap() {
                    let said = case["message"].as_str().unwrap();
                    assert!(
                        said.contains(message) && said.is_empty() == message.is_empty(),
                        "{level}: {source}: {case}"
                    );
                }
            }
        }
    }
}
