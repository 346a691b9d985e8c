//! Python scripts behave as they do under `python my.py`.

use crate::support::*;

#[test]
fn a_script_sees_what_it_would_see_when_run_directly() {
    let desk = Desk::new();
    desk.write("helper.py", "from pkg import two\nN = two.N")
        .write("pkg/two.py", "N = 2");
    desk.write("unrelated.py", "not Python at all");
    let pool = "import multiprocessing as m\ndef f(x): return x\nif __name__ == '__main__':\n  \
        with m.get_context('spawn').Pool(1) as p: print(p.apply(f, [2]))";
    for source in [
        "import helper; print(helper.N)",
        "import sys; assert sys.argv[1:] == ['-x', 'y']; print(2); sys.exit()",
        "assert open(0).read() == '120345678\\n' and __file__.endswith('a.py'); print(2)",
        "import __main__; n = 2; print(__main__.n if __name__ == '__main__' else 0)",
        "import atexit; atexit.register(print, 2)",
        "import threading; threading.Timer(0.05, print, [2]).start()",
        "import numpy; print(numpy.array([1, 1]).sum())",
        "try: import absent\nexcept ImportError: print(2)",
        pool,
    ] {
        desk.write("a.py", source)
            .judge(&["check", "p", "a.py", "--", "-x", "y"])
            .assert_accepted();
    }
}

#[test]
fn hashes_are_the_same_on_every_run() {
    let desk = Desk::new();
    let hash = || desk.first_case("a.py", "print(hash('a'))")["actual"].clone();
    assert_eq!(hash(), hash());
}

#[test]
fn a_traceback_has_the_students_frames_and_no_others() {
    let desk = Desk::new();
    desk.write("s/a.py", "import util\nutil.read()")
        .write("s/util.py", "import json\ndef read(): json.loads('')");
    let output = desk.check("s");
    output.assert_rejected(&[
        "File \"a.py\", line 2",
        "File \"util.py\", line 2",
        "JSONDecodeError",
    ]);
    assert_eq!(
        output.stdout.matches("File ").count(),
        2,
        "{}",
        output.stdout
    );
}

#[test]
fn a_missing_module_is_named_with_its_remedies_and_gets_no_score() {
    let desk = Desk::new();
    desk.write(
        "a.py",
        "def f():\n    from absent_module.part import x\nf()",
    );
    let parts = [
        "a.py: imports absent_module",
        "-m pip install absent_module",
        "--python",
    ];
    desk.check("a.py").assert_refused(&parts);
    let report = desk.json("a.py", &[]);
    assert_eq!(
        (&report["verdict"], report["score"].is_null()),
        (&"needs_attention".into(), true)
    );

    desk.write("a.py", "import os.absent")
        .check("a.py")
        .assert_rejected(&["ModuleNotFoundError"]);
    desk.write("a.py", "import Queue")
        .check("a.py")
        .assert_rejected(&["Queue", "Runtime Error"]);
    desk.write("a.py", "import msvcrt")
        .check("a.py")
        .assert_refused(&["only on Windows"]);
}

#[test]
fn a_relative_pythonpath_means_what_it_does_to_the_user() {
    let desk = Desk::new();
    desk.write("lib/course.py", "N = 2")
        .write("a.py", "import course; print(course.N)");
    Output::of(
        desk.command(&["check", "p", "a.py"])
            .env("PYTHONPATH", "lib"),
    )
    .assert_accepted();
}

#[test]
fn the_chosen_python_is_used_with_its_own_packages() {
    let desk = Desk::new();
    let mut venv = std::process::Command::new("python3");
    assert!(
        venv.args(["-m", "venv", "--without-pip"])
            .arg(desk.path("env"))
            .status()
            .unwrap()
            .success()
    );
    desk.write("a.py", "import numpy; print(2)");
    let check = |python| desk.judge(&["check", "p", "a.py", "--python", python]);
    check("env/bin/python")
        .assert_refused(&["imports numpy", "env/bin/python -m pip install numpy"]);
    check("python3").assert_accepted();
    check("true").assert_refused(&["--python true: not a usable Python"]);
}

#[test]
fn a_plot_opens_no_window_waits_for_nobody_and_lists_no_fonts() {
    let source = "import glob, os, matplotlib\nmatplotlib.use('TkAgg')\nimport matplotlib.pyplot as plt\n\
        plt.switch_backend('QtAgg')\nplt.plot([1, 2])\nplt.title('八')\nplt.savefig('a.png')\n\
        plt.pause(600)\nplt.waitforbuttonpress(600)\n\
        assert not glob.glob(os.path.expanduser('~/.*/**/fontlist*'), recursive=True)\n\
        print(2)\nplt.show()";
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 20"));
    desk.write("a.py", source)
        .write("matplotlibrc", "backend: TkAgg");
    for level in LEVELS {
        desk.judge(&["check", "p", "a.py", "--isolation", level])
            .assert_accepted();
    }
    desk.judge(&["check", "p", "a.py", "--cold"])
        .assert_accepted();
}

#[test]
fn a_stray_byte_in_the_output_spoils_only_itself() {
    let source = "import sys\nsys.stdout.buffer.write('上'.encode() + b'\\xe4')";
    assert_eq!(
        Desk::new().first_case("a.py", source)["actual"],
        "上\u{fffd}"
    );
}

#[test]
fn a_module_that_the_course_provides_cannot_be_shadowed() {
    let desk = Desk::with(&format!("{STEPS}[program]\nentry = 'driver.py'"));
    desk.write(
        "p/provided/driver.py",
        "import solver, util\nprint(util.count(solver.solve()))",
    );
    desk.write("p/provided/util.py", "def count(path): return len(path)");
    let own_util = "def count(path): return len(path) - 1";
    desk.write("a/solver.py", "def solve(): return 'lll'")
        .write("a/util/__init__.py", own_util);
    desk.write(
        "b/solver.py",
        "import sys\nsys.path.insert(0, 'lib')\ndef solve(): return 'lll'",
    );
    desk.write("b/lib/util.py", own_util);
    for submission in ["a", "b"] {
        assert_eq!(
            desk.json(submission, &[])["cases"][0]["actual"],
            "3",
            "{submission}"
        );
    }
}
