//! Limits, skips and the end of a case. Every program here also ends by itself.

use std::fs;
use std::process::Stdio;

use crate::support::*;

fn desk(limits: &str) -> Desk {
    Desk::with(&format!("{STEPS}unsolvable = -1\n[limits]\n{limits}"))
}

fn c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "string", "time", "unistd", "sys/wait", "sys/prctl"];
    let includes: String = headers.map(|name| format!("#include <{name}.h>\n")).concat();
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
    assert_eq!(case["message"], "The program used more than its 200 ms of CPU time.");
    assert_eq!(desk.first_case("a.c", &c("usleep(300000); puts(\"2\");"))["verdict"], "accepted");
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_clock() {
    let case = desk("cpu_seconds = 0.1").first_case("a.c", &c("sleep(20); puts(\"2\");"));
    assert_eq!(case["verdict"], "time_limit_exceeded");
    assert!(case["message"].as_str().unwrap().contains("sleeping or waiting"));
}

#[test]
fn running_out_of_memory_is_no_crash_in_any_language() {
    let desk = desk("memory_mib = 64\ncpu_seconds = 20");
    let touch =
        "volatile char* p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 999) p[i] = 1;";
    let java =
        "class A { public static void main(String[] a) { int[][] x = new int[50][1 << 20]; } }";
    for (name, source) in [
        ("a.py", "x = b'x' * (200 << 20)"),
        ("a.py", "x = [0] * 2**59"),
        ("a.cpp", "char* volatile p; volatile long n = 1L << 60; int main() { p = new char[n]; }"),
        ("a.rs", "fn main() { std::hint::black_box(Vec::<u8>::with_capacity(1 << 60)); }"),
        ("a.java", java),
        ("a.c", &c(&format!("fork(); {touch} sleep(10);"))),
    ] {
        assert_eq!(desk.first_case(name, source)["verdict"], "memory_limit_exceeded", "{source}");
    }
    let shared =
        c(&format!("{touch} if (!fork()) {{ usleep(99999); _exit(0); }} wait(0); puts(\"2\");"));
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
    assert_eq!(desk.first_case("a.c", &flood(1, 1_000_000))["verdict"], "output_limit_exceeded");
    assert_eq!(desk.first_case("a.c", &flood(1, 16))["verdict"], "output_limit_exceeded");
    assert_eq!(desk.first_case("a.c", &flood(2, 2_000))["verdict"], "accepted");
}

#[test]
fn deep_recursion_may_use_the_memory_limit() {
    let source = "#include <stdio.h>\n\
        int down(int n) { volatile char pad[1000] = {0}; return n ? down(n - 1) + pad[n % 9] : 2; }\n\
        int main(void) { printf(\"%d\", down(60000)); }";
    assert_eq!(Desk::new().first_case("a.c", source)["verdict"], "accepted");
}

#[test]
fn too_many_processes_end_the_case() {
    let forks = c("for (int i = 0; i < 200 && fork() > 0; i++); sleep(3);");
    assert_eq!(Desk::new().first_case("a.c", &forks)["verdict"], "runtime_error");
}

#[test]
fn no_process_and_no_file_outlives_its_case() {
    let (name, is_running) = marker('a');
    let desk = Desk::new();
    desk.write("p/sample/2.in", TWO_AWAY);
    let source = c(&format!(
        "prctl(PR_SET_NAME, \"{name}\"); if (!access(\"left\", F_OK)) return 1; fopen(\"left\", \"w\");\
        if (!fork()) {{ setsid(); if (!fork()) sleep(20); _exit(0); }} wait(0); puts(\"2\");"
    ));
    desk.write("a.c", source).judge(&["check", "p", "a.c", "--jobs=1"]).assert_accepted();
    assert!(!is_running());
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}

#[test]
fn ending_the_judge_ends_its_cases() {
    use rustix::process::{Pid, Signal, kill_process};
    for (letter, signal) in [('i', Signal::INT), ('k', Signal::KILL)] {
        let (name, is_running) = marker(letter);
        let desk = desk("cpu_seconds = 60");
        desk.write(
            "a.c",
            c(&format!("prctl(PR_SET_NAME, \"{name}\"); if (!fork()) setsid(); sleep(50);")),
        );
        let mut judge = desk.command(&["check", "p", "a.c"]).stdout(Stdio::null()).spawn().unwrap();
        eventually("the case starts", &is_running);
        kill_process(Pid::from_child(&judge), signal).unwrap();
        let status = judge.wait().unwrap();
        eventually("the case ends", || !is_running());
        if signal == Signal::INT {
            assert_eq!(status.code(), Some(130));
            assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
        }
    }
}

#[test]
fn time_outs_in_a_row_skip_the_same_cases_with_any_number_of_jobs() {
    let desk = desk("cpu_seconds = 0.1\nstop_after_timeouts = 2");
    // By depth: 0, 1, 3, 4, 5, and one unsolvable.
    let boards = ["012345678", "102345678", "125340678", "125348670", "125348607", "021345678"];
    for (name, board) in ["f", "e", "d", "c", "b", "a"].into_iter().zip(boards) {
        desk.write(&format!("p/secret/{name}.in"), board);
    }
    let quick = "if (!strcmp(b, \"012345678\")) puts(\"0\"); else if (!strcmp(b, \"125348670\")) puts(\"4\");\
        else if (!strcmp(b, \"021345678\")) puts(\"-1\");";
    desk.write(
        "a.c",
        c(&format!("char b[16]; scanf(\"%s\", b); {quick} else while (clock() < 5e6);")),
    );
    let late = "time_limit_exceeded";
    for jobs in ["--jobs=1", "--jobs=7"] {
        let expected = [late, "accepted", late, late, "skipped", "skipped", "accepted"];
        assert_eq!(verdicts(&desk.json("a.c", &[jobs])), expected, "{jobs}");
    }
}

#[test]
fn a_language_has_its_own_limits() {
    let desk = desk("output_kib = 1\n[limits.python]\noutput_kib = 8");
    assert_eq!(desk.first_case("a.py", "print(2, ' ' * 2000)")["verdict"], "accepted");
    assert_eq!(
        desk.first_case("a.c", &c("printf(\"%2000d\", 2);"))["verdict"],
        "output_limit_exceeded"
    );
}
