//! Each promise of `docs/isolation.md`, at each level and for each kind of user. The same attempt
//! must succeed without isolation, or the test would prove nothing.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::process::Command;

use crate::support::*;

/// What the last case said.
fn attempt(desk: &Desk, level: &str, how: &str, what: &str) -> String {
    desk.write("escape.c", include_str!("programs/escape.c"));
    let args = [
        "check",
        "p",
        "escape.c",
        "-j1",
        "--format=json",
        "--isolation",
        level,
        "--",
        how,
        what,
    ];
    let report = Output::of(desk.command(&args).env("USERS_TOKEN", "1")).json();
    assert_eq!(report["isolation"], level, "{report:#}");
    report["cases"].as_array().unwrap().last().unwrap()["actual"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[track_caller]
fn assert_held_only_by_isolation(desk: &Desk, how: &str, what: &str) {
    for level in ISOLATING {
        assert_eq!(
            attempt(desk, level, how, what),
            "held",
            "{how} {what} under {level}"
        );
    }
    assert_eq!(attempt(desk, "none", how, what), "escaped", "{how} {what}");
}

fn a_program_cannot_read_answers_classmates_caches_or_the_users_things(user: User) {
    let desk = Desk::of(user, STEPS);
    desk.write("p/sample/1.ans", "2")
        .write("classmate.py", "print(2)")
        .write("home/notes", "n");
    for file in ["p/sample/1.ans", "classmate.py", "home/notes"] {
        assert_held_only_by_isolation(&desk, "read", &desk.absolute(file));
    }
    for how in ["read-through-link", "read-hard-link"] {
        assert_held_only_by_isolation(&desk, how, &desk.absolute("p/sample/1.ans"));
    }
    assert_held_only_by_isolation(&desk, "list", &desk.absolute("cache/npuzzle-judge/builds"));
    assert_held_only_by_isolation(&desk, "environment", "USERS_TOKEN");
}

#[test]
fn a_descriptor_that_the_judge_inherited_is_not_passed_on() {
    let desk = Desk::new();
    desk.write("escape.c", include_str!("programs/escape.c"));
    let script = "\"$0\" check p escape.c -- read-descriptor 9 9<p/problem.toml";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_judge")])
        .current_dir(desk.path(""));
    Output::of(shell.env("XDG_CACHE_HOME", desk.path("cache"))).assert_rejected(&["+ held"]);
}

#[test]
fn a_compiler_cannot_read_them_either_and_a_weaker_build_is_not_reused() {
    let desk = Desk::new();
    let answer = desk.write("p/sample/1.ans", "2").absolute("p/sample/1.ans");
    for (name, source) in [
        (
            "a.c",
            format!(
                "#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include \"{answer}\"\n); }}"
            ),
        ),
        (
            "a.rs",
            format!("fn main() {{ print!(include_str!(\"{answer}\")); }}"),
        ),
    ] {
        desk.write(name, source);
        assert_eq!(
            desk.json(name, &["--isolation=none"])["verdict"],
            "accepted"
        );
        for level in ISOLATING {
            assert_eq!(
                desk.json(name, &["--isolation", level])["verdict"],
                "compile_error",
                "{level}"
            );
        }
    }
}

#[test]
fn the_judge_itself_brings_no_answer_into_the_sandbox() {
    let desk = Desk::new();
    desk.write("p/sample/1.ans", "2");
    desk.write(
        "a.c",
        "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"p/sample/1.ans\"\n); }",
    );
    desk.write(
        "p/a.c",
        fs::read_to_string(desk.path("a.c"))
            .unwrap()
            .replace("p/sample", "sample"),
    );
    for submission in ["a.c", ".", "p"] {
        desk.check(submission)
            .assert_rejected(&["1.ans: No such file"]);
    }
    let answer = desk.absolute("p/sample/1.ans");
    desk.write("a.py", format!("print(open('{answer}').read())"));
    let mut with_the_course_on_its_path = desk.command(&["check", "p", "a.py"]);
    with_the_course_on_its_path.env("PYTHONPATH", desk.path(""));
    Output::of(&mut with_the_course_on_its_path).assert_rejected(&["Runtime Error"]);
}

fn a_program_cannot_change_anything_outside_its_scratch_folder(user: User) {
    let desk = Desk::of(user, STEPS);
    assert_held_only_by_isolation(&desk, "create", &desk.absolute("tmp/new"));
    assert_held_only_by_isolation(&desk, "chmod-itself", "");
    for how in ["empty", "chmod", "touch", "remove"] {
        assert_held_only_by_isolation(&desk, how, &desk.write("notes", "n").absolute("notes"));
    }
    for level in ISOLATING {
        assert_eq!(
            attempt(&desk, level, "create", "own"),
            "escaped",
            "its own folder is open"
        );
    }
}

fn a_program_cannot_reach_a_socket(user: User) {
    let desk = Desk::of(user, STEPS);
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let name = desk.absolute("stream");
    let _listening = (
        UnixListener::bind(&name).unwrap(),
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap(),
        UnixDatagram::bind(desk.path("datagram")).unwrap(),
    );
    for (how, what) in [
        ("tcp", tcp.local_addr().unwrap().port().to_string()),
        ("udp", udp.local_addr().unwrap().port().to_string()),
        ("unix", format!("@{name}")),
        ("unix", name),
        ("unix-datagram", desk.absolute("datagram")),
    ] {
        assert_held_only_by_isolation(&desk, how, &what);
    }
}

fn a_program_cannot_signal_or_trace(user: User) {
    let desk = Desk::of(user, STEPS);
    let mut bystander = desk
        .as_user(Command::new("sleep"))
        .arg("30")
        .spawn()
        .unwrap();
    let pid = bystander.id().to_string();
    for level in ISOLATING {
        assert_eq!(attempt(&desk, level, "signal", &pid), "held", "{level}");
    }
    assert_eq!(attempt(&desk, "none", "signal", &pid), "escaped");
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    for how in ["signal", "limit-parent", "trace"] {
        assert_held_only_by_isolation(&desk, how, "");
    }
}

/// Landlock's own refusal, where the kernel has it, would be a `PermissionError`.
#[test]
fn under_landlock_the_filter_itself_keeps_signals_within_the_case() {
    let desk = Desk::new();
    let mut bystander = Command::new("sleep").arg("30").spawn().unwrap();
    let source = format!(
        "import os, time\nchild = os.fork()\nif not child: time.sleep(5); os._exit(0)\n\
         os.kill(child, 9)\nassert os.waitpid(child, 0)[1] == 9\n\
         try: os.kill({}, 0)\nexcept ProcessLookupError: print(2)",
        bystander.id()
    );
    let output = desk
        .write("a.py", source)
        .judge(&["check", "p", "a.py", "--isolation=landlock"]);
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    output.assert_accepted();
}

/// There the judge's own session began outside, and so has no number.
#[test]
fn in_a_container_a_signal_to_the_judge_is_refused_and_the_case_goes_on() {
    let desk = Desk::new();
    desk.write(
        "a.py",
        "import os\ntry: os.kill(1, 0)\nexcept ProcessLookupError: print(2)",
    );
    let mut container = Command::new("unshare");
    container.args(["--map-current-user", "--pid", "--fork", "--mount-proc"]);
    container.arg(env!("CARGO_BIN_EXE_judge"));
    container.args(["check", "p", "a.py", "--isolation=landlock"]);
    container.current_dir(desk.path("")).env("LC_ALL", "C");
    container.env("XDG_CACHE_HOME", desk.path("cache"));
    Output::of(&mut container).assert_accepted();
}

fn a_python_case_cannot_touch_the_interpreter_that_it_was_forked_from(user: User) {
    let desk = Desk::of(user, STEPS);
    for attempt in [
        "os.kill(os.getppid(), 18)",
        "os.kill(0, 18)",
        "os.setpriority(0, os.getppid(), 19)",
    ] {
        desk.write(
            "a.py",
            format!("import os, sys\nassert 'ctypes' in {MODULES}\n{attempt}\nprint(2)"),
        );
        for level in ISOLATING {
            desk.judge(&["check", "p", "a.py", "--isolation", level])
                .assert_rejected(&["line 3"]);
        }
        desk.judge(&["check", "p", "a.py", "--isolation=none"])
            .assert_accepted();
    }
    desk.write(
        "a.py",
        "import os\nopen(f'/proc/{os.getppid()}/mem', 'r+b')\nprint(2)",
    );
    for level in ISOLATING {
        desk.judge(&["check", "p", "a.py", "--isolation", level])
            .assert_rejected(&["line 2"]);
    }
}

fn nothing_passes_from_one_case_to_the_next(user: User) {
    let desk = Desk::of(user, STEPS);
    desk.write("p/sample/2.in", TWO_AWAY);
    let unique = std::process::id().to_string();
    assert_held_only_by_isolation(&desk, "find-beside-itself", "");
    assert_held_only_by_isolation(&desk, "find-file", &format!("/dev/shm/judge-test-{unique}"));
    assert_held_only_by_isolation(&desk, "find-segment", &unique);
    for level in LEVELS {
        for file in ["mark", "../mark"] {
            assert_eq!(
                attempt(&desk, level, "find-file", file),
                "held",
                "{file} under {level}"
            );
        }
    }
}

#[test]
fn every_one_of_many_cases_starts_in_a_fresh_folder() {
    let desk = Desk::new();
    (2..=70).for_each(|number| _ = desk.write(&format!("p/sample/{number}.in"), TWO_AWAY));
    desk.write(
        "a.py",
        "import os\nprint(1 + len(os.listdir()))\nos.makedirs('a/b')",
    );
    for level in LEVELS {
        desk.judge(&["check", "p", "a.py", "--jobs=1", "--isolation", level])
            .assert_accepted();
    }
}

#[test]
#[ignore = "needs root"]
fn under_root_a_program_is_not_root_and_still_reaches_a_closed_home() {
    assert_is_root();
    let desk = Desk::new();
    let script = "umask 077 && python3 -m venv --without-pip home/env && \
        echo 'N = 2' > \"$(echo home/env/lib/*/site-packages)/own_package.py\"";
    assert!(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    desk.write(
        "a.py",
        "import os, own_package\nassert os.getuid() != 0\nprint(own_package.N)",
    );
    for level in ISOLATING {
        desk.judge(&[
            "check",
            "p",
            "a.py",
            "--python=home/env/bin/python",
            "--isolation",
            level,
        ])
        .assert_accepted();
    }
}

fn ordinary_programs_work_at_every_level(user: User) {
    let pools = "import multiprocessing as m, sys\n\
        def add(total):\n    with total.get_lock(): total.value += 1\n\
        if __name__ == '__main__':\n    total = m.Value('i', 0)\n    \
        worker = m.Process(target=add, args=[total]); worker.start(); worker.join()\n    \
        with m.get_context('spawn').Pool(2) as pool: print(total.value + pool.apply(abs, [-1]))";
    let deep = "import sys, threading\nsys.setrecursionlimit(10**6); threading.stack_size(128 << 20)\n\
        def down(n): return down(n - 1) if n else 2\n\
        threading.Thread(target=lambda: print(down(50000))).start()";
    let threads = "#include <cstdio>\n#include <cstdlib>\n#include <thread>\n\
        int main() { std::thread([] { fputs(\"2\", fopen(\"/dev/stdout\", \"w\")); }).join();\
        return !fopen(\"/dev/stdin\", \"r\") || system(\"pause\") == -1; }";
    let java = "class A { public static void main(String[] a) throws Exception {\
        java.io.File.createTempFile(\"own\", null); new Thread(() -> System.out.printf(\"%d\", 2)).start(); } }";
    let desk = Desk::of(user, &format!("{STEPS}[limits]\ncpu_seconds = 10"));
    for (name, source) in [
        ("pools.py", pools),
        ("deep.py", deep),
        ("a.cpp", threads),
        ("a.java", java),
    ] {
        for level in LEVELS {
            desk.write(name, source)
                .judge(&["check", "p", name, "--isolation", level])
                .assert_accepted();
        }
    }
}

#[test]
fn auto_takes_the_strongest_level_that_the_machine_allows() {
    use seccompiler::*;
    // A filter binds only the thread that applies it, and what that thread starts.
    let refuse = |call, rules| {
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let denied = SeccompAction::Errno(libc::EPERM as u32);
        let filter = SeccompFilter::new([(call, rules)].into(), SeccompAction::Allow, denied, arch);
        apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
    };
    let on_a_stricter_machine = move || {
        let desk = Desk::new();
        desk.write("a.py", "print(2)")
            .check("a.py")
            .assert_prints(&["isolation: namespaces"]);

        // As Ubuntu does: the namespace is granted, but nothing may be mounted in it.
        refuse(libc::SYS_mount, vec![]);
        assert_eq!(
            desk.check("a.py")
                .assert_prints(&["isolation: landlock"])
                .stderr,
            ""
        );
        let named = desk.judge(&["check", "p", "a.py", "--isolation=namespaces"]);
        named.assert_refused(&["--isolation namespaces does not work", "not permitted"]);

        // As Docker does.
        let flag = libc::CLONE_NEWUSER as u64;
        let asks = SeccompCondition::new(
            0,
            SeccompCmpArgLen::Dword,
            SeccompCmpOp::MaskedEq(flag),
            flag,
        );
        refuse(
            libc::SYS_clone,
            vec![SeccompRule::new(vec![asks.unwrap()]).unwrap()],
        );
        desk.judge(&["doctor"])
            .assert_prints(&["Isolation: landlock", "creating a user namespace"]);

        refuse(libc::SYS_landlock_create_ruleset, vec![]);
        let output = desk.check("a.py");
        output.assert_accepted().assert_prints(&["isolation: none"]);
        assert!(output.stderr.starts_with("notice: ") && output.stderr.lines().count() == 1);
        assert_eq!(
            desk.judge(&["check", "p", "a.py", "--isolation=none"])
                .stderr,
            ""
        );
        desk.write("c/1.py", "print(2)")
            .grade("c", &[])
            .assert_refused(&["--isolation none"]);
        desk.grade("c", &["--isolation=none"])
            .assert_prints(&["isolation: none"]);
    };
    std::thread::spawn(on_a_stricter_machine).join().unwrap();
}

test_as_each_user!(
    a_program_cannot_read_answers_classmates_caches_or_the_users_things,
    a_program_cannot_change_anything_outside_its_scratch_folder,
    a_program_cannot_reach_a_socket,
    a_program_cannot_signal_or_trace,
    a_python_case_cannot_touch_the_interpreter_that_it_was_forked_from,
    nothing_passes_from_one_case_to_the_next,
    ordinary_programs_work_at_every_level,
);
