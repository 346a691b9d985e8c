//! Python scripts behave as they do under `python my.py`.

use serde_json::json;

use crate::support::*;

/// With a text cell before these code cells.
fn notebook(cells: &[&str]) -> String {
    let code = cells.iter().map(|cell| {
        json!({"cell_type": "code", "source": cell.split_inclusive('\n').collect::<Vec<_>>()})
    });
    let text = json!({"cell_type": "markdown", "source": "# 八数码"});
    let cells: Vec<_> = [text].into_iter().chain(code).collect();
    json!({"cells": cells, "metadata": {"kernelspec": {"language": "python"}}}).to_string()
}

#[test]
fn a_script_sees_what_it_would_see_when_run_directly() {
    let desk = Desk::new();
    desk.write("helper.py", "from pkg import two\nN = two.N").write("pkg/two.py", "N = 2");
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
    assert_eq!(output.stdout.matches("File ").count(), 2, "{}", output.stdout);
}

#[test]
fn a_missing_module_is_named_with_its_remedies_and_gets_no_score() {
    let desk = Desk::new();
    desk.write("a.py", "def f():\n    from absent_module.part import x\nf()");
    let parts = ["a.py: imports absent_module", "-m pip install absent_module", "--python"];
    desk.check("a.py").assert_refused(&parts);
    let report = desk.json("a.py", &[]);
    assert_eq!((&report["verdict"], report["score"].is_null()), (&"needs_attention".into(), true));

    desk.write("a.py", "import os.absent").check("a.py").assert_rejected(&["ModuleNotFoundError"]);
    desk.write("a.py", "import Queue").check("a.py").assert_rejected(&["Queue", "Runtime Error"]);
    desk.write("a.py", "import msvcrt").check("a.py").assert_refused(&["only on Windows"]);
}

#[test]
fn a_relative_pythonpath_means_what_it_does_to_the_user() {
    let desk = Desk::new();
    desk.write("lib/course.py", "N = 2").write("a.py", "import course; print(course.N)");
    Output::of(desk.command(&["check", "p", "a.py"]).env("PYTHONPATH", "lib")).assert_accepted();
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
fn a_notebook_is_a_program_however_it_comes() {
    let cells = [
        "!pip install numpy\n%matplotlib inline",
        "%%bash\nls",
        "%%time\nb = input()",
        "%time display(2)",
    ];
    let plain = notebook(&cells);
    let picture = format!(r#""outputs":["{}"],"source""#, "A".repeat(9 << 20));
    let large = plain.replacen(r#""source""#, &picture, 1);
    let desk = Desk::new();
    desk.write("a.ipynb", &plain).write("renamed.py", &large).write("s/a.ipynb", &large);
    desk.write("a.zip", zip(&[("a.ipynb", &plain), (".ipynb_checkpoints/a.ipynb", "")]));
    for submission in ["a.ipynb", "renamed.py", "s", "a.zip"] {
        desk.check(submission).assert_accepted();
    }
    desk.write("s/Q2.ipynb", notebook(&["input(); print(3)"]))
        .check("s")
        .assert_prints(&["Not graded: Q2.ipynb"]);
    for entry in ["a.ipynb", "a.py"] {
        desk.judge(&["check", "p", "s", "--entry", entry]).assert_accepted();
    }
}

#[test]
fn a_notebooks_errors_name_the_cell_and_its_line() {
    let desk = Desk::new();
    let check = |cells| desk.write("a.ipynb", notebook(cells)).check("a.ipynb");
    check(&["x = 0", "%%time\ndef f():\n  1 / x", "f()"]).assert_rejected(&[
        "File \"a.ipynb\", Cell In[3], line 1, in <module>",
        "File \"a.ipynb\", Cell In[2], line 3, in f",
        "1 / x",
    ]);
    let output = check(&["x = 0", "x = 1\nprint('x)"]);
    output.assert_rejected(&["Cell In[2], line 2", "Compile Error"]);
    assert!(!output.stdout.contains("line 6"), "{}", output.stdout);
}

#[test]
fn a_notebook_that_cannot_run_needs_attention() {
    let desk = Desk::new();
    let right = notebook(&["print(2)"]);
    for (json, cause) in [
        (right[..40].to_owned(), "notebook"),
        (right.replace("python", "R"), "notebook"),
        (notebook(&["", "# to do\n!ls"]), "no program"),
    ] {
        for name in ["a.ipynb", "a.py"] {
            desk.write(name, &json).check(name).assert_refused(&[cause]);
            desk.write("a.zip", zip(&[(name, &json)])).check("a.zip").assert_refused(&[cause]);
        }
    }
}

#[test]
fn a_notebook_and_its_export_are_one_program_and_are_shown_as_code() {
    let export = |answer| {
        format!(
            "# In[1]:\nget_ipython().system('ls')\nget_ipython().run_line_magic('time', 'n = 1')\ninput()\nprint({answer})"
        )
    };
    let desk = Desk::new();
    desk.write("c/1.ipynb", notebook(&["input()\nprint(2)"]))
        .write("c/2/a.ipynb", notebook(&["input()\nprint(3)"]))
        .write("c/2/a.py", export("n + 1"))
        .write("c/3/Untitled.ipynb", notebook(&["!ls\ninput()\nprint(3)"]))
        .write("c/3/final.py", export("3"))
        .write("c/4/a.ipynb", notebook(&["input()\nprint(2)"]))
        .write("c/4/a.py", export("3"));
    desk.grade("c", &[]);
    assert_eq!(desk.marks(), ["1::100", "2::100", "3::0", "4::100"]);
    assert_eq!(desk.read("out/sources/1/1.ipynb.py"), "# Cell In[1]\ninput()\nprint(2)\n\n");
}

#[test]
fn a_plot_opens_no_window_waits_for_nobody_and_lists_no_fonts() {
    let source = "import glob, os, matplotlib\nmatplotlib.use('TkAgg')\nimport matplotlib.pyplot as plt\n\
        plt.switch_backend('QtAgg')\nplt.plot([1, 2])\nplt.title('八')\nplt.savefig('a.png')\n\
        plt.pause(600)\nplt.waitforbuttonpress(600)\n\
        assert not glob.glob(os.path.expanduser('~/.*/**/fontlist*'), recursive=True)\n\
        print(2)\nplt.show()";
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 20"));
    desk.write("a.py", source).write("matplotlibrc", "backend: TkAgg");
    for level in LEVELS {
        desk.judge(&["check", "p", "a.py", "--isolation", level]).assert_accepted();
    }
    desk.judge(&["check", "p", "a.py", "--cold"]).assert_accepted();
}
