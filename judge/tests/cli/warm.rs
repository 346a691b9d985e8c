//! A case forked from a warm interpreter cannot be told from one started cold.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::*;

fn results(desk: &Desk, options: &[&str]) -> Vec<[Value; 3]> {
    let report = desk.json("s", &[&["--jobs=1", "--entry=a.py"], options].concat());
    let cases = report["cases"]
        .as_array()
        .unwrap_or_else(|| panic!("{report:#}"))
        .iter();
    cases
        .map(|case| ["verdict", "actual", "stderr"].map(|key| case[key].clone()))
        .collect()
}

fn desk_with_two_cases() -> Desk {
    let desk = Desk::with(&format!(
        "{STEPS}[limits]\ncpu_seconds = 1\nmemory_mib = 128\nstop_after_timeouts = 0"
    ));
    desk.write("p/sample/2.in", TWO_AWAY)
        .write("s/helper.py", "calls = []");
    desk
}

#[test]
fn the_warm_interpreter_has_the_libraries_and_none_of_the_students_code() {
    let desk = desk_with_two_cases();
    let source = format!(
        "import sys\nprint([name in {MODULES} for name in ('numpy', 'helper', 'decimal')])\n\
        import numpy, helper\ndef never():\n    import decimal"
    );
    desk.write("s/a.py", source);
    for level in LEVELS {
        assert_eq!(
            results(&desk, &["--isolation", level])[1][1],
            "[True, False, False]",
            "{level}"
        );
    }
    assert_eq!(results(&desk, &["--cold"])[1][1], "[False, False, False]");
}

#[test]
fn a_students_file_still_hides_a_library_of_the_same_name() {
    let desk = desk_with_two_cases();
    for name in ["struct", "launcher", "heapq"] {
        desk.write(&format!("s/{name}.py"), "N = 2")
            .write("s/a.py", format!("import {name}; print({name}.N)"));
        assert_eq!(results(&desk, &[])[1][0], "accepted", "{name}");
        std::fs::remove_file(desk.path(&format!("s/{name}.py"))).unwrap();
    }
    let in_a_subfolder =
        "import sys; sys.path.insert(0, sys.path[0] + '/lib')\nimport queue; print(queue.N)";
    desk.write("s/lib/queue.py", "N = 2")
        .write("s/a.py", in_a_subfolder);
    assert_eq!(results(&desk, &[])[1][0], "accepted");
}

#[test]
fn a_case_whose_server_dies_is_run_again_cold() {
    let desk = desk_with_two_cases();
    desk.write(
        "s/a.py",
        format!("import os, sys\nif 'ctypes' in {MODULES}: os.kill(os.getppid(), 9)\nprint(2)"),
    );
    assert!(
        results(&desk, &["--isolation=none"])
            .iter()
            .all(|case| case[0] == "accepted")
    );
}

#[test]
fn a_program_that_could_tell_a_fork_from_a_cold_start_starts_cold() {
    let desk = desk_with_two_cases();
    for (code, is_warm) in [
        ("seen = set()\nseen.add(1)\n1 in seen", true),
        (
            "class Node: pass\nmin({Node(), Node()}, key=lambda node: 0)",
            false,
        ),
        ("id(sys)", false),
        ("hash(object())", false),
        ("sys.modules", false),
    ] {
        desk.write(
            "s/a.py",
            format!("import sys\n{code}\nprint(int('ctypes' in {MODULES}))"),
        );
        assert_eq!(
            results(&desk, &[])[1][1],
            u8::from(is_warm).to_string(),
            "{code}"
        );
    }
}

#[test]
fn memory_near_the_limit_gets_one_verdict() {
    let desk = Desk::with(&format!("{STEPS}[limits]\nmemory_mib = 64"));
    desk.write("p/sample/2.in", TWO_AWAY);
    let mut seen = Vec::new();
    // The interpreter's own memory lies somewhere between these, and is less in a fork.
    for mebibytes in (44..=62).step_by(3) {
        desk.write(
            "s/a.py",
            format!("x = bytearray(b'x') * ({mebibytes} << 20)\nprint(2)"),
        );
        let cold = results(&desk, &["--cold"]);
        assert_eq!(results(&desk, &[])[1][0], cold[1][0], "{mebibytes}");
        seen.push(cold[1][0].clone());
    }
    assert!(seen.contains(&"accepted".into()) && seen.contains(&"memory_limit_exceeded".into()));
}

/// A few of the problem's shallow cases, or else its samples.
fn quick_cases(problem: &str) -> Vec<String> {
    let Ok(entries) = std::fs::read_dir(bundled(&format!("{problem}/secret/shallow"))) else {
        return vec!["--only=sample".into()];
    };
    let stem = |entry: std::fs::DirEntry| {
        entry
            .path()
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned()
    };
    let stems: BTreeSet<_> = entries.map(|entry| stem(entry.unwrap())).collect();
    stems
        .iter()
        .step_by(12)
        .map(|stem| format!("--only=shallow/{stem}"))
        .collect()
}

/// Programs in other languages always start cold.
fn has_python(program: &Path) -> bool {
    WalkDir::new(program).into_iter().any(|entry| {
        let path = entry.unwrap().into_path();
        let ending = path.extension().unwrap_or_default();
        ending == "py" || ending == "ipynb"
    })
}

fn assert_alike_both_ways(problem: &str, program: &Path) {
    let desk = Desk::new();
    let cases = quick_cases(problem);
    let copy = desk.copy_with_limit(problem, 1.0);
    let mut command = vec!["check", copy, program.to_str().unwrap(), "--format=json"];
    command.extend(cases.iter().map(String::as_str));
    let warm = desk.judge(&command).json();
    command.push("--cold");
    let cold = desk.judge(&command).json();
    assert!(
        !verdicts(&cold).is_empty() || cold["verdict"] == "needs_attention",
        "{cold:#}"
    );
    assert_eq!(warm["verdict"], cold["verdict"], "{program:?}");
    assert_eq!(verdicts(&warm), verdicts(&cold), "{program:?}");
}

mod long {
    use super::*;

    #[test]
    fn every_python_example_gets_the_same_verdicts_warm_and_cold() {
        let entries = WalkDir::new(bundled(""))
            .min_depth(4)
            .max_depth(4)
            .into_iter();
        let mut examples: Vec<PathBuf> = entries.map(|entry| entry.unwrap().into_path()).collect();
        examples.retain(|path| path.ancestors().nth(2).unwrap().ends_with("submissions"));
        examples.retain(|path| has_python(path));
        assert!(examples.len() > 15);
        for example in examples {
            let problem = example.ancestors().nth(3).unwrap().file_name().unwrap();
            assert_alike_both_ways(problem.to_str().unwrap(), &example);
        }
    }

    #[test]
    fn every_python_lab_program_gets_the_same_verdicts_warm_and_cold() {
        for half in ["seen", "unseen"] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/labs")
                .join(half);
            let mut labels: toml::Table = std::fs::read_to_string(folder.join("labs.toml"))
                .unwrap()
                .parse()
                .unwrap();
            labels.retain(|name, _| has_python(&folder.join(name)));
            assert!(labels.len() > 5);
            for (name, label) in labels {
                assert_alike_both_ways(label["problem"].as_str().unwrap(), &folder.join(name));
            }
        }
    }

    #[test]
    fn verdicts_are_the_same_warm_and_cold() {
        let desk = desk_with_two_cases();
        for (source, verdict) in [
            (
                "import threading; threading.Timer(0.05, print, [2]).start()",
                "accepted",
            ),
            (
                "import threading, time; threading.Thread(target=time.sleep, args=[9], daemon=True).start(); print(2)",
                "accepted",
            ),
            (
                "from concurrent.futures import ThreadPoolExecutor as P; P().submit(print, 2)",
                "accepted",
            ),
            (
                "import multiprocessing as m\nclass N: n = 2\ndef f(): return N()\nif __name__ == '__main__':\n  with m.get_context('spawn').Pool(1) as p: print(p.apply(f).n)",
                "accepted",
            ),
            (
                "import resource as r; r.setrlimit(r.RLIMIT_STACK, [r.getrlimit(r.RLIMIT_STACK)[1]] * 2); print(2)",
                "accepted",
            ),
            (
                "import atexit, time; atexit.register(print, 2)\nwhile time.process_time() < 0.1: pass",
                "accepted",
            ),
            ("import atexit; atexit.register(print, 2)", "accepted"),
            ("import sys; print(2); sys.exit()", "accepted"),
            ("print(2); exit(256)", "accepted"),
            ("import sys; print(2); sys.exit('why')", "runtime_error"),
            ("import os; print(2); os._exit(0)", "wrong_answer"),
            ("import os; os.abort()", "runtime_error"),
            ("print(2); exit(2 ** 70)", "runtime_error"),
            ("import os; print(2); os.close(1)", "runtime_error"),
            (
                "import sys\nclass Tee:\n  def __repr__(self): return 'tee'\n  def write(self, text): sys.__stdout__.write(text)\nsys.stdout = Tee()\nprint(2)",
                "runtime_error",
            ),
            ("print(open(0).read()[1])", "accepted"),
            (
                "import os; print(os.read(0, os.fstat(0).st_size).decode()[1])",
                "accepted",
            ),
            (
                "import fileinput; print(next(fileinput.input())[1])",
                "accepted",
            ),
            ("out = open(1, 'w'); out.write('2')", "accepted"),
            (
                "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf8'); print(2)",
                "accepted",
            ),
            ("import sys; print(2); sys.stdout.close()", "accepted"),
            ("import ctypes; ctypes.CDLL(None).printf(b'2')", "accepted"),
            (
                "class Last:\n  def __del__(self): print(2)\nlast = Last()",
                "accepted",
            ),
            (
                "import __main__, pickle\nclass N: n = 2\nprint(pickle.loads(pickle.dumps(__main__.N)).n)",
                "accepted",
            ),
            (
                "import helper; helper.calls += [1, 1]; print(len(helper.calls))",
                "accepted",
            ),
            (
                "import numpy; numpy.seen = getattr(numpy, 'seen', 0) + 2; print(numpy.seen)",
                "accepted",
            ),
            (
                "import os; print(len(os.listdir())); open('left', 'w')",
                "accepted",
            ),
            (
                "import os, time\nif not os.fork(): time.sleep(5); os._exit(0)\nprint(2)",
                "accepted",
            ),
            (
                "import sys; print(hash('a'), sys.stdout.encoding, sys.stdin.isatty())",
                "wrong_answer",
            ),
            (
                "def down(n):\n  try: return down(n + 1)\n  except RecursionError: return n\nprint(down(0))",
                "wrong_answer",
            ),
            ("import this; print(2)", "wrong_answer"),
            ("def f(): return 1 / 0\nf()", "runtime_error"),
            (
                "import time\nwhile time.process_time() < 5: pass",
                "time_limit_exceeded",
            ),
            ("x = b'x' * (200 << 20)", "memory_limit_exceeded"),
        ] {
            desk.write("s/a.py", source);
            let cold = results(&desk, &["--cold"]);
            assert!(
                cold.len() == 2 && cold.iter().all(|case| case[0] == verdict),
                "{source}: {cold:?}"
            );
            assert_eq!(results(&desk, &[]), cold, "{source}");
        }
    }
}
